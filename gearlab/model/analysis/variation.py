"""Variations on a train: other tooth counts, or another member held."""

from collections.abc import Mapping
from itertools import permutations

from gearlab.geometry.planet_fit import can_hold_its_planets
from gearlab.model.train import Train, axles_of, copy_train, with_planets_of, without_positions


def ring_tooth_terms(train: Train) -> dict[str, tuple[str, ...]]:
    """Return, for each ring round a sun and planets, the gears whose teeth add up to its own.

    They are the sun, the planet that meets the sun, and the planet that meets the ring. Those two
    are one gear, unless the planet is stepped.
    """
    axles = axles_of(train)
    axis = axles.axis
    found: dict[str, tuple[str, ...]] = {}
    for meshes in axles.carried_meshes.values():
        pairs = [pair for mesh in meshes for pair in permutations(mesh.ends)]
        ring_meshes = [(gear, planet) for gear, planet in pairs if gear in train.internal]
        sun_meshes = [(gear, planet) for gear, planet in pairs if gear not in train.internal]
        for ring, outer in ring_meshes:
            for sun, inner in sun_meshes:
                if axis[sun] == axis[ring] and axis[inner] == axis[outer] != axis[sun]:
                    found[ring] = (sun, inner, outer)
                    break
    return found


def with_resized_gears(train: Train, teeth: Mapping[str, int]) -> Train:
    """Return a train with new tooth counts. Rings follow, and planets stay evenly spaced."""
    gears = {**train.gears, **teeth}
    for ring, terms in ring_tooth_terms(train).items():
        # A real ring may be a few teeth off the sum, and stays as far off.
        gears[ring] = max(1, train.gears[ring] + sum(gears[g] - train.gears[g] for g in terms))
    if gears == train.gears:
        return train
    copy = _keep_planets(train, copy_train(without_positions(train), gears=gears, planets=None))

    planets = {
        carrier: _planet_count(copy, carrier, count) for carrier, count in train.planets.items()
    }
    return copy_train(copy, planets=planets) if planets else copy


def _planet_count(train: Train, carrier: str, preferred: int) -> int:
    """Return a number of planets that a carrier can hold, which is the preferred one if it can."""
    for count in (preferred, 3, 2):
        if can_hold_its_planets(axles_of(copy_train(train, planets={carrier: count})).spur_part()):
            return count
    return 1


def holdable_members(train: Train) -> list[str]:
    """Return the members of a train with one carrier, any one of which can be the one held."""
    axles = axles_of(train)
    if len(axles.carried_meshes) != 1 or len(train.held) > 1:
        return []
    (carrier,) = axles.carried_meshes
    central = [*axles.central_gears(carrier), carrier]
    # One member stands for each rigid body. Later ones in this order replace earlier ones.
    candidates = (*central, train.target, train.driver, *train.held)
    member_of_body = {axles.body[member]: member for member in candidates}
    bodies = dict.fromkeys(axles.body[member] for member in central)
    members = [member_of_body[body] for body in bodies]
    return members if len(members) > 2 and set(train.held) <= set(members) else []


def with_held_member(train: Train, member: str | None) -> Train:
    """Return the train with just `member` held. If that drove or was driven, another stands in."""
    held = (member,) if member else ()
    if train.held == held:
        return train
    ends = train.driver, train.target
    stand_in = next(
        (each for each in (*train.held, *holdable_members(train)) if each not in ends), member
    )
    driver, target = (stand_in if end == member else end for end in ends)
    return _keep_planets(train, copy_train(train, held=held, driver=driver, target=target))


def _keep_planets(old: Train, new: Train) -> Train:
    """Return a train that was changed, with the old one's planets even where those were inferred."""
    return new if axles_of(new).planets() == axles_of(old).planets() else with_planets_of(old, new)
