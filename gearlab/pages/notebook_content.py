"""A notebook as the content of a page."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from nbformat import ValidationError

from gearlab.common.errors import GearlabError
from gearlab.pages import markup, notebook_runner
from gearlab.pages.page import PageContent

_PREDICTION_MARK = "**Predict.**"
_ALREADY_RUN = (
    '<p class="prose aside">The code on this page has already been run. To change it, open the'
    " notebook in Jupyter.</p>"
)
_NO_CODE = '<p class="prose aside">The code is left out, since this page has a quiz.</p>'


def notebook_content(path: Path, environment: Mapping[str, str], for_scorm: bool) -> PageContent:
    """Run a notebook, and return its prose, its folded code, its outputs and its widgets."""
    notebook = notebook_runner.read_notebook(path)
    folder = path.absolute().parent
    widgets, indices_by_model = notebook_runner.run_notebook(notebook, path, environment, for_scorm)
    blocks: list[str | int] = []
    title = ""
    is_predicting = False
    for number, cell in enumerate(notebook.cells, 1):
        if notebook_runner.is_left_out(cell):
            continue
        if cell.cell_type == "markdown":
            try:
                text = markup.markdown_html(cell.source, folder, cell.get("attachments"))
            except ValidationError as error:
                raise GearlabError(f"Cell {number} of {path.name} has a {error}.") from None
            if text.h1 and not title:
                title = text.h1.get_text().strip()
            is_predicting = _PREDICTION_MARK in cell.source
            blocks.append(f'<div class="prose">{text}</div>')
        elif cell.cell_type == "code" and cell.source.strip():
            is_folded = cell.metadata.get("jupyter", {}).get("source_hidden")
            if not (is_folded or widgets.hides_answers):  # Any cell may state an answer.
                blocks.append(markup.code_html(cell.source))
            shown = _outputs(cell, indices_by_model, folder, is_predicting)
            blocks += shown
            if any(
                isinstance(each, int) and widgets.bundles[each] == "prediction" for each in shown
            ):
                is_predicting = True
    blocks.append(_NO_CODE if widgets.hides_answers else _ALREADY_RUN)
    return PageContent(title or path.stem, blocks, widgets)


def _outputs(
    cell: Any, indices_by_model: Mapping[str, list[int]], folder: Path, is_predicting: bool
) -> list[str | int]:
    """Return a cell's outputs. Those that would give away a prediction are folded."""
    blocks: list[str | int] = []
    for output in cell.outputs:
        if model := notebook_runner.widget_model_id(output):
            blocks += indices_by_model[model]
        elif blocks and isinstance(blocks[-1], str):
            blocks[-1] += markup.output_html(output, folder)
        else:
            blocks.append(markup.output_html(output, folder))
    if not is_predicting:
        return blocks
    folded = '<details class="fold"><summary>Show the result</summary>{}</details>'
    return [folded.format(block) if isinstance(block, str) else block for block in blocks]
