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
        story="One turn of the handle must spin the bit six times. Work in from both ends. Not"
        " every line needs a mesh.",
        goal="-6",
        driver=(0, 0, 32, 0),
        target=(278, 0, 12, 0),
        sockets=[(96, 0, 0), (96, 0, 1), (206, 0, 1), (206, 0, 0)],
        candidates=[16, 20, 22, 24, 25, 30, 33, 35],
        hints=[
            "One gear fits the driver, and one the target. How much speed do those two stages gain"
            " together?",
            "Divide the goal by that. What is left is the work of the stage in front.",
        ],
    ),
    Level(
        title="The wind turbine",
        story="The generator must spin as fast as this rack can make it. Each gear has one place.",
        goal="-9",
        driver=(0, 0, 12, 0),
        target=(290, 0, 14, 0),
        sockets=[(0, 0, 1), (104, 0, 1), (104, 0, 0), (200, 0, 0), (200, 0, 1), (290, 0, 1)],
        candidates=[13, 16, 18, 27, 32, 36, 39],
        hints=[
            "To gain speed, the larger gear drives. For each total, which pair gains the most?",
            "Two stages want the same gears. Which can best do without them?",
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
        story="The lathe's target moves the tool 3 mm a turn. This thread needs 1.75 mm, and the"
        " other way.",
        goal="-7/12",
        driver=(0, 0, 14, 0),
        target=(190, 0, 14, 1),
        sockets=[(0, 0, 1), (90, 0, 1), (90, 0, 0), (130.2, 64.5, 0), (190, 0, 0)],
        candidates=[12, 15, 18, 20, 21, 24, 26, 30],
        hints=[
            "Two stages turn the target clockwise. What changes the direction, and nothing else?",
            "Find the gear that brings the 7, and its partner. The back must make what is left,"
            " with gears too small to mesh directly.",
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
            "235 is 5 × 47, so a 47 must drive, and a 19 be driven. Which total do those two make?",
            "47 driving 19 leaves a factor of 5. Share that between the other two stages.",
        ],
    ),
)

MACHINES = Chapter(
    "Machines",
    "A machine's job sets its ratio. The ratio's prime factors say which gears must drive, and"
    " which be driven.",
    "Designing a ratio",
    _LEVELS,
)
