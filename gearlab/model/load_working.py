"""How the loads follow from those that were given, in sentences with the numbers put in."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice

from gearlab.common import units, words
from gearlab.common.quantities import Quantity
from gearlab.model.burden import Burden, Port, percent
from gearlab.parts.rim import MOVED
from gearlab.parts.travel import rim_kinds
from gearlab.parts.worm import RightWorm

_MOST_LOSSES = 12


def working(burden: Burden) -> Iterator[str]:
    """Yield each step."""
    parts = (_given, _without_loss, _losses, _results, _at_the_rim, _advantage, _power, _worms)
    for steps in parts:
        for step in steps(burden):
            yield step.replace("= ≈", "≈ ")


def _torque(burden: Burden, size: Fraction | None) -> str:
    return str(Quantity.of(abs(size or Fraction(0)), burden.unit_of("torque")))


def _in(name: str, size: Fraction | None) -> str:
    """Return a size in N, N m or W, the units in which a sum with metres and radians comes out."""
    return str(Quantity.of(abs(size or Fraction(0)), units.named(name)))


def _and_so(*forms: object) -> str:
    """Return one amount in each of its units."""
    return " = ".join(dict.fromkeys(map(str, forms)))


def _converting(given: object, plain: str) -> str:
    """Return the sentence that goes before a sum, if an amount has to change its unit for it."""
    return "" if str(given) == plain else f"{given} = {plain}. "


def _radius(burden: Burden, member: str) -> str:
    return f"{words.decimal(burden.travels[member].radius)} m"


def _radians(burden: Burden, member: str) -> str:
    return f"{words.decimal(burden.watts(abs(burden.speeds[member])))} rad/s"


def _given(burden: Burden) -> Iterator[str]:
    for member, load in burden.given.items():
        size = burden.torque(member, at_rim=load.unit.kind == "force")
        if load.unit.kind == "torque":
            yield f"The torque on {words.the(member)} is {_torque(burden, size)}."
            continue
        if load.unit.kind == "force":
            plain, rule, by = _in("N", load.size), "force × radius", f"× {_radius(burden, member)}"
        else:
            plain, rule, by = _in("W", load.size), "power ÷ speed", f"÷ {_radians(burden, member)}"
        first = _converting(load, plain)
        torque = _and_so(_in("N m", size), _torque(burden, size))
        yield f"{first}At {words.the(member)}, torque is {rule}: {plain} {by} = {torque}."


def _pair(burden: Burden) -> tuple[Port, Port] | None:
    """Return where the power comes in and goes out, if there is just one of each."""
    turning = sorted(filter(burden.power, burden.ports), key=burden.power, reverse=True)
    return (turning[0], turning[1]) if len(turning) == 2 else None


def _without_loss(burden: Burden) -> Iterator[str]:
    pair = _pair(burden)
    if pair and {port.member for port in pair}.issuperset(burden.given):
        source, load = (words.the(port.member) for port in pair)
        gain = abs(burden.speeds[pair[0].member] / burden.speeds[pair[1].member])
        if gain != 1:
            yield (
                "Without loss, torque × speed is the same at both ends. The speed of"
                f" {load} is {words.fraction(1 / gain)} times that of {source},"
                f" so its torque is {words.with_decimal(gain)} times as great."
            )
        elif source != load:
            yield f"Without loss, {load} has the torque of {source}, since it turns as fast."
    elif loaded := [(p.member, t) for p, t in zip(burden.ports, burden.ideal, strict=False) if t]:
        names = " : ".join(member for member, _ in loaded)
        shares = " : ".join(words.fraction(torque / abs(loaded[0][1])) for _, torque in loaded)
        yield (
            "Without loss, torque × speed adds up to zero in every motion that the joints allow. So"
            f" the outside torques are in the ratio {names} = {shares}, with clockwise positive."
        )
    else:
        yield "Without loss, the power that comes in is shared among all the ways out."


def _losses(burden: Burden) -> Iterator[str]:
    overall, joints, racks, is_found = burden.losses
    if is_found:
        out = next(p for p in burden.ports if p.member in burden.given and burden.power(p) < 0)
        yield (
            f"So {words.the(out.member)} would have {_torque(burden, out.within)}, but it has"
            f" {_torque(burden, out.torque)}. The efficiency is {_torque(burden, out.torque)} ÷"
            f" {_torque(burden, out.within)} = {percent(overall)}."
        )
    elif overall < 1:
        step = (
            f"The efficiency is {percent(overall)}. Speeds cannot give way, so the torque that comes"
            f" out is {words.decimal(overall)} times what it would be."
        )
        if burden.speeds.keys() - {port.member for port in burden.ports}:
            step += (
                " One figure does not say where the power is lost, so the members in between are"
                " shown before the loss."
            )
        yield step
    for joint, share in islice(joints.items(), _MOST_LOSSES):
        seen = (
            f"As seen from {words.the(joint.carrier)}, {joint.phrase}"
            if joint.carrier
            else joint.phrase
        )
        lost = burden.lost(joint)
        yield (
            f"{words.capitalised(seen)} takes {burden.written(lost / (1 - share))} and passes on"
            f" {percent(share)} of it, so it loses {burden.written(lost)}."
        )
    if more := max(len(joints) - _MOST_LOSSES, 0):
        yield f"So it goes on, for {words.counted(more, 'more joint')}."
    for pinion, share in racks.items():
        yield f"The rack on {words.the(pinion)} passes on {percent(share)} of the power."


def _results(burden: Burden) -> Iterator[str]:
    found = [port for port in burden.ports if port.torque and port.member not in burden.given]
    pair = _pair(burden)
    for port in (port for port in found if burden.power(port)):
        sum_ = ""
        if pair and (other := pair[port == pair[0]]).member in burden.given:
            source, load = (burden.speeds[each.member] for each in pair)
            by = " × " if port == pair[1] else " ÷ "
            factors = [_torque(burden, other.torque), _factor(abs(source / load))]
            if burden.efficiency < 1:
                factors.append(words.decimal(burden.efficiency))
            sum_ = f"{by.join(factors)} = "
        yield f"So the torque on {words.the(port.member)} is {sum_}{_torque(burden, port.torque)}."
    if pair and pair[0].member == pair[1].member and burden.efficiency < 1:
        shaft, rim = (_torque(burden, port.torque) for port in pair)
        yield f"So {shaft} on the shaft goes with {rim} at the rim."
    cancel = not (rest := sum(port.torque for port in burden.ports))
    is_coaxial = len({burden.axles.axis[port.member] for port in burden.ports}) == 1
    if rest and is_coaxial and len(burden.ports) > 2 and burden.ideal and not sum(burden.ideal):
        yield f"That leaves {_torque(burden, Fraction(rest))} of drag, which the frame takes."
    for port in (port for port in found if not burden.power(port)):
        why = "The outside torques add up to zero, so" if cancel else "To balance its joints,"
        yield (
            f"{why} {words.does(port.member, 'is')} held by {_torque(burden, port.torque)},"
            f" {words.direction(port.torque)}."
        )


def _factor(number: Fraction) -> str:
    return f"({words.fraction(number)})" if number.denominator > 1 else words.fraction(number)


def _at_the_rim(burden: Burden) -> Iterator[str]:
    kinds = rim_kinds(burden.axles.mechanism)
    for member in dict.fromkeys(port.member for port in burden.ports if port.torque):
        is_given = member in burden.given and burden.given[member].unit.kind == "force"
        if member in kinds and member in burden.travels and not is_given:
            torque = burden.torque(member, at_rim=True) or Fraction(0)
            size = torque / burden.travels[member].radius
            force = _and_so(_in("N", size), Quantity.of(size, burden.unit_of("force")))
            plain = _in("N m", torque)
            yield _converting(_torque(burden, torque), plain) + (
                f"The force at the {MOVED[kinds[member]]} of {words.the(member)} is torque ÷ radius:"
                f" {plain} ÷ {_radius(burden, member)} = {force}."
            )


def _advantage(burden: Burden) -> Iterator[str]:
    """Yield the two ratios of a machine whose effort and load are both forces."""
    pair, kinds = _pair(burden), rim_kinds(burden.axles.mechanism)
    has_a_force = any(load.unit.kind == "force" for load in burden.given.values())
    if not pair or pair[0].member == pair[1].member:
        return
    if all(p.member in burden.travels and (has_a_force or p.member in kinds) for p in pair):
        effort, load = (
            abs(burden.speeds[p.member]) * burden.travels[p.member].metres for p in pair
        )
        if effort == load and not any(p.member in kinds for p in pair):
            yield (
                "Both rims move equally far, so the velocity ratio between them is 1. For that of a"
                " whole machine, add its crank and its wheel."
            )
            return
        yield (
            f"The effort moves {words.decimal(effort / load)} times as far as the load: that is the"
            " velocity ratio. The mechanical advantage, load ÷ effort, is"
            f" {words.decimal(burden.efficiency * effort / load)}."
        )


def _power(burden: Burden) -> Iterator[str]:
    coming = burden.power_in
    if not coming:
        return
    going, sentences = coming * burden.efficiency, []
    if burden.outcome.gauge.unit and (pair := _pair(burden)):
        plain = _in("N m", pair[0].torque)
        power = _and_so(_in("W", burden.watts(coming)), burden.written(coming))
        sentences.append(
            _converting(_torque(burden, pair[0].torque), plain)
            + f"Power is torque × speed: {plain} × {_radians(burden, pair[0].member)} = {power} comes in."
        )
    elif burden.outcome.gauge.unit:
        sentences.append(f"Power is torque × speed, and {burden.written(coming)} comes in.")
    if going == coming:
        sentences.append("All of the power comes out again.")
    else:
        sentences.append(
            f"Of the power, {burden.written(going)} comes out and {burden.written(coming - going)} is"
            f" lost, so the efficiency is {percent(burden.efficiency)}."
        )
    yield " ".join(sentences)


def _worms(burden: Burden) -> Iterator[str]:
    """Warn of the first worm that is driven by its wheel."""
    for joint, torques in burden.inside.items():
        if (
            isinstance(joint, RightWorm)
            and torques
            and torques[joint.a] * burden.speeds[joint.a] > 0
        ):
            yield (
                f"Here {words.does(joint.b, 'drives')} its worm. Friction locks most real worms against"
                " that, and the model leaves it out."
            )
            return
