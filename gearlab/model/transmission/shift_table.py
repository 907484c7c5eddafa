"""A transmission's shift table, as text and as a DataFrame."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any, NamedTuple

from gearlab.common import words
from gearlab.common.dataframes import float_column, make_dataframe
from gearlab.model.motion import Motion, outcome_of
from gearlab.model.shift_effects import shift_effect
from gearlab.model.train import mechanism_of
from gearlab.parts.coupling import Coupling


class ShiftTable(NamedTuple):
    """The cells of a shift table, and the text that goes under it."""

    rows: list[list[str]]  # The headings come first.
    summary: str  # A paragraph to a line.


def shift_table_of(motions: Mapping[str, Motion], couplings: Sequence[Coupling]) -> ShiftTable:
    """Return each shift's ratio, its step from the last forward shift, and what it engages."""
    effects, ratios = _effects_and_ratios(motions)
    forward = forward_shifts(ratios)
    steps = {name: _format_ratio(step) for name, step in _steps(ratios).items()}
    rows = [["Shift", "Gear ratio", "Step", *(each.name for each in couplings), "Speed ratio"]]
    for name, motion in motions.items():
        shift = mechanism_of(motion.train).shift
        marks = ("●" if shift and each in shift.engaged else "" for each in couplings)
        if name in ratios:
            step = steps.get(name, "" if name in forward else "reverse")
            rows.append(
                [name, _format_ratio(motion.reduction), step, *marks, words.fraction(ratios[name])]
            )
        else:
            rows.append([name, effects[name], "", *marks, ""])
    ends = {(motion.driver, motion.target) for motion in motions.values()} - {("input", "output")}
    sentences = [f"The input is {driver}, and the output is {target}." for driver, target in ends]
    sentences += _spread_sentences({name: abs(ratios[name]) for name in forward})
    for name, motion in motions.items():
        is_meant_as_neutral = effects[name] == "neutral" and name.lower() in ("n", "neutral")
        if name not in ratios and not is_meant_as_neutral:
            sentences.append(f"Shift {name}: {motion.message}")
    return ShiftTable(rows if motions else [], "\n".join(sentences))


def shift_frame_of(motions: Mapping[str, Motion], shifts: Mapping[str, Sequence[str]]) -> Any:
    """Return the same figures for pandas. A shift that does not drive has none."""
    effects, ratios = _effects_and_ratios(motions)
    reductions = {name: motions[name].reduction for name in ratios}
    columns: dict[str, Sequence[object]] = {
        "engaged": [", ".join(shifts[name]) for name in motions],
        "effect": list(effects.values()),
        "reduction": float_column(map(reductions.get, motions)),
        "step": float_column(map(_steps(ratios).get, motions)),
        "speed_ratio": float_column(map(ratios.get, motions)),
        "exact_speed_ratio": list(map(ratios.get, motions)),
    }
    return make_dataframe(columns, "shift", motions)


def _effects_and_ratios(
    motions: Mapping[str, Motion],
) -> tuple[dict[str, str], dict[str, Fraction]]:
    """Return what each shift does, and the speed ratio of each that drives."""
    effects = {
        name: shift_effect(outcome_of(motion), motion.target) for name, motion in motions.items()
    }
    driving = (name for name in motions if effects[name] == "drives")
    return dict(effects), {name: motions[name].speed_ratio for name in driving}


def _steps(ratios: Mapping[str, Fraction]) -> dict[str, Fraction]:
    return {b: ratios[b] / ratios[a] for a, b in pairwise(forward_shifts(ratios))}


def forward_shifts(ratios: Mapping[str, Fraction]) -> list[str]:
    """Return the shifts that turn the way most do. In a tie, that is the way of the first not named R."""
    if not ratios:
        return []
    positive = [name for name in ratios if ratios[name] > 0]
    negative = [name for name in ratios if ratios[name] < 0]
    if len(positive) != len(negative):
        return max(positive, negative, key=len)
    not_reverse = [name for name in ratios if not name.lower().startswith("r")]
    first, *_ = not_reverse or ratios
    return positive if first in positive else negative


def _spread_sentences(speeds: Mapping[str, Fraction]) -> list[str]:
    if len(speeds) < 2:
        return []
    if len(set(speeds.values())) == 1:
        return [
            "No shift changes the gear ratio. If the input or the output is not the one that you meant,"
            " give driver= and target= to gl.Train."
        ]
    low = min(speeds, key=speeds.__getitem__)
    high = max(speeds, key=speeds.__getitem__)
    spread = _format_ratio(speeds[high] / speeds[low])
    return [
        f"The spread is {spread}: the output turns that many times as"
        f" fast in shift {high} as in shift {low}. A step is the same figure, from one shift to the next."
    ]


def _format_ratio(number: Fraction) -> str:
    """Return three decimal places, as makers give them, or four figures if that would say too little."""
    return f"{float(number):.3f}" if Fraction(1, 10) <= number < 10**6 else words.rounded(number)
