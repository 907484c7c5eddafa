"""Every widget, played in Firefox and in WebKit in JupyterLab. Smoke tests also try the site and a page."""

import secrets
import time

import pytest

import gearlab as gl
from tests.browser import test_gearbox, test_ratchet
from tests.browser.lab import JUPYTERLAB, KERNEL, PANEL, ROOT, Notebook, server
from tests.browser.legible import illegible
from tests.browser.pages import saved
from tests.browser.site import Site
from tests.browser.test_every_widget import SHIFTED, WIDGETS

pytestmark = pytest.mark.rehearsal
pytest.importorskip("selenium")

from selenium.webdriver import ActionChains, Keys  # noqa: E402
from selenium.webdriver.support.select import Select  # noqa: E402

from tests.rehearsals import engines  # noqa: E402

KEYS = {
    "Enter": Keys.ENTER,
    "ArrowLeft": Keys.LEFT,
    "ArrowRight": Keys.RIGHT,
    "PageUp": Keys.PAGE_UP,
}

# On the site, Python lets go of the GIL to look at a file, and JupyterLite reads that by a synchronous
# request. WebKit runs finalizers during the request, and Pyodide's then refuses to free an object.
# Python goes on, and only that object's memory is lost.
NO_GIL = "NoGilError: Attempted to use PyProxy when Python GIL not held"
NOTE_ERRORS = """() => {
    window.errors = [];
    addEventListener("error", ({message}) => errors.push(message));
    addEventListener("unhandledrejection", ({reason}) => errors.push(`${reason}`));
}"""


class Pupil(Notebook):
    """Plays the widget in the first cell of a notebook."""

    def __init__(self, driver):
        self.driver, self.page = driver, engines.Page(driver)

    def wait_until_idle(self):
        # In WebKit, Jupyter can miss a kernel's first status, and learns it only from the next run.
        kernel = f"window.jupyterapp && {PANEL}?.sessionContext?.session?.kernel"
        self.page.wait_for_function(f"({kernel})?.connectionStatus === 'connected'", 90_000)
        self.python("pass")
        super().wait_until_idle()

    def prepare(self):
        self.python("import gearlab as gl")
        self.page.evaluate("() => { localStorage.clear(); errors.length = 0 }")

    def show(self, code):
        self.run(code)
        self.page.wait_for_function("!!document.querySelector('.gearlab[data-ready]')", 60_000)
        self.root = self.driver.find_element("css selector", ".gearlab[data-ready]")
        self.page.evaluate("root => { root.scrollIntoView(); root.focus() }", self.root)

    def restart(self):
        self.page.evaluate(f"{KERNEL}.restart()")
        self.sees("Then press Carry on.")
        self.wait_until_idle()

    def find(self, selector):
        return self.root.find_element("css selector", selector)

    def button(self, name):
        path = f".//button[.='{name}' or starts-with(@aria-label, '{name}')]"
        return self.root.find_element("xpath", path)

    def hands(self):
        return ActionChains(self.driver, duration=30)

    def press(self, keys):
        self.hands().send_keys(*(KEYS.get(key, key.lower()) for key in keys.split())).perform()

    def sees(self, words, selector=None):
        deadline = time.monotonic() + 30
        while words not in (text := self._text(selector)):
            assert time.monotonic() < deadline, text
            time.sleep(0.1)

    def _text(self, selector):
        return (self.find(selector) if selector else self.root).get_property("textContent")

    def check_the_look(self):
        # Firefox's box for a line is taller than the spacing of a plot's lines.
        leading = 2 if self.driver.name == "firefox" else 0.5
        assert illegible(engines.Page(self.driver, self.root), leading=leading) == []
        assert self.find("[role=alert]").text == ""


class PageReader(Pupil):
    """Opens each widget as a page of its own, from disk."""

    def __init__(self, driver, path):
        super().__init__(driver)
        self.path = path

    def prepare(self):
        self.path.write_text("<!doctype html>")
        self.driver.get(self.path.as_uri())
        self.page.evaluate("() => { localStorage.clear(); window.errors = [] }")

    def run(self, code):
        self.driver.get(saved(code, self.path))
        self.page.evaluate(NOTE_ERRORS)

    def restart(self):
        """Showing it again does that."""


@pytest.fixture(scope="module", params=["lab", "site", "page"])
def address(request):
    if request.param == "page":
        yield None
        return
    if request.param == "site":
        with Site(None) as site:
            yield lambda: f"{site.address}lab/index.html"
        return
    with server(JUPYTERLAB) as (folder, address, token):

        def fresh():
            path = folder / f"{secrets.token_hex(4)}.ipynb"
            path.write_bytes((ROOT / "notebooks/00_start.ipynb").read_bytes())
            return f"{address}/lab/tree/{path.name}?reset&token={token}"

        yield fresh


