"""A page's size, its start against a bare Pyodide's, and its clicks against JupyterLab's."""

from statistics import median

import pytest

import gearlab as gl
from tests.benchmarks.page import clicks, move_to_frame
from tests.benchmarks.test_puzzles import CLICKED
from tests.browser.pages import PYODIDE, Pages, serving

pytestmark = pytest.mark.bench

BARE = """async () => {
    const began = performance.now();
    await (await import("./pyodide.mjs")).loadPyodide();
    return performance.now() - began;
}"""
WHEN_READY = """new MutationObserver(() => { window.ready ??= performance.now() })
    .observe(document, {subtree: true, attributeFilter: ["data-ready"]})"""


def test_size_and_start(browser, tmp_path):
    gl.save_html(gl.GearboxWidget(), path := tmp_path / "play.html", pyodide=PYODIDE)
    bare, ours = [], []
    with serving(PYODIDE) as address:
        for _ in range(5):  # Each in a new profile, so that nothing is cached.
            with browser.new_context() as context:
                page = context.new_page()
                page.goto(f"{address}/package.json")
                bare.append(page.evaluate(BARE))
            with browser.new_context(offline=True) as context:
                page = context.new_page()
                page.add_init_script(WHEN_READY)
                page.goto(path.as_uri())
                page.wait_for_function("window.ready", polling=500)
                ours.append(page.evaluate("ready"))
    size, ratio = path.stat().st_size, median(ours) / median(bare)
    print(f"\npage: {size / 1e6:.2f} MB, ready in {median(ours):.0f} ms", end="")
    print(f", {ratio:.2f} of a bare Pyodide's {median(bare):.0f} ms")
    assert size <= 6_500_000
    assert ratio <= 1.3


def test_a_click_against_jupyterlab(notebook, browser, tmp_path):
    (code, selectors), times = CLICKED["Gearbox"], {"lab": [], "page": []}
    with Pages(browser, tmp_path).notebook() as page:
        for _ in range(3):
            for name, host in (("lab", notebook), ("page", page)):
                times[name] += move_to_frame(host.show(code), clicks(selectors))
    lab, ours = map(median, times.values())
    print(f"\nclick to frame: {ours:.1f} ms in a page, {ours / lab:.2f} of JupyterLab's")
    assert ours <= lab
