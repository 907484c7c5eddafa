"""Mechanical advantage, efficiency, distance and turns; a module and a pitch that vary; and their units."""

import math
import re

import pytest

import gearlab as gl
from gearlab.classroom.part import ask_of

WINCH = gl.drive(gl.Wheel(radius="300 mm", kind="crank"), (12, 60), gl.Wheel("120 mm", kind="drum"))
BIKE = gl.drive(gl.Chain(48, 16), gl.Wheel("700 mm"))
RACK = gl.drive((10, 30), gl.Rack(20, pitch="2 mm"))
PAIR = gl.simple_train(20, 60)
STAGES = gl.compound_train((20, 60), (20, 40))
NAMES = [f"Pupil {number}" for number in range(12)]
CASES = {
    "ideal advantage": (WINCH, "mechanical_advantage", {}, 25, {0.04: "upside_down", 5: "stage"}),
    "with losses": (WINCH, "mechanical_advantage", {"efficiency": "80%"}, 20, {25: "efficiency"}),
    "from loads": (
        WINCH,
        "mechanical_advantage",
        {"loads": {"A": "50 N", "D": "0.9 kN"}},
        18,
        {25: "efficiency"},
    ),
    "of shafts": (PAIR, "mechanical_advantage", {"efficiency": 0.9}, 2.7, {3: "efficiency"}),
    "forces": (
        WINCH,
        "efficiency",
        {"loads": {"A": "50 N", "D": "900 N"}},
        72,
        {28: "efficiency", 139: "upside_down"},
    ),
    "torques": (PAIR, "efficiency", {"loads": {"A": "10 N m", "B": "27 N m"}}, 90, {270: "stage"}),
    "a power": (
        PAIR,
        "efficiency",
        {"given": {"A": "120 rpm"}, "loads": {"A": "1.2 N m", "B": "13.5 W"}},
        1350 / (1.2 * 4 * math.pi),
        {9.375: "unit"},
    ),
    "joints": (
        STAGES,
        "efficiency",
        {"efficiency": {("A", "B"): 0.9, ("C", "D"): 0.8}},
        72,
        {70: "added"},
    ),
    "a rim": (
        BIKE,
        "distance",
        {"given": {"A": "10 turns"}, "unit": "m"},
        21 * math.pi,
        {21: "travel", 33: "radius"},
    ),
    "a rack": (RACK, "distance", {"given": {"A": 6}}, 80, {4: "travel", 720: "upside_down"}),
    "turns": (RACK, "turns", {"distance": "0.2 m"}, 15, {5: "stage", 0.015: "unit"}),
    "degrees": (RACK, "turns", {"distance": 10, "of": "C", "unit": "degrees"}, 90, {0.25: "unit"}),
}


@pytest.mark.parametrize("case", CASES)
def test_an_ask_has_its_answer_its_mistakes_and_its_working(case, tmp_path):
    train, name, more, true, mistakes = CASES[case]
    question = gl.question(train, name, **more)
    assert question.answer == pytest.approx(true)
    assert question.check(f"{true:.3g}")
    assert not question.check(true * 1.03)
    assert {wrong: question.check(wrong).mistake for wrong in mistakes} == mistakes
    working = str(ask_of(question.parts[0]).working())
    assert f"{true:.4g}" in working
    gl.Quiz([question]).save(tmp_path / "quiz.json")
    assert gl.Quiz.load(tmp_path / "quiz.json").questions("Ada") == (question,)


