"""The order in which the drive goes through a gearbox, where it has only one way to go."""

from gearlab.common.graphs import breadth_first, path_to_start
from gearlab.drawing.train_view import TrainView
from gearlab.geometry.axles import Axles
from gearlab.model.train import mechanism_of

RouteStop = tuple[str, str]
"""A kind of label, and its name."""


def drive_route(axles: Axles, view: TrainView) -> list[RouteStop]:
    """Return the exits, clutches and members from the driver to the target. It is empty if the drive splits.

    `axles` is the structure with nothing engaged.
    """
    if not view.load_path:
        return []
    mechanism = mechanism_of(view.train)
    body = axles.body
    turning = {member for member in view.load_path if view.speeds.get(member)}
    edges: list[tuple[str, str, dict[str, RouteStop]]] = []  # Each with its stop at either end.
    pairs = [joint.ends for joint in mechanism.listed_joints] + [pin.ends for pin in axles.pins()]
    for a, b in filter(turning.issuperset, pairs):
        edges.append((body[a], body[b], {body[a]: ("member", a), body[b]: ("member", b)}))
    for coupling in mechanism.couplings:
        if coupling.name in view.engaged and not coupling.is_brake:
            first, second = (body[member] for member in coupling.members)
            edges.append(
                (first, second, dict.fromkeys((first, second), ("coupling", coupling.name)))
            )
    reached = breadth_first([body[view.driver]], edges)
    arrivals = path_to_start(body[view.target], reached)[::-1]
    bodies = [*(arrival.source for arrival in arrivals), body[view.target]]
    if not arrivals or not {body[member] for member in turning} <= set(bodies):
        return []
    stops = (
        arrival.by[end]
        for arrival, following in zip(arrivals, bodies[1:], strict=True)
        for end in (arrival.source, following)
    )
    return [("exit", view.driver), *dict.fromkeys(stops), ("exit", view.target)]
