"""A widget that misses anywidget's two seconds to load still works.

These bring the fault on, and will show if a release of anywidget or ipywidgets breaks the cure in
`reconnect.ts`.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import press
from tests.browser.test_every_widget import PLAYS, play_all_in_a_box

pytestmark = pytest.mark.jupyter

RATCHET = "w = gl.RatchetWidget(gl.Ratchet([1, 2, 3], [0, 0, 0], 8))"


def expect_dials(notebook, dials):
    """Expect two views of one Ratchet, both of which show the dials."""
    statuses = notebook.page.locator(".gearlab[data-ready]").get_by_role("status")
    expect(statuses).to_contain_text([f"The dials show {dials}"] * 2)


def play_a_slow_ratchet(notebook):
    """Show a board twice. Python changes it while it loads, when anywidget drops its messages."""
    notebook.run(f"{RATCHET}; display(w, w); w.game.turn(2, +1);")
    roots = notebook.page.locator(".gearlab")
    roots.first.focus()  # As soon as it is there, before it has heard from Python.
    press(notebook.page, "ArrowRight ArrowRight ArrowRight")
    expect_dials(notebook, "4, 2 and 4")
    assert notebook.value("w.game.values") == [4, 2, 4]
    notebook.python("w.game.turn(2, +1)")
    expect_dials(notebook, "4, 2 and 5")
    expect(roots.get_by_role("alert")).to_have_text(["", ""])


@pytest.mark.smoke
def test_a_slow_board_shows_the_present_state_and_makes_each_move_once(host):
    with host.notebook() as notebook:
        notebook.load_slowly()
        play_a_slow_ratchet(notebook)
        notebook.python("w.close()")
        expect(notebook.page.locator(".gearlab")).to_have_count(0)
        assert (notebook.slow_loads(), notebook.errors) == (1, [])


@pytest.mark.rehearsal
def test_every_widget_plays_after_a_slow_load_and_after_another(host):
    with host.notebook() as notebook:
        notebook.load_slowly()
        for _ in range(2):
            play_all_in_a_box(notebook)
            notebook.clear()
        assert (notebook.slow_loads(), notebook.errors) == (2 * len(PLAYS), [])


def reload_a_slow_ratchet(notebook):
    play_a_slow_ratchet(notebook)
    for dial in (5, 6):
        notebook.reload()
        expect_dials(notebook, f"{dial - 1}, 2 and 5")
        notebook.page.locator(".gearlab").last.focus()
        press(notebook.page, "ArrowRight")
        expect_dials(notebook, f"{dial}, 2 and 5")


@pytest.mark.rehearsal
def test_a_slow_board_plays_on_after_each_reload(host):
    with host.notebook() as notebook:
        notebook.load_slowly()
        reload_a_slow_ratchet(notebook)
        assert (notebook.slow_loads(), notebook.errors) == (1, [])
