"""The placeholders in a teacher's words: filling them in, and checking them.

{B} and {A.speed} stand for numbers of the question, and {=60} for one that is only itself. Nothing is
guessed: where numbers vary, any that is outside braces is refused.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from gearlab.classroom.answers.unit_names import IN_AS_A_PREPOSITION, unit_at
from gearlab.classroom.scenario.amounts import Amount, format_stated, number_of, unit_of
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.classroom.scenario.tooth_profile import SHIFT_KEYS
from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.quantities import Quantity
from gearlab.common.units import EVERY_DIMENSION
from gearlab.model.loads.solution import percent

MAX_TEXT = 2_000
BRACES = re.compile(r"\{([^{}]{1,110})\}")

_TEENS = "eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
_TENS = "(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
_ONES = "two|three|four|five|six|seven|eight|nine"
_PARTS = "third|quarter|fifth|sixth|seventh|eighth|ninth|tenth|twelfth|twentieth|hundredth"
_NUMBER = re.compile(
    rf"""\d+(?:[.,]\d+)*(?:\ ?[:/]\ ?\d+(?:\.\d+)?)? | [¼-¾⅐-⅞]
    | \b(?: (?:{_TENS}(?:[ -](?:one|{_ONES}))?|{_TEENS}|{_ONES}|ten|hundred|thousand|dozen)(?:-?fold)?
          | twice | thrice | half | halv(?:e[sd]?|ing) | (?:doubl|tripl|trebl|quadrupl)(?:e[sd]?|ing)
          | (?:(?<=\ba[ ])|(?<=\ban[ ])|(?<=\bone[ -]))(?:{_PARTS}) | (?:{_PARTS})s
          | (?:one|single)(?=[ -](?:start|thread|tooth|to[ -]one))
      )\b""",
    re.I | re.X,
)
_KEY_LIKE = re.compile(r"[^\W\d][\w .]*")
_PER_CENT = re.compile(r" ?(?:%|per ?cent)", re.I)
_MAX_NUMBERS_LISTED = 4  # In an error message.
_MAX_KEYS_LISTED = 20
_IN_BEFORE_A_NUMBER = re.compile(r" in +[{\d]")  # As in "it opens {gap} in {count} turns".
_IN_BEFORE_A_WORD = re.compile(r" in +\w")
_DEFINITION = "definition"


class Placeholders(NamedTuple):
    """All that one text of a question may have in braces."""

    amounts: Mapping[str, Amount]
    scenario: Scenario | None = None
    own: Collection[str] = ()  # The keys of the teacher's own numbers, which have their signs.
    definition: str = ""  # Of the ratio that is asked for or stated, if one is.

    def fill(self, text: str) -> str:
        """Return a text with its numbers in. Braces round anything else stay as they are."""

        def replacement(placeholder: re.Match[str]) -> str:
            key = placeholder[1]
            if key in self.amounts:
                return self._format(key, text[placeholder.end() :])
            if key == _DEFINITION and self.definition:
                return self.definition
            return key[1:] if key.startswith("=") else placeholder[0]

        return BRACES.sub(replacement, text)

    def check_keys(self, text: str, what: str, varies: bool) -> None:
        """Refuse a text that would give the answer away or, if numbers vary, names one that is not there."""
        for key in BRACES.findall(text):
            if self.scenario and key == self.scenario.hidden:
                raise GearlabError(
                    f"The {what} has {{{key}}}, which would give the answer away. Write {key}."
                )
            is_known = key in self.amounts or (key == _DEFINITION and self.definition)
            if varies and not is_known and _KEY_LIKE.fullmatch(key):
                keys = (f"{{{each}}}" for each in self.amounts)
                raise GearlabError(
                    f"The {what} has {{{key}}}, which is no number of this question. Use"
                    f" {words.listed(keys, 'or', most=_MAX_KEYS_LISTED)}."
                )

    def check_every_number_is_in_braces(self, text: str, what: str) -> None:
        """Refuse a text that has a number which could be false for some pupil."""
        outside = [match[0] for match in self.numbers_outside_braces(text)]
        if not outside:
            return
        listed = words.listed(map(quoted, dict.fromkeys(outside)), most=_MAX_NUMBERS_LISTED)
        meanings = (f"{{{key}}} for {self._format(key)}" for key in self.amounts)
        raise GearlabError(
            f"With vary=, every number in the {what} goes in braces, so that it is true for each pupil."
            f" It has {listed} outside them. For a number of the question, write"
            f" {words.listed(meanings, 'or', most=_MAX_KEYS_LISTED)}. Write {{={outside[0]}}} if that is"
            " only itself, and none of those."
        )

    def numbers_outside_braces(self, text: str) -> Iterator[re.Match[str]]:
        """Yield each number or ratio, in digits or in words, that is not in braces or in a name."""
        exempt = [m for m in BRACES.finditer(text) if m[1] in self.amounts or m[1].startswith("=")]
        for member in self.scenario.train.members if self.scenario else ():
            noun = "" if member[:1].isalpha() else "[Gg]ear "
            exempt += re.finditer(rf"(?<!\w){noun}{re.escape(member)}(?!\w|[.,:/]\d)", text)
        for match in _NUMBER.finditer(text):
            if not any(span.start() <= match.start() < span.end() for span in exempt):
                yield match

    def _format(self, key: str, following: str = "") -> str:
        """Return what replaces a placeholder. It has no unit if the text `following` it has one."""
        amount = self.amounts[key]
        scenario = self.scenario
        if key in self.own or (scenario and scenario.profile and key in SHIFT_KEYS):
            minus = "−" if number_of(amount) < 0 else ""
            return minus + _format_before(amount, following, _IN_BEFORE_A_WORD)
        if scenario and key == "efficiency" and key not in scenario.mechanism.sizes:
            share = number_of(amount)
            return words.decimal(100 * share) if _PER_CENT.match(following) else percent(share)
        if scenario and key == "ratio" and key not in scenario.mechanism.sizes:
            return scenario.ratio(scenario.train.target).written
        return _format_before(amount, following, IN_AS_A_PREPOSITION)


def _format_before(amount: Amount, following: str, in_as_a_word: re.Pattern[str]) -> str:
    """Return the size of an amount, in any unit of its kind that the text goes on to give.

    Where `in_as_a_word` matches, a length that is in another unit is not put into inches.
    """
    own_unit = unit_of(amount)
    if not (isinstance(amount, Quantity) and own_unit):
        return format_stated(amount)
    unit = unit_at(following, 0, EVERY_DIMENSION)[0]
    is_another_unit = unit and unit.size != own_unit.size
    if _IN_BEFORE_A_NUMBER.match(following) or (is_another_unit and in_as_a_word.match(following)):
        unit = None
    if unit and unit.kind == own_unit.kind:
        return format_stated(amount.size / unit.size)  # The text has the unit, in its own spelling.
    is_repeated = re.match(rf" ?{re.escape(own_unit.name)}(?!\w)", following)
    return format_stated(amount.number if own_unit.kind == "other" and is_repeated else amount)
