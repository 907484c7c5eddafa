"""Belts, chains, worms, racks and bevels in the model."""

import json
import pickle
import random
from collections import Counter
from fractions import Fraction as F

import pytest
import sympy

import gearlab as gl
from tests.drives import EVERY_JOINT, HUMPAGE, in_a_row, tangle


def test_random_trains_of_every_joint_agree_with_linsolve():
    seen = Counter()
    for seed in range(150):
        train, given, laws = tangle(seed)
        motion, symbols = train.solve(given), list(map(sympy.Symbol, train.members))
        solutions = sympy.linsolve(laws, symbols)
        fixed = {m: v for each in solutions for m, v in zip(train.members, each, strict=True)}
        assert (motion.status == "jammed") == (not solutions), seed
        assert motion.speeds == {m: v for m, v in fixed.items() if v.is_number}, seed
        seen[motion.status] += 1
    assert min(seen[status] for status in ("solved", "jammed", "underdetermined")) >= 5


def spin(speed, eye):
    """Return the angular velocity of what turns clockwise at `speed`, as seen from `eye`."""
    return -speed * sympy.Matrix(eye)


@pytest.mark.parametrize("seed", range(20))
def test_bevels_roll_without_slip_in_three_dimensions(seed):
    """Each cone has its apex at the origin, so the teeth in contact must share a velocity."""
    rng = random.Random(seed)
    n, m, p = (rng.randint(9, 60) for _ in range(3))
    facing = rng.random() < 0.5
    back = -1 if facing else 1  # Every gear on the x axis is seen from +x.
    contact = sympy.Matrix([back * p, n, 0])
    pair = gl.drive(gl.Bevel(n, p, facing=facing)).solve().speeds
    assert spin(pair["A"], [1, 0, 0]).cross(contact) == spin(pair["B"], [0, 1, 0]).cross(contact)

    # The pin of a planet leans, so that it meets gears of two sizes.
    train = gl.Train(
        {"near": n, "far": m, "planet": n + m},
        joints=[gl.Bevel("near", "planet", "arm"), gl.Bevel("far", "planet", "arm", facing=True)],
    )
    speeds = train.solve({"near": rng.randint(-99, 99), "arm": rng.randint(-99, 99)}).speeds
    sine = sympy.Rational(n - m, 2 * (n + m))
    across = sympy.Matrix([sympy.sqrt(1 - sine**2), sine, 0])
    pin = sympy.Matrix([-across[1], across[0], 0])
    middle = pin * (n + m) / 2 / across[0]
    planet = spin(speeds["arm"], [1, 0, 0]) + spin(speeds["planet"], pin)
    for gear, side in [("near", 1), ("far", -1)]:
        contact = middle + side * (n + m) * across
        assert sympy.simplify(contact[1]) == train.gears[gear]
        slip = (planet - spin(speeds[gear], [1, 0, 0])).cross(contact)
        assert sympy.simplify(slip).is_zero_matrix


def test_a_drive_letters_its_members_in_order_and_fixes_each_stage_to_the_next():
    train = gl.drive(gl.Wheel(9), gl.planetary_train(12, 18, 48), gl.Rack(9), gl.Belt(2, 4))
    assert train.members == tuple("ABCDEFGH")
    assert train.shafts == (("A", "B"), ("E", "F", "G"))
    assert (train.driver, train.target, train.held, train.internal) == ("A", "H", ("D",), ("D",))
    assert train.solve().speed_ratio == F(1, 5) * F(1, 2)
    assert gl.drive((12, 36), (10, 40)) == gl.compound_train((12, 36), (10, 40))
    assert gl.drive([(12, 36), gl.Worm(1, 9)]) == gl.drive((12, 36), gl.Worm(1, 9))
    assert gl.drive(EVERY_JOINT) == EVERY_JOINT


def test_a_train_keeps_its_module_and_a_stage_with_none_takes_the_one_before():
    def sized(module):
        return gl.Train({"A": 20, "B": 60}, [("A", "B")], module=module)

    def distances(*stages):
        train = gl.drive(*stages)
        return [train.centre_distance(*mesh) for mesh in train.meshes]

    assert distances(gl.Belt(1, 2), sized("2 mm")) == [80]
    assert distances(sized("2 mm"), (10, 30)) == [80, 40]
    assert distances(gl.simple_train(10, 30), gl.Worm(1, 9), sized(2)) == [40, 80]
    assert distances((10, 30), sized(2)) == [40, 80]
    assert distances(sized("2 mm"), (10, 30), sized("0.3 cm"), (10, 30)) == [80, 40, 120, 60]
    assert gl.drive((10, 30), (10, 30)).module == 1


