"""The findings about the train on a board: its faults, its ratio, and their wording."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from typing import Literal

from gearlab.common import words
from gearlab.geometry.contact import clearance
from gearlab.geometry.plan.plan_layout import PlanLayout
from gearlab.model.speeds.messages import comparison_sentence
from gearlab.model.train import Train, axles_of
from gearlab.puzzles.gearbox.messages import gear_ratio
from gearlab.puzzles.gearbox.verdict import FailedMesh
from gearlab.puzzles.workbench.bench import Bench, contact_between
from gearlab.puzzles.workbench.placement import tips_collide


class BenchFindings:
    """The faults and the speed ratio of a board that has gears on it.

    As in the Gearbox, nothing turns while any gears overlap.
    """

    def __init__(self, bench: Bench, train: Train, goal: Fraction | None) -> None:
        self.bench = bench
        self.goal = goal
        self.plan = PlanLayout(axles_of(train))
        self.motion = train.solve()
        self.misses = [
            FailedMesh(a.name, b.name, clearance(a.circle, b.circle))
            for a, b in combinations(bench.gears, 2)
            if contact_between(a, b) == "overlap" or tips_collide(a, b)
        ]
        self.overlaps = [miss for miss in self.misses if miss.clearance < 0]
        self.is_stuck = bool(self.overlaps or self.motion.jam)
        self.misfits = [] if self.is_stuck else self.plan.misfits()
        driven = train.target in self.motion.speeds and train.target != train.driver
        self.ratio = self.motion.speed_ratio if driven and not self.is_stuck else None

    @property
    def tone(self) -> Literal["fault", "good", "plain"]:
        """The colour for the message."""
        if self.is_stuck:
            return "fault"
        return "good" if self.goal and self.ratio == self.goal else "plain"

    @property
    def message(self) -> str:
        """All that was found."""
        return " ".join(self._sentences())

    def _sentences(self) -> Iterator[str]:
        motion = self.motion
        if self.overlaps:
            pairs = (f"{miss.a} and {miss.b} overlap by {miss.size_text}" for miss in self.overlaps)
            yield f"{words.listed(pairs, most=3)}, so nothing can turn. Move a gear, or undo."
            return
        if motion.jam:
            yield motion.message
            return
        if len(self.bench.gears) == 1:
            yield f"{motion.driver} drives. Add a gear for it to turn."
        elif motion.driver == motion.target:
            yield f"{motion.driver} is both the driver and the target. Make another gear the target."
        elif self.ratio:
            yield comparison_sentence(motion.speeds, motion.driver, motion.target)
        if motion.free:
            yield f"Nothing drives {words.listed(motion.free, 'or', most=6)}."
        for miss in self.misses[:2]:
            yield f"{miss.a} and {miss.b} do not mesh: there is a gap of {miss.size_text}."
        if self.misfits:
            mesh = self.misfits[0]
            yield (
                f"The teeth of {mesh.a} and {mesh.b} cannot interleave. Going round a loop, each"
                " mesh sets the angle of the next gear, so the last mesh has no freedom left. The"
                " speeds agree, but real gears would need a loop of a slightly different shape."
            )
        if self.goal:
            yield self._describe_progress(self.goal)

    def _describe_progress(self, goal: Fraction) -> str:
        if not self.ratio:
            return goal_in_words(goal)
        if self.ratio == goal:
            return f"Goal reached: the gear ratio is {gear_ratio(goal)}."
        factor = abs(self.ratio / goal)
        if factor == 1:
            return "The speed is right, but the target turns the wrong way."
        if self.ratio * goal == 1:
            return "That is the goal upside down. Swap the sizes of the driving and driven gears."
        times = words.fraction(max(factor, 1 / factor))
        error = "too fast" if factor > 1 else "too slowly"
        if self.ratio * goal < 0:
            error += " and the wrong way"
        return f"For the goal, the target turns {times} times {error}."


def goal_in_words(goal: Fraction) -> str:
    """Return what a wanted speed ratio asks for."""
    return f"The goal: {words.per_turn(goal)} (gear ratio {gear_ratio(goal)})."
