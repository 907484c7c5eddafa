"""The Python code that sets up a board again."""

from collections.abc import Iterable
from fractions import Fraction

from gearlab.common.quantities import Quantity, exact_text
from gearlab.model.train import Train, mechanism_of

_LINE_LENGTH = 76


def python_code_for(train: Train | None, goal: Fraction | None) -> str:
    """Return a cell that makes an equal train, and a Workbench with it and its goal."""
    arguments = ["train"] if train else []
    if goal:
        arguments.append(f'goal="{goal}"')
    lines = ["import gearlab as gl", ""]
    if train:
        places = {
            n: f"({_number_literal(x)}, {_number_literal(y)})"
            for n, (x, y) in train.positions.items()
        }
        lines += [
            "train = gl.Train(",
            *_argument_lines(
                "gears", "{}", (f"{n!r}: {teeth}" for n, teeth in train.gears.items())
            ),
            *_argument_lines("meshes", "[]", map(repr, train.meshes)),
            *_argument_lines("shafts", "[]", map(repr, train.shafts)),
            *_argument_lines("axes", "[]", map(repr, train.axes)),
            f"    driver={train.driver!r},",
            f"    target={train.target!r},",
            *_argument_lines("positions", "{}", (f"{n!r}: {at}" for n, at in places.items())),
            *_argument_lines(
                "layers", "{}", (f"{n!r}: {layer}" for n, layer in train.layers.items())
            ),
        ]
        module = mechanism_of(train).module_argument
        if isinstance(module, dict):
            lines += _argument_lines(
                "module", "{}", (f"{n!r}: {_module_literal(m)}" for n, m in module.items())
            )
        elif module != 1:
            lines.append(f"    module={_module_literal(module)},")
        lines.append(")")
    return "\n".join([*lines, f"gl.Workbench({', '.join(arguments)})"])


def _module_literal(module: Fraction | Quantity) -> str:
    return f'"{exact_text(module)}"' if isinstance(module, Quantity) else _number_literal(module)


def _number_literal(value: Fraction) -> str:
    """Return a number as an int or a float if that is exact and short, and otherwise as text."""
    if value.denominator == 1:
        return str(value)
    is_in_hundredths = 100 % value.denominator == 0
    return repr(float(value)) if is_in_hundredths and abs(value) < 1000 else f'"{value}"'


def _argument_lines(name: str, brackets: str, entries: Iterable[str]) -> list[str]:
    """Return a keyword argument on one line, or with a line for each entry. Omit an empty one."""
    written = list(entries)
    start, end = brackets[0], brackets[1]
    line = f"    {name}={start}{', '.join(written)}{end},"
    if len(line) <= _LINE_LENGTH:
        return [line] if written else []
    return [f"    {name}={start}", *(f"        {entry}," for entry in written), f"    {end},"]
