"""Colab is played by the one module of it that anywidget looks at."""

import sys
from types import SimpleNamespace

import pytest

import gearlab as gl

TRAIN = gl.simple_train(12, 30)
WIDGETS = {
    gl.RatchetWidget: [],
    gl.GearboxWidget: [],
    gl.TrainWidget: [TRAIN],
    gl.RatioExplorer: [TRAIN],
    gl.Workbench: [],
    gl.AnswerBox: [gl.exercise("simple", 1)],
}


@pytest.mark.parametrize("kind", WIDGETS)
def test_a_widget_tells_colab_which_manager_loads_it(kind, monkeypatch):
    output = SimpleNamespace(
        enable_custom_widget_manager=lambda: None,
        _widgets=SimpleNamespace(_installed_url="manager.js"),
    )
    monkeypatch.setitem(sys.modules, "google.colab.output", output)
    data, metadata = kind(*WIDGETS[kind])._repr_mimebundle_()
    view = "application/vnd.jupyter.widget-view+json"
    assert {view, "image/svg+xml"} <= data.keys()
    assert metadata == {view: {"colab": {"custom_widget_manager": {"url": "manager.js"}}}}
