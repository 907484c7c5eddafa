"""The distance between two axles."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Self

from gearlab.classroom.answers import answer_format, mistakes
from gearlab.classroom.answers.answer_format import AnswerFormat
from gearlab.classroom.answers.intervals import Calculation, Interval
from gearlab.classroom.answers.mistakes import WrongAnswer
from gearlab.classroom.answers.tokens import TokenContext
from gearlab.classroom.asks.solved import SolvedAsk
from gearlab.classroom.asks.unit_mistakes import HALF_OR_DOUBLE, wrong_unit_factors
from gearlab.classroom.scenario import narration
from gearlab.classroom.scenario.amounts import amount_of, format_stated
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.classroom.scenario.member_names import the
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.classroom.scenario.speed_working import amount_term, span_terms
from gearlab.classroom.scenario.working_step import WorkingStep
from gearlab.common import checks
from gearlab.common.errors import GearlabError
from gearlab.common.formula import Over
from gearlab.common.units import Unit
from gearlab.geometry.distance import meshes_between
from gearlab.parts.mesh import Mesh

_BOTH_DIAMETERS = mistakes.RADIUS._replace(
    advice="You have mixed up a radius and a diameter. Module × teeth is a diameter, and the distance"
    " between two axles is made of radii."
)


@dataclass(frozen=True)
class CentreDistance(SolvedAsk):
    """The distance from the axle of `of` to that of `other`."""

    other: str = ""

    name = "centre_distance"
    unit_kinds = ("length",)

    @classmethod
    def _for_member(cls, scenario: Scenario, arguments: QuestionArguments) -> Self:
        mechanism = scenario.mechanism
        of = arguments.of
        if of is None or isinstance(of, str):
            end = mechanism.find_member(mechanism.target if of is None else of, "of")
            mates = [mesh.other_end(end) for mesh in mechanism.meshes if end in mesh.ends]
            if len(mates) != 1 or (of is None and len(mechanism.meshes) > 1):
                raise GearlabError('Say which two axles, as in of=("A", "B").')
            of = sorted((end, *mates), key=scenario.train.members.index)
        names = checks.fixed_tuple(of, "of", "one gear", "another")
        first, other = (mechanism.find_member(name, "of") for name in names)
        return cls(scenario, first, other=other)

    def _usual_unit(self) -> Unit:
        return self.scenario.mechanism.length_unit

    def arguments(self) -> dict[str, Any]:
        return super().arguments() | {"of": [self.of, self.other]}

    def _check(self) -> None:
        profile = self.scenario.profile
        if profile and (profile.centres or any(profile.shifts)):
            raise GearlabError(
                "This pair's centre distance is not set by its teeth alone. Ask for it with"
                ' ask="number" and answer=lambda v: v.pair.centre_distance.'
            )
        reasons = [fault.sentence for fault in self.scenario.axles.mesh_faults()]
        if reasons:
            raise GearlabError(f"This question has no answer. {reasons[0]}")
        if not meshes_between(self.scenario.axles, self.of, self.other):
            raise GearlabError(
                f"The teeth do not fix the distance from {self.of} to {self.other}."
                " Name two gears that mesh."
            )

    @property
    def mesh(self) -> Mesh:
        """The mesh that sets the distance."""
        return meshes_between(self.scenario.axles, self.of, self.other)[0]

    @property
    def _conversion(self) -> Fraction:
        assert self.unit
        return self._usual_unit().size / self.unit.size

    def _value(self) -> Fraction:
        return Fraction(self.scenario.train.centre_distance(self.of, self.other)) * self._conversion

    @property
    def answer_format(self) -> AnswerFormat:
        return answer_format.size_format(self.unit, sign="none")

    @property
    def context(self) -> TokenContext:
        return TokenContext((self.of, self.other), members=self.scenario.train.members)

    @property
    def calculations(self) -> list[Calculation]:
        mechanism = self.scenario.mechanism
        mesh = self.mesh
        diameters = (mechanism.module_of(gear) * mechanism.gears[gear] for gear in mesh.inner_first)
        half = Interval.of(Fraction(1, 2))
        inner, outer = (Interval.of(each).rounded() for each in diameters)
        if mesh.sign > 0:  # It lies inside a ring.
            inner = -inner
        radii = (outer * half).rounded() + (inner * half).rounded()
        distance = radii | (outer + inner).rounded() * half
        return [Calculation([distance.rounded()], conversions=[self._conversion])]

    def _wrong_answers(self) -> Iterator[WrongAnswer]:
        yield from self._scaled_answers(_BOTH_DIAMETERS, *reversed(HALF_OR_DOUBLE))
        yield from self._scaled_answers(
            mistakes.UNIT, *wrong_unit_factors(self.scenario, self.unit)
        )

    @property
    def heading(self) -> str:
        return "Centre distance"

    def module_sentences(self) -> Iterable[str]:
        return narration.describe_modules(self.scenario)

    def request(self) -> Iterable[str]:
        ends = f"{the(self.of)} and {the(self.other)}"
        return [f"find the distance between the axles of {ends}{self._in_unit}."]

    def _confirmation(self) -> str:
        return f"the axles are {format_stated(amount_of(self.value, self.unit))} apart."

    @property
    def advice(self) -> str:
        return "A gear's diameter is module × teeth, and two gears meet edge to edge."

    def _steps(self) -> Iterator[WorkingStep]:
        mesh = self.mesh
        distance = amount_term(amount_of(self.value, self.unit))
        yield WorkingStep(
            f"a diameter is module × teeth, and the radii of {mesh.a} and {mesh.b} set the distance.",
            [Over(span_terms(self.scenario, mesh, with_module=True), 2), "=", distance],
        )
