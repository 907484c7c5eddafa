"""The tests and the course at both ends of what pyproject.toml allows."""

import shutil
import tomllib

import pytest

from tests.rehearsals.clean import conda_forge, run, run_the_course, say_versions

pytestmark = pytest.mark.rehearsal

# All but the browser tests, of which the ones that play both puzzles stand for the rest.
TESTS = ["gearlab", "tests", "--ignore=tests/browser"], ["tests/browser/test_hosts.py"]
# These sweep many random cases through code that other tests reach too. `make test` runs them.
SWEEPS = [
    *("drawing/test_side.py", "puzzles/test_goals.py", "puzzles/test_generated_levels.py"),
    *(f"classroom/test_{name}.py" for name in ("exercises", "own_questions", "simulated_pupils")),
    *("search/test_teeth.py", "drawing/test_solid_geometry.py"),
]
# `make test` runs these on the oldest Python, and the oldest libraries hardly bear on them.
NO_LIBRARY = [
    *("drawing", "model", "parts", "presenters", "puzzles"),
    *(f"classroom/test_{name}.py" for name in ("bank", "chapters", "draws", "varying")),
]
# Two processes each, so that neither core is idle once the oldest has ended.
BY_FILE = ["-n", "2", "--dist", "loadfile", "--no-loadscope-reorder"]
# `make test` has tried each property on all its examples.
FEW_EXAMPLES = "--hypothesis-profile=few"


@pytest.mark.parametrize("end", ["oldest", "newest"])
def test_everything_runs(clone, tmp_path, end):
    project = tomllib.loads((clone / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    wanted = project["dependencies"] + extras["lab"] + extras["make"]
    floors = dict(
        requirement.split(">=") for requirement in wanted if requirement != "gearlab[make]"
    )
    python, pins, skipped = "python", [], SWEEPS
    if end == "oldest":
        python += project["requires-python"].removeprefix(">")
        pins = [f"{name}=={floor}" for name, floor in floors.items()]
        skipped = SWEEPS + NO_LIBRARY
    ignored = [f"--ignore=tests/{path}" for path in skipped]

    programs = conda_forge(tmp_path / "env", python)
    run(programs / "pip", "install", "--editable", f"{clone}[dev]", *pins)
    run("make", "node_modules/.package-lock.json", cwd=clone)  # It has the pages' Pyodide.
    say_versions(programs, *floors, "notebook")
    for tests in TESTS:
        output = run(programs / "pytest", "-q", FEW_EXAMPLES, *BY_FILE, *ignored, *tests, cwd=clone)
        print(output.splitlines()[-1])
    if end == "oldest":  # Binder's rehearsal runs it with the newest libraries.
        run_the_course(programs, shutil.copytree(clone / "notebooks", tmp_path / "course"))
