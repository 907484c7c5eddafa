"""Level codes: a whole level as letters and digits, with a version and a check.

    G1-WJVY-KXQM-GS05-4T81-TMH

G says that it is a Gearbox's, and 1 is the version. The rest is in Crockford's base 32, which has no
I, L, O or U to be miscopied. Its last three characters are all that come before, read as one number,
modulo 32,749. That is a prime, so it catches any one wrong character and any swap of two neighbours.

The other characters hold whole numbers in the order of `write_code`, each in the exponential-Golomb
code of some order k: n + 2^k in binary, after a 0 for each of its digits beyond k + 1. A signed number
is first mapped from 0, −1, 1, −2… to 0, 1, 2, 3…
"""

import math
import re
import textwrap
import unicodedata
from fractions import Fraction
from typing import Any

from gearlab.common.errors import GearlabError, quoted
from gearlab.puzzles.gearbox.level_spec import DRIVER, TARGET, LevelSpec, centres_of, layers_of

VERSION = 1
MAX_LENGTH = 50_000

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_CHECK_PRIME = 32_749
_CHECK_LENGTH = 3
# The order of the code for each kind of number, which is shortest for those below 2^k.
_SMALL, _COUNT, _TEETH, _LENGTH, _CHARACTER = 0, 2, 5, 7, 7
_USUAL_MODULE = 4
# What a code has for a level's title, story and hints.
_NO_WORDS, _OWN_WORDS, _BUILT_IN_WORDS = range(3)


class _BitWriter:
    """A string of binary digits, to which numbers are added."""

    def __init__(self) -> None:
        self.bits = ""

    def whole(self, number: int, order: int) -> None:
        binary = f"{number + 2**order:b}"
        self.bits += "0" * (len(binary) - order - 1) + binary

    def signed(self, number: int, order: int) -> None:
        self.whole(2 * number if number >= 0 else -2 * number - 1, order)

    def fraction(self, number: Fraction, order: int) -> None:
        self.signed(number.numerator, order)
        self.whole(number.denominator - 1, order)

    def text(self, text: str) -> None:
        self.whole(len(text), _COUNT)
        for character in text:
            self.whole(ord(character), _CHARACTER)


class _BitReader:
    """A reader of what a `_BitWriter` wrote. It raises ValueError if the digits run out."""

    def __init__(self, bits: str) -> None:
        self._bits = bits
        self._at = 0

    def whole(self, order: int) -> int:
        start = self._bits.index("1", self._at)
        self._at = 2 * start - self._at + order + 1
        if self._at > len(self._bits):
            raise ValueError("The last number is cut short.")
        return int(self._bits[start : self._at], 2) - (1 << order)

    def signed(self, order: int) -> int:
        half, is_negative = divmod(self.whole(order), 2)
        return -half - 1 if is_negative else half

    def fraction(self, order: int) -> Fraction:
        return Fraction(self.signed(order), self.whole(order) + 1)

    def text(self) -> str:
        return "".join(chr(self.whole(_CHARACTER)) for _ in range(self.whole(_COUNT)))


def write_code(level: LevelSpec, is_built_in: bool) -> str:
    """Return a level's code. One that comes with gearlab leaves out its words, to be looked up."""
    out = _BitWriter()
    out.fraction(level.module - _USUAL_MODULE, _SMALL)
    out.fraction(level.goal or Fraction(0), _COUNT)
    out.whole(len(level.candidates), _COUNT)
    for teeth in (*level.candidates, level.driver[2], level.target[2]):
        out.whole(teeth, _TEETH)

    centres, layers = centres_of(level), layers_of(level)
    steps_per_unit = math.lcm(*(length.denominator for at in centres.values() for length in at))
    out.whole(steps_per_unit - 1, _SMALL)
    out.whole(len(level.sockets), _COUNT)
    last = (Fraction(0), Fraction(0))
    for name, centre in centres.items():
        out.whole(layers[name], _SMALL)
        out.whole(centre != last, _SMALL)
        if centre != last:
            for length, before in zip(centre, last, strict=True):
                out.signed(int((length - before) * steps_per_unit), _LENGTH)
        last = centre

    if is_built_in or not (level.title or level.story or level.hints):
        out.whole(_BUILT_IN_WORDS if is_built_in else _NO_WORDS, _SMALL)
    else:
        out.whole(_OWN_WORDS, _SMALL)
        out.whole(len(level.hints), _SMALL)
        for text in (level.title, level.story, *level.hints):
            out.text(text)

    groups = (out.bits[at : at + 5].ljust(5, "0") for at in range(0, len(out.bits), 5))
    body = "".join(_DIGITS[int(group, 2)] for group in groups)
    return "-".join([f"G{VERSION}", *textwrap.wrap(body + _check_digits(body), 4)])


