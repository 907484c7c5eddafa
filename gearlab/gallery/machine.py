"""One entry of the gallery."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from gearlab.common.attribute_hints import AttributeHints, ratio_advice
from gearlab.common.display import Displayable
from gearlab.model.motion import Motion
from gearlab.model.speeds.roles import NO_LABELS, MachineLabels
from gearlab.model.train import Train
from gearlab.model.transmission.transmission import Transmission


@dataclass(frozen=True, repr=False)
class Machine(Displayable, AttributeHints):
    """A real machine from `gl.gallery.get`: its train, its story and its sources.

    It displays as a picture with its story. `gl.TrainWidget`, `gl.RatioExplorer` and `gl.save_html` take
    it as it is. To calculate, use its `train`. Its pictures label what some members are joined to, such
    as the Prius's engine, but the members keep their names.

    Attributes:
        title: What it is, in a few words.
        train: Its `Train`. For a gearbox that shifts, this is first gear.
        story: A paragraph on how it works.
        source: Where its tooth counts come from.
        transmission: The whole `Transmission` if it shifts, and otherwise None.

    Examples:
        >>> import gearlab as gl
        >>> machine = gl.gallery.get("antikythera")
        >>> machine.title
        "The Antikythera mechanism's Moon train"
        >>> machine.train.solve().speed_ratio
        Fraction(-254, 19)
    """

    title: str
    train: Train
    story: str
    source: str
    _speeds: Mapping[str, str] | None = field(default=None, compare=False)  # To display it with.
    transmission: Transmission | None = None
    _labels: MachineLabels = field(default=NO_LABELS, compare=False)

    _view = "gearlab.gallery.picture:MachineStill"
    _as_train = " Write .train, or .transmission for a gearbox that shifts."
    _advice: ClassVar = {
        **ratio_advice(".train.solve().speed_ratio", ".train.solve().reduction"),
        **{
            name: f"Write .train.solve().{name}." for name in ("speed_ratio", "reduction", "speeds")
        },
        **{name: f"Write .train.{name}." for name in ("solve", "fit", "gears")},
    }

    def __repr__(self) -> str:
        return f"<Machine: {self.title}>"


def motion_of(machine: Machine) -> Motion:
    """Return the motion that a machine's story tells of."""
    return machine.train.solve(machine._speeds)


def labels_of(subject: object) -> MachineLabels:
    """Return the labels of a machine. Anything else has none."""
    return subject._labels if isinstance(subject, Machine) else NO_LABELS
