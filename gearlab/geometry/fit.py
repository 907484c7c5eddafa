"""What would stop a train being built with ordinary teeth."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations, product
from typing import NamedTuple

from gearlab.common import words
from gearlab.common.graphs import groups, walk, way_back
from gearlab.geometry.axles import Axles, how_to_settle
from gearlab.geometry.contact import FEWEST_TRUE_TEETH, SLACK
from gearlab.geometry.plan_layout import MAX_GEARS, PlanLayout
from gearlab.geometry.planes import Planes
from gearlab.geometry.planets import hitting, planet_collisions, planet_spacing
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.mesh import Mesh, RingMesh


class FitFindings(NamedTuple):
    faults: list[str]  # Each is a proof that it cannot be built as it is described.
    doubts: list[str]  # These rest on a guess, or on a search that failed.
    caveats: list[str]  # What a builder should know, though it is no obstacle.


def findings(axles: Axles, reverted: bool) -> FitFindings:
    """Return sentences about a train. If `reverted`, its driver and target must be in line."""
    every_guess = Axles(axles.mechanism, "all") if axles.doubted else axles
    found = _findings(every_guess, reverted)
    if not (found.faults and every_guess.guessed):
        return found._replace(caveats=[*found.caveats, *every_guess.guesses()])
    sure = _findings(Axles(axles.mechanism, "none"), reverted).faults
    suspects = axles.doubted or every_guess.guessed
    guesses = words.listed(f"{g} is on the axis of {c}" for g, c in suspects.items())
    guessed = [
        f"If {guesses}, which is a guess, then {fault}"
        for fault in found.faults
        if fault not in sure
    ]
    advice = [how_to_settle(*next(iter(suspects.items())))] if guessed else []
    return FitFindings(sure, [*guessed, *found.doubts], [*found.caveats, *advice])


def _findings(axles: Axles, reverted: bool) -> FitFindings:
    mechanism = axles.mechanism
    faults = [*axles.impossibilities(), *unlike_teeth(mechanism)]
    faults += _unequal_distances(axles, reverted)
    if reverted:
        faults += _out_of_line(axles)
    faults += planet_spacing(axles)
    if tiny := [gear for gear, teeth in mechanism.gears.items() if teeth < FEWEST_TRUE_TEETH]:
        faults.append(
            f"A spur gear needs at least {FEWEST_TRUE_TEETH} teeth, so {words.listed(tiny, most=4)}"
            " would have to be of another kind, such as a worm."
        )
    if mechanism.positions:
        faults += _misplaced(mechanism, reverted)
    if len(mechanism.gears) > MAX_GEARS:
        unchecked = f"Positions and collisions are checked only up to {MAX_GEARS} gears."
        return FitFindings(faults, [], [unchecked])
    found = FitFindings(faults, [], list(_blocked_axles(axles)))
    if mechanism.positions or not faults:
        plan = PlanLayout(axles)
        faults += _in_other_layers(plan)
        if mechanism.positions:
            faults += _at_its_positions(plan)
        else:
            _laid_out(plan, found)
        if stacked := words.listed((f"{a} from {b}" for a, b in plan.stacked()), most=3):
            found.caveats.append(f"A long gear must mesh in several planes, to keep {stacked}.")
    return found


def unlike_teeth(mechanism: Mechanism) -> Iterator[str]:
    """Yield a sentence for each mesh whose gears have different modules."""
    for mesh in mechanism.meshes if mechanism.modules else ():
        a, b = map(mechanism.module_of, mesh.ends)
        if abs(a - b) > max(a, b) / 1000:  # One may have been rounded.
            yield (
                f"{mesh.a} has module {words.decimal(a)} and {mesh.b} has {words.decimal(b)}, but"
                " gears in mesh need teeth of one size."
            )


def _pair(mechanism: Mechanism, mesh: Mesh) -> str:
    """Return a mesh's gears, with the sum that sets how far apart they are."""
    teeth = mechanism.gears
    a, sign, b = (
        (mesh.ring, "−", mesh.pinion) if isinstance(mesh, RingMesh) else (mesh.a, "+", mesh.b)
    )
    total = f"{teeth[a]} {sign} {teeth[b]}"
    if mechanism.modules:
        total = f"({total}) × {words.decimal(mechanism.module_of(a))}"
    return f"{a} and {b} ({total} = {_doubled(mechanism, mesh.centre_distance(mechanism.across))})"


