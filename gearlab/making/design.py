"""The way from a train to a kit's parts: what is refused, and the layouts that are tried.

The kit lies flat on a table. Its axles are glued into the base, and all else turns on them, with a
spacer between one layer and the next.

- Gears on one shaft have two pegs, glued into the lowest. The slots are cut to suit the teeth, so loops
  and stepped planets go together.
- Of two bodies on one axle, as in a reverted train, one's hub runs inside the other's larger hole.
- A carrier has arms under the planets and, if it must be reached from above, over them. Unless the train
  states `planets`, it has 3, 4, 2 or 1: the first that fits.
- A ring has three posts, to the base if it is held, or else to spokes. A pinion inside it stands on a
  platform.
- A rack has a slot that rides on two axles. It slides for one turn of its pinion, or as far as the sheet
  allows.

A train's `positions` are moved a little, if that makes its meshes exact. If they would not work, or the
base would not fit the sheet, the train is laid out afresh. The layers are the kit's own choice.
"""

import math
from collections.abc import Iterator
from dataclasses import replace

from gearlab.common.errors import GearlabError
from gearlab.common.words import millimetres
from gearlab.geometry.plan.plan_layout import MAX_LAID_OUT_GEARS, PlanLayout
from gearlab.making.flat_parts import KitParts
from gearlab.making.misfit import Misfit
from gearlab.making.nesting import MARGIN, fits_on
from gearlab.making.plates import base_outline
from gearlab.making.shapes import size_of
from gearlab.making.sizes import KitSizes, SheetSize
from gearlab.making.structure.layout import KitLayout
from gearlab.making.structure.rack import add_racks
from gearlab.making.structure.stack import stack_of
from gearlab.making.teeth import ToothForms
from gearlab.model.train import Train, axles_of, copy_train, mechanism_of, without_positions

_PLANET_COUNTS = (3, 4, 2)  # Where the train does not say, it has the first of these that fits.
_USUAL_MODULES = (0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 8, 10)
_ROW_SHARES = (0.8, 0.6, 0.45, 0.3)  # Of the sheet's length, for a train that must be folded.


def design_kit(train: Train, sizes: KitSizes) -> KitParts:
    """Return a train's parts, or raise an error that names any module at which it could be made."""
    _check_kind(train)
    # Without its positions, a train can be laid out afresh.
    *_, unplaced = versions = dict.fromkeys((train, without_positions(train)))
    fitting = [each for each in versions if each.fit()]
    if not fitting:
        reasons = " ".join(unplaced.fit()[:3])
        raise GearlabError(f"This train does not fit, so it cannot be made. {reasons}")
    trains = [filled for each in fitting for filled in _with_planets(each)]
    try:
        return _first_that_works(trains, sizes)
    except Misfit as misfit:
        module = misfit.module and _working_module(trains, sizes, misfit.module)
        advice = f' It can be made as it is with module="{millimetres(module)}".' if module else ""
        raise GearlabError(f"{misfit}{advice}") from None


def _first_that_works(trains: list[Train], sizes: KitSizes) -> KitParts:
    """Return the parts of the first layout that works, or raise the first layout's failure."""
    forms = ToothForms(mechanism_of(trains[0]), sizes)
    for gear in trains[0].gears:
        diameter = 2 * max(forms.tip_radius(gear), forms.root_radius(gear))
        _check_size(gear, (diameter, diameter), sizes)
    misfits = []
    for plan in (plan for train in trains for plan in _plans(train, sizes)):
        try:
            return _parts(KitLayout(plan, forms, sizes))
        except Misfit as misfit:
            misfits.append(misfit)
    raise misfits[0]


def _working_module(trains: list[Train], sizes: KitSizes, way: str) -> float | None:
    """Return the nearest usual module, "larger" or "smaller", at which a kit can be made."""
    larger = [module for module in _USUAL_MODULES if module > sizes.module]
    smaller = [
        module for module in reversed(_USUAL_MODULES) if 2 * sizes.kerf <= module < sizes.module
    ]
    for module in larger if way == "larger" else smaller:
        try:
            _first_that_works(trains, replace(sizes, module=module))
        except Misfit as misfit:
            if misfit.module != way:
                break
        else:
            return module
    return None


