"""Answer sheets and class lists as they really come, and whose each row is."""

import csv
import zipfile
from datetime import datetime

import openpyxl
import pytest

import gearlab as gl
from tests.classroom.test_marking import as_csv, as_xlsx

PAIR = gl.simple_train(20, 60)
VARY = {"A": range(10, 30), "B": range(30, 91), "A.speed": range(100, 2000, 100)}
QUIZ = gl.Quiz(
    [gl.question(PAIR, "speed", given={"A": "600 rpm"}, vary=VARY), gl.question(PAIR, "direction")]
)
NAMES = ["Zoë Brontë", "Ben Lloyd-Smith", "Łukasz O'Neill"]
HEAD = ["Name", "Q1", "Q2"]
FULL = dict.fromkeys(NAMES, 2)


def right(name):
    return [str(question.answer) for question in QUIZ.questions(name)]


def rows(*typed):
    return [[name, *right(true)] for name, true in zip(typed or NAMES, NAMES, strict=False)]


@pytest.fixture
def mark(tmp_path):
    def marked(table, names=NAMES, **dialect):
        return QUIZ.mark(as_csv(tmp_path / "a.csv", table, **dialect), names)

    return marked


def test_a_sheet_needs_the_class_only_if_the_numbers_vary(mark, tmp_path):
    with pytest.raises(gl.GearlabError, match="Give the class list too: names="):
        mark([HEAD, *rows()], names=None)
    fixed = gl.Quiz([gl.question(PAIR, "direction"), gl.exercise("belt", 1)])
    assert list(fixed.mark(tmp_path / "a.csv").scores) == NAMES


@pytest.mark.parametrize(
    "typed",
    [
        ("Zoe Bronte", "ben lloyd smith", "Lukasz ONeill"),
        ("Brontë, Zoë", "LLOYD SMITH, BEN", "O’Neill,Łukasz"),
        ("bronte zoe.", "Ben Lloydsmith", "Lukasz O Neill"),
    ],
)
def test_a_name_that_fits_one_pupil_is_marked_against_that_pupils_numbers(mark, typed):
    assert right("Zoe Bronte") != right("Zoë Brontë")
    marks = mark([HEAD, *rows(*typed)])
    assert (marks.scores, marks.notes) == (FULL, [])


@pytest.mark.parametrize(
    ("names", "typed", "said"),
    [
        (["Zoë", "Zoé"], ["Zoe"], '"Zoe", in row 2, could be Zoë or Zoé. It is not marked.'),
        (["Ada King", "Ada Byron"], ["Ada"], "is not on the class list"),
        (["Ada", "Ada"], ["Ada", "ada"], "could also be Ada (2). None of these is marked."),
        (["Zoe", "Zoë"], ["Zoe", "Zoe"], "could also be Zoë. None of these is marked."),
    ],
)
def test_a_row_in_doubt_is_held_back_and_the_markbook_says_so(mark, tmp_path, names, typed, said):
    marks = mark([HEAD, *([name, 1, "cw"] for name in typed)], names)
    assert (marks.scores, said in marks.notes[0], len(marks.unknown)) == ({}, True, 1)
    marks.save(tmp_path / "marks.csv")
    with open(tmp_path / "marks.csv", encoding="utf-8-sig", newline="") as file:
        saved = list(csv.DictReader(file))
    assert ({row["Total"] for row in saved}, any(said in row["Notes"] for row in saved)) == (
        {""},
        True,
    )
    marks.save(tmp_path / "marks.xlsx")
    assert said in openpyxl.load_workbook(tmp_path / "marks.xlsx")["Notes"]["A2"].value


def test_namesakes_who_both_answer_are_told_apart_and_one_alone_is_noted(mark):
    both = [[name, *right(name)] for name in ("Ada (2)", "Ada")]
    marks = mark([HEAD, *both], ["Ada", "Ada"])
    assert (marks.scores, marks.notes) == ({"Ada": 2, "Ada (2)": 2}, [])
    marks = mark([HEAD, both[1]], ["Ada", "Ada"])
    assert (marks.scores, "could also be Ada (2)" in marks.notes[0]) == ({"Ada": 2}, True)


