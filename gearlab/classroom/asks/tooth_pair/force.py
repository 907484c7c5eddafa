"""The force between a pair's teeth, or one of its components."""

import math
from collections.abc import Iterator
from typing import Any

from gearlab.classroom.answers import mistakes
from gearlab.classroom.answers.intervals import Interval
from gearlab.classroom.answers.mistakes import WrongAnswer
from gearlab.classroom.asks.tooth_pair.pair_ask import PairAsk
from gearlab.classroom.asks.tooth_pair.sums import PairSums
from gearlab.common.errors import GearlabError
from gearlab.model.teeth.pair import ToothForces

_WRONG_COMPONENT = mistakes.PROJECTION._replace(
    advice="Draw the triangle. The whole force is along the line of action. The tangential force is"
    " that × the cosine of the angle, and the radial force is that × its sine."
)
_BY_THE_DIAMETER = mistakes.RADIUS._replace(
    advice="A torque is a force × the radius, not the diameter."
)
_WRONG_GEAR = mistakes.UPSIDE_DOWN._replace(
    label="wrong gear's radius",
    advice="Divide the torque by the radius of the gear that it acts on.",
)
_PHRASES = {
    "normal": "the whole force between the teeth, along the line of action",
    "tangential": "the tangential force between the teeth",
    "radial": "the radial force between the teeth",
}


class ToothForce(PairAsk):
    """A force between the teeth, with no friction."""

    name = "force"
    choices = tuple(_PHRASES)
    own_unit = "N"
    unit_kinds = ("force",)
    needs_tips = False

    @property
    def _forces(self) -> ToothForces:
        scenario = self.scenario
        if len(scenario.loads) != 1 or scenario.efficiency:
            raise GearlabError(
                'A force between teeth needs one load and no efficiency, as in loads={"A": "100 N m"}.'
            )
        (load,) = scenario.loads.values()
        on_the_driver: Any = load
        if load.unit.kind != "force":
            on_the_driver = scenario.motion.loads(dict[str, Any](scenario.loads)).torques["A"]
        return self.pair.forces(on_the_driver)

    def _figure(self) -> float:
        return float(getattr(self._forces, self.which))

    def _worked(self, sums: PairSums) -> Interval:
        steps = {"normal": sums.normal, "tangential": sums.tangential, "radial": sums.radial}
        return steps[self.which]()

    def _on_the_pitch_circle(self) -> float:
        normal, angle = self._forces.normal, math.radians(self.pair.pressure_angle)
        shares = {"normal": 1, "tangential": math.cos(angle), "radial": math.sin(angle)}
        return normal * shares[self.which]

    def _own_wrong_answers(self) -> Iterator[WrongAnswer]:
        own, forces = self._figure(), self._forces
        angle = math.radians(self.pair.working_angle)
        misused = (forces.tangential * each(angle) for each in (math.cos, math.sin))
        yield from self._in_its_place(_WRONG_COMPONENT, *forces, *misused)
        ((gear, load),) = self.scenario.loads.items()
        if load.unit.kind != "force":
            teeth = self.scenario.train.gears
            yield from self._in_its_place(_BY_THE_DIAMETER, own / 2)
            yield from self._in_its_place(
                _WRONG_GEAR, *(own * teeth[gear] / n for n in teeth.values())
            )

    @property
    def _phrase(self) -> str:
        return _PHRASES[self.which]

    @property
    def heading(self) -> str:
        return "Force on a tooth"

    def _confirmation(self) -> str:
        return f"the {self.which} force is {self.full_answer}."

    @property
    def advice(self) -> str:
        return "Start with the tangential force: the torque ÷ the radius on which the gear rolls, in metres."
