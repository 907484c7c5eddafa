"""The bank's ready questions."""

import hashlib
import re
from pathlib import Path

import pytest

import gearlab as gl
from gearlab.classroom.course import LESSONS
from gearlab.classroom.generators import EVERY_KIND
from gearlab.classroom.part import ask_of, scheme_of
from gearlab.classroom.question import question_from_spec, spec_of
from gearlab.classroom.quiz.paper import identity_of

DATA = Path(__file__).parents[1] / "data"
NAMES = gl.bank.names()


def typed(part):
    return f"{float(part.answer):.4g} {part.direction}" if part.direction else part.answer


def test_it_spans_every_lesson_and_level_and_the_manual_counts_it():
    questions = list(map(gl.bank.get, NAMES))
    assert {each.lesson for each in questions} == {each.title for each in LESSONS} - {"Make it"}
    assert {each.level for each in questions} == {1, 2, 3}
    assert not set(NAMES) & {kind.name for kind in EVERY_KIND}
    manual = (DATA.parents[1] / "docs/how-to/write-a-question.md").read_text(encoding="utf-8")
    assert f"a table of {len(NAMES)} questions" in manual
    assert gl.bank._repr_html_().count("<tr>") == len(repr(gl.bank).splitlines()) == len(NAMES) + 1


@pytest.mark.parametrize("name", NAMES)
def test_a_question_varies_and_every_part_is_worked_and_marked(name, tmp_path):
    quiz = gl.Quiz([name])
    variants = list(map(question_from_spec, spec_of(gl.bank.get(name)).variants()))
    assert len({each.text for each in variants}) >= 20
    for question in variants[:5]:
        assert len(question.parts) > 1
        assert not re.search("[{}≈]", question.text)
        for part in question.parts:
            ask = ask_of(part)
            assert ask.working() or scheme_of(part).hint or (ask.name == "written" and part.answer)
            assert ask.name == "written" or part.check(typed(part)).marks == part.marks
    quiz.save(tmp_path / "quiz.json")
    assert gl.Quiz.load(tmp_path / "quiz.json").questions("Ada") == quiz.questions("Ada")


def pinned_line(name):
    quiz = gl.Quiz([name])
    drawn = [(each.text, each.answer) for pupil in ("Ada", "Ben") for each in quiz.questions(pupil)]
    rounded = re.sub(
        r"(\d\.\d{6})\d+", r"\1", str(drawn)
    )  # A float's last digits differ by machine.
    return f"{name}: {identity_of(quiz)} {hashlib.sha256(rounded.encode()).hexdigest()[:8]}"


def test_a_question_is_known_by_what_it_was_and_gives_a_name_what_it_did():
    """A teacher marks by making the quiz again. Each line has the quiz's digest, and one of two draws."""
    lines = (DATA / "bank.txt").read_text(encoding="utf-8").splitlines()
    assert [pinned_line(line.partition(":")[0]) for line in lines] == lines
    assert len(lines) == len(NAMES)


def test_a_name_is_read_as_people_type_it_and_a_slip_gets_the_nearest():
    assert gl.Quiz([" Wind-Turbine"]) == gl.Quiz([gl.bank.get("wind turbine")])
    for make in (gl.bank.get, lambda name: gl.Quiz([name])):
        with pytest.raises(gl.GearlabError, match='The nearest is "winch"'):
            make("wynch")


def test_a_quizs_convention_does_not_contradict_a_questions_words():
    for name in NAMES:
        usual, other = (gl.Quiz([name], convention=each) for each in (None, "driver:driven"))
        assert usual.questions("Ada")[0].answer == other.questions("Ada")[0].answer
