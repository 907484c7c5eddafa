"""What is particular to the static site: libraries that come late or never, and Python in a page.

`tests/browser` tries the widgets and the lessons there.
"""

import threading
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from tests.browser import course
from tests.browser.lab import ROOT
from tests.browser.site import PYODIDES_SERVER, Site
from tests.search.brute import every_design, ranked
from tests.search.test_best import KNOWN

pytestmark = [pytest.mark.rehearsal, pytest.mark.other_host]

DERIVE = "d = gl.derive(gl.planetary_train(sun=18, planet=12, ring=42)); d"
CHECK = "print(d.speed_ratio.subs({d.teeth['sun']: 18, d.teeth['ring']: 42}))"
# The products of three or four such wheels do not fit in 32 bits.
LARGE = [9_973, 9_980, 9_991, 10_000]
SEARCHES = [
    {"stages": 4, "teeth": LARGE},
    {"stages": 3, "teeth": LARGE, "coprime": True},
    {"stages": 4, "stock": [*LARGE, *LARGE, 12], "max_stage": 900},
    {"stages": 2, "teeth": range(9_985, 10_001), "coaxial": True},
    {"stages": 2, "teeth": range(8, 20), "driven": range(30, 40)},
]
FILTERS = {
    "never answers": lambda route: None,
    "sends a page": lambda route: route.fulfill(
        body="Blocked", headers={"Access-Control-Allow-Origin": "*"}
    ),
}


@pytest.fixture
def own_site(browser):
    with Site(browser) as running:
        yield running


def derive(notebook):
    notebook.run(DERIVE, cell=1)
    cell = notebook.page.locator(".jp-CodeCell").first
    expect(cell.locator("mjx-container").first).to_be_visible(timeout=30_000)
    notebook.run(CHECK, cell=1)
    expect(cell.locator(".jp-OutputArea")).to_have_text("3/10", use_inner_text=True)


def test_both_puzzles_and_a_derivation_work_with_the_network_cut(browser, own_site):
    with course.opened(browser, own_site.address) as notebook:
        notebook.run("import gearlab as gl", cell=1)
        assert own_site.sympy_sent.wait(60)
        own_site.cut()
        course.play_the_start(notebook)
        derive(notebook)
        assert notebook.errors == []


def test_the_puzzles_do_not_wait_for_sympy_but_a_derivation_does(browser, own_site):
    own_site.sympy_may_go.clear()
    with course.opened(browser, own_site.address) as notebook:
        course.play_the_start(notebook)
        assert not own_site.sympy_sent.is_set()
        threading.Timer(3, own_site.sympy_may_go.set).start()
        derive(notebook)


def test_a_failed_download_is_said_and_tried_again(browser, own_site):
    own_site.has_sympy = False
    with course.opened(browser, own_site.address) as notebook:
        notebook.run("import gearlab as gl", cell=1)
        notebook.run(DERIVE, cell=1)
        expect(notebook.page.get_by_text("sympy, which could not be downloaded")).to_be_visible()
        own_site.has_sympy = True
        derive(notebook)


@pytest.mark.parametrize("block", FILTERS.values(), ids=FILTERS)
def test_behind_any_filter_only_the_plots_of_the_first_lesson_are_lost(site, block):
    def prepare(context):
        context.route(f"{PYODIDES_SERVER}**", block)

    with site.notebook(ROOT / "notebooks/01_two_gears.ipynb", prepare) as notebook:
        notebook.command("notebook:run-all-cells")
        code = [cell for cell in notebook.cells() if cell["cell_type"] == "code"]
        lost = [cell for cell in code if "could not be downloaded" in str(cell["outputs"])]
        assert lost == [cell for cell in code if "lesson_figure" in cell["source"]] != []
        assert notebook.failures() == []


def test_the_search_is_right_with_integers_of_32_bits(site):
    with site.notebook() as notebook:
        assert notebook.value("__import__('numpy').array([1]).itemsize") == 4
        for wheels in SEARCHES:
            for goal in ("999/1000", "7"):
                found = f"gl.find_trains(reduction={goal!r}, top=20, **{wheels})"
                best = ranked(every_design(**wheels), reduction=Fraction(goal))[:20]
                assert notebook.value(f"[repr(d.stages) for d in {found}]") == [
                    repr(stages) for stages, _ in best
                ], (goal, wheels)
        for wanted, wheels, optimum in KNOWN.values():
            found = f"gl.find_trains(speed_ratio={wanted!r}, **{wheels})"
            assert notebook.value(f"str({found}[0].achieved)") == optimum
        with pytest.raises(AssertionError, match="make 416,916,712,502,500 sets"):
            notebook.python("gl.find_trains(reduction=7, stages=4, teeth=range(1, 10_001))")


def test_a_search_shows_its_bar_with_no_thread_and_no_warning(site):
    with site.notebook() as notebook:
        notebook.run(
            "gl.find_trains\nimport gearlab.search.running as running; running.QUIET_SECONDS = 0\n"
            "print(gl.find_trains(reduction=12)[0].error)"
        )
        printed = [(each["name"], each["text"].strip()) for each in notebook.cells()[0]["outputs"]]
        assert printed == [("stderr", ""), ("stdout", "0")]  # The bar was drawn, and wiped.
