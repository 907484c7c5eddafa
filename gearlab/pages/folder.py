"""A folder of pages: some notebooks, or the whole course with an index."""

from collections.abc import Callable, Sequence
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from gearlab import edition
from gearlab.common import storage
from gearlab.common.errors import GearlabError
from gearlab.pages import page
from gearlab.pages.packing import NOTHING
from gearlab.pages.save_html import check_way, notebook_page, runtime_for, widget_page, write_pages
from gearlab.puzzles.gearbox.campaign import CAMPAIGN
from gearlab.puzzles.gearbox.game import Gearbox
from gearlab.widgets.gearbox import GearboxWidget
from gearlab.widgets.ratchet import RatchetWidget

Say = Callable[[Path], None]  # Told of each notebook as it is run.

_HOME = '<nav class="prose"><a href="index.html">◂ All pages</a></nav>'


def export(
    notebooks: Sequence[str], to: str, pyodide: str | None, is_linked: bool, say: Say
) -> list[Path]:
    """Write a page for each notebook, and return the files."""
    folder, sources = _folder(to), dict[Path, Path]()
    for notebook in dict.fromkeys(Path(storage.read_path(each)) for each in notebooks):
        target = folder / f"{notebook.stem}.html"
        if (other := sources.setdefault(target, notebook)) != notebook:
            raise GearlabError(f"{other} and {notebook} would both be {target.name}. Rename one.")
    python = runtime_for(pyodide, is_linked)
    check_way(folder, sources, python)
    pages = {target: _run(notebook, say) for target, notebook in sources.items()}
    return write_pages(pages, python, is_export=True)


def export_course(
    to: str, pyodide: str | None, is_linked: bool, say: Say, *, solutions: bool
) -> list[Path]:
    """Write the index, the puzzles and the course, which share one runtime. Return the files."""
    folder = _folder(to)
    python = runtime_for(pyodide, True) if is_linked else page.carried(pyodide, shared=True)
    campaign = widget_page(GearboxWidget(Gearbox(CAMPAIGN, practice=True)))
    puzzles = {
        "ratchet.html": widget_page(RatchetWidget()),
        "gearbox.html": widget_page(GearboxWidget()),
        "campaign.html": campaign._replace(title="The Gearbox campaign"),
    }
    course = {f"{notebook.stem}.html": notebook for notebook in edition.course()}
    check_way(folder, (folder / name for name in ("index.html", *puzzles, *course)), python)
    with TemporaryDirectory() as scratch:  # A lesson may write files, and the package is no place.
        lessons = {}
        for name, notebook in course.items():
            copy = Path(scratch, notebook.name)
            copy.write_bytes(edition.for_pupils(notebook, solutions))
            lessons[name] = _run(copy, say)
    index = page.Content("gearlab", [_index(puzzles, lessons)], NOTHING)
    pages = {
        name: content._replace(blocks=[_HOME, *content.blocks])
        for name, content in (puzzles | lessons).items()
    }
    return write_pages(
        {folder / name: content for name, content in ({"index.html": index} | pages).items()},
        python,
        is_export=True,
    )


def _folder(name: str) -> Path:
    folder = Path(storage.read_path(name, "folder")).absolute()
    if folder.exists() and not folder.is_dir():
        raise GearlabError(f"{folder} is a file, not a folder. Name a folder for the pages.")
    return folder


def _run(notebook: Path, say: Say) -> page.Content:
    say(notebook)
    return notebook_page(notebook)


def _index(puzzles: dict[str, page.Content], lessons: dict[str, page.Content]) -> str:
    def links(pages: dict[str, page.Content]) -> str:
        items = (
            f'<li><a href="{name}">{escape(each.title)}</a></li>' for name, each in pages.items()
        )
        return f'<ul class="index">{"".join(items)}</ul>'

    return (
        '<div class="prose"><h1>gearlab</h1><p>Play with gear trains, then understand them.</p>'
        f"<h2>Play</h2>{links(puzzles)}<h2>Learn</h2>{links(lessons)}</div>"
    )
