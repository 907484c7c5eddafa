"""The teeth of a question that is about a `ToothPair`: its train, and its numbers by key.

Such a question is a scenario with a `profile`, so it has a train's speeds, loads and variants too.
"""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from gearlab.classroom.scenario.amounts import Amount, number_of
from gearlab.common import units, words
from gearlab.common.errors import GearlabError
from gearlab.common.quantities import Quantity
from gearlab.model.joints.rack import Rack
from gearlab.model.teeth.arguments import (
    RACK,
    PairSizes,
    read_millimetres,
    read_pressure_angle,
    read_shift,
)
from gearlab.model.teeth.pair import ToothPair, faults_of, loses_contact, pair_from_sizes, sizes_of
from gearlab.model.train import Train, mechanism_of

SHIFT_KEYS = ("A.shift", "B.shift")
_MILLIMETRES = units.named("mm")
_DEGREES = units.named("degrees")._replace(name="°")


def gear_names(profile: PairSizes) -> tuple[str, str]:
    """Return what a question calls the driver and the other."""
    return "A", "B" if profile.second else RACK


def train_of(pair: ToothPair) -> Train:
    """Return a pair as a train, which gives its speeds and torques."""
    sizes = sizes_of(pair)
    module: Any = Quantity(sizes.module, _MILLIMETRES)
    if not sizes.second:
        return Train({"A": sizes.first}, joints=[Rack("A")], module=module)
    rings = [] if sizes.ring is None else [gear_names(sizes)[sizes.ring]]
    return Train({"A": sizes.first, "B": sizes.second}, [("A", "B")], internal=rings, module=module)


def pair_of(train: Train, profile: PairSizes) -> ToothPair:
    """Return the pair that has a train's counts and module, which may have been varied."""
    mechanism = mechanism_of(train)
    module = mechanism.module * mechanism.length_unit.size / _MILLIMETRES.size
    sizes = profile._replace(first=train.gears["A"], second=train.gears.get("B"), module=module)
    if sizes.internal and (sizes.first == sizes.second or sizes.ring != profile.ring):
        raise GearlabError("A ring needs more teeth than its pinion.")
    return pair_from_sizes(sizes)


def stored_sizes(pair: ToothPair) -> dict[str, Any]:
    """Return a pair's sizes, as a file holds them."""
    sizes = sizes_of(pair)
    stored = sizes._asdict() | {"second": sizes.second or RACK}
    return {name: value for name, value in stored.items() if value is not None}


def stated_numbers(profile: PairSizes) -> dict[str, Amount]:
    """Return the pressure angle, and any other size that is not the standard one."""
    names = gear_names(profile)
    found: dict[str, Amount] = {"pressure_angle": Quantity(profile.pressure_angle, _DEGREES)}
    if any(profile.shifts):
        found |= dict(zip(SHIFT_KEYS[: 2 if profile.second else 1], profile.shifts, strict=False))
    for name, addendum in zip(names, profile.addenda or (), strict=False):
        found[f"{name}.addendum"] = Quantity(addendum, _MILLIMETRES)
    if profile.centres:
        found["centres"] = Quantity(profile.centres, _MILLIMETRES)
    return found


def lengths_of(pair: ToothPair) -> dict[str, Amount]:
    """Return each addendum and the centre distance, whether or not they were stated."""
    keys = (*(f"{name}.addendum" for name in gear_names(sizes_of(pair))), "centres")
    lengths = (
        Fraction(words.to_figures(each, 6)) for each in (*pair.addenda, pair.centre_distance)
    )
    return {key: Quantity(length, _MILLIMETRES) for key, length in zip(keys, lengths, strict=True)}


def is_a_key(name: object) -> bool:
    """Return whether a name in `vary` is that of one of these numbers."""
    last = str(name).rpartition(".")[2]
    return last in ("pressure_angle", "pressure angle", "centres", "shift", "addendum")


def read_value(key: str, value: Any, profile: PairSizes) -> Amount:
    """Return one value that a number may have."""
    stated = stated_numbers(profile)
    if key not in stated:
        raise GearlabError(
            f"The pair states no {key}, but only {words.listed(stated)}. To vary another size, give the"
            " pair one, with shifts=, addenda= or centres=."
        )
    if key == "pressure_angle":
        return Quantity(read_pressure_angle(value), _DEGREES)
    if key in SHIFT_KEYS:
        return read_shift(value)
    return Quantity(read_millimetres(value, f"Each value of {key}"), _MILLIMETRES)


def with_values(profile: PairSizes, values: Mapping[str, Amount]) -> PairSizes:
    """Return a profile with any of its numbers that are among some values."""
    own = stated_numbers(profile)
    numbers = {key: number_of(values.get(key, amount)) for key, amount in own.items()}
    return profile._replace(
        pressure_angle=numbers["pressure_angle"],
        shifts=tuple(numbers.get(key, Fraction(0)) for key in SHIFT_KEYS),
        addenda=profile.addenda and tuple(numbers[f"{n}.addendum"] for n in gear_names(profile)),
        centres=numbers.get("centres"),
    )


def check_has_no_new_fault(variant: ToothPair, original: ToothPair) -> None:
    """Refuse a variant that would not work as well as the teacher's own pair does."""
    known = {fault.kind for fault in faults_of(original)}
    for kind, sentence in faults_of(variant):
        is_harmless = kind in ("undercut", "trimmed") and not loses_contact(variant)
        if kind not in known and not is_harmless:
            raise GearlabError(sentence)
