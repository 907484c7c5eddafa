"""The move from a plan that looks right to one that is right.

A plan's meshes may be a little too far apart, and the last teeth of a loop a little out of step. Either
would use up the backlash. Gauss–Newton steps find the least move that leaves neither.
"""

import math

import numpy as np
from numpy.typing import NDArray

from gearlab.geometry.phase import Phasing
from gearlab.geometry.plan.plan_layout import PlanLayout
from gearlab.making.structure.layers import KitLayer

_EXACT = 1e-7  # In modules.
_NUDGE = 1e-6
_STEPS = 12


def true_centres(plan: PlanLayout, layers: list[KitLayer]) -> dict[str, complex]:
    """Return each axis's centre, in modules. If no move will do, it is the nearest that was found."""
    axis = plan.axles.axis
    names = list(dict.fromkeys(axis.values()))
    diameters = plan.mechanism.pitch_diameters

    def centres(coordinates: NDArray[np.float64]) -> dict[str, complex]:
        return dict(zip(names, map(complex, coordinates.view(complex)), strict=True))

    def errors(coordinates: NDArray[np.float64]) -> NDArray[np.float64]:
        at = centres(coordinates)
        found = []
        for gears, meshes, _ in layers:
            for mesh in meshes:
                found.append(
                    abs(at[axis[mesh.a]] - at[axis[mesh.b]]) - mesh.centre_distance(diameters)
                )
            if len(meshes) >= len(gears):
                teeth = {gear: plan.mechanism.gears[gear] for gear in gears}
                points = {gear: (at[axis[gear]].real, at[axis[gear]].imag) for gear in gears}
                phasing = Phasing(teeth, points, meshes)
                found += (math.pi * phasing.misfit(mesh, mesh.a) for mesh in meshes)
        return np.array(found)

    coordinates = np.array([plan.centres[name] for name in names], dtype=complex).view(float)
    for _ in range(_STEPS):
        now = errors(coordinates)
        if np.all(abs(now) < _EXACT):
            break
        nudges = _NUDGE * np.eye(len(coordinates))
        slopes = np.array([errors(coordinates + nudge) - now for nudge in nudges]).T / _NUDGE
        coordinates = coordinates - np.linalg.lstsq(slopes, now, rcond=1e-4)[0]
    return centres(coordinates)
