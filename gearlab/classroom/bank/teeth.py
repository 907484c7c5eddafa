"""The bank's questions on the teeth of a pair."""

import math

from gearlab.classroom import course
from gearlab.classroom.authoring.part import part
from gearlab.classroom.authoring.question import question
from gearlab.classroom.bank.entry import BankEntry
from gearlab.classroom.question import Question
from gearlab.model.teeth.fewest import fewest_teeth
from gearlab.model.teeth.pair import ToothPair


def _gear_blank() -> Question:
    return question(
        ToothPair(24, 60, module=2),
        text="A mixer has stripped gear A, of {A} teeth and module {module}, and you must cut a new"
        " one. Its teeth stand {A.addendum} above its pitch circle. It drives gear B, of {B} teeth.",
        vary={"A": range(18, 37), "B": range(48, 81, 4), "module": [1.5, 2, 2.5, 3, 4]},
        parts=[
            part("diameter", of="A", text="Find the pitch diameter of A, in mm."),
            part(
                "diameter",
                of="A tip",
                text="The blank disc must reach to the tips. Find its diameter, in mm.",
            ),
            part(
                "diameter",
                of="A root",
                text="The gaps go {=1.25} modules below the pitch circle. Find the diameter at their"
                " bottom, in mm.",
            ),
            part("centre_distance", text="How far apart are the axles, in mm?"),
        ],
    )


def _conveyor_teeth() -> Question:
    return question(
        ToothPair(20, 60, module=4),
        loads={"A": "80 N m"},
        text="A conveyor's motor puts a torque of {A.load} on pinion A, of {A} teeth, which drives"
        " wheel B, of {B}. The module is {module}, and the pressure angle is {pressure_angle}.",
        vary={
            "A": range(18, 31),
            "B": range(50, 81, 10),
            "module": [3, 4, 5],
            "A.load": range(60, 181, 15),
        },
        parts=[
            part("diameter", of="A", text="Find the pitch diameter of A, in mm."),
            part("force", of="tangential", text="Find the tangential force on its teeth, in N."),
            part("force", of="radial", text="Find the force that pushes the shafts apart, in N."),
            part(
                "choice",
                text="A larger pressure angle is used, with the same torque. Which force stays as it was?",
                choices=["The tangential force", "The force that pushes the shafts apart"],
                answer="The tangential force",
                hint="Which of them makes the torque?",
            ),
        ],
    )


def _quiet_gears() -> Question:
    return question(
        ToothPair(24, 48, module=3),
        text="In a printing press, pinion A, of {A} teeth, drives wheel B, of {B}. The module is"
        " {module}, the pressure angle is {pressure_angle}, and each addendum is {A.addendum}.",
        vary={
            "A": range(19, 33),
            "B": range(40, 73, 4),
            "module": [2, 3, 4, 5],
            "pressure_angle": [20, 25],
        },
        parts=[
            part("path", marks=3, text="Find the length of the path of contact, in mm."),
            part("arc", text="Find the arc of contact, in mm."),
            part("contact_ratio", text="Find the contact ratio."),
            part(
                "written",
                text="Why must a contact ratio be greater than {=1}?",
                answer="Otherwise each pair of teeth parts before the next meets. The driven gear slows"
                " down, and is then struck by the next tooth.",
            ),
        ],
    )


def _pump_wear() -> Question:
    return question(
        ToothPair(20, 40, module=5),
        given={"A": "1500 rpm"},
        text="Pinion A, of {A} teeth, turns at {A.speed}, and drives a pump's wheel B, of {B}. The"
        " module is {module}, the pressure angle is {pressure_angle}, and each addendum is"
        " {A.addendum}.",
        vary={
            "A": range(18, 27),
            "B": range(36, 61, 4),
            "module": [4, 5, 6],
            "A.speed": range(900, 1801, 300),
        },
        parts=[
            part("speed", text="Find the speed of B, in rpm."),
            part("path", of="approach", marks=2, text="Find the path of approach, in mm."),
            part(
                "sliding",
                of="start",
                marks=2,
                text="How fast do the teeth slide as they first meet, in m/s?",
            ),
            part(
                "choice",
                text="Where on a flank is there no sliding?",
                choices=["At the tip", "At the pitch circle", "At the root"],
                answer="At the pitch circle",
                hint="Sliding grows with the distance from the pitch point.",
            ),
        ],
    )


def _steering_pinion() -> Question:
    return question(
        ToothPair(20, "rack", module=2),
        text="A go-kart is steered by pinion A, of {A} teeth, on a rack. The module is {module}, the"
        " pressure angle is {pressure_angle}, and each addendum is {A.addendum}.",
        vary={"A": range(14, 27), "module": [1.5, 2, 2.5, 3], "pressure_angle": [20, 22.5, 25]},
        parts=[
            part("diameter", of="A base", text="Find the base diameter of A, in mm."),
            part("path", marks=3, text="Find the length of the path of contact, in mm."),
            part("contact_ratio", text="Find the contact ratio."),
            part(
                "number",
                marks=2,
                text="How few teeth could the pinion have, with no interference from the rack?",
                answer=lambda v: fewest_teeth("rack", pressure_angle=v["pressure_angle"]),
                mistakes={
                    "That is just too few. A least number of teeth must be rounded up.": lambda v: (
                        math.floor(2 / math.sin(math.radians(v["pressure_angle"])) ** 2)
                    )
                },
                hint="The rack's tips must not pass the point where the line of action touches the"
                " base circle.",
            ),
        ],
    )


ENTRIES = [
    BankEntry(_gear_blank, "teeth", 2, course.TOOTH, "Pitch, tip and root diameters"),
    BankEntry(_conveyor_teeth, "teeth", 3, course.TOOTH, "Forces on a tooth"),
    BankEntry(_quiet_gears, "teeth", 3, course.TOOTH, "Path, arc and contact ratio"),
    BankEntry(_pump_wear, "teeth", 3, course.TOOTH, "A speed, the approach, sliding"),
    BankEntry(_steering_pinion, "teeth", 3, course.TOOTH, "Contact on a rack, fewest teeth"),
]
