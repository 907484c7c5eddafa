"""A game as plain values to store, and the game that playing those again gives."""

from itertools import pairwise
from typing import Any

from gearlab.common import checks
from gearlab.puzzles.game import state_of
from gearlab.puzzles.ratchet.board import MAX_BUDGET
from gearlab.puzzles.ratchet.game import Position, Ratchet, note_help, on_screen, sized


def record_of(game: Ratchet) -> dict[str, Any]:
    """Return the starting board, each turn as [clutches, gear, step], and the clutches now."""
    play = state_of(game)
    return {
        "code": game.code,
        "size": play.size,
        "turns": [_turn(*pair) for pair in pairwise((*play.past, play.now))],
        "clutches": _written(play.now),
        "aided": not play.unaided,
    }


def replayed(record: Any) -> Ratchet:
    """Return the game in a record."""
    game = Ratchet.from_code(record["code"])
    if record["size"] is not None:
        sized(game, record["size"])
    with on_screen(game):
        for clutches, gear, step in checks.items(record["turns"], "turns", MAX_BUDGET):
            _couple(game, clutches)
            game.turn(gear, step)
        _couple(game, record["clutches"])
    if checks.flag(record["aided"], "aided"):
        note_help(game)
    return game


def _written(position: Position) -> str:
    return "".join("1" if engaged else "0" for engaged in position.clutches)


def _turn(before: Position, after: Position) -> list[object]:
    """Any gear of a run turns it alike, so the first that moved stands for the one that was turned."""
    steps = enumerate(b - a for a, b in zip(before.wound, after.wound, strict=True))
    return [_written(before), *next((gear, step) for gear, step in steps if step)]


def _couple(game: Ratchet, written: str) -> None:
    for clutch, (engaged, wanted) in enumerate(zip(game.clutches, written, strict=True)):
        if engaged != (wanted == "1"):
            game.toggle(clutch)
