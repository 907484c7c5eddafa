"""The notation of every derivation: its symbols, and its numbers in LaTeX.

N is a tooth count, d a diameter, ω a turning speed, v a straight speed and s a direction. b and t
are the radii of a base circle and a tip circle, and R is a reducer's ratio.
"""

import re
from fractions import Fraction
from typing import Any

import sympy

from gearlab.common import words
from gearlab.common.pi import has_pi
from gearlab.drawing.core.text import truncate_name

_LETTERS = {"N": "N", "ω": r"\omega", "s": "s", "d": "d", "v": "v", "b": "b", "t": "t", "R": "R"}
# Written for math mode, where MathJax, KaTeX and LaTeX agree. Markdown would read the brackets.
_ESCAPES = {c: f"\\{c}" for c in "_&#%{}$ "} | {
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
    shown = truncate_name(name, most=len(name))
    pieces = re.split(f"([{re.escape(''.join(_ESCAPES))}])", shown)
    return "".join(_ESCAPES.get(piece, rf"\text{{{piece}}}") for piece in pieces if piece)


# sympy orders factors by their class's name, so renaming this can turn "π d" into "d π".
class Subscripted(sympy.Symbol):  # type: ignore[misc]
    """A symbol that is a letter with a member's name as its subscript.

    sympy's own would read a name such as "beta" or "a^b" as markup.
    """

    def _latex(self, printer: Any) -> str:
        letter, _, member = self.name.partition("_")
        return f"{_LETTERS[letter]}_{{{name_in_latex(member)}}}"


def teeth_symbol(gear: str) -> Subscripted:
    """Return the symbol N for a gear's tooth count."""
    return Subscripted(f"N_{gear}", positive=True, integer=True)


def diameter_symbol(wheel: str) -> Subscripted:
    """Return the symbol d for a diameter."""
    return Subscripted(f"d_{wheel}", positive=True)


def speed_symbol(member: str) -> Subscripted:
    """Return the symbol ω for a member's speed."""
    return Subscripted(f"ω_{member}", real=True)


def to_latex(expression: sympy.Basic) -> str:
    """Return an expression as LaTeX."""
    return str(sympy.latex(expression))


def to_fraction(rational: sympy.Rational) -> Fraction:
    """Return one of sympy's rationals as a fraction."""
    return Fraction(rational.p, rational.q)


def to_sympy(number: Fraction) -> sympy.Number:
    """Return a number for sympy: a rational, unless π has entered it."""
    return sympy.Float(sympy.Rational(number), 15) if has_pi(number) else sympy.Rational(number)


def round_pi_terms(formula: sympy.Expr) -> sympy.Expr:
    """Return a formula as it is or, if π has entered its numbers, with those as decimals."""
    numbers = map(to_fraction, formula.atoms(sympy.Rational))
    if not any(map(has_pi, numbers)):
        return formula
    # Over one denominator, π's own terms stand as huge whole numbers above and below the line.
    top, bottom = map(sympy.expand, sympy.fraction(sympy.together(formula)))
    unit = max(abs(term.as_coeff_Mul()[0]) for term in sympy.Add.make_args(bottom))
    formula = sympy.expand(top / unit) / sympy.expand(bottom / unit)
    inexact = (n for n in formula.atoms(sympy.Rational) if has_pi(to_fraction(n)))
    return formula.xreplace({number: sympy.Float(number, 6) for number in inexact})


def number_in_latex(number: Fraction, unit: str | None = None, as_decimal: bool = False) -> str:
    """Return a number and its unit as LaTeX. It is rounded only if π has entered it."""
    if has_pi(number) or (as_decimal and words.to_figures(number, 7) == number):
        digits = words.rounded(number, 4 if has_pi(number) else 7).replace("−", "-")
        written = re.sub(r"e\+?(.*)", r" \\times 10^{\1}", digits)
    else:
        written = to_latex(sympy.Rational(number))
    return rf"{written}\ \text{{{unit}}}" if unit else written


def result_in_latex(number: Fraction, unit: str | None) -> str:
    """Return a result with the sign that leads to it, which says whether it is exact."""
    sign = r"\approx" if has_pi(number) else "="
    written = f"{sign} {number_in_latex(number, unit)}"
    if unit and number.denominator > 1 and not has_pi(number):
        decimal = Fraction(words.to_figures(number))
        sign = "=" if decimal == number else r"\approx"
        return f"{written} {sign} {number_in_latex(decimal, unit, as_decimal=True)}"
    return written


def equation(left: sympy.Expr, right: sympy.Expr | int) -> sympy.Eq:
    """Return an equation that sympy leaves as it is written."""
    return sympy.Eq(left, right, evaluate=False)
