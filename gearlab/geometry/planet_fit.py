"""The checks that a carrier can hold its number of planets, evenly spaced and clear of each other."""

import math
from collections.abc import Iterator
from itertools import combinations, permutations

from gearlab.common import words
from gearlab.geometry.axles import Axles
from gearlab.geometry.contact import planets_clear
from gearlab.geometry.phase import closes_odd_loop, turning_senses, walk_meshes
from gearlab.geometry.plan.plan_layout import MAX_LAID_OUT_GEARS, PlanLayout
from gearlab.geometry.planet_spacing import spacing_counts


def planet_spacing_faults(axles: Axles) -> Iterator[str]:
    """Yield the reasons why planets cannot be evenly spaced, or would hit each other."""
    mechanism = axles.mechanism
    for carrier, count in mechanism.planets.items():
        simple_faults = list(_simple_spacing_faults(axles, carrier, count))
        yield from simple_faults or _stepped_spacing_faults(axles, carrier, count)
        central = axles.central_gears(carrier)
        for mesh in axles.carried_meshes.get(carrier, ()):
            for planet, other in permutations(mesh.ends):
                own_module = mechanism.module_of(planet) / mechanism.module
                orbit = mesh.centre_distance(mechanism.pitch_diameters) / own_module
                if other in central and not planets_clear(count, orbit, mechanism.gears[planet]):
                    yield collision_message(planet, planet, count)


def linked_central_gears(axles: Axles, carrier: str) -> Iterator[tuple[str, str, int]]:
    """Yield each two suns or rings that a row of planets joins, with +1 if they turn one way."""
    meshes = axles.carried_meshes.get(carrier, [])
    for a, b in combinations(axles.central_gears(carrier), 2):
        sense = turning_senses(walk_meshes(meshes, [a]))
        if b in sense and not any(closes_odd_loop(mesh, sense) for mesh in meshes):
            yield a, b, sense[b]


def _simple_spacing_faults(axles: Axles, carrier: str, count: int) -> Iterator[str]:
    teeth = axles.mechanism.gears
    for a, b, sense in linked_central_gears(axles, carrier):
        # Each planet must find the same teeth waiting when the carrier has moved one place on.
        fewer, more = sorted((teeth[a], teeth[b]))
        sign = "+" if sense < 0 else "−"
        total = more - sense * fewer
        if total % count:
            yield (
                f"{count} planets cannot be evenly spaced between {a} and {b}:"
                f" {more} {sign} {fewer} = {total} is not a multiple of {count}."
            )


def _stepped_spacing_faults(axles: Axles, carrier: str, count: int) -> Iterator[str]:
    planets = [gear for gear in axles.gears_on(carrier) if axles.carrier_of(gear)]
    is_stepped = len({axles.body[planet] for planet in planets}) < len(planets)
    conditions = list(spacing_counts(axles, carrier)) if is_stepped else []
    failing = [condition for condition in conditions if condition.teeth % count]
    if failing:
        gears = words.listed(
            dict.fromkeys(gear for condition in failing for gear in condition.gears)
        )
        common = math.gcd(*(condition.teeth for condition in conditions))
        counts = [n for n in range(2, count + 3) if common % n == 0]
        alternative = f", or use {words.listed(counts, 'or')} of them" if counts else ""
        yield (
            f"{count} identical planets cannot be evenly spaced between {gears}: their number must"
            f" divide {common}. Fix the steps of each planet at an angle of its own{alternative}."
        )


def planet_collision_faults(plan: PlanLayout) -> Iterator[str]:
    """Yield a sentence for each pair of planets whose copies meet in a plan."""
    return (collision_message(*found) for found in plan.copy_collisions())


def can_hold_its_planets(axles: Axles) -> bool:
    """Return whether planets can be evenly spaced, and clear of each other."""
    if any(planet_spacing_faults(axles)):
        return False
    # With a single planet to each carrier, that was the whole test.
    needs_a_plan = (
        len(axles.axis_carriers) > len(axles.carried_meshes)
        and len(axles.mechanism.gears) <= MAX_LAID_OUT_GEARS
    )
    return not (needs_a_plan and any(PlanLayout(axles).copy_collisions()))


def collision_message(a: str, b: str, count: int) -> str:
    """Return the sentence about planets whose copies meet."""
    if a == b:
        return f"{count} copies of {a} would hit each other. Use fewer, or smaller."
    return f"With {count} copies, each {b} would hit another copy's {a}. Use fewer, or smaller."
