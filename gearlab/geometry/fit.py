"""The checks behind `Train.fit()`: what would stop a train being built with ordinary teeth.

The tooth counts are checked first, by sums. If they pass, or if the train has positions, it is laid
out in a plan, which shows any collisions. A fault that rests on a guess about which gears are
planets is only a doubt.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import permutations, product
from typing import NamedTuple

from gearlab.common import words
from gearlab.common.graphs import breadth_first, component_roots, path_to_start
from gearlab.geometry.axles import Axles, axis_advice
from gearlab.geometry.contact import DISTANCE_SLACK, FEWEST_TRUE_TEETH
from gearlab.geometry.fit_obstacle import FitObstacle
from gearlab.geometry.plan.long_gears import LongGears
from gearlab.geometry.plan.plan_layout import MAX_LAID_OUT_GEARS, PlanLayout
from gearlab.geometry.planet_fit import (
    planet_collision,
    planet_collision_faults,
    planet_fit_faults,
)
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.mesh import Mesh, RingMesh


class FitFindings(NamedTuple):
    """What a check of fit finds."""

    faults: list[FitObstacle]  # Each is a proof that it cannot be built as it is described.
    doubts: list[FitObstacle]  # These rest on a guess, or on a search that failed.
    caveats: list[str]  # What a builder should know, though it is no obstacle.


def check_fit(axles: Axles, reverted: bool) -> FitFindings:
    """Return the findings about a train. If `reverted`, its driver and target must be in line."""
    with_guesses = Axles(axles.mechanism, "all") if axles.doubted else axles
    found = _check(with_guesses, reverted)
    if not (found.faults and with_guesses.guessed):
        return found._replace(caveats=[*found.caveats, *with_guesses.guess_notes()])
    certain_faults = _check(Axles(axles.mechanism, "none"), reverted).faults
    suspects = list((axles.doubted or with_guesses.guessed).items())
    guesses = words.listed(f"{gear} is on the axis of {carrier}" for gear, carrier in suspects)
    doubts = [
        FitObstacle(
            "guess", (*suspects, fault), f"If {guesses}, which is a guess, then {fault.sentence}"
        )
        for fault in found.faults
        if fault not in certain_faults
    ]
    advice = [axis_advice(*suspects[0])] if doubts else []
    return FitFindings(certain_faults, [*doubts, *found.doubts], [*found.caveats, *advice])


def _check(axles: Axles, reverted: bool) -> FitFindings:
    mechanism = axles.mechanism
    faults = [*axles.mesh_faults(), *module_faults(mechanism)]
    faults += _distance_faults(axles, reverted)
    if reverted:
        faults += _alignment_faults(axles)
    faults += planet_fit_faults(axles)
    tiny = [gear for gear, teeth in mechanism.gears.items() if teeth < FEWEST_TRUE_TEETH]
    if tiny:
        faults.append(
            FitObstacle(
                "too few teeth",
                (*tiny,),
                f"A spur gear needs at least {FEWEST_TRUE_TEETH} teeth, so {words.listed(tiny, most=4)}"
                " would have to be of another kind, such as a worm.",
            )
        )
    if mechanism.positions:
        faults += _shared_axis_faults(mechanism, reverted)
    if len(mechanism.gears) > MAX_LAID_OUT_GEARS:
        unchecked = f"Positions and collisions are checked only up to {MAX_LAID_OUT_GEARS} gears."
        return FitFindings(faults, [], [unchecked])
    found = FitFindings(faults, [], list(_blocked_axle_caveats(axles)))
    if mechanism.positions or not faults:
        plan = PlanLayout(axles)
        faults += _layer_faults(plan)
        if mechanism.positions:
            faults += _position_faults(plan)
        else:
            _check_best_plan(plan, found)
        pairs = words.listed((f"{a} from {b}" for a, b in plan.separated_pairs()), most=3)
        if pairs:
            found.caveats.append(f"A long gear must mesh in several layers, to keep {pairs}.")
    return found


def module_faults(mechanism: Mechanism) -> Iterator[FitObstacle]:
    """Yield an obstacle for each mesh whose gears have different modules."""
    if not mechanism.modules:
        return
    for mesh in mechanism.meshes:
        a, b = map(mechanism.module_of, mesh.ends)
        if abs(a - b) > max(a, b) / 1000:  # One may have been rounded.
            yield FitObstacle(
                "modules differ",
                (mesh.ends, a, b),
                f"{mesh.a} has module {words.decimal(a)} and {mesh.b} has {words.decimal(b)}, but"
                " gears in mesh need teeth of one size.",
            )


def _mesh_facts(mechanism: Mechanism, mesh: Mesh) -> Hashable:
    """Return a mesh's gears, each with its teeth."""
    return tuple((gear, mechanism.gears[gear]) for gear in mesh.ends)


