"""The base classes of rims. A rim turns its member's rotation into straight motion.

A rack, a road wheel, a drum's rope and a crank's handle are rims. None is a joint, since none has a
second member.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from gearlab.common import units
from gearlab.common.pi import PI
from gearlab.common.quantities import Quantity
from gearlab.common.units import Unit
from gearlab.parts.rims.travel import Travel


class RimWording(NamedTuple):
    """The words for a kind of rim."""

    noun: str  # What it is called after "a", such as "drum".
    moving_part: str  # What moves in a line, such as "rope".
    preposition: str  # What joins that to the member's name: "the rope on A".
    member_noun: str  # What the member is called, such as "pinion".
    law: str = "π diameters"  # How far it moves in one turn, as a derivation says it.
    pitch: str = ""  # How a question states a pitch, which goes in place of {}.


@dataclass(frozen=True)
class Rim(ABC):
    """A part that turns its member's rotation into straight motion.

    A kind is a subclass of `RoundRim` or of `PitchedRim`, with its `words`.
    """

    member: str

    words: ClassVar[RimWording]
    picture: ClassVar[str] = "gearlab.drawing.drives.rims.rim_picture:RimPicture"
    """The class that draws it, as "module:Class". This one draws only the member."""
    solid: ClassVar[str] = "gearlab.drawing.solid.layers.lone_wheel:LoneWheelLayer"
    """The same for the 3D view."""
    is_output: ClassVar[bool] = True
    """Whether it ends a drive, so that messages and derivations give its speed."""
    is_sized_by_radius: ClassVar[bool] = False
    """Whether labels and questions give its radius, in place of a diameter."""

    @abstractmethod
    def travel(self, teeth: Mapping[str, int], diameters: Mapping[str, Quantity]) -> Travel | None:
        """Return how far it goes in one turn, given the train's sizes. None if it has no size."""

    @abstractmethod
    def speed_unit(self, length: Unit, rotation: Unit | None) -> Unit:
        """Return the usual unit for its speed, given those of its size and of its member's speed."""

    @property
    def identity(self) -> Hashable:
        """A key that is equal for two equivalent rims, in whatever unit they were written."""
        return self.member, self.words.noun


@dataclass(frozen=True)
class RoundRim(Rim):
    """A rim on a member that has a diameter. It goes π diameters in a turn."""

    speed_units: ClassVar[tuple[str, str]] = ("m/s", "ft/min")
    """The usual units for its speed: metric, and then imperial."""
    drawn_size: ClassVar[float] = 1
    """Its diameter in a picture that has no true scale, over that of the largest gear."""
    drawn_size_with_chain: ClassVar[float] = 1
    """The same in a chain drive, which is drawn with a bicycle's proportions."""

    def travel(self, teeth: Mapping[str, int], diameters: Mapping[str, Quantity]) -> Travel | None:
        return Travel(PI, diameters[self.member])

    def speed_unit(self, length: Unit, rotation: Unit | None) -> Unit:
        metric, imperial = self.speed_units
        return units.named(imperial if units.is_imperial(length) else metric)


@dataclass(frozen=True)
class PitchedRim(Rim):
    """A rim that its member's teeth drive. It has a `pitch`, and can lose power."""

    pitch: Quantity | None = None

    is_thread: ClassVar[bool] = False
    """Whether its member is only a thread, whose count is of starts. It is then seen from the side."""

    def speed_unit(self, length: Unit, rotation: Unit | None) -> Unit:
        time = rotation.name.partition("/")[2] if rotation else ""
        return units.named(f"{length.name}/{time or 'min'}")

    @property
    def identity(self) -> Hashable:
        return self.member, self.words.noun, self.pitch.size if self.pitch else None
