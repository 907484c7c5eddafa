import itertools
import re
import unicodedata
from fractions import Fraction as F
from html import unescape
from pathlib import Path, PureWindowsPath
from xml.etree import ElementTree

import pytest

import gearlab as gl
from gearlab.classroom.part import ask_of
from gearlab.classroom.quiz.worksheet import USUAL_KINDS as KINDS
from gearlab.common.formula import mathml

QUICK = {"kinds": ["simple"]}


def working(question):
    return ask_of(question.parts[0]).working()


def read(path):
    return path.read_text(encoding="utf-8")


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def summary(key):
    """Return the key's table of answers, as {pupil: [answers]}."""
    rows = re.findall(r'<tr><th scope="row"><bdi>(.*?)</bdi></th>(.*?)</tr>', read(key), re.DOTALL)
    return {unescape(name): re.findall("<td>(.*?)</td>", cells) for name, cells in rows}


def test_each_pupil_has_the_questions_of_their_name_and_the_key_has_the_answers(tmp_path):
    *sheets, key = gl.worksheet(["Ada", "Ben"], tmp_path / "new" / "folder")
    assert sorted((tmp_path / "new/folder/pupils").iterdir()) == sheets
    assert list((tmp_path / "new/folder/teacher").iterdir()) == [key]
    for name, sheet in zip(["Ada", "Ben"], sheets, strict=True):
        page = unescape(read(sheet))
        assert page.count("<svg") == len(KINDS)
        assert "<math" not in page
        for kind, answer in zip(KINDS, summary(key)[name], strict=True):
            question = gl.exercise(kind, name)
            assert question.text in page
            assert question.check(answer).correct
    for path in (*sheets, key):
        assert not re.search(r"<script|<link|src=|href=|url\(|@import", read(path))


def test_the_wrong_answers_in_the_key_are_the_mistakes_they_are_called(tmp_path):
    lines = re.findall("Look out for (.*)", read(gl.worksheet(["Ada"], tmp_path)[-1]))
    for kind, line in zip(KINDS[1:], lines, strict=True):
        found = re.findall(r"(\S+) \((.*?)\)", line)
        assert len(found) >= 2
        for value, called in found:
            assert gl.exercise(kind, "Ada").check(value).mistake.replace("_", " ") in called


def python_of(element):
    """Turn MathML into a Python expression."""
    inner = [python_of(child) for child in element]
    match element.tag:
        case "mn":
            return f"F({element.text})"
        case "mo":
            return {"×": "*", "−": "-", "=": "=="}.get(element.text, element.text)
        case "mfrac":
            return f"(({inner[0]})/({inner[1]}))"
        case "msub":
            return f"{inner[0]}[{inner[1]!r}]"
    return element.text or "".join(inner)


@pytest.mark.parametrize("kind", KINDS[1:])
def test_every_equation_in_the_working_is_true_and_the_last_ends_in_the_answer(kind):
    for seed in range(60):
        question = gl.exercise(kind, seed)
        known = {"F": F, "N": question.train.gears, "ω": question.train.solve().speeds}
        formulas = [line.formula for line in working(question) if line.formula]
        equations = [python_of(ElementTree.fromstring(mathml(each))) for each in formulas]
        equations = [each.replace("speed ratio", repr(question.answer)) for each in equations]
        known["Fraction"] = F
        assert all(eval(equation, known) is True for equation in equations)
        assert eval(equations[-1].split("==")[-1], known) == abs(question.answer)


def test_the_working_for_a_direction_follows_meshes_and_shafts():
    rules, arrows = (line.text for line in working(gl.exercise("direction", "Ben")))
    assert all(word in rules for word in ("mesh", "shaft"))
    assert re.findall("[↻↺]", arrows) == list("↻↺↻↻↺")


