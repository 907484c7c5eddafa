"""The explorer's formula for the speed ratio, cached so that it outlasts changes of size."""

from collections.abc import Callable
from html import escape
from typing import NamedTuple

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.common.formula import Numeral, Over, Symbol, Term, mathml, substituted, value
from gearlab.drawing.core.text import truncate_name
from gearlab.model.analysis.sizes import sizes_in
from gearlab.model.motion import Motion
from gearlab.model.train import Train, copy_train, mechanism_of

Deriver = Callable[[Train], Term]


class _NoFormula(NamedTuple):
    """The reason why a train has no formula."""

    reason: str


class FormulaCache:
    """The formula of each shape of train that has been seen. One is derived only when it must be.

    A copy cannot derive, since it may be where there is no sympy. It has what was derived so far.
    """

    def __init__(self, derive: Deriver) -> None:
        self._derive: Deriver | None = derive
        self._known: dict[Train, Term | _NoFormula] = {}

    def equation(self, motion: Motion) -> str:
        """Return a speed ratio as MathML, or as text the reason why it has no formula."""
        if motion.target not in motion.speeds:
            return ""
        train = motion.train
        shape = _shape_of(train)
        formula = self._known.get(shape)
        # A formula may hold only for the sizes that it was made with.
        if formula is None or isinstance(formula, _NoFormula) or not _holds_for(formula, motion):
            if self._derive:
                formula = self._known[shape] = _try_to_derive(self._derive, train)
            elif not isinstance(formula, _NoFormula):
                formula = None
        if isinstance(formula, _NoFormula):
            return escape(formula.reason)
        return _as_mathml(formula, motion)

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_derive": None}


def _shape_of(train: Train) -> Train:
    """Return a train with every size set to 1 and no layout, as a key for its formula."""
    gears = dict.fromkeys(train.gears, 1)
    diameters = dict.fromkeys(train.diameters, 1)
    return copy_train(
        train, gears=gears, diameters=diameters, axes=(), positions=None, planets=None
    )


def _try_to_derive(derive: Deriver, train: Train) -> "Term | _NoFormula":
    try:
        return derive(train)
    except GearlabError as error:
        return _NoFormula(str(error))


def _holds_for(formula: Term, motion: Motion) -> bool:
    """Return whether a formula, with a motion's sizes put in, gives its speed ratio."""
    sizes = sizes_in(mechanism_of(motion.train))
    try:
        return value(substituted(formula, lambda size: sizes[size.member])) == motion.speed_ratio
    except ZeroDivisionError:
        return False


def _as_mathml(formula: "Term | None", motion: Motion) -> str:
    """Return the speed ratio as MathML: in symbols, with the sizes put in, and worked out."""
    sizes = sizes_in(mechanism_of(motion.train))
    sides: list[Term] = [motion.speed_ratio]
    if formula is not None:
        in_symbols = substituted(
            formula, lambda size: Symbol(size.letter, truncate_name(size.member))
        )
        in_numbers = substituted(formula, lambda size: Numeral(words.decimal(sizes[size.member])))
        sides = [in_symbols, in_numbers, *sides]
    speeds = Over(
        Symbol("ω", truncate_name(motion.target)), Symbol("ω", truncate_name(motion.driver))
    )
    # One element to a side, so that the line can break between them. A side is not repeated.
    elements = [mathml(["=", side]) for side in sides]
    return mathml(speeds) + "".join(dict.fromkeys(elements))