def _doubled(mechanism: Mechanism, distance: float) -> str:
    """Return twice a distance: in teeth if they are all one size, and otherwise as a length."""
    return words.rounded(2 * distance * (mechanism.module if mechanism.modules else 1), 6)


def side_by_side(axles: Axles, reverted: bool = False) -> Iterator[tuple[Mesh, Mesh]]:
    """Yield the pairs of meshes that must span one distance, to within `SLACK` of the second's teeth."""
    mechanism = axles.mechanism
    ends = [(axles.axis[mechanism.driver], axles.axis[mechanism.target])] if reverted else []
    axis = groups(axles.axis.values(), ends)
    across = defaultdict(list)
    for mesh in mechanism.meshes:
        across[frozenset(axis[axles.axis[gear]] for gear in mesh.ends)].append(mesh)
    for first, *others in across.values():
        yield from ((first, other) for other in others)


def _unequal_distances(axles: Axles, reverted: bool) -> Iterator[str]:
    mechanism, sizes = axles.mechanism, axles.mechanism.across
    for first, other in side_by_side(axles, reverted):
        slack = SLACK * mechanism.module_of(other.a) / mechanism.module
        if abs(first.centre_distance(sizes) - other.centre_distance(sizes)) > slack:
            yield _disagreement(mechanism, first, other)


def _disagreement(mechanism: Mechanism, first: Mesh, other: Mesh) -> str:
    """Return why two meshes cannot span the same two axes."""
    for inner, outer in permutations((first, other)):
        is_alike = len({mechanism.module_of(gear) for gear in (*first.ends, *other.ends)}) == 1
        if (
            isinstance(outer, RingMesh)
            and type(inner) is Mesh
            and outer.pinion in inner.ends
            and is_alike
        ):
            sun, planet, ring = inner.other(outer.pinion), outer.pinion, outer.ring
            s, p, r = (mechanism.gears[gear] for gear in (sun, planet, ring))
            return (
                f"{ring} has {r} teeth, but to fit round {sun} and {planet} it needs"
                f" {s} + 2·{p} = {s + 2 * p}."
            )
    return (
        f"{_pair(mechanism, first)} must span the same distance as {_pair(mechanism, other)},"
        f" so those two numbers must be equal.{_ring_left_out(mechanism, first, other)}"
    )


def _ring_left_out(mechanism: Mechanism, first: Mesh, other: Mesh) -> str:
    """Return a hint, if a gear has about the teeth that it would need as a ring."""
    teeth = mechanism.gears
    for planet in set(first.ends) & set(other.ends) if first.carrier else ():
        sun, ring = sorted((first.other(planet), other.other(planet)), key=teeth.__getitem__)
        if (
            ring not in mechanism.internal
            and abs(teeth[ring] - teeth[sun] - 2 * teeth[planet]) <= 4
        ):
            return f" If {ring} is a ring, list it in internal."
    return ""


def _out_of_line(axles: Axles) -> Iterator[str]:
    """Yield the reason why the meshes cannot lead back to the driver's axis, if there is one."""
    mechanism, axis = axles.mechanism, axles.axis
    driver, target = ends = mechanism.driver, mechanism.target
    if axis[driver] == axis[target]:
        return
    reached = walk([axis[driver]], ((axis[m.a], axis[m.b], m) for m in mechanism.meshes))
    path = [arrival.by for arrival in way_back(axis[target], reached)]
    lengths = [mesh.centre_distance(mechanism.across) for mesh in path]
    solid = all(end in mechanism.gears and end not in mechanism.internal for end in ends)
    if len(path) == 1:
        yield f"{words.listed(path[0].ends)} mesh, so the driver and the target cannot be in line."
    elif solid and axles.plane[driver] == axles.plane[target] and not Planes(axles).may_part(*ends):
        yield f"{words.listed(ends)} lie in one plane, so they cannot be in line."
    elif len(path) > 2 and 2 * max(lengths) > sum(lengths):
        longest, rest = path[lengths.index(max(lengths))], sum(lengths) - max(lengths)
        yield (
            f"{_pair(mechanism, longest)} span more than the other meshes together"
            f" ({_doubled(mechanism, rest)}), so the target cannot come back in line with the driver."
        )