def test_repeated_names_get_their_own_sheets_and_blanks_get_none(tmp_path):
    names = ["Ada", "", "ADA", None, "Ada (2)", " \t", float("nan"), " Ada", 7]
    *sheets, key = gl.worksheet(names, tmp_path, **QUICK)
    answers = summary(key)
    assert list(answers) == ["Ada", "ADA (3)", "Ada (2)", "Ada (4)", "7"]
    for (label, (answer,)), sheet in zip(answers.items(), sheets, strict=True):
        assert f"<bdi>{label}</bdi>" in read(sheet)
        assert sheet.name in read(key)
        assert gl.exercise("simple", label).check(answer).correct


def test_awkward_names_stay_text_and_their_files_stay_in_the_folder(tmp_path):
    names = ["../up", "up", "/up", "C:\\up", "<b>", "</title>", "{{ 7*7 }}", 'a"b&c', "CON", "nul."]
    names += [
        "...",
        "?",
        "answer-key",
        "Zoë",
        "Zoe\u0308.",
        "Işık",
        "Isık",
        "IŞIK!",
        "美咲",
        "ليلى",
    ]
    names += ["अनु", "𠮷" * 100, "𠮷" * 99]
    paths = gl.worksheet([*names, "a\0\ud800b"], tmp_path / "class", **QUICK)
    assert set(contents(tmp_path)) == {
        tmp_path / "class",
        paths[0].parent,
        paths[-1].parent,
        *paths,
    }
    assert list(summary(paths[-1])) == [*names, "a b"]
    for fold in (str.upper, str.casefold):
        assert len({unicodedata.normalize("NFD", fold(p.name)) for p in paths}) == len(names) + 2
    for path in paths:
        assert path.parents[1] == tmp_path / "class"
        assert len(path.name.encode()) < 110
        assert not re.search(r'[<>:"/\\|?*\s]|^\.', path.name)
        assert PureWindowsPath(path.name).stem.upper() not in ("CON", "NUL")
    for name, path in zip(names, paths, strict=False):
        assert unescape(re.search("<title>([^<]*)</title>", read(path))[1]).endswith(name)
        assert "<b>" not in read(path)
    assert {"sheet-美咲.html", "sheet-अनु.html", "sheet-Zoë.html"} <= {p.name for p in paths}


def test_a_seed_and_a_repeated_kind_give_new_questions_that_can_be_opened_again(tmp_path):
    sheet, key = gl.worksheet(["Ada"], tmp_path, kinds=["simple"] * 3, seed="week 2")
    seeds = re.findall("Seed: <bdi>(.*?)</bdi>", read(sheet))
    assert seeds == ["Ada week 2", "Ada week 2 #2", "Ada week 2 #3"]
    questions = [gl.exercise("simple", seed) for seed in seeds]
    assert len({gl.exercise("simple", "Ada"), *questions}) == 4
    assert all(q.check(a).correct for q, a in zip(questions, summary(key)["Ada"], strict=True))


@pytest.mark.parametrize("existing", ["pupils/sheet-Ben.html", "teacher/answer-key.html"])
def test_a_file_is_overwritten_only_when_asked(tmp_path, existing):
    (tmp_path / existing).parent.mkdir()
    for name in (existing, "notes.txt"):
        (tmp_path / name).write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(gl.GearlabError, match=f"{existing}.*overwrite=True"):
        gl.worksheet(["Ada", "Ben"], tmp_path, **QUICK)
    assert contents(tmp_path) == before
    gl.worksheet(["Ada", "Ben"], tmp_path, overwrite=True, **QUICK)
    assert "Ben" in read(tmp_path / existing)
    assert read(tmp_path / "notes.txt") == "mine"


@pytest.mark.parametrize("dangling", [False, True])
def test_a_link_is_never_followed_out_of_the_folder(tmp_path, dangling):
    outside, folder = tmp_path / "outside.txt", tmp_path / "class"
    (folder / "pupils").mkdir(parents=True)
    if not dangling:
        outside.write_text("mine")
    (folder / "pupils/sheet-Ada.html").symlink_to(outside)
    with pytest.raises(gl.GearlabError, match="already holds"):
        gl.worksheet(["Ada"], folder, **QUICK)
    sheet, _ = gl.worksheet(["Ada"], folder, overwrite=True, **QUICK)
    assert not sheet.is_symlink()
    assert contents(tmp_path).get(outside) == (None if dangling else b"mine")


