"""Reading an answer as pupils write it.

Only words that are known to leave an answer as it is are passed over. Any other, such as "not" or
"twice", makes it unreadable, which costs the pupil no try.
"""

import re
from contextlib import suppress
from fractions import Fraction
from numbers import Rational
from typing import Any, NamedTuple

from gearlab.classroom.figures import Figure
from gearlab.common.errors import GearlabError
from gearlab.common.numbers import MAX_TEXT, exact


class Names(NamedTuple):
    """The members that an answer may mention: the one asked about, and the one that drives."""

    asked: str
    driver: str


def _words(pattern: str) -> str:
    """Return a pattern that matches only whole words. A digit may touch them, as in "x3"."""
    return rf"(?<![^\W\d])(?:{pattern})(?![^\W\d])"


_PRECISION = re.compile(
    r"\(?\s*(?:(?:correct|rounded) )?(?:to )?(?<![\d./:])(?<!\d,)(?:\d\d?|two|three|four|five|six) ?"
    + _words(r"s\.? ?f|d\.? ?p|sig(?:nificant|\.)? ?(?:fig(?:ure)?s?|digits)|decimal places?")
    + r"\.?\s*\)?"
)
_POWER_OF_TEN = re.compile(r" ?[x×*] ?10(?: ?\^ ?(?:\((.?\d+)\)|(.?\d+))|(⁻?[⁰¹²³⁴-⁹]+))")
_LOWERED = str.maketrans("⁻−⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789")
_SPOKEN = {
    _words(r"minus|negative(?= ?[\d.])"): "-",
    _words("over|out of|divided by"): "/",
    _words("to"): ":",
}
_SENSES = {  # Counterclockwise comes first, since it has "clockwise" in it.
    -1: _words(
        r"(?:counter|anti)\W?clock\W?wise|[ca]\W?c\W?w|opposite|other|reversed?|negative(?! ?[\d.])"
    )
    + "|↺",
    1: _words(r"clock\W?wise|c\W?w|same|positive") + "|↻",
}
_PADDING = _words(
    "about|approx|approximately|around|roughly|exactly|plus|x|times|t|teeth|tooth"
    "|the|my|final|answer|ans|speed|gear|ratio|missing|number|of|direction|way|round|in|and"
    "|i think|i got|it['’]?s|it|is|be|will|would|must|has|needs|turns?|goes|rotates|spins|moves"
)
_OPENING = re.compile(rf"(?:[\s,:×*~]|\.(?!\d)|{_PADDING})*")
_CLOSING = re.compile(rf"(?:[\s,.…×*]|{_PADDING})*$")
_RESTATED = re.compile(
    rf"[=≈;]|,\s|(?<=\d) \((?=[^()]*\d[^()]*\)\W*$)|{_words('or|so|equals|which is')}"
)
_DECIMAL = re.compile(r"[.,．，]\d|\de")
_ONE_OVER = re.compile(r"\W*1 ?[/:∶÷]")


def read_direction(typed: Any, names: Names) -> Figure | None:
    """Read a direction, as +1 for clockwise or −1 for counterclockwise."""
    if isinstance(typed, str) and typed.strip() in ("+", "-", "−"):
        typed = f"{typed.strip()}1"
    figure = _read(typed, names, bare=Figure(Fraction(1)))
    return figure if figure and abs(figure.value) == 1 else None


def read_number(typed: Any, names: Names) -> Figure | None:
    """Read a number, which in text may have words round it, or be given again in another form.

    >>> for typed in ["D turns 1/3 as fast as A, the other way", "5/16 = 0.313", "1/3 or 3"]:
    ...     figure = read_number(typed, Names("D", "A"))
    ...     print(figure and figure.value)
    -1/3
    5/16
    None
    """
    return _read(typed, names, bare=None)


def _read(typed: Any, names: Names, bare: Figure | None) -> Figure | None:
    """Read an answer. `bare` is the size of one that gives only a direction."""
    if not isinstance(typed, str):
        with suppress(GearlabError):
            return Figure(exact(typed), is_decimal=not isinstance(typed, Rational))
        return None
    if len(typed) > MAX_TEXT:
        return None
    text, senses = _bare_text(typed, names), []
    for sense, pattern in _SENSES.items():
        text, found = re.subn(pattern, ";", text)
        senses += [sense] * found
    try:
        figures = [_figure(side) for side in map(_unpadded, _RESTATED.split(text)) if side]
    except GearlabError:
        return None
    # "Opposite to clockwise" has both senses, and "not" is no known word.
    if len(set(senses)) > 1 or (senses == [1] and any(f.value < 0 for f in figures)):
        return None
    if senses:
        figures = [
            f._replace(value=abs(f.value) * senses[0]) for f in figures or filter(None, [bare])
        ]
    # Of one number that is given twice, the fraction is marked, since it claims to be exact.
    figures.sort(key=lambda figure: figure.is_decimal)
    return figures[0] if figures and all(map(figures[0].is_restated_by, figures)) else None


def _bare_text(typed: str, names: Names) -> str:
    """Return an answer without its subject, its precision, or what it is compared with."""
    text = " ".join(typed.casefold().replace("\u200b", "").replace("\ufeff", "").split())
    asked, driver = (re.escape(name.casefold()) for name in names)
    the_driver = rf"(?:the speed of |that of )?(?:the |gear )*(?:{driver}|driver|input)(?:['’]s)?"
    against = "as fast as|as|to|from|of|times|compared (?:to|with)|(?:for each|per) turn of"
    for pattern in (
        r"^[^\d=≈]*(?<![!<>])[=≈]",  # The name of what was asked for.
        "[!?]+$",
        _PRECISION,
        _words(rf"(?:{against}) {the_driver}(?: speed)?|as fast|a (?:speed )?ratio of"),
        _words(rf"(?:{asked}|target|output)(?:['’]s)?"),
    ):
        text = re.sub(pattern, " ", text)
    return _POWER_OF_TEN.sub(lambda m: f"e{m[m.lastindex or 0].translate(_LOWERED)}", text)


def _unpadded(side: str) -> str:
    """Return a number without the words round it. Words inside one stay, and so spoil it."""
    if not re.search(r"\d\W*[()].*\d", side):  # Brackets between numbers make a sum.
        side = re.sub("[()]", " ", side)
    return _CLOSING.sub("", _OPENING.sub("", side, count=1), count=1)


def _figure(text: str) -> Figure:
    for word, sign in _SPOKEN.items():
        text = re.sub(word, sign, text)
    return Figure(exact(text), bool(_DECIMAL.search(text)), bool(_ONE_OVER.match(text)))
