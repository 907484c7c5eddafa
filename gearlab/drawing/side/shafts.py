"""All that joins the gears of a side view: shafts, pins, clutches, brakes and the ways in and out."""

from collections import defaultdict

from gearlab.drawing.side import symbols
from gearlab.drawing.side.canvas import Canvas, CanvasPiece, Plates
from gearlab.drawing.side.frame import BRAKE_WIDTH, HALF, Segment, SlotPosition
from gearlab.drawing.side.heights import LANE
from gearlab.geometry.wiring import TOP


def add_shafts(canvas: Canvas) -> None:
    """Add them. The gears must be there already, so that a line can bridge one."""
    stops, strokes = canvas.frame.stops, canvas.frame.strokes
    adders = {"clutch": _add_clutch, "casing": _add_casing, "exit": _add_exit, "bearing": _name_end}
    pins = defaultdict(list)
    for stop in stops:
        if stop.slot.kind == "pin":
            pins[stop.slot.name].append(stop)
        elif add := adders.get(stop.slot.kind):
            add(canvas, stop)
    for pin, own in pins.items():
        _add_pin(canvas, canvas.section.axles.rides[pin], own[0], own[-1])
    for stroke in (each for each in strokes if each.h0 != each.h1):
        _add_upright(canvas, stroke)
    clutches = {(stop.hub, stop.x, stop.height) for stop in stops if stop.slot.kind == "clutch"}
    for hub, body, left, height, right, _ in (each for each in strokes if each.h0 == each.h1):
        left += symbols.GAP if (hub, left, height) in clutches else 0
        right -= symbols.GAP if (hub, right, height) in clutches else 0
        _add_level(canvas, body, left, right, height)
    for hub in canvas.layout.wirings:
        own = [stop for stop in stops if stop.hub == hub]
        xs = [s.x + side * (2 * HALF if s.wall == TOP else 0) for s in own for side in (1, -1)]
        canvas.axes.append(canvas.path(hub, [(min(xs), 0), (max(xs), 0)]))


def _add_upright(canvas: Canvas, stroke: Segment) -> None:
    hub, body, x, high, _, low = stroke
    canvas.block(body, x, low, high)
    canvas.add(body, "shaft", [(x, high), (x, low)])
    arms = [
        s.h0 for s in canvas.frame.strokes if s.body == body and s.h0 == s.h1 and x in (s.x0, s.x1)
    ]
    for height in dict.fromkeys(
        h for h in arms if low < h < high or (h in (low, high) and arms.count(h) > 1)
    ):
        canvas.add(body, "joint", [(x, height)])
    if high - low > 3 * LANE:
        canvas.add(body, "track", [(x, high - 3), (x, low + 3)], high)
    for way in (-1, 1):
        canvas.offer(("body", body), hub, (x + 2 * way, (low + high) / 2), (way, 0))


def _add_level(canvas: Canvas, body: str, left: float, right: float, height: float) -> None:
    hub = canvas.section.hub_of(body)
    for level in (half * height for half in canvas.halves(height)):
        points = symbols.bridged(left, right, level, canvas.crossings(body, left, right, level))
        canvas.pieces.append(CanvasPiece(body, "shaft", canvas.path(hub, points)))
    for out in (1, -1):
        canvas.offer(("body", body), hub, ((left + right) / 2, height + 2 * out), (0, out))


def _add_pin(canvas: Canvas, carrier: str, first: SlotPosition, last: SlotPosition) -> None:
    hub, height = first.hub, first.height
    canvas.add(carrier, "shaft", [(first.x - HALF, height), (last.x + HALF, height)])
    arms = {x for s in canvas.frame.strokes if (s.hub, s.h0) == (hub, height) for x in (s.x0, s.x1)}
    # Its name goes along its own arm, if there is room, and else at the pin's free end.
    for x, way in sorted([(last.x, 1), (first.x, -1)], key=lambda end: end[0] not in arms):
        for out in (1, -1) if x in arms else (0, 1, -1):
            canvas.offer(("member", carrier), hub, (x + way * HALF, height + 2 * out), (way, out))


def _add_clutch(canvas: Canvas, stop: SlotPosition) -> None:
    hub, slot, x, height, _ = stop
    _add_plates(canvas, stop, slot.name, *symbols.plates((x, height), (1, 0)), [])
    for half in canvas.halves(height):
        for out in (half, -half):
            at = x, half * height + out * (symbols.FACE + 1)
            canvas.offer(("coupling", slot.name), hub, at, (0, out))


def _add_casing(canvas: Canvas, stop: SlotPosition) -> None:
    """Add the brakes on one body, side by side, or else the casing that it is fixed to."""
    hub, slot, x, height, wall = stop
    body, fittings = canvas.section.axles.body, canvas.layout.fittings
    names = [c.name for c in fittings.couplings if c.is_brake and body[c.members[0]] == slot.name]
    if slot.name in map(body.get, fittings.held):
        names.append("")
    way = (0, 1) if wall == TOP else (wall, 0)
    aside = (BRAKE_WIDTH * (n - (len(names) - 1) / 2) for n in range(len(names)))
    starts = [symbols.moved((x, height), way, 0, each) for each in aside]
    canvas.add(slot.name, "shaft", [starts[0], starts[-1]])
    for name, start in zip(names, starts, strict=True):
        _add_plates(canvas, stop, name, *symbols.casing(start, way, has_plates=bool(name)))
        for side in (1, -1):
            at = symbols.moved(start, way, symbols.GAP, side * (symbols.FACE + 3))
            canvas.offer(("coupling", name), hub, at, symbols.moved((0, 0), way, 0, side))


def _add_plates(
    canvas: Canvas,
    stop: SlotPosition,
    name: str,
    faces: list[symbols.Points],
    between: symbols.Points,
    ground: list[symbols.Points],
) -> None:
    for half in canvas.halves(stop.height):
        plates, hatching = ([canvas.path(stop.hub, p, half) for p in ps] for ps in (faces, ground))
        canvas.plates.append(Plates(name, plates, canvas.path(stop.hub, between, half), hatching))


def _name_end(canvas: Canvas, stop: SlotPosition) -> None:
    body = canvas.section.axles.body[stop.slot.name]
    canvas.offer(("body", body), stop.hub, (stop.x + 2 * stop.wall, stop.height), (stop.wall, 0))


def _add_exit(canvas: Canvas, stop: SlotPosition) -> None:
    hub, slot, x, height, wall = stop
    way, label = (0, 1) if wall == TOP else (wall, 0), ("exit", slot.name)
    for half in canvas.halves(height):
        tip = symbols.moved((x, height), way, 9, 0)
        canvas.arrows.append((slot.name, canvas.path(hub, [(x, height), tip], half)))
    canvas.offer(label, hub, symbols.moved((x, height), way, 10, 0), way)
    for ahead, lean in ((0, 0), (-8, 1)):
        for side in (1, -1):
            at = symbols.moved((x, height), way, ahead, 7 * side)
            canvas.offer(label, hub, at, symbols.moved((0, 0), way, lean, side))
