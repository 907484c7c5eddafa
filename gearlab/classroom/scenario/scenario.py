"""A train, with the speeds and loads that a question states."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from gearlab.classroom.scenario import tooth_profile
from gearlab.classroom.scenario.amounts import Amount, number_of, unit_of
from gearlab.classroom.scenario.ratio import QuestionRatio
from gearlab.common.frozen import FrozenDict
from gearlab.common.numbers import sign
from gearlab.common.quantities import Quantity
from gearlab.common.units import Unit
from gearlab.geometry.axles import Axles
from gearlab.model.loads.loads import solution_of
from gearlab.model.loads.solution import LoadSolution
from gearlab.model.motion import Motion, outcome_of
from gearlab.model.speeds.arguments import speed_unit_factor
from gearlab.model.teeth.arguments import PairSizes
from gearlab.model.teeth.pair import ToothPair
from gearlab.model.train import Train, axles_of, copy_train, mechanism_of, without_positions
from gearlab.parts.mechanism import Mechanism

_NONE: Any = FrozenDict()


@dataclass(frozen=True)
class Scenario:
    """A question's train and stated numbers, apart from what it asks. They are already checked."""

    train: Train
    given: Mapping[str, Amount] = _NONE  # The speeds that fix the rest.
    implied: Mapping[str, Unit | None] = _NONE  # Speeds that follow from those, and are stated too.
    loads: Mapping[str, Quantity] = _NONE
    efficiency: Fraction | Mapping[Any, Fraction] | None = None
    infers_efficiency: bool = False  # Whether it is to be found from a load at each end.
    distance: Quantity | None = None  # How far a rim goes.
    convention: str | None = None
    hidden: str | None = None  # The member whose size is not shown.
    states_ratio: bool = False  # Whether that size is to be found from the train's ratio.
    profile: PairSizes | None = None
    """If the question is about a `ToothPair`, its teeth. The train has its counts and its module."""

    @cached_property
    def pair(self) -> ToothPair:
        """The pair of gears, with the train's present sizes."""
        assert self.profile
        return tooth_profile.pair_of(self.train, self.profile)

    @property
    def mechanism(self) -> Mechanism:
        return mechanism_of(self.train)

    @property
    def axles(self) -> Axles:
        return axles_of(self.train)

    @cached_property
    def inputs(self) -> list[str]:
        """The members that are said to turn."""
        return [member for member, speed in self.given.items() if number_of(speed)]

    @property
    def source(self) -> str:
        """The member from which the speeds are worked out."""
        driver = self.train.driver
        return self.inputs[0] if self.inputs and driver not in self.inputs else driver

    @cached_property
    def motion(self) -> Motion:
        """The train, solved for the given speeds. With none, the driver makes one turn."""
        speeds: Any = self.given if self.inputs else {self.train.driver: 1, **self.given}
        return self.train.solve(speeds)

    @property
    def speed_unit(self) -> Unit | None:
        """The unit of turning that the speeds are worked out in."""
        return outcome_of(self.motion).speed_units.unit

    @cached_property
    def solution(self) -> LoadSolution:
        loads: Any = self.loads
        efficiency = "?" if self.infers_efficiency else self.efficiency
        return solution_of(self.motion.loads(loads, efficiency))

    @cached_property
    def overall_efficiency(self) -> Fraction:
        """The share of the power that comes out, whether or not any load is stated."""
        if self.efficiency is None and not self.infers_efficiency:
            return Fraction(1)
        if isinstance(self.efficiency, Fraction):
            return self.efficiency
        if self.loads:
            return self.solution.efficiency
        return solution_of(self.motion.loads({self.train.driver: 1}, self.efficiency)).efficiency

    def ends_with_reversed_power(self) -> list[str]:
        """Return the target if the loads make it drive, and the driver if they make it driven."""
        if not self.loads or self.train.driver == self.train.target:
            return []
        wrong_sign = {self.train.driver: -1, self.train.target: 1}
        powers = ((port.member, self.solution.power(port)) for port in self.solution.ports)
        return [member for member, power in powers if sign(power) == wrong_sign.get(member)]

    def ratio(self, member: str, is_reduction: bool = False, start: str = "") -> QuestionRatio:
        """Return the ratio to a member, from `start` or the driver. A convention overrules `is_reduction`."""
        if self.convention:
            is_reduction = self.convention == "driven:driver"
        return QuestionRatio(
            self.motion.between(start or self.train.driver, member), is_reduction, self.convention
        )

    def speed(self, member: str, unit: Unit | None) -> Amount:
        """Return a member's speed, with its sign."""
        self.motion.speed(member, unit and unit.name)  # Says why, if it has none.
        turns = self.motion.speeds[member]
        if not (unit and self.speed_unit):
            return turns
        return Quantity(
            turns * self.speed_unit.size * speed_unit_factor(self.mechanism, member, unit), unit
        )

    def angular_speed(self, member: str) -> Amount:
        """Return a member's speed of turning, with its sign."""
        return self.speed(member, self.speed_unit)

    def stated_speeds(self) -> dict[str, Amount]:
        """Return every speed that the question gives."""
        return {**self.given, **{m: self.speed(m, unit) for m, unit in self.implied.items()}}

    def numbers(self) -> dict[str, Amount]:
        """Return each number that the question shows, by its key in a text and in `vary`."""
        found = {m: self.size(m) for m in self.mechanism.sizes if m != self.hidden}
        if self.profile:
            found |= tooth_profile.stated_numbers(self.profile)
        found |= {f"{member}.speed": speed for member, speed in self.stated_speeds().items()}
        found |= {f"{member}.load": load for member, load in self.loads.items()}
        if isinstance(self.efficiency, Fraction):
            found.setdefault("efficiency", self.efficiency)
        if self.distance:
            found.setdefault("distance", self.distance)
        if self.states_ratio:
            found.setdefault("ratio", self.ratio(self.train.target).value)
        return found

    def tooth_sizes(self) -> dict[str, Amount]:
        """Return the module, if the train states just one, and the pitch of each rack, by their keys."""
        mechanism = self.mechanism
        rims = mechanism.pitched_rims.items()
        found: dict[str, Amount] = {f"{m}.pitch": rim.pitch for m, rim in rims if rim.pitch}
        is_stated = mechanism.module_unit or mechanism.module != 1
        if is_stated and not mechanism.modules and "module" not in mechanism.members:
            found["module"] = Quantity(mechanism.module, mechanism.length_unit)
        return found

    def derived_lengths(self) -> dict[str, Amount]:
        """Return by key each radius whose diameter is shown, or else a pair's addenda and centres."""
        if self.profile:
            return tooth_profile.lengths_of(self.pair)
        return {
            f"{member}.radius": size._replace(number=size.number / 2)
            for member, size in self.mechanism.diameters.items()
            if member != self.hidden and not self.mechanism.is_sized_by_radius(member)
        }

    def end_ratios(self) -> dict[str, Amount]:
        """Return the ratio and the reduction between the train's ends, if both turn."""
        speeds = self.motion.speeds
        if not (speeds.get(self.train.driver) and speeds.get(self.train.target)):
            return {}
        return {"ratio": self.ratio(self.train.target).value, "reduction": self.motion.reduction}

    def size(self, member: str) -> Amount:
        """Return a member's teeth or diameter, a crank's radius, or a reducer's ratio."""
        diameter = self.mechanism.diameters.get(member)
        if not diameter:
            return Fraction(self.mechanism.sizes[member])
        if self.mechanism.is_sized_by_radius(member):
            return diameter._replace(number=diameter.number / 2)
        return diameter

    def resized(self, sizes: Mapping[str, Amount]) -> "Scenario":
        """Return it with other sizes, each as `size` gives it."""
        teeth: dict[str, int] = {}
        diameters: dict[str, Quantity] = {}
        for member, size in sizes.items():
            if not isinstance(size, Quantity):
                teeth[member] = int(size)
            elif self.mechanism.is_sized_by_radius(member):
                diameters[member] = size._replace(number=2 * size.number)
            else:
                diameters[member] = size
        train = self.train
        if diameters:
            train = copy_train(
                without_positions(train), diameters={**self.mechanism.diameters, **diameters}
            )
        return replace(self, train=train.with_teeth(teeth))


def members_measured_at_rims(amounts: Mapping[str, Amount]) -> list[str]:
    """Return the members whose speeds or loads, among these, are measured at their rims."""
    return [member for member, amount in amounts.items() if is_rim_unit(unit_of(amount))]


def is_rim_unit(unit: Unit | None) -> bool:
    """Return whether a unit is of something that moves or acts in a straight line."""
    return bool(unit and unit.kind in ("linear speed", "force"))
