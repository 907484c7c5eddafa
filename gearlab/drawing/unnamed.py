"""Seen along its axle, a shaft is only a point, so a plan shows the gears on it instead."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from gearlab.common.graphs import groups
from gearlab.drawing.look import Look
from gearlab.model.roles import Roles
from gearlab.model.train import altered, axles_of, mechanism_of


def without_named_shafts(look: Look) -> Look:
    """Return the look in which each named shaft's part is played by the first member on it."""
    mechanism = mechanism_of(look.train)
    if not mechanism.named:
        return look
    body, named = axles_of(look.train).body, set(mechanism.named)
    first = {body[member]: member for member in reversed(mechanism.members) if member not in named}
    stand_in = {m: first.get(body[m], "") if m in named else m for m in mechanism.members}

    def each(members: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, map(stand_in.__getitem__, members))))

    def sets(leader: Mapping[str, str]) -> list[tuple[str, ...]]:
        led = defaultdict(list)
        for member in mechanism.members:
            led[leader[member]].append(member)
        return [members for members in map(each, led.values()) if members[1:]]

    in_line = groups(mechanism.members, (*mechanism.shafts, *mechanism.axes))
    planets = [axis for axis in mechanism.axes if len(axis) == 1]
    train = altered(
        look.train,
        shafts=sets(body),
        axes=[*sets(in_line), *planets] if mechanism.axes else (),
        held=each(mechanism.held),
        driver=stand_in[mechanism.driver] or None,
        target=stand_in[mechanism.target] or None,
        positions={member: at for member, at in mechanism.positions.items() if member not in named},
    )
    return replace(
        look,
        train=train,
        driver=stand_in[look.driver],
        target=stand_in[look.target],
        speeds={stand_in[member]: speed for member, speed in look.speeds.items()},
        roles=Roles(*map(each, look.roles)),
        still=frozenset(each(look.still)),
    )
