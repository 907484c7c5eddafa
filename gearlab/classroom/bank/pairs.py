"""The bank's questions on pairs of gears, rows of them, and dials."""

import math

from gearlab.classroom import course
from gearlab.classroom.authoring.part import part
from gearlab.classroom.authoring.question import question
from gearlab.classroom.bank.entry import EXAM, BankEntry
from gearlab.classroom.question import Question
from gearlab.model.builders import simple_train
from gearlab.model.drives import drive
from gearlab.model.joints.bevel import Bevel

_RATIO = "Find the gear ratio, as driven teeth : driver teeth."


def _toy_car() -> Question:
    return question(
        simple_train(10, 50),
        given={"A": "3000 rpm"},
        convention=EXAM,
        text="The motor of a toy car turns at {A.speed}. Its gear, A, has {A} teeth. That drives"
        " gear B, of {B} teeth, which is fixed to the axle.",
        vary={"A": [8, 10, 12], "B": range(24, 73, 2), "A.speed": range(2400, 6001, 600)},
        parts=[
            part("reduction", text=_RATIO),
            part("speed", text="How fast does the axle turn, in rpm?"),
            part(
                "choice",
                text="The car is too weak to climb a ramp. Which change would help?",
                choices=["More teeth on the motor's gear", "More teeth on the axle's gear"],
                answer="More teeth on the axle's gear",
                hint="What turns more slowly turns with more torque.",
            ),
        ],
    )


def _salad_spinner() -> Question:
    return question(
        simple_train(60, 12),
        given={"A": "80 rpm"},
        convention=EXAM,
        text="You wind the handle of a salad spinner clockwise at {A.speed}. It is fixed to gear A,"
        " of {A} teeth. That drives gear B, of {B} teeth, which is fixed to the basket.",
        vary={"A": range(42, 97, 2), "B": [10, 12, 14, 16], "A.speed": range(60, 121, 10)},
        parts=[
            part("reduction", text=_RATIO),
            part(
                "speed",
                direction=True,
                text="Find the speed of the basket, in rpm, and its direction.",
            ),
            part(
                "written",
                text="Why is the handle harder to wind than it would be with no gears?",
                answer="The gears raise the speed, so they lower the torque by the same factor. The"
                " handle needs more torque than the basket gets.",
            ),
        ],
    )


def _drill() -> Question:
    return question(
        drive(Bevel(56, 14)),
        given={"A": "90 rpm"},
        convention=EXAM,
        text="The handle of a hand drill turns bevel gear A, of {A} teeth. That drives bevel gear B,"
        " of {B} teeth, which turns the drill bit. You wind the handle at {A.speed}.",
        vary={"A": range(42, 85, 2), "B": [12, 14, 15, 16], "A.speed": range(60, 121, 10)},
        parts=[
            part("reduction", text=_RATIO),
            part("speed", text="How fast does the bit turn, in rpm?"),
            part(
                "choice",
                text="Apart from changing the speed, what do bevel gears do?",
                choices=[
                    "Add power",
                    "Stop the bit from turning back",
                    "Turn the drive round a corner",
                ],
                answer="Turn the drive round a corner",
                hint="Compare the handle's axle with the bit.",
            ),
        ],
    )


def _music_box() -> Question:
    return question(
        simple_train(12, 48),
        given={"A": 20},
        convention=EXAM,
        text="The handle of a music box turns gear A, of {A} teeth. That drives gear B, of {B}"
        " teeth, on the drum that plays the tune. Each turn of the drum plays the tune once.",
        vary={"A": [8, 10, 12], "B": range(32, 97, 4), "A.speed": [14, 15, 18, 21, 22, 25, 27, 30]},
        parts=[
            part("reduction", text=_RATIO),
            part(
                "speed",
                text="You turn the handle {A.speed} times. How many turns does the drum make?",
            ),
            part("direction", text="The handle turns clockwise. Which way does the drum turn?"),
        ],
    )


def _printer() -> Question:
    return question(
        simple_train(15, 25, 45),
        given={"A": "360 rpm"},
        convention=EXAM,
        text="In a printer, the motor turns gear A ({A} teeth) clockwise at {A.speed}. A drives an"
        " idler, B ({B} teeth), which drives gear C ({C} teeth) on the paper roller.",
        vary={
            "A": [12, 15, 16, 18],
            "B": [22, 25, 28],
            "C": [36, 40, 45, 48, 54, 60, 72],
            "A.speed": range(240, 721, 120),
        },
        parts=[
            part(
                "reduction", text="Find the gear ratio from A to C, as driven teeth : driver teeth."
            ),
            part(
                "speed", direction=True, text="Find the roller's speed, in rpm, and its direction."
            ),
            part(
                "written",
                text="The idler is swapped for a larger one. What does that do to the roller's"
                " speed, and why?",
                marks=2,
                answer="Nothing (one mark). The idler passes on one tooth for each that it is given,"
                " so its size cancels (one mark).",
            ),
        ],
    )


def _pasta_machine() -> Question:
    return question(
        simple_train(20, 30, 24, 40),
        given={"A": "60 rpm"},
        text="The handle of a pasta machine turns gear A clockwise at {A.speed}. The gears mesh in a"
        " row: A has {A} teeth, B has {B}, C has {C}, and D, on the cutter, has {D}.",
        vary={
            "A": [16, 18, 20],
            "B": [24, 30, 32, 36],
            "C": [22, 26],
            "D": [40, 45, 48, 60],
            "A.speed": [40, 48, 60, 72, 90],
        },
        parts=[
            part("direction", of="C", text="Which way does C turn?"),
            part("speed", of="B", text="How fast does B turn, in rpm?"),
            part(
                "speed", direction=True, text="Find the cutter's speed, in rpm, and its direction."
            ),
        ],
    )


