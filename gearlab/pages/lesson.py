"""A notebook as the content of a page."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from nbformat import ValidationError

from gearlab.common.errors import GearlabError
from gearlab.pages import markup, running
from gearlab.pages.page import Content

_PREDICTION = "**Predict.**"
_ALREADY_RUN = (
    '<p class="prose aside">The code on this page has already been run. To change it, open the'
    " notebook in Jupyter.</p>"
)
_NO_CODE = '<p class="prose aside">The code is left out, since this page has a quiz.</p>'


def lesson(path: Path, environment: Mapping[str, str]) -> Content:
    """Run a notebook, and return its prose, its folded code, its outputs and its widgets."""
    notebook, folder = running.read(path), path.absolute().parent
    widgets, places = running.run(notebook, path, environment)
    blocks: list[str | int] = []
    title, is_predicting = "", False
    for number, cell in enumerate(notebook.cells, 1):
        if running.is_left_out(cell):
            continue
        if cell.cell_type == "markdown":
            try:
                text = markup.prose(cell.source, folder, cell.get("attachments"))
            except ValidationError as fault:
                raise GearlabError(f"Cell {number} of {path.name} has a {fault}.") from None
            title = title or (text.h1.get_text().strip() if text.h1 else "")
            is_predicting = _PREDICTION in cell.source
            blocks.append(f'<div class="prose">{text}</div>')
        elif cell.cell_type == "code" and cell.source.strip():
            if not widgets.hides_answers:  # Any cell may state one.
                blocks.append(markup.code(cell.source))
            blocks += _outputs(cell, places, folder, is_predicting)
    blocks.append(_NO_CODE if widgets.hides_answers else _ALREADY_RUN)
    return Content(title or path.stem, blocks, widgets)


def _outputs(
    cell: Any, places: Mapping[str, list[int]], folder: Path, is_predicting: bool
) -> list[str | int]:
    """Return a cell's outputs. Those that would answer a prediction are folded, as it cannot be run."""
    blocks: list[str | int] = []
    for output in cell.outputs:
        if model := running.model_of(output):
            blocks += places[model]
        elif blocks and isinstance(blocks[-1], str):
            blocks[-1] += markup.output(output, folder)
        else:
            blocks.append(markup.output(output, folder))
    if not is_predicting:
        return blocks
    folded = '<details class="fold"><summary>Show the result</summary>{}</details>'
    return [folded.format(block) if isinstance(block, str) else block for block in blocks]
