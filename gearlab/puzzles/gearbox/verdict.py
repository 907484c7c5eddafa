"""The verdict on a layout, and the diagnosis that it rests on."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from gearlab.common import words
from gearlab.common.attribute_hints import AttributeHints, ratio_advice
from gearlab.common.display import Displayable
from gearlab.geometry.contact import TOLERANCE
from gearlab.model.motion import Motion
from gearlab.model.train import Train
from gearlab.puzzles.gearbox.level_spec import Layout, LevelSpec

VerdictKind = Literal[
    "incomplete",
    "collision",
    "target_disconnected",
    "gear_isolated",
    "direction_conflict",
    "wrong_ratio",
    "valid",
]


class FailedMesh(NamedTuple):
    """Two gears that do not mesh: a gap if `clearance` is positive, and otherwise an overlap."""

    a: str
    b: str
    clearance: float
    tooth_sums: tuple[int, int] | None = None  # What their teeth add up to, and what would mesh.

    @property
    def size_text(self) -> str:
        """The size of the gap or overlap, never rounded to look within the tolerance."""
        size = abs(self.clearance)
        fewest = max(2, len(str(int(size))))  # Every digit before the point is shown.
        for figures in range(fewest, 16):
            if words.to_figures(size, figures) > TOLERANCE:
                return words.rounded(size, figures)
        return "just over 0.75"

    @property
    def label(self) -> str:
        """The text that a picture writes beside the fault."""
        if self.tooth_sums:
            has, needs = self.tooth_sums
            return f"{has} is {'under' if has < needs else 'over'} {needs}"
        return f"gap {self.size_text}" if self.clearance > 0 else f"overlap {self.size_text}"


class LockedLoop(NamedTuple):
    """A loop of gears that lock each other."""

    gears: tuple[str, ...]  # In order, round the loop.
    meshes: tuple[tuple[str, str], ...]  # Likewise. Its other steps are along shafts.
    factor: Fraction  # What going once round multiplies a speed by. Only 1 would let it turn.


class Diagnosis(NamedTuple):
    """The facts that a verdict rests on, from which its message and its picture are made."""

    level: LevelSpec
    layout: Layout
    motion: Motion
    undriven: tuple[str, ...]  # The gears that the drive does not reach.
    misses: tuple[FailedMesh, ...]  # The gaps and overlaps that the message names.
    loop: LockedLoop | None


@dataclass(frozen=True, repr=False)
class Verdict(Displayable, AttributeHints):
    """The result of judging a layout, from `Level.check` or `Gearbox.test`.

    It displays as the board with any faults marked. Its `kind` is the first of these that applies:

    - "incomplete": a socket is empty or, with a goal, no gear is placed. This is not a failure.
    - "collision": in a level with a goal, two gears in one layer overlap.
    - "target_disconnected": the drive stops short of the target.
    - "gear_isolated": nothing turns one of the placed gears.
    - "direction_conflict": a loop asks a gear to turn both ways, or at two speeds.
    - "wrong_ratio": the train runs, but not at the goal.
    - "valid": the level is solved.

    Attributes:
        kind: One of the words above.
        message: The verdict and every other fault, in sentences.
        train: The placed gears as a `gl.Train`, meshed where they touch. Their names are "driver",
            each socket's letter, and "target".
        overlaps: The pairs of gears that are too close to mesh, by name.

    Examples:
        >>> import gearlab as gl
        >>> verdict = gl.LEVELS[0].check([12, 28, 20])
        >>> verdict.kind
        'valid'
        >>> print(verdict.message)
        Every gear turns. The target goes clockwise at 3/2 times the driver's speed.
    """

    kind: VerdictKind
    message: str
    train: Train
    overlaps: tuple[tuple[str, str], ...]
    _diagnosis: Diagnosis

    _view = "gearlab.puzzles.gearbox.picture.stills:VerdictStill"
    _advice = ratio_advice(".speed_ratio", ".train.solve().reduction")

    @property
    def speed_ratio(self) -> Fraction | None:
        """The target's turns for one turn of the driver, negative if they turn opposite ways.

        It is None unless `kind` is "valid" or "wrong_ratio".

        Examples:
            >>> import gearlab as gl
            >>> gl.LEVELS[0].check([12, 28, 20]).speed_ratio
            Fraction(3, 2)
        """
        runs = self.kind in ("valid", "wrong_ratio")
        return self._diagnosis.motion.speed_ratio if runs else None

    def __repr__(self) -> str:
        return f"<Verdict {self.kind}: {self.message}>"


def diagnosis_of(verdict: Verdict) -> Diagnosis:
    """Return all that was found on the way to a verdict."""
    return verdict._diagnosis
