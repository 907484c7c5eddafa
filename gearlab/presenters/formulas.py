"""The explorer's formulas, which outlast changes of size."""

from collections.abc import Callable
from html import escape
from typing import NamedTuple

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.common.formula import Numeral, Over, Symbol, Term, mathml, substituted, value
from gearlab.drawing.train_view import short
from gearlab.model.analysis.sizes import sizes_in
from gearlab.model.motion import Motion
from gearlab.model.train import Train, altered, mechanism_of

Deriver = Callable[[Train], Term]


class _NoFormula(NamedTuple):
    """The reason why a train has no formula."""

    reason: str


class Formulas:
    """Gives the formula of each motion in turn, and derives again only when it must.

    A copy cannot derive, since it may be where there is no sympy. It has what was derived so far.
    """

    def __init__(self, derive: Deriver) -> None:
        self._derive: Deriver | None = derive
        self._known: dict[Train, Term | _NoFormula] = {}

    def __call__(self, motion: Motion) -> str:
        """Return a speed ratio as MathML, or as text the reason why it has no formula."""
        if motion.target not in motion.speeds:
            return ""
        train = motion.train
        alike = {name: dict.fromkeys(getattr(train, name), 1) for name in ("gears", "diameters")}
        shape = altered(train, **alike, axes=(), positions=None, planets=None)
        formula = self._known.get(shape)
        # A formula may hold only for the sizes that it was made with.
        if formula is None or isinstance(formula, _NoFormula) or not _holds_for(formula, motion):
            if self._derive:
                formula = self._known[shape] = self._derived(self._derive, train)
            elif not isinstance(formula, _NoFormula):
                formula = None
        return (
            escape(formula.reason)
            if isinstance(formula, _NoFormula)
            else _equation(formula, motion)
        )

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_derive": None}

    def _derived(self, derive: Deriver, train: Train) -> "Term | _NoFormula":
        try:
            return derive(train)
        except GearlabError as fault:
            return _NoFormula(str(fault))


def _holds_for(formula: Term, motion: Motion) -> bool:
    """Return whether a formula, with a motion's sizes put in, gives its speed ratio."""
    sizes = sizes_in(mechanism_of(motion.train))
    try:
        return value(substituted(formula, lambda size: sizes[size.member])) == motion.speed_ratio
    except ZeroDivisionError:
        return False


def _equation(formula: "Term | None", motion: Motion) -> str:
    """Return the speed ratio as MathML: in symbols, with the sizes put in, and worked out."""
    sizes = sizes_in(mechanism_of(motion.train))
    sides: list[Term] = [motion.speed_ratio]
    if formula is not None:
        in_symbols = substituted(formula, lambda size: Symbol(size.letter, short(size.member)))
        in_numbers = substituted(formula, lambda size: Numeral(words.decimal(sizes[size.member])))
        sides = [in_symbols, in_numbers, *sides]
    speeds = Over(Symbol("ω", short(motion.target)), Symbol("ω", short(motion.driver)))
    # One element to a side, so that the line can break between them. A side is not repeated.
    return mathml(speeds) + "".join(dict.fromkeys(mathml(["=", side]) for side in sides))
