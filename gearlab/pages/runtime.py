"""The pinned Pyodide: finding it, fetching it once, and checking it.

To change Pyodide, change `package.json`, the version and the hashes here, and the library's path and ABI
in `worker.ts`.
"""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from gearlab.common import storage
from gearlab.common.errors import GearlabError
from gearlab.pages.download import download

VERSION = "314.0.8"  # As in package.json.
SERVER = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"
LOADER = "pyodide.mjs"
GLUE = "pyodide.asm.mjs"
WASM = "pyodide.asm.wasm"
STDLIB = "python_stdlib.zip"
HASHES = {
    LOADER: "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    GLUE: "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    WASM: "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    STDLIB: "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
_MAX_BYTES = 20_000_000  # No file of it is this large, so a larger one need not be read.
_HOW_TO_GET = (
    f"On any computer with a network, run `npm pack pyodide@{VERSION}` and unpack the file, or save"
    f" {', '.join(HASHES)} from {SERVER} in one folder. Then pass that folder, as in"
    ' pyodide="package" or --pyodide package.'
)


def pyodide_files(folder: storage.FilePath | None) -> Mapping[str, bytes]:
    """Return Pyodide's files by name, from a folder or else from the user's cache."""
    if folder is None:
        return {name: _fetch(name) for name in HASHES}
    path = Path(storage.read_path(folder, "folder"))
    _check_version(path)
    return {name: _read_checked(path / name) for name in HASHES}


def _fetch(name: str) -> bytes:
    try:
        return download(SERVER + name, HASHES[name], f"pyodide-{VERSION}")
    except GearlabError as error:
        raise GearlabError(f"A page needs Pyodide {VERSION}. {error} {_HOW_TO_GET}") from None


def _check_version(folder: Path) -> None:
    found = VERSION
    with suppress(OSError, ValueError, LookupError, TypeError):  # Then the hashes decide.
        package = json.loads((folder / "package.json").read_bytes())
        found = package["version"] if package["name"] == "pyodide" else VERSION
    if found != VERSION:
        raise GearlabError(
            f"{folder} holds Pyodide {found}, and gearlab needs {VERSION}. {_HOW_TO_GET}"
        )


def _read_checked(path: Path) -> bytes:
    try:
        content = path.read_bytes() if os.path.getsize(path) < _MAX_BYTES else b""
    except OSError as error:
        raise GearlabError(f"Could not open {path}: {error.strerror}. {_HOW_TO_GET}") from None
    if sha256(content).hexdigest() != HASHES[path.name]:
        raise GearlabError(
            f"{path} has the wrong hash: it is damaged, or not from Pyodide {VERSION}. {_HOW_TO_GET}"
        )
    return content
