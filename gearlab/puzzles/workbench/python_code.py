"""The Python that sets up a board again."""

from collections.abc import Iterable
from fractions import Fraction

from gearlab.common.quantities import Quantity, typed
from gearlab.model.train import Train, mechanism_of

_WIDTH = 76


def source(train: Train | None, goal: Fraction | None) -> str:
    """Return a cell that makes an equal train, and a Workbench with it and its goal."""
    arguments = ["train"] if train else []
    if goal:
        arguments.append(f'goal="{goal}"')
    lines = ["import gearlab as gl", ""]
    if train:
        places = {n: f"({_number(x)}, {_number(y)})" for n, (x, y) in train.positions.items()}
        lines += [
            "train = gl.Train(",
            *_argument("gears", "{}", (f"{n!r}: {teeth}" for n, teeth in train.gears.items())),
            *_argument("meshes", "[]", map(repr, train.meshes)),
            *_argument("shafts", "[]", map(repr, train.shafts)),
            *_argument("axes", "[]", map(repr, train.axes)),
            f"    driver={train.driver!r},",
            f"    target={train.target!r},",
            *_argument("positions", "{}", (f"{n!r}: {at}" for n, at in places.items())),
            *_argument("layers", "{}", (f"{n!r}: {layer}" for n, layer in train.layers.items())),
        ]
        module = mechanism_of(train).typed_module
        if isinstance(module, dict):
            lines += _argument("module", "{}", (f"{n!r}: {_size(m)}" for n, m in module.items()))
        elif module != 1:
            lines.append(f"    module={_size(module)},")
        lines.append(")")
    return "\n".join([*lines, f"gl.Workbench({', '.join(arguments)})"])


def _size(module: Fraction | Quantity) -> str:
    return f'"{typed(module)}"' if isinstance(module, Quantity) else _number(module)


def _number(value: Fraction) -> str:
    if value.denominator == 1:
        return str(value)
    return (
        repr(float(value)) if 100 % value.denominator == 0 and abs(value) < 1000 else f'"{value}"'
    )


def _argument(name: str, brackets: str, entries: Iterable[str]) -> list[str]:
    written, start, end = list(entries), brackets[0], brackets[1]
    line = f"    {name}={start}{', '.join(written)}{end},"
    if len(line) <= _WIDTH:
        return [line] if written else []
    return [f"    {name}={start}", *(f"        {entry}," for entry in written), f"    {end},"]
