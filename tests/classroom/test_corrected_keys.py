"""A key that is mended is the same quiz, and marks against the numbers that pupils were shown."""

import re

import pytest

import gearlab as gl
from tests.classroom.test_marking import as_csv, handed_in

NAMES = [f"Pupil {n}" for n in range(12)]


def made(area=lambda v: v["w"] * v["h"] / 7, dozen=12, choice="A", model="Yes.", **marking):
    plate = gl.question(
        text="A plate is {w} by {h}, and is cut in {=7}.",
        vary={"w": range(10, 30), "h": range(40, 60)},
        parts=[gl.part("number", text="Find each area.", unit="mm", answer=area, **marking)],
    )
    stated = [
        gl.part("number", text="What is a dozen?", answer=dozen, marks=marking.get("marks")),
        gl.part("choice", text="Which?", choices=["A", "B"], answer=choice),
        gl.part("written", text="Why?", answer=model),
    ]
    return gl.Quiz([plate, gl.question(text="Think.", parts=stated)])


def answered(quiz):
    for name in NAMES:
        width, height = map(int, re.findall(r"\d+", quiz.questions(name)[0].text)[:2])
        yield [name, f"{width * height / 7:.1f}", "12", "A", ""]


@pytest.mark.parametrize(
    "slip",
    [
        {"area": lambda v: v["w"] * v["h"] / 3},
        {"dozen": 13},
        {"dozen": "12.5"},
        {"choice": "B", "model": "No."},
        {"marks": 3, "tolerance": "5%", "hint": "Multiply.", "mistakes": {"No.": 5}},
    ],
    ids=lambda slip: "-".join(slip),
)
def test_hand_ins_and_sheets_are_marked_by_the_mended_key(tmp_path, slip):
    set_as = made(**slip)
    rows = list(answered(set_as))
    handed_in(tmp_path / "in", rows, set_as)
    set_as.worksheets(NAMES, tmp_path / "sheets", together=True)
    sheet = as_csv(tmp_path / "a.csv", [["Name", "1a", "2a", "2b", "2c"], *rows])
    made().save(tmp_path / "mended.json")
    for mended in (made(), gl.Quiz.load(tmp_path / "mended.json")):
        for marks in (mended.mark(tmp_path / "in"), mended.mark(sheet, tmp_path / "sheets")):
            assert marks.scores == dict.fromkeys(NAMES, 3)


def test_with_only_a_list_a_mended_formula_is_suspected(tmp_path):
    rows = answered(made(lambda v: v["w"] * v["h"] / 3))
    sheet = as_csv(tmp_path / "a.csv", [["Name", "1a", "2a", "2b", "2c"], *rows])
    (note,) = made().mark(sheet, NAMES).notes
    assert "corrected one of its functions" in note


def test_other_words_or_another_accuracy_make_another_quiz(tmp_path):
    handed_in(tmp_path / "in", [["Ada", "1", "12", "A", ""]], made(places=1))
    assert "earlier or later version" in made().mark(tmp_path / "in").notes[0]
