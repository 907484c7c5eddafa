"""`gl.derive`, which works out a train's speed ratio from its mesh equations."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import sympy

from gearlab.common.errors import GearlabError, quoted
from gearlab.common.frozen import FrozenDict
from gearlab.model.motion import Motion, outcome_of
from gearlab.model.teeth.pair import ToothPair
from gearlab.model.train import Train, mechanism_of
from gearlab.solving.dependencies import SpeedDependencies
from gearlab.symbolic import equation_method, rim_steps
from gearlab.symbolic.algebra import solve_for_speed
from gearlab.symbolic.derivation import Derivation
from gearlab.symbolic.links import Link, LinkChain, join_into_chains, links_to
from gearlab.symbolic.notation import round_pi_terms
from gearlab.symbolic.problem import DerivationProblem, read_problem
from gearlab.symbolic.sizes import SizeValues, size_symbols, size_values
from gearlab.symbolic.step import Step
from gearlab.symbolic.tabular_method import tabular_steps
from gearlab.symbolic.tooth_pair import derive_pair


def derive(
    train: Train | Motion | ToothPair,
    *,
    driver: str | None = None,
    target: str | None = None,
    held: str | Iterable[str] | None = None,
    method: str | None = None,
) -> Derivation:
    """Work out a train's speed ratio, `ω_target / ω_driver`, step by step and in symbols.

    With a carrier, the working goes through Willis's equation. The formula is checked against the
    solver before it is returned.

    Args:
        train: A train, or a motion from `train.solve`. For a motion, the working leads from the
            given speeds to the target's speed, or to the driver's if the target's was given. For a
            `gl.ToothPair`, which takes no other argument, it shows why the ratio is constant, and
            finds the path of contact.
        driver: The name of the member that drives. The default is the train's own.
        target: The name of the member whose speed is wanted. The default is the train's own.
        held: The name, or a list of the names, of the members to hold still in place of the
            train's own.
        method: "table" for the tabular method, which needs an epicyclic train that can turn with its
            carrier held. Each planetary set gets a table, in which the gear that is turned by x is a
            held sun or ring, or else the first listed. The last step has the target's speed, and then
            the others that were not given. None, the default, works from the mesh equations.

    Returns:
        A `Derivation`, which displays its `steps`, and has the formula as `speed_ratio`.

    Raises:
        GearlabError: If the train jams, the driver does not fix the target's speed, or the working
            would have over 60 equations or a formula of over 1,000 symbols.

    Examples:
        >>> import gearlab as gl
        >>> gl.derive(gl.simple_train(12, 30, 24)).speed_ratio
        N_A/N_C
        >>> train = gl.planetary_train(sun=18, planet=12, ring=42)
        >>> gl.derive(train, driver="ring", held="sun").speed_ratio
        N_ring/(N_ring + N_sun)
    """
    if isinstance(train, ToothPair):
        if any(each is not None for each in (driver, target, held, method)):
            raise GearlabError("The first gear of a pair drives the second, so give only the pair.")
        return derive_pair(train)
    is_table = isinstance(method, str) and method.strip().lower() in ("table", "tabular")
    if not (is_table or method is None):
        raise GearlabError(f'method must be "table" or None, not {quoted(method)}.')
    problem = read_problem(train, driver, target, held)
    motion = problem.motion
    mechanism = mechanism_of(motion.train)
    sizes = size_values(mechanism)
    dependencies = SpeedDependencies(mechanism, outcome_of(motion).given, problem.source)

    @cache
    def solution_for(member: str) -> _SpeedFormula:
        return _solve_member(member, problem, dependencies, sizes)

    ratio = solution_for(motion.target).formula
    if motion.speeds.get(motion.driver):  # Otherwise the source stands in for it.
        ratio /= solution_for(motion.driver).formula
    if is_table:
        steps = tabular_steps(problem)
    else:
        steps = _equation_steps(problem, solution_for(problem.wanted), dependencies, sizes)
    symbols = FrozenDict(each for each in size_symbols(mechanism).items() if each[1].is_Symbol)
    return Derivation(round_pi_terms(ratio), symbols, tuple(steps))


class _SpeedFormula(NamedTuple):
    """The formula for one member's speed, and what it rests on. The source's speed is the unit."""

    links: list[Link]
    chains: list[LinkChain]
    other_speeds: dict[str, sympy.Rational]  # The known speeds that it needs, besides the source's.
    formula: sympy.Expr


def _solve_member(
    member: str, problem: DerivationProblem, dependencies: SpeedDependencies, sizes: SizeValues
) -> _SpeedFormula:
    source = problem.source
    unit = problem.motion.speeds[source]
    symbols = size_symbols(mechanism_of(problem.motion.train))
    links, known = links_to(member, source, dependencies, symbols)
    other_speeds = {
        other: sympy.Rational(dependencies.speeds[other] / unit)
        for other in known
        if other != source
    }
    carriers = {link.carrier for link in links if link.carrier}
    chains = join_into_chains(links, keep={source, member, *other_speeds, *carriers})
    formula = solve_for_speed(chains, {source: sympy.S.One, **other_speeds}, member, sizes)
    if formula.xreplace(sizes) != sympy.Rational(problem.motion.speeds[member] / unit):
        raise RuntimeError(
            f"The formula for the speed of {member} disagrees with train.solve(), so it is not"
            " shown. That is a fault in gearlab, and not in the train."
        )
    return _SpeedFormula(links, chains, other_speeds, formula)


def _equation_steps(
    problem: DerivationProblem,
    solution: _SpeedFormula,
    dependencies: SpeedDependencies,
    sizes: SizeValues,
) -> Iterator[Step]:
    """Yield the steps from the mesh equations to the wanted speed."""
    motion = problem.motion
    links, chains, other_speeds, formula = solution
    given = outcome_of(motion).given
    if problem.speed is not None and problem.wanted in given and motion.driver != motion.target:
        speed = given[problem.wanted] if problem.speed else problem.speed
        yield equation_method.both_given_step(problem, speed)
        return
    if problem.source == problem.wanted:  # Such as a pinion on its rack.
        linear = list(rim_steps.linear_speed_steps(problem, problem.speed))
        if linear:
            yield from rim_steps.turning_speed_steps(problem)
            yield from linear
            return
    yield from equation_method.law_steps(links)
    yield from equation_method.substitution_steps(chains)
    yield from equation_method.willis_steps(chains, dependencies.speeds)
    if inputs := {member: speed for member, speed in other_speeds.items() if speed}:
        yield equation_method.other_inputs_step(inputs, problem)
    if zeros := [member for member in other_speeds if member not in inputs]:
        held = [member for member in zeros if member in given]
        free = [member for member in zeros if member not in given]
        yield equation_method.zero_speeds_step(chains, held, free)
    must_rearrange = bool(other_speeds) or any(link.carrier for link in links)
    yield from equation_method.result_steps(problem, formula, sizes, must_rearrange)