def test_the_pupils_folder_is_never_a_link_to_another(tmp_path):
    (tmp_path / "teacher").mkdir()
    (tmp_path / "pupils").symlink_to(tmp_path / "teacher")
    with pytest.raises(gl.GearlabError, match="pupils is not a folder"):
        gl.worksheet(["Ada"], tmp_path, **QUICK)


def test_a_full_disk_leaves_the_old_sheets_whole(tmp_path, monkeypatch):
    gl.worksheet(["Ada", "Ben"], tmp_path, **QUICK)
    before, write = contents(tmp_path), Path.write_bytes

    def fill_up(path, data):
        if "key" in path.name:
            raise OSError(28, "No space left on device")
        return write(path, data)

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(gl.GearlabError, match="No space left"):
        gl.worksheet(["Ada", "Ben"], tmp_path, seed=2, overwrite=True, **QUICK)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"names": "Ada"}, 'must be a list.*no file "Ada"'),
        ({"names": ["", None]}, "no names"),
        ({"names": [("Ada", "Ben")]}, "A name is text"),
        ({"names": ["x" * 101]}, "at most 100 characters"),
        ({"names": itertools.repeat("Ada")}, "at most 1,000"),
        ({"kinds": "simple"}, "kinds must be a list"),
        ({"kinds": []}, "at least one question"),
        ({"kinds": ["cam"]}, "no kind"),
        ({"kinds": ["simple"] * 21}, "at most 20"),
        ({"seed": 1.5}, "A seed is"),
        ({"overwrite": "no"}, "True or False"),
        ({"folder": None}, "folder"),
        ({"folder": "a\0b"}, "name of a folder"),
        ({"folder": "file"}, "is not a folder"),
        ({"folder": "file/below"}, "Could not write"),
        ({"folder": ".", "overwrite": True}, "answer-key.html is a folder"),
    ],
)
def test_a_bad_request_is_refused_with_the_cause_and_writes_nothing(
    tmp_path, monkeypatch, change, cause
):
    monkeypatch.chdir(tmp_path)
    Path("file").touch()
    Path("teacher/answer-key.html").mkdir(parents=True)
    before = contents(tmp_path)
    with pytest.raises(gl.GearlabError, match=cause):
        gl.worksheet(**{"names": ["Ada"], "folder": "new"} | change)
    assert contents(tmp_path) == before


def test_together_there_is_one_file_and_the_key_works_each_question_once(tmp_path):
    quiz, names = gl.Quiz(["compound", "drill"]), ["Ada", "<b>Ben", "Cy"]
    sheets, key = quiz.worksheets(names, tmp_path, together=True)
    assert list((tmp_path / "pupils").iterdir()) == [sheets]
    leaves = unescape(read(sheets)).split("<article")[1:]
    for name, leaf in zip(names, leaves, strict=True):
        parts = [part for question in quiz.questions(name) for part in question.parts]
        assert all(part.text in leaf for part in parts)
        assert all(p.check(a) for p, a in zip(parts, summary(key)[name], strict=True))
    assert "<math" not in read(sheets)
    assert "<b>Ben" not in read(sheets) + read(key)
    alone = quiz.worksheets(names[:1], tmp_path / "alone")[-1]
    assert read(key).count("<math") == read(alone).count("<math") > 0


@pytest.mark.parametrize("together", [False, True])
def test_printing_one_pupil_again_keeps_the_others_in_the_key(tmp_path, together):
    quiz = gl.Quiz(["compound", "belt"])
    before = summary(quiz.worksheets(["Ada", "Ben", "Ada"], tmp_path, together=together)[-1])
    key = quiz.worksheets(["Ben"], tmp_path, together=together, overwrite=True)[-1]
    assert summary(key) == before
