"""The base class of the public joints."""

import inspect
from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from typing import Any, TypeVar

from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted

C = TypeVar("C", bound=type)


def with_checked_call(example: str) -> Callable[[C], C]:
    """Return a decorator that turns a class's `TypeError`, for a wrong argument, into gearlab's own."""

    def decorate(kind: C) -> C:
        initialise = kind.__init__  # type: ignore[misc]

        @wraps(initialise)
        def checked(*args: Any, **kwargs: Any) -> None:
            try:
                initialise(*args, **kwargs)
            except TypeError:
                _check_call(kind, example, inspect.signature(initialise), args, kwargs)
                raise

        kind.__init__ = checked  # type: ignore[misc]
        return kind

    return decorate


def _check_call(
    kind: type,
    example: str,
    signature: inspect.Signature,
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
) -> None:
    """Refuse arguments that do not fit a signature."""
    try:
        signature.bind(*args, **kwargs)
    except TypeError as error:
        names = words.listed(list(signature.parameters)[1:])
        raise GearlabError(
            f"gl.{kind.__name__}: {error}. It takes {names}, as in gl.{example}."
        ) from None


class JointBase:
    """The base class of `gl.Belt` and the other joints, with their repr and a check on options."""

    def __repr__(self) -> str:
        """Return the call that makes it, without the options that are at their defaults."""
        arguments = []
        for index, field in enumerate(fields(self)):  # type: ignore[arg-type]
            value = getattr(self, field.name)
            if value != field.default:
                is_positional = index == 0 or field.name in ("a", "b")
                arguments.append(repr(value) if is_positional else f"{field.name}={value!r}")
        return f"{type(self).__name__}({', '.join(arguments)})"

    def _normalise_option(self, option: str, *choices: str) -> None:
        """Put an option in lower case, or refuse it if it is not one of the choices."""
        given = getattr(self, option)
        choice = str(given).strip().lower()
        if choice not in choices:
            allowed = words.listed(map(quoted, choices), "or")
            raise GearlabError(f"{option} must be {allowed}, not {quoted(given)}.")
        object.__setattr__(self, option, choice)
