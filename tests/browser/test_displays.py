"""Still output, as each host and its MathJax really show it."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import ROOT

pytestmark = pytest.mark.jupyter


@pytest.mark.parametrize("name", ["<i>&", "$\\oops{$", "a_b^c `*x*` %[y](z)|~#"])
def test_names_stay_text_in_formulas_and_tables(notebook, name):
    notebook.run(
        f"t = gl.Train({{'A': 12, {name!r}: 30, 'C': 24}}, [('A', {name!r}), ({name!r}, 'C')])\n"
        "display(gl.derive(t), gl.derive_parity(t), t.solve())"
    )
    output = notebook.page.locator(".jp-OutputArea").first
    expect(output.locator("mjx-container")).to_have_count(7)
    expect(output.locator("mjx-merror, mjx-container [style*='red']")).to_have_count(0)
    expect(output.locator("mjx-menclose")).to_have_count(2)
    expect(output.get_by_role("cell", name=name, exact=True)).to_be_visible()
    assert "\\frac" not in output.inner_text()


def test_a_lesson_that_has_not_been_run_shows_its_stored_working(host, notebook):
    with notebook.beside(host.add(ROOT / "notebooks/02_idlers_and_loops.ipynb")):
        working = notebook.page.locator(".jp-OutputArea", has_text="Substitute each").first
        expect(working.locator("p").first).to_have_text(
            "1. At each mesh, teeth pass at the same rate on both gears."
            " External gears turn opposite ways."
        )


def test_a_table_shows_an_arrow_just_while_there_is_more_to_its_right(notebook):
    def has_arrow():
        return scroller.evaluate(
            """box => { const {right, top} = box.getBoundingClientRect();
                return !!document.elementFromPoint(right - 5, top + 30)?.closest("[aria-hidden=true]") }"""
        )

    notebook.run('gl.gallery.get("manual gearbox").transmission')
    scroller = notebook.page.locator(".jp-OutputArea table").locator("../../..")
    seen = []
    for width, scrolled in [(1366, 0), (360, 0), (360, 9999)]:
        notebook.page.set_viewport_size({"width": width, "height": 740})
        notebook.page.wait_for_timeout(500)
        scroller.evaluate(
            "(box, x) => { box.scrollIntoView({block: 'center'}); box.scrollLeft = x }", scrolled
        )
        seen.append(has_arrow())
    assert seen == [False, True, False]
