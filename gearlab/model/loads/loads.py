"""`Loads`: the torques, powers and forces in a train, as `Motion.loads` returns them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from gearlab.common import words
from gearlab.common.attribute_hints import AttributeHints
from gearlab.common.errors import GearlabError
from gearlab.common.frozen import FrozenDict
from gearlab.common.markup import html_text, scrollable
from gearlab.common.numbers import sign
from gearlab.common.pi import fraction_or_float
from gearlab.common.quantities import Quantity
from gearlab.common.tables import MAX_TABLE_ROWS, html_table, text_table
from gearlab.common.units import Dimension, Unit, read_unit
from gearlab.model.loads.arguments import LOAD_DIMENSIONS, load_per_newton_metre
from gearlab.model.loads.solution import LoadSolution
from gearlab.model.loads.working import load_working_steps

_ROLE_BY_SIGN_OF_POWER = {1: "in", -1: "out", 0: "held"}


@dataclass(frozen=True, repr=False, eq=False)
class Loads(AttributeHints):
    """The torques, powers and forces in a running train, as `Motion.loads` returns them.

    It displays and prints as a table, with the working under it. `at` gives one figure, and
    `gl.plot_power` draws where the power goes. Between two forces, the working gives the school's
    velocity ratio and mechanical advantage. `Motion.advantage` is another thing: the ideal ratio of the
    torques.

    Examples:
        >>> import gearlab as gl
        >>> gl.planetary_train(sun=16, planet=24, ring=64).solve().loads({"sun": "100 N m"})
        <Loads: sun 100 N m, carrier −500 N m and ring 400 N m>
    """

    _solution: LoadSolution

    _advice: ClassVar = {
        name: f'Write .at(member, "{unit}").'
        for name, unit in {
            "torque": "N m",
            "power": "W",
            "powers": "W",
            "force": "N",
            "forces": "N",
        }.items()
    }

    @property
    def torques(self) -> Mapping[str, Fraction | float]:
        """The outside torque on the driver, the target, and each held or given member, by name.

        They are in `unit`, and clockwise is positive.

        Examples:
            >>> import gearlab as gl
            >>> gl.planetary_train(sun=16, ring=64).solve().loads({"sun": 100}).torques
            {'sun': Fraction(100, 1), 'carrier': Fraction(-500, 1), 'ring': Fraction(400, 1)}
        """
        unit = self._solution.unit_of("torque")
        torques: dict[str, Fraction | float] = {}
        for port in self._solution.ports:
            torques.setdefault(port.member, fraction_or_float(port.torque / unit.size))
        return FrozenDict(torques)

    @property
    def unit(self) -> str:
        """The unit of `torques`: that of the torque which was given, or else "N m".

        Examples:
            >>> import gearlab as gl
            >>> gl.simple_train(12, 36).solve().loads({"A": "5 foot-pounds"}).unit
            'lbf ft'
        """
        return self._solution.unit_of("torque").name

    @property
    def efficiency(self) -> Fraction | float:
        """The power that comes out, as a share of all that goes in. It is 1 if none is lost.

        Examples:
            >>> import gearlab as gl
            >>> motion = gl.simple_train(12, 30, 24).solve()
            >>> motion.loads({"A": 10}, {("A", "B"): "90%", ("B", "C"): "90%"}).efficiency
            Fraction(81, 100)
        """
        return fraction_or_float(self._solution.efficiency)

    def at(self, member: str, unit: str | None = None) -> Fraction | float:
        """Return the size of a member's torque, of its power, or of the force at its rim.

        That is the outside load on the member if it has one. Otherwise it is the torque that its teeth
        pass on, and its power is that times its own speed. A named shaft's is what it takes from some of
        its members and gives to the rest. A planet's is the total for all its copies.

        Args:
            member: The member's name. In a transmission, a clutch or a brake has a torque too.
            unit: A unit, which also picks what is wanted: a torque such as "N m" or "lbf in", a
                power such as "W" or "hp", or a force such as "N". By default it is the torque,
                in the loads' own `unit`.

        Returns:
            The size, with no sign. It is a `Fraction`, or a float if π is in it.

        Raises:
            GearlabError: If two paths share the load in unknown parts. A power also needs speeds
                with a unit, and a force needs a member with a size.

        Examples:
            >>> import gearlab as gl
            >>> winch = gl.drive((15, 90), gl.Wheel("20 cm", kind="drum"))
            >>> loads = winch.solve({"A": "30 rpm"}).loads({"A": "20 N m"})
            >>> loads.at("C"), loads.at("C", "N"), round(loads.at("C", "W"), 1)
            (Fraction(120, 1), Fraction(1200, 1), 62.8)
        """
        mechanism = self._solution.axles.mechanism
        what = f"The load on {member}"
        wanted = self.unit if unit is None else unit
        for coupling in mechanism.couplings:
            if coupling.name == member and member not in mechanism.members:
                torque = self._solution.coupling_torque(coupling)
                size = read_unit(wanted, what, ["torque"]).size
                return fraction_or_float(_require_determined(self._solution, member, torque) / size)
        member = mechanism.find_member(member, "at")
        return fraction_or_float(
            load_on(self._solution, member, read_unit(wanted, what, LOAD_DIMENSIONS))
        )

    def __repr__(self) -> str:
        unit = self._solution.unit_of("torque")
        ports = self._solution.ports
        torques = (f"{port.member} {Quantity.of(port.torque, unit)}" for port in ports)
        return f"<Loads: {words.listed(torques, most=6)}>"

    def __str__(self) -> str:
        steps = (
            f"{number}. {step}" for number, step in enumerate(load_working_steps(self._solution), 1)
        )
        return "\n".join([text_table(_table_rows(self._solution)), *steps])

    def _repr_html_(self) -> str:
        steps = "".join(
            f"<li>{html_text(step)}</li>" for step in load_working_steps(self._solution)
        )
        return f"{scrollable(html_table(*_table_rows(self._solution)))}<ol>{steps}</ol>"


def solution_of(loads: Loads) -> LoadSolution:
    """Return all that was given and found."""
    return loads._solution


def _table_rows(solution: LoadSolution) -> list[list[str]]:
    """Return the headings, and then a row for each member. A long table keeps all of its ports."""
    members = solution.axles.mechanism.members
    port_members = [port.member for port in solution.ports]
    shown = dict.fromkeys([*members[:MAX_TABLE_ROWS], *port_members[:MAX_TABLE_ROWS]])
    kinds: list[Dimension] = ["torque", "power"]
    if solution.travels:
        kinds.append("force")
    speed_unit = solution.outcome.speed_units.name
    speed_heading = f"Speed ({speed_unit})" if speed_unit else "Speed"
    headings = ["Member", speed_heading, *(_heading(solution, kind) for kind in kinds), "Role"]
    rows = [headings]
    for member in shown:
        speed = words.decimal(solution.speeds[member])
        cells = (_table_cell(solution, member, kind) for kind in kinds)
        rows.append([member, speed, *cells, _role(solution, member)])
    if len(shown) < len(members):
        blanks = [""] * (len(headings) - 1)
        rows.append([f"and {len(members) - len(shown):,} more", *blanks])
    return rows


def _heading(solution: LoadSolution, kind: Dimension) -> str:
    if kind == "power" and not solution.outcome.speed_units.unit:
        return "Power (%)"
    return f"{kind.capitalize()} ({solution.unit_of(kind).name})"


def load_on(solution: LoadSolution, member: str, unit: Unit) -> Fraction:
    """Return the size of a member's load, as a fraction even where π is in it."""
    return _require_determined(solution, member, _load_if_known(solution, member, unit))


