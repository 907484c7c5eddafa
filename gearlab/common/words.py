"""The wording of numbers, names, directions and lists in sentences."""

import re
from collections.abc import Iterable
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal
from fractions import Fraction

_LONG_FRACTION_TERM = 10**12
_MAX_EXACT_FIGURES = 5  # A decimal that needs more is rounded.
_MAX_SIMPLE_DENOMINATOR = 12
_ORDINARY_WORDS = re.compile(r"(?!the )[a-z]{3,}( [a-z]+)*")
_PLURAL = re.compile(r"(?<![sui])(?<!mar)(?<!len)s$")
_PLURAL_VERBS = {"is": "are", "has": "have", "does": "do", "meshes": "mesh"}
# Names that only say which wheel is meant, and so need the noun after them.
_QUALIFIERS = frozenset(
    {"left", "right", "front", "rear", "top", "bottom", "upper", "lower", "inner", "outer"}
    | {"small", "large", "big", "great", "low", "high", "reverse", "middle", "centre"}
    | {"first", "second", "third", "fourth", "hour", "minute", "day", "escape"}
)


def to_figures(value: Fraction | float, figures: int = 4) -> Decimal:
    """Return a number rounded to so many significant figures."""
    context = Context(figures, Emin=MIN_EMIN, Emax=MAX_EMAX)
    return context.divide(*value.as_integer_ratio()).normalize(context)


def is_long(value: Fraction) -> bool:
    """Return whether a fraction is too long to read."""
    return max(abs(value.numerator), value.denominator) >= _LONG_FRACTION_TERM


def rounded(value: Fraction | float, figures: int = 4) -> str:
    """Return a decimal with at most `figures` significant figures.

    >>> rounded(Fraction(-2, 3)), rounded(3600), rounded(Fraction(1, 10**9))
    ('−0.6667', '3600', '1e−9')
    """
    decimal = to_figures(value, figures)
    return format(decimal, "f" if -7 < decimal.adjusted() < 9 else "e").replace("-", "−")


def fraction(value: Fraction) -> str:
    """Return a fraction exactly or, if it is too long to read, as a marked approximation.

    >>> fraction(Fraction(-5, 18)), fraction(Fraction(1, 3**40))
    ('−5/18', '≈8.225e−20')
    """
    return f"≈{rounded(value)}" if is_long(value) else str(value).replace("-", "−")


def decimal(value: Fraction) -> str:
    """Return a number as a decimal, which is marked if it has been rounded.

    >>> decimal(Fraction(55, 2)), decimal(Fraction(1, 3)), decimal(Fraction(123_456))
    ('27.5', '≈0.3333', '123456')
    """
    if _needs_rounding(value):
        return f"≈{rounded(value)}"
    return fraction(value) if value.denominator == 1 else rounded(value, _MAX_EXACT_FIGURES)


def equals_decimal(value: Fraction) -> str:
    """Return a decimal as the right side of an equation, with the sign that suits it.

    >>> equals_decimal(Fraction(55, 2)), equals_decimal(Fraction(1, 3))
    ('= 27.5', '≈ 0.3333')
    """
    return f"≈ {rounded(value)}" if _needs_rounding(value) else f"= {decimal(value)}"


def _needs_rounding(value: Fraction) -> bool:
    if value.denominator == 1:
        return is_long(value)
    return to_figures(value, _MAX_EXACT_FIGURES) != value


def fraction_or_decimal(value: Fraction) -> str:
    """Return a simple fraction as it is, and any other as a decimal, which is easier to compare.

    >>> fraction_or_decimal(Fraction(1, 3)), fraction_or_decimal(Fraction(65, 979))
    ('1/3', '≈0.06639')
    """
    return fraction(value) if value.denominator <= _MAX_SIMPLE_DENOMINATOR else decimal(value)


def speed(value: Fraction, unit: str | None) -> str:
    """Return a speed's number: as a decimal if it is measured in a unit, and otherwise exactly.

    >>> speed(Fraction(7000, 23), "rpm"), speed(Fraction(-5, 18), None)
    ('≈304.3', '−5/18')
    """
    return decimal(value) if unit else fraction(value)


def with_unit(number: str, unit: str | None) -> str:
    """Return a written number, and then its unit if it has one."""
    if unit in ("%", "°"):
        return f"{number}{unit}"
    if number == "1" and unit in ("turns", "degrees", "days", "years"):
        return f"1 {unit.removesuffix('s')}"
    return f"{number} {unit}" if unit else number


