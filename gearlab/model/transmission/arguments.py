"""Reading a transmission's arguments, each into its clean value or an error."""

import re
from collections.abc import Iterator, Mapping
from numbers import Integral
from typing import Any

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.frozen import FrozenDict
from gearlab.parts.coupling import Coupling
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.names import one_or_more, read_name, spelt

MAX_MEMBERS = 100
MAX_COUPLINGS = 32
MAX_SHIFTS = 64
_CASING = ("case", "casing", "frame", "ground", "housing")  # What tables call a brake's other side.


def read_couplings(clutches: Any, brakes: Any, mechanism: Mechanism) -> tuple[Coupling, ...]:
    """Return the clutches, and then the brakes. If they are only lettered, they go by letter."""
    if len(mechanism.members) > MAX_MEMBERS:
        raise GearlabError(
            f"A transmission may have at most {MAX_MEMBERS} members, not {len(mechanism.members):,}."
        )
    joining = _table(clutches, "clutches", '{"C": ("input", "sun")}', MAX_COUPLINGS)
    holding = _table(brakes, "brakes", '{"B": "ring"}', MAX_COUPLINGS)
    if len(joining) + len(holding) > MAX_COUPLINGS:
        raise GearlabError(f"A transmission may have at most {MAX_COUPLINGS} clutches and brakes.")
    for name in joining.keys() & holding.keys():
        raise GearlabError(f"{quoted(name)} is both a clutch and a brake. Give each its own name.")
    read = (
        *(_coupling(name, given, "Clutch", mechanism) for name, given in joining.items()),
        *(_coupling(name, given, "Brake", mechanism) for name, given in holding.items()),
    )
    return tuple(sorted(read)) if all(len(each.name) == 1 for each in read) else read


def read_shifts(shifts: Any, couplings: tuple[Coupling, ...]) -> Mapping[str, tuple[str, ...]]:
    """Return what each shift engages."""
    table = _table(shifts, "shifts", '{"1": ["B", "C"]}', MAX_SHIFTS)
    return FrozenDict(
        (name, read_engaged(engaged, couplings, f"Shift {quoted(name)}"))
        for name, engaged in table.items()
    )


def read_engaged(engaged: Any, couplings: tuple[Coupling, ...], what: str) -> tuple[str, ...]:
    """Return the names of some clutches and brakes. Text such as "A, B" or "AB" may hold several."""
    names = [each.name for each in couplings]
    entries = [engaged] if isinstance(engaged, str | Integral) else engaged
    found = []
    for entry in checks.entries(entries, what, MAX_COUPLINGS):
        for name in _split(label(entry) if entry != "" else "", names):
            if not (known := spelt(name, names)):
                there = (
                    f"They are {words.listed(names, most=MAX_COUPLINGS)}."
                    if names
                    else "There are none."
                )
                raise GearlabError(
                    f"{what} names {quoted(name)}, which is not a clutch or a brake. {there}"
                )
            found.append(known)
    return tuple(dict.fromkeys(found))


def label(name: Any) -> str:
    """Return the name of a shift, a clutch or a brake. A whole number stands for its digits."""
    is_number = isinstance(name, Integral) and not isinstance(name, bool) and abs(int(name)) < 10**9
    return str(name) if is_number else read_name(name)


def _split(text: str, names: list[str]) -> Iterator[str]:
    if spelt(text, names):
        yield text
        return
    by_letter = all(len(name) == 1 for name in names)
    pieces = [piece.strip() for piece in re.split("[,+]", text)]
    for piece in pieces:
        for word in [piece] if spelt(piece, names) else piece.split():
            is_letters = by_letter and any(letter in names for letter in word)
            yield from word if is_letters else [word]


def _table(table: Any, what: str, example: str, most: int) -> dict[str, Any]:
    if table is None:
        return {}
    if not isinstance(table, Mapping):
        raise GearlabError(f"{what} must be a dict, such as {example}, not {quoted(table)}.")
    if len(table) > most:
        raise GearlabError(f"A transmission may have at most {most} {what}, not {len(table):,}.")
    read: dict[str, Any] = {}
    for key, value in table.items():
        if (name := label(key)) in read:
            raise GearlabError(f"{what} gives {quoted(name)} more than once.")
        read[name] = value
    return read


def _coupling(name: str, given: Any, noun: str, mechanism: Mechanism) -> Coupling:
    what = f"{noun} {quoted(name)}"
    names = one_or_more(given, what)
    names = tuple(n for n in names if n in mechanism.members or n.lower() not in _CASING) or names
    members = tuple(mechanism.member(member, what) for member in names)
    if noun == "Brake" and len(members) != 1:
        raise GearlabError(f"{what} must hold one member, not {quoted(given)}.")
    if noun == "Clutch" and len(members) != 2:
        raise GearlabError(
            f"{what} must join two different members, not {quoted(given)}. One that holds a member"
            " to the frame goes in brakes."
        )
    return Coupling(name, members)
