"""The 3D view, judged by its canvas's pixels."""

import io
import re
from base64 import b64decode
from itertools import combinations

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

import gearlab as gl
from tests.browser.audit import axe_violations, button, overflows, press, small_targets
from tests.browser.lab import PHONE

PAIR = "w = gl.TrainWidget(gl.simple_train(12, 36), view='3d'); w"
MANUAL = "w = gl.TrainWidget(gl.gallery.get('three-speed manual')); w"
LAPTOP = {"width": 1366, "height": 650}
# Notes each WebGL context that is made, and counts what is drawn with them.
WATCH_WEBGL = """() => {
    window.contexts = [];
    window.draws = 0;
    window.hasWebGL = true;
    if (window.isWatched) return;
    window.isWatched = true;
    const wrap = (owner, name, wrapper) => owner[name] = new Proxy(owner[name], {apply: wrapper});
    wrap(HTMLCanvasElement.prototype, "getContext", (get, canvas, args) => {
        if (args[0] !== "webgl2") return get.apply(canvas, args);
        if (!hasWebGL) return null;
        contexts.push(get.apply(canvas, args));
        return contexts.at(-1);
    });
    wrap(WebGL2RenderingContext.prototype, "clear", (clear, context, args) => {
        draws++;
        return clear.apply(context, args);
    });
}"""
LIVE_CONTEXTS = "contexts.filter(context => !context.isContextLost()).length"


@pytest.fixture
def still(notebook):
    """A tab with reduced motion, in which WebGL is watched."""
    notebook.page.emulate_media(reduced_motion="reduce")
    notebook.page.evaluate(WATCH_WEBGL)
    yield notebook
    notebook.page.evaluate("window.hasWebGL = true")


def canvas(root):
    return root.locator(".gl-model canvas")


def show(notebook, code):
    root = notebook.show(code)
    canvas(root).wait_for()
    root.focus()
    return root


def pixels(root):
    """Wait until the picture is at rest, which is when it is finest, and return it."""
    address = canvas(root).evaluate(
        """async canvas => {
            for (let tries = 0; tries < 200; tries++) {
                const before = canvas.width === 2 * canvas.clientWidth && canvas.toDataURL();
                await new Promise(go => setTimeout(go, 100));
                if (before === canvas.toDataURL()) return before;
            }
            throw new Error("The picture did not come to rest.");
        }"""
    )
    return np.asarray(Image.open(io.BytesIO(b64decode(address.split(",")[1]))).convert("RGB"), int)


def blue(picture):
    return picture[..., 2] - picture[..., 0] > 60


def orange(picture):
    return picture[..., 0] - picture[..., 2] > 70


def difference(a, b):
    """Return the share of pixels that differ. Lines and faces tie for a few, in either order."""
    return (a != b).any(axis=2).mean() if a.shape == b.shape else 1


def changes(root, before):
    """Wait for a picture that is unlike another, and return it."""
    for _ in range(60):
        after = pixels(root)
        if difference(after, before) > 0.01:
            return after
    raise AssertionError("The picture did not change.")


def middle(root):
    box = canvas(root).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def is_drawing(page):
    page.wait_for_timeout(400)
    before = page.evaluate("draws")
    page.wait_for_timeout(300)
    return page.evaluate("draws") > before


@pytest.mark.smoke
def test_a_gearbox_opens_as_a_model_which_a_shift_changes(still):
    root = show(still, MANUAL)
    first = pixels(root)
    assert min(blue(first).mean(), orange(first).mean()) > 0.004
    expect(root.locator(".gl-show svg").first).to_be_hidden()
    button(root, "R").click()
    expect(root.locator(".gl-model span:has(b)")).to_have_count(6)
    assert orange(changes(root, first)).sum() < orange(first).sum() / 2
    button(root, "Side view").click()
    expect(root.locator(".gl-show svg").first).to_be_visible()
    press(still.page, "m")
    expect(canvas(root)).to_be_visible()


