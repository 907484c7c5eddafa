"""The derivation for a pair of involute gears: why its ratio is constant, and its path of contact.

A is the driver and B the other. A rack has no circles, and a ring's radii enter with the other sign.
"""

import math
from collections.abc import Iterator

import sympy

from gearlab.common import words
from gearlab.common.frozen import FrozenDict
from gearlab.model.teeth.pair import ToothPair, is_jammed, loses_contact, mesh_of, sizes_of
from gearlab.symbolic.derivation import Derivation
from gearlab.symbolic.notation import Subscripted, equation, speed_symbol, teeth_symbol, to_latex
from gearlab.symbolic.step import Step, make_step

_NAMES = ("A", "B")
_MODULE, _ANGLE, _CENTRES, _PATH, _RATIO, _RACK_TIPS = sympy.symbols(
    "m alpha a g epsilon h", positive=True
)
_WORKING_ANGLE, _APPROACH, _RECESS, _BASE_PITCH = sympy.symbols("alpha_w g_a g_r p_b", real=True)


def derive_pair(pair: ToothPair) -> Derivation:
    """Return the working for a pair, with its own numbers."""
    working = _PairWorking(pair)
    steps = (*working.ratio_steps(), *working.contact_steps())
    return Derivation(working.speed_ratio, FrozenDict(working.teeth), steps)


