"""The widgets on the versions that Colab has, in the classic Notebook. Colab itself is not tried."""

import pytest
from playwright.sync_api import expect

from gearlab import edition
from tests.browser import test_explorer, test_hosting, test_slow_loads
from tests.browser.audit import axe_violations, overflows, press, small_targets, stat
from tests.browser.lab import ROOT, server
from tests.browser.test_every_widget import PLAYS, leftovers, play_all_in_a_box
from tests.rehearsals.classic import Classic
from tests.rehearsals.clean import conda_forge, run, say_versions
from tests.widgets.test_colab import COLAB, VIEW

pytestmark = pytest.mark.rehearsal


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """An environment like Colab's, in which installing gearlab has replaced nothing."""
    programs = conda_forge(tmp_path_factory.mktemp("colab") / "env", "python=3.13")
    pins = [f"{name}=={version}" for name, version in COLAB.items()]
    for_tests = ["hypothesis", "nbval", "playwright", "pytest", "shapely"]
    run(programs / "pip", "install", *pins, *for_tests)
    assert "Uninstalling" not in run(programs / "pip", "install", ROOT)
    say_versions(programs, *COLAB)
    return programs


@pytest.fixture(scope="module")
def host(programs, browser):
    with server(
        [programs / "python", "-m", "nbclassic", "--allow-root", "--no-browser"]
    ) as running:
        yield Classic(*running, browser)


def test_the_widgets_pass_their_tests_in_python(programs):
    # With no kernel ipywidgets 7 sends no trait. The reloads below need that one to be sent.
    all_but = "-k", "not test_the_last_value_of_the_trait_has_every_move_from_the_page"
    print(run(programs / "pytest", "-q", "tests/widgets", *all_but, cwd=ROOT).splitlines()[-1])


@pytest.mark.parametrize("code", PLAYS, ids=[play.__name__ for play in PLAYS.values()])
def test_a_widget_plays_and_has_a_still_picture(notebook, code):
    root = notebook.show(code)
    PLAYS[code](root)
    assert axe_violations(root) == small_targets(root) == overflows(root) == []
    (output,) = notebook.cells()[0]["outputs"]
    assert output["data"].keys() == {"text/plain", "image/svg+xml", VIEW}


def test_the_explorers_sliders_move_by_key_by_typing_and_by_drag(host):
    with host.notebook(viewport={"width": 1366, "height": 1100}) as notebook:
        test_explorer.test_a_slider_moves_by_key_and_the_ratio_formula_and_plot_follow(notebook)
        test_explorer.test_a_count_can_be_typed_and_another_member_held(notebook)
        test_explorer.test_steps_drawn_ahead_are_dropped_when_another_member_is_held(notebook)
        test_explorer.test_a_fast_drag_skips_stale_values_and_ends_on_the_last(notebook)
        root = notebook.show(test_explorer.SIMPLE)
        test_explorer.slider(root, "C teeth").focus()
        press(notebook.page, "End")
        expect(stat(root, "Speed ratio")).to_have_text("3/25")
        assert notebook.errors == []


def test_keys_never_reach_the_notebook(notebook):
    test_hosting.test_keys_never_reach_the_notebook(notebook, test_hosting.RATCHET)


def test_a_cleared_or_closed_widget_leaves_no_listener(notebook):
    notebook.page.evaluate("window.animations = []")
    before = leftovers(notebook.page)
    for remove in (notebook.clear, lambda: notebook.python("w.close()")):
        root = notebook.show(test_hosting.RATCHET)
        assert leftovers(notebook.page) != before
        remove()
        expect(root).to_have_count(0)
        assert leftovers(notebook.page) == before


def test_widgets_play_after_slow_loads_and_reloads(host):
    with host.notebook() as notebook:
        notebook.load_slowly()
        test_slow_loads.reload_a_slow_ratchet(notebook)
        play_all_in_a_box(notebook)
        assert (notebook.slow_loads(), notebook.errors) == (1 + len(PLAYS), [])


# Each kind of widget is played above, so every third notebook stands for the rest.
@pytest.mark.parametrize("path", edition.course()[::3], ids=lambda path: path.stem)
def test_a_notebook_runs_and_draws_its_widgets(host, path):
    with host.notebook(copy_of=path) as notebook:
        notebook.run_all()
        widgets = path.read_text(encoding="utf-8").count(VIEW)
        expect(notebook.page.locator(".gearlab[data-ready]")).to_have_count(widgets)
