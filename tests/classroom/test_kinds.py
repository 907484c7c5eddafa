"""A kind of exercise only makes a train, and says what to ask."""

import subprocess
import sys
from pathlib import Path

import pytest

import gearlab as gl
from gearlab.classroom import generators
from gearlab.classroom.asks.speed_ratio import SpeedRatio
from gearlab.classroom.generators.generator import ExerciseDraft, Generator
from gearlab.classroom.scenario.arguments import QuestionArguments
from tests.widgets.page import ask

KINDS = [generator.name for generator in generators.EVERY_KIND]
PAIR = Generator(
    "pair",
    "Two gears",
    lambda rng, _: ExerciseDraft(SpeedRatio, QuestionArguments(gl.simple_train(12, 30))),
)


@pytest.fixture
def add(monkeypatch):
    return lambda new: monkeypatch.setattr(generators, "EVERY_KIND", [*generators.EVERY_KIND, new])


def test_a_new_kind_is_asked_marked_and_printed(add, tmp_path):
    add(PAIR)
    question = gl.exercise("pair", seed=1)
    said = [question.check(typed).mistake for typed in ("0.4", "-2.5", "9")]
    assert said == ["sign", "upside_down", None]
    assert (["tone"], "good") in ask(gl.AnswerBox(question), "check", "-0.4")["changes"]
    sheet, key = (p.read_text("utf-8") for p in gl.worksheet(["Ada"], tmp_path, kinds=["pair"]))
    assert "1. Two gears" in sheet
    assert "Look out for −5/2 (upside down)." in key
    assert "<mfrac><mrow><mn>12</mn></mrow><mrow><mn>30</mn></mrow></mfrac>" in key


def test_a_kind_that_accepts_nothing_is_an_error_and_not_a_hang(add):
    add(PAIR._replace(graded=lambda rng, difficulty: None))
    with pytest.raises(RuntimeError, match="No pair exercise was accepted"):
        gl.exercise("pair")


def test_no_two_kinds_share_a_name():
    assert len(set(KINDS)) == len(KINDS)


@pytest.mark.parametrize("kind", ["simple", "compound", "planetary"])
def test_an_exercise_is_marked_as_a_question_on_its_train_is(kind):
    for seed in range(10):
        exercise = gl.exercise(kind, seed)
        own = gl.question(exercise.train, "speed_ratio")
        for typed in (exercise.answer, 1 / exercise.answer, "56/45", "0.5", "7"):
            assert exercise.check(typed) == own.check(typed)
    assert gl.exercise("compound", 0).check("56/45").mistake == "upside_down"


@pytest.mark.parametrize("kind", KINDS)
def test_every_train_that_is_drawn_can_be_built(kind):
    for difficulty in (None, 1, 2, 3):
        trains = {gl.exercise(kind, seed, difficulty=difficulty).train for seed in range(12)}
        assert all(train.fit().ok for train in trains)


def test_every_kind_is_made_marked_and_worked_with_only_the_standard_library():
    program = """
import gearlab as gl
from gearlab.classroom.generators import EVERY_KIND
from gearlab.classroom.part import ask_of
for kind in EVERY_KIND:
    question = gl.exercise(kind.name, 1)
    print(question.check(question.answer).correct and len(ask_of(question.parts[0]).working()) > 0)
"""
    command = [sys.executable, "-S", "-E", "-c", program]
    printed = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)
    assert printed.split() == ["True"] * len(KINDS)
