"""Runs in the site's kernel as it starts, so that `import gearlab as gl` is all a pupil needs.

An import cannot wait for a download in a browser, and the puzzles must not wait for libraries they
do not use. So the large libraries download in the background, and each is unpacked just before the
first cell that names something in need of it. `build_site.py` writes the plan that this follows.

A library may never come, where a school blocks Pyodide's server. So `import library as name` is put
off until a cell uses the name, and such a cell ends in a sentence that does not stop Run All.
"""

import asyncio
import json
import re
import tempfile
from hashlib import sha256
from html import escape
from importlib import import_module
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

import micropip
from IPython.display import display
from pyodide.http import pyfetch
from pyodide_js import lockfileBaseUrl

PATIENCE = 8  # Seconds for another server to begin its answer. A filter may just never reply.
_IMPORT_AS = re.compile(r"import ((\w+)[\w.]*) as (\w+)\s*")


class Libraries:
    """`needs` lists the wheels that a word in a cell calls for.

    `wheels` has the address and the SHA-256 of each copy of them, in the order to try.
    """

    def __init__(
        self, shell: Any, needs: dict[str, list[str]], wheels: dict[str, list[list[str]]]
    ) -> None:
        self.shell, self.needs, self.wheels = shell, needs, wheels
        self.folder = Path(tempfile.mkdtemp())
        self.waiting = {name: asyncio.create_task(self.download(name)) for name in wheels}
        self.put_off: dict[str, str] = {}  # The module that each name is to be.
        self.lacking = False  # Whether the running cell named something that did not come.

    async def download(self, name: str) -> Path | None:
        """Return the wheel, or None if the network failed."""
        for address, digest in self.wheels[name]:
            url = urljoin(lockfileBaseUrl, address)
            try:
                async with asyncio.timeout(PATIENCE if url == address else None):
                    response = await pyfetch(url, priority="low")
                content = await response.bytes()
            except OSError:
                continue
            if sha256(content).hexdigest() == digest:  # A filter may send a page of its own.
                path = self.folder / url.rpartition("/")[2]
                path.write_bytes(content)
                return path
        return None

    async def install(self, name: str) -> None:
        """Wait for a wheel, or try again if it had already failed."""
        if self.waiting[name].done() and not self.waiting[name].result():
            self.waiting[name] = asyncio.create_task(self.download(name))
        if path := await self.waiting[name]:
            await micropip.install(f"emfs:{path}", deps=False)
            path.unlink()
            del self.waiting[name]

    async def before_cell(self, lines: list[str]) -> list[str]:
        lines = list(map(self.put_off_import, lines))
        words = set(re.findall(r"\w+", "".join(lines)))
        needed = {name for word in words for name in self.needs.get(word, [])}
        await asyncio.gather(*map(self.install, sorted(needed & self.waiting.keys())))
        self.lacking = not needed.isdisjoint(self.waiting)
        for name in words & self.put_off.keys():
            if self.waiting.keys().isdisjoint(self.needs[name]):
                self.shell.user_ns.setdefault(name, import_module(self.put_off.pop(name)))
        return lines

    def put_off_import(self, line: str) -> str:
        """Return a line as it is, or a blank one for the import of a library that is not here."""
        match = _IMPORT_AS.fullmatch(line)
        if not match or self.waiting.keys().isdisjoint(self.needs.get(match[2], [])):
            return line
        module, library, name = match.groups()
        self.put_off[name], self.needs[name] = module, self.needs[library]
        return "\n"

    def on_error(self, fault: ModuleNotFoundError | NameError) -> None:
        module = self.put_off.get(str(fault.name)) if isinstance(fault, NameError) else fault.name
        if not (self.lacking and module):
            self.shell.showtraceback()
            return
        sentence = (
            f"This cell needs {module.partition('.')[0]}, which could not be downloaded, perhaps"
            " because this network blocks it. Go on to the next cell, or run this one again later."
        )
        display({"text/plain": sentence, "text/html": f"<p>{escape(sentence)}</p>"}, raw=True)


def start(shell: Any) -> None:
    plan = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))
    libraries = Libraries(shell, **plan)
    # The kernel awaits each of these before it runs a cell. It is how `%pip` works there too.
    shell.kernel.lite_transform_manager.line_transforms.append(libraries.before_cell)
    shell.set_custom_exc(
        (ModuleNotFoundError, NameError),
        lambda shell, kind, fault, traceback, tb_offset=None: libraries.on_error(fault),
    )
