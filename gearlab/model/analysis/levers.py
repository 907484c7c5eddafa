"""The lever diagram of an epicyclic train: the members whose speeds lie on one straight line."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction

from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted
from gearlab.model.train import Train, axles_of, mechanism_of
from gearlab.solving.solver import solve

Lever = dict[Fraction, list[str]]
"""The members at each place, from left to right. A place is a speed when the carrier is held."""


def levers(train: Train, name: str | None = None) -> Iterator[Lever]:
    """Yield the lever of the carrier that is named, or else of each group of sets that are joined.

    Sets that share two shafts have only two free speeds between them, so one lever shows them all.
    """
    carriers = axles_of(train).carriers
    if not carriers:
        raise GearlabError("This train has no carrier, so it has no lever. Use gl.plot_speeds.")
    if name is not None and name not in carriers:
        raise GearlabError(
            f"{quoted(name)} is not a carrier. Choose {words.listed(carriers, 'or')}."
        )
    waiting = [name] if name else carriers
    while waiting:
        lever = _joined_lever(train, waiting)
        on_lever = {member for members in lever.values() for member in members}
        waiting = [carrier for carrier in waiting[1:] if carrier not in on_lever]
        yield lever


def _joined_lever(train: Train, carriers: list[str]) -> Lever:
    """Return the lever of the first carrier, with the sets of the others that lie along it."""
    axles = axles_of(train)
    carrier, *others = carriers
    central = axles.central_gears(carrier)
    gears = axles.gears_on(carrier)
    leftmost = next(iter(central or gears))
    given = {carrier: Fraction(0), leftmost: Fraction(-1)}
    places = _speeds_in_one_set(train, carrier, given)
    if not places:
        raise GearlabError(f"The gears on {carrier} lock together, so they have no lever.")
    shown = [gear for gear in central if gear in places]
    if len(shown) < 2:  # That would be too few for a lever, so the planets are shown too.
        shown = [gear for gear in gears if gear in places]
    shown.append(carrier)
    if others:
        joined = _speeds_in_joined_sets(train, carriers, given)
        for other in others:
            members = [other, *axles.central_gears(other)]
            if all(member in joined for member in members):
                shown += members
        places = {**joined, **places}
    lever = defaultdict(list)
    for member in sorted(set(shown), key=train.members.index):
        lever[places[member]].append(member)
    return dict(sorted(lever.items()))


def _speeds_in_one_set(
    train: Train, carrier: str, given: Mapping[str, Fraction]
) -> Mapping[str, Fraction]:
    """Return the speeds that follow from one carrier's meshes, and the shafts among its gears."""
    axles = axles_of(train)
    gears = axles.gears_on(carrier)
    all_shafts = mechanism_of(train).released.shafts
    groups = ([member for member in shaft if member in gears] for shaft in all_shafts)
    shafts = [group for group in groups if len(group) > 1]
    one_set = Train(train.gears, axles.meshes_on(carrier), internal=train.internal, shafts=shafts)
    return one_set.solve(given).speeds


def _speeds_in_joined_sets(
    train: Train, carriers: list[str], given: Mapping[str, Fraction]
) -> Mapping[str, Fraction]:
    """Return the speeds that follow from the meshes of several carriers, and every shaft."""
    mechanism = mechanism_of(train).released
    joints = [joint for joint in mechanism.joints if joint.rigid]
    for carrier in carriers:
        joints += axles_of(train).meshes_on(carrier)
    solution = solve((joint.equation(mechanism.sizes) for joint in joints), given)
    return solution.values if solution else {}
