"""Torque, power and loss."""

import random
from collections import Counter, defaultdict
from contextlib import suppress
from fractions import Fraction as F
from itertools import permutations

import matplotlib.pyplot as plt
import pytest

import gearlab as gl
from gearlab.model.loads.loads import solution_of
from gearlab.model.loads.power_flow import power_flow
from gearlab.model.train import mechanism_of
from tests.drives import in_a_row, tangle

PAIR = gl.simple_train(12, 36).solve({"A": "600 rpm"})
BEND = gl.differential(12, 60).solve({"pinion": "1000 rpm", "left": "-210 rpm"})
LOOP = gl.Train(
    {"sun": 30, "planet": 15, "ring": 60, "A": 20, "B": 60},
    [("sun", "planet", "arm"), ("planet", "ring", "arm"), ("A", "B")],
    internal="ring",
    shafts=[("sun", "A"), ("ring", "B")],
    target="arm",
).solve({"sun": "100 rpm"})
TWO_PATHS = gl.Train(dict.fromkeys("ABCD", 20), map(tuple, ["AB", "BD", "AC", "CD"])).solve()
# Two suns of nearly one size, with the first held: the arm turns 10,000 times for the second's once.
SLOW = gl.Train(
    {"held": 100, "P": 101, "Q": 100, "out": 99},
    [("held", "P", "arm"), ("Q", "out", "arm")],
    shafts=[("P", "Q")],
    held="held",
    driver="arm",
    target="out",
).solve()


def loadable():
    """Yield random motions on which one load at the driver fixes all the rest."""
    for seed in range(120):
        train, given, _ = tangle(seed) if seed % 3 else (in_a_row(seed), None, None)
        motion = train.solve(given)
        with suppress(gl.GearlabError):
            motion.loads({motion.driver: 10})
            yield seed, motion


LOADABLE = list(loadable())


def powers(motion, loads):
    return [torque * motion.speeds[member] for member, torque in loads.torques.items()]


def test_without_loss_the_outside_torques_do_no_work_in_any_motion():
    """That is the principle of virtual work, which fixes them all without looking inside."""
    assert len(LOADABLE) > 70
    for seed, motion in LOADABLE:
        loads = motion.loads({motion.driver: 10})
        assert loads.torques[motion.driver] == (10 if motion.speeds[motion.driver] > 0 else -10)
        assert (sum(powers(motion, loads)), loads.efficiency) == (0, 1), seed
        train = motion.train
        names = ["gears", "meshes", "diameters", "joints", "internal", "shafts"]
        unheld, given = gl.Train(**{name: getattr(train, name) for name in names}), {}
        while free := unheld.solve(given).free:
            given[free[0]] = random.Random(seed + len(given)).randint(1, 999)
        assert sum(powers(unheld.solve(given), loads)) == 0, seed


def test_with_loss_what_goes_in_is_what_comes_out_and_what_is_lost():
    seen = Counter()
    for seed, motion in LOADABLE:
        rng, joints = random.Random(seed), mechanism_of(motion.train).listed_joints
        each = {joint.ends: F(rng.randint(90, 99), 100) for joint in joints}
        for efficiency in (each, F(4, 5)):
            try:
                loads = motion.loads({motion.driver: 10}, efficiency)
                flow = power_flow(solution_of(loads))
            except gl.GearlabError as fault:
                if "locks itself" in str(fault) or "not determined" in str(fault):
                    continue
                raise
            lost = [leak.power for leak in flow.external_powers if leak.kind == "lost"]
            coming = sum(power for power in powers(motion, loads) if power > 0)
            assert all(loss > 0 for loss in lost), seed
            assert sum(powers(motion, loads)) == sum(lost) == coming * (1 - loads.efficiency), seed
            gain = defaultdict(F)
            for place, kind, power, _ in flow.external_powers:
                gain[place] += power if kind == "in" else -power
            for start, end, power, _ in flow.streams:
                gain[start], gain[end] = gain[start] - power, gain[end] + power
            assert not any(gain.values()), seed
            assert efficiency is each or loads.efficiency == efficiency
            assert str(loads)
            seen[efficiency is each] += 1
    assert min(seen.values()) > 60


