"""The teeth that a pair's sizes give, or else the reason that there can be none."""

import math
from dataclasses import replace

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.geometry.teeth.involute import ADDENDUM, InvoluteTooth
from gearlab.geometry.teeth.mesh import ToothMesh, sum_of_radii, tight_spread
from gearlab.model.teeth.arguments import PairSizes


def mesh_from(sizes: PairSizes) -> ToothMesh:
    """Return the pair in modules. Sizes that no gears can have are refused."""
    first, second = (_standard_tooth(sizes, index) for index in (0, 1))
    tight = tight_spread(first, second)
    if tight is None and sizes.internal:
        raise GearlabError(
            "The pinion is shifted so much further out than its ring that no centre distance lets them"
            " mesh. Shift the ring outward too."
        )
    if tight is None:
        raise GearlabError(
            "With these shifts the teeth are so thin that no centre distance takes up their play."
            " Give shifts that are nearer to 0."
        )
    if sizes.addenda:
        addenda = [float(each / sizes.module) for each in sizes.addenda]
    else:
        # The axles part by less than the shifts, so the tips are cut down to keep the clearance.
        shortening = 0 if sizes.internal else float(sum(sizes.shifts)) - tight
        addenda = [first.addendum - shortening, second.addendum - shortening]
    teeth = replace(first, addendum=addenda[0]), replace(second, addendum=addenda[1])
    for tooth, name in zip(teeth, sizes.names, strict=True):
        _check_tooth(tooth, name)
    mesh = ToothMesh(teeth, tight if sizes.centres is None else _spread(sizes, *teeth, tight))
    if sum(gear.reach(gear.tooth.tip) for gear in mesh.gears) <= 0:
        advice = (
            _usual_centres(sizes, *teeth, tight) if sizes.centres else "Lengthen their addenda."
        )
        raise GearlabError(
            f"With centres {_length(mesh.centre_distance, sizes)} apart, the teeth do not reach each"
            f" other. {advice}"
        )
    for tooth, name in zip(mesh.teeth, sizes.names, strict=True):
        _check_tooth(tooth, name)
    return mesh


def _standard_tooth(sizes: PairSizes, index: int) -> InvoluteTooth:
    teeth = sizes.teeth[index]
    # A ring's shift is outward too, which is away from its tips.
    outward = -1 if index == sizes.ring else 1
    shift = outward * float(sizes.shifts[index])
    angle = math.radians(sizes.pressure_angle)
    return InvoluteTooth.shifted(
        2 * outward / teeth if teeth else 0, angle, shift, ADDENDUM + shift
    )


def _check_tooth(tooth: InvoluteTooth, name: str) -> None:
    advice = "Give it more teeth, or a greater shift."
    if tooth.curvature > 0 and tooth.dedendum * tooth.curvature >= 1:
        raise GearlabError(f"The gaps of the {name} would reach its centre. {advice}")
    if tooth.curvature < 0 and tooth.addendum * tooth.curvature <= -1:
        raise GearlabError(f"The teeth of the {name} would reach its centre. Shorten its addendum.")
    if tooth.is_undercut and min(along for along, _ in tooth.fillet_table) <= 0:
        raise GearlabError(f"The cutter would cut right through the teeth of the {name}. {advice}")
    if tooth.tip <= tooth.foot:
        raise GearlabError(
            f"The teeth of the {name} would end before their involute begins. Give it more teeth, a"
            " shift that is nearer to 0, or a longer addendum."
        )


def _spread(sizes: PairSizes, first: InvoluteTooth, second: InvoluteTooth, tight: float) -> float:
    assert sizes.centres
    standard = sum_of_radii(first, second)
    centres = float(sizes.centres / sizes.module)
    least = abs(standard) * math.cos(first.pressure_angle)
    if second.curvature and centres <= least:
        raise GearlabError(
            f"The centres must be over {_length(least, sizes)} apart, or the base circles leave no line"
            f" of action. {_usual_centres(sizes, first, second, tight)}"
        )
    return math.copysign(centres, standard) - standard


def _usual_centres(
    sizes: PairSizes, first: InvoluteTooth, second: InvoluteTooth, tight: float
) -> str:
    return f"These gears mesh with no play at {_length(abs(sum_of_radii(first, second) + tight), sizes)}."


def _length(modules: float, sizes: PairSizes) -> str:
    return f"{words.rounded(modules * sizes.module, 5)} mm"
