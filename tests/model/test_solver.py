"""The solver against sympy.linsolve, on equations that are written out afresh here."""

import random
from collections import Counter
from fractions import Fraction as F
from itertools import combinations, pairwise

import pytest
import sympy

import gearlab as gl
from tests.machines import in_series


def random_problem(seed):
    """Return Train arguments and given speeds, with loops, rings, shafts and carriers."""
    rng = random.Random(seed)
    names = [f"g{i}" for i in range(rng.randint(2, 7))]
    rings = [name for name in names[1:] if rng.random() < 0.2]
    carriers = [(), (), (), ("p",), ("q",)] if seed % 2 else [()]
    pairs = [pair for pair in combinations(names, 2) if not set(pair) <= set(rings)]
    chosen = rng.sample(pairs, min(len(pairs), len(names) + rng.randint(-1, 1)))
    meshes = [(*pair, *rng.choice(carriers)) for pair in chosen]
    members = sorted({*names, *(name for mesh in meshes for name in mesh)})
    options = {
        "gears": {name: rng.choice([10, 20, 30, 40]) for name in names},
        "meshes": meshes,
        "internal": rings,
        "shafts": [rng.sample(members, min(len(members), rng.choice([2, 3])))] * (seed % 3 == 0),
        "held": rng.sample(members, rng.random() < 0.15),
        "driver": names[0],
        "target": names[-1],
    }
    given = {name: F(rng.randint(-2, 3), 2) for name in rng.sample(members, rng.choice([1, 1, 2]))}
    return options, given, members


def linsolve(options, given, members, only=None):
    """Return each member's speed as sympy finds it, or None. `only` limits the members used."""
    w = {name: sympy.Symbol(name) for name in members}
    teeth, keep = options["gears"], set(only or members)
    equations = [w[name] - speed for name, speed in given.items() if name in keep]
    equations += [w[name] for name in options["held"] if name in keep]
    for shaft in options["shafts"]:
        equations += [w[a] - w[b] for a, b in pairwise(name for name in shaft if name in keep)]
    for a, b, *carrier in options["meshes"]:
        frame = w[carrier[0]] if carrier else 0
        sign = 1 if {a, b} & set(options["internal"]) else -1
        equation = sympy.expand((w[a] - frame) * teeth[a] - sign * (w[b] - frame) * teeth[b])
        if {str(symbol) for symbol in equation.free_symbols} <= keep:
            equations.append(equation)
    solutions = sympy.linsolve(equations or [sympy.S.Zero], list(w.values()))
    return dict(zip(members, next(iter(solutions)), strict=True)) if solutions else None


def test_random_trains_agree_with_linsolve():
    seen = Counter()
    for seed in range(600):
        options, given, members = random_problem(seed)
        motion, expected = gl.Train(**options).solve(given), linsolve(options, given, members)
        seen[motion.status] += 1
        if expected is None:
            assert (motion.status, motion.speeds, motion.free) == ("jammed", {}, ()), seed
            continue
        known = {name: F(str(speed)) for name, speed in expected.items() if speed.is_number}
        assert motion.speeds == known, seed
        assert set(motion.free) == set(members) - set(known), seed
        assert motion.status == ("underdetermined" if motion.free else "solved")
        if inputs := len(sympy.Tuple(*expected.values()).free_symbols):
            assert f"needs {inputs} more input" in motion.message, seed
    assert min(seen[status] for status in ("solved", "jammed", "underdetermined")) > 50


def test_a_jam_contradicts_itself_and_has_no_bystander():
    checked = 0
    for seed in range(400):
        options, given, members = random_problem(seed)
        motion = gl.Train(**options).solve(given)
        if motion.status != "jammed":
            continue
        is_loop = "loop" in motion.message
        # A loop is stuck however it is driven, so try each of its members as the drive.
        drives = [{name: 1} for name in motion.jam] if is_loop else [given]
        options = {**options, "held": []} if is_loop else options
        assert all(linsolve(options, drive, members, motion.jam) is None for drive in drives), seed
        for dropped in motion.jam if len(motion.jam) > 2 else ():
            rest = set(motion.jam) - {dropped}
            left = [drive for drive in drives if not is_loop or dropped not in drive]
            assert any(linsolve(options, drive, members, rest) is not None for drive in left), seed
        checked += 1
    assert checked > 100


def test_the_result_does_not_depend_on_the_order_of_listing():
    for seed in range(400):
        options, given, _ = random_problem(seed)
        shuffle = lambda entries: random.Random(seed).sample(list(entries), len(entries))  # noqa: B023, E731
        shuffled = options | {
            "gears": dict(shuffle(options["gears"].items())),
            "meshes": [(b, a, *rest) for a, b, *rest in shuffle(options["meshes"])],
            "shafts": [shuffle(shaft) for shaft in options["shafts"]],
        }
        first = gl.Train(**options).solve(given)
        second = gl.Train(**shuffled).solve(dict(reversed(given.items())))
        assert (first, first.message) == (second, second.message), seed


