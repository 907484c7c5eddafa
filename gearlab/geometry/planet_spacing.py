"""The conditions under which identical planets can stand evenly round a carrier.

Ride on the carrier, and move on by one place of N. Every sun and ring then seems to have turned by
1/N. The planets there must find angles θ, in turns, at which each mesh is out by whole teeth only:

    N_a·θ_a ± N_b·θ_b ≡ 0  (mod 1)

Adding whole multiples of these to each other loses nothing. So Euclid's algorithm takes the angles
out, one at a time, and whatever is left over must be a multiple of N.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from gearlab.geometry.axles import Axles


class SpacingCount(NamedTuple):
    """A count of teeth that the number of planets must divide, and the suns and rings in it."""

    teeth: int
    gears: tuple[str, ...]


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
