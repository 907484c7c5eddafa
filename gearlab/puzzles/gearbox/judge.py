"""The judge of a layout, which builds the train that it makes and finds what is wrong.

There is no answer key. Contacts are measured with exact squared distances, and the train that they make
is solved. `solver.py` prunes on the same contacts.
"""

import heapq
from collections.abc import Mapping
from fractions import Fraction
from itertools import pairwise
from math import prod

from gearlab.common.graphs import component_roots
from gearlab.geometry.contact import PitchCircle, clearance, contact, pitch_circle
from gearlab.model.motion import Motion
from gearlab.model.train import Train
from gearlab.puzzles.gearbox.level_spec import (
    DRIVER,
    TARGET,
    Layout,
    LevelSpec,
    centres_of,
    gears_of,
    layers_of,
    pairs_in_a_layer,
    shafts_of,
)
from gearlab.puzzles.gearbox.messages import verdict_message
from gearlab.puzzles.gearbox.spans import spans_of
from gearlab.puzzles.gearbox.verdict import Diagnosis, FailedMesh, LockedLoop, Verdict, VerdictKind

Circles = Mapping[str, PitchCircle]


def judge(level: LevelSpec, layout: Layout) -> Verdict:
    """Build the train that a layout's contacts make, solve it, and return the verdict."""
    gears = gears_of(level, layout)
    layers = layers_of(level)
    centres = {name: at for name, at in centres_of(level).items() if name in gears}
    circles = {name: pitch_circle(centres[name], gears[name], level.module) for name in gears}
    pairs = pairs_in_a_layer(level, gears)
    contacts = {(a, b): contact(circles[a], circles[b]) for a, b in pairs}
    on_shafts = ([name for name in shaft if name in gears] for shaft in shafts_of(level))
    train = Train(
        gears,
        [pair for pair in pairs if contacts[pair] == "mesh"],
        shafts=[shaft for shaft in on_shafts if len(shaft) > 1],
        positions=centres,
        layers={name: layers[name] for name in gears} if any(layers.values()) else None,
        module=level.module,
    )
    # Speeds cannot tell which gears are driven: a jam has none, and an undriven odd loop has zeros.
    first_of_group = component_roots(gears, [*train.meshes, *train.shafts])
    undriven = tuple(gear for gear in gears if first_of_group[gear] != DRIVER)

    totals = {(span.a, span.b): span.total for span in spans_of(level)}
    misses = []
    for a, b in pairs:
        if contacts[a, b] != "mesh":
            tooth_sums = (gears[a] + gears[b], totals[a, b]) if (a, b) in totals else None
            misses.append(FailedMesh(a, b, clearance(circles[a], circles[b]), tooth_sums))
    overlaps = [miss for miss in misses if contacts[miss.a, miss.b] == "overlap"]

    motion = train.solve()
    kind = _verdict_kind(level, layout, motion, undriven, has_overlaps=bool(overlaps))
    breaks: list[FailedMesh] = []  # The misses at which the drive stops.
    if level.goal is None and undriven and kind != "incomplete":
        breaks = [_first_break(train, circles, TARGET if TARGET in undriven else undriven[0])]
    elif kind == "target_disconnected":
        breaks = _gaps_to_cross(misses, undriven, has_empty_socket=None in layout)
    broken_pairs = [{miss.a, miss.b} for miss in breaks]
    other_overlaps = [miss for miss in overlaps if {miss.a, miss.b} not in broken_pairs]

    loop = _locked_loop(motion)
    diagnosis = Diagnosis(level, layout, motion, undriven, (*breaks, *other_overlaps), loop)
    message = verdict_message(kind, diagnosis, breaks, other_overlaps)
    return Verdict(kind, message, train, tuple((miss.a, miss.b) for miss in overlaps), diagnosis)


def _verdict_kind(
    level: LevelSpec, layout: Layout, motion: Motion, undriven: tuple[str, ...], has_overlaps: bool
) -> VerdictKind:
    has_goal = level.goal is not None
    is_complete = any(layout) if has_goal else all(layout)
    if not is_complete:
        return "incomplete"
    if has_goal and has_overlaps:
        return "collision"
    if undriven:
        return "target_disconnected" if TARGET in undriven else "gear_isolated"
    if motion.jam:
        return "direction_conflict"
    return "wrong_ratio" if has_goal and motion.speed_ratio != level.goal else "valid"


def _first_break(train: Train, circles: Circles, undriven_gear: str) -> FailedMesh:
    """Return the miss at which the drive stops, on its way to a gear that it does not reach.

    That is the first miss on the route from the driver whose misses add up to least: the route that
    the player most nearly built. It is found by Dijkstra's algorithm.
    """
    meshed = set(map(frozenset, train.meshes))
    first_miss_to: dict[str, tuple[FailedMesh, ...]] = {}
    # Each route is its cost, its last gear, and a tuple that holds its first miss if it has one.
    routes: list[tuple[float, str, tuple[FailedMesh, ...]]] = [(0.0, DRIVER, ())]
    while routes:
        cost, gear, first_miss = heapq.heappop(routes)
        if gear in first_miss_to:
            continue
        first_miss_to[gear] = first_miss
        for other in circles.keys() - first_miss_to.keys():
            if {gear, other} in meshed:
                heapq.heappush(routes, (cost, other, first_miss))
            else:
                miss = FailedMesh(gear, other, clearance(circles[gear], circles[other]))
                heapq.heappush(routes, (cost + abs(miss.clearance), other, first_miss or (miss,)))
    return first_miss_to[undriven_gear][0]


def _gaps_to_cross(
    gaps: list[FailedMesh], undriven: tuple[str, ...], has_empty_socket: bool
) -> list[FailedMesh]:
    """Return the gaps that the drive must cross, in a level with a goal.

    Those are the spans whose gears are too small. Any other gap is to blame only on a full board.
    """
    at_boundary = [gap for gap in gaps if (gap.a in undriven) != (gap.b in undriven)]
    on_spans = [gap for gap in at_boundary if gap.tooth_sums]
    if on_spans or has_empty_socket:
        return on_spans
    return sorted(at_boundary, key=lambda gap: gap.clearance)[:1]


def _locked_loop(motion: Motion) -> LockedLoop | None:
    if not motion.jam:
        return None
    teeth = motion.train.gears
    places = motion.train.positions
    steps = pairwise((*motion.jam, motion.jam[0]))
    meshes = tuple((a, b) for a, b in steps if places[a] != places[b])
    factors = (Fraction(-teeth[a], teeth[b]) for a, b in meshes)
    return LockedLoop(motion.jam, meshes, prod(factors, start=Fraction(1)))
