"""Transmissions for tests: published ones, entered afresh from their tables, and random ones."""

import random
from contextlib import suppress

import gearlab as gl


def sets(*teeth, **others):
    """Return planetary sets S1, P1, R1 and C1…, each given by its sun and ring."""
    gears, meshes = {}, []
    for n, (sun, ring) in enumerate(teeth, 1):
        gears |= {f"S{n}": sun, f"P{n}": (ring - sun) // 2, f"R{n}": ring}
        meshes += [(f"S{n}", f"P{n}", f"C{n}"), (f"P{n}", f"R{n}", f"C{n}")]
    return gl.Train(gears, meshes, internal=[f"R{n + 1}" for n in range(len(teeth))], **others)


def ravigneaux(**others):
    gears = {"s": 30, "short": 17, "long": 18, "S": 36, "R": 72}
    pairs = [("s", "short"), ("short", "long"), ("long", "S"), ("long", "R")]
    return gl.Train(gears, [(*pair, "c") for pair in pairs], internal=["R"], **others)


# The ratios are Wikipedia's, and the connections are from github.com/pablomarcel/gearsets.
NINE_G = gl.Transmission(
    sets(
        *((46, 98), (44, 100), (36, 84), (34, 86)),
        shafts={"input": ["S1", "C4"], "output": ["C3"], "R1": ["C2"], "R2": ["S3", "S4"]},
    ),
    clutches={"D": ("C3", "R4"), "E": ("C1", "R2"), "F": ("input", "C1")},
    brakes={"A": "S2", "B": "R3", "C": "C1"},
    shifts=dict(
        zip(
            "123456789R",
            ["ABE", "BEF", "ABF", "ABD", "ADF", "DEF", "ADE", "CDE", "ACD", "ABC"],
            strict=True,
        )
    ),
)
AOD = gl.Transmission(
    ravigneaux(shafts={"input": [], "output": ["R"]}),
    clutches={"forward": ("input", "s"), "reverse": ("input", "S"), "direct": ("input", "c")},
    brakes={"low": "c", "band": "S"},
    shifts={
        1: ["forward", "low"],
        2: ["forward", "band"],
        3: ["forward", "direct"],
        4: ["direct", "band"],
        "R": ["reverse", "low"],
    },
)
# ZF's 6HP26, which is Lepelletier's layout: a set with its sun held, and then a Ravigneaux.
SIX_HP = gl.Transmission(
    gl.Train(
        {"S1": 37, "P1": 17, "R1": 71, "S2": 38, "long": 23, "short": 22, "S3": 31, "R2": 85},
        [
            *((end, "P1", "C1") for end in ("S1", "R1")),
            *((end, "long", "C2") for end in ("S2", "R2", "short")),
            ("S3", "short", "C2"),
        ],
        internal=["R1", "R2"],
        held=["S1"],
        shafts={"input": ["R1"], "output": ["R2"]},
    ),
    clutches={"A": ("C1", "S3"), "B": ("C1", "S2"), "E": ("input", "C2")},
    brakes={"C": "S2", "D": "C2"},
    shifts={1: "AD", 2: "AC", 3: "AB", 4: "AE", 5: "BE", 6: "CE", "R": "BD"},
)
# It has a bare shaft that three clutches share. The tooth counts are an example.
TEN_SPEED = gl.Transmission(
    sets(
        *((45, 95), (51, 89), (73, 119), (23, 85)),
        shafts={"input": ["C2"], "S1": ["S2"], "C1": ["R4"], "R2": ["S3"], "R3": ["S4"]}
        | {"mid": [], "output": ["C4"]},
    ),
    clutches={"C": ("R2", "mid"), "D": ("C3", "mid"), "E": ("input", "R3"), "F": ("mid", "C1")},
    brakes={"A": "R1", "B": "S1"},
    shifts={1: "ABDE", 2: "ABCD", 3: "ACDE", 4: "ACDF", 5: "ACEF", 6: "ADEF", 7: "CDEF", 8: "BDEF"}
    | {9: "BCEF", 10: "BCDF", "R": "ABDF"},
)
WITH_REVERSE = gl.Transmission(
    gl.Train(
        {"A": 20, "B": 40, "C": 15, "D": 45, "G": 14, "idler": 18, "H": 40},
        [("A", "B"), ("C", "D"), ("G", "idler"), ("idler", "H")],
        shafts={"input": ["A"], "lay": ["B", "C", "G"], "output": []},
    ),
    clutches={"K1": ("D", "output"), "K2": ("input", "output"), "KR": ("H", "output")},
    shifts={"R": "KR", "N": [], "1": "K1", "2": "K2"},
)
MACHINES = map(gl.gallery.get, gl.gallery.names())
REAL = {machine.title: machine.transmission for machine in MACHINES if machine.transmission}
REAL |= {
    "9G-Tronic": NINE_G,
    "AOD": AOD,
    "6HP26": SIX_HP,
    "ten-speed": TEN_SPEED,
    "with reverse": WITH_REVERSE,
}


def automatic(seed):
    """Return up to four sets, joined at random, with clutches and brakes anywhere."""
    rng = random.Random(seed)
    while True:
        suns = [rng.randint(20, 60) for _ in range(rng.randint(1, 4))]
        teeth = [(sun, sun + rng.randint(28, 60)) for sun in suns]
        members = [f"{kind}{n + 1}" for n in range(len(suns)) for kind in "SCR"]
        shafts = {name: rng.sample(members, rng.choice([0, 1])) for name in ("input", "output")}
        for n in range(1, len(suns)):
            shafts[rng.choice(members[3 * n : 3 * n + 3])] = [rng.choice(members[: 3 * n])]
        ends = [*members, "input", "output"]
        clutches = {f"K{n}": rng.sample(ends, 2) for n in range(rng.randint(1, 7))}
        brakes = {f"B{n}": rng.choice(members) for n in range(rng.randint(0, 3))}
        names = [*clutches, *brakes]
        shifts = {n: rng.sample(names, rng.randint(0, len(names))) for n in range(1, 5)}
        with suppress(gl.GearlabError):  # A clutch between members that are already joined.
            return gl.Transmission(sets(*teeth, shafts=shafts), clutches, brakes, shifts)


def manual(seed):
    """Return a layshaft gearbox, whose pairs need not have one total, and may have a reverse."""
    rng = random.Random(seed)
    total = rng.randint(48, 80)
    gears, meshes, clutches = {}, [], {}
    for n in range(rng.randint(2, 6)):
        lay = rng.randint(14, total - 16)
        gears |= {f"L{n}": lay, f"M{n}": total - lay + rng.choice([0, 0, 1, -2])}
        meshes.append((f"M{n}", f"L{n}"))
        clutches[f"K{n}"] = (f"M{n}" if n else "input", "output")
    if rng.random() < 0.7:
        gears |= {"LR": 14, "idler": rng.randint(15, 24), "MR": total - 14 - rng.randint(6, 10)}
        meshes += [("LR", "idler"), ("idler", "MR")]
        clutches["KR"] = ("MR", "output")
    shafts = {"input": ["M0"], "lay": [name for name in gears if name[0] == "L"], "output": []}
    shifts = {name[1:]: name for name in clutches}
    return gl.Transmission(gl.Train(gears, meshes, shafts=shafts), clutches, shifts=shifts)
