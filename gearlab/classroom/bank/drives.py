"""The bank's questions on compound trains, belts, racks and worms."""

import math

from gearlab.classroom import course
from gearlab.classroom.authoring.part import part
from gearlab.classroom.authoring.question import question
from gearlab.classroom.bank import pictures
from gearlab.classroom.bank.entry import EXAM, BankEntry
from gearlab.classroom.question import Question
from gearlab.model.builders import compound_train
from gearlab.model.drives import drive
from gearlab.model.joints.belt import Belt
from gearlab.model.joints.rack import Rack
from gearlab.model.joints.wheel import Wheel
from gearlab.model.joints.worm import Worm


def _water_mill() -> Question:
    return question(
        compound_train((96, 24), (80, 16)),
        given={"A": "6 rpm"},
        text="A water wheel turns gear A ({A} teeth) at {A.speed}. A drives B ({B} teeth). Gear C"
        " ({C} teeth) is fixed to the same shaft as B, and drives D ({D} teeth), which turns the"
        " millstone.",
        vary={
            "A": [72, 84, 96, 108],
            "B": [24, 36],
            "C": [64, 80, 96],
            "D": [16, 20],
            "A.speed": range(5, 11),
        },
        parts=[
            part("speed", of="B", text="How fast does B turn, in rpm?"),
            part("speed", text="How fast does the millstone turn, in rpm?"),
            part("direction", text="A turns clockwise. Which way does D turn?"),
        ],
    )


def _garage_door() -> Question:
    return question(
        compound_train((12, 48), (15, 60)),
        given={"A": "1440 rpm"},
        convention=EXAM,
        text="The motor of a garage door turns gear A ({A} teeth) at {A.speed}. A drives B ({B}"
        " teeth). Gear C ({C} teeth) is fixed to the same shaft as B, and drives D ({D} teeth),"
        " which winds the door.",
        vary={
            "B": [36, 48, 60, 72],
            "C": [12, 15],
            "D": [45, 60, 75, 90],
            "A.speed": [960, 1200, 1440, 1800],
        },
        parts=[
            part(
                "reduction",
                of=("A", "B"),
                text="Find the gear ratio from A to B, as driven teeth : driver teeth.",
            ),
            part(
                "reduction", of=("C", "D"), text="Find the gear ratio from C to D, in the same way."
            ),
            part("reduction", text="Find the gear ratio of the whole train."),
            part("speed", text="How fast does D turn, in rpm?"),
        ],
    )


def _cement_mixer() -> Question:
    return question(
        compound_train((14, 56), (12, 96)),
        given={"A": "960 rpm"},
        loads={"A": "5 N m"},
        convention=EXAM,
        text="The motor of a cement mixer turns gear A ({A} teeth) at {A.speed}, with a torque of"
        " {A.load}. A drives B ({B} teeth). Gear C ({C} teeth) is fixed to the same shaft as B, and"
        " drives D ({D} teeth), on the drum. Ignore friction.",
        vary={
            "B": [42, 56, 70],
            "D": [72, 84, 96, 108, 120],
            "A.speed": [720, 840, 960],
            "A.load": [4, 5, 6],
        },
        parts=[
            part(
                "reduction",
                text="Find the gear ratio of the whole train, as driven teeth : driver teeth.",
            ),
            part("speed", text="How fast does the drum turn, in rpm?"),
            part("load", text="Find the torque on the drum, in N m."),
        ],
    )


def _wind_turbine() -> Question:
    return question(
        compound_train((120, 15), (100, 20)),
        given={"A": "30 rpm"},
        loads={"A": "50 kW"},
        text="The blades of a small wind turbine turn gear A ({A} teeth) at {A.speed}, and give it"
        " {A.load}. A drives B ({B} teeth). Gear C ({C} teeth) is fixed to the same shaft as B, and"
        " drives D ({D} teeth), on the generator.",
        vary={
            "A": [90, 105, 120],
            "C": [100, 110, 120],
            "A.speed": [30, 36, 40],
            "A.load": [40, 50, 60, 75],
            "efficiency": ["92%", "94%", "96%"],
        },
        parts=[
            part("speed", text="How fast does the generator turn, in rpm?"),
            part("load", of="A", unit="kN m", marks=2, text="Find the torque on A, in kN m."),
            part(
                "load",
                unit="N m",
                efficiency="95%",
                marks=2,
                text="The whole gear train is {efficiency} efficient. Find the torque on the"
                " generator, in N m.",
            ),
            part(
                "written",
                text="Why must the blades' shaft be much thicker than the generator's?",
                answer="Both carry nearly the same power, but it turns far more slowly, so it"
                " carries far more torque.",
            ),
        ],
    )


