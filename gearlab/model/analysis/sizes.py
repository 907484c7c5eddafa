"""The numbers that a formula puts in for a train's sizes."""

from fractions import Fraction

from gearlab.common import units
from gearlab.common.units import Unit
from gearlab.parts.mechanism import Mechanism


def length_unit(mechanism: Mechanism) -> Unit:
    """Return the unit of every pulley's diameter, or millimetres if they have several."""
    sizes = mechanism.diameters
    used = {
        sizes[end].unit for joint in mechanism.non_spur_joints for end in joint.ends if end in sizes
    }
    return used.pop() if len(used) == 1 else units.named("mm")


def sizes_in(mechanism: Mechanism) -> dict[str, Fraction]:
    """Return each gear's tooth count, each diameter in the `length_unit`, and each reducer's ratio."""
    unit = length_unit(mechanism)
    teeth = {name: Fraction(count) for name, count in mechanism.gears.items()}
    teeth |= {end: reducer.size_of(end) for end, reducer in mechanism.reducer_of.items()}
    return teeth | {name: each.size / unit.size for name, each in mechanism.diameters.items()}
