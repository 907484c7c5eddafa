"""The inference of which of a carrier's gears are central, as suns and rings are, and which are planets.

A mesh on a carrier does not say. Speeds do not depend on it, but distances and pictures do.
Here an "axis" is a shaft or a stated axis, and goes by its first member. The steps are:

1. Take what is certain: an axis that also works outside the carrier, a ring, a gear with "sun" in its
   name, a held gear that is not called a planet, and a sun that a ring encloses.
2. In a cluster of meshed axes that has none of those, pick one: the driver, unless it ends a chain of
   three or more.
3. Guess at further suns: the ends of chains of planets whose teeth bring them to the carrier's axis.
   Such a mesh spans the same distance as a sun's, or can reach from inside a ring.
4. If the train has positions, follow those instead.

Where the teeth do not bear out step 3, as for an orrery's Moon, the gear is drawn as a planet. Then, and
where nothing says which gear is the sun, a caption says so, and a `centre_distance` that depends on it
is refused, with the `axes` that would settle it. `find_teeth` refuses the first case too.
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from itertools import permutations
from typing import Literal, NamedTuple

from gearlab.common.graphs import breadth_first, component_roots
from gearlab.geometry.contact import DISTANCE_SLACK
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.mesh import Mesh

GuessPolicy = Literal["all", "borne out", "none"]
"""Which gears that may be a further sun are taken to be one. The teeth can bear a guess out."""


class AxisFacts(NamedTuple):
    """The facts about a whole train's axes, which hold for every carrier."""

    axis: Mapping[str, str]  # Of each member.
    layer: Mapping[str, str]  # Of each gear.
    rings: set[str]
    shared: set[str]  # The axes that have joints in more than one frame.
    held: set[str]
    stated_planets: set[str]  # The axes that are stated to be on no carrier's.


class _MeshChain(NamedTuple):
    """Some meshes in a row, from the carrier's axis outward."""

    meshes: int = 0
    length: float = 0
    longest: float = 0

    def extended(self, span: float) -> "_MeshChain":
        return _MeshChain(self.meshes + 1, self.length + span, max(self.longest, span))

    @property
    def can_close(self) -> bool:
        """Whether it can bend back to its start: no mesh is longer than the others together."""
        return 2 * self.longest - self.length <= DISTANCE_SLACK


class _FurtherSuns(NamedTuple):
    """The ends of chains that are taken to be suns, and those that only might be."""

    taken: list[str]
    doubted: list[str]


