"""A small exact table of units, with the ways that people write each.

Sizes are in turns, metres, seconds, kilograms and newtons. A turn is the unit of angle, so that rpm, the unit
of most questions, has no π in it.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from fractions import Fraction
from functools import cache
from typing import Any, Literal, NamedTuple

from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import MAX_TEXT
from gearlab.common.pi import PI

Dimension = Literal[
    "turning speed", "length", "linear speed", "force", "torque", "power",
    "angle", "time", "energy", "stress", "mass", "percentage", "other",
]  # fmt: skip
"""What a unit measures. "other" is for a teacher's own unit, which is not in the table."""

TRAIN_DIMENSIONS: tuple[Dimension, ...] = (
    *("turning speed", "length", "linear speed", "force", "torque", "power"),
)
"""Those of a train's sizes, speeds and loads. Only questions use the rest."""
EVERY_DIMENSION: tuple[Dimension, ...] = (
    *TRAIN_DIMENSIONS,
    *("angle", "time", "energy", "stress", "mass", "percentage"),
)


class Unit(NamedTuple):
    """A unit: its name, the dimension that it measures, and its size in the base units."""

    name: str
    kind: Dimension
    size: Fraction


_UnitTable = dict[str, tuple[Fraction, str]]  # Each name, with its size and its other spellings.

_INCH = Fraction("0.0254")
_POUND = Fraction("0.45359237")
_GRAVITY = Fraction("9.80665")
_ANGLES: _UnitTable = {
    "rev": (
        Fraction(1),
        "r revs revolution revolutions turn turns rotation rotations tr tour tours U",
    ),
    "rad": (1 / (2 * PI), "rads radian radians"),
    "deg": (Fraction(1, 360), "° degree degrees"),
}
_TIMES: _UnitTable = {
    "s": (Fraction(1), "sec secs second seconds"),
    "min": (Fraction(60), "mins minute minutes"),
    "h": (Fraction(3600), "hr hrs hour hours"),
    "day": (Fraction(86_400), "days d"),
    "week": (Fraction(604_800), "weeks"),
    "year": (86_400 * Fraction("365.2425"), "years yr yrs gregorian_year"),  # The calendar's.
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
    "mN": (Fraction(1, 1000), "millinewtons"),
    "MN": (Fraction(10**6), "meganewtons"),
    "kN": (Fraction(1000), "kilonewton kilonewtons"),
    "kgf": (_GRAVITY, "kilogram-force force_kilogram"),
    "gf": (_GRAVITY / 1000, "gram-force force_gram"),
    "ozf": (_POUND * _GRAVITY / 16, "oz ounce ounces ounce-force force_ounce"),
    "lbf": (_POUND * _GRAVITY, "lb lbs pound pounds pound-force force_pound"),
}
_POWERS: _UnitTable = {
    "W": (Fraction(1), "watt watts J/s"),
    "mW": (Fraction(1, 1000), "milliwatts"),
    "MW": (Fraction(10**6), "megawatts"),
    "kW": (Fraction(1000), "kilowatt kilowatts"),
    "hp": (550 * 12 * _INCH * _POUND * _GRAVITY, "horsepower bhp"),
    "PS": (75 * _GRAVITY, "CV metric_horsepower"),
}
_ENERGIES: _UnitTable = {
    "J": (Fraction(1), "joule joules"),
    "kJ": (Fraction(1000), "kilojoule kilojoules"),
}
_PSI = _POUND * _GRAVITY / _INCH**2
_STRESSES: _UnitTable = {
    "Pa": (Fraction(1), "pascal pascals N/m2 N/m^2"),
    "kPa": (Fraction(10**3), "kilopascal kilopascals kN/m2 kN/m^2"),
    "MPa": (Fraction(10**6), "megapascal megapascals N/mm2 N/mm^2 MN/m2 MN/m^2"),
    "GPa": (Fraction(10**9), "gigapascal gigapascals"),
    "psi": (_PSI, ""),
    "ksi": (1000 * _PSI, ""),
}
_MASSES: _UnitTable = {
    "g": (Fraction(1, 1000), "gram grams"),
    "kg": (Fraction(1), "kilogram kilograms"),
    "tonne": (Fraction(1000), "tonnes"),
}
_PERCENTAGES: _UnitTable = {"%": (Fraction(1, 100), "percent")}
_PREFERRED_NAMES = {
    "rev/min": "rpm",
    "mi/h": "mph",
    "rev": "turns",
    "deg": "degrees",
    "day": "days",
    "week": "weeks",
    "year": "years",
}
# Small motors are sold with a mass for a force, as in "20 kg cm". A bare kg is still a mass.
_SHOP_TORQUES = (("kg", "mm"), ("kg", "cm"), ("kg", "m"), ("g", "mm"), ("g", "cm"))
_MILLI_OR_MEGA = re.compile(r"(?<![A-Za-z])(?:[mM](?:W(?![A-Za-z])|N(?![A-Z]))|mPa)")
_IN_FULL = {
    "mW": "milliwatt",
    "MW": "megawatt",
    "mN": "millinewton",
    "MN": "meganewton",
    "mPa": "millipascal",
}
_ABBREVIATIONS = {
    "rpm": "/min 1/min upm revolutions_per_minute",
    "rev/s": "rps /s 1/s Hz hertz",
    "rev/h": "rph /h 1/h",
    "km/h": "kph kmh kmph",
    "ft/min": "fpm",
    "ft/s": "fps",
}
_SUGGESTED: dict[Dimension, tuple[str, ...]] = {
    "turning speed": ("rpm", "rev/s", "rad/s"),
    "length": ("mm", "m", "in"),
    "linear speed": ("m/s", "km/h", "mph"),
    "force": ("N", "kN", "lbf"),
    "torque": ("N m", "lbf in"),
    "power": ("W", "kW", "hp"),
    "angle": ("turns", "degrees", "rad"),
    "time": ("s", "min", "days"),
    "energy": ("J", "kJ"),
    "stress": ("MPa", "psi"),
    "mass": ("kg",),
    "percentage": ("%",),
}


