"""The tabular method for an epicyclic train, as engineering courses teach it."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import pairwise
from typing import Any, NamedTuple

import sympy

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.common.graphs import groups, walk
from gearlab.common.tables import text_table
from gearlab.geometry.axles import Axles
from gearlab.model.motion import Motion, outcome_of
from gearlab.model.train import axles_of
from gearlab.parts.joint import Joint
from gearlab.symbolic.notation import (
    Step,
    equals,
    equation,
    figure,
    name_in_latex,
    speed_of,
    step,
    tex,
    value_of,
)
from gearlab.symbolic.problem import DerivationProblem
from gearlab.symbolic.sizes import counts_of, symbols_of

MOST_TABLES = 6
MOST_MEMBERS = 60
_OTHERWISE = "Leave out method, for a derivation from the mesh equations."


class _TabularColumn(NamedTuple):
    members: list[str]  # They are on one shaft.
    turns: Any  # With the arm fixed, for one turn of the first gear.
    is_carried_round: bool = True  # A bevel planet's spin on its pin gains nothing from the arm.


class _TabularWorking(NamedTuple):
    columns: list[_TabularColumn]  # The arm comes first, and then the gear that is turned.
    x: Any
    y: Any

    def total(self, column: _TabularColumn) -> Any:
        return column.turns * self.x + (self.y if column.is_carried_round else 0)


def tabulated(problem: DerivationProblem) -> Iterator[Step]:
    """Yield a table for each arm, the equations for x and y, and then every speed that they give."""
    motion, unit = problem.motion, problem.speed_units.name
    axles, counts = axles_of(motion.train), counts_of(axles_of(motion.train).mechanism)
    scale = Fraction(1) if problem.speed is None else problem.speed / motion.speeds[problem.source]
    speeds = {member: speed * scale for member, speed in motion.speeds.items()}
    tables = _tables(motion, axles)
    for index, table in enumerate(tables):
        yield from _rows(table, is_first=not index, has_others=len(tables) > 1)
    totals = [
        (member, table.total(column).xreplace(counts))
        for table in tables
        for column in table.columns
        for member in column.members
    ]
    yield step(
        "Put the tooth counts into the last row.",
        (equation(speed_of(member), total) for member, total in totals),
        (f"{tex(speed_of(member))} = {_sum(total)}" for member, total in totals),
    )
    given = {member: speeds[member] for member in outcome_of(motion).given}
    yield from _known(axles, totals, given, speeds, unit)
    found = {table.y: speeds[table.columns[0].members[0]] for table in tables}
    found |= {table.x: _turned(table, speeds) for table in tables}
    yield step(
        f"Solve for {'x and y' if len(tables) == 1 else 'each x and y'}.",
        (equation(letter, value_of(found[letter])) for t in tables for letter in (t.x, t.y)),
        (f"{tex(letter)} {equals(found[letter], unit)}" for t in tables for letter in (t.x, t.y)),
    )
    values = {letter: sympy.Rational(value) for letter, value in found.items()}
    if any(total.xreplace(values) != sympy.Rational(speeds[member]) for member, total in totals):
        raise RuntimeError(
            "The table disagrees with train.solve(), so it is not shown. That is a fault in gearlab,"
            " and not in the train."
        )
    asked = dict.fromkeys(
        [problem.wanted, *(member for member, _ in totals if member not in given)]
    )
    text = "Put those back in, for the speeds that were not known. Clockwise is positive."
    results = tuple(equation(speed_of(member), value_of(speeds[member])) for member in asked)
    lines = tuple(f"{tex(speed_of(member))} {equals(speeds[member], unit)}" for member in asked)
    plain = (words.with_unit(f"ω_{m} = {words.with_decimal(speeds[m])}", unit) for m in asked)
    yield Step(text, results, lines, unit, "\n".join(plain))


def _turned(table: _TabularWorking, speeds: Mapping[str, Fraction]) -> Fraction:
    """Return x: the turns of the first gear, as seen from the arm."""
    arm, first = (speeds[column.members[0]] for column in table.columns[:2])
    return first - arm if table.columns[1].is_carried_round else first


def _tables(motion: Motion, axles: Axles) -> list[_TabularWorking]:
    """Return a table for each group of gears on an arm, unless nothing fixes their speeds."""
    mechanism = axles.mechanism
    if not axles.arms:
        raise GearlabError(
            "The tabular method starts by fixing an arm that carries planets, and this train has"
            f" none: all its axles stand still. {_OTHERWISE}"
        )
    if len(mechanism.members) > MOST_MEMBERS:
        raise GearlabError(f"A table has room for at most {MOST_MEMBERS} members. {_OTHERWISE}")
    every = [each for arm in axles.arms for each in _arm(motion, axles, arm)]
    known = [each for each in every if all(c.members[0] in motion.speeds for c in each)]
    if not known:
        raise GearlabError(
            "The tabular method needs two known speeds for an arm and its gears, to find x and y."
            f" {motion.message}"
        )
    if len(known) > MOST_TABLES:
        raise GearlabError(
            f"The tabular method needs a table for each of its {len(known)} sets, and {MOST_TABLES}"
            f" is the most. {_OTHERWISE}"
        )
    marks = [f"_{number}" for number in range(1, len(known) + 1)] if known[1:] else [""]
    return [
        _TabularWorking(each, *sympy.symbols(f"x{n} y{n}"))
        for each, n in zip(known, marks, strict=True)
    ]


def _arm(motion: Motion, axles: Axles, arm: str) -> Iterator[list[_TabularColumn]]:
    """Yield the columns for each group of gears that turn together when an arm is fixed."""
    teeth, counts = symbols_of(axles.mechanism), counts_of(axles.mechanism)
    gears, joints = axles.gears_on(arm), axles.meshes_on(arm)
    # The steps of a planet share a column. Suns and rings that are joined give an equation later.
    body = {g: axles.body[g] if axles.carrier_of(g) else g for g in gears}
    starts = sorted(gears, key=lambda g: (bool(axles.carrier_of(g)), bool(motion.speeds.get(g))))
    reached = walk(map(body.__getitem__, starts), ((body[j.a], body[j.b], j) for j in joints))
    turns: dict[str, Any] = {}

    def through(joint: Joint, source: str) -> Any:
        near = joint.a if body[joint.a] == source else joint.b
        return joint.sign * turns[source] * teeth[near] / teeth[joint.other(near)]

    for shaft, arrival in reached.items():
        turns[shaft] = through(arrival.by, arrival.source) if arrival else sympy.S.One
    for joint in joints:
        if (through(joint, body[joint.a]) - turns[body[joint.b]]).xreplace(counts):
            raise GearlabError(
                f"With {words.the(arm)} fixed, {joint.phrase} locks its gears, so none can be turned"
                f" by x, and the tabular method cannot start. {_OTHERWISE}"
            )
    cluster = groups(reached, ((body[joint.a], body[joint.b]) for joint in joints))
    for first in dict.fromkeys(cluster.values()):
        shafts = (
            [g for g in gears if body[g] == shaft] for shaft in reached if cluster[shaft] == first
        )
        own = (
            _TabularColumn(each, turns[body[each[0]]], each[0] not in axles.pinned)
            for each in shafts
        )
        yield [_TabularColumn([arm], sympy.S.Zero), *own]


def _rows(table: _TabularWorking, is_first: bool, has_others: bool) -> Iterator[Step]:
    rows = {
        "Arm fixed": [column.turns for column in table.columns],
        "Times x": [column.turns * table.x for column in table.columns],
        "Add y": list(map(table.total, table.columns)),
    }
    which = "Each set has its own table. " if has_others else ""
    texts = [
        f"{which}Fix the arm, and give the gear in the next column one turn. The axles stand still, so"
        " the rest follow as in an ordinary train.",
        "Turn that gear by x instead. Every entry is multiplied by x.",
        "Lock it all together, and turn it by y. That adds y to every entry.",
    ]
    if not all(column.is_carried_round for column in table.columns):
        texts[2] = f"{texts[2][:-1]}, except a bevel planet's, which is its spin on its own pin."
    if not is_first:  # The reasons have been given.
        texts = ["", "", "Do the same for the next set, with its own x and y."]
    for count, text in enumerate(texts, 1):
        if text:
            yield _grid(text, table, dict(list(rows.items())[:count]))


def _grid(text: str, table: _TabularWorking, rows: Mapping[str, list[Any]]) -> Step:
    """Return a step that shows the rows so far. Its equations are those of the last."""
    heads = (",\\ ".join(map(name_in_latex, column.members)) for column in table.columns)
    lines = [" & ".join(["", *heads])]
    lines += (
        " & ".join([rf"\text{{{name}}}", *(rf"\displaystyle {_sum(entry)}" for entry in row)])
        for name, row in rows.items()
    )
    body = rf"{lines[0]} \\ \hline " + r" \\[8pt] ".join(lines[1:])
    array = rf"\begin{{array}}{{l|{'c' * len(table.columns)}}} {body} \end{{array}}"
    *_, last = rows.values()
    plain = [["", *(", ".join(column.members) for column in table.columns)]]
    plain += ([name, *map(str, row)] for name, row in rows.items())
    pairs = zip(table.columns, last, strict=True)
    equations = tuple(equation(speed_of(column.members[0]), entry) for column, entry in pairs)
    return Step(text, equations, (array,), None, text_table(plain))


def _sum(entry: Any) -> str:
    """Return an entry as LaTeX, in the order that courses write it: y, and then a multiple of x."""
    written = ""
    for term in sorted(
        sympy.Add.make_args(entry), key=lambda t: any(s.name[0] == "x" for s in t.free_symbols)
    ):
        letters = [symbol for symbol in term.free_symbols if symbol.name[0] in "xyω"]
        is_minus = term.could_extract_minus_sign()
        size = (-term if is_minus else term) / (letters[0] if letters else 1)
        factor = "" if letters and size == 1 else tex(size)
        sign = "-" if is_minus else "+" if written else ""
        written += f" {sign} {factor} {tex(letters[0]) if letters else ''}"
    return " ".join(written.split())


def _known(
    axles: Axles,
    totals: list[tuple[str, Any]],
    given: Mapping[str, Fraction],
    speeds: Mapping[str, Fraction],
    unit: str | None,
) -> Iterator[Step]:
    """Yield the equations that the given speeds, the shafts and the other joints make."""
    mechanism, body = axles.mechanism, axles.body
    on_shaft: dict[str, list[Any]] = {}
    for member, total in totals:
        on_shaft.setdefault(body[member], []).append(total)

    def entry(member: str) -> Any:
        own = (total for each, total in totals if each == member)
        return next(own, on_shaft.get(body[member], [speed_of(body[member])])[0])

    def line(member: str) -> str:
        sides = dict.fromkeys((tex(speed_of(member)), _sum(entry(member))))
        return f"{' = '.join(sides)} = {figure(given[member], unit, as_decimal=True)}"

    yield step(
        "Put in what is known. A held member has speed 0.",
        (equation(entry(member), value_of(speed)) for member, speed in given.items()),
        map(line, given),
    )
    pairs = [pair for each in on_shaft.values() for pair in pairwise(dict.fromkeys(each))]
    if pairs:
        yield _equal("Members on one shaft turn together, so their entries are equal.", pairs)
    sizes = mechanism.sizes
    if outside := [j for j in mechanism.listed if not j.carrier and j.a in speeds]:
        ratios = (sympy.Rational(j.sign * Fraction(sizes[j.a]) / sizes[j.b]) for j in outside)
        laws = [(entry(j.b), ratio * entry(j.a)) for j, ratio in zip(outside, ratios, strict=True)]
        yield _equal("Each joint on fixed axles multiplies the speed by its own ratio.", laws)


def _equal(text: str, pairs: list[tuple[Any, Any]]) -> Step:
    lines = (f"{_sum(left)} = {_sum(right)}" for left, right in pairs)
    return step(text, (equation(*pair) for pair in pairs), lines)
