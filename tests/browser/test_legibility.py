"""Text on a phone and on paper, and whole widgets on a small laptop."""

import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

import gearlab as gl
from gearlab.classroom.generators import EVERY_KIND
from gearlab.puzzles.gearbox.solver import running_layouts
from tests.browser import test_gearbox
from tests.browser.audit import button, overflows, press, small_targets, stat
from tests.browser.legible import illegible, texts
from tests.browser.pages import PYODIDE
from tests.browser.slow import rehearsed
from tests.browser.test_every_widget import WIDGETS
from tests.puzzles.boards import failing

SCREENS = {"phone": {"width": 360, "height": 740}, "laptop": {"width": 1366, "height": 650}}
HIDDEN = "box => box.scrollHeight - box.clientHeight"
KINDS = [kind.name for kind in EVERY_KIND]
MACHINES = [f"gl.gallery.get({name!r})" for name in gl.gallery.names()]
CODES = [
    *WIDGETS.values(),
    "gl.Workbench()",
    "gl.ToothWidget(gl.ToothPair(8, 9, module=2.5, centres=21.75), view='sliding')",
    "gl.RatioExplorer(gl.compound_train((12, 36), (10, 40), (11, 33)))",
    "gl.RatioExplorer(gl.differential(12, 60))",
    "gl.RatioExplorer(gl.drive(gl.Belt(40, 120), gl.Worm(1, 40), gl.Rack(13, '4 mm')))",
    "gl.TrainWidget(gl.drive(gl.Chain(30, 15), gl.Bevel(15, 45), gl.Wheel('0.6 m')).solve({'E': '9 m/s'}))",
    *(f"gl.TrainWidget({machine}.train)" for machine in MACHINES),
    *(f"gl.TrainWidget({machine}.transmission)" for machine in MACHINES[-6:]),
    *(f"gl.AnswerBox(gl.exercise({kind!r}, seed={seed}))" for kind in KINDS for seed in (1, 2)),
    *(f"gl.AnswerBox(gl.bank.get({name!r}))" for name in gl.bank.names()[::4]),
]


@pytest.fixture(params=SCREENS)
def screen(notebook, request):
    notebook.page.set_viewport_size(SCREENS[request.param])
    notebook.page.emulate_media(reduced_motion="reduce")
    return notebook


def faults(notebook, root):
    """Return what cannot be read, and on a laptop a height that cannot be seen whole."""
    notebook.python("pass")  # By its end, every move has been answered.
    found = illegible(root)
    room = notebook.room()
    height = root.bounding_box()["height"]
    if notebook.page.viewport_size == SCREENS["laptop"] and height > room:
        found.append(f"{height} pixels high, in {room}")
    return found


def test_the_measure_finds_each_kind_of_fault(browser):
    with browser.new_page() as page:
        page.set_content(
            """<svg width="200" height="100" viewBox="0 0 400 200" font-size="30">
            <text x="10" y="40" font-size="20">small</text><text x="370" y="40">cut off</text>
            <text x="10" y="120">under</text><text x="40" y="130">over</text>
            <text x="200" y="180">sound</text></svg>"""
        )
        found = illegible(page.locator("svg"))
    assert found == [("small", 10), ("cut off", "is cut off"), ("over", "under")]


@pytest.mark.hosts("lab")
@pytest.mark.parametrize("code", rehearsed(CODES, but=len(WIDGETS) + 6))
def test_a_widget_can_be_read(screen, code):
    root = screen.show(code)
    if "Explorer" in code:
        root.locator(".gl-plot svg").wait_for()
    assert faults(screen, root) == []