def millimetres(length: Fraction | float) -> str:
    """Return a length as text, rounded."""
    return f"{rounded(length)} mm"


def the(name: str) -> str:
    """Return a member's name as it goes in the middle of a sentence.

    >>> the("sun"), the("hour wheel"), the("A"), the("b2"), the("the moon"), the("left")
    ('the sun', 'the hour wheel', 'A', 'b2', 'the moon', 'the left wheel')
    """
    if name in _QUALIFIERS:
        return f"the {name} wheel"
    return f"the {name}" if takes_article(name) else name


def takes_article(name: str) -> bool:
    """Return whether a member's name is made of ordinary words, and so has "the" before it."""
    return bool(_ORDINARY_WORDS.fullmatch(name))


def verb(name: str, singular: str) -> str:
    """Return a verb in the form that goes with a member's name, which may be a plural.

    >>> [verb(name, "meshes") for name in ("sun", "pedals", "axis", "As")]
    ['meshes', 'mesh', 'meshes', 'meshes']
    """
    if not (takes_article(name) and _PLURAL.search(name)):
        return singular
    return _PLURAL_VERBS.get(singular, singular.removesuffix("s"))


def does(name: str, singular: str) -> str:
    """Return a member as the subject of a verb.

    >>> does("sun", "turns"), does("pedals", "turns"), does("A", "is")
    ('the sun turns', 'the pedals turn', 'A is')
    """
    return f"{the(name)} {verb(name, singular)}"


def with_decimal(value: Fraction) -> str:
    """Return a fraction with its decimal beside it, where that helps.

    >>> with_decimal(Fraction(-2, 5)), with_decimal(Fraction(1, 3)), with_decimal(Fraction(4))
    ('−2/5 = −0.4', '1/3 ≈ 0.3333', '4')
    """
    if value.denominator == 1 or is_long(value):
        return fraction(value)
    return f"{fraction(value)} {'=' if to_figures(value) == value else '≈'} {rounded(value)}"


def with_colon(ratio: Fraction) -> str:
    """Return a ratio as gear ratios are written.

    >>> with_colon(Fraction(3)), with_colon(Fraction(2, 5))
    ('3:1', '2:5')
    """
    return f"{decimal(ratio)}:1" if is_long(ratio) else f"{ratio.numerator}:{ratio.denominator}"


def direction(speed: Fraction | int) -> str:
    """Return the word for the sign of a speed."""
    if speed > 0:
        return "clockwise"
    return "counterclockwise" if speed < 0 else "still"


def turns(count: Fraction) -> str:
    """Return a number of turns.

    >>> turns(Fraction(1, 3)), turns(Fraction(1)), turns(Fraction(5, 2))
    ('1/3 of a turn', '1 turn', '5/2 turns')
    """
    return f"{fraction(count)} {turns_noun(count)}"


def turns_noun(count: Fraction) -> str:
    """Return the words that follow a number of turns."""
    if count < 1:
        return "of a turn"
    return "turn" if count == 1 else "turns"


def per_turn(ratio: Fraction, source: str = "driver", driven: str = "target") -> str:
    """Return a speed ratio as a clause.

    >>> per_turn(Fraction(-2))
    'for each turn of the driver, the target makes 2 turns the other way'
    """
    way = "the same way" if ratio > 0 else "the other way"
    return f"for each turn of the {source}, the {driven} makes {turns(abs(ratio))} {way}"


def counted(count: int, noun: str, plural: str = "") -> str:
    """Return a count with its noun.

    >>> counted(1, "turn"), counted(2, "turn"), counted(12, "tooth", "teeth")
    ('1 turn', '2 turns', '12 teeth')
    """
    plural = plural or f"{noun}s"
    return f"{count:,} {noun if count == 1 else plural}"


def listed(names: Iterable[object], joiner: str = "and", most: int = 12) -> str:
    """Return names as a phrase, cut short after `most` of them.

    >>> listed("ABC"), listed("ABCDE", most=2)
    ('A, B and C', 'A, B and 3 more')
    """
    words = [str(name) for name in names]
    if len(words) > most:
        words[most:] = [f"{len(words) - most:,} more"]
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def capitalised(sentence: str) -> str:
    """Return `sentence` with a capital first letter and the rest as it was."""
    return sentence[:1].upper() + sentence[1:]


def name_sort_key(name: str) -> tuple[int, str]:
    """Return a sort key that puts Z before AA, and g9 before g10."""
    return len(name), name
