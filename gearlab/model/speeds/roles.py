"""The roles that words and pictures give to a motion's members: inputs, outputs and labels."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from gearlab.common.frozen import FrozenDict
from gearlab.geometry.axles import Axles
from gearlab.solving.outcome import Outcome

_MAX_OUTPUTS = 3


class Roles(NamedTuple):
    """The inputs and outputs of a motion that its driver and target do not describe."""

    inputs: tuple[str, ...]
    outputs: tuple[str, ...]


NO_ROLES = Roles((), ())


class MachineLabels(NamedTuple):
    """What a machine's pictures add to its members: labels, readable names and fittings."""

    parts: Mapping[str, str]  # What a member is joined to, or stands for.
    power: str | None = None  # Where the power comes in, if that is not at the driver.
    names: Mapping[str, str] = FrozenDict()  # What a member is, if its name does not say.
    fittings: Mapping[str, str] = FrozenDict()  # What the 3D view puts on a member's shaft.
    planets: int = 1  # How many the 3D view puts on a carrier, unless the train says.

    def name_of(self, member: str) -> str:
        """Return a member's name as a pupil can best read it."""
        return self.names.get(member, member)


NO_LABELS = MachineLabels(FrozenDict())


def has_other_inputs(outcome: Outcome, driver: str, held: Collection[str]) -> bool:
    """Return whether several speeds were given, and the driver is not the only one that turns.

    One speed alone may be any member's, and still leave the driver driving, unless it stands still.
    """
    if not outcome.inputs or outcome.inputs.keys() == {driver}:
        return False
    return len(outcome.given.keys() - held) > 1 or outcome.speeds.get(driver) == 0


def find_roles(outcome: Outcome, ends: tuple[str, str], axles: Axles) -> Roles:
    """Return the roles. The outputs are the ends that were not given, or else other main members."""
    found = {member: None for member in outcome.speeds if member not in outcome.given}
    given_bodies = {axles.body[member] for member in outcome.given}
    on_other_shafts = [member for member in found if axles.body[member] not in given_bodies]
    not_planets = [member for member in on_other_shafts if not axles.carrier_of(member)]
    outputs = [end for end in dict.fromkeys(ends) if end in found] or not_planets or on_other_shafts
    return Roles(tuple(outcome.inputs), tuple(outputs[:_MAX_OUTPUTS]))