# Each browser has a process to itself.
ENGINES = [
    pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in ("firefox", "webkit")
]


@pytest.fixture(scope="module", params=ENGINES)
def opened(request, address, tmp_path_factory):
    with getattr(engines, request.param)() as driver:
        print(request.param, driver.capabilities["browserVersion"])
        driver.set_window_size(engines.WIDTH, engines.HEIGHT)
        driver.set_script_timeout(120)
        if not address:
            yield PageReader(driver, tmp_path_factory.mktemp("pages") / "page.html")
            return
        driver.get(address())
        pupil = Pupil(driver)
        pupil.wait_until_idle()
        pupil.page.evaluate(
            f"""() => {{
                jupyterapp.shell.collapseLeft();
                const shared = {PANEL}.model.sharedModel;
                shared.insertCells(0, [{{cell_type: "code"}}]);
                shared.deleteCellRange(1, shared.cells.length);
            }}"""
        )
        pupil.page.evaluate(NOTE_ERRORS)
        yield pupil


@pytest.fixture
def pupil(opened, request):
    opened.prepare()
    yield opened
    case = request.node.callspec.params
    expected = [NO_GIL] if (case["opened"], case["address"]) == ("webkit", "site") else []
    assert [error for error in opened.page.evaluate("errors") if error not in expected] == []


@pytest.mark.smoke
def test_ratchet_is_won_by_keys(pupil):
    pupil.show(test_ratchet.SHOW)
    pupil.press(test_ratchet.WIN)
    pupil.sees("That is par")
    pupil.sees("3", "[data-stat=Best]")
    pupil.check_the_look()


def test_ctrl_z_undoes_a_turn_and_not_the_cell(pupil):
    pupil.show(test_ratchet.SHOW)
    pupil.press("ArrowRight")
    pupil.sees("5", "[data-stat='Turns left']")
    pupil.hands().key_down(Keys.CONTROL).send_keys("z").key_up(Keys.CONTROL).perform()
    pupil.sees("6", "[data-stat='Turns left']")
    assert isinstance(pupil, PageReader) or pupil.cells()[0]["source"] == test_ratchet.SHOW


def test_a_gearbox_level_is_solved_by_double_clicks(pupil):
    pupil.show(test_gearbox.SHOW)
    level = gl.LEVELS[0]
    for teeth, socket in zip(level.solutions()[0], "QWE", strict=True):
        for name in (f"Gear {level.candidates.index(teeth) + 1},", f"Socket {socket}"):
            pupil.hands().double_click(pupil.button(name)).perform()
        pupil.sees(f"{teeth}", ".gl-board")
    pupil.hands().double_click(pupil.button("Test")).perform()
    pupil.sees("200", "[data-stat=Score]")
    pupil.sees("Next level")
    pupil.sees("1 of 5", "[data-stat=Level]")
    pupil.check_the_look()


def test_a_level_of_the_campaign_is_solved_by_keys(pupil):
    level = gl.CAMPAIGN[-1]
    pupil.show("gl.GearboxWidget(gl.Gearbox(gl.CAMPAIGN[-1:], practice=True))")
    pupil.press(f"{test_gearbox.keys_for(level, level.solutions()[0])} Enter")
    pupil.sees("That is the goal")
    pupil.check_the_look()


def test_a_train_turns_and_is_seen_from_its_carrier(pupil):
    pupil.show(WIDGETS["train"])
    angle = (
        "root => root.querySelector('[data-member=sun] > [data-speed]').getBoundingClientRect().x"
    )
    places = {time.sleep(0.2) or pupil.page.evaluate(angle, pupil.root) for _ in range(5)}
    assert len(places) > 1
    Select(pupil.find("[aria-label='View from']")).select_by_value("carrier")
    pupil.sees("You ride on the carrier")
    pupil.check_the_look()


@pytest.mark.parametrize(
    ("shown", "moved"),
    [
        ("gl.gallery.get('bicycle').train", "strokeDashoffset"),
        ("gl.differential(12, 60).solve({'pinion': 10, 'left': -3}), view='plan'", "transform"),
        ("gl.gallery.get('clock').train, view='side'", "strokeDashoffset"),
    ],
)
def test_what_does_not_turn_in_the_page_moves_too(pupil, shown, moved):
    pupil.show(f"gl.TrainWidget({shown})")
    look = f"root => getComputedStyle(root.querySelector('[data-frames^={moved}]')).{moved}"
    assert len({time.sleep(0.2) or pupil.page.evaluate(look, pupil.root) for _ in range(5)}) > 1
    pupil.check_the_look()


