"""A class comes back marked, by each route and however its sheet was saved."""

import csv
import io
import json
import random
import re
import zipfile
from collections import Counter
from datetime import datetime, time
from fractions import Fraction as F
from math import prod

import openpyxl
import pytest

import gearlab as gl
from gearlab.drawing import choose_view as drawing
from tests.widgets.page import ask

VARY = {"B": [33, 36, 39, 42], "A.speed": range(300, 1201, 100)}
QUIZ = gl.Quiz(
    [
        gl.question(
            gl.compound_train((12, 36), (10, 70)),
            "speed",
            given={"A": "600 rpm"},
            marks=2,
            vary=VARY,
        ),
        gl.question(
            gl.simple_train(12, 60),
            "load",
            loads={"A": "10 N m"},
            efficiency="80%",
            vary={"B": range(36, 97, 12)},
        ),
        "compound",
    ],
    title="Week 2",
    seed="week 2",
    convention="driven:driver",
)
NAMES = ["Zoë Müller", "José", "O'Neill", *(f"Pupil {n}" for n in range(27))]


def options(question):
    """Work each answer from the text alone, as a pupil does. The right one is under None."""
    teeth = [int(n) for n in re.findall(r"(\d+) teeth", question.text)]
    stages = [F(b, a) for a, b in zip(teeth[::2], teeth[1::2], strict=True)]
    ratio = prod(stages)
    if rpm := re.search(r"at (\d+) rpm", question.text):
        speed = int(rpm[1])
        found = {
            None: speed / ratio,
            "upside_down": speed * ratio,
            "added": speed / sum(stages),
            "stage": speed / stages[0],
        }
        return {key: f"{float(value):.3f}0 rpm" for key, value in found.items()}
    if "torque" in question.text:
        found = {None: 8 * ratio, "efficiency": 12.5 * ratio, "upside_down": 8 / ratio}
        return {key: f"{float(value):.4f}" for key, value in found.items()}
    return {None: "{} to {}".format(*ratio.as_integer_ratio()), "upside_down": str(1 / ratio)}


@pytest.fixture(scope="module")
def planted():
    rng, rows, scores, made = random.Random(16), [], {}, {1: Counter(), 2: Counter(), 3: Counter()}
    for name in NAMES:
        rows.append([name])
        scores[name] = 0
        for number, (question, worth) in enumerate(
            zip(QUIZ.questions(name), (2, 1, 1), strict=True), 1
        ):
            answers = options(question)
            mistake = rng.choice([None, *answers])
            rows[-1].append(answers[mistake])
            scores[name] += 0 if mistake else worth
            made[number].update([mistake] if mistake else [])
    return rows, scores, made


