"""A teacher's text or hint, with its numbers in braces.

{B} and {A.speed} stand for numbers of the question, and {=60} for one that is only itself. Nothing is
guessed: where numbers vary, any that is outside braces is refused.
"""

import re
from collections.abc import Collection, Iterator

from gearlab.classroom.answers.unit_names import IN_AS_A_PREPOSITION, unit_at
from gearlab.classroom.asks.ask import Ask
from gearlab.classroom.scenario.amounts import Amount, number_of, unit_of, written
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
_A_KEY = re.compile(r"[^\W\d][\w .]*")
_PER_CENT = re.compile(r" ?(?:%|per ?cent)", re.I)
_MOST_NAMED, _MOST_KEYS = 4, 20


def fill(text: str, ask: Ask) -> str:
    """Return a text with an ask's numbers. Braces round anything else stay as they are."""
    known = ask.numbers() if "{" in text else {}

    def filled(place: re.Match[str]) -> str:
        key = place[1]
        if key in known:
            return _written(key, known[key], ask, text[place.end() :])
        return key[1:] if key.startswith("=") else place[0]

    return BRACES.sub(filled, text)


def check(text: str, what: str, ask: Ask, varies: bool) -> None:
    """Refuse a text or a hint that would give the answer away or, if numbers vary, could be false."""
    known = ask.numbers()
    for key in BRACES.findall(text):
        if key == ask.scenario.hidden:
            raise GearlabError(
                f"The {what} has {{{key}}}, which would give the answer away. Write {key}."
            )
        if varies and key not in known and _A_KEY.fullmatch(key):
            keys = words.listed((f"{{{each}}}" for each in known), "or", most=_MOST_KEYS)
            raise GearlabError(
                f"The {what} has {{{key}}}, which is no number of this question. Use {keys}."
            )
    loose = dict.fromkeys(match[0] for match in loose_numbers(text, ask)) if varies else {}
    if loose:
        first = next(iter(loose))
        meanings = (f"{{{key}}} for {_written(key, known[key], ask, '')}" for key in known)
        raise GearlabError(
            f"With vary=, every number in the {what} goes in braces, so that it is true for each pupil."
            f" It has {words.listed(map(quoted, loose), most=_MOST_NAMED)} outside them. For a number"
            f" of the question, write {words.listed(meanings, 'or', most=_MOST_KEYS)}. Write"
            f" {{={first}}} if that is only itself, and none of those."
        )


def check_gives(text: str, ask: Ask, changing: Collection[str]) -> None:
    """Refuse a text that leaves out a number which varies, unless the picture shows that."""
    placed = set(BRACES.findall(text))
    if "reduction" in placed:
        placed.add("ratio")
    for key in changing:
        if key not in placed and key not in ask.scenario.mechanism.sizes:
            raise GearlabError(
                f"Each pupil has another {{{key}}} here, but the text does not give it. Write"
                f" {{{key}}} where it goes."
            )


def loose_numbers(text: str, ask: Ask) -> Iterator[re.Match[str]]:
    """Yield each number or ratio, in digits or in words, that is not in braces or in a name."""
    known = ask.numbers()
    places = [m for m in BRACES.finditer(text) if m[1] in known or m[1].startswith("=")]
    for member in ask.scenario.train.members:
        noun = "" if member[:1].isalpha() else "[Gg]ear "
        places += re.finditer(rf"(?<!\w){noun}{re.escape(member)}(?!\w|[.,:/]\d)", text)
    for match in _NUMBER.finditer(text):
        if not any(place.start() <= match.start() < place.end() for place in places):
            yield match


def _written(key: str, amount: Amount, ask: Ask, following: str) -> str:
    scenario = ask.scenario
    if key == "efficiency" and key not in scenario.mechanism.sizes:
        share = percent(number_of(amount))
        return share.removesuffix("%") if _PER_CENT.match(following) else share
    if key == "ratio" and key not in scenario.mechanism.sizes:
        return scenario.ratio(scenario.train.target).written
    unit = unit_at(following, 0)[0]
    if IN_AS_A_PREPOSITION.match(following) and unit != unit_of(amount):
        unit = None
    if isinstance(amount, Quantity) and unit and unit.kind == amount.unit.kind:
        return written(amount.size / unit.size)  # The text has the unit, in its own spelling.
    return written(amount)
