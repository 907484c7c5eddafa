"""The readers of the arguments that both searches have: sizes of wheel, `top` and `where`."""

from collections.abc import Callable
from typing import Any

import numpy as np

from gearlab.common import checks
from gearlab.common.errors import GearlabError, quoted

MAX_TOP = 1_000


def read_sizes(value: Any, what: str) -> list[int]:
    """Return the distinct tooth counts in a list, in rising order."""
    return sorted(set(read_counts(value, what, example="range(12, 61), for 12 to 60 teeth")))


def read_counts(value: Any, what: str, example: str) -> list[int]:
    """Return the tooth counts in a list, a range or an array. An empty one's error has the `example`."""
    if type(value) is range and value and 1 <= value.start < value.stop <= checks.MAX_TEETH:
        return list(value)
    entries = checks.unordered_items(
        value.tolist() if isinstance(value, np.ndarray) else value, what
    )
    if not entries:
        raise GearlabError(f"{what} is empty: {quoted(value)} has no wheels. Try {example}.")
    gear = f"each wheel in {what}"
    return [
        n if type(n) is int and 1 <= n <= checks.MAX_TEETH else checks.tooth_count(n, gear)
        for n in entries
    ]


def read_where(where: Any) -> Callable[[Any], object] | None:
    """Return the user's condition on a design, if there is one."""
    if where is not None and not callable(where):
        raise GearlabError(
            "where must be a function of one design, as in where=lambda design: design.total_teeth"
            f" >= 160, not {quoted(where)}."
        )
    return where  # type: ignore[no-any-return]
