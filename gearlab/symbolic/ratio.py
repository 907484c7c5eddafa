"""Deriving a train's speed ratio from its mesh equations."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import sympy

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.common.frozen import FrozenDict
from gearlab.model.train import Motion, Train
from gearlab.symbolic.links import Chain, Link, chained, links_to_target, seen_from
from gearlab.symbolic.notation import Step, Working, equation, speed_of, step, teeth_of, tex
from gearlab.symbolic.posing import posed

MAX_CHAINS = 12
_FACTORS_IN_A_LINE = 6
_SOLVE_AND_DIVIDE = "Solve for the target's speed, and divide by the driver's speed."


@dataclass(frozen=True, repr=False)
class Derivation(Working):
    """The working from a train's meshes to its speed ratio."""

    speed_ratio: Any
    """ω_target / ω_driver, as a sympy expression in the tooth counts."""
    teeth: Mapping[str, Any]
    """The sympy symbol for each gear's tooth count."""
    steps: tuple[Step, ...]

    def __repr__(self) -> str:
        return f"<Derivation: speed_ratio = {self.speed_ratio}>"


def derive(
    train: Train | Motion,
    *,
    driver: str | None = None,
    target: str | None = None,
    held: str | Iterable[str] | None = None,
) -> Derivation:
    """Return the working for ω_target / ω_driver. `held` takes the place of the train's own.

    >>> from gearlab import planetary_train, simple_train
    >>> derive(simple_train(12, 30, 24))
    <Derivation: speed_ratio = N_A/N_C>
    >>> derive(planetary_train(sun=18, planet=12, ring=42))
    <Derivation: speed_ratio = N_sun/(N_ring + N_sun)>
    """
    motion = posed(train, driver, target, held)
    gears = motion.train.gears
    counts = {teeth_of(gear): teeth for gear, teeth in gears.items()}
    links, fixed = links_to_target(motion)
    # Whatever else is given, as a multiple of the driver's speed: 0 for a held member.
    still = {member: motion.speeds[member] / motion.speeds[motion.driver] for member in fixed}
    carriers = {link.carrier for link in links if link.carrier}
    chains = chained(links, {motion.driver, motion.target, *still, *carriers})
    steps = [*_laws(links), *_products(chains, motion.speeds)]
    if len(chains) == 1 and not carriers and not still and chains[0].source == motion.driver:
        formula = chains[0].ratio
    else:
        formula = _solved(chains, motion, still)
        steps += _setting_up(chains, still, motion.driver)
    ratio = speed_of(motion.target) / speed_of(motion.driver)
    left = _over(tex(speed_of(motion.target)), tex(speed_of(motion.driver)))
    value = formula.subs(counts)
    divide = _SOLVE_AND_DIVIDE if carriers or still else "Divide by the driver's speed."
    steps += [
        step(divide, [equation(ratio, formula)], [f"{left} = {_signed(formula)}"]),
        step(
            f"Put in the tooth counts. {_meaning(Fraction(value.p, value.q))}",
            [equation(ratio, value)],
            [" = ".join(dict.fromkeys((left, _with_counts(formula, counts), tex(value))))],
        ),
    ]
    if (speed := sympy.Rational(motion.speeds[motion.driver])) != 1:
        result = equation(speed_of(motion.target), value * speed)
        product = rf"{tex(value)} \times {tex(speed) if speed > 0 else f'({tex(speed)})'}"
        line = f"{tex(result.lhs)} = {product} = {tex(result.rhs)}"
        steps.append(step("Multiply by the driver's speed.", [result], [line]))
    return Derivation(formula, FrozenDict((gear, teeth_of(gear)) for gear in gears), tuple(steps))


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


def _laws(links: list[Link]) -> Iterator[Step]:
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


def _products(chains: list[Chain], speeds: Mapping[str, Fraction]) -> Iterator[Step]:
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


def _setting_up(chains: list[Chain], still: Mapping[str, Fraction], driver: str) -> Iterator[Step]:
    if inputs := {member: sympy.Rational(share) for member, share in still.items() if share}:
        yield step(
            "There is more than one input. Write each other one as a multiple of the driver's speed.",
            (equation(speed_of(member), n * speed_of(driver)) for member, n in inputs.items()),
            (rf"{tex(speed_of(m))} = {tex(n)}\,{tex(speed_of(driver))}" for m, n in inputs.items()),
        )
    zeros = {speed_of(member): 0 for member, share in still.items() if not share}
    if not zeros:
        return
    touched = {chain: law for chain in chains if (law := _law(chain)).has(*zeros)}
    held = [equation(speed, 0) for speed in zeros]
    after = [equation(law.lhs.subs(zeros), law.rhs.subs(zeros)) for law in touched.values()]
    members = [member for member, share in still.items() if not share]
    lines = []
    for chain in touched:
        times = r" \cdot " if chain.source in members and not chain.carrier else r"\,"
        lines.append(_line(chain, _signed(chain.ratio) + times, members))
    text = "A held member does not turn, so put its speed to zero."
    yield step(text, [*held, *after], [*map(tex, held), *lines])


def _solved(chains: list[Chain], motion: Motion, still: Mapping[str, Fraction]) -> Any:
    if len(chains) > MAX_CHAINS:
        raise GearlabError(
            f"The formula would need {len(chains)} equations at once, and the limit is {MAX_CHAINS}."
            " Derive one stage at a time, with driver= and target=."
        )
    known = {speed_of(m): sympy.Rational(n) for m, n in {**still, motion.driver: 1}.items()}
    wanted = speed_of(motion.target)
    if wanted in known:
        return known[wanted]
    system = [(law.lhs - law.rhs).subs(known) for law in map(_law, chains)]
    counts = set(map(teeth_of, motion.train.gears))
    speeds = {symbol for row in system for symbol in row.free_symbols} - counts
    unknowns = [wanted, *sorted(speeds - {wanted}, key=str)]
    ((formula, *_),) = sympy.linsolve(system, unknowns)
    # With these tooth counts an open speed may drop out, which the formula then takes as zero.
    return sympy.factor(formula.subs(dict.fromkeys(unknowns, 0)))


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


def _meaning(ratio: Fraction) -> str:
    return f"{words.capitalised(words.per_turn(ratio))}." if ratio else "The target stands still."
