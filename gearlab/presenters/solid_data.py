"""A solid model as plain values, for the page to draw. Angles are in turns, and z is a frame's axis."""

from collections.abc import Iterable
from typing import TypedDict

from gearlab.drawing.solid.model import SolidModel
from gearlab.drawing.solid.parts import BeadTrack, SolidAnchor, SolidPart, TurningFrame
from gearlab.drawing.solid.shapes import Contour, Loft, SolidShape
from gearlab.geometry.solid.space import Cylinder, Station, Vector

FloatPair = tuple[float, float]

_PLACES = 4


class ContourData(TypedDict):
    """A closed line: some points, which are repeated evenly round the origin."""

    points: list[FloatPair]
    repeat: int


class PrismData(TypedDict):
    """An outline and its holes, from z = 0 to z = 1. Its copies stand evenly round the origin."""

    contours: list[ContourData]
    copies: int


class LoftData(TypedDict):
    """A skin over closed rows, of which the last is joined to the first. Each is repeated round z."""

    rows: list[list[Vector]]
    repeat: int


class FrameData(TypedDict):
    """Coordinates that turn about their z. `apart` is how far they move when it is all pulled apart."""

    parent: int | None
    at: Vector
    apart: Vector
    x: Vector
    z: Vector


class PartData(TypedDict):
    """A solid. `start` and `length` are along z, first as it is built and then pulled apart."""

    shape: int
    blurred: int | None  # The shape for when its member is too fast to follow.
    frame: int
    start: FloatPair
    length: FloatPair
    angle: float
    slide: Vector  # How it moves as its coupling is engaged.
    member: str
    coupling: str
    isWheel: bool
    isPlanet: bool


class TrackData(TypedDict):
    """Beads that go along a line, by `travel` for each turn of the frame `driver`."""

    shape: int
    width: float
    frame: int
    line: list[Vector]
    start: FloatPair
    count: int
    spacing: float
    period: float
    driver: int
    travel: float
    member: str


class AnchorData(TypedDict):
    """What a label points to: a circle round the z of some frames, whichever is nearest."""

    frames: list[int]
    start: FloatPair
    radius: float


class BoundData(TypedDict):
    """A cylinder that some of the machine lies in. `reach` is half its length, along its axis."""

    at: Vector
    apart: Vector
    reach: Vector
    radius: float


class ModelData(TypedDict):
    """Every solid of a machine, and where it is. A frame comes after its parent."""

    shapes: list[PrismData | LoftData]
    frames: list[FrameData]
    parts: list[PartData]
    tracks: list[TrackData]
    anchors: list[AnchorData]
    bounds: list[BoundData]


class IndexedModel:
    """A model whose shapes, frames and anchors have numbers. `data` is what the page is sent."""

    def __init__(self, model: SolidModel) -> None:
        self.model = model
        self.frames: dict[TurningFrame, int] = {}
        self._shapes: dict[SolidShape, int] = {}
        lists = [built.parts for built in model.stacks]
        self.anchors = [anchor for each in lists for anchor in each.anchors]
        parts = [self._part(part) for each in lists for part in each.parts]
        tracks = [
            self._track(track, each.root, each.frame_of(track.member))
            for each in lists
            for track in each.tracks
        ]
        anchors = list(map(self._anchor, self.anchors))
        spaces = [space.moved(pose) for pose, tree in model.trees for space in tree.spaces]
        self.data: ModelData = {
            "shapes": list(map(_shape_data, self._shapes)),
            "frames": list(map(self._frame_data, self.frames)),
            "parts": parts,
            "tracks": tracks,
            "anchors": anchors,
            "bounds": [_bound(space.cylinder, space.apart) for space in spaces],
        }

    def _frame(self, frame: TurningFrame) -> int:
        if frame not in self.frames:
            if frame.parent:
                self._frame(frame.parent)
            self.frames[frame] = len(self.frames)
        return self.frames[frame]

    def _shape(self, shape: SolidShape) -> int:
        return self._shapes.setdefault(shape, len(self._shapes))

    def _frame_data(self, frame: TurningFrame) -> FrameData:
        pose = frame.pose
        return {
            "parent": self.frames[frame.parent] if frame.parent else None,
            "at": _triple(pose.at),
            "apart": _triple(pose.apart),
            "x": pose.x,
            "z": pose.z,
        }

    def _part(self, part: SolidPart) -> PartData:
        start, end = sorted((part.start, part.end))
        length = Station(end.z - start.z, end.apart - start.apart)
        return {
            "shape": self._shape(part.shape),
            "blurred": self._shape(part.blurred) if part.blurred else None,
            "frame": self._frame(part.frame),
            "start": _both_ways(start),
            "length": (1, 1) if isinstance(part.shape, Loft) else _both_ways(length),
            "angle": round(part.angle, 6),
            "slide": _triple(part.slide),
            "member": part.member,
            "coupling": part.coupling,
            "isWheel": part.role == "wheel",
            "isPlanet": bool(part.frame.carrier),
        }

    def _track(self, track: BeadTrack, frame: TurningFrame, driver: TurningFrame) -> TrackData:
        return {
            "shape": self._shape(track.shape),
            "width": track.width,
            "frame": self._frame(frame),
            "line": list(map(_triple, track.line)),
            "start": _both_ways(track.station),
            "count": track.beads,
            "spacing": track.spacing,
            "period": track.period,
            "driver": self._frame(driver),
            "travel": track.travel,
            "member": track.member,
        }

    def _anchor(self, anchor: SolidAnchor) -> AnchorData:
        return {
            "frames": list(map(self._frame, anchor.frames)),
            "start": _both_ways(anchor.station),
            "radius": round(anchor.radius, _PLACES),
        }


def _triple(vector: Iterable[float]) -> Vector:
    x, y, z = (round(each, _PLACES) for each in vector)
    return x, y, z


def _both_ways(station: Station) -> FloatPair:
    return round(station.z, _PLACES), round(station.z + station.apart, _PLACES)


def _contour_data(contour: Contour) -> ContourData:
    points = [(round(at.real, _PLACES), round(at.imag, _PLACES)) for at in contour.points]
    return {"points": points, "repeat": contour.repeat}


def _shape_data(shape: SolidShape) -> PrismData | LoftData:
    if isinstance(shape, Loft):
        return {"rows": [list(map(_triple, row)) for row in shape.rows], "repeat": shape.repeat}
    contours = list(map(_contour_data, (shape.outline, *shape.holes)))
    return {"contours": contours, "copies": shape.copies}


def _bound(cylinder: Cylinder, apart: Vector) -> BoundData:
    reach = (cylinder.half_length * (axis == cylinder.axis) for axis in range(3))
    return {
        "at": _triple(cylinder.centre),
        "apart": _triple(apart),
        "reach": _triple(reach),
        "radius": round(cylinder.outer, _PLACES),
    }
