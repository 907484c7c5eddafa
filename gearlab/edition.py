"""The course's notebooks, and the edition of them that pupils are handed.

There is one copy of the course, in `notebooks/`, with its outputs. `gearlab lab`, the static site and
the course's pages all start from `for_pupils`.
"""

import json
from pathlib import Path

from gearlab.classroom.course import LESSONS

START = "00_start.ipynb"
SOLUTION = "solution"  # The tag of a cell that a teacher can leave out.
TEACHER = "teacher"  # The folder for the teacher's notebook, in a copy of the course.
_FOR_TEACHER = ("teacher.ipynb", "example-class.csv", "example-answers.csv")


def course() -> list[Path]:
    """Return the pupils' notebooks, in order. Any that is not in a part comes last."""
    listed = [START, *(f"{lesson.file}.ipynb" for lesson in LESSONS)]
    others = {path.name for path in _folder().glob("*.ipynb")} - {*listed, *_FOR_TEACHER}
    return [_folder() / name for name in [*listed, *sorted(others)]]


def for_teacher() -> list[Path]:
    """Return the teacher's notebook, and the files that it is first run on."""
    return [_folder() / name for name in _FOR_TEACHER]


def _folder() -> Path:
    """Return where the notebooks are: a wheel has them in the package, and a checkout beside it."""
    package = Path(__file__).parent
    return package / "course" if (package / "course").is_dir() else package.parent / "notebooks"


def for_pupils(path: Path, solutions: bool = True) -> bytes:
    """Return a notebook as if it had never been run, since its outputs answer its predictions."""
    notebook = json.loads(path.read_bytes())
    cells = notebook["cells"]
    if not solutions:
        cells = [cell for cell in cells if SOLUTION not in cell["metadata"].get("tags", ())]
    for cell in cells:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    notebook["cells"] = cells
    return f"{json.dumps(notebook, indent=1, ensure_ascii=False)}\n".encode()
