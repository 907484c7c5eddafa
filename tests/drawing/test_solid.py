import random

import gearlab as gl
from tests import machines as M


def compound(seed):
    rng = random.Random(seed)
    return gl.drive(
        *(
            tuple(rng.randint(8, 90) for _ in range(rng.choice([2, 2, 2, 3])))
            for _ in range(rng.randint(1, 6))
        )
    )


def manual(seed):
    rng = random.Random(seed)
    total = rng.randint(44, 80)
    pairs = [rng.randint(12, total - 12) for _ in range(rng.randint(2, 6))]
    gears = {"in": 17, "lay": total - 17, "ra": 12, "ri": rng.randint(12, 20), "rb": total - 18}
    meshes = [("in", "lay"), ("ra", "ri"), ("ri", "rb")]
    for n, teeth in enumerate(pairs):
        gears |= {f"a{n}": teeth, f"b{n}": total - teeth + rng.choice([0, 0, 1, -2])}
        meshes.append((f"a{n}", f"b{n}"))
    shafts = {"input": ["in"], "lay": ["ra", *(f"a{n}" for n in range(len(pairs)))], "output": []}
    loose = ["in", "rb", *(f"b{n}" for n in range(len(pairs)))]
    clutches = {f"K{gear}": (gear, "output") for gear in loose}
    train = gl.Train(gears, meshes, shafts=shafts)
    return gl.Transmission(train, clutches, shifts={name: [name] for name in clutches})


T = gl.Train
ODD = [
    T({"A": 20, "R": 60}, [("A", "R")], internal=["R"]),
    T({"A": 40, "R": 46}, [("A", "R")], internal=["R"]),
    T(
        {"A": 40, "R": 50},
        [("A", "R", "arm")],
        internal=["R"],
        held=["R"],
        driver="arm",
        target="A",
    ),
    T(
        {"A": 40, "R": 42},
        [("A", "R", "arm")],
        internal=["R"],
        held=["R"],
        driver="arm",
        target="A",
    ),
    T({"A": 8, "R": 24}, [("A", "R")], internal=["R"]),
    T({"S": 18, "P": 12, "R": 42}, [("S", "P"), ("P", "R")], internal=["R"], axes=[("S", "R")]),
    gl.Transmission(
        T(
            {"in": 15, "F": 30, "R": 30},
            joints=[gl.Bevel("F", "in"), gl.Bevel("R", "in", facing=True)],
            shafts={"output": []},
            driver="in",
        ),
        {"ahead": ("F", "output"), "astern": ("R", "output")},
        shifts={"F": ["ahead"], "R": ["astern"]},
    ),
    T({"A": 21, "B": 31, "C": 21}, joints=[gl.Bevel("A", "B"), gl.Bevel("B", "C")]),
    T({"A": 21, "B": 31, "C": 40}, joints=[gl.Bevel("A", "B"), gl.Bevel("B", "C")]),
    T(
        {"S": 12, "P": 24, "R": 60, "Q": 21, "R2": 57},
        [("S", "P", "c"), ("P", "R", "c"), ("Q", "R2", "c")],
        shafts=[("P", "Q")],
        internal=["R", "R2"],
        held=["R"],
        target="R2",
        planets={"c": 3},
    ),
    gl.planetary_train(8, 8, 24, planets=4),
    gl.planetary_train(12, 30, 72, planets=3),
    gl.planetary_train(60, 6, 72, planets=12),
    T({"A": 20, "B": 20, "C": 20, "D": 20}, [("A", "B"), ("B", "C"), ("C", "D"), ("D", "A")]),
    T({"A": 20, "B": 30, "C": 25}, [("A", "B"), ("B", "C"), ("C", "A")]),
    gl.LEVELS[3].train(gl.LEVELS[3].solutions()[0])
    if hasattr(gl.LEVELS[3], "train")
    else gl.LEVELS[3].check(gl.LEVELS[3].solutions()[0]).train,
    gl.simple_train(6, 200),
    gl.simple_train(20),
    gl.simple_train(*[12, 30] * 15),
    gl.drive((12, 12), gl.planetary_train(30, 30, 90, held="sun"), (12, 12), (80, 10)),
    gl.drive(gl.Worm(1, 20), gl.Worm(2, 40), gl.Worm(1, 12), gl.Worm(8, 30)),
    gl.drive((12, 30), gl.differential(11, 41)).solve({"A": 1, "G": 0}),
    T({"A": 20, "B": 40, "X": 10, "Y": 30}, [("A", "B"), ("X", "Y")]),
    M.in_series(6),
    gl.drive(gl.Belt(10, 900)),
    gl.drive(
        gl.Chain(
            120,
            9,
        )
    ),
    gl.drive(gl.Wheel("1 m")),
    gl.drive(gl.Rack(8, "4 mm")),
    gl.drive(gl.Bevel(6, 90)),
    gl.drive(gl.Bevel(8, 8)),
]


def odd(n):
    return ODD[n]