def _mesh_with_sum(mechanism: Mechanism, mesh: Mesh) -> str:
    """Return a mesh's gears, with the sum that sets how far apart they are."""
    teeth = mechanism.gears
    if isinstance(mesh, RingMesh):
        a, b = mesh.ring, mesh.pinion
        total = f"{teeth[a]} − {teeth[b]}"
    else:
        a, b = mesh.ends
        total = f"{teeth[a]} + {teeth[b]}"
    if mechanism.modules:
        total = f"({total}) × {words.decimal(mechanism.module_of(a))}"
    value = _twice_distance(mechanism, mesh.centre_distance(mechanism.pitch_diameters))
    return f"{a} and {b} ({total} = {value})"


def _twice_distance(mechanism: Mechanism, distance: float) -> str:
    """Return twice a distance: in teeth if they are all one size, and otherwise as a length."""
    return words.rounded(2 * distance * (mechanism.module if mechanism.modules else 1), 6)


def equal_distance_pairs(axles: Axles, reverted: bool = False) -> Iterator[tuple[Mesh, Mesh]]:
    """Yield the pairs of meshes that join the same two axes, and so must span one distance.

    They may differ by `DISTANCE_SLACK`, in the module of the second.
    """
    mechanism = axles.mechanism
    ends = [(axles.axis[mechanism.driver], axles.axis[mechanism.target])] if reverted else []
    axis = component_roots(axles.axis.values(), ends)
    between_axes = defaultdict(list)
    for mesh in mechanism.meshes:
        between_axes[frozenset(axis[axles.axis[gear]] for gear in mesh.ends)].append(mesh)
    for first, *others in between_axes.values():
        yield from ((first, other) for other in others)


def _distance_faults(axles: Axles, reverted: bool) -> Iterator[FitObstacle]:
    mechanism = axles.mechanism
    diameters = mechanism.pitch_diameters
    for first, other in equal_distance_pairs(axles, reverted):
        slack = DISTANCE_SLACK * mechanism.module_of(other.a) / mechanism.module
        if abs(first.centre_distance(diameters) - other.centre_distance(diameters)) > slack:
            yield _distance_fault(mechanism, first, other)


def _distance_fault(mechanism: Mechanism, first: Mesh, other: Mesh) -> FitObstacle:
    """Return why two meshes cannot span the same two axes."""
    has_one_module = len({mechanism.module_of(gear) for gear in (*first.ends, *other.ends)}) == 1
    for inner, outer in permutations((first, other)):
        if not (has_one_module and isinstance(outer, RingMesh) and type(inner) is Mesh):
            continue
        if outer.pinion in inner.ends:
            ring, planet = outer.ring, outer.pinion
            sun = inner.other_end(planet)
            teeth = mechanism.gears
            return FitObstacle(
                "ring size",
                tuple((gear, teeth[gear]) for gear in (ring, sun, planet)),
                f"{ring} has {teeth[ring]} teeth, but to fit round {sun} and {planet} it needs"
                f" {teeth[sun]} + 2·{teeth[planet]} = {teeth[sun] + 2 * teeth[planet]}.",
            )
    return FitObstacle(
        "distances differ",
        (_mesh_facts(mechanism, first), _mesh_facts(mechanism, other)),
        f"{_mesh_with_sum(mechanism, first)} must span the same distance as"
        f" {_mesh_with_sum(mechanism, other)}, so those two numbers must be equal."
        + _missing_ring_hint(mechanism, first, other),
    )