def _test_bench() -> Question:
    return question(
        compound_train((20, 60), (18, 72)),
        given={"A": "1450 rpm"},
        loads={"A": "10 N m", "D": "102 N m"},
        convention=EXAM,
        text="A gearbox is tested on a bench. Gear A ({A} teeth) drives B ({B} teeth). Gear C ({C}"
        " teeth) is fixed to the same shaft as B, and drives D ({D} teeth). With A at {A.speed}, the"
        " torque going in at A is {A.load}, and the torque coming out at D is {D.load}.",
        vary={
            "B": [60, 62, 64, 65],
            "D": [72, 75],
            "A.speed": [960, 1200, 1450],
            "D.load": range(100, 117, 2),
        },
        parts=[
            part(
                "reduction",
                text="Find the gear ratio of the gearbox, as driven teeth : driver teeth.",
            ),
            part("load", of="A", unit="W", marks=2, text="Find the power that goes in, in W."),
            part(
                "efficiency", marks=2, text="Find the efficiency of the gearbox, as a percentage."
            ),
        ],
    )


def _pillar_drill() -> Question:
    return question(
        drive(Belt(50, 150)),
        given={"A": "1440 rpm"},
        text="The motor of a pillar drill turns pulley A, {A} in diameter, at {A.speed}. A belt"
        " joins it to pulley B, {B} in diameter, which turns the drill bit.",
        vary={"A": [40, 50, 60], "B": range(80, 201, 10), "A.speed": [960, 1200, 1440, 1800]},
        parts=[
            part(
                "velocity_ratio",
                text="Find the velocity ratio: the speed of A divided by that of B.",
            ),
            part("speed", text="How fast does the bit turn, in rpm?"),
            part(
                "written",
                text="Give one reason why a belt is safer here than gears.",
                answer="If the bit jams, the belt slips, so the work is not snatched and nothing breaks.",
            ),
        ],
    )


def _washing_machine() -> Question:
    return question(
        drive(Belt(25, 300)),
        given={"B": "1200 rpm"},
        text="The drum of a washing machine spins at {B.speed}. It is fixed to pulley B, {B} in"
        " diameter. A belt joins that to pulley A, on the motor, which turns {reduction} times as"
        " fast as the drum.",
        vary={
            "A": [20, 24, 25, 28, 30],
            "B": [240, 280, 300, 336],
            "B.speed": [800, 1000, 1200, 1400],
        },
        parts=[
            part("diameter", of="A", text="Find the diameter of A, in mm."),
            part("speed", of="A", text="How fast does the motor turn, in rpm?"),
            part("speed", of="A", unit="m/s", marks=2, text="How fast does the belt move, in m/s?"),
        ],
    )


def _sawmill_belt() -> Question:
    return question(
        picture=pictures.BELT,
        text="A flat belt drives the saw in a sawmill. It runs at {speed}, and laps {lap} of the"
        " smaller pulley, where the coefficient of friction, μ, is {mu}. Its tight side pulls with"
        " {tight}, and it is about to slip. Ignore the belt's mass.",
        vary={
            "speed": ["12 m/s", "15 m/s", "18 m/s"],
            "lap": ["150°", "160°", "170°"],
            "mu": [0.25, 0.3, 0.35],
            "tight": ["1500 N", "1800 N", "2400 N"],
        },
        parts=[
            part(
                "number",
                text="Find the angle of lap, θ, in radians.",
                unit="rad",
                answer=lambda v: math.radians(v["lap"]),
                hint="Multiply {lap} by π, and divide by {=180°}.",
            ),
            part(
                "number",
                text="The pulls are related by tight ÷ slack = e^(μθ). Find the pull of the slack"
                " side, in N.",
                unit="N",
                marks=2,
                answer=lambda v: v["tight"] / math.exp(v["mu"] * math.radians(v["lap"])),
                mistakes={
                    "The slack side pulls less than the tight side, so divide.": lambda v: (
                        v["tight"] * math.exp(v["mu"] * math.radians(v["lap"]))
                    )
                },
                hint="Divide {tight} by e to the power of {mu} × θ, with θ in radians.",
            ),
            part(
                "number",
                text="Find the power that the belt carries, in kW.",
                unit="kW",
                marks=2,
                answer=lambda v: (
                    v["tight"]
                    * (1 - math.exp(-v["mu"] * math.radians(v["lap"])))
                    * v["speed"]
                    / 1000
                ),
                mistakes={
                    "The slack side pulls back, so use the difference of the pulls.": lambda v: (
                        v["tight"] * v["speed"] / 1000
                    )
                },
                hint="Take the slack side's pull from {tight}, and multiply by {speed}.",
            ),
        ],
    )


