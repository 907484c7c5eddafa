"""The numbers that vary: reading `vary`, and putting one variant's numbers into a scenario."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import product
from typing import Any

from gearlab.classroom.pupil_names import printable
from gearlab.classroom.scenario import tooth_profile
from gearlab.classroom.scenario.amounts import Amount, amount_of, number_of, unit_of
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.common import checks, pitches, quantities, units
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.frozen import FrozenDict
from gearlab.common.numbers import sign
from gearlab.common.quantities import Quantity
from gearlab.common.seeded_random import SeededRandom
from gearlab.common.units import Dimension, Unit
from gearlab.model.analysis.variation import ring_tooth_terms
from gearlab.model.loads.arguments import LOAD_DIMENSIONS, read_losses
from gearlab.model.speeds.arguments import SPEED_DIMENSIONS
from gearlab.model.train import Train, copy_train, mechanism_of, without_positions
from gearlab.parts.names import stored_spelling

MAX_VALUES = 1_000
MAX_NAMES = 200  # In `vary`: a size, a speed and a load for each member, and some more.
MAX_OWN_NUMBERS = 20  # The teacher's own, in `vary` and again in `values`.
MAX_TRIED = 1_000  # What a quiz gives each pupil depends on this.

Vary = Mapping[str, tuple[Amount, ...]]
"""The values that each number may have, by its key."""

Variant = Mapping[str, Amount]
"""One of those values for each key, and then whatever the teacher's functions make of them."""

_UNIT_KINDS: tuple[Dimension, ...] = ("length", *SPEED_DIMENSIONS, *LOAD_DIMENSIONS)
_OWN_NAME = re.compile(r"[^\W\d][\w ]{0,39}")
_MAX_UNIT_LENGTH = 20
_LARGEST = 10**30


def read_vary(vary: Any, scenario: Scenario | None, has_own_numbers: bool) -> Vary:
    """Return the values for each thing that varies. Their unit says which of a member's numbers is meant.

    If the question `has_own_numbers`, a name that is none of the scenario's is one of those.
    """
    if not isinstance(vary, Mapping):
        raise GearlabError(
            f'vary gives values by name, as in {{"B": range(30, 91, 5)}}, not {quoted(vary)}.'
        )
    checks.ordered_items(iter(vary), "vary", MAX_NAMES)
    read: dict[str, list[Amount]] = {}
    for name, listed in vary.items():
        what = f"vary[{quoted(name)}]"
        values = checks.unordered_items(listed, what, MAX_VALUES)
        if not values:
            raise GearlabError(
                f"{what} is empty: {quoted(listed)} has no values. Try range(30, 91, 5)."
            )
        if scenario and (not has_own_numbers or is_a_scenarios_key(name, scenario)):
            for value in values:
                key, amount = _read_value(name, value, what, scenario)
                read.setdefault(key, []).append(amount)
        else:
            read[read_own_name(name, "vary")] = _read_own_numbers(values, what)
    return FrozenDict((key, tuple(dict.fromkeys(values))) for key, values in read.items())


def is_a_scenarios_key(name: Any, scenario: Scenario) -> bool:
    """Return whether a name in `vary` is meant for a number of the train, or for one that is stated of it."""
    mechanism = scenario.mechanism
    is_stated = {
        "efficiency": scenario.efficiency,
        "distance": scenario.distance,
        "module": mechanism.gears,
        "pressure_angle": scenario.profile,
        "centres": scenario.profile,
    }
    if not isinstance(name, str) or "." in name or is_stated.get(name):
        return True
    return bool(stored_spelling(name, mechanism.members))


def read_own_name(name: Any, what: str) -> str:
    """Return the name of one of the teacher's own numbers."""
    if not (isinstance(name, str) and _OWN_NAME.fullmatch(name)):
        raise GearlabError(
            f"A name in {what} starts with a letter, and has up to 40 letters, digits and spaces,"
            f" unlike {quoted(name)}."
        )
    return name


