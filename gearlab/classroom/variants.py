"""The other numbers that a question may have, so that each pupil gets their own."""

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
from gearlab.common.units import Dimension
from gearlab.model.analysis.variation import followers
from gearlab.model.loads.arguments import LOADS, read_losses
from gearlab.model.speeds.arguments import SPEEDS
from gearlab.parts.names import spelt

MAX_VALUES = 1_000
# What a quiz gives each pupil depends on these four.
MOST_TRIED = 1_000
MOST_KEPT = 120
_FEWEST = 6  # With fewer tidy variants than this, some untidy ones join them.
_TIDY_SHARE = 3  # Each tidy one is then drawn this many times as often.

Vary = Mapping[str, tuple[Amount, ...]]
"""The values that each number may have, by its key."""

Variant = Mapping[str, Amount]
"""One of those values for each key."""

_KINDS: tuple[Dimension, ...] = ("length", *SPEEDS, *LOADS)


class Selection(NamedTuple):
    """The variants that a quiz draws from, each as often as it is to be drawn."""

    variants: tuple[Variant, ...]
    rests_on_fit: bool = False  # Whether `fit()` kept any out, so that another release might not.


def read_vary(vary: Any, scenario: Scenario) -> Vary:
    """Return the values for each thing that varies. Their unit says which of a member's numbers is meant."""
    if not isinstance(vary, Mapping):
        raise GearlabError(
            f'vary gives values by name, as in {{"B": range(30, 91, 5)}}, not {quoted(vary)}.'
        )
    read: dict[str, tuple[Amount, ...]] = {}
    for name, listed in vary.items():
        what = f"vary[{quoted(name)}]"
        if not (values := checks.entries(listed, what, MAX_VALUES)):
            raise GearlabError(
                f"{what} is empty: {quoted(listed)} has no values. Try range(30, 91, 5)."
            )
        for value in values:
            key, amount = _read_value(name, value, what, scenario)
            read[key] = (*read.get(key, ()), amount)
    return FrozenDict((key, tuple(dict.fromkeys(values))) for key, values in read.items())


def select(ask: Ask, vary: Vary) -> Selection:
    """Return the tidiest variants that can be built and answered."""
    ranked, faults = [], []
    for variant in candidates(vary):
        try:
            other = varied(ask, variant)
            ranked.append((_untidiness(other), variant, other))
        except GearlabError as fault:
            faults.append(str(fault))
    ranked.sort(key=lambda entry: entry[0])
    kept: list[tuple[int, Variant, Ask]] = []
    misfits: list[str] = []
    allowed = set(ask.scenario.train.fit())  # A fault of the teacher's own train is let by.
    for rank, variant, other in ranked:
        if len(kept) == MOST_KEPT or (len(kept) >= _FEWEST and rank > kept[0][0]):
            break
        if unfair := _why_unfair(other, ask):
            faults.append(unfair)
        elif obstacles := [each for each in other.scenario.train.fit() if each not in allowed]:
            misfits.append(obstacles[0])
        else:
            kept.append((rank, variant, other))
    faults += misfits
    if faults and all(other == ask for *_, other in kept):
        raise GearlabError(
            f"vary= leaves no variant that can be built and answered, of {len(faults):,} tried. In one:"
            f" {faults[0]} Give other values, or vary the gears that must change with these."
        )
    tidiest, is_mixed = kept[0][0], kept[-1][0] > kept[0][0]
    weighted = (
        variant
        for rank, variant, _ in kept
        for _ in range(_TIDY_SHARE if is_mixed and rank == tidiest else 1)
    )
    return Selection(tuple(weighted), rests_on_fit=bool(misfits))


