"""The steps between a turning speed and the straight motion of a rack, a rope or a road."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

import sympy

from gearlab.common.pi import PI
from gearlab.common.quantities import Quantity
from gearlab.model.speeds.messages import rim_unit
from gearlab.model.train import mechanism_of
from gearlab.parts.rims.travel import Travel
from gearlab.symbolic.notation import (
    Step,
    Subscripted,
    diameter_of,
    equals,
    equation,
    figure,
    speed_of,
    step,
    teeth_of,
    tex,
    value_of,
)
from gearlab.symbolic.problem import DerivationProblem


def given_speed(problem: DerivationProblem) -> Iterator[Step]:
    """Yield the source's turning speed, if it was given as the speed of its rim."""
    source, speed_units = problem.source, problem.speed_units
    typed = speed_units.typed.get(source)
    if typed and typed.unit.kind == "linear speed" and problem.speed:
        travel = mechanism_of(problem.motion.train).travels[source]
        formula = _velocity(source) / _per_turn(source, travel)
        numbers = rf"\frac{{{_written(typed)}}}{{{_numbers(travel)}}}"
        result = equals(problem.speed, speed_units.name)
        yield step(
            f"The speed of the {problem.role(source)}'s rim was given. Divide it by the distance that"
            " the rim goes in one turn.",
            [equation(speed_of(source), value_of(problem.speed))],
            [f"{tex(speed_of(source))} = {tex(formula)} = {numbers} {result}"],
            speed_units.name,
        )


def straight_motion(problem: DerivationProblem, speed: Fraction | None) -> Iterator[Step]:
    """Yield the law of a rack, a drum or a wheel that is wanted, and what its `speed` comes to."""
    member, speed_units = problem.wanted, problem.speed_units
    mechanism = mechanism_of(problem.motion.train)
    if member not in mechanism.output_rims:
        return
    rim, travel = mechanism.rims[member], mechanism.travels[member]
    text = (
        f"In one turn, the {rim.words.moving_part} moves {rim.words.law}."
        " So its speed, v, is that distance times the turns in a unit of time."
    )
    law = equation(_velocity(member), _per_turn(member, travel) * speed_of(member))
    line = rf"{tex(law.lhs)} = {tex(_per_turn(member, travel))}\,{tex(speed_of(member))}"
    if speed is None or not speed_units.unit:
        distance = Quantity(travel.times * travel.length.number, travel.length.unit)
        line += rf" {equals(distance.number, distance.unit.name)} \times {tex(speed_of(member))}"
        yield step(text, [law], [line])
        return
    turns = speed * speed_units.unit.size
    pace = Quantity.of(turns * travel.metres, rim_unit(speed_units, rim, travel))
    rate = figure(speed, "rpm") if speed_units.name == "rpm" else figure(turns, "rev/s")
    line += rf" = {_numbers(travel)} \times {rate if speed >= 0 else f'({rate})'}"
    yield step(
        text,
        [law, equation(law.lhs, value_of(pace.number))],
        [f"{line} {equals(pace.number, pace.unit.name)}"],
        pace.unit.name,
    )


def _velocity(member: str) -> Subscripted:
    return Subscripted(f"v_{member}", real=True)


def _per_turn(member: str, travel: Travel) -> Any:
    if travel.times == PI:
        return sympy.pi * diameter_of(member)
    return teeth_of(member) * sympy.Symbol("p", positive=True)


def _numbers(travel: Travel) -> str:
    times = r"\pi" if travel.times == PI else str(travel.times)
    return rf"{times} \times {_written(travel.length)}"


def _written(quantity: Quantity) -> str:
    return figure(quantity.number, quantity.unit.name, as_decimal=True)
