"""The section for a side view: a train cut along its axles and unrolled, so that meshes lie in the page.

Lengths are in modules. A fixed axis has a level, which grows down the page. A planet's axis has a
height above its carrier's.

Positions are not used. Gears that are a little too large or small to meet are resized so that they do,
and none is less than a twentieth of the largest. Planets that mesh with each other are stacked, so their
ring is drawn larger.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import permutations
from statistics import median_low, multimode
from typing import NamedTuple

from gearlab.common.graphs import breadth_first
from gearlab.geometry.axles import Axles
from gearlab.parts.belt import FlexibleDrive
from gearlab.parts.joint import Joint
from gearlab.parts.mesh import RingMesh

_TOUCHING_GAP = 0.01
_MIN_RADIUS = 0.05  # Of the largest gear. Any less could not be seen.
_MAX_GROWTH = 0.12  # The share by which one gear is made larger, to meet another.
_MAX_FREE_GROWTH = 2  # The same for a ring, or for both gears of a mesh at once.
_MAX_SHRINKAGE = 0.7
_MACHINE_GAP = 8  # Between parts of the train that nothing joins.
_CHAIN_RUN = 1.4  # A chain's sprockets are this many times as far apart as gears would be.


class SectionColumn(NamedTuple):
    """Gears that lie in one layer, and the meshes and chains there."""

    carrier: str | None
    gears: list[str]
    links: list[Joint]


class Section:
    """The level of each axis, the radius of each gear, and the layers that the gears share.

    If the train can have no section, `obstacle` says why. A long gear is in several of the `columns`.
    """

    def __init__(self, axles: Axles) -> None:
        mechanism = axles.mechanism
        self.axles = axles
        self.rings = frozenset(mechanism.internal)
        belts = (joint for joint in mechanism.non_spur_joints if isinstance(joint, FlexibleDrive))
        chains = (belt for belt in belts if belt.a in mechanism.gears and not belt.carrier)
        self.links: list[Joint] = [*mechanism.meshes, *chains]
        linked = {gear for link in self.links for gear in link.ends}
        elsewhere = {end for joint in mechanism.non_spur_joints for end in joint.ends} - linked
        self.radius = {
            g: size / 2 for g, size in mechanism.pitch_diameters.items() if g not in elsewhere
        }
        least = _MIN_RADIUS * max(self.radius.values(), default=0)
        self.radius = {gear: max(radius, least) for gear, radius in self.radius.items()}
        self.level: dict[str, float] = {}
        """Of each fixed axis."""
        self.height: dict[str, float] = {}
        """Of each planet's axis, above its carrier's."""
        self.loose_meshes: list[Joint] = []
        """The meshes whose gears do not touch in the page."""
        self.columns: list[SectionColumn] = []
        self.obstacle = self._find_obstacle()
        if not self.obstacle:
            self._place_axes()
            for meshes in axles.carried_meshes.values():
                self._place_planets(meshes)
            self._close_gaps()
            self._fill_columns()

    def hub_of(self, member: str) -> str:
        """Return the fixed axis that a member is on, or goes round."""
        return self.axles.axis[self.axles.carrier_of(member) or member]

    def span(self, gear: str) -> tuple[float, float]:
        """Return the levels of a gear's top and bottom. A planet is shown above its hub."""
        middle = self.level[self.hub_of(gear)] - self.height.get(self.axles.axis[gear], 0)
        return middle - self.radius[gear], middle + self.radius[gear]

    def _find_obstacle(self) -> str:
        axles = self.axles
        if not self.radius:
            return "it has no spur gears or sprockets."
        if axles.mesh_faults() or any(self._axis(j.a) == self._axis(j.b) for j in self.links):
            return "these gears could not mesh like this."
        for link in self.links:
            riding = {axles.carrier_of(gear) for gear in link.ends} - {None}
            if riding - {link.carrier} or (link.carrier and axles.carrier_of(link.carrier)):
                return "one of its planets works with more than its own carrier."
        if any(map(axles.carrier_of, self.rings)):
            return "one of its planets is a ring."
        return ""

    def _axis(self, member: str) -> str:
        return self.axles.axis[member]

    def _distance(self, links: Iterable[Joint]) -> float:
        """Return the distance that most of some links ask for, and in a tie the middle one."""
        distances = []
        for link in links:
            a, b = self.radius[link.a], self.radius[link.b]
            is_chain = isinstance(link, FlexibleDrive)
            distance = _CHAIN_RUN * (a + b) if is_chain else abs(a - link.sign * b)
            distances.append(round(distance, 6))
        return median_low(multimode(distances))

    def _place_axes(self) -> None:
        """Level the fixed axes outward from the driver, first by the pairs that have most meshes."""
        between: defaultdict[tuple[str, str], list[Joint]] = defaultdict(list)
        for link in self.links:
            if not link.carrier:
                for a, b in permutations(link.ends):
                    between[self._axis(a), self._axis(b)].append(link)
        extent = {hub: self._extent(hub) for hub in dict.fromkeys(map(self.hub_of, self.radius))}
        first = self.hub_of(self.axles.mechanism.driver)
        for root in sorted(extent, key=lambda hub: hub != first):
            if root in self.level:
                continue
            bottoms = [level + extent[hub] + _MACHINE_GAP for hub, level in self.level.items()]
            self.level[root] = max(bottoms) + extent[root] if bottoms else 0
            while frontier := [
                (a, b) for a, b in between if a in self.level and b not in self.level
            ]:
                near, far = max(frontier, key=lambda pair: len(between[pair]))
                self.level[far] = self._level_beside(near, far, between[near, far])

    def _extent(self, hub: str) -> float:
        """Return the most that the gears of an axis, with its planets, can reach from it."""
        own = [gear for gear in self.radius if self.hub_of(gear) == hub]
        planets = sum(2 * self.radius[gear] for gear in own if self._axis(gear) != hub)
        return max(self.radius[gear] for gear in own) + planets

    def _level_beside(self, near: str, far: str, links: list[Joint]) -> float:
        """Return the level for an axis: on the side of its neighbour where there is more room."""
        distance = self._distance(links)
        options = (self.level[near] + distance, self.level[near] - distance)

        def free_space(level: float) -> float:
            others = (abs(level - at) for axis, at in self.level.items() if axis != near)
            return min(others, default=0)

        # A ring round a placed gear meets it on the far side from the gears that lead to it.
        is_ring = isinstance(links[0], RingMesh) and self._axis(links[0].ring) == far
        return min(options, key=free_space) if is_ring else max(options, key=free_space)

    def _place_planets(self, meshes: Iterable[Joint]) -> None:
        """Stack planets that mesh with each other, with those that meet a ring outermost."""
        # For each planet's axis, its meshes with each kind of gear.
        with_suns = defaultdict[str, list[Joint]](list)
        with_rings = defaultdict[str, list[Joint]](list)
        with_planets = defaultdict[str, list[Joint]](list)
        unplaced: dict[str, None] = {}
        for mesh in meshes:
            for gear, other in permutations(mesh.ends):
                if not self.axles.carrier_of(gear):
                    continue
                planet = self._axis(gear)
                unplaced[planet] = None
                if other in self.rings:
                    with_rings[planet].append(mesh)
                elif self.axles.carrier_of(other):
                    with_planets[planet].append(mesh)
                else:
                    with_suns[planet].append(mesh)

        def heights_on_placed(planet: str) -> Iterator[float]:
            """Yield the height at which a planet would meet each placed one that it meshes with."""
            for other, height in self.height.items():
                shared = [mesh for mesh in with_planets[planet] if mesh in with_planets[other]]
                if shared:
                    yield height + self._distance(shared)

        def placing_order(planet: str) -> tuple[bool, bool]:
            is_supported = with_suns[planet] or any(heights_on_placed(planet))
            return not is_supported, bool(with_rings[planet])

        while unplaced:
            planet = min(unplaced, key=placing_order)
            del unplaced[planet]
            heights = list(heights_on_placed(planet))
            with_central = with_suns[planet] + with_rings[planet]
            if with_central:
                heights.append(self._distance(with_central))
            self.height[planet] = max(heights, default=0)

    def _gap(self, link: Joint) -> float:
        """Return how far apart two gears are where they should touch."""
        (top_a, bottom_a), (top_b, bottom_b) = map(self.span, link.ends)
        distance = abs(top_a + bottom_a - top_b - bottom_b) / 2
        if isinstance(link, RingMesh):
            return distance + self.radius[link.pinion] - self.radius[link.ring]
        return distance - self.radius[link.a] - self.radius[link.b]

    def _close_gaps(self) -> None:
        """Resize gears that are a little off so that they meet, as real ones with shifted teeth do."""
        meshes = [link for link in self.links if not isinstance(link, FlexibleDrive)]
        touching = (mesh for mesh in meshes if abs(self._gap(mesh)) < _TOUCHING_GAP)
        settled = {gear for mesh in touching for gear in mesh.ends}
        for mesh in sorted(meshes, key=lambda mesh: isinstance(mesh, RingMesh)):
            gap = self._gap(mesh)
            resizable = [gear for gear in mesh.ends if gear not in settled]
            if isinstance(mesh, RingMesh):
                resizable = [gear for gear in resizable if gear == mesh.ring]
            growth = gap / sum(self.radius[gear] for gear in resizable) if resizable else 0
            is_alone = len(resizable) == 1 and not isinstance(mesh, RingMesh)
            max_growth = _MAX_GROWTH if is_alone else _MAX_FREE_GROWTH
            if resizable and -_MAX_SHRINKAGE < growth < max_growth:
                self.radius |= {gear: self.radius[gear] * (1 + growth) for gear in resizable}
            elif abs(gap) >= _TOUCHING_GAP:
                self.loose_meshes.append(mesh)
            settled.update(mesh.ends)

    def _fill_columns(self) -> None:
        """Put each link in the first column that has space for its gears, or else in a new one."""
        order = list(breadth_first(self.radius, ((link.a, link.b, None) for link in self.links)))
        for link in sorted(self.links, key=lambda link: sorted(map(order.index, link.ends))):
            if self._overlap(*link.ends):
                self.obstacle = f"{link.a} and {link.b} would run through each other."
            column = next((each for each in self.columns if self._can_add(each, link)), None)
            if not column:
                column = SectionColumn(link.carrier, [], [])
                self.columns.append(column)
            column.gears.extend(gear for gear in link.ends if gear not in column.gears)
            column.links.append(link)
        placed = {gear for column in self.columns for gear in column.gears}
        self.columns += (
            SectionColumn(None, [gear], []) for gear in self.radius if gear not in placed
        )
        if any(self.radius[g] >= self.height.get(self._axis(g), math.inf) for g in self.radius):
            self.obstacle = "one of its planets reaches across its carrier's axis."

    def _can_add(self, column: SectionColumn, link: Joint) -> bool:
        new = [gear for gear in link.ends if gear not in column.gears]
        is_joined = column.carrier == link.carrier and len(new) < 2
        return is_joined and not any(self._overlap(a, b) for a in new for b in column.gears)

    def _overlap(self, a: str, b: str) -> bool:
        """Return whether two gears would overlap in one column. A ring is only its two edges."""
        if a in self.rings and b in self.rings:
            return True
        gear, other = (b, a) if a in self.rings else (a, b)
        top, bottom = self.span(gear)
        top += 2 * _TOUCHING_GAP
        bottom -= 2 * _TOUCHING_GAP
        other_top, other_bottom = self.span(other)
        if other in self.rings:
            return top < other_top < bottom or top < other_bottom < bottom
        return other_top < bottom and top < other_bottom
