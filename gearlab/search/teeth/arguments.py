"""The readers of the arguments that only `find_teeth` has."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

import numpy as np

from gearlab.common import checks, quantities, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.geometry.axles import Axles, axis_advice
from gearlab.geometry.distance import meshes_between
from gearlab.geometry.plan.plan_layout import MAX_LAID_OUT_GEARS
from gearlab.model.arguments import find_toothed_member
from gearlab.model.train import Train, axles_of, hint_to_get_train, mechanism_of, without_positions
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.names import read_name_or_names
from gearlab.search.arguments import read_sizes
from gearlab.search.arrays import Ints
from gearlab.search.goal import SearchGoal, read_goal
from gearlab.search.teeth.conditions import Centres

MAX_UNKNOWN = 16
USUAL_TEETH = range(12, 151)
USUAL_STARTS = range(1, 5)


def read_shape(train: Any) -> Train:
    """Return the train whose counts are sought, without positions that were for other counts."""
    if not isinstance(train, Train):
        raise GearlabError(
            f"find_teeth starts with a Train, in which the unknown gears may have any counts, not"
            f" {quoted(train)}.{hint_to_get_train(train)}"
        )
    count = len(mechanism_of(train).sizes)
    if count > MAX_LAID_OUT_GEARS:
        raise GearlabError(
            f"find_teeth takes up to {MAX_LAID_OUT_GEARS} gears and wheels, which is as many as fit()"
            f" lays out, and this train has {count:,}. Search the part that has the unknown gears."
        )
    shape = without_positions(train)
    doubted = list(axles_of(shape).doubted.items())
    if doubted:
        gear, carrier = doubted[0]
        raise GearlabError(
            f"Which counts fit depends on where {gear} is, and this train's teeth do not say."
            f" {axis_advice(gear, carrier)}"
        )
    return shape


def read_ratio(speed_ratio: Any, reduction: Any) -> SearchGoal | None:
    """Return the ratio that is wanted, if any. A speed ratio always says which way."""
    if speed_ratio is None and reduction is None:
        return None
    goal = read_goal(speed_ratio, reduction, None)
    return goal if speed_ratio is None else replace(goal, direction=goal.direction or "same")


def read_unknown(unknown: Any, teeth: Any, mechanism: Mechanism) -> dict[str, Ints]:
    """Return the sizes that each unknown gear may have, in the order of the train's gears."""
    requested = (
        unknown
        if isinstance(unknown, Mapping)
        else dict.fromkeys(read_name_or_names(unknown, "unknown"))
    )
    if not 1 <= len(requested) <= MAX_UNKNOWN:
        raise GearlabError(
            f'unknown must name 1 to {MAX_UNKNOWN} gears, as in unknown=["B", "D"], not {len(requested)}.'
        )
    usual = read_sizes(USUAL_TEETH if teeth is None else teeth, "teeth")
    sizes = {}
    for name, own_sizes in requested.items():
        gear = find_toothed_member(name, mechanism, "unknown")
        if own_sizes is None:
            sizes[gear] = (
                list(USUAL_STARTS) if teeth is None and gear in mechanism.threads else usual
            )
        else:
            listed = [own_sizes] if isinstance(own_sizes, int | np.integer) else own_sizes
            sizes[gear] = read_sizes(listed, f"unknown[{quoted(gear)}]")
    return {gear: np.array(sizes[gear], np.int64) for gear in mechanism.gears if gear in sizes}


def read_centres(centres: Any, axles: Axles) -> Centres:
    """Return the distances that are asked for, in the units of the module."""
    if centres is None:
        return {}
    if not isinstance(centres, Mapping):
        raise GearlabError(
            f'centres gives distances by pairs of names, as in {{("A", "B"): 150}}, not {quoted(centres)}.'
        )
    mechanism = axles.mechanism
    distances = {}
    for pair, distance in centres.items():
        ends = checks.fixed_tuple(pair, "Each key of centres", "one gear", "another")
        a, b = (mechanism.find_member(name, "centres") for name in ends)
        if not meshes_between(axles, a, b):
            meshes = words.listed((quoted(mesh.ends) for mesh in mechanism.meshes), "or", most=4)
            advice = f"Name {meshes}." if meshes else "Leave centres out."
            raise GearlabError(
                f"centres names {a} and {b}, but no spur mesh joins their axles, so the teeth do not"
                f" fix that distance. {advice}"
            )
        distances[a, b] = _read_distance(distance, f"The distance from {a} to {b}", mechanism)
    return distances


def _read_distance(typed: Any, what: str, mechanism: Mechanism) -> Fraction:
    number, unit = quantities.read_number_and_unit(typed, what, ["length"])
    if not 0 < number <= checks.MAX_LENGTH:
        raise GearlabError(
            f"{what} must be over 0 and up to {checks.MAX_LENGTH:,}, not {quoted(typed)}."
        )
    return number * unit.size / mechanism.length_unit.size if unit else number
