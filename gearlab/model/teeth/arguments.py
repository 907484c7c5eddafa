"""The readers of the arguments of `gl.ToothPair`, and of its speeds and loads."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any, NamedTuple

from gearlab.common import checks, quantities, units, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.quantities import Quantity
from gearlab.model.loads.arguments import LOAD_DIMENSIONS
from gearlab.model.speeds.arguments import read_speed

RACK = "rack"
MIN_ANGLE, MAX_ANGLE = 10, 32  # In degrees. At a steeper one, the cutter's teeth come to a point.
MAX_SHIFT = 2


class PairSizes(NamedTuple):
    """A pair as it was specified, in millimetres and degrees. None is the standard size."""

    first: int
    second: int | None  # None for a rack.
    module: Fraction
    pressure_angle: Fraction
    shifts: tuple[Fraction, ...]
    addenda: tuple[Fraction, ...] | None
    internal: bool
    centres: Fraction | None

    @property
    def teeth(self) -> tuple[int, int | None]:
        return self.first, self.second

    @property
    def pinion(self) -> int:
        """The index of the smaller gear."""
        return 1 if self.second and self.second < self.first else 0

    @property
    def ring(self) -> int | None:
        """The index of any ring."""
        return 1 - self.pinion if self.internal else None

    @property
    def names(self) -> tuple[str, str]:
        """What a sentence calls each gear."""
        if self.first == self.second:
            return "driver", "driven gear"
        larger = "ring" if self.internal else "wheel" if self.second else RACK
        return (larger, "pinion") if self.pinion else ("pinion", larger)


def read_pair(
    first: Any,
    second: Any,
    module: Any,
    pressure_angle: Any,
    shifts: Any,
    addenda: Any,
    internal: Any,
    centres: Any,
) -> PairSizes:
    """Return the arguments of `gl.ToothPair`, each checked by itself."""
    if is_rack(first):
        raise GearlabError('The first gear drives, and cannot be a rack. Put "rack" second.')
    sizes = PairSizes(
        checks.tooth_count(first, "the first gear"),
        None if is_rack(second) else checks.tooth_count(second, 'the second gear, if not "rack",'),
        _read_module(module),
        read_pressure_angle(pressure_angle),
        tuple(map(read_shift, checks.fixed_tuple(shifts, "shifts", "first", "second"))),
        None if addenda is None else _read_addenda(addenda),
        checks.flag(internal, "internal"),
        None if centres is None else read_millimetres(centres, "centres"),
    )
    if sizes.second is None and sizes.internal:
        raise GearlabError("A rack has no inside, so leave out internal=True.")
    if sizes.second is None and sizes.shifts[1]:
        raise GearlabError("A rack has no profile shift. To move it, give centres=.")
    if sizes.internal and sizes.first == sizes.second:
        raise GearlabError(f"A ring needs more teeth than its pinion, but both have {sizes.first}.")
    return sizes


def is_rack(value: Any) -> bool:
    """Return whether an argument stands for a rack."""
    return isinstance(value, str) and value.strip().lower() == RACK


def read_millimetres(value: Any, what: str) -> Fraction:
    """Return a positive length."""
    return 1000 * quantities.read_length(value, what).size


def read_pressure_angle(value: Any) -> Fraction:
    """Return an angle in degrees, which is what a bare number means."""
    number, unit = quantities.read_number_and_unit(value, "The pressure angle", ["angle"])
    degrees = 360 * number * unit.size if unit else number
    if not MIN_ANGLE <= degrees <= MAX_ANGLE:
        raise GearlabError(
            f"The pressure angle must be from {MIN_ANGLE} to {MAX_ANGLE} degrees, not {quoted(value)}."
            " Most gears have 20."
        )
    return degrees


def read_shift(value: Any) -> Fraction:
    """Return a profile shift, in modules."""
    shift = checks.number(value, "A shift is a bare number of modules")
    if abs(shift) > MAX_SHIFT:
        raise GearlabError(
            f"A shift is counted in modules, from −{MAX_SHIFT} to {MAX_SHIFT}, not {quoted(value)}."
        )
    return shift


def _read_module(value: Any) -> Fraction:
    number, unit = quantities.read_gear_module(value, "The module")
    return checks.gear_module(1000 * number * unit.size if unit else number, "The module, in mm,")


def _read_addenda(value: Any) -> tuple[Fraction, ...]:
    is_one = isinstance(value, str) or not isinstance(value, Iterable) or hasattr(value, "units")
    both = (value, value) if is_one else checks.fixed_tuple(value, "addenda", "first", "second")
    return tuple(read_millimetres(each, "An addendum") for each in both)


def read_driver_speed(value: Any) -> Quantity:
    """Return the size of a speed, of turning or along the pitch line."""
    number, unit = read_speed(value, "The driver's speed")
    if not unit:
        example = quoted(f"{words.decimal(abs(number))} rpm")
        raise GearlabError(f"The driver's speed needs a unit, as in {example}.")
    return Quantity(abs(number), unit)


def read_driver_load(value: Any) -> Quantity:
    """Return the size of a torque, a power or a force. A bare number is in N m."""
    number, unit = quantities.read_number_and_unit(value, "The driver's load", LOAD_DIMENSIONS)
    return Quantity(abs(number), unit or units.named("N m"))
