"""A train with other tooth counts, or with another member held."""

from collections.abc import Mapping
from itertools import permutations

from gearlab.geometry.planets import can_hold_its_planets
from gearlab.model.train import Train, altered, axles_of, unplaced, with_planets_of


def followers(train: Train) -> dict[str, tuple[str, ...]]:
    """Return, for each ring round a sun and planets, the gears whose teeth add up to its own.

    They are the sun, the planet that meets the sun, and the planet that meets the ring. Those two
    are one gear, unless the planet is stepped.
    """
    axles = axles_of(train)
    found: dict[str, tuple[str, ...]] = {}
    for meshes in axles.carried.values():
        pairs = [pair for mesh in meshes for pair in permutations(mesh.ends)]
        for ring, outer in (pair for pair in pairs if pair[0] in train.internal):
            inside = (
                (sun, inner, outer)
                for sun, inner in pairs
                if axles.axis[inner] == axles.axis[outer] != axles.axis[sun] == axles.axis[ring]
                and sun not in train.internal
            )
            if terms := next(inside, None):
                found[ring] = terms
    return found


def resized(train: Train, teeth: Mapping[str, int]) -> Train:
    """Return a train with new tooth counts. Rings follow, and planets stay evenly spaced."""
    gears = {**train.gears, **teeth}
    for ring, terms in followers(train).items():
        # A real ring may be a few teeth off the sum, and stays as far off.
        gears[ring] = max(1, train.gears[ring] + sum(gears[g] - train.gears[g] for g in terms))
    if gears == train.gears:
        return train
    bare = _same_planets(train, altered(unplaced(train), gears=gears, planets=None))

    def can_hold(carrier: str, count: int) -> bool:
        return can_hold_its_planets(axles_of(altered(bare, planets={carrier: count})).spur_part())

    planets = {
        carrier: next((n for n in (count, 3, 2) if can_hold(carrier, n)), 1)
        for carrier, count in train.planets.items()
    }
    return altered(bare, planets=planets) if planets else bare


def holdable(train: Train) -> list[str]:
    """Return the members of a train with one carrier, any one of which can be the one held."""
    axles = axles_of(train)
    if len(axles.carried) != 1 or len(train.held) > 1:
        return []
    (carrier,) = axles.carried
    central = [*axles.central(carrier), carrier]
    preferred = (*central, train.target, train.driver, *train.held)
    by_body = {axles.body[member]: member for member in preferred}
    members = [by_body[body] for body in dict.fromkeys(map(axles.body.__getitem__, central))]
    return members if len(members) > 2 and {*train.held} <= {*members} else []


def holding(train: Train, member: str | None) -> Train:
    """Return the train with just `member` held. If that drove or was driven, another stands in."""
    if train.held == ((member,) if member else ()):
        return train
    ends = train.driver, train.target
    spare = next((each for each in (*train.held, *holdable(train)) if each not in ends), member)
    driver, target = (spare if end == member else end for end in ends)
    held = [member] if member else []
    return _same_planets(train, altered(train, held=held, driver=driver, target=target))


def _same_planets(old: Train, new: Train) -> Train:
    """Return a train that was changed, with the old one's planets even where those were inferred."""
    return new if axles_of(new).planets() == axles_of(old).planets() else with_planets_of(old, new)
