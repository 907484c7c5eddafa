"""Follow-through: what a part's answer would be, if a pupil's answers to earlier parts were right.

Most answers are products of a few factors, so an error in an earlier one multiplies a later one that
has those factors too. Where that is not so, the train is solved again with the pupil's number in it.

These follow:

- From a ratio, speed, load, distance, advantage or efficiency: an answer that is worked out by way of
  it, such as a torque from a speed, or the whole ratio from those of its stages.
- From a direction or a sign: one further along the drive.
- From a speed or a ratio round a carrier: another speed in that planetary set or differential, or the
  torque that holds a member.
- From a missing size: whatever depends on that size.
- From a ratio or a centre distance: a missing size. A count may be rounded to the nearest tooth.

Nothing follows from an answer that is blank or cannot be read, and nothing to or from a formula, whose
steps cannot be seen. The true answer is always right too.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from gearlab.classroom.answers.answer_format import DIRECTION
from gearlab.classroom.answers.feedback import has_the_right_sign
from gearlab.classroom.answers.grammar import parse
from gearlab.classroom.asks.ask import Ask
from gearlab.classroom.asks.centre_distance import CentreDistance
from gearlab.classroom.asks.diameter import Diameter
from gearlab.classroom.asks.direction import Direction
from gearlab.classroom.asks.load import Load
from gearlab.classroom.asks.missing_size import MissingSize
from gearlab.classroom.asks.solved import SolvedAsk
from gearlab.classroom.asks.speed import Speed
from gearlab.classroom.asks.speed_ratio import SpeedRatio
from gearlab.classroom.asks.teeth import Teeth
from gearlab.classroom.asks.tooth_pair.pair_ask import PairAsk
from gearlab.classroom.asks.velocity_ratio import VelocityRatio
from gearlab.classroom.scenario import factors, hidden_size
from gearlab.classroom.scenario.factors import Factor, Factors
from gearlab.classroom.scenario.scenario import is_rim_unit
from gearlab.common import units
from gearlab.common.errors import GearlabError
from gearlab.common.numbers import sign
from gearlab.model.motion import outcome_of
from gearlab.model.train import copy_train

_MAX_ERROR = 10**12  # An answer that is out by more leads to nothing.


class EarlierError(NamedTuple):
    """An earlier answer that is not the true one, though it may be near enough to be right."""

    part: int  # Its index.
    ask: SolvedAsk
    size: Fraction  # Over the true size.
    is_reversed: bool  # Whether its sign or its direction is wrong.


class FollowedAnswer(NamedTuple):
    """What some earlier errors do to an answer."""

    sources: tuple[int, ...]  # The indices of those parts.
    size: Fraction  # Over the true size.
    is_reversed: bool


def earlier_error(index: int, ask: Ask, typed: object) -> EarlierError | None:
    """Return how an answer is off, if it is, and can be read as the right kind of thing."""
    if not (isinstance(ask, SolvedAsk) and ask.value):
        return None
    answer = parse(typed, ask.answer_format, ask.context)
    if not answer and ask.needs_direction:  # It may be only the direction.
        way = parse(typed, DIRECTION, ask.context)
        is_the_other_way = way and way.direction == -ask.direction
        return EarlierError(index, ask, Fraction(1), is_reversed=True) if is_the_other_way else None
    scale = answer and ask.answer_format.scale(answer.quantity)
    if not (answer and scale):
        return None
    size = answer.quantity.size / (abs(ask.value) * scale)
    is_reversed = ask.answer_format.sign != "none" and not has_the_right_sign(answer, ask)
    if (size == 1 and not is_reversed) or not Fraction(1, _MAX_ERROR) < size < _MAX_ERROR:
        return None
    return EarlierError(index, ask, size, is_reversed)


def followed_answers(ask: Ask, errors: Sequence[EarlierError]) -> Iterator[FollowedAnswer]:
    """Yield each answer that comes of using some of the earlier ones rightly."""
    found = list(_by_any_way(ask, errors))
    yield from found
    # The size may come from some answers, and the direction from another.
    turned = next((each for each in found if each.is_reversed), None)
    for each in found:
        if turned and not each.is_reversed:
            yield FollowedAnswer(tuple(sorted({*each.sources, *turned.sources})), each.size, True)


def _by_any_way(ask: Ask, errors: Sequence[EarlierError]) -> Iterator[FollowedAnswer]:
    if not (isinstance(ask, SolvedAsk) and ask.value):
        return
    if isinstance(ask, PairAsk):
        yield from _by_the_pairs_sums(ask, errors)
        return
    for method in ask.methods:
        yield from _by_factors(method, method, errors, FollowedAnswer((), Fraction(1), False))
    for error in errors:
        for way in (
            _by_the_hidden_size,
            _by_the_centre_distance,
            _by_the_balance,
            _by_solving_again,
        ):
            with suppress(GearlabError, ZeroDivisionError):  # No train has the pupil's number.
                for factor in way(ask, error):
                    if factor:
                        yield FollowedAnswer((error.part,), abs(factor), factor < 0)


def can_follow(ask: Ask, earlier: Ask) -> bool:
    """Return whether an error in one answer can be carried into another."""
    if not (isinstance(earlier, SolvedAsk) and earlier.value):
        return False
    is_a_direction = isinstance(earlier, Direction)
    has_a_sign = earlier.answer_format.sign == "needed" or earlier.needs_direction
    error = EarlierError(0, earlier, Fraction(1 if is_a_direction else 2), has_a_sign)
    if isinstance(ask, Direction):
        return any(each.is_reversed for each in followed_answers(ask, [error]))
    has_a_sign = ask.answer_format.sign == "needed" or ask.needs_direction
    found = followed_answers(ask, [error])
    return any(each.size != 1 or (each.is_reversed and has_a_sign) for each in found)


def _by_factors(
    method: Factors, left: Factors, errors: Sequence[EarlierError], so_far: FollowedAnswer
) -> Iterator[FollowedAnswer]:
    """Yield each way of putting earlier answers in place of the factors that are `left` of a method."""
    for position, error in enumerate(errors):
        for power, used in _substitutions(error.ask, method, left):
            found = FollowedAnswer(
                (*so_far.sources, error.part),
                so_far.size * error.size**power,
                so_far.is_reversed != error.is_reversed,
            )
            yield found
            rest = tuple((Counter(left) - used).elements())
            yield from _by_factors(method, rest, errors[position + 1 :], found)


def _substitutions(
    earlier: SolvedAsk, method: Factors, left: Factors
) -> Iterator[tuple[int, Counter[Factor]]]:
    """Yield each power at which an earlier answer can stand in a method, with the factors that it covers."""
    if isinstance(earlier, Diameter):
        own = factors.travel(earlier.of)
    elif earlier.methods and not isinstance(earlier, MissingSize):
        own = factors.cancelled(earlier.methods[0])
    else:
        return
    is_a_ratio = not any(each.kind in ("speed", "load") for each in own)
    available = Counter(left)
    if is_a_ratio:  # It cannot change an answer from which it cancels.
        available &= Counter(factors.cancelled(method))
    for power, signed in ((1, own), (-1, factors.inverse(own))):
        if any(needed and Counter(needed) <= available for needed in _essentials(signed)):
            yield power, Counter(signed) & available


def _essentials(own: Factors) -> list[Factors]:
    """Return the factors that an answer is about, in each way of using it. The others are given."""
    links = tuple(each for each in own if each.kind == "link")
    if links:
        return [links]
    if loads := tuple(each for each in own if each.kind == "load"):
        return [loads]
    # A rim's speed tells how far it goes in a turn, and also how fast it turns.
    return [tuple(each for each in own if each.kind == kind) for kind in ("travel", "speed")] + [
        own
    ]


def _by_the_pairs_sums(ask: PairAsk, errors: Sequence[EarlierError]) -> Iterator[FollowedAnswer]:
    """Yield the answer to a pair's sums, with each choice of the pupil's own numbers in them."""
    usable = [(error, found) for error in errors if (found := _as_a_step(error))]
    for count in range(1, len(usable) + 1):
        for chosen in combinations(usable, count):
            if factor := ask.factor_with(dict(found for _, found in chosen)):
                yield FollowedAnswer(tuple(error.part for error, _ in chosen), factor, False)


def _as_a_step(error: EarlierError) -> tuple[str, float] | None:
    """Return the step of a pair's sums that an earlier answer was, with the factor by which it is off."""
    earlier, size = error.ask, float(error.size)
    if isinstance(earlier, PairAsk):
        return earlier.step, size
    other = "A" if earlier.scenario.source == "B" else "B"  # The gear whose speed is not given.
    if isinstance(earlier, Speed) and earlier.of == other and not is_rim_unit(earlier.unit):
        return f"{other} speed", size
    if isinstance(earlier, SpeedRatio) and other == earlier.of == "B":
        return "B speed", 1 / size if earlier.ratio.is_reduction else size
    if isinstance(earlier, Load) and earlier.unit and earlier.unit.kind == "torque":
        return f"{earlier.of} torque", size
    return None


