"""The worked solution for a train's loads: a sentence for each step, with the numbers put in."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from gearlab.common import units, words
from gearlab.common.quantities import Quantity
from gearlab.common.units import Dimension
from gearlab.model.loads.solution import LoadSolution, Port, percent
from gearlab.parts.worm import RightWorm

_MAX_LOSS_STEPS = 12


class _PowerPath(NamedTuple):
    """The port where power comes in, and the one where it goes out."""

    source: Port
    load: Port


def load_working_steps(solution: LoadSolution) -> Iterator[str]:
    """Yield each step of the working."""
    yield from _given_load_steps(solution)
    yield from _ideal_steps(solution)
    yield from _loss_steps(solution)
    yield from _turning_port_steps(solution)
    yield from _held_port_steps(solution)
    yield from _rim_force_steps(solution)
    yield from _advantage_steps(solution)
    yield from _power_steps(solution)
    yield from _worm_warning(solution)


def steps_to_one_load(solution: LoadSolution, member: str, kind: Dimension) -> Iterator[str]:
    """Yield only the steps that lead to one member's torque, power or force."""
    is_given = member in solution.given
    yield from _given_load_steps(solution, only=member if is_given else None)
    if not is_given:
        yield from _ideal_steps(solution)
        yield from _loss_steps(solution)
        yield from _turning_port_steps(solution)
    if not (is_given or solution.speeds.get(member)):
        yield from _held_port_steps(solution)
    if kind == "force":
        yield from _rim_force_steps(solution)
    if kind == "power":
        yield from _power_steps(solution)


def efficiency_working_steps(solution: LoadSolution) -> Iterator[str]:
    """Yield the steps as far as an efficiency that follows from two loads."""
    yield from _given_load_steps(solution)
    yield from _ideal_steps(solution)
    yield from _loss_steps(solution)


def _given_load_steps(solution: LoadSolution, only: str | None = None) -> Iterator[str]:
    for member, load in solution.given.items():
        if only not in (None, member):
            continue
        size = solution.torque(member, at_rim=load.unit.kind == "force")
        if load.unit.kind == "torque":
            yield f"The torque on {words.the(member)} is {_torque(solution, size)}."
            continue
        if load.unit.kind == "force":
            si_load = _in_unit("N", load.size)
            arm, length = _arm(solution, member)
            calculation = f"force × {arm}: {si_load} × {length}"
        else:
            si_load = _in_unit("W", load.size)
            calculation = f"power ÷ speed: {si_load} ÷ {_radians_per_second(solution, member)}"
        answer = _equals(_in_unit("N m", size), _torque(solution, size))
        yield f"{_conversion(load, si_load)}At {words.the(member)}, torque is {calculation} {answer}."


def _ideal_steps(solution: LoadSolution) -> Iterator[str]:
    path = _single_path(solution)
    if path and {port.member for port in path}.issuperset(solution.given):
        source = words.the(path.source.member)
        load = words.the(path.load.member)
        gain = _torque_gain(solution, path)
        if gain != 1:
            yield (
                "Without loss, torque × speed is the same at both ends. The speed of"
                f" {load} is {words.fraction(1 / gain)} times that of {source},"
                f" so its torque is {words.with_decimal(gain)} times as great."
            )
        elif source != load:
            yield f"Without loss, {load} has the torque of {source}, since it turns as fast."
        return
    ideal = zip(solution.ports, solution.ideal_torques, strict=False)
    names = [port.member for port, torque in ideal if torque]
    torques = [torque for torque in solution.ideal_torques if torque]
    if torques:
        shares = " : ".join(words.fraction(torque / abs(torques[0])) for torque in torques)
        yield (
            "Without loss, torque × speed adds up to zero in every motion that the joints allow. So the"
            f" outside torques are in the ratio {' : '.join(names)} = {shares}, with clockwise positive."
        )
    else:
        yield "Without loss, the power that comes in is shared among all the ways out."


def _loss_steps(solution: LoadSolution) -> Iterator[str]:
    losses = solution.losses
    if losses.is_inferred:
        yield _inferred_efficiency_step(solution)
    elif losses.overall < 1:
        yield _overall_efficiency_step(solution)
    for joint, share in islice(losses.joints.items(), _MAX_LOSS_STEPS):
        subject = joint.phrase
        if joint.carrier:
            subject = f"As seen from {words.the(joint.carrier)}, {subject}"
        lost = solution.power_lost_in(joint)
        yield (
            f"{words.capitalised(subject)} takes {solution.format_power(lost / (1 - share))} and passes"
            f" on {percent(share)} of it, so it loses {solution.format_power(lost)}."
        )
    left_out = len(losses.joints) - _MAX_LOSS_STEPS
    if left_out > 0:
        yield f"So it goes on, for {words.counted(left_out, 'more joint')}."
    for pinion, share in losses.rims.items():
        noun = solution.axles.mechanism.rims[pinion].words.noun
        yield f"The {noun} on {words.the(pinion)} passes on {percent(share)} of the power."


