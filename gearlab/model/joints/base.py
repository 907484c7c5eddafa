"""The base of the joints that users write."""

from dataclasses import fields

from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted


class JointBase:
    """The base of `gl.Belt` and its kin, which gives them a repr and checks their options."""

    def __repr__(self) -> str:
        """Return the call that makes it, without the options that it leaves alone."""
        written = []
        for place, field in enumerate(fields(self)):  # type: ignore[arg-type]
            if (value := getattr(self, field.name)) != field.default:
                is_leading = not place or field.name == "b"
                written.append(repr(value) if is_leading else f"{field.name}={value!r}")
        return f"{type(self).__name__}({', '.join(written)})"

    def _choose(self, option: str, *choices: str) -> None:
        typed = getattr(self, option)
        if (choice := str(typed).strip().lower()) not in choices:
            allowed = words.listed(map(quoted, choices), "or")
            raise GearlabError(f"{option} must be {allowed}, not {quoted(typed)}.")
        object.__setattr__(self, option, choice)
