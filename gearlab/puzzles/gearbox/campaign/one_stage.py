"""Chapter 2: one stage."""

from gearlab.puzzles.gearbox.campaign.chapter import Chapter
from gearlab.puzzles.gearbox.level import Level

_LEVELS = (
    Level(
        title="Faster",
        story="A grindstone must turn three times for each turn of its handle. Only teeth that"
        " mesh count.",
        goal="-3",
        driver=(0, 0, 14, 0),
        target=(96, 0, 14, 0),
        sockets=[(0, 0, 1), (96, 0, 1)],
        candidates=[12, 16, 20, 28, 32, 36],
        hints=[
            "The driver and the target mesh with nothing, so their teeth do not count. Only the"
            " pair in front does.",
            "The gear on the driver's shaft must have three times the teeth of the other. Which"
            " such pair adds up to 48?",
        ],
    ),
    Level(
        title="Fair shares",
        story="A mixer needs two turns for the motor's three. The teeth must also add up.",
        goal="-2/3",
        driver=(0, 0, 14, 0),
        target=(100, 0, 14, 0),
        sockets=[(0, 0, 1), (100, 0, 1)],
        candidates=[16, 18, 20, 24, 30, 32],
        hints=[
            "The driving gear has 2 teeth for every 3 on the driven one. More than one pair does.",
            "2 shares and 3 shares make 5. How many teeth are in one share of 50?",
        ],
    ),
    Level(
        title="The driver's turn",
        story="This time the driver's own teeth do the driving. A pump needs two thirds of its"
        " speed.",
        goal="2/3",
        driver=(0, 0, 16, 0),
        target=(128.5, 0, 14, 1),
        sockets=[(42.3, 58.3, 0), (54.3, -47.3, 0), (128.5, 0, 0)],
        candidates=[12, 20, 24, 32],
        hints=[
            "The stage starts at the driver, and ends at the gear on the target's shaft.",
            "16 ÷ what makes 2/3? Then find the route that leaves room for just that gear.",
        ],
    ),
    Level(
        title="Same way round",
        story="The feed roller must follow the motor, at half its speed. An idler bridges the gap.",
        goal="1/2",
        driver=(0, 0, 14, 0),
        target=(176, 0, 14, 0),
        sockets=[(0, 0, 1), (72, 0, 1), (176, 0, 1)],
        candidates=[12, 16, 20, 24, 28, 32, 36],
        hints=[
            "The idler cancels, so the last gear needs twice the teeth of the first.",
            "Both totals include the idler. So how many more teeth has the last gear than the"
            " first?",
        ],
    ),
    Level(
        title="Two ways to say it",
        story="Two pairs in the rack make three fifths. Only one can also turn the winch the right"
        " way.",
        goal="3/5",
        driver=(0, 0, 14, 0),
        target=(96, 0, 14, 0),
        sockets=[(0, 0, 1), (34.7, -63.1, 1), (96, 0, 1)],
        candidates=[12, 16, 18, 20, 24, 30],
        hints=[
            "Clockwise needs the idler, which cancels. Which two pairs make three fifths?",
            "With an idler between them, the end gears must be small enough to miss each other.",
        ],
    ),
    Level(
        title="The long reach",
        story="A printing press has its roller far from its motor. Choose the ends first.",
        goal="-3/4",
        driver=(0, 0, 14, 0),
        target=(236, 0, 14, 0),
        sockets=[(0, 0, 1), (80, 0, 1), (156, 0, 1), (236, 0, 1)],
        candidates=[12, 14, 16, 18, 22, 24, 26, 32],
        hints=[
            "Idlers do not change the speed. List the pairs in the rack that make 3/4.",
            "Put the first gear of such a pair in Q, and follow the totals along. Do you arrive at"
            " its partner?",
        ],
    ),
)

ONE_STAGE = Chapter(
    "One stage",
    "One stage multiplies the speed by driving teeth ÷ driven teeth. The ratio fixes that"
    " fraction, and the distance fixes the sum.",
    "Two gears",
    _LEVELS,
)
