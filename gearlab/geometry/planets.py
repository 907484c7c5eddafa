"""Whether a carrier can hold as many planets as it is given."""

from collections.abc import Iterator
from itertools import combinations, permutations

from gearlab.geometry.axles import Axles
from gearlab.geometry.contact import planets_clear
from gearlab.geometry.layout import MAX_GEARS, Plan
from gearlab.geometry.phase import closes_odd_loop, senses, through


def planet_spacing(axles: Axles) -> Iterator[str]:
    """Yield the reasons why planets cannot be evenly spaced, or would hit each other."""
    teeth = axles.mechanism.gears
    for carrier, count in axles.mechanism.planets.items():
        meshes, central = axles.carried.get(carrier, []), axles.central(carrier)
        for a, b in combinations(central, 2):
            # Each planet must find the same teeth waiting when the carrier has moved one place on.
            sense = senses(through(meshes, [a]))
            if b not in sense or any(closes_odd_loop(mesh, sense) for mesh in meshes):
                continue
            fewer, more = sorted((teeth[a], teeth[b]))
            sign, total = ("+", more + fewer) if sense[b] < 0 else ("−", more - fewer)
            if total % count:
                yield (
                    f"{count} planets cannot be evenly spaced between {a} and {b}:"
                    f" {more} {sign} {fewer} = {total} is not a multiple of {count}."
                )
        for mesh in meshes:
            orbit = mesh.centre_distance(teeth)
            for planet, other in permutations(mesh.ends):
                if other in central and not planets_clear(count, orbit, teeth[planet]):
                    yield _hitting(planet, planet, count)


def planet_collisions(plan: Plan) -> Iterator[str]:
    """Yield a sentence for each pair of planets whose copies meet in a plan."""
    return (_hitting(*found) for found in plan.copy_collisions())


def can_hold_its_planets(axles: Axles) -> bool:
    """Return whether planets can be evenly spaced, and clear of each other."""
    if any(planet_spacing(axles)):
        return False
    # With a single planet to each carrier, that was the whole test.
    needs_a_plan = len(axles.rides) > len(axles.carried) and len(axles.mechanism.gears) <= MAX_GEARS
    return not (needs_a_plan and any(Plan(axles).copy_collisions()))


def _hitting(a: str, b: str, count: int) -> str:
    if a == b:
        return f"{count} copies of {a} would hit each other. Use fewer, or smaller."
    return f"With {count} copies, each {b} would hit another copy's {a}. Use fewer, or smaller."