def _missing_ring_hint(mechanism: Mechanism, first: Mesh, other: Mesh) -> str:
    """Return a hint, if a gear has about the teeth that it would need as a ring."""
    if not first.carrier:
        return ""
    teeth = mechanism.gears
    for planet in set(first.ends) & set(other.ends):
        sun, ring = sorted(
            (first.other_end(planet), other.other_end(planet)), key=teeth.__getitem__
        )
        error = teeth[ring] - teeth[sun] - 2 * teeth[planet]
        if ring not in mechanism.internal and abs(error) <= 4:
            return f" If {ring} is a ring, list it in internal."
    return ""


def _alignment_faults(axles: Axles) -> Iterator[FitObstacle]:
    """Yield the reason why the meshes cannot lead back to the driver's axis, if there is one."""
    mechanism = axles.mechanism
    axis = axles.axis
    ends = (mechanism.driver, mechanism.target)
    driver, target = ends
    if axis[driver] == axis[target]:
        return
    reached = breadth_first([axis[driver]], ((axis[m.a], axis[m.b], m) for m in mechanism.meshes))
    path = [arrival.by for arrival in path_to_start(axis[target], reached)]
    lengths = [mesh.centre_distance(mechanism.pitch_diameters) for mesh in path]
    are_external = all(end in mechanism.gears and end not in mechanism.internal for end in ends)
    share_a_layer = are_external and axles.layer[driver] == axles.layer[target]
    if len(path) == 1:
        yield FitObstacle(
            "ends mesh",
            path[0].ends,
            f"{words.listed(path[0].ends)} mesh, so the driver and the target cannot be in line.",
        )
    elif share_a_layer and not LongGears(axles).can_separate(driver, target):
        yield FitObstacle(
            "ends in one layer",
            ends,
            f"{words.listed(ends)} lie in one layer, so they cannot be in line.",
        )
    elif len(path) > 2 and 2 * max(lengths) > sum(lengths):
        longest = path[lengths.index(max(lengths))]
        rest = _twice_distance(mechanism, sum(lengths) - max(lengths))
        yield FitObstacle(
            "ends out of reach",
            (_mesh_facts(mechanism, longest), rest),
            f"{_mesh_with_sum(mechanism, longest)} span more than the other meshes together"
            f" ({rest}), so the target cannot come back in line with the driver.",
        )


def _blocked_axle_caveats(axles: Axles) -> Iterator[str]:
    """Yield each gear that lies across the axle of a neighbour, whatever the layout."""
    mechanism = axles.mechanism
    diameters = mechanism.pitch_diameters
    on_axis = defaultdict(list)
    for gear in diameters.keys() - set(mechanism.internal):
        on_axis[axles.axis[gear]].append(gear)
    for mesh in mechanism.meshes:
        if not mesh.carrier and not isinstance(mesh, RingMesh):
            for near, far in permutations(mesh.ends):
                wheel = max(on_axis[axles.axis[near]], key=lambda gear: (diameters[gear], gear))
                tip = diameters[wheel] / 2 + mechanism.module_of(wheel) / mechanism.module
                if tip > mesh.centre_distance(diameters) and wheel != near:
                    yield f"{wheel} reaches over the axle of {far}, which must stop short of it."


def _shared_axis_faults(mechanism: Mechanism, reverted: bool) -> Iterator[FitObstacle]:
    ends = [(mechanism.driver, mechanism.target)] if reverted else []
    for members in (*mechanism.shafts, *mechanism.axes, *ends):
        if len({mechanism.positions[name] for name in members if name in mechanism.positions}) > 1:
            yield FitObstacle(
                "positions differ",
                (*members,),
                f"{words.listed(members)} should share an axis, but their positions differ.",
            )


def _layer_faults(plan: PlanLayout) -> Iterator[FitObstacle]:
    for mesh in plan.mechanism.meshes:
        if plan.layers[mesh.a] != plan.layers[mesh.b] and plan.long_gears.gears.isdisjoint(
            mesh.ends
        ):
            yield FitObstacle(
                "layers differ",
                mesh.ends,
                f"{mesh.a} and {mesh.b} are in different layers, so they cannot mesh.",
            )