@pytest.mark.page
@pytest.mark.rehearsal
@pytest.mark.parametrize("size", SCREENS)
def test_every_widget_can_be_read_on_a_page(page, tmp_path, size):
    # One page holds them all, since each page has to start Python. JupyterLab tries every case.
    codes = [*CODES[: len(WIDGETS)], *CODES[len(WIDGETS) :: 4]]
    cells = list(map(new_code_cell, ["import gearlab as gl", *codes]))
    nbformat.write(new_notebook(cells=cells), tmp_path / "all.ipynb")
    gl.save_html(tmp_path / "all.ipynb", tmp_path / "all.html", pyodide=PYODIDE)
    with page.notebook(viewport=SCREENS[size], reduced_motion="reduce") as tab:
        tab.page.goto((tmp_path / "all.html").as_uri())
        roots = tab.page.locator(".gearlab[data-ready]")
        expect(roots).to_have_count(len(codes), timeout=90_000)
        found = {}
        for code, root in zip(codes, roots.all(), strict=True):
            root.scroll_into_view_if_needed()
            if "Explorer" in code:
                root.locator(".gl-plot svg").wait_for()
            found[code] = faults(tab, root)
    assert {code: each for code, each in found.items() if each} == {}


@pytest.mark.parametrize("index", rehearsed([4, 0, 1, 2, 3], but=2))
def test_each_level_can_be_read_with_each_kind_of_verdict(screen, index):
    level = gl.LEVELS[index]
    root = screen.show(f"w = gl.GearboxWidget(gl.Gearbox(practice=True)); w.game.pick({index}); w")
    layouts = [*failing(level), level.solutions()[0]]
    wordiest = sorted(layouts, key=lambda layout: len(level.check(layout).message))
    assert faults(screen, root) == []
    for layout in {level.check(layout).kind: layout for layout in wordiest}.values():
        screen.python(f"w.game.restart(); w.game.pick({index})")
        root.focus()
        press(screen.page, f"{test_gearbox.keys_for(level, layout)} Enter")
        expect(root.get_by_role("status")).to_contain_text(level.check(layout).message)
        assert faults(screen, root) == [], layout


@pytest.mark.hosts("lab")
@pytest.mark.rehearsal
def test_each_level_of_the_campaign_can_be_read_and_pressed(screen):
    root = screen.show("w = gl.GearboxWidget(gl.Gearbox(gl.CAMPAIGN, practice=True)); w")
    for index, level in enumerate(gl.CAMPAIGN):
        wrong = next(each for each, ratio in running_layouts(level).items() if ratio != level.goal)
        screen.python(f"w.game.pick({index})")
        expect(root.get_by_text(level.story)).to_be_visible()
        assert faults(screen, root) == small_targets(root) == overflows(root) == [], level.title
        for layout in (wrong, *level.solutions()):
            root.focus()
            press(screen.page, f"c {test_gearbox.keys_for(level, layout)} Enter")
            expect(root.get_by_role("status")).to_contain_text(level.check(layout).message)
            assert faults(screen, root) == overflows(root) == [], (level.title, layout)
    press(screen.page, "m")
    assert faults(screen, root) == small_targets(root) == overflows(root) == []


@pytest.mark.parametrize("size", ["small", "medium", "large"])
def test_ratchet_can_be_read_with_a_hint_and_with_an_offer(screen, size):
    code = f"gl.RatchetWidget(gl.Ratchet.generate({size!r}, seed=1))"
    root = screen.show(code)
    for keys in ("c ArrowRight", "h", "n"):
        root.focus()
        press(screen.page, keys)
        assert faults(screen, root) == [], keys
    root = screen.show(code)
    expect(button(root, "Carry on")).to_be_visible()
    assert faults(screen, root) == []


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_whole_solution_of_a_lost_game_is_in_view(screen, seed):
    root = screen.show(f"gl.RatchetWidget(gl.Ratchet.generate('large', seed={seed}))")
    root.focus()
    press(screen.page, "ArrowRight " * 9)
    button(root, "Show solution").click()
    expect(root.get_by_role("listitem")).to_have_count(5)
    assert root.get_by_role("list").evaluate(HIDDEN) == 0
    assert faults(screen, root) == []


def test_a_long_message_leaves_a_small_trains_table_whole(screen):
    root = screen.show("gl.TrainWidget(gl.planetary_train(18, 12, 42))")
    root.focus()
    press(screen.page, "v n n")
    expect(root.get_by_role("status")).to_contain_text("You ride on the carrier")
    assert faults(screen, root) == []
    assert root.locator(".gl-counts, .gl-said").evaluate_all(f"all => all.map({HIDDEN})") == [0, 0]


