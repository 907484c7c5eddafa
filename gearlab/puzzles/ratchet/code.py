"""Puzzle codes: a starting board and its budget, spelt out with a check number.

    R1-T6-B4-V150-M000-C920

R is the format's version, T the teeth, B the budget, V the values and M the marks. A dial takes two
digits if there are more than 10 teeth. C is everything before it, read in base 36, modulo 997. That
is a prime, so it catches any one wrong character and any swap of two neighbours.
"""

import re
import unicodedata
from typing import Any

from gearlab.common.errors import GearlabError, quoted
from gearlab.puzzles.ratchet.board import Board

VERSION = 1
_MAX_LENGTH = 1_000
_CODE = re.compile(
    r"(?P<body>R1T(?P<teeth>\d+)B(?P<budget>\d+)V(?P<values>\d+)M(?P<marks>\d+))C(?P<check>\d{3})",
    re.ASCII,
)


def _check_number(body: str) -> int:
    return int(body, 36) % 997


def _digits_per_dial(teeth: int) -> int:
    return len(str(teeth - 1))


def write_code(board: Board, budget: int) -> str:
    """Return the code of a starting board."""
    width = _digits_per_dial(board.teeth)
    values = "".join(f"{value:0{width}}" for value in board.values)
    marks = "".join(f"{mark:0{width}}" for mark in board.marks)
    parts = [f"R{VERSION}", f"T{board.teeth}", f"B{budget}", f"V{values}", f"M{marks}"]
    return "-".join([*parts, f"C{_check_number(''.join(parts)):03}"])


def read_code(code: Any) -> tuple[Board, int]:
    """Return the board and budget in a code. Case, spaces and punctuation do not matter."""
    if not isinstance(code, str) or len(code) > _MAX_LENGTH:
        raise GearlabError(f"A puzzle code is a short text that starts R1, not {quoted(code)}.")
    text = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", code))).upper()
    text = text.translate(str.maketrans("OIL", "011"))  # Letters that are copied for digits.
    if text.startswith("G1"):
        raise GearlabError(f"{quoted(code)} is a Gearbox level's code. Open it in a Gearbox.")
    version = re.match(r"R(\d+)T", text)
    if version and int(version[1]) > VERSION:
        raise GearlabError(f"The code {quoted(code)} is mistyped, or is from a newer gearlab.")
    match = _CODE.fullmatch(text)
    if not match:
        example = write_code(Board((1, 5, 0), (0, 0, 0), 6), 4)
        raise GearlabError(f"{quoted(code)} is not a whole puzzle code. One looks like {example}.")
    teeth = int(match["teeth"])
    width = _digits_per_dial(teeth)
    has_whole_dials = len(match["values"]) % width == 0 and len(match["marks"]) % width == 0
    if _check_number(match["body"]) != int(match["check"]) or not has_whole_dials:
        raise GearlabError(
            f"The code {quoted(code)} fails its check, so a character is wrong or missing."
            " Copy it again."
        )
    values = _split_digits(match["values"], width)
    marks = _split_digits(match["marks"], width)
    return Board(values, marks, teeth), int(match["budget"])


def _split_digits(digits: str, width: int) -> tuple[int, ...]:
    return tuple(int(digits[i : i + width]) for i in range(0, len(digits), width))
