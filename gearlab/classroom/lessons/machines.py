"""The questions of the lessons on real machines."""

from gearlab.classroom.authoring.question import question
from gearlab.classroom.question import Question
from gearlab.gallery import get as machine
from gearlab.model.builders import planetary_train
from gearlab.model.drives import differential, drive
from gearlab.model.joints.belt import Belt
from gearlab.model.joints.rack import Rack
from gearlab.model.joints.worm import Worm
from gearlab.model.train import Train


def bicycle() -> list[Question]:
    """Return the questions of "The bicycle"."""
    bike = machine("town bicycle").train
    fast = bike.with_teeth({"chainring": 48, "sprocket": 16})
    return [
        question(
            fast,
            "speed",
            given={"pedals": "50 rpm"},
            text="The chainring has 48 teeth, and the sprocket has 16. You pedal at 50 rpm. How fast"
            " does the back wheel turn, in rpm?",
            hint="How many times does the wheel turn for one turn of the pedals?",
        ),
        question(
            fast,
            "number",
            text="The same bicycle, with 48 teeth and 16, has a wheel that is 2 m round. How far does"
            " it go for one turn of the pedals, in metres?",
            answer=6,
            unit="m",
            hint="Find the wheel's turns first. Each of them is 2 m of road.",
        ),
        question(
            fast,
            "number",
            answer=50,
            unit="N",
            text="With 48 teeth and 16, your foot goes 1 m while the bicycle goes 6 m. You push on the"
            " pedal with 300 N. How hard does the tyre push on the road, in newtons?",
            hint="Find your work in one turn. Then spread it over the road.",
        ),
        question(
            drive(Belt("50 mm", "200 mm")),
            "speed",
            given={"A": "1200 rpm"},
            hint="How many times as wide is B? It is that many times slower.",
        ),
        question(
            bike.with_teeth({"chainring": 50, "sprocket": 20}),
            "speed",
            given={"pedals": "80 rpm"},
            unit="km/h",
            text="Harder, from the algebra. The chainring has 50 teeth, the sprocket has 20, and the"
            " wheel is 64 cm across. You pedal at 80 rpm. Find your speed along the road, in km/h,"
            " to one decimal place.",
            hint="Find the wheel's rpm, then metres a minute, then km in an hour.",
        ),
    ]


def changing_gear() -> list[Question]:
    """Return the questions of "Changing gear"."""
    gearbox = machine("three-speed manual").transmission
    assert gearbox
    return [
        question(
            gearbox["2"],
            "speed",
            given={"engine": "3600 rpm"},
            text="In second gear, 16 teeth drive 32. The engine turns at 3600 rpm. How fast does the"
            " output turn, in rpm?",
            hint="Find the gear ratio. The output is that many times slower.",
        ),
        question(
            ask="choice",
            text="The engine is running, and no clutch is engaged. What is the gearbox doing?",
            choices=["It is in neutral", "It is tied up", "It is in reverse"],
            answer="It is in neutral",
            hint="Is anything fixed to the output?",
        ),
        question(
            ask="number",
            text="Third gear is 1:1, and second is 2:1. The engine turns at 1500 rpm in third. You"
            " change down, and the car keeps its speed. How fast does the engine turn now, in rpm?",
            answer=3000,
            unit="rpm",
            hint="Start with the output's speed, which does not change.",
        ),
        question(
            ask="number",
            text="Every pair in a gearbox has 60 teeth in all. First gear is 4:1. How many teeth has"
            " its gear on the engine's shaft?",
            answer=12,
            hint="Share the teeth into five equal parts. The driver gets one of them.",
        ),
        question(
            ask="number",
            text="Harder, from the algebra. Two shifts have gear ratios of 3.6:1 and 2:1. You change up"
            " at 5400 rpm. To what speed does the engine drop, in rpm?",
            answer=3000,
            unit="rpm",
            hint="Divide the speed by the step, which is one gear ratio over the other.",
        ),
    ]


def worms_and_racks() -> list[Question]:
    """Return the questions of "Worms and racks"."""
    return [
        question(
            drive(Worm(1, 30)),
            "speed",
            given={"A": "900 rpm"},
            text="A worm of one start turns at 900 rpm, and drives a gear of 30 teeth. How fast does"
            " the gear turn, in rpm?",
            hint="Each turn of the worm moves the gear on by one tooth.",
        ),
        question(
            drive(Worm(2, 36)),
            "number",
            text="A worm of two starts drives a gear of 36 teeth. How many turns of the worm make one"
            " turn of the gear?",
            answer=18,
            hint="Each turn of this worm moves the gear on by two teeth.",
        ),
        question(
            drive(Rack(15, "4 mm")),
            "number",
            text="A pinion of 15 teeth drives a rack whose pitch is 4 mm. How far does the rack move"
            " in three turns, in mm?",
            answer=180,
            unit="mm",
            hint="Count the teeth that pass in three turns. Each moves the rack by 4 mm.",
        ),
        question(
            ask="choice",
            text="A lift's motor turns its drum through a worm. Why does the lift stay up when the"
            " power fails?",
            choices=[
                "The worm adds power",
                "Friction keeps the gear from turning the worm",
                "The worm reverses the direction",
            ],
            answer="Friction keeps the gear from turning the worm",
            hint="Think of pushing a nut straight along a bolt.",
        ),
        question(
            drive(Worm(1, 50), Rack(20, "10 mm")),
            "speed",
            given={"A": "1500 rpm"},
            unit="mm/s",
            text="Harder, from the algebra. A gate's motor turns a worm of one start at 1500 rpm. That"
            " drives a gear of 50 teeth, which is fixed to a pinion of 20. The rack's pitch is 10 mm."
            " How fast does the gate move, in mm/s?",
            hint="Find the pinion's turns in a second, and multiply by its teeth and the pitch.",
        ),
    ]


