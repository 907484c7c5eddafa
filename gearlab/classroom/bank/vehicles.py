"""The bank's questions on bicycles and cars."""

from gearlab.classroom import course
from gearlab.classroom.authoring.part import part
from gearlab.classroom.authoring.question import question
from gearlab.classroom.bank.entry import EXAM, BankEntry
from gearlab.classroom.question import Question
from gearlab.model.builders import simple_train
from gearlab.model.drives import differential, drive
from gearlab.model.joints.chain import Chain
from gearlab.model.joints.rack import Rack
from gearlab.model.joints.wheel import Wheel


def _bicycle_ride() -> Question:
    return question(
        drive(Chain(48, 16), Wheel("700 mm")),
        given={"A": "60 rpm"},
        text="A bicycle's chainring, A, has {A} teeth, and its sprocket, B, has {B}. The back wheel,"
        " C, turns with the sprocket, and is {C} in diameter. You pedal at {A.speed}.",
        vary={
            "A": [36, 40, 42, 44, 48, 52],
            "B": [12, 14, 16, 20],
            "C": [660, 700],
            "A.speed": [60, 70, 80],
        },
        parts=[
            part("speed", text="How fast does the back wheel turn, in rpm?"),
            part(
                "distance",
                given={"A": 1},
                unit="m",
                text="How far do you go for one turn of the pedals, in m?",
            ),
            part("speed", unit="km/h", marks=2, text="How fast do you go, in km/h?"),
        ],
    )


def _bicycle_on_a_hill() -> Question:
    return question(
        drive(Wheel(radius="170 mm", kind="crank"), Chain(32, 24), Wheel("680 mm")),
        loads={"D": "90 N"},
        text="To climb a hill, a bicycle's back tyre must push back on the road with {D.load}. The"
        " crank, A, is {A} long. The chainring, B, has {B} teeth, and the sprocket, C, has {C}. The"
        " back wheel, D, is {D} in diameter. Ignore losses.",
        vary={"B": [28, 30, 32, 36], "C": [18, 20, 21, 24], "D.load": range(60, 121, 10)},
        parts=[
            part(
                "load", unit="N m", text="Find the torque that must drive the back wheel, in N m."
            ),
            part("load", of="A", unit="N m", text="Find the torque on the crank, in N m."),
            part(
                "load",
                of="A",
                unit="N",
                text="With what force must you push the pedal, at right angles to the crank, in N?",
            ),
            part(
                "choice",
                text="The hill gets steeper. Which change makes the pedal easier to push?",
                choices=["Use a larger chainring", "Use a larger sprocket", "Use a shorter crank"],
                answer="Use a larger sprocket",
                hint="The pedal is easier to push when each turn of it takes you less far.",
            ),
        ],
    )


def _go_kart() -> Question:
    return question(
        drive(Chain(12, 72), Wheel("280 mm")),
        given={"A": "4800 rpm"},
        convention=EXAM,
        text="A go-kart's engine turns sprocket A, of {A} teeth, at {A.speed}. A chain joins it to"
        " sprocket B, of {B} teeth, on the back axle. The back wheels, C, are {C} in diameter.",
        vary={"A": [10, 12, 14], "B": range(56, 85, 2), "A.speed": [3600, 4200, 4800, 5400]},
        parts=[
            part(
                "reduction",
                text="Find the gear ratio of the chain drive, as driven teeth : driver teeth.",
            ),
            part("speed", text="How fast does the axle turn, in rpm?"),
            part("speed", unit="m/s", marks=2, text="How fast does the kart go, in m/s?"),
        ],
    )


def _electric_scooter() -> Question:
    return question(
        drive((12, 36), Chain(15, 45), Wheel("250 mm")),
        given={"A": "3600 rpm counterclockwise"},
        loads={"A": "300 W"},
        efficiency={("A", "B"): "95%", ("C", "D"): "92%"},
        text="A scooter's motor gives {A.load} at {A.speed} to gear A ({A} teeth), which drives B"
        " ({B} teeth). Sprocket C ({C} teeth) is fixed to the same shaft as B. A chain joins it to"
        " sprocket D ({D} teeth) on the back wheel, E, which is {E} in diameter. The gears are"
        " {=95%} efficient, and the chain is {=92%} efficient.",
        vary={
            "B": [30, 36, 42],
            "D": [36, 42, 45],
            "A.speed": [3000, 3600, 4200],
            "A.load": [250, 300, 350, 400],
        },
        parts=[
            part("efficiency", text="Find the efficiency of the whole drive, as a percentage."),
            part("load", unit="W", text="Find the power that reaches the wheel, in W."),
            part("speed", unit="m/s", marks=2, text="How fast does the scooter go, in m/s?"),
            part(
                "load", unit="N", text="With what force does the tyre push back on the road, in N?"
            ),
        ],
    )


