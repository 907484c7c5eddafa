"""How the widgets live in a notebook: keys, views, and a kernel that may not answer."""

import pytest
from playwright.sync_api import expect

from gearlab import edition
from tests.browser.audit import button, press, stat
from tests.browser.lab import KERNEL, ROOT
from tests.browser.slow import SITE

pytestmark = pytest.mark.jupyter

RATCHET = "w = gl.RatchetWidget(gl.Ratchet([1, 2, 3], [0, 0, 0], 8)); w"
NOTEBOOK_KEYS = "r R m y x a b z d d 1 2 ArrowDown ArrowUp Enter"


def outline(notebook):
    return [(cell["cell_type"], cell["source"]) for cell in notebook.cells()]


@pytest.mark.parametrize("code", [RATCHET, "gl.GearboxWidget(gl.Gearbox(practice=True))"])
@pytest.mark.smoke
def test_keys_never_reach_the_notebook(notebook, code):
    root = notebook.show(code)
    before = outline(notebook)
    root.locator(".gl-dial svg, .gl-board svg").first.click(position={"x": 60, "y": 60})
    press(notebook.page, NOTEBOOK_KEYS)
    expect(root.get_by_text("The board has the keyboard")).to_be_visible()
    root.locator("select").focus()
    press(notebook.page, "r x a b")
    notebook.page.wait_for_timeout(300)
    assert outline(notebook) == before


def test_r_outside_the_board_does_reach_the_notebook(notebook):
    root = notebook.show(RATCHET)
    root.focus()
    press(notebook.page, "Shift+Enter")
    expect(root).not_to_have_attribute("data-keyboard", "")
    press(notebook.page, "Escape r")
    expect(notebook.page.locator(".jp-RawCell")).to_have_count(1)


@pytest.mark.smoke
def test_moves_pass_both_ways_between_python_and_the_page(notebook):
    root = notebook.show(RATCHET)
    notebook.python("w.game.toggle(1); w.game.turn(1, +1)")
    expect(root.get_by_role("status")).to_contain_text("The dials show 1, 3 and 2")
    button(root, "Turn gear 1 backward").click()
    expect(stat(root, "On mark")).to_have_text("1 of 3")
    assert notebook.value("w.game.values") == [0, 3, 2]


def test_the_snapshot_trait_follows_a_move_from_the_page(notebook):
    button(notebook.show(RATCHET), "Turn gear 1 forward").click()
    for _ in range(100):
        if "dials show 2, 2 and 3" in notebook.value("w._snapshot['content']['detail']"):
            return
        notebook.page.wait_for_timeout(100)
    pytest.fail("The trait still has the first board.")


def test_two_widgets_and_two_views_do_not_disturb_each_other(notebook):
    first = notebook.show(RATCHET)
    notebook.show(
        "other = gl.RatchetWidget(gl.Ratchet([1, 2, 3], [0, 0, 0], 8)); display(w, other)", 1
    )
    second, other = (notebook.page.locator(".gearlab").nth(i) for i in (1, 2))
    second.focus()
    press(notebook.page, "3")
    first.focus()
    press(notebook.page, "ArrowRight")
    second.focus()
    press(notebook.page, "ArrowRight")
    for view in (first, second):
        expect(view.get_by_role("status")).to_contain_text("The dials show 2, 2 and 4")
    expect(other.get_by_role("status")).to_contain_text("The dials show 1, 2 and 3")
    notebook.run("", 1)
    first.focus()
    press(notebook.page, "ArrowRight")
    expect(first.get_by_role("status")).to_contain_text("The dials show 3, 2 and 4")


def test_an_error_in_a_handler_is_said_on_the_widget(notebook):
    root = notebook.show(RATCHET)
    notebook.python("w.observe(lambda change: 1 / 0, 'game')")
    button(root, "New puzzle").click()
    expect(root.get_by_role("alert")).to_contain_text("ZeroDivisionError")


def test_a_busy_kernel_is_said_and_the_moves_are_made_later(notebook):
    root = notebook.show(RATCHET)
    release = notebook.page.evaluate_handle(
        f"""() => new Promise(waiting => {{
            const request = {KERNEL}.requestExecute({{code: "input()", allow_stdin: true}});
            request.onStdin = ({{header}}) =>
                waiting(() => request.sendInputReply({{status: "ok", value: ""}}, header));
        }})"""
    )
    root.focus()
    press(notebook.page, "ArrowRight ArrowRight")
    try:
        expect(root.get_by_role("alert")).to_contain_text("Python is busy")
    finally:
        release.evaluate("release => release()")
    expect(root.get_by_role("status")).to_contain_text("The dials show 3, 2 and 3")
    expect(root.get_by_role("alert")).to_be_empty()


def end_the_kernel(notebook, end, said):
    root = notebook.show(RATCHET)
    notebook.page.evaluate(f"{KERNEL}.{end}()")
    expect(root.get_by_role("alert")).to_contain_text(said)
    button(root, "Turn gear 1 forward").click()
    notebook.page.wait_for_timeout(2000)
    expect(root.get_by_role("alert")).to_contain_text(said)


def test_a_restarted_kernel_is_said_on_the_widget(notebook):
    end_the_kernel(notebook, "restart", "Python has restarted")


def test_a_stopped_kernel_is_said_on_the_widget(host):
    with host.notebook() as notebook:
        end_the_kernel(notebook, "shutdown", "Python has stopped")


@pytest.mark.smoke
def test_a_busy_kernel_that_is_restarted_is_no_longer_said_to_be_busy(notebook):
    root = notebook.show(RATCHET)
    notebook.page.evaluate(f"void {KERNEL}.requestExecute({{code: 'while True: pass'}})")
    button(root, "Turn gear 1 forward").click()
    expect(root.get_by_role("alert")).to_contain_text("Python is busy")
    notebook.page.evaluate(f"{KERNEL}.restart()")
    expect(root.get_by_role("alert")).to_contain_text("Python has restarted")


@pytest.mark.rehearsal
@pytest.mark.parametrize("path", edition.course(), ids=lambda path: path.stem)
def test_a_notebook_runs_and_draws_its_widgets(host, notebook, path):
    run_and_look(host, notebook, path)


@pytest.mark.hosts(SITE)
@pytest.mark.parametrize("lesson", ["05", "06", "07"])  # Between them, they use every library.
def test_a_lesson_runs_on_the_site(host, notebook, lesson):
    run_and_look(host, notebook, next(ROOT.glob(f"notebooks/{lesson}_*.ipynb")))


def run_and_look(host, notebook, path):
    widgets = path.read_text(encoding="utf-8").count("vnd.jupyter.widget-view+json")
    roots = notebook.page.locator(".gearlab[data-ready]")
    with notebook.beside(host.add(path)):
        notebook.command("notebook:run-all-cells")
        expect(roots).to_have_count(widgets, timeout=30_000)
        assert notebook.failures() == []
        # On the site Pyodide's server is blocked, so only matplotlib and Jinja2 are missed.
        for cell in notebook.cells():
            is_lacking = "could not be downloaded" in str(cell.get("outputs"))
            needs = any(call in cell["source"] for call in ("gl.lesson_figure(", "gl.plot_"))
            assert is_lacking == (needs and host.name == "site"), cell["source"]
        if host.name == "lab":  # Nobody has played, so a second run finds nothing to offer.
            notebook.command("notebook:clear-all-cell-outputs")
            notebook.command("notebook:run-all-cells")
            expect(roots).to_have_count(widgets, timeout=30_000)
            expect(button(notebook.page, "Carry on")).to_have_count(0)
