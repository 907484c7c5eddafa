"""Each way to install, from an empty environment on a path with no Node."""

import os
import shutil
import subprocess

import pytest

from tests.browser import course
from tests.browser.lab import server
from tests.browser.pages import PYODIDE
from tests.rehearsals.clean import run, venv

pytestmark = pytest.mark.rehearsal


@pytest.fixture
def no_node(tmp_path):
    """Environment variables whose path has only git on it."""
    (tmp_path / "path").mkdir()
    (tmp_path / "path/git").symlink_to(shutil.which("git"))
    return os.environ | {"PATH": str(tmp_path / "path")}


def play(browser, command, cwd, environment):
    """Play in the JupyterLab that a command opens, and return the folder that it serves."""
    with (
        server(command, cwd, environment) as (folder, address, token),
        course.opened(browser, f"{address}/?token={token}") as notebook,
    ):
        course.play_the_start(notebook)
        assert notebook.outside_requests == []
        return folder


def test_from_a_wheel_first_without_jupyterlab(clone, browser, tmp_path, no_node):
    programs, outside = venv(tmp_path / "env"), {"cwd": tmp_path, "env": no_node}
    run(programs / "pip", "wheel", "--no-deps", clone, **outside)
    (wheel,) = tmp_path.glob("gearlab-*.whl")
    run(programs / "pip", "install", wheel, **outside)
    sums = "import gearlab as gl; print(gl.simple_train(12, 30).solve().speed_ratio)"
    assert run(programs / "python", "-c", sums, **outside) == "-2/5\n"

    refusal = subprocess.run(
        [programs / "gearlab", "lab"], capture_output=True, text=True, **outside
    )
    assert refusal.returncode == 1
    run(refusal.stderr.splitlines()[-1], shell=True, **outside)  # Do as it says.
    assert play(browser, [programs / "gearlab", "lab"], tmp_path, no_node).name == "gearlab-course"


def test_from_a_wheel_a_lesson_is_exported_and_plays(clone, browser, tmp_path, no_node):
    programs, outside = venv(tmp_path / "env"), {"cwd": tmp_path, "env": no_node}
    run(programs / "pip", "wheel", "--no-deps", clone, **outside)
    run(programs / "pip", "install", *tmp_path.glob("gearlab-*.whl"), **outside)
    lesson = shutil.copy(clone / "notebooks/00_start.ipynb", tmp_path / "lesson.ipynb")
    export = [programs / "gearlab", "export", lesson, "--to", "pages", "--pyodide", PYODIDE]

    refusal = subprocess.run(export, capture_output=True, text=True, **outside)
    assert refusal.returncode == 1
    run(refusal.stderr.splitlines()[-1], shell=True, **outside)  # Do as it says.
    run(*export, **outside)
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto((tmp_path / "pages/lesson.html").as_uri())
        boards = page.locator(".gearlab[data-ready]")
        course.win_ratchet(boards.nth(0))
        course.win_gearbox(boards.nth(1))


def test_from_git(clone, browser, tmp_path, no_node):
    programs, outside = venv(tmp_path / "env"), {"cwd": tmp_path, "env": no_node}
    # The pip that comes with Python 3.11 refuses this address unless it names a host.
    run(programs / "pip", "install", f"gearlab[lab] @ git+file://localhost{clone}", **outside)
    folder = play(browser, [programs / "gearlab", "lab", "gears"], tmp_path, no_node)
    copied = {path.name for path in folder.rglob("*.*") if path.suffix in (".ipynb", ".csv")}
    assert copied >= {path.name for path in clone.glob("notebooks/*")}


def test_from_git_with_no_extra_and_then_from_a_wheel_with_each(clone, browser, tmp_path, no_node):
    programs, outside = venv(tmp_path / "env"), {"cwd": tmp_path, "env": no_node}
    run(programs / "pip", "install", f"gearlab @ git+file://localhost{clone}", **outside)
    python = [programs / "python", "-c"]
    shown = run(*python, "import gearlab as gl; print(gl.lesson_prediction('the fan'))", **outside)
    assert shown == "PredictionWidget('the fan')\n"
    kit = "import gearlab as gl; gl.Kit(gl.simple_train(12, 36)).save('kit.dxf')"
    refusal = subprocess.run([*python, kit], capture_output=True, text=True, **outside)
    assert "make extra" in refusal.stderr

    run(programs / "pip", "uninstall", "--yes", "gearlab", **outside)
    run(programs / "pip", "wheel", "--no-deps", clone, **outside)
    (wheel,) = tmp_path.glob("gearlab-*.whl")
    run(programs / "pip", "install", f"{wheel}[make]", **outside)
    run(*python, kit, **outside)
    assert (tmp_path / "kit.dxf").stat().st_size > 10_000
    run(programs / "pip", "install", f"{wheel}[lab]", **outside)
    play(browser, [programs / "gearlab", "lab"], tmp_path, no_node)


def test_make_publish_in_a_fresh_clone_links_the_manual_and_the_pages(clone, browser):
    run("make", "publish", cwd=clone)
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto((clone / "build/pages/index.html").as_uri())
        for link in ("The manual", "Play the puzzles", "Play and learn"):
            page.get_by_role("link", name=link).filter(visible=True).first.click()
        page.get_by_role("link", name="The Gearbox Five levels").click()
        course.win_gearbox(page.locator(".gearlab[data-ready]"))


def test_make_lab_in_a_fresh_clone(clone, browser):
    play(browser, ["make", "lab"], clone, os.environ)
