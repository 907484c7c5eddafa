"""Putting a page together: its content, its widgets, and the Python that they run on."""

import gzip
import json
from base64 import b64encode, b85encode
from collections.abc import Mapping, Sequence
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

import jinja2

from gearlab.common import storage
from gearlab.pages import runtime, sources
from gearlab.pages.packing import Packed
from gearlab.presenters.autosave import digest
from gearlab.widgets.bundles import page_styles, script, styles

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("gearlab.pages"), autoescape=True, trim_blocks=True
)
_PARTS = {"loader": runtime.LOADER, "glue": runtime.GLUE, "wasm": runtime.WASM}
# Base85 is 6% shorter than base64. Three of its digits are replaced, as HTML gives them a meaning.
_SAFE_DIGITS = bytes.maketrans(b"&<>", b",.:")


class Content(NamedTuple):
    title: str
    blocks: Sequence[str | int]  # Each is HTML, or else the index of a widget.
    widgets: Packed


class Runtime(NamedTuple):
    """The script that says where Pyodide is, or holds it."""

    script: str
    file: str | None = None  # Its name, if it lies beside the pages that share it.
    is_trimmed: bool = True


def on_the_web() -> Runtime:
    """Return a runtime that a page fetches as it opens, and checks against its hashes."""
    links = {
        part: {
            "url": runtime.SERVER + name,
            "integrity": f"sha256-{b64encode(bytes.fromhex(runtime.HASHES[name])).decode()}",
        }
        for part, name in (_PARTS | {"stdlib": runtime.STDLIB}).items()
    }
    return Runtime(_defining(links), is_trimmed=False)


def carried(pyodide: storage.FilePath | None, shared: bool) -> Runtime:
    """Return a runtime that holds all of Pyodide: for inside a page, or to share beside several."""
    files = runtime.runtime(pyodide)
    text = _holding(files[runtime.STDLIB], *(files[name] for name in _PARTS.values()))
    # A name of its own, so that no browser keeps a stale one, and older pages keep theirs.
    name = f"pyodide-{runtime.VERSION}-{sha256(text.encode()).hexdigest()[:8]}.js"
    return Runtime(text, name if shared else None)


def html(content: Content, python: Runtime) -> bytes:
    """Return a page. One with no widget leaves the runtime out."""
    widgets, page = content.widgets, None
    bundles = sorted(set(widgets.bundles))
    if bundles:
        page = {
            "modules": _own_modules(),
            "state": widgets.state,
            "worker": script("pages/worker"),
            "scripts": {bundle: script(bundle) for bundle in bundles},
            "widgets": [
                {"bundle": bundle, "place": f"{digest(content.title)}.{index}"}
                for index, bundle in enumerate(widgets.bundles)
            ],
        }
    text = _TEMPLATES.get_template("page.jinja").render(
        title=content.title,
        blocks=content.blocks,
        has_heading=any("<h1" in str(block) for block in content.blocks),
        stills=widgets.stills,
        style="\n".join([*map(styles, bundles), page_styles()]),
        page=page,
        script=script("pages/page"),
        runtime=python,
        version=runtime.VERSION,
    )
    return text.encode(errors="xmlcharrefreplace")  # A name may hold half of a surrogate pair.


@lru_cache(maxsize=1)
def _own_modules() -> dict[str, str]:
    return _packed(json.dumps(sources.own_modules()).encode())


@lru_cache(maxsize=1)
def _holding(library: bytes, *parts: bytes) -> str:
    trimmed = json.dumps(sources.standard_library(library)).encode()
    held = dict(zip(_PARTS, parts, strict=True)) | {"library": trimmed}
    notice = f"/* Pyodide {runtime.VERSION}: MPL 2.0, https://github.com/pyodide/pyodide */\n"
    return notice + _defining({part: _packed(content) for part, content in held.items()})


def _packed(content: bytes) -> dict[str, str]:
    return {"gzipped": b85encode(gzip.compress(content, mtime=0)).translate(_SAFE_DIGITS).decode()}


def _defining(parts: Mapping[str, Mapping[str, str]]) -> str:
    return f"var gearlabRuntime = {json.dumps(parts)};"
