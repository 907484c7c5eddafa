"""Which members of an epicyclic train have their speeds on one straight line, and where."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction

from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted
from gearlab.model.train import Train, axles_of, mechanism_of
from gearlab.parts.joint import Joint
from gearlab.solving.solver import solve

Lever = dict[Fraction, list[str]]
"""The members at each place, from left to right. A place is a speed when the carrier is held."""


def levers(train: Train, name: str | None = None) -> Iterator[Lever]:
    """Yield the lever of the carrier that is named, or else of each group of sets that are joined.

    Sets that share two shafts have only two free speeds between them, so one lever shows them all.
    """
    carriers = axles_of(train).arms
    if not carriers:
        raise GearlabError("This train has no carrier, so it has no lever. Use gl.plot_speeds.")
    if name is not None and name not in carriers:
        raise GearlabError(
            f"{quoted(name)} is not a carrier. Choose {words.listed(carriers, 'or')}."
        )
    waiting = [name] if name else carriers
    while waiting:
        lever = _joined(train, waiting)
        waiting = [each for each in waiting[1:] if not any(each in at for at in lever.values())]
        yield lever


def _joined(train: Train, carriers: list[str]) -> Lever:
    """Return the lever of the first carrier, with those of the others that lie along it."""
    mechanism, axles = mechanism_of(train).released, axles_of(train)
    body_joints = [joint for joint in mechanism.joints if joint.rigid]
    carrier, central = carriers[0], axles.central(carriers[0])
    gears, on = axles.gears_on(carrier), axles.meshes_on
    start = {carrier: Fraction(0), next(iter(central or gears)): Fraction(-1)}

    def speeds(joints: Iterable[Joint]) -> Mapping[str, Fraction]:
        solution = solve((joint.equation(mechanism.sizes) for joint in joints), start)
        return solution.speeds if solution else {}

    shared = [[member for member in shaft if member in gears] for shaft in mechanism.shafts]
    alone = Train(
        train.gears, on(carrier), internal=train.internal, shafts=[s for s in shared if s[1:]]
    )
    if not (places := alone.solve(start).speeds):
        raise GearlabError(f"The gears on {carrier} lock together, so they have no lever.")
    shown = [gear for gear in central if gear in places]
    shown = [carrier, *(shown if len(shown) > 1 else (gear for gear in gears if gear in places))]
    if carriers[1:] and (together := speeds([*body_joints, *(j for c in carriers for j in on(c))])):
        sets = ([each, *axles.central(each)] for each in carriers[1:])
        shown += (member for members in sets if together.keys() >= {*members} for member in members)
        places = {**together, **places}
    lever = defaultdict(list)
    for member in sorted(set(shown), key=train.members.index):
        lever[places[member]].append(member)
    return dict(sorted(lever.items()))
