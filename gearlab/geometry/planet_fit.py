"""The check that a carrier's planets clear each other. It also applies `planet_spacing.py`."""

from collections.abc import Iterator
from itertools import permutations

from gearlab.geometry.axles import Axles
from gearlab.geometry.contact import planets_clear
from gearlab.geometry.fit_obstacle import FitObstacle
from gearlab.geometry.plan.plan_layout import MAX_LAID_OUT_GEARS, PlanLayout
from gearlab.geometry.planet_spacing import spacing_faults


def planet_fit_faults(axles: Axles) -> Iterator[FitObstacle]:
    """Yield the reasons why planets cannot be evenly spaced, or would hit each other."""
    mechanism = axles.mechanism
    for carrier, count in mechanism.planets.items():
        yield from spacing_faults(axles, carrier, count)
        central = axles.central_gears(carrier)
        for mesh in axles.carried_meshes.get(carrier, ()):
            for planet, other in permutations(mesh.ends):
                own_module = mechanism.module_of(planet) / mechanism.module
                orbit = mesh.centre_distance(mechanism.pitch_diameters) / own_module
                if other in central and not planets_clear(count, orbit, mechanism.gears[planet]):
                    yield planet_collision(planet, planet, count)


def planet_collision_faults(plan: PlanLayout) -> Iterator[FitObstacle]:
    """Yield an obstacle for each pair of planets whose copies meet in a plan."""
    return (planet_collision(*found) for found in plan.copy_collisions())


def can_hold_its_planets(axles: Axles) -> bool:
    """Return whether planets can be evenly spaced, and clear of each other."""
    if any(planet_fit_faults(axles)):
        return False
    # With a single planet to each carrier, that was the whole test.
    needs_a_plan = (
        len(axles.axis_carriers) > len(axles.carried_meshes)
        and len(axles.mechanism.gears) <= MAX_LAID_OUT_GEARS
    )
    return not (needs_a_plan and any(PlanLayout(axles).copy_collisions()))


def planet_collision(a: str, b: str, count: int) -> FitObstacle:
    """Return the obstacle of planets whose copies meet."""
    if a == b:
        return FitObstacle(
            "planets collide",
            (a, b, count),
            f"{count} copies of {a} would hit each other. Use fewer, or smaller.",
        )
    return FitObstacle(
        "planets collide",
        (a, b, count),
        f"With {count} copies, each {b} would hit another copy's {a}. Use fewer, or smaller.",
    )
