"""The steps of a derivation from the mesh equations, as a teacher would write them."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction

import sympy

from gearlab.common import words
from gearlab.common.pi import has_pi
from gearlab.model.analysis.sizes import length_unit
from gearlab.model.train import mechanism_of
from gearlab.parts.belt import FlexibleDrive
from gearlab.symbolic import rim_steps
from gearlab.symbolic.links import Link, LinkChain, relative_speed
from gearlab.symbolic.notation import (
    equation,
    number_in_latex,
    result_in_latex,
    round_pi_terms,
    speed_symbol,
    to_fraction,
    to_latex,
    to_sympy,
)
from gearlab.symbolic.problem import DerivationProblem
from gearlab.symbolic.sizes import SizeValues
from gearlab.symbolic.step import Step, make_step

_FACTORS_IN_A_LINE = 6


def law_steps(links: list[Link]) -> Iterator[Step]:
    """Yield a step for each law: on fixed axles, then on carriers, and then for shafts."""
    by_law = defaultdict(list)
    for link in sorted(links, key=lambda link: (link.joint.rigid, bool(link.carrier))):
        by_law[link.joint.words.law].append(link)
    for law, alike in by_law.items():
        reversing_first = sorted((link.joint for link in alike), key=lambda joint: joint.sign)
        asides = dict.fromkeys(joint.words.note for joint in reversing_first)  # Each just once.
        text = " ".join(sentence for sentence in (law, *asides) if sentence)
        yield make_step(text, map(_law, alike), map(_link_law_latex, alike))


def substitution_steps(chains: list[LinkChain]) -> Iterator[Step]:
    """Yield the substitution along each chain, and then the cancelling of any idlers."""
    long = [chain for chain in chains if len(chain.links) > 1 and chain.geared]
    if long:
        yield make_step(
            "Substitute each equation into the next.",
            map(_unsimplified_law, long),
            [_product_latex(chain, cancelled=Counter()) for chain in long],
        )
    cancelling = [chain for chain in long if _idlers(chain)]
    if not cancelling:
        return
    joints = (link.joint for chain in cancelling for link in chain.links)
    if any(isinstance(joint, FlexibleDrive) for joint in joints):
        text = "A member that is both driven and driving is an idler, and its size cancels."
    else:
        kind = "A planet" if all(chain.carrier for chain in cancelling) else "An idler"
        text = f"{kind} is driven at one mesh and drives at the next, so its tooth count cancels."
    lines = [_product_latex(chain, cancelled=_idlers(chain)) for chain in cancelling]
    yield make_step(text, map(_law, cancelling), lines)


def willis_steps(chains: list[LinkChain], speeds: Mapping[str, Fraction]) -> Iterator[Step]:
    """Yield Willis's equation for the chains that are seen from a carrier, if there are any."""
    equations = []
    lines = []
    for chain in chains:
        carrier = chain.carrier
        if carrier is None or not all(chain.frames):
            continue
        if chain.source in speeds and speeds[chain.source] == speeds.get(carrier):
            continue  # Gears that turn as one with their carrier would make the quotient 0/0.
        quotient = relative_speed(carrier, chain.member) / relative_speed(carrier, chain.source)
        equations.append(equation(quotient, chain.ratio))
        top = _relative_speed_latex(carrier, chain.member)
        bottom = _relative_speed_latex(carrier, chain.source)
        lines.append(f"{_fraction_latex(top, bottom)} = {_formula_latex(chain.ratio)}")
    if equations:
        text = "This is Willis's equation: the ratio as seen from the carrier."
        yield make_step(text, equations, lines)


def other_inputs_step(inputs: Mapping[str, sympy.Rational], problem: DerivationProblem) -> Step:
    """Return the step that gives each other input as a multiple of the source's speed."""
    source = speed_symbol(problem.source)
    multiples = {speed_symbol(member): to_fraction(times) for member, times in inputs.items()}
    return make_step(
        "There is more than one input. Write each other one as a multiple of the"
        f" {problem.role(problem.source)}'s speed.",
        (equation(speed, to_sympy(times) * source) for speed, times in multiples.items()),
        (
            rf"{to_latex(speed)} {result_in_latex(times, None)}\,{to_latex(source)}"
            for speed, times in multiples.items()
        ),
    )


