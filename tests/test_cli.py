import errno
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import nbformat
import pytest

from gearlab import cli, edition

STORED = sorted(Path(__file__).parents[1].glob("notebooks/[!t]*.ipynb"))  # All but the teacher's.
COURSE = {path.name: edition.for_pupils(path) for path in STORED}


@pytest.fixture
def opened(monkeypatch, tmp_path):
    """The folders that JupyterLab is opened in. tests/browser/test_hosts.py opens a real one."""
    folders = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(cli, "_open_lab", folders.append)
    return folders


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def refusal(*arguments):
    with pytest.raises(SystemExit) as stop:
        cli.main(arguments)
    return stop.value.code


@pytest.mark.parametrize(
    ("arguments", "place"),
    [([], "gearlab-course"), (["Year 11/Zoë"], "Year 11/Zoë"), (["~/gears"], "home/gears")],
)
def test_lab_copies_the_course_and_opens_it(opened, tmp_path, monkeypatch, arguments, place):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    cli.main(["lab", *arguments])
    assert opened == [tmp_path / place]
    assert contents(tmp_path / place) == COURSE
    assert edition.START in COURSE


@pytest.mark.parametrize("solutions", [True, False])
def test_pupils_get_every_cell_and_no_result(opened, tmp_path, solutions):
    cli.main(["lab", ".", *([] if solutions else ["--no-solutions"])])
    text = ""
    for path in STORED:
        handed, stored = nbformat.read(tmp_path / path.name, 4), nbformat.read(path, 4)
        nbformat.validate(handed)
        assert not any(cell.get("outputs") or cell.get("execution_count") for cell in handed.cells)
        assert [(cell.id, cell.source, cell.metadata) for cell in handed.cells] == [
            (cell.id, cell.source, cell.metadata)
            for cell in stored.cells
            if solutions or "Solutions</summary>" not in cell.source
        ]
        text += "".join(cell.source for cell in handed.cells)
    assert ("Solutions</summary>" in text) == solutions == (tmp_path / "teacher").exists()


def test_a_teacher_is_told_that_kept_notebooks_keep_their_solutions(opened, capsys):
    cli.main(["lab"])
    cli.main(["lab", "--no-solutions"])
    assert "keep any solutions" in capsys.readouterr().out


def test_a_copy_alone_needs_no_jupyterlab(opened, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "jupyterlab", None)
    cli.main(["lab", ".", "--copy-only"])
    assert (contents(tmp_path), opened) == (COURSE, [])


def test_solutions_are_left_out_of_the_whole_course_only(opened):
    assert "name no notebook" in refusal("export", "mine.ipynb", "--no-solutions")


def test_edits_are_kept_and_a_renamed_notebook_is_replaced(opened, tmp_path, capsys):
    start = tmp_path / edition.START
    start.write_bytes(b"my work")
    cli.main(["lab", "."])
    assert contents(tmp_path) == COURSE | {start.name: b"my work"}
    assert f"({len(COURSE) - 1} copied, 1 already there)" in capsys.readouterr().out
    start.rename("mine.ipynb")
    cli.main(["lab", "."])
    assert contents(tmp_path) == COURSE | {"mine.ipynb": b"my work"}


@pytest.mark.parametrize(
    ("folder", "said"), [("notes", "is a file, not a folder"), ("notes/a", "Cannot write to")]
)
def test_a_file_in_the_way_is_explained(opened, tmp_path, folder, said):
    (tmp_path / "notes").write_bytes(b"my notes")
    assert said in refusal("lab", folder)
    assert (contents(tmp_path), opened) == ({"notes": b"my notes"}, [])


def test_a_copy_that_fails_midway_is_explained_and_leaves_no_half(opened, tmp_path, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(Path, "read_bytes", fail)
    assert f"Cannot write to {tmp_path}: No space left on device." in refusal("lab", ".")
    assert list(tmp_path.iterdir()) == opened == []


def test_without_jupyterlab_it_says_what_to_install(opened, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "jupyterlab", None)
    assert "-m pip install jupyterlab" in refusal("lab")
    assert list(tmp_path.iterdir()) == opened == []


@pytest.mark.parametrize(
    "command", [[Path(sys.executable).with_name("gearlab")], [sys.executable, "-m", "gearlab"]]
)
def test_version_and_help(command):
    def output(*arguments):
        return subprocess.check_output([*command, *arguments], text=True)

    assert output("--version") == f"gearlab {version('gearlab')}\n"
    assert "copy the course" in output("--help")
    assert "gearlab lab [-h] [--copy-only] [--no-solutions] [FOLDER]" in output("lab", "--help")


def test_no_command_shows_the_usage(capsys):
    assert refusal() == 2
    assert "usage: gearlab" in capsys.readouterr().err
