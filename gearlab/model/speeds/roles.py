"""What each member of a motion is called in words and pictures."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from gearlab.common.frozen import FrozenDict
from gearlab.geometry.axles import Axles
from gearlab.solving.outcome import Outcome

MOST_OUTPUTS = 3


class Roles(NamedTuple):
    """For a motion that its driver and target do not describe: what goes in, and what comes out."""

    inputs: tuple[str, ...]
    outputs: tuple[str, ...]


NO_ROLES = Roles((), ())


class MachineLabels(NamedTuple):
    """What a machine's pictures say of its members, beside their names."""

    parts: Mapping[str, str]  # What a member is joined to, or stands for.
    power: str | None = None  # Where the power comes in, if that is not at the driver.


NO_LABELS = MachineLabels(FrozenDict())


def has_other_inputs(outcome: Outcome, driver: str, held: Collection[str]) -> bool:
    """Return whether several speeds were given, and the driver is not the only one that turns.

    One speed alone may be any member's, and still leave the driver driving, unless it stands still.
    """
    if not outcome.inputs or outcome.inputs.keys() == {driver}:
        return False
    return len(outcome.given.keys() - held) > 1 or outcome.speeds.get(driver) == 0


def roles(outcome: Outcome, ends: tuple[str, str], axles: Axles) -> Roles:
    """The outputs are the ends that were not given or, if both were, the other main members."""
    found = {member: None for member in outcome.speeds if member not in outcome.given}
    given_bodies = {axles.body[member] for member in outcome.given}
    apart = [member for member in found if axles.body[member] not in given_bodies]
    main = [member for member in apart if not axles.carrier_of(member)]
    outputs = [end for end in dict.fromkeys(ends) if end in found] or main or apart
    return Roles(tuple(outcome.inputs), tuple(outputs[:MOST_OUTPUTS]))
