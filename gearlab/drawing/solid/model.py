"""The solid model of a whole train, which every shift and every speed of it shares.

Python decides every solid, its place and its speed. A solid belongs to a frame, which turns in its
parent at one speed, so a planet needs no rule in the page. Shafts, sleeves and cages are routed as the
side view's lines are.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from gearlab.common import words
from gearlab.drawing.core.text import truncate_name
from gearlab.drawing.picture import TOO_MANY_MEMBERS, Undrawable, join_notes
from gearlab.drawing.solid.assembly import BuiltStack, StackAssembly
from gearlab.drawing.solid.parts import TurningFrame
from gearlab.drawing.train_view import TrainView
from gearlab.geometry.axles import Axles
from gearlab.geometry.drives.bevel_layout import BevelCarrier, place_carrier
from gearlab.geometry.plan.plan_layout import MAX_LAID_OUT_GEARS
from gearlab.geometry.planet_fit import planet_fit_faults
from gearlab.geometry.shafts.routing import ShaftTerminals
from gearlab.geometry.solid.cross_links import CrossLink, cross_links
from gearlab.geometry.solid.obstacle import solid_obstacle
from gearlab.geometry.solid.space import RigidPose, Station
from gearlab.geometry.solid.spur_columns import SpurColumn, spur_columns
from gearlab.geometry.solid.stacks import Stack, solid_axles, stack_roots
from gearlab.model.train import axles_of, mechanism_of

_MAX_MEMBERS = 100
_MAX_COPIES = 120  # Of gears, counting every planet.
_MAX_TEETH = 8_000
_MAX_STARTS = 12
_MAX_RESIZING = 4  # How many times larger or smaller teeth may be made, to reach.
_SIZE_TOLERANCE = 0.005
_MACHINE_GAP = 8  # Between parts of the train that nothing joins.


class _Unbuildable(Exception):
    """The reason why a model cannot be finished, as the end of a sentence."""


class SolidModel:
    """A train's stacks, built and joined. Make one with `solid_model`."""

    def __init__(self, view: TrainView) -> None:
        mechanism = mechanism_of(view.train)
        self.axles = axles = solid_axles(mechanism)
        self._labels = view.labels
        self.fittings = {**view.labels.fittings, **_road_wheels(axles)}
        self.terminals = _terminals(view, axles, self.fittings)
        self._notes: list[str] = [*axles.guess_notes()]
        self._resized: list[str] = []
        copies = dict.fromkeys(axles.carriers, view.labels.planets) | dict(mechanism.planets)
        stack_of = stack_roots(axles)
        self._links = cross_links(axles, stack_of)
        members = defaultdict(list)
        for member in mechanism.members:
            members[stack_of[member]].append(member)
        flow = _flow(axles, self.terminals, view.source)
        sized = {stack_of[member] for member in mechanism.sizes}
        stacks = (
            Stack(axles, tuple(each), copies) for root, each in members.items() if root in sized
        )
        self._unbuilt = [self._assembly(stack, flow) for stack in stacks]
        self.root = TurningFrame(None)
        self.trees: list[tuple[RigidPose, BuiltStack]] = []
        """Each part of the train that is joined to no other, with its pose."""
        while self._unbuilt:
            self._add_tree(max(self._unbuilt, key=_bulk))
        self.stacks = list(self._hung(self.root, self.trees))
        self.note = join_notes([*self._notes, *self._shortfalls()])
        """How it departs from the train, if it does."""

    def frame_of(self, member: str) -> TurningFrame:
        """Return the frame that a member turns."""
        lists = (built.parts for built in self.stacks)
        return next(parts for parts in lists if member in parts.stack.members).frame_of(member)

    def _assembly(self, stack: Stack, flow: list[str]) -> StackAssembly:
        columns = spur_columns(stack)
        for column in columns:
            self._check_sizes(column)
        for belt in stack.belts:
            if abs(stack.centre(belt.a) - stack.centre(belt.b)) < (
                1 if belt.centres else 1.1
            ) * sum(map(abs, stack.belt_radii(belt))):
                raise _Unbuildable(f"no room was found for {belt.phrase}.")
        if stack.is_size_guessed:
            self._notes.append("Wheels and pulleys are not to the gears' scale.")
        carriers = [carrier for carrier in self.axles.carried_bevels if carrier in stack.members]
        links = [link for link in self._links if not set(link.members).isdisjoint(stack.members)]
        assembly = StackAssembly(
            stack, columns, list(map(self._differential, carriers)), links, flow
        )
        self._notes += (note for layer in assembly.layers for note in layer.notes)
        return assembly

    def _check_sizes(self, column: SpurColumn) -> None:
        stack = column.stack
        for mesh in column.meshes:
            if stack.plan.mechanism.positions and stack.plan.distance_error(mesh):
                raise _Unbuildable(f"at these positions, {mesh.a} and {mesh.b} do not mesh.")
        for gear in column.gears:
            factor = column.module / stack.module_of(gear)
            if not 1 / _MAX_RESIZING < factor < _MAX_RESIZING:
                raise _Unbuildable("no way was found to make these gears reach each other.")
            is_resized = abs(factor - 1) > _SIZE_TOLERANCE and not stack.plan.mechanism.positions
            if is_resized or gear in column.ring_shifts:
                self._resized.append(truncate_name(self._labels.name_of(gear)))

    def _differential(self, carrier: str) -> BevelCarrier:
        axles = self.axles
        joints = {joint.identity: joint for joint in axles.carried_bevels[carrier]}.values()
        layout = place_carrier(carrier, -1, list(joints), axles.mechanism.gears, axles.body)
        if not layout:
            raise _Unbuildable(f"the bevels on {carrier} could not share one apex.")
        return layout

    def _add_tree(self, assembly: StackAssembly) -> None:
        """Build a stack with all that is joined to it, and stand it below what is there already."""
        built = self._build(assembly, None)
        top = max(space.cylinder.extent(1)[1] for space in built.spaces)
        placed = (space.moved(pose) for pose, tree in self.trees for space in tree.spaces)
        floor = min((space.cylinder.extent(1)[0] - _MACHINE_GAP for space in placed), default=top)
        self.trees.append((RigidPose.on_axle(1j * (floor - top), Station(0)), built))

    def _build(self, assembly: StackAssembly, reached_by: CrossLink | None) -> BuiltStack:
        self._unbuilt.remove(assembly)
        for link in self._links:
            if link is not reached_by and not set(link.members).isdisjoint(assembly.stack.members):
                for other in list(self._unbuilt):
                    if not set(link.members).isdisjoint(other.stack.members):
                        assembly.attach(link, self._build(other, link))
        return assembly.build(self.terminals, self.fittings)

    def _hung(
        self, parent: TurningFrame, children: list[tuple[RigidPose, BuiltStack]]
    ) -> Iterator[BuiltStack]:
        """Put each stack's frame in its parent's, and yield them all."""
        for pose, built in children:
            built.parts.root.parent = parent
            built.parts.root.pose = pose
            yield built
            yield from self._hung(built.parts.root, built.children)

    def _shortfalls(self) -> Iterator[str]:
        if self._resized:
            gears = words.listed(dict.fromkeys(self._resized))
            yield f"Not quite to scale: {gears}."
        yield from (fault.sentence for fault in planet_fit_faults(self.axles))
        clashes = [pair for _, tree in self.trees for pair in tree.clashes]
        if clashes:
            yield f"No way was found to keep {clashes[0][0]} from running into {clashes[0][1]}."
        shown = {part.coupling for built in self.stacks for part in built.parts.parts}
        if missing := [each.name for each in self.terminals.couplings if each.name not in shown]:
            yield f"Left out of this view: {words.listed(missing)}."


