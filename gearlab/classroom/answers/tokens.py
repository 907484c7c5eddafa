"""The tokenizer: it cuts a typed answer into numbers, units, signs and known words.

To accept another word, add it to `_VOCABULARY`. Any other, such as "not" or "twice", makes an answer
unreadable, which costs the pupil no try.
"""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from gearlab.classroom.answers.accuracy import PRECISION
from gearlab.classroom.answers.unit_names import IN_AS_A_PREPOSITION, unit_at
from gearlab.common.units import TRAIN_DIMENSIONS, Dimension, Unit, find_unit, with_prefixes_in_full

TokenKind = Literal[
    "number", "pi", "unit", "per_time", "turns", "teeth", "things",
    "plus", "minus", "dash", "times", "over", "colon", "to",
    "equals", "bracket", "comma", "so", "because",
    "clockwise", "counterclockwise", "same", "opposite", "faster", "slower", "against", "per_turn",
    "asked", "driver", "member", "ratio", "filler", "unknown",
]  # fmt: skip


MEMBERS: tuple[TokenKind, ...] = ("asked", "driver", "member")


class Token(NamedTuple):
    """A piece of an answer."""

    kind: TokenKind
    text: str
    unit: Unit | None = None


class TokenContext(NamedTuple):
    """The words that belong to one question, and how its driver turns."""

    asked: tuple[str, ...]  # The member that the answer is about.
    driver: str | None = None
    members: tuple[str, ...] = ()
    driver_direction: int = 1  # It says what "the same way" is.
    things: tuple[str, ...] = ()  # What the question counts, such as "sockets".


_PLAIN_SIGNS = str.maketrans("−–—‐‑⁄∕÷∶’‘×∗", "-----///:''x*", "\u200b\ufeff")
_FROM_FULL_WIDTH = {
    code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)
}  # From full-width letters.
_FROM_SUPERSCRIPT = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
NUMBER = re.compile(
    r"""(?P<mixed> \d+\ \d+\ ?/\ ?\d+ | (?:\d+\ ?)?[¼-¾⅐-⅞] )
    | (?P<digits>
        [1-9]\d{0,2} (?P<mark>[ ,.'_])\d{3} (?:(?P=mark)\d{3})* (?!\d) (?:(?!(?P=mark))[.,]\d+)?
      | \d+ (?:[.,]\d+ | ·(?!10[\^⁻⁰¹²³⁴-⁹])\d+)?
      | \.\d+ )
      (?: e(?P<e>[+-]?\d+)
        | \ ?[x*·]\ ?10 (?: \ ?\^\ ?\(?(?P<power>[+-]?\d+)\)? | (?P<raised>⁻?[⁰¹²³⁴-⁹]+) ) )?""",
    re.X,
)
AMBIGUOUS_DIGITS = re.compile(r"[1-9]\d*,\d{3}|[1-9]\d{0,2}\.\d{3}")
"""Digits whose one mark is for thousands in some countries, and is a decimal point in others."""

_PART_LABEL = re.compile(
    r"(?:q(?:uestion)? ?\d+[a-h]?(?:[:) ]|\. )|\(?(?:\d?[a-h]|i{1,3})\)|\d\d?\)) ?"
)
_BRACKETED_SIGN = re.compile(r"^- ?\(([\d./: ]+)\)|\(-\) ?")  # As in -(1/4) and (-)0.25.
_UNIT_IN_BRACKETS = re.compile(r"(?<=\d) ?\(([^()\d]+)\)")

# In each, an entry is tried before those below it.
_VOCABULARY: dict[TokenKind, str] = {
    "per_time": "(?:per|an?|each|every|in (?:an?|one|1)) (?:sec(?:ond)?|min(?:ute)?|hour|day|year)",
    "counterclockwise": r"(?:counter|anti)[ .-]?(?:clock\W?wise|cw)|[ca]\W?c\W?w",
    "clockwise": r"clock\W?wise|c\W?w",
    "same": "same",
    "opposite": "opposite|other|reversed?",
    "faster": "faster|quicker",
    "slower": "slower|more slowly",
    "over": "over|out of|divided by",
    "per_turn": "as fast as|as fast|(?:for (?:each|every|one)|per) turn of",
    "against": "as|from|than|of|compared (?:to|with)",
    "to": "to",
    "pi": "pi",
    "plus": r"plus|positive|\+ve",
    "minus": "minus|negative|-ve",
    "times": "x|times",
    "equals": "equals|which is",
    "comma": "or|but|and",
    "so": "so|therefore|hence|thus|giving|gives|then|->|=>",
    "because": "because|since|using|when|where",
    "turns": "turns?|revs?|revolutions?|rotations?",
    "teeth": "t|teeth|tooth|starts?",
    "things": "gears|wheels|pulleys|meshes|stages|ways|moves|steps|links|days|years",
    "ratio": "ratio|reduction|vr|gr",
    "asked": "target|output|driven",
    "driver": "driver|input",
    "filler": "about|approx|approximately|appr|around|roughly|exactly|the|my|final|answer|ans"
    "|speed|velocity|gear|wheel|pulley|missing|number|direction|way|round|in|on|at|that|for|after|an"
    "|i think|i got|it'?s|it|is|are|there|be|will|would|must|has|needs"
    "|go(?:es)?|rotates?|turning|spins?|makes"
    "|torque|force|power|effort|load|distance|apart|across|diameter|movement|cent(?:re|er)"
    "|efficiency|efficient|mechanical|advantage|ma|travels?|energy|work|stress"
    "|tension|time|angle|mass"
    r"|angular|new|result|total|no\.?(?= of)|rpm(?= is)|ø",
}
# These are tried before members' names, so that "a minute" and "a.c.w." do not start with gear A.
_BEFORE_NAMES: tuple[TokenKind, ...] = ("per_time", "counterclockwise", "clockwise")
_SYMBOLS: dict[TokenKind, str] = {
    "unknown": "[!<>]=",
    "pi": "π",
    "plus": r"\+",
    "minus": r"(?<![^\W\d])(?<![^\W\d] )- ?(?=[\d.π¼-¾⅐-⅞])|(?<= )-(?=[\d.π¼-¾⅐-⅞])",
    "dash": "-",  # It may be a hyphen or a pause, as in "Answer - 3".
    "times": r"\*|x(?=π)",
    "over": "/",
    "colon": ":",
    "equals": "[=≈]",
    "bracket": r"[()\[\]]",
    "comma": r"[,;]|\.(?= )",
    "so": "[→⇒∴]",
    "clockwise": "↻",
    "counterclockwise": "↺",
    "filler": r"'s\b|[.…~'!?]",
}
_ARTICLE = re.compile(r"an? (?=(?:speed|ratio|reduction|gear|velocity|torque|force|power)\b)")
_SYMBOL_OF_A_LABEL = re.compile(r"(?!x)[^\W\d]{1,2}_?\d{1,2}(?= ?=)")  # As in "T2 = 40".
_ANYTHING = re.compile(r"[^\W\d]\w*|.")


