"""`gl.fewest_teeth`: the smallest pinion that does not interfere."""

import math

from gearlab.common import checks
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import Number
from gearlab.model.teeth.arguments import is_rack, read_pressure_angle


def fewest_teeth(ratio: Number, *, pressure_angle: Number = 20) -> int:
    """Return the fewest teeth that a pinion can have, with no interference from its wheel.

    Both have standard teeth, with an addendum of one module and no shift. A rack is the hardest
    partner, and is also what cuts the teeth: below its figure, a pinion is undercut.

    Args:
        ratio: How many times as large the wheel is, up to 10,000, as in 3 or "3:1". "1:3" means the
            same pair. Or "rack".
        pressure_angle: In degrees, from 10 to 32.

    Returns:
        The count.

    Examples:
        >>> import gearlab as gl
        >>> gl.fewest_teeth(1), gl.fewest_teeth(3), gl.fewest_teeth("rack")
        (13, 15, 18)
        >>> gl.fewest_teeth("rack", pressure_angle=14.5)
        32
    """
    smaller_over_larger = 0.0
    if not is_rack(ratio):
        number = checks.number(ratio, 'The ratio is a number, or "rack"')
        if not 1 / checks.MAX_TEETH <= number <= checks.MAX_TEETH:
            raise GearlabError(
                f"The ratio must be above 0, and at most {checks.MAX_TEETH:,} either way up, not"
                f" {quoted(ratio)}."
            )
        smaller_over_larger = float(min(number, 1 / number))
    sine = math.sin(math.radians(read_pressure_angle(pressure_angle)))
    # The wheel's tip circle passes through the point where the line of action touches the pinion's
    # base circle. The cosine rule gives a quadratic in the count, and this is its root.
    spread = (2 + smaller_over_larger) * sine**2
    return math.ceil(2 * (1 + math.sqrt(1 + smaller_over_larger * spread)) / spread - 1e-9)