def zero_speeds_step(chains: list[LinkChain], held: list[str], free: list[str]) -> Step:
    """Return the step that puts in 0 for the held members, and for those that nothing fixes."""
    members = held + free
    zeros = {speed_symbol(member): 0 for member in members}
    equations = [equation(speed, 0) for speed in zeros]
    lines = [to_latex(each) for each in equations]
    for chain in chains:
        law = _law(chain)
        if law.has(*zeros):
            equations.append(equation(law.lhs.subs(zeros), law.rhs.subs(zeros)))
            is_times_zero = chain.source in members and not chain.frames[0]
            times = r" \cdot " if is_times_zero else r"\,"
            lines.append(_law_latex(chain, _formula_latex(chain.ratio) + times, members))
    sentences = ["A held member does not turn, so put its speed to zero."] if held else []
    if free:
        sentences.append(
            "With these tooth counts, a speed that nothing fixes cancels out. Any value gives the"
            " same answer, so put it to zero."
        )
    return make_step(" ".join(sentences), equations, lines)


def result_steps(
    problem: DerivationProblem, formula: sympy.Expr, sizes: SizeValues, must_rearrange: bool
) -> Iterator[Step]:
    """Yield the ratio in symbols and in numbers, and then any speed that it gives."""
    source = problem.role(problem.source)
    wanted = problem.role(problem.wanted)
    top = speed_symbol(problem.wanted)
    bottom = speed_symbol(problem.source)
    left = _fraction_latex(to_latex(top), to_latex(bottom))
    value = to_fraction(formula.xreplace(sizes))
    formula = round_pi_terms(formula)

    text = f"Divide by the {source}'s speed."
    if must_rearrange:
        text = f"Solve for the {wanted}'s speed, and divide by the {source}'s speed."
    line = f"{left} = {_formula_latex(formula)}"
    yield make_step(text, [equation(top / bottom, formula)], [line])

    text = f"The {wanted} stands still."
    if value:
        text = f"{words.capitalised(words.per_turn(value, source, wanted))}."
    if formula.free_symbols or mechanism_of(problem.motion.train).listed_joints:
        text = f"Put in the {_name_of_sizes(formula, problem)}. {text}"
    substituted = _substituted_latex(formula, sizes)
    line = f"{left} = {substituted}"
    if has_pi(value) or substituted != number_in_latex(value):  # There is something to work out.
        line += f" {result_in_latex(value, None)}"
    yield make_step(text, [equation(top / bottom, to_sympy(value))], [line])

    yield from rim_steps.turning_speed_steps(problem)
    speed = None
    if problem.speed is not None:
        speed = value * problem.speed
        unit = problem.speed_units.name
        given = number_in_latex(problem.speed, unit)
        if problem.speed < 0:
            given = f"({given})"
        product = rf"{number_in_latex(value)} \times {given}"
        line = f"{to_latex(top)} = {product} {result_in_latex(speed, unit)}"
        result = equation(top, to_sympy(speed))
        yield make_step(f"Multiply by the {source}'s speed.", [result], [line], unit)
    yield from rim_steps.linear_speed_steps(problem, speed)


def both_given_step(problem: DerivationProblem, speed: Fraction) -> Step:
    """Return the only step there is when neither end's speed follows from the other's."""
    wanted = speed_symbol(problem.wanted)
    unit = problem.speed_units.name
    return make_step(
        "The speeds of the driver and the target were both given, so the tooth counts play no part in"
        " their ratio. To derive the speed of another member, name it with target=.",
        [equation(wanted, to_sympy(speed))],
        [f"{to_latex(wanted)} {result_in_latex(speed, unit)}"],
        unit,
    )


def _law(link: Link | LinkChain) -> sympy.Eq:
    source_frame, member_frame = link.frames
    source = relative_speed(source_frame, link.source)
    return equation(relative_speed(member_frame, link.member), link.ratio * source)


def _unsimplified_law(chain: LinkChain) -> sympy.Eq:
    """Return a chain's law with a factor for each mesh, and nothing cancelled."""
    source_frame, member_frame = chain.frames
    factors = [*(link.ratio for link in chain.geared), relative_speed(source_frame, chain.source)]
    return equation(relative_speed(member_frame, chain.member), sympy.Mul(*factors, evaluate=False))


