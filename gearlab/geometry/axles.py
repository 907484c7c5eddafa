"""The structure of a train: which members share an axis, ride on a carrier, or lie in one layer."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from gearlab.common import words
from gearlab.common.errors import quoted
from gearlab.common.graphs import component_roots
from gearlab.geometry.central_axes import AxisFacts, CentralAxes, GuessPolicy
from gearlab.geometry.fit_obstacle import FitObstacle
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
        self.body = component_roots(mechanism.members, mechanism.shafts)
        """Each member's rigid body: the group that turns with it as one."""
        self._stated_axis = component_roots(mechanism.members, (*mechanism.shafts, *mechanism.axes))
        self.layer = component_roots(mechanism.gears, (mesh.ends for mesh in mechanism.meshes))
        """Each gear's layer: the group that meshes join, and which so has teeth of one size.

        A plan gives each a number, for its depth along the axles. Several may have the same.
        """

        self.carried_meshes: dict[str, list[Mesh]] = {}
        """The spur meshes on each carrier."""
        for mesh in mechanism.meshes:
            if mesh.carrier:
                self.carried_meshes.setdefault(mesh.carrier, []).append(mesh)
        self.carried_bevels: dict[str, list[BevelMesh]] = {}
        """The bevel meshes on each carrier. Unlike spur ones, they say which gear is the planet."""
        for joint in mechanism.non_spur_joints:
            if isinstance(joint, BevelMesh) and joint.carrier:
                self.carried_bevels.setdefault(joint.carrier, []).append(joint)
        self.bevel_planets = {
            joint.b for joints in self.carried_bevels.values() for joint in joints
        }
        """The bevel planets. The speed of each is its spin on its own pin."""
        self.carriers = list({**self.carried_meshes, **self.carried_bevels})
        """The carriers of either kind of mesh."""

        facts = self._axis_facts()
        self._central_axes = {
            carrier: CentralAxes(mechanism, facts, meshes, guesses)
            for carrier, meshes in self.carried_meshes.items()
        }
        self.guessed = self._gears_where(lambda central: central.guessed)
        """The gears that only a guess puts on a carrier's axis, each with that carrier."""
        self.doubted = self._gears_where(lambda central: central.doubted)
        """The gears that ride on a carrier, but might be meant for its axis."""
        self.hinted = self._gears_where(lambda central: central.hinted)
        """The gears that are on a carrier's axis only by their names, or because they drive."""
        self.undecided = self._gears_where(lambda central: central.undecided)
        """The gears on a carrier of which one is central, and nothing says which."""

        coaxial = [(carrier, *central.axes) for carrier, central in self._central_axes.items()]
        coaxial += [
            (carrier, *(j.a for j in joints)) for carrier, joints in self.carried_bevels.items()
        ]
        self.axis = component_roots(
            mechanism.members, [*mechanism.shafts, *mechanism.axes, *coaxial]
        )
        """Each member's axis: the group that turns about one line with it."""
        self.axis_carriers = {
            self.axis[gear]: carrier
            for carrier in self.carriers
            for gear in self.gears_on(carrier)
            if self.axis[gear] != self.axis[carrier]
        }
        """The carrier that holds each axis, unless the frame does."""

    def _axis_facts(self) -> AxisFacts:
        mechanism = self.mechanism
        axis = self._stated_axis
        frames = defaultdict(set)  # For each axis, the carriers of its joints. None is the frame.
        fixed_joints = (joint for joint in mechanism.non_spur_joints if not joint.carrier)
        for joint in (*mechanism.meshes, *fixed_joints):
            for end in joint.ends:
                frames[axis[end]].add(joint.carrier)
        return AxisFacts(
            axis,
            self.layer,
            rings=set(mechanism.internal),
            shared={each for each, carriers in frames.items() if len(carriers) > 1},
            held={axis[member] for member in mechanism.held},
            stated_planets={axis[members[0]] for members in mechanism.axes if len(members) == 1},
        )

    def _gears_where(self, axes_of: Callable[[CentralAxes], list[str]]) -> dict[str, str]:
        """Return the gears on the axes that `axes_of` picks for each carrier, with that carrier."""
        found: dict[str, str] = {}
        for carrier, central in self._central_axes.items():
            axes = set(axes_of(central))
            gears = (gear for mesh in self.carried_meshes[carrier] for gear in mesh.ends)
            found |= {gear: carrier for gear in gears if self._stated_axis[gear] in axes}
        return found

    def carrier_of(self, member: str) -> str | None:
        """Return the carrier that a member rides on, if it is a planet."""
        return self.axis_carriers.get(self.axis[member])

    def meshes_on(self, carrier: str) -> list[Joint]:
        """Return a carrier's spur meshes, and then its bevel meshes."""
        return [*self.carried_meshes.get(carrier, ()), *self.carried_bevels.get(carrier, ())]

    def gears_on(self, carrier: str) -> list[str]:
        """Return the gears in a carrier's meshes."""
        return list(dict.fromkeys(gear for mesh in self.meshes_on(carrier) for gear in mesh.ends))

    def central_gears(self, carrier: str) -> list[str]:
        """Return a carrier's suns and rings: the gears in its meshes that are not planets."""
        return [gear for gear in self.gears_on(carrier) if not self.carrier_of(gear)]

    def spur_part(self) -> "Axles":
        """Return the structure without the gears that are only sprockets, worms, screws or bevels."""
        mechanism = self.mechanism
        if not (mechanism.non_spur_joints or mechanism.screws):
            return self
        non_spur = {end for joint in mechanism.non_spur_joints for end in joint.ends}
        non_spur |= mechanism.screws
        non_spur -= {gear for mesh in mechanism.meshes for gear in mesh.ends}
        return Axles(
            replace(
                mechanism,
                gears={gear: n for gear, n in mechanism.gears.items() if gear not in non_spur},
                listed_joints=tuple(
                    j for j in mechanism.listed_joints if isinstance(j, Mesh) or not j.carrier
                ),
                planets={c: n for c, n in mechanism.planets.items() if c in self.carried_meshes},
            )
        )

    def coaxial_by_position(self) -> list[tuple[str, ...]]:
        """Return the groups of members that only their positions put on one axis."""
        mechanism = self.mechanism
        by_position = defaultdict(list)
        for member, position in mechanism.positions.items():
            by_position[position, self.carrier_of(member)].append(member)
        stacks = [
            tuple(members)
            for members in by_position.values()
            if len({self._stated_axis[member] for member in members}) > 1
        ]
        # Leave out any that would put both ends of a joint on one axis.
        axis = component_roots(mechanism.members, (*mechanism.shafts, *mechanism.axes, *stacks))
        impossible = {
            axis[joint.a] for joint in mechanism.listed_joints if axis[joint.a] == axis[joint.b]
        }
        return [stack for stack in stacks if axis[stack[0]] not in impossible]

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
        for carrier, meshes in self.carried_meshes.items():
            gears = dict.fromkeys(gear for mesh in meshes for gear in mesh.ends)
            central = [gear for gear in gears if self.axis[gear] == self.axis[carrier]]
            if central:
                stated.append((carrier, *central))
            stated += ((gear,) for gear in gears if gear not in central)
        return stated

    def guess_notes(self) -> Iterator[str]:
        """Yield a sentence for each thing that a picture or `fit()` has had to guess."""
        for gear, carrier in self._one_per_axis(self.doubted):
            yield f"{gear} is taken for a planet, since its teeth do not fix it on the axis of {carrier}."
        for gear, carrier in self._one_per_axis(self.undecided):
            if not self.carrier_of(gear):
                yield f"Nothing says which gear is on the axis of {carrier}, so {gear} is taken to be."

    def _one_per_axis(self, gears: dict[str, str]) -> Iterable[tuple[str, str]]:
        return {
            self._stated_axis[gear]: (gear, carrier) for gear, carrier in gears.items()
        }.values()

    def pins(self) -> list[Pin]:
        """Return the axle of each planet, or of the first where several share one."""
        return [
            Pin(gear, self.axis_carriers[gear])
            for gear in self.mechanism.gears
            if gear in self.axis_carriers
        ]

    def mesh_faults(self) -> list[FitObstacle]:
        """Return the reasons, other than distances, why no layout can have these meshes."""
        teeth = self.mechanism.gears
        faults = []
        for mesh in self.mechanism.meshes:
            a, b = mesh.inner_first
            if isinstance(mesh, RingMesh) and teeth[b] <= teeth[a]:
                faults.append(
                    FitObstacle(
                        "small ring",
                        (a, b, teeth[a], teeth[b]),
                        f"The ring {b} has {words.counted(teeth[b], 'tooth', 'teeth')},"
                        f" so {a}, with {teeth[a]}, cannot run inside it.",
                    )
                )
        return faults + self.coaxial_mesh_faults()

    def coaxial_mesh_faults(self) -> list[FitObstacle]:
        """Return an obstacle for each mesh whose gears share an axis, which no tooth counts can mend."""
        pairs = (mesh.inner_first for mesh in self.mechanism.meshes)
        return [
            FitObstacle(
                "coaxial mesh",
                (a, b),
                f"{a} and {b} turn about the same axis, so they cannot mesh.",
            )
            for a, b in pairs
            if self.axis[a] == self.axis[b]
        ]


def axis_advice(gear: str, carrier: str) -> str:
    """Return the advice for an answer that depends on whether a gear is on a carrier's axis."""
    as_central = f"({quoted(carrier)}, {quoted(gear)})"
    as_planet = f"({quoted(gear)},)"
    return (
        f"If {gear} is on the axis of {carrier}, add {as_central} to the train's axes. If it rides round"
        f" as a planet, add {as_planet}. Or give positions."
    )
