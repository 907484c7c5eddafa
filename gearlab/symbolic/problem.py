"""The problem that a derivation solves: what is given, what is held, and whose speed is wanted."""

from fractions import Fraction
from typing import Any, NamedTuple

from gearlab.common.errors import GearlabError
from gearlab.model.analysis.variation import holdable_members
from gearlab.model.motion import Motion, as_motion, outcome_of
from gearlab.model.shift_effects import is_neutral_or_tied_up
from gearlab.model.train import Train, copy_train, mechanism_of
from gearlab.parts.names import read_name_or_names
from gearlab.solving.dependencies import independent_members
from gearlab.solving.speed_units import UNITLESS, SpeedUnits


class DerivationProblem(NamedTuple):
    """A problem whose working leads from the `source` to the member whose speed is `wanted`."""

    motion: Motion  # With no more speeds given than it needs, and the source turning.
    source: str
    wanted: str
    speed: Fraction | None  # The source's, unless only a ratio was asked for.
    speed_units: SpeedUnits = UNITLESS

    def role(self, member: str) -> str:
        """Return what a step's text calls a member, since that holds no names."""
        is_target = member == self.motion.target
        if member == self.motion.driver and not (is_target and member == self.wanted):
            return "driver"
        return "target" if is_target else "input"


def read_problem(subject: Train | Motion, driver: Any, target: Any, held: Any) -> DerivationProblem:
    """Return the problem that the arguments of `derive` set."""
    original = as_motion(subject, "derive")
    mechanism = mechanism_of(original.train)
    outcome = outcome_of(original)
    is_as_given = driver is None and target is None and held is None
    if is_as_given and is_neutral_or_tied_up(mechanism, outcome):
        raise GearlabError(f"There is no ratio to derive. {original.message}")
    asked_driver = original.driver if driver is None else mechanism.find_member(driver, "driver")
    asked_target = original.target if target is None else mechanism.find_member(target, "target")
    inputs, was_held = _inputs_and_held(original)
    held_names = read_name_or_names(was_held if held is None else held, "held")
    now_held = [mechanism.find_member(name, "held") for name in held_names]
    has_speeds = isinstance(subject, Motion) and held is None and bool(inputs)

    # If an end is now held, and was not chosen by name, a free member takes its place.
    spares = [*was_held, *holdable_members(original.train)]
    turning = []
    if has_speeds:
        turning = [*inputs, *(m for m in original.train.members[::-1] if original.speeds.get(m))]
    new_driver = asked_driver
    if not driver and asked_driver in now_held:
        new_driver = _substitute(asked_driver, [*spares, *turning], [*now_held, asked_target])
    new_target = asked_target
    if not target and asked_target in now_held:
        new_target = _substitute(asked_target, spares, [*now_held, new_driver])
    if new_driver in now_held and not driver and asked_target in turning:
        new_driver = asked_target  # Nothing else turns.
    if new_driver in now_held:
        raise GearlabError(
            f"{asked_driver} is held, so it cannot be the driver. Give another driver=."
        )
    train = copy_train(original.train, held=now_held, driver=new_driver, target=new_target)

    ends = (asked_target, asked_driver, new_target)
    unknown_ends = [end for end in ends if end not in inputs and end not in now_held]
    wanted = unknown_ends[0] if unknown_ends else new_driver
    if not has_speeds or wanted not in original.speeds:
        return DerivationProblem(_require_derivable(train.solve()), new_driver, new_target, None)

    # A driver that was chosen, by name or by `between`, is where the working should start.
    is_driver_chosen = driver or inputs == {original.train.driver: 1}
    speed = original.speeds.get(new_driver)
    if is_driver_chosen and wanted == new_target and speed:
        from_driver = train.solve({new_driver: speed})
        if wanted in from_driver.speeds:
            return DerivationProblem(from_driver, new_driver, wanted, speed, outcome.speed_units)
    return _problem_from_inputs(train, inputs, wanted, outcome.speed_units)


def _inputs_and_held(motion: Motion) -> tuple[dict[str, Fraction], list[str]]:
    """Return a motion's inputs, and its held members. If nothing turns, one 0 counts as an input."""
    outcome = outcome_of(motion)
    train = motion.train
    if outcome.inputs:
        return outcome.inputs, [*train.held, *outcome.stationary]
    zeros = sorted(outcome.stationary, key=lambda member: member != motion.driver)
    free = independent_members(mechanism_of(train), zeros)
    return dict.fromkeys(free[:1], Fraction(0)), [*train.held, *free[1:]]


def _substitute(member: str, options: list[str], excluded: list[str]) -> str:
    """Return the first option that is not excluded, or else the member itself."""
    return next((option for option in options if option not in excluded), member)


def _problem_from_inputs(
    train: Train, inputs: dict[str, Fraction], wanted: str, speed_units: SpeedUnits
) -> DerivationProblem:
    """Start from an end of the train if its speed was given, and use no input that is implied."""
    needed = sorted(inputs, key=lambda m: (m == wanted, m != train.driver, m != train.target))
    if len(needed) > 1:
        needed = independent_members(mechanism_of(train), needed)
    source = needed[0]
    motion = _require_derivable(train.solve({member: inputs[member] or 1 for member in needed}))
    return DerivationProblem(motion, source, wanted, inputs[source], speed_units)


def _require_derivable(motion: Motion) -> Motion:
    if motion.jam:
        raise GearlabError(f"There is no ratio to derive. {motion.message} Try gl.derive_parity.")
    if motion.target not in motion.speeds:
        carried = mechanism_of(motion.train).carriers
        advice = "Hold another member, with held=." if carried else "Join it to the driver."
        raise GearlabError(f"The driver does not fix the speed of {motion.target}. {advice}")
    return motion
