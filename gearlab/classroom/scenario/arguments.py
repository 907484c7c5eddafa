"""The arguments of `gl.question` that make a scenario: reading them, and writing them for a file."""

import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from gearlab.classroom.scenario import hidden_size
from gearlab.classroom.scenario.amounts import (
    Amount,
    amount_of,
    format_stated,
    number_of,
    to_nine_figures,
    to_stored,
    unit_of,
)
from gearlab.classroom.scenario.phrases import capitalise_sentence, speed_clause
from gearlab.classroom.scenario.ratio import read_convention
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.frozen import FrozenDict
from gearlab.common.quantities import read_length
from gearlab.geometry.plan.plan_layout import MAX_LAID_OUT_GEARS
from gearlab.model.loads.arguments import read_loads, read_losses
from gearlab.model.speeds.arguments import read_speed
from gearlab.model.teeth.arguments import PairSizes
from gearlab.model.train import Train, copy_train, hint_to_get_train, mechanism_of
from gearlab.parts.mechanism import Mechanism
from gearlab.solving.dependencies import independent_members

_HAS_A_DIRECTION = re.compile(r"wise|cw|^\s*[-−+]", re.I)


class QuestionArguments(NamedTuple):
    """The arguments of `gl.question` that an ask reads, as they were typed."""

    train: Any = None
    of: Any = None
    given: Any = None
    unit: Any = None
    loads: Any = None
    efficiency: Any = None
    convention: Any = None
    answer: Any = None
    text: str | None = None
    distance: Any = None
    direction: Any = False
    choices: Any = None
    profile: PairSizes | None = None  # The teeth, if a pair was given in place of the train.


STATEMENTS = ("given", "loads", "efficiency", "distance", "convention")
"""Those of them that a scenario holds, beside its train."""


def read_train(train: Any) -> Train:
    """Return the train that a question is about."""
    if not isinstance(train, Train):
        raise GearlabError(
            f"A question starts with a Train, not {quoted(train)}.{hint_to_get_train(train)}"
        )
    if len(train.members) > MAX_LAID_OUT_GEARS:
        raise GearlabError(
            f"A question may have up to {MAX_LAID_OUT_GEARS} members, not {len(train.members):,}."
        )
    # A quiz file has no clutches, and a question must look the same once it is loaded.
    return copy_train(train) if mechanism_of(train).shift else train


def read_scenario(arguments: QuestionArguments, hidden: str | None = None) -> Scenario:
    """Return the train in some arguments, with all that they state."""
    train = read_train(arguments.train)
    mechanism = mechanism_of(train)
    loads = arguments.loads
    distance = arguments.distance
    scenario = Scenario(
        train,
        loads=FrozenDict(read_loads(loads, mechanism, mechanism.driver) if loads else {}),
        efficiency=_read_efficiency(arguments.efficiency, mechanism),
        distance=None if distance is None else read_length(distance, "distance"),
        convention=read_convention(arguments.convention),
        hidden=hidden,
        profile=arguments.profile,
    )
    return _with_speeds(scenario, {} if arguments.given is None else arguments.given)


def statements_of(scenario: Scenario) -> dict[str, Any]:
    """Return the arguments from which `read_scenario` makes a scenario again, but for its train."""
    # A speed that follows from the others need only be near.
    implied = {m: to_nine_figures(scenario.speed(m, unit)) for m, unit in scenario.implied.items()}
    return {
        "given": {m: to_stored(speed) for m, speed in {**scenario.given, **implied}.items()},
        "loads": {member: to_stored(load) for member, load in scenario.loads.items()},
        "efficiency": scenario.efficiency,
        "distance": scenario.distance and to_stored(scenario.distance),
        "convention": scenario.convention,
    }


def _read_efficiency(
    efficiency: Any, mechanism: Mechanism
) -> Fraction | Mapping[Any, Fraction] | None:
    overall, joints, rims, _ = read_losses(efficiency, mechanism)
    by_part: dict[Any, Fraction] = {joint.ends: share for joint, share in joints.items()}
    by_part.update(rims)
    if by_part:
        return FrozenDict(by_part)
    return None if overall == 1 else overall


def _with_speeds(scenario: Scenario, typed: Any) -> Scenario:
    """Return a scenario with the speeds that are needed. Any others must agree with those in size."""
    mechanism = scenario.mechanism
    if not isinstance(typed, Mapping):
        raise GearlabError(
            f'Give the speeds by name, as in given={{{quoted(mechanism.driver)}: "30 rpm"}},'
            f" not {quoted(typed)}."
        )
    typed = {mechanism.find_member(name, "given"): speed for name, speed in typed.items()}
    read = {m: amount_of(*read_speed(speed, f"The speed of {m}")) for m, speed in typed.items()}
    still_ones_first = sorted(read, key=lambda member: number_of(read[member]) != 0)
    needed = independent_members(mechanism, still_ones_first)
    scenario.train.solve(typed)  # Refuses units that do not go together.
    if not needed:
        needed = list(read)  # Nothing can turn, and the jam will say why.
    scenario = replace(
        scenario,
        given=FrozenDict((member, read[member]) for member in read if member in needed),
        implied=FrozenDict((m, unit_of(read[m])) for m in read if m not in needed),
    )
    if scenario.motion.status == "jammed":
        return scenario
    for member, unit in scenario.implied.items():
        true = number_of(scenario.speed(member, unit))
        said = number_of(read[member])
        has_a_direction = said < 0 or _HAS_A_DIRECTION.search(str(typed[member]))
        if not _agrees(abs(said), abs(true)) or (has_a_direction and said * true < 0):
            raise _disagreement_error(scenario, member, read[member])
    return scenario


def _agrees(said: Fraction, true: Fraction) -> bool:
    """Return whether two sizes are the same to three figures, with a half rounded either way."""
    nudge_down = 1 - Fraction(1, 10**20)
    nudge_up = 1 + Fraction(1, 10**20)
    return any(
        words.to_figures(said * nudge_up, figures) == words.to_figures(true * nudge, figures)
        for figures in (3, 4)
        for nudge in (nudge_down, nudge_up)
    )


def _disagreement_error(scenario: Scenario, member: str, said: Amount) -> GearlabError:
    true = scenario.speed(member, unit_of(said))
    if member in scenario.train.held:
        return GearlabError(
            f"The train holds {member} still, so it can have no speed. Write it with another held=."
        )
    advice = "Correct it, or leave it out."
    hidden = scenario.hidden
    if hidden:
        points = [
            (size, abs(hidden_size.clue_value(each, member)))
            for size, each in hidden_size.samples(scenario, member)
        ]
        advice = f"Write the train with the true size of {hidden}, which the question hides."
        size = hidden_size.size_for(abs(number_of(said)), points)
        if size:
            needed = amount_of(size, unit_of(scenario.size(hidden)))
            advice += f" For these speeds, that is {format_stated(needed)}."
    clause = capitalise_sentence(scenario, speed_clause(scenario, member, true))
    return GearlabError(
        f"The given speeds disagree with the train. {clause}, and not as given. {advice}"
    )
