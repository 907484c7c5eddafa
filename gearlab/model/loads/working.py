"""How the loads follow from those that were given, in sentences with the numbers put in."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice

from gearlab.common import units, words
from gearlab.common.quantities import Quantity
from gearlab.model.loads.solution import LoadSolution, Port, percent
from gearlab.parts.worm import RightWorm

_MOST_LOSSES = 12


def working(solution: LoadSolution) -> Iterator[str]:
    """Yield each step."""
    parts = (_given, _without_loss, _losses, _results, _at_the_rim, _advantage, _power, _worms)
    for steps in parts:
        for step in steps(solution):
            yield step.replace("= ≈", "≈ ")


def _torque(solution: LoadSolution, size: Fraction | None) -> str:
    return str(Quantity.of(abs(size or Fraction(0)), solution.unit_of("torque")))


def _in(name: str, size: Fraction | None) -> str:
    """Return a size in N, N m or W, the units in which a sum with metres and radians comes out."""
    return str(Quantity.of(abs(size or Fraction(0)), units.named(name)))


def _and_so(*forms: object) -> str:
    """Return one amount in each of its units."""
    return " = ".join(dict.fromkeys(map(str, forms)))


def _converting(given: object, plain: str) -> str:
    """Return the sentence that goes before a sum, if an amount has to change its unit for it."""
    return "" if str(given) == plain else f"{given} = {plain}. "


def _radius(solution: LoadSolution, member: str) -> str:
    return f"{words.decimal(solution.travels[member].radius)} m"


def _radians(solution: LoadSolution, member: str) -> str:
    return f"{words.decimal(solution.watts(abs(solution.speeds[member])))} rad/s"


def _given(solution: LoadSolution) -> Iterator[str]:
    for member, load in solution.given.items():
        size = solution.torque(member, at_rim=load.unit.kind == "force")
        if load.unit.kind == "torque":
            yield f"The torque on {words.the(member)} is {_torque(solution, size)}."
            continue
        if load.unit.kind == "force":
            plain, rule, by = (
                _in("N", load.size),
                "force × radius",
                f"× {_radius(solution, member)}",
            )
        else:
            plain, rule, by = (
                _in("W", load.size),
                "power ÷ speed",
                f"÷ {_radians(solution, member)}",
            )
        first = _converting(load, plain)
        torque = _and_so(_in("N m", size), _torque(solution, size))
        yield f"{first}At {words.the(member)}, torque is {rule}: {plain} {by} = {torque}."


def _pair(solution: LoadSolution) -> tuple[Port, Port] | None:
    """Return where the power comes in and goes out, if there is just one of each."""
    turning = sorted(filter(solution.power, solution.ports), key=solution.power, reverse=True)
    return (turning[0], turning[1]) if len(turning) == 2 else None


def _without_loss(solution: LoadSolution) -> Iterator[str]:
    pair = _pair(solution)
    if pair and {port.member for port in pair}.issuperset(solution.given):
        source, load = (words.the(port.member) for port in pair)
        gain = abs(solution.speeds[pair[0].member] / solution.speeds[pair[1].member])
        if gain != 1:
            yield (
                "Without loss, torque × speed is the same at both ends. The speed of"
                f" {load} is {words.fraction(1 / gain)} times that of {source},"
                f" so its torque is {words.with_decimal(gain)} times as great."
            )
        elif source != load:
            yield f"Without loss, {load} has the torque of {source}, since it turns as fast."
    elif loaded := [
        (p.member, t) for p, t in zip(solution.ports, solution.ideal, strict=False) if t
    ]:
        names = " : ".join(member for member, _ in loaded)
        shares = " : ".join(words.fraction(torque / abs(loaded[0][1])) for _, torque in loaded)
        yield (
            "Without loss, torque × speed adds up to zero in every motion that the joints allow. So"
            f" the outside torques are in the ratio {names} = {shares}, with clockwise positive."
        )
    else:
        yield "Without loss, the power that comes in is shared among all the ways out."


def _losses(solution: LoadSolution) -> Iterator[str]:
    overall, joints, rims, is_found = solution.losses
    if is_found:
        out = next(
            p for p in solution.ports if p.member in solution.given and solution.power(p) < 0
        )
        yield (
            f"So {words.the(out.member)} would have {_torque(solution, out.within)}, but it has"
            f" {_torque(solution, out.torque)}. The efficiency is {_torque(solution, out.torque)} ÷"
            f" {_torque(solution, out.within)} = {percent(overall)}."
        )
    elif overall < 1:
        step = (
            f"The efficiency is {percent(overall)}. Speeds cannot give way, so the torque that comes"
            f" out is {words.decimal(overall)} times what it would be."
        )
        if solution.speeds.keys() - {port.member for port in solution.ports}:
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
        lost = solution.lost(joint)
        yield (
            f"{words.capitalised(seen)} takes {solution.written(lost / (1 - share))} and passes on"
            f" {percent(share)} of it, so it loses {solution.written(lost)}."
        )
    if more := max(len(joints) - _MOST_LOSSES, 0):
        yield f"So it goes on, for {words.counted(more, 'more joint')}."
    for pinion, share in rims.items():
        noun = solution.axles.mechanism.rims[pinion].words.noun
        yield f"The {noun} on {words.the(pinion)} passes on {percent(share)} of the power."


def _results(solution: LoadSolution) -> Iterator[str]:
    found = [port for port in solution.ports if port.torque and port.member not in solution.given]
    pair = _pair(solution)
    for port in (port for port in found if solution.power(port)):
        sum_ = ""
        if pair and (other := pair[port == pair[0]]).member in solution.given:
            source, load = (solution.speeds[each.member] for each in pair)
            by = " × " if port == pair[1] else " ÷ "
            factors = [_torque(solution, other.torque), _factor(abs(source / load))]
            if solution.efficiency < 1:
                factors.append(words.decimal(solution.efficiency))
            sum_ = f"{by.join(factors)} = "
        yield f"So the torque on {words.the(port.member)} is {sum_}{_torque(solution, port.torque)}."
    if pair and pair[0].member == pair[1].member and solution.efficiency < 1:
        shaft, rim = (_torque(solution, port.torque) for port in pair)
        yield f"So {shaft} on the shaft goes with {rim} at the rim."
    cancel = not (rest := sum(port.torque for port in solution.ports))
    is_coaxial = len({solution.axles.axis[port.member] for port in solution.ports}) == 1
    if (
        rest
        and is_coaxial
        and len(solution.ports) > 2
        and solution.ideal
        and not sum(solution.ideal)
    ):
        yield f"That leaves {_torque(solution, Fraction(rest))} of drag, which the frame takes."
    for port in (port for port in found if not solution.power(port)):
        why = "The outside torques add up to zero, so" if cancel else "To balance its joints,"
        yield (
            f"{why} {words.does(port.member, 'is')} held by {_torque(solution, port.torque)},"
            f" {words.direction(port.torque)}."
        )


def _factor(number: Fraction) -> str:
    return f"({words.fraction(number)})" if number.denominator > 1 else words.fraction(number)


def _at_the_rim(solution: LoadSolution) -> Iterator[str]:
    rims = solution.axles.mechanism.rims
    for member in dict.fromkeys(port.member for port in solution.ports if port.torque):
        is_given = member in solution.given and solution.given[member].unit.kind == "force"
        if member in rims and member in solution.travels and not is_given:
            torque = solution.torque(member, at_rim=True) or Fraction(0)
            size = torque / solution.travels[member].radius
            force = _and_so(_in("N", size), Quantity.of(size, solution.unit_of("force")))
            plain = _in("N m", torque)
            moving_part = rims[member].words.moving_part
            yield _converting(_torque(solution, torque), plain) + (
                f"The force at the {moving_part} of {words.the(member)} is torque ÷ radius:"
                f" {plain} ÷ {_radius(solution, member)} = {force}."
            )


def _advantage(solution: LoadSolution) -> Iterator[str]:
    """Yield the two ratios of a machine whose effort and load are both forces."""
    pair, rims = _pair(solution), solution.axles.mechanism.rims
    has_a_force = any(load.unit.kind == "force" for load in solution.given.values())
    if not pair or pair[0].member == pair[1].member:
        return
    if all(p.member in solution.travels and (has_a_force or p.member in rims) for p in pair):
        effort, load = (
            abs(solution.speeds[p.member]) * solution.travels[p.member].metres for p in pair
        )
        if effort == load and not any(p.member in rims for p in pair):
            yield (
                "Both rims move equally far, so the velocity ratio between them is 1. For that of a"
                " whole machine, add its crank and its wheel."
            )
            return
        yield (
            f"The effort moves {words.decimal(effort / load)} times as far as the load: that is the"
            " velocity ratio. The mechanical advantage, load ÷ effort, is"
            f" {words.decimal(solution.efficiency * effort / load)}."
        )


def _power(solution: LoadSolution) -> Iterator[str]:
    coming = solution.power_in
    if not coming:
        return
    going, sentences = coming * solution.efficiency, []
    if solution.outcome.speed_units.unit and (pair := _pair(solution)):
        plain = _in("N m", pair[0].torque)
        power = _and_so(_in("W", solution.watts(coming)), solution.written(coming))
        sentences.append(
            _converting(_torque(solution, pair[0].torque), plain)
            + f"Power is torque × speed: {plain} × {_radians(solution, pair[0].member)} = {power} comes in."
        )
    elif solution.outcome.speed_units.unit:
        sentences.append(f"Power is torque × speed, and {solution.written(coming)} comes in.")
    if going == coming:
        sentences.append("All of the power comes out again.")
    else:
        sentences.append(
            f"Of the power, {solution.written(going)} comes out and {solution.written(coming - going)} is"
            f" lost, so the efficiency is {percent(solution.efficiency)}."
        )
    yield " ".join(sentences)


def _worms(solution: LoadSolution) -> Iterator[str]:
    """Warn of the first worm that is driven by its wheel."""
    for joint, torques in solution.inside.items():
        if (
            isinstance(joint, RightWorm)
            and torques
            and torques[joint.a] * solution.speeds[joint.a] > 0
        ):
            yield (
                f"Here {words.does(joint.b, 'drives')} its worm. Friction locks most real worms against"
                " that, and the model leaves it out."
            )
            return
