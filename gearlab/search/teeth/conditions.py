"""The conditions that `fit()` and `centres=` put on the unknown counts, as sums that numpy can test.

Each is needed for a train to fit, so none can lose a design. They need not be enough, since `fit()`
itself has the last word. So a stricter `fit()` needs no change here, but a looser one does.
"""

import math
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import combinations, permutations
from typing import Literal, NamedTuple

from gearlab.common import words
from gearlab.common.graphs import breadth_first, path_to_start
from gearlab.geometry.axles import Axles
from gearlab.geometry.contact import DISTANCE_SLACK, FEWEST_TRUE_TEETH
from gearlab.geometry.distance import meshes_between
from gearlab.geometry.fit import equal_distance_pairs
from gearlab.geometry.planet_spacing import linked_central_gears
from gearlab.parts.mesh import Mesh, RingMesh
from gearlab.search.teeth.polynomial import Polynomial, integer_scale, with_whole_coefficients

SizePolynomials = Mapping[str, Polynomial]
Centres = Mapping[tuple[str, str], Fraction]

_SLACK = Fraction(DISTANCE_SLACK)
_ROUNDING = Fraction(1, 10**6)  # `fit()` measures in floats, so a bound here gives this much more.
_ADVISE_MORE_UNKNOWNS = "Make more of those gears unknown, or give each pair its own module."
_ADVISE_OTHER_SIZES = "Allow other sizes, or make more of the gears unknown."


class Condition(NamedTuple):
    """A requirement on the counts, and the words for it.

    By its `kind`, the polynomial must be zero, at least zero, or a multiple of `planets` times the gcd
    of `steps`, which are the counts on a stepped planet.
    """

    kind: Literal["zero", "positive", "multiple"]
    polynomial: Polynomial
    rule: str  # A clause, such as "ring must be larger than planet".
    advice: str
    planets: int = 1
    steps: tuple[Polynomial, ...] = ()

    @property
    def unknowns(self) -> set[str]:
        """The unknown gears that it concerns."""
        return self.polynomial.unknowns.union(*(step.unknowns for step in self.steps))


def fit_conditions(axles: Axles, sizes: SizePolynomials) -> Iterator[Condition]:
    """Yield the conditions on a train's spur gears."""
    for gear in axles.mechanism.gears:
        rule = f"{gear} must have at least {FEWEST_TRUE_TEETH} teeth, as a spur gear"
        yield Condition("positive", sizes[gear] - FEWEST_TRUE_TEETH, rule, _ADVISE_OTHER_SIZES)
    for mesh in axles.mechanism.meshes:
        if isinstance(mesh, RingMesh):
            rule = f"{mesh.ring} must be larger than {mesh.pinion}, which runs inside it"
            yield Condition(
                "positive", sizes[mesh.ring] - sizes[mesh.pinion] - 1, rule, _ADVISE_OTHER_SIZES
            )
    yield from _equal_distances(axles, sizes)
    yield from _closing_loops(axles, sizes)
    for carrier, count in axles.mechanism.planets.items():
        yield from _even_spacing(axles, sizes, carrier, count)
        yield from _clear_planets(axles, sizes, carrier, count)


def centre_conditions(
    axles: Axles, sizes: SizePolynomials, centres: Centres
) -> Iterator[Condition]:
    """Yield the conditions that set axles so far apart."""
    for (a, b), distance in centres.items():
        for mesh in meshes_between(axles, a, b):
            span = _centre_distance(axles, sizes, mesh)
            module = axles.mechanism.module_of(mesh.a)
            rule = f"the axles of {a} and {b} must be {_typable(distance)} apart"
            advice = "Change centres=, or make more gears unknown."
            teeth = 2 * distance / module
            if teeth.denominator > 1:
                near = (_typable(n * module / 2) for n in (math.floor(teeth), math.ceil(teeth)))
                advice = (
                    f"With a module of {words.decimal(module)}, the nearest distances that whole teeth"
                    f" give are {words.listed(near)}. Use one of those, or another module."
                )
            yield Condition("zero", with_whole_coefficients(span - distance)[0], rule, advice)


def _typable(length: Fraction) -> str:
    """Return a length so that it can be typed back."""
    is_short_decimal = words.to_figures(length, 9) == length
    return words.rounded(length, 9) if is_short_decimal else words.with_decimal(length)


