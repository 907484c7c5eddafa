"""A kit seen from above: where each axle stands, and the angle at which each gear starts."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from gearlab.common import words
from gearlab.common.points import turned
from gearlab.geometry.contact import FEWEST_TRUE_TEETH
from gearlab.geometry.phase import Phasing
from gearlab.geometry.plan.plan_layout import PlanLayout
from gearlab.geometry.teeth.involute import ADDENDUM
from gearlab.making.misfit import Misfit
from gearlab.making.sizes import GAP, KitSizes
from gearlab.making.structure.layers import KitLayer, kit_layers
from gearlab.making.structure.true_centres import true_centres
from gearlab.making.teeth import ToothForms

FRAME = ""
"""The body of the base, and of all that is held."""

_LEAST_ERROR = 0.01  # A mesh may be this far from true, or by a tenth of its backlash.


@dataclass(frozen=True, eq=False)
class KitAxis:
    """An upright line that parts turn about. Each copy of a planet has its own."""

    centre: complex
    carrier: str | None = None
    hub: "KitAxis | None" = None  # Its carrier's axis.

    @property
    def orbit(self) -> float:
        """How far it is from its carrier's axis."""
        return abs(self.centre - self.hub.centre) if self.hub else 0


class PlacedGear(NamedTuple):
    """One copy of a gear, in one layer."""

    gear: str
    axis: KitAxis
    angle: float  # Of the middle of a tooth, in radians counterclockwise.


class KitLayout:
    """A plan, with every copy of its planets, made true to the kit's sizes."""

    def __init__(self, plan: PlanLayout, forms: ToothForms, sizes: KitSizes) -> None:
        self.mechanism = mechanism = plan.mechanism
        self.axles = axles = plan.axles
        self.forms = forms
        self.sizes = sizes
        self.layers = kit_layers(plan)
        self._held = {axles.body[member] for member in mechanism.held}
        centres = {n: at * sizes.module for n, at in true_centres(plan, self.layers).items()}
        self._copies = {n: [KitAxis(at)] for n, at in centres.items() if not axles.carrier_of(n)}
        for name, carrier in axles.axis_carriers.items():
            hub = self.axis_of(carrier)
            count = mechanism.planets.get(carrier, 1)
            orbits = ((centres[name] - hub.centre) * turned(1, n / count) for n in range(count))
            self._copies[name] = [KitAxis(hub.centre + at, carrier, hub) for at in orbits]
        self.meshed: set[frozenset[PlacedGear]] = set()
        self.gears = {layer: self._place(layer) for layer in self.layers}
        for wheel, axis in self._covered_axles():
            raise self.covering(wheel, axis)

    def axis_of(self, member: str, copy: int = 0) -> KitAxis:
        """Return a member's axis. All the copies of a planet share any member that is not one."""
        copies = self._copies[self.axles.axis[member]]
        return copies[copy % len(copies)]

    def body_of(self, member: str) -> str:
        """Return the name of what a member turns with, which is `FRAME` if it is held."""
        body = self.axles.body[member]
        return FRAME if body in self._held and not self.axles.carrier_of(member) else body

    def pins_of(self, carrier: str) -> list[KitAxis]:
        """Return the axes of a carrier's planets."""
        return [a for copies in self._copies.values() for a in copies if a.carrier == carrier]

    def _place(self, layer: KitLayer) -> list[PlacedGear]:
        """Return every copy of a layer's gears, at angles at which their teeth interleave."""
        copies = range(self.mechanism.planets.get(layer.carrier or "", 1))
        places = dict.fromkeys(
            (gear, self.axis_of(gear, n)) for gear in layer.gears for n in copies
        )
        key = {place: str(index) for index, place in enumerate(places)}
        meshes = [
            replace(
                mesh, a=key[mesh.a, self.axis_of(mesh.a, n)], b=key[mesh.b, self.axis_of(mesh.b, n)]
            )
            for mesh in layer.meshes
            for n in copies
        ]
        teeth = {name: self.mechanism.gears[gear] for (gear, _), name in key.items()}
        points = {name: (axis.centre.real, axis.centre.imag) for (_, axis), name in key.items()}
        phasing = Phasing(teeth, points, meshes)
        placed = {n: PlacedGear(*place, -math.tau * phasing.angles[n]) for place, n in key.items()}
        for mesh in meshes:
            a, b = placed[mesh.a], placed[mesh.b]
            self.meshed.add(frozenset((a, b)))
            wanted = abs(
                self.forms.pitch_radius(a.gear) - mesh.sign * self.forms.pitch_radius(b.gear)
            )
            misfit = math.pi * self.forms.modules[a.gear] * phasing.misfit(mesh, mesh.a)
            error = max(abs(abs(a.axis.centre - b.axis.centre) - wanted), abs(misfit))
            if error > max(_LEAST_ERROR, self.sizes.backlash / 10):
                raise Misfit(
                    f"No places were found at which the teeth of {a.gear} and {b.gear} meet truly, along"
                    " with the rest of their loop. Change a gear of the loop, or open it."
                )
        return list(placed.values())

    def covering(self, wheel: str, axis: KitAxis) -> Misfit:
        """Return the failure of a wheel that reaches over another's axle, or to the spacers on it."""
        on_it = [gear for gear in self.mechanism.gears if self.axis_of(gear) is axis]
        distance = abs(self.axis_of(wheel).centre - axis.centre)
        room = distance - self.sizes.hub_radius(self.sizes.bore / 2) - GAP
        most = math.floor(2 * (room / self.forms.modules[wheel] - ADDENDUM))
        fewer = (
            f"at most {most}" if FEWEST_TRUE_TEETH < most < self.mechanism.gears[wheel] else "fewer"
        )
        return Misfit(
            f"{wheel} would cover the axle of {words.listed(on_it, most=3)}, or the spacers on it. Give"
            f" {wheel} {fewer} teeth, or give more to the gears that set those two axles apart. The same"
            " stages may do in another order.",
            rank=2,
            module="larger" if self.forms.tip_radius(wheel) < distance else None,
        )

    def _covered_axles(self) -> Iterator[tuple[str, KitAxis]]:
        """Yield each wheel that lies across the fixed axle of another, with that axle."""
        mechanism = self.mechanism
        room = self.sizes.bore / 2
        # The axle of a ring stops short of the pinion inside it, whose own may start above a wheel.
        rings = (mesh for mesh in mechanism.meshes if mesh.sign > 0)
        inside = [set(map(self.axis_of, mesh.ends)) for mesh in rings]
        wheels = {g: self.axis_of(g) for g in mechanism.gears if g not in mechanism.internal}
        fixed = {gear: axis for gear, axis in wheels.items() if not axis.hub}
        for wheel, axis in fixed.items():
            for other, there in fixed.items():
                is_near = abs(axis.centre - there.centre) < self.forms.tip_radius(wheel) + room
                is_mesh = self.axles.layer[wheel] == self.axles.layer[other]
                if is_near and there is not axis and not is_mesh and {axis, there} not in inside:
                    yield wheel, there
