"""Chapter 1: direction, and what idlers cannot do."""

from gearlab.puzzles.gearbox.campaign.chapter import Chapter
from gearlab.puzzles.gearbox.level import Level

_LEVELS = (
    Level(
        title="Reverse",
        story="The fairground ride must go backward. Pick one of two routes, and leave the other"
        " empty.",
        goal="-1",
        driver=(0, 0, 20),
        target=(176, 0, 20),
        sockets=[(36.5, -62.1), (88, 0.2), (116.5, -64.8)],
        candidates=[16, 24],
        hints=[
            "A number between two places is what their teeth must add up to. Take away the"
            " driver's 20, and you have the gear to put there.",
            "Two gears in mesh turn opposite ways. Follow each route from the driver, saying"
            " clockwise, counterclockwise…",
        ],
    ),
    Level(
        title="Odd or even",
        story="Now the ride must go forward again. A gear that only passes the drive on is an"
        " idler.",
        goal="1",
        driver=(0, 0, 20),
        target=(240, 0, 20),
        sockets=[(32.6, 64.2), (88, -1.7), (104.5, 66), (168, 0.4), (192.1, 73.9)],
        candidates=[16, 20, 24, 28],
        hints=[
            "Each mesh reverses the direction, so each idler adds one more reversal.",
            "Count the meshes along each route. Does an odd or an even number of reversals bring"
            " you back to clockwise?",
        ],
    ),
    Level(
        title="Half speed",
        story="A conveyor must run at half the motor's speed. The first and last gears see to"
        " that, but which way will it go?",
        goal="1/2",
        driver=(0, 0, 14),
        target=(203.8, 0, 28),
        sockets=[(46.2, 74.9), (87.9, -3.4), (141.9, 68.1)],
        candidates=[18, 22, 30],
        hints=[
            "Every mesh passes on the same number of teeth. When the driver's 14 have gone by, how"
            " far has the target turned?",
            "Both routes give the same speed. Only the direction can decide.",
        ],
    ),
    Level(
        title="Change tracks",
        story="A fan must blow, not suck. The top route and the bottom one both turn it backward.",
        goal="3/2",
        driver=(0, 0, 18),
        target=(238.4, 0, 12),
        sockets=[(62.9, 55.7), (64.4, -71.2), (88.7, -15.8), (167.7, -27.9), (170.7, 49.8)],
        candidates=[14, 24, 26, 30],
        hints=[
            "The sizes of the idlers cannot help. Clockwise needs an odd number of them.",
            "Start along one route, and cross to the other. How many idlers is that?",
        ],
    ),
    Level(
        title="The short cut",
        story="A water wheel turns the millstone. Two routes have two idlers each, and one of them jams.",
        goal="-3/4",
        driver=(0, 0, 18),
        target=(188, 0, 24),
        sockets=[(31.4, -60.3), (57.5, 66.6), (88, 1.8), (141.5, 65.1)],
        candidates=[16, 21, 26],
        hints=[
            "Look at all the lines that leave the driver. Which gear would be pushed by two"
            " others?",
            "Three gears in a ring cannot turn. Which route with two idlers makes no ring?",
        ],
    ),
    Level(
        title="No idler can",
        story="A record must turn at half the speed of its motor, but their gears are twins.",
        goal="-1/2",
        driver=(0, 0, 14, 0),
        target=(108, 0, 14, 0),
        sockets=[(0, 0, 1), (54, 53.5, 0), (108, 0, 1)],
        candidates=[18, 24, 36],
        hints=[
            "Through any idler, 14 teeth drive 14 teeth. That is never half speed.",
            "A gear on the driver's shaft turns with the driver, whatever its size. So does one on"
            " the target's.",
            "To slow down, should the small gear or the large one do the driving?",
        ],
    ),
)

DIRECTION = Chapter(
    "Which way?",
    "Each mesh reverses the direction. An idler, of any size, changes only the direction: the"
    " first and last gears set the speed.",
    "Idlers and loops",
    _LEVELS,
)
