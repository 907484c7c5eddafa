"""Belts and chains, as joints."""

from dataclasses import dataclass
from typing import Final

from gearlab.common.quantities import Quantity
from gearlab.parts.joint import Joint, JointWording

_BELT_LAW = "A belt does not slip, so the rims of both pulleys move at the belt's speed."


@dataclass(unsafe_hash=True, slots=True)
class FlexibleDrive(Joint):
    """The base class of belts and chains: a joint that runs round both of its ends."""

    pitch: Final[Quantity | None] = None  # The length of a link, or from one tooth to the next.
    centres: Final[Quantity | None] = None  # The distance between the two axles.

    sign = 1

    @property
    def identity(self) -> tuple[object, ...]:
        sizes = (length and length.size for length in (self.pitch, self.centres))
        return frozenset(self.ends), self.words.noun, self.carrier, *sizes


class OpenBelt(FlexibleDrive):
    """An uncrossed belt, between two pulleys or, if it is toothed, two gears.

    >>> OpenBelt("A", "B").equation({"A": 40, "B": 120})
    (('A', 'B'), (40, -120))
    """

    __slots__ = ()
    words = JointWording(
        "belt",
        _BELT_LAW,
        "An open belt keeps the direction.",
        "With an open belt they turn the same way.",
    )


class CrossedBelt(FlexibleDrive):
    """A belt in a figure of eight, which reverses the direction."""

    __slots__ = ()
    sign = -1
    words = JointWording(
        "crossed belt",
        _BELT_LAW,
        "A crossed belt reverses the direction.",
        "With a crossed belt they turn opposite ways.",
    )


class RollerChain(FlexibleDrive):
    """A chain between two sprockets."""

    __slots__ = ()
    words = JointWording(
        "chain",
        "A chain's links pass both sprockets at the same rate, one to a tooth.",
        "A chain keeps the direction.",
        "The sprockets turn the same way.",
    )
