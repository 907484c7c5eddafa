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
from gearlab.classroom.asks.tooth_pair.circle import CircleDiameter
from gearlab.classroom.asks.tooth_pair.contact import ContactArc, ContactPath, ContactRatio
from gearlab.classroom.asks.tooth_pair.force import ToothForce
from gearlab.classroom.asks.tooth_pair.sliding import SlidingAsk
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

EVERY_PAIR_ASK: list[type[Ask]] = [
    ContactRatio,
    ContactPath,
    ContactArc,
    SlidingAsk,
    ToothForce,
    CircleDiameter,
]
"""Those that only a `ToothPair` can answer. Its "diameter" takes the place of a train's."""

_OF_A_PAIR = 'It is asked of a gl.ToothPair, such as train.tooth_pair("A", "B").'
_ADVICE_BY_NAME = {
    **dict.fromkeys(("contact_ratio", "path", "arc", "sliding"), _OF_A_PAIR),
    "force": 'Use "load", with unit="N". For that between two teeth, ask it of a gl.ToothPair.',
    **dict.fromkeys(
        ("ratio", "gear_ratio"),
        f'{AMBIGUOUS_RATIO_NOTE} Use "reduction", with convention="driven:driver" or "driver:driven".',
    ),
    **dict.fromkeys(("torque", "power", "effort"), 'Use "load". Its unit= picks which.'),
    "center_distance": 'Write "centre_distance".',
}


def ask_named(name: Any, is_of_a_pair: bool = False) -> type[Ask]:
    """Return the class of the ask with this name."""
    asks = [*EVERY_PAIR_ASK, *EVERY_ASK] if is_of_a_pair else EVERY_ASK
    for ask in asks:
        if isinstance(name, str) and ask.name == name:
            return ask
    choices = words.listed(dict.fromkeys(quoted(ask.name) for ask in asks), "or", most=len(asks))
    advice = _ADVICE_BY_NAME.get(str(name), f"Use {choices}.")
    raise GearlabError(f"There is no ask={quoted(name)}. {advice}")
