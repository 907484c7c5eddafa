"""Numbers with units: reading them as they are typed, and writing them."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from gearlab.common import checks, units, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import MAX_TEXT
from gearlab.common.pi import PI
from gearlab.common.units import Dimension, Unit

MIN_METRES = Fraction(1, 10**6)
MAX_METRES = 10**6
# A unit starts at a letter that is not an exponent's e, at a mark such as °, or as in "600/min".
_UNIT_START = re.compile(
    r"""(?:(?<=\s)1\s?)?/\s?[a-z]|(?!(?<=[\d.])e[-+−]?\d)[a-zａ-ｚπµ%％°º"”″'’′](?!\d{3})""", re.I
)
HYPHENATED = re.compile(r"(?<=\d)-(?=\d+/\d)")
"""The hyphen of a length such as "3-1/4 in"."""
_CONTINENTAL_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}\.\d{3} ?(?:U ?/|upm|tr ?/|tours)", re.I)
_WITH_PI = re.compile(
    r"(?P<times>[^a-zπ]*?)\s*[*×·]?\s*(?:π|pi\b)(?:\s*/\s*(?P<over>[\d.]+))?\s*(?P<unit>[^\d\s].*)",
    re.I,
)
# "0.5M", "0.5 mod", "M0.5" or "module 0.5". With a space, a small m is always metres.
_SHOP_MODULE = re.compile(
    r"(?P<before>[\d.,/]+)(?P<mark>m|\s*M|\s*(?i:mod|module))|(?i:m|mod|module)\s*=?\s*(?P<after>[\d.,/]+)"
)
_SMALL_MODULE = Fraction(1, 10)  # A module is seldom under this in mm, and never over it in metres.
_DIAMETRAL_PITCH = re.compile(
    r"\s*(?:([\d.,]+)(?:/\d+)?[ -]?(?:DP|P|pitch)|DP\s*=?\s*([\d.,]+))\s*", re.I
)
_TEETH_PER = re.compile(
    r"(.{1,40}?)\s*(?:(?:(?:teeth|threads)\s*(?:per |/|an? )|(?:teeth |threads )?to the )(.{1,40})|tpi)",
    re.I,
)


class Quantity(NamedTuple):
    """A number, in the unit that it was given in."""

    number: Fraction
    unit: Unit

    @property
    def size(self) -> Fraction:
        """Its value in the base units: turns, metres, seconds and newtons."""
        return self.number * self.unit.size

    @classmethod
    def of(cls, size: Fraction, unit: Unit) -> "Quantity":
        """Return the quantity in `unit` whose value in the base units is `size`."""
        return cls(size / unit.size, unit)

    def __str__(self) -> str:
        return words.with_unit(words.decimal(self.number), self.unit.name)


def read_number_and_unit(
    value: Any, what: str, dimensions: Sequence[Dimension]
) -> tuple[Fraction, Unit | None]:
    """Return a number and its unit, if it has one. The unit must have one of these dimensions.

    >>> number, unit = read_number_and_unit("1 1/2 ft/min", "", ["linear speed"])
    >>> number, unit.name
    (Fraction(3, 2), 'ft/min')
    """
    if isinstance(value, Quantity):
        return value
    if hasattr(value, "magnitude") and hasattr(value, "units"):  # From pint.
        return checks.number(value.magnitude, what), units.read_unit(value.units, what, dimensions)
    number, unit_text = split_number_and_unit(value, what)
    return number, units.read_unit(unit_text, what, dimensions) if unit_text else None


def split_number_and_unit(value: Any, what: str) -> tuple[Fraction, str]:
    """Return a number, and any unit after it as that was written."""
    if _is_short_text(value) and (with_pi := _WITH_PI.fullmatch(value.strip())):
        times = with_pi["times"] if with_pi["times"].strip("+-−") else f"{with_pi['times']}1"
        share = checks.number(f"1/{with_pi['over'] or 1}", what)
        return checks.number(times, what) * share * PI, with_pi["unit"]
    match = _UNIT_START.search(value) if _is_short_text(value) else None
    number_text = value[: match.start()].strip() if match else ""
    if not (match and number_text):
        return checks.number(value, what), ""
    if _CONTINENTAL_THOUSANDS.match(value.strip()):
        raise GearlabError(
            f"{what}, {quoted(value)}, is ambiguous. Write {number_text.replace('.', '')} for thousands, or"
            f" {number_text}0 for a decimal."
        )
    return checks.number(number_text.rstrip("-"), what), value[match.start() :].strip()


