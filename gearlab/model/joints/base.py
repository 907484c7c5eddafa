"""The base class of the public joints."""

from dataclasses import fields

from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted


class JointBase:
    """The base class of `gl.Belt` and the other joints, with their repr and a check on options."""

    def __repr__(self) -> str:
        """Return the call that makes it, without the options that are at their defaults."""
        arguments = []
        for index, field in enumerate(fields(self)):  # type: ignore[arg-type]
            value = getattr(self, field.name)
            if value != field.default:
                is_positional = index == 0 or field.name == "b"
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