def _check_kind(train: Train) -> None:
    mechanism, axles = mechanism_of(train), axles_of(train)
    others = [joint.words.noun for joint in mechanism.non_spur_joints]
    others += ["screw"] if mechanism.screws else []
    if others or not train.gears:
        raise GearlabError(
            f"A kit is of spur gears, rings and racks, and this train has a {(others or ['wheel alone'])[0]}."
            " Make its spur stages as a train of their own."
        )
    if len(train.gears) > MAX_LAID_OUT_GEARS:
        raise GearlabError(
            f"A kit has at most {MAX_LAID_OUT_GEARS} gears, not {len(train.gears):,}."
        )
    motion = train.solve()
    if motion.status != "solved":
        advice = (
            ""
            if motion.jam
            else " Hold a member with held=, or take out the gears that nothing drives."
        )
        raise GearlabError(
            f"A kit has one crank, which must turn the whole train. {motion.message}{advice}"
        )
    made = {axles.body[member] for member in (*train.gears, *mechanism.carriers)}
    for role, member in (("driver", train.driver), ("target", train.target)):
        if axles.body[member] not in made:
            raise GearlabError(f"The {role}, {member}, is fixed to no gear. Choose another {role}.")
    for carrier in filter(axles.carrier_of, mechanism.carriers):
        raise GearlabError(
            f"{carrier} rides on another carrier, which a kit cannot hold. Make one set at a time."
        )
    for pinion in mechanism.pitched_rims:
        if axles.carrier_of(pinion) or pinion in train.internal:
            raise GearlabError(
                f"A rack needs a pinion on a fixed axle, unlike {pinion}. Move the rack."
            )
    if any(axles.carrier_of(member) for member in train.held):
        raise GearlabError(
            "A planet goes round, so it cannot be fixed to the base. Hold a sun, a ring or a carrier."
        )


def _plans(train: Train, sizes: KitSizes) -> Iterator[PlanLayout]:
    """Yield a train's own layout, and then any that are folded more tightly."""
    widths = [share * max(sizes.sheet) / sizes.module for share in _ROW_SHARES]
    seen = []
    for width in [None] if train.positions else [None, *widths]:
        plan = PlanLayout(axles_of(train), width)
        if plan.centres not in seen:
            seen.append(plan.centres)
            yield plan


def _with_planets(train: Train) -> list[Train]:
    """Return the train with several planets on each carrier that states none, and then as it is."""
    filled = train
    for carrier in axles_of(train).carried_meshes:
        if carrier not in train.planets:
            tried = (
                copy_train(filled, planets={**filled.planets, carrier: n}) for n in _PLANET_COUNTS
            )
            filled = next((each for each in tried if each.fit()), filled)
    return list(dict.fromkeys((filled, train)))


def _parts(layout: KitLayout) -> KitParts:
    sizes = layout.sizes
    stack = stack_of(layout)
    # A rack's ends go on to the next gap in its teeth, and its guides need the base round them.
    racks = add_racks(stack, max(sizes.sheet) - 2 * (MARGIN + math.pi * sizes.module) - sizes.kerf)
    _check_size("The base", size_of(base_outline(stack)), sizes)
    parts = KitParts(stack, racks)
    for part in parts.all:
        _check_size(part.name, size_of(part.outline), sizes)
        if not part.outline.is_valid:
            message = (
                f"The holes in {part.name} would meet. Give a smaller bore, or a larger module."
            )
            raise Misfit(message, module="larger")
    return parts


def _check_size(name: str, size: tuple[float, float], sizes: KitSizes) -> None:
    # A sharp corner moves by more than half of the kerf.
    length, width = sorted((side + 2 * sizes.kerf for side in size), reverse=True)
    if not fits_on((length, width), sizes.sheet):
        raise Misfit(
            f"{name} is {SheetSize(math.ceil(length), math.ceil(width))}, which is too large for a sheet of"
            f" {sizes.sheet} with a margin of {millimetres(MARGIN)}. Give a larger sheet=, a smaller module,"
            " or fewer teeth.",
            module="smaller",
        )
