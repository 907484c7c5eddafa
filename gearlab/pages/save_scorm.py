"""Saving a quiz or a lesson as a package for a learning management system."""

import os
from pathlib import Path

from gearlab.classroom.quiz.quiz import Quiz
from gearlab.common import storage
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.storage import FilePath
from gearlab.pages.content import EXPORTING
from gearlab.pages.runtime_script import bundled_runtime
from gearlab.pages.scorm_package import package, package_content


def save_scorm(
    source: "Quiz | FilePath", path: "FilePath", *, pyodide: "FilePath | None" = None
) -> None:
    """Write a quiz or a lesson as a SCORM 1.2 package, for Moodle and its kin.

    There the pupil is not asked for a name, has the numbers of `quiz.questions(student_id)`, resumes on
    any computer, and their score reaches the gradebook. With no such system, the `index.html` in the
    package is an ordinary page.

    The package holds its key, and the score is the word of the pupil's browser. For work that counts,
    use `gl.save_html` and mark the hand-ins, or use paper.

    Args:
        source: A `gl.Quiz`, the path of one that was saved, or that of an `.ipynb` notebook that shows
            one quiz at most. A notebook is run from the top, and needs gearlab's `lab` extra.
        path: The file to write or replace. It must end in `.zip`, in a folder that exists.
        pyodide: A folder with a copy of Pyodide, which the package holds. Without it, gearlab downloads
            that (13 MB) the first time, and keeps it.

    Raises:
        GearlabError: If Pyodide cannot be had, or a cell fails. Then nothing is written.

    Notes:
        - The score is a percentage of the marks for all but any written parts. An answer that cannot be
          read gets nothing. It is sent at Hand in, which first warns of any blank, and after any later
          change. With `feedback=True` it is sent from the first answer.
        - The first 255 characters of each answer are sent as an interaction, for the system's report.
        - Answers are packed into 4,096 characters. If long written ones would not fit, the page says
          which it would cut.
        - If the system does not answer, the page says so and tries again, and the pupil can download a
          hand-in.
        - A notebook with no quiz is complete once opened. Its boards keep their work in the browser, and
          its links to other notebooks are plain text.

    Examples:
        >>> import gearlab as gl
        >>> gl.save_scorm(gl.Quiz(["winch", "drill"]), "week 2.zip")  # doctest: +SKIP
    """
    target = Path(os.path.realpath(storage.read_path(path)))
    if target.suffix.lower() != ".zip":
        raise GearlabError(f'A package is a zip file. Call it "{target.stem}.zip".')
    if not target.parent.is_dir():
        raise GearlabError(f"Could not save {path}: there is no folder {target.parent}.")
    if not isinstance(source, Quiz | str | os.PathLike):
        raise GearlabError(
            f"A package holds a gl.Quiz, or the notebook at a path, and not {quoted(source)}."
        )
    what = source if isinstance(source, Quiz) else Path(storage.read_path(source))
    if isinstance(what, Path) and what.suffix.lower() == ".ipynb" and EXPORTING in os.environ:
        return  # A notebook may end by saving its own package.
    runtime = bundled_runtime(pyodide, shared=False)
    storage.write(package(package_content(what), runtime), target)
