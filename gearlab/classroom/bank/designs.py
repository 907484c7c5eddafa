"""The bank's questions on choosing gears, and on making them fit."""

import math

from gearlab.classroom import course
from gearlab.classroom.authoring.part import part
from gearlab.classroom.authoring.question import question
from gearlab.classroom.bank import pictures
from gearlab.classroom.bank.entry import EXAM, BankEntry
from gearlab.classroom.question import Question
from gearlab.model.builders import compound_train, simple_train
from gearlab.model.drives import drive
from gearlab.model.joints.worm import Worm
from gearlab.model.train import Train


def _robot_wheel() -> Question:
    return question(
        simple_train(12, 48),
        given={"A": "600 rpm", "B": "150 rpm"},
        convention=EXAM,
        text="A robot's motor turns at {A.speed}, but its wheel must turn at {B.speed}. Gear A, on"
        " the motor, has {A} teeth. You must choose gear B, for the wheel.",
        vary={"A": [10, 12, 14, 16], "B": range(24, 97, 2), "A.speed": [360, 480, 600, 720, 900]},
        parts=[
            part(
                "reduction",
                text="Find the gear ratio that you need, as driven teeth : driver teeth.",
            ),
            part("teeth", text="How many teeth must B have?"),
        ],
    )


def _kitchen_timer() -> Question:
    return question(
        compound_train((10, 30), (8, 40)),
        convention=EXAM,
        text="In a kitchen timer, gear A ({A} teeth) turns with the motor, and drives B ({B} teeth)."
        " C ({C} teeth) is fixed to the same shaft as B, and drives D, which turns the pointer. A"
        " must make {reduction} turns for each turn of the pointer.",
        vary={
            "A": [8, 10, 12],
            "B": [24, 30, 32, 36],
            "C": [8, 10, 12],
            "D": [36, 40, 48, 54, 60],
        },
        parts=[
            part(
                "reduction",
                of=("A", "B"),
                text="Find the gear ratio from A to B, as driven teeth : driver teeth.",
            ),
            part("teeth", marks=2, text="How many teeth must D have?"),
            part(
                "written",
                text="Why does the pointer go round the same way as A?",
                answer="There are {=two} meshes, and each reverses the direction.",
            ),
        ],
    )


def _telescope_drive() -> Question:
    return question(
        drive((12, 48), Worm(1, 120)),
        convention=EXAM,
        text="A motor moves a telescope to follow the stars, and must make {reduction} turns for"
        " each turn of the telescope. It turns gear A ({A} teeth), which drives B. Worm C, which has"
        " a {=single} start, is fixed to the same shaft as B. C drives wheel D ({D} teeth), on the"
        " telescope.",
        vary={"A": [10, 12, 15, 16], "B": range(30, 81, 2), "D": [100, 120, 144, 180]},
        parts=[
            part(
                "reduction",
                of=("C", "D"),
                text="Find the gear ratio of the worm drive, as turns of C : turns of D.",
            ),
            part(
                "reduction",
                of=("A", "B"),
                text="What gear ratio is needed from A to B, as driven teeth : driver teeth?",
            ),
            part("teeth", of="B", text="How many teeth must B have?"),
        ],
    )


def _hunting_tooth() -> Question:
    return question(
        simple_train(12, 30),
        text="In a mill's gearbox, gear A has {A} teeth and gear B has {B}. A tooth on A is chipped."
        " It has just touched a tooth of B, and scratched it.",
        vary={"A": [12, 14, 15, 16, 18, 20], "B": [42, 44, 50, 52, 54, 56, 63, 66, 70]},
        parts=[
            part(
                "number",
                text="After how many turns of A do those teeth next touch?",
                marks=2,
                answer=lambda v: math.lcm(v["A"], v["B"]) // v["A"],
                mistakes={
                    "That is the number of turns that B makes.": lambda v: (
                        math.lcm(v["A"], v["B"]) // v["B"]
                    )
                },
                hint="Find the least common multiple of {A} and {B}, and divide it by {A}.",
            ),
            part(
                "choice",
                text="Which tooth counts spread the wear over the most teeth?",
                choices=[
                    "Counts with no common factor",
                    "One count a multiple of the other",
                    "Equal counts",
                ],
                answer="Counts with no common factor",
                hint="The wear is spread best if every tooth of A meets every tooth of B in turn.",
            ),
        ],
    )


def _lathe_back_gear() -> Question:
    return question(
        Train(
            {"A": 20, "B": 60, "C": 24, "D": 56},
            [("A", "B"), ("C", "D")],
            shafts=[("B", "C")],
            axes=[("A", "D")],
            module="2 mm",
        ),
        convention=EXAM,
        text="In a lathe's back gear, A ({A} teeth) drives B ({B} teeth). C ({C} teeth) is fixed to"
        " the same shaft as B, and drives D. D turns on the same axis as A. Every gear has a module"
        " of {module}, so its pitch diameter is {module} for each of its teeth.",
        vary={
            "A": [18, 20, 24],
            "B": [54, 56, 60, 62],
            "C": [20, 22, 24, 26],
            "D": range(46, 67, 2),
            "module": [1.5, 2, 2.5, 3],
        },
        parts=[
            part(
                "centre_distance",
                of=("A", "B"),
                text="Find the distance between the axles of A and B, in mm.",
            ),
            part("teeth", marks=2, text="How many teeth must D have?"),
            part(
                "reduction", text="Find the gear ratio from A to D, as driven teeth : driver teeth."
            ),
        ],
    )


