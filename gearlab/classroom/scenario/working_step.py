"""A step of the working for a question, as plain data for a sheet to render."""

from typing import NamedTuple

from gearlab.common.formula import Term


class WorkingStep(NamedTuple):
    """One step of working: what is done, and the equation that it gives, if any."""

    text: str
    formula: list[Term] | None = None