def _shop_window() -> Question:
    return question(
        text="A display in a shop window has {count} equal gears in a row, each in mesh with the"
        " next. A motor turns the first one clockwise at {speed}.",
        vary={"count": range(5, 17), "speed": [f"{rpm} rpm" for rpm in (4, 5, 6, 8, 10)]},
        parts=[
            part(
                "choice",
                text="Which way does the last gear turn?",
                choices=["Clockwise", "Counterclockwise"],
                answer=lambda v: "Clockwise" if v["count"] % 2 else "Counterclockwise",
                hint="Each mesh reverses the direction, and there is one mesh fewer than there are gears.",
            ),
            part(
                "number",
                text="How many of the gears turn clockwise?",
                answer=lambda v: math.ceil(v["count"] / 2),
                hint="The first gear does, and so does every other one after it.",
            ),
            part(
                "choice",
                text="The row is bent into a loop, so that the last gear meshes with the first. What"
                " happens?",
                choices=["The gears all turn", "The gears jam"],
                answer=lambda v: "The gears jam" if v["count"] % 2 else "The gears all turn",
                hint="Gears in mesh must turn opposite ways, so a loop turns only if it has an even"
                " number of them.",
            ),
        ],
    )


def _puzzle_lock() -> Question:
    return question(
        text="A puzzle lock has {=two} dials in mesh, each with {teeth} teeth and numbered from {=0}"
        " to {top}. One click clockwise adds {=1} to a dial, and after {top} comes {=0}. One click"
        " counterclockwise takes {=1} away. Dial A shows {first}, and dial B shows {second}. You"
        " turn A clockwise by {clicks} clicks.",
        vary={
            "teeth": [8, 10, 12],
            "first": [2, 3, 5, 6],
            "second": [2, 4, 5, 7],
            "clicks": range(13, 24, 2),
        },
        values={"top": lambda v: v["teeth"] - 1},
        parts=[
            part(
                "number",
                text="What does A show now?",
                answer=lambda v: (v["first"] + v["clicks"]) % v["teeth"],
                hint="Add {clicks} to {first}, and take away {teeth} as often as you can.",
            ),
            part(
                "number",
                text="What does B show now?",
                answer=lambda v: (v["second"] - v["clicks"]) % v["teeth"],
                mistakes={
                    "B turns the other way, so its number goes down.": lambda v: (
                        (v["second"] + v["clicks"]) % v["teeth"]
                    )
                },
                hint="Take {clicks} from {second}, and add {teeth} until the result is on the dial.",
            ),
            part(
                "choice",
                text="Starting again, can any number of clicks make both dials show {=0} at once?",
                choices=["Yes", "No"],
                answer=lambda v: "No" if (v["first"] + v["second"]) % v["teeth"] else "Yes",
                hint="One dial goes up as the other goes down, so the remainder of their sum on"
                " division by {teeth} never changes. It would have to be {=0}.",
            ),
        ],
    )


def _turnstile() -> Question:
    return question(
        text="Each person who passes a turnstile moves its first dial on by a tooth. That dial has"
        " {low} teeth. Each time it comes back to {=0}, it moves a second dial, of {high} teeth, on"
        " by a tooth. Both dials count up from {=0}, where they start. Then {people} people pass.",
        vary={"low": [8, 10, 12], "high": [15, 20, 24], "people": range(41, 116, 6)},
        parts=[
            part(
                "number",
                text="What does the first dial show?",
                answer=lambda v: v["people"] % v["low"],
                hint="It shows the remainder when {people} is divided by {low}.",
            ),
            part(
                "number",
                text="What does the second dial show?",
                answer=lambda v: v["people"] // v["low"],
                hint="It counts the whole turns of the first dial: how many times {low} goes into {people}.",
            ),
            part(
                "number",
                text="How many people must pass, from the start, before both dials are back at {=0}"
                " together?",
                answer=lambda v: v["low"] * v["high"],
                mistakes={
                    "Each tooth of the second dial is a whole turn of the first, so multiply.": lambda v: (
                        v["low"] + v["high"]
                    )
                },
                hint="The second dial needs {high} steps, and each takes {low} people.",
            ),
        ],
    )


ENTRIES = [
    BankEntry(_toy_car, "gear ratio", 1, course.TWO_GEARS, "Ratio, speed, a choice"),
    BankEntry(
        _salad_spinner, "gear ratio", 1, course.TWO_GEARS, "Ratio, speed and direction, a reason"
    ),
    BankEntry(_drill, "gear ratio", 1, course.CAR, "Ratio, speed, a choice"),
    BankEntry(_music_box, "gear ratio", 1, course.TWO_GEARS, "Ratio, turns, direction"),
    BankEntry(_printer, "idlers", 1, course.IDLERS, "Ratio, speed and direction, a reason"),
    BankEntry(_pasta_machine, "idlers", 1, course.IDLERS, "Directions and speeds along a row"),
    BankEntry(_shop_window, "idlers", 1, course.IDLERS, "Directions in a row, and in a loop"),
    BankEntry(_turnstile, "dials", 1, course.RATCHET, "Remainders, a full cycle"),
    BankEntry(_puzzle_lock, "dials", 2, course.RATCHET, "Remainders, an invariant"),
]
