"""The grammar of a typed answer, which finds its one number among working and remarks.

answer    = statement {("," | "or" | "so" | "because") statement}
statement = {(side | sum | label) "="} side
side      = clause {bracket clause}
clause    = {word} [quantity] {word}

If the whole cannot be read, its conclusion may be: what goes before "because" or follows "so", or
the last of some sums that each lead to the next.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from numbers import Rational
from typing import Any, NamedTuple

from gearlab.classroom.answers import shown_working
from gearlab.classroom.answers.accuracy import is_rounded_or_cut, is_within
from gearlab.classroom.answers.answer_format import AnswerFormat
from gearlab.classroom.answers.shown_working import has_kind, split
from gearlab.classroom.answers.tokens import (
    MEMBERS,
    Token,
    TokenContext,
    TokenKind,
    normalise,
    tokenize,
)
from gearlab.classroom.answers.typed_quantity import (
    TypedQuantity,
    Unreadable,
    starts_a_quantity,
    take_quantity,
)
from gearlab.common.errors import GearlabError
from gearlab.common.numbers import MAX_TEXT, exact, sign

_COMPARING: tuple[TokenKind, ...] = ("against", "per_turn", "to", "times")
_IGNORED: tuple[TokenKind, ...] = ("filler", "dash", "turns", "teeth", "things", *_COMPARING)
_ONE_PER_CENT = Fraction(1, 100)


class ParsedAnswer(NamedTuple):
    """The number and the remarks in a typed answer. To a question on direction, the number is 1."""

    quantity: TypedQuantity
    direction: int = 0  # One that is given in words: +1 for clockwise.
    comparison: int = 0  # +1 if it says that the member turns faster than the driver.


@dataclass
class _Clause:
    """A part of an answer that has at most one number, with what its words say."""

    quantity: TypedQuantity | None = None
    directions: set[int] = field(default_factory=set)
    comparisons: set[int] = field(default_factory=set)
    signs: set[int] = field(default_factory=set)  # Those that stand apart, as in "3, negative".
    subjects: list[TokenKind] = field(default_factory=list)
    names_a_ratio: bool = False
    is_aside: bool = False  # Whether it is called a ratio, where none was asked for.
    follows_equals: bool = False

    @property
    def says_anything(self) -> bool:
        return bool(self.quantity or self.directions or self.comparisons)

    @property
    def is_about_another(self) -> bool:
        return bool(self.subjects) and "asked" not in self.subjects


def is_blank(typed: object) -> bool:
    """Return whether no answer was given. A lone dash is how Moodle, and many pupils, say so."""
    return isinstance(typed, str) and len(typed) <= MAX_TEXT and not normalise(typed).strip("- ")


def parse(
    typed: Any, answer_format: AnswerFormat, context: TokenContext, swap_marks: bool = False
) -> ParsedAnswer | None:
    """Return what an answer says, or None if that cannot be told.

    With `swap_marks`, 3,016 is a decimal and 3.016 is in thousands.

    >>> from gearlab.classroom.answers.answer_format import SIGNED_RATIO
    >>> said = parse("D turns 1/3 as fast as A, the other way", SIGNED_RATIO, TokenContext(("D",), "A"))
    >>> said.quantity.size, said.direction
    (Fraction(1, 3), -1)
    """
    if hasattr(typed, "magnitude") and hasattr(typed, "units"):  # From pint.
        typed = f"{typed.magnitude} {typed.units:D}"
    if not isinstance(typed, str):
        return _parse_python_number(typed, answer_format)
    if len(typed) > MAX_TEXT:
        return None
    parser = _Parser(answer_format, context, swap_marks)
    tokens = shown_working.without_side_equations(
        tokenize(typed, context, answer_format.dimensions)
    )
    claim, *reasons = split(tokens, "because")
    *reasoning, conclusion = split(tokens, "so")
    return (
        parser.read(tokens)
        or parser.read_beside(claim, reasons)
        or parser.read_beside(conclusion, reasoning)
        or parser.read(shown_working.last_step(tokens))
    )


def _parse_python_number(typed: Any, answer_format: AnswerFormat) -> ParsedAnswer | None:
    """Return the answer for a Python number, as against text."""
    with suppress(GearlabError, Unreadable):
        value = exact(typed)
        is_exact = isinstance(typed, Rational) and value.denominator > 1
        quantity = TypedQuantity(abs(value), min(sign(value), 0), is_exact=is_exact)
        return _checked_against_format(ParsedAnswer(quantity), answer_format)
    return None


class _Parser(NamedTuple):
    """A recursive-descent parser, with a method for each rule of the grammar."""

    answer_format: AnswerFormat
    context: TokenContext
    swap_marks: bool

    def read(self, tokens: Sequence[Token]) -> ParsedAnswer | None:
        try:
            return self._answer(tokens)
        except Unreadable:
            return None

    def read_beside(self, claim: list[Token], reasons: list[list[Token]]) -> ParsedAnswer | None:
        """Read a claim, unless one of its reasons could just as well be the answer."""
        answer = self.read(claim)
        if not answer:
            return None
        for reason in reasons:
            for statement in split(reason, "comma"):
                rival = self.read(statement)
                # A bare number is no rival to a claim that has a unit.
                if rival and (rival.quantity.unit or not answer.quantity.unit):
                    return None
        return answer

    def _answer(self, tokens: Sequence[Token]) -> ParsedAnswer:
        statements = split(tokens, "comma", "so", "because")
        clauses = [clause for statement in statements for clause in self._statement(statement)]
        own = [clause for clause in clauses if not clause.is_about_another]
        direction = _only_sign({each for clause in own for each in clause.directions})
        comparison = _only_sign({each for clause in clauses for each in clause.comparisons})
        quantity = self._one_quantity([clause for clause in own if clause.quantity])
        if quantity is None:
            if not (self.answer_format.choices and direction):
                raise Unreadable
            quantity = TypedQuantity(Fraction(1))
        signs = {each for clause in own for each in clause.signs}
        if quantity.sign:
            signs.add(quantity.sign)
        quantity = quantity._replace(sign=_only_sign(signs))
        positive_direction = self.context.driver_direction if self.answer_format.is_ratio else 1
        if quantity.sign < 0 and direction * positive_direction > 0:
            raise Unreadable  # The sign and the words disagree.
        return _checked_against_format(
            ParsedAnswer(quantity, direction, comparison), self.answer_format
        )

    def _statement(self, tokens: Sequence[Token]) -> Iterator[_Clause]:
        *earlier, last = split(tokens, "equals")
        clauses = [clause for side in earlier for clause in self._side_before_equals(side)]
        if any(clause.quantity and clause.is_about_another for clause in clauses):
            raise Unreadable  # Two equations have run together.
        labels = [clause for clause in clauses if not clause.quantity]
        if any(label.is_about_another for label in labels):
            return
        is_aside = any(label.is_aside for label in labels)
        is_repeat = False
        results = self._side(last)
        if any(each.is_about_another and not each.says_anything for each in results):
            raise Unreadable  # It labels the answer, as in "300 rpm (input)".
        for clause in (*clauses, *results):
            clause.is_aside |= is_aside
            clause.follows_equals = is_repeat
            is_repeat |= bool(clause.quantity)
            yield clause

    def _side_before_equals(self, tokens: Sequence[Token]) -> list[_Clause]:
        """Return its clauses, or none if it is working, or a label such as "ω"."""
        if has_kind(tokens, "number") and has_kind(tokens[-1:], "ratio"):
            raise Unreadable  # Two statements have run together, as in "300 - ratio = 4".
        with suppress(Unreadable):
            clauses = self._side(tokens)
            if not _has_several_quantities(clauses):
                return clauses
        if not (shown_working.is_a_sum(tokens) or shown_working.is_a_label(tokens)):
            raise Unreadable
        return []

    def _side(self, tokens: Sequence[Token]) -> list[_Clause]:
        clauses = [self._clause(deque(piece)) for piece in split(tokens, "bracket")]
        if _has_several_quantities(clauses) and has_kind(tokens, "times", "plus"):
            raise Unreadable  # It is a sum, such as (2) x (2).
        return clauses

    def _clause(self, tokens: deque[Token]) -> _Clause:
        clause = _Clause()
        before: TokenKind | None = None
        while tokens:
            if starts_a_quantity(tokens):
                if clause.quantity:
                    raise Unreadable
                clause.quantity = take_quantity(tokens, self.swap_marks)
                before = None
                continue
            kind = tokens.popleft().kind
            if kind == "to" and not has_kind(tokens, *MEMBERS):
                raise Unreadable
            is_before_a_word = bool(tokens) and not starts_a_quantity(tokens)
            if kind == "dash" and self.answer_format.sign == "needed" and not is_before_a_word:
                raise Unreadable  # It may have been meant as a minus sign.
            self._add_word(kind, before, clause)
            if kind not in ("filler", "dash"):
                before = kind
        clause.is_aside = clause.names_a_ratio and not self.answer_format.is_ratio
        return clause

    def _add_word(self, kind: TokenKind, before: TokenKind | None, clause: _Clause) -> None:
        """Add to a clause what one word says. `before` is the last word that said anything."""
        same = self.context.driver_direction
        directions = {"clockwise": 1, "counterclockwise": -1, "same": same, "opposite": -same}
        if kind in directions:
            if clause.directions and before == "against":  # As in "the opposite of clockwise".
                raise Unreadable
            clause.directions.add(directions[kind])
        elif kind in ("faster", "slower"):
            self._add_comparison(1 if kind == "faster" else -1, clause)
            # "3 times slower" is neither a speed nor a speed ratio, but may be a reduction.
            is_the_ratio = self.answer_format.is_ratio and (
                kind == "faster" or self.answer_format.sign == "none"
            )
            if before == "times" and not is_the_ratio:
                clause.quantity = None
        elif kind == "per_turn":
            if not (
                clause.quantity and (self.answer_format.is_ratio or not self.answer_format.unit)
            ):
                raise Unreadable
            if self.answer_format.is_ratio:
                self._add_comparison(sign(clause.quantity.size - 1), clause)
        elif kind in MEMBERS:
            self._add_member(kind, before, clause)
        elif kind in ("plus", "minus"):
            clause.signs.add(1 if kind == "plus" else -1)
        elif kind == "ratio":
            clause.names_a_ratio = True
        elif kind not in _IGNORED and (kind != "colon" or clause.quantity):
            raise Unreadable

    def _add_comparison(self, way: int, clause: _Clause) -> None:
        """Note that a clause calls its subject faster (+1) or slower (−1)."""
        if "member" in clause.subjects:
            raise Unreadable
        clause.comparisons.add(-way if clause.subjects[-1:] == ["driver"] else way)

    def _add_member(self, kind: TokenKind, before: TokenKind | None, clause: _Clause) -> None:
        """Note a member: the subject of a clause, or what that is compared with."""
        if not (before in _COMPARING and clause.says_anything):
            clause.subjects.append(kind)
        elif kind == "asked":  # As in "5 turns of B", or "A turns 3 times as fast as B".
            if clause.directions or (clause.comparisons and not clause.subjects):
                raise Unreadable
            clause.subjects.append(kind)
        # A size is not measured against the driver, as it is in "300 rpm slower than A".
        elif kind == "member" or (
            self.answer_format.unit and clause.quantity and not clause.directions
        ):
            raise Unreadable

    def _one_quantity(self, clauses: Sequence[_Clause]) -> TypedQuantity | None:
        """Return the first of the kind that was asked for. Any others of that kind must repeat it."""

        def rank(clause: _Clause) -> tuple[bool, bool]:
            """Put the right kind of thing first, and then what is no aside."""
            assert clause.quantity
            return self.answer_format.scale(clause.quantity) is None, clause.is_aside

        best = min(map(rank, clauses), default=None)
        found = [(c.quantity, c.follows_equals) for c in clauses if c.quantity and rank(c) == best]
        if not found:
            return None
        (first, _), *others = found
        for other, follows_equals in others:
            if first.unit is None and _repeats(first, other._replace(unit=None), follows_equals):
                first = first._replace(unit=other.unit)  # As in 600/3 = 200 rpm.
            elif not _repeats(first, self._in_the_unit_of(first, other), follows_equals):
                raise Unreadable
        return first

    def _in_the_unit_of(self, first: TypedQuantity, other: TypedQuantity) -> TypedQuantity:
        if not other.unit:
            return other
        factor = (self.answer_format.scale(first) or 1) / (
            self.answer_format.scale(other) or Fraction(1)
        )
        return other._replace(size=other.size * factor, place=other.place and other.place * factor)


def _has_several_quantities(clauses: Sequence[_Clause]) -> bool:
    return len([clause for clause in clauses if clause.quantity]) > 1


def _only_sign(signs: set[int]) -> int:
    """Return the one sign that was given, or 0 if none was. Two make an answer unreadable."""
    if len(signs) > 1:
        raise Unreadable
    return signs.pop() if signs else 0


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


def _checked_against_format(answer: ParsedAnswer, answer_format: AnswerFormat) -> ParsedAnswer:
    """Return an answer, unless it is of a kind that this format can say nothing about."""
    quantity = answer.quantity
    if answer_format.choices and (quantity.size != 1 or answer_format.scale(quantity) is None):
        raise Unreadable
    if (
        answer_format.is_free_form and quantity.unit
    ):  # The text may have asked for that unit, or for another.
        raise Unreadable
    return answer
