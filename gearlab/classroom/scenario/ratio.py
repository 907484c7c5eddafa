"""A train's ratio, the way up that a question has it."""

from fractions import Fraction
from typing import Any, NamedTuple

from gearlab.classroom.scenario.member_names import the
from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted
from gearlab.model.motion import Motion
from gearlab.model.train import mechanism_of
from gearlab.parts.belt import CrossedBelt, OpenBelt

CONVENTIONS = ("driven:driver", "driver:driven")


class QuestionRatio(NamedTuple):
    """The ratio between a motion's driver and its target. Only a speed ratio has a sign."""

    motion: Motion
    is_reduction: bool  # Whether the driver's speed is on top.
    convention: (
        str | None
    )  # With one, it is called the gear ratio or, for belts, the velocity ratio.

    @property
    def has_a_sign(self) -> bool:
        return not (self.is_reduction or self.convention)

    @property
    def value(self) -> Fraction:
        if self.is_reduction:
            return self.motion.reduction
        return self.motion.speed_ratio if self.has_a_sign else abs(self.motion.speed_ratio)

    @property
    def label(self) -> str:
        if self.convention:
            joints = mechanism_of(self.motion.train).listed_joints
            is_by_belts = all(isinstance(joint, OpenBelt | CrossedBelt) for joint in joints)
            return "velocity ratio" if joints and is_by_belts else "gear ratio"
        return "reduction" if self.is_reduction else "speed ratio"

    @property
    def written(self) -> str:
        return words.with_colon(self.value) if self.convention else words.fraction(self.value)

    def way_up(self) -> str:
        """Return the least that a question must say of it: a convention's name, or else the definition."""
        if self.convention and not mechanism_of(self.motion.train).carriers:
            return f"It is written as {self.convention}."
        return self.definition("It")

    def definition(self, subject: str = "") -> str:
        """Return the sentence that says which way up it goes."""
        driver = the(self.motion.driver)
        target = the(self.motion.target)
        top, bottom = (driver, target) if self.is_reduction else (target, driver)
        subject = subject or f"The {self.label}"
        if not self.convention:
            sign = (
                "and is negative if they turn opposite ways" if self.has_a_sign else "with no sign"
            )
            return f"{subject} is the speed of {top} divided by that of {bottom}, {sign}."
        turns = f"turns of {top} : turns of {bottom}"
        mechanism = mechanism_of(self.motion.train)
        if mechanism.carriers:  # No two counts give it.
            return f"{subject} is {self.convention}, which here means {turns}."
        sizes = "size" if mechanism.diameters else "teeth"
        return f"{subject} is {self.convention}, by {sizes}. That is the same as {turns}."


def read_convention(convention: Any) -> str | None:
    """Return which way up a gear ratio goes, if that is said."""
    if convention is None:
        return None
    plain = "".join(convention.lower().split()) if isinstance(convention, str) else ""
    if plain.replace("/", ":") not in CONVENTIONS:
        raise GearlabError(
            f'convention must be "driven:driver" or "driver:driven", not {quoted(convention)}. Those'
            " words name teeth or diameters: 12 teeth driving 36 is 3:1 as driven:driver."
        )
    return plain.replace("/", ":")
