"""The readers of `gl.Kit`'s arguments."""

import math
import re
from typing import Any

from gearlab.common import checks, units
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import MAX_TEXT
from gearlab.common.quantities import Quantity, read_any_length, read_gear_module
from gearlab.common.words import millimetres
from gearlab.making.sizes import (
    PAPERS,
    KitSizes,
    MotorShaft,
    SheetSize,
)
from gearlab.model.train import Train, hint_to_get_train, mechanism_of
from gearlab.model.transmission.transmission import Transmission
from gearlab.parts.mechanism import Mechanism

_USUAL_MODULE = 3
_MIN_MODULE, _MAX_MODULE = 0.5, 20
_MOST_RATTLE = 0.5  # Of an axle in a bore, unless the backlash is more.
_USUAL_FLAT = 0.5  # How deep the flat is on most small motors' shafts.


def read_train(subject: object) -> Train:
    """Return a train, or that of a design, a Workbench, a verdict or a machine."""
    # A transmission's own train has nothing engaged.
    train = subject if isinstance(subject, Transmission) else getattr(subject, "train", subject)
    if not isinstance(train, Train):
        hint = hint_to_get_train(subject) if train is subject else " It has no gears yet."
        found = f"this {type(subject).__name__}" if hint else quoted(subject)
        raise GearlabError(
            f"Kit takes a train, such as gl.simple_train(12, 36), not {found}.{hint}"
        )
    return train


def read_sizes(
    train: Train,
    *,
    module: Any,
    bore: Any,
    axle: Any,
    thickness: Any,
    kerf: Any,
    backlash: Any,
    motor: Any,
    sheet: Any,
) -> KitSizes:
    """Return the settings, in millimetres."""
    tooth_size = _read_module(module, mechanism_of(train))
    hole = _read_size(bore, "The bore", 0.5, 50)
    rod = hole if axle is None else _read_size(axle, "The axle", 0.5, 50)
    if rod > hole:
        raise GearlabError(
            f"An axle of {millimetres(rod)} cannot go through a bore of {millimetres(hole)}. Make the"
            f' bore a little larger, as in bore="{millimetres(rod + 0.2)}".'
        )
    sizes = KitSizes(
        module=tooth_size,
        bore=hole,
        axle=rod,
        thickness=_read_size(thickness, "The thickness", 0.2, 20),
        kerf=_read_size(kerf, "The kerf", 0, 1),
        backlash=_read_size(backlash, "The backlash", 0, 10),
        motor=None if motor is None else _read_motor(motor),
        sheet=_read_sheet(sheet),
    )
    if hole - rod > max(_MOST_RATTLE, sizes.backlash) + 1e-9:
        raise GearlabError(
            f"Gears with a bore of {millimetres(hole)} would rattle out of mesh on an axle of"
            f' {millimetres(rod)}. Make the bore just a little larger, as in bore="{millimetres(rod + 0.2)}".'
        )
    narrowest = min(rod, sizes.thickness, sizes.module)
    if sizes.kerf > narrowest / 2:
        raise GearlabError(
            f"A kerf of {millimetres(sizes.kerf)} is too wide to cut holes and teeth of"
            f" {millimetres(narrowest)}. It may be at most half of the least of the module, the bore and"
            " the thickness. For card or a 3D printer, give kerf=0."
        )
    return sizes


def _read_size(value: Any, what: str, least: float, most: float) -> float:
    return _in_range(1000 * read_any_length(value, what).size, what, least, most)


def _in_millimetres(number: Any, unit: units.Unit | None) -> Any:
    return Quantity(number, unit or units.named("mm")).size * 1000


def _in_range(length: Any, what: str, least: float, most: float) -> float:
    if not least - 1e-9 <= length <= most:
        raise GearlabError(
            f"{what} must be from {least} to {most:,} mm, not {millimetres(length)}."
        )
    return float(length)


def _read_module(value: Any, mechanism: Mechanism) -> float:
    if value is not None:
        given = _in_millimetres(*read_gear_module(value, "The module"))
        return _in_range(given, "The module", _MIN_MODULE, _MAX_MODULE)
    try:
        return _in_range(_own_module(mechanism), "A kit's module", _MIN_MODULE, _MAX_MODULE)
    except GearlabError as error:
        raise GearlabError(f'{error} That is the train\'s own, so give module="3 mm".') from None


def _own_module(mechanism: Mechanism) -> float:
    """Return the size that a train's module, or its rack's pitch, gives its teeth."""
    if mechanism.has_real_size:
        return float(_in_millimetres(mechanism.module, mechanism.module_unit))
    pitches = (rack.pitch for rack in mechanism.pitched_rims.values() if not rack.is_thread)
    return next((float(pitch.size) * 1000 / math.pi for pitch in pitches if pitch), _USUAL_MODULE)


def _read_motor(value: Any) -> MotorShaft:
    what = "The motor's shaft"
    if not isinstance(value, tuple | list):
        diameter = _read_size(value, what, 2, 50)
        return MotorShaft(diameter, diameter - _USUAL_FLAT)
    sizes = checks.fixed_tuple(value, what, "diameter", "size across the flat")
    diameter, across = (_read_size(each, what, 1, 50) for each in sizes)
    if not diameter / 2 < across < diameter:
        raise GearlabError(
            f"Across its flat, a shaft of {millimetres(diameter)} must measure less than that, and more"
            f' than half of it, as in motor=("5 mm", "4.5 mm"). It cannot be {millimetres(across)}.'
        )
    return MotorShaft(diameter, across)


def _read_sheet(value: Any) -> SheetSize:
    sides = value
    if isinstance(value, str) and len(value) <= MAX_TEXT:
        if paper := PAPERS.get(value.lower().removeprefix("us").strip()):
            return paper
        sides = re.split(r"[xX×*]|\bby\b", value)
        # In "24 x 12 in", the unit is that of both sides.
        if len(sides) == 2 and not re.sub(r"[\d\s.,/-]", "", sides[0]):
            sides[0] += re.sub(r"^[\d\s.,/-]*", "", sides[1])
    try:
        sides = checks.fixed_tuple(sides, "The sheet", "width", "height")
    except GearlabError:
        raise GearlabError(
            'The sheet must be a width and a height, such as "600 x 400 mm", or "A4", "A3", "A2" or'
            f' "letter", not {quoted(value)}.'
        ) from None
    return SheetSize(*(_read_size(side, "A side of the sheet", 100, 3_000) for side in sides))
