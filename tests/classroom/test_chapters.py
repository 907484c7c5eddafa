"""The questions of whole chapters can be set as they are put, with numbers that vary.

There are 62: every second numerical one from some chapters of school and university books. Each must
accept the answers that a model worked out again from the book's numbers.

- School, on gears, belts, chains, racks and efficiency: all 16 are set as they are put, with no formula.
- School, on cams, levers and screws: all 4 are, each with a formula.
- University: 40 of 42 are, and 34 need a formula. Of the other two, one asks for any suitable train,
  which is left to the teacher. One has a later part state the tooth counts that an earlier part finds
  only a bound for.
"""

import re

import pytest

import gearlab as gl
from gearlab.classroom.part import ask_of, choices_of
from tests.classroom.chapters_school import SCHOOL
from tests.classroom.chapters_university import UNIVERSITY

CASES = [*SCHOOL, *UNIVERSITY]
PUPILS = ["Ada", "Ben", "Chloe", "Dev", "Ewa", "Femi"]

each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)


def marked_parts(case):
    """Return each part that needs no teacher to judge it, with its recomputed answer."""
    parts = [part for part in case.question().parts if ask_of(part).name != "written"]
    return zip(parts, case.answers, strict=True)


def near_misses(part, answer):
    if choices_of(part):
        return [choice for choice in choices_of(part) if choice != answer]
    if isinstance(answer, int):
        return [answer - 1, answer + 1]
    number, rest = re.fullmatch(r"([\d.]+)(.*)", answer).groups()
    return [f"{float(number) * factor:.6g}{rest}" for factor in (0.95, 1.05)]


def papers(quiz):
    """Return each pupil's text and answers, in a quiz of one question."""
    questions = [quiz.questions(pupil)[0] for pupil in PUPILS]
    return [
        (question.text, tuple((part.answer, part.unit, part.direction) for part in question.parts))
        for question in questions
    ]


def needs_formula(case):
    return any(ask_of(part).name == "number" for part in case.question().parts)


@each_case
def test_each_part_accepts_its_recomputed_answer(case):
    for part, answer in marked_parts(case):
        feedback = part.check(str(answer))
        assert feedback.correct, (part.text, answer, feedback.message)
        assert feedback.marks == part.marks


@each_case
def test_each_part_refuses_a_near_miss(case):
    for part, answer in marked_parts(case):
        for wrong in near_misses(part, answer):
            feedback = part.check(str(wrong))
            assert not feedback.correct, (part.text, wrong)
            assert feedback.mistake != "unreadable", (part.text, wrong)


@each_case
def test_pupils_have_different_answers(case):
    assert len({answers for _, answers in papers(gl.Quiz([case.question()]))}) >= 2


@each_case
def test_a_saved_quiz_has_the_same_text_and_answers(case, tmp_path):
    quiz = gl.Quiz([case.question()])
    quiz.save(tmp_path / "quiz.json")
    assert papers(gl.Quiz.load(tmp_path / "quiz.json")) == papers(quiz)


def test_how_many_are_set_and_how_many_need_a_formula():
    assert (len(SCHOOL), len(UNIVERSITY), len({case.id for case in CASES})) == (20, 42, 62)
    school = [case for case in SCHOOL if needs_formula(case)]
    assert (len(school), sum(map(needs_formula, UNIVERSITY))) == (4, 34)
    # None is on gears, belts, chains, worms, racks or efficiency.
    assert {case.topic for case in school} == {"cam", "lever", "screw"}
