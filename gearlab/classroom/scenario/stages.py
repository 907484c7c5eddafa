"""The stages by which the drive goes from one member to another."""

from fractions import Fraction
from typing import NamedTuple

from gearlab.classroom.scenario.scenario import Scenario
from gearlab.common.graphs import breadth_first, path_to_start
from gearlab.model.motion import outcome_of
from gearlab.parts.pin import Pin
from gearlab.solving.dependencies import SpeedBasis, SpeedDependencies
from gearlab.solving.routes import connections


class DriveStage(NamedTuple):
    """One step of a drive: a pair, a row with idlers, or a planetary set."""

    members: tuple[str, ...]  # On fixed axles, all but the first and the last are idlers.
    ratio: Fraction  # The size of the last one's speed over the first one's.
    carrier: str | None  # What takes its axles round, if anything does.


def stages(scenario: Scenario, start: str, end: str) -> list[DriveStage]:
    """Return the stages between two members. With several inputs, or no way through, there are none."""
    axles = scenario.axles
    speeds = scenario.motion.speeds
    if len(scenario.inputs) > 1 or not speeds.get(start):
        return []
    joined = connections(scenario.mechanism, axles.pins())
    edges = ((link.a, link.b, link) for link in joined if speeds.get(link.a) and speeds.get(link.b))
    found: list[DriveStage] = []
    for near, link in reversed(path_to_start(end, breadth_first([start], edges))):
        far = link.b if near == link.a else link.a
        is_shaft = not isinstance(link, Pin) and link.rigid
        carrier = link.b if isinstance(link, Pin) else link.carrier or axles.carrier_of(near)
        if not (carrier and speeds.get(carrier)):  # One that stands still is a fixed frame.
            carrier = None
        if is_shaft and not carrier:
            continue
        members: tuple[str, ...] = (near, far)
        continues_a_stage = found and found[-1].members[-1] == near and found[-1].carrier == carrier
        if continues_a_stage:
            members = (*found.pop().members, far)
        found.append(DriveStage(members, abs(speeds[far] / speeds[members[0]]), carrier))
    return found


def fixed_stages(scenario: Scenario, start: str, end: str) -> list[DriveStage]:
    """Return the stages between two members if they are all on fixed axles, and otherwise none."""
    found = stages(scenario, start, end)
    return [] if any(stage.carrier for stage in found) else found


def speed_basis(scenario: Scenario, member: str) -> SpeedBasis:
    """Return the joints and the given speeds on which a member's speed rests."""
    dependencies = SpeedDependencies(
        scenario.mechanism, outcome_of(scenario.motion).given, scenario.source
    )
    return dependencies.basis_for_any_teeth(dependencies.basis_of(member))
