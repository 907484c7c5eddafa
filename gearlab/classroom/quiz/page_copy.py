"""The copy of a quiz's questions that goes in a page, from which a pupil must not read the answers."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from gearlab.classroom.asks.stated import StatedAsk
from gearlab.classroom.authoring.sharing import map_scenarios
from gearlab.classroom.question_spec import QuestionSpec, answer_key
from gearlab.classroom.quiz.file import QuizItem
from gearlab.classroom.scenario.amounts import number_of
from gearlab.classroom.vary import Variant
from gearlab.classroom.wording import placed_keys
from gearlab.common.frozen import FrozenDict


def without_answers(items: Sequence[QuizItem], keeps_answers: bool) -> tuple[QuizItem, ...]:
    """Return items with nothing cached and, unless it `keeps_answers`, nothing that is only for marking."""
    specs = [item for item in items if isinstance(item, QuestionSpec)]
    hints = [part.hint for spec in specs for part in spec.parts]

    def copy(item: QuizItem) -> QuizItem:
        if not isinstance(item, QuestionSpec):
            return item
        fresh = replace(map_scenarios(item, replace), pool=item.pool._replace(spare=()))
        return fresh if keeps_answers else _stripped(fresh, hints)

    return tuple(map(copy, items))


def _stripped(spec: QuestionSpec, hints: Sequence[str | None]) -> QuestionSpec:
    # A draw is made again if it repeats a question, so hints that differ must still do so.
    parts = tuple(
        replace(
            part, ask=part.ask.without_its_answer(), hint=part.hint and str(hints.index(part.hint))
        )
        for part in spec.parts
    )
    placed = placed_keys(spec)
    unshown = [key for key in spec.computed if key not in placed]

    def blanked(numbers: Variant) -> Variant:
        kept = {**numbers, **{key: Fraction(0) for key in unshown if key in numbers}}
        for index, part in enumerate(spec.parts):
            key = answer_key(index)
            if key in numbers and isinstance(part.ask, StatedAsk):
                kept[key] = part.ask.with_value(number_of(numbers[key])).without_its_answer().value
        return FrozenDict(kept)

    pool = spec.pool._replace(variants=tuple(map(blanked, spec.pool.variants)))
    return replace(spec, parts=parts, own_numbers=blanked(spec.own_numbers), pool=pool)