def test_losses_multiply_along_a_row_whichever_end_is_given():
    train = gl.drive(gl.Belt(40, 80), (10, 30), gl.Worm(1, 20), gl.Rack(10, "5 mm"))
    each = {("A", "B"): "90%", ("D", "C"): 0.8, ("E", "F"): "1/2", "G": "50 %"}
    motion = train.solve({"A": "120 rad/s"})
    loads = motion.loads({"A": "1 kW"}, each)
    assert [loads.at(member, "W") for member in "ABCDEFG"] == [1000, 900, 900, 720, 720, 360, 180]
    assert motion.loads({"G": "180 W"}, each).torques == loads.torques
    back = motion.between("F", "A").loads({"F": "1 kW"}, {("A", "B"): "90%", ("C", "D"): 0.8})
    assert (back.at("C", "W"), back.at("A", "W")) == (800, 720)


def test_an_idler_passes_on_the_force_at_its_teeth():
    train = gl.Train({"A": 10, "B": 40, "C": 20}, [("A", "B"), ("B", "C")], module="2 mm")
    loads = train.solve().loads({"A": "100 N"})
    assert [loads.at(gear, "N") for gear in "ABC"] == [100, 100, 100]
    assert loads.torques == {"A": 1, "C": -2}


def test_a_differential_gives_both_wheels_one_torque_whichever_speeds_were_given():
    for given in ({"left": -210}, {"right": -190}, {"left": 0}, {"spider": 0}, {"spider": 16}):
        torques = BEND.train.solve({"pinion": 1000, **given}).loads({"pinion": 100}).torques
        assert (torques["left"], torques["right"]) == (250, 250), given
    loads = BEND.loads({"pinion": "50 kW"}, "90%")
    assert (loads.at("left", "kW"), loads.at("right", "kW")) == (F("23.625"), F("21.375"))


def test_with_one_figure_a_held_member_takes_what_balances_the_two():
    loads = gl.planetary_train(16, 24, 64).solve().loads({"sun": 100}, "90%")
    assert loads.torques == {"sun": 100, "carrier": -450, "ring": 350}


def test_with_nothing_held_the_frame_takes_the_drag():
    free = gl.planetary_train(16, 24, 64, held=None)
    loads = free.solve({"sun": 1000, "ring": 500}).loads({"sun": 100}, "90%")
    assert loads.torques == {"sun": 100, "carrier": -450, "ring": 400}
    assert "50 N m of drag, which the frame takes" in str(loads)


def test_the_efficiency_is_found_from_an_effort_and_a_load():
    """JAMB physics, 2014, question 15."""
    axle = gl.drive(gl.Wheel(radius="800 mm"), gl.Wheel(radius="200 mm", kind="drum"))
    loads = axle.solve().loads({"A": "250 N", "B": "800 N"}, efficiency="?")
    assert loads.efficiency == F(4, 5)
    assert "The efficiency is 160 N m ÷ 200 N m = 80%." in str(loads)
    assert "moves 4 times as far" in str(loads)
    assert "load ÷ effort, is 3.2." in str(loads)


def test_a_speed_that_was_only_measured_takes_no_torque():
    loads = gl.simple_train(10, 20, 40).solve({"B": "5 rpm"}).loads({"A": 1})
    assert loads.torques == {"A": -1, "C": 4, "B": 0}


def test_power_may_be_taken_off_on_the_way():
    motion = gl.compound_train((10, 20), (10, 40)).solve({"A": "80 rad/s"})
    assert motion.loads({"A": "1 kW", "B": "300 W"}).at("D", "W") == 700
    assert motion.loads({"D": "600 W", "B": "300 W"}, "90%").at("A", "W") == 1000


def test_a_high_reduction_loses_most_of_its_power_and_cannot_be_driven_back():
    """With the arm at rest, out turns i times as fast as held, and power rolls between the two."""
    i, basic = F(100 * 100, 101 * 99), F(98, 100)
    loads = SLOW.loads({"arm": 1}, {("held", "P"): basic})
    assert loads.efficiency == (i - 1) / (i / basic - 1)
    with pytest.raises(gl.GearlabError, match=r'locks itself.*between\("arm", "out"\)'):
        SLOW.between("out", "arm").loads({"out": 1}, {("held", "P"): basic})


def test_two_paths_fix_the_ends_but_not_their_shares():
    loads = TWO_PATHS.loads({"A": 5})
    assert loads.torques == {"A": 5, "D": -5}
    assert "?" in loads._repr_html_()


def told(loads):
    return " ".join(str(loads).split())