class _PairWorking:
    """A writer of the steps. Each number is worked out from the formula beside it."""

    def __init__(self, pair: ToothPair) -> None:
        self._pair = pair
        self._sizes = sizes = sizes_of(pair)
        self._gears = _NAMES if sizes.second else _NAMES[:1]
        self.teeth = {gear: teeth_symbol(gear) for gear in self._gears}
        self._base = {gear: Subscripted(f"b_{gear}", positive=True) for gear in self._gears}
        self._tip = {gear: Subscripted(f"t_{gear}", positive=True) for gear in self._gears}
        self._known: dict[sympy.Expr, sympy.Expr] = {
            _MODULE: sympy.Rational(sizes.module),
            _ANGLE: sympy.rad(sympy.Rational(sizes.pressure_angle)),
            _CENTRES: sympy.Float(pair.centre_distance),
            **{
                self.teeth[g]: sympy.Integer(n)
                for g, n in zip(self._gears, sizes.teeth, strict=False)
            },
        }
        self._base_formulas = {
            self._base[gear]: _MODULE * self.teeth[gear] * sympy.cos(_ANGLE) / 2
            for gear in self._gears
        }
        driver, driven = map(speed_symbol, _NAMES)
        if sizes.second:
            way = 1 if sizes.internal else -1
            self._string = equation(self._base["A"] * driver, way * self._base["B"] * driven)
        else:
            driven = Subscripted("v_rack", real=True)
            self._string = equation(self._base["A"] * driver, driven * sympy.cos(_ANGLE))
        self._speeds = driven / driver
        (solved,) = sympy.solve(self._string.subs(self._base_formulas), driven)
        self.speed_ratio = solved / driver

    def ratio_steps(self) -> Iterator[Step]:
        pair = self._pair
        names = f"A drives {'B' if self._sizes.second else 'a rack'}"
        yield self._step(
            f"{names}. The module, m, is {words.rounded(pair.module)} mm, and the pressure angle, α, is"
            f" {pair.pressure_angle:.4g}°. A flank unwinds from a base circle, of radius b.",
            self._base_formulas,
        )
        if self._sizes.second:
            reason = (
                "A string that touches both base circles is square to both flanks, so the contact"
            )
            reason += " is a point of it. It leaves one circle as fast as it goes onto the other."
        else:
            reason = (
                "A string that touches the base circle is square to both flanks, so the contact"
            )
            reason += (
                " is a point of it. It moves as fast as the rack's flank does in its direction."
            )
        yield make_step(reason, [self._string])
        exact = self.speed_ratio.subs(self._known)
        unit = "" if self._sizes.second else r"\ \text{mm/rad}"
        result = equation(self._speeds, self.speed_ratio)
        yield make_step(
            "Put in the base radii. Nothing is left that depends on how far the gears have turned, or"
            " on how far apart they are. So the ratio is constant.",
            [result, equation(self._speeds, exact)],
            [f"{to_latex(result)} = {to_latex(exact)}{unit}"],
        )

    def contact_steps(self) -> Iterator[Step]:
        pair, sizes = self._pair, self._sizes
        angle = _ANGLE
        if pair.working_angle != pair.pressure_angle:
            angle = _WORKING_ANGLE
            larger, smaller = (self._base[_NAMES[i]] for i in (1 - sizes.pinion, sizes.pinion))
            yield self._step(
                f"The axles are a = {words.rounded(pair.centre_distance, 5)} mm apart, which tilts the"
                f" string to the working angle, {pair.working_angle:.4g}°.",
                {
                    angle: sympy.acos(
                        (larger + (-smaller if sizes.internal else smaller)) / _CENTRES
                    )
                },
            )
        tips = {
            self._tip[gear]: sympy.Float(diameter / 2)
            for gear, diameter in zip(self._gears, pair.tip_diameters, strict=False)
        }
        rack = ""
        if not sizes.second:
            mesh = mesh_of(pair)
            tips[_RACK_TIPS] = sympy.Float(pair.addenda[1] - pair.module * mesh.spread)
            rack = " The rack's tips stand h inside the pinion's pitch circle."
        yield self._step(
            f"Contact begins and ends at the tips, and passes the pitch point, where the gears roll."
            f" A tip circle has the radius t.{rack}",
            tips,
        )
        inside = ""
        if (
            sizes.ring is not None
            and pair.tip_diameters[sizes.ring] <= pair.base_diameters[sizes.ring]
        ):
            inside = (
                " The ring's tips are inside its base circle, so its stretch ends at that circle."
            )
        yield self._step(
            "Measure along the string from where it touches a base circle: by Pythagoras to the tip"
            " circle, and by the tangent to the pitch point. The differences are the approach and the"
            f" recess.{inside}",
            {_APPROACH: self._reach(1, angle), _RECESS: self._reach(0, angle)},
        )
        yield self._step("The path of contact is their sum.", {_PATH: _APPROACH + _RECESS})
        yield self._step(
            "Teeth follow each other along the string at the base pitch. The contact ratio is how many"
            " of those fit on the path.",
            {
                _BASE_PITCH: 2 * sympy.pi * self._base["A"] / self.teeth["A"],
                _RATIO: _PATH / _BASE_PITCH,
            },
        )
        if not math.isclose(self._known[_RATIO], pair.contact_ratio, rel_tol=1e-6):
            raise RuntimeError(
                "The formula for the contact ratio disagrees with the pair, so it is not shown. That is"
                " a fault in gearlab, and not in the pair."
            )
        if is_jammed(pair):
            yield make_step(f"But these gears cannot turn. {pair.faults[0]}", [])
        elif loses_contact(pair):
            yield make_step(
                "But part of that path has no flank to touch, so the contact ratio is really"
                f" {pair.usable_contact_ratio:.3f}. {' '.join(pair.faults)}",
                [],
            )
        elif pair.faults:
            yield make_step(" ".join(pair.faults), [])

    def _reach(self, index: int, angle: sympy.Expr) -> sympy.Expr:
        """Return the distance along the string from the pitch point to one gear's tips."""
        if index == len(self._gears):
            return _RACK_TIPS / sympy.sin(angle)
        base, tip = self._base[_NAMES[index]], self._tip[_NAMES[index]]
        to_the_tips = sympy.sqrt(_difference(tip**2, base**2), evaluate=False)
        if index != self._sizes.ring:
            return _difference(to_the_tips, base * sympy.tan(angle))
        if self._known[tip] <= self._known[base]:  # A ring's base circle is where the string ends.
            return base * sympy.tan(angle)
        return _difference(base * sympy.tan(angle), to_the_tips)

    def _step(self, text: str, formulas: dict[sympy.Expr, sympy.Expr]) -> Step:
        """Return a step that gives each symbol a formula, and then its number."""
        equations, lines = [], []
        for symbol, formula in formulas.items():
            self._known[symbol] = value = sympy.N(formula.subs(self._known))
            unit = "" if symbol == _RATIO else r"\ \text{mm}"
            if symbol == _WORKING_ANGLE:
                value, unit = sympy.N(sympy.deg(value)), r"^\circ"
            number = words.rounded(float(value), 5 if formula.is_Number else 4).replace("−", "-")
            if formula.is_Number:
                lines.append(f"{to_latex(symbol)} = {number}{unit}")
            else:
                equations.append(equation(symbol, formula))
                lines.append(rf"{sympy.latex(equations[-1], order='none')} \approx {number}{unit}")
            equations.append(equation(symbol, self._known[symbol]))
        return make_step(text, equations, lines)


def _difference(first: sympy.Expr, second: sympy.Expr) -> sympy.Expr:
    """Return a difference that sympy leaves in this order."""
    return sympy.Add(first, -second, evaluate=False)