@pytest.mark.parametrize(
    "motion",
    [
        "gl.drive(gl.Belt(40, 120)).solve({'A': '600 rpm'})",
        "gl.differential(12, 60).solve({'pinion': '1000 rpm', 'left': '-210 rpm'})",
    ],
)
def test_units_do_not_push_the_turns_out_of_the_table(screen, motion):
    table = screen.show(f"gl.TrainWidget({motion})").locator(".gl-counts")
    assert table.evaluate("box => box.scrollWidth - box.clientWidth") == 0


def test_a_slider_stays_where_it_is_as_the_text_changes(screen):
    root = screen.show("gl.RatioExplorer(gl.compound_train((12, 36), (10, 40)))")
    handle, depths = root.get_by_role("slider").first, set()
    handle.focus()
    for _ in range(8):
        press(screen.page, "ArrowRight")
        screen.python("pass")
        depths.add(round(handle.bounding_box()["y"] - root.bounding_box()["y"]))
    assert len(depths) == 1


def test_a_workbench_stays_where_it_is_as_its_figures_grow(notebook):
    notebook.page.set_viewport_size({"width": 412, "height": 740})
    root, depths = notebook.show("gl.Workbench()"), set()
    for keys in ("1 2 a 2 4 a", "1 3 s 4 1 a", "1 7 s 4 3 a", "1 9 s 4 7 a"):
        root.focus()
        press(notebook.page, keys)
        notebook.python("pass")
        depths.add(round(button(root, "Add gear").bounding_box()["y"] - root.bounding_box()["y"]))
    assert len(depths) == 1


def test_a_workbench_can_be_read_as_it_fills(screen):
    root = screen.show('gl.Workbench(goal="1/12")')
    for keys in ("1 2 a 3 6 a", "1 0 s 4 0 a", "8 s 6 0 a 8 a 8 a", "ArrowUp " * 9, "0 a"):
        root.focus()
        press(screen.page, keys)
        assert faults(screen, root) == [], keys
    expect(stat(root, "Goal")).to_be_visible()


@pytest.mark.jupyter
@pytest.mark.parametrize(
    "code", rehearsed(["gl.Gearbox()", 'gl.Ratchet.generate("large", seed=1)', *MACHINES], but=4)
)
def test_a_still_picture_is_shown_at_its_own_size_and_can_be_read(screen, code):
    screen.run(code)
    image = screen.page.locator(".jp-OutputArea img")
    image.evaluate("image => image.decode()")
    address, width = image.evaluate("image => [image.currentSrc, image.width]")
    with screen.page.context.new_page() as page:
        page.goto(address)
        assert page.locator("svg").first.bounding_box()["width"] == pytest.approx(width, abs=1)
        assert illegible(page.locator("svg").first) == []


def test_no_text_on_paper_is_under_8_points(browser, tmp_path):
    paths = gl.worksheet([f"Pupil {n}" for n in range(12)], tmp_path, kinds=KINDS)
    # A4, less the sheet's margins.
    with browser.new_context(viewport={"width": 680, "height": 1000}) as context:
        page = context.new_page()
        page.emulate_media(media="print")
        for path in paths:
            page.goto(path.as_uri())
            body = page.locator("body")
            assert illegible(body, least=8 * 96 / 72) == [], path.name
            assert max(text["right"] for text in texts(body)) <= 680
            widths = "all => all.filter(each => each.scrollWidth > each.clientWidth + 1).length"
            assert page.locator(".figure").evaluate_all(widths) == 0, path.name


def test_the_usual_practice_sheet_takes_two_sides(browser, tmp_path):
    *sheets, _ = gl.worksheet([f"Pupil {n}" for n in range(10)], tmp_path)
    with browser.new_context() as context:
        page = context.new_page()
        for sheet in sheets:
            page.goto(sheet.as_uri())
            pdfs = [page.pdf(format=size) for size in ("A4", "Letter")]
            assert [len(re.findall(rb"/Type /Page\b", pdf)) for pdf in pdfs] == [2, 2], sheet.name
