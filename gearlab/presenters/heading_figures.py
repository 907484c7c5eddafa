"""The figures in the heading of a train's widget: its speed ratio and its gear ratio."""

from gearlab.common import words
from gearlab.drawing.core.text import truncate_name
from gearlab.model.motion import Motion, outcome_of, roles_of
from gearlab.model.train import mechanism_of, overlaps_of

_NO_VALUE = "–"


def heading_figures(motion: Motion | None) -> dict[str, str]:
    """Return the two ratios by label, each as a dash if there is none.

    Several inputs have no one ratio, so the speeds that they produce take its place. A driver that is
    its own target, as a rack's pinion is, has nothing to compare.
    """
    figures = {"Gear ratio": _NO_VALUE, "Speed ratio": _NO_VALUE}
    if not motion or overlaps_of(motion.train):
        return figures
    if outputs := roles_of(motion).outputs:
        speed_units = outcome_of(motion).speed_units
        return {
            _speed_label(each): speed_units.format_short(motion.speeds[each]) for each in outputs
        }
    if motion.target == motion.driver:
        return {}
    if motion.speeds.get(motion.driver) and motion.target in motion.speeds:
        figures["Speed ratio"] = words.fraction(motion.speed_ratio)
        if motion.speed_ratio:
            # Makers give a transmission's reductions as decimals.
            is_shifted = mechanism_of(motion.train).shift
            as_decimal = f"{words.decimal(motion.reduction)}:1"
            figures["Gear ratio"] = as_decimal if is_shifted else words.with_colon(motion.reduction)
    return figures


def _speed_label(member: str) -> str:
    return f"Speed of {words.the(truncate_name(member)).removeprefix('the ')}"