def test_a_crank_that_turns_clockwise_does_so_on_the_screen(still):
    root = show(
        still, "gl.TrainWidget(gl.drive(gl.Wheel(radius=90, kind='crank'), (10, 10)), view='3d')"
    )
    picture = pixels(root)
    places = []
    for _ in range(4):  # The crank's arm is most of what is blue.
        y, x = np.argwhere(blue(picture)).mean(axis=0)
        places.append(complex(x, y))
        press(still.page, "ArrowRight ArrowRight")
        picture = changes(root, picture)
    arms = np.subtract(places, np.mean(places))
    assert ((np.roll(arms, -1) / arms).imag > 0).all()  # On a screen y points down.


def test_the_keys_and_the_pointer_move_the_camera_and_home_brings_it_back(still):
    root = show(still, PAIR)
    mouse, keyboard = still.page.mouse, still.page.keyboard
    home = pixels(root)

    def drag():
        x, y = middle(root)
        mouse.move(x, y)
        mouse.down()
        mouse.move(x + 80, y + 30, steps=3)
        mouse.up()

    def zoom_with_the_wheel():
        mouse.move(*middle(root))
        keyboard.down("Control")
        mouse.wheel(0, -200)
        keyboard.up("Control")

    keys = [lambda key=key: keyboard.press(key) for key in "jiz"]
    for move in (*keys, drag, zoom_with_the_wheel, button(root, "Zoom in").click):
        move()
        moved = changes(root, home)
        button(root, "Home").click()
        assert difference(changes(root, moved), home) < 0.01
    assert root.locator("[data-chosen=true]").count() == 0


def test_it_is_pulled_apart_by_the_slider_or_a_key(still):
    root = show(still, MANUAL)
    slider = root.get_by_label("Pull apart")
    together = pixels(root)
    press(still.page, "e e")
    expect(slider).to_have_value("0.25")
    partly = changes(root, together)
    slider.fill("1")
    changes(root, partly)


@pytest.mark.jupyter
def test_the_wheel_and_a_finger_still_scroll_the_notebook(still):
    still.page.set_viewport_size(LAPTOP)
    root = show(still, MANUAL)
    _, before = middle(root)
    still.page.mouse.move(*middle(root))
    still.page.mouse.wheel(0, 90)
    still.page.wait_for_timeout(400)
    assert middle(root)[1] < before - 40
    expect(canvas(root)).to_have_css("touch-action", "pan-y pinch-zoom")