def normalise(typed: str) -> str:
    """Return an answer in lower case, with one way of writing each sign and space."""
    text = with_prefixes_in_full(typed.translate(_FROM_FULL_WIDTH))
    return " ".join(text.casefold().translate(_PLAIN_SIGNS).split())


def tokenize(
    typed: str, context: TokenContext, dimensions: Collection[Dimension] = TRAIN_DIMENSIONS
) -> list[Token]:
    """Return the tokens of an answer, without any label of its part, such as "a)".

    A unit is read only if it has one of the `dimensions`.

    >>> [token.kind for token in tokenize("a) B turns at 15'000 rpm, ccw", TokenContext(("B",)))]
    ['asked', 'turns', 'filler', 'number', 'unit', 'comma', 'counterclockwise']
    """
    text = _UNIT_IN_BRACKETS.sub(
        lambda m: f" {m[1]}" if find_unit(m[1]) else m[0], normalise(typed)
    )
    text = _BRACKETED_SIGN.sub(lambda m: f"-{m[1] or ''}", text)
    label = _PART_LABEL.match(text)
    position = label.end() if label else 0
    tokens: list[Token] = []
    while position < len(text):
        before = tokens[-1].kind if tokens else None
        may_be_a_unit = before in ("number", "pi")
        unit, end = unit_at(text, position, dimensions) if may_be_a_unit else (None, position)
        if unit and not IN_AS_A_PREPOSITION.match(text, position):
            tokens.append(Token("unit", text[position:end], unit))
            position = end
        elif text[position] == " ":
            position += 1
        else:
            token = next(_tokens_at(text, position, _patterns(context)))
            is_second_term = [each.kind for each in tokens[-2:]] == ["number", "colon"]
            if is_second_term and token.kind == "number":  # "3:1 200 rpm" is not 3:1200.
                token = token._replace(text=re.sub(r"(?<=\d) \d{3}.*", "", token.text))
            tokens.append(token)
            position += len(token.text)
    return tokens


def exponent_of(number: re.Match[str]) -> int:
    """Return the power of ten that follows the digits of a number."""
    return int(
        number["e"] or number["power"] or (number["raised"] or "0").translate(_FROM_SUPERSCRIPT)
    )


_Patterns = list[tuple[TokenKind, re.Pattern[str]]]


def _tokens_at(text: str, position: int, patterns: _Patterns) -> Iterator[Token]:
    for kind, pattern in patterns:
        if match := pattern.match(text, position):
            yield Token(kind, match[0])


def _whole_words(pattern: str) -> re.Pattern[str]:
    """Return a pattern that does not stop inside a word. A digit may follow, as in "x3"."""
    return re.compile(rf"(?:{pattern})(?![^\W\d])")


@lru_cache(maxsize=256)
def _patterns(context: TokenContext) -> _Patterns:
    """Return the pattern of each kind of token, in the order that they are tried."""
    roles: dict[str, TokenKind] = dict.fromkeys(context.members, "member")
    if context.driver:
        roles[context.driver] = "driver"
    roles |= dict.fromkeys(context.asked, "asked")
    words = {kind: _whole_words(pattern) for kind, pattern in _VOCABULARY.items()}
    return [
        ("filler", PRECISION),
        ("number", NUMBER),
        *((kind, words[kind]) for kind in _BEFORE_NAMES),
        ("filler", _ARTICLE),
        *((roles[name], _member_pattern(name)) for name in sorted(roles, key=len, reverse=True)),
        ("filler", _SYMBOL_OF_A_LABEL),
        *((kind, words[kind]) for kind in words if kind not in _BEFORE_NAMES),
        *(("things", _whole_words(re.escape(normalise(thing)))) for thing in context.things),
        *((kind, re.compile(pattern)) for kind, pattern in _SYMBOLS.items()),
        ("unknown", _ANYTHING),
    ]


def _member_pattern(name: str) -> re.Pattern[str]:
    """Return the pattern of a member's name. One with no letter needs "gear" before it."""
    noun = "" if re.search(r"[^\W\d]", name) else "gear "
    return re.compile(rf"{noun}{re.escape(normalise(name))}(?!\w|[.,/:]\d)")
