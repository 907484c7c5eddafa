"""The table beside a Gearbox train that runs: of its gears or, with a goal, of its meshes."""

from fractions import Fraction
from typing import TypedDict

from gearlab.common import words
from gearlab.common.graphs import breadth_first, path_to_start
from gearlab.drawing.core.palette import tone_of
from gearlab.model.train import Train
from gearlab.puzzles.gearbox.level_spec import DRIVER, TARGET
from gearlab.puzzles.gearbox.messages import gear_ratio
from gearlab.puzzles.gearbox.verdict import Verdict, diagnosis_of


class GearTableRow(TypedDict):
    """One gear of a train that runs."""

    name: str
    teeth: int
    speed: str
    direction: str
    tone: str


class GearTable(TypedDict):
    """Every gear of a train that runs, and its speed ratio without the sign."""

    ratio: str
    gearRatio: str
    rows: list[GearTableRow]


class MeshTableRow(TypedDict):
    """One mesh on the way from the driver to the target."""

    mesh: str
    teeth: str  # The factor as it comes, such as −12/36.
    factor: str
    speed: str  # After this mesh.
    tone: str


def gear_table(verdict: Verdict) -> GearTable:
    """Return each gear's speed and direction."""
    motion = diagnosis_of(verdict).motion
    return {
        "ratio": words.fraction(abs(motion.speed_ratio)),
        "gearRatio": gear_ratio(motion.speed_ratio),
        "rows": [
            {
                "name": words.capitalised(name),
                "teeth": verdict.train.gears[name],
                "speed": words.fraction(abs(speed)),
                "direction": words.direction(speed),
                "tone": tone_of(speed),
            }
            for name, speed in motion.speeds.items()
        ],
    }


def mesh_table(verdict: Verdict) -> list[MeshTableRow]:
    """Return what each mesh on the way to the target multiplies the speed by."""
    train = verdict.train
    speeds = diagnosis_of(verdict).motion.speeds
    return [
        {
            "mesh": f"{words.capitalised(a)} → {words.capitalised(b)}",
            "teeth": f"−{train.gears[a]}/{train.gears[b]}",
            "factor": words.fraction(Fraction(-train.gears[a], train.gears[b])),
            "speed": words.fraction(speeds[b]),
            "tone": tone_of(speeds[b]),
        }
        for a, b in _meshes_to_target(train)
    ]


def _meshes_to_target(train: Train) -> list[tuple[str, str]]:
    """Return the driving and the driven gear of each mesh from the driver to the target."""
    # Each edge is labelled with the gears that mesh there, of which a shaft has none.
    meshes = [(a, b, (a, b)) for a, b in train.meshes]
    shafts = [(first, other, ()) for first, *others in train.shafts for other in others]
    path = reversed(path_to_start(TARGET, breadth_first([DRIVER], [*meshes, *shafts])))
    return [(driving, gear) for driving, meshed in path for gear in meshed if gear != driving]
