"""The tabular method for an epicyclic train, as engineering courses teach it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

import sympy

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.common.graphs import breadth_first, component_roots
from gearlab.common.tables import text_table
from gearlab.geometry.axles import Axles
from gearlab.model.motion import Motion, outcome_of
from gearlab.model.train import axles_of
from gearlab.parts.joint import Joint
from gearlab.symbolic.notation import (
    equation,
    name_in_latex,
    number_in_latex,
    result_in_latex,
    speed_symbol,
    to_latex,
    to_sympy,
)
from gearlab.symbolic.problem import DerivationProblem
from gearlab.symbolic.sizes import size_symbols, size_values
from gearlab.symbolic.step import Step, make_step

MAX_TABLES = 6
MAX_MEMBERS = 60
_ADVICE = "Leave out method, for a derivation from the mesh equations."


class _TabularColumn(NamedTuple):
    """One column of a table."""

    members: list[str]  # They are on one shaft.
    turns: sympy.Expr  # With the arm fixed, for one turn of the first gear.
    is_carried_round: bool = True  # A bevel planet's spin on its pin gains nothing from the arm.


class _ArmTable(NamedTuple):
    """The table for an arm and a group of its gears, with the two unknowns that it has."""

    columns: list[_TabularColumn]  # The arm comes first, and then the gear that is turned.
    x: sympy.Expr
    y: sympy.Expr

    def total(self, column: _TabularColumn) -> sympy.Expr:
        """Return a column's entry in the last row."""
        return column.turns * self.x + (self.y if column.is_carried_round else 0)


def tabular_steps(problem: DerivationProblem) -> Iterator[Step]:
    """Yield a table for each arm, the equations for x and y, and then every speed that they give."""
    motion = problem.motion
    unit = problem.speed_units.name
    axles = axles_of(motion.train)
    sizes = size_values(axles.mechanism)
    scale = Fraction(1) if problem.speed is None else problem.speed / motion.speeds[problem.source]
    speeds = {member: speed * scale for member, speed in motion.speeds.items()}

    tables = _make_tables(motion, axles)
    totals = []  # Each member's entry in a last row. A member may be in several tables.
    for index, table in enumerate(tables):
        yield from _table_steps(table, is_first=index == 0, has_others=len(tables) > 1)
        for column in table.columns:
            totals += [(member, table.total(column).xreplace(sizes)) for member in column.members]
    yield make_step(
        "Put the tooth counts into the last row.",
        (equation(speed_symbol(member), total) for member, total in totals),
        (f"{to_latex(speed_symbol(member))} = {_entry_latex(total)}" for member, total in totals),
    )

    given = {member: speeds[member] for member in outcome_of(motion).given}
    yield from _constraint_steps(axles, totals, given, speeds, unit)

    unknowns = {}
    for table in tables:
        unknowns[table.x] = _value_of_x(table, speeds)
        unknowns[table.y] = speeds[table.columns[0].members[0]]
    yield make_step(
        f"Solve for {'x and y' if len(tables) == 1 else 'each x and y'}.",
        (equation(letter, to_sympy(value)) for letter, value in unknowns.items()),
        (
            f"{to_latex(letter)} {result_in_latex(value, unit)}"
            for letter, value in unknowns.items()
        ),
    )

    values = {letter: sympy.Rational(value) for letter, value in unknowns.items()}
    if any(total.xreplace(values) != sympy.Rational(speeds[member]) for member, total in totals):
        raise RuntimeError(
            "The table disagrees with train.solve(), so it is not shown. That is a fault in gearlab,"
            " and not in the train."
        )
    not_given = [member for member, _ in totals if member not in given]
    yield _speeds_step({member: speeds[member] for member in (problem.wanted, *not_given)}, unit)


def _speeds_step(speeds: Mapping[str, Fraction], unit: str | None) -> Step:
    equations = []
    lines = []
    plain = []
    for member, speed in speeds.items():
        equations.append(equation(speed_symbol(member), to_sympy(speed)))
        lines.append(f"{to_latex(speed_symbol(member))} {result_in_latex(speed, unit)}")
        plain.append(words.with_unit(f"ω_{member} = {words.with_decimal(speed)}", unit))
    text = "Put those back in, for the speeds that were not known. Clockwise is positive."
    return Step(text, tuple(equations), tuple(lines), unit, "\n".join(plain))


def _value_of_x(table: _ArmTable, speeds: Mapping[str, Fraction]) -> Fraction:
    """Return x: the turns of the first gear, as seen from the arm."""
    arm, first = (speeds[column.members[0]] for column in table.columns[:2])
    return first - arm if table.columns[1].is_carried_round else first