def read_own_number(value: Any, what: str) -> Amount:
    """Return one of the teacher's own numbers. Any unit will do, and keeps its spelling."""
    if hasattr(value, "magnitude") and hasattr(value, "units"):  # From pint.
        value = f"{value.magnitude} {value.units:~P}"
    number, written = quantities.split_number_and_unit(value, what)
    if number and not Fraction(1, _LARGEST) < abs(number) < _LARGEST:
        raise GearlabError(f"{what} is {quoted(value)}, which is too large or too small to set.")
    if not written:
        return number
    if len(written) > _MAX_UNIT_LENGTH:
        raise GearlabError(f"{what} has a unit of over {_MAX_UNIT_LENGTH} characters.")
    unit = units.find_unit(written) or Unit("", "other", Fraction(1))
    return Quantity(number, unit._replace(name=printable(written)))


def _read_own_numbers(values: Sequence[Any], what: str) -> list[Amount]:
    """Return some values in the unit of the first, since a function is given only the number."""
    amounts = [read_own_number(value, f"Each value in {what}") for value in values]
    unit = unit_of(amounts[0])
    for value, amount in zip(values, amounts, strict=True):
        other = unit_of(amount)
        is_same = other and unit and other[1:] == unit[1:] and other.kind != "other"
        if other != unit and other and not is_same:
            raise GearlabError(
                f"{what} has {quoted(values[0])} and {quoted(value)}. Write them all in one unit."
            )
    return [amount_of(number_of(amount), unit) for amount in amounts]


def _read_value(name: Any, value: Any, what: str, scenario: Scenario) -> tuple[str, Amount]:
    """Return one value in `vary`, after the key of the number that it is for."""
    mechanism = scenario.mechanism
    member = stored_spelling(name, mechanism.members)
    if scenario.profile and tooth_profile.is_a_key(name):
        return name, tooth_profile.read_value(name, value, scenario.profile)
    if not member and name in ("efficiency", "distance", "module"):
        return name, _read_named_value(name, value, what, scenario)
    aspect = ""  # It is "speed", "load" or "pitch", or is empty for a size.
    if not member:
        stem, _, aspect = str(name).rpartition(".")
        is_known = aspect in ("speed", "load", "pitch")
        member = mechanism.find_member(stem if is_known else name, "vary")
    if aspect == "pitch":
        if member not in mechanism.pitched_rims:
            raise GearlabError(
                f"{what} varies the pitch of a rack or a screw, but {member} has none."
            )
        if member in mechanism.screws:
            return f"{member}.pitch", pitches.read_thread_pitch(value)
        return f"{member}.pitch", quantities.read_pitch(value, f"Each value in {what}")
    number, unit = quantities.read_number_and_unit(value, f"Each value in {what}", _UNIT_KINDS)
    if unit and not aspect:
        aspect = _aspect_measured_in(unit)
    if not aspect and member in mechanism.diameters:
        length = Quantity(number, unit or mechanism.diameters[member].unit)
        return member, quantities.read_length(length, what)
    if not aspect and member in mechanism.gears:
        return member, Fraction(checks.tooth_count(value, f"{member} in vary"))
    aspect = aspect or "speed"  # A carrier or a shaft has no size.
    original = (scenario.given if aspect == "speed" else scenario.loads).get(member)
    if original is None:
        raise GearlabError(
            f"{what} varies the {aspect} of {member}, which the question does not start from. Put one in"
            f" {'given' if aspect == 'speed' else 'loads'}=, or vary another."
        )
    original_unit = unit_of(original)
    is_another_kind = unit and (not original_unit or unit.kind != original_unit.kind)
    if number <= 0 or is_another_kind:
        wanted = f"a {original_unit.kind}" if original_unit else "a bare number"
        raise GearlabError(f"Each value in {what} must be {wanted} above 0, not {quoted(value)}.")
    return f"{member}.{aspect}", amount_of(number, unit or original_unit)


