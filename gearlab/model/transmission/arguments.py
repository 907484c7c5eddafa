"""The readers of `gl.Transmission`'s arguments. Each returns a clean value, or raises an error."""

import re
from collections.abc import Iterator, Mapping
from numbers import Integral
from typing import Any

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.frozen import FrozenDict
from gearlab.parts.coupling import Coupling
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.names import read_name, read_name_or_names, stored_spelling

MAX_MEMBERS = 100
MAX_COUPLINGS = 32
MAX_SHIFTS = 64
_CASING_NAMES = ("case", "casing", "frame", "ground", "housing")  # A brake's other side.


def read_couplings(clutches: Any, brakes: Any, mechanism: Mechanism) -> tuple[Coupling, ...]:
    """Return the clutches, and then the brakes. If they are only lettered, they go by letter."""
    if len(mechanism.members) > MAX_MEMBERS:
        raise GearlabError(
            f"A transmission may have at most {MAX_MEMBERS} members, not {len(mechanism.members):,}."
        )
    clutch_table = _read_dict(clutches, "clutches", '{"C": ("input", "sun")}', MAX_COUPLINGS)
    brake_table = _read_dict(brakes, "brakes", '{"B": "ring"}', MAX_COUPLINGS)
    if len(clutch_table) + len(brake_table) > MAX_COUPLINGS:
        raise GearlabError(f"A transmission may have at most {MAX_COUPLINGS} clutches and brakes.")
    for name in clutch_table:
        if name in brake_table:
            raise GearlabError(
                f"{quoted(name)} is both a clutch and a brake. Give each its own name."
            )
    read = (
        *(_read_clutch(name, given, mechanism) for name, given in clutch_table.items()),
        *(_read_brake(name, given, mechanism) for name, given in brake_table.items()),
    )
    return tuple(sorted(read)) if all(len(each.name) == 1 for each in read) else read


def read_shifts(shifts: Any, couplings: tuple[Coupling, ...]) -> Mapping[str, tuple[str, ...]]:
    """Return what each shift engages."""
    table = _read_dict(shifts, "shifts", '{"1": ["B", "C"]}', MAX_SHIFTS)
    return FrozenDict(
        (name, read_engaged(engaged, couplings, f"Shift {quoted(name)}"))
        for name, engaged in table.items()
    )


def read_engaged(engaged: Any, couplings: tuple[Coupling, ...], what: str) -> tuple[str, ...]:
    """Return the names of some clutches and brakes. Text such as "A, B" or "AB" may hold several."""
    names = [each.name for each in couplings]
    entries = [engaged] if isinstance(engaged, str | Integral) else engaged
    found = []
    for entry in checks.unordered_items(entries, what, MAX_COUPLINGS):
        text = "" if entry == "" else read_label(entry)
        for name in _split_names(text, names):
            known = stored_spelling(name, names)
            if not known:
                choices = (
                    f"They are {words.listed(names, most=MAX_COUPLINGS)}."
                    if names
                    else "There are none."
                )
                raise GearlabError(
                    f"{what} names {quoted(name)}, which is not a clutch or a brake. {choices}"
                )
            found.append(known)
    return tuple(dict.fromkeys(found))


def read_label(name: Any) -> str:
    """Return the name of a shift, a clutch or a brake. A whole number stands for its digits."""
    is_number = isinstance(name, Integral) and not isinstance(name, bool) and abs(int(name)) < 10**9
    return str(name) if is_number else read_name(name)


def _split_names(text: str, names: list[str]) -> Iterator[str]:
    """Yield the names in text such as "A, B", "A + B", "A B" or, if all are one letter, "AB"."""
    if stored_spelling(text, names):
        yield text
        return
    are_single_letters = all(len(name) == 1 for name in names)
    for piece in map(str.strip, re.split("[,+]", text)):
        tokens = [piece] if stored_spelling(piece, names) else piece.split()
        for token in tokens:
            if are_single_letters and any(letter in names for letter in token):
                yield from token
            else:
                yield token


def _read_dict(table: Any, what: str, example: str, most: int) -> dict[str, Any]:
    if table is None:
        return {}
    if not isinstance(table, Mapping):
        raise GearlabError(f"{what} must be a dict, such as {example}, not {quoted(table)}.")
    if len(table) > most:
        raise GearlabError(f"A transmission may have at most {most} {what}, not {len(table):,}.")
    read: dict[str, Any] = {}
    for key, value in table.items():
        name = read_label(key)
        if name in read:
            raise GearlabError(f"{what} gives {quoted(name)} more than once.")
        read[name] = value
    return read


def _read_clutch(name: str, given: Any, mechanism: Mechanism) -> Coupling:
    what = f"Clutch {quoted(name)}"
    members = _coupled_members(given, what, mechanism)
    if len(members) != 2:
        raise GearlabError(
            f"{what} must join two different members, not {quoted(given)}. One that holds a member"
            " to the frame goes in brakes."
        )
    return Coupling(name, members)


def _read_brake(name: str, given: Any, mechanism: Mechanism) -> Coupling:
    what = f"Brake {quoted(name)}"
    members = _coupled_members(given, what, mechanism)
    if len(members) != 1:
        raise GearlabError(f"{what} must hold one member, not {quoted(given)}.")
    return Coupling(name, members)


def _coupled_members(given: Any, what: str, mechanism: Mechanism) -> tuple[str, ...]:
    """Return the members that a clutch or a brake names, without any name for the casing."""
    names = read_name_or_names(given, what)
    moving = [
        each for each in names if each in mechanism.members or each.lower() not in _CASING_NAMES
    ]
    return tuple(mechanism.find_member(each, what) for each in moving or names)
