"""The conditions under which identical planets can stand evenly round a carrier.

With P planets, step from one to the next. Every sun and ring then seems to have turned by 1/P. The
planets there must find angles θ, in turns, at which each mesh of N_a and N_b teeth is out by whole
teeth only:

    N_a·θ_a ± N_b·θ_b ≡ 0  (mod 1)

Adding whole multiples of these to each other loses nothing. So Euclid's algorithm takes the angles
out, one at a time, and whatever is left over must be a multiple of P.

For stepped planets, with steps p₁ and p₂ in rings r₁ and r₂, P must divide (r₁·p₂ − r₂·p₁) / gcd(p₁,
p₂). With a sun s in place of r₁, it must divide (s·p₂ + r₂·p₁) / gcd(p₁, p₂).
"""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from gearlab.common import words
from gearlab.geometry.axles import Axles
from gearlab.geometry.fit_obstacle import FitObstacle
from gearlab.geometry.phase import closes_odd_loop, turning_senses, walk_meshes


class SpacingCount(NamedTuple):
    """A count of teeth that the number of planets must divide, and the suns and rings in it."""

    teeth: int
    gears: tuple[str, ...]


def spacing_faults(axles: Axles, carrier: str, count: int) -> list[FitObstacle]:
    """Return the reasons why a number of planets cannot be evenly spaced round a carrier."""
    simple_faults = list(_simple_spacing_faults(axles, carrier, count))
    return simple_faults or list(_stepped_spacing_faults(axles, carrier, count))


def linked_central_gears(axles: Axles, carrier: str) -> Iterator[tuple[str, str, int]]:
    """Yield each two suns or rings that a row of planets joins, with +1 if they turn one way."""
    meshes = axles.carried_meshes.get(carrier, [])
    for a, b in combinations(axles.central_gears(carrier), 2):
        sense = turning_senses(walk_meshes(meshes, [a]))
        if b in sense and not any(closes_odd_loop(mesh, sense) for mesh in meshes):
            yield a, b, sense[b]


def _simple_spacing_faults(axles: Axles, carrier: str, count: int) -> Iterator[FitObstacle]:
    teeth = axles.mechanism.gears
    for a, b, sense in linked_central_gears(axles, carrier):
        # Each planet must find the same teeth waiting when the carrier has moved one place on.
        fewer, more = sorted((teeth[a], teeth[b]))
        sign = "+" if sense < 0 else "−"
        total = more - sense * fewer
        if total % count:
            yield FitObstacle(
                "uneven planets",
                (a, b, more, sense, fewer, count),
                f"{count} planets cannot be evenly spaced between {a} and {b}:"
                f" {more} {sign} {fewer} = {total} is not a multiple of {count}.",
            )


def _stepped_spacing_faults(axles: Axles, carrier: str, count: int) -> Iterator[FitObstacle]:
    planets = [gear for gear in axles.gears_on(carrier) if axles.carrier_of(gear)]
    is_stepped = len({axles.body[planet] for planet in planets}) < len(planets)
    conditions = list(spacing_counts(axles, carrier)) if is_stepped else []
    failing = [condition for condition in conditions if condition.teeth % count]
    if failing:
        gears = dict.fromkeys(gear for condition in failing for gear in condition.gears)
        common = math.gcd(*(condition.teeth for condition in conditions))
        counts = [n for n in range(2, count + 3) if common % n == 0]
        alternative = f", or use {words.listed(counts, 'or')} of them" if counts else ""
        yield FitObstacle(
            "uneven stepped planets",
            (*gears, common, count),
            f"{count} identical planets cannot be evenly spaced between {words.listed(gears)}:"
            f" their number must divide {common}. Fix the steps of each planet at an angle of its"
            f" own{alternative}.",
        )


def spacing_counts(axles: Axles, carrier: str) -> Iterator[SpacingCount]:
    """Yield every condition on the number of planets."""
    teeth = axles.mechanism.gears
    central = axles.central_gears(carrier)
    rows = []  # The weight of each planet's angle, and how often each central gear's teeth count.
    for mesh in axles.carried_meshes.get(carrier, ()):
        row = Counter[str]()
        for gear, sign in ((mesh.a, 1), (mesh.b, -mesh.sign)):
            if gear in central:
                row[gear] += sign
            else:
                row[axles.body[gear]] += sign * teeth[gear]
        rows.append(row)
    planets = dict.fromkeys(name for row in rows for name in row if name not in central)
    for planet in planets:
        rows = _eliminate(planet, rows)
    for row in rows:
        gears = tuple(gear for gear in central if row[gear])
        yield SpacingCount(abs(sum(row[gear] * teeth[gear] for gear in gears)), gears)


def _eliminate(planet: str, rows: list[Counter[str]]) -> list[Counter[str]]:
    """Run Euclid's algorithm until one row has a planet's angle, and return the other rows."""
    while True:
        with_planet = [row for row in rows if row[planet]]
        if len(with_planet) <= 1:
            return [row for row in rows if not row[planet]]
        least = min(with_planet, key=lambda row: abs(row[planet]))
        for row in with_planet:
            if row is not least:
                times = row[planet] // least[planet]
                row.subtract({name: times * weight for name, weight in least.items()})
