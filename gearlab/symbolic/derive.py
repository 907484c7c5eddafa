"""Deriving a train's speed ratio from its mesh equations."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import sympy

from gearlab.common.attribute_hints import BARE_RATIOS, AttributeHints
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.frozen import FrozenDict
from gearlab.model.motion import Motion, outcome_of
from gearlab.model.train import Train, mechanism_of
from gearlab.solving.dependencies import SpeedDependencies
from gearlab.symbolic import rims, steps
from gearlab.symbolic.algebra import solved
from gearlab.symbolic.links import Link, LinkChain, chained, links_to
from gearlab.symbolic.notation import Step, Working, rounded
from gearlab.symbolic.problem import DerivationProblem, posed
from gearlab.symbolic.sizes import counts_of, symbols_of
from gearlab.symbolic.tabular import tabulated


@dataclass(frozen=True, repr=False)
class Derivation(Working, AttributeHints):
    """The working from a train's meshes to its speed ratio."""

    speed_ratio: Any
    """ω_target / ω_driver, as a sympy expression in the tooth counts and diameters."""
    teeth: Mapping[str, Any]
    """The sympy symbol for each gear's tooth count, and for each diameter."""
    steps: tuple[Step, ...]

    _advice = dict.fromkeys((*BARE_RATIOS, "formula"), "Write .speed_ratio.")

    def __repr__(self) -> str:
        return f"<Derivation: speed_ratio = {self.speed_ratio}>"


def derive(
    train: Train | Motion,
    *,
    driver: str | None = None,
    target: str | None = None,
    held: str | Iterable[str] | None = None,
    method: str | None = None,
) -> Derivation:
    """Return the working for ω_target / ω_driver. `held` takes the place of the train's own.

    For a motion, the working leads from the given speeds to the target's, or to the driver's if the
    target's was given. With `method="table"`, an epicyclic train is worked by the tabular method.

    >>> from gearlab import planetary_train, simple_train
    >>> derive(simple_train(12, 30, 24))
    <Derivation: speed_ratio = N_A/N_C>
    >>> derive(planetary_train(sun=18, planet=12, ring=42))
    <Derivation: speed_ratio = N_sun/(N_ring + N_sun)>
    """
    is_table = isinstance(method, str) and method.strip().lower() in ("table", "tabular")
    if not (is_table or method is None):
        raise GearlabError(f'method must be "table" or None, not {quoted(method)}.')
    problem = posed(train, driver, target, held)
    motion = problem.motion
    mechanism = mechanism_of(motion.train)
    teeth, counts = FrozenDict(symbols_of(mechanism)), counts_of(mechanism)
    grounds = SpeedDependencies(mechanism, outcome_of(motion).given, problem.source)
    route_to = cache(lambda member: _route(member, problem, grounds, counts))
    ratio = route_to(motion.target).formula
    if motion.speeds.get(motion.driver):  # Otherwise the source stands in for it.
        ratio /= route_to(motion.driver).formula
    working = (
        tabulated(problem)
        if is_table
        else _working(problem, route_to(problem.wanted), grounds, counts)
    )
    return Derivation(rounded(ratio), teeth, tuple(working))


class _Route(NamedTuple):
    """How one member's speed follows. Speeds are in units of the source's."""

    links: list[Link]
    chains: list[LinkChain]
    shares: dict[str, Any]  # The other known speeds that it needs.
    formula: Any


def _route(
    member: str, problem: DerivationProblem, grounds: SpeedDependencies, counts: Mapping[Any, Any]
) -> _Route:
    source = problem.source
    unit = problem.motion.speeds[source]
    links, known = links_to(member, source, grounds, symbols_of(mechanism_of(problem.motion.train)))
    shares = {each: sympy.Rational(grounds.speeds[each] / unit) for each in known if each != source}
    carriers = {link.carrier for link in links if link.carrier}
    chains = chained(links, {source, member, *shares, *carriers})
    formula = solved(chains, {source: sympy.S.One, **shares}, member, counts)
    if formula.xreplace(counts) != sympy.Rational(problem.motion.speeds[member] / unit):
        raise RuntimeError(
            f"The formula for the speed of {member} disagrees with train.solve(), so it is not"
            " shown. That is a fault in gearlab, and not in the train."
        )
    return _Route(links, chains, shares, formula)


def _working(
    problem: DerivationProblem, route: _Route, grounds: SpeedDependencies, counts: Mapping[Any, Any]
) -> Iterator[Step]:
    motion, (links, chains, shares, formula) = problem.motion, route
    given = outcome_of(motion).given
    if problem.speed is not None and problem.wanted in given and motion.driver != motion.target:
        yield steps.both_given(problem, given[problem.wanted] if problem.speed else problem.speed)
        return
    is_one_member = problem.source == problem.wanted  # Such as a pinion on its rack.
    if is_one_member and (straight := list(rims.straight_motion(problem, problem.speed))):
        yield from (*rims.given_speed(problem), *straight)
        return
    yield from steps.laws(links)
    yield from steps.products(chains, grounds.speeds)
    if inputs := {member: share for member, share in shares.items() if share}:
        yield steps.other_inputs(inputs, problem)
    if zeros := [member for member in shares if member not in inputs]:
        held = [member for member in zeros if member in given]
        yield steps.zeroing(chains, held, [member for member in zeros if member not in given])
    rearranged = bool(shares) or any(link.carrier for link in links)
    yield from steps.conclusion(problem, formula, counts, rearranged)
