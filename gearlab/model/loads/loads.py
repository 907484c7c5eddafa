"""The loads on a train in motion, as users are given them."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from gearlab.common import words
from gearlab.common.attribute_hints import AttributeHints
from gearlab.common.errors import GearlabError
from gearlab.common.frozen import FrozenDict
from gearlab.common.markup import html_text, scrolling
from gearlab.common.pi import result
from gearlab.common.quantities import Quantity
from gearlab.common.tables import MOST_ROWS, html_table, text_table
from gearlab.common.units import Dimension, Unit, read_unit
from gearlab.model.loads.arguments import LOADS, one_newton_metre
from gearlab.model.loads.solution import LoadSolution
from gearlab.model.loads.working import working


@dataclass(frozen=True, repr=False, eq=False)
class Loads(AttributeHints):
    """The result of `Motion.loads`. It displays and prints as a table, with its working.

    >>> from gearlab import planetary_train
    >>> planetary_train(sun=16, planet=24, ring=64).solve().loads({"sun": "100 N m"})
    <Loads: sun 100 N m, carrier −500 N m and ring 400 N m>
    """

    _solution: LoadSolution

    _advice: ClassVar = {
        name: f'Write .at(member, "{unit}").'
        for names, unit in [("torque", "N m"), ("power powers", "W"), ("force forces", "N")]
        for name in names.split()
    }

    @property
    def torques(self) -> Mapping[str, Fraction | float]:
        """The outside torque on the driver, the target, and each held or given member, in `unit`."""
        size, found = self._solution.unit_of("torque").size, dict[str, Fraction | float]()
        for port in self._solution.ports:
            found.setdefault(port.member, result(port.torque / size))
        return FrozenDict(found)

    @property
    def unit(self) -> str:
        """The unit of `torques`: that of the torque which was given, or else "N m"."""
        return self._solution.unit_of("torque").name

    @property
    def efficiency(self) -> Fraction | float:
        """The power that comes out, as a share of all that goes in."""
        return result(self._solution.efficiency)

    def at(self, member: str, unit: str | None = None) -> Fraction | float:
        """Return the size of a member's torque, its power or the force at its rim, as `unit` picks.

        By default it is the torque. It is the outside load if there is one, and otherwise what
        the member passes on. In a transmission, a clutch or a brake has a torque too.
        """
        mechanism, what = self._solution.axles.mechanism, f"The load on {member}"
        named = [
            each
            for each in mechanism.couplings
            if each.name == member and member not in mechanism.members
        ]
        wanted = self.unit if unit is None else unit
        if named:
            torque = self._solution.in_coupling(named[0])
            size = read_unit(wanted, what, ["torque"]).size
            return result(_determined(self._solution, member, torque) / size)
        member = mechanism.member(member, "at")
        return result(load_on(self._solution, member, read_unit(wanted, what, LOADS)))

    def __repr__(self) -> str:
        unit, ports = self._solution.unit_of("torque"), self._solution.ports
        torques = (f"{port.member} {Quantity.of(port.torque, unit)}" for port in ports)
        return f"<Loads: {words.listed(torques, most=6)}>"

    def __str__(self) -> str:
        steps = (f"{number}. {step}" for number, step in enumerate(working(self._solution), 1))
        return "\n".join([text_table(table(self._solution)), *steps])

    def _repr_html_(self) -> str:
        steps = "".join(f"<li>{html_text(step)}</li>" for step in working(self._solution))
        return f"{scrolling(html_table(*table(self._solution)))}<ol>{steps}</ol>"


def solution_of(loads: Loads) -> LoadSolution:
    """Return all that was given and found."""
    return loads._solution


def table(solution: LoadSolution) -> list[list[str]]:
    """Return the headings, and then a row for each member. A long table keeps all of its ports."""
    members, speed_units = solution.axles.mechanism.members, solution.outcome.speed_units
    shown = dict.fromkeys(
        (*members[:MOST_ROWS], *(port.member for port in solution.ports[:MOST_ROWS]))
    )
    kinds: list[Dimension] = (
        ["torque", "power", "force"] if solution.travels else ["torque", "power"]
    )
    headings = [f"{kind.capitalize()} ({solution.unit_of(kind).name})" for kind in kinds]
    if not speed_units.unit:
        headings[1] = "Power (%)"
    rows = [
        [
            "Member",
            f"Speed ({speed_units.name})" if speed_units.unit else "Speed",
            *headings,
            "Role",
        ]
    ]
    for member in shown:
        cells = (_cell(solution, member, kind) for kind in kinds)
        rows.append(
            [member, words.decimal(solution.speeds[member]), *cells, _role(solution, member)]
        )
    if more := len(members) - len(shown):
        rows.append([f"and {more:,} more", *[""] * (len(rows[0]) - 1)])
    return rows


def load_on(solution: LoadSolution, member: str, unit: Unit) -> Fraction:
    """Return the size of a member's load, as a fraction even where π is in it."""
    return _determined(solution, member, _load(solution, member, unit))


def _determined(solution: LoadSolution, member: str, load: Fraction | None) -> Fraction:
    if load is None:
        ports = dict.fromkeys(port.member for port in solution.ports)
        raise GearlabError(
            f"The load on {member} is not determined: it is shared with another path, in parts"
            f" that the model cannot tell. Ask about {words.listed(ports, 'or')}."
        )
    return load


def _load(solution: LoadSolution, member: str, unit: Unit) -> Fraction | None:
    rate = one_newton_metre(solution.axles.mechanism, solution.outcome, member, unit)
    torque = solution.torque(member, at_rim=unit.kind == "force")
    return None if torque is None else torque * rate


def _cell(solution: LoadSolution, member: str, kind: Dimension) -> str:
    if kind == "force" and member not in solution.travels:
        return "–"
    if (torque := solution.torque(member)) is None:
        return "?"
    if kind == "power" and not solution.outcome.speed_units.unit:
        return words.decimal(100 * torque * abs(solution.speeds[member]) / (solution.power_in or 1))
    return words.decimal(_load(solution, member, solution.unit_of(kind)) or Fraction(0))


def _role(solution: LoadSolution, member: str) -> str:
    ports = (port for port in solution.ports if port.member == member and port.torque)
    powers = map(solution.power, ports)
    return ", ".join("in" if power > 0 else "out" if power < 0 else "held" for power in powers)
