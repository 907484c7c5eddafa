"""The gallery's machines that shift: manual and automatic gearboxes, and bicycle hubs."""

from fractions import Fraction
from typing import Any

from gearlab.gallery.machine import Machine
from gearlab.model.speeds.roles import MachineLabels
from gearlab.model.train import Train
from gearlab.model.transmission.transmission import Transmission


def _machine(
    title: str, box: Transmission, story: str, source: str, labels: MachineLabels
) -> Machine:
    return Machine(title, box["1"], story, source, transmission=box, _labels=labels)


def _labels(box: Transmission, ends: dict[str, str], names: dict[str, str]) -> MachineLabels:
    """Return a gearbox's labels, given the fitting and the label at its input and at its output."""
    members = (box.train.driver, box.train.target)
    parts = dict(zip(members, ends.values(), strict=True))
    fittings = dict(zip(members, ends, strict=True))
    return MachineLabels(parts, names=names, fittings=fittings, planets=3)


def _set_names(count: int) -> dict[str, str]:
    """Return the names of the members of some planetary sets."""
    nouns = {"S": "sun", "P": "planet", "R": "ring", "C": "carrier"}
    numbers = range(1, count + 1)
    return {f"{letter}{n}": f"{noun} {n}" for letter, noun in nouns.items() for n in numbers}


