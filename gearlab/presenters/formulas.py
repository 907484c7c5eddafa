"""The explorer's formulas, which outlast changes of size."""

from collections.abc import Callable
from html import escape

from gearlab.common.errors import GearlabError
from gearlab.drawing.formula import Term, holds_for, mathml
from gearlab.model.train import Motion, Train, altered

Deriver = Callable[[Train], Term]


class Formulas:
    """Gives the formula of each motion in turn, and derives again only when it must.

    A copy cannot derive, since it may be where there is no sympy. It has what was derived so far.
    """

    def __init__(self, derive: Deriver) -> None:
        self._derive: Deriver | None = derive
        self._known: dict[Train, Term | str] = {}  # Or why there is none.

    def __call__(self, motion: Motion) -> str:
        """Return a speed ratio as MathML, or as text the reason why it has no formula."""
        if motion.target not in motion.speeds:
            return ""
        train = motion.train
        alike = {name: dict.fromkeys(getattr(train, name), 1) for name in ("gears", "diameters")}
        shape = altered(train, **alike, axes=(), positions=None, planets=None)
        formula = self._known.get(shape)
        # A formula may hold only for the sizes that it was made with.
        if formula is None or isinstance(formula, str) or not holds_for(formula, motion):
            if self._derive:
                formula = self._known[shape] = self._derived(self._derive, train)
            elif not isinstance(formula, str):
                formula = None
        return escape(formula) if isinstance(formula, str) else mathml(formula, motion)

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_derive": None}

    def _derived(self, derive: Deriver, train: Train) -> Term | str:
        try:
            return derive(train)
        except GearlabError as fault:
            return str(fault)
