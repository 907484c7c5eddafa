"""The steps of a derivation, as a teacher would write them."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from typing import Any

import sympy

from gearlab.common import words
from gearlab.model.analysis.sizes import length_unit
from gearlab.model.train import mechanism_of
from gearlab.parts.belt import FlexibleDrive
from gearlab.symbolic import rims
from gearlab.symbolic.links import Link, LinkChain, seen_from
from gearlab.symbolic.notation import (
    Step,
    equals,
    equation,
    figure,
    fraction_of,
    rounded,
    speed_of,
    step,
    tex,
    value_of,
)
from gearlab.symbolic.problem import DerivationProblem

_FACTORS_IN_A_LINE = 6


def _over(top: str, bottom: str) -> str:
    return rf"\frac{{{top}}}{{{bottom}}}"


def _relative(carrier: str | None, member: str, bracket: bool, held: Collection[str] = ()) -> str:
    """Return `seen_from` as LaTeX, in the order that a teacher writes it, with 0 for the `held`."""
    speeds = ("0" if each in held else tex(speed_of(each)) for each in (member, carrier) if each)
    difference = " - ".join(speeds)
    return f"({difference})" if carrier and bracket else difference


def _factor(link: Link, top: str | None = None, bottom: str | None = None) -> str:
    fraction = _over(top or tex(link.sizes[0]), bottom or tex(link.sizes[1]))
    return f"-{fraction}" if link.joint.sign < 0 else fraction


def _law(link: Link | LinkChain) -> Any:
    near, far = link.frames
    return equation(seen_from(far, link.member), link.ratio * seen_from(near, link.source))


def laws(links: list[Link]) -> Iterator[Step]:
    """Yield a step for each law: on fixed axles, then on carriers, and then for shafts."""
    by_law = defaultdict(list)
    for link in sorted(links, key=lambda link: (link.joint.rigid, bool(link.carrier))):
        by_law[link.joint.words.law].append(link)
    for law, alike in by_law.items():
        reversing_first = sorted((link.joint for link in alike), key=lambda joint: joint.sign)
        sentences = dict.fromkeys([law, *(joint.words.aside for joint in reversing_first)])
        yield step(" ".join(filter(None, sentences)), map(_law, alike), map(_law_line, alike))


def _law_line(link: Link) -> str:
    return tex(_law(link)) if link.joint.rigid else _line(link, rf"{_factor(link)}\,")


def _line(link: Link | LinkChain, factor: str, held: Collection[str] = ()) -> str:
    """Return a law as LaTeX: the member's speed is `factor` times its source's."""
    left = _relative(link.frames[1], link.member, False, held)
    return f"{left} = {factor}{_relative(link.frames[0], link.source, True, held)}"


def _product(chain: LinkChain, cancelled: Counter[str]) -> str:
    """Return a chain's factors in the order of the drive, with some tooth counts struck out."""
    tops, bottoms = cancelled.copy(), cancelled.copy()

    def written(gear: str, size: Any, left: Counter[str]) -> str:
        left[gear] -= 1
        return rf"\cancel{{{tex(size)}}}" if left[gear] >= 0 else tex(size)

    def factor(link: Link) -> str:
        top, bottom = link.sizes
        return _factor(link, written(link.source, top, tops), written(link.member, bottom, bottoms))

    factors = [rf"\left({factor(link)}\right)" for link in chain.geared]
    starts = range(0, len(factors), _FACTORS_IN_A_LINE)
    rows = (" ".join(factors[start : start + _FACTORS_IN_A_LINE]) for start in starts)
    return _line(chain, r" \\ & \qquad \times ".join(rows) + " ")


def products(chains: list[LinkChain], speeds: Mapping[str, Fraction]) -> Iterator[Step]:
    """Yield the substitution along each chain, the cancelling, and Willis's equation."""
    if long := [chain for chain in chains if len(chain.links) > 1 and chain.geared]:
        unsimplified = [
            equation(
                seen_from(chain.frames[1], chain.member),
                sympy.Mul(
                    *(m.ratio for m in chain.geared),
                    seen_from(chain.frames[0], chain.source),
                    evaluate=False,
                ),
            )
            for chain in long
        ]
        lines = [_product(chain, Counter()) for chain in long]
        yield step("Substitute each equation into the next.", unsimplified, lines)
    idlers = {
        chain: Counter(m.source for m in chain.geared) & Counter(m.member for m in chain.geared)
        for chain in long
    }
    if cancelling := [chain for chain in long if idlers[chain]]:
        kind = "A planet" if all(chain.carrier for chain in cancelling) else "An idler"
        text = f"{kind} is driven at one mesh and drives at the next, so its tooth count cancels."
        if any(isinstance(m.joint, FlexibleDrive) for chain in cancelling for m in chain.links):
            text = "A member that is both driven and driving is an idler, and its size cancels."
        yield step(
            text,
            map(_law, cancelling),
            [_product(chain, idlers[chain]) for chain in cancelling],
        )
    # Gears that turn as one with their carrier would make the quotient 0/0.
    carried = [
        c
        for c in chains
        if all(c.frames) and speeds.get(c.source, c) != speeds.get(c.carrier or "")
    ]
    if carried:
        ends = [[_relative(c.carrier, end, False) for end in (c.member, c.source)] for c in carried]
        yield step(
            "This is Willis's equation: the ratio as seen from the carrier.",
            (
                equation(seen_from(c.carrier, c.member) / seen_from(c.carrier, c.source), c.ratio)
                for c in carried
            ),
            [f"{_over(*pair)} = {_signed(c.ratio)}" for c, pair in zip(carried, ends, strict=True)],
        )


