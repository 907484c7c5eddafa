"""The place of every wheel in a plan, in pixels, and the angle at which its teeth interleave."""

import cmath
import math
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from gearlab.common.points import Point
from gearlab.drawing.plan.placed_wheel import PlacedWheel, copy_key
from gearlab.geometry.phase import Phasing
from gearlab.geometry.plan.plan_layout import PlanLayout

_LAYER_GAP = 12  # Between layers that are drawn side by side, in modules.


def layer_offsets(plan: PlanLayout) -> dict[str, float]:
    """Return a sideways offset for each gear, if the train is one stack of planetary layers."""
    mechanism = plan.mechanism
    axles = plan.axles
    carriers = {(axles.layer[mesh.a], mesh.carrier) for mesh in mechanism.meshes}
    layers = list(dict.fromkeys(axles.layer.values()))
    main_axes = {axles.axis[axles.carrier_of(gear) or gear] for gear in mechanism.gears}
    one_carrier_a_layer = len(carriers) == len(layers) and all(carrier for _, carrier in carriers)
    if len(main_axes) > 1 or len(layers) < 2 or not one_carrier_a_layer:
        return {}
    layer_radius = max(
        abs(plan.centres[gear] - plan.centres[axles.carrier_of(gear) or gear]) + diameter / 2
        for gear, diameter in mechanism.pitch_diameters.items()
    )
    spacing = 2 * layer_radius + _LAYER_GAP
    return {gear: spacing * layers.index(axles.layer[gear]) for gear in mechanism.gears}


def place_wheels(
    plan: PlanLayout,
    scale: complex,
    tooth_scales: Mapping[str, float],
    offsets: Mapping[str, float],
) -> list[PlacedWheel]:
    """Return every wheel, from back to front.

    The size of `scale` is the module in pixels, and its phase rotates the whole plan.
    """
    mechanism = plan.mechanism
    wheels = []
    for gear in sorted(
        mechanism.gears, key=lambda g: (plan.layers[g], -mechanism.pitch_diameters[g])
    ):
        carrier = plan.axles.carrier_of(gear)
        axis = plan.centres[carrier or gear]
        offset = offsets.get(gear, 0)
        pivot = _on_screen((axis + offset) * scale)
        teeth = mechanism.gears[gear]
        module = abs(scale) * tooth_scales.get(gear, 1) * mechanism.pitch_diameters[gear] / teeth
        is_ring = gear in mechanism.internal
        copies = mechanism.planets.get(carrier or "", 1)
        for copy in range(copies):
            at = axis + (plan.centres[gear] - axis) * cmath.rect(1, -math.tau * copy / copies)
            centre = _on_screen((at + offset) * scale)
            wheels.append(PlacedWheel(gear, copy, centre, pivot, teeth, module, is_ring))
    return wheels


def interleave_teeth(plan: PlanLayout, wheels: list[PlacedWheel]) -> list[PlacedWheel]:
    """Return the wheels, each turned so that its teeth fall between its partners'."""
    mechanism = plan.mechanism
    by_key = {wheel.key: wheel for wheel in wheels}

    def key(gear: str, copy: int) -> str:
        """A sun or a ring is there only once, and meets every copy of its planet."""
        return copy_key(gear, copy) if copy_key(gear, copy) in by_key else copy_key(gear)

    meshes = [
        mesh.with_ends_renamed(partial(key, copy=copy))
        for mesh in mechanism.meshes
        for copy in range(mechanism.planets.get(mesh.carrier or "", 1))
    ]
    keys = (*map(copy_key, mechanism.gears), *by_key)  # The train's own order comes first.
    teeth = {each: by_key[each].teeth for each in keys}
    centres = {wheel.key: (wheel.centre[0], -wheel.centre[1]) for wheel in wheels}
    angles = Phasing(teeth, centres, meshes).angles
    return [replace(wheel, angle=angles[wheel.key]) for wheel in wheels]


def _on_screen(point: complex) -> Point:
    """Return a point of the layout, in which y is up, as one of the scene, in which it is down."""
    return point.real, -point.imag
