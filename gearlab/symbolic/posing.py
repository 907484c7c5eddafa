"""Which question a derivation answers: what drives, what is held, and whose speed is wanted."""

from typing import Any

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.model.train import Motion, Train, altered, as_motion, mechanism_of, outcome_of
from gearlab.model.variation import holdable
from gearlab.parts.names import one_or_more


def posed(subject: Train | Motion, driver: Any, target: Any, held: Any) -> Motion:
    """Return the motion of the driver with the wanted members held, and other inputs if needed."""
    usual = as_motion(subject, "derive")
    train = _asked(usual, driver, target, held)
    if held is not None:
        return _derivable(train.solve())
    motion = train.solve({train.driver: usual.speeds.get(train.driver) or 1})
    inputs = outcome_of(usual).inputs
    if len(inputs) > 1 and not motion.jam and train.target not in motion.speeds:
        if train.driver not in inputs or train.target in inputs:
            raise GearlabError(
                f"The inputs are {words.listed(inputs)}. Name one of them with driver=, and the"
                " member whose speed you want with target=."
            )
        motion = train.solve(inputs)
    return _derivable(motion)


def _asked(usual: Motion, driver: Any, target: Any, held: Any) -> Train:
    """Return the train with the given driver, target and held members in place of its own."""
    train, find = usual.train, mechanism_of(usual.train).member
    was_held = [*train.held, *outcome_of(usual).still]
    names = one_or_more(was_held if held is None else held, "held")
    still = [find(name, "held") for name in names]
    ends = [
        usual.driver if driver is None else find(driver, "driver"),
        usual.target if target is None else find(target, "target"),
    ]
    for place, named in enumerate((driver, target)):
        if named is None and ends[place] in still:  # A member that is now free takes its place.
            free = (each for each in (*was_held, *holdable(train)) if each not in (*still, *ends))
            ends[place] = next(free, ends[place])
    if ends[0] in still:
        raise GearlabError(f"{ends[0]} is held, so it cannot be the driver. Give another driver=.")
    return altered(train, held=still, driver=ends[0], target=ends[1])


def _derivable(motion: Motion) -> Motion:
    if motion.jam:
        raise GearlabError(f"There is no ratio to derive. {motion.message} Try gl.derive_parity.")
    if motion.target not in motion.speeds:
        carried = mechanism_of(motion.train).carriers
        advice = "Hold another member, with held=." if carried else "Join it to the driver."
        raise GearlabError(f"The driver does not fix the speed of {motion.target}. {advice}")
    return motion
