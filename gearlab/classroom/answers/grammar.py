"""The grammar of a typed answer, which finds its one number among working and remarks.

answer    = statement {("," | "or" | "so") statement} ["because" anything]
statement = {(side | anything) "="} side
side      = clause {bracket clause}
clause    = {word} [quantity] {word}

If that fails, what follows the last "so" is read alone, since what went before was the reasoning.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from numbers import Rational
from typing import Any, NamedTuple

from gearlab.classroom.answers.accuracy import is_rounded_or_cut, is_within
from gearlab.classroom.answers.forms import Form
from gearlab.classroom.answers.quantity import (
    TypedQuantity,
    Unreadable,
    starts_a_quantity,
    take_quantity,
)
from gearlab.classroom.answers.tokens import Context, Token, TokenKind, plain, tokenize
from gearlab.common.errors import GearlabError
from gearlab.common.numbers import MAX_TEXT, exact, sign

_MEMBERS: tuple[TokenKind, ...] = ("asked", "driver", "member")
_COMPARING: tuple[TokenKind, ...] = ("against", "to", "times")
_PASSED_OVER: tuple[TokenKind, ...] = ("filler", "turns", "teeth", "things", "against", "times")
_ONE_PER_CENT = Fraction(1, 100)


class ParsedAnswer(NamedTuple):
    """What an answer says. To a question on direction, its quantity is 1."""

    quantity: TypedQuantity
    direction: int = 0  # One that is given in words: +1 for clockwise.
    comparison: int = 0  # +1 if it says that the member turns faster than the driver.


@dataclass
class _Clause:
    quantity: TypedQuantity | None = None
    directions: set[int] = field(default_factory=set)
    comparisons: set[int] = field(default_factory=set)
    signs: set[int] = field(default_factory=set)  # Those that stand apart, as in "3, negative".
    subjects: list[TokenKind] = field(default_factory=list)
    names_a_ratio: bool = False
    is_aside: bool = False  # Whether its label is for something other than what was asked.
    follows_equals: bool = False

    @property
    def is_about_another(self) -> bool:
        return bool(self.subjects) and "asked" not in self.subjects


def is_blank(typed: object) -> bool:
    """Return whether no answer was given. A lone dash is how Moodle, and many pupils, say so."""
    return isinstance(typed, str) and len(typed) <= MAX_TEXT and not plain(typed).strip("- ")


def parse(typed: Any, form: Form, context: Context, other_way: bool = False) -> ParsedAnswer | None:
    """Return what an answer says, or None if that cannot be told.

    With `other_way`, 3,016 is a decimal and 3.016 is in thousands.

    >>> from gearlab.classroom.answers.forms import SIGNED_RATIO
    >>> said = parse("D turns 1/3 as fast as A, the other way", SIGNED_RATIO, Context(("D",), "A"))
    >>> said.quantity.size, said.direction
    (Fraction(1, 3), -1)
    """
    if hasattr(typed, "magnitude") and hasattr(typed, "units"):  # From pint.
        typed = f"{typed.magnitude} {typed.units:D}"
    if not isinstance(typed, str):
        return _computed(typed, form)
    if len(typed) > MAX_TEXT:
        return None
    tokens = _split(tokenize(typed, context), "because")[0]
    for attempt in (tokens, _split(tokens, "so")[-1]):
        with suppress(Unreadable):
            return _Parser(form, context, other_way).answer(attempt)
    return None


def _computed(typed: Any, form: Form) -> ParsedAnswer | None:
    """Read a number that Python made."""
    with suppress(GearlabError, Unreadable):
        value = exact(typed)
        is_exact = isinstance(typed, Rational) and value.denominator > 1
        quantity = TypedQuantity(abs(value), min(sign(value), 0), is_exact=is_exact)
        return _suited(ParsedAnswer(quantity), form)
    return None


def _split(tokens: Sequence[Token], *kinds: TokenKind) -> list[list[Token]]:
    pieces: list[list[Token]] = [[]]
    for token in tokens:
        if token.kind in kinds:
            pieces.append([])
        else:
            pieces[-1].append(token)
    return pieces


class _Parser(NamedTuple):
    form: Form
    context: Context
    other_way: bool

    def answer(self, tokens: Sequence[Token]) -> ParsedAnswer:
        statements = _split(tokens, "comma", "so")
        clauses = [clause for statement in statements for clause in self._statement(statement)]
        own = [clause for clause in clauses if not clause.is_about_another]
        direction = _only({each for clause in own for each in clause.directions})
        comparison = _only({each for clause in clauses for each in clause.comparisons})
        quantity = self._one_quantity([clause for clause in own if clause.quantity])
        if quantity is None:
            if not (self.form.choices and direction):
                raise Unreadable
            quantity = TypedQuantity(Fraction(1))
        signs = {each for clause in own for each in clause.signs} | {quantity.sign} - {0}
        quantity = quantity._replace(sign=_only(signs))
        frame = self.context.driver_sense if self.form.is_ratio else 1
        if quantity.sign < 0 < direction * frame:
            raise Unreadable
        return _suited(ParsedAnswer(quantity, direction, comparison), self.form)

    def _statement(self, tokens: Sequence[Token]) -> Iterator[_Clause]:
        *earlier, last = _split(tokens, "equals")
        clauses: list[_Clause] = []
        for side in earlier:
            with suppress(Unreadable):  # It is working, or a label such as "ω2".
                found = self._side(side)
                clauses += found if sum(bool(each.quantity) for each in found) < 2 else []
        labels = [clause for clause in clauses if not clause.quantity]
        is_aside = any(each.is_about_another or each.is_aside for each in labels)
        is_repeat = False
        for clause in (*clauses, *self._side(last)):
            clause.is_aside |= is_aside
            clause.follows_equals = is_repeat
            is_repeat |= bool(clause.quantity)
            yield clause

    def _side(self, tokens: Sequence[Token]) -> list[_Clause]:
        clauses = [self._clause(deque(piece)) for piece in _split(tokens, "bracket")]
        has_two = sum(bool(clause.quantity) for clause in clauses) > 1
        if has_two and any(token.kind in ("times", "plus") for token in tokens):
            raise Unreadable  # It is a sum, such as (2) x (2).
        return clauses

    def _clause(self, tokens: deque[Token]) -> _Clause:
        clause, before = _Clause(), None
        while tokens:
            if starts_a_quantity(tokens):
                if clause.quantity:
                    raise Unreadable
                clause.quantity, before = take_quantity(tokens, self.other_way), None
                continue
            kind = tokens.popleft().kind
            if kind == "to" and not any(token.kind in _MEMBERS for token in tokens):
                raise Unreadable
            self._note(kind, before, clause)
            before = before if kind == "filler" else kind
        clause.is_aside = clause.names_a_ratio and not self.form.is_ratio
        return clause

    def _note(self, kind: TokenKind, before: TokenKind | None, clause: _Clause) -> None:
        """Add to a clause what one word says. `before` is the last word that said anything."""
        has_begun = clause.quantity or clause.directions or clause.comparisons
        same = self.context.driver_sense
        directions = {"clockwise": 1, "counterclockwise": -1, "same": same, "opposite": -same}
        if kind in directions:
            clause.directions.add(directions[kind])
        elif kind in ("faster", "slower"):
            # "3 times slower" is neither a speed nor a speed ratio.
            is_a_factor = self.form.is_ratio and (kind == "faster" or self.form.sign == "none")
            if "member" in clause.subjects or (before == "times" and not is_a_factor):
                raise Unreadable
            is_of_the_driver = clause.subjects[-1:] == ["driver"]
            clause.comparisons.add(1 if (kind == "faster") != is_of_the_driver else -1)
        elif kind in _MEMBERS:
            is_compared_with = has_begun and before in _COMPARING
            if is_compared_with and kind == "member":
                raise Unreadable
            clause.subjects += [] if is_compared_with else [kind]
        elif kind in ("plus", "minus"):
            clause.signs.add(1 if kind == "plus" else -1)
        elif kind == "ratio":
            clause.names_a_ratio = True
        elif kind not in (*_PASSED_OVER, "to") and (kind != "colon" or clause.quantity):
            raise Unreadable

    def _one_quantity(self, clauses: Sequence[_Clause]) -> TypedQuantity | None:
        """Return the first of the kind that was asked for. Any others of that kind must repeat it."""

        def rank(clause: _Clause) -> tuple[bool, bool]:
            assert clause.quantity
            return self.form.scale(clause.quantity) is None, clause.is_aside

        best = min(map(rank, clauses), default=None)
        found = [(c.quantity, c.follows_equals) for c in clauses if c.quantity and rank(c) == best]
        if not found:
            return None
        first = found[0][0]
        for other, follows_equals in found[1:]:
            if first.unit is None and _repeats(first, other._replace(unit=None), follows_equals):
                first = first._replace(unit=other.unit)  # As in 600/3 = 200 rpm.
            elif not _repeats(first, self._in_the_unit_of(first, other), follows_equals):
                raise Unreadable
        return first

    def _in_the_unit_of(self, first: TypedQuantity, other: TypedQuantity) -> TypedQuantity:
        if not other.unit:
            return other
        factor = (self.form.scale(first) or 1) / (self.form.scale(other) or Fraction(1))
        return other._replace(size=other.size * factor, place=other.place and other.place * factor)


def _only(found: set[int]) -> int:
    """Return the one thing that was said of a sign, or 0 if nothing was."""
    if len(found) > 1:
        raise Unreadable
    return next(iter(found), 0)


def _repeats(first: TypedQuantity, other: TypedQuantity, follows_equals: bool) -> bool:
    """Return whether a second number is the first again, and not another guess."""
    if (first.sign < 0) != (other.sign < 0):
        return False
    if first.size == other.size or (first.is_exact and other.is_exact):
        return first.size == other.size
    pairs = ((first, other), (other, first))
    is_rounded = any(a.place and is_rounded_or_cut(a.size, b.size, a.place) for a, b in pairs)
    is_worked_out = follows_equals or first.is_one_over or other.is_one_over
    return (is_rounded or is_worked_out) and is_within(other.size, first.size, _ONE_PER_CENT)


def _suited(answer: ParsedAnswer, form: Form) -> ParsedAnswer:
    """Return an answer, unless it is of a kind that this form can say nothing about."""
    quantity = answer.quantity
    if form.choices and (quantity.size != 1 or form.scale(quantity) is None):
        raise Unreadable
    if form.is_open and quantity.unit:  # The text may have asked for that unit, or for another.
        raise Unreadable
    return answer
