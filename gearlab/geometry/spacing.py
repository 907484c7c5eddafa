"""Whether identical planets can stand evenly round a carrier.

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


def tallies(axles: Axles, carrier: str) -> Iterator[SpacingCount]:
    """Yield every condition on the number of planets."""
    teeth, central = axles.mechanism.gears, axles.central(carrier)
    rows = []  # The weight of each planet's angle, and how often each central gear's teeth count.
    for mesh in axles.carried.get(carrier, ()):
        row = Counter[str]()
        for gear, way in zip(mesh.ends, (1, -mesh.sign), strict=True):
            row.update({gear: way} if gear in central else {axles.body[gear]: way * teeth[gear]})
        rows.append(row)
    for planet in dict.fromkeys(key for row in rows for key in row if key not in central):
        while len(having := [row for row in rows if row[planet]]) > 1:
            least = min(having, key=lambda row: abs(row[planet]))
            for row in (row for row in having if row is not least):
                times = row[planet] // least[planet]
                row.subtract({key: times * weight for key, weight in least.items()})
        rows = [row for row in rows if not row[planet]]
    for row in rows:
        gears = tuple(gear for gear in central if row[gear])
        yield SpacingCount(abs(sum(row[gear] * teeth[gear] for gear in gears)), gears)
