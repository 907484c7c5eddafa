"""Saving a widget, a quiz or a notebook as one HTML file."""

import os
import sys
from collections.abc import Iterable, Mapping
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from gearlab.classroom.quiz.paper import Paper
from gearlab.common import checks, storage
from gearlab.common.errors import GearlabError
from gearlab.common.files import write_files
from gearlab.gallery.machine import Machine
from gearlab.pages import overwriting, page
from gearlab.pages.packing import pack

EXPORTING = "GEARLAB_EXPORTING"  # Set in the kernel of a notebook that is being run for its page.

_TITLES = {
    "answer": "A question",
    "explorer": "Ratio explorer",
    "gearbox": "The Gearbox",
    "ratchet": "Ratchet",
    "train": "Gear train",
    "workbench": "Workbench",
}
_FOR_NOTEBOOKS = {
    "ipykernel": "ipykernel",
    "latex2mathml": "latex2mathml",
    "nbconvert": "nbconvert",
}


def save_html(
    source: object,
    path: storage.FilePath,
    *,
    pyodide: storage.FilePath | None = None,
    embed: bool = True,
) -> None:
    """Write a widget, a `Quiz`, a `Machine` or the notebook at a path as one page, which plays from disk.

    The page holds Pyodide, which is fetched once unless `pyodide` is a folder with a copy. With
    `embed=False` it links to Pyodide instead: on the web or, with `pyodide`, in a file beside it.
    """
    target = Path(os.path.realpath(storage.read_path(path)))
    is_linked = not checks.flag(embed, "embed")
    if target.suffix.lower() not in (".html", ".htm"):
        raise GearlabError(f'A browser opens a page by its ending. Call it "{target.stem}.html".')
    if not target.parent.is_dir():
        raise GearlabError(f"Could not save {path}: there is no folder {target.parent}.")
    is_notebook = isinstance(source, str | os.PathLike)
    if is_notebook and EXPORTING in os.environ:  # A notebook may end by saving its own page.
        return
    content = None if is_notebook else widget_page(source)
    python = runtime_for(pyodide, is_linked)  # Before a notebook is run, which may take long.
    check_way(target.parent, [], python)
    write_pages({target: content or notebook_page(Path(storage.read_path(source)))}, python)


def runtime_for(pyodide: storage.FilePath | None, is_linked: bool) -> page.Runtime:
    """Return the runtime that the options `pyodide` and `embed` ask for."""
    return page.on_the_web() if is_linked and pyodide is None else page.carried(pyodide, is_linked)


def widget_page(widget: object) -> page.Content:
    """Return the content of a page with only a widget, a quiz or a machine on it."""
    packed, subject = pack([widget]), getattr(widget, "question", widget)
    title = subject.title if isinstance(subject, Paper | Machine) else _TITLES[packed.bundles[0]]
    return page.Content(title, [0], packed)


def notebook_page(path: Path) -> page.Content:
    """Run a notebook, and return the content of its page."""
    if missing := [name for module, name in _FOR_NOTEBOOKS.items() if not find_spec(module)]:
        raise GearlabError(
            "A notebook's page needs more, which comes with gearlab's lab extra. Or run:\n"
            f'    "{sys.executable}" -m pip install {" ".join(missing)}'
        )
    from gearlab.pages.lesson import lesson

    return lesson(path, {**os.environ, EXPORTING: "1"})


def check_way(folder: Path, pages: Iterable[Path], python: page.Runtime) -> None:
    """Refuse if some pages, or a runtime that is shared in a folder, would replace a user's file."""
    overwriting.check_pages(pages)
    if python.file:
        overwriting.check_script(folder / python.file, python.script.encode())


def write_pages(
    contents: Mapping[Path, page.Content], python: page.Runtime, *, is_export: bool = False
) -> list[Path]:
    """Write pages to one folder, with any runtime that they share. None appears unless all do.

    In an export gearlab chose the pages' names, so they replace only those of an earlier one.
    """
    files = {path: page.html(content, python) for path, content in contents.items()}
    if is_export:
        files = {path: overwriting.sealed(html) for path, html in files.items()}
    first = next(iter(contents))
    if python.file and any(content.widgets.bundles for content in contents.values()):
        files[first.with_name(python.file)] = python.script.encode()
    check = partial(check_way, first.parent, contents if is_export else [], python)
    try:
        first.parent.mkdir(parents=True, exist_ok=True)
        write_files(list(files), files.values(), check)
    except OSError as fault:
        raise GearlabError(f"Could not save {first}: {fault.strerror}.") from fault
    return list(files)
