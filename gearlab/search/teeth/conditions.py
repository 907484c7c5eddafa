"""What `fit()` and `centres=` ask of the unknown counts, as sums that numpy can test.

Each is needed for a train to fit, so none can lose a design. They need not be enough, since `fit()`
itself has the last word.
"""

import math
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import combinations, permutations
from typing import Literal, NamedTuple

from gearlab.common import words
from gearlab.common.graphs import walk, way_back
from gearlab.geometry.axles import Axles
from gearlab.geometry.contact import FEWEST_TRUE_TEETH, SLACK
from gearlab.geometry.distance import spanning
from gearlab.geometry.fit import side_by_side
from gearlab.geometry.planets import linked_by_planets
from gearlab.parts.mesh import Mesh, RingMesh
from gearlab.search.teeth.polynomial import Polynomial, scale_of, whole

SizePolynomials = Mapping[str, Polynomial]
Centres = Mapping[tuple[str, str], Fraction]

_SLACK = Fraction(SLACK)
_ROUNDING = Fraction(1, 10**6)  # `fit()` measures in floats, so a bound here gives this much more.
_FREE = "Make more of those gears unknown, or give each pair its own module."
_WIDEN = "Allow other sizes, or make more of the gears unknown."


class Condition(NamedTuple):
    """`form` must be zero, at least zero, or a multiple of `planets` times the gcd of `steps`."""

    kind: Literal["zero", "positive", "multiple"]
    form: Polynomial
    rule: str  # A clause, such as "ring must be larger than planet".
    way_out: str
    planets: int = 1
    steps: tuple[Polynomial, ...] = ()

    @property
    def names(self) -> set[str]:
        """The unknown gears that it concerns."""
        return self.form.names.union(*(step.names for step in self.steps))


def of_fit(axles: Axles, sizes: SizePolynomials) -> Iterator[Condition]:
    """Yield the conditions on a train's spur gears."""
    for gear in axles.mechanism.gears:
        rule = f"{gear} must have at least {FEWEST_TRUE_TEETH} teeth, as a spur gear"
        yield Condition("positive", sizes[gear] - FEWEST_TRUE_TEETH, rule, _WIDEN)
    for mesh in axles.mechanism.meshes:
        if isinstance(mesh, RingMesh):
            rule = f"{mesh.ring} must be larger than {mesh.pinion}, which runs inside it"
            yield Condition("positive", sizes[mesh.ring] - sizes[mesh.pinion] - 1, rule, _WIDEN)
    yield from _equal_distances(axles, sizes)
    yield from _closing_loops(axles, sizes)
    for carrier, count in axles.mechanism.planets.items():
        yield from _even_spacing(axles, sizes, carrier, count)
        yield from _clear_planets(axles, sizes, carrier, count)


def of_centres(axles: Axles, sizes: SizePolynomials, centres: Centres) -> Iterator[Condition]:
    """Yield the conditions that set axles so far apart."""
    for (a, b), distance in centres.items():
        for mesh in spanning(axles, a, b):
            span, module = _span(axles, sizes, mesh), axles.mechanism.module_of(mesh.a)
            rule = f"the axles of {a} and {b} must be {_exactly(distance)} apart"
            teeth, way_out = 2 * distance / module, "Change centres=, or make more gears unknown."
            if teeth.denominator > 1:
                near = (_exactly(n * module / 2) for n in (math.floor(teeth), math.ceil(teeth)))
                way_out = (
                    f"With a module of {words.decimal(module)}, the nearest distances that whole teeth"
                    f" give are {words.listed(near)}. Use one of those, or another module."
                )
            yield Condition("zero", whole(span - distance)[0], rule, way_out)


def _exactly(length: Fraction) -> str:
    """Return a length so that it can be typed back."""
    return (
        words.rounded(length, 9)
        if words.to_figures(length, 9) == length
        else words.with_decimal(length)
    )


def _span(axles: Axles, sizes: SizePolynomials, mesh: Mesh) -> Polynomial:
    """Return a mesh's centre distance, in the units of the module."""
    inner, outer = (sizes[g] * (axles.mechanism.module_of(g) / 2) for g in mesh.inner_first)
    return outer - inner * mesh.sign


def _equal_distances(axles: Axles, sizes: SizePolynomials) -> Iterator[Condition]:
    for first, other in side_by_side(axles):
        gap = _span(axles, sizes, first) - _span(axles, sizes, other)
        slack = (_SLACK + _ROUNDING) * axles.mechanism.module_of(other.a)
        rule = f"{first.phrase} must span the same distance as {other.phrase}"
        if slack * scale_of(gap) < 1:  # Whole teeth cannot come so near without being equal.
            yield Condition("zero", whole(gap)[0], rule, _FREE)
        else:
            yield from (Condition("positive", side + slack, rule, _WIDEN) for side in (gap, -gap))


def _closing_loops(axles: Axles, sizes: SizePolynomials) -> Iterator[Condition]:
    """No side of a loop of axles may be longer than the others together."""
    sides = {frozenset(map(axles.axis.get, mesh.ends)): mesh for mesh in axles.mechanism.meshes}
    for mesh in sides.values():
        others = ((axles.axis[m.a], axles.axis[m.b], m) for m in sides.values() if m is not mesh)
        path = way_back(axles.axis[mesh.b], walk([axles.axis[mesh.a]], others))
        if path:
            slack = (_SLACK + _ROUNDING) * axles.mechanism.module * (len(path) + 1)
            rest = sum((_span(axles, sizes, step.by) for step in path), Polynomial.of(slack))
            rule = f"{mesh.phrase} must span no more than the other meshes of its loop together"
            yield Condition("positive", rest - _span(axles, sizes, mesh), rule, _WIDEN)


def _even_spacing(
    axles: Axles, sizes: SizePolynomials, carrier: str, count: int
) -> Iterator[Condition]:
    way_out = "Use another number of planets, or allow other sizes."
    for a, b, sense in linked_by_planets(axles, carrier):
        rule = f"{count} planets must be evenly spaced between {a} and {b}"
        yield Condition("multiple", sizes[a] - sizes[b] * sense, rule, way_out, count)
    for (a, p, way), (b, q, other_way) in combinations(_orbits(axles, carrier), 2):
        if p != q and axles.body[p] == axles.body[q]:  # What `tallies` leaves of these two meshes.
            form = sizes[a] * sizes[q] * other_way.sign - sizes[b] * sizes[p] * way.sign
            rule = f"{count} identical planets must be evenly spaced between {a} and {b}"
            yield Condition("multiple", form, rule, way_out, count, (sizes[p], sizes[q]))


def _clear_planets(
    axles: Axles, sizes: SizePolynomials, carrier: str, count: int
) -> Iterator[Condition]:
    chord = Fraction(round(2e9 * math.sin(math.pi / count)) + 1, 10**9)  # On an orbit of 1.
    for _, planet, mesh in sorted(_orbits(axles, carrier), key=lambda orbit: orbit[1]):
        apart = _span(axles, sizes, mesh) * (chord / axles.mechanism.module_of(planet))
        rule = f"{count} copies of {planet} must clear each other"
        way_out = "Use fewer planets, or allow smaller ones or a larger sun."
        yield Condition("positive", apart - sizes[planet] - 2, rule, way_out)


def _orbits(axles: Axles, carrier: str) -> Iterator[tuple[str, str, Mesh]]:
    """Yield each sun or ring, with a planet that meets it, and their mesh."""
    central = axles.central(carrier)
    for mesh in axles.carried.get(carrier, ()):
        yield from ((a, b, mesh) for a, b in permutations(mesh.ends) if a in central)
