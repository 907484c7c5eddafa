"""Which question a derivation answers: what is given, what is held, and whose speed is wanted."""

from fractions import Fraction
from typing import Any, NamedTuple

from gearlab.common.errors import GearlabError
from gearlab.model.analysis.variation import holdable
from gearlab.model.motion import Motion, as_motion, outcome_of
from gearlab.model.speeds.shifting import is_out_of_gear
from gearlab.model.train import Train, altered, mechanism_of
from gearlab.parts.names import one_or_more
from gearlab.solving.dependencies import independent
from gearlab.solving.speed_units import BARE, SpeedUnits


class DerivationProblem(NamedTuple):
    """The working leads from the `source` to the member whose speed is `wanted`."""

    motion: Motion  # With no more speeds given than it needs, and the source turning.
    source: str
    wanted: str
    speed: Fraction | None  # The source's, unless only a ratio was asked for.
    speed_units: SpeedUnits = BARE

    def role(self, member: str) -> str:
        """Return what the working calls a member, since it holds no names."""
        ends = {self.motion.target: "target", self.motion.driver: "driver"}
        return (
            "target" if member == self.wanted == self.motion.target else ends.get(member, "input")
        )


def posed(subject: Train | Motion, driver: Any, target: Any, held: Any) -> DerivationProblem:
    """Return the question that the arguments of `derive` ask."""
    usual = as_motion(subject, "derive")
    is_as_given = driver is None and target is None and held is None
    if is_as_given and is_out_of_gear(mechanism_of(usual.train), outcome_of(usual)):
        raise GearlabError(f"There is no ratio to derive. {usual.message}")
    find = mechanism_of(usual.train).member
    ends = (
        usual.driver if driver is None else find(driver, "driver"),
        usual.target if target is None else find(target, "target"),
    )
    inputs, was_held = _inputs_and_held(usual)
    still = [find(name, "held") for name in one_or_more(was_held if held is None else held, "held")]
    has_speeds = isinstance(subject, Motion) and held is None and bool(inputs)
    spares = [*was_held, *holdable(usual.train)]
    turning = [*inputs, *filter(usual.speeds.get, usual.train.members[::-1])] if has_speeds else []
    new_driver = ends[0] if driver else _stand_in(ends, [*spares, *turning], still)
    new_target = ends[1] if target else _stand_in((ends[1], new_driver), spares, still)
    if new_driver in still and not driver and ends[1] in turning:
        new_driver = ends[1]  # Nothing else turns.
    if new_driver in still:
        raise GearlabError(f"{ends[0]} is held, so it cannot be the driver. Give another driver=.")
    train = altered(usual.train, held=still, driver=new_driver, target=new_target)
    open_ends = (m for m in (*ends[::-1], new_target) if m not in inputs and m not in still)
    wanted = next(open_ends, new_driver)
    if not has_speeds or wanted not in usual.speeds:
        return DerivationProblem(_derivable(train.solve()), new_driver, new_target, None)
    # A driver that was chosen, by name or by `between`, is where the working should start.
    chosen = driver or inputs == {usual.train.driver: 1}
    if chosen and wanted == new_target and (speed := usual.speeds.get(new_driver)):
        alone = train.solve({new_driver: speed})
        if wanted in alone.speeds:
            return DerivationProblem(
                alone, new_driver, wanted, speed, outcome_of(usual).speed_units
            )
    return _from_the_inputs(train, inputs, wanted)._replace(
        speed_units=outcome_of(usual).speed_units
    )


def _inputs_and_held(motion: Motion) -> tuple[dict[str, Fraction], list[str]]:
    """Return a motion's inputs, and its held members. If nothing turns, one 0 counts as an input."""
    outcome, train = outcome_of(motion), motion.train
    if outcome.inputs:
        return outcome.inputs, [*train.held, *outcome.still]
    zeros = sorted(outcome.still, key=lambda member: member != motion.driver)
    free = independent(mechanism_of(train), zeros)
    return dict.fromkeys(free[:1], Fraction(0)), [*train.held, *free[1:]]


def _stand_in(ends: tuple[str, str], spares: list[str], still: list[str]) -> str:
    """Return the first of two ends or, if it is held, a member that is free to take its place."""
    free = (each for each in spares if each not in still and each not in ends)
    return next(free, ends[0]) if ends[0] in still else ends[0]


def _from_the_inputs(train: Train, inputs: dict[str, Fraction], wanted: str) -> DerivationProblem:
    """Start from an end of the train if its speed was given, and use no input that is implied."""
    needed = sorted(inputs, key=lambda m: (m == wanted, m != train.driver, m != train.target))
    if len(needed) > 1:
        needed = independent(mechanism_of(train), needed)
    source = needed[0]
    motion = _derivable(train.solve({member: inputs[member] or 1 for member in needed}))
    return DerivationProblem(motion, source, wanted, inputs[source])


def _derivable(motion: Motion) -> Motion:
    if motion.jam:
        raise GearlabError(f"There is no ratio to derive. {motion.message} Try gl.derive_parity.")
    if motion.target not in motion.speeds:
        carried = mechanism_of(motion.train).carriers
        advice = "Hold another member, with held=." if carried else "Join it to the driver."
        raise GearlabError(f"The driver does not fix the speed of {motion.target}. {advice}")
    return motion
