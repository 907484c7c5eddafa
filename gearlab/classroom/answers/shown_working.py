"""Tests that tell an answer from the working, labels and reasons round it, before it is parsed.

Each is strict: skipping the true answer would give a wrong mark, while skipping too little only
leaves the answer to the teacher.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from gearlab.classroom.answers.tokens import MEMBERS, Token, TokenKind

_SYMBOL = re.compile(r"[^\W\d]{1,2}|ω\w*|\w+_\w+|[^\W\d]{1,2}\d+|rpm|omega")
# `_SUM` is matched against one letter for each token. A symbol is "a".
_LETTERS: dict[TokenKind, str] = {
    "number": "n",
    "pi": "p",
    "unit": "u",
    "times": "*",
    "over": "*",
    "plus": "+",
    "minus": "+",
    "dash": "+",
    "colon": "+",
    "bracket": "(",
    "filler": "",
    "turns": "",
    "teeth": "",
}
# A term is a number or a symbol. Only a bracket or π may stand in place of an operator, and after a
# unit a dash or a colon is punctuation.
_SUM = re.compile(r"[a*+(]*[np](?:u?\(*\*[(+]*[npa]|\(*\+[(+]*[npa]|\(+\+?[npa]|p|(?<=p)a)+u?\(*")


def split(tokens: Sequence[Token], *kinds: TokenKind) -> list[list[Token]]:
    """Return the runs of tokens between those of some kinds."""
    pieces: list[list[Token]] = [[]]
    for token in tokens:
        if token.kind in kinds:
            pieces.append([])
        else:
            pieces[-1].append(token)
    return pieces


def has_kind(tokens: Iterable[Token], *kinds: TokenKind) -> bool:
    """Return whether any token is of one of some kinds."""
    return any(token.kind in kinds for token in tokens)


def is_a_sum(tokens: Sequence[Token]) -> bool:
    """Return whether some tokens are arithmetic, such as "600 × (20/60)"."""
    return bool(_SUM.fullmatch("".join(map(_letter_of, tokens))))


def is_a_label(tokens: Sequence[Token]) -> bool:
    """Return whether some tokens are only a name in symbols, such as "ωB/ωA"."""
    return not has_kind(tokens, "number") and all(
        token.kind != "unknown" or _is_a_symbol(token) for token in tokens
    )


def without_side_equations(tokens: list[Token]) -> list[Token]:
    """Return an answer without any equation in brackets beside it, such as "(π = 3.14)"."""
    brackets = [index for index, token in enumerate(tokens) if token.kind == "bracket"]
    for start, end in pairwise(brackets):
        inside = tokens[start + 1 : end]
        outside = tokens[:start] + tokens[end + 1 :]
        is_a_pair = tokens[start].text + tokens[end].text in ("()", "[]")
        if is_a_pair and has_kind(outside, "number") and _is_a_side_equation(inside):
            return without_side_equations(outside)
    return tokens


def last_step(tokens: Sequence[Token]) -> list[Token]:
    """Return the last of some equations, if each result is used later, and none merely checks."""
    equations = split(tokens, "comma", "so")
    *steps, last = equations
    final_result = _result_of(last)
    for next_index, step in enumerate(steps, 1):
        later_sides = [split(later, "equals")[0] for later in equations[next_index:]]
        is_used = any(result in side for result in _result_of(step) for side in later_sides)
        if not (is_used and final_result) or final_result[0] in step:
            return []
    return last


def _result_of(equation: Sequence[Token]) -> list[Token]:
    """Return the numbers after the last equals sign, if there is one."""
    if not has_kind(equation, "equals"):
        return []
    return [token for token in split(equation, "equals")[-1] if token.kind == "number"]


def _letter_of(token: Token) -> str:
    if token.text == "^":
        return "*"
    return "a" if _is_a_symbol(token) else _LETTERS.get(token.kind, "?")


def _is_a_symbol(token: Token) -> bool:
    return token.kind in MEMBERS or (
        token.kind == "unknown" and bool(_SYMBOL.fullmatch(token.text))
    )


def _is_a_side_equation(tokens: Sequence[Token]) -> bool:
    """Return whether an equation is about something other than the answer, or is only arithmetic."""
    left, *right = split(tokens, "equals")
    left = [token for token in left if token.kind not in ("because", "filler")]
    is_a_hedge = any(token.text == "or" or token.kind == "so" for token in tokens)
    is_a_name = bool(left) and is_a_label(left) and not has_kind(left[:1], "asked")
    return bool(right) and not is_a_hedge and (is_a_sum(left) or is_a_name)
