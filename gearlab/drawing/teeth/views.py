"""The views of the magnified mesh. Each shows one idea, over the same turning gears."""

import math
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate, pairwise

from gearlab.drawing.core.primitives import arrowhead
from gearlab.drawing.core.scene import (
    Circle,
    Group,
    GrowingLine,
    Line,
    MovingDashes,
    Paint,
    Pose,
    Shape,
)
from gearlab.drawing.teeth.keyframes import moving
from gearlab.drawing.teeth.turning import (
    TurningPair,
    angle_of,
    clock_through_a_cycle,
    pencil_run,
    ring_first,
    teeth_in_a_cycle,
)
from gearlab.drawing.teeth.window import (
    base_height,
    centre_of,
    gear_paint,
    on_the_line,
    tone_of_gear,
)
from gearlab.geometry.teeth.action import Moment, ToothContact
from gearlab.geometry.teeth.involute import InvoluteTooth
from gearlab.geometry.teeth.mounted import MountedGear
from gearlab.geometry.teeth.tooth import PITCH

_GUIDE = Paint(None, "muted", 1.2, dashed=True)
_FORCE_LENGTH = 2.2  # In modules.
_SLIDING_LENGTH = 4  # In modules, for sliding as fast as the pitch circles roll.
_TICKS = 7
_KNOTS = 4  # On the string, for each tooth.
_PENCIL_STEPS = 16  # In each tooth.
_WRAP = 14  # The most string that is drawn on a drum, in modules.


def contact_view(pair: TurningPair) -> Iterator[Shape]:
    """Yield the gears, the points where they touch, and the line that those follow."""
    yield from pair.gears()
    yield _line_of_action(pair)
    yield from pair.path_of_contact(Paint(None, "good", 3))
    yield from pair.contact_dots()


def force_view(pair: TurningPair) -> Iterator[Shape]:
    """Yield the gears, and the push at each contact."""
    window = pair.window
    tip = (_FORCE_LENGTH * window.scale, 0)
    neck = (tip[0] - 13, 0)
    arrow = (Line(((0, 0), neck), Paint(None, "ink", 4)), arrowhead(neck, tip, "ink", 13))

    def pose(_: Moment, contact: ToothContact) -> Pose:
        return Pose(*window.at(contact.point), angle=angle_of(contact.normal))

    yield from pair.gears()
    yield _line_of_action(pair)
    yield from pair.at_each_contact(arrow, pose)
    yield from pair.contact_dots()


def sliding_view(pair: TurningPair) -> Iterator[Shape]:
    """Yield the gears, the circles that roll, and the slip of the driver's flank along the other."""
    window = pair.window
    driver, driven = pair.action.gears
    unit = window.scale
    half = ((0, 1.6), (0.7 * unit, 1.6), (0.7 * unit, 6))
    arrow = Line(
        (*half, (unit, 0), *((x, -y) for x, y in half[::-1])), Paint("fault", "paper", 0.8)
    )

    def pose(moment: Moment, contact: ToothContact) -> Pose:
        slip = driver.velocity_at(contact.point) - moment.speed * driven.velocity_at(contact.point)
        along = 1j * contact.normal
        way = math.copysign(1, (slip / along).real)
        length = min(_SLIDING_LENGTH * abs(slip), _SLIDING_LENGTH)
        return Pose(*window.at(contact.point), scale_x=length, angle=angle_of(way * along))

    yield from pair.gears(lambda gear: _ticks(pair, gear))
    for gear in pair.action.gears:
        yield window.circle(gear, -gear.lift, _GUIDE._replace(stroke="ink"))
    yield Circle((0, 0), 3, Paint("ink"))
    yield from pair.at_each_contact([arrow], pose)
    yield from pair.contact_dots()


def _ticks(pair: TurningPair, gear: MountedGear) -> Iterator[Shape]:
    """Yield marks on each working flank, which meet those of the other gear at even times."""
    if not isinstance(gear.tooth, InvoluteTooth):
        return
    start, end = pair.mesh.usable
    reaches = (gear.side * (start + (end - start) * tick / (_TICKS - 1)) for tick in range(_TICKS))
    places = [(gear.tooth.half_width(height), height) for height in map(gear.height_at, reaches)]
    paint = Paint(None, tone_of_gear(gear), 1.4)
    for number in pair.window.teeth_in_view(gear):
        for along, height in places:
            ends = (gear.place(number * PITCH + along - inset, height) for inset in (0, 0.2))
            yield pair.window.line(ends, paint)


def string_view(pair: TurningPair) -> Iterator[Shape]:
    """Yield the faded gears, their base circles, the string between those, and its pencil."""
    window = pair.window
    for gear in ring_first(pair.action.gears):
        faded = gear_paint(gear, width=0.8)._replace(opacity=0.4)
        yield pair.turning(gear, window.body(gear, faded))
    for gear in pair.action.gears:
        if gear.tooth.curvature > 0:
            yield window.circle(gear, base_height(gear), gear_paint(gear, width=1.6))
            yield Circle(window.at(centre_of(gear)), 3, Paint("ink"))
    string = window.line(_string(pair), Paint(None, "good", 2.2))
    spacing = window.scale * pair.mesh.base_pitch / _KNOTS
    yield string
    yield MovingDashes(string.points, Paint(None, "good", 6), spacing, 0, 0, Fraction(_KNOTS))
    if pair.mesh.usable_contact_ratio:
        yield from _pencil(pair)


