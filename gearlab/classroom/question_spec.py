"""The specification of a question, from which each pupil's variant is made."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from gearlab.classroom import placeholders
from gearlab.classroom.answers.accuracy import Accuracy
from gearlab.classroom.asks.ask import Ask
from gearlab.classroom.variants import (
    Variant,
    VariantPool,
    Vary,
    apply_variant,
    candidate_variants,
    select_variants,
)
from gearlab.common.errors import GearlabError
from gearlab.common.frozen import FrozenDict

_NOTHING_VARIES: Vary = FrozenDict()
_USUAL_ACCURACY = Accuracy()
_NO_VARIANTS = VariantPool(())


@dataclass(frozen=True)
class QuestionSpec:
    """An ask with its teacher's words and marks, and the numbers that may vary."""

    ask: Ask
    text: str | None = None
    hint: str | None = None
    marks: int = 1
    accuracy: Accuracy = _USUAL_ACCURACY
    vary: Vary = _NOTHING_VARIES
    pool: VariantPool = field(default=_NO_VARIANTS, compare=False)
    doubt: str | None = field(default=None, compare=False)
    """Numbers in its text that may be false of a variant. Only a quiz file of version 1 has any."""

    def with_variants(self, pool: VariantPool | None = None) -> "QuestionSpec":
        """Return it with the variants that were stored, or else with those that `vary` gives now.

        It is refused unless its words are true of each.
        """
        spec = self
        if self.vary:
            spec = replace(self, pool=pool or select_variants(self.ask, self.vary))
        for what, words in (("text", self.text), ("hint", self.hint)):
            if words:
                placeholders.check_placeholders(words, what, self.ask, bool(self.vary))
        if self.text:
            placeholders.check_gives_varying_numbers(self.text, self.ask, spec.varying_keys())
        return spec

    def in_convention(self, convention: str | None) -> "QuestionSpec":
        """Return it with a quiz's convention, unless it has its own."""
        ask = self.ask.in_convention(convention) if convention else self.ask
        if ask is self.ask:
            return self
        ask.check()
        return replace(self, ask=ask).with_variants()

    def varying_keys(self) -> list[str]:
        """Return the key of each number that is shown, and is not the same in every variant."""
        if not self.vary:
            return []
        own = self.ask.scenario.numbers()
        others = [self.variant(each).ask.scenario.numbers() for each in self.pool.variants]
        return [key for key in own if any(other[key] != own[key] for other in others)]

    def variant(self, variant: Variant) -> "QuestionSpec":
        """Return it with one variant's numbers, and no more to vary."""
        if variant not in self._variant_cache:
            ask = apply_variant(self.ask, variant)
            doubt = self.doubt if ask != self.ask else None
            self._variant_cache[variant] = replace(
                self, ask=ask, vary=_NOTHING_VARIES, pool=_NO_VARIANTS, doubt=doubt
            )
        return self._variant_cache[variant]

    def every_variant(self) -> Iterator["QuestionSpec"]:
        """Yield each variant that any release could have drawn, whether or not its train fits."""
        for variant in (*self.pool.variants, *candidate_variants(self.vary)):
            try:
                spec = self.variant(variant)
                spec.ask.check()
            except GearlabError:
                continue
            yield spec

    @cached_property
    def _variant_cache(self) -> dict[Variant, "QuestionSpec"]:
        return {}
