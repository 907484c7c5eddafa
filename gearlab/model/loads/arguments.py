"""The readers of the arguments of `Motion.loads`, and the conversion between kinds of load."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from gearlab.common import checks, quantities, units, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import Number
from gearlab.common.pi import PI
from gearlab.common.quantities import Quantity
from gearlab.common.units import Dimension, Unit
from gearlab.model.loads.solution import NO_LOSSES, Losses
from gearlab.model.speeds.messages import no_size_error, no_unit_error
from gearlab.parts.joint import Joint
from gearlab.parts.mechanism import Mechanism
from gearlab.solving.outcome import Outcome

LOAD_DIMENSIONS: tuple[Dimension, ...] = ("torque", "power", "force")

Efficiency = Number | Mapping[tuple[str, ...] | str, Number] | None
"""One figure for a train, or one for each joint. A key is a pair of members, or a rack's pinion."""

_PERCENT_SIGNS = ("%", "％", "percent", "per cent")


def read_loads(loads: Any, mechanism: Mechanism, driver: str) -> dict[str, Quantity]:
    """Return each load that is given. A bare number is a torque in N m."""
    if not (isinstance(loads, Mapping) and loads):
        raise GearlabError(
            f'Give a load by name, as in {{{quoted(driver)}: "100 N m"}}, not {quoted(loads)}.'
        )
    read = {}
    for name, load in loads.items():
        member = mechanism.find_member(name, "A load")
        number, unit = quantities.read_number_and_unit(
            load, f"The load on {member}", LOAD_DIMENSIONS
        )
        read[member] = Quantity(number, unit or units.named("N m"))
    return read


def load_per_newton_metre(
    mechanism: Mechanism, outcome: Outcome, member: str, unit: Unit
) -> Fraction:
    """Return what a torque of 1 N m on a member comes to, as a torque, a power or a force."""
    if unit.kind == "torque":
        return 1 / unit.size
    if unit.kind == "force":
        travel = mechanism.travels.get(member)
        if not travel:
            raise no_size_error(
                mechanism, member, "force at its rim", "a torque, in a unit such as N m"
            )
        return 1 / travel.radius / unit.size
    speed = abs(outcome.speeds[member])
    speed_unit = outcome.speed_units.unit
    if not speed:
        return Fraction(0)
    if not speed_unit:
        raise no_unit_error(outcome, f"The power at {member}")
    return 2 * PI * speed * speed_unit.size / unit.size


def read_losses(efficiency: Any, mechanism: Mechanism) -> Losses:
    """Return one figure for the train, or else those of its joints. The rest lose nothing."""
    if efficiency is None:
        return NO_LOSSES
    if not isinstance(efficiency, Mapping):
        return Losses(overall=_read_efficiency(efficiency, "The efficiency"))
    joints_by_ends: dict[frozenset[str], dict[object, Joint]] = {}
    for joint in mechanism.listed_joints:
        joints_by_ends.setdefault(frozenset(joint.ends), {})[joint.identity] = joint
    joints: dict[Joint, Fraction] = {}
    rims = {}
    for key, figure in efficiency.items():
        if key in mechanism.pitched_rims:
            noun = mechanism.rims[key].words.noun
            rims[key] = _read_efficiency(figure, f"The efficiency of the {noun} on {key}")
            continue
        named_joints = joints_by_ends.get(_key_members(key, mechanism))
        if not named_joints:
            raise _no_joint_error(key, mechanism)
        for joint in named_joints.values():
            share = _read_efficiency(figure, f"The efficiency of {joint.phrase}")
            if joints.setdefault(joint, share) != share:
                raise GearlabError(
                    f"{words.capitalised(joint.phrase)} has two efficiencies. Keep one."
                )
    return Losses(joints={joint: share for joint, share in joints.items() if share < 1}, rims=rims)


def _key_members(key: Any, mechanism: Mechanism) -> frozenset[str]:
    names = key[:2] if isinstance(key, tuple) else (key,)
    return frozenset(mechanism.find_member(name, "An efficiency") for name in names)


def _no_joint_error(key: Any, mechanism: Mechanism) -> GearlabError:
    pairs = (f"({quoted(joint.a)}, {quoted(joint.b)})" for joint in mechanism.listed_joints)
    choices = words.listed([*pairs, *map(quoted, mechanism.pitched_rims)], "or", most=8)
    advice = f"Name {choices}." if choices else "Give one figure for the train."
    return GearlabError(
        f"An efficiency is given for {quoted(key)}, which is not a joint that can lose power. {advice}"
    )


def _read_efficiency(figure: Any, what: str) -> Fraction:
    """Return an efficiency such as 0.9 or "90%", as a share of 1."""
    if getattr(figure, "dimensionless", False):  # From pint.
        figure = figure.m_as("")
    text = figure.strip().lower() if isinstance(figure, str) else ""
    sign = next((sign for sign in _PERCENT_SIGNS if text.endswith(sign)), None)
    if sign:
        percentage = checks.number(text.removesuffix(sign), what)
        share = percentage / 100
    else:
        share = checks.number(figure, what)
    if 0 < share <= 1:
        return share
    if not sign and 1 < share <= 100:
        raise GearlabError(
            f"{what} is {quoted(figure)}, which is more than 1."
            f' For a percentage, write "{words.decimal(share)}%".'
        )
    raise GearlabError(
        f'{what} must be above 0 and at most 100%, such as "90%", not {quoted(figure)}.'
    )