def test_a_part_is_chosen_in_the_picture_or_in_the_table(still):
    root = show(still, PAIR)
    whole = pixels(root)
    y, x = np.argwhere(blue(whole))[blue(whole).sum() // 2] / 2
    canvas(root).click(position={"x": x, "y": y})
    expect(root.get_by_label("Gear", exact=True)).to_have_value("A")
    chosen = changes(root, whole)
    assert orange(chosen).sum() < orange(whole).sum() / 20
    assert blue(chosen).sum() > 0.9 * blue(whole).sum()
    root.get_by_role("rowheader", name="B").click()
    assert blue(changes(root, chosen)).sum() < blue(whole).sum() / 20


def test_with_reduced_motion_it_stands_still_and_can_be_cranked(still):
    root = show(still, PAIR)
    start = pixels(root)
    assert not is_drawing(still.page)
    press(still.page, "ArrowRight")
    changes(root, start)
    expect(root.locator(".gl-count")).to_have_text(["0.13", "−0.04"])


@pytest.mark.jupyter
def test_nothing_is_drawn_at_rest_or_off_the_screen_and_closing_frees_the_context(notebook):
    page = notebook.page
    page.evaluate(WATCH_WEBGL)
    root = show(notebook, PAIR)
    assert is_drawing(page)
    press(page, "p")
    assert not is_drawing(page)
    press(page, "p")
    root.evaluate("root => root.style.marginTop = '3000px'")
    assert not is_drawing(page)
    root.scroll_into_view_if_needed()
    assert is_drawing(page)
    assert page.evaluate(LIVE_CONTEXTS) == 1
    notebook.python("w.close()")
    page.wait_for_function(f"{LIVE_CONTEXTS} === 0")


@pytest.mark.hosts("lab")
def test_twenty_widgets_share_one_context_and_one_copy_of_the_renderer(host):
    with host.notebook(reduced_motion="reduce") as notebook:
        notebook.page.evaluate(WATCH_WEBGL)
        notebook.python(
            "import gearlab.presenters.train as t\n"
            "sent, script = [], t.renderer_script\n"
            "t.renderer_script = lambda: sent.append(1) or script()"
        )
        notebook.run(
            "for n in range(20): display(gl.TrainWidget(gl.simple_train(12, 20 + n), view='3d'))"
        )
        roots = notebook.page.locator(".gearlab[data-ready]:has(.gl-model)")
        expect(roots).to_have_count(20, timeout=60_000)
        for root in roots.all():
            canvas(root).scroll_into_view_if_needed()
            assert orange(pixels(root)).mean() > 0.02
        assert notebook.page.evaluate("contexts.length") == 1
        assert notebook.value("sent") == [1]
        assert notebook.errors == []


@pytest.mark.jupyter
def test_without_webgl_the_flat_view_takes_over_and_says_so(still):
    still.page.evaluate("window.hasWebGL = false")
    root = still.show(MANUAL)
    expect(root.locator(".gl-note")).to_contain_text("This browser has no WebGL")
    button(root, "2").click()
    expect(button(root, "K2")).to_have_attribute("aria-pressed", "true")
    expect(root.locator(".gl-show svg").first).to_be_visible()


@pytest.mark.jupyter
def test_after_a_lost_context_the_button_that_it_advises_brings_the_model_back(still):
    root = show(still, MANUAL)
    before = pixels(root)
    still.page.evaluate("contexts[0].getExtension('WEBGL_lose_context').loseContext()")
    expect(root.locator(".gl-note")).to_contain_text("Press 3D view to try again")
    expect(root.locator(".gl-show svg").first).to_be_visible()
    button(root, "3D view").click()
    assert difference(pixels(root), before) < 0.01


def test_it_follows_the_theme_and_the_flat_view_is_what_is_printed(still):
    root = show(still, MANUAL)
    light = pixels(root)
    still.theme("Dark")
    assert changes(root, light)[0, 0].max() < 60 < 230 < light[0, 0].min()
    still.page.emulate_media(media="print")
    try:
        expect(root.locator(".gl-show svg").first).to_be_visible()
        expect(canvas(root)).to_be_hidden()
    finally:
        still.page.emulate_media(media="screen")


def assert_labels_are_clear(root):
    pixels(root)
    frame = canvas(root).bounding_box()
    boxes = [label.bounding_box() for label in root.locator(".gl-model span").all()]
    assert len(boxes) >= 3

    def overlap(a, b):
        sides = (("x", "width"), ("y", "height"))
        return [min(a[at] + a[size], b[at] + b[size]) - max(a[at], b[at]) for at, size in sides]

    for box in boxes:
        assert box["height"] >= 16
        assert overlap(box, frame) == pytest.approx([box["width"], box["height"]], abs=1)
    assert max(min(overlap(a, b)) for a, b in combinations(boxes, 2)) < 0.5


@pytest.mark.jupyter
@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["phone", "laptop"])
@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[pytest.mark.rehearsal] * (name != "eight-speed automatic"))
        for name in gl.gallery.names()
    ],
)
def test_labels_are_clear_of_each_other_from_any_side(still, name, screen):
    still.page.set_viewport_size(screen)
    root = show(still, f"gl.TrainWidget(gl.gallery.get({name!r}), view='3d')")
    canvas(root).scroll_into_view_if_needed()
    assert_labels_are_clear(root)
    press(still.page, "j j j j j j k k e e e e")
    assert_labels_are_clear(root)


@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_its_controls_can_be_reached_and_read(still, screen):
    still.page.set_viewport_size(screen)
    root = show(still, MANUAL)
    expect(canvas(root)).to_have_accessible_name(re.compile("^A 3D model. "))
    assert axe_violations(root) == small_targets(root) == overflows(root) == []