def _require_determined(solution: LoadSolution, member: str, load: Fraction | None) -> Fraction:
    if load is None:
        ports = dict.fromkeys(port.member for port in solution.ports)
        raise GearlabError(
            f"The load on {member} is not determined: it is shared with another path, in parts"
            f" that the model cannot tell. Ask about {words.listed(ports, 'or')}."
        )
    return load


def _load_if_known(solution: LoadSolution, member: str, unit: Unit) -> Fraction | None:
    rate = load_per_newton_metre(solution.axles.mechanism, solution.outcome, member, unit)
    torque = solution.torque(member, at_rim=unit.kind == "force")
    return None if torque is None else torque * rate


def _table_cell(solution: LoadSolution, member: str, kind: Dimension) -> str:
    if kind == "force" and member not in solution.travels:
        return "–"
    torque = solution.torque(member)
    if torque is None:
        return "?"
    if kind == "power" and not solution.outcome.speed_units.unit:
        return words.decimal(100 * torque * abs(solution.speeds[member]) / (solution.power_in or 1))
    return words.decimal(_load_if_known(solution, member, solution.unit_of(kind)) or Fraction(0))


def _role(solution: LoadSolution, member: str) -> str:
    ports = (port for port in solution.ports if port.member == member and port.torque)
    return ", ".join(_ROLE_BY_SIGN_OF_POWER[sign(solution.power(port))] for port in ports)
