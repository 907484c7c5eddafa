"""The slips for pupils, and the markbook for a gradebook."""

import csv

import openpyxl
import pytest
from bs4 import BeautifulSoup

import gearlab as gl
from tests.classroom.homework import QUIZ, ROWS, marked, right
from tests.classroom.test_marking import as_csv
from tests.widgets.page import ask


def slips(marks, folder):
    marks.save(folder / "feedback.html")
    page = BeautifulSoup((folder / "feedback.html").read_bytes(), "html.parser")
    return {slip.select_one("header > bdi").text: slip for slip in page.select("article")}


def lines(slip):
    return {line.b.text: " ".join(line.get_text(" ").split()) for line in slip.select(".block")}


def saved_rows(marks, path):
    marks.save(path)
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_a_slip_has_the_answer_the_mistake_the_pupils_own_working_and_the_lesson(tmp_path):
    found = slips(marked(tmp_path, judged={("Dee Rao", "1c"): 0.5}), tmp_path)
    assert list(found) == ["Ada King", "Ben Okafor", "Dee Rao"]
    ratio, speed = right("Dee Rao")
    dee = lines(found["Dee Rao"])
    assert f"Find the gear ratio. 1/{ratio} {ratio} ✗ 0 of 1" in dee["1a"]
    assert all(words in dee["1a"] for words in ("Mistake: upside down.", "lesson “Two gears”"))
    assert found["Dee Rao"].select(".block")[1].math.text.endswith(f"={speed} rpm")
    assert "<b>=SUM($A$1)</b> For more torque. 0.5 of 2" in dee["1c"]
    assert "0.5 / 6" in found["Dee Rao"].header.text
    assert "Not yet marked" in lines(found["Ben Okafor"])["2"]
    assert lines(found["Ada King"])["2"] == "2 12 12 ✓ 1 of 1"
    for name, slip in found.items():
        assert not any(other in slip.text for other in found if other != name)
        assert ("SUM" in slip.text, "twelve" in slip.text) == (name[0] == "D", name[0] == "B")


@pytest.mark.parametrize(
    ("question", "lesson"),
    [
        (gl.question(gl.simple_train(20, 30, 60), "reduction"), "Idlers"),
        ("compound", "Compound"),
        ("belt", "The bicycle"),
        ("worm", "Worms"),
        ("rack", "Worms"),
        ("roundabout", "The car"),
        ("planetary", "Planetary"),
        ("turnstile", "The mathematics"),
        ("wheelbarrow", None),
        (gl.question(ask="number", text="How many?", answer=3), None),
    ],
)
def test_the_lesson_is_the_one_that_teaches_the_machine(tmp_path, question, lesson):
    gl.Quiz([question]).save(tmp_path / "quiz.json")
    quiz = gl.Quiz.load(tmp_path / "quiz.json")
    count = len(quiz.questions("Ada")[0].parts)
    head = [f"1{letter}" for letter in "abcd"[:count]] if count > 1 else ["1"]
    path = as_csv(tmp_path / "a.csv", [["Name", *head], ["Ada", *["98765"] * count]])
    text = slips(quiz.mark(path, ["Ada"]), tmp_path)["Ada"].text
    assert (f"Go back to the lesson “{lesson}" in text) if lesson else ("lesson" not in text)


def test_the_first_sheet_has_only_names_ids_and_marks(tmp_path):
    marks = marked(tmp_path, judged={("Ada King", "1c"): 1.5})
    marks.save(tmp_path / "marks.xlsx")
    book = openpyxl.load_workbook(tmp_path / "marks.xlsx")
    assert book.sheetnames == ["Marks", "Detail", "Notes"]
    head, ada, ben, absent, *_ = book["Marks"].values
    assert head == ("Name", "Email address", "Total", "Out of", "Q1a", "Q1b", "Q1c", "Q2")
    assert ada == ("Ada King", "ada@school.example", 5.5, 6, 1, 2, 1.5, 1)
    assert ben == ("Ben Okafor", "ben@school.example", 3, 6, 1, 2, None, None)
    assert absent == ("Cy Wu", None, None, 6, None, None, None, None)
    assert [book["Marks"][cell].fill.fill_type for cell in ("C2", "C3")] == [None, "solid"]
    detail = dict(zip(*list(book["Detail"].values)[:3:2], strict=True))
    assert (detail["Name"], detail["Q2 answer"], detail["To judge"]) == ("Ben Okafor", "twelve", 2)
    rows = saved_rows(marks, tmp_path / "marks.csv")
    assert (rows[0], rows[2][-1]) == ([*head, "Notes"], "The total lacks 2 answers to judge.")
    assert saved_rows(marked(tmp_path, ROWS[3:4]), tmp_path / "marks.csv")[0] == list(head)


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ({"Username": "2031ada@school.example"}, ["2031ada@school.example"]),
        ({"ID number": "007", "Email address": "=1+1"}, ["007", "'=1+1"]),
        ({"Student ID": "00123", "Parent's email": "x@home.example"}, ["00123"]),
        ({"ID": "1", "Start time": "", "Email": "anonymous"}, []),  # As Microsoft Forms has it.
    ],
)
def test_an_email_or_id_reaches_the_gradebook_as_it_came(tmp_path, given, kept):
    quiz = gl.Quiz([gl.question(ask="number", text="How many?", answer=3)])
    path = as_csv(tmp_path / "a.csv", [[*given, "Name", "1"], [*given.values(), "Ada", "3"]])
    assert saved_rows(quiz.mark(path), tmp_path / "marks.csv")[1] == ["Ada", *kept, "1", "1", "1"]


def test_an_email_beside_a_pasted_hand_in_is_kept(tmp_path):
    box = gl.AnswerBox(QUIZ)
    ask(box, "start", "Ada")
    ask(box, "hand_in")
    pasted = box._channel.shown["handIn"]["toPaste"]
    path = as_csv(tmp_path / "a.csv", [["Email", "Paste here"], ["ada@school.example", pasted]])
    assert QUIZ.mark(path).to_frame().loc["Ada", "Email"] == "ada@school.example"
