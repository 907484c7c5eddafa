"""Each figure that a lesson's prose states is worked out again here, and must be in its sentence."""

from fractions import Fraction as F

import pytest

import gearlab as gl
from tests.test_course import LESSONS, explanations, prose

BIKE = gl.gallery.get("town bicycle").train
GEARBOX = gl.gallery.get("three-speed manual").transmission
HUB = gl.gallery.get("three-speed hub").transmission
SATURN = F(77708431, 2640858)


def ratio(train):
    return "{}:{}".format(*train.solve().reduction.as_integer_ratio())


def pair(*teeth):
    return ratio(gl.simple_train(*teeth))


def rpm(train, speed):
    return abs(train.solve({train.driver: speed}).speeds[train.target])


def two_gears():
    yield f"36 : 12 = **{pair(12, 36)}**"
    yield f"still **{pair(24, 72)}**"
    yield f"6 : 12, or **{pair(12, 6)}**"
    yield f"200 ÷ 4 = **{rpm(gl.simple_train(10, 40), 200)} rpm**"
    yield f"25 : 10 is {pair(10, 25)}"
    speeds = [rpm(gl.simple_train(12, teeth), 60) for teeth in (12, 24, 60, 72)]
    yield "from {} to {} rpm, but from 60 teeth to 72 it slows only from {} to {}".format(*speeds)
    sized = gl.Train({"A": 12, "B": 36}, [("A", "B")], module=4)
    yield f"= {sized.centre_distance('A', 'B')} mm apart"


def idlers():
    yield f"24 : 12, or {pair(12, 60, 24)}"
    verdict = gl.LEVELS[0].check(gl.LEVELS[0].solutions()[0])
    assert (len(verdict.train.meshes), verdict.speed_ratio > 1) == (4, True)
    yield "four meshes, so the target goes clockwise. It is smaller than the driver, so it is faster"


def ratchet():
    def offsets():
        steps = ((mark - at + 3) % 8 - 3 for at, mark in zip(game.values, game.marks, strict=True))
        return [f"{step:+}".replace("-", "−") if step else "0" for step in steps]

    game = gl.Ratchet([7, 1, 2, 4, 0], [1, 6, 5, 3, 7], teeth=8)
    yield f"| Offset | {' | '.join(offsets())} |"
    for clutch in range(4):
        game.toggle(clutch)
    for _ in range(3):
        game.turn(0, 1)
    yield "The offsets end as {}, {}, {}, {} and {}.".format(*offsets())
    needed = gl.Ratchet(game.values, game.marks, teeth=8).par
    yield f"now needs {['four', 'five', 'six'][needed - 4]} turns"


def compound():
    yield f"the whole train is {ratio(gl.compound_train((12, 24), (10, 30)))}"
    yield f"it is **{ratio(gl.compound_train((10, 40), (12, 60)))}**"
    winch = gl.compound_train((12, 36), (12, 36)).solve({"A": 18})
    for gear in "ABD":
        speed, torque = abs(winch.speeds[gear]), winch.loads({"A": 10}).at(gear)
        yield f"| {speed} | {torque} | {speed * torque} |"
    yield f"clockwise {gl.gallery.get('watch').train.solve().speeds['fourth']} times an hour"


def bicycle():
    def ride(**teeth):
        motion = BIKE.with_teeth(teeth).solve({"pedals": "60 rpm"})
        return motion.speed("wheel", "m/s"), motion.loads({"pedals": "200 N"}).at("wheel", "N")

    racer = gl.Derailleur([48, 32], [12, 14, 16, 18, 21, 24, 28, 32])
    yield f"so only **{len({racer[gear].solve().speed_ratio for gear in racer})}** are different"
    yield f"Both turn the wheel **{racer[32, 16].solve().speed_ratio}** times"
    yield f"20 : 40, or {ratio(BIKE)}"
    yield f"or about {ride()[0] * 3.6:.0f} km/h"
    for sprocket in (40, 20, 10):
        metres, push = ride(sprocket=sprocket)
        yield f"| {sprocket} teeth | {metres:.0f} m | {push} N |"
    yield "200 ÷ {:.0f} = **{} N**".format(*ride(chainring=200, sprocket=10))
    yield f"160 : 40, or {ratio(gl.drive(gl.Belt(40, 160)))}"


def changing_gear():
    for shift, teeth in {"1": "36", "2": "32", "3": "24", "R": "30, through an idler"}.items():
        yield f"drive {teeth} | {ratio(GEARBOX[shift])} |"
    yield f"**{rpm(GEARBOX['1'], 3000) * GEARBOX['2'].solve().reduction} rpm**"
    assert pair(32, 16) == "1:2"
    yield "**32** drives 16"