def _pegboard() -> Question:
    return question(
        simple_train(20, 40),
        convention=EXAM,
        text="You are making a gear puzzle on a board. Gear A has {A} teeth, and must drive gear B,"
        " which has {B}. Both have a module of {module}, so a gear's pitch diameter is {module} for"
        " each of its teeth.",
        vary={"A": [12, 16, 20, 24], "B": range(28, 61, 4), "module": [2, 3, 4, 5]},
        parts=[
            part(
                "centre_distance",
                marks=2,
                text="How far apart must you drill the holes for their axles, in mm?",
            ),
            part("reduction", text="Find the gear ratio, as driven teeth : driver teeth."),
            part(
                "choice",
                text="Another pair, of the same module, fits the same holes. What must stay the same?",
                choices=[
                    "The ratio of their teeth",
                    "The sum of their teeth",
                    "The difference of their teeth",
                ],
                answer="The sum of their teeth",
                hint="The distance between the axles is the sum of the radii.",
            ),
        ],
    )


def _gap_in_a_puzzle() -> Question:
    return question(
        text="In a gear puzzle, the driver has {first} teeth and the target has {last}. Their axles"
        " are {span} apart. You must bridge the gap with one idler, with all {=three} axles in a"
        " straight line. Every gear has a module of {size}, so its pitch diameter is {size} for each"
        " of its teeth.",
        vary={
            "first": [12, 16, 20],
            "last": [24, 30, 36],
            "idler": [14, 18, 22, 26, 28],
            "size": ["2 mm", "3 mm", "4 mm"],
        },
        values={
            "span": lambda v: f"{v['size'] * (v['first'] + 2 * v['idler'] + v['last']) // 2} mm"
        },
        parts=[
            part(
                "number",
                text="Find the pitch diameter of the idler, in mm.",
                unit="mm",
                marks=2,
                answer=lambda v: v["size"] * v["idler"],
                hint="Take the radius of the driver and the radius of the target from {span}.",
            ),
            part(
                "number",
                text="How many teeth must the idler have?",
                answer=lambda v: v["idler"],
                hint="Divide its diameter by {size}.",
            ),
        ],
    )


def _tooth_strength() -> Question:
    return question(
        picture=pictures.TOOTH,
        text="A pinion in a crane has {teeth} teeth, a module of {size} and a face {width} wide. Its"
        " pitch diameter is module × teeth. It carries a torque of {torque}. Take {=one} tooth to"
        " carry the whole load.",
        vary={
            "teeth": [20],
            "size": ["3 mm", "4 mm", "5 mm"],
            "width": ["30 mm", "40 mm", "50 mm"],
            "torque": [f"{torque} N m" for torque in (120, 150, 180, 240)],
        },
        parts=[
            part(
                "number",
                text="Find the tangential force on the tooth, at the pitch circle, in N.",
                unit="N",
                marks=2,
                answer=lambda v: 2000 * v["torque"] / (v["size"] * v["teeth"]),
                mistakes={
                    "Module × teeth is a diameter, and a torque is a force × the radius.": lambda v: (
                        1000 * v["torque"] / (v["size"] * v["teeth"])
                    )
                },
                hint="The pitch diameter is {size} × {teeth}. Divide {torque} by the radius, in metres.",
            ),
            part(
                "number",
                text="By Lewis's formula, the bending stress is force ÷ (face width × module × Y)."
                " With Y = {=0.32}, find it in MPa.",
                unit="MPa",
                marks=2,
                answer=lambda v: (
                    2000 * v["torque"] / (v["size"] ** 2 * v["teeth"] * v["width"] * 0.32)
                ),
                hint="Divide the force in N by {width} × {size} × {=0.32}. A newton on each square"
                " millimetre is one MPa.",
            ),
        ],
    )


ENTRIES = [
    BankEntry(
        _robot_wheel, "choosing gears", 1, course.DESIGNING, "The ratio that is needed, teeth"
    ),
    BankEntry(
        _kitchen_timer, "choosing gears", 2, course.DESIGNING, "A stage's ratio, teeth, a reason"
    ),
    BankEntry(_telescope_drive, "choosing gears", 2, course.DESIGNING, "Each stage's ratio, teeth"),
    BankEntry(_hunting_tooth, "choosing gears", 2, course.DESIGNING, "A common multiple, a choice"),
    BankEntry(_tooth_strength, "strength", 3, course.DESIGNING, "The force on a tooth, its stress"),
    BankEntry(_pegboard, "fitting gears", 1, course.OWN_PUZZLE, "Centre distance, ratio, a choice"),
    BankEntry(
        _gap_in_a_puzzle, "fitting gears", 2, course.OWN_PUZZLE, "An idler's diameter and teeth"
    ),
    BankEntry(
        _lathe_back_gear, "fitting gears", 3, course.OWN_PUZZLE, "Centre distance, teeth, ratio"
    ),
]
