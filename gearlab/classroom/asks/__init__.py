"""The things that can be asked, one to a module: each with its value, text, mistakes and working."""

from typing import Any

from gearlab.classroom.asks.ask import Ask
from gearlab.classroom.asks.centre_distance import CentreDistance
from gearlab.classroom.asks.choice import Choice
from gearlab.classroom.asks.diameter import Diameter
from gearlab.classroom.asks.direction import Direction
from gearlab.classroom.asks.distance import Distance
from gearlab.classroom.asks.efficiency import EfficiencyAsk
from gearlab.classroom.asks.load import Load
from gearlab.classroom.asks.mechanical_advantage import MechanicalAdvantage
from gearlab.classroom.asks.reduction import Reduction
from gearlab.classroom.asks.speed import Speed
from gearlab.classroom.asks.speed_ratio import SpeedRatio
from gearlab.classroom.asks.stated_number import StatedNumber
from gearlab.classroom.asks.teeth import Teeth
from gearlab.classroom.asks.turns import Turns
from gearlab.classroom.asks.velocity_ratio import VelocityRatio
from gearlab.classroom.asks.written import Written
from gearlab.common import words
from gearlab.common.attribute_hints import AMBIGUOUS_RATIO_NOTE
from gearlab.common.errors import GearlabError, quoted

EVERY_ASK: list[type[Ask]] = [
    Direction,
    Speed,
    SpeedRatio,
    Reduction,
    VelocityRatio,
    Teeth,
    Diameter,
    CentreDistance,
    Load,
    MechanicalAdvantage,
    EfficiencyAsk,
    Distance,
    Turns,
    StatedNumber,
    Choice,
    Written,
]

_ADVICE_BY_NAME = {
    **dict.fromkeys(
        ("ratio", "gear_ratio"),
        f'{AMBIGUOUS_RATIO_NOTE} Use "reduction", with convention="driven:driver" or "driver:driven".',
    ),
    **dict.fromkeys(("torque", "power", "force", "effort"), 'Use "load". Its unit= picks which.'),
    "center_distance": 'Write "centre_distance".',
}


def ask_named(name: Any) -> type[Ask]:
    """Return the class of the ask with this name."""
    for ask in EVERY_ASK:
        if isinstance(name, str) and ask.name == name:
            return ask
    choices = words.listed((quoted(ask.name) for ask in EVERY_ASK), "or", most=len(EVERY_ASK))
    advice = _ADVICE_BY_NAME.get(str(name), f"Use {choices}.")
    raise GearlabError(f"There is no ask={quoted(name)}. {advice}")
