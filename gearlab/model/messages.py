"""A motion in words."""

from collections.abc import Mapping
from fractions import Fraction

from gearlab.common import words
from gearlab.solving.outcome import Outcome


def message(outcome: Outcome, driver: str, target: str) -> str:
    """Return an outcome in a sentence or two."""
    if outcome.jam:
        return f"The train is jammed. {outcome.jam.message}"
    sentences = []
    if {driver, target} <= outcome.speeds.keys():
        sentences.append(comparison(outcome.speeds, driver, target))
        if len(outcome.inputs) > 1:
            at = (
                f"{words.the(member)} at {words.fraction(speed)}"
                for member, speed in sorted(outcome.inputs.items())
            )
            sentences.append(f"That is with {words.listed(at, most=4)}.")
    if outcome.free:
        sentences.append(
            f"The train needs {words.counted(outcome.inputs_needed, 'more input')}: nothing fixes"
            f" the speed of {words.listed(outcome.free, 'or')}."
        )
    return " ".join(sentences)


def comparison(speeds: Mapping[str, Fraction], driver: str, target: str) -> str:
    """Return how the target turns, against the driver."""
    given, found = speeds[driver], speeds[target]
    if given and found and driver != target:
        return (
            f"For each {words.direction(given)} turn of {words.the(driver)}, {words.the(target)}"
            f" makes {words.turns(abs(found / given))} {words.direction(found)}."
        )
    clauses = [
        f"{end} turns {words.direction(speed)} at speed {words.fraction(abs(speed))}"
        if speed
        else f"{end} stands still"
        for end, speed in {driver: given, target: found}.items()
    ]
    return f"{', and '.join(clauses)}."
