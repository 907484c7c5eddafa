"""What judging a layout finds."""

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
    sums: tuple[int, int] | None = None  # What their teeth add up to, and what would mesh.

    @property
    def size(self) -> str:
        """The size as text, never rounded to look as if it were within the tolerance."""
        size = abs(self.clearance)
        fewest = max(2, len(str(int(size))))  # Every digit before the point is shown.
        enough = (n for n in range(fewest, 16) if words.to_figures(size, n) > TOLERANCE)
        return next((words.rounded(size, figures) for figures in enough), "just over 0.75")

    @property
    def label(self) -> str:
        """What a picture writes beside it."""
        if self.sums:
            has, needs = self.sums
            return f"{has} is {'under' if has < needs else 'over'} {needs}"
        return f"gap {self.size}" if self.clearance > 0 else f"overlap {self.size}"


class LockedLoop(NamedTuple):
    """Gears that lock each other."""

    gears: tuple[str, ...]  # In order, round the loop.
    meshes: tuple[tuple[str, str], ...]  # Likewise. Its other steps are along shafts.
    factor: Fraction  # What going once round multiplies a speed by. Only 1 would let it turn.


class Diagnosis(NamedTuple):
    """What a verdict rests on, for its picture."""

    level: LevelSpec
    layout: Layout
    motion: Motion
    idle: tuple[str, ...]  # The gears that the drive does not reach.
    misses: tuple[FailedMesh, ...]  # The gaps and overlaps that the message names.
    loop: LockedLoop | None


@dataclass(frozen=True, repr=False)
class Verdict(Displayable, AttributeHints):
    """What `Level.check` found."""

    kind: VerdictKind
    message: str
    """The verdict and every other fault, in words."""
    train: Train
    """The placed gears, meshed where they touch: "driver", each socket's letter and "target"."""
    overlaps: tuple[tuple[str, str], ...]
    """The pairs of gears that are too close to mesh."""
    _diagnosis: Diagnosis

    _view = "gearlab.puzzles.gearbox.picture.stills:VerdictStill"
    _advice = ratio_advice(".speed_ratio", ".train.solve().reduction")

    @property
    def speed_ratio(self) -> Fraction | None:
        """ω_target / ω_driver, or None unless the layout is valid or only has the wrong ratio."""
        runs = self.kind in ("valid", "wrong_ratio")
        return self._diagnosis.motion.speed_ratio if runs else None

    def __repr__(self) -> str:
        return f"<Verdict {self.kind}: {self.message}>"


def diagnosis_of(verdict: Verdict) -> Diagnosis:
    """Return all that was found on the way to a verdict."""
    return verdict._diagnosis
