"""A SCORM package's files, and what its quiz would tell a school's system."""

import random
import string
from base64 import b64decode
from pickle import loads
from xml.etree import ElementTree
from zipfile import ZipFile

import nbformat
import pytest

import gearlab as gl
from gearlab import cli
from gearlab.pages.packing import pack
from tests.browser.pages import PYODIDE
from tests.classroom.homework import QUIZ, made, right

PACKAGING = "{http://www.imsproject.org/xsd/imscp_rootv1p1p2}"


def signed_in(quiz=QUIZ, student="s1", stored=""):
    (presenter,) = loads(b64decode(pack([quiz], for_scorm=True).state))
    presenter.play("sign_in", student, "King, Ada", stored)
    return presenter


def told(presenter):
    return dict(presenter.report()["values"])


def test_the_manifest_names_the_page_and_a_title_stays_text(tmp_path):
    title = 'Gears & <b>"belts"</b> {{ 1 }}'
    gl.save_scorm(gl.Quiz(["belt"], title), tmp_path / "a.zip", pyodide=PYODIDE)
    archive = ZipFile(tmp_path / "a.zip")
    manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
    (resource,) = manifest.iter(f"{PACKAGING}resource")
    assert sorted(archive.namelist()) == ["imsmanifest.xml", resource.get("href")]
    assert resource.get("{http://www.adlnet.org/xsd/adlcp_rootv1p2}scormtype") == "sco"
    assert {each.text for each in manifest.iter(f"{PACKAGING}title")} == {title}


def test_numbers_come_from_the_id_and_the_pupil_cannot_become_another():
    for student in ("s1", "x" * 255):
        assert signed_in(student=student).snapshot()["name"] == "King, Ada"
    presenter = signed_in()
    assert presenter.snapshot()["asked"]["question"]["stem"] in QUIZ.questions("s1")[0].text
    with pytest.raises(gl.GearlabError, match="unknown move"):
        presenter.play("start", "Ben")


def test_a_score_follows_through_is_sent_on_handing_in_and_follows_a_mended_key():
    presenter = signed_in(made(stated=13))
    ratio, speed = map(gl.exact, right("s1"))
    for at, typed in enumerate([ratio * 10, speed / 10, "Why not?", 12]):
        presenter.play("type", at, str(typed))
    assert list(told(presenter)) == ["cmi.suspend_data"]
    presenter.play("hand_in")
    assert told(presenter)["cmi.core.score.raw"] == "50"
    assert told(signed_in(stored=told(presenter)["cmi.suspend_data"]))["cmi.core.score.raw"] == "75"


def test_blanks_are_warned_of_before_anything_is_sent():
    presenter = signed_in()
    presenter.play("hand_in")
    assert (presenter.report(), presenter.snapshot()["system"]["isHandedIn"]) == (None, False)
    presenter.play("hand_in")
    assert told(presenter)["cmi.core.lesson_status"] == "completed"


def test_what_is_not_this_quizs_is_passed_over_and_left_until_there_is_work():
    other = signed_in(gl.Quiz(["belt"] * 4))
    other.play("type", 0, "1")
    sound = told(other)["cmi.suspend_data"]
    for stored in (sound, sound[:30], "gearlab1:", "gearlab2:x", "null"):
        presenter = signed_in(stored=stored)
        assert (presenter.report(), presenter.snapshot()["answers"]) == (None, [""] * 4)


def test_too_much_is_cut_to_fit_with_a_warning_and_numbers_are_kept():
    parts = [gl.part("number", text="How many?", answer=3), *[gl.part("written", text="Why?")] * 7]
    quiz = gl.Quiz([gl.question(text="Think.", parts=parts)] * 3)
    presenter, rng = signed_in(quiz), random.Random(1)
    for at in range(24):
        essay = "".join(rng.choices(string.printable + "歯車𠮷", k=1000))
        presenter.play("type", at, essay if at % 8 else "3")
        stored = told(presenter)["cmi.suspend_data"]
        assert len(stored.encode()) <= 4096
        is_whole = signed_in(quiz, stored=stored).snapshot()["answers"] == presenter._answers
        assert is_whole == (not presenter.snapshot()["system"]["warning"])
    assert not is_whole
    assert signed_in(quiz, stored=stored).snapshot()["answers"][::8] == ["3"] * 3


def test_the_command_packs_a_saved_quiz_and_replaces_only_its_own(tmp_path, capsys):
    QUIZ.save(tmp_path / "week 2.json")
    command = ["export", "--scorm", f"{tmp_path}/week 2.json", "--to", f"{tmp_path}/out"]
    for _ in range(2):
        cli.main([*command, "--pyodide", str(PYODIDE)])
    path = tmp_path / "out/week 2.zip"
    assert f"Upload {path}" in capsys.readouterr().out
    with ZipFile(path, "a") as archive:
        archive.writestr("notes.txt", "mine")
    with pytest.raises(SystemExit, match="is in the way"):
        cli.main([*command, "--pyodide", str(PYODIDE)])
    assert "notes.txt" in ZipFile(path).namelist()


@pytest.mark.parametrize(
    ("source", "name", "cause"),
    [
        (QUIZ, "a.html", 'Call it "a.zip"'),
        (QUIZ, "no/a.zip", "there is no folder"),
        (gl.simple_train(12, 30), "a.zip", "holds a gl.Quiz"),
        ("absent.json", "a.zip", "Could not open"),
        ("two.ipynb", "a.zip", "several quizzes"),
    ],
)
def test_a_bad_request_is_refused_and_writes_nothing(tmp_path, monkeypatch, source, name, cause):
    monkeypatch.chdir(tmp_path)
    cells = [nbformat.v4.new_code_cell("import gearlab as gl; gl.AnswerBox(gl.Quiz(['belt']))")]
    cells.append(nbformat.v4.new_code_cell(cells[0].source))
    nbformat.write(nbformat.v4.new_notebook(cells=cells), "two.ipynb")
    with pytest.raises(gl.GearlabError, match=cause):
        gl.save_scorm(source, name, pyodide=PYODIDE)
    assert [path.name for path in tmp_path.iterdir()] == ["two.ipynb"]
