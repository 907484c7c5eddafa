"""The questions of the lessons on spur trains."""

from gearlab.classroom.authoring.question import question
from gearlab.classroom.question import Question
from gearlab.model.builders import compound_train, simple_train
from gearlab.model.train import Train, copy_train

_EXAM = "driven:driver"


def two_gears() -> list[Question]:
    """Return the questions of "Two gears"."""
    return [
        question(simple_train(30, 18), "direction", given={"A": "10 rpm counterclockwise"}),
        question(
            simple_train(15, 60),
            "reduction",
            convention=_EXAM,
            hint="Write B's teeth : A's teeth, and cancel.",
        ),
        question(
            simple_train(40, 20),
            "speed",
            given={"A": "300 rpm"},
            hint="Is B smaller or bigger than A, and by how many times?",
        ),
        question(
            simple_train(16, 48),
            "teeth",
            given={"A": "1200 rpm", "B": "400 rpm"},
            hint="How many times slower is B? It has that many times A's teeth.",
        ),
        question(
            copy_train(simple_train(15, 45), module="4 mm"),
            "centre_distance",
            of=("A", "B"),
            text="Harder, from the algebra. Gears of 15 and 45 teeth have a module of 4 mm. How far"
            " apart must their axles be, in mm?",
        ),
    ]


def idlers() -> list[Question]:
    """Return the questions of "Idlers and loops"."""
    lines = ["ABC", "DEF", "GHI", "ADG", "BEH", "CFI"]
    square = Train(
        dict.fromkeys("ABCDEFGHI", 12),
        [(line[i], line[i + 1]) for line in lines for i in range(2)],
        positions={name: (12 * (i % 3), -12 * (i // 3)) for i, name in enumerate("ABCDEFGHI")},
    )
    return [
        question(simple_train(20, 14, 24, 12, 18), "direction"),
        question(
            simple_train(10, 25, 40),
            "reduction",
            convention=_EXAM,
            hint="B is an idler. Compare the teeth of C and A.",
        ),
        question(
            simple_train(36, 14, 22, 12),
            "speed",
            given={"A": "40 rpm"},
            hint="Only A and D count. Which is smaller, and by how many times?",
        ),
        question(
            square,
            "number",
            text="Nine gears stand in a square. Each meshes with those above, below and beside it. A"
            " is turned clockwise. How many gears go clockwise, counting A? If they jam, type 0.",
            answer=5,
            hint="What matters is the number of gears in each loop. Mark A's neighbours, then theirs.",
        ),
        question(
            simple_train(36, 20, 16, 27),
            "speed_ratio",
            text="Harder, from the algebra. A has 36 teeth, and drives D, with 27, through two"
            " idlers. Find the speed ratio, with its sign.",
            hint="Count the meshes for the sign. Only the ends give the size.",
        ),
    ]


def compound() -> list[Question]:
    """Return the questions of "Compound trains"."""
    return [
        question(
            compound_train((10, 30), (12, 48)),
            "reduction",
            convention=_EXAM,
            hint="Find the gear ratio of each stage, and multiply them.",
        ),
        question(
            compound_train((12, 24), (10, 50)),
            "speed",
            given={"A": "600 rpm"},
            hint="Find B's speed first. C turns with it.",
        ),
        question(
            compound_train((10, 40), (15, 45)),
            "load",
            loads={"A": "2 N m"},
            hint="Find the gear ratio. The torque grows that many times.",
        ),
        question(
            compound_train((12, 36), (18, 30)),
            "teeth",
            text="A (12 teeth) drives B (36). C (18) is on B's shaft, and drives D. D must turn about"
            " the same centre as A, and all the teeth are of one size. How many teeth has D?",
            hint="Both stages need the same total of teeth, and C has 18 of them.",
        ),
        question(
            compound_train((14, 48), (18, 35), (20, 45)),
            "speed_ratio",
            text="Harder, from the algebra. In three stages, 14 teeth drive 48, 18 drive 35, and 20"
            " drive 45. Find the speed ratio, with its sign.",
            hint="Put the driving teeth over the driven teeth, and cancel before you multiply.",
        ),
    ]


def designing() -> list[Question]:
    """Return the questions of "Designing a ratio"."""
    return [
        question(
            simple_train(12, 30),
            "number",
            text="A (12 teeth) and B (30) each have a dab of paint where they meet. How many turns"
            " does A make before the dabs meet again?",
            answer=5,
            hint="Find the first number that is in the 12 times table and the 30 times table.",
        ),
        question(
            simple_train(10, 119),
            "teeth",
            text="Jupiter goes round the Sun about 10 times in 119 years. Its gear, B, is driven by"
            " A, which has 10 teeth and turns once a year. How many teeth has B?",
            hint="A turns 119 times while B turns 10. The same teeth pass on both.",
        ),
        question(
            compound_train((10, 30), (10, 70)),
            "teeth",
            text="A must turn 21 times for each turn of D. A has 10 teeth, B has 30 and C has 10."
            " How many has D?",
            hint="The first stage is 3:1. What must you multiply 3 by?",
        ),
        question(
            simple_train(20, 35),
            "number",
            text="You have gears of every size from 20 teeth to 35, and may use any number of stages."
            " Which size must you use, to make a gear ratio of exactly 13:1?",
            answer=26,
            hint="13 is prime, so it must divide the teeth of some gear. You have only 20 to 35.",
        ),
        question(
            simple_train(7, 22),
            "number",
            text="Harder, from the algebra. A measuring wheel needs a reduction of π, whose terms"
            " begin 3, 7, 15, 1, 292. These gears stop after the 7. If you stop just before the 292,"
            " how many teeth has the driver?",
            answer=113,
            hint="Work out 3 + 1/(7 + 1/(15 + 1/1)). The driver's teeth go below the line.",
        ),
    ]
