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
from gearlab.pages.packing import PackedWidgets

_VIEW_MIMETYPE = "application/vnd.jupyter.widget-view+json"
_QUOTED_LINES = 12


def read_notebook(path: Path) -> Any:
    """Return the notebook in a file."""
    if path.suffix.lower() != ".ipynb":
        raise GearlabError(f"{path} is not a notebook, whose name ends in .ipynb.")
    try:
        storage.check_size(path, storage.MAX_BYTES)
        notebook = nbformat.reads(json.dumps(json.loads(path.read_bytes())), 4)
        nbformat.validate(notebook, relax_add_props=True)
    except OSError as error:
        raise GearlabError(f"Could not open {path}: {error.strerror}.") from None
    except AssertionError:  # That is how nbformat checks these two.
        raise GearlabError(
            f"Could not open {path} as a notebook. Its nbformat and nbformat_minor must be whole numbers."
        ) from None
    except (ValueError, AttributeError, TypeError, nbformat.ValidationError) as error:
        raise GearlabError(
            f"Could not open {path} as a notebook. {str(error).splitlines()[0]}"
        ) from None
    return notebook


def is_left_out(cell: Any) -> bool:
    """Return whether a cell is run, but has no place in a page."""
    return ONLY_IN_JUPYTER in cell.metadata.get("tags", ())


def widget_model_id(output: Mapping[str, Any]) -> str | None:
    """Return the id of the widget that an output shows, if it shows one."""
    view = output.get("data", {}).get(_VIEW_MIMETYPE)
    return view["model_id"] if view else None


def run_notebook(
    notebook: Any, path: Path, environment: Mapping[str, str], for_scorm: bool
) -> tuple[PackedWidgets, dict[str, list[int]]]:
    """Give a notebook fresh outputs. Return its widgets, and the indices of those in each model."""
    # With no folder of kernels to look in, the kernel is this Python, which has this gearlab.
    manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(notebook, manager, coalesce_streams=True, record_timing=False)
    client.reset_execution_trackers()
    cells = notebook.cells
    # The kernel's own log is not the notebook's output, and would only bury a message of ours.
    kernel_options = {
        "cwd": str(path.absolute().parent),
        "env": dict(environment),
        "stderr": DEVNULL,
    }
    with client.setup_kernel(cleanup_kc=True, **kernel_options):
        for index, cell in enumerate(cells):
            try:
                client.execute_cell(cell, index)
            except CellExecutionError as error:
                raise _cell_error(path, index, cell, f"{error.ename}: {error.evalue}") from None
            except DeadKernelError:
                raise _cell_error(path, index, cell, "Python stopped.") from None
        shown = _shown_models(cells, path)
        module = "__import__('importlib').import_module('gearlab.pages.packing')"
        call = f"{module}.display_packed({shown!r}, {for_scorm})"
        cells.append(nbformat.v4.new_code_cell(call))
        try:
            client.execute_cell(cells[-1], len(cells) - 1)
        except CellExecutionError as error:
            raise GearlabError(error.evalue) from None
    packed, indices_by_model = json.loads(cells.pop().outputs[-1].data["text/plain"])
    return PackedWidgets(*packed), indices_by_model


def _shown_models(cells: list[Any], path: Path) -> dict[str, str]:
    """Return the id of each widget model that a page would show, with its cell in words."""
    shown = {}
    for number, cell in enumerate(cells, 1):
        if is_left_out(cell):
            continue
        for output in cell.get("outputs", []):
            if model := widget_model_id(output):
                shown[model] = f"Cell {number} of {path.name}"
    return shown


def _cell_error(path: Path, index: int, cell: Any, why: str) -> GearlabError:
    lines = cell.source.splitlines()
    more = ["…"] if len(lines) > _QUOTED_LINES else []
    source = "".join(f"\n    {line}" for line in (*lines[:_QUOTED_LINES], *more))
    return GearlabError(
        f"Cell {index + 1} of {path.name} failed, so no page was written. {why}{source}"
    )