def _first_gear() -> Question:
    return question(
        drive((12, 42), (16, 64), Wheel("600 mm")),
        given={"A": "2800 rpm"},
        convention=EXAM,
        text="In a car's first gear, the engine turns A ({A} teeth) at {A.speed}, and A drives B"
        " ({B} teeth). C ({C} teeth) is fixed to the same shaft as B, and drives D ({D} teeth),"
        " which turns the road wheels, E. Those are {E} in diameter.",
        vary={
            "B": [36, 39, 42, 45],
            "D": [56, 60, 64, 72],
            "E": [580, 600, 640],
            "A.speed": [2100, 2400, 2800, 3000],
        },
        parts=[
            part(
                "reduction",
                text="Find the gear ratio from the engine to the wheels, as driven teeth : driver teeth.",
            ),
            part("speed", text="How fast do the wheels turn, in rpm?"),
            part("speed", unit="km/h", marks=2, text="How fast does the car go, in km/h?"),
            part(
                "written",
                text="Why does a car move off in first gear, and not in top gear?",
                answer="First gear has the greatest reduction, so it gives the most torque at the"
                " wheels, and lets the engine run fast while the car is slow.",
            ),
        ],
    )


def _reverse_gear() -> Question:
    return question(
        simple_train(12, 20, 42),
        given={"A": "1400 rpm"},
        loads={"A": "80 N m"},
        text="In a car's reverse gear, the engine turns A ({A} teeth) clockwise at {A.speed}, with a"
        " torque of {A.load}. A drives an idler, B ({B} teeth), which drives C ({C} teeth). Ignore"
        " losses.",
        vary={
            "A": [11, 12, 14],
            "B": [19, 23],
            "C": [33, 36, 42, 44, 48],
            "A.speed": [1200, 1400, 1800],
            "A.load": [60, 80, 90, 110],
        },
        parts=[
            part("speed", direction=True, text="Find the speed of C, in rpm, and its direction."),
            part("load", text="Find the torque on C, in N m."),
            part(
                "choice",
                text="In a forward gear, A would drive C with no idler between. What does adding the"
                " idler change?",
                choices=["The size of the torque on C", "The speed of C", "The direction of C"],
                answer="The direction of C",
                hint="An idler's size cancels, but it adds one more mesh.",
            ),
        ],
    )


def _steering() -> Question:
    return question(
        drive(Rack(8, pitch="6 mm")),
        loads={"A": "6 N m"},
        distance="144 mm",
        text="A car's steering wheel is fixed to pinion A, of {A} teeth. That drives a rack, whose"
        " teeth are {A.pitch} apart. Ignore losses.",
        vary={
            "A": [7, 8, 9, 10],
            "A.pitch": [5, 6],
            "distance": [120, 126, 135, 144, 150],
            "A.load": [4, 5, 6, 8],
        },
        parts=[
            part(
                "distance",
                text="How far does the rack move in one turn of the steering wheel, in mm?",
            ),
            part(
                "turns",
                text="From full left to full right, the rack moves {distance}. How many turns is that?",
            ),
            part(
                "load",
                unit="N",
                marks=2,
                text="You turn the wheel with a torque of {A.load}. Find the force on the rack, in N.",
            ),
        ],
    )


def _roundabout() -> Question:
    return question(
        differential(10, 40),
        given={"pinion": "800 rpm counterclockwise", "left": "185 rpm"},
        text="A car is on a roundabout. In its differential, the pinion has {pinion} teeth and turns"
        " at {pinion.speed}. It drives the crown wheel, which has {crown} teeth. The left wheel"
        " turns the same way as the crown wheel, at {left.speed}.",
        vary={
            "crown": [40, 41, 42],
            "pinion.speed": [800, 820, 840],
            "left.speed": [185, 188, 192, 214, 218],
        },
        parts=[
            part("speed", of="crown", text="How fast does the crown wheel turn, in rpm?"),
            part("speed", of="right", marks=2, text="How fast does the right wheel turn, in rpm?"),
            part(
                "choice",
                text="Which wheel is on the outside of the bend?",
                choices=["The left", "The right"],
                answer=lambda v: (
                    "The right" if abs(v.motion.speeds["right"]) > v["left.speed"] else "The left"
                ),
                hint="The outer wheel has further to go, so it turns faster.",
            ),
        ],
    )


ENTRIES = [
    BankEntry(
        _bicycle_ride, "bicycles", 1, course.BICYCLE, "The wheel's speed, distance, road speed"
    ),
    BankEntry(_go_kart, "chains", 1, course.BICYCLE, "Ratio, speed, road speed"),
    BankEntry(
        _bicycle_on_a_hill, "bicycles", 2, course.BICYCLE, "Torques, the force on a pedal, a choice"
    ),
    BankEntry(_first_gear, "cars", 2, course.CHANGING_GEAR, "Ratio, speed, road speed, a reason"),
    BankEntry(
        _reverse_gear, "cars", 2, course.CHANGING_GEAR, "Speed and direction, torque, a choice"
    ),
    BankEntry(_steering, "racks", 2, course.WORMS, "Travel, turns, force"),
    BankEntry(_roundabout, "cars", 3, course.CAR, "Speeds in a differential, a choice"),
    BankEntry(
        _electric_scooter, "power", 3, course.BICYCLE, "Efficiency, power, road speed, force"
    ),
]