def _by_the_hidden_size(ask: SolvedAsk, error: EarlierError) -> Iterator[Fraction]:
    """Yield the factor on an answer, if the train has the size that the pupil found."""
    if not isinstance(error.ask, MissingSize) or isinstance(ask, MissingSize):
        return
    size = hidden_size.true_size(error.ask.scenario) * error.size
    if not isinstance(error.ask, Teeth) or size.denominator == 1:
        other = replace(ask, scenario=hidden_size.with_hidden_size(ask.scenario, size))
        yield other.value / ask.value


def _by_the_centre_distance(ask: SolvedAsk, error: EarlierError) -> Iterator[Fraction]:
    """Yield the factor on a count that is found from the distance between two axles."""
    if not (isinstance(ask, Teeth) and isinstance(error.ask, CentreDistance)):
        return
    pair = hidden_size.equal_span_meshes(ask.scenario)
    if not pair or error.ask.mesh not in pair:
        return
    scenario = ask.scenario
    larger = hidden_size.with_hidden_size(scenario, ask.value + 1)
    for mesh in pair:
        now, then = (mesh.centre_distance(s.mechanism.pitch_diameters) for s in (scenario, larger))
        if now != then:
            yield 1 + Fraction(now) * (error.size - 1) / Fraction(then - now) / ask.value


