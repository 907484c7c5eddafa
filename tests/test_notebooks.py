import re
from pathlib import Path

import nbformat
import pytest
from nbconvert import HTMLExporter

NOTEBOOKS = sorted(Path(__file__).parents[1].glob("notebooks/*.ipynb"))
VIEW = "application/vnd.jupyter.widget-view+json"


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_is_small_and_reads_without_a_kernel(path):
    notebook = nbformat.read(path, 4)
    outputs = [
        output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])
    ]
    assert path.stat().st_size < 500_000
    assert "widgets" not in notebook.metadata
    assert all("image/svg+xml" in data for data in outputs if VIEW in data)


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_was_run_in_order_and_says_nothing_of_the_machine(path):
    cells = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    for cell in cells:
        assert not re.search(r"^\s*[%!]", cell.source, re.MULTILINE)
        for output in cell.outputs:
            assert output.output_type != "error"
            assert output.get("name") != "stderr"
            text = output.get("text") or output.data["text/plain"]
            assert not re.search(r"(?<!\S)/\w+/|[A-Z]:\\| at 0x", text)


def test_an_html_export_shows_both_puzzles_and_the_campaign_as_pictures():
    html, _ = HTMLExporter().from_filename(str(NOTEBOOKS[0]))
    assert html.count('data-mime-type="image/svg+xml"') == 3
    assert html.count("<picture") == 1
    assert VIEW not in html.partition("<body")[2]
