"""Chapter 3: shafts in between, and multiplying stages."""

from gearlab.puzzles.gearbox.campaign.chapter import Chapter
from gearlab.puzzles.gearbox.level import Level

_LEVELS = (
    Level(
        title="Half of a half",
        story="A spit must turn at a quarter speed. Two gears on one shaft pass the drive forward.",
        goal="1/4",
        driver=(0, 0, 12, 0),
        target=(168, 0, 14, 0),
        sockets=[(72, 0, 0), (72, 0, 1), (168, 0, 1)],
        candidates=[12, 16, 20, 24, 28, 32, 36],
        hints=[
            "Only one gear fits against the driver. How fast does its shaft turn?",
            "The second stage starts from that speed. What fraction of it is a quarter?",
        ],
    ),
    Level(
        title="Times, not plus",
        story="A turntable must go six times slower. Only one gear fits against the target.",
        goal="1/6",
        driver=(0, 0, 14, 0),
        target=(192, 0, 36, 0),
        sockets=[(0, 0, 1), (96, 0, 1), (96, 0, 0)],
        candidates=[12, 12, 16, 20, 28, 32, 36],
        hints=[
            "Work backward. Which gear is that, and how much does its stage slow the drive?",
            "Three times slower, and then three times slower again, is nine times slower. What"
            " gives six?",
        ],
    ),
    Level(
        title="Split it",
        story="A roundabout must go at a third of the speed. No pair that fits can do that by itself.",
        goal="1/3",
        driver=(0, 0, 13, 0),
        target=(184, 0, 14, 1),
        sockets=[(0, 0, 1), (84, 0, 1), (84, 0, 0), (184, 0, 0)],
        candidates=[14, 18, 20, 24, 28, 30, 32],
        hints=[
            "Write down the pairs that add up to 42, and those that add up to 50. Turn each into"
            " its simplest fraction.",
            "Find one fraction from each list, so that the two multiply to 1/3.",
        ],
    ),
    Level(
        title="Up, then down",
        story="A loom must run just a little faster. One stage can gain what the other loses.",
        goal="9/8",
        driver=(0, 0, 14, 0),
        target=(184, 0, 14, 1),
        sockets=[(0, 0, 1), (100, 0, 1), (100, 0, 0), (184, 0, 0)],
        candidates=[16, 18, 20, 24, 26, 30, 32],
        hints=[
            "List the pairs that fit each stage, both ways round, as their simplest fractions.",
            "Divide 9/8 by each fraction of the first stage. Is the result in the second list?",
        ],
    ),
    Level(
        title="Follow the prime",
        story="A counter must make 11 turns in 20. That 11 has to come from somewhere.",
        goal="11/20",
        driver=(0, 0, 14, 0),
        target=(202, 0, 14, 1),
        sockets=[(0, 0, 1), (98, 0, 1), (98, 0, 0), (202, 0, 0)],
        candidates=[19, 20, 21, 22, 28, 30, 32, 33],
        hints=[
            "11 is on top of the goal, so some driving gear has a multiple of 11 teeth.",
            "Try each such gear with a partner that fits. Divide the goal by that stage, to see"
            " what the other must do.",
        ],
    ),
    Level(
        title="Elbow room",
        story="A hoist has three stages. The first and last share the front, and must not touch"
        " each other.",
        goal="-5/18",
        driver=(0, 0, 14, 0),
        target=(276, 0, 11, 0),
        sockets=[(0, 0, 1), (96, 0, 1), (96, 0, 0), (180, 0, 0), (180, 0, 1), (276, 0, 1)],
        candidates=[12, 14, 18, 28, 30, 36],
        hints=[
            "The 5 on top must come from a driving gear. Pair up the whole rack, and find which"
            " way round each pair goes.",
            "W and Y would mesh at 42, so here they must add up to less. Can two stages change"
            " places, and keep the ratio?",
        ],
    ),
)

SHAFTS = Chapter(
    "Stage by stage",
    "Gears on one shaft turn together, so the stages' fractions multiply. To make a ratio, split"
    " it into factors.",
    "Compound trains",
    _LEVELS,
)
