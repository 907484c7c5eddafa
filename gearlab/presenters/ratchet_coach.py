"""Ratchet's rules in short, and the coaching of its first moves."""

from gearlab.presenters.coach import CoachStep, coach_step
from gearlab.puzzles.game import state_of
from gearlab.puzzles.ratchet.game import Ratchet
from gearlab.puzzles.ratchet.moves import Turn, apply_turn

RULES = (
    "Bring every dial's hand to its mark, the number ringed in green, before your turns run out.",
    "An arrow turns a gear one step, and costs one turn.",
    "The buttons between the gears are clutches, and are free. Engage one, and its two gears mesh:"
    " turn either, and the other goes the opposite way.",
    "Par is the fewest turns that can solve the board. You will need the clutches to reach it.",
    "A game with a hint or an undo sets no best.",
)


def ratchet_coaching(game: Ratchet) -> list[CoachStep]:
    """Return the step for a first game: a clutch, then a turn, and then a turn of the player's own."""
    turns = len(state_of(game).past)
    return [coach_step("ratchet", *_advice(game), is_learned=turns > 1 or game.status != "playing")]


def _advice(game: Ratchet) -> tuple[str, ...]:
    engaged = [f"clutch {index}" for index, is_engaged in enumerate(game.clutches) if is_engaged]
    if state_of(game).past or game.status != "playing":
        release = "Press a clutch again to release it. " if engaged else ""
        return (f"{release}Now bring every hand to its green mark, in the turns that are left.",)
    if engaged:
        first = game.clutches.index(True)
        step = min(
            (1, -1), key=lambda step: _steps_left_after(game, game.clutches, Turn(first, step))
        )
        return (
            "Now press this arrow. Gears in mesh turn opposite ways, and it all costs one turn.",
            f"arrow {first} {step}",
        )
    if not game.clutches:
        return ("Bring the hand to its green mark. Each press of an arrow costs one turn.",)

    def steps_left_with(clutch: int) -> int:
        clutches = tuple(index == clutch for index in range(len(game.clutches)))
        return min(_steps_left_after(game, clutches, Turn(clutch, step)) for step in (1, -1))

    return (
        "Bring every hand to its green mark. First press this clutch: it is free, and joins two gears.",
        f"clutch {min(range(len(game.clutches)), key=steps_left_with)}",
    )


def _steps_left_after(game: Ratchet, clutches: tuple[bool, ...], turn: Turn) -> int:
    """Return how far the hands would be from their marks in all, each by its shorter way round.

    Anyone can see that on the board. The solver's choice would be a hint, and bar the game from a best.
    """
    values = apply_turn(game.values, clutches, turn)
    offsets = ((mark - value) % game.teeth for value, mark in zip(values, game.marks, strict=True))
    return sum(min(offset, game.teeth - offset) for offset in offsets)
