"""Where bevel gears lie, seen from the side. Points are complex, in modules, with y pointing down.

A fixed pair meets at right angles. Planets lie on pins that cross their carrier's axis, which is
level. A pin leans if its planet runs between two bevels of different sizes.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

from gearlab.common.graphs import walk
from gearlab.parts.bevel import BevelMesh

_FACE = 0.32  # The length of a tooth, as a share of the way from the rim to the apex.
_STEEPEST = 0.75  # The sine of the angle by which a pin may lean.


class Cone(NamedTuple):
    member: str
    centre: complex  # Of its large end.
    back: complex  # One step along its axle, away from its apex.
    radius: float
    height: float  # From its large end to its apex.
    view: int = 1  # +1 if it is seen from its back, and −1 if from its front.
    face: float = _FACE
    module: float = 1

    @property
    def eye(self) -> complex:
        """The direction from which its speed is seen."""
        return self.view * self.back

    @property
    def apex(self) -> complex:
        return self.centre - self.height * self.back


class BevelCarrier(NamedTuple):
    """A carrier, with its planets as they are when their pins point up."""

    member: str
    eye: complex
    central: list[Cone]
    pins: list[list[Cone]]


class BevelLayout(NamedTuple):
    fixed: list[Cone]
    cage: BevelCarrier | None


def cones(
    joints: list[BevelMesh], teeth: Mapping[str, int], body: Mapping[str, str]
) -> BevelLayout | None:
    """Return where joined bevels lie, or None if one view from the side cannot show them."""
    joints = list({joint.meaning: joint for joint in joints}.values())
    level, carried = ([j for j in joints if bool(j.carrier) == on] for on in (False, True))
    carrier = carried[0].carrier if carried else None
    fixed = _fixed(level, teeth, carrier) if level else {}
    if fixed is None or any(j.carrier != carrier or j.a in fixed for j in carried):
        return None
    if not carrier:
        return BevelLayout(list(fixed.values()), None)
    crown = fixed.get(carrier)
    cage = _cage(carrier, crown.eye if crown else -1, carried, teeth, body)
    return cage and BevelLayout(list(fixed.values()), _beside(cage, crown) if crown else cage)


def _fixed(
    joints: list[BevelMesh], teeth: Mapping[str, int], carrier: str | None
) -> dict[str, Cone] | None:
    """Place a row of bevels from the first, or from the one that is a carrier."""
    root = carrier or joints[0].a
    reached = walk([root], ((joint.a, joint.b, joint) for joint in joints))
    if len(reached) != len(joints) + 1:  # There is a loop, or the carrier is not among them.
        return None
    placed: dict[str, Cone] = {}
    sides: dict[str, list[complex]] = {root: [-1j, 1j] if carrier else [1j, -1j]}
    for gear, arrival in reached.items():
        if not arrival:
            continue
        (source, joint), radius = arrival, teeth[gear] / 2
        view = {end: -1 if joint.facing and end == joint.a else 1 for end in joint.ends}
        near = placed.setdefault(
            source, Cone(source, 0, -1, teeth[source] / 2, radius, view[source])
        )
        if near.view != view[source] or not sides[source]:
            return None
        side, height = sides[source].pop(0), radius * near.radius / near.height
        centre = near.centre + side * near.radius - near.back * radius
        face = min(near.face * near.height / radius, 0.5)
        placed[gear] = Cone(gear, centre, side, radius, height, view[gear], face)
        sides[gear] = [-near.back]
    return placed


def _cage(
    carrier: str,
    eye: complex,
    joints: list[BevelMesh],
    teeth: Mapping[str, int],
    body: Mapping[str, str],
) -> BevelCarrier | None:
    """Place planets and central bevels round one apex, at 0."""
    side = {joint: -eye.real if joint.facing else eye.real for joint in joints}
    first = {side[j]: teeth[j.a] for j in joints if j.b == joints[0].b}
    lean = (first[1] - first[-1]) / teeth[joints[0].b] / 2 if len(first) == 2 else 0
    if abs(lean) > _STEEPEST:
        return None
    along = complex(math.sqrt(1 - lean**2), -lean)  # Across a planet, from left to right.
    out = along * -1j
    central: dict[str, Cone] = {}
    planets: dict[str, Cone] = {}
    for joint in joints:
        large, small, way = teeth[joint.a] / 2, teeth[joint.b] / 2, side[joint]
        reach = (large - way * small * lean) / along.real
        planet = planets.setdefault(joint.b, Cone(joint.b, reach * out, out, small, reach))
        x = (planet.centre + way * small * along).real
        view = round(way * eye.real)
        gear = central.setdefault(joint.a, Cone(joint.a, x, way, large, way * x, view))
        is_off = abs(gear.centre - x) + abs(planet.height - reach) > 0.5 or gear.view != view
        if is_off or min(reach, gear.height) < 1:
            return None
    pins: dict[str, list[Cone]] = {}
    for planet in sorted(planets.values(), key=lambda cone: cone.height):
        pins.setdefault(body[planet.member], []).append(planet)
    return BevelCarrier(carrier, eye, list(central.values()), list(pins.values()))


def _beside(cage: BevelCarrier, crown: Cone) -> BevelCarrier:
    """Fit a cage in front of its crown wheel, and inside the ring of its teeth."""
    every = [*cage.central, *(planet for pin in cage.pins for planet in pin)]
    rims = [cone.centre + side * cone.back * cone.radius for cone in every for side in (1j, -1j)]
    scale = 0.56 * crown.radius / (max(abs(rim.imag) for rim in rims) + 3.5)
    shift = crown.face * crown.height + 1 + scale * (5 - min(rim.real for rim in rims))

    def moved(cone: Cone) -> Cone:
        lengths = {"radius": cone.radius * scale, "height": cone.height * scale, "module": scale}
        return cone._replace(centre=cone.centre * scale + shift, **lengths)  # type: ignore[arg-type]

    return cage._replace(
        central=list(map(moved, cage.central)), pins=[list(map(moved, pin)) for pin in cage.pins]
    )
