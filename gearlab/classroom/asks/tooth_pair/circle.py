"""The diameter of one of a gear's circles."""

import math
from collections.abc import Iterator
from typing import Any, Self

from gearlab.classroom.answers import mistakes
from gearlab.classroom.answers.intervals import Interval
from gearlab.classroom.answers.mistakes import WrongAnswer
from gearlab.classroom.answers.tokens import TokenContext
from gearlab.classroom.asks.tooth_pair.pair_ask import PairAsk
from gearlab.classroom.asks.tooth_pair.sums import PairSums
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted
from gearlab.geometry.teeth.involute import DEDENDUM

_A_RADIUS = mistakes.RADIUS._replace(advice="That is the radius. The diameter is twice as much.")
_WRONG_SIDE = mistakes.DEPTH._replace(
    advice="That is on the wrong side of the pitch circle. A gear's tips are outside it, and a ring's"
    " are inside."
)
_WRONG_FUNCTION = mistakes.PROJECTION._replace(
    advice="The base circle lies a little inside the pitch circle: multiply by the cosine of the"
    " pressure angle."
)


class CircleDiameter(PairAsk):
    """The diameter of a pitch, base, tip or root circle."""

    name = "diameter"
    choices = ("pitch", "base", "tip", "root")
    unit_kinds = ("length",)
    needs_tips = False

    @classmethod
    def _for_member(cls, scenario: Scenario, arguments: QuestionArguments) -> Self:
        of = arguments.of or ""
        named = list(map(str, of)) if isinstance(of, list | tuple) else str(of).split()
        gears = [word.upper() for word in named if word.upper() in scenario.train.gears]
        circles = [word.lower() for word in named if word.lower() in cls.choices]
        if len(gears) > 1 or len(circles) > 1 or len(gears) + len(circles) < len(named):
            raise GearlabError(
                f'For a pair\'s "diameter", of= names a gear, {words.listed(scenario.train.gears, "or")},'
                f' and its {words.listed(cls.choices, "or")} circle, as in "A base", not {quoted(of)}.'
            )
        gear = gears[0] if gears else scenario.train.target
        return cls(scenario, gear, which=circles[0] if circles else "pitch")

    @property
    def step(self) -> str:
        return f"{self.of} {self.which}"

    def arguments(self) -> dict[str, Any]:
        return super().arguments() | {"of": self.step}

    @property
    def _index(self) -> int:
        return "AB".index(self.of)

    def _figure(self) -> float:
        return float(getattr(self.pair, f"{self.which}_diameters")[self._index])

    def _worked(self, sums: PairSums) -> Interval:
        steps = {"pitch": sums.pitch, "base": sums.base, "tip": sums.tip, "root": sums.root}
        return steps[self.which](self.of)

    @property
    def context(self) -> TokenContext:
        return TokenContext((self.of, "radius", "r"))

    def _own_wrong_answers(self) -> Iterator[WrongAnswer]:
        own, pair = self._figure(), self.pair
        pitch, angle = pair.pitch_diameters[self._index], math.radians(pair.pressure_angle)
        yield from self._in_its_place(_A_RADIUS, own / 2)
        if self.which == "base":
            yield from self._in_its_place(
                _WRONG_FUNCTION, pitch, pitch / math.cos(angle), pitch * math.sin(angle)
            )
        elif self.which != "pitch":
            yield from self._in_its_place(mistakes.DEPTH, (own + pitch) / 2, pitch)
            yield from self._in_its_place(_WRONG_SIDE, 2 * pitch - own)

    @property
    def _phrase(self) -> str:
        return f"the {self.which} diameter of {self.of}"

    @property
    def heading(self) -> str:
        return "Diameter"

    def statements(self) -> dict[str, str]:
        every = super().statements()
        found = {"module": every["module"]}
        if self.which == "base":
            found["pressure_angle"] = every["pressure_angle"]
        elif self.which == "tip":
            found |= self._addenda(self.of)
        elif self.which == "root":
            found["dedendum"] = f"a standard dedendum is {DEDENDUM} modules."
            if shift := self.pair.shifts[self._index]:
                moved = (
                    f"{words.rounded(abs(shift))} modules {'outward' if shift > 0 else 'inward'}"
                )
                found[f"{self.of}.shift"] = f"the teeth of {self.of} are shifted {moved}."
        return found

    @property
    def advice(self) -> str:
        return "Start with the pitch diameter, which is the module × the teeth."
