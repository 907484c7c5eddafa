"""The names of members: making default ones, checking typed ones, and looking them up."""

from collections.abc import Collection
from string import ascii_uppercase
from typing import Any
from unicodedata import normalize

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted

MAX_NAME = 100


def letter_names(how_many: int) -> list[str]:
    """Return the names A to Z, then AA, AB and so on."""
    names = list(ascii_uppercase)
    for prefix in names:
        if len(names) >= how_many:
            break
        names += [prefix + letter for letter in ascii_uppercase]
    return names[:how_many]


def letter_name(index: int) -> str:
    """Return the name at an index of A to Z, AA, AB and so on, counting from 0."""
    before, last = divmod(index, len(ascii_uppercase))
    return (letter_name(before - 1) if before else "") + ascii_uppercase[last]


def read_name(name: Any) -> str:
    """Return `name` if a member may be called that."""
    if not (isinstance(name, str) and name.strip() and len(name) <= MAX_NAME):
        raise GearlabError(
            f"A name must be text of 1 to {MAX_NAME} characters, not {quoted(name)}."
        )
    return name


def read_names(names: Any, what: str) -> tuple[str, ...]:
    """Return the distinct names in a list or a set."""
    return tuple(dict.fromkeys(map(read_name, checks.unordered_items(names, what))))


def read_name_or_names(names: Any, what: str) -> tuple[str, ...]:
    """Return the distinct names in a list or a set, or else the single name that is given."""
    return read_names([names] if isinstance(names, str) else names, what)


def find_gear(name: Any, gears: Collection[str], what: str) -> str:
    """Return the gear with this name. `what` is whatever mentioned it."""
    if found := stored_spelling(name, gears):
        return found
    others = f"The gears are {words.listed(gears)}." if gears else "The train has none."
    raise GearlabError(f"{what} names {quoted(name)}, which is not a gear. {others}")


def find_member(name: Any, members: Collection[str], what: str) -> str:
    """Return the member with this name. `what` is whatever mentioned it."""
    if found := stored_spelling(name, members):
        return found
    raise GearlabError(
        f"{what} names {quoted(name)}, which is not in the train."
        f" Its members are {words.listed(members)}."
    )


def stored_spelling(name: Any, among: Collection[str]) -> str | None:
    """Return the stored spelling of a name, or None. An é may be one character or two."""
    if not isinstance(name, str):
        return None
    if name in among:
        return name
    same = (each for each in among if normalize("NFC", each) == normalize("NFC", name))
    return min(same, default=None)
