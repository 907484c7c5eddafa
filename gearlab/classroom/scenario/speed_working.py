"""The steps of working that follow a drive from one member to another, for an answer key."""

from collections.abc import Iterator

from gearlab.classroom.scenario.amounts import (
    Amount,
    format_result,
    is_linear,
    number_of,
    unit_of,
    with_equals_sign,
)
from gearlab.classroom.scenario.member_names import the, with_verb
from gearlab.classroom.scenario.phrases import rim_phrase
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.classroom.scenario.stages import DriveStage, fixed_stages, speed_basis
from gearlab.classroom.scenario.working_step import WorkingStep
from gearlab.common import units, words
from gearlab.common.formula import Over, Symbol, Term, Word, product
from gearlab.common.pi import PI
from gearlab.common.quantities import Quantity
from gearlab.model.motion import outcome_of
from gearlab.parts.joint import Joint
from gearlab.parts.mesh import Mesh


def amount_term(amount: Amount) -> Term:
    """Return the size of an amount, as it stands in a formula."""
    number = abs(number_of(amount))
    return Word(format_result(amount)) if unit_of(amount) or words.is_long(number) else number


def size_term(scenario: Scenario, member: str) -> Term:
    """Return a member's teeth or diameter, or a letter if that is hidden."""
    diameter = scenario.mechanism.diameters.get(member)
    if member == scenario.hidden:
        return Symbol("d" if diameter else "N", member)
    if member in scenario.mechanism.reducer_of:
        return Word(format_result(scenario.size(member)))
    return amount_term(diameter or scenario.size(member))


def size_product(scenario: Scenario, route: list[DriveStage], inverted: bool = False) -> list[Term]:
    """Return the product of each stage's first size over its last."""
    ends = ((stage.members[0], stage.members[-1]) for stage in route)
    pairs = (pair[::-1] if inverted else pair for pair in ends)
    return product(*(Over(size_term(scenario, a), size_term(scenario, b)) for a, b in pairs))


def describe_route(route: list[DriveStage]) -> str:
    """Return a route in words, as in "from A to C, where the size of B cancels"."""
    ends = words.listed(f"{stage.members[0]} to {stage.members[-1]}" for stage in route)
    idlers = words.listed(member for stage in route for member in stage.members[1:-1])
    return f"from {ends}, where the size of {idlers} cancels" if idlers else f"from {ends}"


def equation_steps(
    scenario: Scenario, end: str, hidden_size: "Term | None" = None
) -> Iterator[WorkingStep]:
    """Yield the equation of each joint that a speed rests on. Then solve for it, or a `hidden_size`."""
    joints, known = speed_basis(scenario, end)
    for joint in joints:
        seen = f", seen from {the(joint.carrier)}" if joint.carrier else ""
        yield WorkingStep(f"for {joint.phrase}{seen}:", _joint_equation(scenario, joint))
    substituted = [member for member in known if member in outcome_of(scenario.motion).given]
    result: list[Term]
    if scenario.hidden and hidden_size is not None:
        substituted.append(end)
        result = [size_term(scenario, scenario.hidden), "=", hidden_size]
    else:
        speed = scenario.angular_speed(end)
        result = [Symbol("ω", end), "=", Word(str(speed)) if isinstance(speed, Quantity) else speed]
    speeds = words.listed(_member_at_its_speed(scenario, member) for member in substituted)
    yield WorkingStep(f"put {speeds}, and solve.", result)


def travel_clause(scenario: Scenario, member: str) -> str:
    """Return the clause that says how far a rim goes in one turn."""
    travel = scenario.mechanism.travels[member]
    multiplied = f"{'π' if travel.times == PI else travel.times} × {format_result(travel.length)}"
    distance = Quantity.of(travel.metres, travel.length.unit)
    return f"in one turn, {rim_phrase(scenario, member)} moves {multiplied} {with_equals_sign(distance)}"


def rim_speed_step(scenario: Scenario, member: str, speed: Amount) -> WorkingStep:
    """Return the step between a member's turning and the speed of its rim."""
    length = scenario.mechanism.travels[member].length
    per_minute = scenario.speed(member, units.named(f"{length.unit.name}/min"))
    turning = _with_conversion(
        scenario.angular_speed(member), scenario.speed(member, units.named("rpm"))
    )
    return WorkingStep(
        f"{travel_clause(scenario, member)}. At {turning}, that is {_with_conversion(per_minute, speed)}."
    )


def speed_steps(scenario: Scenario, end: str) -> Iterator[WorkingStep]:
    """Yield the steps from the given speeds to the turning of another member."""
    for member, speed in scenario.given.items():
        if is_linear(speed):
            yield rim_speed_step(scenario, member, speed)
    source = scenario.source
    route = fixed_stages(scenario, source, end)
    if route:
        start = [amount_term(scenario.angular_speed(source))] if scenario.inputs else []
        factors = product(*start, size_product(scenario, route))
        yield WorkingStep(
            f"go {describe_route(route)}. Each stage multiplies the speed by one size over the other.",
            [*factors, "=", amount_term(scenario.angular_speed(end))],
        )
        if scenario.convention and source == scenario.train.driver:
            ratio = scenario.ratio(end)
            yield WorkingStep(f"the {ratio.label}, as {ratio.convention}, is {ratio.written}.")
    elif end != source and scenario.axles.body[end] == scenario.axles.body[source]:
        yield WorkingStep(f"{with_verb(end, 'turns')} with {the(source)}, on one shaft.")
    elif end != source:
        yield from equation_steps(scenario, end)


def span_terms(scenario: Scenario, mesh: Mesh, with_module: bool) -> list[Term]:
    """Return twice a mesh's centre distance: as a length `with_module`, and otherwise in teeth."""
    inner, outer = mesh.inner_first
    teeth: list[Term] = [
        size_term(scenario, outer),
        "+" if mesh.sign < 0 else "−",
        size_term(scenario, inner),
    ]
    module = Quantity(scenario.mechanism.module_of(inner), scenario.mechanism.length_unit)
    return product(amount_term(module), ["(", *teeth, ")"]) if with_module else teeth


def _with_conversion(speed: Amount, converted: Amount) -> str:
    """Return a speed, and then the same in another unit if its unit differs."""
    if unit_of(speed) == unit_of(converted):
        return format_result(speed)
    return f"{format_result(speed)} {with_equals_sign(converted)}"


def _member_at_its_speed(scenario: Scenario, member: str) -> str:
    minus = "−" if scenario.motion.speeds[member] < 0 else ""
    return f"{the(member)} at {minus}{format_result(scenario.angular_speed(member))}"


def _joint_equation(scenario: Scenario, joint: Joint) -> list[Term]:
    def side(end: str) -> list[Term]:
        frame = joint.reference_frame(end)
        speed = Symbol("ω", end)
        relative: Term = ["(", speed, "−", Symbol("ω", frame), ")"] if frame else speed
        return [relative] if joint.rigid else product(relative, size_term(scenario, end))

    minus: list[Term] = [] if joint.sign > 0 else ["−"]
    return [*side(joint.a), "=", *minus, *side(joint.b)]
