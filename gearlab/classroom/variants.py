"""The variants of a teacher's question: reading `vary`, and choosing those that a quiz draws from."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import product
from typing import Any, NamedTuple

from gearlab.classroom.asks.ask import Ask
from gearlab.classroom.scenario.amounts import Amount, amount_of, number_of, unit_of
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.common import checks, quantities
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.frozen import FrozenDict
from gearlab.common.numbers import sign
from gearlab.common.quantities import Quantity
from gearlab.common.seeded_random import SeededRandom
from gearlab.common.units import Dimension, Unit
from gearlab.model.analysis.variation import ring_tooth_terms
from gearlab.model.fit import obstacles_of
from gearlab.model.loads.arguments import LOAD_DIMENSIONS, read_losses
from gearlab.model.speeds.arguments import SPEED_DIMENSIONS
from gearlab.parts.names import stored_spelling

MAX_VALUES = 1_000
# What a quiz gives each pupil depends on these four.
MAX_TRIED = 1_000
MAX_KEPT = 120
_MIN_KEPT = 6  # With fewer tidy variants than this, some untidy ones join them.
_TIDY_WEIGHT = 3  # Each tidy one is then drawn this many times as often.

# How untidy a number is, and what is added if the driver and the target turn at one speed.
_WHOLE, _TWO_DECIMALS, _LONGER = 0, 1, 2
_TRIVIAL_PENALTY = 3

Vary = Mapping[str, tuple[Amount, ...]]
"""The values that each number may have, by its key."""

Variant = Mapping[str, Amount]
"""One of those values for each key."""

_UNIT_KINDS: tuple[Dimension, ...] = ("length", *SPEED_DIMENSIONS, *LOAD_DIMENSIONS)


class VariantPool(NamedTuple):
    """The variants that a quiz draws from, each as often as it is to be drawn."""

    variants: tuple[Variant, ...]
    rests_on_fit: bool = False  # Whether `fit()` kept any out, so that another release might not.


class _RankedVariant(NamedTuple):
    untidiness: int
    variant: Variant
    ask: Ask


def read_vary(vary: Any, scenario: Scenario) -> Vary:
    """Return the values for each thing that varies. Their unit says which of a member's numbers is meant."""
    if not isinstance(vary, Mapping):
        raise GearlabError(
            f'vary gives values by name, as in {{"B": range(30, 91, 5)}}, not {quoted(vary)}.'
        )
    read: dict[str, tuple[Amount, ...]] = {}
    for name, listed in vary.items():
        what = f"vary[{quoted(name)}]"
        values = checks.unordered_items(listed, what, MAX_VALUES)
        if not values:
            raise GearlabError(
                f"{what} is empty: {quoted(listed)} has no values. Try range(30, 91, 5)."
            )
        for value in values:
            key, amount = _read_value(name, value, what, scenario)
            read[key] = (*read.get(key, ()), amount)
    return FrozenDict((key, tuple(dict.fromkeys(values))) for key, values in read.items())


def select_variants(ask: Ask, vary: Vary) -> VariantPool:
    """Return the tidiest variants that can be built and answered."""
    ranked: list[_RankedVariant] = []
    rejections: list[str] = []
    for variant in candidate_variants(vary):
        try:
            other = apply_variant(ask, variant)
            ranked.append(_RankedVariant(_untidiness(other), variant, other))
        except GearlabError as fault:
            rejections.append(str(fault))
    ranked.sort(key=lambda each: each.untidiness)
    kept: list[_RankedVariant] = []
    misfits: list[str] = []
    tolerated = set(obstacles_of(ask.scenario.train.fit()))  # The teacher's own train has these.
    for each in ranked:
        has_enough = len(kept) >= _MIN_KEPT and each.untidiness > kept[0].untidiness
        if has_enough or len(kept) == MAX_KEPT:
            break
        try:
            _check_variant(each.ask, ask)
        except GearlabError as fault:
            rejections.append(str(fault))
            continue
        found = obstacles_of(each.ask.scenario.train.fit())
        obstacles = [obstacle for obstacle in found if obstacle not in tolerated]
        if obstacles:
            misfits.append(obstacles[0].sentence)
        else:
            kept.append(each)
    rejections += misfits
    if rejections and all(each.ask == ask for each in kept):
        raise GearlabError(
            f"vary= leaves no variant that can be built and answered, of {len(rejections):,} tried. In one:"
            f" {rejections[0]} Give other values, or vary the gears that must change with these."
        )
    return VariantPool(_weighted_variants(kept), rests_on_fit=bool(misfits))


