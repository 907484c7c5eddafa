"""The base of each ask whose answer is worked out from the train."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar, Self

from gearlab.classroom.answers import mistakes
from gearlab.classroom.answers.mistakes import Mistake, WrongAnswer
from gearlab.classroom.answers.tokens import TokenContext
from gearlab.classroom.asks.ask import Ask, QuestionArguments
from gearlab.classroom.scenario import narration
from gearlab.classroom.scenario.amounts import Amount, number_of
from gearlab.classroom.scenario.arguments import read_train, statements_of, with_statements
from gearlab.classroom.scenario.phrases import capitalise_sentence, carrier_phrase
from gearlab.classroom.scenario.ratio_mistakes import ratio_mistakes
from gearlab.classroom.scenario.scenario import Scenario, is_rim_unit, members_measured_at_rims
from gearlab.classroom.scenario.working_step import WorkingStep
from gearlab.common import units, words
from gearlab.common.errors import GearlabError
from gearlab.common.graphs import component_roots
from gearlab.common.numbers import sign
from gearlab.common.units import Dimension, Unit
from gearlab.drawing.choose_view import train_picture
from gearlab.drawing.core.caption import with_caption
from gearlab.drawing.core.scene import Scene
from gearlab.drawing.core.viewport import Viewport
from gearlab.drawing.train_view import TrainView
from gearlab.model.train import overlaps_of
from gearlab.parts.bevel import BevelMesh
from gearlab.parts.joint import Joint
from gearlab.parts.worm import RightWorm

STAGE_BY_STAGE = "Follow the drive one stage at a time:"
LARGER_IS_SLOWER = "The ratio is upside down. Of two gears or pulleys, the larger turns more slowly"
_SAYS_A_HAND = re.compile(r"\b(?:left|right)[ -]hand", re.I)


@dataclass(frozen=True)
class SolvedAsk(Ask):
    """An ask about one member of a train. A subclass fills in the methods with an underscore."""

    of: str
    unit: Unit | None = None

    unit_kinds: ClassVar[tuple[Dimension, ...]] = ()  # Those that `unit=` may name.
    is_of_an_output: ClassVar[bool] = False  # Whether the picture marks the member as the target.

    # Reading.

    @classmethod
    def read(cls, arguments: QuestionArguments) -> Self:
        if arguments.answer is not None:
            raise GearlabError(
                "The answer is worked out from the train, so write the train with its true sizes."
                ' Leave out answer, or use ask="number".'
            )
        ask = cls._for_member(Scenario(read_train(arguments.train)), arguments)
        scenario = with_statements(
            ask.scenario,
            arguments.given,
            arguments.loads,
            arguments.efficiency,
            arguments.convention,
        )
        ask = replace(ask, scenario=scenario)._with_needed_statements()
        ask = replace(ask, unit=ask._read_unit(arguments.unit))
        ask.check()
        return ask

    @classmethod
    def _for_member(cls, scenario: Scenario, arguments: QuestionArguments) -> Self:
        """Return the ask of the member that `of` names, before anything is stated."""
        of = scenario.train.target if arguments.of is None else arguments.of
        return cls(scenario, scenario.mechanism.find_member(of, "of"))

    def _with_needed_statements(self) -> Self:
        """Return it with anything more that the question must state."""
        return self

    def _read_unit(self, unit: Any) -> Unit | None:
        if unit is None:
            return self._usual_unit()
        if not self.unit_kinds:
            raise GearlabError(f'The answer to ask="{self.name}" has no unit, so leave unit= out.')
        return units.read_unit(unit, "The answer", self.unit_kinds)

    def _usual_unit(self) -> Unit | None:
        return None

    def arguments(self) -> dict[str, Any]:
        own = {"train": self.scenario.train, "of": self.of, "unit": self.unit and self.unit.name}
        return own | statements_of(self.scenario)

    def in_convention(self, convention: str) -> Self:
        if self.scenario.convention:
            return self
        return replace(self, scenario=replace(self.scenario, convention=convention))

    def without_its_answer(self) -> Self:
        return replace(self, scenario=replace(self.scenario))  # Copies have nothing cached.

    def check(self) -> None:
        motion = self.scenario.motion
        if motion.status == "jammed" or overlaps_of(motion.train):
            raise GearlabError(f"This question has no answer. {motion.message}")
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
        return [each for each in self._wrong_answers() if each.size > 0]

    def _wrong_answers(self) -> Iterable[WrongAnswer]:
        return ()

    def _scaled_answers(self, mistake: Mistake, *factors: Fraction) -> Iterator[WrongAnswer]:
        """Yield what a mistake leads to, if it multiplies the answer by each of some factors."""
        return (WrongAnswer(mistake, abs(self.value) * each) for each in factors if each != 1)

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

    def text(self, own: str | None) -> str:
        scenario = self.scenario
        needs_hands = self.answer_format.sign == "needed"
        if own is None:
            sentences = [
                *narration.describe_train(scenario, needs_hands),
                *self._module_sentences(),
                *self._speed_sentences(),
                *narration.describe_loads(scenario),
                *self._request(),
            ]
            return " ".join(capitalise_sentence(scenario, sentence) for sentence in sentences)
        more = [self.ratio.definition()] if self.ratio and self.ratio.convention else []
        if needs_hands and not _SAYS_A_HAND.search(own):
            more += (
                capitalise_sentence(scenario, sentence)
                for sentence in narration.describe_worm_hands(scenario)
            )
        return " ".join([own, *more])

    def numbers(self) -> dict[str, Amount]:
        scenario = self.scenario
        found = scenario.numbers()
        for member, size in scenario.mechanism.diameters.items():
            if member in found and not scenario.mechanism.is_sized_by_radius(member):
                found[f"{member}.radius"] = size._replace(number=size.number / 2)
        speeds = scenario.motion.speeds
        train = scenario.train
        is_asked = self.ratio and not scenario.states_ratio
        if speeds.get(train.driver) and speeds.get(train.target) and not is_asked:
            found.setdefault("ratio", scenario.ratio(train.target).value)
            found.setdefault("reduction", scenario.motion.reduction)
        return found

    def _module_sentences(self) -> Iterable[str]:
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

    def _speed_sentences(self) -> Iterable[str]:
        return narration.describe_speeds(self.scenario, self.scenario.stated_speeds())

    @abstractmethod
    def _request(self) -> Iterable[str]:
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
        return [
            line._replace(text=capitalise_sentence(self.scenario, line.text))
            for line in self._steps()
        ]

    @abstractmethod
    def _steps(self) -> Iterable[WorkingStep]:
        """Return `working`, without its capitals."""

    # The picture.

    def picture(self, viewport: Viewport) -> Scene:
        scene, note = train_picture(self.view(), viewport=viewport)
        return with_caption(scene, self._caption(note), viewport=viewport)

    def view(self) -> TrainView:
        """Return what the picture shows. It has arrows only where the question gives the way."""
        scenario = self.scenario
        driver = scenario.train.driver
        stated = {member: number_of(speed) for member, speed in scenario.stated_speeds().items()}
        arrows = {member: Fraction(sign(speed)) for member, speed in stated.items() if speed}
        view = TrainView.of(self._pictured_scenario().train)
        return replace(
            view,
            target=self.of if self.is_of_an_output and self.of != driver else view.target,
            speeds=arrows or {driver: Fraction(1)},
            still=frozenset(member for member, speed in stated.items() if not speed),
            missing=scenario.hidden,
        )

    def _pictured_scenario(self) -> Scenario:
        return self.scenario

    def _caption(self, note: str) -> str:
        return note


def _is_a_corner(joint: Joint) -> bool:
    return isinstance(joint, RightWorm) or (isinstance(joint, BevelMesh) and not joint.carrier)