@pytest.mark.parametrize(
    ("load", "sums"),
    [
        (
            "20 lbf",
            "20 lbf ≈ 88.96 N. At A, torque is force × radius: ≈88.96 N × 0.254 m ≈ 22.6 N m",
        ),
        ("2 kW", "2 kW = 2000 W. At A, torque is power ÷ speed: 2000 W ÷ ≈3.142 rad/s ≈ 636.6 N m"),
        ("200 lbf in", "1200 lbf in ≈ 135.6 N m. The force at the rope of D is torque ÷ radius"),
        ("200 lbf in", "≈135.6 N m ÷ 0.1016 m ≈ 1334 N = 300 lbf"),
        ("200 lbf in", "≈22.6 N m × ≈3.142 rad/s ≈ 70.99 W ≈ 0.0952 hp comes in"),
    ],
)
def test_each_sum_in_the_working_comes_out_on_a_calculator(load, sums):
    crank, drum = gl.Wheel(radius="10 in", kind="crank"), gl.Wheel("8 in", kind="drum")
    assert sums in told(gl.drive(crank, (15, 90), drum).solve({"A": "30 rpm"}).loads({"A": load}))


def test_the_working_warns_only_when_a_wheel_drives_its_worm():
    for hand in ("right", "left"):
        motion = gl.drive(gl.Worm(1, 40, hand)).solve({"A": "-40 rpm"})
        assert "Friction locks" not in told(motion.loads({"A": 1}))
        assert "B drives its worm" in told(motion.between("B", "A").loads({"B": 40}))


def test_the_working_says_why_a_chain_alone_has_no_velocity_ratio_to_speak_of():
    motion = gl.drive(gl.Chain(18, 12, pitch="0.5 in")).solve()
    assert "add its crank and its wheel" in told(motion.loads({"B": "70 N"}))


def test_the_working_speaks_of_members_in_between_only_if_there_are_some():
    assert "in between" not in told(PAIR.loads({"A": 1}, "90%"))
    assert "in between" in told(gl.simple_train(12, 20, 36).solve().loads({"A": 1}, "90%"))


def test_the_table_and_the_working_show_the_numbers_and_keep_names_as_text():
    train = gl.Train({"<b>": 12, "$x$": 36}, [("<b>", "$x$")])
    loads = train.solve({"<b>": "100 rad/s"}).loads({"<b>": "2 kW"}, "90%")
    shown = loads._repr_html_()
    assert all(text in shown for text in ("Torque (N m)", "Power (kW)", ">54<", "&lt;b&gt;"))
    assert "<b>" not in shown
    assert "$x" not in shown
    assert "2 kW = 2000 W." in told(loads)
    assert "2000 W ÷ 100 rad/s = 20 N m" in told(loads)
    assert "20 N m × 3 × 0.9 = 54 N m" in str(loads)
    assert repr(loads) == "<Loads: <b> 20 N m and $x$ 54 N m>"


def said(loads):
    ax = gl.plot_power(loads)
    ax.figure.canvas.draw()
    boxes = [text.get_window_extent() for text in ax.texts]
    assert not any(a.overlaps(b) for i, a in enumerate(boxes) for b in boxes[:i])
    assert all(ax.figure.bbox.contains(*corner) for box in boxes for corner in box.corners())
    plt.close(ax.figure)
    return [text.get_text() for text in ax.texts]


def test_the_plot_shows_what_goes_in_and_out_and_what_each_joint_loses():
    texts = said(BEND.loads({"pinion": "50 kW"}, {("pinion", "crown"): "96%"}))
    assert "50 kW in at pinion" in texts
    assert "2 kW lost at the bevel pair pinion and crown" in texts
    assert {"25.2 kW out at left", "22.8 kW out at right"} <= set(texts)


def test_the_plot_shows_power_that_circulates():
    """The sun takes a third of the arm's torque, at 9 times its speed: three times the power."""
    texts = said(LOOP.loads({"sun": "1 kW"}))
    assert {"3 kW", "2 kW\ncirculates", "1 kW out at arm"} <= set(texts)


def test_the_plot_of_a_random_drive_has_no_label_on_another():
    for _, motion in LOADABLE[:24]:
        each = {joint.ends: "95%" for joint in mechanism_of(motion.train).listed_joints}
        with suppress(gl.GearlabError):
            assert said(motion.loads({motion.driver: 10}, each))


