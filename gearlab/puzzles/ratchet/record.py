"""The stored record of a Ratchet game, and its replay.

It has the puzzle's `code` and `size`; `turns`, each [clutches, gear, step]; the present `clutches`; and
whether the game was `aided`.
"""

from itertools import pairwise
from typing import Any

from gearlab.common import checks
from gearlab.puzzles.game import state_of
from gearlab.puzzles.ratchet.board import MAX_BUDGET
from gearlab.puzzles.ratchet.game import (
    Position,
    Ratchet,
    mark_as_aided,
    played_on_screen,
    set_size,
)


def record_of(game: Ratchet) -> dict[str, Any]:
    """Return the starting board, each turn as [clutches, gear, step], and the clutches now."""
    state = state_of(game)
    return {
        "code": game.code,
        "size": state.size,
        "turns": [_turn_between(*pair) for pair in pairwise((*state.past, state.now))],
        "clutches": _clutch_digits(state.now),
        "aided": not state.unaided,
    }


def replay_game(record: Any) -> Ratchet:
    """Return the game that playing a record's moves again gives."""
    game = Ratchet.from_code(record["code"])
    if record["size"] is not None:
        set_size(game, record["size"])
    with played_on_screen(game):
        for clutches, gear, step in checks.ordered_items(record["turns"], "turns", MAX_BUDGET):
            _set_clutches(game, clutches)
            game.turn(gear, step)
        _set_clutches(game, record["clutches"])
    if checks.flag(record["aided"], "aided"):
        mark_as_aided(game)
    return game


def _clutch_digits(position: Position) -> str:
    return "".join("1" if engaged else "0" for engaged in position.clutches)


def _turn_between(before: Position, after: Position) -> list[object]:
    """Return the turn that leads from one position to the next, as [clutches, gear, step].

    Any gear of a run turns it alike, so the first that moved stands for the one that was turned.
    """
    changes = [new - old for old, new in zip(before.unwrapped, after.unwrapped, strict=True)]
    gear = next(gear for gear, change in enumerate(changes) if change)
    return [_clutch_digits(before), gear, changes[gear]]


def _set_clutches(game: Ratchet, digits: str) -> None:
    for clutch, (engaged, wanted) in enumerate(zip(game.clutches, digits, strict=True)):
        if engaged != (wanted == "1"):
            game.toggle(clutch)
