"""The rendering of printable pages from their templates, in which users' text stays text."""

from functools import cache
from typing import Any

from gearlab.common.formula import mathml


def render(template: str, **values: object) -> str:
    """Return the HTML of a template in `templates/`."""
    return str(_environment().get_template(f"{template}.jinja").render(values))


@cache
def _environment() -> Any:
    from jinja2 import Environment, PackageLoader, StrictUndefined  # A quiz is answered without it.

    environment = Environment(
        loader=PackageLoader("gearlab.classroom.printing"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["mathml"] = mathml
    return environment