def _string(pair: TurningPair) -> list[complex]:
    """Return the string: off the driver's drum, and onto the other. A ring or a rack has none."""
    halves = []
    for gear in pair.action.gears:
        reach = max(gear.base_reach if gear.tooth.curvature > 0 else -math.inf, -pair.window.span)
        points = [on_the_line(gear, gear.side * reach)]
        if reach == gear.base_reach:
            along, height = gear.locate(points[0])
            wrap = min(_WRAP, 2 / gear.tooth.curvature)
            points += (gear.place(along - wrap * step / 16, height) for step in range(1, 17))
        halves.append(points)
    return [*halves[0][::-1], *halves[1]]


def _pencil(pair: TurningPair) -> Iterator[Shape]:
    """Yield a point of the string, and the line that it draws on each gear."""
    window, mesh = pair.window, pair.mesh
    start, end = pencil_run(mesh)
    teeth = teeth_in_a_cycle(mesh, shows_string=True)
    speed = Fraction(1, teeth)
    clock = clock_through_a_cycle(teeth, _PENCIL_STEPS)
    distances = [None if time is None else time * mesh.base_pitch for time in clock]
    drawn = [start, *sorted({at for at in distances if at is not None and start < at < end}), end]
    # The two lines lie together as they are drawn, so the lower is the wider.
    for gear, width in zip(pair.action.gears[::-1], (7, 3.5), strict=True):
        marks = (gear.locate(on_the_line(gear, at), at / mesh.base_pitch * PITCH) for at in drawn)
        flank = [window.at(gear.place(*mark)) for mark in marks]
        lengths = [0, *accumulate(math.dist(*segment) for segment in pairwise(flank))]
        share_at = {at: length / lengths[-1] for at, length in zip(drawn, lengths, strict=True)}
        shares = tuple(0 if at is None else share_at.get(at, float(at > end)) for at in distances)
        line = GrowingLine(tuple(flank), Paint(None, tone_of_gear(gear), width), shares, speed)
        poses = [None if time is None else window.pose(gear, time * PITCH) for time in clock]
        yield moving([line], poses, speed)
    driver = pair.action.gears[0]
    places = [None if at is None else Pose(*window.at(on_the_line(driver, at))) for at in distances]
    wood = Line(((0, 0), (11, -4), (38, -4), (38, 4), (11, 4)), Paint("gold-soft", "ink", 1.2))
    lead = Line(((0, 0), (5, -2), (5, 2)), Paint("ink", "ink"))
    yield moving([Group((wood, lead), angle=0.06)], places, speed)


def cutter_view(pair: TurningPair, gear: MountedGear) -> Iterator[Shape]:
    """Yield a rack that rolls with a blank, and leaves its teeth. `gear` is mounted as a driver."""
    window, tooth = pair.window, gear.tooth
    assert isinstance(tooth, InvoluteTooth)
    lost = _undercut_region(tooth) if tooth.is_undercut else []
    marks = [
        window.line(
            (gear.place(number * PITCH + side * along, height) for along, height in lost),
            Paint("fault", "fault", 2.5),
        )
        for number in window.teeth_in_view(gear)
        for side in ((-1, 1) if lost else ())
    ]
    yield pair.turning(gear, [*window.body(gear, gear_paint(gear)), *marks])
    sweep = min(window.span, math.pi / tooth.curvature)
    rim = [gear.place(-sweep * step / 32, tooth.addendum + 0.03) for step in range(33)]
    axis = complex(0, rim[-1].imag)
    yield window.line([*rim, axis], Paint(gear_paint(gear).fill))
    yield window.line(rim, gear_paint(gear)._replace(fill=None))
    # The cutter is the space above a rack that has the gear's own teeth.
    rack = replace(gear, tooth=replace(tooth, curvature=0, addendum=tooth.addendum + 0.25))
    numbers = window.teeth_in_view(rack)
    edge = rack.tooth.edge(numbers[0], len(numbers), window.tolerance)
    back = [end + 1j * window.span for end in (edge[-1], edge[0])]
    yield pair.turning(rack, [window.line([*edge, *back], Paint("gold-soft", "gold", 1.4))])
    yield window.circle(gear, base_height(gear), Paint(None, "ink", 1.6, dashed=True))


def _undercut_region(tooth: InvoluteTooth) -> list[tuple[float, float]]:
    """Return what the cutter takes from the involute, and from a radial flank below that."""
    heights = [tooth.root + (tooth.foot - tooth.root) * step / 16 for step in range(17)]
    cut = [at for at in heights if tooth.half_width(at) <= tooth.involute_half_width(at) + 1e-6]
    return [
        *((tooth.half_width(height), height) for height in cut),
        *((tooth.involute_half_width(height), height) for height in cut[::-1]),
    ]


def _line_of_action(pair: TurningPair) -> Shape:
    ends = (on_the_line(pair.action.gears[0], way * pair.window.span) for way in (-1, 1))
    return pair.window.line(ends, _GUIDE)