def _check_best_plan(plan: PlanLayout, found: FitFindings) -> None:
    """Add what is wrong with the best plan. It is a fault only if no other plan could mend it."""
    strained = [mesh for mesh in plan.mechanism.meshes if plan.distance_error(mesh)]
    open_loops = list(_open_loop_faults(plan.axles)) if strained else []
    if open_loops:
        found.faults.extend(open_loops)
        return
    collisions = list(plan.collisions())
    problems = [f"{mesh.a} does not reach {mesh.b}" for mesh in strained]
    problems += (f"{a} hits {b}" for a, b in collisions)
    facts: list[Hashable] = [tuple(mesh.ends for mesh in strained), tuple(collisions)]
    if not problems:
        for a, b, count in plan.copy_collisions():
            if _is_rigid(plan.axles, a, b):
                found.faults.append(planet_collision(a, b, count))
            else:
                problems.append(f"{b} hits another copy's {a}")
                facts.append((a, b))
    if problems:
        summary = words.listed(problems, most=4)
        found.doubts.append(
            FitObstacle(
                "no layout",
                (*facts,),
                f"No way was found to lay the train out. In the best try, {summary}.",
            )
        )


def _open_loop_faults(axles: Axles) -> Iterator[FitObstacle]:
    """Yield each mesh that is longer than some other way between its two axes."""
    mechanism = axles.mechanism
    axis = axles.axis
    spans = {mesh: mesh.centre_distance(mechanism.pitch_diameters) for mesh in mechanism.meshes}
    shortest: defaultdict[tuple[str, str], float] = defaultdict(lambda: math.inf)
    for mesh, span in spans.items():
        shortest[axis[mesh.a], axis[mesh.b]] = shortest[axis[mesh.b], axis[mesh.a]] = span
    # The Floyd–Warshall algorithm.
    for via, start, end in product({start for start, _ in shortest}, repeat=3):
        shortest[start, end] = min(shortest[start, end], shortest[start, via] + shortest[via, end])
    for mesh, span in spans.items():
        rest = shortest[axis[mesh.a], axis[mesh.b]]
        if rest < span - DISTANCE_SLACK:
            others = _twice_distance(mechanism, rest)
            yield FitObstacle(
                "open loop",
                (_mesh_facts(mechanism, mesh), others),
                f"{_mesh_with_sum(mechanism, mesh)} span more than the other meshes of their loop"
                f" together ({others}), so the loop cannot close.",
            )


def _is_rigid(axles: Axles, a: str, b: str) -> bool:
    """Return whether meshes fix two planets' distances from their carrier's axis and each other."""
    axis = axles.axis
    hub = axis[axles.carrier_of(a) or a]
    spanned = {frozenset((axis[mesh.a], axis[mesh.b])) for mesh in axles.mechanism.meshes}
    sides = ({hub, axis[a]}, {hub, axis[b]}, {axis[a], axis[b]})
    return all(len(side) == 1 or side in spanned for side in sides)


def _position_faults(plan: PlanLayout) -> Iterator[FitObstacle]:
    mechanism = plan.mechanism
    yield from planet_collision_faults(plan)
    for mesh in filter(plan.distance_error, mechanism.meshes):
        actual = words.rounded(plan.distance(*mesh.ends) * mechanism.module)
        wanted = words.rounded(mesh.centre_distance(mechanism.pitch_diameters) * mechanism.module)
        yield FitObstacle(
            "wrong distance",
            (*mesh.ends, actual, wanted),
            f"{mesh.a} and {mesh.b} are {actual} apart, but mesh at {wanted}.",
        )
    for a, b in plan.collisions():
        yield FitObstacle(
            "teeth collide", (a, b), f"{a} and {b} do not mesh, but their teeth collide."
        )
    for mesh in plan.misfits():
        yield FitObstacle(
            "teeth out of phase",
            mesh.ends,
            f"The teeth of {mesh.a} and {mesh.b} cannot interleave: their loop needs a slightly"
            " different shape.",
        )