def as_csv(path, rows, encoding="utf-8", **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows(rows)
    path.write_bytes(text.getvalue().encode(encoding))
    return path


def as_xlsx(path, *sheets):
    book = openpyxl.Workbook()
    for index, rows in enumerate(sheets):
        sheet = book.create_sheet() if index else book.active
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def handed_in(folder, rows, quiz=QUIZ):
    folder.mkdir(exist_ok=True)
    for name, *answers in rows:
        box = gl.AnswerBox(quiz)
        ask(box, "start", name)
        for index, typed in enumerate(answers):
            ask(box, "type", index, typed)
        ask(box, "hand_in")
        handing = box._channel.shown["handIn"]
        (folder / handing["fileName"]).write_text(handing["fileText"], encoding="utf-8")
    return folder


HEAD = ["Name", "Q1", "Q2", "Q3"]
ROUTES = {
    "csv": lambda path, rows: as_csv(path / "a.csv", [HEAD, *rows]),
    "xlsx": lambda path, rows: as_xlsx(
        path / "a.xlsx", [["Notes"]], [["Week 2"], [], ["NAME", 1, 2, 3], *rows]
    ),
    "folder": lambda path, rows: handed_in(path / "in", rows),
}


@pytest.mark.parametrize("route", ROUTES)
def test_planted_mistakes_come_back_exactly(route, planted, tmp_path):
    rows, scores, made = planted
    marks = QUIZ.mark(ROUTES[route](tmp_path, rows), names=NAMES)
    assert (marks.scores, marks.mistakes_in, marks.notes) == (scores, made, [])
    assert marks.mistakes == sum(made.values(), Counter())
    assert len(marks.mistakes) == 4
    assert marks.right == {number: 30 - each.total() for number, each in made.items()}
    commonest = max(times for each in made.values() for times in each.values())
    assert made[2]["efficiency"] == commonest
    assert f"{commonest} of 30 misused the efficiency in question 2." in marks._repr_html_()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("count", [1, 30])
def test_a_sheet_as_it_is_really_saved_gives_the_same_marks(
    encoding, delimiter, count, planted, tmp_path
):
    rows, scores, _ = planted
    head = [
        "Timestamp",
        "question 3: the ratio?",
        "Points - Q1",
        "your name ",
        "1. 12 teeth drive…",
        "Q2",
        "Q2 [Score]",
    ]
    body = [
        ["1/3/2026", c, 1, name, a.replace(".", ","), b.replace(".", ","), 0]
        for name, a, b, c in rows[:count]
    ]
    saved = [["Week 2, class 9; set 1"], [], head, [""] * 7, *body, []]
    marks = QUIZ.mark(
        as_csv(tmp_path / "a.csv", saved, encoding, delimiter=delimiter), NAMES[:count]
    )
    assert (marks.scores, marks.notes) == (dict(list(scores.items())[:count]), [])


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize(
    "name", ["Zoë", "É", "Åsa Ø", "Ñuño", "Renée", "Ÿves Œ", "Šárka", "Weiß", "Siân O’Brien"]
)
def test_a_short_file_keeps_its_one_accent(name, encoding, tmp_path):
    path = as_csv(tmp_path / "a.csv", [["Name", "Q1"], [name, 1]], encoding)
    assert list(gl.Quiz([gl.exercise("belt", 1)]).mark(path).scores) == [name]


def marked(tmp_path, *rows, **more):
    return QUIZ.mark(as_csv(tmp_path / "a.csv", [HEAD, *rows]), **{"names": ["Ada"]} | more)


def right(name):
    return [name, *(options(question)[None] for question in QUIZ.questions(name))]


def test_an_unreadable_answer_is_left_for_the_teacher_and_the_advice_can_be_followed(tmp_path):
    row = ["Ada", "about six", "", "7"]
    marks = marked(tmp_path, row)
    assert (marks.unreadable, marks.scores, marks.mistakes) == (
        {("Ada", 1): "about six"},
        {"Ada": 0},
        {},
    )
    assert [each.mistake for each in marks.feedback["Ada"]] == ["unreadable", None, None]
    judged = eval(re.search(r"judged=(\{.*\})", repr(marks))[1])
    again = marked(tmp_path, row, judged=judged)
    assert (again.unreadable, again.scores, again.notes) == ({}, {"Ada": 2}, [])
    for bad, said in [
        ({("Bob", 1): 1}, "not been marked"),
        ({("Ada", 4): 1}, "1 to 3"),
        ({("Ada", 2): 2}, "0 to 1"),
    ]:
        with pytest.raises(gl.GearlabError, match=said):
            marked(tmp_path, row, judged=bad)


@pytest.mark.parametrize(
    "cell",
    [
        "03-Jan",
        "Jan-03",
        "1/3/2026",
        "2026-01-03",
        "03. Mrz",
        "03:01",
        "3:01",
        "3:01:00 AM",
        "01/03",
    ],
)
def test_an_answer_that_became_a_date_is_listed_as_such(cell, tmp_path):
    marks = marked(tmp_path, ["Ada", "", "", cell])
    assert marks.unreadable == {("Ada", 3): cell}
    assert "date or time" in marks.notes[0]


def test_a_workbooks_dates_numbers_and_formulas(tmp_path):
    torque = float(right("=1+1")[2])
    rows = [HEAD, ["=1+1", datetime(2026, 3, 1), torque, time(3, 1)]]
    marks = QUIZ.mark(as_xlsx(tmp_path / "a.xlsx", rows), ["=1+1"])
    assert marks.scores == {"=1+1": 1}
    assert sum("date or time" in note for note in marks.notes) == 2


def test_a_misspelt_name_is_reported_with_the_nearest_and_is_not_marked(tmp_path):
    rows = [["Adda", *right("Ada")[1:]], ["BEN", *right("Ben")[1:]]]
    marks = marked(tmp_path, *rows, names=["Ada", "Ben", "Cy"])
    assert (marks.scores, marks.unknown, marks.absent) == (
        {"Ben": 4},
        {"Adda": "Ada"},
        ["Ada", "Cy"],
    )
    assert re.search('"Adda", in row 2.* nearest is Ada.*\nNo answers from Ada and Cy', repr(marks))


def test_a_misspelt_name_in_a_box_is_marked_against_what_it_was_shown(tmp_path):
    marks = QUIZ.mark(handed_in(tmp_path, [right("Adda")]), names=["Ada"])
    assert (marks.scores, marks.unknown) == ({"Adda": 4}, {"Adda": "Ada"})


def test_the_last_of_two_answers_counts(tmp_path):
    marks = marked(tmp_path, ["ada", 1, 2, 3], ["", 4, 5, 6], right("Ada"))
    assert marks.scores == {"Ada": 4}
    assert marks.notes == [
        "Row 3 has answers but no name. It is not marked. Match it in gl.MarksWidget, or correct the row.",
        "Ada answered twice, in row 2 and row 4. The last counts.",
    ]
    folder = handed_in(tmp_path / "in", [["Ada", "1"]])
    handed_in(folder / "again", [right("Ada")])
    assert QUIZ.mark(folder).scores == {"Ada": 4}


def test_a_second_answer_that_drops_the_first_ones_says_so_and_a_total_is_no_pupil(tmp_path):
    marks = marked(tmp_path, right("Ada"), ["Ada", "", "5", ""], ["Total", 1, 2, 3])
    assert marks.scores == {"Ada": 0}
    assert "leaves question 1 and 3 blank" in marks.notes[1]


def test_a_comma_that_splits_an_answer_is_reported(tmp_path):
    (tmp_path / "a.csv").write_text("Name,Q1,Q2,Q3\nAda,28,6,40,3:1\n")
    assert "more cells than there are headings" in QUIZ.mark(tmp_path / "a.csv", ["Ada"]).notes[0]


def test_a_bad_file_is_named_and_the_rest_are_marked(tmp_path):
    handed_in(tmp_path, [right("Ada")])
    handed_in(tmp_path, [["Ben", "1"]], gl.Quiz(["belt"], "Week 1"))
    text = next(tmp_path.glob("*Ada*")).read_text()
    (tmp_path / "cut.json").write_text(text[:60])
    (tmp_path / "odd.json").write_text(json.dumps(json.loads(text) | {"answers": [1, 2, 3]}))
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8\xff\xe0")
    (tmp_path / ".DS_Store").write_bytes(b"\0")
    marks = QUIZ.mark(tmp_path)
    assert marks.scores == {"Ada": 4}
    assert [note.split()[0] for note in marks.notes] == [
        "answers-Week-1-Ben.json",
        "cut.json",
        "odd.json",
        "photo.jpg",
    ]
    assert 'another quiz, "Week 1"' in marks.notes[0]
    assert str(tmp_path) not in repr(marks)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (
            "Week 2\nWho,Q1,Q2,Q3\nAda,1,2,3",
            'no "Name" column. The headings in row 2 are "Who", "Q1", "Q2" and "Q3"',
        ),
        (
            "Name;Q1;Q3\nAda;1;2",
            'no column for question 2. The headings in row 1 are "Name", "Q1" and "Q3"',
        ),
        ("Name,Q1,Q2,Q3,Q3\nAda,1,2,3,4", "could each be question 3"),
        ("Name,Q1,Q2,Q3\n", "no answers in it"),
        ("", "It is empty"),
        ('Name,Q1,Q2,Q3\nAda,"1,2,3\nBen,1,2,3', "damaged at line"),
        ("PK\3\4 cut short", "damaged, or is not an .xlsx"),
        ("x" * 5_000_001, "larger than 5 MB"),
        ("Name,Q1,Q2,Q3\n" + "".join(f"P{n},1,2,3\n" for n in range(1001)), "over 1,000 pupils"),
        ("Name,Q1,Q2,Q3\n" + "Ada,1,2,3\n" * 5000, "over 5,000 rows"),
    ],
    ids=lambda value: value[:20],
)
def test_a_sheet_that_cannot_be_marked_is_refused_with_the_cause(content, said, tmp_path):
    (tmp_path / "a.csv").write_text(content)
    with pytest.raises(gl.GearlabError, match=said):
        QUIZ.mark(tmp_path / "a.csv", ["Ada"])


