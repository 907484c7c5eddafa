"""Pupils' names: as they are printed, as a quiz knows them, and as parts of file names."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable
from itertools import count
from numbers import Integral
from typing import Any, NamedTuple

from gearlab.common import checks
from gearlab.common.errors import GearlabError, quoted

MAX_PUPILS = 1_000
MAX_NAME_LENGTH = 100
_NUMBER_LIMIT = 10**40  # A whole number that stands for a name is below this.
_MAX_STEM_BYTES = (
    80  # In bytes. File systems allow 255, but Windows allows only 260 for a whole path.
)
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u200b\ufeff\ud800-\udfff\ufffe\uffff]")
_ONE_APOSTROPHE = str.maketrans("’‘", "''")  # A phone curls the one in O'Neill.


class Pupil(NamedTuple):
    """A pupil's printed name and sheet's file name, neither of which another pupil has."""

    label: str  # The name, with a number after it if it is a repeat.
    file: str


def roster(names: Any, key: Callable[[str], str] | None = None) -> list[Pupil]:
    """Return the pupils in order, without blank entries. Names with the same `key` are repeats.

    >>> for pupil in roster(["Zoë", " ", "zoë", "../up"]):
    ...     print(*pupil)
    Zoë sheet-Zoë.html
    zoë (2) sheet-zoë-2.html
    ../up sheet-up.html
    """
    entries = checks.ordered_items(names, 'names, as in ["Ada", "Ben"],', MAX_PUPILS)
    cleaned = [name for name in map(read_name, entries) if name]
    if not cleaned:
        raise GearlabError('There are no names. Give at least one, as in ["Ada", "Ben"].')
    labels = _number_repeats(cleaned, "{} ({})", key or _folded)
    # The prefix keeps clear of the key, of hidden files, and of Windows's devices such as CON.
    stems = _number_repeats((f"sheet-{file_stem(label)}" for label in labels), "{}-{}", _folded)
    return [Pupil(label, f"{stem}.html") for label, stem in zip(labels, stems, strict=True)]


def read_short_text(text: str, what: str) -> str:
    """Return text as it is printed: on one line, and without control characters."""
    if len(text.strip()) > MAX_NAME_LENGTH:
        raise GearlabError(f"{what} may have at most {MAX_NAME_LENGTH} characters: {quoted(text)}.")
    return printable(text)


def printable(text: str) -> str:
    """Return text without control characters or runs of spaces."""
    return " ".join(_UNPRINTABLE.sub(" ", text).split())


def read_name(entry: Any) -> str:
    """Return a name as it is printed, which is empty for an empty cell."""
    if entry is None or (isinstance(entry, float) and math.isnan(entry)):
        return ""  # An empty cell, as spreadsheet readers give it.
    if (
        isinstance(entry, Integral)
        and not isinstance(entry, bool)
        and abs(int(entry)) < _NUMBER_LIMIT
    ):
        return str(entry)
    if not isinstance(entry, str):
        raise GearlabError(f"A name is text or a whole number, not {quoted(entry)}.")
    return read_short_text(entry, "A name").strip(
        ",; "
    )  # A spreadsheet saves empty cells as these.


def file_stem(label: str, fallback: str = "pupil") -> str:
    """Return the letters and digits of some text, as part of a file's name, or else a fallback."""
    composed = unicodedata.normalize("NFC", label)
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in composed)
    cut = "-".join(kept.split()).encode()[:_MAX_STEM_BYTES].decode(errors="ignore")
    return cut.rstrip("-") or fallback


def name_key(name: str) -> str:
    """Return what a quiz knows a pupil by: the name, without its case or its spaces.

    >>> name_key("Ada  Lovelace") == name_key("adalovelace") != name_key("Áda Lovelace")
    True
    """
    plain = unicodedata.normalize("NFKC", printable(name)).casefold().translate(_ONE_APOSTROPHE)
    return "".join(plain.split())


def _folded(text: str) -> str:
    """Return text without the differences of case and spacing that seeds and file systems ignore."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().upper().split())


def _number_repeats(texts: Iterable[str], pattern: str, key_of: Callable[[str], str]) -> list[str]:
    """Number the repeats, without taking a text that a later entry has in its own right."""
    wanted = list(texts)
    reserved = set(map(key_of, wanted))
    counters: dict[str, count[int]] = {}
    distinct = []
    for text in wanted:
        key = key_of(text)
        if key in counters:
            numbered = (pattern.format(text, number) for number in counters[key])
            distinct.append(next(each for each in numbered if key_of(each) not in reserved))
        else:
            counters[key] = count(2)
            distinct.append(text)
    return distinct
