"""The speed at which a pair's teeth slide on each other."""

import math
from collections.abc import Iterator

from gearlab.classroom.answers import mistakes
from gearlab.classroom.answers.intervals import Interval
from gearlab.classroom.answers.mistakes import WrongAnswer
from gearlab.classroom.asks.tooth_pair.pair_ask import PairAsk
from gearlab.classroom.asks.tooth_pair.sums import PairSums
from gearlab.common.errors import GearlabError
from gearlab.model.teeth.pair import Sliding

_WRONG_DISTANCE = mistakes.STRETCH._replace(
    advice="Use the distance from the pitch point: the approach for the start of contact, and the"
    " recess for its end. The longer gives the greatest sliding."
)
_IN_RPM = mistakes.UNIT._replace(advice="The speeds must be in rad/s: multiply rpm by 2π ÷ 60.")


class SlidingAsk(PairAsk):
    """The sliding at one end of the path of contact."""

    name = "sliding"
    choices = ("greatest", "start", "end")
    own_unit = "m/s"
    unit_kinds = ("linear speed",)

    @property
    def _at_both_ends(self) -> Sliding:
        scenario = self.scenario
        if not (scenario.inputs and scenario.speed_unit):
            raise GearlabError('Sliding needs a speed with a unit, as in given={"A": "600 rpm"}.')
        return self.pair.sliding(scenario.angular_speed("A"))  # type: ignore[arg-type]

    @property
    def _end(self) -> str:
        if self.which != "greatest":
            return self.which
        return "start" if abs(self.pair.approach) >= abs(self.pair.recess) else "end"

    @property
    def step(self) -> str:
        return f"sliding {self._end}"

    def _figure(self) -> float:
        return float(getattr(self._at_both_ends, self._end))

    def _worked(self, sums: PairSums) -> Interval:
        return sums.sliding(self._end)

    def _own_wrong_answers(self) -> Iterator[WrongAnswer]:
        own, both = self._figure(), self._at_both_ends
        yield from self._in_its_place(_WRONG_DISTANCE, *both, sum(both))
        speeds = self.scenario.motion.speeds
        if "B" in speeds:
            first, second = speeds["A"], speeds["B"]
            others = (abs(each / (first - second)) for each in (first, second, first + second))
            yield from self._scaled_answers(mistakes.ONE_GEAR, *others)
        yield from self._in_its_place(_IN_RPM, own * 60 / math.tau)

    @property
    def _phrase(self) -> str:
        if self.which == "greatest":
            return "the greatest speed of sliding between the teeth"
        return f"the speed of sliding at the {self.which} of contact"

    @property
    def advice(self) -> str:
        return "Find the distance from the pitch point, and each gear's speed in rad/s."
