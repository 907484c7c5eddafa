"""The placeholders in a teacher's text or hint: filling them in, and checking them.

{B} and {A.speed} stand for numbers of the question, and {=60} for one that is only itself. Nothing is
guessed: where numbers vary, any that is outside braces is refused.
"""

import re
from collections.abc import Collection, Iterator

from gearlab.classroom.answers.unit_names import IN_AS_A_PREPOSITION, unit_at
from gearlab.classroom.asks.ask import Ask
from gearlab.classroom.scenario.amounts import Amount, format_stated, number_of, unit_of
from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.quantities import Quantity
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


def fill_placeholders(text: str, ask: Ask) -> str:
    """Return a text with an ask's numbers. Braces round anything else stay as they are."""
    known = ask.numbers() if "{" in text else {}

    def replacement(placeholder: re.Match[str]) -> str:
        key = placeholder[1]
        if key in known:
            return _format_value(key, known[key], ask, text[placeholder.end() :])
        return key[1:] if key.startswith("=") else placeholder[0]

    return BRACES.sub(replacement, text)


def check_placeholders(text: str, what: str, ask: Ask, varies: bool) -> None:
    """Refuse a text or a hint that would give the answer away or, if numbers vary, could be false."""
    known = ask.numbers()
    for key in BRACES.findall(text):
        if key == ask.scenario.hidden:
            raise GearlabError(
                f"The {what} has {{{key}}}, which would give the answer away. Write {key}."
            )
        if varies and key not in known and _KEY_LIKE.fullmatch(key):
            keys = words.listed((f"{{{each}}}" for each in known), "or", most=_MAX_KEYS_LISTED)
            raise GearlabError(
                f"The {what} has {{{key}}}, which is no number of this question. Use {keys}."
            )
    if varies:
        _check_every_number_is_in_braces(text, what, ask)


def _check_every_number_is_in_braces(text: str, what: str, ask: Ask) -> None:
    outside = [match[0] for match in numbers_outside_braces(text, ask)]
    if not outside:
        return
    listed = words.listed(map(quoted, dict.fromkeys(outside)), most=_MAX_NUMBERS_LISTED)
    meanings = (
        f"{{{key}}} for {_format_value(key, amount, ask)}" for key, amount in ask.numbers().items()
    )
    raise GearlabError(
        f"With vary=, every number in the {what} goes in braces, so that it is true for each pupil."
        f" It has {listed} outside them. For a number of the question, write"
        f" {words.listed(meanings, 'or', most=_MAX_KEYS_LISTED)}. Write {{={outside[0]}}} if that is"
        " only itself, and none of those."
    )


def check_gives_varying_numbers(text: str, ask: Ask, varying_keys: Collection[str]) -> None:
    """Refuse a text that leaves out a number which varies, unless the picture shows that."""
    placed = set(BRACES.findall(text))
    if "reduction" in placed:
        placed.add("ratio")
    for key in varying_keys:
        if key not in placed and key not in ask.scenario.mechanism.sizes:
            raise GearlabError(
                f"Each pupil has another {{{key}}} here, but the text does not give it. Write"
                f" {{{key}}} where it goes."
            )


def numbers_outside_braces(text: str, ask: Ask) -> Iterator[re.Match[str]]:
    """Yield each number or ratio, in digits or in words, that is not in braces or in a name."""
    known = ask.numbers()
    exempt = [m for m in BRACES.finditer(text) if m[1] in known or m[1].startswith("=")]
    for member in ask.scenario.train.members:
        noun = "" if member[:1].isalpha() else "[Gg]ear "
        exempt += re.finditer(rf"(?<!\w){noun}{re.escape(member)}(?!\w|[.,:/]\d)", text)
    for match in _NUMBER.finditer(text):
        if not any(span.start() <= match.start() < span.end() for span in exempt):
            yield match


def _format_value(key: str, amount: Amount, ask: Ask, following: str = "") -> str:
    """Return what replaces a placeholder. It has no unit if the text `following` it has one."""
    scenario = ask.scenario
    if key == "efficiency" and key not in scenario.mechanism.sizes:
        share = number_of(amount)
        return words.decimal(100 * share) if _PER_CENT.match(following) else percent(share)
    if key == "ratio" and key not in scenario.mechanism.sizes:
        return scenario.ratio(scenario.train.target).written
    unit = unit_at(following, 0)[0]
    if IN_AS_A_PREPOSITION.match(following) and unit != unit_of(amount):
        unit = None
    if isinstance(amount, Quantity) and unit and unit.kind == amount.unit.kind:
        return format_stated(amount.size / unit.size)  # The text has the unit, in its own spelling.
    return format_stated(amount)
