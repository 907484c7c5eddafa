"""Questions with parts: one draw of numbers, in the box, on paper, in files and in the markbook."""

import csv
import json
import re
from collections import Counter
from fractions import Fraction

import pytest

import gearlab as gl
from tests.classroom.pictures import scene_of
from tests.widgets.page import ask

PAIR = gl.simple_train(28, 54)
NAMES = [f"Pupil {number}" for number in range(200)]
MOTOR = gl.question(
    PAIR,
    given={"A": "1000 rpm clockwise"},
    text="A motor turns a gear of {A} teeth at {A.speed}. That drives one of {B}.",
    vary={"B": range(40, 71, 2)},
    parts=[
        gl.part("reduction", text="Find the gear ratio."),
        gl.part("speed", direction=True, marks=2),
        gl.part("choice", text="Which has more torque?", choices=["A", "B"], answer="B"),
        gl.part("written", text="Why might an idler be added?", marks=2, answer="To reverse it."),
    ],
)
QUIZ = gl.Quiz([MOTOR, gl.question(gl.simple_train(20, 60), "reduction")], "Week 2")


def right_answers(name):
    """Work them out from the words that the pupil reads."""
    driver, rpm, driven = map(int, re.findall(r"\d+", QUIZ.questions(name)[0].text))
    return [
        f"{driven}:{driver}",
        f"{rpm * driver / driven:.4g} anticlockwise",
        "B",
        "It reverses.",
        "3",
    ]


