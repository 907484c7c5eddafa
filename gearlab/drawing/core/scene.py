"""A scene: the shapes that the still picture, the plot and the live widget all draw.

Lengths are pixels on the screen, with y pointing down. Angles are turns, clockwise.
Colours are names from the palette.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from gearlab.common.points import Point


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: Point, half_width: float, half_height: float | None = None) -> Box:
        """Return the box with this centre: a square, unless it has a height of its own."""
        (x, y), up = centre, half_width if half_height is None else half_height
        return cls(x - half_width, y - up, x + half_width, y + up)

    @classmethod
    def holding(cls, boxes: Iterable[Box]) -> Box:
        """Return the least box that holds all of `boxes`."""
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @classmethod
    def spanning(cls, points: Iterable[Point]) -> Box:
        """Return the least box that holds all of `points`."""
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
        (x, y), (left, top, right, bottom) = point, self
        return (
            left if x < left else right if x > right else x,
            top if y < top else bottom if y > bottom else y,
        )

    def shared_area(self, other: Box) -> float:
        width = min(self.right, other.right) - max(self.left, other.left)
        height = min(self.bottom, other.bottom) - max(self.top, other.top)
        return width * height if width > 0 and height > 0 else 0.0


class Paint(NamedTuple):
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
    centre: Point
    radius: float
    paint: Paint


class Line(NamedTuple):
    """Straight pieces through some points. If it has a fill, it is closed."""

    points: tuple[Point, ...]
    paint: Paint


class Label(NamedTuple):
    """One line of text, centred on a point vertically. A `plate` is a tone to frame it with."""

    at: Point
    text: str
    size: float = 14
    colour: str = "ink"
    bold: bool = False
    plate: str | None = None
    anchor: Literal["start", "middle"] = "middle"
    placeholder: str = ""  # Other text, whose space it takes.
    halo: bool = False  # Whether it lies on a gear, and needs a rim of paper to be read.

    @property
    def box(self) -> Box:
        """The room that the label takes, in the widest font it is likely to get."""
        half = text_width(self.placeholder or self.text, self.size, self.bold) / 2
        x = self.at[0] + half if self.anchor == "start" else self.at[0]
        box = Box.around((x, self.at[1]), half, 0.62 * self.size)
        return box.padded(0.22 * self.size) if self.plate else box


class Group(NamedTuple):
    """Parts that are turned by `angle` about their origin, which is then moved to `at`."""

    parts: tuple[Shape, ...]
    at: Point = (0, 0)
    angle: float = 0
    speed: Fraction | None = None  # Relative to whatever holds the group. None if it never turns.
    name: str | None = None  # The member that this is.
    role: str | None = None  # What a style sheet may know it by.


class MovingDashes(NamedTuple):
    """Dashes that travel along a line, as on a belt. Each starts a `period` after the last."""

    points: tuple[Point, ...]
    paint: Paint
    period: float
    dash: float  # Its length, which is 0 for a dot.
    first: float  # How far along the line one of them starts.
    speed: Fraction  # In periods.


class Pose(NamedTuple):
    """It takes the point (u, v) to (x + wide·u, y + shear·u + tall·v). With no height, nothing shows."""

    x: float = 0
    y: float = 0
    wide: float = 1
    shear: float = 0
    tall: float = 1


class PoseCycle(NamedTuple):
    """Parts that go evenly through some poses, of which the last looks like the first.

    This is any motion but a turn in the page. Lines keep their width in every pose.
    """

    parts: tuple[Shape, ...]
    poses: tuple[Pose, ...]
    speed: Fraction  # In cycles.
    beats: int = 0  # How often its look repeats in a cycle, if it is to be left out when too fast.


class Clip(NamedTuple):
    """Parts that show only inside a box."""

    box: Box
    parts: tuple[Shape, ...]


Shape = GearShape | Circle | Line | Label | Group | MovingDashes | PoseCycle | Clip


@dataclass(frozen=True)
class Scene:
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


def text_width(text: str, size: float, bold: bool = False) -> float:
    """Return an upper estimate of a line's width."""
    return size * (1.13 if bold else 1) * sum(map(_character_width, text))


def _character_width(character: str) -> float:
    if character in "iljI.,:;'| ":
        return 0.34
    if character in "frt/()-":
        return 0.42
    if character.isascii() and character.isalnum() and character not in "mwMW":
        return 0.79 if character.isupper() else 0.64
    return 0 if unicodedata.combining(character) else 1.0