def _read_named_value(name: str, value: Any, what: str, scenario: Scenario) -> Amount:
    """Return a value for the efficiency, the distance or the module."""
    mechanism = scenario.mechanism
    if name == "efficiency":
        if not isinstance(scenario.efficiency, Fraction):
            raise GearlabError(
                'To vary the efficiency, give the question one, as in efficiency="90%".'
            )
        return read_losses(value, mechanism).overall
    if name == "distance":
        if not scenario.distance:
            raise GearlabError('To vary the distance, give the question one, as in distance="2 m".')
        number, unit = quantities.read_number_and_unit(value, f"Each value in {what}", ["length"])
        return quantities.read_length(Quantity(number, unit or scenario.distance.unit), what)
    if mechanism.modules or not mechanism.gears:
        raise GearlabError("To vary the module, the train needs gears that all have one module.")
    number, unit = quantities.read_gear_module(value, f"Each value in {what}")
    return Quantity(
        checks.gear_module(number, f"Each value in {what}"), unit or mechanism.length_unit
    )


def _aspect_measured_in(unit: Unit) -> str:
    if unit.kind in SPEED_DIMENSIONS:
        return "speed"
    return "load" if unit.kind in LOAD_DIMENSIONS else ""


def candidate_variants(vary: Vary) -> Iterator[Variant]:
    """Yield every choice of values or, if there are too many, a fixed sample. The order is random."""
    keys = sorted(vary)
    rng = SeededRandom("variants")
    lists = [sorted(vary[key], key=number_of) for key in keys]
    picks: Sequence[tuple[Amount, ...]]
    if math.prod(map(len, lists)) <= MAX_TRIED:
        picks = rng.shuffled(product(*lists))
    else:
        picks = [tuple(map(rng.choice, lists)) for _ in range(MAX_TRIED)]
    return (FrozenDict(zip(keys, pick, strict=True)) for pick in dict.fromkeys(picks))


def with_values(scenario: Scenario, values: Variant) -> Scenario:
    """Return a scenario with a variant's numbers in place of those that it has."""
    members = scenario.mechanism.members
    sizes = {member: values[member] for member in scenario.mechanism.sizes if member in values}
    teeth = scenario.train.gears
    for ring, terms in ring_tooth_terms(scenario.train).items():
        growth = sum(number_of(sizes[gear]) - teeth[gear] for gear in terms if gear in sizes)
        sizes.setdefault(ring, teeth[ring] + Fraction(growth))
    given = dict(scenario.given)
    for member, speed in given.items():
        new = values.get(f"{member}.speed", speed)
        direction = sign(number_of(speed)) or 1
        given[member] = amount_of(abs(number_of(new)) * direction, unit_of(new))
    loads = dict(scenario.loads)
    for member in loads:
        load = values.get(f"{member}.load")
        if isinstance(load, Quantity):
            loads[member] = load
    stated = {key: values[key] for key in values if key not in members}
    efficiency = scenario.efficiency
    if isinstance(efficiency, Fraction):
        efficiency = number_of(stated.get("efficiency", efficiency))
    distance = stated.get("distance")
    return replace(
        scenario,
        train=with_tooth_sizes(scenario.resized(sizes).train, stated),
        profile=scenario.profile and tooth_profile.with_values(scenario.profile, stated),
        given=FrozenDict(given),
        loads=FrozenDict(loads),
        efficiency=efficiency,
        distance=distance
        if scenario.distance and isinstance(distance, Quantity)
        else scenario.distance,
    )


def with_tooth_sizes(train: Train, values: Variant) -> Train:
    """Return a train with any module, and any pitch of a rack, that is among some values."""
    mechanism = mechanism_of(train)
    changes: dict[str, Any] = {}
    if "module" in values and mechanism.gears:
        changes["module"] = values["module"]
    rims = dict(mechanism.stated_rims)
    for member, rim in mechanism.pitched_rims.items():
        pitch = values.get(f"{member}.pitch")
        if isinstance(pitch, Quantity):
            rims[member] = replace(rim, pitch=pitch)
            changes["joints"] = rims.values()
    return copy_train(without_positions(train), **changes) if changes else train