def _inferred_efficiency_step(solution: LoadSolution) -> str:
    given_ports = (port for port in solution.ports if port.member in solution.given)
    output = next(port for port in given_ports if solution.power(port) < 0)
    ideal = _torque(solution, output.joint_torque)
    actual = _torque(solution, output.torque)
    return (
        f"So {words.the(output.member)} would have {ideal}, but it has {actual}. The efficiency is"
        f" {actual} ÷ {ideal} {words.equals_decimal(100 * solution.losses.overall)}%."
    )


def _overall_efficiency_step(solution: LoadSolution) -> str:
    overall = solution.losses.overall
    step = (
        f"The efficiency is {percent(overall)}. Speeds cannot give way, so the torque that comes"
        f" out is {words.decimal(overall)} times what it would be."
    )
    if solution.speeds.keys() - {port.member for port in solution.ports}:
        step += (
            " One figure does not say where the power is lost, so the members in between are"
            " shown before the loss."
        )
    return step


def _turning_port_steps(solution: LoadSolution) -> Iterator[str]:
    path = _single_path(solution)
    for port in _ports_found(solution):
        if not solution.power(port):
            continue
        torque = _torque(solution, port.torque)
        calculation = _torque_calculation(solution, path, port) if path else None
        answer = f"{calculation} {_equals(torque)}" if calculation else str(torque)
        yield f"So the torque on {words.the(port.member)} is {answer}."
    if path and path.source.member == path.load.member and solution.efficiency < 1:
        shaft, rim = (_torque(solution, port.torque) for port in path)
        place = "thread" if path.load.member in solution.axles.mechanism.screws else "rim"
        yield f"So {shaft} on the shaft goes with {rim} at the {place}."


def _torque_calculation(solution: LoadSolution, path: _PowerPath, port: Port) -> str | None:
    """Return how the torque at one end of the path follows from the other's, if that was given."""
    other = path.load if port == path.source else path.source
    if other.member not in solution.given:
        return None
    gain = _torque_gain(solution, path)
    factors = [
        str(_torque(solution, other.torque)),
        f"({words.fraction(gain)})" if gain.denominator > 1 else words.fraction(gain),
    ]
    if solution.efficiency < 1:
        factors.append(words.decimal(solution.efficiency))
    operator = " × " if port == path.load else " ÷ "
    return operator.join(factors)


def _held_port_steps(solution: LoadSolution) -> Iterator[str]:
    imbalance = sum((port.torque for port in solution.ports), Fraction(0))
    is_coaxial = len({solution.axles.axis[port.member] for port in solution.ports}) == 1
    would_cancel = solution.ideal_torques and sum(solution.ideal_torques) == 0
    if imbalance and would_cancel and is_coaxial and len(solution.ports) > 2:
        yield f"That leaves {_torque(solution, imbalance)} of drag, which the frame takes."
    why = "To balance its joints," if imbalance else "The outside torques add up to zero, so"
    for port in _ports_found(solution):
        if not solution.power(port):
            yield (
                f"{why} {words.does(port.member, 'is')} held by {_torque(solution, port.torque)},"
                f" {words.direction(port.torque)}."
            )


def _rim_force_steps(solution: LoadSolution) -> Iterator[str]:
    rims = solution.axles.mechanism.rims
    for member in dict.fromkeys(port.member for port in solution.ports if port.torque):
        is_given = member in solution.given and solution.given[member].unit.kind == "force"
        if member in rims and member in solution.travels and not is_given:
            torque = solution.torque(member, at_rim=True) or Fraction(0)
            force = torque / solution.travels[member].radius
            answer = _equals(_in_unit("N", force), Quantity.of(force, solution.unit_of("force")))
            si_torque = _in_unit("N m", torque)
            moving_part = rims[member].words.moving_part
            arm, length = _arm(solution, member)
            yield _conversion(_torque(solution, torque), si_torque) + (
                f"The force at the {moving_part} of {words.the(member)} is torque ÷ {arm}:"
                f" {si_torque} ÷ {length} {answer}."
            )