def _spellings(table: _UnitTable) -> Iterator[tuple[str, Fraction, str]]:
    for name, (size, others) in table.items():
        for spelling in (name, *others.split()):
            yield name, size, spelling


def _every_spelling() -> Iterator[tuple[str, Unit]]:
    lengths = _METRIC | _IMPERIAL
    yield from _simple_units("length", lengths)
    yield from _simple_units("force", _FORCES)
    yield from _simple_units("power", _POWERS)
    yield from _simple_units("angle", _ANGLES)
    yield from _simple_units("time", _TIMES)
    yield from _simple_units("energy", _ENERGIES)
    yield from _simple_units("stress", _STRESSES)
    yield from _simple_units("mass", _MASSES)
    yield from _simple_units("percentage", _PERCENTAGES)
    yield from _speed_units("turning speed", _ANGLES)
    yield from _speed_units("linear speed", lengths)
    yield from _torque_units({name: lengths[name] for name in ("mm", "cm", "m", "in", "ft")})
    for mass, arm in _SHOP_TORQUES:
        size = _FORCES[f"{mass}f"][0] * _METRIC[arm][0]
        yield f"{mass} {arm}", Unit(f"{mass}f {arm}", "torque", size)


def _simple_units(kind: Dimension, table: _UnitTable) -> Iterator[tuple[str, Unit]]:
    for name, size, spelling in _spellings(table):
        yield spelling, Unit(_PREFERRED_NAMES.get(name, name), kind, size)


def _speed_units(kind: Dimension, distances: _UnitTable) -> Iterator[tuple[str, Unit]]:
    for distance, distance_size, distance_spelling in _spellings(distances):
        for time, time_size, time_spelling in _spellings(_TIMES):
            name = _PREFERRED_NAMES.get(f"{distance}/{time}", f"{distance}/{time}")
            unit = Unit(name, kind, distance_size / time_size)
            abbreviations = _ABBREVIATIONS.get(name, "").split()
            for spelling in (f"{distance_spelling}/{time_spelling}", name, *abbreviations):
                yield spelling, unit


def _torque_units(arms: _UnitTable) -> Iterator[tuple[str, Unit]]:
    for force, force_size, force_spelling in _spellings(_FORCES):
        for arm, arm_size, arm_spelling in _spellings(arms):
            unit = Unit(f"{force} {arm}", "torque", force_size * arm_size)
            yield f"{force_spelling} {arm_spelling}", unit
            if arm_spelling != "m":  # "mN" is a millinewton.
                yield f"{arm_spelling} {force_spelling}", unit


