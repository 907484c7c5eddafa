"""What comes out of the printer, read back from Chromium's PDF."""

import io
import re

import pytest
from pypdf import PdfReader

import gearlab as gl
from tests.browser.legible import illegible
from tests.classroom.test_marking import as_csv

NAMES = [f"Pupil{letter}" for letter in "ABCD"]
GIVEN = {"A": "600 rpm"}


def two_parts(train, given=GIVEN):
    parts = [gl.part("reduction"), gl.part("speed", marks=2)]
    return gl.question(train, given=given, parts=parts)


TEN = [
    two_parts(gl.simple_train(20, 60)),
    two_parts(gl.simple_train(12, 30, 24)),
    two_parts(gl.simple_train(12, 20, 30, 24)),
    two_parts(gl.compound_train((12, 36), (10, 40))),
    two_parts(gl.compound_train((12, 36), (10, 40), (15, 45))),
    two_parts(gl.drive(gl.Belt(40, 120))),
    two_parts(gl.drive(gl.Chain(40, 20))),
    two_parts(gl.drive(gl.Worm(1, 40))),
    two_parts(gl.drive(gl.Bevel(12, 36))),
    two_parts(gl.planetary_train(18, 12, 42), {"sun": "600 rpm"}),
]


@pytest.fixture
def tab(browser):
    with browser.new_context() as context:
        yield context.new_page()


def owners(tab, paper):
    """Return the names on each side."""
    sides = PdfReader(io.BytesIO(tab.pdf(format=paper))).pages
    return ["".join(set(re.findall(r"Pupil([A-D])", side.extract_text()))) for side in sides]


@pytest.mark.parametrize(
    ("paper", "questions"), [("A4", TEN), ("Letter", TEN), ("Letter", TEN[-1:] * 10)]
)
def test_ten_questions_of_two_parts_fit_four_sides(tab, tmp_path, paper, questions):
    sheets, _ = gl.Quiz(questions).worksheets(NAMES, tmp_path, together=True)
    tab.goto(sheets.as_uri())
    assert "".join(owners(tab, paper)) == "AAAABBBBCCCCDDDD"
    tab.emulate_media(media="print")
    assert illegible(tab.locator("article").first, least=8 * 96 / 72) == []


def test_a_sheet_of_one_side_gets_a_blank_one_unless_the_box_is_unticked(tab, tmp_path):
    sheets, _ = gl.Quiz(TEN[:2]).worksheets(NAMES, tmp_path, together=True)
    tab.goto(sheets.as_uri())
    assert owners(tab, "A4") == list("AABBCCDD")
    tab.get_by_role("checkbox").uncheck()
    assert owners(tab, "A4") == list("ABCD")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_no_leaf_has_two_pupils_slips(tab, tmp_path, paper):
    quiz = gl.Quiz(TEN)
    answers = [float(part.answer) for each in quiz.questions("Ada") for part in each.parts]
    head = [f"{number}{letter}" for number in range(1, 11) for letter in "ab"]
    rows = [
        [name, *[98765] * n, *answers[n:]] for name, n in zip(NAMES, (0, 20, 9, 3), strict=True)
    ]
    quiz.mark(as_csv(tmp_path / "a.csv", [["Name", *head], *rows])).save(tmp_path / "slips.html")
    tab.goto((tmp_path / "slips.html").as_uri())
    sides = owners(tab, paper)
    leaves = [set(front + back) for front, back in zip(sides[::2], sides[1::2], strict=True)]
    assert all(len(leaf) == 1 for leaf in leaves), sides
    assert len(leaves) > len(NAMES) == len(set().union(*leaves))
