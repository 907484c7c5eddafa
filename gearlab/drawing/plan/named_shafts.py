"""The removal of named shafts from a plan, in which a shaft is only a point."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from gearlab.common.graphs import component_roots
from gearlab.drawing.train_view import TrainView
from gearlab.model.speeds.roles import Roles
from gearlab.model.train import axles_of, copy_train, mechanism_of


def without_named_shafts(view: TrainView) -> TrainView:
    """Return the view in which the first member on each named shaft stands in for that shaft."""
    mechanism = mechanism_of(view.train)
    if not mechanism.named_shafts:
        return view
    body = axles_of(view.train).body
    named_shafts = set(mechanism.named_shafts)
    first_on_body: dict[str, str] = {}
    for member in mechanism.members:
        if member not in named_shafts:
            first_on_body.setdefault(body[member], member)
    stand_in = {member: member for member in mechanism.members}
    for shaft in named_shafts:
        stand_in[shaft] = first_on_body.get(body[shaft], "")  # A bare shaft has none.

    def stand_ins(members: Iterable[str]) -> tuple[str, ...]:
        distinct = dict.fromkeys(stand_in[member] for member in members)
        return tuple(member for member in distinct if member)

    def grouped_by(leader: Mapping[str, str]) -> list[tuple[str, ...]]:
        """Return each set of two or more stand-ins that share a leader."""
        by_leader = defaultdict(list)
        for member in mechanism.members:
            by_leader[leader[member]].append(member)
        return [members for members in map(stand_ins, by_leader.values()) if len(members) > 1]

    coaxial = component_roots(mechanism.members, (*mechanism.shafts, *mechanism.axes))
    planet_axes = [axis for axis in mechanism.axes if len(axis) == 1]
    train = copy_train(
        view.train,
        shafts=grouped_by(body),
        axes=[*grouped_by(coaxial), *planet_axes] if mechanism.axes else (),
        held=stand_ins(mechanism.held),
        driver=stand_in[mechanism.driver] or None,
        target=stand_in[mechanism.target] or None,
        positions={
            member: position
            for member, position in mechanism.positions.items()
            if member not in named_shafts
        },
    )
    return replace(
        view,
        train=train,
        driver=stand_in[view.driver],
        target=stand_in[view.target],
        speeds={stand_in[member]: speed for member, speed in view.speeds.items()},
        roles=Roles(stand_ins(view.roles.inputs), stand_ins(view.roles.outputs)),
        still=frozenset(stand_ins(view.still)),
    )
