"""All of a solid model that depends on its speeds and its shift: colours, and how fast each frame turns."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction

from gearlab.drawing.solid.model import SolidModel
from gearlab.drawing.train_view import TrainView
from gearlab.model.train import axles_of
from gearlab.parts.mechanism import Mechanism
from gearlab.solving.outcome import solve_mechanism


def part_paints(model: SolidModel, view: TrainView) -> Iterator[str]:
    """Yield the paint of each part and then of each track: a colour, and then any "idle"."""
    body = model.axles.body
    engaged = view.engaged
    jammed = {body[member] for member in view.jam}
    for built in model.stacks:
        loaded = built.path.loaded(view.load_path, engaged) if view.load_path else set()
        # The drive may go through a ring's rim, from one cage to the next, and not through its teeth.
        on_path = {built.path.members.get(node) for node in loaded}
        working = view.load_path | on_path.intersection(model.axles.mechanism.internal)
        for part in built.parts.parts:
            is_idle = False
            if part.role == "plain":
                colour = part.colour
            elif part.role == "coupling":
                colour = view.coupling_tone(part.coupling)
            elif part.role == "wheel":
                colour = view.tone(part.member)
                is_idle = part.member not in working
            else:
                colour = "fault" if body[part.member] in jammed else view.tone(part.member)
                is_idle = not loaded.issuperset(part.path)
            yield f"{colour} idle" if is_idle and view.load_path else colour
    for built in model.stacks:
        yield from (track.colour for track in built.parts.tracks)


def rigid_bodies(view: TrainView) -> list[list[str]]:
    """Return each set of members that are fixed together, through the engaged clutches too."""
    members = defaultdict(list)
    for member, body in axles_of(view.train).body.items():
        members[body].append(member)
    return list(members.values())


def every_speed(mechanism: Mechanism, known: Mapping[str, Fraction]) -> Mapping[str, Fraction]:
    """Return speeds at which no teeth pass through each other, by stopping what nothing drives.

    The output is stopped first, as the car would be.
    """
    speeds = known
    for member in (mechanism.target, *mechanism.carriers, *mechanism.members):
        if member not in speeds:
            speeds = solve_mechanism(mechanism, {**speeds, member: Fraction(0)}).speeds
    return speeds
