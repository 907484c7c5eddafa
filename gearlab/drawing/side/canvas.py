"""A side view's shapes, which are the same in every shift and at every speed.

They are added by their distance along an axis and their height above it. The canvas mirrors them
below it, unless only half is shown, and may give the whole a quarter turn clockwise.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from gearlab.common.points import Point
from gearlab.drawing.core.scene import Box
from gearlab.drawing.side.frame import SideFrame
from gearlab.drawing.side.labels import LabelAnchor
from gearlab.parts.joint import Joint

Path = tuple[Point, ...]
PieceKind = Literal["shaft", "thin", "bar", "joint", "track"]


class CanvasPiece(NamedTuple):
    """Something to paint in a member's colour. Marks travel along a track."""

    member: str
    kind: PieceKind
    path: Path
    radius: float = 0  # For a track: how far from its axis it turns.


class Plates(NamedTuple):
    """A clutch or a brake, or the casing that holds a member for good, which has no name."""

    name: str
    faces: list[Path]
    between: Path
    ground: list[Path]


class Canvas:
    def __init__(self, frame: SideFrame, is_half: bool, is_turned: bool) -> None:
        self.frame, self.is_half, self.is_turned = frame, is_half, is_turned
        self.layout, self.section = frame.layout, frame.layout.section
        self.axes: list[Path] = []
        self.pieces: list[CanvasPiece] = []
        self.plates: list[Plates] = []
        self.arrows: list[tuple[str, Path]] = []  # Each member that leads out, and its way there.
        self.ties: list[tuple[Joint, Path]] = []
        self.contacts: dict[frozenset[str], Point] = {}
        self.spots: defaultdict[tuple[str, str], list[LabelAnchor]] = defaultdict(list)
        """Where the label may go of each "member", "body", "exit" and "coupling"."""
        self._uprights: list[tuple[str, float, float, float]] = []  # Body, x, top and bottom.

    def halves(self, height: float = 1) -> tuple[int, ...]:
        """Return +1 for above the axis, and then −1 if something at this height is mirrored."""
        return (1,) if self.is_half or not height else (1, -1)

    def path(self, hub: str, points: Iterable[Point], half: int = 1) -> Path:
        """Return where some points are on the page."""
        level = ((x, self._y(hub, half * height)) for x, height in points)
        return tuple((-y, x) if self.is_turned else (x, y) for x, y in level)

    def add(self, member: str, kind: PieceKind, points: Sequence[Point], radius: float = 0) -> None:
        """Add a piece and its mirror image. A track that goes down the page does so in both."""
        hub = self.section.hub_of(member)
        for half in self.halves(max(abs(height) for _, height in points)):
            self.pieces.append(
                CanvasPiece(member, kind, self.path(hub, points[::half], half), radius)
            )

    def offer(self, label: tuple[str, str], hub: str, at: Point, way: Point) -> None:
        """Offer a label a place beside a point, in a `way` that is along the axis and then outward."""
        (along, out), (point,) = way, self.path(hub, [at])
        self.spots[label].append(
            LabelAnchor(point, (out, along) if self.is_turned else (along, -out))
        )

    def block(self, member: str, x: float, low: float, high: float) -> None:
        """Note an upright, over which a line of any other body must make a bridge."""
        body, hub = self.section.axles.body[member], self.section.hub_of(member)
        for half in self.halves():
            top, bottom = sorted(self._y(hub, half * height) for height in (low, high))
            self._uprights.append((body, x, top - 0.1, bottom + 0.1))

    def crossings(self, body: str, left: float, right: float, height: float) -> list[float]:
        """Return where a level line of one body meets the uprights of others."""
        y = self._y(self.section.hub_of(body), height)
        met = (x for other, x, top, bottom in self._uprights if other != body and top < y < bottom)
        return sorted({x for x in met if left < x < right})

    def obstacles(self) -> list[Box]:
        """Return a box round each thing that is drawn."""
        paths = [piece.path for piece in self.pieces if piece.kind != "track"]
        paths += (path for each in self.plates for path in (*each.faces, *each.ground))
        paths += (path for _, path in self.ties)
        arrows = (Box.spanning(path).padded(3) for _, path in self.arrows)
        return [*(Box.spanning(path).padded(1) for path in paths), *arrows]

    def _y(self, hub: str, height: float) -> float:
        return self.section.level[hub] * self.frame.scale - height