def _advantage_steps(solution: LoadSolution) -> Iterator[str]:
    """Yield the two ratios of a machine whose effort and load are both forces."""
    path = _single_path(solution)
    if not path or path.source.member == path.load.member:
        return
    ends = [port.member for port in path]
    has_rim = [end in solution.axles.mechanism.rims for end in ends]
    is_force_given = any(load.unit.kind == "force" for load in solution.given.values())
    have_sizes = all(end in solution.travels for end in ends)
    if not (have_sizes and (is_force_given or all(has_rim))):
        return
    effort, load = (abs(solution.speeds[end]) * solution.travels[end].metres for end in ends)
    if effort == load and not any(has_rim):
        yield (
            "Both rims move equally far, so the velocity ratio between them is 1. For that of a"
            " whole machine, add its crank and its wheel."
        )
    else:
        yield (
            f"The effort moves {words.decimal(effort / load)} times as far as the load: that is the"
            " velocity ratio. The mechanical advantage, load ÷ effort, is"
            f" {words.decimal(solution.efficiency * effort / load)}."
        )


def _power_steps(solution: LoadSolution) -> Iterator[str]:
    power_in = solution.power_in
    if not power_in:
        return
    power_out = power_in * solution.efficiency
    sentences = [_power_in_sentence(solution)] if solution.outcome.speed_units.unit else []
    if power_out == power_in:
        sentences.append("All of the power comes out again.")
    else:
        sentences.append(
            f"Of the power, {solution.format_power(power_out)} comes out and"
            f" {solution.format_power(power_in - power_out)} is lost, so the efficiency is"
            f" {percent(solution.efficiency)}."
        )
    yield " ".join(sentences)


def _power_in_sentence(solution: LoadSolution) -> str:
    path = _single_path(solution)
    if not path:
        return f"Power is torque × speed, and {solution.format_power(solution.power_in)} comes in."
    si_torque = _in_unit("N m", path.source.torque)
    speed = _radians_per_second(solution, path.source.member)
    watts = solution.watts(solution.power_in)
    answer = _equals(_in_unit("W", watts), Quantity.of(watts, solution.unit_of("power")))
    conversion = _conversion(_torque(solution, path.source.torque), si_torque)
    return f"{conversion}Power is torque × speed: {si_torque} × {speed} {answer} comes in."


def _worm_warning(solution: LoadSolution) -> Iterator[str]:
    """Warn of the first worm that is driven by its wheel."""
    for joint, torques in solution.joint_torques.items():
        if not (isinstance(joint, RightWorm) and torques):
            continue
        power_to_worm = torques[joint.a] * solution.speeds[joint.a]
        if power_to_worm > 0:
            yield (
                f"Here {words.does(joint.b, 'drives')} its worm. Friction locks most real worms against"
                " that, and the model leaves it out."
            )
            return


def _single_path(solution: LoadSolution) -> _PowerPath | None:
    """Return where the power comes in and goes out, if there is just one of each."""
    powered = [port for port in solution.ports if solution.power(port)]
    if len(powered) != 2:
        return None
    return _PowerPath(*sorted(powered, key=solution.power, reverse=True))


def _torque_gain(solution: LoadSolution, path: _PowerPath) -> Fraction:
    """Return the load's torque over the source's, if nothing is lost."""
    return abs(solution.speeds[path.source.member] / solution.speeds[path.load.member])


def _ports_found(solution: LoadSolution) -> list[Port]:
    """Return the ports that have a torque which was not given."""
    return [port for port in solution.ports if port.torque and port.member not in solution.given]


def _torque(solution: LoadSolution, size: Fraction | None) -> Quantity:
    return Quantity.of(abs(size or Fraction(0)), solution.unit_of("torque"))


def _in_unit(name: str, size: Fraction | None) -> Quantity:
    """Return a size in N, N m or W, the units in which a sum with metres and radians comes out."""
    return Quantity.of(abs(size or Fraction(0)), units.named(name))


def _equals(*forms: Quantity) -> str:
    """Return the end of an equation, with one amount in each of its units: "= 1500 W = 1.5 kW"."""
    sides = (f"{words.equals_decimal(form.number)} {form.unit.name}" for form in forms)
    return " ".join(dict.fromkeys(sides))


def _conversion(given: Quantity, converted: Quantity) -> str:
    """Return the sentence that goes before a sum, if an amount has to change its unit for it."""
    return "" if given == converted else f"{given} {_equals(converted)}. "


def _arm(solution: LoadSolution, member: str) -> tuple[str, str]:
    """Return the length that turns a member's force into its torque, in words and in figures."""
    travel = solution.travels[member]
    if member in solution.axles.mechanism.screws:
        return "(lead ÷ 2π)", f"({words.decimal(travel.metres)} m ÷ 2π)"
    return "radius", f"{words.decimal(travel.radius)} m"


def _radians_per_second(solution: LoadSolution, member: str) -> str:
    # That is the power, in watts, of a torque of 1 N m.
    return f"{words.decimal(solution.watts(abs(solution.speeds[member])))} rad/s"