def _by_the_balance(ask: SolvedAsk, error: EarlierError) -> Iterator[Fraction]:
    """Yield the factors on a torque that holds a member still, which balances those at the two ends."""
    scenario = ask.scenario
    if not isinstance(ask, Load) or scenario.motion.speeds.get(ask.of):
        return
    torques = {port.member: port.torque for port in scenario.solution.ports}
    if sum(torques.values()) or not torques.get(ask.of):
        return
    for end in torques.keys() - scenario.loads.keys() - {ask.of}:
        if scenario.motion.speeds.get(end):
            for found in followed_answers(Load(scenario, end, units.named("N m")), [error]):
                yield abs(1 - (found.size - 1) * torques[end] / torques[ask.of])


def _by_solving_again(ask: SolvedAsk, error: EarlierError) -> Iterator[Fraction]:
    """Yield the factors on a speed round a carrier, with the pupil's speed in place of each known one."""
    earlier = error.ask
    scenario = ask.scenario
    is_of_a_speed = isinstance(earlier, Speed | SpeedRatio) and not isinstance(
        earlier, VelocityRatio
    )
    if not (scenario.mechanism.carriers and isinstance(ask, Speed | Direction) and is_of_a_speed):
        return
    if earlier.scenario.given != scenario.given:
        return
    is_inverse = isinstance(earlier, SpeedRatio) and earlier.ratio.is_reduction
    size = 1 / error.size if is_inverse else error.size
    speeds = scenario.motion.speeds
    found = {earlier.of: speeds[earlier.of] * (-size if error.is_reversed else size)}
    known = {**dict.fromkeys(scenario.train.held, Fraction(0)), **outcome_of(scenario.motion).given}
    released = copy_train(scenario.train, held=())
    for kept in combinations(known.items(), len(known) - 1):
        again = released.solve({**dict(kept), **found}).speeds
        if ask.of in again:
            factor = again[ask.of] / speeds[ask.of]
            yield Fraction(sign(factor)) if isinstance(ask, Direction) else factor
