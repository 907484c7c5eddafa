"""Reading the arguments of `Motion.loads`."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from gearlab.common import checks, quantities, units, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import Number
from gearlab.common.pi import PI
from gearlab.common.quantities import Quantity
from gearlab.common.units import Dimension, Unit
from gearlab.model.loads.solution import Losses
from gearlab.model.speeds.messages import no_size_error, unitless
from gearlab.parts.joint import Joint
from gearlab.parts.mechanism import Mechanism
from gearlab.solving.outcome import Outcome

LOADS: tuple[Dimension, ...] = ("torque", "power", "force")

Efficiency = Number | Mapping[Any, Number] | None


def read_loads(loads: Any, mechanism: Mechanism, driver: str) -> dict[str, Quantity]:
    """Return each load that is given. A bare number is a torque in N m."""
    if not (isinstance(loads, Mapping) and loads):
        raise GearlabError(
            f'Give a load by name, as in {{{quoted(driver)}: "100 N m"}}, not {quoted(loads)}.'
        )
    read = {}
    for name, load in loads.items():
        member = mechanism.member(name, "A load")
        number, unit = quantities.split(load, f"The load on {member}", LOADS)
        read[member] = Quantity(number, unit or units.named("N m"))
    return read


def one_newton_metre(mechanism: Mechanism, outcome: Outcome, member: str, unit: Unit) -> Fraction:
    """Return what a torque of 1 N m on a member comes to, as a torque, a power or a force."""
    if unit.kind == "torque":
        return 1 / unit.size
    if unit.kind == "force":
        if not (travel := mechanism.travels.get(member)):
            raise no_size_error(
                mechanism, member, "force at its rim", "a torque, in a unit such as N m"
            )
        return 1 / travel.radius / unit.size
    speed, own = abs(outcome.speeds[member]), outcome.speed_units.unit
    if speed and not own:
        raise unitless(outcome, f"The power at {member}")
    return 2 * PI * speed * own.size / unit.size if own else speed


def read_losses(efficiency: Any, mechanism: Mechanism) -> Losses:
    """Return one figure for the train, or else those of its joints. The rest lose nothing."""
    if not isinstance(efficiency, Mapping):
        overall = Fraction(1) if efficiency is None else _share(efficiency, "The efficiency")
        return Losses(overall, {}, {})
    between: dict[frozenset[str], dict[object, Joint]] = {}
    for joint in mechanism.listed:
        between.setdefault(frozenset(joint.ends), {})[joint.meaning] = joint
    joints: dict[Joint, Fraction] = {}
    rims = {}
    for key, figure in efficiency.items():
        if key in mechanism.pitched_rims:
            noun = mechanism.rims[key].words.noun
            rims[key] = _share(figure, f"The efficiency of the {noun} on {key}")
            continue
        for joint in between.get(_ends(key, mechanism), {}).values() or _no_joint(key, mechanism):
            share = _share(figure, f"The efficiency of {joint.phrase}")
            if joints.setdefault(joint, share) != share:
                raise GearlabError(
                    f"{words.capitalised(joint.phrase)} has two efficiencies. Keep one."
                )
    return Losses(Fraction(1), {joint: share for joint, share in joints.items() if share < 1}, rims)


def _ends(key: Any, mechanism: Mechanism) -> frozenset[str]:
    names = key[:2] if isinstance(key, tuple) else (key,)
    return frozenset(mechanism.member(name, "An efficiency") for name in names)


def _no_joint(key: Any, mechanism: Mechanism) -> list[Joint]:
    pairs = (f"({quoted(joint.a)}, {quoted(joint.b)})" for joint in mechanism.listed)
    choices = words.listed([*pairs, *map(quoted, mechanism.pitched_rims)], "or", most=8)
    raise GearlabError(
        f"An efficiency is given for {quoted(key)}, which is not a joint that can lose power."
        + (f" Name {choices}." if choices else " Give one figure for the train.")
    )


def _share(figure: Any, what: str) -> Fraction:
    figure = figure.m_as("") if getattr(figure, "dimensionless", False) else figure  # From pint.
    text = figure.strip().lower() if isinstance(figure, str) else ""
    sign = next((sign for sign in ("%", "％", "percent", "per cent") if text.endswith(sign)), None)
    share = (
        checks.number(text.removesuffix(sign), what) / 100 if sign else checks.number(figure, what)
    )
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
