"""Which of a carrier's gears are central, as suns and rings are, and which are its planets.

A mesh on a carrier does not say. Speeds do not depend on it, but distances and pictures do.
Here an "axis" is a shaft or a stated axis, and goes by its first member.
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from itertools import permutations
from typing import Literal, NamedTuple

from gearlab.common.graphs import groups, walk
from gearlab.geometry.contact import SLACK
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.mesh import Mesh

GuessPolicy = Literal["all", "borne out", "none"]
"""Which of the gears that may be a further sun are taken to be one."""


class AxisFacts(NamedTuple):
    """What the whole train says, for every carrier."""

    axis: Mapping[str, str]  # Of each member.
    plane: Mapping[str, str]  # Of each gear.
    rings: set[str]
    shared: set[str]  # The axes that have joints in more than one frame.
    held: set[str]
    lone: set[str]  # The axes that are stated to be on no carrier's.


class _MeshChain(NamedTuple):
    """Some meshes in a row, from the carrier's axis outward."""

    meshes: int = 0
    length: float = 0
    longest: float = 0

    def plus(self, span: float) -> "_MeshChain":
        return _MeshChain(self.meshes + 1, self.length + span, max(self.longest, span))


class CentralAxes:
    """The axes that are in line with one carrier, and how sure each is."""

    def __init__(
        self, mechanism: Mechanism, known: AxisFacts, meshes: list[Mesh], guesses: GuessPolicy
    ) -> None:
        self._mechanism, self._known, self._guesses = mechanism, known, guesses
        self._carrier = str(meshes[0].carrier)
        self._spans: dict[str, dict[str, float]] = defaultdict(dict)  # To each axis in mesh.
        self._gears: dict[str, list[str]] = defaultdict(list)
        for mesh in meshes:
            for gear, other in permutations(mesh.ends):
                here, there = known.axis[gear], known.axis[other]
                self._spans[here][there] = mesh.centre_distance(mechanism.across)
                self._gears[here].append(gear)
        self._rings = [each for each, gears in self._gears.items() if known.rings & set(gears)]
        self._planets = known.lone.union(self._called("planet"))
        self.found = self._certain(self._called("sun"))
        """The central axes, with the surest first."""
        without_names = set(self._certain([]))
        self.hinted = [each for each in self.found if each not in without_names]
        """Those that are central only by their names, or because they drive."""
        self.guessed: list[str] = []
        """Those that are central only by a guess."""
        self.doubted: list[str] = []
        """The axes that would be central by a guess which the teeth do not bear out."""
        self.undecided: list[str] = []
        """The axes of a cluster in which nothing says which is central, so that one was picked."""
        certain = set(self.found)
        for cluster in self._clusters():
            self._settle(cluster, certain)
        if mechanism.positions:
            self._follow_positions()

    def _called(self, word: str) -> list[str]:
        """Return the axes that have a gear with a word in its name."""
        pattern = re.compile(f"(?<![a-z]){word}(?![a-z])", re.I)
        return [each for each, gears in self._gears.items() if any(map(pattern.search, gears))]

    def _certain(self, suns: list[str]) -> list[str]:
        """Return what works outside the carrier too, the rings, the suns and what is held."""
        known, spans = self._known, self._spans
        own = known.axis[self._carrier]
        able = [each for each in spans if each == own or each not in known.lone]
        central = dict.fromkeys(each for each in able if each == own or each in known.shared)
        held = (each for each in able if each in known.held and each not in self._planets)
        for each in (*self._rings, *suns, *held):
            if each not in known.lone and central.keys().isdisjoint(spans[each]):
                central[each] = None
        in_a_ring = {planet for ring in self._rings if ring in central for planet in spans[ring]}
        enclosed = (e for e in able if e not in in_a_ring and spans[e].keys() <= in_a_ring)
        return list(central | dict.fromkeys(enclosed))

    def _clusters(self) -> list[list[str]]:
        """Return the groups of axes that meshes join, each with the ends of its rows first."""
        spans, driver = self._spans, self._known.axis[self._mechanism.driver]
        leader = groups(spans, ((each, *others) for each, others in spans.items()))
        clusters = defaultdict(list)
        for each in sorted(spans, key=lambda each: (len(spans[each]), each != driver)):
            clusters[leader[each]].append(each)
        return list(clusters.values())

    def _settle(self, cluster: list[str], certain: set[str]) -> None:
        """Find a cluster's first central axis, if none is certain, and then guess at any others."""
        able = [each for each in cluster if each not in self._planets]
        central = [each for each in cluster if each in certain]
        if not central:
            central = [self._first(cluster, able or cluster)]
            self.found += central
        taken, doubted = self._further_suns(cluster, able, central, self._guesses)
        self.found += taken
        self.guessed += taken
        self.doubted += doubted

    def _first(self, cluster: list[str], able: list[str]) -> str:
        """Return the central axis of a cluster in which none is certain."""
        driver, end = self._known.axis[self._mechanism.driver], able[0]
        # Teeth that bring both ends of a row to one axis are no accident.
        if self._further_suns(cluster, able, [end], "borne out")[0]:
            (self.hinted if end == driver else self.guessed).append(end)
            return end
        if len(able) == 1:
            self.hinted.append(end)
            return end
        # Nothing outside could turn a planet. But a driver may only have been listed first, so at the
        # end of a row it does not rule out a sun in the middle.
        if driver in able and (len(self._spans[driver]) > 1 or len(cluster) == 2):
            self.hinted.append(driver)
            return driver
        self.undecided += cluster
        return end

    def _further_suns(
        self, cluster: list[str], able: list[str], central: list[str], guesses: GuessPolicy
    ) -> tuple[list[str], list[str]]:
        """Return the ends of rows that are taken to be suns, and those that only might be."""
        is_ringed = not set(cluster).isdisjoint(self._rings)
        planes = {plane for each in central for plane in self._planes(each)}
        rows = self._rows(cluster, central)
        taken: list[str] = []
        doubted: list[str] = []
        for end in able if guesses != "none" else ():
            if len(self._spans[end]) > 1 or rows[end].meshes < 2:
                continue
            ((planet, span),) = self._spans[end].items()
            loop = rows[planet].plus(span)  # As it would be with the end on the axis.
            closes = 2 * loop.longest - loop.length <= SLACK
            # Inside a ring, a second sun meets a long planet. Elsewhere it would hit the first, unless
            # it is the other side gear of a spur differential.
            if planes & self._planes(end) and not is_ringed:
                is_twin = self._teeth(end) == self._teeth(central[0])
                if is_twin and closes and loop.meshes > 2 and guesses != "all":
                    doubted.append(end)
                continue
            planes |= self._planes(end)
            # A longer row can be bent to reach many places, so its reaching this one shows nothing.
            # That counts only inside a ring, where a gear that ends a row could do no other work.
            if guesses == "all" or (closes and (loop.meshes == 2 or is_ringed)):
                taken.append(end)
                rows[planet] = _MeshChain().plus(span)
            else:
                doubted.append(end)
        return taken, doubted

    def _teeth(self, axis: str) -> set[int]:
        return {self._mechanism.gears[gear] for gear in self._gears[axis]}

    def _planes(self, axis: str) -> set[str]:
        external = (gear for gear in self._gears[axis] if gear not in self._known.rings)
        return {self._known.plane[gear] for gear in external}

    def _rows(self, cluster: list[str], central: list[str]) -> dict[str, _MeshChain]:
        """Return the row of fewest meshes to each axis of a cluster, from any central one."""
        hub = dict.fromkeys(central, central[0])
        meshes = (
            (hub.get(a, a), hub.get(b, b), span)
            for a in cluster
            for b, span in self._spans[a].items()
        )
        rows = dict.fromkeys(central, _MeshChain())
        for axis, arrival in walk(central[:1], meshes).items():
            if arrival:
                rows[axis] = rows[arrival.source].plus(arrival.by)
        return rows

    def _follow_positions(self) -> None:
        """Put on the axis just what is placed on it."""
        positions = self._mechanism.positions
        anchors = (self._carrier, self._known.axis[self._carrier], *self.found)
        anchor = next(name for name in anchors if name in positions)
        centre = positions[anchor]
        self.found = [each for each in self._spans if positions.get(each, centre) == centre]
        self.undecided = self.undecided if anchor in self.undecided else []
        self.hinted, self.guessed, self.doubted = [], [], []
