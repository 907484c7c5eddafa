"""What is wrong with a pair of gears, in words."""

import math
from collections.abc import Iterator
from decimal import ROUND_CEILING, ROUND_FLOOR, Context
from fractions import Fraction
from typing import Literal, NamedTuple

from gearlab.common import words
from gearlab.geometry.teeth.clash import SLIGHT, longest_addendum, tip_clash
from gearlab.geometry.teeth.involute import InvoluteTooth
from gearlab.geometry.teeth.mesh import ToothMesh, tight_spread
from gearlab.model.teeth.arguments import PairSizes

_LOOSE = 0.2  # A backlash, in modules, that is more than is left on purpose.


class ToothFault(NamedTuple):
    """One fault, with its cause and its cure."""

    kind: Literal["jam", "contact", "undercut", "pointed", "trimmed"]
    sentence: str


def faults_in(sizes: PairSizes, mesh: ToothMesh) -> Iterator[ToothFault]:
    """Yield each fault, the worst first."""
    if jam := _why_jammed(sizes, mesh):
        yield ToothFault("jam", f"The teeth jam: {jam}")
    elif mesh.usable_contact_ratio < 1:
        ratio = min(mesh.usable_contact_ratio, 0.99)
        yield ToothFault(
            "contact",
            f"The contact ratio is only {ratio:.2f}: each pair of teeth lets go before the next takes"
            " over, so the speed is not steady. " + _cure_for_short_contact(sizes, mesh),
        )
    for index, name in enumerate(sizes.names):
        nominal, tooth = mesh.nominal[index], mesh.teeth[index]
        lost = nominal.addendum - tooth.tip
        if tooth.is_undercut:
            cure = _cure_for_undercut(tooth, float(sizes.shifts[index]))
            if sizes.internal:
                cure += " Shift the ring as far."
            yield ToothFault("undercut", f"The {name} is undercut, which weakens its teeth. {cure}")
        if tooth.is_pointed:
            where = f"{_length(lost, sizes)} short of its tip circle"
            yield ToothFault(
                "pointed",
                f"The teeth of the {name} come to a point, {where}. Give it more teeth, or an"
                f" addendum under {_rounded_down(tooth.tip, sizes)}.",
            )
        elif lost > SLIGHT:
            yield ToothFault(
                "trimmed",
                f"The ring's tips would dig into the pinion's roots, so they have been cut back by"
                f" {_length(lost, sizes)}. A real ring needs that too.",
            )


def _why_jammed(sizes: PairSizes, mesh: ToothMesh) -> str:
    if mesh.backlash < -SLIGHT:
        tight = ToothMesh(mesh.nominal, tight_spread(*mesh.nominal) or 0).centre_distance
        limit = "at most" if sizes.internal else "at least"
        return (
            f"they are {_length(-mesh.backlash, sizes)} too thick for their gaps. The centres must be"
            f" {limit} {words.rounded(tight * sizes.module, 6)} mm apart."
        )
    clash = tip_clash(mesh)
    if not clash:
        return ""
    name, other = sizes.names[clash.gear], sizes.names[1 - clash.gear]
    if sizes.internal and clash.into == "tip":
        return "the tips of the pinion and the ring collide. Give the ring more teeth, or shift it outward."
    place = "bottom of the gaps" if clash.into == "gap" else "roots"
    return (
        f"the tips of the {name} go {_length(clash.depth, sizes)} into the {place} of the {other}."
        f" {_cure_for_long_tips(sizes, mesh)}"
    )


def _cure_for_long_tips(sizes: PairSizes, mesh: ToothMesh) -> str:
    longest = [longest_addendum(mesh, index) for index in (0, 1)]
    if min(longest) <= 0:
        return "Use more teeth, or shifts that are nearer to 0."
    return f"Shorten the addenda to {words.listed(_rounded_down(each, sizes) for each in longest)}."


def _cure_for_short_contact(sizes: PairSizes, mesh: ToothMesh) -> str:
    if mesh.backlash > _LOOSE:
        return "Move the axles back into mesh."
    addenda = words.listed(_rounded_down(tooth.addendum, sizes) for tooth in mesh.nominal)
    is_undercut = any(tooth.is_undercut for tooth in mesh.teeth)
    return (
        "Use more teeth." if is_undercut else f"Use more teeth, or longer addenda than {addenda}."
    )


def _cure_for_undercut(tooth: InvoluteTooth, shift: float) -> str:
    needed = tooth.shift_short_of_undercut
    teeth = 2 / tooth.curvature + 2 * needed / math.sin(tooth.pressure_angle) ** 2
    enough = words.rounded(Fraction(math.ceil(100 * (shift + needed) - 1e-6), 100))
    return f"It needs {math.ceil(teeth - 1e-6)} teeth, or a shift of {enough}."


def _length(modules: float, sizes: PairSizes) -> str:
    """Return a length to two figures. It is rounded up, so that to take it off is always enough."""
    return _millimetres(modules, sizes, Context(2, rounding=ROUND_CEILING))


def _rounded_down(modules: float, sizes: PairSizes) -> str:
    """Return a length to three figures, which is never too long."""
    return _millimetres(modules, sizes, Context(3, rounding=ROUND_FLOOR))


def _millimetres(modules: float, sizes: PairSizes, rounding: Context) -> str:
    length = rounding.create_decimal(f"{modules * float(sizes.module):.9g}")
    return words.millimetres(Fraction(length))
