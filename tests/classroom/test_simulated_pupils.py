"""Pupils who work from the text alone, in any usual order, and round as they go."""

import math
import random
import re
from fractions import Fraction as F
from itertools import pairwise

import pytest

import gearlab as gl
from gearlab.classroom.generators import EVERY_KIND
from gearlab.classroom.part import ask_of

SEEDS, PUPILS = range(12), 12


class Pupil:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.pi = self.rng.choice([math.pi, 3.14, 3.142, 22 / 7])

    def keep(self, number):
        """Write a number down, or leave it in the calculator."""
        return float(f"{number:.{self.rng.choice([3, 3, 3, 4, 15])}g}")

    def ratio(self, top, bottom):
        return self.keep(top / bottom) if self.rng.random() < 0.5 else 1 / self.keep(bottom / top)

    def through(self, start, pairs):
        """Multiply by each stage in turn, or find the whole ratio first."""
        ratios = [self.ratio(*pair) for pair in pairs]
        if self.rng.random() < 0.5:
            whole, *others = ratios or [1]
            for ratio in others:
                whole = self.ratio(whole * ratio, 1)
            return start * whole
        for ratio in ratios[:-1]:
            start = self.keep(start * ratio)
        return start * math.prod(ratios[-1:])

    def along(self, rpm, millimetres, unit):
        """Turn a wheel's rpm into a speed along the road."""
        metres = self.keep(self.pi * millimetres / 1000)
        if self.rng.random() < 0.5:
            per_second = self.keep(rpm / 60) * metres
            return per_second if unit == "m/s" else self.keep(per_second) * 3.6
        per_minute = self.keep(rpm * metres)
        return per_minute / 60 if unit == "m/s" else per_minute * 60 / 1000

    def writes(self, number):
        return f"{number:.{self.rng.choice([3, 3, 4, 5, 8])}g}"


def sizes_in(text):
    return [int(n) for n in re.findall(r"\((\d+) (?:teeth|start|mm)", text)]


def stages_of(sizes, is_a_row, pupil):
    if not is_a_row:
        return list(zip(sizes[::2], sizes[1::2], strict=True))
    return pupil.rng.choice([[(sizes[0], sizes[-1])], list(pairwise(sizes))])


def planetary(question, pupil):
    sun, planet, ring = (question.train.gears[gear] for gear in ("sun", "planet", "ring"))
    free, held = (sun, ring) if "ring is held" in question.text else (ring, sun)
    carrier = 1 / pupil.keep(1 + pupil.ratio(held, free))
    top, bottom = re.search(
        r"speed of the (\w+) divided by that of the (\w+)", question.text
    ).groups()
    if top != "planet":
        return carrier if top == "carrier" else 1 / carrier
    carrier = 1 if bottom == "carrier" else pupil.keep(carrier)
    return carrier + pupil.keep(carrier * pupil.ratio(held, planet)) * (1 if held == sun else -1)


def worked(question, pupil):
    text, kind, sizes = question.text, question.kind, sizes_in(question.text)
    if kind == "planetary":
        return planetary(question, pupil)
    last = sizes.pop() if kind in ("rack", "bicycle") else None
    pairs = stages_of(sizes, kind == "simple" or len(sizes) == 3, pupil)
    if kind in ("simple", "compound"):
        return pupil.through((-1) ** text.count(" drives "), pairs)
    if kind == "torque":
        share = re.search(r"(\d+)%", text)
        torque = pupil.through(int(re.search(r"is (\d+) N m", text)[1]), [p[::-1] for p in pairs])
        return pupil.keep(torque) * int(share[1]) / 100 if share else torque
    rpm = pupil.through(int(re.search(r"at (\d+) rpm", text)[1]), pairs)
    if question.unit == "rpm":
        return rpm
    if kind == "bicycle":
        return pupil.along(pupil.keep(rpm), last, question.unit)
    turns = pupil.keep(rpm) if question.unit == "mm/min" else pupil.keep(pupil.keep(rpm) / 60)
    return turns * last * int(re.search(r"(\d+) mm apart", text)[1])


def missing_teeth(question, pupil):
    """A pupil knows that teeth are whole, and so rounds to the nearest."""
    known = {g: int(n) for g, n in re.findall(r"(\w) \((\d+) teeth", question.text)}
    missing = re.search(r"teeth on (\w)", question.text)[1]
    speeds = [int(n) for n in re.findall(r"(\d+) rpm", question.text)]
    ratio = F(*speeds[::-1]) if speeds else F(re.search(r"is −?(\d+/\d+)", question.text)[1])
    pairs = [pair for pair in ("AB", "CD", "EF") if pair[0] in known or pair[1] in known]
    others = [(known[b], known[a]) for a, b in pairs if missing not in (a, b)]
    left = pupil.through(pupil.ratio(ratio.numerator, ratio.denominator), others)
    mate = known[dict(zip("ABCDEF", "BADCFE", strict=True))[missing]]
    return round(mate * left if missing in "ACE" else mate / left)


def direction(question):
    text = question.text
    meshes = text.count(" drives ") - text.count("by a belt")
    if "Each gear meshes" in text:
        meshes = len(question.train.gears) - 1 - text.count("one shaft")
    return "cw" if (meshes + text.count("A turns counterclockwise")) % 2 == 0 else "acw"


