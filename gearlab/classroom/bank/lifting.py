"""The bank's questions on machines that lift."""

import math

from gearlab.classroom import course
from gearlab.classroom.authoring.part import part
from gearlab.classroom.authoring.question import question
from gearlab.classroom.bank import pictures
from gearlab.classroom.bank.entry import BankEntry
from gearlab.classroom.question import Question
from gearlab.model.drives import drive
from gearlab.model.joints.wheel import Wheel


def _winch() -> Question:
    return question(
        drive(Wheel(radius="300 mm", kind="crank"), (12, 60), Wheel("120 mm", kind="drum")),
        given={"A": -1},
        loads={"D": "1200 N"},
        efficiency="80%",
        text="A winch lifts sacks into a barn. The handle, A, is {A} long. It turns gear B ({B}"
        " teeth), which drives gear C ({C} teeth). C is fixed to drum D, {D} in diameter, which"
        " winds in the rope.",
        vary={
            "A": [240, 300, 360],
            "C": [36, 48, 60, 72],
            "D": [80, 120],
            "D.load": [720, 900, 1080, 1200],
            "efficiency": ["75%", "80%", "90%"],
        },
        parts=[
            part(
                "velocity_ratio",
                marks=2,
                text="Find the velocity ratio: how far your hand moves, divided by how far the rope does.",
            ),
            part(
                "mechanical_advantage",
                text="The winch is {efficiency} efficient. Find its mechanical advantage.",
            ),
            part(
                "load",
                of="A",
                text="The sacks weigh {D.load}. Find the effort on the handle, in N.",
            ),
        ],
    )


def _well() -> Question:
    return question(
        drive(Wheel(radius="400 mm", kind="crank"), Wheel("160 mm", kind="drum")),
        loads={"A": "40 N", "B": "150 N"},
        distance="12 m",
        text="The handle of a well, A, is {A} long. It is fixed to drum B, {B} in diameter, which"
        " winds up the rope. An effort of {A.load} on the handle lifts a bucket that weighs"
        " {B.load}.",
        vary={
            "A": [360, 400, 450, 480],
            "B": [150, 160, 180],
            "A.load": [40, 50],
            "B.load": [120, 130, 140, 150],
            "distance": [8, 10, 15],
        },
        parts=[
            part("mechanical_advantage", text="Find the mechanical advantage."),
            part(
                "velocity_ratio",
                text="Find the velocity ratio: how far your hand moves, divided by how far the bucket does.",
            ),
            part("efficiency", text="Find the efficiency, as a percentage."),
            part(
                "turns",
                text="How many turns of the handle lift the bucket by {distance}? Do not round to a"
                " whole number.",
            ),
        ],
    )


def _wheelbarrow() -> Question:
    return question(
        picture=pictures.WHEELBARROW,
        text="A loaded wheelbarrow weighs {load}. That weight acts {near} from the wheel's axle, and"
        " you lift the handles {far} from the axle. Both distances are measured along the ground.",
        vary={
            "load": [f"{newtons} N" for newtons in range(360, 901, 60)],
            "near": ["0.3 m", "0.4 m", "0.5 m"],
            "far": ["1.2 m", "1.4 m", "1.5 m"],
        },
        parts=[
            part(
                "number",
                text="Find the moment of the weight about the axle, in N m.",
                unit="N m",
                answer=lambda v: v["load"] * v["near"],
                hint="A moment is a force × its distance from the pivot: {load} × {near}.",
            ),
            part(
                "number",
                text="Find the effort that lifts the handles, in N.",
                unit="N",
                answer=lambda v: v["load"] * v["near"] / v["far"],
                mistakes={
                    "The effort is further from the axle, so it is less than the weight.": lambda v: (
                        v["load"] * v["far"] / v["near"]
                    )
                },
                hint="The effort's moment balances the weight's, so divide that moment by {far}.",
            ),
            part(
                "number",
                text="Find the mechanical advantage.",
                answer=lambda v: v["far"] / v["near"],
                mistakes={
                    "That is upside down. It is load ÷ effort.": lambda v: v["near"] / v["far"]
                },
                hint="It is load ÷ effort, which is the same as {far} ÷ {near}.",
            ),
        ],
    )