def sheet(tmp_path, *rows):
    with (tmp_path / "answers.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    return tmp_path / "answers.csv"


def test_each_part_has_its_own_text_answer_unit_and_marks():
    found = [(part.answer, part.unit, part.marks) for part in MOTOR.parts]
    assert found == [
        (Fraction(54, 28), None, 1),
        (Fraction(28_000, 54), "rpm", 2),
        ("B", None, 1),
        ("To reverse it.", None, 2),
    ]
    assert MOTOR.marks == 6
    assert MOTOR.text.splitlines() == [
        "A motor turns a gear of 28 teeth at 1000 rpm. That drives one of 54.",
        "(a) Find the gear ratio.",
        "(b) Find the speed of B, in rpm, and its direction.",
        "(c) Which has more torque?",
        "(d) Why might an idler be added?",
    ]


def test_a_question_without_parts_has_one():
    question = gl.question(PAIR, "speed", given={"A": "54 rpm"}, marks=3)
    (part,) = question.parts
    assert (part.text, part.answer, part.unit, part.marks) == (question.text, 28, "rpm", 3)


def test_every_pupil_who_works_from_the_stem_is_right_in_every_part():
    for name in NAMES[:30]:
        feedback = QUIZ.questions(name)[0].check(right_answers(name)[:4])
        assert [each.marks for each in feedback.parts] == [1, 2, 1, 0]


@pytest.mark.parametrize(
    ("typed", "marks", "mistake"),
    [
        ("518.5 anticlockwise", 2, None),
        ("519 rpm ACW", 2, None),
        ("-518.5", 2, None),
        ("8.64 rev/s, the other way", 2, None),
        ("518.5", 1, "sign"),
        ("518.5 clockwise", 1, "sign"),
        ("1929 ccw", 1, "upside_down"),
        ("anticlockwise", 1, None),
        ("1929 cw", 0, "upside_down"),
        ("clockwise", 0, None),
        ("518.5 cw or ccw", 0, "unreadable"),
    ],
)
def test_one_mark_is_for_the_direction(typed, marks, mistake):
    feedback = MOTOR.parts[1].check(typed)
    assert (feedback.marks, feedback.correct, feedback.mistake) == (marks, marks == 2, mistake)


def test_a_lone_mark_needs_both_the_size_and_the_direction():
    part = gl.question(PAIR, "speed", given={"A": "54 rpm"}, direction=True, marks=1)
    assert [part.check(typed).marks for typed in ("28 ccw", "28", "ccw")] == [1, 0, 0]


@pytest.mark.parametrize(
    ("choices", "typed", "verdict"),
    [
        (["A", "B"], " gear b. ", True),
        (["A", "B"], "a", False),
        (["B", "A"], "A", True),  # It is a name, and no letter of a choice.
        (["It slips", "It jams"], "b", True),
        (["It slips", "It jams"], "(B) it jams", True),
        (["It slips", "It jams"], "A. It jams", None),
        (["It slips", "It jams"], "C", None),
        (["Clockwise", "Counterclockwise"], "anti-clockwise", True),
        (["Clockwise", "Anticlockwise"], "CCW", True),
        (["1", "3"], "1", False),
    ],
)
def test_a_choice_is_given_by_its_words_or_its_letter(choices, typed, verdict):
    feedback = gl.question(ask="choice", text="Which?", choices=choices, answer=choices[1]).check(
        typed
    )
    assert (feedback.correct, feedback.mistake == "unreadable") == (bool(verdict), verdict is None)


def test_with_no_words_of_its_own_the_stem_is_written_once_and_a_part_states_what_is_its_own():
    rack = gl.drive(gl.Rack(20, pitch="2 mm"))
    parts = [gl.part("speed", unit="mm/s"), gl.part("distance", given={"A": 3})]
    question = gl.question(rack, given={"A": "30 rpm"}, parts=parts, vary={"A.speed": [60, 90]})
    assert question.text.splitlines() == [
        "Pinion A (20 teeth) drives a rack with teeth 2 mm apart. A turns clockwise at 30 rpm.",
        "(a) Find the speed of the rack, in mm/s.",
        "(b) A makes 3 turns clockwise. Find how far the rack moves, in mm.",
    ]
    assert {gl.Quiz([question]).questions(name)[0].answer for name in NAMES[:20]} == {
        (40, 120),
        (60, 120),
    }


def test_a_number_that_is_needed_and_is_nowhere_in_the_teachers_words_is_added():
    def lines(text, *parts):
        stated = {"given": {"A": "600 rpm"}, "loads": {"A": "5 N m"}, "efficiency": "80%"}
        return gl.question(PAIR, text=text, parts=parts, **stated).text.splitlines()

    load, again = gl.part("load"), gl.part("speed", given={"A": "900 rpm"}, text="And now?")
    assert lines("A drives B.", load, again) == [
        "A drives B. The torque that drives A is 5 N m. The efficiency is 80%.",
        "(a) Find the torque that comes out at B, in N m.",
        "(b) A turns clockwise at 900 rpm. And now?",
    ]
    for text in ("A has {A.load}, at {efficiency}.", "A has 5 N m, and a fifth is lost."):
        assert lines(text, load)[0] == text.replace("{A.load}", "5 N m").replace(
            "{efficiency}", "80%"
        )


def test_a_parts_own_speed_does_not_stand_for_the_stems():
    parts = [gl.part("speed"), gl.part("speed", given={"A": "900 rpm"}, text="At {A.speed}?")]
    question = gl.question(PAIR, text="A drives B.", given={"A": "600 rpm"}, parts=parts)
    assert question.text.startswith("A drives B. A turns clockwise at 600 rpm.")


def test_the_stem_does_not_say_that_nothing_is_lost_if_a_part_has_a_loss():
    parts = [gl.part("load"), gl.part("load", efficiency="90%")]
    assert gl.question(PAIR, loads={"A": "5 N m"}, parts=parts).text.splitlines() == [
        "Gear A (28 teeth) drives gear B (54 teeth). The torque that drives A is 5 N m.",
        "(a) No power is lost. Find the torque that comes out at B, in N m.",
        "(b) The efficiency is 90%. Find the torque that comes out at B, in N m.",
    ]


def test_what_a_part_only_repeats_of_the_stem_varies_with_it(tmp_path):
    given = {"sun": "100 rpm", "ring": "20 rpm"}
    parts = [gl.part("speed"), gl.part("speed", given=given | {"ring": 0})]
    free = gl.planetary_train(20, 20, 60, held=None)
    vary = {"sun.speed": [200], "ring.speed": [40]}
    gl.Quiz([gl.question(free, given=given, parts=parts, vary=vary)]).save(tmp_path / "quiz.json")
    assert gl.Quiz.load(tmp_path / "quiz.json").questions("Ada")[0].answer == (80, 50)


def test_a_size_that_one_part_asks_for_is_hidden_from_them_all():
    parts = [gl.part("speed", of="A"), gl.part("diameter", of="A")]
    question = gl.question(gl.drive(gl.Belt(47, 141)), given={"B": "500 rpm"}, parts=parts)
    assert question.answer == (1500, 47)
    assert not re.search("47|1500", question.text + scene_of(question).description)
    with pytest.raises(gl.GearlabError, match=r"Part \(a\): The text has {A}, which would give"):
        gl.question(question.train, parts=[gl.part("direction", text="{A}?"), parts[1]])


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"parts": []}, "parts is a list such as"),
        ({"parts": ["speed"]}, "parts is a list such as"),
        ({"parts": [gl.part("reduction")] * 9}, "at most 8"),
        (
            {"parts": [gl.part("reduction")], "ask": "speed", "marks": 2},
            "give ask and marks to each",
        ),
        (
            {"parts": [gl.part("reduction"), gl.part("speed")]},
            r"Part \(b\): A question on speed needs",
        ),
        ({"parts": [gl.part("reduction", direction=True)]}, "goes only with"),
        ({"parts": [gl.part("teeth", of="A"), gl.part("teeth")]}, "can hide one size"),
        ({"parts": [gl.part("reduction"), gl.part("teeth")]}, "more than one answer|already gives"),
        (
            {"parts": [gl.part("reduction")], "text": "{ratio}", "vary": {"B": [9]}},
            "no number of this",
        ),
        ({"parts": [gl.part("choice", text="?", choices=["A", "a"], answer="A")]}, "are the same"),
        (
            {"parts": [gl.part("choice", text="?", choices=["A", "B"], answer="C")]},
            'must be "A" or "B"',
        ),
        ({"parts": [gl.part("choice", text="?", choices="AB", answer="A")]}, "must be a list"),
        ({"parts": [gl.part("written")]}, "needs your own text"),
        (
            {
                "given": {"A": 1},
                "vary": {"A.speed": [2]},
                "parts": [gl.part("speed", given={"A": 1})],
            },
            "is the same as the question's",
        ),
        ({"parts": [gl.part("teeth"), gl.part("direction")]}, "sign gives away a direction"),
        ({}, "Say what to find"),
    ],
)
def test_misuse_says_what_to_do(arguments, said):
    with pytest.raises(gl.GearlabError, match=said):
        gl.question(PAIR, **arguments)