def train_of(meshes, **options):
    pairs = [tuple(mesh) for mesh in meshes.split()]
    return gl.Train(dict.fromkeys(sorted(meshes.replace(" ", "")), 20), pairs, **options)


def test_gears_that_lead_to_an_odd_loop_are_not_blamed():
    motion = train_of("AB BC CD DE EC EF").solve()
    assert motion.jam == ("C", "D", "E")
    assert "directions clash" in motion.message


def test_a_mesh_across_a_loop_leaves_the_smaller_odd_loop():
    assert train_of("AB AC BD CE DE BE").solve().jam == ("B", "D", "E")


def test_an_odd_loop_that_nothing_drives_is_locked_at_zero():
    motion = train_of("AB CD DE EC").solve()
    assert (motion.status, motion.speeds) == ("solved", {"A": 1, "B": -1, "C": 0, "D": 0, "E": 0})


def test_unequal_ratios_between_two_shafts_clash_in_speed():
    gears = {"A": 10, "B": 20, "C": 10, "D": 30, "E": 9}
    motion = gl.Train(gears, [("A", "B"), ("C", "D")], shafts=[("A", "C", "E"), ("B", "D")]).solve()
    assert motion.jam == ("A", "B", "D", "C")
    assert "speeds clash" in motion.message


@pytest.mark.parametrize(
    ("speed", "kind"), [(-1, "directions clash"), (2, "speeds clash"), (0, "C is held still")]
)
def test_two_inputs_that_disagree_blame_the_path_between_them(speed, kind):
    motion = train_of("AB BC CD BE").solve({"A": 1, "C": speed})
    assert motion.jam == ("A", "B", "C")
    assert kind in motion.message


def test_a_held_driver_is_a_jam():
    assert train_of("AB", held=["A"]).solve().jam == ("A",)


@pytest.mark.parametrize("meshes", ["chain", "odd loop", "undriven chain"])
def test_long_trains_meet_no_recursion_limit(meshes):
    names = [f"g{i}" for i in range(5_001)]
    pairs = {
        "chain": pairwise(names),
        "odd loop": pairwise([*names, names[0]]),
        "undriven chain": pairwise(names[1:]),
    }[meshes]
    motion = gl.Train(dict.fromkeys(names, 20), pairs).solve()
    sizes = len(motion.speeds), len(motion.jam), len(motion.free)
    assert sizes == {"chain": (5001, 0, 0), "odd loop": (0, 5001, 0)}.get(meshes, (1, 0, 5000))
    assert len(motion.message) < 400


def test_ratios_can_be_read_between_any_two_members():
    motion = gl.simple_train(12, 30, 24).solve({"B": "-60"})
    assert (motion.speed_ratio, motion.reduction, motion.advantage) == (F(1, 2), 2, 2)
    assert motion.between("B", "A").speed_ratio == F(-5, 2)
    assert motion.message == (
        "For each clockwise turn of A, C makes 1/2 of a turn clockwise."
        " With B at −60, A turns clockwise at speed 150, and C turns clockwise at speed 75."
    )


@pytest.mark.parametrize(
    ("motion", "attribute", "cause"),
    [
        (train_of("AB BC CA").solve(), "speed_ratio", "jammed"),
        (train_of("AB CD").solve(), "reduction", "needs 1 more input"),
        (train_of("AB").solve({"A": 0}), "speed_ratio", "driver, A, stands still"),
        (train_of("AB CD", held=["C"]).solve(), "reduction", "target, D, stands still"),
        (train_of("ABc").solve({"A": 1, "c": 2}), "advantage", "power comes in at A and c"),
    ],
)
def test_a_missing_ratio_says_why(motion, attribute, cause):
    with pytest.raises(gl.GearlabError, match=cause):
        getattr(motion, attribute)


def test_a_speed_too_long_to_hold_is_refused_and_a_long_one_is_abridged():
    assert "≈" in gl.compound_train(*[(7, 97)] * 2_500).solve().message
    with pytest.raises(gl.GearlabError, match="10,000 digits"):
        gl.compound_train(*[(7, 9973)] * 2_600).solve()


def test_long_trains_with_many_open_speeds_agree_with_linsolve():
    # These have sums that are too long to be written out wherever they are used.
    seen = Counter()
    for seed in range(40):
        rng, train = random.Random(seed), in_series(9, held=False)
        shafts = [*train.shafts, *(rng.sample(train.members, 2) for _ in range(seed % 4))]
        options = {"gears": train.gears, "meshes": train.meshes, "internal": train.internal}
        options |= {"shafts": shafts, "held": []}
        given = {name: rng.randint(0, 3) for name in rng.sample(train.members, seed % 7)}
        motion = gl.Train(**options).solve(given)
        expected = linsolve(options, given, train.members) or {}
        assert motion.speeds == {m: F(str(v)) for m, v in expected.items() if v.is_number}, seed
        assert bool(motion.jam) != bool(expected), seed
        seen[motion.status] += 1
    assert seen["underdetermined"] > 25
