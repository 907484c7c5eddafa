"""The train widget's sliders, for a train that takes several speeds, as a differential does."""

import math
from fractions import Fraction
from typing import Any, TypedDict

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.graphs import component_roots
from gearlab.common.quantities import Quantity
from gearlab.drawing.core.text import truncate_name
from gearlab.geometry.plan.plan_layout import MAX_LAID_OUT_GEARS
from gearlab.model.motion import Motion, outcome_of
from gearlab.model.train import axles_of, mechanism_of
from gearlab.solving.dependencies import independent_members

_MAX_SLIDERS = 3
_MIN_STEPS = 20  # On each side of zero.


class InputSlider(TypedDict):
    """The slider for one input's speed."""

    member: str
    label: str
    step: int
    last: int  # The steps go from 0 to this.
    speed: str


class InputSliders:
    """A slider for each input of a motion but the first, whose speed stays as it was given.

    Any input that the train still needs is added.
    """

    def __init__(self, motion: Motion) -> None:
        self.motion = motion
        self._speeds: dict[str, list[Fraction]] = {}  # Those on each slider.
        outcome = outcome_of(motion)
        mechanism = mechanism_of(motion.train)
        is_epicyclic = mechanism.carriers and len(mechanism.gears) <= MAX_LAID_OUT_GEARS
        if not is_epicyclic or mechanism.shift or outcome.jam or not outcome.inputs:
            return
        given = [member for member in outcome.given if member not in mechanism.held]
        if independent_members(mechanism, given) != given:  # To move one alone would jam the train.
            return
        first, *_ = outcome.inputs
        if motion.driver in outcome.inputs:
            first = motion.driver
        members = [member for member in given if member != first]
        while len(members) < _MAX_SLIDERS:
            member = _next_input(self.motion, first)
            if not member:
                break
            members.append(member)
            self.motion = _with_speed(self.motion, member, _starting_speed(self.motion, member))
        self._speeds = {m: _slider_speeds(self.motion, m) for m in members[:_MAX_SLIDERS]}

    @property
    def setting(self) -> tuple[Fraction, ...]:
        """The speed on each slider."""
        return tuple(self.motion.speeds[member] for member in self._speeds)

    def set(self, member: object, step: object) -> Motion:
        """Move a member's slider to a step, and return the new motion."""
        if not (isinstance(member, str) and member in self._speeds):
            raise GearlabError(f"There is no slider for {quoted(member)}.")
        speeds = self._speeds[member]
        speed = speeds[checks.index(step, "step", len(speeds))]
        self.motion = _with_speed(self.motion, member, speed)
        return self.motion

    def sliders(self) -> list[InputSlider]:
        unit = self.motion.unit
        return [
            {
                "member": member,
                "label": f"Turn {words.the(truncate_name(member))}",
                "step": speeds.index(speed),
                "last": len(speeds) - 1,
                "speed": words.with_unit(words.decimal(speed), unit),
            }
            for (member, speeds), speed in zip(self._speeds.items(), self.setting, strict=True)
        ]


def _next_input(motion: Motion, first: str) -> str | None:
    """Return a free member that is joined to the first input. Best is a sun or a ring."""
    mechanism = mechanism_of(motion.train)
    axles = axles_of(motion.train)
    joined = component_roots(mechanism.members, (joint.members for joint in mechanism.joints))
    free = [m for m in mechanism.members if m in motion.free and joined[m] == joined[first]]
    central = {gear for arm in axles.carriers for gear in axles.central_gears(arm)}

    def rank(member: str) -> tuple[bool, ...]:
        is_target = axles.body[member] == axles.body[motion.target]
        is_planet = bool(axles.carrier_of(member))
        return is_target, is_planet, member not in central

    return min(free, key=rank, default=None)


def _starting_speed(motion: Motion, member: str) -> Fraction:
    """Return a new input's first speed: a differential goes straight, and any other is held."""
    axles = axles_of(motion.train)
    for cage in axles.carried_bevels:
        if member in axles.central_gears(cage):
            return motion.speeds.get(cage, Fraction(0))
    return Fraction(0)


def _slider_speeds(motion: Motion, member: str) -> list[Fraction]:
    """Return round speeds either way, up to twice those of the carriers and inputs on its axis."""
    axles = axles_of(motion.train)
    outcome = outcome_of(motion)
    axis = axles.axis[axles.carrier_of(member) or member]
    coaxial = (
        m for m in (*axles.carriers, *outcome.given) if axles.axis[m] == axis and m != member
    )
    fastest = max(
        (abs(motion.speeds.get(each, Fraction(0))) for each in coaxial), default=Fraction(0)
    )
    own = motion.speeds[member]
    limit = max(2 * fastest, abs(own)) or 2 * max(map(abs, outcome.inputs.values()))
    step = _round_step(limit)
    count = math.ceil(limit / step)
    return sorted({own, *(n * step for n in range(-count, count + 1))})


def _round_step(limit: Fraction) -> Fraction:
    """Return the largest step, of 1, 2 or 5 times a power of ten, that gives enough steps."""
    power = Fraction(10) ** words.to_figures(limit / _MIN_STEPS).adjusted()
    for multiple in (5, 2):
        if multiple * power * _MIN_STEPS <= limit:
            return multiple * power
    return power


def _with_speed(motion: Motion, member: str, speed: Fraction) -> Motion:
    outcome = outcome_of(motion)
    unit, typed = outcome.speed_units
    speeds: dict[str, Any] = {
        each: typed.get(each, value)
        for each, value in outcome.given.items()
        if each not in motion.train.held
    }
    speeds[member] = Quantity(speed, unit) if unit else speed
    return motion.train.solve(speeds).between(motion.driver, motion.target)
