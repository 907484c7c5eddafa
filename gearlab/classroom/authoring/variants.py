"""The choice of the variants that a quiz draws from: tidy ones, that can be built and answered.

The choice rests on `fit()`, which may change, so quiz files record the variants. `tests/data/draws.txt`
pins the draws.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from gearlab.classroom import wording
from gearlab.classroom.answers.compare_with_key import is_approximately
from gearlab.classroom.asks.ask import Ask
from gearlab.classroom.asks.choice import Choice
from gearlab.classroom.asks.solved import SolvedAsk
from gearlab.classroom.authoring.sharing import map_scenarios
from gearlab.classroom.authoring.word_checks import check_words
from gearlab.classroom.question_spec import PartSpec, QuestionSpec, VariantPool
from gearlab.classroom.scenario.amounts import number_of
from gearlab.classroom.scenario.tooth_profile import check_has_no_new_fault
from gearlab.classroom.vary import Variant, candidate_variants
from gearlab.common.errors import GearlabError
from gearlab.common.frozen import FrozenDict
from gearlab.common.numbers import sign
from gearlab.model.fit import obstacles_of

# What a quiz gives each pupil depends on all of these.
MAX_KEPT = 120
MIN_KEPT = 20  # Untidy variants make up this many.
_MAX_RANKED = 400  # Unless functions must be tried on every variant.
_MIN_KEPT_SINGLY = 6  # The same, for a question of one of the `_SINGLE_ASKS`.
_TIDY_WEIGHT = 3  # There, each tidy one is then drawn this many times as often.
_SINGLE_ASKS = (
    *("direction", "speed", "speed_ratio", "reduction", "velocity_ratio"),
    *("teeth", "diameter", "centre_distance", "load"),
)

# How untidy a number is, and what is added if a mistake would give the right answer.
_WHOLE, _TWO_DECIMALS, _LONGER = 0, 1, 2
_TRIVIAL_PENALTY = 3

Results = Callable[[QuestionSpec, Variant], Variant]
"""A function that returns the results of the teacher's, for a question with one variant's numbers."""


class _RankedVariant(NamedTuple):
    untidiness: float
    variant: Variant
    spec: QuestionSpec


def with_variants(
    spec: QuestionSpec, pool: VariantPool | None = None, results: Results | None = None
) -> QuestionSpec:
    """Return a question with the variants that were stored, or else with those that `vary` gives now.

    It is refused unless its words are true of each.
    """
    if spec.vary:
        spec = replace(spec, pool=pool or _Selection(spec, results).pool())
    check_words(spec)
    return spec


def in_convention(spec: QuestionSpec, convention: str | None) -> QuestionSpec:
    """Return a question with a quiz's convention, wherever it has none of its own."""
    asks = spec.solved_asks
    if not convention or all(ask.scenario.convention or not ask.has_conventions for ask in asks):
        return spec
    changed = map_scenarios(
        spec, lambda each: replace(each, convention=each.convention or convention)
    )
    changed.check()
    if not spec.computed:
        return with_variants(changed)
    # The functions are gone, so only the variants that they were called for can be used.
    without_spare = replace(changed, pool=spec.pool._replace(spare=()))
    usable = {each.drawn for each in without_spare.every_variant()}
    variants = tuple(each for each in spec.pool.variants if each in usable)
    if spec.vary and not variants:
        raise GearlabError("With this convention, no variant has just one answer.")
    return with_variants(changed, spec.pool._replace(variants=variants))