def _block_and_tackle() -> Question:
    return question(
        text="A block and tackle lifts an engine that weighs {load}. The lower block hangs from"
        " {falls} lengths of the rope, and you pull the free end downwards with {effort}.",
        vary={
            "falls": [3, 4, 5, 6],
            "effort": ["200 N", "250 N", "300 N", "400 N"],
            "share": [0.7, 0.75, 0.8, 0.85],
            "rise": ["0.8 m", "1.2 m", "1.5 m"],
        },
        values={"load": lambda v: f"{round(v['effort'] * v['falls'] * v['share'], -1):.0f} N"},
        parts=[
            part(
                "number",
                text="How much rope must you pull to lift the engine by {rise}, in m?",
                unit="m",
                answer=lambda v: v["falls"] * v["rise"],
                hint="Each of the {falls} lengths must get shorter by {rise}.",
            ),
            part(
                "number",
                text="How much useful work does that do on the engine, in J?",
                unit="J",
                answer=lambda v: v["load"] * v["rise"],
                mistakes={
                    "That is the work put in. Use the weight, and how far it rises.": lambda v: (
                        v["effort"] * v["falls"] * v["rise"]
                    )
                },
                hint="Work is force × distance: {load} × {rise}.",
            ),
            part(
                "number",
                text="Find the efficiency, as a percentage.",
                unit="%",
                marks=2,
                answer=lambda v: 100 * v["load"] / (v["effort"] * v["falls"]),
                mistakes={
                    "That is upside down. It is the useful work ÷ the work that you put in.": lambda v: (
                        100 * v["effort"] * v["falls"] / v["load"]
                    )
                },
                hint="Divide the useful work by the work that you put in, which is {effort} × the"
                " rope pulled.",
            ),
        ],
    )


def _screw_jack() -> Question:
    return question(
        picture=pictures.JACK,
        text="A screw jack lifts a load of {load}. Each turn of its handle raises the load by"
        " {lead}. You push the handle {arm} from the screw's axis. The jack is {share} efficient.",
        vary={
            "load": ["6 kN", "8 kN", "9 kN", "12 kN"],
            "lead": ["4 mm", "5 mm", "6 mm"],
            "arm": ["250 mm", "300 mm", "400 mm"],
            "share": ["20%", "25%", "30%"],
        },
        parts=[
            part(
                "number",
                text="Find the velocity ratio: how far your hand moves, divided by how far the load does.",
                answer=lambda v: math.tau * v["arm"] / v["lead"],
                mistakes={
                    "The handle's length is a radius, so your hand goes 2π times that.": lambda v: (
                        math.pi * v["arm"] / v["lead"]
                    )
                },
                hint="In one turn your hand goes {=2}π × {arm}, and the load goes {lead}.",
            ),
            part(
                "number",
                text="Find the effort on the handle, in N.",
                unit="N",
                marks=2,
                answer=lambda v: (
                    1000 * v["load"] * v["lead"] / (math.tau * v["arm"] * v["share"] / 100)
                ),
                mistakes={
                    "You have left out the efficiency.": lambda v: (
                        1000 * v["load"] * v["lead"] / (math.tau * v["arm"])
                    )
                },
                hint="The mechanical advantage is {share} of the velocity ratio. Divide {load} by that.",
            ),
            part(
                "written",
                text="Most of your work is lost to friction. Why is that useful in a jack?",
                answer="The friction stops the load from turning the screw, so the jack stays up"
                " when you let go.",
            ),
        ],
    )


def _building_hoist() -> Question:
    return question(
        drive((15, 75), (16, 96), Wheel("300 mm", kind="drum")),
        given={"A": "1440 rpm"},
        loads={"E": "4000 N"},
        efficiency="90%",
        text="The motor of a builder's hoist turns gear A ({A} teeth) at {A.speed}. A drives B ({B}"
        " teeth). C ({C} teeth) is fixed to the same shaft as B, and drives D ({D} teeth). D is"
        " fixed to drum E, {E} in diameter, whose rope lifts a load of {E.load}.",
        vary={
            "B": [60, 75, 90],
            "D": [80, 96, 128],
            "E": [250, 300],
            "E.load": [2500, 3000, 4000, 5000],
            "efficiency": ["88%", "90%", "92%"],
        },
        parts=[
            part("speed", unit="m/s", marks=2, text="How fast does the load rise, in m/s?"),
            part("load", unit="W", text="Find the useful power that lifts the load, in W."),
            part(
                "load",
                of="A",
                unit="W",
                text="The hoist is {efficiency} efficient. What power must the motor give, in W?",
            ),
            part("load", of="A", unit="N m", text="Find the motor's torque, in N m."),
        ],
    )


ENTRIES = [
    BankEntry(_wheelbarrow, "levers", 1, course.BICYCLE, "A moment, effort, mechanical advantage"),
    BankEntry(
        _well,
        "lifting",
        2,
        course.BICYCLE,
        "Mechanical advantage, velocity ratio, efficiency, turns",
    ),
    BankEntry(_block_and_tackle, "lifting", 2, course.BICYCLE, "Distance, work, efficiency"),
    BankEntry(_winch, "lifting", 2, course.BICYCLE, "Velocity ratio, mechanical advantage, effort"),
    BankEntry(_screw_jack, "lifting", 3, course.WORMS, "Velocity ratio, effort, a reason"),
    BankEntry(_building_hoist, "power", 3, course.BICYCLE, "Speed, power out, power in, torque"),
]