def why_no_model(view: TrainView) -> Undrawable | None:
    """Return the reason why a train has no model, if that can be told without building one."""
    mechanism = mechanism_of(view.train)
    axles = axles_of(view.train)
    if len(mechanism.members) > _MAX_MEMBERS:
        return TOO_MANY_MEMBERS
    copies = {
        gear: mechanism.planets.get(axles.carrier_of(gear) or "", 1) for gear in mechanism.gears
    }
    teeth = sum(mechanism.gears[gear] * count for gear, count in copies.items())
    if len(copies) > MAX_LAID_OUT_GEARS or sum(copies.values()) > _MAX_COPIES or teeth > _MAX_TEETH:
        return Undrawable("there are too many gears or teeth to see.")
    if any(mechanism.gears[worm] > _MAX_STARTS for worm in mechanism.threads):
        return Undrawable("a thread has too many starts to see.")
    if view.overlaps:
        return Undrawable("at these positions, its gears run through each other.")
    reason = solid_obstacle(
        solid_axles(mechanism) if mechanism.shift or mechanism.reducer_of else axles
    )
    return Undrawable(reason) if reason else None


def solid_model(view: TrainView) -> SolidModel | Undrawable:
    """Return the model of a train for which `why_no_model` finds nothing, or why there is none."""
    try:
        return SolidModel(view)
    except _Unbuildable as error:
        return Undrawable(str(error))


def _bulk(assembly: StackAssembly) -> tuple[int, float]:
    """The stack with the most in it is the one that stands upright."""
    return len(assembly.layers), max(assembly.stack.radius.values())


def _flow(axles: Axles, terminals: ShaftTerminals, source: str) -> list[str]:
    """Return the members in the order in which their layers should first be tried."""
    mechanism = axles.mechanism
    if terminals.couplings:  # A gearbox's sets are best as they are listed.
        return list(mechanism.members)
    return mechanism.members_from(source)


def _road_wheels(axles: Axles) -> dict[str, str]:
    """Return the fittings of a differential whose sides are named as a car's are."""
    joints = (joint for each in axles.carried_bevels.values() for joint in each)
    members = {member for joint in joints for member in joint.ends}
    return {"left": "left wheel", "right": "right wheel"} if members >= {"left", "right"} else {}


def _terminals(view: TrainView, axles: Axles, fittings: Iterable[str]) -> ShaftTerminals:
    """Return what is to be led out. A shaft that ends in a crank or a wheel needs nothing more."""
    mechanism = axles.mechanism
    claimed = {axles.body[member] for member in mechanism.rims}

    def claim(members: list[str]) -> tuple[str, ...]:
        found = []
        for member in members:
            if not axles.carrier_of(member) and axles.body[member] not in claimed:
                claimed.add(axles.body[member])
                found.append(member)
        return tuple(found)

    held = tuple(mechanism.held)
    claimed |= {axles.body[member] for member in held}
    given = [*(view.roles.inputs or [view.source]), *sorted(view.still - {*view.train.held})]
    targets = view.roles.outputs if view.roles.inputs else (view.target,)
    inputs = claim(given)
    outputs = claim([*targets, *fittings])
    return ShaftTerminals(inputs, outputs, held, mechanism_of(view.train).couplings)
