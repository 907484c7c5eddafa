"""The steps of a derivation, as a teacher would write them."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from typing import Any

import sympy

from gearlab.common import words
from gearlab.symbolic.links import Chain, Link, seen_from
from gearlab.symbolic.notation import Step, equation, speed_of, step, teeth_of, tex
from gearlab.symbolic.posing import Posed

_FACTORS_IN_A_LINE = 6


def _over(top: str, bottom: str) -> str:
    return rf"\frac{{{top}}}{{{bottom}}}"


def _relative(carrier: str | None, member: str, bracket: bool, held: Collection[str] = ()) -> str:
    """Return `seen_from` as LaTeX, in the order that a teacher writes it, with 0 for the `held`."""
    speeds = ("0" if each in held else tex(speed_of(each)) for each in (member, carrier) if each)
    difference = " - ".join(speeds)
    return f"({difference})" if carrier and bracket else difference


def _factor(link: Link, top: str | None = None, bottom: str | None = None) -> str:
    fraction = _over(top or tex(teeth_of(link.source)), bottom or tex(teeth_of(link.member)))
    return f"-{fraction}" if link.joint.sign < 0 else fraction


def _law(link: Link | Chain) -> Any:
    return equation(
        seen_from(link.carrier, link.member), link.ratio * seen_from(link.carrier, link.source)
    )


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


def _line(link: Link | Chain, factor: str, held: Collection[str] = ()) -> str:
    """Return a law as LaTeX: the member's speed is `factor` times its source's."""
    left = _relative(link.carrier, link.member, False, held)
    return f"{left} = {factor}{_relative(link.carrier, link.source, True, held)}"


def _product(chain: Chain, cancelled: Counter[str]) -> str:
    """Return a chain's factors in the order of the drive, with some tooth counts struck out."""
    tops, bottoms = cancelled.copy(), cancelled.copy()

    def written(gear: str, left: Counter[str]) -> str:
        left[gear] -= 1
        return rf"\cancel{{{tex(teeth_of(gear))}}}" if left[gear] >= 0 else tex(teeth_of(gear))

    factors = [
        rf"\left({_factor(link, written(link.source, tops), written(link.member, bottoms))}\right)"
        for link in chain.geared
    ]
    starts = range(0, len(factors), _FACTORS_IN_A_LINE)
    rows = (" ".join(factors[start : start + _FACTORS_IN_A_LINE]) for start in starts)
    return _line(chain, r" \\ & \qquad \times ".join(rows) + " ")


