"""A quiz: its questions, its file, its sheets and its box."""

import json
import re
from html import unescape

import pytest

import gearlab as gl
from tests.classroom.test_own_questions import SCHOOL, random_questions
from tests.classroom.test_worksheets import read, summary
from tests.widgets.page import ask

OWN = gl.question(
    gl.compound_train((120, 40), (80, 20)),
    "speed",
    given={"A": "30 rpm"},
    marks=3,
    vary={"B": range(30, 91, 5)},
)
QUIZ = gl.Quiz(
    [OWN, "compound", "direction", "belt"],
    title="Week <2>",
    seed="secret",
    convention="driven:driver",
)


def test_questions_depend_only_on_the_quiz_and_the_name():
    assert (
        QUIZ.questions("Ann O'Neill")
        == QUIZ.questions(" ann  o’neill")
        == QUIZ.questions("ANNO'NEILL")
    )
    assert len({QUIZ.questions(name) for name in ("Zoë", "Zoe", "Ben")}) == 3
    assert gl.Quiz(["belt"], seed=1).questions("Ada") != gl.Quiz(["belt"], seed=2).questions("Ada")
    assert len(set(gl.Quiz(["worm"] * 8, difficulty=1).questions("Ada"))) == 8


def test_a_quizs_convention_reaches_each_question_that_has_none():
    pair = gl.simple_train(12, 36)
    own = [gl.question(pair, "speed_ratio", convention=way) for way in (None, "driver:driven")]
    fixed = gl.exercise("simple", 1)
    first, second, third = gl.Quiz([*own, fixed], convention="driven:driver").questions("Ada")
    assert (first.answer, 1 / second.answer, third.answer) == (3, 3, 1 / abs(fixed.answer))


def test_a_saved_quiz_asks_the_same_questions(tmp_path):
    shares = {("A", "B"): "98%", "C": "90%"}
    lift = gl.question(
        gl.drive((12, 36), gl.Rack(13, "4 mm")),
        "load",
        loads={"A": "2 N m"},
        efficiency=shares,
        unit="N",
    )
    road = gl.drive(gl.Chain(40, 20), gl.Wheel("27 in"))
    found = gl.question(
        road, "teeth", of="B", given={"A": "4π rad/s", "C": "19.3 mph"}, vary={"B": [14, 16]}
    )
    shifted = gl.question(gl.gallery.get("three-speed automatic").transmission["2"], "reduction")
    every = [
        OWN,
        lift,
        found,
        shifted,
        gl.exercise("worm"),
        gl.exercise("simple"),
        *QUIZ.questions("Cy"),
    ]
    every += [each for each, *_ in SCHOOL.values()]
    every += [each for seed in range(12) for each, _ in random_questions(seed)]
    for start in range(0, len(every), 20):
        quiz = gl.Quiz(
            every[start : start + 20], "Été", seed=0, convention="driver:driven", feedback=True
        )
        quiz.save(tmp_path / "quiz.json")
        again = gl.Quiz.load(tmp_path / "quiz.json")
        assert again == quiz
        assert [(q.text, q.answer) for q in again.questions("Ada")] == [
            (q.text, q.answer) for q in quiz.questions("Ada")
        ]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"version": 4}, "newer gearlab"),
        ({"questions": [3]}, "a kind or a table"),
        ({"questions": [{"ask": "speed", "colour": 1}]}, 'has or lacks "colour"'),
        ({"questions": [{"kind": "belt", "number": -1}]}, "number must be"),
        ({"questions": "belt"}, "must be a list"),
        ({"title": 5}, "A title"),
    ],
)
def test_a_damaged_quiz_file_is_refused(tmp_path, change, said):
    QUIZ.save(path := tmp_path / "quiz.json")
    path.write_text(json.dumps(json.loads(read(path)) | change))
    with pytest.raises(gl.GearlabError, match=said):
        gl.Quiz.load(path)


@pytest.mark.parametrize(
    ("attempt", "said"),
    [
        (lambda: gl.Quiz([]), "at least one"),
        (lambda: gl.Quiz("belt"), "must be a list"),
        (lambda: gl.Quiz(["belt"] * 21), "at most 20"),
        (
            lambda: gl.Quiz(["belt", "cam"]),
            'Question 2: The bank has no "cam".*no kind of exercise',
        ),
        (lambda: gl.Quiz([gl.simple_train(12, 36)]), "Question 1 is .* gl.question"),
        (lambda: gl.Quiz(["belt"], feedback="no"), "True or False"),
        (lambda: QUIZ.questions(" "), "needs a name"),
        (lambda: gl.AnswerBox(QUIZ, feedback=True), r"gl.Quiz\(…, feedback=True\)"),
    ],
)
def test_a_bad_quiz_is_refused(attempt, said):
    with pytest.raises(gl.GearlabError, match=said):
        attempt()


def test_sheets_have_the_pupils_questions_and_marks_and_no_seed(tmp_path):
    *sheets, key = QUIZ.worksheets(["Ada", "a da", "<b>"], tmp_path)
    assert list(summary(key)) == ["Ada", "a da (2)", "<b>"]
    for (name, answers), sheet in zip(summary(key).items(), sheets, strict=True):
        page = read(sheet)
        assert re.findall(r"\[(\d) marks?\]", page) == ["3", "1", "1", "1"]
        assert "/ 6<" in page
        assert not re.search("(?i)seed|secret|<b>|<2>|<math", page)
        for question, answer in zip(QUIZ.questions(name), answers, strict=True):
            assert question.text in unescape(page)
            assert question.check(answer)
        assert re.fullmatch(r"\d+:\d+( [=≈] [\d.]+:[\d.]+)?", answers[1])
    guesses = ("Ada", "Ada secret", "Ada Week <2>", "secret")
    assert QUIZ.questions("Ada")[1].train not in {
        gl.exercise("compound", seed).train for seed in guesses
    }


