"""Whether a plan can be drawn to scale, and what must be said of it if it is."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from gearlab.common import words
from gearlab.drawing.core.scene import Scene
from gearlab.drawing.plan.picture import PlanPicture
from gearlab.drawing.train_view import TrainView
from gearlab.geometry.axles import Axles
from gearlab.geometry.panels import BeltSpan
from gearlab.geometry.plan_layout import PlanLayout
from gearlab.geometry.planets import planet_collisions, planet_spacing
from gearlab.parts.mesh import RingMesh

MOST_LAYERS = 8  # Side by side, with room for their labels.
_SMALLEST_GEAR = 2  # A pitch radius, in pixels.
_MOST_RING_STRETCH = 0.12
HIDDEN = "seen along its axles, one carrier would hide another."


Projection = Literal["plan", "side"]


class Picture(NamedTuple):
    scene: Scene
    note: str  # How the picture departs from the truth, if it does.


class ScaledPlan(NamedTuple):
    plan: PlanLayout
    sizes: dict[str, float]
    note: str
    colliding: list[tuple[str, str]]


def fitted(axles: Axles) -> ScaledPlan | str:
    """Return a plan that can be drawn, or the reason why there is none."""
    if axles.impossibilities():
        return "these gears could not mesh like this."
    hubs = [axles.axis[carrier] for carrier in axles.carried]
    strays = any(  # Planets that also mesh with something outside their own carrier.
        axles.carrier_of(gear) not in (None, mesh.carrier)
        for mesh in axles.mechanism.meshes
        for gear in mesh.ends
    )
    if strays or any(hub in axles.rides for hub in hubs):
        return HIDDEN
    plan = PlanLayout(axles)
    sizes, notes, unreached = _stretched(plan)
    collisions = list(plan.collisions())
    if not axles.mechanism.positions and (
        unreached or any(sizes.keys().isdisjoint(pair) for pair in collisions)
    ):
        return "no way was found to lay these gears out flat."
    if unreached:
        notes.append(f"At these positions, {words.listed(unreached, most=3)}.")
    if misfits := [
        mesh.ends
        for mesh in plan.misfits()
        if not isinstance(mesh, BeltSpan) and sizes.keys().isdisjoint(mesh.ends)
    ]:
        pair = words.listed(misfits[0])
        notes.append(f"In a loop of this shape the teeth of {pair} cannot interleave.")
    colliding = collisions if axles.mechanism.positions else []
    notes += [
        *axles.guesses(),
        collisions_in_words(colliding),
        *planet_spacing(axles),
        *islice(planet_collisions(plan), 3),
    ]
    return ScaledPlan(plan, sizes, " ".join(dict.fromkeys(filter(None, notes))), colliding)


def unreadable(drawn: PlanPicture, axles: Axles) -> str:
    """Return the reason why a plan's picture will not do, if there is one."""
    carriers_share_an_axis = len({axles.axis[c] for c in axles.carried}) < len(axles.carried)
    if carriers_share_an_axis and not drawn.shifts:
        return HIDDEN
    if len(set(drawn.shifts.values())) > MOST_LAYERS:
        return "there are too many layers to draw side by side."
    if drawn.module * min(axles.mechanism.across.values()) / 2 < _SMALLEST_GEAR:
        return "at one scale, the smallest gear could not be seen."
    return ""


def notes_on(drawn: PlanPicture, layout: ScaledPlan, view: TrainView) -> Iterator[str]:
    """Yield each way in which a picture that has been drawn departs from the truth."""
    mechanism = layout.plan.mechanism
    if drawn.shifts:
        yield _pulled_apart(mechanism.shafts)
    if layout.note:
        yield layout.note
    if drawn.is_turned and mechanism.positions:
        yield "To fit, it is given a quarter turn clockwise."
    if view.unseen:
        yield left_out(view)
    if drawn.unnamed:
        yield f"There was no room to name {words.listed(drawn.unnamed, 'or', most=3)}."


def left_out(view: TrainView) -> str:
    """Return the sentence about members that cannot be seen from a carrier, if there are any."""
    names = words.listed((m for m in view.train.members if m in view.unseen), most=4)
    return names and f"Left out of this view, since it would whirl round the carrier: {names}."


def collisions_in_words(pairs: Sequence[tuple[str, str]]) -> str:
    """Return the sentence about gears that collide, if any do."""
    clauses = words.listed((f"{a} collides with {b}" for a, b in pairs), most=3)
    return f"At these positions, {clauses}." if pairs else ""


def _pulled_apart(shafts: Sequence[Sequence[str]]) -> str:
    fixed = "".join(f" {words.listed(shaft)} are fixed together." for shaft in shafts[:4])
    if more := len(shafts[4:]):
        fixed += f" The list leaves out {words.counted(more, 'more shaft')}."
    return f"These layers share one axis, and are drawn side by side.{fixed}"


def _stretched(plan: PlanLayout) -> tuple[dict[str, float], list[str], list[str]]:
    """Return the tooth sizes that make strained meshes reach, notes on them, and what is left."""
    teeth, planes = plan.mechanism.across, defaultdict(list)
    for mesh in (mesh for mesh in plan.mechanism.meshes if not isinstance(mesh, BeltSpan)):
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
