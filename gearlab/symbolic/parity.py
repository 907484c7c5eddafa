"""`gl.derive_parity` and its result: the argument from direction alone.

Each joint either keeps the direction or reverses it.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from math import prod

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
from gearlab.symbolic.notation import Subscripted, equation, to_latex
from gearlab.symbolic.step import NumberedSteps, Step, make_step


@dataclass(frozen=True, repr=False)
class Parity(NumberedSteps):
    """The working from a train's meshes to its target's direction, from `gl.derive_parity`.

    In a notebook it displays as numbered steps with formulas. Elsewhere, `print` gives the steps.

    Attributes:
        sign: 1 if the target turns the driver's way, -1 if the other way, and None if an odd loop
            jams the train.
        steps: The steps in order. Each has its `text` and its sympy `equations`.

    Examples:
        >>> import gearlab as gl
        >>> parity = gl.derive_parity(gl.simple_train(12, 30, 24))
        >>> parity.sign
        1
        >>> parity.steps[-1].text
        'The count is even, so the target turns the same way as the driver.'
    """

    sign: int | None

    steps: tuple[Step, ...]

    def __repr__(self) -> str:
        outcome = {1: "the same way", -1: "the other way", None: "an odd loop cannot turn"}
        return f"<Parity: {outcome[self.sign]}>"


def derive_parity(train: Train | Motion) -> Parity:
    """Work out which way the target turns by counting reversals, with no tooth counts.

    If an odd loop jams the train, the working goes round that loop to a contradiction instead.

    Args:
        train: A train, such as a Gearbox verdict's `train`, or a motion from `train.solve`.

    Returns:
        A `Parity`, which displays its `steps`, and has the answer as `sign`.

    Raises:
        GearlabError: If no path of shafts and fixed axles leads from the driver to the target, as
            in a planetary train, or the working would have over 60 equations.

    Examples:
        >>> import gearlab as gl
        >>> gl.derive_parity(gl.simple_train(12, 30, 24, 18))
        <Parity: the other way>
        >>> loop = gl.Train({"A": 12, "B": 18, "C": 24}, [("A", "B"), ("B", "C"), ("C", "A")])
        >>> gl.derive_parity(loop)
        <Parity: an odd loop cannot turn>
    """
    motion = as_motion(train, "derive_parity")
    unsized = _without_sizes(motion)
    odd_loop = unsized.solve().jam
    route = [*odd_loop, odd_loop[0]] if odd_loop else _route_to_target(motion, unsized)
    if len(route) - 1 > MAX_LINKS:
        raise GearlabError(
            f"The working would have {len(route) - 1:,} equations; the limit is {MAX_LINKS}."
        )
    joints = _joints_along(route, unsized, closed=bool(odd_loop))
    directions = [Subscripted(f"s_{member}") for member in route]
    laws = [
        equation(after, joint.sign * before)
        for (before, after), joint in zip(pairwise(directions), joints, strict=True)
    ]
    first, last = directions[0], directions[-1]
    result = last
    for law in reversed(laws):
        result = result.subs(law.lhs, law.rhs)
    reversals = sum(1 for joint in joints if joint.sign < 0)
    along = "all the way round the loop" if odd_loop else "from the driver to the target"
    steps = [
        make_step(_opening_text(joints), laws),
        make_step(
            f"Substitute {along}. That makes {words.counted(reversals, 'reversal')}.",
            [equation(last, result)],
            [rf"{to_latex(last)} = (-1)^{{{reversals}}}\,{to_latex(first)} = {to_latex(result)}"],
        ),
    ]
    if odd_loop:
        return Parity(None, (*steps, _contradiction_step(first, result)))
    sign = int(result / first)
    return Parity(sign, (*steps, make_step(_conclusion_text(sign, unsized, motion), [])))


def _route_to_target(motion: Motion, unsized: Train) -> list[str]:
    route = path_to(motion.target, flow_of(unsized, motion.driver))
    if route[0] != motion.driver:
        fault = f"No path of shafts and fixed axles leads from {motion.driver} to {motion.target}."
        if mechanism_of(motion.train).carriers:
            fault += " On a carrier, directions depend on the tooth counts: use gl.derive."
        raise GearlabError(fault)
    return route


def _opening_text(joints: list[Joint]) -> str:
    """Return the definition of s, and the rule of each kind of joint, once."""
    rules = dict.fromkeys(joint.words.direction for joint in joints)
    sentences = ["Let s be +1 for clockwise and −1 for counterclockwise.", *rules]
    if any(isinstance(joint, BevelMesh | RightWorm) for joint in joints):
        sentences.append(
            "Where axles cross, each is seen from the end that the picture marks with an eye."
        )
    return " ".join(sentences)


def _without_sizes(motion: Motion) -> Train:
    """Return the train without sizes or carriers, so that only directions can clash."""
    train = motion.train
    fixed = [joint for joint in mechanism_of(train).listed_joints if not joint.carrier]
    one_tooth_each = dict.fromkeys(train.members, 1)
    return Train(
        one_tooth_each, fixed, internal=train.internal, shafts=train.shafts, driver=motion.driver
    )


def _joints_along(route: list[str], unsized: Train, closed: bool) -> list[Joint]:
    """Return a joint for each step of a route. One that is `closed` must reverse an odd number."""
    between = defaultdict(list)
    for joint in sorted(mechanism_of(unsized).listed_joints, key=lambda joint: joint.sign):
        between[frozenset(joint.ends)].append(joint)
    choices = [[*between[frozenset(pair)], Shaft(*pair)] for pair in pairwise(route)]
    joints: list[Joint] = [first for first, *_ in choices]
    if closed and prod(joint.sign for joint in joints) > 0:  # Two gears are joined in both ways.
        joints[-1] = max(choices[-1], key=lambda joint: joint.sign)
    return joints


def _contradiction_step(direction: sympy.Expr, after_loop: sympy.Expr) -> Step:
    (only,) = sympy.solve(direction - after_loop, direction)
    before = to_latex(direction)
    return make_step(
        "The count is odd, so a gear must turn against itself. Only zero is its own opposite, and zero"
        " is neither direction: the loop cannot turn.",
        [equation(direction, only)],
        [rf"{before} = {to_latex(after_loop)} \;\Longrightarrow\; {before} = {to_latex(only)}"],
    )


def _conclusion_text(sign: int, unsized: Train, motion: Motion) -> str:
    text = (
        "The count is even, so the target turns the same way as the driver."
        if sign > 0
        else "The count is odd, so the target turns the other way."
    )
    turning = {member for member, speed in unsized.solve().speeds.items() if speed}
    pairs = {
        frozenset(joint.ends) for joint in mechanism_of(unsized).listed_joints if joint.a in turning
    }
    has_a_loop = len(pairs) >= len(turning)  # A tree has one joint fewer than it has members.
    if has_a_loop and not unsized.shafts:
        text += " Every loop here has an even number of reversals, so all routes agree."
    if motion.jam:
        text += " The directions agree, but the train still jams, on its speeds."
    return text
