"""Every second numerical question of some school chapters, in our own words.

Each has its book's numbers as its own. The answers were recomputed by a model.
"""

from collections.abc import Callable
from functools import cache
from math import cos, radians, sin
from typing import NamedTuple

import gearlab as gl
from gearlab.classroom.question import Question


class Case(NamedTuple):
    id: str
    topic: str
    source: str
    # One for each part that gearlab marks: a count as an int, and any other as a pupil types it.
    answers: tuple[int | str, ...]
    question: Callable[[], Question]


class Chapters(list):
    def case(self, case_id, topic, source, *answers):
        """Add the function below as a case. It is called when a test first needs it."""

        def add(make):
            self.append(Case(case_id, topic, source, answers, cache(make)))
            return make

        return add


SCHOOL = Chapters()
case = SCHOOL.case

N5 = "github:gcs38/engineering-science n5/mechanisms/drive-systems/course-notes.html"
IB = "github:contrapaul/edu curriculum/dp/b3.3-mechanical-systems-application.html"
PICUINO = "github:picuino/tecno-recursos source/mecan-palancas.rst and mecan-tornillos.rst"

RATIO = gl.part("velocity_ratio", text="Find the velocity ratio.")
SPEED = gl.part("speed", text="Find the output speed.")


def formula(text, unit, answer, **more):
    return gl.part("number", text=text, unit=unit, answer=answer, **more)


@case("N5-W1", "pair", N5, "24 rev/s")
def faster_gear():
    return gl.question(
        gl.simple_train(48, 20),
        "speed",
        given={"A": "10 rev/s"},
        text="A gear of {A} teeth at {A.speed} drives one of {B}. Find the output speed.",
        vary={"B": [20, 16, 12]},
    )


@case("N5-T2a", "pair", N5, "60 rev/s")
def faster_gear_again():
    return gl.question(
        gl.simple_train(45, 15),
        "speed",
        given={"A": "20 rev/s"},
        text="A gear of {A} teeth at {A.speed} drives one of {B}. Find the output speed.",
        vary={"A.speed": [20, 25, 30]},
    )


@case("N5-W3", "pair", N5, "0.5", "180 rpm anticlockwise")
def speed_with_direction():
    return gl.question(
        gl.simple_train(24, 12),
        given={"A": "90 rpm clockwise"},
        text="A gear of {A} teeth turns clockwise at {A.speed}, and drives one of {B}.",
        vary={"A": [24, 36, 48]},
        parts=[
            RATIO,
            gl.part("speed", direction=True, text="Find the output speed and direction."),
        ],
    )


@case("N5-T3a", "pair", N5, "518.52 rpm", "1.9286")
def slower_gear():
    return gl.question(
        gl.simple_train(28, 54),
        given={"A": "1000 rpm"},
        text="A gear of {A} teeth at {A.speed} drives one of {B}.",
        vary={"B": [54, 60, 66]},
        parts=[SPEED, RATIO],
    )


@case("N5-T3c", "pair", N5, "555 rpm", "2.3125")
def input_speed():
    return gl.question(
        gl.simple_train(32, 74),
        given={"B": "240 rpm"},
        text="A gear of {A} teeth drives one of {B}, which turns at {B.speed}.",
        vary={"B": [74, 80, 86]},
        parts=[gl.part("speed", of="A", text="Find the input speed."), RATIO],
    )


@case("N5-W5", "idler", N5, "0.5")
def idler():
    return gl.question(
        gl.simple_train(24, 16, 12),  # The idler's count is ours, and changes nothing.
        "velocity_ratio",
        text="A gear of {A} teeth drives one of {C} through an idler. Find the velocity ratio.",
        vary={"A": [24, 30, 48]},
    )


@case("N5-T4b", "idler", N5, "0.33333", "90 rev/s")
def row_of_gears():
    return gl.question(
        gl.simple_train(120, 24, 40),
        given={"A": "30 rev/s"},
        text="Gears of {A}, {B} and {C} teeth mesh in a row. The first is driven at {A.speed}.",
        vary={"C": [40, 30, 60]},
        parts=[RATIO, SPEED],
    )


@case("N5-W6", "compound", N5, "24", "10 rev/s")
def compound_ratio():
    return gl.question(
        gl.compound_train((20, 80), (10, 60)),
        given={"A": "240 rev/s"},
        text="A gear of {A} teeth at {A.speed} drives one of {B}. On that shaft, a gear of {C}"
        " drives one of {D}.",
        vary={"D": [60, 50, 40]},
        parts=[RATIO, SPEED],
    )


@case("N5-W7", "worm", N5, "3.3333 rev/s")
def worm():
    return gl.question(
        gl.drive(gl.Worm(1, 30)),
        "speed",
        given={"A": "100 rev/s"},
        text="A worm at {A.speed} drives a wheel of {B} teeth. Find the wheel's speed.",
        vary={"B": [30, 40, 50]},
    )


@case("N5-T6a", "belt", N5, "600 rpm", "2")
def belt():
    return gl.question(
        gl.drive(gl.Belt(40, 80)),
        given={"A": "1200 rpm"},
        text="A pulley {A} across, at {A.speed}, is belted to one {B} across.",
        vary={"B": [80, 120, 160]},
        parts=[SPEED, RATIO],
    )


