"""Questions whose answer their setter states."""

from fractions import Fraction as F

import pytest

import gearlab as gl
from tests.widgets.page import ask

PAIR = gl.simple_train(12, 31)
BOARD = gl.Ratchet([0, 0, 0, 0], [1, 1, 1, 1], teeth=8)


def stated(answer, subject=PAIR, **others):
    return gl.question(subject, "number", text="How <many>?", answer=answer, **others)


@pytest.mark.parametrize(
    ("answer", "unit", "right", "wrong"),
    [
        (372, None, ["372", "372 teeth", "12 x 31 = 372", "372.0"], ["-372", "370", "372.4"]),
        (1234, None, ["1234", "1,234"], ["1230"]),
        (0, None, ["0", "0.0"], ["1", "0.001"]),
        (-2, None, ["-2", "−2 turns"], ["2"]),
        ("22/7", None, ["22/7", "3 1/7", "3.14"], ["7/22", "3.1"]),
        (6, "m", ["6", "6 metres", "600 cm"], ["6 cm", "6 N", "-6"]),
    ],
)
def test_an_answer_is_marked_as_pupils_type_it(answer, unit, right, wrong):
    question = stated(answer, unit=unit)
    assert (question.answer, question.unit, question.kind) == (F(answer), unit, "number")
    assert [typed for typed in right + wrong if question.check(typed)] == right


def test_a_wrong_answer_gets_the_hint_and_not_the_answer():
    question = stated(372, hint="Find a multiple of both.")
    assert question.check("43").message == "Not yet. Find a multiple of both."
    assert stated(105, unit="rpm").check("110").mistake is None  # It is no slip in rounding.
    assert question.check("372").message == "Correct. It is 372."
    assert question.check("lots").mistake == "unreadable"


def test_any_question_takes_a_hint_and_still_names_mistakes(tmp_path):
    own = gl.question(PAIR, "speed", given={"A": 62}, vary={"A.speed": [62, 93]}, hint="Divide.")
    gl.Quiz([own]).save(tmp_path / "quiz.json")
    for question in (own, *gl.Quiz.load(tmp_path / "quiz.json").questions("Ada")):
        assert question.check("777").message == "Not yet. Divide."
    assert own.check("961/6").mistake == "upside_down"


def test_a_board_is_pictured_without_its_par():
    picture = stated(BOARD.par, BOARD)._repr_svg_()
    assert "gear 4, mark 1" in picture
    assert "par" not in picture.lower().split()
    assert "How &lt;many&gt;?" in picture


def test_a_quiz_of_them_is_saved_printed_and_marked(tmp_path):
    asked = [stated(0, marks=2), stated(4, BOARD, hint="<b>Piles</b>"), stated("1/3", unit="m")]
    quiz = gl.Quiz(asked, convention="driven:driver")
    quiz.save(tmp_path / "quiz.json")
    loaded = gl.Quiz.load(tmp_path / "quiz.json")
    assert (loaded, loaded.questions("Ada")) == (quiz, tuple(asked))
    sheet, key = (path.read_text("utf-8") for path in loaded.worksheets(["Ada"], tmp_path))
    assert "gear 4, mark 1" in sheet
    assert "Piles" not in sheet
    assert "&lt;b&gt;Piles" in key
    (tmp_path / "answers.csv").write_text("Name,1,2,3\nAda,0,5,33.3 cm\n")
    assert loaded.mark(tmp_path / "answers.csv").scores == {"Ada": 3}


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"ask": "number", "answer": 3}, "needs your own text"),
        ({"ask": "number", "text": "How many?"}, "and its answer"),
        ({"ask": "number", "text": "?", "answer": "lots"}, "lots"),
        ({"ask": "number", "text": "?", "answer": 3, "unit": "teeth"}, "teeth"),
        ({"ask": "number", "text": "?", "answer": 3, "hint": 5}, "hint must have"),
        ({"ask": "number", "text": "?", "answer": 3, "vary": {"A": [9]}}, "must follow each pupil"),
        ({"ask": "reduction", "answer": 3}, 'Leave out answer, or use ask="number"'),
        ({"ask": "par"}, '"number"'),
    ],
)
def test_misuse_says_what_to_do(arguments, said):
    with pytest.raises(gl.GearlabError, match=said):
        gl.question(PAIR, **arguments)


@pytest.mark.parametrize("feedback", [True, False])
def test_a_box_ticks_what_was_checked_and_right_only_if_it_gives_feedback(feedback):
    box = gl.AnswerBox(gl.Quiz([stated(1), stated(2)], feedback=feedback))
    ask(box, "start", "Ada")
    ask(box, "check", 0, "1")
    ask(box, "type", 1, "2")
    assert box._channel.shown["right"] == [feedback, False]
    ask(box, "check", 1, "2")
    assert box._channel.shown["right"] == [feedback, feedback]
    assert ("You have all 2 right." in box._channel.shown["asked"]["message"]) == feedback


@pytest.mark.parametrize("feedback", [True, False])
def test_ticks_come_back_but_a_half_typed_answer_is_not_marked(feedback):
    box = gl.AnswerBox(gl.Quiz([stated("1/3"), stated(2)], feedback=feedback))
    ask(box, "start", "Ada")
    ask(box, "restore", box._channel.shown["key"], ["1/", "2"], 0)
    shown = box._channel.shown
    assert (shown["answers"], shown["right"]) == (["1/", "2"], [False, feedback])
    assert (shown["asked"]["at"], shown["asked"]["message"]) == (0, "")
