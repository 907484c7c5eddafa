"""Write the presenters' typed dicts as TypeScript, for the front end to import: `make bundle`.

mypy holds Python to the typed dicts and tsc holds the front end to this file, so the two agree as
long as the file is current, which a test checks.
"""

import pkgutil
import textwrap
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from gearlab import presenters

TARGET = Path(__file__).parents[1] / "gearlab/widgets/frontend/snapshots.ts"
_HEADING = "/** Written by `make bundle` from the typed dicts in `presenters/`. Edit those. */\n"
_PRIMITIVES = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "undefined",
    object: "unknown",
}


def typescript(hint: Any) -> str:
    """Return the type that a value of a Python type has, once the page's store has it."""
    origin = get_origin(hint)
    inner = get_args(hint)
    if is_typeddict(hint):
        return str(hint.__name__)
    if origin is Literal:
        return " | ".join(f'"{text}"' for text in inner)
    if origin in (Union, UnionType):
        return " | ".join(map(typescript, inner))
    if origin is tuple and ... not in inner:
        return f"[{', '.join(map(typescript, inner))}]"
    if origin is dict:
        return f"Record<{', '.join(map(typescript, inner))}>"
    if origin is list:
        is_choice = get_origin(inner[0]) in (Literal, Union, UnionType)
        return f"({typescript(inner[0])})[]" if is_choice else f"{typescript(inner[0])}[]"
    if hint not in _PRIMITIVES:
        raise TypeError(f"A snapshot cannot hold {hint}. Use plain JSON types.")
    return _PRIMITIVES[hint]


def interface(typed_dict: Any) -> str:
    """Return one typed dict as an interface."""
    comment = f"/** {textwrap.shorten(typed_dict.__doc__, 200)} */\n" if typed_dict.__doc__ else ""
    fields = "".join(
        f"  {name}{'?' if name in typed_dict.__optional_keys__ else ''}: {typescript(hint)};\n"
        for name, hint in get_type_hints(typed_dict).items()
    )
    return f"{comment}export interface {typed_dict.__name__} {{\n{fields}}}\n"


def source() -> str:
    """Return an interface for every public typed dict that a presenter's module defines."""
    interfaces = []
    for found in pkgutil.iter_modules(presenters.__path__, "gearlab.presenters."):
        for name, value in vars(import_module(found.name)).items():
            if is_typeddict(value) and value.__module__ == found.name and not name.startswith("_"):
                interfaces.append(interface(value))
    return "\n".join([_HEADING, *interfaces])


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8")
