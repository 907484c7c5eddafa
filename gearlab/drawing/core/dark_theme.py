"""The style sheet by which a light SVG takes dark colours, where it is shown in a dark theme.

The picture keeps its plain light colours, for viewers that know no style sheets, and each rule picks
out the shapes that have one of them. In an image, `prefers-color-scheme` is the `color-scheme` of the
page round it, which JupyterLab sets from its own theme.
"""

import re
from collections.abc import Mapping

from gearlab.drawing.core.palette import DARK, LIGHT

DARK_FOR_LIGHT = {LIGHT[name]: DARK[name] for name in LIGHT}
LIGHT_IN_PRINT = "<style>@media print{img.gl-themed{color-scheme:light}}</style>"
"""HTML to go with an `<img class="gl-themed">`, since an image cannot tell that it is being printed."""
_PAINT = re.compile(r'(fill|stroke)(="|: ?)(#[0-9a-f]{6})')


def with_dark_theme(svg: str) -> str:
    """Return a picture in the light palette with rules for the dark one, which reach only such pictures."""
    return with_dark_rules(svg.replace("<svg", '<svg class="gl-themed"', 1), ".gl-themed ")


def with_dark_rules(svg: str, scope: str = "", colours: Mapping[str, str] = DARK_FOR_LIGHT) -> str:
    """Return an SVG with a rule for each of the `colours` that it uses. Each selector starts with `scope`."""
    rules = ""
    for paint, separator, light in sorted(set(_PAINT.findall(svg))):
        if light in colours:
            is_attribute = separator == '="'
            test = f'{paint}="{light}"' if is_attribute else f'style*="{paint}{separator}{light}"'
            rules += f"{scope}[{test}]{{{paint}:{colours[light]}!important}}"
    body, end, _ = svg.rpartition("</svg>")
    return f"{body}<style>@media screen and (prefers-color-scheme:dark){{{rules}}}</style>{end}"
