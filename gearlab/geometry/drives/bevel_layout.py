"""The layout of bevel gears, as cones seen from the side.

Points are complex, in modules, with y pointing down. A fixed pair meets at right angles. Planets lie
on pins that cross their carrier's axis, which is level. A pin leans if its planet runs between two
bevels of different sizes.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

from gearlab.common.graphs import breadth_first
from gearlab.parts.bevel import BevelMesh

_FACE_WIDTH = 0.32
_MAX_LEAN = 0.75  # The sine of the angle by which a pin may lean.


class Cone(NamedTuple):
    """The pitch cone of one bevel gear."""

    member: str
    centre: complex  # Of its large end.
    back: complex  # One step along its axle, away from its apex.
    radius: float
    height: float  # From its large end to its apex.
    view: int = 1  # +1 if it is seen from its back, and −1 if from its front.
    face: float = _FACE_WIDTH  # The length of a tooth, as a share of the way to the apex.
    module: float = 1

    @property
    def viewpoint(self) -> complex:
        """The direction from which its speed is seen."""
        return self.view * self.back

    @property
    def apex(self) -> complex:
        return self.centre - self.height * self.back


class BevelCarrier(NamedTuple):
    """A carrier, with its planets as they are when their pins point up."""

    member: str
    viewpoint: complex  # The direction from which its speed is seen.
    central: list[Cone]
    pins: list[list[Cone]]  # The planets on each.


class BevelLayout(NamedTuple):
    """The cones of some joined bevels: those on fixed axles, and any carrier's."""

    fixed: list[Cone]
    carrier: BevelCarrier | None


def lay_out_bevels(
    joints: list[BevelMesh], teeth: Mapping[str, int], body: Mapping[str, str]
) -> BevelLayout | None:
    """Return where joined bevels lie, or None if one view from the side cannot show them."""
    distinct = {joint.identity: joint for joint in joints}.values()
    on_frame = [joint for joint in distinct if not joint.carrier]
    carried = [joint for joint in distinct if joint.carrier]
    carrier = carried[0].carrier if carried else None
    fixed = _place_fixed(on_frame, teeth, carrier) if on_frame else {}
    if fixed is None or any(joint.carrier != carrier or joint.a in fixed for joint in carried):
        return None
    if not carrier:
        return BevelLayout(list(fixed.values()), None)
    crown = fixed.get(carrier)
    placed = place_carrier(carrier, crown.viewpoint if crown else -1, carried, teeth, body)
    if placed is None:
        return None
    return BevelLayout(list(fixed.values()), _fit_to_crown(placed, crown) if crown else placed)


def _place_fixed(
    joints: list[BevelMesh], teeth: Mapping[str, int], carrier: str | None
) -> dict[str, Cone] | None:
    """Place a row of bevels from the first, or from the one that is a carrier."""
    root = carrier or joints[0].a
    reached = breadth_first([root], ((joint.a, joint.b, joint) for joint in joints))
    if len(reached) != len(joints) + 1:  # There is a loop, or the carrier is not among them.
        return None
    placed: dict[str, Cone] = {}
    free_sides: dict[str, list[complex]] = {root: [-1j, 1j] if carrier else [1j, -1j]}
    for gear, arrival in reached.items():
        if not arrival:
            continue
        source, joint = arrival
        radius = teeth[gear] / 2
        view = {joint.a: -1 if joint.facing else 1, joint.b: 1}
        if source not in placed:
            placed[source] = Cone(source, 0, -1, teeth[source] / 2, radius, view[source])
        mate = placed[source]
        if mate.view != view[source] or not free_sides[source]:
            return None
        side = free_sides[source].pop(0)
        height = radius * mate.radius / mate.height
        centre = mate.centre + side * mate.radius - mate.back * radius
        face = min(mate.face * mate.height / radius, 0.5)
        placed[gear] = Cone(gear, centre, side, radius, height, view[gear], face)
        free_sides[gear] = [-mate.back]
    return placed


def place_carrier(
    carrier: str,
    eye: complex,
    joints: list[BevelMesh],
    teeth: Mapping[str, int],
    body: Mapping[str, str],
) -> BevelCarrier | None:
    """Place planets and central bevels round one apex, at 0. A side is −1 for left, and +1 for right."""
    side_of = {joint: -eye.real if joint.facing else eye.real for joint in joints}
    first_planet = joints[0].b
    teeth_on_side = {side_of[joint]: teeth[joint.a] for joint in joints if joint.b == first_planet}
    lean: float = 0
    if len(teeth_on_side) == 2:
        lean = (teeth_on_side[1] - teeth_on_side[-1]) / teeth[first_planet] / 2
    if abs(lean) > _MAX_LEAN:
        return None
    across = complex(math.sqrt(1 - lean**2), -lean)  # Across a planet, from left to right.
    outward = across * -1j  # Along its pin.
    central: dict[str, Cone] = {}
    planets: dict[str, Cone] = {}
    for joint in joints:
        side = side_of[joint]
        gear_radius = teeth[joint.a] / 2
        planet_radius = teeth[joint.b] / 2
        height = (gear_radius - side * planet_radius * lean) / across.real
        planet = planets.setdefault(
            joint.b, Cone(joint.b, height * outward, outward, planet_radius, height)
        )
        x = (planet.centre + side * planet_radius * across).real
        view = round(side * eye.real)
        gear = central.setdefault(joint.a, Cone(joint.a, x, side, gear_radius, side * x, view))
        # Either may have been placed already, by another joint that this one must agree with.
        disagrees = abs(gear.centre - x) + abs(planet.height - height) > 0.5 or gear.view != view
        if disagrees or min(height, gear.height) < 1:
            return None
    pins: dict[str, list[Cone]] = {}
    for planet in sorted(planets.values(), key=lambda cone: cone.height):
        pins.setdefault(body[planet.member], []).append(planet)
    return BevelCarrier(carrier, eye, list(central.values()), list(pins.values()))


def _fit_to_crown(carrier: BevelCarrier, crown: Cone) -> BevelCarrier:
    """Scale and move a carrier to lie in front of its crown wheel, inside the ring of its teeth."""
    gears = [*carrier.central, *(planet for pin in carrier.pins for planet in pin)]
    rims = [cone.centre + side * cone.back * cone.radius for cone in gears for side in (1j, -1j)]
    scale = 0.56 * crown.radius / (max(abs(rim.imag) for rim in rims) + 3.5)
    shift = crown.face * crown.height + 1 + scale * (5 - min(rim.real for rim in rims))

    def transform(cone: Cone) -> Cone:
        return cone._replace(
            centre=cone.centre * scale + shift,
            radius=cone.radius * scale,
            height=cone.height * scale,
            module=scale,
        )

    return carrier._replace(
        central=list(map(transform, carrier.central)),
        pins=[list(map(transform, pin)) for pin in carrier.pins],
    )
