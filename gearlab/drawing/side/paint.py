"""The colours and the moving marks of a side view: all that depends on its speeds and its shift."""

import math
from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from gearlab.drawing.core import primitives
from gearlab.drawing.core.scene import AT_REST, Box, Circle, Group, Line, MovingDashes, Paint, Shape
from gearlab.drawing.side.canvas import Canvas, CanvasPiece, CouplingSymbol
from gearlab.drawing.train_view import TrainView
from gearlab.parts.belt import FlexibleDrive

_BACK_TO_FRONT = ("bar", "thin", "shaft", "joint", "track")
_MARK_SPACING = 13  # In pixels.


def paint_canvas(canvas: Canvas, view: TrainView, moving: bool) -> Iterator[Shape]:
    """Yield every shape but the labels, from back to front."""
    for path in canvas.centre_lines:
        yield Line(path, Paint(None, "still-soft", 1.2, dashed=True))
    for link, path in canvas.links:
        if isinstance(link, FlexibleDrive):
            yield Line(path, Paint(None, "gold", 3))
        else:
            yield Line(path, Paint(None, "ink", 1.2, dashed=True))
    yield from _members(canvas, view, moving)
    for member, (inner, outer) in canvas.exit_arrows:
        start, end = (outer, inner) if member in canvas.layout.terminals.inputs else (inner, outer)
        yield primitives.arrowhead(start, end, view.tone(member), 9)
    for symbol in canvas.couplings:
        yield _coupling(symbol, view)
    if view.conflict:
        pair = frozenset((view.conflict.source, view.conflict.member))
        if pair in canvas.contacts:
            yield primitives.cross(canvas.contacts[pair])


def _members(canvas: Canvas, view: TrainView, moving: bool) -> Iterator[Group]:
    """Yield a group for each member, with all of its pieces."""
    body = canvas.section.axles.body
    loaded_bodies = {body[member] for member in view.load_path}
    jammed_bodies = {body[member] for member in view.jam}
    shapes = defaultdict(list)
    for piece in sorted(canvas.pieces, key=lambda piece: _BACK_TO_FRONT.index(piece.kind)):
        member = piece.member
        if piece.kind == "joint" and moving:  # Its dot would be taken for a moving mark.
            continue
        if piece.kind == "track" and not (moving and view.speeds.get(member)):
            continue
        # A shaft is one body, so all of it is jammed, or loaded, if any member on it is.
        is_jammed_shaft = piece.kind == "shaft" and body[member] in jammed_bodies
        tone = "fault" if is_jammed_shaft else view.tone(member)
        is_loaded = (
            member in view.load_path if piece.kind == "bar" else body[member] in loaded_bodies
        )
        is_idle = bool(view.load_path) and not is_loaded
        shapes[member].append(_piece(piece, view, tone, is_idle))
    for member, pieces in shapes.items():
        yield Group(tuple(pieces), speed=AT_REST, name=member)


def _piece(piece: CanvasPiece, view: TrainView, tone: str, is_idle: bool) -> Shape:
    match piece.kind:
        case "bar":
            return Line(piece.path, Paint("paper" if is_idle else f"{tone}-soft", tone, 1.2))
        case "shaft" if is_idle:
            return Line(piece.path, Paint(None, tone, 1.1))
        case "shaft":
            return Line(piece.path, Paint(None, tone, 2.8 if view.load_path else 2))
        case "joint":
            return Circle(piece.path[0], 3, Paint(tone))
        case "thin":
            return Line(piece.path, Paint(None, tone, 1.3))
        case "track":
            # Seen from the left, the near side of whatever turns clockwise goes down the page.
            marks_per_turn = Fraction(round(10 * math.tau * piece.radius / _MARK_SPACING), 10)
            speed = view.speeds[piece.member] * marks_per_turn
            return MovingDashes(piece.path, Paint(None, tone, 4.6), _MARK_SPACING, 0, 0, speed)


def _coupling(symbol: CouplingSymbol, view: TrainView) -> Group:
    shapes: list[Shape] = [Line(path, Paint(None, "muted", 1.2)) for path in symbol.casing]
    if not symbol.name:
        return Group(tuple(shapes))
    is_engaged = symbol.name in view.engaged
    tone = view.coupling_tone(symbol.name) if is_engaged else "muted"
    click_target = primitives.rectangle(
        Box.spanning(symbol.gap).padded(7), Paint("paper", opacity=0)
    )
    shapes += [click_target, Line(symbol.gap, Paint(f"{tone}-soft" if is_engaged else "paper"))]
    shapes += (Line(path, Paint(None, tone, 2.6 if is_engaged else 1.8)) for path in symbol.plates)
    if is_engaged:  # A bar across the gap, so that it does not take colour to tell.
        middles = tuple(primitives.point_between(start, end) for start, end in symbol.plates)
        shapes.append(Line(middles, Paint(None, tone, 3)))
    return Group(tuple(shapes), speed=AT_REST, name=symbol.name, role="coupling")
