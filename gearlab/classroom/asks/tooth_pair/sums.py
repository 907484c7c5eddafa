"""The steps by which a pupil finds a pair's figures, in millimetres, seconds and newtons.

One method gives the working for a key, the range that rounding can lead to, and what becomes of an
answer if an earlier step is wrong. The right answer itself comes from the `ToothPair`.
"""

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cached_property

from gearlab.classroom.answers.intervals import Interval
from gearlab.classroom.scenario.amounts import number_of
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.classroom.scenario.working_step import WorkingStep
from gearlab.common import units, words
from gearlab.common.formula import Numeral, Over, Power, Root, Term, Word
from gearlab.common.frozen import FrozenDict
from gearlab.common.pi import PI
from gearlab.geometry.teeth.involute import DEDENDUM
from gearlab.model.teeth.pair import mesh_of, sizes_of

_GEARS = ("A", "B")
_NO_ERRORS: Mapping[str, float] = FrozenDict()


class PairSums:
    """One pupil's way through a pair's sums. Each method returns a step, and notes its working.

    `errors` has the factor by which any step is off, by its name. `in_radians` is for a calculator that
    takes the degrees for radians.
    """

    def __init__(
        self, scenario: Scenario, errors: Mapping[str, float] = _NO_ERRORS, in_radians: bool = False
    ) -> None:
        self._scenario = scenario
        self._pair = scenario.pair
        self._sizes = sizes_of(scenario.pair)
        self._errors = errors
        self._in_radians = in_radians
        self.working: dict[str, WorkingStep] = {}
        """The steps that have been taken, in order."""

    # Circles. Each is a radius.

    def pitch(self, gear: str) -> Interval:
        teeth = self._scenario.train.gears[gear]
        formula: list[Term] = [Over([_numeral(self._pair.module), "×", teeth], 2)]
        text = f"The pitch radius of {gear} is half of the module × its teeth."
        return self._step(
            f"{gear} pitch", text, formula, _exactly(self._pair.module * teeth / 2), "mm"
        )

    def base(self, gear: str) -> Interval:
        pitch, angle = self.pitch(gear), _exactly(self._pair.pressure_angle)
        formula: list[Term] = [_numeral(pitch), "×", _trig("cos", angle)]
        text = f"The base radius of {gear} is its pitch radius × the cosine of the pressure angle."
        return self._step(f"{gear} base", text, formula, pitch * self._of(math.cos, angle), "mm")

    def tip(self, gear: str) -> Interval:
        addendum = self._pair.addenda[_GEARS.index(gear)]
        return self._from_the_pitch_circle(gear, "tip", addendum, "addendum")

    def root(self, gear: str) -> Interval:
        dedendum = self._pair.module * mesh_of(self._pair).nominal[_GEARS.index(gear)].dedendum
        is_standard = not self._pair.shifts[_GEARS.index(gear)]
        name = f"dedendum of {DEDENDUM} modules" if is_standard else "dedendum, with its shift"
        return self._from_the_pitch_circle(gear, "root", -dedendum, name)

    def _from_the_pitch_circle(self, gear: str, circle: str, height: float, name: str) -> Interval:
        outward = -height if self._is_ring(gear) else height
        pitch = self.pitch(gear)
        formula: list[Term] = [_numeral(pitch), "−" if outward < 0 else "+", _numeral(abs(height))]
        way = "less" if outward < 0 else "plus"
        text = f"The {circle} radius of {gear} is its pitch radius, {way} its {name}."
        return self._step(
            f"{gear} {circle}", text, formula, pitch + _exactly(outward).rounded(), "mm"
        )

    def rolling(self, gear: str) -> Interval:
        """Return the radius of the circle on which a gear rolls."""
        if self._pair.working_angle == self._pair.pressure_angle:
            return self.pitch(gear)
        base, angle = self.base(gear), self.angle
        text = f"So {gear} rolls on a circle of this radius."
        radius = base * self._of(math.cos, angle).inverse()
        return self._step(
            f"{gear} rolling", text, [Over(_numeral(base), _trig("cos", angle))], radius, "mm"
        )

    @cached_property
    def angle(self) -> Interval:
        """The working angle, in degrees."""
        pair = self._pair
        if pair.working_angle == pair.pressure_angle:
            return _exactly(pair.pressure_angle)
        smaller, larger = sorted(map(self.base, _GEARS), key=lambda radius: radius.exact)
        span = larger - smaller if pair.internal else larger + smaller
        cosine = span * _exactly(pair.centre_distance).rounded().inverse()
        top: list[Term] = [_numeral(larger), "−" if pair.internal else "+", _numeral(smaller)]
        text = "The line of action touches both base circles. That sets the working angle."
        formula: list[Term] = [Word("arccos "), Over(top, _numeral(pair.centre_distance))]
        angle = _mapped(
            lambda each: math.degrees(math.acos(max(-1, min(each, 1)))), cosine.rounded()
        )
        return self._step("angle", text, formula, angle, "°")

    # Contact.

    def approach(self) -> Interval:
        if self._sizes.second:
            return self._reach("approach", "B")
        depth = self._pair.addenda[1] - self._pair.module * mesh_of(self._pair).spread
        text = "The approach begins at the rack's tips, which stand so far inside the pitch circle."
        length = _exactly(depth) * self._of(math.sin, self.angle).inverse()
        return self._step(
            "approach", text, [Over(_numeral(depth), _trig("sin", self.angle))], length, "mm"
        )

    def recess(self) -> Interval:
        return self._reach("recess", "A")

    def _reach(self, name: str, gear: str) -> Interval:
        base, tip, rolling = self.base(gear), self.tip(gear), self.rolling(gear)
        to_the_tips = _mapped(
            lambda each: math.sqrt(max(each, 0)), tip * tip - base * base
        ).rounded()
        to_the_middle = (rolling * self._of(math.sin, self.angle)).rounded()
        terms: list[Term] = [
            Root([Power(_numeral(tip), 2), "−", Power(_numeral(base), 2)]),
            [_numeral(rolling), "×", _trig("sin", self.angle)],
        ]
        length = to_the_tips - to_the_middle
        if self._is_ring(gear):
            terms, length = terms[::-1], -length
        text = f"The {name} lies between the pitch point and the tip circle of {gear}."
        return self._step(name, text, [terms[0], "−", terms[1]], length, "mm")

    def path(self) -> Interval:
        approach, recess = self.approach(), self.recess()
        formula: list[Term] = [_numeral(approach), "+", _numeral(recess)]
        return self._step(
            "path", "The path of contact is their sum.", formula, approach + recess, "mm"
        )

    def arc(self) -> Interval:
        path = self.path()
        text = "The arc of contact is longer, since it lies along the circles that roll."
        arc = path * self._of(math.cos, self.angle).inverse()
        return self._step("arc", text, [Over(_numeral(path), _trig("cos", self.angle))], arc, "mm")

    def contact_ratio(self) -> Interval:
        arc, radius = self.arc(), self.rolling("A")
        teeth = self._sizes.first
        text = "The circular pitch is the distance from one tooth to the next."
        formula: list[Term] = [Over([Word("2π"), "×", _numeral(radius)], teeth)]
        pitch = self._step("pitch", text, formula, Interval.of(2 * PI / teeth) * radius, "mm")
        text = "The contact ratio is the number of pitches in the arc."
        ratio = arc * pitch.inverse()
        return self._step("contact_ratio", text, [Over(_numeral(arc), _numeral(pitch))], ratio, "")

    # Sliding and forces.

    def speed(self, gear: str) -> Interval:
        """Return a gear's speed in rad/s."""
        rpm, radians = (
            abs(number_of(self._scenario.speed(gear, units.named(u)))) for u in ("rpm", "rad/s")
        )
        formula: list[Term] = [Over([_numeral(float(rpm)), "×", Word("2π")], 60)]
        text = f"{gear} turns at {words.decimal(rpm)} rpm."
        speed = Interval.of(rpm).rounded() * Interval.of(radians / rpm)
        return self._step(f"{gear} speed", text, formula, speed, "rad/s")

    def sliding(self, end: str) -> Interval:
        """Return the sliding in mm/s, at the "start" or the "end" of contact."""
        distance = abs(self.approach() if end == "start" else self.recess())
        speeds = sorted(map(self.speed, self._scenario.train.gears), key=lambda each: -each.exact)
        relative, *others = speeds
        written: Term = _numeral(relative)
        for other in others:
            written = ["(", written, "−" if self._pair.internal else "+", _numeral(other), ")"]
            relative = relative - other if self._pair.internal else relative + other
        text = "The sliding is the speed of one gear against the other, × the distance from the pitch point."
        formula: list[Term] = [written, "×", _numeral(distance)]
        return self._step(f"sliding {end}", text, formula, relative.rounded() * distance, "mm/s")

    def tangential(self) -> Interval:
        ((gear, load),) = self._scenario.loads.items()
        size = Interval.of(abs(load.size)).rounded()
        if load.unit.kind == "force":
            return self._step("tangential", "The tangential force is given.", [], size, "N")
        if load.unit.kind == "power":
            speed = self.speed(gear)
            text = f"The torque on {gear} is its power ÷ its speed."
            formula: list[Term] = [Over(_numeral(size), _numeral(speed))]
            size = self._step(f"{gear} torque", text, formula, size * speed.inverse(), "N m")
        metres = self.rolling(gear) * _exactly(0.001)
        text = "The tangential force is the torque ÷ that radius, in metres."
        force = size * metres.inverse()
        return self._step("tangential", text, [Over(_numeral(size), _numeral(metres))], force, "N")

    def radial(self) -> Interval:
        tangential = self.tangential()
        formula: list[Term] = [_numeral(tangential), "×", _trig("tan", self.angle)]
        force = tangential * self._of(math.tan, self.angle)
        return self._step("radial", "The radial force is square to it.", formula, force, "N")

    def normal(self) -> Interval:
        tangential = self.tangential()
        text = "The whole force is along the line of action."
        force = tangential * self._of(math.cos, self.angle).inverse()
        return self._step(
            "normal", text, [Over(_numeral(tangential), _trig("cos", self.angle))], force, "N"
        )

    def _is_ring(self, gear: str) -> bool:
        return _GEARS.index(gear) == self._sizes.ring

    def _of(self, function: Callable[[float], float], degrees: Interval) -> Interval:
        return _mapped(
            function, degrees if self._in_radians else _mapped(math.radians, degrees)
        ).rounded()

    def _step(
        self, name: str, text: str, formula: list[Term], result: Interval, unit: str
    ) -> Interval:
        result *= _exactly(self._errors.get(name, 1))
        written = words.with_unit(words.decimal(Fraction(words.to_figures(result.exact, 10))), unit)
        row: list[Term] = [*formula, "=", Word(written)] if formula else [Word(written)]
        self.working.setdefault(name, WorkingStep(text, row))
        return result.rounded()


def _exactly(number: float) -> Interval:
    return Interval(number, number, number)


def _mapped(function: Callable[[float], float], interval: Interval) -> Interval:
    return _exactly(function(interval.exact)).including(
        map(function, (interval.low, interval.high))
    )


def _numeral(number: Interval | float) -> Numeral:
    return Numeral(words.rounded(number.exact if isinstance(number, Interval) else number, 5))


def _trig(name: str, degrees: Interval) -> Word:
    return Word(f"{name} {words.rounded(degrees.exact)}°")