ODD = gl.Train(dict.fromkeys("ABC", 9), [("A", "B"), ("B", "C"), ("C", "A")])


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: PAIR.loads("5 N m"), r'by name, as in \{"A": "100 N m"\}'),
        (lambda: PAIR.loads({}), "Give a load by name"),
        (lambda: PAIR.loads({"X": 1}), "members are A and B"),
        (lambda: PAIR.loads({"A": "5 rpm"}), "load on A cannot be in"),
        (lambda: PAIR.loads({"A": "5 kg"}), "write kgf"),
        (lambda: PAIR.loads({"A": "5 N"}), "A has no size, so it has no force at its rim"),
        (lambda: PAIR.loads({"A": -5}), "with no minus sign"),
        (lambda: PAIR.loads({"A": 5}, 90), 'write "90%"'),
        (lambda: PAIR.loads({"A": 5}, "90"), 'write "90%"'),
        (lambda: PAIR.loads({"A": 5}, "120%"), "at most 100%"),
        (lambda: PAIR.loads({"A": 5}, -0.5), "above 0"),
        (lambda: PAIR.loads({"A": 5}, {("A", "B"): 98}), 'mesh of A and B is 98.*"98%"'),
        (lambda: PAIR.loads({"A": 5}, {"A": 0.9}), r'not a joint.*Name \("A", "B"\)'),
        (lambda: PAIR.loads({"A": 5}, {("A", "B"): 0.9, ("B", "A"): 0.8}), "two efficiencies"),
        (
            lambda: PAIR.loads({"A": 5, "B": 12}),
            'B is 15 N m, not 12.*efficiency=".", to find that it is 80%',
        ),
        (lambda: PAIR.train.solve().loads({"A": "5 W"}), "power at A is not known.*no unit"),
        (lambda: PAIR.train.solve({"A": 0}).loads({"A": 1}, 0.9), "Nothing turns"),
        (lambda: PAIR.loads({"A": 5}).at("A", "rpm"), "load on A cannot be in"),
        (lambda: ODD.solve().loads({"A": 1}), "jammed.*A, B and C"),
        (lambda: BEND.train.solve().loads({"pinion": 1}), "Give solve the speed of left too"),
        (lambda: BEND.loads({"crown": 1}), 'on pinion or right.*between."crown", "right"'),
        (lambda: SLOW.train.solve({"arm": "9 rpm"}).loads({"held": "1 W"}), "held stands still"),
        (
            lambda: gl.Train({"A": 9, "B": 9}, held="B").solve().loads({"A": 1}),
            "B, since it stands",
        ),
        (lambda: PAIR.loads({"A": 5}, "?"), "give two loads"),
        (lambda: PAIR.loads({"A": 5, "B": 30}, "?"), "would be 200%"),
        (lambda: TWO_PATHS.loads({"A": 1}).at("B", "Nm"), "B is not determined.*A or D"),
        (lambda: TWO_PATHS.loads({"A": 1}, {("A", "B"): 0.9}), "one efficiency for the whole"),
        (lambda: gl.plot_power(TWO_PATHS.loads({"A": 1})), "not determined"),
        (lambda: gl.plot_power(PAIR), "takes loads, as from motion.loads"),
        (lambda: gl.plot_power(PAIR.loads({"A": 0})), "No power flows"),
        (lambda: gl.plot_power(gl.simple_train([9] * 31).solve().loads({"A": 1})), "room for 30"),
    ],
)
def test_a_bad_load_names_the_member_and_what_to_give(ask, cause):
    with pytest.raises(gl.GearlabError, match=cause):
        ask()


def planet_ends():
    """Yield motions whose power enters or leaves at a planet."""
    stray = gl.Train(
        {"sun": 30, "planet": 15, "ring": 60, "X": 20},
        [("sun", "planet", "arm"), ("planet", "ring", "arm"), ("planet", "X")],
        internal="ring",
        held="ring",
    )
    for train in (gl.gallery.get("ferguson").train, gl.planetary_train(24, 18), SLOW.train, stray):
        motion = train.solve()
        moving = [member for member, speed in motion.speeds.items() if speed]
        for driver, target in permutations(moving, 2):
            yield motion.between(driver, target)


def test_power_is_conserved_at_every_place_when_a_planet_takes_a_load():
    flows = 0
    for motion in planet_ends():
        try:
            flow = power_flow(solution_of(motion.loads({motion.driver: 10})))
        except gl.GearlabError:
            continue
        gain = defaultdict(F)
        for place, kind, power, _ in flow.external_powers:
            gain[place] += power if kind == "in" else -power
        for start, end, power, _ in flow.streams:
            gain[start] -= power
            gain[end] += power
        assert not any(gain.values()), motion
        assert gain.keys() <= set(flow.places), motion
        flows += 1
    assert flows >= 20