def _blocked_axles(axles: Axles) -> Iterator[str]:
    """Yield each gear that lies across the axle of a neighbour, whatever the layout."""
    mechanism, sizes = axles.mechanism, axles.mechanism.across
    on_axis = defaultdict(list)
    for gear in sizes.keys() - set(mechanism.internal):
        on_axis[axles.axis[gear]].append(gear)
    for mesh in mechanism.meshes:
        if not mesh.carrier and not isinstance(mesh, RingMesh):
            for near, far in permutations(mesh.ends):
                wheel = max(on_axis[axles.axis[near]], key=lambda gear: (sizes[gear], gear))
                tip = sizes[wheel] / 2 + mechanism.module_of(wheel) / mechanism.module
                if tip > mesh.centre_distance(sizes) and wheel != near:
                    yield f"{wheel} reaches over the axle of {far}, which must stop short of it."


def _misplaced(mechanism: Mechanism, reverted: bool) -> Iterator[str]:
    ends = [(mechanism.driver, mechanism.target)] if reverted else []
    for members in (*mechanism.shafts, *mechanism.axes, *ends):
        if len({mechanism.positions[name] for name in members if name in mechanism.positions}) > 1:
            yield f"{words.listed(members)} should share an axis, but their positions differ."


def _in_other_layers(plan: PlanLayout) -> Iterator[str]:
    for mesh in plan.mechanism.meshes:
        if plan.layers[mesh.a] != plan.layers[mesh.b] and plan.planes.long.isdisjoint(mesh.ends):
            yield f"{mesh.a} and {mesh.b} are in different layers, so they cannot mesh."


def _laid_out(plan: PlanLayout, found: FitFindings) -> None:
    """Add what is wrong with the best plan. It is a fault only if no other plan could mend it."""
    strained = [mesh for mesh in plan.mechanism.meshes if plan.strain(mesh)]
    if strained and (too_long := list(_open_loops(plan.axles))):
        found.faults.extend(too_long)
        return
    trouble = [f"{mesh.a} does not reach {mesh.b}" for mesh in strained]
    trouble += (f"{a} hits {b}" for a, b in plan.collisions())
    for a, b, count in () if trouble else plan.copy_collisions():
        if _is_rigid(plan.axles, a, b):
            found.faults.append(hitting(a, b, count))
        else:
            trouble.append(f"{b} hits another copy's {a}")
    if trouble:
        best = words.listed(trouble, most=4)
        found.doubts.append(f"No way was found to lay the train out. In the best try, {best}.")


def _open_loops(axles: Axles) -> Iterator[str]:
    """Yield each mesh that is longer than some other way between its two axes."""
    mechanism, axis = axles.mechanism, axles.axis
    spans = {mesh: mesh.centre_distance(mechanism.across) for mesh in mechanism.meshes}
    way: defaultdict[tuple[str, str], float] = defaultdict(lambda: math.inf)
    for mesh, span in spans.items():
        way[axis[mesh.a], axis[mesh.b]] = way[axis[mesh.b], axis[mesh.a]] = span
    for by, start, end in product({start for start, _ in way}, repeat=3):
        way[start, end] = min(way[start, end], way[start, by] + way[by, end])
    for mesh, span in spans.items():
        if (rest := way[axis[mesh.a], axis[mesh.b]]) < span - SLACK:
            yield (
                f"{_pair(mechanism, mesh)} span more than the other meshes of their loop together"
                f" ({_doubled(mechanism, rest)}), so the loop cannot close."
            )


def _is_rigid(axles: Axles, a: str, b: str) -> bool:
    """Return whether meshes fix two planets' distances from their carrier's axis and each other."""
    axis, hub = axles.axis, axles.axis[axles.carrier_of(a) or a]
    spanned = {frozenset((axis[mesh.a], axis[mesh.b])) for mesh in axles.mechanism.meshes}
    sides = ({hub, axis[a]}, {hub, axis[b]}, {axis[a], axis[b]})
    return all(len(side) == 1 or side in spanned for side in sides)


def _at_its_positions(plan: PlanLayout) -> Iterator[str]:
    mechanism = plan.mechanism
    yield from planet_collisions(plan)
    for mesh in filter(plan.strain, mechanism.meshes):
        actual, wanted = (
            words.rounded(length * mechanism.module)
            for length in (plan.distance(*mesh.ends), mesh.centre_distance(mechanism.across))
        )
        yield f"{mesh.a} and {mesh.b} are {actual} apart, but mesh at {wanted}."
    for a, b in plan.collisions():
        yield f"{a} and {b} do not mesh, but their teeth collide."
    for mesh in plan.misfits():
        yield (
            f"The teeth of {mesh.a} and {mesh.b} cannot interleave: their loop needs a slightly"
            " different shape."
        )
