"""The steps between a turning speed and the straight motion of a rack, a rope or a road."""

from collections.abc import Iterator
from fractions import Fraction

import sympy

from gearlab.common.pi import PI
from gearlab.common.quantities import Quantity
from gearlab.model.speeds.messages import rim_unit
from gearlab.model.train import mechanism_of
from gearlab.parts.rims.travel import Travel
from gearlab.symbolic.notation import (
    Subscripted,
    diameter_symbol,
    equation,
    number_in_latex,
    result_in_latex,
    speed_symbol,
    teeth_symbol,
    to_latex,
    to_sympy,
)
from gearlab.symbolic.problem import DerivationProblem
from gearlab.symbolic.step import Step, make_step


def turning_speed_steps(problem: DerivationProblem) -> Iterator[Step]:
    """Yield the source's turning speed, if it was given as the speed of its rim."""
    source = problem.source
    speed_units = problem.speed_units
    typed = speed_units.as_typed.get(source)
    if typed and typed.unit.kind == "linear speed" and problem.speed:
        travel = mechanism_of(problem.motion.train).travels[source]
        formula = _velocity_symbol(source) / _distance_per_turn(source, travel)
        numbers = rf"\frac{{{_quantity_in_latex(typed)}}}{{{_distance_in_numbers(travel)}}}"
        result = result_in_latex(problem.speed, speed_units.name)
        yield make_step(
            f"The speed of the {problem.role(source)}'s rim was given. Divide it by the distance that"
            " the rim goes in one turn.",
            [equation(speed_symbol(source), to_sympy(problem.speed))],
            [f"{to_latex(speed_symbol(source))} = {to_latex(formula)} = {numbers} {result}"],
            speed_units.name,
        )


def linear_speed_steps(problem: DerivationProblem, speed: Fraction | None) -> Iterator[Step]:
    """Yield the law of a rack, a drum or a wheel that is wanted, and what its `speed` comes to."""
    member = problem.wanted
    speed_units = problem.speed_units
    mechanism = mechanism_of(problem.motion.train)
    if member not in mechanism.output_rims:
        return
    rim = mechanism.rims[member]
    travel = mechanism.travels[member]
    text = (
        f"In one turn, the {rim.words.moving_part} moves {rim.words.law}."
        " So its speed, v, is that distance times the turns in a unit of time."
    )
    per_turn = _distance_per_turn(member, travel)
    omega = speed_symbol(member)
    law = equation(_velocity_symbol(member), per_turn * omega)
    line = rf"{to_latex(law.lhs)} = {to_latex(per_turn)}\,{to_latex(omega)}"
    if speed is None or not speed_units.unit:
        distance = Quantity(travel.times * travel.length.number, travel.length.unit)
        line += rf" {result_in_latex(distance.number, distance.unit.name)} \times {to_latex(omega)}"
        yield make_step(text, [law], [line])
        return
    turns = speed * speed_units.unit.size
    velocity = Quantity.of(turns * travel.metres, rim_unit(speed_units, rim, travel))
    rate = (
        number_in_latex(speed, "rpm")
        if speed_units.name == "rpm"
        else number_in_latex(turns, "rev/s")
    )
    if speed < 0:
        rate = f"({rate})"
    line += rf" = {_distance_in_numbers(travel)} \times {rate}"
    yield make_step(
        text,
        [law, equation(law.lhs, to_sympy(velocity.number))],
        [f"{line} {result_in_latex(velocity.number, velocity.unit.name)}"],
        velocity.unit.name,
    )


def _velocity_symbol(member: str) -> Subscripted:
    return Subscripted(f"v_{member}", real=True)


def _distance_per_turn(member: str, travel: Travel) -> sympy.Expr:
    if travel.times == PI:
        return sympy.pi * diameter_symbol(member)
    return teeth_symbol(member) * sympy.Symbol("p", positive=True)


def _distance_in_numbers(travel: Travel) -> str:
    times = r"\pi" if travel.times == PI else str(travel.times)
    return rf"{times} \times {_quantity_in_latex(travel.length)}"


def _quantity_in_latex(quantity: Quantity) -> str:
    return number_in_latex(quantity.number, quantity.unit.name, as_decimal=True)
