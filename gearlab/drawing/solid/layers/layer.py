"""The base class of the layers along a stack's axles."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from gearlab.drawing.core.drawn_teeth import root_radius
from gearlab.drawing.solid import gear_shapes, shapes
from gearlab.drawing.solid.parts import PartList, SolidPart
from gearlab.drawing.solid.proportions import Proportions
from gearlab.geometry.shafts.routing import GearLayer, LayerPiece
from gearlab.geometry.solid.space import Station
from gearlab.geometry.solid.stacks import Stack
from gearlab.geometry.teeth.involute import ADDENDUM


class Band(NamedTuple):
    """The radii between which a shaft, a sleeve or a cage lies."""

    inner: float
    outer: float


class PieceSize(NamedTuple):
    """The size of a wheel on a fixed axis.

    For a hub, `inner` is the most that its shaft's radius can be. For a ring, it is where its rim starts.
    """

    piece: LayerPiece
    inner: float
    outer: float
    faces: tuple[float, float]  # Where a line meets it on each side, from the layer's station.


class SolidLayer(ABC):
    """A slice of a stack, with the wheels that lie in it. Shafts join one slice to the next."""

    is_meshed = True  # Whether something reaches in to its wheels, so that no cage can go over.
    carrier: str | None = None

    def __init__(self, stack: Stack, proportions: Proportions) -> None:
        self.stack = stack
        self.proportions = proportions
        self.pieces: dict[str, list[PieceSize]] = defaultdict(list)
        """What it has on each fixed axis, from the centre outward."""
        self.planets: dict[str, float] = {}
        """The radius at the tips of each of its spur planets."""
        self.half_face = proportions.face / 2
        self.room = (self.half_face + proportions.unit,) * 2
        """How far it reaches along the axles, before its station and after."""
        self.notes: list[str] = []

    @abstractmethod
    def build(self, parts: PartList, at: Station, shafts: Mapping[str, Band]) -> None:
        """Add its solids. `shafts` has the shaft or the sleeve that each of its pieces is fixed to."""

    def reverse(self) -> None:  # noqa: B027
        """Turn round whatever points to the end at which the drive comes in. Most have nothing."""

    @property
    def members(self) -> list[str]:
        sizes = (size for on_axis in self.pieces.values() for size in on_axis)
        return [*(size.piece.member for size in sizes), *self.planets]

    def for_routing(self) -> GearLayer:
        """Return what the search for shafts needs to know of it."""
        pins = defaultdict(list)
        for planet in self.planets:
            pins[self.stack.hub_of(planet)].append(self.stack.axles.axis[planet])
        pieces = {hub: [size.piece for size in sizes] for hub, sizes in self.pieces.items()}
        return GearLayer(pieces, self.is_meshed, self.carrier, dict(pins))

    def bore_limit(self, hub: str) -> float:
        """Return the most that a shaft's radius can be, if it is to pass through the middle."""
        limits = [size.inner for size in self.pieces.get(hub, ())]
        limits += (abs(self.stack.orbit(gear)) - tips for gear, tips in self.planets.items())
        return 0.9 * min(limits)

    def top(self, hub: str) -> float:
        """Return how far it reaches from a fixed axis."""
        tops = [size.outer for size in self.pieces.get(hub, ())]
        tops += (abs(self.stack.orbit(gear)) + tips for gear, tips in self.planets.items())
        return max(tops)

    def _add_piece(self, member: str, inner: float, outer: float, half_width: float = 0) -> None:
        """List a wheel that is fixed at its centre."""
        half_width = half_width or self.half_face
        size = PieceSize(LayerPiece("hub", member), inner, outer, (-half_width, half_width))
        self.pieces[self.stack.hub_of(member)].insert(0, size)

    def _add_gear_piece(self, gear: str, module: float) -> None:
        teeth = self.stack.axles.mechanism.gears[gear]
        self._add_piece(gear, root_radius(teeth) * module, (teeth / 2 + ADDENDUM) * module)

    def _gear(
        self, parts: PartList, gear: str, module: float, shaft: Band, at: Station, copy: int = 0
    ) -> SolidPart:
        """Return an external gear, with a tooth on x."""
        teeth = self.stack.axles.mechanism.gears[gear]
        shape = gear_shapes.spur_gear(teeth, module, *shaft)
        smooth = shapes.tube(shaft.inner, teeth * module / 2)
        return SolidPart(shape, parts.frame_of(gear, copy), *self._faces(at), gear, blurred=smooth)

    def _faces(self, at: Station, half_width: float = 0) -> tuple[Station, Station]:
        half_width = half_width or self.half_face
        return at.plus(-half_width), at.plus(half_width)