def _planetary_sets(*teeth: tuple[int, int]) -> dict[str, Any]:
    """Return the arguments for planetary sets, each given by its sun and its ring."""
    gears: dict[str, int] = {}
    meshes = []
    for n, (sun, ring) in enumerate(teeth, 1):
        gears |= {f"S{n}": sun, f"P{n}": (ring - sun) // 2, f"R{n}": ring}
        meshes += [(f"S{n}", f"P{n}", f"C{n}"), (f"P{n}", f"R{n}", f"C{n}")]
    return {"gears": gears, "meshes": meshes, "internal": [g for g in gears if g.startswith("R")]}


def _five_speed_manual() -> Transmission:
    pairs = {"1": (13, 44), "2": (25, 44), "3": (39, 46), "4": (47, 42), "5": (54, 38)}
    gears: dict[str, int] = {}
    modules: dict[str, Fraction] = {}
    for n, teeth in pairs.items():
        gears |= {f"A{n}": teeth[0], f"B{n}": teeth[1]}
        modules |= dict.fromkeys((f"A{n}", f"B{n}"), Fraction(150, sum(teeth)))  # 75 mm apart.
    train = Train(
        gears | {"pinion": 20, "wheel": 89},
        [*((f"A{n}", f"B{n}") for n in pairs), ("pinion", "wheel")],
        shafts={"input": [f"A{n}" for n in pairs], "lay": ["pinion"], "output": ["wheel"]},
        module=modules | dict.fromkeys(("pinion", "wheel"), Fraction(9, 4)),
    )
    clutches = {f"K{n}": (f"B{n}", "lay") for n in pairs}
    return Transmission(train, clutches, shifts={n: [f"K{n}"] for n in pairs})


_THREE_SPEED_MANUAL = Transmission(
    Train(
        {"A": 12, "B": 36, "C": 16, "D": 32, "E": 24, "F": 24, "G": 10, "idler": 12, "H": 30},
        [("A", "B"), ("C", "D"), ("E", "F"), ("G", "idler"), ("idler", "H")],
        shafts={"engine": ["A", "C", "E", "G"], "output": []},
        driver="engine",
    ),
    clutches={f"K{shift}": (gear, "output") for shift, gear in zip("123R", "BDFH", strict=True)},
    shifts={shift: [f"K{shift}"] for shift in "123R"},
)

_THREE_SPEED_HUB = Transmission(
    Train(
        {"sun": 20, "planet": 20, "ring": 60},
        [("sun", "planet", "carrier"), ("planet", "ring", "carrier")],
        internal=["ring"],
        held=["sun"],
        shafts={"chain": [], "wheel": []},
        driver="chain",
        target="wheel",
    ),
    clutches={
        "A": ("chain", "ring"),
        "B": ("chain", "carrier"),
        "C": ("carrier", "wheel"),
        "D": ("ring", "wheel"),
    },
    shifts={"1": "AC", "2": "AD", "3": "BD"},
)

_THREE_SPEED_AUTOMATIC = Transmission(
    Train(
        **_planetary_sets((35, 73), (35, 73)),
        shafts={"input": [], "S1": ["S2"], "output": ["C1", "R2"]},
    ),
    clutches={"A": ("input", "R1"), "B": ("input", "S1")},
    brakes={"C": "S1", "D": "C2"},
    shifts={"1": "AD", "2": "AC", "3": "AB", "R": "BD"},
)

_EIGHT_SPEED_AUTOMATIC = Transmission(
    Train(
        **_planetary_sets((48, 96), (48, 96), (69, 111), (23, 85)),
        shafts={
            "S1": ["S2"],
            "C1": ["R4"],
            "R2": ["S3"],
            "R3": ["S4"],
            "input": ["C2"],
            "output": ["C4"],
        },
    ),
    clutches={"C": ("input", "S4"), "D": ("C3", "C4"), "E": ("S3", "S4")},
    brakes={"A": "S1", "B": "R1"},
    shifts={
        "1": "ABC",
        "2": "ABE",
        "3": "BCE",
        "4": "BDE",
        "5": "BCD",
        "6": "CDE",
        "7": "ACD",
        "8": "ADE",
        "R": "ABD",
    },
)

_SEVEN_SPEED_HUB = Transmission(
    Train(
        {"S1": 30, "P1": 12, "S2": 27, "P2": 16, "ring": 60, "S3": 21, "P3": 23},
        [(*pair, "cage") for pair in (("S1", "P1"), ("S2", "P2"), ("P2", "ring"), ("S3", "P3"))],
        internal=["ring"],
        shafts={"P1": ["P2", "P3"], "input": [], "output": []},
        planets={"cage": 3},
    ),
    clutches={
        "A": ("input", "ring"),
        "B": ("input", "cage"),
        "C": ("cage", "output"),
        "D": ("ring", "output"),
    },
    brakes={"X": "S1", "Y": "S2", "Z": "S3"},
    shifts={"1": "ACX", "2": "ACY", "3": "ACZ", "4": "ABD", "5": "BDZ", "6": "BDY", "7": "BDX"},
)

_FIVE_SPEED_MANUAL = _five_speed_manual()
_IN_A_CAR = {"engine": "engine", "road wheel": "wheels"}
_IN_A_BICYCLE = {"sprocket": "chain", "shell": "wheel"}

GEARBOXES = {
    "three-speed manual": _machine(
        "A three-speed manual gearbox, with round numbers",
        _THREE_SPEED_MANUAL,
        "Every pair is always in mesh, but the gears on the output shaft spin loose until a clutch"
        " fixes one to it. Each forward pair has 48 teeth in all, so that it spans the same two"
        " shafts. Reverse goes through an idler.",
        "The tooth counts are our own, to make the sums easy",
        _labels(_THREE_SPEED_MANUAL, _IN_A_CAR, {}),
    ),
    "manual gearbox": _machine(
        "A five-speed manual gearbox",
        _FIVE_SPEED_MANUAL,
        "All five pairs of gears are in mesh all the time, but those on the second shaft spin freely"
        " on it. The gear lever locks one of them to that shaft, whose pinion drives the wheels. The"
        " pairs have different tooth sums, and yet must span one distance, so each has teeth of its"
        " own size. Reverse is left out.",
        "Tooth counts: a General Motors service manual for 2005, https://gm.saturn.team/Buick/Regal/"
        "2005/51/5/5328/129423. The modules are our own, and so is putting every clutch on one shaft",
        _labels(_FIVE_SPEED_MANUAL, _IN_A_CAR, {"wheel": "final wheel"}),
    ),
    "three-speed automatic": _machine(
        "A three-speed automatic: the ZF 3HP22",
        _THREE_SPEED_AUTOMATIC,
        "This is Simpson's layout: two equal planetary sets, with their suns joined, and the first"
        " carrier fixed to the second ring. No gear ever slides. Any two of the clutches and brakes"
        " settle every speed, and each shift up lets one go and takes up another.",
        "Suns, rings and ratios: Wikipedia, as of 2020, https://a.osmarks.net/content/"
        "wikipedia_en_all_maxi_2020-08/A/ZF_3HP22_transmission. The planets follow from"
        " those. Of its three brakes, the two that hold the suns are shown as one",
        _labels(_THREE_SPEED_AUTOMATIC, _IN_A_CAR, _set_names(2)),
    ),
    "eight-speed automatic": _machine(
        "An eight-speed automatic: the ZF 8HP70",
        _EIGHT_SPEED_AUTOMATIC,
        "Four planetary sets, two brakes and three clutches give eight gears and reverse. Three of"
        " the five are always engaged, and each step to the next gear changes only one of them.",
        "Suns, rings and ratios: Wikipedia, https://www.wikiwand.com/en/articles/ZF_8HP_transmission."
        " The planets follow from those. The"
        " connections were not seen there, but they give all nine of its ratios",
        _labels(_EIGHT_SPEED_AUTOMATIC, _IN_A_CAR, _set_names(4)),
    ),
    "three-speed hub": _machine(
        "A three-speed bicycle hub",
        _THREE_SPEED_HUB,
        "The sun is fixed to the axle. In bottom gear the chain turns the ring, and the carrier turns"
        " the wheel. Top gear swaps the two, and middle gear is direct. The real hub uses pawls and"
        " a sliding clutch where these four clutches are drawn.",
        "Ratios: Jobst Brandt, https://www.sheldonbrown.com/brandt/sturmey-archer.html. The tooth"
        " counts are an example that gives them",
        _labels(_THREE_SPEED_HUB, _IN_A_BICYCLE, {})._replace(planets=4),
    ),
    "seven-speed hub": _machine(
        "A seven-speed bicycle hub: the Sturmey-Archer Sprinter 7",
        _SEVEN_SPEED_HUB,
        "Each planet has three steps, and each step has a sun of its own that can be locked to the"
        " axle. Driving the ring and taking the drive from the cage gives three low gears. The other"
        " way round gives three high ones, and in the middle gear it all turns as one."
        " The real hub uses pawls where these clutches and brakes are drawn.",
        "Tooth counts and ratios: John Allen, http://john-s-allen.com/gears/hubratios_files/"
        "sheet052.htm. The number of planets is our own",
        _labels(_SEVEN_SPEED_HUB, _IN_A_BICYCLE, _set_names(3)),
    ),
}
