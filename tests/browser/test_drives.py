"""Belts, chains, worms, racks and bevels, moving in a real notebook."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import press, stat

# How far each part that does not simply turn has gone on the screen, as [x, y], or along its line.
PLACES = """parts => parts.map(part => {
    if (part.dataset.frames.startsWith("stroke")) {
        return [-parseFloat(getComputedStyle(part).strokeDashoffset), 0];
    }
    const box = part.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
})"""
NUDGE = (
    """root => root.getAnimations({subtree: true}).forEach(each => { each.currentTime += 20 })"""
)


def greatest_move(notebook, code, selector):
    """Return the longest way that any of some parts goes, early in its own cycle."""
    root = notebook.show(code)
    root.focus()
    press(notebook.page, "p r")
    parts = root.locator(f"{selector} [data-frames]:not([data-beats='2'])")
    root.evaluate(NUDGE)
    before = parts.evaluate_all(PLACES)
    root.evaluate(NUDGE)
    moves = [
        (x - u, y - v) for (u, v), (x, y) in zip(before, parts.evaluate_all(PLACES), strict=True)
    ]
    assert notebook.errors == []
    return max(moves, key=lambda move: abs(complex(*move)))


@pytest.mark.parametrize("speed", [1, -1])
@pytest.mark.parametrize(
    ("stage", "selector", "way"),
    [
        ("gl.Belt(40, 120)", ".gl-scene", (1, 0)),
        ("gl.Chain(24, 11)", ".gl-scene", (1, 0)),
        ("gl.Rack(14)", "[data-member='A']", (-1, 0)),  # It lies below its pinion.
        ("gl.Worm(1, 30)", "[data-member='A']", (1, 0)),  # It lies on top of its wheel.
        ("gl.Worm(1, 30, hand='left')", "[data-member='A']", (-1, 0)),
        ("gl.Bevel(15, 45)", "[data-member='A']", (0, 1)),  # It is seen from the left.
    ],
)
def test_each_joint_moves_the_way_that_its_sign_says(notebook, stage, selector, way, speed):
    code = f"gl.TrainWidget(gl.drive({stage}).solve({{'A': {speed}}}))"
    x, y = greatest_move(notebook, code, selector)
    assert speed * (x * way[0] + y * way[1]) > 0.05


def test_marks_that_would_seem_to_run_backwards_are_left_out(notebook):
    root = notebook.show("gl.TrainWidget(gl.drive(gl.Belt(40, 120)))")
    marks = root.locator("[data-frames]")
    expect(marks).to_be_visible()
    root.get_by_label("Speed", exact=True).select_option("20")
    expect(marks).to_be_hidden()


def test_a_slider_sets_a_differentials_spider_spinning(notebook):
    root = notebook.show("gl.RatioExplorer(gl.differential(12, 60))")
    spinning = root.locator(
        "[data-member='spider'] [data-frames] [data-speed]:not([data-speed='0.0'])"
    )
    expect(root.locator("[data-member='spider'] [data-frames]").first).to_be_attached()
    expect(spinning).to_have_count(0)
    root.get_by_role("slider", name="spider rpm").focus()
    press(notebook.page, "ArrowRight")
    expect(root.get_by_role("status")).to_contain_text("In a bend")
    expect(spinning.first).to_be_attached()
    assert notebook.errors == []


def test_on_a_phone_a_second_input_can_be_set_a_step_at_a_time(notebook):
    notebook.page.set_viewport_size({"width": 360, "height": 740})
    given = {"pinion": "-40 rpm", "left": "10 rpm"}
    root = notebook.show(f"gl.TrainWidget(gl.differential(12, 48).solve({given}), view='plan')")
    root.get_by_role("button", name="Less").dblclick()
    expect(stat(root, "Speed of right wheel")).to_have_text("12 rpm")
    expect(root.get_by_role("slider", name="Turn the left wheel")).to_have_value("28")