def read_code(code: Any) -> tuple[dict[str, Any], bool]:
    """Return the arguments of the level in a code, and whether it is one that comes with gearlab."""
    body = _checked_body(code)
    try:
        return _read_level(_BitReader(_bits_of(body)))
    except (ValueError, OverflowError):
        raise GearlabError(f"The code {quoted(code)} does not hold a whole level.") from None


def _read_level(bits: _BitReader) -> tuple[dict[str, Any], bool]:
    module = bits.fraction(_SMALL) + _USUAL_MODULE
    goal = bits.fraction(_COUNT)
    candidates = [bits.whole(_TEETH) for _ in range(bits.whole(_COUNT))]
    teeth = {name: bits.whole(_TEETH) for name in (DRIVER, TARGET)}

    step = Fraction(1, bits.whole(_SMALL) + 1)
    places = []
    x = y = Fraction(0)
    for _ in range(bits.whole(_COUNT) + 2):
        layer = bits.whole(_SMALL)
        if bits.whole(_SMALL):
            x, y = x + step * bits.signed(_LENGTH), y + step * bits.signed(_LENGTH)
        places.append((x, y, layer))
    driver, *sockets, target = places

    arguments = {
        DRIVER: (*driver[:2], teeth[DRIVER], driver[2]),
        TARGET: (*target[:2], teeth[TARGET], target[2]),
        "sockets": sockets,
        "candidates": candidates,
        "module": module,
        "goal": goal or None,
    }
    kind_of_words = bits.whole(_SMALL)
    if kind_of_words == _OWN_WORDS:
        title, story, *hints = (bits.text() for _ in range(bits.whole(_SMALL) + 2))
        arguments |= {"title": title, "story": story, "hints": hints}
    return arguments, kind_of_words == _BUILT_IN_WORDS


def _checked_body(code: Any) -> str:
    """Return the characters between a code's version and its check, however it was typed."""
    if not isinstance(code, str) or len(code) > MAX_LENGTH:
        raise GearlabError(f"A level's code is text that starts G1, not {quoted(code)}.")
    typed = unicodedata.normalize("NFKC", code).rpartition("#")[2]  # It may be a whole link.
    text = re.sub(r"[\W_]", "", typed).upper().translate(str.maketrans("OIL", "011"))
    if re.match(r"R\dT", text):
        raise GearlabError(f"{quoted(code)} is a Ratchet board's code. Open it in Ratchet.")
    if re.match("G[2-9]", text):
        raise GearlabError(f"The code {quoted(code)} is mistyped, or is from a newer gearlab.")
    if not text.startswith(f"G{VERSION}"):
        raise GearlabError(f"{quoted(code)} is not a level's code, which starts G1.")
    body, check = text[2:-_CHECK_LENGTH], text[-_CHECK_LENGTH:]
    if not set(body) <= set(_DIGITS) or _check_digits(body) != check:
        raise GearlabError(
            f"The code {quoted(code)} fails its check, so a character is wrong or missing."
            " Copy it again."
        )
    return body


def _bits_of(digits: str) -> str:
    return "".join(f"{_DIGITS.index(digit):05b}" for digit in digits)


def _check_digits(body: str) -> str:
    check = int(_bits_of(f"{VERSION}{body}"), 2) % _CHECK_PRIME
    return "".join(_DIGITS[check >> 5 * place & 31] for place in reversed(range(_CHECK_LENGTH)))
