"""The formats of an answer: a direction, a count, a ratio, or a size with its unit."""

from collections.abc import Callable
from fractions import Fraction
from typing import Literal, NamedTuple

from gearlab.classroom.answers.tokens import TokenKind
from gearlab.classroom.answers.typed_quantity import TypedQuantity
from gearlab.common import units, words
from gearlab.common.numbers import MAX_TEXT
from gearlab.common.units import TRAIN_DIMENSIONS, Dimension, Unit

NumberWriter = Callable[[Fraction], str]


def _is_short(value: Fraction) -> bool:
    return max(abs(value.numerator), value.denominator) < 100


def _plain_or_rounded(value: Fraction) -> str:
    return words.fraction(value) if _is_short(value) else words.rounded(value, 3)


def _short_or_rounded_ratio(ratio: Fraction) -> str:
    return words.with_colon(ratio) if _is_short(ratio) else f"{words.rounded(ratio, 3)}:1"


def _in_both_forms(ratio: Fraction) -> str:
    """Return a ratio in whole numbers, and then against 1, as in "16:5 = 3.2:1"."""
    if 1 in ratio.as_integer_ratio():
        return words.with_colon(ratio)
    times = max(ratio, 1 / ratio)
    against_one = f"{words.rounded(times)}:1" if ratio > 1 else f"1:{words.rounded(times)}"
    equals = "=" if words.to_figures(times) == times else "≈"
    return f"{words.with_colon(ratio)} {equals} {against_one}"


class AnswerFormat(NamedTuple):
    """The way that one sort of answer is asked for, read and written."""

    label: str  # What sort of thing it is, such as "a ratio".
    prompt: str  # What an answer box says at first.
    how_to_type: str  # The hint for an answer that cannot be read.
    write_brief: NumberWriter  # Writes the right answer for a key's table.
    write_full: NumberWriter  # Writes it to stand beside its working.
    write_wrong: NumberWriter = _plain_or_rounded  # Writes what a mistake leads to.
    sign: Literal["needed", "optional", "none"] = "needed"
    """Where it is "none", a minus sign is wrong."""
    is_count: bool = False  # A count must be exact.
    is_ratio: bool = False
    is_free_form: bool = False  # Whether only the question's text says what the number stands for.
    nouns: tuple[TokenKind, ...] = ()  # What may follow the number, other than a unit.
    unit: Unit | None = None
    choices: tuple[str, ...] = ()
    """The buttons that an answer box has in place of a line to type on."""
    takes_a_share: bool = False  # Whether 0.9 is read as 90%.
    max_length: int = MAX_TEXT  # Of an answer, in characters.

    @property
    def dimensions(self) -> tuple[Dimension, ...]:
        """Those of the units that an answer may have. Otherwise "turns" or "seconds" is a noun."""
        if not self.unit:
            return TRAIN_DIMENSIONS
        return (*TRAIN_DIMENSIONS, "energy", "stress", "mass", self.unit.kind)

    def scale(self, typed: TypedQuantity) -> Fraction | None:
        """Return the factor from the question's unit to the typed one, or None if their kinds differ."""
        if typed.has_colon and not (self.is_ratio or self.is_free_form):
            return None
        if typed.noun and typed.noun not in self.nouns:
            return None
        unit = typed.unit
        if not unit:
            return Fraction(1, 100) if self.takes_a_share and typed.size <= 1 else Fraction(1)
        if not self.unit:  # A speed that was given as a bare number may have been meant in rpm.
            return Fraction(1) if self.sign == "optional" and unit.name == "rpm" else None
        if self.unit.kind == "linear speed" and unit.kind == "length":  # Travel in a minute, say.
            time = "h" if self.unit.name == "mph" else self.unit.name.partition("/")[2]
            unit = units.named(f"{unit.name}/{time}")
        is_work = self.unit.kind == "energy" and unit.kind == "torque"  # A joule is a newton metre.
        return self.unit.size / unit.size if unit.kind == self.unit.kind or is_work else None


DIRECTION = AnswerFormat(
    label="a direction",
    prompt="Choose a direction.",
    how_to_type='Type "clockwise" or "counterclockwise", or just "cw" or "ccw".',
    write_brief=words.direction,
    write_full=words.direction,
    is_count=True,
    choices=("clockwise", "counterclockwise"),
)
TEETH = AnswerFormat(
    label="a number of teeth",
    prompt="Type a number of teeth, then press Enter.",
    how_to_type="Type the number of teeth in digits, such as 100.",
    write_brief="{} teeth".format,
    write_full="{} teeth".format,
    write_wrong=lambda count: words.rounded(count, 3),
    sign="none",
    is_count=True,
    nouns=("teeth",),
)
STARTS = TEETH._replace(
    label="a number of starts",
    prompt="Type a number of starts, then press Enter.",
    how_to_type="Type the number of starts in digits, such as 2.",
    write_brief=lambda count: words.counted(int(count), "start"),
    write_full=lambda count: words.counted(int(count), "start"),
)
SIGNED_RATIO = AnswerFormat(
    label="a ratio",
    prompt="Type a fraction or a decimal, with its sign, then press Enter.",
    how_to_type="Type one number: a fraction such as -11/4, or a decimal such as -2.75.",
    write_brief=words.fraction,
    write_full=words.with_decimal,
    is_ratio=True,
    nouns=("turns",),
)
UNSIGNED_RATIO = SIGNED_RATIO._replace(
    prompt="Type a fraction or a decimal, then press Enter.",
    how_to_type="Type one number: a fraction such as 11/4, or a decimal such as 2.75.",
    sign="none",
)
GEAR_RATIO = UNSIGNED_RATIO._replace(
    prompt="Type a ratio, with a colon, then press Enter.",
    how_to_type="Type one ratio, such as 11:4 or 2.75:1.",
    write_brief=words.with_colon,
    write_full=_in_both_forms,
    write_wrong=_short_or_rounded_ratio,
)
NUMBER = AnswerFormat(
    label="a number",
    prompt="Type a number, then press Enter.",
    how_to_type="Type one number, such as 100, 11/4 or 2.75.",
    write_brief=words.fraction,
    write_full=words.with_decimal,
    is_free_form=True,
    nouns=("turns", "teeth", "things"),
)
PERCENTAGE = AnswerFormat(
    label="a percentage",
    prompt="Type a percentage, then press Enter.",
    how_to_type="Type one percentage, such as 62.5%.",
    write_brief=lambda number: f"{words.decimal(number)}%",
    write_full=lambda number: f"{words.decimal(number)}%",
    write_wrong=lambda number: f"{words.rounded(number, 3)}%",
    unit=units.named("%"),
    takes_a_share=True,
)


def size_format(unit: Unit | None, sign: Literal["needed", "optional", "none"]) -> AnswerFormat:
    """Return the format of a size, such as a speed or a load. It may be typed in any unit of its kind."""
    name = unit.name if unit else None
    in_unit = f" in {name}, or with its own unit" if unit else ""

    def write(size: Fraction) -> str:
        return words.with_unit(words.decimal(size), name)

    return AnswerFormat(
        label=units.described(unit.kind) if unit else "a number of turns",
        prompt=f"Type a number{in_unit}, then press Enter.",
        how_to_type=f"Type one number, such as {words.with_unit('1250.5', name)}.",
        write_brief=write,
        write_full=write,
        write_wrong=lambda size: words.rounded(size, 6 if size.denominator == 1 else 3),
        sign=sign,
        nouns=("turns",) if not unit or unit.kind == "turning speed" or name == "turns" else (),
        unit=unit,
    )
