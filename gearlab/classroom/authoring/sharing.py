"""What one part of a question makes true of them all: a hidden size, or an efficiency to be found."""

from collections.abc import Callable
from dataclasses import replace

from gearlab.classroom.asks.missing_size import MissingSize
from gearlab.classroom.asks.solved import SolvedAsk
from gearlab.classroom.question_spec import QuestionSpec
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.classroom.wording import placed_keys
from gearlab.common import words
from gearlab.common.errors import GearlabError


def settle_scenarios(spec: QuestionSpec) -> QuestionSpec:
    """Return a question whose parts agree on what is hidden, and on what is stated to make up for it."""
    for ask in spec.solved_asks:
        if ask.infers_efficiency:
            spec = _with_efficiency_inferred(spec, ask.scenario)
    return _with_size_hidden(map_scenarios(spec, lambda scenario: scenario))


def map_scenarios(spec: QuestionSpec, change: Callable[[Scenario], Scenario]) -> QuestionSpec:
    """Return a question with each of its scenarios changed. Equal ones become one, to be solved once."""
    if not spec.scenario:
        return spec
    shared = change(spec.scenario)
    parts = []
    for part in spec.parts:
        if isinstance(part.ask, SolvedAsk):
            own = change(part.ask.scenario)
            part = replace(part, ask=replace(part.ask, scenario=shared if own == shared else own))
        parts.append(part)
    return replace(spec, scenario=shared, parts=tuple(parts))


def _with_efficiency_inferred(spec: QuestionSpec, source: Scenario) -> QuestionSpec:
    def change(scenario: Scenario) -> Scenario:
        has_those_loads = scenario.loads == source.loads and scenario.efficiency is None
        return replace(scenario, infers_efficiency=True) if has_those_loads else scenario

    return map_scenarios(spec, change)


def _with_size_hidden(spec: QuestionSpec) -> QuestionSpec:
    """Return a question with the first clue to its hidden size that gives no other part's answer away."""
    missing = [ask for ask in spec.solved_asks if isinstance(ask, MissingSize)]
    if not missing:
        return spec
    members = list(dict.fromkeys(ask.of for ask in missing))
    if len(members) > 1:
        raise GearlabError(
            f"A question can hide one size, and not those of {words.listed(members)}. Ask for the"
            ' others with ask="number", a function, and your own picture=.'
        )
    ask = missing[0]
    spec = map_scenarios(spec, lambda scenario: replace(scenario, hidden=ask.of))
    options = ask.scenarios_with_a_clue(may_state_ratio=spec.is_lettered)
    if spec.is_lettered and placed_keys(spec) & {"ratio", "reduction"}:
        options.sort(key=lambda option: not option.states_ratio)
    candidates = [_with_clue(spec, option) for option in options]
    # The size may also follow from the distance between two axles, with nothing more stated.
    in_order = [*candidates, spec] if spec.is_lettered else candidates
    return next(filter(_can_be_answered, in_order), candidates[0] if candidates else spec)


def _with_clue(spec: QuestionSpec, clue: Scenario) -> QuestionSpec:
    def change(scenario: Scenario) -> Scenario:
        implied = clue.implied if scenario.given == clue.given else scenario.implied
        return replace(scenario, implied=implied, states_ratio=clue.states_ratio)

    return map_scenarios(spec, change)


def _can_be_answered(spec: QuestionSpec) -> bool:
    try:
        spec.check()
    except GearlabError:
        return False
    return True
