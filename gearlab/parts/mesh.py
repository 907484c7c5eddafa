"""The joints between two spur gears: an external mesh, and a ring's."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from gearlab.parts.joint import Joint, JointWording

_LAW = "At each mesh, teeth pass at the same rate on both gears."
_LAW_ON_A_CARRIER = (
    "Ride on the carrier, by taking its speed from every speed."
    " From there the axles stand still, and each mesh is an ordinary one."
)
_REVERSES = "Each external mesh reverses the direction."
_KEEPS = "A ring and the gear inside it turn the same way."


class Mesh(Joint):
    """A mesh of two external gears, which turn opposite ways.

    >>> Mesh("A", "B").equation({"A": 12, "B": 36})
    (('A', 'B'), (12, 36))
    """

    __slots__ = ()
    sign = -1
    stroke = "thin"

    @property
    def words(self) -> JointWording:
        if self.carrier:
            return JointWording("mesh", _LAW_ON_A_CARRIER, _REVERSES)
        return JointWording("mesh", _LAW, _REVERSES, "External gears turn opposite ways.")

    @property
    def phrase(self) -> str:
        return f"the mesh of {self.a} and {self.b}"

    @property
    def inner_first(self) -> tuple[str, str]:
        """Its ends, with any ring last."""
        return self.ends

    def centre_distance(self, diameters: Mapping[str, float]) -> float:
        """Return how far apart the gears must be, given their pitch diameters."""
        return (diameters[self.a] + diameters[self.b]) / 2


@dataclass(unsafe_hash=True, slots=True)
class RingMesh(Mesh):
    """A mesh of a ring and a gear inside it, which turn the same way."""

    ring_first: Final[bool] = False  # Whether the ring is `a`.

    sign = 1

    @property
    def words(self) -> JointWording:
        aside = "A ring turns the same way as the gear inside it, so its mesh has no minus sign."
        return JointWording("mesh", _LAW_ON_A_CARRIER if self.carrier else _LAW, _KEEPS, aside)

    @property
    def ring(self) -> str:
        return self.a if self.ring_first else self.b

    @property
    def pinion(self) -> str:
        """The gear inside the ring."""
        return self.other_end(self.ring)

    @property
    def inner_first(self) -> tuple[str, str]:
        return self.pinion, self.ring

    def centre_distance(self, diameters: Mapping[str, float]) -> float:
        return abs(diameters[self.ring] - diameters[self.pinion]) / 2
