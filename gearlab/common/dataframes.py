"""DataFrames for the `to_frame` methods. pandas is imported only when one is asked for."""

import math
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from importlib import import_module
from typing import Any

from gearlab.common import words
from gearlab.common.errors import GearlabError

_FIGURES = 25  # More than a float holds. Going through a Decimal avoids an OverflowError.


def make_dataframe(
    columns: Mapping[str, Sequence[object]], index: str, labels: Iterable[object]
) -> Any:
    """Return a DataFrame, with a row for each of `labels`."""
    try:
        pandas = import_module("pandas")  # By name, so that the static site does not fetch it.
    except ModuleNotFoundError:
        raise GearlabError(
            "to_frame() needs pandas, which is not installed. Run %pip install pandas in a notebook,"
            " or python -m pip install pandas in a terminal, and try again."
        ) from None
    return pandas.DataFrame(columns, index=pandas.Index(list(labels), name=index))


def float_column(values: Iterable[Fraction | None]) -> list[float]:
    """Return floats to plot and to save. A missing value is NaN, and one too large is infinite."""
    return [
        math.nan if value is None else float(words.to_figures(value, _FIGURES)) for value in values
    ]
