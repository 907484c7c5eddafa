"""The argument from direction alone: each joint either keeps it or reverses it."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from math import prod
from typing import Any

import sympy

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.model.analysis.flow import flow_of
from gearlab.model.motion import Motion, as_motion
from gearlab.model.train import Train, mechanism_of
from gearlab.parts.bevel import BevelMesh
from gearlab.parts.joint import Joint
from gearlab.parts.shaft import Shaft
from gearlab.parts.worm import RightWorm
from gearlab.solving.routes import path_to
from gearlab.symbolic.links import MAX_LINKS
from gearlab.symbolic.notation import Step, Subscripted, Working, equation, step, tex


@dataclass(frozen=True, repr=False)
class Parity(Working):
    """The working from a train's meshes to its target's direction, or to a contradiction."""

    sign: int | None
    """+1 if the target turns the driver's way, −1 if the other way, and None for an odd loop."""
    steps: tuple[Step, ...]

    def __repr__(self) -> str:
        outcome = {1: "the same way", -1: "the other way", None: "an odd loop cannot turn"}
        return f"<Parity: {outcome[self.sign]}>"


def derive_parity(train: Train | Motion) -> Parity:
    """Return the direction argument: round an odd loop if one jams, or else from driver to target.

    >>> from gearlab import simple_train
    >>> derive_parity(simple_train(12, 30, 24, 18)).sign
    -1
    """
    motion = as_motion(train, "derive_parity")
    directions = _directions_only(motion)
    turning = directions.solve()
    links = flow_of(directions, motion.driver)
    if turning.jam:
        route = [*turning.jam, turning.jam[0]]
    elif (route := path_to(motion.target, links))[0] != motion.driver:
        fault = f"No path of shafts and fixed axles leads from {motion.driver} to {motion.target}."
        if mechanism_of(motion.train).carriers:
            fault += " On a carrier, directions depend on the tooth counts: use gl.derive."
        raise GearlabError(fault)
    if len(route) - 1 > MAX_LINKS:
        raise GearlabError(
            f"The working would have {len(route) - 1:,} equations; the limit is {MAX_LINKS}."
        )
    joints = _joints_along(route, directions, closed=bool(turning.jam))
    senses = [Subscripted(f"s_{member}") for member in route]
    flips = [joint.sign < 0 for joint in joints]
    laws = [
        equation(b, -a if flip else a) for (a, b), flip in zip(pairwise(senses), flips, strict=True)
    ]
    result = senses[-1]
    for law in reversed(laws):
        result = result.subs(law.lhs, law.rhs)
    sign = int(result / senses[0])
    rules = dict.fromkeys(joint.words.turning for joint in joints)
    if any(isinstance(joint, BevelMesh | RightWorm) for joint in joints):
        rules[
            "Where axles cross, each is seen from the end that the picture marks with an eye."
        ] = None
    opening = " ".join(["Let s be +1 for clockwise and −1 for counterclockwise.", *rules])
    along = "all the way round the loop" if turning.jam else "from the driver to the target"
    count = words.counted(sum(flips), "reversal")
    steps = [
        step(opening, laws),
        step(
            f"Substitute {along}. That makes {count}.",
            [equation(senses[-1], result)],
            [rf"{tex(senses[-1])} = (-1)^{{{sum(flips)}}}\,{tex(senses[0])} = {tex(result)}"],
        ),
    ]
    if turning.jam:
        return Parity(None, (*steps, _contradiction(senses[0], result)))
    return Parity(sign, (*steps, step(_conclusion(sign, directions, motion), [])))


def _directions_only(motion: Motion) -> Train:
    """Return the train without sizes or carriers, so that only directions can clash."""
    train = motion.train
    fixed = [joint for joint in mechanism_of(train).listed if not joint.carrier]
    alike = dict.fromkeys(train.members, 1)
    return Train(alike, fixed, internal=train.internal, shafts=train.shafts, driver=motion.driver)


def _joints_along(route: list[str], directions: Train, closed: bool) -> list[Joint]:
    """Return a joint for each step of a route. One that is `closed` must reverse an odd number."""
    between = defaultdict(list)
    for joint in sorted(mechanism_of(directions).listed, key=lambda joint: joint.sign):
        between[frozenset(joint.ends)].append(joint)
    choices = [[*between[frozenset(pair)], Shaft(*pair)] for pair in pairwise(route)]
    joints: list[Joint] = [first for first, *_ in choices]
    if closed and prod(joint.sign for joint in joints) > 0:  # Two gears are joined in both ways.
        joints[-1] = max(choices[-1], key=lambda joint: joint.sign)
    return joints


def _contradiction(sense: Any, after_loop: Any) -> Step:
    (only,) = sympy.solve(sense - after_loop, sense)
    return step(
        "The count is odd, so a gear must turn against itself. Only zero is its own opposite, and zero"
        " is neither direction: the loop cannot turn.",
        [equation(sense, only)],
        [rf"{tex(sense)} = {tex(after_loop)} \;\Longrightarrow\; {tex(sense)} = {tex(only)}"],
    )


def _conclusion(sign: int, directions: Train, motion: Motion) -> str:
    text = (
        "The count is even, so the target turns the same way as the driver."
        if sign > 0
        else "The count is odd, so the target turns the other way."
    )
    driven = directions.solve().speeds
    pairs = {frozenset(j.ends) for j in mechanism_of(directions).listed if driven.get(j.a)}
    has_a_loop = len(pairs) >= sum(map(bool, driven.values()))
    if has_a_loop and not directions.shafts:
        text += " Every loop here has an even number of reversals, so all routes agree."
    if motion.jam:
        text += " The directions agree, but the train still jams, on its speeds."
    return text