@pytest.mark.parametrize(
    ("case", "typed", "mistake"),
    [
        *(
            ("forces", typed, "right")
            for typed in ("72%", "72 %", "0.72", "18/25", "72 per cent", "η = 72％")
        ),
        ("forces", "efficiency = 18/25 x 100 = 72%", "right"),
        ("forces", "0.72%", None),
        ("forces", "72 N", "unit"),
        ("a power", "89.3%", "right"),  # With ω as 12.6 rad/s.
        ("with losses", "MA = 20", "right"),
        ("with losses", "20%", "unreadable"),
        *(
            ("turns", typed, "right")
            for typed in ("15 turns", "15 revs", "15 times", "5400°", "94.2 rad")
        ),
        ("turns", "15 rpm", "unit"),
        *(("degrees", typed, "right") for typed in ("90°", "90 degrees", "1/4 turn", "π/2 rad")),
        ("a rack", "8 cm", "right"),
    ],
)
def test_an_answer_may_be_in_any_unit_of_its_kind(case, typed, mistake):
    train, name, more, *_ = CASES[case]
    feedback = gl.question(train, name, **more).check(typed)
    assert ("right" if feedback else feedback.mistake) == mistake


@pytest.mark.parametrize(
    ("unit", "answer", "right", "wrong"),
    [
        ("J", 1500, ["1.5 kJ", "1500 joules", "1500 Nm"], "1500 W"),
        ("MPa", 2.5, ["2.5 N/mm²", "2.5 N/mm2", "2500 kPa", "2.5e6 Pa", "362.6 psi"], "2.5 N"),
        ("seconds", 90, ["90 s", "90secs", "1.5 minutes"], "90 min"),
        ("radians", 1.571, ["1.5710 rad", "90.01°"], "1.5710°"),
        ("%", 0.5, ["0.5", "0.5%"], "0.005"),
    ],
)
def test_a_stated_answer_may_be_in_the_units_of_a_paper(unit, answer, right, wrong):
    question = gl.question(ask="number", text="Find it.", answer=answer, unit=unit)
    assert [typed for typed in [*right, wrong] if question.check(typed)] == right


def test_a_word_that_is_also_a_unit_is_still_what_a_question_counts():
    assert gl.question(ask="number", text="How many seconds?", answer=6).check("6 seconds")


@pytest.mark.parametrize(
    ("train", "name", "more", "said"),
    [
        (PAIR, "efficiency", {"loads": {"A": 10}}, "a load at each end"),
        (PAIR, "efficiency", {"loads": {"A": 10, "B": 31}}, "no more can come out"),
        (PAIR, "efficiency", {"loads": {"A": 10}, "efficiency": 0.9}, "already gives"),
        (PAIR, "distance", {}, "B has no size"),
        (BIKE, "distance", {"given": {"A": "60 rpm"}}, "for a number of turns"),
        (BIKE, "turns", {}, "needs the distance"),
        (BIKE, "reduction", {"distance": "2 m"}, "goes only with"),
        (PAIR, "reduction", {"vary": {"A.pitch": [2]}}, "A has none"),
        (RACK, "distance", {"text": "How far?", "vary": {"C.pitch": [2, 3]}}, "another {C.pitch}"),
    ],
)
def test_misuse_says_what_to_do(train, name, more, said):
    with pytest.raises(gl.GearlabError, match=said):
        gl.question(train, name, **more)


def drawn(question, tmp_path):
    """Yield the numbers in each pupil's words, with the answer, from a quiz that was saved."""
    gl.Quiz([question]).save(tmp_path / "quiz.json")
    quiz = gl.Quiz.load(tmp_path / "quiz.json")
    for (each,) in map(quiz.questions, NAMES):
        yield *map(float, re.findall(r"\d+\.?\d*", each.text)), each.answer


def test_a_module_varies_even_on_a_train_that_states_none(tmp_path):
    question = gl.question(PAIR, "centre_distance", vary={"module": [2, "2.5 mm", "M4"]})
    rows = set(drawn(question, tmp_path))
    assert rows == {(20, 60, module, 40 * module) for module in (2, 2.5, 4)}


def test_a_pitch_and_a_distance_vary(tmp_path):
    text = "The pitch is {C.pitch}, and the rack goes {distance}."
    vary = {"C.pitch": [2, 4, 5], "distance": ["200 mm", "400 mm"]}
    rows = set(drawn(gl.question(RACK, "turns", distance=100, text=text, vary=vary), tmp_path))
    assert len(rows) > 3
    assert all(turns == 3 * distance / (20 * pitch) for pitch, distance, turns in rows)
