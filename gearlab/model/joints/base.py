"""The joints that users write. In `gl.drive` each takes sizes, and in `gl.Train` it takes names."""

from dataclasses import KW_ONLY, dataclass, fields
from typing import Any, Literal

from gearlab.common import checks, quantities, words
from gearlab.common.errors import GearlabError, quoted


class JointBase:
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


@dataclass(frozen=True, repr=False)
class Belt(JointBase):
    """Two pulleys, by diameter. They turn the same way, unless the belt is `crossed`.

    >>> from gearlab import drive
    >>> drive(Belt("40 mm", "120 mm", crossed=True)).solve().speed_ratio
    Fraction(-1, 3)
    """

    a: Any
    b: Any
    crossed: bool = False

    def __post_init__(self) -> None:
        checks.flag(self.crossed, "crossed")


@dataclass(frozen=True, repr=False)
class Chain(JointBase):
    """Two sprockets, by teeth. The `pitch`, a link's length, is needed only for speed and pull."""

    a: Any
    b: Any
    _: KW_ONLY
    pitch: Any = None

    def __post_init__(self) -> None:
        if self.pitch is not None:
            quantities.pitch(self.pitch, "The pitch of a chain")


@dataclass(frozen=True, repr=False)
class Worm(JointBase):
    """A worm, by its starts, and then its wheel, by teeth. A left `hand` reverses the sign."""

    a: Any
    b: Any
    hand: Literal["right", "left"] = "right"

    def __post_init__(self) -> None:
        self._choose("hand", "right", "left")


@dataclass(frozen=True, repr=False)
class Bevel(JointBase):
    """Two bevel gears, by teeth, each seen from its back. If `facing`, `a` is seen from its front.

    On a `carrier`, `a` is on the carrier's axis, and the speed of `b` is its spin on its own pin.
    """

    a: Any
    b: Any
    carrier: str | None = None
    facing: bool = False

    def __post_init__(self) -> None:
        checks.flag(self.facing, "facing")


@dataclass(frozen=True, repr=False)
class Rack(JointBase):
    """A pinion, by teeth, on a rack whose teeth are a `pitch` apart.

    >>> from gearlab import drive
    >>> drive(Rack(13, pitch="4 mm")).solve({"A": "80 rpm"}).speed("A", "mm/min")
    Fraction(4160, 1)
    """

    pinion: Any
    pitch: Any = None

    def __post_init__(self) -> None:
        if self.pitch is not None:
            quantities.pitch(self.pitch, "The pitch of a rack")


@dataclass(frozen=True, repr=False)
class Wheel(JointBase):
    """A wheel, by its `diameter` or its `radius`. Its `kind` changes only pictures and words."""

    diameter: Any = None
    _: KW_ONLY
    radius: Any = None
    kind: Literal["wheel", "drum", "crank"] = "wheel"

    def __post_init__(self) -> None:
        self._choose("kind", "wheel", "drum", "crank")
        if (self.diameter is None) == (self.radius is None):
            raise GearlabError(
                'A wheel has a diameter, as in gl.Wheel("27 in"), or else a radius, as in'
                ' gl.Wheel(radius="80 cm"). Give one of the two.'
            )


JointSpec = Belt | Chain | Worm | Bevel | Rack | Wheel