def _weighted_variants(kept: Sequence[_RankedVariant]) -> tuple[Variant, ...]:
    """Return some variants, which come tidiest first. If they differ in that, the tidiest repeat."""
    tidiest = kept[0].untidiness
    is_mixed = kept[-1].untidiness > tidiest
    variants: list[Variant] = []
    for each in kept:
        copies = _TIDY_WEIGHT if is_mixed and each.untidiness == tidiest else 1
        variants += [each.variant] * copies
    return tuple(variants)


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


def apply_variant(ask: Ask, variant: Variant) -> Ask:
    """Return an ask with a variant's numbers."""
    return replace(ask, scenario=_with_values(ask.scenario, variant))


def _read_value(name: Any, value: Any, what: str, scenario: Scenario) -> tuple[str, Amount]:
    """Return one value in `vary`, after the key of the number that it is for."""
    mechanism = scenario.mechanism
    if name == "efficiency" and name not in mechanism.members:
        if not isinstance(scenario.efficiency, Fraction):
            raise GearlabError(
                'To vary the efficiency, give the question one, as in efficiency="90%".'
            )
        return name, read_losses(value, mechanism).overall
    member = stored_spelling(name, mechanism.members)
    aspect = ""  # It is "speed" or "load", or is empty for a size.
    if not member:
        stem, _, aspect = str(name).rpartition(".")
        member = mechanism.find_member(stem if aspect in ("speed", "load") else name, "vary")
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


def _aspect_measured_in(unit: Unit) -> str:
    if unit.kind in SPEED_DIMENSIONS:
        return "speed"
    return "load" if unit.kind in LOAD_DIMENSIONS else ""


def _with_values(scenario: Scenario, values: Variant) -> Scenario:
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
    share = None if "efficiency" in sizes else values.get("efficiency")
    efficiency = scenario.efficiency if share is None else number_of(share)
    return replace(
        scenario.resized(sizes),
        given=FrozenDict(given),
        loads=FrozenDict(loads),
        efficiency=efficiency,
    )


def _untidiness(ask: Ask) -> int:
    """Return 0 if the answer and what is stated are whole, 1 if they are short, and otherwise more."""
    scenario = ask.scenario
    implied = [number_of(scenario.speed(m, unit)) for m, unit in scenario.implied.items()]
    numbers = [ask.value, *implied]
    # A ratio counts either way up, so that a convention changes nobody's numbers.
    if scenario.states_ratio:
        numbers.append(max(scenario.motion.reduction, 1 / scenario.motion.reduction))
    elif ask.ratio:
        numbers = [max(abs(ask.value), 1 / abs(ask.value))]
    speeds = scenario.motion.speeds
    is_one_to_one = abs(speeds.get(scenario.train.driver, 0)) == abs(
        speeds.get(scenario.train.target, 0)
    )
    is_trivial = is_one_to_one and not ask.answer_format.choices  # Upside down, it is still right.
    worst = max(map(_untidiness_of_number, numbers))
    return worst + _TRIVIAL_PENALTY if is_trivial else worst


def _untidiness_of_number(number: Fraction) -> int:
    if number.denominator == 1:
        return _WHOLE
    return _TWO_DECIMALS if 100 % number.denominator == 0 else _LONGER


def _check_variant(variant: Ask, original: Ask) -> None:
    """Refuse a variant that has no one answer, or that reverses a speed which is stated."""
    variant.check()
    for member in original.scenario.implied:  # A teacher's text may say which way it turns.
        before = original.scenario.motion.speeds[member]
        after = variant.scenario.motion.speeds[member]
        if sign(before) != sign(after):
            raise GearlabError(f"{member} would turn the other way.")
