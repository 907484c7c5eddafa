"""The teeth of a missing gear, or the starts of a worm."""

from collections.abc import Iterable
from fractions import Fraction

from gearlab.classroom.answers import answer_format
from gearlab.classroom.answers.answer_format import AnswerFormat
from gearlab.classroom.asks.missing_size import MissingSize
from gearlab.classroom.scenario import hidden_size, narration
from gearlab.classroom.scenario.member_names import with_verb
from gearlab.classroom.scenario.speed_working import size_term, span_terms
from gearlab.classroom.scenario.working_step import WorkingStep
from gearlab.common.errors import GearlabError
from gearlab.geometry.fit import equal_distance_pairs
from gearlab.model.arguments import find_toothed_member
from gearlab.model.train import Train

_STAND_IN = 24  # The teeth that a hidden gear's outline stands for.


class Teeth(MissingSize):
    """A count. With no other clue, it follows from two meshes that span one distance."""

    name = "teeth"
    size_noun = "count"

    def _check_member(self) -> None:
        if self.of in self.scenario.mechanism.diameters:
            raise GearlabError(f'{self.of} has a diameter, and no teeth. Use ask="diameter".')
        find_toothed_member(self.of, self.scenario.mechanism, "of")

    def _value(self) -> Fraction:
        return Fraction(self.answer)

    @property
    def answer(self) -> int:
        return self.scenario.train.gears[self.of]

    @property
    def _is_a_worm(self) -> bool:
        return self.of in self.scenario.mechanism.threads

    @property
    def answer_format(self) -> AnswerFormat:
        return answer_format.STARTS if self._is_a_worm else answer_format.TEETH

    @property
    def heading(self) -> str:
        return "Missing gear"

    def module_sentences(self) -> Iterable[str]:
        scenario = self.scenario
        if scenario.implied or scenario.states_ratio:
            return super().module_sentences()
        if not scenario.mechanism.modules and any(equal_distance_pairs(scenario.axles)):
            return ["all the teeth are the same size."]
        return narration.describe_modules(scenario)

    @property
    def _size_phrase(self) -> str:
        return f"number of {'starts' if self._is_a_worm else 'teeth'} on"

    def _confirmation(self) -> str:
        return f"{with_verb(self.of, 'has')} {self.answer_format.write_brief(self.value)}."

    def _steps(self) -> Iterable[WorkingStep]:
        scenario = self.scenario
        if self._clue is not None:
            return super()._steps()
        pair = hidden_size.equal_span_meshes(scenario)
        assert pair
        first, other = (
            span_terms(scenario, mesh, bool(scenario.mechanism.modules)) for mesh in pair
        )
        said = f"{pair[0].phrase} spans the same distance as {pair[1].phrase}."
        return [
            WorkingStep(said, [*first, "=", *other]),
            WorkingStep("rearrange.", [size_term(scenario, self.of), "=", self._answer_term]),
        ]

    def pictured_train(self) -> Train:
        """Return the train with a stand-in for the gear, unless the others fix its size anyway."""
        scenario = self.scenario
        axles = scenario.axles
        is_in_a_set = any(self.of in axles.gears_on(carrier) for carrier in axles.carriers)
        is_spanned = any(
            self.of in mesh.ends for pair in equal_distance_pairs(axles) for mesh in pair
        )
        if is_in_a_set or is_spanned or self.of in scenario.mechanism.internal:
            return scenario.train
        return scenario.resized({self.of: Fraction(1 if self._is_a_worm else _STAND_IN)}).train
