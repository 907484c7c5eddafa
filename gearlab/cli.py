"""The `gearlab` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryFile

from gearlab import __version__, edition
from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.common.files import write_files


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command. Misuse ends it with one message, and a status other than 0."""
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except GearlabError as error:
        sys.exit(f"gearlab: {error}")


def _run_lab(options: argparse.Namespace) -> None:
    if not options.copy_only and find_spec("jupyterlab") is None:
        raise GearlabError(
            "JupyterLab is not installed. It comes with gearlab's lab extra, or run:\n"
            f'    "{sys.executable}" -m pip install jupyterlab'
        )
    folder = Path(os.path.abspath(os.path.expanduser(options.folder)))
    print(_copy_course(folder, options.solutions), flush=True)
    if not options.copy_only:
        _open_lab(folder)


def _run_export(options: argparse.Namespace) -> None:
    from gearlab.pages import export  # It loads the widgets, which `gearlab lab` has no need of.

    def announce(notebook: Path) -> None:
        print(f"Running {notebook.name}", flush=True)

    if options.notebooks and not options.solutions:
        raise GearlabError(
            "--no-solutions is for the whole course, so name no notebook. For one lesson, export the"
            ' copy that "gearlab lab --no-solutions --copy-only" makes.'
        )
    if options.scorm:
        written = export.export_packages(
            options.notebooks, options.to, options.pyodide, announce, solutions=options.solutions
        )
    elif options.notebooks:
        written = export.export_notebooks(
            options.notebooks, options.to, options.pyodide, options.linked, announce
        )
    else:
        written = export.export_course(
            options.to, options.pyodide, options.linked, announce, solutions=options.solutions
        )
    verb = "Upload" if options.scorm else "Open"
    print(f"Wrote {words.counted(len(written), 'file')}. {verb} {written[0]}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="gearlab", description="Play with gear trains in Jupyter, then understand them."
    )
    parser.add_argument("--version", action="version", version=f"gearlab {__version__}")
    commands = parser.add_subparsers(title="commands", required=True)
    lab = commands.add_parser(
        "lab",
        help="copy the course to a folder, and open it in JupyterLab",
        description="Copy the course to a folder, with no saved results, and open JupyterLab at the"
        " first notebook. The teacher's notebook goes in teacher/ inside it. A file that is already there"
        " is never overwritten. Stop JupyterLab with Ctrl+C.",
    )
    lab.add_argument(
        "folder",
        metavar="FOLDER",
        nargs="?",
        default="gearlab-course",
        help="where your copy of the course is kept (default: %(default)s)",
    )
    lab.add_argument("--copy-only", action="store_true", help="do not open JupyterLab")
    lab.set_defaults(run=_run_lab)
    export = commands.add_parser(
        "export",
        help="write notebooks as pages that need only a browser",
        description="Run each notebook, and write it as one HTML file in which its widgets play. With"
        " no notebook, write the whole course and the puzzles, with an index and one shared runtime."
        " Only the pages of an earlier export are ever replaced.",
    )
    export.add_argument("notebooks", metavar="NOTEBOOK", nargs="*", help="an .ipynb file")
    export.add_argument(
        "--to", metavar="FOLDER", default="pages", help="where to write (default: %(default)s)"
    )
    export.add_argument(
        "--pyodide", metavar="FOLDER", help="a copy of Pyodide, to save fetching one"
    )
    form = export.add_mutually_exclusive_group()
    form.add_argument(
        "--scorm",
        action="store_true",
        help="write each as a SCORM 1.2 package, for Moodle and its kin; a saved quiz's .json will do too",
    )
    form.add_argument(
        "--linked",
        action="store_true",
        help="make small pages, which load Pyodide from the web or, with --pyodide, from beside them",
    )
    export.set_defaults(run=_run_export)
    for command in (lab, export):
        command.add_argument(
            "--no-solutions",
            dest="solutions",
            action="store_false",
            help="leave out the worked solutions, and the teacher's notebook",
        )
    return parser


def _copy_course(folder: Path, solutions: bool) -> str:
    """Give `folder` each notebook that it lacks, and return what was done, in words."""
    course = {folder / path.name: path for path in edition.course()}
    for_teacher = {folder / edition.TEACHER / path.name: path for path in edition.for_teacher()}
    files = course | for_teacher if solutions else course
    if os.path.lexists(folder) and not os.path.isdir(folder):
        raise GearlabError(f"{folder} is a file, not a folder. Name a folder for the course.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()  # Work must be saved there, even if nothing is copied.
        new = [target for target in files if not os.path.lexists(target)]
        for inner in {target.parent for target in new}:
            inner.mkdir(exist_ok=True)
        write_files(new, (_fresh_copy(files[target], solutions) for target in new))
    except OSError as error:
        with suppress(OSError):
            (folder / edition.TEACHER).rmdir()  # Only if it is empty.
        raise GearlabError(
            f"Cannot write to {folder}: {error.strerror}. Name another folder for the course."
        ) from None
    kept = len(course.keys() - new)
    report = f"The course is in {folder} ({len(course) - kept} copied, {kept} already there)."
    if solutions:
        report += f"\nTo set and mark homework, open {edition.TEACHER}/teacher.ipynb there."
    if kept:
        report += "\nYour work is kept. For a fresh notebook, rename yours and run this again."
    if kept and not solutions:
        report += "\nThose already there keep any solutions that they have."
    return report


def _fresh_copy(path: Path, solutions: bool) -> bytes:
    return edition.for_pupils(path, solutions) if path.suffix == ".ipynb" else path.read_bytes()


def _open_lab(folder: Path) -> None:
    from jupyterlab.labapp import LabApp

    # Unlike a file to open, a default URL is also in the address that JupyterLab prints.
    options = [f"--ServerApp.root_dir={folder}", f"--LabApp.default_url=/lab/tree/{edition.START}"]
    LabApp.launch_instance([*options, "--allow-root"])  # type: ignore[no-untyped-call]
