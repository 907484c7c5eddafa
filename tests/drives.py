"""Drives for tests: random ones, with each joint's law written out again for sympy."""

import random
from fractions import Fraction as F

import sympy

import gearlab as gl

HUMPAGE = gl.Train(
    {"B": 20, "C": 80, "D": 80, "E": 30, "F": 32},
    joints=[
        gl.Bevel("B", "D", carrier="arm"),
        gl.Bevel("C", "D", carrier="arm", facing=True),
        gl.Bevel("F", "E", carrier="arm", facing=True),
    ],
    shafts=[("D", "E")],
    driver="B",
    target="F",
)
EVERY_JOINT = gl.drive(
    gl.Belt("40 mm", "12 cm", crossed=True),
    gl.Chain(30, 15, pitch="0.5 in"),
    (12, 20, 36),
    gl.Bevel(15, 45),
    gl.Worm(2, 40, hand="left"),
    gl.Rack(13, pitch="4 mm"),
)
SOLD = {
    "reducer": gl.drive(gl.Reducer("-1234.5:1")),
    "two reducers": gl.drive(gl.Reducer(5), gl.Reducer(3), (12, 30)),
    "robot": gl.drive(gl.Reducer("19.2:1"), gl.Belt(40, 120, centres=300), gl.Wheel("205/55R16")),
    "lathe": gl.drive((20, 40), (30, 50), gl.Screw("3 mm")),
    "jack": gl.drive(gl.Wheel(400, kind="crank"), gl.Worm(1, 24), gl.Screw("6 mm", starts=2)),
    "printer": gl.drive(gl.Belt(20, 60, pitch="GT2", centres=59.5), gl.Reducer(4), gl.Screw(2, 4)),
}


def stage(rng):
    def teeth():
        return rng.randint(9, 60)

    def flip():
        return rng.random() < 0.4

    return rng.choice(
        [
            lambda: tuple(teeth() for _ in range(rng.choice([2, 2, 3]))),
            lambda: gl.Belt(f"{teeth() / 4} in", 5 * teeth(), crossed=flip()),
            lambda: gl.Chain(teeth(), teeth(), pitch="0.5 in" if flip() else None),
            lambda: gl.Worm(rng.randint(1, 4), 10 + teeth(), hand="left" if flip() else "right"),
            lambda: gl.Bevel(teeth(), teeth(), facing=flip()),
            lambda: gl.planetary_train(18, 12, 42, held=rng.choice(["ring", "sun", "carrier"])),
        ]
    )()


def in_a_row(seed, most=4):
    """Return a drive that may begin with a crank, and end with a wheel, a drum or a rack."""
    rng = random.Random(seed)
    ends = [gl.Wheel("27 in"), gl.Wheel("20 cm", kind="drum"), gl.Rack(14, "5 mm")]
    start = [gl.Wheel(radius=170, kind="crank")] * (rng.random() < 0.2)
    middle = [stage(rng) for _ in range(rng.randint(1, most))]
    return gl.drive(*start, *middle, *rng.sample(ends, rng.choice([0, 1])))


def tangle(seed):
    """Return joints of all kinds between a few shafts, with the speeds given and the laws to obey.

    It may branch, loop and jam. The laws are written from the manual, and not from the engine.
    """
    rng = random.Random(seed)
    shafts = [[] for _ in range(rng.randint(2, 6))]
    gears, diameters, meshes, joints, rings, laws = {}, {}, [], [], [], []
    w = sympy.Symbol

    def new(shaft, table=gears):
        name = f"m{len(gears) + len(diameters)}"
        table[name] = rng.choice([12, 24, 24, 36]) + (table is diameters and F(1, 3))
        shaft.append(name)
        return name, sympy.Rational(table[name])

    for index in range(1, len(shafts) + rng.choice([0, 0, 1])):
        here = shafts[index % len(shafts)]
        there, *spare = rng.sample(
            [s for s in shafts[:index] if s is not here],
            min(index, 2) - (index == len(shafts) == 2),
        )
        kind, flag = (
            rng.choice(["mesh", "belt", "chain", "worm", "bevel", "cage", "set"]),
            rng.random() < 0.5,
        )
        table = diameters if kind == "belt" else gears
        (a, n), (b, m) = new(there, table), new(here, table)
        if kind in ("cage", "set"):
            arm, (planet, p) = f"arm{index}", new([])
            (spare[0] if spare else []).append(arm)
            if kind == "cage":
                joints += [gl.Bevel(a, planet, arm), gl.Bevel(b, planet, arm, facing=True)]
                laws += [(w(a) - w(arm)) * n + w(planet) * p, (w(b) - w(arm)) * m - w(planet) * p]
            else:
                meshes += [(a, planet, arm), (planet, b, arm)]
                rings.append(b)
                spin = (w(planet) - w(arm)) * p
                laws += [(w(a) - w(arm)) * n + spin, (w(b) - w(arm)) * m - spin]
            continue
        joint, sign = {
            "mesh": ((a, b), -1),
            "belt": (gl.Belt(a, b, crossed=flag), -1 if flag else 1),
            "chain": (gl.Chain(a, b), 1),
            "worm": (gl.Worm(a, b, hand="left" if flag else "right"), -1 if flag else 1),
            "bevel": (gl.Bevel(a, b, facing=flag), 1 if flag else -1),
        }[kind]
        (meshes if kind == "mesh" else joints).append(joint)
        laws.append(w(b) - sign * w(a) * n / m)
    laws += [w(first) - w(other) for first, *others in shafts for other in others]
    train = gl.Train(
        gears,
        meshes,
        diameters=diameters,
        joints=joints,
        internal=rings,
        shafts=[shaft for shaft in shafts if len(shaft) > 1],
        driver=shafts[0][0],
        target=shafts[-1][0],
    )
    given = {train.driver: rng.choice([60, -45])}
    for carrier in (member for member in train.members if member.startswith("arm")):
        if rng.random() < 0.8 and carrier in train.solve(given).free:
            given[carrier] = rng.choice([0, 0, 7])
    return train, given, laws + [w(member) - speed for member, speed in given.items()]
