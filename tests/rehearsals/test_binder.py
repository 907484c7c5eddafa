"""What Binder would do, as far as it can be done with no container."""

import os
import re
import sys

import pytest

from tests.browser import course
from tests.browser.lab import server
from tests.rehearsals.clean import conda_forge, run, run_the_course, say_versions

pytestmark = pytest.mark.rehearsal


@pytest.fixture
def python(clone):
    return (clone / "binder/runtime.txt").read_text().strip().removeprefix("python-")


def test_the_recipe_installs_the_repository_on_the_stated_python(clone, python):
    user = ["--user-name=jovyan", "--user-id=1000"]
    recipe = run(sys.executable, "-m", "repo2docker", "--no-build", *user, clone)
    assert f"Building conda environment for python={python}\n" in recipe
    after_the_copy = recipe.partition(" src/ ${REPO_DIR}")[2]
    assert re.search(r'pip install .*-r "binder/requirements.txt"', after_the_copy)
    assert "./binder/postBuild" in after_the_copy


def test_the_course_runs_in_an_environment_made_from_binder_alone(clone, python, browser, tmp_path):
    programs = conda_forge(tmp_path / "env", f"python={python}")
    run(programs / "pip", "install", "-r", "binder/requirements.txt", cwd=clone)
    path = f"{programs}{os.pathsep}{os.environ['PATH']}"
    run(clone / "binder/postBuild", cwd=clone, env=os.environ | {"PATH": path})
    say_versions(programs, "jupyterlab")
    manual = (clone / "docs/how-to/publish.md").read_text(encoding="utf-8")
    (page,) = re.findall(r"\?urlpath=(\S+)", manual)
    with (
        server([programs / "jupyter-lab", "--allow-root"], clone) as (_, address, token),
        course.opened(browser, f"{address}/{page}?token={token}") as notebook,
    ):
        course.play_the_start(notebook)
    run_the_course(programs, clone / "gearlab-course")
