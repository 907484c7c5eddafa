"""`gl.Motion`: the speeds of a solved train."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING, Literal

from gearlab.common import words
from gearlab.common.attribute_hints import AttributeHints, ratio_advice
from gearlab.common.dataframes import float_column, make_dataframe
from gearlab.common.display import Displayable
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import Number
from gearlab.common.pi import fraction_or_float
from gearlab.common.units import read_unit
from gearlab.model import shift_effects
from gearlab.model.loads.arguments import Efficiency, read_loads, read_losses
from gearlab.model.loads.loads import Loads
from gearlab.model.loads.solution import Losses
from gearlab.model.loads.torque_solver import LoadSolver
from gearlab.model.speeds import messages
from gearlab.model.speeds.arguments import SPEED_DIMENSIONS, solve_for_speeds, speed_unit_factor
from gearlab.model.speeds.roles import NO_ROLES, Roles, find_roles, has_other_inputs
from gearlab.model.train import Train, axles_of, hint_to_get_train, mechanism_of, overlaps_of
from gearlab.solving.outcome import Outcome

if TYPE_CHECKING:
    from pandas import DataFrame  # type: ignore[import-untyped, unused-ignore]


@dataclass(frozen=True, repr=False)
class Motion(Displayable, AttributeHints):
    """The speeds of a train's members, as `Train.solve` returns them.

    Speeds are exact fractions, and clockwise is positive. A motion displays as a picture, a table and a
    sentence. It has no bare `ratio`, since books differ on which way up that goes: use `speed_ratio` or
    `reduction`.

    Where π enters a given speed, as for a wheel given "30 km/h", a fraction that is right to 19 figures
    stands for it. `speeds` are then still in exact ratio to each other, and are shown as decimals. Two
    given speeds that only π sets apart are no jam if they agree to 1 part in 1,000.

    Attributes:
        train: The train that was solved.
        driver: The member that ratios are read from. `between` chooses another.
        target: The member that ratios are read to.
        speeds: The speed of each member whose speed is determined, by name. Empty in a jam.
        free: The members whose speed nothing fixes, in order of name. Empty in a jam.
        unit: The unit of `speeds`: the first that was given, or "rpm" for the speed of a rim. It is None
            if they were given without one.

    Examples:
        >>> import gearlab as gl
        >>> motion = gl.simple_train(12, 30, 24).solve()
        >>> motion.speeds["B"], motion.speed_ratio, motion.reduction
        (Fraction(-2, 5), Fraction(1, 2), Fraction(2, 1))
    """

    train: Train
    driver: str
    target: str
    speeds: Mapping[str, Fraction]
    free: tuple[str, ...]
    unit: str | None
    _outcome: Outcome

    _view = "gearlab.drawing.stills:MotionStill"
    _advice = ratio_advice(".speed_ratio", ".reduction") | {
        "mechanical_advantage": "Write .advantage.",
        **dict.fromkeys(("torque", "power"), 'Give a load first, as in .loads({"A": "5 N m"}).'),
        "direction": "Read the sign of .speed_ratio: it is negative if the target is reversed.",
        **{name: f"Write .train.{name}." for name in ("gears", "meshes", "fit", "save")},
    }

    @property
    def status(self) -> Literal["solved", "jammed", "underdetermined"]:
        """The kind of result: "solved", "jammed" or "underdetermined".

        In a jam no speeds satisfy the train, and `jam` says where. If it is underdetermined, it
        needs more speeds, and `free` lists the members that lack one.

        Examples:
            >>> import gearlab as gl
            >>> gl.planetary_train(sun=18, ring=42, held=None).solve().status
            'underdetermined'
        """
        if self._outcome.jam:
            return "jammed"
        return "underdetermined" if self.free else "solved"

    @property
    def jam(self) -> tuple[str, ...]:
        """The members of the loop or path that contradicts itself, in order. Empty if none does.

        Gears that only lead to it are left out. An odd loop that nothing drives is no jam: it stands
        still.

        Examples:
            >>> import gearlab as gl
            >>> loop = gl.Train({"A": 12, "B": 20, "C": 16}, [("A", "B"), ("B", "C"), ("C", "A")])
            >>> loop.solve().jam
            ('A', 'B', 'C')
        """
        return self._outcome.jam.members if self._outcome.jam else ()

    @property
    def speed_ratio(self) -> Fraction:
        """The target's speed over the driver's. It is negative if they turn opposite ways.

        Raises:
            GearlabError: If either speed is not known, or the driver stands still.

        Examples:
            >>> import gearlab as gl
            >>> gl.simple_train(12, 36).solve().speed_ratio
            Fraction(-1, 3)
        """
        driver, target = self._end_speeds("speed ratio")
        return target / driver

    @property
    def reduction(self) -> Fraction:
        """The turns of the driver for one turn of the target. It is always positive.

        Raises:
            GearlabError: If either speed is not known, or is 0.

        Examples:
            >>> import gearlab as gl
            >>> gl.simple_train(12, 36).solve().reduction
            Fraction(3, 1)
        """
        driver, target = self._end_speeds("reduction")
        if not target:
            raise GearlabError(f"There is no reduction: the target, {self.target}, stands still.")
        return abs(driver / target)

    @property
    def advantage(self) -> Fraction:
        """The target's torque over the driver's, if no power is lost or taken off elsewhere.

        It equals `reduction`. For real torques and forces, with losses, use `loads`.

        Raises:
            GearlabError: If there is no reduction, or the target depends on several inputs.

        Examples:
            >>> import gearlab as gl
            >>> gl.compound_train((12, 36), (10, 40)).solve().advantage
            Fraction(12, 1)
        """
        reduction = self.reduction
        inputs = self._outcome.inputs
        driver_alone = dict.fromkeys(self._outcome.stationary, 0) | {self.driver: 1}
        if len(inputs) > 1 and self.target not in self.train.solve(driver_alone).speeds:
            raise GearlabError(
                f"There is no single advantage: power comes in at {words.listed(inputs)}."
                " Hold all but one of them still."
            )
        return reduction

    @property
    def message(self) -> str:
        """The result in a sentence or two, with the cause of any jam.

        With several given speeds, it and every picture mark those as the inputs, and what they produce
        as the output. `driver`, `target` and `speed_ratio` stay as they are.

        Examples:
            >>> import gearlab as gl
            >>> print(gl.simple_train(12, 36).solve().message)
            For each clockwise turn of A, B makes 1/3 of a turn counterclockwise.
        """
        mechanism = mechanism_of(self.train)
        summary = shift_effects.shift_message(mechanism, self._outcome, self.driver, self.target)
        if not summary:
            summary = messages.motion_message(
                self._outcome, self.driver, self.target, roles_of(self)
            )
        rims = messages.rim_sentences(mechanism, self._outcome, self.driver)
        text = " ".join([summary, *rims, *messages.belt_sentences(mechanism)])
        if pairs := overlaps_of(self.train):
            return f"{messages.overlap_sentence(pairs)} If they were clear, this would hold: {text}"
        return text

    def speed(self, member: str, unit: str | None = None) -> Fraction | float:
        """Return one member's speed, in any unit.

        Args:
            member: The member's name.
            unit: A unit of turning, such as "rpm", "rev/s", "rad/s" or "deg/s". Or a linear one,
                such as "m/s", "km/h" or "mph", for the member's rim: the road, belt, chain, rope,
                rack or nut. By default it is the motion's own `unit`.

        Returns:
            The speed, with clockwise positive. It is a `Fraction`, or a float if π is in it. A rim's has
            the sign of its member's turning.

        Raises:
            GearlabError: If the speed is not known, or a unit is wanted and `solve` was given
                none. A linear unit also needs a member with a diameter, a pitch or a module.

        Examples:
            >>> import gearlab as gl
            >>> motion = gl.simple_train(20, 60).solve({"A": "600 rpm"})
            >>> motion.speed("B", "rev/s"), round(motion.speed("B", "rad/s"), 2)
            (Fraction(-10, 3), -20.94)
        """
        mechanism = mechanism_of(self.train)
        member = mechanism.find_member(member, "speed")
        own_unit = self._outcome.speed_units.unit
        wanted = (
            None if unit is None else read_unit(unit, f"The speed of {member}", SPEED_DIMENSIONS)
        )
        scale = speed_unit_factor(mechanism, member, wanted) if wanted else Fraction(1)
        if member not in self.speeds:
            raise GearlabError(f"The speed of {member} is not known. {self.message}")
        if wanted and own_unit:
            scale *= own_unit.size
        elif wanted and self.speeds[member]:
            raise messages.no_unit_error(self._outcome, f"The speed of {member} in {wanted.name}")
        return fraction_or_float(self.speeds[member] * scale)

    def period(self, member: str, unit: str = "s") -> Fraction | float:
        """Return the time that a member takes to make one turn.

        Args:
            member: The member's name.
            unit: A unit of time: "s", "min", "h", "days", or "years", of 365.2425 days.

        Returns:
            The time, which is always positive. It is a `Fraction`, or a float if π is in it.

        Raises:
            GearlabError: If the member stands still, or `solve` was given no speed with a unit.

        Examples:
            >>> import gearlab as gl
            >>> orrery = gl.simple_train(25, 47).solve({"A": "1 rev/year"})
            >>> round(float(orrery.period("B", "days")), 2)
            686.66
        """
        member = mechanism_of(self.train).find_member(member, "period")
        wanted = read_unit(unit, f"The period of {member}", ["time"])
        if not self.speed(member):
            raise GearlabError(f"{member} stands still, so it has no period.")
        own_unit = self._outcome.speed_units.unit
        if not own_unit:
            raise messages.no_unit_error(self._outcome, f"The period of {member}")
        return fraction_or_float(1 / abs(self.speeds[member] * own_unit.size * wanted.size))

    def loads(self, loads: Mapping[str, Number], efficiency: Efficiency = None) -> Loads:
        """Return the torque and the power at every member, from a load on one.

        Power flows from the driver to the target, so the driver's torque has the sign of its speed. For
        other ends, call `between` first.

        Args:
            loads: The size of a load, by member: a torque such as "10 N m", a power such as "2 kW", or a
                force at the rim such as "50 N". A bare number is in N m. One load is enough, on the
                driver, the target or a held member. A load on another member is power taken off there,
                and then one end needs a load too. Only a power needs speeds with a unit.
            efficiency: The share of the power that gets through. By default none is lost.

                - One figure, such as "90%" or 0.9: each output has that share of its ideal torque. A
                  held member on the output's axis takes up the difference, or else the frame does.
                  Members before the output's shaft are shown without the loss.
                - A dict, as in `{("A", "B"): "98%"}`: each joint passes on its share, whichever way the
                  power crosses it. On a carrier, that is the power as seen from the carrier. A screw
                  goes by its own name, and a rack by its pinion's, whose figures are then the rack's,
                  after the loss.
                - "?": the one figure is found from loads on both ends.

        Returns:
            The `Loads`, which display as a table with the working.

        Raises:
            GearlabError: If the motion is not solved, if the loads are too few or contradict each
                other, or if the joints would lose all the power, so that the train locks itself.

        Examples:
            >>> import gearlab as gl
            >>> motion = gl.simple_train(12, 36).solve()
            >>> motion.loads({"A": "10 N m"}, efficiency="90%").at("B")
            Fraction(27, 1)
            >>> motion.loads({"A": "10 N m", "B": "24 N m"}, efficiency="?").efficiency
            Fraction(4, 5)
        """
        if shift_effects.is_neutral_or_tied_up(mechanism_of(self.train), self._outcome):
            raise GearlabError(f"There are no loads to find. {self.message}")
        if self.status != "solved":
            remedy = "Clear the jam" if self.jam else f"Give solve the speed of {self.free[0]} too"
            raise GearlabError(f"There are no loads to find. {self.message} {remedy}.")
        mechanism = mechanism_of(self.train)
        given = read_loads(loads, mechanism, self.driver)
        solver = LoadSolver(axles_of(self.train), self._outcome, self.driver, self.target, given)
        if isinstance(efficiency, str) and efficiency.strip() == "?":
            losses = Losses(overall=solver.infer_efficiency(), is_inferred=True)
        else:
            losses = read_losses(efficiency, mechanism)
        return Loads(solver.solve(losses))

    def between(self, driver: str, target: str) -> Motion:
        """Return the same motion, with its ratios and loads read between two other members.

        Args:
            driver: The name of the member to read from.
            target: The name of the member to read to.

        Returns:
            A `Motion` with the same speeds.

        Examples:
            >>> import gearlab as gl
            >>> gl.simple_train(12, 30, 24).solve().between("B", "C").speed_ratio
            Fraction(-5, 4)
        """
        find = mechanism_of(self.train).find_member
        return replace(self, driver=find(driver, "The driver"), target=find(target, "The target"))

    def to_frame(self) -> DataFrame:
        """Return the speeds as a pandas DataFrame. pandas must be installed.

        Returns:
            A row for each member, with its `teeth`, its `speed` as a float, and its `exact_speed`.

        Examples:
            >>> import gearlab as gl
            >>> gl.simple_train(12, 48).solve().to_frame()["speed"].to_dict()
            {'A': 1.0, 'B': -0.25}
        """
        members = self.train.members
        exact = [self.speeds.get(member) for member in members]
        teeth = [self.train.gears.get(member) for member in members]
        table = make_dataframe(
            {"teeth": teeth, "speed": float_column(exact), "exact_speed": exact}, "member", members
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
                f"{end} at {self._outcome.speed_units.format_short(self.speeds[end])}"
                for end in ends
            )
        return f"<Motion {self.status}: {detail}>"

    def _end_speeds(self, wanted: str) -> tuple[Fraction, Fraction]:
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
    outcome = shift_effects.explain_tie_up(mechanism, solve_for_speeds(mechanism, speeds))
    unit = outcome.speed_units.name
    return Motion(train, train.driver, train.target, outcome.speeds, outcome.free, unit, outcome)


def outcome_of(motion: Motion) -> Outcome:
    """Return all that the solver was given and found."""
    return motion._outcome


def roles_of(motion: Motion) -> Roles:
    """Return a motion's inputs and outputs, or none if its driver and target describe it."""
    if not has_other_inputs(motion._outcome, motion.driver, motion.train.held):
        return NO_ROLES
    return find_roles(motion._outcome, (motion.driver, motion.target), axles_of(motion.train))


def as_motion(subject: object, caller: str) -> Motion:
    """Return a motion as it is, or a train's with its driver at +1. `caller` begins any error."""
    if isinstance(subject, Train):
        return subject.solve()
    if not isinstance(subject, Motion):
        advice = hint_to_get_train(subject)
        found = f"this {type(subject).__name__}" if advice else quoted(subject)
        raise GearlabError(f"{caller} takes a Train or a Motion, not {found}.{advice}")
    return subject
