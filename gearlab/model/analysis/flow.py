"""The connections between a train's members, and the order in which the drive reaches them."""

from gearlab.model.train import Train, axles_of, mechanism_of
from gearlab.parts.pin import Connection
from gearlab.solving import routes


def connections_of(train: Train) -> list[Connection]:
    """Return how each pair of neighbouring members is joined."""
    mechanism = mechanism_of(train)
    return routes.connections(mechanism, axles_of(train).pins() if mechanism.carriers else [])


def flow_of(train: Train, driver: str) -> routes.Flow:
    """Return every member, branch by branch from `driver`."""
    return routes.trace_flow(train.members, connections_of(train), driver)