def _centre_distance(axles: Axles, sizes: SizePolynomials, mesh: Mesh) -> Polynomial:
    """Return a mesh's centre distance, in the units of the module."""
    inner, outer = (sizes[g] * (axles.mechanism.module_of(g) / 2) for g in mesh.inner_first)
    return outer - inner * mesh.sign


def _equal_distances(axles: Axles, sizes: SizePolynomials) -> Iterator[Condition]:
    for first, other in equal_distance_pairs(axles):
        gap = _centre_distance(axles, sizes, first) - _centre_distance(axles, sizes, other)
        slack = (_SLACK + _ROUNDING) * axles.mechanism.module_of(other.a)
        rule = f"{first.phrase} must span the same distance as {other.phrase}"
        if slack * integer_scale(gap) < 1:  # Whole teeth cannot come so near without being equal.
            yield Condition("zero", with_whole_coefficients(gap)[0], rule, _ADVISE_MORE_UNKNOWNS)
        else:
            yield from (
                Condition("positive", side + slack, rule, _ADVISE_OTHER_SIZES)
                for side in (gap, -gap)
            )


def _closing_loops(axles: Axles, sizes: SizePolynomials) -> Iterator[Condition]:
    """Yield the conditions that no side of a loop of axles is longer than the others together."""
    sides = {frozenset(map(axles.axis.get, mesh.ends)): mesh for mesh in axles.mechanism.meshes}
    for mesh in sides.values():
        others = ((axles.axis[m.a], axles.axis[m.b], m) for m in sides.values() if m is not mesh)
        path = path_to_start(axles.axis[mesh.b], breadth_first([axles.axis[mesh.a]], others))
        if path:
            slack = (_SLACK + _ROUNDING) * axles.mechanism.module * (len(path) + 1)
            rest = sum(
                (_centre_distance(axles, sizes, step.by) for step in path), Polynomial.of(slack)
            )
            rule = f"{mesh.phrase} must span no more than the other meshes of its loop together"
            yield Condition(
                "positive", rest - _centre_distance(axles, sizes, mesh), rule, _ADVISE_OTHER_SIZES
            )


def _even_spacing(
    axles: Axles, sizes: SizePolynomials, carrier: str, count: int
) -> Iterator[Condition]:
    advice = "Use another number of planets, or allow other sizes."
    for a, b, sense in linked_central_gears(axles, carrier):
        rule = f"{count} planets must be evenly spaced between {a} and {b}"
        yield Condition("multiple", sizes[a] - sizes[b] * sense, rule, advice, count)
    for (a, step_a, mesh_a), (b, step_b, mesh_b) in combinations(
        _central_meshes(axles, carrier), 2
    ):
        if step_a != step_b and axles.body[step_a] == axles.body[step_b]:
            # What `spacing_counts` leaves of these two meshes.
            polynomial = (
                sizes[a] * sizes[step_b] * mesh_b.sign - sizes[b] * sizes[step_a] * mesh_a.sign
            )
            rule = f"{count} identical planets must be evenly spaced between {a} and {b}"
            yield Condition(
                "multiple", polynomial, rule, advice, count, (sizes[step_a], sizes[step_b])
            )


def _clear_planets(
    axles: Axles, sizes: SizePolynomials, carrier: str, count: int
) -> Iterator[Condition]:
    # The distance between neighbouring planets on an orbit of radius 1, rounded up.
    chord = Fraction(round(2e9 * math.sin(math.pi / count)) + 1, 10**9)
    for _, planet, mesh in sorted(_central_meshes(axles, carrier), key=lambda orbit: orbit[1]):
        apart = _centre_distance(axles, sizes, mesh) * (chord / axles.mechanism.module_of(planet))
        rule = f"{count} copies of {planet} must clear each other"
        advice = "Use fewer planets, or allow smaller ones or a larger sun."
        yield Condition("positive", apart - sizes[planet] - 2, rule, advice)


def _central_meshes(axles: Axles, carrier: str) -> Iterator[tuple[str, str, Mesh]]:
    """Yield each sun or ring, with a planet that meets it, and their mesh."""
    central = axles.central_gears(carrier)
    for mesh in axles.carried_meshes.get(carrier, ()):
        yield from ((a, b, mesh) for a, b in permutations(mesh.ends) if a in central)
