"""The folder that `gearlab export` writes: pages or SCORM packages, of some notebooks or the whole course."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from gearlab import edition, gallery
from gearlab.common import storage
from gearlab.common.errors import GearlabError
from gearlab.common.files import write_files
from gearlab.pages.content import notebook_page, widget_page
from gearlab.pages.index import index_page, machine_page
from gearlab.pages.overwriting import check_packages
from gearlab.pages.page import PageContent
from gearlab.pages.runtime_script import bundled_runtime, runtime_for
from gearlab.pages.scorm_package import package, package_content
from gearlab.pages.writing import check_overwrites, write_pages
from gearlab.presenters.gearbox import ReturningPresenter
from gearlab.presenters.ratchet import NewBoardPresenter
from gearlab.puzzles.gearbox.campaign import CAMPAIGN
from gearlab.puzzles.gearbox.game import Gearbox
from gearlab.puzzles.ratchet.game import Ratchet
from gearlab.widgets.gearbox import GearboxWidget
from gearlab.widgets.workbench import Workbench

OnNotebook = Callable[[Path], None]  # Told of each notebook as it is run.

_MANUAL = "manual/index.html"  # If the folder has this, the index links to it.
_HOME_LINK = '<nav class="{}"><a href="index.html">◂ Menu</a></nav>'


def export_notebooks(
    notebooks: Sequence[str], to: str, pyodide: str | None, is_linked: bool, on_notebook: OnNotebook
) -> list[Path]:
    """Write a page for each notebook, and return the files."""
    folder = _output_folder(to)
    sources = _sources_by_target(notebooks, folder, ".html")
    runtime = runtime_for(pyodide, is_linked)
    check_overwrites(folder, sources, runtime)
    pages = {target: _run_notebook(notebook, on_notebook) for target, notebook in sources.items()}
    return write_pages(pages, runtime, is_export=True)


def export_course(
    to: str, pyodide: str | None, is_linked: bool, on_notebook: OnNotebook, *, solutions: bool
) -> list[Path]:
    """Write the index, the puzzles, the machines and the course, with one runtime. Return the files."""
    folder = _output_folder(to)
    runtime = runtime_for(pyodide, True) if is_linked else bundled_runtime(pyodide, shared=True)
    campaign = widget_page(ReturningPresenter(Gearbox(CAMPAIGN, practice=True)))
    puzzles = {
        "campaign.html": campaign._replace(title="The Gearbox campaign"),
        "ratchet.html": widget_page(NewBoardPresenter(Ratchet.generate("small"))),
        "gearbox.html": widget_page(GearboxWidget()),
        "workbench.html": widget_page(Workbench()),
    }
    machines = {machine_page(name): gallery.get(name) for name in gallery.names()}
    course = [f"{notebook.stem}.html" for notebook in edition.course()]
    names = ("index.html", *puzzles, *machines, *course)
    check_overwrites(folder, (folder / name for name in names), runtime)
    with _pupils_edition(solutions) as copies:
        lessons = {f"{copy.stem}.html": _run_notebook(copy, on_notebook) for copy in copies}
    others = {name: widget_page(machine) for name, machine in machines.items()} | lessons
    manual = _MANUAL if (folder / _MANUAL).is_file() else None
    pages = {folder / "index.html": index_page(lessons, manual)}
    neighbours = {content.title: name for name, content in (puzzles | lessons).items()}
    for name, content in (puzzles | others).items():
        link = _HOME_LINK.format("home" if name in puzzles else "prose")
        pages[folder / name] = content._replace(
            blocks=[link, *content.blocks], neighbours=neighbours
        )
    return write_pages(pages, runtime, is_export=True)


def export_packages(
    sources: Sequence[str],
    to: str,
    pyodide: str | None,
    on_notebook: OnNotebook,
    *,
    solutions: bool,
) -> list[Path]:
    """Write a SCORM package for each notebook or quiz file or, with none, for each of the course's."""
    folder = _output_folder(to)
    runtime = bundled_runtime(pyodide, shared=False)
    with _pupils_edition(solutions) as course:
        by_target = _sources_by_target(sources or course, folder, ".zip")
        check = partial(check_packages, by_target)
        check()
        packages = []
        for source in by_target.values():
            on_notebook(source)
            packages.append(package(package_content(source), runtime))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        write_files(list(by_target), packages, check)
    except OSError as error:
        raise GearlabError(f"Could not write to {folder}: {error.strerror}.") from error
    return list(by_target)


@contextmanager
def _pupils_edition(solutions: bool) -> Iterator[list[Path]]:
    """Yield copies of the course's notebooks. A lesson may write files, and the package is no place."""
    with TemporaryDirectory() as scratch:
        copies = {Path(scratch, notebook.name): notebook for notebook in edition.course()}
        for copy, notebook in copies.items():
            copy.write_bytes(edition.for_pupils(notebook, solutions))
        yield list(copies)


def _sources_by_target(
    sources: Sequence[storage.FilePath], folder: Path, suffix: str
) -> dict[Path, Path]:
    found: dict[Path, Path] = {}
    for source in [Path(storage.read_path(each)) for each in sources]:
        target = folder / f"{source.stem}{suffix}"
        other = found.setdefault(target, source)
        if other != source:
            raise GearlabError(f"{other} and {source} would both be {target.name}. Rename one.")
    return found


def _output_folder(name: str) -> Path:
    folder = Path(storage.read_path(name, "folder")).absolute()
    if folder.exists() and not folder.is_dir():
        raise GearlabError(f"{folder} is a file, not a folder. Name a folder for the pages.")
    return folder


def _run_notebook(notebook: Path, on_notebook: OnNotebook) -> PageContent:
    on_notebook(notebook)
    return notebook_page(notebook)