def _sliding_gate() -> Question:
    return question(
        drive(Rack(16, pitch="12 mm")),
        given={"A": "40 rpm"},
        distance="3.6 m",
        text="A rack is fixed along a sliding gate, and its teeth are {A.pitch} apart. Pinion A, of"
        " {A} teeth, drives the rack. A motor turns it at {A.speed}.",
        vary={
            "A": [12, 15, 16, 20],
            "A.pitch": [10, 12, 15],
            "A.speed": [40, 45, 50, 60],
            "distance": ["2.4 m", "3 m", "3.6 m", "4.8 m"],
        },
        parts=[
            part(
                "distance",
                given={"A": 1},
                text="How far does the gate move in one turn of the pinion, in mm?",
            ),
            part("turns", text="How many turns open the gate by {distance}?"),
            part("speed", unit="mm/s", text="How fast does the gate move, in mm/s?"),
        ],
    )


def _guitar_tuner() -> Question:
    return question(
        drive(Worm(1, 18)),
        given={"B": 2},
        convention=EXAM,
        text="The key of a guitar tuner turns worm A, which has a {=single} start. That drives wheel"
        " B, of {B} teeth. B is fixed to the post, round which the string winds.",
        vary={"B": [12, 14, 15, 16, 18, 19, 20, 21], "B.speed": [1.5, 2, 2.5, 3, 4]},
        parts=[
            part("reduction", text="Find the gear ratio, as turns of the key : turns of the post."),
            part(
                "speed",
                of="A",
                text="A new string needs {B.speed} turns of the post. How many turns of the key is that?",
            ),
            part(
                "written",
                text="The string pulls hard on the post. Why does it not unwind?",
                answer="Friction locks a worm drive: the worm can turn the wheel, but the wheel"
                " cannot turn the worm.",
            ),
        ],
    )


def _goods_lift() -> Question:
    return question(
        drive(Worm(2, 60), Wheel("200 mm", kind="drum")),
        given={"A": "1440 rpm"},
        loads={"A": "4 N m"},
        efficiency="70%",
        text="A motor turns worm A, which has {A} starts, at {A.speed} with a torque of {A.load}."
        " The worm drives wheel B, of {B} teeth. B is fixed to drum C, {C} in diameter, whose rope"
        " raises a goods lift. The drive is {efficiency} efficient.",
        vary={
            "B": [40, 48, 60, 72, 80],
            "C": [160, 200, 250],
            "A.speed": [960, 1440],
            "A.load": [3, 4, 5],
            "efficiency": ["70%", "75%", "80%"],
        },
        parts=[
            part("speed", text="How fast does the drum turn, in rpm?"),
            part("speed", unit="m/s", text="How fast does the lift rise, in m/s?"),
            part("load", unit="N m", marks=2, text="Find the torque on the drum, in N m."),
            part("load", unit="N", text="With what force does the drum pull the rope, in N?"),
        ],
    )


def _fishing_reel() -> Question:
    return question(
        drive((60, 12), Wheel("40 mm", kind="drum")),
        given={"A": -1},
        distance="30 m",
        text="The handle of a fishing reel turns gear A, of {A} teeth. That drives gear B, of {B}"
        " teeth, which is fixed to spool C. The line winds on to the spool at a diameter of {C}.",
        vary={"A": [48, 54, 60, 66, 72, 78], "C": [35, 40, 45, 50], "distance": [20, 25, 30, 40]},
        parts=[
            part(
                "speed",
                text="How many turns does the spool make for one of the handle?",
            ),
            part(
                "distance",
                unit="mm",
                text="How much line does one turn of the handle wind in, in mm?",
            ),
            part(
                "turns",
                text="How many turns of the handle wind in {distance} of line? Do not round to a"
                " whole number.",
            ),
        ],
    )


ENTRIES = [
    BankEntry(_water_mill, "compound trains", 1, course.COMPOUND, "Each shaft's speed, direction"),
    BankEntry(
        _garage_door,
        "compound trains",
        1,
        course.COMPOUND,
        "Each stage's ratio, the whole ratio, speed",
    ),
    BankEntry(_cement_mixer, "torque", 2, course.COMPOUND, "Ratio, speed, torque"),
    BankEntry(
        _wind_turbine,
        "power",
        3,
        course.CHANGING_GEAR,
        "Speed, torque from power, a loss, a reason",
    ),
    BankEntry(_test_bench, "power", 3, course.BICYCLE, "Ratio, power, efficiency"),
    BankEntry(_pillar_drill, "belts", 1, course.BICYCLE, "Velocity ratio, speed, a reason"),
    BankEntry(
        _washing_machine, "belts", 2, course.BICYCLE, "A pulley's size, speed, the belt's speed"
    ),
    BankEntry(_sawmill_belt, "belts", 3, course.BICYCLE, "Radians, tension, power"),
    BankEntry(
        _fishing_reel, "distance", 2, course.BICYCLE, "Turns, distance, turns for a distance"
    ),
    BankEntry(_sliding_gate, "racks", 1, course.WORMS, "Travel, turns for a distance, speed"),
    BankEntry(_guitar_tuner, "worms", 2, course.WORMS, "Ratio, turns, a reason"),
    BankEntry(_goods_lift, "worms", 3, course.WORMS, "Speeds, torque with a loss, force"),
]
