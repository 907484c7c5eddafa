"""The solids of one stack, each in the frame that turns it, with the space that it sweeps."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from gearlab.common.points import turned
from gearlab.drawing.solid.shapes import Loft, Prism, SolidShape
from gearlab.geometry.solid.space import ORIGIN, Cylinder, RigidPose, Station, Vector, added
from gearlab.geometry.solid.stacks import Stack

PartRole = Literal["wheel", "shaft", "coupling", "plain"]
"""What a part's colour follows: a member, a member's body, a clutch or brake, or nothing."""


@dataclass(eq=False)
class TurningFrame:
    """Coordinates that turn about their own z, at a member's speed less that of any `carrier`."""

    parent: "TurningFrame | None"
    pose: RigidPose = field(default_factory=RigidPose)
    member: str | None = None  # With none, it is fixed in its parent.
    carrier: str | None = None

    @property
    def pose_in_model(self) -> RigidPose:
        """Its pose in the whole model, before anything has turned."""
        return self.parent.pose_in_model.then(self.pose) if self.parent else self.pose


class SolidPart(NamedTuple):
    """One solid. A prism reaches from `start` to `end`, and a loft has its origin at `start`."""

    shape: SolidShape
    frame: TurningFrame
    start: Station
    end: Station
    member: str = ""  # That which it is, or is fixed to.
    role: PartRole = "wheel"
    angle: float = 0
    colour: str = "still"  # Of a plain part.
    coupling: str = ""
    slide: Vector = ORIGIN  # How it moves as its coupling is engaged.
    blurred: SolidShape | None = None  # What is drawn when its teeth are too fast to follow.
    path: tuple[Hashable, ...] = ()  # The nodes of the `DrivePath` that it lies between.


class BeadTrack(NamedTuple):
    """Copies of a shape that a member drives along a line: a chain's rollers, or a rack's teeth.

    They start `spacing` apart, go on by `period`, and start again. One past the line's end is not shown.
    """

    shape: Prism  # Its x is along the line.
    width: float  # Along z.
    line: list[Vector]  # With z from the `station`.
    station: Station
    beads: int
    spacing: float
    period: float
    member: str
    travel: float  # For one turn of the member.
    colour: str = "gold"


class SweptSpace(NamedTuple):
    """The space that a part passes through. Two that share a group are known to miss each other."""

    cylinder: Cylinder
    name: str
    groups: frozenset[Hashable]
    apart: Vector = ORIGIN

    def moved(self, pose: RigidPose) -> "SweptSpace":
        """Return it in the outer coordinates of a pose."""
        apart = added(pose.apart, pose.direction(self.apart))
        return self._replace(cylinder=self.cylinder.moved(pose), apart=apart)


class SolidAnchor(NamedTuple):
    """What a label points to: a circle round the z axis of some frames, whichever is nearest."""

    kind: Literal["member", "exit", "coupling"]
    name: str
    frames: tuple[TurningFrame, ...]
    station: Station
    radius: float

    @property
    def key(self) -> tuple[str, str]:
        """Its kind and its name, which only one label has."""
        return self.kind, self.name


