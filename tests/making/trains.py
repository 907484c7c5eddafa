"""Random trains of each kind that a kit can be made of."""

import gearlab as gl


def planetary(teeth, held, driver, target, **more):
    sun, planet = teeth
    return gl.Train(
        {"sun": sun, "planet": planet, "ring": sun + 2 * planet},
        [("sun", "planet", "carrier"), ("planet", "ring", "carrier")],
        internal=["ring"],
        held=[held],
        driver=driver,
        target=target,
        **more,
    )


def simple(random):
    return gl.simple_train(*(random.randint(11, 40) for _ in range(random.randint(2, 7))))


def compound(random):
    return gl.compound_train(
        *((random.randint(14, 30), random.randint(14, 36)) for _ in range(random.randint(2, 4)))
    )


def reverted(random):
    total = random.randint(44, 64)
    a, c = (random.randint(14, total - 14) for _ in "ac")
    gears = {"A": a, "B": total - a, "C": c, "D": total - c}
    return gl.Train(gears, [("A", "B"), ("C", "D")], shafts=[("B", "C")], axes=[("A", "D")])


def loop(random):
    gears = {name: random.randint(16, 26) for name in "ABCD"}
    return gl.Train(gears, [("A", "B"), ("B", "C"), ("C", "D"), ("D", "A")], target="C")


def ring(random):
    pinion = random.randint(12, 24)
    driver, target = random.sample(["pinion", "ring"], 2)
    gears = {"pinion": pinion, "ring": pinion + random.randint(14, 45)}
    return gl.Train(gears, [("pinion", "ring")], internal=["ring"], driver=driver, target=target)


def ring_and_pair(random):
    gears = {
        "A": random.randint(12, 16),
        "ring": random.randint(40, 50),
        "C": random.randint(25, 40),
        "D": random.randint(36, 44),
    }
    driver, target = random.sample(["A", "D"], 2)
    return gl.Train(
        gears,
        [("A", "ring"), ("C", "D")],
        internal=["ring"],
        shafts=[("ring", "C")],
        driver=driver,
        target=target,
    )


def one_set(random):
    held, driver, target = random.sample(["sun", "ring", "carrier"], 3)
    return planetary(
        (random.randint(12, 30), random.randint(12, 24)),
        held,
        driver,
        random.choice([target, target, "planet"]),
    )


def two_sets(random):
    gears, meshes = {}, []
    for n in "12":
        sun, planet = random.randint(15, 24), random.randint(12, 20)
        gears |= {f"S{n}": sun, f"P{n}": planet, f"R{n}": sun + 2 * planet}
        meshes += [(f"S{n}", f"P{n}", f"C{n}"), (f"P{n}", f"R{n}", f"C{n}")]
    driver, target = random.sample(["S1", "C2"], 2)
    return gl.Train(
        gears,
        meshes,
        internal=["R1", "R2"],
        shafts=[("C1", "S2")],
        held=["R1", "R2"],
        driver=driver,
        target=target,
    )


def stepped(random):
    """Wolfrom's: one ring is held, and the other creeps."""
    sun, first = random.randint(15, 24), random.randint(16, 22)
    second = first + random.choice([-3, -2, 2, 3])
    gears = {
        "sun": sun,
        "P": first,
        "Q": second,
        "held": sun + 2 * first,
        "out": sun + first + second,
    }
    meshes = [("sun", "P", "arm"), ("P", "held", "arm"), ("Q", "out", "arm")]
    return gl.Train(
        gears,
        meshes,
        internal=["held", "out"],
        shafts=[("P", "Q")],
        held=["held"],
        driver="sun",
        target="out",
    )


def double_planets(random):
    sun, planet = random.randint(20, 30), random.randint(12, 15)
    gears = {"sun": sun, "P": planet, "Q": planet, "ring": sun + 3 * planet + random.randint(0, 6)}
    held, driver, target = random.sample(["sun", "ring", "arm"], 3)
    meshes = [("sun", "P", "arm"), ("P", "Q", "arm"), ("Q", "ring", "arm")]
    return gl.Train(gears, meshes, internal=["ring"], held=[held], driver=driver, target=target)


def no_ring(random):
    gears = {
        "sun": random.randint(16, 30),
        "idler": random.randint(12, 20),
        "moon": random.randint(12, 30),
    }
    meshes = [("sun", "idler", "arm"), ("idler", "moon", "arm")]
    return gl.Train(
        gears,
        meshes,
        held=["sun"],
        axes=[("arm", "sun"), ("moon",)],
        driver="arm",
        target="moon",
    )


def rack(random):
    stages = [(random.randint(12, 20), random.randint(20, 44)) for _ in range(random.randint(0, 1))]
    return gl.drive(*stages, gl.Rack(random.randint(12, 30)))


KINDS = [
    simple,
    compound,
    reverted,
    loop,
    ring,
    ring_and_pair,
    one_set,
    two_sets,
    stepped,
    double_planets,
    no_ring,
    rack,
]