@pytest.mark.parametrize("difficulty", [None, 1, 2, 3])
@pytest.mark.parametrize("kind", [generator.name for generator in EVERY_KIND])
def test_nobody_who_is_right_is_marked_wrong_and_no_mistake_is_marked_right(kind, difficulty):
    for seed in SEEDS:
        question = gl.exercise(kind, seed, difficulty=difficulty)
        if kind == "direction":
            assert [typed for typed in ("cw", "acw") if question.check(typed)] == [
                direction(question)
            ]
            continue
        wrong, way = ask_of(question.parts[0]).wrong_answers, math.copysign(1, question.answer)
        assert wrong
        for pupil in (Pupil(f"{seed} {n}") for n in range(PUPILS)):
            solve = missing_teeth if kind == "missing_gear" else worked
            typed = pupil.writes(solve(question, pupil))
            assert question.check(typed), (seed, question.text, typed, float(question.answer))
        for each in wrong:
            for typed in {Pupil(n).writes(way * Pupil(n).keep(float(each.size))) for n in range(3)}:
                assert not question.check(typed), (seed, question.text, typed, each.mistake.name)


def winch(pupil):
    ratio = pupil.through(1, [(83, 17)])
    return pupil.keep(pupil.keep(137 * 0.35) * ratio) * 0.85 / pupil.keep(0.23 / 2)


def by_velocity_ratio(pupil):
    ratio = pupil.keep(pupil.keep(73 / 20) * pupil.keep(30 / 6))
    return 1250 / pupil.keep(ratio * 0.85)


def motor(pupil):
    radians = pupil.keep(pupil.keep(2 * pupil.pi * 1450) / 60)
    return pupil.through(pupil.keep(2200 / radians), [(47, 13), (53, 19)])


def road(pupil):
    inches = pupil.keep(pupil.through(85, [(52, 17)])) * pupil.keep(pupil.pi * 27)
    return pupil.keep(pupil.keep(inches) * 60) / 63360


def by_the_belt(pupil):
    per = pupil.rng.choice([1, 60])
    speed = pupil.keep(pupil.keep(pupil.pi * 127) * 45 / per)
    return speed * per / pupil.keep(pupil.pi * 67)


def planet(pupil):
    carrier = pupil.keep(1440 / pupil.keep(1 + pupil.keep(120 / 42)))
    return pupil.keep(pupil.keep(1440 - carrier) * pupil.keep(42 / 39)) - carrier


LONG = [(13, 47), (19, 53), (17, 31), (23, 41), (29, 37)]
OWN = {
    "winch": (
        gl.question(
            gl.drive(gl.Wheel(radius="35 cm", kind="crank"), (17, 83), gl.Wheel(230, kind="drum")),
            "load",
            loads={"A": "137 N"},
            efficiency="85%",
        ),
        winch,
    ),
    "effort": (
        gl.question(
            gl.drive(gl.Wheel(radius="30 cm", kind="crank"), (20, 73), gl.Wheel(120, kind="drum")),
            "load",
            of="A",
            loads={"D": "1250 N"},
            efficiency="85%",
        ),
        by_velocity_ratio,
    ),
    "motor": (
        gl.question(
            gl.compound_train(*LONG[:2]),
            "load",
            given={"A": "1450 rpm"},
            loads={"A": "2.2 kW"},
            unit="N m",
        ),
        motor,
    ),
    "road": (
        gl.question(
            gl.drive(gl.Chain(52, 17), gl.Wheel("27 in")),
            "speed",
            given={"A": "85 rpm"},
            unit="mph",
        ),
        road,
    ),
    "belt": (gl.question(gl.drive(gl.Belt(127, 67)), "speed", given={"A": "45 rpm"}), by_the_belt),
    "planet": (
        gl.question(gl.planetary_train(42, 39), "speed", of="planet", given={"sun": "1440 rpm"}),
        planet,
    ),
    "five stages": (
        gl.question(gl.compound_train(*LONG), "speed", given={"A": "1450 rpm"}),
        lambda pupil: pupil.through(1450, LONG),
    ),
    "two inputs": (
        gl.question(
            gl.planetary_train(31, 23, 77, held=None),
            "speed",
            of="sun",
            given={"carrier": "1000 rpm", "ring": "430 rpm"},
        ),
        lambda pupil: 1000 + pupil.keep(pupil.ratio(77, 31) * 570),
    ),
    "pulley": (
        gl.question(gl.drive(gl.Belt(70, 165), gl.Belt(45, 110)), "diameter", of="B"),
        lambda pupil: 70 * pupil.through(pupil.ratio(121, 21), [(45, 110)]),
    ),
    "axles": (
        gl.question(
            gl.Train({"A": 17, "B": 83}, [("A", "B")], module="2.75 mm"),
            "centre_distance",
            unit="in",
        ),
        lambda pupil: (pupil.keep(17 * 1.375) + pupil.keep(83 * 1.375)) * pupil.ratio(1, 25.4),
    ),
}


@pytest.mark.parametrize(("question", "solve"), OWN.values(), ids=OWN)
def test_a_teachers_own_question_takes_every_rounded_route_and_no_more(question, solve):
    for pupil in map(Pupil, range(200)):
        typed = pupil.writes(solve(pupil))
        assert question.check(typed), (typed, float(question.answer))
    assert not any(question.check(f"{float(question.answer) * off:.5g}") for off in (0.979, 1.021))
