"""Hints in the `AttributeError` or `TypeError` for a name that users are likely to guess."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import TYPE_CHECKING, ClassVar, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

AMBIGUOUS_RATIO_NAMES = ("ratio", "gear_ratio", "velocity_ratio")
"""Names that gearlab avoids, since some books use each for the reciprocal of what others mean."""

AMBIGUOUS_RATIO_NOTE = "Books differ on which way up a ratio goes, so say which you mean."


def ratio_advice(speed_ratio: str, reduction: str) -> dict[str, str]:
    """Return the hint for each ambiguous name, given the code that reads each of the two ratios."""
    advice = (
        f"{AMBIGUOUS_RATIO_NOTE} Write {speed_ratio} for the target's speed over the driver's, or"
        f" {reduction} for the driver's turns to one of the target."
    )
    return dict.fromkeys(AMBIGUOUS_RATIO_NAMES, advice)


class AttributeHints:
    """A mixin that adds the hint from `_advice` to the error for a missing attribute."""

    _advice: ClassVar[Mapping[str, str]]

    if not TYPE_CHECKING:  # A type checker would take every name to exist.

        def __getattr__(self, name: str) -> object:
            if name in self._advice:
                raise AttributeError(f"A {type(self).__name__} has no {name}. {self._advice[name]}")
            return object.__getattribute__(self, name)


def with_argument_hints(
    advice: Mapping[str, str], unnamed: str | None = None
) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Return a decorator that adds a hint to the `TypeError` for a wrongly guessed argument.

    `advice` has the hint for each wrong keyword. `unnamed` is the hint for a positional argument,
    if the function takes none.
    """

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @wraps(function)
        def wrapper(*args: P.args, **kwargs: P.kwargs) -> T:
            if args and unnamed:
                raise TypeError(f"{function.__name__} takes only named arguments. {unnamed}")
            for name in kwargs:
                if name in advice:
                    called = function.__qualname__.removesuffix(".__init__")
                    raise TypeError(f"{called} has no argument {name}. {advice[name]}")
            return function(*args, **kwargs)

        return wrapper

    return decorate
