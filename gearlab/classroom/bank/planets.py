"""The bank's questions on planetary gears."""

from gearlab.classroom import course
from gearlab.classroom.authoring.part import part
from gearlab.classroom.authoring.question import question
from gearlab.classroom.bank.entry import EXAM, BankEntry
from gearlab.classroom.question import Question
from gearlab.model.builders import planetary_train
from gearlab.model.train import Train, copy_train


def _cordless_screwdriver() -> Question:
    return question(
        planetary_train(12, 18, 48),
        given={"sun": "1500 rpm"},
        loads={"sun": "0.4 N m"},
        convention=EXAM,
        text="In a cordless screwdriver, the sun ({sun} teeth) turns clockwise at {sun.speed}, with"
        " a torque of {sun.load}. The planets have {planet} teeth each. The ring ({ring} teeth) is"
        " fixed to the case, and the carrier turns the bit. Ignore losses.",
        vary={
            "sun": [12, 18],
            "planet": [15, 18, 21, 24, 27, 30, 36],
            "sun.speed": [1200, 1500, 1800, 2100],
            "sun.load": [0.3, 0.4, 0.5],
        },
        parts=[
            part(
                "reduction",
                marks=2,
                text="Find the gear ratio, as turns of the sun : turns of the carrier.",
            ),
            part(
                "speed",
                direction=True,
                text="Find the speed of the bit, in rpm, and its direction.",
            ),
            part("load", text="Find the torque on the bit, in N m."),
        ],
    )


def _hub_gear() -> Question:
    return question(
        copy_train(planetary_train(20, 20, 60, held="sun"), driver="carrier", target="ring"),
        given={"carrier": "150 rpm"},
        text="In a bicycle's hub gear, the sun ({sun} teeth) is fixed to the frame, and each planet"
        " has {planet} teeth. In top gear, the chain turns the carrier clockwise at {carrier.speed},"
        " and the ring ({ring} teeth) turns the wheel.",
        vary={
            "sun": [18, 20, 24, 30],
            "planet": [12, 15, 18, 20, 21],
            "carrier.speed": range(120, 211, 15),
        },
        parts=[
            part(
                "speed",
                marks=3,
                direction=True,
                text="Find the speed of the wheel, in rpm, and its direction.",
            ),
            part(
                "choice",
                text="In bottom gear, the chain turns the ring, and the carrier turns the wheel. How"
                " does the wheel turn then?",
                choices=["Faster than the ring", "More slowly than the ring", "Backwards"],
                answer="More slowly than the ring",
                hint="They are the same gears, with the drive going the other way through them.",
            ),
        ],
    )


def _food_mixer() -> Question:
    return question(
        Train(
            {"planet": 16, "ring": 56},
            [("planet", "ring", "arm")],
            internal=["ring"],
            held=["ring"],
            driver="arm",
            target="planet",
        ),
        given={"arm": "60 rpm"},
        text="In a food mixer, an arm turns clockwise at {arm.speed}. It carries a planet of"
        " {planet} teeth, which rolls round inside a fixed ring of {ring} teeth. The beater is fixed"
        " to the planet.",
        vary={
            "planet": [14, 16, 18, 20],
            "ring": [48, 54, 56, 60, 63, 70, 72],
            "arm.speed": range(40, 101, 10),
        },
        parts=[
            part(
                "number",
                text="Imagine riding on the arm. How fast does the planet seem to turn, in rpm?",
                unit="rpm",
                answer=lambda v: v["arm.speed"] * v["ring"] / v["planet"],
                hint="From the arm, the ring seems to turn at {arm.speed}, and it drives the planet"
                " as an ordinary gear would: multiply by {ring}/{planet}.",
            ),
            part(
                "speed",
                direction=True,
                marks=3,
                text="Find the beater's speed as seen from the kitchen, in rpm, and its direction.",
            ),
        ],
    )


def _hybrid_car() -> Question:
    return question(
        copy_train(planetary_train(30, 24, 78, held=None), driver="carrier", target="sun"),
        given={"carrier": "2000 rpm", "ring": "1500 rpm"},
        text="In a hybrid car, the engine turns the carrier of a planetary set clockwise at"
        " {carrier.speed}. The ring ({ring} teeth) is geared to the road wheels, and turns clockwise"
        " at {ring.speed}. The sun ({sun} teeth) is fixed to a generator. Each planet has {planet}"
        " teeth.",
        vary={
            "planet": [21, 24, 27],
            "carrier.speed": range(1200, 2401, 200),
            "ring.speed": range(1000, 3501, 500),
        },
        parts=[
            part(
                "speed",
                direction=True,
                marks=3,
                text="Find the generator's speed, in rpm, and its direction.",
            ),
            part(
                "speed",
                given={"ring": 0, "carrier": "1000 rpm"},
                marks=2,
                text="The car stops, so that the ring stands still, and the engine idles at"
                " {carrier.speed}. How fast does the generator turn, in rpm?",
            ),
        ],
    )


def _tractor_hub() -> Question:
    return question(
        planetary_train(18, 27, 72),
        loads={"sun": "400 N m"},
        convention=EXAM,
        text="Each wheel of a tractor is fixed to the carrier of a planetary set. The axle turns the"
        " sun ({sun} teeth) with a torque of {sun.load}. Each planet has {planet} teeth, and the"
        " ring ({ring} teeth) is fixed. Ignore losses.",
        vary={
            "sun": [15, 18, 21, 24],
            "planet": [18, 21, 24, 27, 30, 36],
            "sun.load": range(300, 701, 100),
        },
        parts=[
            part(
                "reduction",
                marks=2,
                text="Find the gear ratio, as turns of the axle : turns of the wheel.",
            ),
            part("load", text="Find the torque on the wheel, in N m."),
            part(
                "load",
                of="ring",
                text="Find the size of the torque that holds the ring still, in N m.",
            ),
        ],
    )


ENTRIES = [
    BankEntry(
        _cordless_screwdriver,
        "planetary gears",
        2,
        course.PLANETARY,
        "Ratio, speed and direction, torque",
    ),
    BankEntry(
        _hub_gear, "planetary gears", 2, course.PLANETARY, "Speed with the sun held, a choice"
    ),
    BankEntry(
        _food_mixer,
        "planetary gears",
        3,
        course.PLANETARY,
        "A planet's speed, from the arm and from outside",
    ),
    BankEntry(_hybrid_car, "planetary gears", 3, course.PLANETARY, "Speeds with two inputs"),
    BankEntry(
        _tractor_hub,
        "planetary gears",
        3,
        course.PLANETARY,
        "Ratio, torque out, the torque that holds the ring",
    ),
]