class PartList:
    """All that has been built of one stack. Whatever is added belongs to the present `group` too."""

    def __init__(self, stack: Stack) -> None:
        self.stack = stack
        self.root = TurningFrame(None)
        self.parts: list[SolidPart] = []
        self.tracks: list[BeadTrack] = []
        self.spaces: list[SweptSpace] = []
        self.anchors: list[SolidAnchor] = []
        self.clashes: list[tuple[str, str]] = []
        """What is known to be in each other's way, besides the spaces that overlap."""
        self.group: Hashable = None
        self._frames: dict[tuple[str, int | None], TurningFrame] = {}

    def frame_of(self, member: str, copy: int = 0) -> TurningFrame:
        """Return the frame of a member's body. For a spur planet, it is that of one copy."""
        stack = self.stack
        key = (stack.axles.body[member], copy)
        if key not in self._frames:
            carrier = stack.axles.carrier_of(member)
            parent = self.root
            at = stack.centre(member)
            if carrier:
                parent = self.frame_of(carrier)
                at = stack.orbit(member) * turned(1, copy / stack.copies[carrier])
            self._frames[key] = TurningFrame(
                parent, RigidPose.on_axle(at, Station(0)), member, carrier
            )
        return self._frames[key]

    def fixed_frame(self, member: str) -> TurningFrame:
        """Return a frame on a member's fixed axis, which does not turn."""
        hub = self.stack.hub_of(member)
        if (hub, None) not in self._frames:
            pose = RigidPose.on_axle(self.stack.centre(hub), Station(0))
            self._frames[hub, None] = TurningFrame(self.root, pose)
        return self._frames[hub, None]

    def turning_point(self, member: str, at: complex) -> TurningFrame:
        """Return a frame at a point that a member takes round with it."""
        return TurningFrame(self.frame_of(member), RigidPose.on_axle(at, Station(0)))

    def add(self, part: SolidPart) -> None:
        """Add a part whose frame is one of those above, with the space that it sweeps."""
        self.parts.append(part)
        shape = part.shape
        start, end = part.start, part.end
        if isinstance(shape, Loft):
            start, end = map(start.plus, shape.ends)
        inner, outer = shape.inner, shape.outer
        frame = part.frame
        if frame.carrier and frame.parent:
            orbit = abs(complex(*frame.pose.at[:2]))
            inner, outer = max(orbit - outer, 0), orbit + outer
            frame = frame.parent
        centre = complex(*frame.pose.at[:2])
        self.occupy(part.member or f"brake {part.coupling}", centre, (inner, outer), (start, end))

    def occupy(
        self, name: str, centre: complex, radii: tuple[float, float], ends: Iterable[Station]
    ) -> None:
        """Note that a member, or something with its name, passes through a ring."""
        axles = self.stack.axles
        groups = {self.group, name} - {None}
        if name in axles.body:
            groups |= {axles.body[name], axles.body[axles.carrier_of(name) or name]}
        first, last = sorted(ends)
        middle = (centre.real, centre.imag, (first.z + last.z) / 2)
        cylinder = Cylinder(middle, (last.z - first.z) / 2, *radii)
        apart = (0, 0, (first.apart + last.apart) / 2)
        self.spaces.append(SweptSpace(cylinder, name, frozenset(groups), apart))

    def occupy_line(
        self, name: str, ends: tuple[complex, complex], reach: float, at: Station, half_width: float
    ) -> None:
        """Note that something lies along a line in a plane, and within `reach` of it."""
        start, end = ends
        steps = min(max(round(abs(end - start) / reach / 1.5), 1), 24)
        faces = (at.plus(-half_width), at.plus(half_width))
        for step in range(steps + 1):
            self.occupy(name, start + (end - start) * step / steps, (0, 1.25 * reach), faces)

    def anchor(self, member: str, station: Station, radius: float) -> None:
        """Let a member's label point to a circle round its own fixed axis."""
        frames = (self.fixed_frame(member),)
        self.anchors.append(SolidAnchor("member", member, frames, station, radius))


def overlapping_spaces(spaces: list[SweptSpace]) -> list[tuple[str, str]]:
    """Return the names of the parts that would pass through each other."""
    found = []
    in_reach: list[tuple[float, SweptSpace]] = []
    for space in sorted(spaces, key=lambda each: each.cylinder.extent(2)):
        start, end = space.cylinder.extent(2)
        in_reach = [(last, other) for last, other in in_reach if last > start]
        for _, other in in_reach:
            if space.groups.isdisjoint(other.groups) and space.cylinder.overlaps(other.cylinder):
                found.append((other.name, space.name))
        in_reach.append((end, space))
    return list(dict.fromkeys(found))
