"""An import that would fail in a page is refused as the page is written."""

import io
import uuid
from zipfile import ZipFile

import pytest

import gearlab as gl
from gearlab.pages import page, runtime, sources
from tests.browser.pages import PYODIDE


@pytest.fixture
def presenter(tmp_path, monkeypatch):
    """The source file of a presenter, in a stand-in for the package."""
    (tmp_path / "presenters").mkdir()
    (tmp_path / "search").mkdir()
    monkeypatch.setattr(sources, "_PACKAGE", tmp_path)
    monkeypatch.setattr(page, "_own_modules", page._own_modules.__wrapped__)  # With no cache.
    return tmp_path / "presenters/new.py"


@pytest.mark.parametrize(
    ("source", "module"),
    [
        ("import uuid", "uuid"),
        ("import math, graphlib as g", "graphlib"),
        ("from colorsys import hls_to_rgb", "colorsys"),
        ("class A:\n def move(self):\n  if self:\n   import calendar", "calendar"),
        ("import html.parser", "html.parser"),
        ("from importlib import import_module, resources", "importlib.resources"),
        ("if TYPE_CHECKING:\n pass\nelse:\n import uuid", "uuid"),
        ("if not TYPE_CHECKING:\n import uuid", "uuid"),
        ("def move():\n import numpy", "numpy"),
        ("from gearlab.search.goal import Goal", "gearlab.search.goal"),
        ("from gearlab import search", "gearlab.search"),
    ],
)
def test_an_import_that_a_page_would_lack_is_refused(presenter, source, module, tmp_path):
    presenter.write_text(source)
    line = source.count("\n") + 1
    cause = f"line {line} of gearlab/presenters/new.py imports {module}, which a page would lack"
    with pytest.raises(gl.GearlabError, match=cause):
        gl.save_html(gl.Workbench(), tmp_path / "a.html", embed=False)
    assert not (tmp_path / "a.html").exists()


def test_what_a_page_has_or_never_imports_is_let_through_with_its_line_numbers(presenter):
    source = (
        '"""Cut\ndown."""\nimport os.path, zlib\nfrom html import entities, escape\n'
        "from collections.abc import Set\nif TYPE_CHECKING:\n import uuid\n"
    )
    presenter.write_text(source)
    presenter.with_name("new-checkpoint.py").write_text("import uuid")
    carried = source.replace('"""Cut\ndown."""', '"."\n')
    assert sources.own_modules() == {"gearlab/presenters/new.py": carried}


def test_a_value_from_a_module_that_a_page_would_lack_is_refused(tmp_path):
    widget = gl.Workbench()
    widget._presenter.identity = uuid.UUID(int=1)
    with pytest.raises(gl.GearlabError, match="It uses UUID, from uuid, which a page would lack"):
        gl.save_html(widget, tmp_path / "a.html", embed=False)


def test_each_standard_module_that_is_listed_is_in_pyodide():
    names = ZipFile(io.BytesIO(runtime.pyodide_files(PYODIDE)[runtime.STDLIB])).namelist()
    listed = sources._prefixes(sources._STANDARD)
    assert [each for each in listed if not any(name.startswith(each) for name in names)] == []


def test_no_page_has_the_source_of_the_lessons_quizzes():
    assert not any("/lessons/" in path for path in sources.own_modules())
