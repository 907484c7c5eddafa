"""The reader of the two names that `Train.tooth_pair` is given."""

from typing import Any

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.common.pi import PI
from gearlab.common.quantities import Quantity
from gearlab.model.teeth.arguments import RACK, is_rack
from gearlab.parts.mechanism import Mechanism


def read_mesh(
    mechanism: Mechanism, a: Any, b: Any, module: Any
) -> tuple[int, int | str, Any, bool]:
    """Return the two counts of a mesh, its module unless one is given, and whether it is internal."""
    first = mechanism.find_member(a, "tooth_pair")
    own = Quantity(mechanism.module_of(first), mechanism.length_unit)
    rack = mechanism.pitched_rims.get(first)
    if rack and is_rack(b):
        if rack.pitch:
            own = rack.pitch._replace(number=rack.pitch.number / PI)
        return mechanism.gears[first], RACK, own if module is None else module, False
    second = mechanism.find_member(b, "tooth_pair")
    if not any({first, second} == set(mesh.ends) for mesh in mechanism.meshes):
        meshes = words.listed(" with ".join(mesh.ends) for mesh in mechanism.meshes) or "none"
        raise GearlabError(
            f"{first} and {second} are not spur gears in mesh. This train's meshes are {meshes}."
        )
    if module is None and mechanism.module_of(second) != own.number:
        raise GearlabError(
            f"{first} and {second} have teeth of different sizes, so they cannot mesh. Give module=."
        )
    internal = any(gear in mechanism.internal for gear in (first, second))
    teeth = mechanism.gears
    if internal and min(first, second, key=teeth.__getitem__) in mechanism.internal:
        raise GearlabError(f"A ring needs more teeth than its pinion, unlike {first} and {second}.")
    return teeth[first], teeth[second], own if module is None else module, internal
