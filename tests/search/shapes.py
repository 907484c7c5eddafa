"""Trains to search, and the search done the slow way: by `with_teeth`, `fit()` and `solve()`."""

import random
from fractions import Fraction as F
from itertools import product

import gearlab as gl
from tests import drives


def wolfrom(planets=3, module=1, counts=(12, 15, 12, 42, 39)):
    return gl.Train(
        dict(zip(["sun", "p1", "p2", "r1", "r2"], counts, strict=True)),
        [("sun", "p1", "arm"), ("p1", "r1", "arm"), ("p2", "r2", "arm")],
        internal=["r1", "r2"],
        shafts=[("p1", "p2")],
        held=["r1"],
        driver="sun",
        target="r2",
        planets={"arm": planets},
        module=module,
    )


def reverted(first=1, second=1, counts=(15, 45, 20, 40)):
    return gl.Train(
        dict(zip("ABCD", counts, strict=True)),
        [("A", "B"), ("C", "D")],
        shafts=[("B", "C")],
        axes=[("A", "D")],
        module=first if first == second else {"A": first, "B": first, "C": second, "D": second},
    )


def stepped(planets=3, ring=True, counts=(18, 12, 15, 45)):
    """A sun, a stepped planet, and a held ring or second sun."""
    return gl.Train(
        dict(zip("CDEG", counts, strict=True)),
        [("C", "D", "B"), ("E", "G", "B")],
        internal=["G"] if ring else [],
        shafts=[("D", "E")],
        held=["G"],
        driver="C",
        target="B",
        planets={"B": planets},
    )


def double_planets(planets=3):
    return gl.Train(
        {"sun": 21, "inner": 12, "outer": 12, "ring": 63},
        [("sun", "inner", "arm"), ("inner", "outer", "arm"), ("outer", "ring", "arm")],
        internal=["ring"],
        held=["ring"],
        driver="sun",
        target="arm",
        planets={"arm": planets},
    )


def two_paths():
    """A chain beside a reverted pair, after a first stage. It turns only if the two agree."""
    return gl.Train(
        {"in": 12, "A": 24, "B": 12, "C": 24, "D": 10, "E": 20, "out": 30, "F": 15},
        [("in", "A"), ("F", "out")],
        joints=[gl.Chain("B", "C"), gl.Chain("D", "E")],
        shafts=[("A", "B", "D"), ("C", "E", "F")],
        target="out",
    )


def shape(seed):
    rng = random.Random(seed)
    count = rng.choice([1, 2, 3, 3, 4, 5])
    held = rng.choice(["ring", "sun", "carrier"])
    return rng.choice(
        [
            lambda: gl.planetary_train(rng.randint(8, 24), 12, held=held, planets=count),
            lambda: wolfrom(count),
            lambda: stepped(count),
            lambda: stepped(count, ring=False, counts=(18, 12, 15, 15)),
            lambda: double_planets(count),
            lambda: reverted(),
            lambda: reverted(F(5, 4), 1, (12, 36, 20, 40)),
            lambda: reverted(1, "1.03", (21, 41, 20, 40)),
            two_paths,
            lambda: drives.in_a_row(seed, most=3),
            lambda: drives.in_a_row(seed, most=3),
            lambda: drives.tangle(seed)[0],
            lambda: drives.tangle(seed)[0],
            lambda: gl.drive(gl.planetary_train(18, 12, planets=3), wolfrom(count)),
        ]
    )()


def request(seed):
    """Return a train, small ranges round its own counts, and the other arguments."""
    train, rng = shape(seed), random.Random(f"request {seed}")
    names = rng.sample(list(train.gears), min(len(train.gears), rng.randint(1, 4)))
    most = {1: 12, 2: 5, 3: 3, 4: 2}.get(len(names), 1)
    unknown = {}
    for name in names:
        own = train.gears[name]
        step = rng.choice([1, 1, 1, 2, 3])
        near = range(own - step * rng.randint(0, most), own + step * rng.randint(1, most), step)
        unknown[name] = [n for n in near if n > 0]
    asked = {"top": rng.choice([1, 3, 10, 1000])}
    motion = train.solve()
    ratio = motion.speeds.get(train.target) or F(1, 3)
    ratio *= rng.choice([1, 1, F(101, 100), F(rng.randint(1, 300), 100), -1, 10**9])
    if kind := rng.choice(["speed_ratio", "reduction", "reduction", None]):
        asked[kind] = ratio if kind == "speed_ratio" else abs(1 / ratio)
    if train.meshes and rng.random() < 0.25:
        pair = rng.choice(train.meshes)[:2]
        asked["centres"] = {pair: train.centre_distance(*pair) or 1}
    return train, unknown, asked


def brute_force(train, unknown, speed_ratio=None, reduction=None, centres=None, where=None, top=10):
    """Return (counts, error) for the best designs."""
    names, rows = [gear for gear in train.gears if gear in unknown], []
    for counts in product(*(unknown[name] for name in names)):
        built = train.with_teeth(dict(zip(names, counts, strict=True)))
        if any(built.centre_distance(*pair) != far for pair, far in (centres or {}).items()):
            continue
        error = 0
        if speed_ratio or reduction:
            speed = built.solve().speeds.get(built.target)
            if not speed or (speed_ratio and speed * speed_ratio < 0):
                continue
            error = speed - speed_ratio if speed_ratio else abs(1 / speed) - reduction
        if built.fit().ok and not built.solve().jam and (not where or where(built.gears)):
            rows.append((abs(error), sum(counts), counts, dict(built.gears), error))
    return [row[-2:] for row in sorted(rows)[:top]]