def test_an_eight_speed_is_shifted_and_tied_up(pupil):
    pupil.show(SHIFTED)
    pupil.press("u u u")
    pupil.sees("3/5", "[data-stat='Speed ratio']")
    pupil.check_the_look()
    # WebKit's driver cannot aim at a part of a picture.
    offset = """root => {
        const [part, whole] = [root.querySelector("[data-member=A] .gl-coupling"), root]
            .map(each => each.getBoundingClientRect());
        return [part.x + part.width / 2 - whole.x - whole.width / 2,
                part.y + part.height / 2 - whole.y - whole.height / 2].map(Math.round);
    }"""
    picture = pupil.find(".gl-picture")
    aim = pupil.page.evaluate(offset, picture)
    pupil.hands().move_to_element_with_offset(picture, *aim).click().perform()
    pupil.sees("It ties up")


def test_a_gearbox_turns_in_3d_or_says_that_there_is_no_webgl(pupil):
    pupil.show('gl.TrainWidget(gl.gallery.get("three-speed manual"))')
    if not pupil.page.evaluate("() => !!document.createElement('canvas').getContext('webgl2')"):
        pupil.sees("no WebGL", ".gl-show > .gl-note")
        return
    pupil.sees("clutch K1", ".gl-model")
    look = "root => root.querySelector('.gl-model canvas').toDataURL()"
    assert len({time.sleep(0.3) or pupil.page.evaluate(look, pupil.root) for _ in range(4)}) > 2
    pupil.check_the_look()


def test_a_crowd_of_gears_turns(pupil):
    pupil.show("gl.TrainWidget(gl.simple_train(*[12, 20] * 30))")
    frame = "root => root.querySelector('.gl-crowd').toDataURL()"
    frames = {time.sleep(0.3) or pupil.page.evaluate(frame, pupil.root) for _ in range(4)}
    assert len(frames) > 2


def test_a_slider_changes_the_ratio(pupil):
    pupil.show("gl.RatioExplorer(gl.simple_train(12, 30, 24))")
    pupil.page.evaluate(
        "slider => slider.focus()", pupil.find("[aria-label='C teeth'][aria-valuenow]")
    )
    pupil.press("PageUp ArrowRight ArrowRight")
    pupil.sees("1/3", "[data-stat='Speed ratio']")
    pupil.page.wait_for_function("!!document.querySelector('.gl-plot svg')", 60_000)
    pupil.check_the_look()


def test_a_magnified_mesh_turns_and_is_given_straight_teeth(pupil):
    pupil.show("gl.ToothWidget(gl.ToothPair(18, 30), view='string')")
    place = "root => root.querySelector('.gl-picture [data-speed]').getBoundingClientRect().x"
    assert len({time.sleep(0.3) or pupil.page.evaluate(place, pupil.root) for _ in range(4)}) > 2
    pupil.press("s")
    pupil.sees("wobbles")
    pupil.check_the_look()


def test_twelve_to_one_is_built_by_keys_and_a_drag(pupil):
    pupil.show('gl.Workbench(goal="1/12")')
    pupil.press("1 2 a 3 6 a 1 0 a")
    pupil.sees("C is chosen")
    small, large = (pupil.find(f"[data-gear={name}]") for name in "CB")
    pupil.hands().click_and_hold(small).move_by_offset(-9, 0).move_to_element(
        large
    ).release().perform()
    pupil.sees("on one shaft with B")
    pupil.press("4 0 a")
    pupil.sees("Goal reached")
    pupil.check_the_look()


@pytest.mark.smoke
def test_a_question_is_answered(pupil):
    pupil.show(WIDGETS["answer"])
    pupil.find("input").send_keys(str(gl.exercise("compound", seed="Ada").answer), Keys.ENTER)
    pupil.sees("Try 1.")
    assert pupil.find("[role=status]").get_attribute("data-tone") == "good"
    pupil.check_the_look()


@pytest.mark.smoke
@pytest.mark.parametrize(
    "address", ["lab", "page"], indirect=True
)  # The site stores as a lab does.
def test_a_run_is_carried_on_after_a_restart(pupil):
    levels = [f"{test_gearbox.keys_for(v, v.solutions()[0])} Enter Enter" for v in gl.LEVELS]
    code = "import gearlab as gl; gl.GearboxWidget()"
    pupil.show(code)
    pupil.press(" ".join(levels[:2]))
    pupil.sees("3 of 5")
    pupil.restart()
    pupil.show(code)
    pupil.sees("Level 3, 400 points")
    pupil.button("Carry on").click()
    pupil.press(" ".join(levels[2:]))
    pupil.sees("1,000", "[data-stat=Score]")
