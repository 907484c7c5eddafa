"""Choosing how to draw a train: to scale if it can be, and otherwise as a schematic."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from gearlab.common import words
from gearlab.drawing.look import Look
from gearlab.drawing.plan import PlanPicture
from gearlab.drawing.room import DESK, Room
from gearlab.drawing.scene import Scene
from gearlab.drawing.schematic import schematic
from gearlab.geometry import layout
from gearlab.geometry.layout import Plan
from gearlab.geometry.planets import planet_collisions, planet_spacing
from gearlab.model.train import Motion, Train, axles_of, mechanism_of
from gearlab.parts.mesh import RingMesh

# A widget can show more gears than can be labelled, since it names any on request.
MOST_MOVING = layout.MAX_PLACED
MOST_TEETH = 40_000  # With every copy of a planet. Each takes about a dozen points of a path.
MOST_LAYERS = 8  # Side by side, with room for their labels.
_MOST_CROSSES = 12
_SMALLEST_GEAR = 2  # A pitch radius, in pixels.
_MOST_RING_STRETCH = 0.12
_HIDDEN = "seen along its axles, one carrier would hide another."


class Picture(NamedTuple):
    scene: Scene
    note: str  # How the picture departs from the truth, if it does.


class _Fitted(NamedTuple):
    plan: Plan
    sizes: dict[str, float]
    note: str
    colliding: list[tuple[str, str]]


def picture(subject: Train | Motion | Look, moving: bool = False, room: Room = DESK) -> Picture:
    """Return the picture of a train or a motion. One that is `moving` is for a widget."""
    look = subject if isinstance(subject, Look) else Look.of(subject)
    if isinstance(drawn := _to_scale(look, moving, room), Picture):
        return drawn
    scene, key = schematic(look, moving, room)
    notes = [f"Schematic, not to scale: {drawn}", key, _colliding(look.overlaps)]
    return Picture(scene, " ".join(filter(None, notes)))


def _to_scale(look: Look, moving: bool, room: Room) -> Picture | str:
    """Return the plan's picture, or the reason why there is none."""
    train = look.train
    if len(train.gears) > (MOST_MOVING if moving else layout.MAX_GEARS):
        return "there are too many gears to see."
    axles = axles_of(train)
    copies = {gear: train.planets.get(axles.carrier_of(gear) or "", 1) for gear in train.gears}
    teeth = sum(train.gears[gear] * count for gear, count in copies.items())
    if sum(copies.values()) > MOST_MOVING or teeth > MOST_TEETH:
        return "there are too many teeth to see."
    if others := mechanism_of(train).others:
        return f"a plan cannot show a {others[0].words.noun}."
    if isinstance(fitted := _fitted(train, train.members), str):
        return fitted
    drawn = PlanPicture(fitted.plan, look, fitted.sizes, moving, room)
    carriers_share_an_axis = len({axles.axis[c] for c in axles.carried}) < len(axles.carried)
    if carriers_share_an_axis and not drawn.shifts:
        return _HIDDEN
    if len(set(drawn.shifts.values())) > MOST_LAYERS:
        return "there are too many layers to draw side by side."
    if drawn.module * min(train.gears.values()) / 2 < _SMALLEST_GEAR:
        return "at one scale, the smallest gear could not be seen."
    scene = drawn.scene(colliding=fitted.colliding[:_MOST_CROSSES])
    notes = [_pulled_apart(train) if drawn.shifts else "", fitted.note]
    if drawn.is_turned and train.positions:
        notes.append("To fit, it is given a quarter turn clockwise.")
    if look.unseen:
        names = words.listed((m for m in train.members if m in look.unseen), most=4)
        notes.append(f"Left out of this view, since it would whirl round the carrier: {names}.")
    if drawn.unnamed:
        notes.append(f"There was no room to name {words.listed(drawn.unnamed, 'or', most=3)}.")
    return Picture(scene, " ".join(filter(None, notes)))


def _colliding(pairs: Sequence[tuple[str, str]]) -> str:
    clauses = words.listed((f"{a} collides with {b}" for a, b in pairs), most=3)
    return f"At these positions, {clauses}." if pairs else ""


def _pulled_apart(train: Train) -> str:
    fixed = "".join(f" {words.listed(shaft)} are fixed together." for shaft in train.shafts[:4])
    if more := len(train.shafts[4:]):
        fixed += f" The list leaves out {words.counted(more, 'more shaft')}."
    return f"These layers share one axis, and are drawn side by side.{fixed}"


@lru_cache(maxsize=16)
def _fitted(train: Train, _listed: tuple[str, ...]) -> _Fitted | str:
    """Return a plan that can be drawn, or the reason why there is none."""
    axles = axles_of(train)
    if axles.impossibilities():
        return "these gears could not mesh like this."
    hubs = [axles.axis[carrier] for carrier in axles.carried]
    strays = any(  # Planets that also mesh with something outside their own carrier.
        axles.carrier_of(gear) not in (None, mesh.carrier)
        for mesh in axles.mechanism.meshes
        for gear in mesh.ends
    )
    if strays or any(hub in axles.rides for hub in hubs):
        return _HIDDEN
    plan = Plan(axles)
    sizes, notes, unreached = _stretched(plan)
    collisions = list(plan.collisions())
    if not train.positions and (
        unreached or any(sizes.keys().isdisjoint(pair) for pair in collisions)
    ):
        return "no way was found to lay these gears out flat."
    if unreached:
        notes.append(f"At these positions, {words.listed(unreached, most=3)}.")
    if misfits := [mesh.ends for mesh in plan.misfits() if sizes.keys().isdisjoint(mesh.ends)]:
        pair = words.listed(misfits[0])
        notes.append(f"In a loop of this shape the teeth of {pair} cannot interleave.")
    colliding = collisions if train.positions else []
    notes += [_colliding(colliding), *planet_spacing(axles), *islice(planet_collisions(plan), 3)]
    return _Fitted(plan, sizes, " ".join(dict.fromkeys(filter(None, notes))), colliding)


def _stretched(plan: Plan) -> tuple[dict[str, float], list[str], list[str]]:
    """Return the tooth sizes that make strained meshes reach, notes on them, and what is left."""
    teeth, planes = plan.mechanism.gears, defaultdict(list)
    for mesh in plan.mechanism.meshes:
        planes[plan.axles.plane[mesh.a]].append(mesh)
    sizes: dict[str, float] = {}
    notes, unreached = [], []
    for meshes in planes.values():
        strained = [mesh for mesh in meshes if plan.strain(mesh)]
        factors = [plan.distance(*mesh.ends) / mesh.centre_distance(teeth) for mesh in meshes]
        if strained and max(factors) - min(factors) < 1e-3 and 0.25 < factors[0] < 4:
            gears = dict.fromkeys(gear for mesh in meshes for gear in mesh.ends)
            sizes |= dict.fromkeys(gears, factors[0])
            notes.append(f"To reach, {words.listed(gears)} have {_change(factors[0])} teeth.")
            continue
        for mesh in strained:
            a, b = mesh.inner_first
            factor = 1 + 2 * plan.strain(mesh) / teeth[b]
            slight = abs(factor - 1) < _MOST_RING_STRETCH
            if isinstance(mesh, RingMesh) and slight and b not in sizes:
                sizes[b] = factor
                notes.append(f"Not quite to scale: {b} is drawn {_change(factor)} to meet {a}.")
            else:
                unreached.append(f"{a} and {b} do not mesh")
    return sizes, notes, unreached


def _change(factor: float) -> str:
    return f"{words.rounded(abs(factor - 1) * 100, 2)}% {'larger' if factor > 1 else 'smaller'}"
