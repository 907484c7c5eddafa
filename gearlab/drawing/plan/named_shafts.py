"""Seen along its axle, a shaft is only a point, so a plan shows the gears on it instead."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from gearlab.common.graphs import groups
from gearlab.drawing.train_view import TrainView
from gearlab.model.speeds.roles import Roles
from gearlab.model.train import altered, axles_of, mechanism_of


def without_named_shafts(view: TrainView) -> TrainView:
    """Return the look in which each named shaft's part is played by the first member on it."""
    mechanism = mechanism_of(view.train)
    if not mechanism.named:
        return view
    body, named = axles_of(view.train).body, set(mechanism.named)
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
        view.train,
        shafts=sets(body),
        axes=[*sets(in_line), *planets] if mechanism.axes else (),
        held=each(mechanism.held),
        driver=stand_in[mechanism.driver] or None,
        target=stand_in[mechanism.target] or None,
        positions={member: at for member, at in mechanism.positions.items() if member not in named},
    )
    return replace(
        view,
        train=train,
        driver=stand_in[view.driver],
        target=stand_in[view.target],
        speeds={stand_in[member]: speed for member, speed in view.speeds.items()},
        roles=Roles(*map(each, view.roles)),
        still=frozenset(each(view.still)),
    )
