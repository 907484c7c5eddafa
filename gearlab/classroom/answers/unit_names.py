"""The names of units, as they are found in running text."""

import re
from collections.abc import Collection

from gearlab.common import units
from gearlab.common.units import TRAIN_DIMENSIONS, Dimension, Unit

_PIECE = re.compile(
    r" ?(?:[^\W\d]+|[/·*×.\-−^°%\"”″'’′⁻¹]|(?<=[-−^])1|(?<= )1(?= ?/)|(?<=[m^])2(?!\d))"
)
_MAX_PIECES = 7
_IN_AS_A_WORD = re.compile(r" ?in +(?:the|an?|opp|same|rev|clock|anti|counter|tot|each|one)", re.I)
IN_AS_A_PREPOSITION = re.compile(r" ?in +(?:diameter|radius|length)\b", re.I)
"""After a length in another unit, this "in" is no inch."""


def unit_at(
    text: str, start: int, dimensions: Collection[Dimension] = TRAIN_DIMENSIONS
) -> tuple[Unit | None, int]:
    """Return the longest unit of some dimensions that is written at a place, and where it ends.

    >>> unit, end = unit_at("200 revs per minute, clockwise", 3)
    >>> unit.name, end
    ('rpm', 19)
    """
    found: tuple[Unit | None, int] = None, start
    end = start
    if _IN_AS_A_WORD.match(text, start):
        return found
    for _ in range(_MAX_PIECES):
        piece = _PIECE.match(text, end)
        if not piece:
            break
        end = piece.end()
        unit = units.find_unit(text[start:end])
        # A full stop or a dash after a unit is the sentence's.
        if unit and unit.kind in dimensions and piece[0].strip() not in "·*×.-−":
            found = unit, end
    return found
