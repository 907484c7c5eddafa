"""The hubs on one axis: the pegs and spacers that join each body's parts, one hub inside another.

A hub can pass through another body's parts, whose holes then run on it. But it cannot pass through one
that is wider, so two hubs either miss each other, or one lies wholly between two parts of the other.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from gearlab.common.words import millimetres
from gearlab.making.misfit import Misfit
from gearlab.making.sizes import RUNNING_CLEARANCE, KitSizes
from gearlab.making.structure.layout import FRAME, KitAxis, KitLayout
from gearlab.making.structure.pieces import Peg, Piece

TANGLED = (
    "No way was found to stack these gears in flat layers, with the crank and the pointer on top and"
    " what is held fixed to the base. Hold or drive another member, or make one set at a time."
)


class HubRun(NamedTuple):
    """Parts of one body that a hub joins, from the lowest up. One that is held reaches to the base."""

    pieces: list[Piece]
    low: int

    @property
    def high(self) -> int:
        return self.pieces[-1].level

    def contains(self, level: int) -> bool:
        return self.low <= level <= self.high


def hub_runs(pieces: list[Piece]) -> list[HubRun]:
    """Return the runs that some parts on one axis make. They are given from the lowest up."""
    bodies = defaultdict(list)
    for piece in pieces:
        bodies[piece.body].append(piece)
    runs = []
    for body, own in bodies.items():
        runs.append(HubRun([own[0]], 0 if body == FRAME else own[0].level))
        for below, piece in pairwise(own):
            if _are_joined_further_out(below, piece):
                runs.append(HubRun([], piece.level))
            runs[-1].pieces.append(piece)
    return runs


def _are_joined_further_out(a: Piece, b: Piece) -> bool:
    return a.kind == b.kind and (a.kind == "web" or (a.kind == "carrier" and a.member == b.member))


def join_hubs(layout: KitLayout, axis: KitAxis, runs: list[HubRun]) -> Iterator[Piece]:
    """Give each run's parts their holes and pegs, and yield the spacers between them."""
    sizes = layout.sizes
    for run, depth in [(run, _depth(run, runs)) for run in runs]:
        first = run.pieces[0]
        assert first.body is not None
        if depth and sizes.motor and any(piece.kind == "crank" for piece in run.pieces):
            raise Misfit(TANGLED)
        inner = _hole_radius(sizes, is_motors_axis(layout, axis), depth)
        places = (1, -1) if run.low < run.high else ()
        pegs = [
            Peg(axis, first.body, way * sizes.peg_radius(inner), run.low, run.high)
            for way in places
        ]
        for piece in run.pieces:
            piece.inner = inner
            piece.pegs += pegs
            _check_room(layout, piece, depth)
            if not piece.gear:
                piece.outer = max(piece.outer, sizes.hub_radius(inner))
        spacer = Piece(
            "hub", first.member, axis, first.body, 0, sizes.hub_radius(inner), inner, pegs=pegs
        )
        gaps = set(range(run.low + 1, run.high)) - {piece.level for piece in run.pieces}
        yield from (replace(spacer, level=level) for level in sorted(gaps))


def is_motors_axis(layout: KitLayout, axis: KitAxis) -> bool:
    """Return whether a motor's shaft takes the place of an axle."""
    return bool(layout.sizes.motor) and axis is layout.axis_of(layout.mechanism.driver)


def has_a_flat(layout: KitLayout, piece: Piece) -> bool:
    """Return whether a part has a D-shaped bore: it turns with a motor's shaft, and sits right on it."""
    is_driven = piece.body == layout.body_of(layout.mechanism.driver)
    is_on_the_shaft = piece.inner == bore_radius(layout, piece.axis)
    return is_motors_axis(layout, piece.axis) and is_driven and is_on_the_shaft


def bore_radius(layout: KitLayout, axis: KitAxis) -> float:
    """Return the radius of a hole that turns on an axle."""
    return _hole_radius(layout.sizes, is_motors_axis(layout, axis), 0)


def _depth(run: HubRun, runs: list[HubRun]) -> int:
    """Return how many hubs pass through a run."""
    depth = 0
    for other in runs:
        if other is run or not other.contains(run.pieces[0].level):
            continue
        if not other.contains(run.low) or any(run.contains(each.level) for each in other.pieces):
            raise Misfit(TANGLED)
        depth += 1
    return depth


def _hole_radius(sizes: KitSizes, has_motor: bool, depth: int) -> float:
    radius = (
        sizes.motor.diameter / 2 + RUNNING_CLEARANCE
        if has_motor and sizes.motor
        else sizes.bore / 2
    )
    for _ in range(depth):
        radius = sizes.hub_radius(radius) + RUNNING_CLEARANCE
    return radius


def _check_room(layout: KitLayout, piece: Piece, depth: int) -> None:
    """Refuse a part whose holes would break into its teeth, or into those for the axles that it holds."""
    sizes = layout.sizes
    needed = sizes.hub_radius(piece.inner) if piece.pegs else piece.inner + sizes.wall
    if piece.gear:
        room, victim = layout.forms.root_radius(piece.member), f"the teeth of {piece.member}"
    else:
        orbits = (abs(pin.centre - piece.axis.centre) for pin in piece.pins)
        room = min(orbits, default=math.inf) - sizes.axle / 2
        victim = f"the holes for the axles round {piece.member}"
    if needed <= room + 1e-9:
        return
    motor = is_motors_axis(layout, piece.axis) and sizes.motor
    bore = millimetres(motor.diameter if motor else sizes.bore)
    beside = (
        ", with the hub that must pass through it," if depth else " and its pegs" * bool(piece.pegs)
    )
    raise Misfit(
        f"The bore of {bore}{beside} would break into {victim}. Give a smaller bore, a larger module, or"
        " gears with more teeth.",
        rank=3,
        module="larger",
    )
