"""A Ratchet board: what each dial shows, and what it must show."""

from typing import Any, NamedTuple

from gearlab.common import checks
from gearlab.common.errors import GearlabError

MAX_GEARS = 50
MAX_TEETH = 100
MAX_BUDGET = 9_999


class Board(NamedTuple):
    """The value and the mark of each dial, and the tooth count that all the gears share."""

    values: tuple[int, ...]
    marks: tuple[int, ...]
    teeth: int


def read_teeth(teeth: Any) -> int:
    """Return the tooth count that all of a board's gears share."""
    return checks.whole_number(teeth, "The tooth count of a Ratchet board", 2, MAX_TEETH)


def read_board(values: Any, marks: Any, teeth: Any) -> Board:
    """Return a checked board."""
    teeth = read_teeth(teeth)
    values = checks.ordered_items(values, "values", MAX_GEARS)
    marks = checks.ordered_items(marks, "marks", MAX_GEARS)
    if len(values) != len(marks) or not values:
        raise GearlabError(
            f"values has {len(values)} entries and marks has {len(marks)}."
            " A board needs at least one gear, with one value and one mark for each."
        )
    return Board(_read_dials(values, "values", teeth), _read_dials(marks, "marks", teeth), teeth)


def _read_dials(numbers: tuple[Any, ...], name: str, teeth: int) -> tuple[int, ...]:
    return tuple(
        checks.whole_number(n, f"{name}[{i}]", 0, teeth - 1) for i, n in enumerate(numbers)
    )
