"""The questions of the lessons on the two puzzles."""

from gearlab.classroom.authoring.question import question
from gearlab.classroom.question import Question
from gearlab.model.builders import simple_train
from gearlab.model.train import copy_train
from gearlab.puzzles.ratchet.game import Ratchet


def ratchet() -> list[Question]:
    """Return the questions of "The mathematics of Ratchet"."""
    board = Ratchet([0, 0, 0, 0], [2, 6, 2, 1], teeth=8)
    harder_board = Ratchet([0, 0, 0, 0], [2, 2, 0, 3], teeth=6)
    return [
        question(
            Ratchet([1], [6], teeth=8),
            "number",
            text="A dial with 8 teeth shows 1, and its mark is 6. What is its offset? Go the shorter"
            " way round, and use a minus sign for backward.",
            answer=-3,
            hint="Count the steps both ways round. Backward from 0 comes 7.",
        ),
        question(
            Ratchet([6], [0], teeth=8),
            "number",
            text="A dial with 8 teeth shows 6. It is turned forward 100 times. What does it show?",
            answer=2,
            hint="Every 8 steps bring it back to 6. How many steps are left over?",
        ),
        question(
            board,
            "number",
            text="The offsets are +2, −2, +2 and +1. How many turns does this board need if you never"
            " engage a clutch?",
            answer=7,
            hint="Each gear must make all its own steps, forward or backward.",
        ),
        question(
            board,
            "number",
            text="The offsets are still +2, −2, +2 and +1. How few turns will do with clutches?",
            answer=board.par,
            hint="Join the neighbours that need to go opposite ways.",
        ),
        question(
            harder_board,
            "number",
            text="Harder, from the algebra. With 6 teeth, the offsets are +2, +2, 0 and +3. What is"
            " par?",
            answer=harder_board.par,
            hint="Flip every second offset, and find the five piles. Gear 3 may have to move.",
        ),
    ]


def own_puzzle() -> list[Question]:
    """Return the questions of "Make your own puzzle"."""
    return [
        question(
            simple_train(16, 24),
            "number",
            text="On the Gearbox's board, gears of 16 and 24 teeth are in mesh. How far apart are"
            " their centres?",
            answer=80,
            hint="It is twice their total of teeth.",
        ),
        question(
            copy_train(simple_train(20, 15), module=4),
            "teeth",
            text="A driver of 20 teeth is at (0, 0), and there is a socket at (70, 0). How many teeth"
            " has the gear that fits there?",
            hint="The distance is twice the total of teeth.",
        ),
        question(
            simple_train(18, 12, 20, 14, 24, 16),
            "number",
            text="Gears B, C, D and E are taken out, and put in the rack. In how many ways can a"
            " player fill the four sockets?",
            answer=24,
            hint="There are four choices for the first socket. How many are left for the second?",
        ),
        question(
            Ratchet([0, 0, 0], [1, 1, 6], teeth=8),
            "number",
            text="Harder, from the algebra. This board has 8 teeth, and its piles are 1, 6, 7 and 2."
            " What is its par?",
            answer=3,
            hint="How many full piles do the counters make? Fill the biggest, and empty the rest.",
        ),
    ]
