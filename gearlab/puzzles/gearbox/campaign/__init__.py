"""The campaign: 24 levels with a goal. `scripts/find_campaign.py` finds their coordinates."""

from gearlab.puzzles.gearbox.campaign.direction import DIRECTION
from gearlab.puzzles.gearbox.campaign.machines import MACHINES
from gearlab.puzzles.gearbox.campaign.one_stage import ONE_STAGE
from gearlab.puzzles.gearbox.campaign.shafts import SHAFTS

CHAPTERS = (DIRECTION, ONE_STAGE, SHAFTS, MACHINES)
CAMPAIGN = tuple(level for chapter in CHAPTERS for level in chapter.levels)
"""The 24 levels with a goal, in four chapters of six. Each has one solution."""
