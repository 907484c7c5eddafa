"""All the levels that come with gearlab."""

from gearlab.puzzles.gearbox.campaign import CAMPAIGN
from gearlab.puzzles.gearbox.level_spec import level_identity
from gearlab.puzzles.gearbox.levels import LEVELS

BUILT_IN = {level_identity(level): level for level in (*LEVELS, *CAMPAIGN)}
"""Each level, by its identity."""