def products(chains: list[Chain], speeds: Mapping[str, Fraction]) -> Iterator[Step]:
    """Yield the substitution along each chain, the cancelling, and Willis's equation."""
    if long := [chain for chain in chains if len(chain.links) > 1 and chain.geared]:
        unsimplified = [
            equation(
                seen_from(chain.carrier, chain.member),
                sympy.Mul(
                    *(m.ratio for m in chain.geared),
                    seen_from(chain.carrier, chain.source),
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
        yield step(
            f"{kind} is driven at one mesh and drives at the next, so its tooth count cancels.",
            map(_law, cancelling),
            [_product(chain, idlers[chain]) for chain in cancelling],
        )
    # Gears that turn as one with their carrier would make the quotient 0/0.
    carried = [c for c in chains if c.carrier and speeds.get(c.source, c) != speeds.get(c.carrier)]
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


def other_inputs(shares: Mapping[str, Any], problem: Posed) -> Step:
    """Return the step that gives each other input as its share of the source's speed."""
    source = speed_of(problem.source)
    return step(
        "There is more than one input. Write each other one as a multiple of the"
        f" {problem.role(problem.source)}'s speed.",
        (equation(speed_of(member), n * source) for member, n in shares.items()),
        (rf"{tex(speed_of(member))} = {tex(n)}\,{tex(source)}" for member, n in shares.items()),
    )


def zeroing(chains: list[Chain], held: list[str], open_: list[str]) -> Step:
    """Return the step that puts in 0 for the held members, and for speeds that are left open."""
    members = held + open_
    zeros = {speed_of(member): 0 for member in members}
    touched = {chain: law for chain in chains if (law := _law(chain)).has(*zeros)}
    still = [equation(speed, 0) for speed in zeros]
    after = [equation(law.lhs.subs(zeros), law.rhs.subs(zeros)) for law in touched.values()]
    lines = []
    for chain in touched:
        times = r" \cdot " if chain.source in members and not chain.carrier else r"\,"
        lines.append(_line(chain, _signed(chain.ratio) + times, members))
    sentences = ["A held member does not turn, so put its speed to zero."] if held else []
    if open_:
        sentences.append(
            "With these tooth counts, a speed that nothing fixes cancels out. Any value gives the"
            " same answer, so put it to zero."
        )
    return step(" ".join(sentences), [*still, *after], [*map(tex, still), *lines])


def conclusion(
    problem: Posed, formula: Any, counts: Mapping[Any, Any], rearranged: bool
) -> Iterator[Step]:
    """Yield the ratio in symbols and in numbers, and then any speed that it gives."""
    source, wanted = problem.role(problem.source), problem.role(problem.wanted)
    ratio, left = _ratio(problem.wanted, problem.source)
    value = formula.xreplace(counts)
    divide = f"Divide by the {source}'s speed."
    if rearranged:
        divide = f"Solve for the {wanted}'s speed, and divide by the {source}'s speed."
    yield step(divide, [equation(ratio, formula)], [f"{left} = {_signed(formula)}"])
    meaning = f"The {wanted} stands still."
    if value:
        meaning = (
            f"{words.capitalised(words.per_turn(Fraction(value.p, value.q), source, wanted))}."
        )
    yield step(
        f"Put in the tooth counts. {meaning}",
        [equation(ratio, value)],
        [" = ".join(dict.fromkeys((left, _with_counts(formula, counts), tex(value))))],
    )
    if problem.speed is not None:
        speed = sympy.Rational(problem.speed)
        result = equation(speed_of(problem.wanted), value * speed)
        product = rf"{tex(value)} \times {tex(speed) if speed >= 0 else f'({tex(speed)})'}"
        line = f"{tex(result.lhs)} = {product} = {tex(result.rhs)}"
        yield step(f"Multiply by the {source}'s speed.", [result], [line])


def both_given(problem: Posed, speed: Fraction) -> Step:
    """Return the only step there is when neither end's speed follows from the other's."""
    return step(
        "The speeds of the driver and the target were both given, so the tooth counts play no part in"
        " their ratio. To derive the speed of another member, name it with target=.",
        [equation(speed_of(problem.wanted), sympy.Rational(speed))],
    )


def _ratio(top: str, bottom: str) -> tuple[Any, str]:
    return speed_of(top) / speed_of(bottom), _over(tex(speed_of(top)), tex(speed_of(bottom)))


def _signed(formula: Any) -> str:
    """Return a formula as LaTeX, with a minus sign in front of the fraction or not at all."""
    top, bottom = sympy.fraction(formula)
    if bottom != 1 and top.could_extract_minus_sign() and not top.is_Add and (-top).is_Add:
        return _over(tex(sympy.expand(top)), tex(bottom))
    return tex(formula)


def _with_counts(formula: Any, counts: Mapping[Any, int]) -> str:
    """Return a formula with its numbers written in, and nothing yet worked out."""
    written = {tex(symbol): str(counts[symbol]) for symbol in formula.free_symbols}
    if not written:
        return tex(formula)
    symbol = "|".join(map(re.escape, sorted(written, key=len, reverse=True)))
    dotted = re.sub(rf"({symbol}) (?={symbol})", r"\1 \\cdot ", _signed(formula))
    return re.sub(symbol, lambda match: written[match[0]], dotted)
