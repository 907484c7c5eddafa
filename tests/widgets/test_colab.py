"""Colab is played by its list of versions, and by the one module of it that anywidget looks at."""

import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest
from IPython.core.formatters import DisplayFormatter
from packaging.requirements import Requirement

import gearlab as gl

# From pip-freeze.txt in github.com/googlecolab/backend-info, at commit 003ff57, for Python 3.13.
COLAB = {
    "Jinja2": "3.1.6",
    "anywidget": "0.9.21",
    "beautifulsoup4": "4.13.5",
    "ipykernel": "6.17.1",
    "ipython": "7.34.0",
    "ipywidgets": "7.7.1",
    "jupyter_client": "7.4.9",
    "matplotlib": "3.10.0",
    "nbclassic": "1.3.3",
    "notebook": "6.5.7",
    "numpy": "2.1.3",
    "openpyxl": "3.1.5",
    "pooch": "1.9.0",
    "python-dateutil": "2.9.0.post0",
    "requests": "2.32.4",
    "sympy": "1.14.0",
    "tqdm": "4.67.3",
    "traitlets": "5.7.1",
    "widgetsnbextension": "3.6.10",
}
VIEW = "application/vnd.jupyter.widget-view+json"
TRAIN = gl.simple_train(12, 30)
WIDGETS = {
    gl.RatchetWidget: [],
    gl.GearboxWidget: [],
    gl.TrainWidget: [TRAIN],
    gl.RatioExplorer: [TRAIN],
    gl.Workbench: [],
    gl.AnswerBox: [gl.exercise("simple", 1)],
}


def test_colab_already_has_every_dependency_at_a_version_that_will_do():
    text = (Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8")
    for wanted in map(Requirement, tomllib.loads(text)["project"]["dependencies"]):
        assert COLAB[wanted.name] in wanted.specifier, wanted


@pytest.mark.parametrize("kind", WIDGETS)
def test_a_widget_tells_colab_which_manager_loads_it(kind, monkeypatch):
    output = SimpleNamespace(
        enable_custom_widget_manager=lambda: None,
        _widgets=SimpleNamespace(_installed_url="manager.js"),
    )
    monkeypatch.setitem(sys.modules, "google.colab.output", output)
    widget = kind(*WIDGETS[kind])
    data, metadata = DisplayFormatter().format(widget)
    assert data.keys() == {VIEW, "image/svg+xml", "text/plain"}
    assert data[VIEW]["model_id"] == widget.model_id
    assert metadata == {VIEW: {"colab": {"custom_widget_manager": {"url": "manager.js"}}}}
