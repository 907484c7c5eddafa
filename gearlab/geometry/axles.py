"""Which members share an axis, which ride on a carrier, and which lie in one plane."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from gearlab.common import words
from gearlab.common.errors import quoted
from gearlab.common.graphs import groups
from gearlab.geometry.central_axes import AxisFacts, CentralAxes, GuessPolicy
from gearlab.parts.bevel import BevelMesh
from gearlab.parts.joint import Joint
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.mesh import Mesh, RingMesh
from gearlab.parts.pin import Pin


class Axles:
    """The structure that a train's meshes, shafts and axes imply. A group goes by its first member.

    `guesses` says which gears that may be a further sun are taken to be one.
    """

    def __init__(self, mechanism: Mechanism, guesses: GuessPolicy = "borne out") -> None:
        self.mechanism = mechanism
        self.body = groups(mechanism.members, mechanism.shafts)
        """Members that turn as one."""
        self._said = groups(mechanism.members, (*mechanism.shafts, *mechanism.axes))
        self.plane = groups(mechanism.gears, (mesh.ends for mesh in mechanism.meshes))
        """Gears that are joined by meshes, and so have teeth of one size."""
        self.carried: dict[str, list[Mesh]] = {}
        """The meshes on each carrier."""
        frames = defaultdict(set)  # What holds the axles of the meshes on each axis.
        for mesh in mechanism.meshes:
            for gear in mesh.ends:
                frames[self._said[gear]].add(mesh.carrier)
            if mesh.carrier:
                self.carried.setdefault(mesh.carrier, []).append(mesh)
        self.coned: dict[str, list[BevelMesh]] = {}
        """The bevel meshes on each carrier, which do say which gear is the planet."""
        for joint in mechanism.others:
            if isinstance(joint, BevelMesh) and joint.carrier:
                self.coned.setdefault(joint.carrier, []).append(joint)
            elif not joint.carrier:
                for end in joint.ends:
                    frames[self._said[end]].add(None)
        self.pinned = {joint.b for joints in self.coned.values() for joint in joints}
        """The bevel planets. The speed of each is its spin on its own pin."""
        self.arms = list({**self.carried, **self.coned})
        """The carriers of either kind of mesh."""
        known = AxisFacts(
            self._said,
            self.plane,
            rings=set(mechanism.internal),
            shared={axis for axis, holders in frames.items() if len(holders) > 1},
            held={self._said[member] for member in mechanism.held},
            lone={self._said[axis[0]] for axis in mechanism.axes if len(axis) == 1},
        )
        self._central = {
            carrier: CentralAxes(mechanism, known, meshes, guesses)
            for carrier, meshes in self.carried.items()
        }
        self.guessed = self._gears_where(lambda central: central.guessed)
        """The gears that only a guess puts on a carrier's axis, each with that carrier."""
        self.doubted = self._gears_where(lambda central: central.doubted)
        """The gears that ride on a carrier, but might be meant for its axis."""
        self.hinted = self._gears_where(lambda central: central.hinted)
        """The gears that are on a carrier's axis only by their names, or because they drive."""
        self.undecided = self._gears_where(lambda central: central.undecided)
        """The gears on a carrier of which one is central, and nothing says which."""
        coaxial = [(carrier, *central.found) for carrier, central in self._central.items()]
        coaxial += [(carrier, *(j.a for j in joints)) for carrier, joints in self.coned.items()]
        self.axis = groups(mechanism.members, [*mechanism.shafts, *mechanism.axes, *coaxial])
        """Members that turn about one axis."""
        self.rides = {
            self.axis[gear]: carrier
            for carrier in self.arms
            for gear in self.gears_on(carrier)
            if self.axis[gear] != self.axis[carrier]
        }
        """The carrier that holds each axis, unless the frame does."""

    def _gears_where(self, axes_of: Callable[[CentralAxes], list[str]]) -> dict[str, str]:
        found: dict[str, str] = {}
        for carrier, central in self._central.items():
            axes = set(axes_of(central))
            gears = (gear for mesh in self.carried[carrier] for gear in mesh.ends)
            found |= {gear: carrier for gear in gears if self._said[gear] in axes}
        return found

    def carrier_of(self, member: str) -> str | None:
        """Return the carrier that a member rides on, if it is a planet."""
        return self.rides.get(self.axis[member])

    def meshes_on(self, carrier: str) -> list[Joint]:
        """Return a carrier's spur meshes, and then its bevel meshes."""
        return [*self.carried.get(carrier, ()), *self.coned.get(carrier, ())]

    def gears_on(self, carrier: str) -> list[str]:
        """Return the gears in a carrier's meshes."""
        return list(dict.fromkeys(gear for mesh in self.meshes_on(carrier) for gear in mesh.ends))

    def central(self, carrier: str) -> list[str]:
        """Return a carrier's suns and rings: the gears in its meshes that are not planets."""
        return [gear for gear in self.gears_on(carrier) if not self.carrier_of(gear)]

    def spur_part(self) -> "Axles":
        """Return the structure without the gears that are only sprockets, worms or bevels."""
        mechanism = self.mechanism
        if not mechanism.others:
            return self
        apart = {end for joint in mechanism.others for end in joint.ends}
        apart -= {gear for mesh in mechanism.meshes for gear in mesh.ends}
        return Axles(
            replace(
                mechanism,
                gears={gear: n for gear, n in mechanism.gears.items() if gear not in apart},
                listed=tuple(j for j in mechanism.listed if isinstance(j, Mesh) or not j.carrier),
                planets={c: n for c, n in mechanism.planets.items() if c in self.carried},
            )
        )

    def stacks(self) -> list[tuple[str, ...]]:
        """Return the groups of members that only their positions put on one axis."""
        mechanism, at = self.mechanism, defaultdict(list)
        for member, position in mechanism.positions.items():
            at[position, self.carrier_of(member)].append(member)
        stacks = [tuple(each) for each in at.values() if len({self._said[m] for m in each}) > 1]
        axis = groups(mechanism.members, (*mechanism.shafts, *mechanism.axes, *stacks))
        jammed = {axis[joint.a] for joint in mechanism.listed if axis[joint.a] == axis[joint.b]}
        return [stack for stack in stacks if axis[stack[0]] not in jammed]

    @property
    def is_certain(self) -> bool:
        """Whether the joints and the stated axes alone say which gears are planets."""
        return not (self.guessed or self.doubted or self.hinted or self.undecided)

    def planets(self) -> dict[str, str | None]:
        """Return the carrier that each gear rides on, if any."""
        return {gear: self.carrier_of(gear) for gear in self.mechanism.gears}

    def as_axes(self) -> list[tuple[str, ...]]:
        """Return the `axes` that say outright which gears are central, and which are planets."""
        stated: list[tuple[str, ...]] = []
        for carrier, meshes in self.carried.items():
            gears = dict.fromkeys(gear for mesh in meshes for gear in mesh.ends)
            central = [gear for gear in gears if self.axis[gear] == self.axis[carrier]]
            stated += [(carrier, *central)] if central else []
            stated += ((gear,) for gear in gears if gear not in central)
        return stated

    def guesses(self) -> Iterator[str]:
        """Yield a sentence for each thing that a picture or `fit()` has had to guess."""
        for gear, carrier in self._one_to_an_axis(self.doubted):
            yield f"{gear} is taken for a planet, since its teeth do not fix it on the axis of {carrier}."
        for gear, carrier in self._one_to_an_axis(self.undecided):
            if not self.carrier_of(gear):
                yield f"Nothing says which gear is on the axis of {carrier}, so {gear} is taken to be."

    def _one_to_an_axis(self, gears: dict[str, str]) -> Iterable[tuple[str, str]]:
        return {self._said[gear]: (gear, carrier) for gear, carrier in gears.items()}.values()

    def pins(self) -> list[Pin]:
        """Return the axle of each planet, or of the first where several share one."""
        return [Pin(gear, self.rides[gear]) for gear in self.mechanism.gears if gear in self.rides]

    def impossibilities(self) -> list[str]:
        """Return the reasons, other than distances, why no layout can have these meshes."""
        teeth, found = self.mechanism.gears, []
        for mesh in self.mechanism.meshes:
            a, b = mesh.inner_first
            if isinstance(mesh, RingMesh) and teeth[b] <= teeth[a]:
                found.append(
                    f"The ring {b} has {words.counted(teeth[b], 'tooth', 'teeth')},"
                    f" so {a}, with {teeth[a]}, cannot run inside it."
                )
        return found + self.on_one_axis()

    def on_one_axis(self) -> list[str]:
        """Return those of the reasons that no tooth counts could mend."""
        pairs = (mesh.inner_first for mesh in self.mechanism.meshes)
        return [
            f"{a} and {b} turn about the same axis, so they cannot mesh."
            for a, b in pairs
            if self.axis[a] == self.axis[b]
        ]


def how_to_settle(gear: str, carrier: str) -> str:
    """Return the advice for an answer that depends on whether a gear is on a carrier's axis."""
    on_it, apart = f"({quoted(carrier)}, {quoted(gear)})", f"({quoted(gear)},)"
    return (
        f"If {gear} is on the axis of {carrier}, add {on_it} to the train's axes. If it rides round"
        f" as a planet, add {apart}. Or give positions."
    )
