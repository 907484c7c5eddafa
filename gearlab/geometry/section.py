"""A train cut along its axles and unrolled, so that each pair of gears meets in the page.

Lengths are in modules. A fixed axis has a level, which grows down the page. A planet's axis has a
height above its carrier's.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import permutations
from statistics import median_low, multimode
from typing import NamedTuple

from gearlab.common.graphs import walk
from gearlab.geometry.axles import Axles
from gearlab.parts.belt import FlexibleDrive
from gearlab.parts.joint import Joint
from gearlab.parts.mesh import RingMesh

_TOUCHING = 0.01
_SMALLEST = 0.05  # Of the largest gear. Any less could not be seen.
_SLIGHT = 0.12  # The share by which one gear is made larger, to meet another.
_CHAIN_RUN = 1.4  # A chain's sprockets are this many times as far apart as gears would be.


class SectionColumn(NamedTuple):
    """Gears that lie in one plane, and the meshes and chains there."""

    carrier: str | None
    gears: list[str]
    links: list[Joint]


class Section:
    """If there can be none, `obstacle` says why. A long gear is in several of the `columns`."""

    def __init__(self, axles: Axles) -> None:
        self.axles, mechanism = axles, axles.mechanism
        self.rings = frozenset(mechanism.internal)
        chains = (
            j for j in mechanism.others if isinstance(j, FlexibleDrive) and j.a in mechanism.gears
        )
        self.links: list[Joint] = [*mechanism.meshes, *(j for j in chains if not j.carrier)]
        linked = {gear for link in self.links for gear in link.ends}
        elsewhere = {end for joint in mechanism.others for end in joint.ends} - linked
        self.radius = {g: size / 2 for g, size in mechanism.across.items() if g not in elsewhere}
        least = _SMALLEST * max(self.radius.values(), default=0)
        self.radius = {gear: max(radius, least) for gear, radius in self.radius.items()}
        self.level: dict[str, float] = {}
        self.height: dict[str, float] = {}
        self.loose: list[Joint] = []
        """The meshes whose gears do not touch in the page."""
        self.columns: list[SectionColumn] = []
        self.obstacle = self._unfit()
        if not self.obstacle:
            self._place_axes()
            for meshes in axles.carried.values():
                self._place_planets(meshes)
            self._resize()
            self._fill_columns()

    def hub_of(self, member: str) -> str:
        """Return the fixed axis that a member is on, or goes round."""
        return self.axles.axis[self.axles.carrier_of(member) or member]

    def span(self, gear: str) -> tuple[float, float]:
        """Return the levels of a gear's top and bottom. A planet is shown above its hub."""
        middle = self.level[self.hub_of(gear)] - self.height.get(self.axles.axis[gear], 0)
        return middle - self.radius[gear], middle + self.radius[gear]

    def _unfit(self) -> str:
        axles = self.axles
        if not self.radius:
            return "it has no spur gears or sprockets."
        if axles.impossibilities() or any(self._axis(j.a) == self._axis(j.b) for j in self.links):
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
        asked = []
        for link in links:
            a, b = self.radius[link.a], self.radius[link.b]
            apart = (
                _CHAIN_RUN * (a + b) if isinstance(link, FlexibleDrive) else abs(a - link.sign * b)
            )
            asked.append(round(apart, 6))
        return median_low(multimode(asked))

    def _place_axes(self) -> None:
        """Go out from the driver, and first by the pairs of axes that have most meshes."""
        between: defaultdict[tuple[str, str], list[Joint]] = defaultdict(list)
        for link in (link for link in self.links if not link.carrier):
            for a, b in permutations(link.ends):
                between[self._axis(a), self._axis(b)].append(link)
        hubs = dict.fromkeys(map(self.hub_of, self.radius))
        first = self.hub_of(self.axles.mechanism.driver)
        reach = {hub: self._reach(hub) for hub in hubs}
        for root in sorted(hubs, key=lambda hub: hub != first):
            if root in self.level:
                continue
            bottom = max((at + reach[hub] + 8 for hub, at in self.level.items()), default=None)
            self.level[root] = 0 if bottom is None else bottom + reach[root]
            while onward := [(a, b) for a, b in between if a in self.level and b not in self.level]:
                near, far = max(onward, key=lambda pair: len(between[pair]))
                self.level[far] = self._beside(near, far, between[near, far])

    def _reach(self, hub: str) -> float:
        own = [gear for gear in self.radius if self.hub_of(gear) == hub]
        planets = sum(2 * self.radius[gear] for gear in own if self._axis(gear) != hub)
        return max(self.radius[gear] for gear in own) + planets

    def _beside(self, near: str, far: str, links: list[Joint]) -> float:
        """Return the level for an axis: on the side of its neighbour where there is more room."""
        here, distance = self.level[near], self._distance(links)

        def room(level: float) -> float:
            others = (abs(level - at) for axis, at in self.level.items() if axis != near)
            return min(others, default=0)

        # A ring round a placed gear meets it on the far side from the gears that lead to it.
        is_ring = isinstance(links[0], RingMesh) and self._axis(links[0].ring) == far
        return (min if is_ring else max)((here + distance, here - distance), key=room)

    def _place_planets(self, meshes: Iterable[Joint]) -> None:
        """Stack planets that mesh with each other, with those that meet a ring outermost."""
        suns, rings, mates = (defaultdict[str, list[Joint]](list) for _ in range(3))
        planets: dict[str, None] = {}
        for mesh in meshes:
            for gear, other in permutations(mesh.ends):
                if self.axles.carrier_of(gear):
                    kind = mates if self.axles.carrier_of(other) else suns
                    (rings if other in self.rings else kind)[self._axis(gear)].append(mesh)
                    planets[self._axis(gear)] = None

        def stacked(planet: str) -> Iterator[float]:
            for other, height in self.height.items():
                if shared := [mesh for mesh in mates[planet] if mesh in mates[other]]:
                    yield height + self._distance(shared)

        def turn(planet: str) -> tuple[bool, bool]:
            return not (suns[planet] or any(stacked(planet))), bool(rings[planet])

        while planets:
            planet = min(planets, key=turn)
            del planets[planet]
            central = suns[planet] + rings[planet]
            heights = [*stacked(planet), *([self._distance(central)] if central else [])]
            self.height[planet] = max(heights, default=0)

    def _gap(self, link: Joint) -> float:
        """Return how far apart two gears are where they should touch."""
        (top_a, bottom_a), (top_b, bottom_b) = map(self.span, link.ends)
        distance = abs(top_a + bottom_a - top_b - bottom_b) / 2
        if isinstance(link, RingMesh):
            return distance + self.radius[link.pinion] - self.radius[link.ring]
        return distance - self.radius[link.a] - self.radius[link.b]

    def _resize(self) -> None:
        """Make gears meet that are a little off, as real ones with shifted or resized teeth are."""
        meshes = [link for link in self.links if not isinstance(link, FlexibleDrive)]
        settled = {
            gear for mesh in meshes if abs(self._gap(mesh)) < _TOUCHING for gear in mesh.ends
        }
        for mesh in sorted(meshes, key=lambda mesh: isinstance(mesh, RingMesh)):
            gap, free = self._gap(mesh), [gear for gear in mesh.ends if gear not in settled]
            if isinstance(mesh, RingMesh):
                free = [gear for gear in free if gear == mesh.ring]
            change = gap / sum(self.radius[gear] for gear in free) if free else 0
            is_alone = len(free) == 1 and not isinstance(mesh, RingMesh)
            if free and -0.7 < change < (_SLIGHT if is_alone else 2):
                self.radius |= {gear: self.radius[gear] * (1 + change) for gear in free}
            elif abs(gap) >= _TOUCHING:
                self.loose.append(mesh)
            settled.update(mesh.ends)

    def _fill_columns(self) -> None:
        order = list(walk(self.radius, ((link.a, link.b, None) for link in self.links)))
        for link in sorted(self.links, key=lambda link: sorted(map(order.index, link.ends))):
            if self._clash(*link.ends):
                self.obstacle = f"{link.a} and {link.b} would run through each other."
            column = next((each for each in self.columns if self._takes(each, link)), None)
            if not column:
                self.columns.append(column := SectionColumn(link.carrier, [], []))
            column.gears.extend(gear for gear in link.ends if gear not in column.gears)
            column.links.append(link)
        placed = {gear for column in self.columns for gear in column.gears}
        self.columns += (
            SectionColumn(None, [gear], []) for gear in self.radius if gear not in placed
        )
        if any(self.radius[g] >= self.height.get(self._axis(g), 1e99) for g in self.radius):
            self.obstacle = "one of its planets reaches across its carrier's axis."

    def _takes(self, column: SectionColumn, link: Joint) -> bool:
        new = [gear for gear in link.ends if gear not in column.gears]
        is_joined = column.carrier == link.carrier and len(new) < 2
        return is_joined and not any(self._clash(a, b) for a in new for b in column.gears)

    def _clash(self, a: str, b: str) -> bool:
        """Return whether two gears would overlap in one column. A ring is only its two edges."""
        if a in self.rings and b in self.rings:
            return True
        (top, bottom), (start, end) = map(self.span, (b, a) if a in self.rings else (a, b))
        top, bottom = top + 2 * _TOUCHING, bottom - 2 * _TOUCHING
        if a in self.rings or b in self.rings:
            return top < start < bottom or top < end < bottom
        return start < bottom and top < end
