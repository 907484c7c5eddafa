"""The five levels of a run. `scripts/find_levels.py` finds their coordinates."""

from gearlab.puzzles.gearbox.level import Level

LEVELS = (
    Level(
        title="Reach. Each gear must just touch its neighbours. Read the sizes from the gaps.",
        driver=(0, 0, 24),
        target=(255.5, 2.6, 16),
        sockets=[(36.0, 62.3), (114.7, 76.6), (208.8, 57.4)],
        candidates=[12, 20, 28],
    ),
    Level(
        title="Parity. There is one gear more. Before you test: which way will the target turn?",
        driver=(0, 0, 16),
        target=(267.3, -16.6, 24),
        sockets=[(57.7, 49.4), (106.0, -9.3), (138.4, -86.8), (209.1, -59.0)],
        candidates=[12, 16, 22, 26],
    ),
    Level(
        title="A branch. Reaching the target is not enough: every gear must turn.",
        driver=(0, 0, 20),
        target=(231.0, -36.5, 20),
        sockets=[(87.9, -38.6), (130.8, 56.2), (167.6, -45.2), (207.9, 89.5)],
        candidates=[12, 18, 24, 28],
    ),
    Level(
        title="A loop. The drive goes both ways round. Can the two ways agree?",
        driver=(0, 0, 28),
        target=(161.0, 90.6, 14),
        sockets=[(23.8, 105.3), (79.7, -6.7), (108.9, 127.8), (141.7, 21.2)],
        candidates=[12, 18, 22, 26],
    ),
    Level(
        title="A trap. Two layouts connect everything, but only one of them can turn.",
        driver=(0, 0, 18),
        target=(271.1, 12.6, 30),
        sockets=[(20.5, 77.3), (91.7, 7.0), (120.4, 81.7), (179.2, 16.2)],
        candidates=[12, 16, 22, 28],
    ),
)
"""The five levels that `gl.Gearbox` plays by default. None has a goal."""
