"""A train in words: the text alternative of its picture."""

from collections.abc import Iterator, Sequence

from gearlab.common import words
from gearlab.drawing.train_view import TrainView
from gearlab.model.train import mechanism_of
from gearlab.parts.mechanism import Mechanism

_MAX_GROUPS = 12


def describe_view(view: TrainView) -> str:
    """Return what the picture of a train shows, for someone who cannot see it."""
    mechanism = mechanism_of(view.train)
    sentences = [
        *_parts(mechanism, view.missing),
        *_shafts_and_axes(mechanism),
        *_couplings(mechanism, view.engaged),
        *_roles(view),
    ]
    return " ".join(sentences)


def _parts(mechanism: Mechanism, missing: str | None) -> Iterator[str]:
    if mechanism.gears:
        gears = words.listed(
            f"{name} missing" if name == missing else f"{name} with {teeth} teeth"
            for name, teeth in mechanism.gears.items()
        )
        meshes = words.listed(f"{mesh.a} with {mesh.b}" for mesh in mechanism.meshes)
        yield f"A train of gears: {gears}."
        yield f"In mesh: {meshes or 'none'}."
    if mechanism.diameters:
        wheels = words.listed(
            f"{name} missing" if name == missing else f"{name}, {diameter} across"
            for name, diameter in mechanism.diameters.items()
        )
        yield f"Pulleys and wheels: {wheels}."
    others = [
        f"a {joint.words.noun} from {joint.a} to {joint.b}" for joint in mechanism.non_spur_joints
    ]
    others += (f"a {rim.words.noun} on {name}" for name, rim in mechanism.stated_rims.items())
    if others:
        yield f"Also: {words.listed(others)}."


def _shafts_and_axes(mechanism: Mechanism) -> Iterator[str]:
    shafts = [shaft for shaft in mechanism.released.shafts[:_MAX_GROUPS] if len(shaft) > 1]
    if shafts:
        yield f"Fixed together: {_list_groups(shafts)}."
    axes = [axis for axis in mechanism.released.axes if len(axis) > 1]
    if axes and not mechanism.shift:
        yield f"On one axis: {_list_groups(axes[:_MAX_GROUPS])}."


def _list_groups(groups: Sequence[Sequence[str]]) -> str:
    return "; ".join(map(words.listed, groups))


def _couplings(mechanism: Mechanism, engaged: Sequence[str]) -> Iterator[str]:
    for coupling in mechanism.couplings:
        state = "engaged" if coupling.name in engaged else "released"
        yield f"{coupling.noun.capitalize()} {coupling.name}, which {coupling.action}, is {state}."


def _roles(view: TrainView) -> Iterator[str]:
    if view.roles.inputs:
        yield f"The drive comes in at {words.listed(view.roles.inputs)}."
    else:
        yield f"The driver is {view.driver}, and the target is {view.target}."
    for member, part in view.labels.parts.items():
        if part != member:
            yield f"{member} goes with the {part}."
