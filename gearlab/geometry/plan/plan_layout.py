"""The layout of a plan view: where each member is, seen along the axles."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement

from gearlab.common.step_budget import StepBudget
from gearlab.geometry.axles import Axles
from gearlab.geometry.contact import DISTANCE_SLACK
from gearlab.geometry.phase import Phasing
from gearlab.geometry.plan.axle_arranger import AxleArranger, AxlePositions
from gearlab.geometry.plan.discs import TIP_CLEARANCE, GearDisc, clearance
from gearlab.geometry.plan.layers import layers_of
from gearlab.geometry.plan.long_gears import LongGears
from gearlab.parts.mesh import Mesh, RingMesh

MAX_LAID_OUT_GEARS = 60
"""The most gears that are laid out. More could not be told apart in a picture."""

MAX_PLACED_GEARS = 250
"""The most gears that are checked for overlaps, or drawn to scale in a widget."""

_MAX_MISFIT = 0.06  # Of a tooth. With more, a mesh is reported as out of step.
_MOST_STEPS = 1_500_000  # Of the search for a layout. One is about the test of a pair of gears.


class PlanLayout:
    """A train's centres in a plan, in modules with y up: its own positions, or else found here.

    A plan is made even where no true one exists. `distance_error` and `collisions` say how far off it is.
    A long train is folded into rows, of about `row_width` if that is given.
    """

    def __init__(self, axles: Axles, row_width: float | None = None) -> None:
        self._row_width = row_width
        self.mechanism = axles.mechanism
        self.axles = axles
        self.layers = layers_of(axles)
        self._budget = StepBudget(_MOST_STEPS)
        self.long_gears = LongGears(axles)
        self.centres = self._given_centres() if self.mechanism.positions else self._search_centres()

    def distance(self, a: str, b: str) -> float:
        """Return how far apart two members are."""
        return abs(self.centres[a] - self.centres[b])

    def distance_error(self, mesh: Mesh) -> float:
        """Return how much too far apart a mesh's gears are, or 0 if that is within the slack."""
        error = self.distance(*mesh.ends) - mesh.centre_distance(self.mechanism.pitch_diameters)
        return error if abs(error) > DISTANCE_SLACK + 1e-9 else 0

    def collisions(self, margin: float = TIP_CLEARANCE) -> Iterator[tuple[str, str]]:
        """Yield the pairs of gears in one layer whose teeth would hit, although they do not mesh.

        That is, their pitch circles are less than `margin` apart.
        """
        return (
            pair for pair in self._close_pairs(margin) if not self.long_gears.can_separate(*pair)
        )

    def separated_pairs(self) -> Iterator[tuple[str, str]]:
        """Yield the pairs of gears that would hit, but for a long gear that lets them pass."""
        pairs = self._close_pairs(TIP_CLEARANCE) if self.long_gears.gears else ()
        return (pair for pair in pairs if self.long_gears.can_separate(*pair))

    def _close_pairs(self, margin: float) -> Iterator[tuple[str, str]]:
        meshed = {frozenset(mesh.ends) for mesh in self.mechanism.meshes}
        for a, b in combinations(map(self._disc, self.mechanism.gears), 2):
            close = self._collide(a, b, self.distance(a.gear, b.gear), margin)
            if close and frozenset((a.gear, b.gear)) not in meshed:
                yield a.gear, b.gear

    def copy_collisions(self) -> Iterator[tuple[str, str, int]]:
        """Yield each planet that would hit a copy of itself or of another, and how many there are."""
        for carrier, count in self.mechanism.planets.items():
            hub = self.centres[carrier]
            planets = (g for g in self.mechanism.gears if self.axles.carrier_of(g) == carrier)
            turns = [cmath.rect(1, math.tau * place / count) for place in range(1, count)]
            for a, b in combinations_with_replacement(map(self._disc, planets), 2):
                here, there = self.centres[a.gear] - hub, self.centres[b.gear] - hub
                distance = min(abs(here - there * turn) for turn in turns)
                hit = self._collide(a, b, distance, TIP_CLEARANCE)
                if hit and not self.long_gears.can_separate(a.gear, b.gear):
                    yield a.gear, b.gear, count

    def _collide(self, a: GearDisc, b: GearDisc, distance: float, margin: float) -> bool:
        mechanism = self.mechanism
        are_joined = self.axles.layer[a.gear] == self.axles.layer[b.gear]
        # Where layers are only inferred, a builder is free to give each a depth of its own.
        layers_are_fixed = bool(mechanism.layers) or not (mechanism.shafts or mechanism.axes)
        share_a_layer = a.layer == b.layer and (layers_are_fixed or are_joined)
        if share_a_layer and mechanism.modules:  # Smaller teeth need less room.
            margin *= sum(map(mechanism.module_of, (a.gear, b.gear))) / (2 * mechanism.module)
        return share_a_layer and clearance(a, b, distance) < margin - 1e-6

    def misfits(self) -> list[Mesh]:
        """Return the meshes that close a loop whose shape does not let their teeth interleave."""
        found = self._misfits(self.centres)
        out_of_step = (mesh for mesh, misfit in found.items() if misfit > _MAX_MISFIT)
        return [mesh for mesh in out_of_step if not self.distance_error(mesh)]

    def _misfits(self, centres: AxlePositions) -> dict[Mesh, float]:
        mechanism = self.mechanism
        teeth = {gear: n for gear, n in mechanism.gears.items() if gear in centres}
        meshes = [mesh for mesh in mechanism.meshes if mesh.a in teeth and mesh.b in teeth]
        points = {gear: (at.real, at.imag) for gear, at in centres.items()}
        phasing = Phasing(teeth, points, meshes)
        return {mesh: abs(phasing.misfit(mesh, mesh.a)) for mesh in meshes}

    def _disc(self, gear: str) -> GearDisc:
        return GearDisc(
            gear,
            self.mechanism.pitch_diameters[gear] / 2,
            self.layers[gear],
            gear in self.mechanism.internal,
        )

    def _given_centres(self) -> AxlePositions:
        mechanism = self.mechanism
        axis = self.axles.axis
        (x0, y0), *_ = mechanism.positions.values()
        places = {
            name: complex((x - x0) / mechanism.module, (y - y0) / mechanism.module)
            for name, (x, y) in mechanism.positions.items()
        }
        by_axis = {axis[name]: at for name, at in places.items()}
        return {name: places.get(name, by_axis.get(axis[name], 0j)) for name in mechanism.members}

    def _search_centres(self) -> AxlePositions:
        """Arrange each carrier's planets, and then the fixed axles with each carrier as one disc."""
        mechanism = self.mechanism
        axles = self.axles
        discs = defaultdict(list)
        for gear in mechanism.gears:
            discs[axles.axis[gear]].append(self._disc(gear))
        orbits = {}
        for carrier, meshes in axles.carried_meshes.items():
            hub = axles.axis[carrier]
            copies = mechanism.planets.get(carrier, 1)
            orbits[carrier] = self._arrange(discs, meshes, [hub], heading=1j, copies=copies)
            reach = (abs(at) + d.radius for a, at in orbits[carrier].items() for d in discs[a])
            discs[hub].append(GearDisc(carrier, max(reach, default=0), None))
        roots = (axles.axis[member] for member in (mechanism.driver, *mechanism.members))
        fixed = [mesh for mesh in mechanism.meshes if not mesh.carrier]
        places = self._arrange(
            discs, fixed, [axle for axle in roots if axle not in axles.axis_carriers]
        )
        for axle, carrier in axles.axis_carriers.items():
            places[axle] = places.get(axles.axis[carrier], 0j) + orbits[carrier].get(axle, 0j)
        return {member: places[axles.axis[member]] for member in mechanism.members}

    def _arrange(
        self,
        discs: dict[str, list[GearDisc]],
        meshes: Sequence[Mesh],
        roots: list[str],
        heading: complex = 1,
        copies: int = 1,
    ) -> AxlePositions:
        axis = self.axles.axis
        links: dict[str, dict[str, float]] = {root: {} for root in roots}
        # Where two meshes disagree about a distance, it is the ring that gives way.
        for mesh in sorted(meshes, key=lambda mesh: isinstance(mesh, RingMesh)):
            a, b = axis[mesh.a], axis[mesh.b]
            if a != b:
                distance = mesh.centre_distance(self.mechanism.pitch_diameters)
                links.setdefault(a, {}).setdefault(b, distance)
                links.setdefault(b, {}).setdefault(a, distance)

        def misfit(places: AxlePositions) -> float:
            self._budget.spend(5 * len(self.mechanism.meshes))
            centres = {gear: places[axle] for gear, axle in axis.items() if axle in places}
            return max(self._misfits(centres).values(), default=0)

        arranger = AxleArranger(discs, links, meshes, misfit, copies, self._budget, self._row_width)
        return arranger.arrange(roots, heading) if roots else {}


def overlapping_gears(axles: Axles) -> list[tuple[str, str]]:
    """Return the gears whose pitch circles cross, in a train that has positions."""
    is_checked = len(axles.mechanism.gears) <= MAX_PLACED_GEARS
    return list(PlanLayout(axles).collisions(margin=-DISTANCE_SLACK)) if is_checked else []
