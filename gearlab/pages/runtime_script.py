"""The script that gives a page its Python: it holds Pyodide, or says where on the web it is.

One that pages share is a classic script, since a page on disk may not fetch.
"""

import json
from base64 import b64encode
from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from gearlab.common import storage
from gearlab.pages import runtime, sources
from gearlab.pages.encoding import encode_file

_PARTS = {"loader": runtime.LOADER, "glue": runtime.GLUE, "wasm": runtime.WASM}


class RuntimeScript(NamedTuple):
    """The script that says where Pyodide is, or holds it."""

    script: str
    file: str | None = None  # Its name, if it lies beside the pages that share it.
    is_trimmed: bool = True  # Whether its standard library has only what gearlab needs.


def runtime_for(pyodide: storage.FilePath | None, is_linked: bool) -> RuntimeScript:
    """Return the runtime that the options `pyodide` and `embed` ask for."""
    if is_linked and pyodide is None:
        return web_runtime()
    return bundled_runtime(pyodide, shared=is_linked)


def web_runtime() -> RuntimeScript:
    """Return a runtime that a page fetches as it opens, and checks against its hashes."""
    links = {
        part: {
            "url": runtime.SERVER + name,
            "integrity": f"sha256-{b64encode(bytes.fromhex(runtime.HASHES[name])).decode()}",
        }
        for part, name in (_PARTS | {"stdlib": runtime.STDLIB}).items()
    }
    return RuntimeScript(_declaration(links), is_trimmed=False)


def bundled_runtime(pyodide: storage.FilePath | None, shared: bool) -> RuntimeScript:
    """Return a runtime that holds all of Pyodide: for inside a page, or to share beside several."""
    files = runtime.pyodide_files(pyodide)
    script = _bundle(files[runtime.STDLIB], *(files[name] for name in _PARTS.values()))
    # A name of its own, so that no browser keeps a stale one, and older pages keep theirs.
    name = f"pyodide-{runtime.VERSION}-{sha256(script.encode()).hexdigest()[:8]}.js"
    return RuntimeScript(script, name if shared else None)


@lru_cache(maxsize=1)
def _bundle(library: bytes, *parts: bytes) -> str:
    trimmed = json.dumps(sources.standard_library(library)).encode()
    files = dict(zip(_PARTS, parts, strict=True)) | {"library": trimmed}
    notice = f"/* Pyodide {runtime.VERSION}: MPL 2.0, https://github.com/pyodide/pyodide */\n"
    return notice + _declaration({part: encode_file(content) for part, content in files.items()})


def _declaration(parts: Mapping[str, Mapping[str, str]]) -> str:
    return f"var gearlabRuntime = {json.dumps(parts)};"
