"""A scene: the shapes that the still picture, the plot and the live widget all draw.

Lengths are pixels on the screen, with y pointing down. Angles are turns, clockwise.
Colours are names from the palette.

Since all three draw one scene, they cannot disagree. A group may have a speed. What does not turn in the
page moves as `MovingDashes`, which travel along a line, or as a `PoseCycle`. The front end plays both as
keyframes, and knows nothing of belts or bevels.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from gearlab.common.points import Point
from gearlab.drawing.core.text import text_width

AT_REST = Fraction(0)
"""The speed of a group that does not turn, but that a widget treats as a moving part."""


class Box(NamedTuple):
    """An upright rectangle."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: Point, half_width: float, half_height: float | None = None) -> Box:
        """Return the box with this centre: a square, unless it has a height of its own."""
        x, y = centre
        if half_height is None:
            half_height = half_width
        return cls(x - half_width, y - half_height, x + half_width, y + half_height)

    @classmethod
    def enclosing(cls, boxes: Iterable[Box]) -> Box:
        """Return the smallest box that holds all of `boxes`."""
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @classmethod
    def spanning(cls, points: Iterable[Point]) -> Box:
        """Return the smallest box that holds all of `points`."""
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def padded(self, by: float) -> Box:
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def nearest(self, point: Point) -> Point:
        """Return the point of the box that is nearest to another."""
        x, y = point
        if x < self.left:
            x = self.left
        elif x > self.right:
            x = self.right
        if y < self.top:
            y = self.top
        elif y > self.bottom:
            y = self.bottom
        return x, y

    def shared_area(self, other: Box) -> float:
        width = min(self.right, other.right) - max(self.left, other.left)
        height = min(self.bottom, other.bottom) - max(self.top, other.top)
        return width * height if width > 0 and height > 0 else 0.0


class Paint(NamedTuple):
    """The fill and the stroke of a shape."""

    fill: str | None = None
    stroke: str | None = None
    width: float = 1.0
    dashed: bool = False
    opacity: float = 1.0  # Of the fill.


class GearShape(NamedTuple):
    """A gear's body, about the origin. A ring's body lies outside its teeth, as far as `rim`."""

    teeth: int
    module: float
    paint: Paint
    rim: float | None = None
    depth: float = 1  # Less for stub teeth.


class Circle(NamedTuple):
    """A circle or, with a fill, a disc."""

    centre: Point
    radius: float
    paint: Paint


class Line(NamedTuple):
    """A polyline or, with a fill, a polygon."""

    points: tuple[Point, ...]
    paint: Paint


class Label(NamedTuple):
    """One line of text, centred on a point vertically."""

    at: Point
    text: str
    size: float = 14
    colour: str = "ink"
    bold: bool = False
    border: str | None = None  # The colour of a rounded frame round it.
    anchor: Literal["start", "middle"] = "middle"
    placeholder: str = ""  # If given, the label takes the space of this text instead.
    halo: bool = False  # Whether it lies on a gear, and needs a paper-coloured outline to be read.

    @property
    def box(self) -> Box:
        """The space that the label takes, in the widest font it is likely to get."""
        half = text_width(self.placeholder or self.text, self.size, self.bold) / 2
        x = self.at[0] + half if self.anchor == "start" else self.at[0]
        box = Box.around((x, self.at[1]), half, 0.62 * self.size)
        return box.padded(0.22 * self.size) if self.border else box


class Group(NamedTuple):
    """Parts that are turned by `angle` about their origin, which is then moved to `at`."""

    parts: tuple[Shape, ...]
    at: Point = (0, 0)
    angle: float = 0
    speed: Fraction | None = None  # Relative to whatever holds the group. None if it never turns.
    name: str | None = None  # The member that this is.
    role: str | None = None  # In a widget, it has the CSS class "gl-" + role.


class MovingDashes(NamedTuple):
    """Dashes that travel along a line, as on a belt. Each starts a `period` after the last."""

    points: tuple[Point, ...]
    paint: Paint
    period: float
    dash: float  # Its length, which is 0 for a dot.
    first: float  # How far along the line one of them starts.
    speed: Fraction  # In periods.


class Pose(NamedTuple):
    """An affine transform, from (u, v) to (x + scale_x·u, y + shear·u + scale_y·v).

    That is then turned by `angle` about (x, y). A `scale_y` of 0 hides the shapes.
    """

    x: float = 0
    y: float = 0
    scale_x: float = 1
    shear: float = 0
    scale_y: float = 1
    angle: float = 0

    @property
    def keeps_size(self) -> bool:
        return (self.scale_x, self.shear, self.scale_y) == (1, 0, 1)


class PoseCycle(NamedTuple):
    """Parts that go through some poses, of which the last looks like the first.

    This is any motion but a steady turn in the page. Lines keep their width in every pose.
    """

    parts: tuple[Shape, ...]
    poses: tuple[Pose, ...]
    speed: Fraction  # In cycles.
    repeats: int = 0
    """How often its pattern repeats in a cycle. Unless that is 0, it is hidden when too fast to follow."""
    times: tuple[float, ...] = ()  # When each pose is reached, from 0 to 1. By default, evenly.


class GrowingLine(NamedTuple):
    """A polyline that is drawn as one watches, again in each cycle."""

    points: tuple[Point, ...]
    paint: Paint
    shares: tuple[float, ...]  # How much of its length shows, at even times through a cycle.
    speed: Fraction  # In cycles.


class Clip(NamedTuple):
    """Parts that show only inside a box."""

    box: Box
    parts: tuple[Shape, ...]


class Image(NamedTuple):
    """A picture from a file, as large as fits in a box. Only SVG shows one."""

    box: Box
    url: str


Shape = (
    GearShape
    | Circle
    | Line
    | Label
    | Group
    | MovingDashes
    | PoseCycle
    | GrowingLine
    | Clip
    | Image
)


@dataclass(frozen=True)
class Scene:
    """A whole picture: its bounds, its shapes from back to front, and its text alternative."""

    box: Box
    parts: tuple[Shape, ...]
    description: str
    """What the picture shows, for someone who cannot see it."""


def labels_in(parts: Iterable[Shape]) -> Iterator[Label]:
    """Yield every label, however deep its group."""
    for part in parts:
        if isinstance(part, Label):
            yield part
        elif isinstance(part, Group):
            yield from labels_in(part.parts)
