"""Building the train that a layout makes, and finding what is wrong with it."""

import heapq
from collections.abc import Mapping
from fractions import Fraction
from itertools import pairwise
from math import prod

from gearlab.common.graphs import groups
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
    pairs_in_a_plane,
    planes_of,
    shafts_of,
)
from gearlab.puzzles.gearbox.messages import message
from gearlab.puzzles.gearbox.spans import spans_of
from gearlab.puzzles.gearbox.verdict import Diagnosis, FailedMesh, LockedLoop, Verdict, VerdictKind

Circles = Mapping[str, PitchCircle]


def judge(level: LevelSpec, layout: Layout) -> Verdict:
    """Build the train that a layout's contacts make, solve it, and return the verdict."""
    gears, planes = gears_of(level, layout), planes_of(level)
    centres = {name: at for name, at in centres_of(level).items() if name in gears}
    circles = {name: pitch_circle(centres[name], gears[name], level.module) for name in gears}
    pairs = pairs_in_a_plane(level, gears)
    contacts = {(a, b): contact(circles[a], circles[b]) for a, b in pairs}
    on_shafts = ([name for name in shaft if name in gears] for shaft in shafts_of(level))
    train = Train(
        gears,
        [pair for pair in pairs if contacts[pair] == "mesh"],
        shafts=[shaft for shaft in on_shafts if len(shaft) > 1],
        positions=centres,
        layers={name: planes[name] for name in gears} if any(planes.values()) else None,
        module=level.module,
    )
    # Speeds cannot tell which gears are powered: a jam has none, and an idle odd loop has zeros.
    leader = groups(gears, [*train.meshes, *train.shafts])
    idle = tuple(gear for gear in gears if leader[gear] != DRIVER)
    totals = {(a, b): total for a, b, total in spans_of(level)}
    misses = [
        FailedMesh(a, b, clearance(circles[a], circles[b]), sums)
        for a, b in pairs
        if contacts[a, b] != "mesh"
        for sums in [(gears[a] + gears[b], totals[a, b]) if (a, b) in totals else None]
    ]
    overlaps = [miss for miss in misses if contacts[miss.a, miss.b] == "overlap"]
    motion = train.solve()
    kind = _kind(level, layout, motion, idle, bool(overlaps))
    stops: list[FailedMesh] = []
    if level.goal is None and idle and kind != "incomplete":
        stops = [_first_break(train, circles, TARGET if TARGET in idle else idle[0])]
    elif kind == "target_disconnected":
        stops = _shortfalls(misses, idle, has_empty_socket=None in layout)
    named = [{miss.a, miss.b} for miss in stops]
    others = [miss for miss in overlaps if {miss.a, miss.b} not in named]
    diagnosis = Diagnosis(level, layout, motion, idle, (*stops, *others), _loop(motion))
    said = message(kind, diagnosis, stops, others)
    return Verdict(kind, said, train, tuple((miss.a, miss.b) for miss in overlaps), diagnosis)


def _kind(
    level: LevelSpec, layout: Layout, motion: Motion, idle: tuple[str, ...], overlaps: bool
) -> VerdictKind:
    has_goal = level.goal is not None
    if not (any(layout) if has_goal else all(layout)):
        return "incomplete"
    if has_goal and overlaps:
        return "collision"
    if idle:
        return "target_disconnected" if TARGET in idle else "gear_isolated"
    if motion.jam:
        return "direction_conflict"
    return "wrong_ratio" if has_goal and motion.speed_ratio != level.goal else "valid"


def _first_break(train: Train, circles: Circles, idle: str) -> FailedMesh:
    """Return the miss at which the drive stops, on its way to a gear that it does not reach.

    That is the first miss on the route from the driver whose misses add up to least: the route that
    the player most nearly built.
    """
    meshed = set(map(frozenset, train.meshes))
    first: dict[str, tuple[FailedMesh, ...]] = {}
    routes: list[tuple[float, str, tuple[FailedMesh, ...]]] = [(0.0, DRIVER, ())]
    while routes:
        cost, gear, stop = heapq.heappop(routes)
        if gear in first:
            continue
        first[gear] = stop
        for other in circles.keys() - first.keys():
            if {gear, other} in meshed:
                heapq.heappush(routes, (cost, other, stop))
            else:
                miss = FailedMesh(gear, other, clearance(circles[gear], circles[other]))
                size = abs(miss.clearance)
                heapq.heappush(routes, (cost + size, other, stop or (miss,)))
    return first[idle][0]


def _shortfalls(
    gaps: list[FailedMesh], idle: tuple[str, ...], has_empty_socket: bool
) -> list[FailedMesh]:
    """Return the gaps that the drive must cross, in a level with a goal.

    Those are the spans whose gears are too small. Any other gap is to blame only on a full board.
    """
    edge = [gap for gap in gaps if (gap.a in idle) != (gap.b in idle)]
    nearest = [] if has_empty_socket else sorted(edge, key=lambda gap: gap.clearance)[:1]
    return [gap for gap in edge if gap.sums] or nearest


def _loop(motion: Motion) -> LockedLoop | None:
    if not motion.jam:
        return None
    teeth, places = motion.train.gears, motion.train.positions
    steps = pairwise((*motion.jam, motion.jam[0]))
    meshes = tuple((a, b) for a, b in steps if places[a] != places[b])
    factors = (Fraction(-teeth[a], teeth[b]) for a, b in meshes)
    return LockedLoop(motion.jam, meshes, prod(factors, start=Fraction(1)))