@pytest.mark.parametrize("seed", range(30))
def test_a_drive_is_rebuilt_from_its_arguments_and_from_its_file(seed, tmp_path):
    train = tangle(seed)[0] if seed % 2 else in_a_row(seed)
    names = [
        "gears",
        "meshes",
        "diameters",
        "joints",
        "internal",
        "shafts",
        "held",
        "driver",
        "target",
        "planets",
    ]
    assert gl.Train(**{name: getattr(train, name) for name in names}) == train
    train.save(path := tmp_path / "train.json")
    loaded = gl.Train.load(path)
    assert (loaded, loaded.members, repr(loaded)) == (train, train.members, repr(train))
    assert pickle.loads(pickle.dumps(train)) == train
    assert json.loads(path.read_text())["version"] == (2 if train.joints or train.diameters else 1)


def test_trains_that_differ_in_one_option_are_not_equal():
    stages = [gl.Belt(1, 2), gl.Belt(1, 2, True), gl.Belt(1, 3), gl.Chain(9, 18), (9, 18)]
    stages += [gl.Chain(9, 18, pitch=5), gl.Worm(9, 18), gl.Worm(9, 18, "left"), gl.Bevel(9, 18)]
    stages += [gl.Bevel(9, 18, facing=True), gl.Rack(9), gl.Rack(9, 4), gl.Wheel(9), (9,)]
    stages += [gl.Wheel(9, kind="drum")]
    assert len(set(map(gl.drive, stages))) == len(stages)
    assert gl.drive(gl.Belt("1 in", "2 cm")) == gl.drive(gl.Belt(25.4, 20))


@pytest.mark.parametrize(
    ("joint", "said"),
    [
        (gl.Chain("A", "B"), "the chain from A to B. A chain keeps the direction."),
        (gl.Belt("A", "B"), "the belt from A to B. An open belt keeps the direction."),
        (gl.Belt("A", "B", crossed=True), "A belt does not slip"),
        (gl.Worm("A", "B", "left"), "the left-hand worm from A to B. In one turn, a worm"),
        (gl.Bevel("A", "B"), "the bevel pair A and B. Teeth pass at the same rate"),
    ],
)
def test_a_jam_is_explained_in_the_words_of_its_joints(joint, said):
    gears = {"A": 20, "B": 40, "C": 10, "D": 30}
    train = gl.Train(gears, [("C", "D")], joints=[joint], shafts=[("A", "C"), ("B", "D")])
    assert set(train.solve().jam) == set("ABCD")
    assert said in train.solve().message


def test_a_jam_gives_speeds_as_they_were_typed():
    motion = gl.drive((10, 30), gl.Rack(12, "5 mm")).solve({"A": "-60 rpm", "C": "1 cm/s"})
    assert "C is given the speed 1 cm/s (10 rpm)" in motion.message
    assert "makes its speed 20 rpm" in motion.message
    motion = gl.simple_train(20, 70).solve({"A": "600 rpm", "B": "-100 rpm"})
    assert "makes its speed ≈−171.4 rpm" in motion.message


def test_fit_checks_the_spur_gears_of_a_drive_and_says_what_it_did_not():
    fit = gl.drive(gl.planetary_train(30, 23, 78), gl.Worm(1, 30), gl.Rack(12)).fit()
    assert len(fit) == 1
    assert "30 + 2·23 = 76" in fit[0]
    assert "A worm is not checked. A rack is not checked." in repr(fit)
    assert all(train.fit().ok for train in (HUMPAGE, EVERY_JOINT, gl.differential(5, 60)))


def test_the_distance_between_centres():
    train = gl.Train(
        {"A": 20, "B": 55, "C": 15, "R": 60},
        [("A", "B"), ("C", "R")],
        internal="R",
        shafts=[("B", "C")],
        module="2.5",
    )
    found = [train.centre_distance(*pair) for pair in ("AB", "CA", "CR", "BC")]
    assert found == [F("93.75"), F("93.75"), F("56.25"), 0]
    assert gl.planetary_train(30, 23, 78).centre_distance("planet", "ring") == F(55, 2)
    placed = gl.Train(dict.fromkeys("ABC", 9), positions={"A": (0, 0), "B": (30, 40), "C": (9, 9)})
    assert placed.centre_distance("A", "B") == 50
    assert placed.centre_distance("A", "C") == pytest.approx(9 * 2**0.5)