def _make_tables(motion: Motion, axles: Axles) -> list[_ArmTable]:
    """Return a table for each group of gears on an arm, unless nothing fixes their speeds."""
    mechanism = axles.mechanism
    if not axles.carriers:
        raise GearlabError(
            "The tabular method starts by fixing an arm that carries planets, and this train has"
            f" none: all its axles stand still. {_ADVICE}"
        )
    if len(mechanism.members) > MAX_MEMBERS:
        raise GearlabError(f"A table has room for at most {MAX_MEMBERS} members. {_ADVICE}")
    known = []
    for arm in axles.carriers:
        for columns in _column_groups(motion, axles, arm):
            if all(column.members[0] in motion.speeds for column in columns):
                known.append(columns)
    if not known:
        raise GearlabError(
            "The tabular method needs two known speeds for an arm and its gears, to find x and y."
            f" {motion.message}"
        )
    if len(known) > MAX_TABLES:
        raise GearlabError(
            f"The tabular method needs a table for each of its {len(known)} sets, and {MAX_TABLES}"
            f" is the most. {_ADVICE}"
        )
    if len(known) == 1:
        return [_ArmTable(known[0], *sympy.symbols("x y"))]
    return [
        _ArmTable(columns, *sympy.symbols(f"x_{number} y_{number}"))
        for number, columns in enumerate(known, 1)
    ]


def _column_groups(motion: Motion, axles: Axles, arm: str) -> Iterator[list[_TabularColumn]]:
    """Yield the columns for each group of gears that turn together when an arm is fixed."""
    teeth = size_symbols(axles.mechanism)
    sizes = size_values(axles.mechanism)
    gears = axles.gears_on(arm)
    joints = axles.meshes_on(arm)
    # The steps of a planet share a column. Suns and rings that are joined give an equation later.
    body = {g: axles.body[g] if axles.carrier_of(g) else g for g in gears}
    # The gear to turn by x is a held sun or ring if there is one, and a planet only at last resort.
    starts = sorted(gears, key=lambda g: (bool(axles.carrier_of(g)), bool(motion.speeds.get(g))))
    reached = breadth_first(
        map(body.__getitem__, starts), ((body[j.a], body[j.b], j) for j in joints)
    )
    turns: dict[str, sympy.Expr] = {}

    def turns_through(joint: Joint, source: str) -> sympy.Expr:
        near = joint.a if body[joint.a] == source else joint.b
        return joint.sign * turns[source] * teeth[near] / teeth[joint.other_end(near)]

    for shaft, arrival in reached.items():
        turns[shaft] = turns_through(arrival.by, arrival.source) if arrival else sympy.S.One
    for joint in joints:
        disagreement = turns_through(joint, body[joint.a]) - turns[body[joint.b]]
        if disagreement.xreplace(sizes):
            raise GearlabError(
                f"With {words.the(arm)} fixed, {joint.phrase} locks its gears, so none can be turned"
                f" by x, and the tabular method cannot start. {_ADVICE}"
            )
    group_of = component_roots(reached, ((body[joint.a], body[joint.b]) for joint in joints))
    columns_of = defaultdict(list)
    for shaft in reached:
        members = [gear for gear in gears if body[gear] == shaft]
        column = _TabularColumn(members, turns[shaft], members[0] not in axles.bevel_planets)
        columns_of[group_of[shaft]].append(column)
    for columns in columns_of.values():
        yield [_TabularColumn([arm], sympy.S.Zero), *columns]


def _table_steps(table: _ArmTable, is_first: bool, has_others: bool) -> Iterator[Step]:
    """Yield the first table row by row, with the reasons, and any later table whole."""
    one_row = {"Arm fixed": [column.turns for column in table.columns]}
    two_rows = one_row | {"Times x": [column.turns * table.x for column in table.columns]}
    all_rows = two_rows | {"Add y": [table.total(column) for column in table.columns]}
    if not is_first:
        yield _table_step("Do the same for the next set, with its own x and y.", table, all_rows)
        return
    opening = "Each set has its own table. " if has_others else ""
    text = (
        f"{opening}Fix the arm, and give the gear in the next column one turn. The axles stand"
        " still, so the rest follow as in an ordinary train."
    )
    yield _table_step(text, table, one_row)
    text = "Turn that gear by x instead. Every entry is multiplied by x."
    yield _table_step(text, table, two_rows)
    exception = ""
    if not all(column.is_carried_round for column in table.columns):
        exception = ", except a bevel planet's, which is its spin on its own pin"
    text = f"Lock it all together, and turn it by y. That adds y to every entry{exception}."
    yield _table_step(text, table, all_rows)