def other_inputs(shares: Mapping[str, Any], problem: DerivationProblem) -> Step:
    """Return the step that gives each other input as its share of the source's speed."""
    source = speed_of(problem.source)
    return step(
        "There is more than one input. Write each other one as a multiple of the"
        f" {problem.role(problem.source)}'s speed.",
        (
            equation(speed_of(member), value_of(fraction_of(n)) * source)
            for member, n in shares.items()
        ),
        (
            rf"{tex(speed_of(m))} {equals(fraction_of(n), None)}\,{tex(source)}"
            for m, n in shares.items()
        ),
    )


def zeroing(chains: list[LinkChain], held: list[str], open_: list[str]) -> Step:
    """Return the step that puts in 0 for the held members, and for speeds that are left open."""
    members = held + open_
    zeros = {speed_of(member): 0 for member in members}
    touched = {chain: law for chain in chains if (law := _law(chain)).has(*zeros)}
    still = [equation(speed, 0) for speed in zeros]
    after = [equation(law.lhs.subs(zeros), law.rhs.subs(zeros)) for law in touched.values()]
    lines = []
    for chain in touched:
        times = r" \cdot " if chain.source in members and not chain.frames[0] else r"\,"
        lines.append(_line(chain, _signed(chain.ratio) + times, members))
    sentences = ["A held member does not turn, so put its speed to zero."] if held else []
    if open_:
        sentences.append(
            "With these tooth counts, a speed that nothing fixes cancels out. Any value gives the"
            " same answer, so put it to zero."
        )
    return step(" ".join(sentences), [*still, *after], [*map(tex, still), *lines])


def conclusion(
    problem: DerivationProblem, formula: Any, counts: Mapping[Any, Any], rearranged: bool
) -> Iterator[Step]:
    """Yield the ratio in symbols and in numbers, and then any speed that it gives."""
    source, wanted = problem.role(problem.source), problem.role(problem.wanted)
    ratio, left = _ratio(problem.wanted, problem.source)
    value = fraction_of(formula.xreplace(counts))
    formula = rounded(formula)
    divide = f"Divide by the {source}'s speed."
    if rearranged:
        divide = f"Solve for the {wanted}'s speed, and divide by the {source}'s speed."
    yield step(divide, [equation(ratio, formula)], [f"{left} = {_signed(formula)}"])
    meaning = f"The {wanted} stands still."
    if value:
        meaning = f"{words.capitalised(words.per_turn(value, source, wanted))}."
    put_in = " = ".join(dict.fromkeys((left, _with_counts(formula, counts))))
    outcome = equals(value, None)
    has_sizes = formula.free_symbols or mechanism_of(problem.motion.train).listed
    yield step(
        f"Put in the {_sizes(formula, problem)}. {meaning}" if has_sizes else meaning,
        [equation(ratio, value_of(value))],
        [put_in if put_in.endswith(outcome) else f"{put_in} {outcome}"],
    )
    yield from rims.given_speed(problem)
    if (speed := problem.speed) is not None:
        unit = problem.speed_units.name
        result = equation(speed_of(problem.wanted), value_of(value * speed))
        given = figure(speed, unit) if speed >= 0 else f"({figure(speed, unit)})"
        line = rf"{tex(result.lhs)} = {figure(value)} \times {given} {equals(value * speed, unit)}"
        yield step(f"Multiply by the {source}'s speed.", [result], [line], unit)
    yield from rims.straight_motion(problem, None if speed is None else value * speed)


def _sizes(formula: Any, problem: DerivationProblem) -> str:
    """Return what the numbers in a formula are."""
    letters = {symbol.name[0] for symbol in formula.free_symbols}
    if "d" not in letters:
        return "tooth counts"
    diameters = f"diameters, in {length_unit(mechanism_of(problem.motion.train)).name}"
    return f"tooth counts and the {diameters}" if "N" in letters else diameters


def both_given(problem: DerivationProblem, speed: Fraction) -> Step:
    """Return the only step there is when neither end's speed follows from the other's."""
    return step(
        "The speeds of the driver and the target were both given, so the tooth counts play no part in"
        " their ratio. To derive the speed of another member, name it with target=.",
        [equation(speed_of(problem.wanted), value_of(speed))],
        [f"{tex(speed_of(problem.wanted))} {equals(speed, problem.speed_units.name)}"],
        problem.speed_units.name,
    )


def _ratio(top: str, bottom: str) -> tuple[Any, str]:
    return speed_of(top) / speed_of(bottom), _over(tex(speed_of(top)), tex(speed_of(bottom)))


def _signed(formula: Any) -> str:
    """Return a formula as LaTeX, with a minus sign in front of the fraction or not at all."""
    top, bottom = sympy.fraction(formula)
    if bottom != 1 and top.could_extract_minus_sign() and not top.is_Add and (-top).is_Add:
        return _over(tex(sympy.expand(top)), tex(bottom))
    return tex(formula)


def _with_counts(formula: Any, counts: Mapping[Any, Any]) -> str:
    """Return a formula with its numbers written in, and nothing yet worked out."""
    written = {
        tex(symbol): figure(fraction_of(counts[symbol]), as_decimal=True)
        for symbol in formula.free_symbols
    }
    if not written:
        return tex(formula)
    symbol = "|".join(map(re.escape, sorted(written, key=len, reverse=True)))
    dotted = re.sub(rf"({symbol}|\d) (?={symbol})", r"\1 \\cdot ", _signed(formula))
    return re.sub(symbol, lambda match: written[match[0]], dotted)
