"""Answering a likely guess at a name with what to write instead, in Python's own type of error."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import TYPE_CHECKING, ClassVar, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

BARE_RATIOS = ("ratio", "gear_ratio", "velocity_ratio")
"""The names that books use, each for both ways up."""

WHICH_WAY_UP = "Books differ on which way up a ratio goes, so say which you mean."


def ratio_advice(speed_ratio: str, reduction: str) -> dict[str, str]:
    """Return the advice for each bare ratio, given how the two ratios are to be written."""
    advice = (
        f"{WHICH_WAY_UP} Write {speed_ratio} for the target's speed over the driver's, or"
        f" {reduction} for the driver's turns to one of the target."
    )
    return dict.fromkeys(BARE_RATIOS, advice)


class AttributeHints:
    """An object with advice for some of the attributes that it lacks."""

    _advice: ClassVar[Mapping[str, str]]

    if not TYPE_CHECKING:  # A type checker would take every name to exist.

        def __getattr__(self, name: str) -> object:
            if name in self._advice:
                raise AttributeError(f"A {type(self).__name__} has no {name}. {self._advice[name]}")
            return object.__getattribute__(self, name)


def guessable(
    advice: Mapping[str, str], unnamed: str | None = None
) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Give a function advice for some keywords that it lacks, and any for an `unnamed` value."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @wraps(function)
        def advising(*args: P.args, **kwargs: P.kwargs) -> T:
            if args and unnamed:
                raise TypeError(f"{function.__name__} takes only named arguments. {unnamed}")
            for name in filter(advice.get, kwargs):
                raise TypeError(f"{function.__name__} has no argument {name}. {advice[name]}")
            return function(*args, **kwargs)

        return advising

    return decorate