def shown(box):
    return box._channel.shown


def sat(quiz=QUIZ, name="Ada"):
    box = gl.AnswerBox(quiz)
    ask(box, "start", name)
    return box


def test_the_box_asks_for_a_name_and_then_that_pupils_questions():
    box = gl.AnswerBox(QUIZ)
    assert shown(box)["asked"] is None
    assert all(
        "name" in ask(box, *move)["error"] for move in [("start", " "), ("go", 1), ("hand_in",)]
    )
    ask(box, "start", "Ada")
    for index, question in enumerate(QUIZ.questions("Ada")):
        ask(box, "go", index)
        assert shown(box)["asked"]["question"]["parts"][0]["text"] == question.text


def test_without_feedback_the_page_learns_only_whether_an_answer_can_be_read():
    pages = []
    for typed in (str(QUIZ.questions("Ada")[0].answer), "7"):
        box = sat()
        ask(box, "check", 0, "no idea")
        assert (
            shown(box)["asked"]["at"],
            "could not be read" in shown(box)["asked"]["message"],
        ) == (0, True)
        ask(box, "check", 0, typed)
        assert shown(box)["asked"]["at"] == 1
        ask(box, "go", 0)
        pages.append(str(shown(box)["asked"]).replace(repr(typed), ""))
    assert pages[0] == pages[1]


def test_with_feedback_it_names_the_mistake():
    quiz = gl.Quiz(["compound"], feedback=True)
    box, (question,) = sat(quiz), quiz.questions("Ada")
    for typed, tone in [(1 / question.answer, "fault"), (question.answer, "good")]:
        ask(box, "check", 0, str(typed))
        assert (shown(box)["asked"]["tone"], shown(box)["asked"]["message"]) == (
            tone,
            question.check(typed).message,
        )


def test_without_feedback_the_box_asks_about_a_comma_whether_or_not_that_would_be_right():
    power = gl.question(
        gl.simple_train(20, 60), "load", given={"A": "9 rpm"}, loads={"A": "3.016 kW"}
    )
    for typed, is_asked in [("3,016", True), ("4,500", True), ("3.016", False), ("4.500", False)]:
        box = sat(gl.Quiz([power]))
        ask(box, "check", 0, typed)
        assert ("two ways" in shown(box)["asked"]["message"]) == is_asked


def test_a_hand_in_holds_answers_and_numbers_but_no_marks_and_no_hidden_size():
    hidden = gl.question(gl.simple_train(20, 60), "teeth", vary={"B": [73, 79]})
    box = sat(gl.Quiz([OWN, hidden], "Week <2>"), "../Zoë")
    ask(box, "type", 1, "3:1")
    ask(box, "hand_in")
    handing = shown(box)["handIn"]
    assert handing["fileName"] == "answers-Week-2-Zoë.json"
    held = json.loads(handing["fileText"])
    assert held.keys() == {
        "format",
        "version",
        "quiz",
        "title",
        "name",
        "saved",
        "answers",
        "numbers",
    }
    assert (held["answers"], held["numbers"][0]["A.speed"]) == (["", "3:1"], "30 rpm")
    assert held["numbers"][1].keys() == {"A", "ratio"}
    ask(box, "type", 0, "5")
    assert not shown(box)["handIn"]


@pytest.mark.parametrize("feedback", [False, True])
def test_a_blank_or_unread_answer_is_warned_of_before_it_is_handed_in(feedback):
    box = sat(gl.Quiz(["belt"] * 4, feedback=feedback))
    for index, typed in enumerate(["-", "about six", "7"]):
        ask(box, "type", index, typed)
    ask(box, "hand_in")
    assert shown(box)["handIn"]["warning"] == (
        "There is no answer to question 1 or 4. Your answer to question 2 cannot be read."
    )
    ask(box, "go", 1)
    assert "could not be read" in shown(box)["asked"]["message"]


def test_a_whole_class_shares_a_box_and_each_sees_only_their_own():
    box, names = gl.AnswerBox(QUIZ), [f"Pupil {letter}{letter}" for letter in "ABCDEFGHIJKL"]
    for name in names:
        ask(box, "start", name)
        assert shown(box)["answers"] == [""] * 4
        ask(box, "type", 0, f"{name}'s answer")
        ask(box, "leave")
        assert "Pupil" not in json.dumps(shown(box))
    for name in names:
        ask(box, "start", name.upper())
        assert shown(box)["answers"][0] == f"{name}'s answer"


def test_finishing_clears_only_that_pupils_answers_and_only_once_they_are_handed_in():
    box = sat(name="Ben")
    ask(box, "type", 0, "1")
    ask(box, "start", "Ada")
    ask(box, "type", 0, "2")
    key = shown(box)["key"]
    assert "Hand your answers in first" in ask(box, "finish")["error"]
    ask(box, "hand_in")
    assert (ask(box, "finish")["result"], shown(box)["name"]) == (key, "")
    for name, answer in [("Ada", ""), ("Ben", "1")]:
        ask(box, "start", name)
        assert shown(box)["answers"][0] == answer


@pytest.mark.parametrize(("answers", "at"), [(["1"], 0), ("1234", 0), (None, None), ([""] * 4, 9)])
def test_damaged_work_or_another_pupils_is_passed_over(answers, at):
    box = sat()
    ask(box, "type", 0, "360")
    ask(box, "restore", "another key", ["9"] * 4, 2)
    assert "error" not in ask(box, "restore", shown(box)["key"], answers, at)
    assert (shown(box)["answers"], shown(box)["asked"]["at"]) == (["360", "", "", ""], 0)
