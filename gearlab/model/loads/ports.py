"""Which members of a motion take a torque from outside the train."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import islice

from gearlab.common.errors import GearlabError
from gearlab.common.numbers import sign
from gearlab.geometry.axles import Axles
from gearlab.solving.dependencies import independent
from gearlab.solving.outcome import Outcome
from gearlab.solving.statics import Statics, TorqueBalance

_MOST_TRIED = 40  # Of the members that might be a train's other output.


def usual_ports(
    axles: Axles, outcome: Outcome, ends: tuple[str, str], loaded: Collection[str]
) -> list[str]:
    """Return the driver, the target, and what else must hold the train, drive it or be driven.

    A given speed may be only a measurement, which takes no torque. It is if the driver's speed
    implies it, or if it is a planet's, which nothing outside can reach.
    """
    (driver, target), mechanism = ends, axles.mechanism
    given = (m for m in (*outcome.still, driver, *outcome.inputs) if m != target or m == driver)
    needed = independent(mechanism, (m for m in given if m == driver or not axles.carrier_of(m)))
    ports = [driver, target, *(m for m in (*mechanism.held, *needed) if m not in ends)]

    def balance(*more: str) -> TorqueBalance | None:
        tried = [*ports, *more]
        return Statics(mechanism, outcome.speeds, tried).balance(leading(outcome, tried))

    def loads_both_ends(member: str) -> bool:
        found = balance(member)
        return bool(found and found.outside.get(0) and found.outside.get(1))

    if balance():
        return ports
    # A differential has a second wheel, which takes a torque even if its speed was not given.
    taken = {axles.body[port] for port in ports}
    # A gear that may be a sun can be reached if it must be: no load could pass otherwise.
    planets = {m for m in mechanism.members if axles.carrier_of(m) and m not in axles.doubted}
    central = (m for m in mechanism.members if mechanism.carriers and m not in planets)
    spare = {axles.body[member]: member for member in central if axles.body[member] not in taken}
    able = list(filter(loads_both_ends, islice(spare.values(), _MOST_TRIED)))
    if len(able) > 1:  # Of several in a row, the one that is loaded, or else the last.
        able = [member for member in able if member in loaded] or able[-1:]
    if able := able or list(filter(loads_both_ends, islice(outcome.given, _MOST_TRIED))):
        return [*ports, able[0]]
    why = "the driver does not drive it" if outcome.speeds[target] else "it stands still"
    raise GearlabError(
        f"No load can pass from {driver} to {target}, since {why}. Choose other ends with"
        " motion.between(driver, target)."
    )


def leading(outcome: Outcome, ports: Sequence[str]) -> dict[int, Fraction]:
    """Return a torque that puts power in: at the driver or, if that is still, at an input."""
    speeds, inputs = outcome.speeds, outcome.inputs
    port = 0 if speeds[ports[0]] else next((p for p, m in enumerate(ports) if m in inputs), 0)
    return {port: Fraction(sign(speeds[ports[port]]) or 1)}
