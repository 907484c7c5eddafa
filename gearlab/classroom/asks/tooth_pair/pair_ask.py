"""The base of each ask about the teeth of a pair."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, Self

from gearlab.classroom.answers import answer_format, mistakes
from gearlab.classroom.answers.answer_format import AnswerFormat
from gearlab.classroom.answers.intervals import Calculation, Interval
from gearlab.classroom.answers.mistakes import Mistake, WrongAnswer
from gearlab.classroom.answers.tokens import TokenContext
from gearlab.classroom.asks.solved import SolvedAsk
from gearlab.classroom.asks.tooth_pair.sums import PairSums
from gearlab.classroom.scenario import narration
from gearlab.classroom.scenario.amounts import format_stated
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.classroom.scenario.tooth_profile import gear_names
from gearlab.classroom.scenario.working_step import WorkingStep
from gearlab.common import units, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import MAX_FLOAT_DENOMINATOR
from gearlab.common.units import Unit
from gearlab.model.teeth.pair import ToothPair, loses_contact, sizes_of

_ON_THE_PITCH_CIRCLE = mistakes.PROJECTION._replace(
    advice="These gears do not roll on their pitch circles. Find the working angle from the centre"
    " distance, and use that."
)
_FIGURES = 12  # Of an answer, which is a float.
_LAST_ROUNDING = 0.005  # The most that rounding to three figures moves an answer.


@dataclass(frozen=True)
class PairAsk(SolvedAsk):
    """An ask whose answer is one of a `ToothPair`'s figures. A subclass gives that, and its sums."""

    which: str = ""  # One of the `choices`.

    choices: ClassVar[tuple[str, ...]] = ()  # What `of=` may name. The first is the default.
    own_unit: ClassVar[str | None] = "mm"  # That of the figure, and of the answer by default.
    needs_tips: ClassVar[bool] = True  # Whether it is worked out from the path of contact.
    has_conventions = False

    @classmethod
    def _for_member(cls, scenario: Scenario, arguments: QuestionArguments) -> Self:
        which = cls.choices[0] if arguments.of is None else str(arguments.of).strip().lower()
        if which not in cls.choices:
            listed = words.listed(map(quoted, cls.choices), "or")
            raise GearlabError(
                f'With ask="{cls.name}", of= is {listed}, not {quoted(arguments.of)}.'
            )
        return cls(scenario, "A", which=which)

    def _usual_unit(self) -> Unit | None:
        return units.named(self.own_unit) if self.own_unit else None

    def arguments(self) -> dict[str, Any]:
        return super().arguments() | {"of": self.which if "of" in self.takes else None}

    def _check(self) -> None:
        if self._figure() <= 0:
            raise GearlabError(f"This question has no answer, since {self._phrase} is not above 0.")

    # The answer.

    @property
    def pair(self) -> ToothPair:
        return self.scenario.pair

    @abstractmethod
    def _figure(self) -> float:
        """Return the answer, in `own_unit`."""

    @abstractmethod
    def _worked(self, sums: PairSums) -> Interval:
        """Return the step that is the answer, or is in proportion to it."""

    @property
    def step(self) -> str:
        """The name of that step."""
        return self.which

    def _value(self) -> Fraction:
        scale = (
            units.named(self.own_unit).size / self.unit.size if self.own_unit and self.unit else 1
        )
        return Fraction(words.to_figures(self._figure() * scale, _FIGURES))

    @property
    def answer(self) -> Fraction | float:
        return float(self.value) if self.value.denominator > MAX_FLOAT_DENOMINATOR else self.value

    @property
    def answer_format(self) -> AnswerFormat:
        return answer_format.size_format(self.unit, sign="none")

    @property
    def context(self) -> TokenContext:
        return TokenContext(self.scenario.train.members, things=("pairs",))

    @property
    def direction(self) -> int:
        return 0

    @property
    def comparison(self) -> int:
        return 0

    @property
    def calculations(self) -> list[Calculation]:
        return [Calculation([self._worked(PairSums(self.scenario))])]

    def factor_with(self, errors: Mapping[str, float], in_radians: bool = False) -> Fraction | None:
        """Return the factor on the answer, if some steps are off by other factors. None if it has none."""
        try:
            wrong = self._worked(PairSums(self.scenario, errors, in_radians)).exact
        except ZeroDivisionError:
            return None
        factor = abs(wrong / self._worked(PairSums(self.scenario)).exact)
        return Fraction(words.to_figures(factor, _FIGURES)) or None

    def _wrong_answers(self) -> Iterator[WrongAnswer]:
        # A mistake may happen to land so near that a sound answer would be nearer to it, and lose marks.
        sound = self.calculations[0].results(self.value)
        low = 2 * sound.low * (1 - _LAST_ROUNDING) - sound.exact
        high = 2 * sound.high * (1 + _LAST_ROUNDING) - sound.exact
        return (each for each in self._every_wrong_answer() if not low <= each.size <= high)

    def _every_wrong_answer(self) -> Iterator[WrongAnswer]:
        yield from self._own_wrong_answers()
        if self._rolls_on_other_circles:
            yield from self._in_its_place(_ON_THE_PITCH_CIRCLE, self._on_the_pitch_circle())
        yield from self._scaled_answers(mistakes.RADIANS, self.factor_with({}, True) or Fraction(1))
        if self.unit:
            yield from self._scaled_answers(mistakes.UNIT, Fraction(1000), Fraction(1, 1000))

    def _on_the_pitch_circle(self) -> float:
        """Return the figure, if the pitch circles are taken for those that roll."""
        return self._figure()

    @abstractmethod
    def _own_wrong_answers(self) -> Iterable[WrongAnswer]:
        """Return the mistakes that are particular to this figure."""

    def _in_its_place(self, mistake: Mistake, *figures: float) -> Iterator[WrongAnswer]:
        """Yield a mistake that gives each of some other figures, in `own_unit`."""
        factors = (Fraction(words.to_figures(each / self._figure(), _FIGURES)) for each in figures)
        return self._scaled_answers(mistake, *factors)

    # The words.

    @property
    @abstractmethod
    def _phrase(self) -> str:
        """What is asked for, as in "the arc of contact"."""

    @property
    def heading(self) -> str:
        return "Teeth in contact"

    def statements(self) -> dict[str, str]:
        """Return a sentence for each size that the answer needs, by its key."""
        found = {"module": next(narration.describe_modules(self.scenario))}
        found["pressure_angle"] = self._statement("the pressure angle", "pressure_angle")
        sizes = sizes_of(self.pair)
        if sizes.centres or any(sizes.shifts):
            to = (
                "the distance between the axles"
                if sizes.second
                else "the distance from the axle to the rack's pitch line"
            )
            found["centres"] = self._statement(to, "centres")
        if self._rolls_on_other_circles and self.name in ("arc", "force"):
            found["rolling"] = "work at the circles on which the gears really roll."
        if self.needs_tips:
            found |= self._addenda(*gear_names(sizes))
            found["figures"] = "keep five figures in your working."  # It subtracts near neighbours.
            if loses_contact(self.pair):
                found["undercut"] = "work from the tip circles, as if nothing were cut away."
        return found

    @property
    def _rolls_on_other_circles(self) -> bool:
        """Whether those are not its pitch circles, since it is shifted or pulled apart."""
        return self.pair.working_angle != self.pair.pressure_angle

    def _addenda(self, *gears: str) -> dict[str, str]:
        sizes = sizes_of(self.pair)
        if not (sizes.addenda or any(sizes.shifts)):
            return {"A.addendum": "each addendum is one module."}
        keys = {words.the(gear): f"{gear}.addendum" for gear in gears}
        return {key: self._statement(f"the addendum of {gear}", key) for gear, key in keys.items()}

    def _statement(self, subject: str, key: str) -> str:
        numbers = self.scenario.derived_lengths() | self.scenario.numbers()
        return f"{subject} is {format_stated(numbers[key])}."

    def module_sentences(self) -> Iterable[str]:
        return self.statements().values()

    def request(self) -> Iterator[str]:
        in_unit = ", in inches" if self.unit and self.unit.name == "in" else self._in_unit
        yield f"find {self._phrase}{in_unit}."

    def _confirmation(self) -> str:
        return f"{self._phrase} is {self.full_answer}."

    @property
    def advice(self) -> str:
        return "Start from the pitch radii. Then find the base circles and the tip circles."

    def _steps(self) -> Iterator[WorkingStep]:
        sums = PairSums(self.scenario)
        self._worked(sums)
        yield from sums.working.values()
        yield WorkingStep(f"So {self._confirmation()}")
        if self.needs_tips and loses_contact(self.pair):
            yield WorkingStep(
                f"Real teeth would touch for less of the path. {' '.join(self.pair.faults)}"
            )