def _idlers(chain: LinkChain) -> Counter[str]:
    """Return how many times each member's size is both above and below the line."""
    driving = Counter(link.source for link in chain.geared)
    driven = Counter(link.member for link in chain.geared)
    return driving & driven


def _name_of_sizes(formula: sympy.Expr, problem: DerivationProblem) -> str:
    """Return what the numbers in a formula are."""
    letters = {symbol.name[0] for symbol in formula.free_symbols}
    if "d" not in letters:
        return "tooth counts"
    diameters = f"diameters, in {length_unit(mechanism_of(problem.motion.train)).name}"
    return f"tooth counts and the {diameters}" if "N" in letters else diameters


def _fraction_latex(top: str, bottom: str) -> str:
    return rf"\frac{{{top}}}{{{bottom}}}"


def _relative_speed_latex(carrier: str | None, member: str, zeros: Collection[str] = ()) -> str:
    """Return `relative_speed` in the order that a teacher writes it, with 0 for the `zeros`."""
    members = [member, carrier] if carrier else [member]
    return " - ".join("0" if each in zeros else to_latex(speed_symbol(each)) for each in members)


def _factor_latex(link: Link, top: str, bottom: str) -> str:
    fraction = _fraction_latex(top, bottom)
    return f"-{fraction}" if link.joint.sign < 0 else fraction


def _link_law_latex(link: Link) -> str:
    if link.joint.rigid:
        return to_latex(_law(link))
    top, bottom = map(to_latex, link.sizes)
    return _law_latex(link, rf"{_factor_latex(link, top, bottom)}\,")


def _law_latex(link: Link | LinkChain, factor: str, zeros: Collection[str] = ()) -> str:
    """Return a law: the member's speed is `factor` times its source's."""
    source_frame, member_frame = link.frames
    member = _relative_speed_latex(member_frame, link.member, zeros)
    source = _relative_speed_latex(source_frame, link.source, zeros)
    if source_frame:
        source = f"({source})"
    return f"{member} = {factor}{source}"


def _product_latex(chain: LinkChain, cancelled: Counter[str]) -> str:
    """Return a chain's factors in the order of the drive, with some tooth counts struck out."""
    to_cancel_above = cancelled.copy()
    to_cancel_below = cancelled.copy()

    def size_latex(gear: str, size: sympy.Symbol, to_cancel: Counter[str]) -> str:
        if not to_cancel[gear]:
            return to_latex(size)
        to_cancel[gear] -= 1
        return rf"\cancel{{{to_latex(size)}}}"

    factors = []
    for link in chain.geared:
        source_size, member_size = link.sizes
        top = size_latex(link.source, source_size, to_cancel_above)
        bottom = size_latex(link.member, member_size, to_cancel_below)
        factors.append(rf"\left({_factor_latex(link, top, bottom)}\right)")
    starts = range(0, len(factors), _FACTORS_IN_A_LINE)
    rows = (" ".join(factors[start : start + _FACTORS_IN_A_LINE]) for start in starts)
    return _law_latex(chain, r" \\ & \qquad \times ".join(rows) + " ")


def _formula_latex(formula: sympy.Expr) -> str:
    """Return a formula with a minus sign in front of the fraction, or not at all."""
    top, bottom = sympy.fraction(formula)
    if bottom != 1 and top.could_extract_minus_sign() and not top.is_Add and (-top).is_Add:
        return _fraction_latex(to_latex(sympy.expand(top)), to_latex(bottom))
    return to_latex(formula)


def _substituted_latex(formula: sympy.Expr, sizes: SizeValues) -> str:
    """Return a formula with its numbers written in, and nothing yet worked out.

    The numbers go into the LaTeX, since sympy would work them out or put them in another order.
    """
    numbers = {
        to_latex(symbol): number_in_latex(to_fraction(sizes[symbol]), as_decimal=True)
        for symbol in formula.free_symbols
    }
    if not numbers:
        return to_latex(formula)
    any_symbol = "|".join(map(re.escape, sorted(numbers, key=len, reverse=True)))
    # Symbols side by side are a product, but numbers need a dot between them.
    dotted = re.sub(rf"({any_symbol}|\d) (?={any_symbol})", r"\1 \\cdot ", _formula_latex(formula))
    return re.sub(any_symbol, lambda match: numbers[match[0]], dotted)
