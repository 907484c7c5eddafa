"""The mistakes that feedback can name. An ask may give one its own advice."""

from fractions import Fraction
from typing import NamedTuple


class Mistake(NamedTuple):
    """A usual way of going wrong."""

    name: str  # What `Feedback.mistake` holds.
    label: str  # What an answer key calls it.
    advice: str


class WrongAnswer(NamedTuple):
    """A mistake, and the size of the answer that it leads to."""

    mistake: Mistake
    size: Fraction


UPSIDE_DOWN = Mistake(
    "upside_down",
    "upside down",
    "The ratio is upside down. The target's speed goes on top, and the driver's below.",
)
IDLER = Mistake(
    "idler",
    "idler counted",
    "You have counted an idler, which lies in between. Follow the drive all the way to the target: an"
    " idler is driven on one side and drives on the other, so its size cancels.",
)
PLANET = IDLER._replace(
    advice="You have counted the planet's teeth. Seen from the carrier, a planet is an idler between the"
    " sun and the ring, so its teeth cancel."
)
ADDED = Mistake(
    "added",
    "stages added",
    "You have added the stages instead of multiplying them. Each stage acts on the speed that the"
    " one before hands on, so their ratios multiply.",
)
CARRIER = Mistake(
    "carrier",
    "carrier forgotten",
    "You have forgotten {carrier}. That ratio holds only as seen from {carrier}. Find the speeds from"
    " there, then add its own speed to each.",
)
STAGE = Mistake(
    "stage",
    "stage left out",
    "You have left out a stage. Follow the drive from end to end, and use each mesh, chain or belt"
    " on the way.",
)
UNIT = Mistake(
    "unit",
    "wrong unit",
    "Check your units. That would be right in another unit, so a conversion is missing or wrong.",
)
RADIUS = Mistake(
    "radius",
    "radius and diameter mixed up",
    "You have mixed up a radius and a diameter. In one turn a rim goes π × its diameter, and a"
    " torque is a force × the radius.",
)
TRAVEL = Mistake("travel", "wrong distance in a turn", "Check how far it goes in one turn.")
EFFICIENCY = Mistake(
    "efficiency",
    "efficiency misused",
    "The efficiency is applied the wrong way. With losses, less comes out, or more must go in.",
)
LOSS = EFFICIENCY._replace(
    advice="That is the share that is lost. The efficiency is the share that comes out."
)
RADIANS = Mistake(
    "radians",
    "angle taken in radians",
    "Your calculator has taken the angle to be in radians. Set it to degrees.",
)
STRETCH = Mistake(
    "stretch",
    "wrong stretch of contact",
    "Contact has two stretches. The approach is set by the driven gear's tips, and the recess by the"
    " driver's. The path of contact is their sum.",
)
PROJECTION = Mistake(
    "projection",
    "pressure angle misused",
    "The path of contact lies along the line of action, and the arc along the pitch circle. So the arc"
    " is the longer: it is the path ÷ the cosine of the angle between them.",
)
ONE_GEAR = Mistake(
    "sliding",
    "speeds wrongly combined",
    "Sliding comes of how fast the gears turn against each other. Add their speeds or, with a ring,"
    " subtract them.",
)
DEPTH = Mistake(
    "depth",
    "wrong depth of tooth",
    "A diameter crosses the teeth twice, so it changes by two addenda, or by two dedenda.",
)
_OF_TEETH = (RADIANS, STRETCH, PROJECTION, ONE_GEAR, DEPTH)

LABELS = {
    each.name: each.label
    for each in (
        UPSIDE_DOWN,
        IDLER,
        ADDED,
        CARRIER,
        STAGE,
        UNIT,
        RADIUS,
        TRAVEL,
        EFFICIENCY,
        *_OF_TEETH,
    )
} | {"sign": "wrong sign or direction", "rounding": "rounded too far"}
"""What a slip calls each mistake, by its name. A teacher's own has only its advice."""

CLASS_SUMMARIES = {
    "upside_down": "had question {} upside down",
    "sign": "had the wrong sign or direction in question {}",
    "idler": "counted an idler in question {}",
    "added": "added the stages in question {}",
    "carrier": "forgot the carrier in question {}",
    "stage": "left out a stage in question {}",
    "unit": "had a wrong unit in question {}",
    "radius": "mixed up radius and diameter in question {}",
    "travel": "had the wrong distance for one turn in question {}",
    "efficiency": "misused the efficiency in question {}",
    "radians": "took an angle in radians in question {}",
    "stretch": "had the wrong stretch of contact in question {}",
    "projection": "misused the pressure angle in question {}",
    "sliding": "combined the speeds wrongly in question {}",
    "depth": "had the wrong depth of tooth in question {}",
    "rounding": "rounded too far in question {}",
}
"""The words that follow "11 of 28" in a class's summary, by the mistake's name."""
