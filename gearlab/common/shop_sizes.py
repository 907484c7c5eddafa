"""Sizes as they are written on parts: a tyre's wall, and the names of belts, chains and threads.

Tyres are nominal: a rim's diameter at the bead, from ISO 5775 for a bicycle, and twice the tyre's height.
"""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from gearlab.common import quantities, units
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import MAX_TEXT, exact
from gearlab.common.quantities import Quantity

_INCH = Fraction("25.4")
_NUMBER = r"\d+(?:[.,]\d+)?"
_ETRTO = re.compile(r"(?:ETRTO|ISO)? ?(\d{2,3}) ?- ?(\d{3})")
_FRENCH = re.compile(r"(650|700) ?([ABC])?(?: ?X ?(\d\d) ?([ABC]|MM)?)?")
_INCH_SIZE = re.compile(rf'({_NUMBER})"? ?X ?(?:({_NUMBER})|(1) ?[ -](\d/\d))"?')
_MOTOR = re.compile(
    r"(?:P|LT|T)? ?(\d{2,3})/(\d\d) ?(?:[HSVWYZ]? ?[RBD]F?|-) ?(\d\d(?:\.5)?)C?(?: .*)?"
)
_FLOTATION = re.compile(rf"(\d\d) ?X ?{_NUMBER} ?R ?\d\d(?: ?LT)?")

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
_BELTS = {
    **{
        "GT2": "2 mm",
        "2GT": "2 mm",
        "MXL": "0.08 in",
        "XL": "0.2 in",
        "L": "0.375 in",
        "H": "0.5 in",
    },
    **{f"{prefix}{size}M": f"{size} mm" for size in (3, 5, 8, 14) for prefix in ("", "HTD")},
    **{f"T{size}": f"{size} mm" for size in (2.5, 5, 10)},
}
_CHAINS = {  # The first digit of an ANSI number is in eighths of an inch, and a B series in sixteenths.
    **{f"#{number}": f"{number // 10}/8 in" for number in (25, 35, 40, 41, 50, 60, 80)},
    **{f"{number:02}B": f"{number}/16 in" for number in (6, 8, 10, 12, 16)},
}


def read_diameter(value: Any, what: str) -> Quantity:
    """Return a length, or the outside diameter of a tyre.

    >>> [str(read_diameter(size, "")) for size in ("700x28C", "28-622", "225/50VR16", "27 in")]
    ['678 mm', '678 mm', '631.4 mm', '27 in']
    """
    text = _plain(value)
    if flotation := _FLOTATION.fullmatch(text):
        return Quantity(Fraction(flotation[1]), units.named("in"))
    millimetres = _motor_tyre(text) or _bicycle_tyre(text, f"{what}, {quoted(value)},")
    return quantities.read_length(millimetres or value, what)


def _plain(value: Any) -> str:
    """Return text in capitals, with one way of writing each sign. Anything else gives none."""
    if not isinstance(value, str) or len(value) > MAX_TEXT:
        return ""
    text = value.upper().translate(str.maketrans("×*–−”″", 'XX--""'))
    return " ".join(text.replace("⅛", " 1/8").replace("¼", " 1/4").replace("⅜", " 3/8").split())


def _motor_tyre(text: str) -> Fraction | None:
    match = _MOTOR.fullmatch(text)
    if not match:
        return None
    width, height_per_cent, rim = map(Fraction, match.groups())
    return rim * _INCH + 2 * width * height_per_cent / 100


def _bicycle_tyre(text: str, what: str) -> Fraction | None:
    if match := _ETRTO.fullmatch(text):
        width, rim = sorted(map(int, match.groups()))
        return Fraction(rim + 2 * width)
    if (match := _FRENCH.fullmatch(text)) and (match[2] or match[3]):
        size, before, width_text, after = match.groups()
        if not width_text:
            raise GearlabError(f'{what} lacks the width of its tyre, as in "{size}x28{before}".')
        letter = before or (after != "MM" and after) or ("C" if size == "700" else "")
        if not letter:
            raise GearlabError(
                f'{what} could be "650x{width_text}B" or "650x{width_text}C". Write which.'
            )
        return Fraction(_FRENCH_RIMS[size + letter] + 2 * int(width_text))
    if match := _INCH_SIZE.fullmatch(text):
        return _inch_tyre(what, *match.groups())
    return None


def _inch_tyre(what: str, size: str, decimal: str, whole: str, fraction: str) -> Fraction:
    size = size.replace(",", ".")
    width = _INCH * exact(decimal or f"{whole} {fraction}")
    rims = _FRACTIONAL_RIMS.get((size, fraction), ())
    if decimal and size in _DECIMAL_RIMS and width < 6 * _INCH:
        rims = (_DECIMAL_RIMS[size],)
    if len(rims) == 1:
        return rims[0] + 2 * width
    sizes = " or ".join(f'"{round(width)}-{rim}"' for rim in rims)
    fault = f"could be {sizes}" if rims else "is not a size that is known"
    raise GearlabError(
        f'{what} {fault}. Give the two numbers on the tyre\'s wall, such as "37-622".'
    )


def read_belt_pitch(value: Any) -> Quantity:
    """Return the pitch of a toothed belt, from a length or from its kind."""
    return _named_pitch(value, _BELTS, "The pitch of a belt")


def read_chain_pitch(value: Any) -> Quantity:
    """Return the pitch of a chain, from a length or from its number."""
    return _named_pitch(value, _CHAINS, "The pitch of a chain")


def _named_pitch(value: Any, pitches: Mapping[str, str], what: str) -> Quantity:
    name = (
        re.sub("[ -]", "", value.upper()) if isinstance(value, str) and value[-2:] != " m" else ""
    )
    return quantities.read_pitch(pitches.get(name, value), what)


def read_thread_pitch(value: Any) -> Quantity:
    """Return the length from one ridge of a thread to the next, which may be given as "20 TPI"."""
    what = "The pitch of a screw"
    named = re.fullmatch(rf"(M|T|TR) ?{_NUMBER}(?: ?X ?({_NUMBER}))?(.*)", _plain(value))
    if named and named[2] and not named[3] and named[1] == "M":
        value = named[2]
    elif named:
        raise GearlabError(
            f"{what} is {quoted(value)}, whose first number is a diameter, and whose second may be the"
            ' pitch or the lead. Give the pitch and the starts, as in gl.Screw("2 mm", starts=4).'
        )
    return quantities.read_length(quantities.length_of_one(value, what) or value, what)