GEARS, WHEELS = {"A": 20, "B": 40, "C": 10}, {"P": 40, "Q": 80}


def named(*joints, **options):
    return gl.Train(GEARS, diameters=WHEELS, joints=joints, **options)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: gl.drive(), "needs a stage"),
        (lambda: gl.drive(12, 36), "Stage 1 is 12. A stage is a row of gears such as"),
        (lambda: gl.drive((12, 36), ()), "Stage 2 is ()"),
        (lambda: gl.drive(gl.Belt), "Stage 1 is <class"),
        (lambda: gl.drive(gl.Chain("40 mm", 20)), "tooth count of A in stage 1.*give 4 and 12"),
        (lambda: gl.drive((9, 9), gl.Belt(40, "motor")), "diameter of D in stage 2"),
        (lambda: gl.drive(gl.Belt(40, 0)), 'from 0.001 mm to 1000 km, not "0 mm'),
        (lambda: gl.drive(gl.Wheel("27 rpm")), "unit of turning speed. Use a unit such as mm"),
        (lambda: gl.drive(gl.Bevel(9, 9, "arm")), "Use gl.differential"),
        (lambda: gl.drive(iter(lambda: (9, 9), None)), "at most 200,000"),
        (lambda: gl.drive("25:1"), r"write gl.Reducer\(.25:1"),
        (lambda: gl.drive(gl.Worm(40, 1)), r"as in gl.Worm\(1, 40\)"),
        (lambda: gl.Belt(1, 2, "no"), "crossed must be True or False"),
        (lambda: gl.Worm(1, 2, "up"), 'hand must be "right" or "left"'),
        (lambda: gl.Wheel(), "Give just one"),
        (lambda: gl.Wheel(1, radius=2), "Give just one"),
        (lambda: gl.Rack(9, pitch="-4 mm"), "pitch of a rack must be from"),
        (lambda: named(gl.Belt(40, 80)), "in gl.drive it takes sizes"),
        (lambda: named(gl.Belt("P", "X")), 'names "X", which is not in the train'),
        (lambda: named(gl.Belt("P", "A")), "joins a gear to a pulley"),
        (lambda: named(gl.Belt("P", "P")), "two different pulleys"),
        (lambda: named(gl.Chain("P", "Q")), "has a diameter but no teeth"),
        (lambda: named(("A", "P")), "has a diameter but no teeth"),
        (lambda: named(gl.Rack("P")), "has a diameter but no teeth"),
        (lambda: named(gl.Rack("A", 4), gl.Rack("A", 5)), "two different racks"),
        (lambda: named(gl.Wheel("27 in")), "not in diameters"),
        (lambda: named(gl.Chain("A", "B"), internal="A"), "names the ring A"),
        (lambda: gl.Train(GEARS, diameters={"A": 4}), "in both gears and diameters"),
        (lambda: named(gl.Bevel("A", "B", "c"), gl.Bevel("B", "C", "c")), "the planet second"),
        (lambda: named(gl.Bevel("A", "B", "c"), ("B", "C")), "cannot also be in the mesh"),
        (lambda: named(gl.Bevel("A", "B", "c"), shafts=[("B", "P")]), "in the shaft"),
        (lambda: named(gl.Bevel("A", "B", "c"), gl.Rack("B")), "cannot also run on a rack"),
        (lambda: EVERY_JOINT.centre_distance("A", "B"), "the crossed belt from A to B is not"),
        (lambda: gl.Workbench(gl.drive((9, 9), gl.Rack(9))), "It has a rack"),
    ],
)
def test_a_bad_drive_says_what_is_wrong(make, cause):
    with pytest.raises(gl.GearlabError, match=cause):
        make()


@pytest.mark.parametrize("joint", [7, "belt", {"type": "rope"}, {"a": "A", "b": "B"}])
def test_a_bad_joint_in_a_file_says_what_a_joint_is(joint, tmp_path):
    document = {"format": "gearlab train", "version": 2, "gears": GEARS, "joints": [joint]}
    (path := tmp_path / "train.json").write_text(json.dumps(document))
    with pytest.raises(gl.GearlabError, match=r'train.json.*must have a "type", which is "belt"'):
        gl.Train.load(path)
