"""One notation for every derivation: N for teeth, d for diameter, ω for speed; names stay text."""

import re
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import sympy

from gearlab.common import words
from gearlab.common.pi import has_pi
from gearlab.drawing.train_view import short

_LETTERS = {"N": "N", "ω": r"\omega", "s": "s", "d": "d", "v": "v"}
# Written for math mode, where MathJax, KaTeX and LaTeX agree. Markdown would read the brackets.
_SIGNS = {c: f"\\{c}" for c in "_&#%{}$ "} | {
    "\\": r"\backslash ",
    "<": r"{\lt}",
    ">": r"{\gt}",
    "^": r"\hat{\ }",
    "~": r"{\sim}",
    "`": r"\grave{\ }",
    "*": r"{\ast}",
    "|": r"{\vert}",
    "[": r"{\lbrack}",
    "]": r"{\rbrack}",
}


def name_in_latex(name: str) -> str:
    r"""Return a member's name as LaTeX that shows just those characters.

    >>> print(name_in_latex("third_p"), name_in_latex("<$"))
    \text{third}\_\text{p} {\lt}\$
    """
    shown = short(name, most=len(name))
    pieces = re.split(f"([{re.escape(''.join(_SIGNS))}])", shown)
    return "".join(_SIGNS.get(piece, rf"\text{{{piece}}}") for piece in pieces if piece)


class Subscripted(sympy.Symbol):  # type: ignore[misc]
    """A letter with a member's name below it. sympy itself would read "beta" or "a^b" as markup."""

    def _latex(self, printer: Any) -> str:
        letter, _, member = self.name.partition("_")
        return f"{_LETTERS[letter]}_{{{name_in_latex(member)}}}"


def teeth_of(gear: str) -> Any:
    """Return the symbol N for a gear's tooth count."""
    return Subscripted(f"N_{gear}", positive=True, integer=True)


def diameter_of(wheel: str) -> Any:
    """Return the symbol d for a diameter."""
    return Subscripted(f"d_{wheel}", positive=True)


def speed_of(member: str) -> Any:
    """Return the symbol ω for a member's speed."""
    return Subscripted(f"ω_{member}", real=True)


def tex(expression: Any) -> str:
    """Return an expression as LaTeX."""
    return str(sympy.latex(expression))


def fraction_of(rational: Any) -> Fraction:
    """Return one of sympy's rationals as a fraction."""
    return Fraction(rational.p, rational.q)


def value_of(number: Fraction) -> Any:
    """Return a number for sympy: a rational, unless π has entered it."""
    return sympy.Float(sympy.Rational(number), 15) if has_pi(number) else sympy.Rational(number)


def rounded(formula: Any) -> Any:
    """Return a formula as it is or, if π has entered its numbers, with those as decimals."""
    numbers = map(fraction_of, formula.atoms(sympy.Rational))
    if not any(map(has_pi, numbers)):
        return formula
    # Over one denominator, π's own terms stand as huge whole numbers above and below the line.
    top, bottom = map(sympy.expand, sympy.fraction(sympy.together(formula)))
    unit = max(abs(term.as_coeff_Mul()[0]) for term in sympy.Add.make_args(bottom))
    formula = sympy.expand(top / unit) / sympy.expand(bottom / unit)
    inexact = (n for n in formula.atoms(sympy.Rational) if has_pi(fraction_of(n)))
    return formula.xreplace({number: sympy.Float(number, 6) for number in inexact})


def figure(number: Fraction, unit: str | None = None, as_decimal: bool = False) -> str:
    """Return a number and its unit as LaTeX. It is rounded only if π has entered it."""
    if has_pi(number) or (as_decimal and words.to_figures(number, 7) == number):
        digits = words.rounded(number, 4 if has_pi(number) else 7).replace("−", "-")
        written = re.sub(r"e\+?(.*)", r" \\times 10^{\1}", digits)
    else:
        written = tex(sympy.Rational(number))
    return rf"{written}\ \text{{{unit}}}" if unit else written


def equals(number: Fraction, unit: str | None) -> str:
    """Return a result with the sign that leads to it, which says whether it is exact."""
    sign = r"\approx" if has_pi(number) else "="
    written = f"{sign} {figure(number, unit)}"
    if unit and number.denominator > 1 and not has_pi(number):
        decimal = Fraction(words.to_figures(number))
        sign = "=" if decimal == number else r"\approx"
        return f"{written} {sign} {figure(decimal, unit, as_decimal=True)}"
    return written


def equation(left: Any, right: Any) -> Any:
    """Return an equation that sympy leaves as it is written."""
    return sympy.Eq(left, right, evaluate=False)


@dataclass(frozen=True, repr=False)
class Step:
    """One step of the working."""

    text: str
    """What is done, in words. It holds no names, so it is safe in any markup."""
    equations: tuple[Any, ...]
    """What that gives, as sympy equations."""
    _lines: tuple[str, ...]
    """The same equations as they are displayed."""
    _unit: str | None
    """That of the last equation."""
    _plain: str = ""
    """What stands for the equations in plain text, if it is not their own repr."""

    def __repr__(self) -> str:
        if self._plain:
            return f"{self.text}\n{textwrap.indent(self._plain, '    ')}"
        lines = (
            f"    {eq.lhs} = {eq.rhs.n(6) if eq.rhs.is_Float else eq.rhs}" for eq in self.equations
        )
        return words.with_unit("\n".join([self.text, *lines]), self._unit)

    def _repr_markdown_(self) -> str:
        lines = r" \\[6pt] ".join(f"& {line}" for line in self._lines)
        formulas = f"\n\n$$\\begin{{aligned}} {lines} \\end{{aligned}}$$" if lines else ""
        return self.text + formulas


def step(
    text: str, equations: Iterable[Any], latex: Iterable[str] | None = None, unit: str | None = None
) -> Step:
    """Return a step, displayed as sympy prints its equations unless `latex` is given."""
    written = tuple(equations)
    return Step(text, written, tuple(map(tex, written) if latex is None else latex), unit)


class Working:
    """Steps that display as numbered prose and formulas."""

    steps: tuple[Step, ...]

    def __str__(self) -> str:
        return "\n".join(f"{number}. {step!r}" for number, step in enumerate(self.steps, 1))

    def _repr_markdown_(self) -> str:
        numbered = enumerate(self.steps, 1)
        return "\n\n".join(f"**{number}.** {step._repr_markdown_()}" for number, step in numbered)

    def _repr_latex_(self) -> str:
        lines = [
            line
            for number, step in enumerate(self.steps, 1)
            for line in (
                rf"&\text{{{number}. {step.text}}}",
                *(rf"&\qquad {f}" for f in step._lines),
            )
        ]
        return "$$\\begin{aligned}\n" + " \\\\[6pt]\n".join(lines) + "\n\\end{aligned}$$"