def worms():
    yield f"120 ÷ 40 = **{rpm(gl.drive(gl.Worm(1, 40)), 120)} rpm**"
    yield f"would give {rpm(gl.drive(gl.Worm(2, 40)), 120)} rpm"
    for teeth, words in [(10, "10 × 5 = {} mm"), (15, "moves the rack {} mm")]:
        rack = gl.drive(gl.Rack(teeth, "5 mm")).solve({"A": "1 rpm"})
        yield words.format(rack.speed("A", "mm/min"))


def car():
    wheel = rpm(GEARBOX["1"], 2400) / abs(
        gl.differential(12, 48).solve({"crown": 1, "spider": 0}).speeds["pinion"]
    )
    yield f"2400 ÷ 12 = **{wheel} rpm**"
    for crown, left in [(10, 8), (10, 0)]:
        bend = gl.differential(12, 48).solve({"crown": crown, "left": left})
        yield f"**{bend.speeds['right']} rpm**"


def planetary():
    for sun, words in [(20, "| 0 | **+{}** |"), (60, "Add 1, and it is **{}**")]:
        coins = gl.Train({"sun": sun, "planet": 20}, [("sun", "planet", "arm")])
        yield words.format(coins.solve({"sun": 0, "arm": 1}).speeds["planet"])
    yield f"a gear ratio of {ratio(gl.planetary_train(20, 20, 60))}"
    yield f"gear ratio is **{ratio(gl.planetary_train(20, 20, 60, held='carrier'))}**"
    for shift, words in zip(
        HUB, ["at {} of the speed", "makes **{}** turn", "makes **{}**."], strict=True
    ):
        yield words.format(HUB[shift].solve().speed_ratio)


def designing():
    moon = gl.gallery.get("antikythera").train
    yield f"gear ratio, {ratio(moon)},"
    yield f"speed ratio, {moon.solve().speed_ratio}.".replace("-", "−")
    for trips in range(1, 8):
        yield "| {} | {} years, {} months |".format(trips, *divmod(round(SATURN * trips * 12), 12))
    yield f"you get {float(SATURN):.6f}…"
    miss = abs(F(206, 7) - SATURN)
    yield f"out by {float(miss / SATURN) * 1e6:.0f} parts in a million"
    nearer = (q for q in range(8, 61) if abs(F(round(SATURN * q), q) - SATURN) < miss)
    yield f"all the way to {next(nearer)}"
    (best,) = gl.find_trains(reduction=SATURN, stages=2, teeth=range(7, 101), top=1)
    assert (int(miss / abs(best.achieved - SATURN)), best.total_teeth) == (19, 206 + 7 + 1)
    yield "nineteen times as accurate, for one tooth more"


def tooth_shape():
    def is_undercut(teeth, angle=20):
        return "undercut" in " ".join(gl.ToothPair(teeth, 30, pressure_angle=angle).faults)

    whole = next(teeth for teeth in range(8, 30) if not is_undercut(teeth))
    yield f"it begins below {whole} teeth"
    yield f"a pinion on a rack needs {gl.fewest_teeth('rack')} teeth"
    assert (
        gl.ToothPair(8, 30).usable_contact_ratio
        < 1
        < gl.ToothPair(18, 30, centres=24.5).contact_ratio
    )
    assert (is_undercut(12, 20), is_undercut(12, 30)) == (True, False)
    harder = gl.ToothPair(20, 30, module=2)
    yield f"approach is {harder.approach:.2f} mm and the recess {harder.recess:.2f} mm"
    yield f"= {harder.path / harder.contact_ratio:.2f} mm"


FIGURES = {
    "01_two_gears": two_gears,
    "02_idlers_and_loops": idlers,
    "03_ratchet_mathematics": ratchet,
    "04_compound_trains": compound,
    "04a_the_bicycle": bicycle,
    "changing_gear": changing_gear,
    "worms_and_racks": worms,
    "04b_the_car": car,
    "05_planetary_gears": planetary,
    "06_designing_a_ratio": designing,
    "08_the_shape_of_a_tooth": tooth_shape,
}


@pytest.mark.parametrize("file", FIGURES)
def test_the_prose_gives_the_figures_that_the_engine_does(file):
    (text,) = (prose(path) + explanations(path) for path in LESSONS if path.stem == file)
    assert [words for words in FIGURES[file]() if words not in text] == []
