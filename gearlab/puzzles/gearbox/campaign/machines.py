"""Chapter 4: machines."""

from gearlab.puzzles.gearbox.campaign.chapter import Chapter
from gearlab.puzzles.gearbox.level import Level

_LEVELS = (
    Level(
        title="The clock",
        story="The driver carries the minute hand. The hour hand goes round once for its twelve.",
        goal="1/12",
        driver=(0, 0, 14, 0),
        target=(180, 0, 12, 1),
        sockets=[(0, 0, 1), (80, 0, 1), (80, 0, 0), (180, 0, 0)],
        candidates=[10, 10, 16, 20, 24, 30, 34, 40],
        hints=[
            "12 is 2 × 6 or 3 × 4. Which of those can two stages from this rack make?",
            "Share 40 teeth and 50 teeth in the ratios that you chose.",
        ],
    ),
    Level(
        title="The hand drill",
        story="One turn of the handle must spin the bit five times.",
        goal="5",
        driver=(0, 0, 10, 0),
        target=(180, 0, 14, 1),
        sockets=[(0, 0, 1), (96, 0, 1), (96, 0, 0), (180, 0, 0)],
        candidates=[12, 16, 18, 24, 30, 32, 36],
        hints=[
            "To gain speed, large gears drive small ones. Which gear has a factor of 5?",
            "That gear has two partners that fit. For each, what would the other stage have to"
            " make?",
        ],
    ),
    Level(
        title="The lathe",
        story="The target moves the tool 3 mm a turn. This bolt's thread needs 1.25 mm a turn of"
        " the driver.",
        goal="5/12",
        driver=(0, 0, 13, 0),
        target=(184, 0, 14, 1),
        sockets=[(0, 0, 1), (88, 0, 1), (88, 0, 0), (184, 0, 0)],
        candidates=[12, 16, 18, 20, 24, 30, 32, 36],
        hints=[
            "1.25 ÷ 3 is 5/12. The 5 must come from a driving gear, and the rack has two that"
            " would do.",
            "Try each with its partner. Divide 5/12 by that stage, and look for the rest at the"
            " other total.",
        ],
    ),
    Level(
        title="A left-hand thread",
        story="The same lathe must cut 1.75 mm a turn, with the tool going the other way.",
        goal="-7/12",
        driver=(0, 0, 14, 0),
        target=(190, 0, 14, 1),
        sockets=[(0, 0, 1), (90, 0, 1), (90, 0, 0), (130.2, 64.5, 0), (190, 0, 0)],
        candidates=[12, 15, 18, 20, 21, 24, 26, 30],
        hints=[
            "Two stages turn the target clockwise. What changes the direction, and nothing else?",
            "Find the gear that brings the 7, and its partner. Then the back must make what is"
            " left, with ends that miss each other.",
        ],
    ),
    Level(
        title="The measuring wheel",
        story="A wheel 1 m across rolls π metres a turn, or nearly 22/7. Its dial must turn once a"
        " metre.",
        goal="22/7",
        driver=(0, 0, 14, 0),
        target=(192, 0, 13, 1),
        sockets=[(0, 0, 1), (108, 0, 1), (108, 0, 0), (192, 0, 0)],
        candidates=[14, 20, 21, 22, 28, 32, 33],
        hints=[
            "A multiple of 11 must drive, and a multiple of 7 be driven.",
            "Sevens on top cancel sevens underneath. List each stage's fractions, and count the"
            " sevens.",
        ],
    ),
    Level(
        title="The Moon",
        story="In 19 years there are very nearly 235 new moons. The driver counts years, and the"
        " target moons.",
        goal="-235/19",
        driver=(0, 0, 13, 0),
        target=(354, 0, 14, 0),
        sockets=[(0, 0, 1), (132, 0, 1), (132, 0, 0), (258, 0, 0), (258, 0, 1), (354, 0, 1)],
        candidates=[16, 18, 19, 21, 27, 32, 45, 47],
        hints=[
            "235 is 5 × 47, and 47 and 19 are prime. Which total do those two gears make?",
            "The other two stages must make 5 between them. Which gear brings a 5, and what is"
            " left after its stage?",
        ],
    ),
)

MACHINES = Chapter(
    "Machines",
    "A machine's job sets its ratio. The ratio's prime factors say which gears must drive, and"
    " which be driven.",
    "lesson 6, Designing a ratio",
    _LEVELS,
)