def test_one_answer_is_not_taken_for_a_question_with_parts():
    with pytest.raises(gl.GearlabError, match="has 4 parts, so give a list"):
        MOTOR.check("1.93")


def test_a_direction_is_not_asked_where_it_depends_on_where_one_stands():
    with pytest.raises(gl.GearlabError, match="goes round a corner"):
        gl.question(gl.drive(gl.Worm(1, 30)), "speed", given={"A": "60 rpm"}, direction=True)


def test_a_class_seldom_shares_numbers_and_tidy_ones_come_first():
    question = gl.question(
        gl.simple_train(20, 60), parts=[gl.part("reduction")], vary={"B": range(30, 91)}
    )
    quiz = gl.Quiz([question])
    ratios = Counter(quiz.questions(name)[0].answer for name in NAMES)
    assert len(ratios) >= 20
    assert max(ratios.values()) < len(NAMES) / 10
    assert {2, 3, 4} <= ratios.keys()


def test_no_part_has_one_answer_for_much_of_a_class():
    question = gl.question(
        gl.simple_train(20, 60),
        given={"A": "600 rpm"},
        parts=[gl.part("reduction"), gl.part("speed")],
        vary={"B": range(30, 91), "A.speed": range(300, 1501, 60)},
    )
    quiz = gl.Quiz([question])
    answers = [quiz.questions(name)[0].answer for name in NAMES]
    assert Counter(ratio for ratio, _ in answers).most_common(1)[0][1] < len(NAMES) / 6
    assert sum(speed.denominator == 1 for _, speed in answers) > 0.8 * len(NAMES)


@pytest.mark.parametrize(
    "headings",
    [
        "1a|1b|1c|1d|2",
        "Q1(a)|Q1(b)|Q1(c)|Q1(d)|Q2",
        "Response 1|Response 2|Response 3|Response 4|Response 5",
        "1)a|1 - b|1) c|1_d|2)",
        "1.a|1.b|1.c|1.d|2.",
        "1A: ratio|1 (b) A speed|Question 1c) Which?|1. d|2. A gear drives another",
    ],
)
def test_an_answer_sheet_has_a_column_for_each_part(tmp_path, headings):
    rows = [["Name", *headings.split("|")], *([name, *right_answers(name)] for name in NAMES[:3])]
    marks = QUIZ.mark(sheet(tmp_path, *([row[0], *row[:0:-1]] for row in rows)), NAMES[:3])
    assert marks.scores == dict.fromkeys(NAMES[:3], 5)
    assert marks.right == {"1a": 3, "1b": 3, "1c": 3, "1d": 0, 2: 3}


def test_a_sheet_that_lacks_a_part_is_refused_and_one_with_another_is_noted(tmp_path):
    with pytest.raises(gl.GearlabError, match="no column for question 1a, 1b, 1c or 1d.*Q1.a."):
        QUIZ.mark(sheet(tmp_path, ["Name", "1", "2"], ["Ada", "3", "3"]), ["Ada"])
    rows = ["Name", "1a", "1b", "1c", "1d", "2", "1e"], ["Ada", *right_answers("Ada"), "x"]
    assert 'There is a column "1e"' in QUIZ.mark(sheet(tmp_path, *rows), ["Ada"]).notes[0]