def test_answers_that_suit_the_rows_own_spelling_are_noted(mark):
    marks = mark([HEAD, ["Ada King", *right("Ada King")]], ["King, Ada"])
    assert marks.scores == {"King, Ada": 1}
    assert 'would have 2 by the numbers of "Ada King"' in marks.notes[0]


def test_a_question_too_many_and_a_sheet_with_no_headings_are_noted(mark, tmp_path):
    marks = mark([["Name", "1. Your class", "2. Speed", "3. Way"], [NAMES[0], 9, *right(NAMES[0])]])
    assert 'a column "3. Way", but the quiz has 2 questions' in marks.notes[0]
    marks = QUIZ.mark(as_xlsx(tmp_path / "a.xlsx", [HEAD, rows()[0]], rows()[1:]), NAMES)
    assert marks.notes[0] == 'The sheet "Sheet1" has no headings. Nobody in it is marked.'


def test_a_row_with_no_name_is_noted_and_adds_no_row_to_the_markbook(mark, tmp_path):
    marks = mark([HEAD, *rows(), ["", 1, 2]])
    assert marks.notes[0].startswith("Row 5 has answers but no name. It is not marked.")
    marks.save(tmp_path / "marks.csv")
    assert len((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()) == 1 + len(NAMES)


SPLIT = [name.split() for name in NAMES]
CLASS_LISTS = {
    "class.txt": "\ufeff" + "\r\n\r\n".join(NAMES),
    "headed.txt": "\n".join(["Name", *NAMES]),
    "bare.csv": "\n".join(NAMES),
    "export.csv": "\n".join(["9B;;", "ID;Student name;Form", *(f"7;{n};9B" for n in NAMES)]),
    "split.csv": "\n".join(["Surname,Forename", *(f"{b},{a}" for a, b in SPLIT), "Total,"]),
    "class.xlsx": [["Class 9B"], [], ["First name", "Last name"], *SPLIT],
}


@pytest.mark.parametrize("file", CLASS_LISTS)
def test_a_class_list_may_be_a_file(mark, tmp_path, file):
    path, content = tmp_path / file, CLASS_LISTS[file]
    as_xlsx(path, content) if file.endswith("xlsx") else path.write_text(content, "utf-8")
    marks = mark([HEAD, *rows()], str(path))
    assert (marks.scores, marks.notes) == (FULL, [])
    assert len(QUIZ.worksheets(path, tmp_path / "sheets")) == 4


@pytest.mark.parametrize("heading", ["", "Name\n"])
def test_a_text_file_keeps_surname_comma_forename_whole(mark, tmp_path, heading):
    (tmp_path / "class.txt").write_text(f"{heading}Brontë, Zoë\n", "utf-8")
    marks = mark([HEAD, ["Zoe Bronte", *right("Brontë, Zoë")]], tmp_path / "class.txt")
    assert marks.scores == {"Brontë, Zoë": 2}


def test_a_pupil_known_by_a_number_is_no_heading(mark, tmp_path):
    (tmp_path / "class.txt").write_text("Candidate 1\nCandidate 2\n")
    marks = mark([HEAD, ["Candidate 1", *right("Candidate 1")]], tmp_path / "class.txt")
    assert (marks.scores, marks.absent) == ({"Candidate 1": 2}, ["Candidate 2"])


def test_a_class_list_that_cannot_be_used_is_refused_and_is_never_overwritten(mark, tmp_path):
    (path := tmp_path / "class.csv").write_text("Ada,King\nBen,Smith\n")
    for names, said in [
        (path, "several columns"),
        ("Ada", 'no file "Ada"'),
        (tmp_path, "record.json"),
    ]:
        with pytest.raises(gl.GearlabError, match=said):
            mark([HEAD, *rows()], names)
    path.write_text("Ada\n")
    with pytest.raises(gl.GearlabError, match="or the names, which would be lost"):
        mark([HEAD, *rows()], path).save(path)


def test_a_minus_sign_in_a_short_file_is_read_as_utf_8(tmp_path):
    (tmp_path / "a.csv").write_bytes("Name,Q1,Q2\r\nBen Smith,−300,131".encode())
    asked = [gl.question(PAIR, "number", text="?", answer=each) for each in (-300, 131)]
    assert gl.Quiz(asked).mark(tmp_path / "a.csv").scores == {"Ben Smith": 2}


def test_googles_zipped_responses(tmp_path):
    head = ["Timestamp", "Username", "Total score", "Enter your name", "Enter your name [Score]"]
    head += ["1. How fast?", "1. How fast? [Score]", "1. How fast? [Feedback]", "2. Which way?"]
    when = "2026/01/15 3:04:05 pm GMT"
    body = [[when, "a@b.c", "0 / 2", name, "--", a, "-- / 1", "", b] for name, a, b in rows()]
    inner = as_csv(tmp_path / "Week 2.csv", [head, *body], quoting=csv.QUOTE_ALL)
    with zipfile.ZipFile(tmp_path / "Week 2.csv.zip", "w") as archive:
        archive.write(inner, inner.name)
    marks = QUIZ.mark(tmp_path / "Week 2.csv.zip", NAMES)
    assert (marks.scores, marks.notes) == (FULL, [])


@pytest.mark.parametrize("surname", ["Last name", "Surname"])
def test_moodles_responses(mark, surname):
    head = [surname, "First name", "Email address", "State", "Completed", "Grade/2.00"]
    head += ["Question 1", "Response 1", "Right answer 1", "Question 2", "Response 2"]
    body = [
        [
            last,
            first,
            "a@b.c",
            "Finished",
            "15 January 2026  3:04 PM",
            "-",
            "How fast?",
            a,
            "7",
            "?",
            b,
        ]
        for (first, last), (_, a, b) in zip(SPLIT, rows(), strict=True)
    ]
    body[1][-1] = body[2][-1] = body[2][-4] = "-"
    marks = mark([head, *body, ["Overall average", *[""] * 10]])
    assert (marks.scores, marks.absent) == ({NAMES[0]: 2, NAMES[1]: 1}, [NAMES[2]])
    assert marks.feedback[NAMES[1]][1].message == "No answer was given."


def test_microsofts_workbook_has_two_names_and_either_may_settle_who_it_is(tmp_path):
    head = [
        "ID",
        "Start time",
        "Completion time",
        "Email",
        "Name",
        "Your name",
        "1",
        "Points - 1",
        "2",
    ]
    names = [("Brontë, Zoë", "zo"), ("", "Ben Lloyd-Smith_x000D_"), ("Brontë, Zoë", NAMES[2])]
    when = datetime(2026, 1, 15)
    body = [
        [1, when, when, "", *both, a, 0, b] for both, (_, a, b) in zip(names, rows(), strict=True)
    ]
    marks = QUIZ.mark(as_xlsx(tmp_path / "a.xlsx", [head, *body]), NAMES)
    assert marks.scores == {NAMES[0]: 2, NAMES[1]: 2}
    assert "could be Łukasz O'Neill or Zoë Brontë" in marks.notes[0]


@pytest.mark.parametrize(
    "heading",
    [
        *(
            "Enter your name",
            "First and Last Name",
            "STUDENTS FULL NAME",
            "Pupil",
            "Name:",
            "Name and class",
        ),
        *("1. What's your name?", "Name (first and last)", "Please type your full name *"),
    ],
)
def test_a_name_column_as_teachers_head_it(mark, heading):
    body = [["Mr Li", "gear", *row] for row in rows()]
    assert mark([["Teacher's name", "Name the part", heading, "Q1", "Q2"], *body]).scores == FULL


def test_every_visible_sheet_is_read_and_no_hidden_one(tmp_path):
    zoe, ben, lukasz = rows()
    sheets = [HEAD, [NAMES[0], 1, 2]], [HEAD, zoe], [["Notes"]], [HEAD, ben], [HEAD[:2], lukasz[:2]]
    book = openpyxl.load_workbook(path := as_xlsx(tmp_path / "a.xlsx", *sheets))
    book.active, book.worksheets[0].sheet_state = 1, "hidden"
    book.save(path)
    marks = QUIZ.mark(path, NAMES)
    assert marks.scores == {NAMES[0]: 2, NAMES[1]: 2}
    assert marks.notes[0].startswith('The sheet "Sheet4" has no column for question 2.')
    with pytest.raises(gl.GearlabError, match="over 20 sheets"):
        QUIZ.mark(as_xlsx(path, *[[HEAD, zoe]] * 21), NAMES)


def test_a_row_with_no_answers_is_absent_and_undoes_no_earlier_try(mark):
    marks = mark([HEAD, rows()[0], [NAMES[0], "", ""], [NAMES[1], "", "-"]])
    assert (marks.scores, marks.absent) == ({NAMES[0]: 2}, NAMES[1:])


@pytest.mark.parametrize(
    ("later", "earlier", "score"),
    [
        ("2026/01/15 1:04:05 pm GMT", "2026/01/15 9:04:05 am GMT", 2),
        ("2026-02-01 08:00", "2026-01-02 09:00", 2),
        ("02/02/2026 09:00:00", "31/01/2026 10:00:00", 2),
        ("2/1/2026 9:00:00", "1/13/2026 10:00:00", 2),
        ("1 February 2026 9:00 AM", "31 January 2026 3:04 PM", 2),
        ("46037.41667", "46024.5", 2),
        ("3/2/2026 10:00", "3/2/2026 9:00", 2),
        ("1/2/2026 9:00", "2/1/2026 9:00", 0),
        ("15 January 2026 9:10 AM", "-", 2),
        ("yesterday", "", 0),
    ],
)
def test_the_later_of_two_tries_counts_or_else_the_lower(mark, later, earlier, score):
    marks = mark(
        [["Timestamp", *HEAD], [later, *rows()[0]], [earlier, NAMES[0], 1, "cw"]], NAMES[:1]
    )
    assert marks.scores == {NAMES[0]: score}
    assert ("with answers counts: row 2" if score else "The last counts") in marks.notes[0]


def test_a_summary_is_no_pupil_and_a_bad_name_stops_nobody_else(tmp_path):
    names = ["Class average", "Mean mark:", ",", "???", "x" * 101, "Max", "Ada"]
    path = as_csv(tmp_path / "a.csv", [["Name", "Q1"], *([name, "acw"] for name in names)])
    marks = gl.Quiz([gl.question(PAIR, "direction")]).mark(path)
    assert (marks.scores, len(marks.notes)) == ({"Max": 1, "Ada": 1}, 5)


@pytest.mark.parametrize(
    ("table", "said"),
    [
        (
            [["Timestamp", "Name", "How fast?", "Which way?"], ["1", "Ada", "1", "2"]],
            'no column for question 1 or 2. The headings in row 1 are "Timestamp", "Name"',
        ),
        (
            [["Who", "How fast?", "Which way?"], ["Ada", "1", "2"]],
            'It has no "Name" column. It needs',
        ),
        ([["Ada", "1", "2 turns"]], 'It has no "Name" column. It needs'),
    ],
)
def test_an_error_names_the_true_cause_and_quotes_no_pupil(mark, table, said):
    with pytest.raises(gl.GearlabError, match=said) as refusal:
        mark(table, quoting=csv.QUOTE_ALL)
    assert "Ada" not in str(refusal.value)
