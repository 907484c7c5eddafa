"""The specification of a question and its parts, from which each pupil's variant is made."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from string import ascii_lowercase
from typing import Any, NamedTuple

from gearlab.classroom.answers.accuracy import Accuracy
from gearlab.classroom.asks.ask import Ask
from gearlab.classroom.asks.solved import SolvedAsk
from gearlab.classroom.asks.stated import StatedAsk
from gearlab.classroom.course import Lesson
from gearlab.classroom.own_picture import OwnPicture
from gearlab.classroom.scenario.amounts import Amount, number_of
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.classroom.vary import Variant, Vary, candidate_variants, with_values
from gearlab.common.errors import GearlabError
from gearlab.common.frozen import FrozenDict

MAX_PARTS = 8
LETTERS = ascii_lowercase[:MAX_PARTS]

_NOTHING: Any = FrozenDict()
_USUAL_ACCURACY = Accuracy()


class VariantPool(NamedTuple):
    """The variants that a quiz draws from, each as often as it is to be drawn."""

    variants: tuple[Variant, ...]
    rests_on_fit: bool = False  # Whether `fit()` kept any out, so that another release might not.
    spare: tuple[Variant, ...] = ()
    """The others that functions were called for, which may have been drawn before one was corrected."""


_NO_VARIANTS = VariantPool(())


def answer_key(index: int) -> str:
    """Return the key under which a variant has the answer that a function gave for a part."""
    return f"({LETTERS[index]})"


def mistake_key(index: int, number: int) -> str:
    """Return the key under which a variant has one of a part's wrong answers, counting from 0."""
    return f"({LETTERS[index]}) mistake {number + 1}"


@dataclass(frozen=True)
class PartSpec:
    """An ask, with its teacher's words and marks."""

    ask: Ask
    text: str | None = None
    hint: str | None = None
    marks: int = 1
    accuracy: Accuracy = _USUAL_ACCURACY
    fixed: frozenset[str] = frozenset()
    """The keys of the numbers that it states otherwise than the question does. Those do not vary."""

    @property
    def scenario(self) -> Scenario | None:
        """What its answer is worked out from, unless the teacher states that."""
        return self.ask.scenario if isinstance(self.ask, SolvedAsk) else None


@dataclass(frozen=True)
class QuestionSpec:
    """A question as it was written. One that was written without `parts=` has one part, and no stem."""

    parts: tuple[PartSpec, ...]
    scenario: Scenario | None  # The train, and what is stated for every part.
    is_lettered: bool = False
    stem: str | None = None
    picture: OwnPicture | None = None
    board: str | None = (
        None  # The code of a Ratchet board, which is pictured in place of the train.
    )
    own_numbers: Mapping[str, Amount] = _NOTHING  # The teacher's, from `vary` and `values`.
    vary: Vary = _NOTHING
    computed: tuple[str, ...] = ()  # The keys under which a variant has the results of functions.
    pool: VariantPool = field(default=_NO_VARIANTS, compare=False)
    drawn: Variant = field(default=_NOTHING, compare=False)  # If it is one variant, which.
    lesson: Lesson | None = field(default=None, compare=False)  # That of a bank question.
    doubt: str | None = field(default=None, compare=False)
    """Numbers in its text that may be false of a variant. Only a quiz file of version 1 has any."""

    @property
    def marks(self) -> int:
        return sum(part.marks for part in self.parts)

    @property
    def solved_asks(self) -> list[SolvedAsk]:
        """The asks whose answers are worked out from the train."""
        return [part.ask for part in self.parts if isinstance(part.ask, SolvedAsk)]

    def stated_numbers(self) -> dict[str, Amount]:
        """Return the train's sizes and all that is stated of it, by key, but for what a part has `fixed`."""
        found = self.scenario.numbers() if self.scenario else {}
        for part in self.parts:
            if part.scenario and part.scenario is not self.scenario:
                for key, amount in part.scenario.numbers().items():
                    if key not in part.fixed:
                        found.setdefault(key, amount)
        return found

    def check(self) -> None:
        """Refuse it if a part has no answer, or more than one."""
        for part in self.parts:
            part.ask.check()

    def with_numbers(self, numbers: Variant) -> "QuestionSpec":
        """Return it with some of its numbers replaced."""
        of_the_train = {key: each for key, each in numbers.items() if key not in self.own_numbers}
        scenario = self.scenario and with_values(self.scenario, of_the_train)
        parts = []
        for part in self.parts:
            ask = part.ask
            if isinstance(ask, SolvedAsk):
                own = {key: each for key, each in of_the_train.items() if key not in part.fixed}
                # Parts that share the question's scenario solve it once.
                is_shared = scenario and ask.scenario is self.scenario and not part.fixed
                changed = scenario if scenario and is_shared else with_values(ask.scenario, own)
                ask = replace(ask, scenario=changed)
            parts.append(replace(part, ask=ask))
        return replace(self, scenario=scenario, parts=tuple(parts)).with_results(numbers)

    def with_results(self, numbers: Variant) -> "QuestionSpec":
        """Return it with only the teacher's own numbers replaced, and the results of their functions."""
        if not (self.own_numbers or self.computed):
            return self
        own = FrozenDict((key, numbers.get(key, each)) for key, each in self.own_numbers.items())
        parts = tuple(
            replace(part, ask=_with_results(part.ask, index, numbers))
            for index, part in enumerate(self.parts)
        )
        return replace(self, parts=parts, own_numbers=own)

    def variant(self, variant: Variant) -> "QuestionSpec":
        """Return it with one variant's numbers, and no more to vary."""
        if variant not in self._variant_cache:
            spec = self.with_numbers(variant)
            self._variant_cache[variant] = replace(
                spec,
                vary=_NOTHING,
                pool=_NO_VARIANTS,
                drawn=variant,
                doubt=self.doubt if spec != self else None,
            )
        return self._variant_cache[variant]

    def variants(self) -> list["QuestionSpec"]:
        """Return it with each set of numbers that a quiz can draw."""
        return list(map(self.variant, dict.fromkeys(self.pool.variants)))

    def every_variant(self) -> Iterator["QuestionSpec"]:
        """Yield each variant that any release could have drawn, whether or not its train fits."""
        others = self.pool.spare if self.computed else candidate_variants(self.vary)
        for variant in (*self.pool.variants, *others):
            try:
                spec = self.variant(variant)
                spec.check()
            except GearlabError:
                continue
            yield spec

    @cached_property
    def _variant_cache(self) -> dict[Variant, "QuestionSpec"]:
        return {}


def _with_results(ask: Ask, index: int, numbers: Variant) -> Ask:
    """Return a part's ask with any answer, and any wrong answers, that are among some numbers."""
    if isinstance(ask, StatedAsk) and answer_key(index) in numbers:
        ask = ask.with_value(number_of(numbers[answer_key(index)]))
    if not ask.stated_mistakes:
        return ask
    mistakes = tuple(
        wrong._replace(size=number_of(numbers.get(mistake_key(index, number), wrong.size)))
        for number, wrong in enumerate(ask.stated_mistakes)
    )
    return replace(ask, stated_mistakes=mistakes)
