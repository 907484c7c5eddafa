"""The exported puzzles as a pupil on a phone meets them, from the front page."""

import pytest
from playwright.sync_api import expect

import gearlab as gl
from gearlab import cli, edition
from gearlab.classroom.course import LESSONS
from gearlab.pages import index_text
from gearlab.puzzles.gearbox.solver import running_layouts
from tests.browser import audit
from tests.browser.audit import button, press, stat
from tests.browser.legible import illegible
from tests.browser.pages import PYODIDE, Page
from tests.puzzles.boards import keys_for
from tests.test_stored import storage

SCREENS = {"phone": {"width": 360, "height": 640}, "laptop": {"width": 1366, "height": 625}}
OUT_OF_VIEW = """root => [...root.querySelectorAll(
    ".gl-goal, .gl-stage, .gl-rail, .gl-tray, .gl-said, .gl-play"
)].filter(part => {
    const {top, bottom, right} = part.getBoundingClientRect();
    return top < -1 || bottom > innerHeight + 1 || right > innerWidth + 1;
}).map(part => part.className)"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(edition, "course", list)  # The lessons take long to run.
        cli.main(["export", "--to", str(folder), "--pyodide", str(PYODIDE)])
    return folder.as_uri()


@pytest.fixture
def new_tab(browser):
    tabs = []

    def open_one(address, screen="phone", **options):
        context = browser.new_context(offline=True, viewport=SCREENS[screen], **options)
        tabs.append(tab := Page(context.new_page()))
        tab.page.goto(address)
        return tab

    yield open_one
    for tab in tabs:
        tab.page.context.close()
    assert [tab.errors for tab in tabs] == [[]] * len(tabs)


def test_every_lesson_and_machine_has_its_line():
    lined = [*(f"{lesson.file}.html" for lesson in LESSONS), *index_text.FURTHER]
    assert sorted(lined) == sorted(f"{path.stem}.html" for path in edition.course())
    assert set(index_text.MACHINES) == set(gl.gallery.names())


@pytest.mark.parametrize(("motion", "turns"), [("no-preference", True), ("reduce", False)])
def test_the_front_page_turns_with_no_python(site, new_tab, motion, turns):
    page = new_tab(f"{site}/index.html", reduced_motion=motion).page
    assert (audit.running_animations(page.locator(".hero")) > 5, page.workers) == (turns, [])
    expect(page.get_by_role("link", name="Start playing")).to_be_in_viewport(ratio=1)
    assert page.locator("li svg").count() == page.locator("li").count() == 24
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert audit.axe_violations(page.locator("main")) == illegible(page.locator("main")) == []


def test_a_first_visit_is_coached_and_the_front_page_then_shows_its_stars(site, new_tab):
    tab = new_tab(f"{site}/index.html")
    page = tab.page
    page.evaluate("stored => void Object.assign(localStorage, stored)", storage("best-v1.json"))
    page.get_by_role("link", name="Start playing").click()
    root = tab.ready()
    for said in ("Pick the gear that fits", "Now pick socket Q"):
        expect(root.locator(".gl-coach")).to_contain_text(said)
        root.locator("[data-coached]").click()
    press(page, "2 e Enter Enter")
    expect(stat(root, "Level")).to_have_text("2 of 24")
    expect(root.locator(".gl-coach")).to_be_empty()
    tab.python("w.game.pick(5)")
    for idea in ("New: layers", "New: a gear ratio of 2:1"):
        expect(root.locator(".gl-coach")).to_contain_text(idea)
        button(root, "Dismiss").click()
    expect(root.locator(".gl-coach")).to_be_empty()
    button(root, "Rules").click()
    expect(root.get_by_role("list", name="Rules")).to_contain_text("A bar is a shaft")
    page.get_by_role("link", name="Menu").click()
    expect(page.locator(".progress")).to_have_text("1 of 24 levels solved, ★ 3 of 72")
    expect(page.get_by_role("link", name="Ratchet")).to_contain_text("5 turns (medium)")
    page.get_by_role("link", name="Carry on").click()
    expect(stat(tab.ready(), "Level")).to_have_text("6 of 24")


@pytest.mark.parametrize("screen", ["phone", pytest.param("laptop", marks=pytest.mark.rehearsal)])
def test_every_level_is_on_one_screen(site, new_tab, screen):
    tab = new_tab(f"{site}/campaign.html", screen, reduced_motion="reduce")
    root = tab.ready()
    tab.python("w.game = gl.Gearbox(gl.CAMPAIGN + gl.LEVELS, practice=True)")
    root.evaluate("root => root.focus({preventScroll: true})")
    for level in (*gl.CAMPAIGN, *gl.LEVELS):
        wrong = [each for each in running_layouts(level) if level.goal][:1]
        layouts = [each for each in wrong if each not in level.solutions()] + level.solutions()
        assert root.evaluate(OUT_OF_VIEW) == [], level.title
        for layout in layouts:
            press(tab.page, f"c {keys_for(level, layout)} Enter")
            expect(root.locator(".gl-ledger")).to_be_visible()
            tab.python("pass")
            assert root.evaluate(OUT_OF_VIEW) == [], (level.title, layout)
        tab.python("w.game.status == 'solved' and w.game.advance()")


@pytest.mark.parametrize("screen", ["phone", pytest.param("laptop", marks=pytest.mark.rehearsal)])
def test_ratchet_is_on_one_screen(site, new_tab, screen):
    tab = new_tab(f"{site}/ratchet.html", screen)
    root = tab.ready()
    for size in ("medium", "large", "small"):
        root.get_by_label("Train").select_option(size)
        tab.python("pass")
        assert root.evaluate(OUT_OF_VIEW) == illegible(root) == [], size


def test_a_link_with_a_slip_shows_only_its_code_until_that_is_mended(site, new_tab):
    code = gl.CAMPAIGN[18].code
    tab = new_tab(f"{site}/gearbox.html#{code[:-1]}")
    root = tab.ready()
    expect(root.get_by_label("A friend's code")).to_have_value(code[:-1])
    expect(root.locator(".gl-board")).to_be_hidden()
    root.get_by_label("A friend's code").fill(code)
    button(root, "Open").click()
    expect(root.get_by_text("The clock")).to_be_in_viewport()


def test_a_puzzle_is_made_and_passed_on_by_its_link_and_by_its_code(site, new_tab):
    maker = new_tab(f"{site}/workbench.html")
    bench = maker.ready()
    bench.focus()
    press(maker.page, "1 2 a 3 6 a 1 0 s 2 0 a")
    # In a lesson, the Workbench may start at the foot of the screen.
    maker.page.evaluate("document.body.style.paddingTop = '560px'; scrollTo(0, 0)")
    button(bench, "Make a puzzle").click()
    expect(button(bench, "Copy link")).to_be_in_viewport(ratio=1)
    expect(bench.get_by_role("status")).to_contain_text("exactly one solution")
    assert audit.axe_violations(bench) == audit.small_targets(bench) == illegible(bench) == []
    code = bench.get_by_label("The puzzle's code").input_value()
    level = gl.Level.from_code(code)

    assert bench.get_by_label("A link to the puzzle").input_value() == f"{site}/gearbox.html#{code}"

    friend = new_tab(f"{site}/index.html")
    friend.page.get_by_role("textbox").fill(f" {code.replace('-', ' ').lower()}")
    button(friend.page, "Open").click()
    friend.page.wait_for_url(f"{site}/gearbox.html#G1{code[2:].lower()}")
    root = friend.ready()
    expect(root.locator(".gl-goal")).to_contain_text("Gear ratio 6:1")
    button(root, "Leave").click()
    expect(stat(root, "Level")).to_have_text("1 of 5")
    assert "#" not in friend.page.url
    root.get_by_text("Puzzle code").click()
    root.get_by_label("A friend's code").fill(code[:-2])
    button(root, "Open").click()
    expect(root.get_by_role("alert")).to_contain_text("fails its check")
    expect(root.locator(".gl-refusal")).to_be_in_viewport()
    root.get_by_label("A friend's code").fill(code.lower())
    press(friend.page, "Enter")
    expect(root.locator(".gl-goal")).to_be_in_viewport()
    expect(root).to_be_focused()
    press(friend.page, f"{keys_for(level, level.solutions()[0])} Enter")
    expect(stat(root, "Stars")).to_have_text("3 of 3")
    expect(root.get_by_role("link", name="Make one back")).to_be_in_viewport()