def candidates(vary: Vary) -> Iterator[Variant]:
    """Yield every choice of values or, if there are too many, a fixed sample. The order is random."""
    keys, rng = sorted(vary), SeededRandom("variants")
    lists = [sorted(vary[key], key=number_of) for key in keys]
    picks: Sequence[tuple[Amount, ...]]
    if math.prod(map(len, lists)) <= MOST_TRIED:
        picks = rng.shuffled(product(*lists))
    else:
        picks = [tuple(map(rng.choice, lists)) for _ in range(MOST_TRIED)]
    return (FrozenDict(zip(keys, pick, strict=True)) for pick in dict.fromkeys(picks))


def varied(ask: Ask, variant: Variant) -> Ask:
    """Return an ask with a variant's numbers."""
    return replace(ask, scenario=_with_values(ask.scenario, variant))


def _read_value(name: Any, value: Any, what: str, scenario: Scenario) -> tuple[str, Amount]:
    mechanism = scenario.mechanism
    if name == "efficiency" and name not in mechanism.members:
        if not isinstance(scenario.efficiency, Fraction):
            raise GearlabError(
                'To vary the efficiency, give the question one, as in efficiency="90%".'
            )
        return name, read_losses(value, mechanism).overall
    member, aspect = spelt(name, mechanism.members), ""
    if not member:
        stem, _, aspect = str(name).rpartition(".")
        member = mechanism.member(stem if aspect in ("speed", "load") else name, "vary")
    number, unit = quantities.split(value, f"Each value in {what}", _KINDS)
    if unit and not aspect:
        aspect = "speed" if unit.kind in SPEEDS else "load" if unit.kind in LOADS else ""
    if not aspect and member in mechanism.diameters:
        return member, quantities.length(
            Quantity(number, unit or mechanism.diameters[member].unit), what
        )
    if not aspect and member in mechanism.gears:
        return member, Fraction(checks.tooth_count(value, f"{member} in vary"))
    aspect = aspect or "speed"  # A carrier or a shaft has no size.
    own = (scenario.given if aspect == "speed" else scenario.loads).get(member)
    if own is None:
        raise GearlabError(
            f"{what} varies the {aspect} of {member}, which the question does not start from. Put one in"
            f" {'given' if aspect == 'speed' else 'loads'}=, or vary another."
        )
    old = unit_of(own)
    if number <= 0 or (unit and (not old or unit.kind != old.kind)):
        like = f"a {old.kind}" if old else "a bare number"
        raise GearlabError(f"Each value in {what} must be {like} above 0, not {quoted(value)}.")
    return f"{member}.{aspect}", amount_of(number, unit or old)


def _with_values(scenario: Scenario, values: Variant) -> Scenario:
    sizes = {member: values[member] for member in scenario.mechanism.sizes if member in values}
    teeth = scenario.train.gears
    for ring, terms in followers(scenario.train).items():
        growth = sum(number_of(sizes[gear]) - teeth[gear] for gear in terms if gear in sizes)
        sizes.setdefault(ring, teeth[ring] + Fraction(growth))
    given, loads = dict(scenario.given), dict(scenario.loads)
    for member, speed in given.items():
        new = values.get(f"{member}.speed", speed)
        given[member] = amount_of(abs(number_of(new)) * (sign(number_of(speed)) or 1), unit_of(new))
    for member in loads:
        if isinstance(load := values.get(f"{member}.load"), Quantity):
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
    driver, target = (
        abs(scenario.motion.speeds.get(end, 0))
        for end in (scenario.train.driver, scenario.train.target)
    )
    is_trivial = driver == target and not ask.form.choices  # Upside down, it is still right.
    worst = max(0 if n.denominator == 1 else 1 if 100 % n.denominator == 0 else 2 for n in numbers)
    return worst + 3 * is_trivial


def _why_unfair(other: Ask, own: Ask) -> str:
    """Return why a variant cannot be asked, if it cannot."""
    try:
        other.check()
    except GearlabError as fault:
        return str(fault)
    for member in own.scenario.implied:  # A teacher's text may say which way it turns.
        before, after = (sign(each.scenario.motion.speeds[member]) for each in (own, other))
        if before != after:
            return f"{member} would turn the other way."
    return ""
