"""Trains with several carriers, for tests and benchmarks."""

import random
from fractions import Fraction
from itertools import pairwise

import gearlab as gl


def in_series(count, held=True):
    """Return planetary sets, with each carrier on the next sun."""
    gears, meshes = {}, []
    for n in range(count):
        gears |= {f"s{n}": 18, f"p{n}": 12, f"r{n}": 42}
        meshes += [(f"s{n}", f"p{n}", f"c{n}"), (f"p{n}", f"r{n}", f"c{n}")]
    rings = [f"r{n}" for n in range(count)]
    shafts = [(f"c{n}", f"s{n + 1}") for n in range(count - 1)]
    return gl.Train(
        gears, meshes, internal=rings, shafts=shafts, held=rings * held, target=f"c{count - 1}"
    )


def epicyclic(seed, names=None):
    """Return a train of up to four coupled sets, and speeds for some of its members.

    Tooth counts often coincide, so that speeds cancel. `names` seeds what the members are called.
    """
    rng = random.Random(seed)
    pool = [f"{letter}{n}" for letter in "amzAZ" for n in range(9)]
    name = iter(random.Random(names).sample(pool, len(pool)) if names else pool).__next__
    gears, meshes, rings, shafts, earlier = {}, [], [], [], []
    for _ in range(rng.randint(1, 4)):
        row, carrier = [name() for _ in range(rng.choice([2, 3, 3, 3, 4]))], name()
        gears |= {gear: rng.choice([15, 30, 30, 45]) for gear in row}
        meshes += [(a, b, carrier) for a, b in pairwise(row)]
        rings += row[-1:] * (rng.random() < 0.6)
        central = [row[0], row[-1], carrier]
        for member in rng.sample(central, rng.choice([1, 1, 2]) if earlier else 0):
            shafts.append((member, rng.choice(earlier)))
        earlier += central
    driver, target = rng.sample(earlier, 2)
    train = gl.Train(gears, meshes, internal=rings, shafts=shafts, driver=driver, target=target)
    given = {}
    for member in rng.sample(train.members, len(train.members)):
        if member not in train.solve(given).speeds and rng.random() < 0.9:
            given[member] = Fraction(rng.choice([0, 0, 1, 5, -7, 100]))
    return train, given


def compound(seed):
    """Return spur gears that branch, with several on some shafts."""
    rng = random.Random(seed)
    gears, meshes, shafts = {"g0": rng.randint(10, 60)}, [], []
    for _ in range(rng.randint(1, 7)):
        mate = rng.choice(list(gears)[-3:])
        if rng.random() < 0.6:
            shafts.append((mate, f"g{len(gears)}"))
            mate = shafts[-1][1]
            gears[mate] = rng.randint(8, 40)
        meshes.append((mate, f"g{len(gears)}"))
        gears[meshes[-1][1]] = rng.randint(10, 90)
    return gl.Train(gears, meshes, shafts=shafts)
