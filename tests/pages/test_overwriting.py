"""A file whose name gearlab chose replaces only one that gearlab wrote."""

import shutil

import pytest

import gearlab as gl
from gearlab import cli, edition
from gearlab.pages import export as exporting
from gearlab.pages import page
from gearlab.pages.packing import NO_WIDGETS
from tests.browser.pages import PYODIDE
from tests.test_stored import STORED


@pytest.fixture
def runs(tmp_path, monkeypatch):
    """The notebooks that were run, by a stand-in for the kernel. The course has one lesson."""
    paths, course = [], edition.course()[:1]
    content = page.PageContent("A lesson", ["<p>Prose\r\n</p>"], NO_WIDGETS)
    monkeypatch.setattr(edition, "course", lambda: course)
    monkeypatch.setattr(exporting, "notebook_page", lambda path: paths.append(path) or content)
    monkeypatch.chdir(tmp_path)
    return paths


def export(*notebooks):
    cli.main(["export", *notebooks, "--to", ".", "--linked"])


def contents(path):
    return {each.name: each.read_bytes() for each in path.iterdir()}


def assert_refused(name, path, *notebooks):
    before = contents(path)
    with pytest.raises(SystemExit, match=f"{name} is in the way, so nothing was written"):
        export(*notebooks)
    assert contents(path) == before


@pytest.mark.parametrize(
    ("name", "notebooks"),
    [("index.html", []), ("ratchet.html", []), ("00_start.html", []), ("b.html", ["a", "b"])],
)
def test_a_users_file_is_refused_before_anything_is_run(runs, tmp_path, name, notebooks):
    (tmp_path / name).write_text("<h1>Class 9B</h1> Made with gearlab, by us.")
    assert_refused(name, tmp_path, *(f"{stem}.ipynb" for stem in notebooks))
    assert runs == []


def test_a_page_that_was_saved_by_name_or_linked_is_the_users(runs, tmp_path):
    gl.save_html(gl.Quiz(["simple"]), "index.html", embed=False)
    assert_refused("index.html", tmp_path)
    (tmp_path / "index.html").unlink()
    export("a.ipynb")
    (tmp_path / "index.html").symlink_to("a.html")
    assert_refused("index.html", tmp_path)


def test_an_export_replaces_an_earlier_one_unless_that_was_edited(runs, tmp_path):
    export()
    first, index = contents(tmp_path), tmp_path / "index.html"
    index.write_bytes(first["index.html"].replace(b"\n", b"\r\n"))
    export()
    assert contents(tmp_path)["index.html"] == first["index.html"]
    index.write_bytes(first["index.html"].replace(b"<h1>gearlab", b"<h1>Class 9B"))
    assert_refused("index.html", tmp_path)


@pytest.mark.parametrize("sample", ["export-index-v0.html", "export-index-v1.html"])
def test_an_export_replaces_that_of_a_release(runs, tmp_path, sample):
    shutil.copy(STORED / sample, "index.html")
    export()
    assert b"Part 1: Gear trains" in contents(tmp_path)["index.html"]


def test_a_file_that_appears_while_the_notebooks_run_is_kept(runs, tmp_path, monkeypatch):
    def run(_):
        (tmp_path / "a.html").write_text("A report.")
        return page.PageContent("A lesson", [], NO_WIDGETS)

    monkeypatch.setattr(exporting, "notebook_page", run)
    with pytest.raises(SystemExit, match="is in the way"):
        export("a.ipynb")
    assert contents(tmp_path) == {"a.html": b"A report."}


def test_a_shared_runtime_replaces_only_itself(tmp_path):
    for name in ("a.html", "a.html", "b.html"):
        gl.save_html(gl.Workbench(), tmp_path / name, pyodide=PYODIDE, embed=False)
    (script,) = tmp_path.glob("*.js")
    script.write_text("// Mine.")
    before = contents(tmp_path)
    with pytest.raises(gl.GearlabError, match=f"{script.name} is in the way"):
        gl.save_html(gl.Workbench(), tmp_path / "c.html", pyodide=PYODIDE, embed=False)
    assert contents(tmp_path) == before
