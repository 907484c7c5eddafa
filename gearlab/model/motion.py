"""`gl.Motion`: the speeds of a solved train."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Literal

from gearlab.common import words
from gearlab.common.attribute_hints import AttributeHints, ratio_advice
from gearlab.common.dataframes import decimals, frame
from gearlab.common.display import Displayable
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import Number
from gearlab.common.pi import result
from gearlab.common.units import read_unit
from gearlab.model.loads.arguments import Efficiency, read_loads, read_losses
from gearlab.model.loads.loads import Loads
from gearlab.model.loads.solution import Losses
from gearlab.model.loads.solver import LoadSolver
from gearlab.model.speeds import messages, shifting
from gearlab.model.speeds.arguments import SPEEDS, one_turn, outcome_for
from gearlab.model.speeds.roles import NO_ROLES, Roles, has_other_inputs, roles
from gearlab.model.train import Train, axles_of, mechanism_of, overlaps_of
from gearlab.solving.outcome import Outcome


@dataclass(frozen=True, repr=False)
class Motion(Displayable, AttributeHints):
    """The result of `Train.solve`. Speeds are exact, and clockwise is positive.

    >>> from gearlab import simple_train
    >>> motion = simple_train(12, 30, 24).solve()
    >>> motion.speeds["B"], motion.speed_ratio, motion.reduction
    (Fraction(-2, 5), Fraction(1, 2), Fraction(2, 1))
    """

    train: Train
    driver: str
    target: str
    speeds: Mapping[str, Fraction]
    """The speed of each member whose speed is determined. Empty in a jam."""
    free: tuple[str, ...]
    """The members whose speed nothing fixes, in order of name. Empty in a jam."""
    unit: str | None
    """The unit of `speeds`, such as "rpm", or None if they were given without one."""
    _outcome: Outcome

    _view = "gearlab.drawing.stills:MotionStill"
    _advice = ratio_advice(".speed_ratio", ".reduction") | {
        "mechanical_advantage": "Write .advantage.",
        "direction": "Read the sign of .speed_ratio: it is negative if the target is reversed.",
        **{name: f"Write .train.{name}." for name in ("gears", "meshes", "fit", "save")},
    }

    @property
    def status(self) -> Literal["solved", "jammed", "underdetermined"]:
        """Whether there is one solution, none, or more than one."""
        return "jammed" if self._outcome.jam else "underdetermined" if self.free else "solved"

    @property
    def jam(self) -> tuple[str, ...]:
        """The members of the loop or path that contradicts itself, in order along it."""
        return self._outcome.jam.members if self._outcome.jam else ()

    @property
    def speed_ratio(self) -> Fraction:
        """ω_target / ω_driver, which is negative if they turn opposite ways."""
        driver, target = self._ends("speed ratio")
        return target / driver

    @property
    def reduction(self) -> Fraction:
        """|ω_driver / ω_target|: the turns of the driver for one turn of the target."""
        driver, target = self._ends("reduction")
        if not target:
            raise GearlabError(f"There is no reduction: the target, {self.target}, stands still.")
        return abs(driver / target)

    @property
    def advantage(self) -> Fraction:
        """The target's torque over the driver's, if no power is lost or taken off elsewhere."""
        reduction = self.reduction
        inputs, still = self._outcome.inputs, dict.fromkeys(self._outcome.still, 0)
        if len(inputs) > 1 and self.target not in self.train.solve(still | {self.driver: 1}).speeds:
            raise GearlabError(
                f"There is no single advantage: power comes in at {words.listed(inputs)}."
                " Hold all but one of them still."
            )
        return reduction

    @property
    def message(self) -> str:
        """The result in a sentence or two."""
        said = shifting.message(mechanism_of(self.train), self._outcome, self.driver, self.target)
        said = said or messages.message(self._outcome, self.driver, self.target, roles_of(self))
        said = " ".join(
            [said, *messages.rims(mechanism_of(self.train), self._outcome, self.driver)]
        )
        if pairs := overlaps_of(self.train):
            return f"{messages.overlapping(pairs)} If they were clear, this would hold: {said}"
        return said

    def speed(self, member: str, unit: str | None = None) -> Fraction | float:
        """Return a member's speed in a unit. A linear one, such as "km/h", is for its rim.

        The result is a float only if π enters it.

        >>> from gearlab import simple_train
        >>> simple_train(20, 60).solve({"A": "600 rpm"}).speed("B", "rev/s")
        Fraction(-10, 3)
        """
        mechanism, own = mechanism_of(self.train), self._outcome.speed_units.unit
        member = mechanism.member(member, "speed")
        wanted = None if unit is None else read_unit(unit, f"The speed of {member}", SPEEDS)
        scale = one_turn(mechanism, member, wanted) if wanted else Fraction(1)
        if member not in self.speeds:
            raise GearlabError(f"The speed of {member} is not known. {self.message}")
        if wanted and not own and self.speeds[member]:
            raise messages.unitless(self._outcome, f"The speed of {member} in {wanted.name}")
        return result(self.speeds[member] * scale * (own.size if own and wanted else 1))

    def loads(self, loads: Mapping[str, Number], efficiency: Efficiency = None) -> Loads:
        """Return the torque and power at every member, from a torque, a power or a force at a rim.

        `efficiency` is one figure for the train, or one for each joint: {("A", "B"): "98%"}. With "?", it is
        found from the loads on both ends.

        >>> from gearlab import simple_train
        >>> simple_train(12, 36).solve().loads({"A": "10 N m"}, efficiency="90%").at("B", "N m")
        Fraction(27, 1)
        """
        if shifting.is_out_of_gear(mechanism_of(self.train), self._outcome):
            raise GearlabError(f"There are no loads to find. {self.message}")
        if self.status != "solved":
            remedy = "Clear the jam" if self.jam else f"Give solve the speed of {self.free[0]} too"
            raise GearlabError(f"There are no loads to find. {self.message} {remedy}.")
        mechanism, ends = mechanism_of(self.train), (self.driver, self.target)
        given = read_loads(loads, mechanism, self.driver)
        loading = LoadSolver(axles_of(self.train), self._outcome, ends, given)
        if isinstance(efficiency, str) and efficiency.strip() == "?":
            return Loads(loading.solution(Losses(loading.efficiency(), {}, {}, is_found=True)))
        return Loads(loading.solution(read_losses(efficiency, mechanism)))

    def between(self, driver: str, target: str) -> "Motion":
        """Return the same motion, with its ratios read between two other members."""
        check = mechanism_of(self.train).member
        return replace(self, driver=check(driver, "The driver"), target=check(target, "The target"))

    def to_frame(self) -> Any:
        """Return a pandas DataFrame of each member's `teeth`, `speed` and `exact_speed`."""
        members = self.train.members
        exact = [self.speeds.get(member) for member in members]
        teeth = [self.train.gears.get(member) for member in members]
        table = frame(
            {"teeth": teeth, "speed": decimals(exact), "exact_speed": exact}, "member", members
        )
        return table.astype({"teeth": "Int64"})

    def __repr__(self) -> str:
        if self.jam:
            detail = words.listed(self.jam, most=6)
        elif self.free:
            detail = f"needs {words.counted(self._outcome.inputs_needed, 'more input')}"
        else:
            ends = dict.fromkeys((self.driver, self.target))
            detail = ", ".join(
                f"{end} at {self._outcome.speed_units.brief(self.speeds[end])}" for end in ends
            )
        return f"<Motion {self.status}: {detail}>"

    def _ends(self, wanted: str) -> tuple[Fraction, Fraction]:
        if not {self.driver, self.target} <= self.speeds.keys():
            raise GearlabError(f"There is no {wanted}. {self.message}")
        if not self.speeds[self.driver]:
            raise GearlabError(
                f"There is no {wanted}: the driver, {self.driver}, stands still."
                " Use .between(driver, target) to read it from a member that turns."
            )
        return self.speeds[self.driver], self.speeds[self.target]


def solve(train: Train, speeds: Mapping[str, Number] | None) -> Motion:
    """Return a train's motion for some given speeds. This is `Train.solve`."""
    mechanism = mechanism_of(train)
    outcome = shifting.blamed(mechanism, outcome_for(mechanism, speeds))
    unit = outcome.speed_units.name
    return Motion(train, train.driver, train.target, outcome.speeds, outcome.free, unit, outcome)


def outcome_of(motion: Motion) -> Outcome:
    """Return all that the solver was given and found."""
    return motion._outcome


def roles_of(motion: Motion) -> Roles:
    """Return a motion's inputs and outputs, or none if its driver and target describe it."""
    if not has_other_inputs(motion._outcome, motion.driver, motion.train.held):
        return NO_ROLES
    return roles(motion._outcome, (motion.driver, motion.target), axles_of(motion.train))


def as_motion(subject: object, user: str) -> Motion:
    """Return a motion as it is, or that of a train with its driver at +1."""
    if isinstance(subject, Train):
        return subject.solve()
    if not isinstance(subject, Motion):
        advice = getattr(subject, "_as_train", "")  # A thing that holds a train says how to get it.
        raise GearlabError(f"{user} takes a Train or a Motion, not {quoted(subject)}.{advice}")
    return subject
