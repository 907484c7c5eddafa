"""The folder of pages that `gearlab export` writes: some notebooks, or the whole course with an index."""

from collections.abc import Callable, Sequence
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from gearlab import edition
from gearlab.common import storage
from gearlab.common.errors import GearlabError
from gearlab.pages.content import notebook_page, widget_page
from gearlab.pages.packing import NO_WIDGETS
from gearlab.pages.page import PageContent
from gearlab.pages.runtime_script import bundled_runtime, runtime_for
from gearlab.pages.writing import check_overwrites, write_pages
from gearlab.puzzles.gearbox.campaign import CAMPAIGN
from gearlab.puzzles.gearbox.game import Gearbox
from gearlab.widgets.gearbox import GearboxWidget
from gearlab.widgets.ratchet import RatchetWidget

OnNotebook = Callable[[Path], None]  # Told of each notebook as it is run.

_HOME_LINK = '<nav class="prose"><a href="index.html">◂ All pages</a></nav>'


def export_notebooks(
    notebooks: Sequence[str], to: str, pyodide: str | None, is_linked: bool, on_notebook: OnNotebook
) -> list[Path]:
    """Write a page for each notebook, and return the files."""
    folder = _output_folder(to)
    sources: dict[Path, Path] = {}  # The notebook of each page.
    for notebook in [Path(storage.read_path(each)) for each in notebooks]:
        target = folder / f"{notebook.stem}.html"
        other = sources.setdefault(target, notebook)
        if other != notebook:
            raise GearlabError(f"{other} and {notebook} would both be {target.name}. Rename one.")
    runtime = runtime_for(pyodide, is_linked)
    check_overwrites(folder, sources, runtime)
    pages = {target: _run_notebook(notebook, on_notebook) for target, notebook in sources.items()}
    return write_pages(pages, runtime, is_export=True)


def export_course(
    to: str, pyodide: str | None, is_linked: bool, on_notebook: OnNotebook, *, solutions: bool
) -> list[Path]:
    """Write the index, the puzzles and the course, which share one runtime. Return the files."""
    folder = _output_folder(to)
    runtime = runtime_for(pyodide, True) if is_linked else bundled_runtime(pyodide, shared=True)
    campaign = widget_page(GearboxWidget(Gearbox(CAMPAIGN, practice=True)))
    puzzles = {
        "ratchet.html": widget_page(RatchetWidget()),
        "gearbox.html": widget_page(GearboxWidget()),
        "campaign.html": campaign._replace(title="The Gearbox campaign"),
    }
    course = {f"{notebook.stem}.html": notebook for notebook in edition.course()}
    check_overwrites(folder, (folder / name for name in ("index.html", *puzzles, *course)), runtime)
    with TemporaryDirectory() as scratch:  # A lesson may write files, and the package is no place.
        lessons = {}
        for name, notebook in course.items():
            copy = Path(scratch, notebook.name)
            copy.write_bytes(edition.for_pupils(notebook, solutions))
            lessons[name] = _run_notebook(copy, on_notebook)
    pages = {
        folder / "index.html": PageContent("gearlab", [_index_html(puzzles, lessons)], NO_WIDGETS)
    }
    for name, content in (puzzles | lessons).items():
        pages[folder / name] = content._replace(blocks=[_HOME_LINK, *content.blocks])
    return write_pages(pages, runtime, is_export=True)


def _output_folder(name: str) -> Path:
    folder = Path(storage.read_path(name, "folder")).absolute()
    if folder.exists() and not folder.is_dir():
        raise GearlabError(f"{folder} is a file, not a folder. Name a folder for the pages.")
    return folder


def _run_notebook(notebook: Path, on_notebook: OnNotebook) -> PageContent:
    on_notebook(notebook)
    return notebook_page(notebook)


def _index_html(puzzles: dict[str, PageContent], lessons: dict[str, PageContent]) -> str:
    def links(pages: dict[str, PageContent]) -> str:
        items = (
            f'<li><a href="{name}">{escape(each.title)}</a></li>' for name, each in pages.items()
        )
        return f'<ul class="index">{"".join(items)}</ul>'

    return (
        '<div class="prose"><h1>gearlab</h1><p>Play with gear trains, then understand them.</p>'
        f"<h2>Play</h2>{links(puzzles)}<h2>Learn</h2>{links(lessons)}</div>"
    )
