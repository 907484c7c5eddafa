import json

import pytest

import gearlab as gl
from tests.widgets.page import ask


@pytest.mark.parametrize("kind", ["direction", "simple", "compound", "missing_gear", "planetary"])
def test_the_box_marks_as_the_question_does(kind):
    question = gl.exercise(kind, seed="Ada")
    box = gl.AnswerBox(question)
    wrong = {"clockwise": "counterclockwise", "counterclockwise": "clockwise"}.get(
        question.answer, 7
    )
    for typed, tone in [("?", "plain"), (str(wrong), "fault"), (str(question.answer), "good")]:
        ask(box, "check", typed)
        assert (box._channel.shown["tone"], box._channel.shown["message"]) == (
            tone,
            question.check(typed).message,
        )


def test_the_page_is_not_sent_the_answer():
    question = gl.exercise("compound", seed="Ada")
    sent = json.dumps(gl.AnswerBox(question)._channel.shown)
    assert str(abs(question.answer)) not in sent
    assert f"{float(abs(question.answer)):.4f}"[:-1] not in sent


def test_only_a_question_can_be_asked():
    with pytest.raises(gl.GearlabError, match="gl.exercise"):
        gl.AnswerBox("simple")