def test_a_written_answer_is_the_teachers_to_judge_and_stays_text(tmp_path):
    answers = right_answers("Ada")
    answers[1], answers[3] = answers[1].split()[0], "=<b>It</b> turns\nthe other way " + "x" * 300
    path = sheet(tmp_path, ["Name", "1a", "1b", "1c", "1d", "2"], ["Ada", *answers])
    marks = QUIZ.mark(path, ["Ada"])
    assert list(marks.unreadable) == [("Ada", "1d")]
    assert "judged={('Ada', '1d'): 2}" in marks.notes[-1]
    assert "<b>It" not in marks._repr_html_()
    marks.save(tmp_path / "marks.csv")
    (row,) = csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert [row[key] for key in ("Total", "Q1a", "Q1b", "Q1d", "Q2")] == ["4", "1", "1", "", "1"]
    assert (
        marks.to_frame().loc["Ada", "Q1d answer"].startswith("=<b>It</b> turns the other way xxx")
    )
    assert QUIZ.mark(path, ["Ada"], judged={("Ada", "Q1(d)"): 2, ("Ada", 2): 0}).scores == {
        "Ada": 5
    }
    with pytest.raises(gl.GearlabError, match="must be '1a', '1b', '1c', '1d' or 2, not 1"):
        QUIZ.mark(path, ["Ada"], judged={("Ada", 1): 2})


def test_the_box_takes_each_part_and_its_hand_in_is_marked(tmp_path):
    box = gl.AnswerBox(QUIZ)
    ask(box, "start", "Ada")
    answers = right_answers("Ada")
    answers[3] = "Because " * 100
    for index, typed in enumerate(answers[:4]):
        assert box._channel.shown["asked"]["question"]["at"] == index
        ask(box, "check", index, typed)
    ask(box, "hand_in")
    handing = box._channel.shown["handIn"]
    assert handing["warning"] == "There is no answer to question 2."
    assert json.loads(handing["fileText"])["answers"] == [[*answers[:3], answers[3].strip()], ""]
    (tmp_path / "pasted.txt").write_text(handing["toPaste"])
    assert QUIZ.mark(tmp_path / "pasted.txt").scores == {"Ada": 4}


def test_the_sheet_has_every_part_and_only_the_key_has_answers(tmp_path):
    paper, key = (path.read_text("utf-8") for path in QUIZ.worksheets(["Ada"], tmp_path))
    question = QUIZ.questions("Ada")[0]
    assert all(part.text in paper for part in question.parts)
    assert re.findall(r"<b>\((\w)\)</b>", paper) == list("abcd")
    for answer in ("To reverse it.", "counterclockwise"):
        assert (answer in paper, answer in key) == (False, True)
    assert "Follow through from (a)." in key


def test_twenty_questions_of_eight_parts_are_saved_sat_and_marked(tmp_path):
    parts = [gl.part("speed", of=member) for member in "BCDEFGHI"]
    row = gl.simple_train(*range(20, 29))
    question = gl.question(row, given={"A": "60 rpm"}, parts=parts, vary={"A.speed": [30, 60, 90]})
    gl.Quiz([question] * 20).save(tmp_path / "quiz.json")
    quiz = gl.Quiz.load(tmp_path / "quiz.json")
    answers = [str(part.answer) for each in quiz.questions("Ada") for part in each.parts]
    headings = [f"{number}{letter}" for number in range(1, 21) for letter in "abcdefgh"]
    assert quiz.mark(sheet(tmp_path, ["Name", *headings], ["Ada", *answers]), ["Ada"]).scores == {
        "Ada": 160
    }


def test_a_quizs_convention_and_tolerance_reach_each_part():
    question = gl.question(
        PAIR, parts=[gl.part("reduction"), gl.part("velocity_ratio", tolerance="1%")]
    )
    (asked,) = gl.Quiz([question], convention="driver:driven", tolerance="5%").questions("Ada")
    assert asked.answer == (Fraction(28, 54), Fraction(54, 28))
    assert [each.correct for each in asked.check(["0.54", "2.0"]).parts] == [True, False]


def test_the_teachers_words_are_the_whole_question_unless_they_ask_for_the_definition():
    def worded(text):
        return gl.question(PAIR, "reduction", text=text, convention="driven:driver")

    assert worded("Find the gear ratio.").text == "Find the gear ratio."
    assert "The gear ratio is driven:driver, by teeth." in worded("Find it. {definition}").text
    assert "by teeth" not in gl.question(PAIR, "reduction", convention="driven:driver").text


def test_a_belt_has_a_velocity_ratio(tmp_path):
    belt = gl.question(gl.drive(gl.Belt(40, 120)), "reduction", convention="driven:driver")
    assert "Find the velocity ratio." in belt.text
    stated = gl.question(PAIR, "number", text="How many?", answer=2)
    pages = "".join(
        path.read_text("utf-8") for path in gl.Quiz([belt, stated]).worksheets(["Ada"], tmp_path)
    )
    assert not re.search("gear ratio|Problem", pages + belt.check("1:3").message, re.I)
