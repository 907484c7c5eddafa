"""The tests of whether a train can be drawn to scale, and the stretching that lets its gears reach."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from gearlab.common import words
from gearlab.drawing.picture import GEAR_TOO_SMALL, HiddenCarrier, Undrawable, join_notes
from gearlab.drawing.plan.picture import PlanPicture
from gearlab.geometry.axles import Axles
from gearlab.geometry.drives.panels import BeltSpan
from gearlab.geometry.plan.plan_layout import PlanLayout
from gearlab.geometry.planet_fit import planet_collision_faults, planet_fit_faults
from gearlab.parts.mesh import RingMesh

_MAX_LAYERS = 8  # Side by side, with space for their labels.
_MIN_PITCH_RADIUS = 2  # In pixels.
_MAX_RING_STRETCH = 0.12


class ScaledPlan(NamedTuple):
    """A layout that can be drawn, with what had to be changed or said to draw it."""

    plan: PlanLayout
    tooth_scales: dict[str, float]  # For each gear whose teeth are stretched, the factor.
    note: str
    colliding: list[tuple[str, str]]


class _Stretch(NamedTuple):
    """The changes of tooth size that make gears reach their partners."""

    tooth_scales: dict[str, float]
    notes: list[str]
    unreached: list[tuple[str, str]]  # The pairs that still do not meet.


def scaled_plan(axles: Axles) -> ScaledPlan | Undrawable:
    """Return a plan that can be drawn, or the reason why there is none."""
    if axles.mesh_faults():
        return Undrawable("these gears could not mesh like this.")
    if _has_nested_carriers(axles):
        return HiddenCarrier()
    plan = PlanLayout(axles)
    tooth_scales, notes, unreached = _stretch_to_reach(plan)
    colliding = list(plan.collisions())
    if not axles.mechanism.positions:
        if unreached or any(tooth_scales.keys().isdisjoint(pair) for pair in colliding):
            return Undrawable("no way was found to lay these gears out flat.")
        colliding = []  # Stretched gears only seem to collide.
    if unreached:
        clauses = words.listed((f"{a} and {b} do not mesh" for a, b in unreached), most=3)
        notes.append(f"At these positions, {clauses}.")
    misfits = [
        mesh
        for mesh in plan.misfits()
        if not isinstance(mesh, BeltSpan) and tooth_scales.keys().isdisjoint(mesh.ends)
    ]
    if misfits:
        pair = words.listed(misfits[0].ends)
        notes.append(f"In a loop of this shape the teeth of {pair} cannot interleave.")
    notes += [
        *axles.guess_notes(),
        collision_note(colliding),
        *(fault.sentence for fault in planet_fit_faults(axles)),
        *(fault.sentence for fault in islice(planet_collision_faults(plan), 3)),
    ]
    return ScaledPlan(plan, tooth_scales, join_notes(notes), colliding)


def why_unreadable(drawing: PlanPicture, axles: Axles) -> Undrawable | None:
    """Return the reason why a plan's picture could not be read, if there is one."""
    carrier_axes = {axles.axis[carrier] for carrier in axles.carried_meshes}
    if len(carrier_axes) < len(axles.carried_meshes) and not drawing.layer_offsets:
        return HiddenCarrier()
    if len(set(drawing.layer_offsets.values())) > _MAX_LAYERS:
        return Undrawable("there are too many layers to draw side by side.")
    if drawing.module * min(axles.mechanism.pitch_diameters.values()) / 2 < _MIN_PITCH_RADIUS:
        return GEAR_TOO_SMALL
    return None


def collision_note(pairs: Sequence[tuple[str, str]]) -> str:
    """Return the sentence about gears that collide, if any do."""
    clauses = words.listed((f"{a} collides with {b}" for a, b in pairs), most=3)
    return f"At these positions, {clauses}." if pairs else ""


def _has_nested_carriers(axles: Axles) -> bool:
    """Return whether a carrier rides on another, or a planet meshes outside its own carrier."""
    if any(axles.axis[carrier] in axles.axis_carriers for carrier in axles.carried_meshes):
        return True
    return any(
        axles.carrier_of(gear) not in (None, mesh.carrier)
        for mesh in axles.mechanism.meshes
        for gear in mesh.ends
    )


def _stretch_to_reach(plan: PlanLayout) -> _Stretch:
    """Scale a whole layer's teeth if all its meshes need one factor, or else a ring's, a little."""
    diameters = plan.mechanism.pitch_diameters
    meshes_by_layer = defaultdict(list)
    for mesh in plan.mechanism.meshes:
        if not isinstance(mesh, BeltSpan):
            meshes_by_layer[plan.axles.layer[mesh.a]].append(mesh)
    scales: dict[str, float] = {}
    notes = []
    unreached = []
    for meshes in meshes_by_layer.values():
        strained = [mesh for mesh in meshes if plan.distance_error(mesh)]
        factors = [plan.distance(*mesh.ends) / mesh.centre_distance(diameters) for mesh in meshes]
        if strained and max(factors) - min(factors) < 1e-3 and 0.25 < factors[0] < 4:
            layer_scales = {gear: factors[0] for mesh in meshes for gear in mesh.ends}
            scales |= layer_scales
            gears = words.listed(layer_scales)
            notes.append(f"To reach, {gears} have {_percent_change(factors[0])} teeth.")
            continue
        for mesh in strained:
            inner, outer = mesh.inner_first
            factor = 1 + 2 * plan.distance_error(mesh) / diameters[outer]
            is_slight = abs(factor - 1) < _MAX_RING_STRETCH
            if isinstance(mesh, RingMesh) and is_slight and outer not in scales:
                scales[outer] = factor
                change = _percent_change(factor)
                notes.append(f"Not quite to scale: {outer} is drawn {change} to meet {inner}.")
            else:
                unreached.append((inner, outer))
    return _Stretch(scales, notes, unreached)


def _percent_change(factor: float) -> str:
    return f"{words.rounded(abs(factor - 1) * 100, 2)}% {'larger' if factor > 1 else 'smaller'}"