class _Selection:
    """One search among the candidates, which notes why any is turned down."""

    def __init__(self, spec: QuestionSpec, results: Results | None) -> None:
        self._spec = spec
        self._results = results
        self._rejections: list[str] = []
        self._misfits: list[str] = []
        # The teacher's own train has these.
        self._tolerated = set(obstacles_of(spec.scenario.train.fit())) if spec.scenario else set()

    def pool(self) -> VariantPool:
        """Return the variants to draw from."""
        spec = self._spec
        is_single = _is_drawn_singly(spec)
        ranked = self._ranked(most=None if is_single or spec.computed else _MAX_RANKED)
        kept = self._tidiest(ranked) if is_single else self._tidy_and_unlike(ranked)
        rejections = self._rejections + self._misfits
        if rejections and all(each.spec == spec for each in kept):
            raise GearlabError(
                f"vary= leaves no variant that can be built and answered, of {len(rejections):,} tried."
                f" In one: {rejections[0]} Give other values, or vary the gears that must change with"
                " these."
            )
        variants = _weighted_variants(kept) if is_single else tuple(each.variant for each in kept)
        drawn = set(variants)
        spare = tuple(
            each.variant for each in ranked if spec.computed and each.variant not in drawn
        )
        return VariantPool(variants, rests_on_fit=bool(self._misfits), spare=spare)

    def _ranked(self, most: int | None) -> list[_RankedVariant]:
        """Return the candidates that have answers, tidiest first."""
        ranked: list[_RankedVariant] = []
        for variant in candidate_variants(self._spec.vary):
            try:
                other = self._spec.with_numbers(variant)
                if other.scenario and other.scenario.profile:
                    _ = other.scenario.pair  # Refuses sizes that no gears can have.
                if self._results:  # A function is not called for a train that has no answer.
                    other.check()
                untidiness = sum(map(_untidiness_of_ask, other.solved_asks))
            except GearlabError as fault:
                self._rejections.append(str(fault))
                continue
            if self._results:
                variant = FrozenDict({**variant, **self._results(other, variant)})
                other = other.with_results(variant)
            untidiness += sum(map(_untidiness_of_stated, other.parts))
            ranked.append(_RankedVariant(untidiness, variant, other))
            if len(ranked) == most:
                break
        return sorted(ranked, key=lambda each: each.untidiness)

    def _tidiest(self, ranked: Sequence[_RankedVariant]) -> list[_RankedVariant]:
        kept: list[_RankedVariant] = []
        for each in ranked:
            has_enough = len(kept) >= _MIN_KEPT_SINGLY and each.untidiness > kept[0].untidiness
            if has_enough or len(kept) == MAX_KEPT:
                break
            if self._is_usable(each.spec):
                kept.append(each)
        return kept

    def _tidy_and_unlike(self, ranked: Sequence[_RankedVariant]) -> list[_RankedVariant]:
        """Return tidy variants, among which no part has one answer much more often than it must."""
        ranked = [
            each._replace(untidiness=each.untidiness + _second_decimals(each.spec) / 2)
            for each in ranked
        ]
        answers = [_answers(each.spec) for each in ranked]
        kinds = [len(set(column)) for column in zip(*answers, strict=True)]
        used: Counter[tuple[int, float]] = Counter()
        kept: list[_RankedVariant] = []

        def cost(index: int) -> float:
            shares = (len(kept) // count for count in kinds)
            repeats = (used[key] - share for key, share in zip(answers[index], shares, strict=True))
            return ranked[index].untidiness + max(0, max(repeats, default=0))

        left = list(range(len(ranked)))
        while left and len(kept) < MAX_KEPT:
            best = min(left, key=cost)
            left.remove(best)
            if len(kept) >= MIN_KEPT and ranked[best].untidiness > max(k.untidiness for k in kept):
                break
            if self._is_usable(ranked[best].spec):
                kept.append(ranked[best])
                used.update(answers[best])
        return kept

    def _is_usable(self, variant: QuestionSpec) -> bool:
        try:
            _check_variant(variant, self._spec)
        except GearlabError as fault:
            self._rejections.append(str(fault))
            return False
        found = obstacles_of(variant.scenario.train.fit()) if variant.scenario else ()
        obstacles = [obstacle for obstacle in found if obstacle not in self._tolerated]
        self._misfits += (obstacle.sentence for obstacle in obstacles[:1])
        return not obstacles


def _is_drawn_singly(spec: QuestionSpec) -> bool:
    """Return whether a question is of the sort whose draws were released, and so may not change."""
    ask = spec.parts[0].ask
    if spec.is_lettered or spec.computed or ask.needs_direction or ask.name not in _SINGLE_ASKS:
        return False
    assert spec.scenario
    return not spec.scenario.profile and not spec.vary.keys() & spec.scenario.tooth_sizes().keys()


def _weighted_variants(kept: Sequence[_RankedVariant]) -> tuple[Variant, ...]:
    """Return some variants, which come tidiest first. If they differ in that, the tidiest repeat."""
    tidiest = kept[0].untidiness
    is_mixed = kept[-1].untidiness > tidiest
    variants: list[Variant] = []
    for each in kept:
        copies = _TIDY_WEIGHT if is_mixed and each.untidiness == tidiest else 1
        variants += [each.variant] * copies
    return tuple(variants)


def _is_numerical(ask: Ask) -> bool:
    return not ask.answer_format.choices and ask.name != "written"


def _answers(spec: QuestionSpec) -> list[tuple[int, float]]:
    return [(index, float(part.ask.value)) for index, part in enumerate(spec.parts)]


def _second_decimals(spec: QuestionSpec) -> int:
    """Return how many answers need more than one decimal place."""
    return sum(10 % part.ask.value.denominator > 0 for part in spec.parts)


def _untidiness_of_ask(ask: SolvedAsk) -> int:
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


def _untidiness_of_stated(part: PartSpec) -> int:
    """Return the same for a stated answer, with more if one of the teacher's mistakes gives the answer."""
    ask = part.ask
    if not _is_numerical(ask):
        return 0
    own = 0 if isinstance(ask, SolvedAsk) else _untidiness_of_number(ask.value)
    is_trivial = any(is_approximately(size, ask.value) for _, size in ask.stated_mistakes if size)
    return own + _TRIVIAL_PENALTY if is_trivial else own


def _untidiness_of_number(number: Fraction) -> int:
    if number.denominator == 1:
        return _WHOLE
    return _TWO_DECIMALS if 100 % number.denominator == 0 else _LONGER


def _check_variant(variant: QuestionSpec, original: QuestionSpec) -> None:
    """Refuse a variant that has no one answer, or that reverses a speed which is stated."""
    variant.check()
    if variant.scenario and original.scenario and original.scenario.profile:
        check_has_no_new_fault(variant.scenario.pair, original.scenario.pair)
    for part in variant.parts:
        if isinstance(part.ask, Choice):  # Two choices may come to the same number.
            part.ask.with_words(wording.placeholders_of(variant, part).fill).check()
    for ask, before in zip(variant.solved_asks, original.solved_asks, strict=True):
        for member in before.scenario.implied:  # A teacher's text may say which way it turns.
            speeds = (each.scenario.motion.speeds[member] for each in (ask, before))
            if len(set(map(sign, speeds))) > 1:
                raise GearlabError(f"{member} would turn the other way.")