def with_prefixes_in_full(text: str) -> str:
    """Return text in which milli and mega can be told apart once its case is lost.

    >>> with_prefixes_in_full("5mW, 2 MW or 3 mNm")
    '5milliwatt, 2 megawatt or 3 millinewtonm'
    """
    return _MILLI_OR_MEGA.sub(lambda match: _IN_FULL[match[0]], text)


def _normalise(spelling: str) -> str:
    """Return a spelling without its case, spaces and dots, and with one way of writing "per"."""
    text = re.sub(
        "[−‐‒–—]", "-", with_prefixes_in_full(unicodedata.normalize("NFKC", spelling)).casefold()
    )
    text = re.sub(r"[ _](per|an?)[ _]", "/", text)
    return re.sub(r"[\s.·⋅•*×_-]", "", re.sub(r"(s|min|h)\^?-1$", r"/\1", text))


@cache
def _units_by_spelling() -> dict[str, Unit]:
    return {_normalise(spelling): unit for spelling, unit in _every_spelling()}


@cache
def named(name: str) -> Unit:
    """Return a unit that is known to be in the table."""
    return _units_by_spelling()[_normalise(name)]


def find_unit(text: str) -> Unit | None:
    """Return the unit that some text spells, if it does."""
    return _units_by_spelling().get(_normalise(text))


def is_imperial(unit: Unit) -> bool:
    """Return whether a unit of length is an inch, a foot or a mile."""
    return unit.name in _IMPERIAL


def read_unit(typed: Any, what: str, dimensions: Sequence[Dimension]) -> Unit:
    """Return a unit of one of these dimensions, from its name or from pint. `what` begins any error.

    >>> [read_unit(typed, "", ["torque"]).name for typed in ("Nm", "N·m", "lb in", "foot-pounds")]
    ['N m', 'N m', 'lbf in', 'lbf ft']
    """
    text = f"{typed:D}" if hasattr(typed, "dimensionality") else typed
    suggested = _suggestions(dimensions)
    if not isinstance(text, str) or len(text) > MAX_TEXT:
        raise GearlabError(f"{what} needs a unit such as {suggested}, not {quoted(typed)}.")
    unit = find_unit(text)
    if unit is None or (unit.kind == "mass" and "mass" not in dimensions):
        hint = _unknown_unit_hint(text, dimensions, suggested)
        raise GearlabError(f"{what} has the unit {quoted(text)}, which is not known. {hint}")
    if unit.kind == "length" and "linear speed" in dimensions:
        suggested += '. For the distance that some turns give, a question has ask="distance"'
    if unit.kind not in dimensions:
        raise GearlabError(
            f"{what} cannot be in {quoted(text)}, which is a unit of {unit.kind}."
            f" Use a unit such as {suggested}."
        )
    return unit


def _suggestions(dimensions: Sequence[Dimension]) -> str:
    each = 1 if len(dimensions) > len(TRAIN_DIMENSIONS) else None
    return words.listed((name for kind in dimensions for name in _SUGGESTED[kind][:each]), "or")


def described(kind: Dimension) -> str:
    """Return a dimension with its article, as in "an angle"."""
    return f"{'an' if kind[0] in 'aeiou' else 'a'} {kind}"


def _unknown_unit_hint(text: str, dimensions: Sequence[Dimension], suggested: str) -> str:
    symbol = {"mw": "W", "mn": "N", "mnm": "N m"}.get(_normalise(text))
    if symbol:
        return f"Write m{symbol} for a thousandth of 1 {symbol}, or M{symbol} for a million."
    is_a_load = "force" in dimensions and "mass" not in dimensions
    product = find_unit(text.replace("/", " ").partition("(")[0])
    if product and product.kind == "torque" and product.kind in dimensions:
        return f"A torque is a force times a length, so write just {product.name}."
    if is_a_load and _normalise(text).startswith(("kg", "kilogram", "ton")):
        return "That is a mass. Give its weight in N, or write kgf, which is 9.80665 N."
    suitable = {
        spelling: unit for spelling, unit in _units_by_spelling().items() if unit.kind in dimensions
    }
    letters = sorted(_normalise(text))
    anagrams = [each for each in suitable if len(each) > 2 and sorted(each) == letters]
    close = anagrams + get_close_matches(_normalise(text), suitable, n=8, cutoff=0.75)
    nearest = list(dict.fromkeys(suitable[spelling].name for spelling in close))[:3]
    guess = f"The nearest in spelling: {words.listed(nearest)}. " if nearest else ""
    return f"{guess}Give it in a unit such as {suggested}."
