import re
from pathlib import Path

import nbformat
import pytest
from bs4 import BeautifulSoup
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


def test_an_html_export_shows_a_picture_in_place_of_each_widget():
    notebook = nbformat.read(NOTEBOOKS[0], 4)
    page = BeautifulSoup(HTMLExporter().from_notebook_node(notebook)[0], "html.parser")
    showing = [cell for cell in notebook.cells if VIEW in str(cell.get("outputs"))]
    assert showing
    for cell in showing:
        exported = page.find(id=f"cell-id={cell.id}")
        assert exported.select(".jp-OutputArea img"), cell.source
        assert VIEW not in str(exported), cell.source
    assert page.select(".jp-OutputArea picture"), "A train's own picture is lost."
