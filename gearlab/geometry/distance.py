"""The distance between two axles."""

import math
from fractions import Fraction

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.geometry.axles import Axles, axis_advice
from gearlab.parts.belt import FlexibleDrive
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.mesh import Mesh


def centre_distance(axles: Axles, a: str, b: str) -> Fraction | float:
    """Return the distance that a spur mesh sets between two members' axes, or else their positions."""
    mechanism = axles.mechanism
    axis = axles.axis
    if a not in mechanism.positions or b not in mechanism.positions:
        _check_decided(axles, a, b)
    meshes = meshes_between(axles, a, b)
    distances = {_exact_distance(mechanism, mesh) for mesh in meshes}
    if len(distances) == 1:
        return distances.pop()
    for belt in mechanism.non_spur_joints:
        is_between = {axis[a], axis[b]} == {axis[end] for end in belt.ends}
        if is_between and isinstance(belt, FlexibleDrive) and belt.centres:
            return belt.centres.size / mechanism.length_unit.size
    if {a, b} <= mechanism.positions.keys():
        x1, y1 = mechanism.positions[a]
        x2, y2 = mechanism.positions[b]
        square = (x1 - x2) ** 2 + (y1 - y2) ** 2
        root = Fraction(math.isqrt(square.numerator), math.isqrt(square.denominator))
        return root if root**2 == square else math.sqrt(square)
    if axis[a] == axis[b]:
        return Fraction(0)
    if distances:
        phrases = words.listed((mesh.phrase for mesh in meshes), most=4)
        raise GearlabError(
            f"The axles of {a} and {b} have no one distance, since {phrases} ask for different ones."
            " Name two gears that mesh."
        )
    for gear, carrier in axles.doubted.items():
        if axis[gear] in (axis[a], axis[b]) or axis[carrier] in (axis[a], axis[b]):
            raise GearlabError(
                f"The teeth do not fix the distance from {a} to {b}. {axis_advice(gear, carrier)}"
            )
    joints = [joint for joint in mechanism.non_spur_joints if {a, b} == set(joint.ends)]
    link = joints[0].phrase if joints else "what joins them"
    raise GearlabError(
        f"The teeth do not fix the distance from {a} to {b}, since"
        f" {link} is not a single spur mesh. Name two gears that mesh."
    )


def _check_decided(axles: Axles, a: str, b: str) -> None:
    """Refuse a distance that depends on which of a carrier's gears is central, if nothing says."""
    unsure = {axles.body[gear]: (gear, carrier) for gear, carrier in axles.undecided.items()}
    ends = [unsure[axles.body[end]] for end in (a, b) if axles.body[end] in unsure]
    if len(ends) == 1:
        gear, carrier = ends[0]
        raise GearlabError(
            f"The distance from {a} to {b} depends on which gear is on the axis of {carrier}, and"
            f" nothing says. {axis_advice(gear, carrier)}"
        )


def meshes_between(axles: Axles, a: str, b: str) -> list[Mesh]:
    """Return the mesh of two members, or else those between their axes."""
    meshes = axles.mechanism.meshes
    axis = axles.axis
    own = [mesh for mesh in meshes if {a, b} == set(mesh.ends)]
    return own or [m for m in meshes if {axis[a], axis[b]} == {axis[m.a], axis[m.b]}]


def _exact_distance(mechanism: Mechanism, mesh: Mesh) -> Fraction:
    a, b = (mechanism.gears[gear] * mechanism.module_of(gear) for gear in mesh.ends)
    return abs(a - mesh.sign * b) / 2
