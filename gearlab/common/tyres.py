"""The diameters of wheels, from the sizes on their tyres.

They are nominal: a rim's diameter at the bead, from ISO 5775 for a bicycle, and twice the tyre's height.
"""

import re
from fractions import Fraction
from typing import Any

from gearlab.common import quantities, units
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import exact
from gearlab.common.quantities import Quantity

_INCH = Fraction("25.4")
# The patterns are compiled when they are used, since every first train loads this module.
_NUMBER = r"\d+(?:[.,]\d+)?"
_ETRTO = r"(?:ETRTO|ISO)? ?(?:(\d{2,3}) ?[-/] ?(\d{3})|(622|584|559) ?- ?(\d\d))"
_FRENCH = r"(650|700) ?([ABC])?(?: ?[-X/] ?(\d\d) ?([ABC]|MM)?)?"
_INCH_SIZE = rf'({_NUMBER})"? ?X ?(?:({_NUMBER})|(1) ?[ -](\d/\d)) ?(?:"|IN|INCH)?'
_MOTOR = r"(?:P|LT|T)? ?(\d{2,3})/(\d\d) ?(?:[HSVWYZ]? ?[RBD]F?|[-/]) ?(\d\d(?:\.5)?)C?(?: .*)?"
_FLOTATION = rf"(\d\d) ?X ?{_NUMBER} ?R ?\d\d(?: ?LT)?"

_FRENCH_RIMS = {"700A": 642, "700B": 635, "700C": 622, "650A": 590, "650B": 584, "650C": 571}
_DECIMAL_RIMS = {
    "16": 305,
    "18": 355,
    "20": 406,
    "24": 507,
    "26": 559,
    "27.5": 584,
    "28": 622,
    "29": 622,
}
# A width that is written as a fraction goes with another rim, and in some sizes with either of two.
_FRACTIONAL_RIMS = {
    ("16", "3/8"): (349, 337),
    ("20", "1/8"): (451,),
    ("20", "3/8"): (451,),
    ("26", "3/8"): (590, 597),
    ("27", "1/8"): (630,),
    ("27", "1/4"): (630,),
    ("28", "1/2"): (635,),
}
_TRAILING = r" ?(?:\(.*\)|TLR|TLE|TR|TUBELESS)$"
_WHEEL_AND_WIDTH = rf"({_NUMBER}) ?(?:MM)? ?X ?({_NUMBER}) ?MM"
_NO_SINGLE_LENGTH = r"\d{2,} ?/ ?\d{2,}|.*\d ?X ?\d.*|\d{2,} ?- ?\d.*"


def read_diameter(value: Any, what: str) -> Quantity:
    """Return a length, or the outside diameter of a tyre.

    >>> [str(read_diameter(size, "")) for size in ("700x28C", "28-622", "225/50VR16", "27 in")]
    ['678 mm', '678 mm', '631.4 mm', '27 in']
    """
    text = re.sub(_TRAILING, "", quantities.shop_text(value))
    if flotation := re.fullmatch(_FLOTATION, text):
        return Quantity(Fraction(flotation[1]), units.named("in"))
    millimetres = _motor_tyre(text) or _bicycle_tyre(text, f"{what}, {quoted(value)},")
    if millimetres:
        return quantities.read_length(millimetres, what)
    if plain := re.fullmatch(_WHEEL_AND_WIDTH, text):
        size, width = plain[1].replace(",", "."), exact(plain[2])
        rim = int(size) if size in ("622", "584", "559") else _DECIMAL_RIMS.get(size)
        if rim and (rim == exact(size) or width > exact(size)):  # A tyre, with its width in mm.
            return quantities.read_length(rim + 2 * width, what)
        return quantities.read_length(size, what)
    if re.fullmatch(_NO_SINGLE_LENGTH, text) and not quantities.HYPHENATED.search(text):
        raise GearlabError(
            f"{what}, {quoted(value)}, is not a size that is known. Give a length, the two numbers on a"
            ' bicycle\'s tyre, such as "37-622", or all of a car\'s, such as "205/55R16".'
        )
    return quantities.read_length(value.lstrip("Ø⌀ø") if text else value, what)


def _motor_tyre(text: str) -> Fraction | None:
    match = re.fullmatch(_MOTOR, text)
    if not match:
        return None
    width, height_per_cent, rim = map(Fraction, match.groups())
    return rim * _INCH + 2 * width * height_per_cent / 100


def _bicycle_tyre(text: str, what: str) -> Fraction | None:
    if match := re.fullmatch(_ETRTO, text):
        width, rim = sorted(map(int, filter(None, match.groups())))
        return Fraction(rim + 2 * width)
    if (match := re.fullmatch(_FRENCH, text)) and (match[2] or match[3]):
        size, before, width_text, after = match.groups()
        if not width_text:
            raise GearlabError(f'{what} lacks the width of its tyre, as in "{size}x28{before}".')
        letter = before or (after != "MM" and after) or ("C" if size == "700" else "")
        if not letter:
            raise GearlabError(
                f'{what} could be "650x{width_text}B" or "650x{width_text}C". Write which.'
            )
        return Fraction(_FRENCH_RIMS[size + letter] + 2 * int(width_text))
    if match := re.fullmatch(_INCH_SIZE, text):
        return _inch_tyre(what, *match.groups())
    return None


def _inch_tyre(what: str, size: str, decimal: str, whole: str, fraction: str) -> Fraction:
    size = size.replace(",", ".")
    width = _INCH * exact(decimal or f"{whole} {fraction}")
    rims = _FRACTIONAL_RIMS.get((size, fraction), ())
    if decimal and size in _DECIMAL_RIMS and width < 6 * _INCH:
        rims = (_DECIMAL_RIMS[size],)
        if exact(decimal).denominator == 8:  # 1.375 may be written for 1 3/8.
            rims += _FRACTIONAL_RIMS.get((size, str(exact(decimal) - 1)), ())
    if len(rims) == 1:
        return rims[0] + 2 * width
    sizes = " or ".join(f'"{round(width)}-{rim}"' for rim in rims)
    fault = f"could be {sizes}" if rims else "is not a size that is known"
    raise GearlabError(
        f'{what} {fault}. Give the two numbers on the tyre\'s wall, such as "37-622", or the diameter'
        " with its unit."
    )