def test_a_missing_file_and_a_workbook_that_unpacks_too_far_are_refused(tmp_path):
    with pytest.raises(gl.GearlabError, match="No such file"):
        QUIZ.mark(tmp_path / "a.xlsx")
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/sharedStrings.xml", bytes(51_000_000))
    with pytest.raises(gl.GearlabError, match="unpacks to more than 50 MB"):
        QUIZ.mark(tmp_path / "a.xlsx")


def test_what_pupils_typed_stays_text_in_the_report_and_the_markbook(tmp_path):
    rows = [["=1+1", "@SUM(A1)", "1/3", "<img src=x>"], ["Zoë;=2", "1", "200", "3:1"]]
    marks = marked(tmp_path, *rows, names=["=1+1", "Zoë;=2", "-Cy"])
    assert "<img src=x" not in marks._repr_html_()
    marks.save(tmp_path / "marks.xlsx")
    head, first, _, absent = openpyxl.load_workbook(tmp_path / "marks.xlsx")["Detail"].rows
    cells = dict(zip((cell.value for cell in head), first, strict=True))
    assert [
        (cells[key].value, cells[key].data_type)
        for key in ("Name", "Q1 answer", "Q2 answer", "To judge")
    ] == [("=1+1", "s"), ("@SUM(A1)", "s"), ("1/3", "s"), (2, "n")]
    assert absent[1].value is None
    assert openpyxl.load_workbook(tmp_path / "marks.xlsx").active["A2"].data_type == "s"
    marks.save(tmp_path / "marks.CSV")
    assert (tmp_path / "marks.CSV").read_bytes().startswith(b"\xef\xbb\xbfName,")
    with open(tmp_path / "marks.CSV", encoding="utf-8-sig", newline="") as file:
        assert [row["Name"] for row in csv.DictReader(file)] == ["'=1+1", "Zoë;'=2", "'-Cy"]
    assert marks.to_frame().loc["=1+1", "Q2 answer"] == "1/3"


@pytest.mark.parametrize(
    ("name", "said"), [("a.csv", "holds the answers"), ("marks.xls", 'ends in ".csv"')]
)
def test_a_markbook_never_replaces_the_answers(name, said, tmp_path):
    marks = marked(tmp_path, right("Ada"))
    with pytest.raises(gl.GearlabError, match=said):
        marks.save(tmp_path / name)
    assert QUIZ.mark(tmp_path / "a.csv", ["Ada"]).scores == {"Ada": 4}


def test_marking_draws_no_picture(planted, tmp_path, monkeypatch):
    monkeypatch.setattr(drawing, "hides_more_in_plan", None)  # Every picture of a train asks it.
    with pytest.raises(TypeError):
        QUIZ.questions("Ada")[0]._repr_svg_()
    assert marked(tmp_path, *planted[0], names=NAMES).scores == planted[1]
