"""Tables for pandas, which is imported only when one is asked for."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from importlib import import_module
from typing import Any

from gearlab.common import words
from gearlab.common.errors import GearlabError


def frame(columns: Mapping[str, Sequence[object]], index: str, labels: Iterable[object]) -> Any:
    """Return a DataFrame, with a row for each of `labels`."""
    try:
        pandas = import_module("pandas")  # By name, so that the static site does not fetch it.
    except ModuleNotFoundError:
        raise GearlabError(
            "to_frame() needs pandas, which is not installed. Run %pip install pandas in a notebook,"
            " or python -m pip install pandas in a terminal, and try again."
        ) from None
    return pandas.DataFrame(columns, index=pandas.Index(list(labels), name=index))


def decimals(values: Iterable[Fraction | None]) -> list[float]:
    """Return floats to plot and to save. A missing value is NaN, and one too large is infinite."""
    return [float("nan" if value is None else words.to_figures(value, 25)) for value in values]
