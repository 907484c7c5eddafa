"""A page's HTML, put together from its content, its widgets, and the Python that they run on."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import jinja2

from gearlab.pages import runtime, sources
from gearlab.pages.encoding import encode_file
from gearlab.pages.packing import PackedWidgets
from gearlab.pages.runtime_script import RuntimeScript
from gearlab.presenters.autosave import digest
from gearlab.presenters.solid_view import RENDERER, renderer_script
from gearlab.widgets.bundles import page_styles, script, styles

TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("gearlab.pages"), autoescape=True, trim_blocks=True
)


class PageContent(NamedTuple):
    """What one page shows."""

    title: str
    blocks: Sequence[str | int]  # Each is HTML, or else the index of a widget.
    widgets: PackedWidgets
    neighbours: Mapping[str, str] = {}  # The pages beside it that a widget may link to, by title.


def html(content: PageContent, runtime_script: RuntimeScript, is_scorm: bool = False) -> bytes:
    """Return a page. One with no widget leaves the runtime out."""
    widgets = content.widgets
    page = None
    bundles = sorted(set(widgets.bundles))
    if bundles or is_scorm:
        page = {
            "isScorm": is_scorm,
            "neighbours": content.neighbours,
            "modules": _own_modules(widgets.has_solids) if bundles else None,
            "state": widgets.state,
            "worker": script("pages/worker"),
            "scripts": {bundle: script(bundle) for bundle in bundles},
            "widgets": [
                {"bundle": bundle, "id": f"{digest(content.title)}.{index}"}
                for index, bundle in enumerate(widgets.bundles)
            ],
        }
    text = TEMPLATES.get_template("page.jinja").render(
        title=content.title,
        blocks=content.blocks,
        has_heading=any("<h1" in str(block) for block in content.blocks),
        stills=widgets.stills,
        style="\n".join([*map(styles, bundles), page_styles()]),
        page=page,
        script=script("pages/page"),
        runtime=runtime_script,
        version=runtime.VERSION,
    )
    return text.encode(errors="xmlcharrefreplace")  # A name may hold half of a surrogate pair.


@lru_cache(maxsize=2)
def _own_modules(has_solids: bool) -> dict[str, str]:
    renderer = {f"gearlab/{RENDERER}": renderer_script()} if has_solids else {}
    return encode_file(json.dumps(sources.own_modules() | renderer).encode())
