"""The ports of a motion: the members that take a torque from outside the train."""

from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from itertools import islice

from gearlab.common.errors import GearlabError
from gearlab.common.numbers import sign
from gearlab.geometry.axles import Axles
from gearlab.solving.dependencies import independent_members
from gearlab.solving.outcome import Outcome
from gearlab.solving.statics import Statics, TorqueBalance

# The indices of the first two in any list of ports.
DRIVER_PORT = 0
TARGET_PORT = 1

_MAX_CANDIDATES = 40  # The most members that are tried as a train's other output.


def required_ports(
    axles: Axles, outcome: Outcome, driver: str, target: str, loaded: Collection[str]
) -> list[str]:
    """Return the driver, the target, and what else must hold the train, drive it or be driven."""
    ports = _stated_ports(axles, outcome, driver, target)

    def balance(trial: list[str]) -> TorqueBalance | None:
        statics = Statics(axles.mechanism, outcome.speeds, trial)
        return statics.balance(unit_input_torque(outcome, trial))

    def loads_both_ends(member: str) -> bool:
        found = balance([*ports, member])
        return bool(
            found and found.port_torques.get(DRIVER_PORT) and found.port_torques.get(TARGET_PORT)
        )

    def usable(candidates: Iterable[str]) -> list[str]:
        return [each for each in islice(candidates, _MAX_CANDIDATES) if loads_both_ends(each)]

    if balance(ports):
        return ports
    # A differential has a second wheel, which takes a torque even if its speed was not given.
    extra = usable(_spare_central_members(axles, ports))
    if len(extra) > 1:  # Of several in a row, the one that is loaded, or else the last.
        extra = [member for member in extra if member in loaded] or extra[-1:]
    if not extra:
        extra = usable(outcome.given)
    if extra:
        return [*ports, extra[0]]
    why = "the driver does not drive it" if outcome.speeds[target] else "it stands still"
    raise GearlabError(
        f"No load can pass from {driver} to {target}, since {why}. Choose other ends with"
        " motion.between(driver, target)."
    )


def unit_input_torque(outcome: Outcome, ports: Sequence[str]) -> dict[int, Fraction]:
    """Return a torque of ±1 that puts power in: at the driver or, if that is still, at an input."""
    port = DRIVER_PORT
    if not outcome.speeds[ports[DRIVER_PORT]]:
        inputs = outcome.inputs
        port = next((index for index, member in enumerate(ports) if member in inputs), DRIVER_PORT)
    return {port: Fraction(sign(outcome.speeds[ports[port]]) or 1)}


def _stated_ports(axles: Axles, outcome: Outcome, driver: str, target: str) -> list[str]:
    """Return the two ends, the held members, and the members whose given speeds take a torque.

    A given speed may be only a measurement, which takes no torque. It is if the driver's speed
    implies it, or if it is a planet's, which nothing outside can reach.
    """
    reachable = (
        member
        for member in (*outcome.stationary, driver, *outcome.inputs)
        if member == driver or (member != target and not axles.carrier_of(member))
    )
    others = (*axles.mechanism.held, *independent_members(axles.mechanism, reachable))
    return [driver, target, *(member for member in others if member not in (driver, target))]


def _spare_central_members(axles: Axles, ports: list[str]) -> list[str]:
    """Return a member of each shaft in an epicyclic train that has no port and is no planet."""
    if not axles.mechanism.carriers:
        return []
    taken = {axles.body[port] for port in ports}
    by_body = {}
    for member in axles.mechanism.members:
        # A gear that may be a sun can be reached if it must be: no load could pass otherwise.
        is_planet = axles.carrier_of(member) and member not in axles.doubted
        if not is_planet and axles.body[member] not in taken:
            by_body[axles.body[member]] = member
    return list(by_body.values())
