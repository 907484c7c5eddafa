"""A scene without its text, which may then be shown at any size."""

from collections.abc import Iterable, Iterator

from gearlab.drawing.core.label_placer import LEADER_WIDTH
from gearlab.drawing.core.primitives import tip_radius
from gearlab.drawing.core.scene import (
    Box,
    Circle,
    Clip,
    GearShape,
    Group,
    Label,
    Line,
    Scene,
    Shape,
)


def thumbnail(scene: Scene) -> Scene:
    """Return a scene with no labels or leaders, cropped to what is left."""
    parts = _without_text(scene.parts)
    return Scene(Box.enclosing(_bounds(parts)).padded(4), parts, "")


def _without_text(parts: Iterable[Shape]) -> tuple[Shape, ...]:
    def is_text(part: Shape) -> bool:
        is_leader = (
            isinstance(part, Line) and not part.paint.fill and part.paint.width == LEADER_WIDTH
        )
        return is_leader or isinstance(part, Label)

    return tuple(
        part._replace(parts=_without_text(part.parts)) if isinstance(part, Group) else part
        for part in parts
        if not is_text(part)
    )


def _bounds(parts: Iterable[Shape]) -> Iterator[Box]:
    """Yield the bounds of each shape. A group's own angle is ignored, since what turns is round."""
    for part in parts:
        match part:
            case GearShape(teeth, module, _, rim):
                yield Box.around((0, 0), rim or tip_radius(teeth, module))
            case Circle(centre, radius):
                yield Box.around(centre, radius)
            case Line(points):
                yield Box.spanning(points)
            case Clip(box):
                yield box
            case Group(inner, (x, y)):
                for box in _bounds(inner):
                    yield Box(box.left + x, box.top + y, box.right + x, box.bottom + y)
