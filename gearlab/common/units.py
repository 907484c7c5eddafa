"""A small exact table of units, with the ways that people write each.

Sizes are in turns, metres, seconds and newtons. A turn is the unit of angle, so that rpm, the unit
of most questions, has no π in it.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Any, Literal, NamedTuple

from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import MAX_TEXT
from gearlab.common.pi import PI

Dimension = Literal["turning speed", "length", "linear speed", "force", "torque", "power"]


class Unit(NamedTuple):
    name: str
    kind: Dimension
    size: Fraction


_UnitTable = dict[str, tuple[Fraction, str]]  # Each name, with its size and its other spellings.

_INCH, _POUND, _GRAVITY = Fraction("0.0254"), Fraction("0.45359237"), Fraction("9.80665")
_ANGLES: _UnitTable = {
    "rev": (Fraction(1), "r revs revolution revolutions turn turns rotation rotations"),
    "rad": (1 / (2 * PI), "rads radian radians"),
    "deg": (Fraction(1, 360), "° degree degrees"),
}
_TIMES: _UnitTable = {
    "s": (Fraction(1), "sec second"),
    "min": (Fraction(60), "minute"),
    "h": (Fraction(3600), "hr hour"),
}
_METRIC: _UnitTable = {
    "mm": (Fraction(1, 1000), "millimetre millimetres millimeter millimeters"),
    "cm": (Fraction(1, 100), "centimetre centimetres centimeter centimeters"),
    "m": (Fraction(1), "metre metres meter meters"),
    "km": (Fraction(1000), "kilometre kilometres kilometer kilometers"),
}
_IMPERIAL: _UnitTable = {
    "in": (_INCH, 'inch inches ins " ” ′′'),
    "ft": (12 * _INCH, "foot feet ' ’ ′"),
    "mi": (63_360 * _INCH, "mile miles"),
}
_FORCES: _UnitTable = {
    "N": (Fraction(1), "newton newtons"),
    "kN": (Fraction(1000), "kilonewton kilonewtons"),
    "kgf": (_GRAVITY, "kilogram-force force_kilogram"),
    "lbf": (_POUND * _GRAVITY, "lb lbs pound pounds pound-force force_pound"),
}
_POWERS: _UnitTable = {
    "W": (Fraction(1), "watt watts J/s"),
    "kW": (Fraction(1000), "kilowatt kilowatts"),
    "hp": (550 * 12 * _INCH * _POUND * _GRAVITY, "horsepower bhp"),
}
_RENAMED = {"rev/min": "rpm", "mi/h": "mph"}
_SHORT = {
    "rpm": "/min 1/min revolutions_per_minute",
    "rev/s": "rps /s 1/s Hz hertz",
    "rev/h": "rph /h 1/h",
    "km/h": "kph kmh kmph",
    "ft/min": "fpm",
    "ft/s": "fps",
}
_USUAL: dict[Dimension, tuple[str, ...]] = {
    "turning speed": ("rpm", "rev/s", "rad/s"),
    "length": ("mm", "m", "in"),
    "linear speed": ("m/s", "km/h", "mph"),
    "force": ("N", "kN", "lbf"),
    "torque": ("N m", "lbf in"),
    "power": ("W", "kW", "hp"),
}


def _spellings(table: _UnitTable) -> Iterator[tuple[str, Fraction, str]]:
    for name, (size, others) in table.items():
        for spelling in (name, *others.split()):
            yield name, size, spelling


def _every_spelling() -> Iterator[tuple[str, Unit]]:
    lengths = _METRIC | _IMPERIAL
    simple: dict[Dimension, _UnitTable] = {"length": lengths, "force": _FORCES, "power": _POWERS}
    for kind, table in simple.items():
        for name, size, spelling in _spellings(table):
            yield spelling, Unit(name, kind, size)
    rates: dict[Dimension, _UnitTable] = {"turning speed": _ANGLES, "linear speed": lengths}
    for kind, table in rates.items():
        for (a, size, top), (b, time, bottom) in product(_spellings(table), _spellings(_TIMES)):
            name = _RENAMED.get(f"{a}/{b}", f"{a}/{b}")
            for spelling in (f"{top}/{bottom}", name, *_SHORT.get(name, "").split()):
                yield spelling, Unit(name, kind, size / time)
    arms = {name: lengths[name] for name in ("mm", "cm", "m", "in", "ft")}
    for (a, force, first), (b, arm, last) in product(_spellings(_FORCES), _spellings(arms)):
        torque = Unit(f"{a} {b}", "torque", force * arm)
        yield first + last, torque
        if last != "m":  # "mN" is a millinewton.
            yield last + first, torque


def _plain(spelling: str) -> str:
    """Return a spelling without its case, spaces and dots, and with one way of writing "per"."""
    text = re.sub("[−‐‒–—]", "-", unicodedata.normalize("NFKC", spelling).casefold())
    text = re.sub(r"[ _](per|an?)[ _]", "/", text)
    return re.sub(r"[\s.·⋅•*×_-]", "", re.sub(r"(s|min|h)\^?-1$", r"/\1", text))


@cache
def _table() -> dict[str, Unit]:
    return {_plain(spelling): unit for spelling, unit in _every_spelling()}


@cache
def named(name: str) -> Unit:
    """Return a unit that is known to be in the table."""
    return _table()[_plain(name)]


def spelt(text: str) -> Unit | None:
    """Return the unit that some text spells, if it does."""
    return _table().get(_plain(text))


def is_imperial(unit: Unit) -> bool:
    """Return whether a unit of length is an inch, a foot or a mile."""
    return unit.name in _IMPERIAL


def read_unit(typed: Any, what: str, kinds: Sequence[Dimension]) -> Unit:
    """Return a unit of one of these kinds, from its name or from pint. `what` begins any error.

    >>> [read_unit(typed, "", ["torque"]).name for typed in ("Nm", "N·m", "lb in", "foot-pounds")]
    ['N m', 'N m', 'lbf in', 'lbf ft']
    """
    text = f"{typed:D}" if hasattr(typed, "dimensionality") else typed
    usual = words.listed((name for kind in kinds for name in _USUAL[kind]), "or")
    if not isinstance(text, str) or len(text) > MAX_TEXT:
        raise GearlabError(f"{what} needs a unit such as {usual}, not {quoted(typed)}.")
    unit = spelt(text)
    if unit is None:
        raise GearlabError(
            f"{what} has the unit {quoted(text)}, which is not known. {_hint(text, kinds, usual)}"
        )
    if unit.kind == "length" and "linear speed" in kinds:
        usual += (
            f". For the distance that some turns give, give them as rpm, and use {unit.name}/min"
        )
    if unit.kind not in kinds:
        raise GearlabError(
            f"{what} cannot be in {quoted(text)}, which is a unit of {unit.kind}."
            f" Use a unit such as {usual}."
        )
    return unit


def _hint(text: str, kinds: Sequence[Dimension], usual: str) -> str:
    if "force" in kinds and _plain(text).startswith(("kg", "kilogram", "ton")):
        return "That is a mass. Give its weight in N, or write kgf, which is 9.80665 N."
    suitable = {spelling: unit for spelling, unit in _table().items() if unit.kind in kinds}
    jumbled = sorted(_plain(text))
    close = [spelling for spelling in suitable if len(spelling) > 2 and sorted(spelling) == jumbled]
    close += get_close_matches(_plain(text), suitable, n=8, cutoff=0.75)
    nearest = list(dict.fromkeys(suitable[spelling].name for spelling in close))[:3]
    guess = f"The nearest in spelling: {words.listed(nearest)}. " if nearest else ""
    return f"{guess}Give it in a unit such as {usual}."
