"""Saving a widget, a quiz or a notebook as one HTML file."""

import os
from pathlib import Path

from ipywidgets import Widget

from gearlab.classroom.quiz.quiz import Quiz
from gearlab.common import checks, storage
from gearlab.common.errors import GearlabError
from gearlab.common.storage import FilePath
from gearlab.gallery.machine import Machine
from gearlab.pages.content import EXPORTING, notebook_page, widget_page
from gearlab.pages.runtime_script import runtime_for
from gearlab.pages.writing import check_overwrites, write_pages


def save_html(
    source: "Widget | Quiz | Machine | FilePath",
    path: "FilePath",
    *,
    pyodide: "FilePath | None" = None,
    embed: bool = True,
) -> None:
    """Write a widget, a quiz, a kit, a machine or a notebook as one HTML file that plays in a browser.

    The page opens from disk, with nothing to install, and runs gearlab under Pyodide. By default it
    holds Pyodide, and so needs no network; gearlab downloads that (13 MB) the first time, and keeps it.
    An answer box is saved without any name or answer that was typed in it. A quiz with no feedback is
    saved without its stated answers, the answers from its formulas, its mistakes and its hints. A pupil
    who can run the page's Python can work out the rest.

    A page has no sympy, so the explorer's formulas are derived as it is saved: one for each member that
    can be held, or each shift. Where a formula held only for particular sizes, other sizes show the
    ratio alone.

    Args:
        source: One of gearlab's widgets, in the state that it has; a `gl.Quiz`; a `gl.Kit`; a
            machine from `gl.gallery`; or the path of an `.ipynb` notebook. A notebook is run from the
            top, in its own folder and by this Python, and needs gearlab's `lab` extra. It may end by
            saving its own page.
        path: The file to write or replace. It must end in `.html` or `.htm`, in a folder that exists.
        pyodide: A folder with a copy of Pyodide, so that nothing is downloaded. It must be the
            version that gearlab asks for.
        embed: Whether the page holds Pyodide. With False the page is small. It then fetches Pyodide from
            the web as it opens, and checks it. Or, if `pyodide` is given, it loads a `pyodide-….js` that
            is written beside it, and that pages share.

    Raises:
        GearlabError: If Pyodide cannot be had, a cell fails, or a widget or a joint is not gearlab's
            own. Then nothing is written.

    Notes:
        On a notebook's page:

        - Markdown has its local pictures, and its mathematics as MathML. Pictures on the web need a
          network.
        - Code is folded away, and cannot be changed. That of a cell that is folded in Jupyter is left
          out. All is, if a quiz on the page gives no feedback, since any cell may state its answers.
        - gearlab's widgets, alone or in a box, are live, as the last cell leaves them.
        - Other outputs are finished. After Markdown that has `**Predict.**`, they wait behind
          "Show the result".
        - A link to `other.ipynb` goes to `other.html`, so save both to one folder.
        - A cell with the tag `jupyter-only` is run but not shown, and a `<span class="jupyter-only">` is
          left out.

    Examples:
        >>> import gearlab as gl
        >>> from pathlib import Path
        >>> from tempfile import TemporaryDirectory
        >>> with TemporaryDirectory() as folder:
        ...     gl.save_html(gl.GearboxWidget(), Path(folder, "play.html"), embed=False)
        ...     [file.name for file in Path(folder).iterdir()]
        ['play.html']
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
    # The quick steps that can fail come first, since a notebook may take long to run.
    content = None if is_notebook else widget_page(source)
    runtime = runtime_for(pyodide, is_linked)
    check_overwrites(target.parent, [], runtime)
    if content is None:
        content = notebook_page(Path(storage.read_path(source)))
    write_pages({target: content}, runtime)
