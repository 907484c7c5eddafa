"""The steps of working that follow a drive from one member to another, for an answer key."""

from collections.abc import Iterator

from gearlab.classroom.scenario.amounts import (
    Amount,
    in_decimals,
    is_linear,
    number_of,
    unit_of,
    with_equals_sign,
)
from gearlab.classroom.scenario.naming import the
from gearlab.classroom.scenario.phrases import rim_of
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.classroom.scenario.stages import DriveStage, basis_of, fixed_stages
from gearlab.classroom.scenario.working import WorkingStep
from gearlab.common import units, words
from gearlab.common.formula import Over, Symbol, Term, Word, product
from gearlab.common.pi import PI
from gearlab.common.quantities import Quantity
from gearlab.model.motion import outcome_of
from gearlab.parts.joint import Joint
from gearlab.parts.mesh import Mesh


def term(amount: Amount) -> Term:
    """Return the size of an amount, as it stands in a formula."""
    number = abs(number_of(amount))
    return Word(in_decimals(amount)) if unit_of(amount) or words.is_long(number) else number


def size_term(scenario: Scenario, member: str) -> Term:
    """Return a member's teeth or diameter, or a letter if that is hidden."""
    diameter = scenario.mechanism.diameters.get(member)
    if member == scenario.hidden:
        return Symbol("d" if diameter else "N", member)
    return term(diameter or scenario.size(member))


def sizes_multiplied(
    scenario: Scenario, route: list[DriveStage], inverted: bool = False
) -> list[Term]:
    """Return the product of each stage's first size over its last."""
    ends = ((stage.members[0], stage.members[-1]) for stage in route)
    pairs = (pair[::-1] if inverted else pair for pair in ends)
    return product(*(Over(size_term(scenario, a), size_term(scenario, b)) for a, b in pairs))


def described(route: list[DriveStage]) -> str:
    """Return a route in words, as in "from A to C, where the size of B cancels"."""
    ends = words.listed(f"{stage.members[0]} to {stage.members[-1]}" for stage in route)
    idlers = words.listed(member for stage in route for member in stage.members[1:-1])
    return f"from {ends}, where the size of {idlers} cancels" if idlers else f"from {ends}"


def by_laws(
    scenario: Scenario, end: str, hidden_size: "Term | None" = None
) -> Iterator[WorkingStep]:
    """Yield the equation of each joint that a speed rests on. Then solve for it, or a `hidden_size`."""
    joints, known = basis_of(scenario, end)
    for joint in joints:
        seen = f", seen from {the(joint.carrier)}" if joint.carrier else ""
        yield WorkingStep(f"for {joint.phrase}{seen}:", _law(scenario, joint))
    substituted = [member for member in known if member in outcome_of(scenario.motion).given]
    result: list[Term]
    if scenario.hidden and hidden_size is not None:
        substituted.append(end)
        result = [size_term(scenario, scenario.hidden), "=", hidden_size]
    else:
        speed = scenario.turning(end)
        result = [Symbol("ω", end), "=", Word(str(speed)) if isinstance(speed, Quantity) else speed]
    speeds = words.listed(_member_at_its_speed(scenario, member) for member in substituted)
    yield WorkingStep(f"put {speeds}, and solve.", result)


def one_turn(scenario: Scenario, member: str) -> str:
    """Return the clause that says how far a rim goes in one turn."""
    travel = scenario.mechanism.travels[member]
    multiplied = f"{'π' if travel.times == PI else travel.times} × {in_decimals(travel.length)}"
    distance = Quantity.of(travel.metres, travel.length.unit)
    return (
        f"in one turn, {rim_of(scenario, member)} moves {multiplied} {with_equals_sign(distance)}"
    )


def at_the_rim(scenario: Scenario, member: str, speed: Amount) -> WorkingStep:
    """Return the step between a member's turning and the speed of its rim."""
    length = scenario.mechanism.travels[member].length
    per_minute = scenario.speed(member, units.named(f"{length.unit.name}/min"))
    turning = _and_so(scenario.turning(member), scenario.speed(member, units.named("rpm")))
    return WorkingStep(
        f"{one_turn(scenario, member)}. At {turning}, that is {_and_so(per_minute, speed)}."
    )


def to_the_speed_of(scenario: Scenario, end: str) -> Iterator[WorkingStep]:
    """Yield the steps from the given speeds to the turning of another member."""
    for member, speed in scenario.given.items():
        if is_linear(speed):
            yield at_the_rim(scenario, member, speed)
    source = scenario.source
    route = fixed_stages(scenario, source, end)
    if route:
        start = [term(scenario.turning(source))] if scenario.inputs else []
        factors = product(*start, sizes_multiplied(scenario, route))
        yield WorkingStep(
            f"go {described(route)}. Each stage multiplies the speed by one size over the other.",
            [*factors, "=", term(scenario.turning(end))],
        )
        if scenario.convention and source == scenario.train.driver:
            yield WorkingStep(
                f"the gear ratio, as {scenario.convention}, is {scenario.ratio(end).written}."
            )
    elif end != source:
        yield from by_laws(scenario, end)


def span(scenario: Scenario, mesh: Mesh, with_module: bool) -> list[Term]:
    """Return twice a mesh's centre distance: as a length `with_module`, and otherwise in teeth."""
    inner, outer = mesh.inner_first
    teeth: list[Term] = [
        size_term(scenario, outer),
        "+" if mesh.sign < 0 else "−",
        size_term(scenario, inner),
    ]
    module = Quantity(scenario.mechanism.module_of(inner), scenario.mechanism.length_unit)
    return product(term(module), ["(", *teeth, ")"]) if with_module else teeth


def _and_so(speed: Amount, converted: Amount) -> str:
    """Return a speed, and then the same in another unit if its unit differs."""
    if unit_of(speed) == unit_of(converted):
        return in_decimals(speed)
    return f"{in_decimals(speed)} {with_equals_sign(converted)}"


def _member_at_its_speed(scenario: Scenario, member: str) -> str:
    minus = "−" if scenario.motion.speeds[member] < 0 else ""
    return f"{the(member)} at {minus}{in_decimals(scenario.turning(member))}"


def _law(scenario: Scenario, joint: Joint) -> list[Term]:
    def side(end: str) -> list[Term]:
        frame = joint.frame(end)
        speed = Symbol("ω", end)
        relative: Term = ["(", speed, "−", Symbol("ω", frame), ")"] if frame else speed
        return [relative] if joint.rigid else product(relative, size_term(scenario, end))

    minus: list[Term] = [] if joint.sign > 0 else ["−"]
    return [*side(joint.a), "=", *minus, *side(joint.b)]