def _table_step(text: str, table: _ArmTable, rows: Mapping[str, list[sympy.Expr]]) -> Step:
    """Return a step that shows the rows so far. Its equations are those of the last."""
    heads = (",\\ ".join(map(name_in_latex, column.members)) for column in table.columns)
    lines = [" & ".join(["", *heads])]
    for name, row in rows.items():
        cells = [rf"\displaystyle {_entry_latex(entry)}" for entry in row]
        lines.append(" & ".join([rf"\text{{{name}}}", *cells]))
    body = rf"{lines[0]} \\ \hline " + r" \\[8pt] ".join(lines[1:])
    array = rf"\begin{{array}}{{l|{'c' * len(table.columns)}}} {body} \end{{array}}"
    *_, last = rows.values()
    plain = [["", *(", ".join(column.members) for column in table.columns)]]
    plain += ([name, *map(str, row)] for name, row in rows.items())
    pairs = zip(table.columns, last, strict=True)
    equations = tuple(equation(speed_symbol(column.members[0]), entry) for column, entry in pairs)
    return Step(text, equations, (array,), None, text_table(plain))


def _entry_latex(entry: sympy.Expr) -> str:
    """Return an entry as LaTeX, in the order that courses write it: y, and then a multiple of x."""

    def has_x(term: sympy.Expr) -> bool:
        return any(symbol.name[0] == "x" for symbol in term.free_symbols)

    pieces = []
    for term in sorted(sympy.Add.make_args(entry), key=has_x):
        if term.could_extract_minus_sign():
            pieces.append("-")
            term = -term
        elif pieces:
            pieces.append("+")
        unknowns = [symbol for symbol in term.free_symbols if symbol.name[0] in "xyω"]
        if not unknowns:
            pieces.append(to_latex(term))
            continue
        coefficient = term / unknowns[0]
        if coefficient != 1:
            pieces.append(to_latex(coefficient))
        pieces.append(to_latex(unknowns[0]))
    return " ".join(" ".join(pieces).split())


def _constraint_steps(
    axles: Axles,
    totals: list[tuple[str, sympy.Expr]],
    given: Mapping[str, Fraction],
    speeds: Mapping[str, Fraction],
    unit: str | None,
) -> Iterator[Step]:
    """Yield the equations that the given speeds, the shafts and the other joints make."""
    mechanism = axles.mechanism
    body = axles.body
    on_shaft: dict[str, list[sympy.Expr]] = {}
    for member, total in totals:
        on_shaft.setdefault(body[member], []).append(total)

    def entry(member: str) -> sympy.Expr:
        """Return a member's own entry, or one on its shaft, or else the symbol for its speed."""
        own = [total for each, total in totals if each == member]
        entries = own or on_shaft.get(body[member])
        return entries[0] if entries else speed_symbol(body[member])

    def line(member: str) -> str:
        sides = [to_latex(speed_symbol(member))]
        if entry(member) != speed_symbol(member):
            sides.append(_entry_latex(entry(member)))
        return f"{' = '.join(sides)} = {number_in_latex(given[member], unit, as_decimal=True)}"

    yield make_step(
        "Put in what is known. A held member has speed 0.",
        (equation(entry(member), to_sympy(speed)) for member, speed in given.items()),
        map(line, given),
    )
    pairs: list[tuple[sympy.Expr, sympy.Expr]] = []
    for entries in on_shaft.values():
        distinct = dict.fromkeys(entries)
        pairs += pairwise(distinct)
    if pairs:
        yield _equalities_step(
            "Members on one shaft turn together, so their entries are equal.", pairs
        )
    sizes = mechanism.sizes
    laws = []
    for joint in mechanism.listed_joints:
        if not joint.carrier and joint.a in speeds:
            ratio = sympy.Rational(joint.sign * Fraction(sizes[joint.a]) / sizes[joint.b])
            laws.append((entry(joint.b), ratio * entry(joint.a)))
    if laws:
        yield _equalities_step(
            "Each joint on fixed axles multiplies the speed by its own ratio.", laws
        )


def _equalities_step(text: str, pairs: list[tuple[sympy.Expr, sympy.Expr]]) -> Step:
    lines = (f"{_entry_latex(left)} = {_entry_latex(right)}" for left, right in pairs)
    return make_step(text, (equation(*pair) for pair in pairs), lines)
