"""The course's notebooks, and the edition of them that pupils are handed."""

import json
from pathlib import Path

START = "00_start.ipynb"
SOLUTION = "solution"  # The tag of a cell that a teacher can leave out.


def course() -> list[Path]:
    """Return the notebooks, in order: a wheel has them in the package, and a checkout beside it."""
    package = Path(__file__).parent
    installed = sorted(package.glob("course/*.ipynb"))
    return installed or sorted(package.parent.glob("notebooks/*.ipynb"))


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
