"""The part of a RatioExplorer that its train settles: which sliders and choices there are."""

from typing import NamedTuple

from gearlab.common.errors import GearlabError, quoted
from gearlab.drawing.core.text import truncate_name
from gearlab.gallery.machine import Machine, motion_of
from gearlab.model.analysis import variation
from gearlab.model.analysis.adjustable_sizes import AdjustableSize, adjustable_sizes_of
from gearlab.model.train import Train, axles_of, hint_to_get_train
from gearlab.model.transmission.transmission import Transmission

MAX_GEARS = 24
DEFAULT_RPM = 10


class ExplorerSetup(NamedTuple):
    """A train as it was assigned, with what can be varied in it."""

    train: Train
    sizes: list[AdjustableSize]
    spider: str | None  # The bevel planet whose spin is a second input, if the train needs one.
    choices: list[tuple[str, str | None]]  # Each label, with its shift or the member that it holds.
    transmission: Transmission | None  # The one whose train it is.
    machine: Machine | None
    rpm: int  # The driver's speed in the machine's story, or else the default.


def explorer_setup(subject: object) -> ExplorerSetup:
    """Return the setup for a train, a transmission or a machine. Refuse anything else."""
    machine = subject if isinstance(subject, Machine) else None
    if machine:
        subject = machine.transmission or machine.train
    transmission = subject if isinstance(subject, Transmission) else None
    train = _checked_train(transmission.train if transmission else subject)
    motion = motion_of(machine) if machine else None
    rpm = round(motion.speed(train.driver, "rpm")) if motion and motion.unit else DEFAULT_RPM
    choices: list[tuple[str, str | None]] = []
    if transmission:
        choices = [(truncate_name(shift), shift) for shift in transmission]
    elif members := variation.holdable_members(train):
        choices = [(truncate_name(member), member) for member in members]
        choices.append(("nothing", None))
    spider = None if transmission else _find_spider(train)
    return ExplorerSetup(
        train, list(adjustable_sizes_of(train)), spider, choices, transmission, machine, rpm
    )


def _find_spider(train: Train) -> str | None:
    """Return a bevel planet whose spin, with the driver's speed, fixes every speed."""
    for joints in axles_of(train).carried_bevels.values():
        planet = joints[0].b
        if planet in train.solve().free and not train.solve({train.driver: 1, planet: 0}).free:
            return planet
    return None


def _checked_train(train: object) -> Train:
    if not isinstance(train, Train):
        raise GearlabError(
            f"RatioExplorer takes a Train, a Transmission or a Machine, not {quoted(train)}."
            + hint_to_get_train(train)
        )
    count = len(train.gears) + len(train.diameters)
    if count > MAX_GEARS:
        raise GearlabError(
            f"RatioExplorer has room for {MAX_GEARS} sliders, and this train has"
            f" {count:,} gears. Watch it with gl.TrainWidget(train)."
        )
    return train
