"""The front ends' scripts and style sheets. Any host can read them: this needs no Jupyter."""

from importlib.resources import files

from gearlab.drawing.core.palette import DARK, LIGHT

_DARK_HOSTS = '[data-jp-theme-light="false"], .vscode-dark, html[theme="dark"], body.dark'


def script(name: str) -> str:
    """Return a widget's bundled front end."""
    return _static(f"{name}.js")


def styles(name: str) -> str:
    """Return a widget's style sheet, with the palette's variables for both themes.

    Every sheet applies to the whole page, so each is confined to the class of its own widget.
    """
    light, dark = _variables()
    sheet = (
        f".gearlab{{{light}color-scheme:light}}"
        f":is({_DARK_HOSTS}) .gearlab{{{dark}color-scheme:dark}}\n{_static(f'{name}.css')}"
    )
    return sheet.replace(".gearlab", f".gearlab-{name}")


def page_styles() -> str:
    """Return the style sheet of a page's own prose, which follows the device's theme."""
    light, dark = _variables()
    themes = f":root{{{light}color-scheme:light}}html[theme=dark]{{{dark}color-scheme:dark}}"
    return f"{themes}\n{_static('pages/page.css')}"


def _variables() -> list[str]:
    return ["".join(f"--gl-{k}:{v};" for k, v in theme.items()) for theme in (LIGHT, DARK)]


def _static(name: str) -> str:
    return files("gearlab.widgets").joinpath("static", name).read_text(encoding="utf-8")
