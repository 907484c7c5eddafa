"""A motion in words."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction

from gearlab.common import words
from gearlab.model.roles import Roles
from gearlab.solving.outcome import Outcome


def message(outcome: Outcome, driver: str, target: str, roles: Roles) -> str:
    """Return an outcome in a sentence or two."""
    if outcome.jam:
        return f"The train is jammed. {outcome.jam.message}"
    if roles.inputs:
        sentences = list(_from_the_inputs(outcome, roles))
    else:
        sentences = list(_from_end_to_end(outcome, driver, target))
    if outcome.free:
        sentences.append(
            f"The train needs {words.counted(outcome.inputs_needed, 'more input')}: nothing fixes"
            f" the speed of {words.listed(outcome.free, 'or')}."
        )
    return " ".join(sentences)


def overlapping(pairs: Iterable[tuple[str, str]]) -> str:
    """Return the sentence about gears that overlap at their positions."""
    clauses = (f"{a} and {b} overlap" for a, b in pairs)
    return f"{words.listed(clauses, most=3)}, so nothing can turn."


def comparison(speeds: Mapping[str, Fraction], driver: str, target: str) -> str:
    """Return how the target turns, against the driver."""
    given, found = speeds[driver], speeds[target]
    if given and found and driver != target:
        return (
            f"For each {words.direction(given)} turn of {words.the(driver)}, {words.the(target)}"
            f" makes {words.turns(abs(found / given))} {words.direction(found)}."
        )
    return _sentence(speeds, dict.fromkeys((driver, target)))


def _from_end_to_end(outcome: Outcome, driver: str, target: str) -> Iterator[str]:
    speeds, inputs = outcome.speeds, outcome.inputs
    found = [end for end in dict.fromkeys((driver, target)) if end in speeds and end not in inputs]
    if {driver, target} <= speeds.keys():
        yield comparison(speeds, driver, target)
        has_said_speeds = not (speeds[driver] and speeds[target]) or driver == target
        if has_said_speeds or inputs in ({driver: 1}, {driver: -1}):
            return
    if found and inputs:
        yield f"With {_given(inputs)}, {_clauses(speeds, found)}."


def _from_the_inputs(outcome: Outcome, roles: Roles) -> Iterator[str]:
    if roles.outputs:
        yield _sentence(outcome.speeds, roles.outputs)
        yield f"That is with {_given(outcome.inputs)}."
    else:
        yield f"The inputs are {_given(outcome.inputs)}."


def _given(inputs: Mapping[str, Fraction]) -> str:
    at = (f"{words.the(member)} at {words.fraction(inputs[member])}" for member in sorted(inputs))
    return words.listed(at, most=4)


def _sentence(speeds: Mapping[str, Fraction], members: Iterable[str]) -> str:
    first, *_ = members
    clauses = _clauses(speeds, members)
    # A name keeps its own case, so only an article takes the capital.
    return f"{clauses if words.the(first) == first else words.capitalised(clauses)}."


def _clauses(speeds: Mapping[str, Fraction], members: Iterable[str]) -> str:
    return ", and ".join(
        f"{words.the(member)} turns {words.direction(speed)} at speed {words.with_decimal(abs(speed))}"
        if (speed := speeds[member])
        else f"{words.the(member)} stands still"
        for member in members
    )
