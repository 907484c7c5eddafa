"""All that joins the gears of a side view: shafts, pins, clutches, brakes, inputs and outputs."""

from collections import Counter, defaultdict

from gearlab.common.points import Point
from gearlab.drawing.side import symbols
from gearlab.drawing.side.canvas import Canvas, CanvasPiece, CouplingSymbol
from gearlab.drawing.side.coordinates import HALF_BAY, Segment, SlotPosition
from gearlab.drawing.side.heights import LINE_SPACING
from gearlab.drawing.side.lanes import BRAKE_WIDTH
from gearlab.geometry.shafts.wiring import TOP


def add_shafts(canvas: Canvas) -> None:
    """Add all but the gears. Those must be there already, so that a line can bridge one."""
    positions = canvas.coordinates.slots
    segments = canvas.coordinates.segments
    pins = defaultdict(list)
    for position in positions:
        match position.slot.kind:
            case "pin":
                pins[position.slot.name].append(position)
            case "clutch":
                _add_clutch(canvas, position)
            case "casing":
                _add_casing(canvas, position)
            case "exit":
                _add_exit(canvas, position)
            case "bearing":
                _add_end_anchor(canvas, position)
    for pin, along_pin in pins.items():
        _add_pin(canvas, canvas.section.axles.axis_carriers[pin], along_pin[0], along_pin[-1])
    for segment in segments:  # The uprights go first, so that the horizontal lines can bridge them.
        if not segment.is_horizontal:
            _add_upright(canvas, segment)
    clutches = {(p.axis, p.x, p.height) for p in positions if p.slot.kind == "clutch"}
    for segment in segments:
        if segment.is_horizontal:
            axis, body, left, height, right, _ = segment
            if (axis, left, height) in clutches:  # The line stops at the clutch's plate.
                left += symbols.HALF_GAP
            if (axis, right, height) in clutches:
                right -= symbols.HALF_GAP
            _add_horizontal(canvas, body, left, right, height)
    for axis in canvas.layout.wirings:
        _add_centre_line(canvas, axis)


def _add_centre_line(canvas: Canvas, axis: str) -> None:
    xs = []
    for position in canvas.coordinates.slots:
        if position.axis == axis:
            overhang = 2 * HALF_BAY if position.wall == TOP else 0
            xs += [position.x - overhang, position.x + overhang]
    canvas.centre_lines.append(canvas.path(axis, [(min(xs), 0), (max(xs), 0)]))


def _add_upright(canvas: Canvas, segment: Segment) -> None:
    axis, body, x, high, _, low = segment
    canvas.add_upright(body, x, low, high)
    canvas.add(body, "shaft", [(x, high), (x, low)])
    arms_by_height = Counter(
        arm.h0
        for arm in canvas.coordinates.segments
        if arm.body == body and arm.is_horizontal and x in (arm.x0, arm.x1)
    )
    for height, arm_count in arms_by_height.items():  # A dot goes wherever three lines meet.
        if low < height < high or (height in (low, high) and arm_count > 1):
            canvas.add(body, "joint", [(x, height)])
    if high - low > 3 * LINE_SPACING:
        canvas.add(body, "track", [(x, high - 3), (x, low + 3)], high)
    for side in (-1, 1):
        canvas.add_label_anchor(("body", body), axis, (x + 2 * side, (low + high) / 2), (side, 0))


def _add_horizontal(canvas: Canvas, body: str, left: float, right: float, height: float) -> None:
    axis = canvas.section.hub_of(body)
    for half in canvas.halves(height):
        crossings = canvas.crossings(body, left, right, half * height)
        points = symbols.bridged_line(left, right, half * height, crossings)
        canvas.pieces.append(CanvasPiece(body, "shaft", canvas.path(axis, points)))
    for outward in (1, -1):
        at = (left + right) / 2, height + 2 * outward
        canvas.add_label_anchor(("body", body), axis, at, (0, outward))