def car() -> list[Question]:
    """Return the questions of "The car in a bend", which also go back over the two lessons before it."""
    return [
        question(
            machine("three-speed manual").train,
            "speed",
            given={"engine": "2400 rpm"},
            text="In first gear, 12 teeth drive 36. The engine turns at 2400 rpm. How fast does the"
            " output turn, in rpm?",
            hint="Find the gear ratio. The output is that many times slower.",
        ),
        question(
            drive(Worm(1, 50)),
            "speed",
            given={"A": "3000 rpm"},
            text="A wiper's motor turns a worm at 3000 rpm. The worm has one thread, and drives a"
            " gear of 50 teeth. How fast does that gear turn, in rpm?",
            hint="Each turn of the worm moves the gear on by one tooth.",
        ),
        question(
            drive(Rack(12, "5 mm")),
            "number",
            text="A steering wheel turns a pinion of 12 teeth. The rack's teeth are 5 mm apart. How"
            " far does the rack move in two turns, in mm?",
            answer=120,
            unit="mm",
            hint="Count the teeth that pass in two turns. Each moves the rack by 5 mm.",
        ),
        question(
            differential(12, 48),
            "number",
            answer=230,
            unit="rpm",
            text="In a bend, the crown turns at 200 rpm and the left wheel at 170 rpm. How fast does"
            " the right wheel turn, in rpm?",
            hint="Whatever one wheel loses against the crown, the other gains.",
        ),
        question(
            differential(12, 48),
            "number",
            text="Harder, from the algebra. A car's wheels are 1.5 m apart, and the point halfway"
            " between them goes round a circle of radius 15 m. The crown turns at 100 rpm. How fast"
            " does the outer wheel turn, in rpm?",
            answer=105,
            unit="rpm",
            hint="The outer wheel is half the car's width further out. Speed goes with radius.",
        ),
    ]


def planetary() -> list[Question]:
    """Return the questions of "Planetary gears"."""
    return [
        question(
            _rolling("sun", 24),
            "speed_ratio",
            text="A planet of 12 teeth rolls once clockwise round a fixed sun of 24. How many turns"
            " does it make?",
            hint="Hold the carrier, and turn the sun once backward. Then add 1.",
        ),
        question(
            _rolling("ring", 36),
            "speed_ratio",
            text="A planet of 12 teeth rolls once clockwise round the inside of a fixed ring of 36."
            " How many turns does it make? Use a minus sign for counterclockwise.",
            hint="Hold the carrier. Inside a ring, a gear turns the same way as it.",
        ),
        question(
            planetary_train(12, 18, 48),
            "reduction",
            text="The sun has 12 teeth, and the ring, which is held, has 48. How many turns does the"
            " sun make for one turn of the carrier?",
            hint="Hold the carrier, and turn the ring once backward. Then add 1.",
        ),
        question(
            machine("bicycle hub").train,
            "number",
            answer=120,
            unit="rpm",
            text="In a hub's top gear, the chain turns the carrier at 90 rpm, and the ring turns the"
            " wheel. The fixed sun has 20 teeth, and the ring has 60. Find the wheel's speed, in rpm.",
            hint="The ring makes 4 turns while the carrier makes 3.",
        ),
        question(
            planetary_train(30, 23, 78, held=None),
            "speed",
            of="sun",
            given={"carrier": "1000 rpm", "ring": "500 rpm"},
            text="Harder, from the algebra. A Prius has a sun of 30 teeth and a ring of 78. Its engine"
            " turns the carrier at 1000 rpm, while the ring turns the same way at 500 rpm. How fast"
            " does the sun turn, in rpm?",
        ),
    ]


def _rolling(fixed: str, teeth: int) -> Train:
    """Return a planet of 12 teeth that is carried round a fixed "sun", or inside a fixed "ring"."""
    return Train(
        {fixed: teeth, "planet": 12},
        [(fixed, "planet", "carrier")],
        internal=[fixed] if fixed == "ring" else [],
        held=[fixed],
        driver="carrier",
        target="planet",
    )