def shop_text(value: Any) -> str:
    """Return a part's name in capitals, with one way of writing each sign. What is not text has none."""
    if not _is_short_text(value):
        return ""
    text = value.upper().translate(str.maketrans("×*–−”″", 'XX--""'))
    return " ".join(text.replace("⅛", " 1/8").replace("¼", " 1/4").replace("⅜", " 3/8").split())


def _is_short_text(value: object) -> bool:
    return isinstance(value, str) and len(value) <= MAX_TEXT


def read_any_length(value: Any, what: str) -> Quantity:
    """Return a length of any size or sign. A bare number is in millimetres."""
    typed = HYPHENATED.sub(" ", value) if _is_short_text(value) else value
    number, unit = read_number_and_unit(typed, what, ["length"])
    return Quantity(number, unit or units.named("mm"))


def read_length(value: Any, what: str) -> Quantity:
    """Return a positive length. A bare number is in millimetres."""
    found = read_any_length(value, what)
    if not MIN_METRES <= found.size <= MAX_METRES:
        raise GearlabError(f"{what} must be from 0.001 mm to 1000 km, not {quoted(str(found))}.")
    return found


def read_gear_module(value: Any, what: str) -> tuple[Fraction, Unit | None]:
    """Return a gear's module, and its unit if it has one. Shops write M for "module, in mm".

    A diametral pitch, such as "32 DP", is the teeth for each inch of diameter. In "16/32 DP" the
    second number gives only the height of stub teeth.

    >>> [str(Quantity(*read_gear_module(text, ""))) for text in ("0.5M", "M1.5", "mod 2", "0.002 m")]
    ['0.5 mm', '1.5 mm', '2 mm', '0.002 m']
    """
    diametral = _DIAMETRAL_PITCH.fullmatch(value) if _is_short_text(value) else None
    if diametral and (teeth_an_inch := checks.number(diametral[1] or diametral[2], what)):
        return 1 / teeth_an_inch, units.named("in")
    shop = _match_shop_module(value)
    if not shop:
        return read_number_and_unit(value, what, ["length"])
    number = checks.number(shop["after"] or shop["before"], what)
    is_small = number < _SMALL_MODULE
    mark = (shop["mark"] or "").strip()
    if mark == "m" and is_small:
        return number, units.named("m")
    if mark == "m" or (mark == "M" and is_small):
        plain = words.decimal(number)
        raise GearlabError(
            f'{what}, {quoted(value)}, is ambiguous. Write "{plain} mm", as shops mean it, or'
            f' "{plain} m" for metres.'
        )
    return number, units.named("mm")


def _match_shop_module(value: Any) -> re.Match[str] | None:
    return _SHOP_MODULE.fullmatch(value.strip()) if _is_short_text(value) else None


def read_pitch(value: Any, what: str) -> Quantity:
    """Return the length from one tooth to the next, which may be given as teeth to a length.

    >>> str(read_pitch("100 teeth per metre", ""))
    '0.01 m'
    """
    if _is_short_text(value) and re.fullmatch(r"\s*\d/\d+\s*", value):
        raise GearlabError(f'{what} could be "{value} in" or "{value} mm". Write which.')
    shop = _match_shop_module(value)
    if shop and shop["mark"] != "m":
        raise GearlabError(
            f"{what} is {quoted(value)}, which shops write for a rack's module and for a belt's pitch."
            ' Give the length from one tooth to the next, as in "5 mm". For a module, leave the pitch'
            " out, and give gl.Train its module=."
        )
    return read_length(length_of_one(value, what) or value, what)


def length_of_one(value: Any, what: str) -> Quantity | None:
    """Return the pitch that text such as "20 TPI" or "100 teeth per metre" gives, if it is of that form."""
    teeth_per = _TEETH_PER.fullmatch(value.strip()) if _is_short_text(value) else None
    teeth = teeth_per and checks.number(teeth_per[1], what)
    if not (teeth_per and teeth):
        return None
    return Quantity(1 / teeth, units.read_unit(teeth_per[2] or "in", what, ["length"]))


def exact_text(quantity: Quantity) -> str:
    """Return text that reads back as exactly this quantity.

    >>> exact_text(read_length("27.5in", "")), exact_text(read_length("1/3 m", ""))
    ('27.5 in', '1/3 m')
    """
    return f"{exact_number(quantity.number)} {quantity.unit.name}"


def exact_number(number: Fraction) -> str:
    """Return a number as a decimal if that is exact, and otherwise as a fraction."""
    decimal = words.to_figures(number, 15)
    return format(decimal, "f") if decimal == number else str(number)
