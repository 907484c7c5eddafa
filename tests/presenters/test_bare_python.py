import json
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
ENDINGS = {
    "gearbox": ["won", "1,000"],
    "ratchet": [{"size": "small", "turns": 3}, 6],
    "workbench": ["good", "12:1"],
    "train": "−3/10",
    "tooth": ["15:7", "warning"],
    "explorer": [48, "ωringωsun=−NsunNring=−2448=−12", True],
    "answer": [["plain", "fault", "good"], 2],
    "prediction": ["explained", "You were right."],
    "kit": [1, ["still", "cw dim"], ["base"]],
    "quiz": ["good", ["300 rpm", ""]],
}


def bare(*arguments):
    command = [sys.executable, "-S", "-E", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)


def test_no_library_can_be_imported_there():
    assert "ModuleNotFoundError" in bare("-c", "import traitlets").stderr


def test_every_front_end_is_played():
    bundles = {path.stem for path in ROOT.glob("gearlab/widgets/static/*.js")}
    assert bundles - {"marks"} == ENDINGS.keys()  # A class's marks are never on a page.


@pytest.mark.parametrize("name", ENDINGS)
def test_a_presenter_plays_a_game_with_only_the_standard_library(name):
    played = bare("-m", "tests.presenters.bare_host", name)
    assert played.stderr == ""
    assert json.loads(played.stdout) == ENDINGS[name]
