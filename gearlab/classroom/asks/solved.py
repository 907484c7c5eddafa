"""The base of each ask whose answer is worked out from the train."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar, Self

from gearlab.classroom.answers import mistakes
from gearlab.classroom.answers.compare_with_key import is_approximately
from gearlab.classroom.answers.mistakes import Mistake, WrongAnswer
from gearlab.classroom.answers.tokens import TokenContext
from gearlab.classroom.asks.ask import Ask
from gearlab.classroom.asks.unit_mistakes import starts_mistakes
from gearlab.classroom.scenario import narration
from gearlab.classroom.scenario.amounts import number_of
from gearlab.classroom.scenario.arguments import (
    QuestionArguments,
    read_scenario,
    read_train,
    statements_of,
)
from gearlab.classroom.scenario.factors import Factors
from gearlab.classroom.scenario.phrases import capitalise_sentence, carrier_phrase
from gearlab.classroom.scenario.ratio import QuestionRatio
from gearlab.classroom.scenario.ratio_mistakes import ratio_mistakes
from gearlab.classroom.scenario.scenario import Scenario, is_rim_unit, members_measured_at_rims
from gearlab.classroom.scenario.working_step import WorkingStep
from gearlab.common import units, words
from gearlab.common.errors import GearlabError
from gearlab.common.graphs import component_roots
from gearlab.common.numbers import sign
from gearlab.common.units import Dimension, Unit
from gearlab.model.train import Train, overlaps_of
from gearlab.parts.bevel import BevelMesh
from gearlab.parts.joint import Joint
from gearlab.parts.worm import RightWorm

STAGE_BY_STAGE = "Follow the drive one stage at a time:"
LARGER_IS_SLOWER = "The ratio is upside down. Of two gears or pulleys, the larger turns more slowly"


@dataclass(frozen=True)
class SolvedAsk(Ask):
    """An ask about one member of a train. A subclass fills in the methods with an underscore."""

    scenario: Scenario
    of: str
    unit: Unit | None = None

    takes: ClassVar[tuple[str, ...]] = ("of", "unit")
    unit_kinds: ClassVar[tuple[Dimension, ...]] = ()  # Those that `unit=` may name.
    is_of_an_output: ClassVar[bool] = False  # Whether the picture marks the member as the target.
    hides_its_member: ClassVar[bool] = False  # Whether that member's size is the answer.
    has_conventions: ClassVar[bool] = True  # Whether a quiz's convention bears on it.

    # Reading.

    @classmethod
    def read(cls, arguments: QuestionArguments) -> Self:
        ask = cls._for_member(Scenario(read_train(arguments.train)), arguments)
        scenario = read_scenario(arguments, hidden=ask.of if cls.hides_its_member else None)
        ask = replace(ask, scenario=scenario)
        return replace(ask, unit=ask._read_unit(arguments.unit))

    @classmethod
    def _for_member(cls, scenario: Scenario, arguments: QuestionArguments) -> Self:
        """Return the ask of the member that `of` names, before anything is stated."""
        of = scenario.train.target if arguments.of is None else arguments.of
        return cls(scenario, scenario.mechanism.find_member(of, "of"))

    @property
    def infers_efficiency(self) -> bool:
        """Whether it needs the efficiency to be found from a load at each end."""
        return False

    def _read_unit(self, unit: Any) -> Unit | None:
        if unit is None:
            return self._usual_unit()
        if not self.unit_kinds:
            raise GearlabError(f'The answer to ask="{self.name}" has no unit, so leave unit= out.')
        return units.read_unit(unit, "The answer", self.unit_kinds)

    def _usual_unit(self) -> Unit | None:
        return None

    def arguments(self) -> dict[str, Any]:
        own = {"of": self.of, "unit": self.unit and self.unit.name}
        return own | statements_of(self.scenario)

    def check(self) -> None:
        motion = self.scenario.motion
        if motion.status == "jammed" or overlaps_of(motion.train):
            raise GearlabError(f"This question has no answer. {motion.message}")
        if self.scenario.profile and self.hides_its_member:
            raise GearlabError(
                "A pair's picture shows its teeth. To hide a size, ask it of a train."
            )
        self._check()
        if self.value and not 10**-30 < abs(self.value) < 10**30:
            raise GearlabError(
                f"The answer, {words.rounded(self.value)}, is beyond what a pupil could type."
            )

    @abstractmethod
    def _check(self) -> None:
        """Refuse it for any reason of its own."""

    def _check_speed(self, is_given: bool, must_turn: bool) -> None:
        """Refuse it if the member's speed is not fixed, or if what is asked of that `is_given`."""
        motion = self.scenario.motion
        if self.of not in motion.speeds:
            raise GearlabError(
                f"This question has more than one answer. {motion.message} Add to given=."
            )
        if is_given:
            raise self._already_given()
        if must_turn and not motion.speeds[self.of]:
            raise GearlabError(
                f"This question has no answer, since {self.of} stands still. Choose another of=."
            )

    def _already_given(self) -> GearlabError:
        if rim := self.scenario.mechanism.pitched_rims.get(self.of):
            return GearlabError(
                f"The question already gives that for {self.of}. For its {rim.words.moving_part}, give a"
                ' unit such as unit="m/s" or unit="N". Or ask about another member, with of=.'
            )
        return GearlabError(
            f"The question already gives that for {self.of}. Ask about another member, with of=."
        )

    # The answer.

    @cached_property
    def value(self) -> Fraction:
        return self._value()

    @abstractmethod
    def _value(self) -> Fraction:
        """Work out `value`."""

    @property
    def methods(self) -> list[Factors]:
        """The factors of the answer, in each way of finding it. Follow-through reads these."""
        return []

    @property
    def context(self) -> TokenContext:
        scenario = self.scenario
        way = sign(scenario.motion.speeds[scenario.source])
        return TokenContext((self.of,), scenario.source, scenario.train.members, way)

    @cached_property
    def direction(self) -> int:
        speed = self.scenario.motion.speeds.get(self.of)
        if not speed or self.answer_format.sign == "needed":
            return sign(speed or 0)
        # Round a corner, the way depends on a thread's hand and on the side that one looks from.
        # So it is known only if a stated speed reaches the member without going round one.
        scenario = self.scenario
        parallel = (joint.members for joint in scenario.mechanism.joints if not _is_a_corner(joint))
        side = component_roots(scenario.train.members, parallel)
        stated = [member for member, each in scenario.stated_speeds().items() if number_of(each)]
        is_known = side[self.of] in {side[member] for member in stated or [scenario.source]}
        return sign(speed) if is_known else 0

    @property
    def comparison(self) -> int:
        speeds = self.scenario.motion.speeds
        return sign(abs(speeds.get(self.of, Fraction(0))) - abs(speeds[self.scenario.source]))

    @cached_property
    def wrong_answers(self) -> list[WrongAnswer]:
        stated = super().wrong_answers
        found = (each for each in self._wrong_answers() if each.size > 0)
        # Where both name one wrong answer, the teacher's advice is given.
        others = (a for a in found if not any(is_approximately(a.size, b.size) for b in stated))
        return [*stated, *others]

    def _wrong_answers(self) -> Iterable[WrongAnswer]:
        return ()

    def _scaled_answers(self, mistake: Mistake, *factors: Fraction) -> Iterator[WrongAnswer]:
        """Yield what a mistake leads to, if it multiplies the answer by each of some factors."""
        return (WrongAnswer(mistake, abs(self.value) * each) for each in factors if each != 1)

    def _wrong_starts(self, rims: Iterable[str]) -> Iterator[WrongAnswer]:
        for mistake, factor in starts_mistakes(self.scenario, rims):
            yield from self._scaled_answers(mistake, factor)

    def _wrong_ratios(self, start: str, end: str, power: int) -> Iterator[WrongAnswer]:
        """Yield the mistakes in an answer that goes as this power of one speed over another."""
        found = ratio_mistakes(
            self.scenario, start, end, self._upside_down_mistake, bool(self.ratio)
        )
        return (WrongAnswer(mistake, abs(self.value) * factor**power) for mistake, factor in found)

    @property
    def _upside_down_mistake(self) -> Mistake:
        if self.ratio:
            advice = f"The ratio is upside down. {self.ratio.definition()}"
        else:
            advice = f"{LARGER_IS_SLOWER}."
        return mistakes.UPSIDE_DOWN._replace(advice=advice)

    # The words.

    @property
    def ratio(self) -> QuestionRatio | None:
        """The ratio that is asked for or stated, if one is."""
        return None

    @property
    def definition(self) -> str:
        """The sentence that says what that ratio is, which a teacher's text may ask for."""
        return self.ratio.definition() if self.ratio else ""

    @property
    def keys_in_request(self) -> tuple[str, ...]:
        """The keys of any numbers that `request` gives."""
        return ()

    def module_sentences(self) -> Iterable[str]:
        """Return sentences that give the size of the teeth, if the answer needs it."""
        scenario = self.scenario
        in_mesh = {end for mesh in scenario.mechanism.meshes for end in mesh.ends}
        spurs = in_mesh - scenario.mechanism.pitched_rims.keys()
        rims = [
            *members_measured_at_rims(scenario.stated_speeds()),
            *members_measured_at_rims(scenario.loads),
            *self._own_rim,
        ]
        return narration.describe_modules(scenario) if spurs.intersection(rims) else ()

    @property
    def _own_rim(self) -> list[str]:
        """The member, if the answer is measured at its rim."""
        return [self.of] if is_rim_unit(self.unit) else []

    def speed_sentences(self) -> Iterable[str]:
        """Return sentences that give the speeds."""
        return narration.describe_speeds(self.scenario, self.scenario.stated_speeds())

    @abstractmethod
    def request(self) -> Iterable[str]:
        """Return the sentences that end the text, by saying what to find."""

    @property
    def _in_unit(self) -> str:
        return f", in {self.unit.name}" if self.unit else ""

    @property
    def confirmation(self) -> str:
        return capitalise_sentence(self.scenario, self._confirmation())

    @abstractmethod
    def _confirmation(self) -> str:
        """Return `confirmation`, without its capital."""

    @property
    def sign_advice(self) -> str:
        if self.answer_format.sign == "optional":
            return (
                "The size is right, but the sign or the direction is wrong. Clockwise is positive."
            )
        return "The sign is wrong: a size is always positive."

    @property
    def _carrier_advice(self) -> str | None:
        """The advice for a speed or a ratio, if a carrier turns."""
        if not any(map(self.scenario.motion.speeds.get, self.scenario.axles.carriers)):
            return None
        return (
            f"Imagine riding on {carrier_phrase(self.scenario)}, by taking its speed from every"
            " speed. From there the gears are an ordinary train."
        )

    def working(self) -> list[WorkingStep]:
        known = self if self.hides_its_member else self._with_every_size()
        return [
            line._replace(text=capitalise_sentence(self.scenario, line.text))
            for line in known._steps()
        ]

    def _with_every_size(self) -> Self:
        """Return it as it is once another part has found any hidden size."""
        if not self.scenario.hidden:
            return self
        return replace(self, scenario=replace(self.scenario, hidden=None))

    @abstractmethod
    def _steps(self) -> Iterable[WorkingStep]:
        """Return `working`, without its capitals."""

    def pictured_train(self) -> Train:
        """Return the train to draw, which must not give the answer away."""
        return self.scenario.train


def _is_a_corner(joint: Joint) -> bool:
    return isinstance(joint, RightWorm) or (isinstance(joint, BevelMesh) and not joint.carrier)
