"""The front ends' scripts and style sheets. Any host can read them: this needs no Jupyter."""

from collections.abc import Mapping
from importlib.resources import files

from gearlab.drawing.core.palette import DARK, LIGHT

_DARK_HOSTS = '[data-jp-theme-light="false"], .vscode-dark, html[theme="dark"], body.dark'


def script(name: str) -> str:
    """Return a widget's bundled front end."""
    return _read_static(f"{name}.js")


def styles(name: str) -> str:
    """Return a widget's style sheet, with the palette's variables for both themes.

    Every sheet applies to the whole page, so each is confined to the class of its own widget.
    """
    light, dark = _css_variables(LIGHT), _css_variables(DARK)
    sheet = (
        f".gearlab{{{light}color-scheme:light}}"
        f":is({_DARK_HOSTS}) .gearlab{{{dark}color-scheme:dark}}\n{static_styles(name)}"
    )
    return sheet.replace(".gearlab", f".gearlab-{name}")


def page_styles() -> str:
    """Return the style sheet of a page's own prose, which follows the device's theme."""
    light, dark = _css_variables(LIGHT), _css_variables(DARK)
    themes = (
        f":root{{{light}color-scheme:light}}"
        f"@media screen{{html[theme=dark]{{{dark}color-scheme:dark}}}}"
    )
    return f"{themes}\n{static_styles('pages/page')}"


def static_styles(name: str) -> str:
    """Return a style sheet as it was bundled."""
    return _read_static(f"{name}.css")


def _css_variables(palette: Mapping[str, str]) -> str:
    return "".join(f"--gl-{name}:{colour};" for name, colour in palette.items())


def _read_static(name: str) -> str:
    return files("gearlab.widgets").joinpath("static", name).read_text(encoding="utf-8")