@case("N5-T6c", "belt", N5, "40 mm", "1500 rpm")
def missing_pulley():
    return gl.question(
        gl.drive(gl.Belt(40, 120)),
        given={"B": "500 rpm"},
        text="A belt drive has a velocity ratio of {reduction}. Its output pulley is {B} across,"
        " and turns at {B.speed}.",
        vary={"A": [40, 30, 60]},
        parts=[
            gl.part("diameter", of="A", text="Find the diameter of the input pulley."),
            gl.part("speed", of="A", text="Find the input speed."),
        ],
    )


@case("N5-T7a", "chain", N5, "180 rpm", "0.33333")
def chain():
    return gl.question(
        gl.drive(gl.Chain(48, 16)),
        given={"A": "60 rpm"},
        text="A sprocket of {A} teeth at {A.speed} is chained to one of {B}.",
        vary={"B": [16, 12, 24]},
        parts=[SPEED, RATIO],
    )


@case("N5-T8", "cam", N5, "8 mm")
def cam():
    # The cam is taken to be an eccentric. After half a turn, its shape makes no difference.
    return gl.question(
        ask="number",
        text="An eccentric cam with a stroke of {stroke} turns {angle} from its heel. How far does"
        " its valve move?",
        vary={"stroke": ["8 mm", "10 mm", "12 mm"], "angle": ["180°"]},
        unit="mm",
        answer=lambda v: v["stroke"] * (1 - cos(radians(v["angle"]))) / 2,
    )


@case("N5-T10", "rack", N5, "40 mm", "5")
def rack():
    return gl.question(
        gl.drive(gl.Rack(20, pitch="2 mm")),
        distance="200 mm",
        text="A pinion of {A} teeth drives a rack {distance} long, whose pitch is {A.pitch}.",
        vary={"A": [20, 10, 25]},
        parts=[
            gl.part("distance", given={"A": 1}, text="How far does the rack go in one turn?"),
            gl.part("turns", text="How many turns take it from end to end?"),
        ],
    )


@case("IB-W2", "efficiency", IB, "89.525%")
def efficiency():
    return gl.question(
        gl.simple_train(20, 60),  # The counts are ours: the power that comes out is given.
        "efficiency",
        given={"A": "120 rpm"},
        loads={"A": "1.2 N m", "B": "13.5 W"},
        text="A gearbox is driven with {A.load} at {A.speed}, and gives out {B.load}. Find its"
        " efficiency.",
        vary={"B.load": [13.5, 12, 11]},
    )


@case("IB-Q7", "compound", IB, "100 rpm")
def compound_speed():
    return gl.question(
        gl.compound_train((20, 60), (15, 45)),
        "speed",
        given={"A": "900 rpm"},
        text="A gear of {A} teeth at {A.speed} drives one of {B}. On that shaft, a gear of {C}"
        " drives one of {D}. Find the output speed.",
        vary={"D": [45, 60, 75]},
    )


@case("IB-P2", "lever", IB, "452.93 N", "0.11039")
def slanting_effort():
    def advantage(v):
        return v["near"] * sin(radians(v["angle"])) / v["far"]

    return gl.question(
        text="A level lever holds {load} at {far} from its pivot. The effort acts {near} from the"
        " pivot, at {angle} to the lever.",
        vary={
            "load": ["50 N"],
            "far": ["0.35 m"],
            "near": ["0.04 m"],
            "angle": ["75°", "60°", "45°"],
        },
        parts=[
            formula("Find the effort.", "N", lambda v: v["load"] / advantage(v)),
            formula("Find the mechanical advantage.", None, advantage),
        ],
    )


@case("IB-P4", "belt", IB, "0.5", "0.625", "0.3125", "192 rpm")
def belts_in_stages():
    return gl.question(
        gl.drive(gl.Belt(400, 200), gl.Belt(80, 50)),
        given={"A": "60 rpm"},
        text="A pulley {A} across, at {A.speed}, is belted to one of {B}. On that shaft, a pulley"
        " of {C} is belted to one of {D}.",
        vary={"B": [200, 100], "D": [50, 40]},
        parts=[
            gl.part("velocity_ratio", of=("A", "B"), text="Find the first belt's velocity ratio."),
            gl.part("velocity_ratio", of=("C", "D"), text="Find the other belt's."),
            gl.part("velocity_ratio", text="Find that of the whole drive."),
            SPEED,
        ],
    )


@case("PI-L2", "lever", PICUINO, "20 kgf")
def wheelbarrow():
    return gl.question(
        ask="number",
        text="A barrow carries {load} at {near} from its axle. The handles are {far} from the axle."
        " Find the effort.",
        vary={"load": ["40 kgf", "50 kgf", "60 kgf"], "near": ["60 cm"], "far": ["120 cm"]},
        unit="kgf",
        answer=lambda v: v["load"] * v["near"] / v["far"],
    )


@case("PI-S2", "screw", PICUINO, "5 mm")
def vice():
    return gl.question(
        ask="number",
        text="With {turns} turns of its screw, a vice opens by {gap}. Find the pitch, in mm.",
        vary={"gap": ["12 cm"], "turns": [24, 30, 40]},
        unit="mm",
        answer=lambda v: 10 * v["gap"] / v["turns"],
    )
