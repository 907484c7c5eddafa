"""The front ends' scripts and style sheets. Any host can read them: this needs no Jupyter."""

from importlib.resources import files

from gearlab.drawing.palette import DARK, LIGHT

_DARK_HOSTS = '[data-jp-theme-light="false"], .vscode-dark, html[theme="dark"], body.dark'


def script(name: str) -> str:
    """Return a widget's bundled front end."""
    return _static(f"{name}.js")


def styles(name: str) -> str:
    """Return a widget's style sheet, with the palette's variables for both themes.

    Every sheet applies to the whole page, so each is confined to the class of its own widget.
    """
    light, dark = ("".join(f"--gl-{k}:{v};" for k, v in theme.items()) for theme in (LIGHT, DARK))
    sheet = (
        f".gearlab{{{light}color-scheme:light}}"
        f":is({_DARK_HOSTS}) .gearlab{{{dark}color-scheme:dark}}\n{_static(f'{name}.css')}"
    )
    return sheet.replace(".gearlab", f".gearlab-{name}")


def _static(name: str) -> str:
    return files("gearlab.widgets").joinpath("static", name).read_text(encoding="utf-8")
