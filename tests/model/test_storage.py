import inspect
import json
import math
import os
import stat
from fractions import Fraction as F

import pytest

import gearlab as gl
from gearlab.model.train import FILE as TRAIN_FILE
from gearlab.puzzles.gearbox.level import FILE as LEVEL_FILE
from tests.model.test_solver import random_problem

PLACED = gl.Train(
    {"Zähne 歯": 12, '"\\\ud800': 36},
    [("Zähne 歯", '"\\\ud800')],
    positions={"Zähne 歯": (F(1, 3), -0.1), '"\\\ud800': (math.pi, math.cos(math.pi / 2))},
    layers={"Zähne 歯": 0},
    module="1 1/3",
)
TRAIN_1 = """{
  "format": "gearlab train",
  "version": 1,
  "gears": {"sun": 18, "planet": 12, "ring": 42},
  "meshes": [["sun", "planet", "carrier"], ["planet", "ring", "carrier"]],
  "internal": ["ring"],
  "held": ["ring"],
  "driver": "sun",
  "target": "carrier",
  "module": 1,
  "planets": {"carrier": 3}
}
"""
LEVEL_1 = """{"format": "gearlab level", "version": 1, "driver": [0, 0, 20], "target": [160.1, "1/3", 30],
 "sockets": [[70, 0]], "candidates": [15], "module": 4, "title": "Für dich"}"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "saved.json"


def test_everything_is_equal_after_a_round_trip(path):
    trains = [gl.Train(**random_problem(seed)[0]) for seed in range(40)]
    trains += [gl.gallery.get(name).train for name in gl.gallery.names()]
    for saved in (PLACED, *trains, *gl.LEVELS):
        saved.save(str(path))
        assert type(saved).load(path) == saved
    assert os.listdir(path.parent) == [path.name]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_files_of_version_1_open_however_an_editor_saved_them(path, encoding, newline):
    path.write_text(TRAIN_1, encoding, newline=newline)
    assert gl.Train.load(path) == gl.planetary_train(18, 12, 42)
    path.write_text(LEVEL_1, encoding, newline=newline)
    level = gl.Level.load(path)
    assert (level.target, level.title) == ((F("160.1"), F(1, 3), 30), "Für dich")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (TRAIN_1[:90], "cut short"),
        ("", "cut short"),
        ("[" * 100_000, "not valid JSON"),
        ("[1]", 'not "gearlab train"'),
        (LEVEL_1, 'but "gearlab level"'),
        (TRAIN_1.replace('"version": 1', '"version": 4, "new": 0'), "newer gearlab"),
        (TRAIN_1.replace('"version": 1,', ""), "version must be"),
        (TRAIN_1.replace('"held"', '"hled"'), 'has no "hled"'),
        (TRAIN_1.replace('"planet": 12', '"sun": 12'), '"sun" more than once'),
        (TRAIN_1.replace("42", "4.5"), 'gear "ring" must be a whole number .* not 4.5'),
        (TRAIN_1.replace('"module": 1', '"module": 9e888888888'), "exponent"),
        (TRAIN_1.replace('"module": 1', '"module": NaN'), "finite"),
        (json.dumps({"format": "gearlab train", "version": 1}), 'lacks "gears"'),
        (TRAIN_1.replace("sun", "sün").encode("cp1252"), "UTF-8"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_says_what_is_wrong(path, content, cause):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    with pytest.raises(gl.GearlabError, match=f"saved.json.*{cause}"):
        gl.Train.load(path)


def test_a_missing_file_or_folder_is_named(tmp_path):
    for action in (gl.Train.load, PLACED.save):
        with pytest.raises(gl.GearlabError, match="nowhere.*No such file"):
            action(tmp_path / "nowhere/train.json")


def test_a_failed_save_leaves_the_old_file_whole(path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    path.write_text(TRAIN_1)
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(gl.GearlabError, match="No space"):
        PLACED.save(path)
    assert (path.read_text(), os.listdir(path.parent)) == (TRAIN_1, [path.name])


def test_a_number_that_could_not_be_read_back_is_not_saved(path):
    with pytest.raises(gl.GearlabError, match="100 characters"):
        gl.Train({"A": 12}, module=F(10**60 + 1, 10**60 + 3)).save(path)
    assert not path.exists()


def test_a_name_is_the_same_however_its_accents_are_stored(tmp_path):
    path = tmp_path / "train.json"
    path.write_text(
        r"""{"format": "gearlab train", "version": 1.0, "gears": {"m\u00e8re": 12, "roue": 36},
        "meshes": [["me\u0300re", "roue"]], "driver": "me\u0300re"}"""
    )
    assert gl.Train.load(path).solve({"me\u0300re": 3}).speeds == {"m\u00e8re": 3, "roue": -1}


def test_a_subclass_saves_the_whole_train(tmp_path):
    class Pair(gl.Train):
        def __init__(self, teeth):
            super().__init__({"A": 12, "B": teeth}, [("A", "B")])

    Pair(36).save(tmp_path / "pair.json")
    assert gl.Train.load(tmp_path / "pair.json") == gl.simple_train(12, 36)


@pytest.mark.parametrize(("kind", "form"), [(gl.Train, TRAIN_FILE), (gl.Level, LEVEL_FILE)])
def test_a_file_has_a_key_for_every_argument(kind, form):
    assert form.required + form.optional == tuple(inspect.signature(kind).parameters)


def test_a_name_may_start_with_a_tilde(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    gl.simple_train(12, 36).save("~draft.json")
    assert gl.Train.load("~draft.json") == gl.Train.load(tmp_path / "~draft.json")
    assert (tmp_path / gl.worksheet(["Ada"], "~sheets")[0]).is_file()


@pytest.mark.parametrize("name", ["a\0b", "x" * 300, "x" * 300 + "/train.json"])
def test_an_impossible_name_is_a_clear_error(tmp_path, name):
    for attempt in (gl.simple_train(12, 36).save, gl.Train.load):
        with pytest.raises(gl.GearlabError, match="name"):
            attempt(tmp_path / name)


def save_train(folder):
    PLACED.save(folder / "mine.json")


def save_level(folder):
    gl.LEVELS[0].save(folder / "mine.json")


def write_sheets(folder):
    gl.worksheet(["Ada"], folder.parent, kinds=["simple"], overwrite=True)


def written_by(write):
    return "answer-key.html" if write is write_sheets else "mine.json"


@pytest.fixture
def folder(tmp_path):
    """Where a set of sheets has its key."""
    (path := tmp_path / "teacher").mkdir()
    return path


each_writer = pytest.mark.parametrize("write", [save_train, save_level, write_sheets])


@each_writer
def test_a_read_only_file_is_refused_and_nothing_is_written(folder, write):
    (path := folder / written_by(write)).write_text("mine")
    path.chmod(0o444)
    with pytest.raises(gl.GearlabError, match=f"{path.name} is read-only"):
        write(folder)
    assert (path.read_text(), os.listdir(folder)) == ("mine", [path.name])


@each_writer
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_replaced_file_keeps_its_mode_and_is_drafted_in_private_beside_it(
    folder, monkeypatch, write, mode
):
    (path := folder / written_by(write)).write_text("mine")
    path.chmod(mode)
    drafts = set()

    def look(_):
        drafts.update(each.stat().st_mode for each in folder.glob(f".*{path.name}"))

    monkeypatch.setattr(os, "fsync", look)
    write(folder)
    assert (path.stat().st_mode & 0o777, drafts) == (mode, {stat.S_IFREG | 0o600})
    assert path.read_text() != "mine"


@each_writer
def test_a_new_file_has_the_usual_mode(folder, write):
    write(folder)
    (folder / "usual").touch()
    assert len({path.stat().st_mode for path in folder.iterdir()}) == 1


@each_writer
def test_what_is_not_an_ordinary_file_is_not_replaced(folder, write):
    os.mkfifo(folder / written_by(write))
    with pytest.raises(gl.GearlabError, match="not an ordinary file"):
        write(folder)
