"""Running a notebook in a kernel of its own, and bringing back its widgets."""

import json
from collections.abc import Mapping
from pathlib import Path
from subprocess import DEVNULL
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, DeadKernelError

from gearlab.common import storage
from gearlab.common.errors import GearlabError
from gearlab.pages.markup import ONLY_IN_JUPYTER
from gearlab.pages.packing import Packed

_VIEW = "application/vnd.jupyter.widget-view+json"
_QUOTED_LINES = 12


def read(path: Path) -> Any:
    """Return the notebook in a file."""
    if path.suffix.lower() != ".ipynb":
        raise GearlabError(f"{path} is not a notebook, whose name ends in .ipynb.")
    try:
        storage.check_size(path, storage.MAX_BYTES)
        notebook = nbformat.reads(json.dumps(json.loads(path.read_bytes())), 4)
        nbformat.validate(notebook, relax_add_props=True)
    except OSError as fault:
        raise GearlabError(f"Could not open {path}: {fault.strerror}.") from None
    except AssertionError:  # That is how nbformat checks these two.
        raise GearlabError(
            f"Could not open {path} as a notebook. Its nbformat and nbformat_minor must be whole numbers."
        ) from None
    except (ValueError, AttributeError, TypeError, nbformat.ValidationError) as fault:
        raise GearlabError(
            f"Could not open {path} as a notebook. {str(fault).splitlines()[0]}"
        ) from None
    return notebook


def is_left_out(cell: Any) -> bool:
    """Return whether a cell is run, but has no place in a page."""
    return ONLY_IN_JUPYTER in cell.metadata.get("tags", ())


def model_of(output: Mapping[str, Any]) -> str | None:
    """Return the id of the widget that an output shows, if it shows one."""
    return output["data"][_VIEW]["model_id"] if _VIEW in output.get("data", {}) else None


def run(
    notebook: Any, path: Path, environment: Mapping[str, str]
) -> tuple[Packed, dict[str, list[int]]]:
    """Give a notebook fresh outputs. Return its widgets as it leaves them, and those in each model."""
    # With no folder of kernels to look in, the kernel is this Python, which has this gearlab.
    manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(notebook, manager, coalesce_streams=True, record_timing=False)
    client.reset_execution_trackers()
    cells = notebook.cells
    # The kernel's own log is not the notebook's output, and would only bury a message of ours.
    start = {"cwd": str(path.absolute().parent), "env": dict(environment), "stderr": DEVNULL}
    with client.setup_kernel(cleanup_kc=True, **start):
        for index, cell in enumerate(cells):
            try:
                client.execute_cell(cell, index)
            except CellExecutionError as fault:
                raise _failure(path, index, cell, f"{fault.ename}: {fault.evalue}") from None
            except DeadKernelError:
                raise _failure(path, index, cell, "Python stopped.") from None
        shown = {
            model: f"Cell {number} of {path.name}"
            for number, cell in enumerate(cells, 1)
            for model in map(model_of, cell.get("outputs", []))
            if model and not is_left_out(cell)
        }
        call = (
            f"__import__('importlib').import_module('gearlab.pages.packing').hand_over({shown!r})"
        )
        cells.append(nbformat.v4.new_code_cell(call))
        try:
            client.execute_cell(cells[-1], len(cells) - 1)
        except CellExecutionError as fault:
            raise GearlabError(fault.evalue) from None
    packed, places = json.loads(cells.pop().outputs[-1].data["text/plain"])
    return Packed(*packed), places


def _failure(path: Path, index: int, cell: Any, why: str) -> GearlabError:
    lines = cell.source.splitlines()
    more = ["…"] if len(lines) > _QUOTED_LINES else []
    source = "".join(f"\n    {line}" for line in (*lines[:_QUOTED_LINES], *more))
    return GearlabError(
        f"Cell {index + 1} of {path.name} failed, so no page was written. {why}{source}"
    )