class CentralAxes:
    """The axes that are in line with one carrier, and how sure each is."""

    def __init__(
        self, mechanism: Mechanism, facts: AxisFacts, meshes: list[Mesh], guesses: GuessPolicy
    ) -> None:
        self._mechanism = mechanism
        self._facts = facts
        self._guesses = guesses
        self._carrier = str(meshes[0].carrier)
        self._spans: dict[str, dict[str, float]] = defaultdict(dict)  # To each axis in mesh.
        self._gears: dict[str, list[str]] = defaultdict(list)  # On each axis.
        for mesh in meshes:
            for gear, other in permutations(mesh.ends):
                here, there = facts.axis[gear], facts.axis[other]
                self._spans[here][there] = mesh.centre_distance(mechanism.pitch_diameters)
                self._gears[here].append(gear)
        self._rings = [axis for axis, gears in self._gears.items() if facts.rings & set(gears)]
        self._planets = facts.stated_planets.union(self._axes_named("planet"))
        self.axes = self._certain_axes(self._axes_named("sun"))
        """The central axes, with the surest first."""
        without_names = set(self._certain_axes([]))
        self.hinted = [axis for axis in self.axes if axis not in without_names]
        """Those that are central only by their names, or because they drive."""
        self.guessed: list[str] = []
        """Those that are central only by a guess."""
        self.doubted: list[str] = []
        """The axes that would be central by a guess which the teeth do not bear out."""
        self.undecided: list[str] = []
        """The axes of a cluster in which nothing says which is central, so that one was picked."""
        certain = set(self.axes)
        for cluster in self._clusters():
            self._infer_cluster(cluster, certain)
        if mechanism.positions:
            self._follow_positions()

    def _axes_named(self, word: str) -> list[str]:
        """Return the axes that have a gear with a word in its name."""
        pattern = re.compile(f"(?<![a-z]){word}(?![a-z])", re.I)
        return [axis for axis, gears in self._gears.items() if any(map(pattern.search, gears))]

    def _certain_axes(self, suns: list[str]) -> list[str]:
        """Return what works outside the carrier too, the rings, the suns and what is held."""
        facts = self._facts
        spans = self._spans
        own = facts.axis[self._carrier]
        candidates = [axis for axis in spans if axis == own or axis not in facts.stated_planets]
        central = dict.fromkeys(axis for axis in candidates if axis == own or axis in facts.shared)
        held = [axis for axis in candidates if axis in facts.held and axis not in self._planets]
        for axis in (*self._rings, *suns, *held):
            meshes_with_central = not central.keys().isdisjoint(spans[axis])
            if axis not in facts.stated_planets and not meshes_with_central:
                central[axis] = None
        # A gear that meets only a ring's planets is their sun.
        ring_planets = {planet for ring in self._rings if ring in central for planet in spans[ring]}
        for axis in candidates:
            if axis not in ring_planets and spans[axis].keys() <= ring_planets:
                central[axis] = None
        return list(central)

    def _clusters(self) -> list[list[str]]:
        """Return the groups of axes that meshes join, each with the ends of its chains first."""
        spans = self._spans
        driver = self._facts.axis[self._mechanism.driver]
        leader = component_roots(spans, ((axis, *others) for axis, others in spans.items()))
        clusters = defaultdict(list)
        for axis in sorted(spans, key=lambda axis: (len(spans[axis]), axis != driver)):
            clusters[leader[axis]].append(axis)
        return list(clusters.values())

    def _infer_cluster(self, cluster: list[str], certain: set[str]) -> None:
        """Find a cluster's first central axis, if none is certain, and then guess at any others."""
        candidates = [axis for axis in cluster if axis not in self._planets]
        central = [axis for axis in cluster if axis in certain]
        if not central:
            central = [self._pick_central(cluster, candidates or cluster)]
            self.axes += central
        suns = self._further_suns(cluster, candidates, central, self._guesses)
        self.axes += suns.taken
        self.guessed += suns.taken
        self.doubted += suns.doubted

    def _pick_central(self, cluster: list[str], candidates: list[str]) -> str:
        """Return the central axis of a cluster in which none is certain, and record how sure it is."""
        driver = self._facts.axis[self._mechanism.driver]
        end = candidates[0]
        # Teeth that bring both ends of a chain to one axis are no accident.
        if self._further_suns(cluster, candidates, [end], "borne out").taken:
            if end == driver:
                self.hinted.append(end)
            else:
                self.guessed.append(end)
            return end
        if len(candidates) == 1:
            self.hinted.append(end)
            return end
        # Nothing outside could turn a planet. But a driver may only have been listed first, so at the
        # end of a chain it does not rule out a sun in the middle.
        if driver in candidates and (len(self._spans[driver]) > 1 or len(cluster) == 2):
            self.hinted.append(driver)
            return driver
        self.undecided += cluster
        return end

    def _further_suns(
        self, cluster: list[str], candidates: list[str], central: list[str], guesses: GuessPolicy
    ) -> _FurtherSuns:
        """Return those of the candidates that end a chain of planets, and so may be suns."""
        suns = _FurtherSuns([], [])
        if guesses == "none":
            return suns
        has_ring = not set(cluster).isdisjoint(self._rings)
        sun_layers = {layer for axis in central for layer in self._layers(axis)}
        chains = self._chains(cluster, central)
        for end in candidates:
            if len(self._spans[end]) > 1 or chains[end].meshes < 2:
                continue
            ((planet, span),) = self._spans[end].items()
            loop = chains[planet].extended(span)  # As it would be with the end on the axis.
            # Inside a ring, a second sun meets a long planet. Elsewhere it would hit the first, unless
            # it is the other side gear of a spur differential.
            if sun_layers & self._layers(end) and not has_ring:
                is_twin = self._teeth(end) == self._teeth(central[0])
                if is_twin and loop.can_close and loop.meshes > 2 and guesses != "all":
                    suns.doubted.append(end)
                continue
            sun_layers |= self._layers(end)
            # A longer chain can be bent to reach many places, so its reaching this one shows nothing.
            # That counts only inside a ring, where a gear that ends a chain could do no other work.
            is_borne_out = loop.can_close and (loop.meshes == 2 or has_ring)
            if guesses == "all" or is_borne_out:
                suns.taken.append(end)
                chains[planet] = _MeshChain().extended(span)
            else:
                suns.doubted.append(end)
        return suns

    def _teeth(self, axis: str) -> set[int]:
        return {self._mechanism.gears[gear] for gear in self._gears[axis]}

    def _layers(self, axis: str) -> set[str]:
        external = (gear for gear in self._gears[axis] if gear not in self._facts.rings)
        return {self._facts.layer[gear] for gear in external}

    def _chains(self, cluster: list[str], central: list[str]) -> dict[str, _MeshChain]:
        """Return the chain of fewest meshes to each axis of a cluster, from any central one."""
        merged = dict.fromkeys(central, central[0])  # All the central axes count as one start.
        edges = (
            (merged.get(a, a), merged.get(b, b), span)
            for a in cluster
            for b, span in self._spans[a].items()
        )
        chains = dict.fromkeys(central, _MeshChain())
        for axis, arrival in breadth_first(central[:1], edges).items():
            if arrival:
                chains[axis] = chains[arrival.source].extended(arrival.by)
        return chains

    def _follow_positions(self) -> None:
        """Put on the axis just what is placed on it."""
        positions = self._mechanism.positions
        anchors = (self._carrier, self._facts.axis[self._carrier], *self.axes)
        anchor = next(name for name in anchors if name in positions)
        centre = positions[anchor]
        self.axes = [axis for axis in self._spans if positions.get(axis, centre) == centre]
        if anchor not in self.undecided:
            self.undecided = []
        self.hinted = []
        self.guessed = []
        self.doubted = []