def _add_pin(canvas: Canvas, carrier: str, first: SlotPosition, last: SlotPosition) -> None:
    axis = first.axis
    height = first.height
    canvas.add(carrier, "shaft", [(first.x - HALF_BAY, height), (last.x + HALF_BAY, height)])
    arms = [s for s in canvas.coordinates.segments if s.axis == axis and s.h0 == height]
    arm_xs = {x for arm in arms for x in (arm.x0, arm.x1)}
    # Its name goes along its own arm, if there is space, and else at the pin's free end.
    for x, side in sorted([(last.x, 1), (first.x, -1)], key=lambda end: end[0] not in arm_xs):
        for outward in (1, -1) if x in arm_xs else (0, 1, -1):
            at = x + side * HALF_BAY, height + 2 * outward
            canvas.add_label_anchor(("member", carrier), axis, at, (side, outward))


def _add_clutch(canvas: Canvas, position: SlotPosition) -> None:
    axis, slot, x, height, _ = position
    _add_symbol(canvas, position, slot.name, symbols.clutch((x, height), (1, 0)))
    for half in canvas.halves(height):
        for outward in (half, -half):
            at = x, half * height + outward * (symbols.HALF_PLATE + 1)
            canvas.add_label_anchor(("coupling", slot.name), axis, at, (0, outward))


def _add_casing(canvas: Canvas, position: SlotPosition) -> None:
    """Add the brakes on one body, side by side, or else the casing that it is fixed to."""
    axis, slot, x, height, wall = position
    body = canvas.section.axles.body
    brakes = [each for each in canvas.layout.terminals.couplings if each.is_brake]
    names = [brake.name for brake in brakes if body[brake.members[0]] == slot.name]
    if slot.name in map(body.get, canvas.layout.terminals.held):
        names.append("")
    direction = _toward(wall)
    offsets = (BRAKE_WIDTH * (index - (len(names) - 1) / 2) for index in range(len(names)))
    starts = [symbols.offset_point((x, height), direction, 0, offset) for offset in offsets]
    canvas.add(slot.name, "shaft", [starts[0], starts[-1]])
    for name, start in zip(names, starts, strict=True):
        symbol = symbols.brake(start, direction) if name else symbols.fixed_end(start, direction)
        _add_symbol(canvas, position, name, symbol)
        for side in (1, -1):
            sideways = side * (symbols.HALF_PLATE + 3)
            at = symbols.offset_point(start, direction, symbols.HALF_GAP, sideways)
            away = symbols.offset_point((0, 0), direction, 0, side)
            canvas.add_label_anchor(("coupling", name), axis, at, away)


def _add_symbol(
    canvas: Canvas, position: SlotPosition, name: str, symbol: symbols.SymbolOutline
) -> None:
    for half in canvas.halves(position.height):
        plates = [canvas.path(position.axis, line, half) for line in symbol.plates]
        gap = canvas.path(position.axis, symbol.gap, half)
        casing = [canvas.path(position.axis, line, half) for line in symbol.casing]
        canvas.couplings.append(CouplingSymbol(name, plates, gap, casing))


def _add_end_anchor(canvas: Canvas, position: SlotPosition) -> None:
    axis, slot, x, height, wall = position
    body = canvas.section.axles.body[slot.name]
    canvas.add_label_anchor(("body", body), axis, (x + 2 * wall, height), (wall, 0))


def _add_exit(canvas: Canvas, position: SlotPosition) -> None:
    """Add the arrow of an input or an output, with places for a label past its tip and beside it."""
    axis, slot, x, height, wall = position
    start = x, height
    direction = _toward(wall)
    label = ("exit", slot.name)
    tip = symbols.offset_point(start, direction, 9, 0)
    for half in canvas.halves(height):
        canvas.exit_arrows.append((slot.name, canvas.path(axis, [start, tip], half)))
    canvas.add_label_anchor(label, axis, symbols.offset_point(start, direction, 10, 0), direction)
    for ahead, lean in ((0, 0), (-8, 1)):
        for side in (1, -1):
            at = symbols.offset_point(start, direction, ahead, 7 * side)
            away = symbols.offset_point((0, 0), direction, lean, side)
            canvas.add_label_anchor(label, axis, at, away)


def _toward(wall: int) -> Point:
    """Return a unit step toward a wall: along the axis, and away from it."""
    return (0, 1) if wall == TOP else (wall, 0)
