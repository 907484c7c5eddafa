"""One step of a derivation, and the display of a list of steps."""

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass

import sympy

from gearlab.common import words
from gearlab.symbolic.notation import to_latex


@dataclass(frozen=True, repr=False)
class Step:
    """One step of the working from `gl.derive` or `gl.derive_parity`.

    It displays as its text and its formulas.

    Attributes:
        text: What is done, in words. It holds no member's name, so it is safe in any markup.
        equations: What that gives, as a tuple of sympy equations, each with `lhs` and `rhs`.

    Examples:
        >>> import gearlab as gl
        >>> step = gl.derive(gl.simple_train(12, 30, 24)).steps[-2]
        >>> step.text
        "Divide by the driver's speed."
        >>> step.equations
        (Eq(ω_C/ω_A, N_A/N_C),)
    """

    text: str
    equations: tuple[sympy.Eq, ...]
    _lines: tuple[str, ...]  # The equations as they are displayed, in LaTeX.
    _unit: str | None  # That of the last equation.
    _plain: str = ""  # What stands for the equations in plain text, if not their own repr.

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


def make_step(
    text: str,
    equations: Iterable[sympy.Eq],
    latex: Iterable[str] | None = None,
    unit: str | None = None,
) -> Step:
    """Return a step, displayed as sympy prints its equations unless `latex` is given."""
    equations = tuple(equations)
    lines = map(to_latex, equations) if latex is None else latex
    return Step(text, equations, tuple(lines), unit)


class NumberedSteps:
    """The base of a result whose steps display as numbered prose and formulas."""

    steps: tuple[Step, ...]

    def __str__(self) -> str:
        return "\n".join(f"{number}. {step!r}" for number, step in enumerate(self.steps, 1))

    def _repr_markdown_(self) -> str:
        numbered = enumerate(self.steps, 1)
        return "\n\n".join(f"**{number}.** {step._repr_markdown_()}" for number, step in numbered)

    def _repr_latex_(self) -> str:
        lines = []
        for number, step in enumerate(self.steps, 1):
            lines.append(rf"&\text{{{number}. {step.text}}}")
            lines += [rf"&\qquad {formula}" for formula in step._lines]
        return "$$\\begin{aligned}\n" + " \\\\[6pt]\n".join(lines) + "\n\\end{aligned}$$"
