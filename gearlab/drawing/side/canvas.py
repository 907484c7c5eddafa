"""A side view's shapes, which are the same in every shift and at every speed.

They are added by their distance along an axis and their height above it. The canvas mirrors them
below it, unless only half is shown, and may give the whole a quarter turn clockwise.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from gearlab.common.points import Point
from gearlab.drawing.core.scene import Box
from gearlab.drawing.side.coordinates import SideCoordinates
from gearlab.drawing.side.label_placer import LabelAnchor
from gearlab.parts.joint import Joint

Path = tuple[Point, ...]
PieceKind = Literal["shaft", "thin", "bar", "joint", "track"]


class CanvasPiece(NamedTuple):
    """A shape to paint in a member's colour.

    It is a shaft, a thin line, a gear's bar, the dot at a joint, or a track along which marks travel.
    """

    member: str
    kind: PieceKind
    path: Path
    radius: float = 0  # For a track: how far from its axis it turns.


class CouplingSymbol(NamedTuple):
    """A clutch or a brake, or the casing that holds a member for good, which has no name."""

    name: str
    plates: list[Path]
    gap: Path  # The space between the plates.
    casing: list[Path]


class Canvas:
    """The unpainted shapes of a side view, and the places where its labels may go."""

    def __init__(self, coordinates: SideCoordinates, is_half: bool, is_rotated: bool) -> None:
        self.coordinates = coordinates
        self.is_half = is_half
        self.is_rotated = is_rotated
        self.layout = coordinates.layout
        self.section = coordinates.layout.section
        self.centre_lines: list[Path] = []
        self.pieces: list[CanvasPiece] = []
        self.couplings: list[CouplingSymbol] = []
        self.exit_arrows: list[tuple[str, Path]] = []  # For each input and output.
        self.links: list[tuple[Joint, Path]] = []  # Chains, and meshes out of the page.
        self.contacts: dict[frozenset[str], Point] = {}
        self.label_anchors: defaultdict[tuple[str, str], list[LabelAnchor]] = defaultdict(list)
        """Where the label may go of each "member", "body", "exit" and "coupling"."""
        self._uprights: list[tuple[str, float, float, float]] = []  # Body, x, top and bottom.

    def halves(self, height: float = 1) -> tuple[int, ...]:
        """Return +1 for above the axis, and then −1 if something at this height is mirrored."""
        return (1,) if self.is_half or not height else (1, -1)

    def path(self, axis: str, points: Iterable[Point], half: int = 1) -> Path:
        """Return where some points are on the page."""
        unrotated = ((x, self._y(axis, half * height)) for x, height in points)
        return tuple((-y, x) if self.is_rotated else (x, y) for x, y in unrotated)

    def add(self, member: str, kind: PieceKind, points: Sequence[Point], radius: float = 0) -> None:
        """Add a piece and its mirror image. A track that goes down the page does so in both."""
        axis = self.section.hub_of(member)
        for half in self.halves(max(abs(height) for _, height in points)):
            path = self.path(axis, points[::half], half)
            self.pieces.append(CanvasPiece(member, kind, path, radius))

    def add_label_anchor(
        self, label: tuple[str, str], axis: str, at: Point, direction: Point
    ) -> None:
        """Offer a label a place beside a point, in a `direction` that is along the axis and then outward."""
        along, outward = direction
        (point,) = self.path(axis, [at])
        on_page = (outward, along) if self.is_rotated else (along, -outward)
        self.label_anchors[label].append(LabelAnchor(point, on_page))

    def add_upright(self, member: str, x: float, low: float, high: float) -> None:
        """Note an upright, over which a line of any other body must make a bridge."""
        body = self.section.axles.body[member]
        axis = self.section.hub_of(member)
        for half in self.halves():
            top, bottom = sorted(self._y(axis, half * height) for height in (low, high))
            self._uprights.append((body, x, top - 0.1, bottom + 0.1))

    def crossings(self, body: str, left: float, right: float, height: float) -> list[float]:
        """Return where a horizontal line of one body meets the uprights of others."""
        y = self._y(self.section.hub_of(body), height)
        xs = {
            x
            for other, x, top, bottom in self._uprights
            if other != body and top < y < bottom and left < x < right
        }
        return sorted(xs)

    def obstacles(self) -> list[Box]:
        """Return a box round each thing that is drawn."""
        paths = [piece.path for piece in self.pieces if piece.kind != "track"]
        paths += (path for each in self.couplings for path in (*each.plates, *each.casing))
        paths += (path for _, path in self.links)
        exit_arrows = (Box.spanning(path).padded(3) for _, path in self.exit_arrows)
        return [*(Box.spanning(path).padded(1) for path in paths), *exit_arrows]

    def _y(self, axis: str, height: float) -> float:
        return self.section.level[axis] * self.coordinates.scale - height
