import math
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from tests.browser.audit import angles, button, press, running_animations, same_angle

PLANETARY = "w = gl.TrainWidget(gl.planetary_train(18, 12, 42)); w"
SPEEDS = {"sun": 1, "planet": Fraction(-3, 4), "ring": 0, "carrier": Fraction(3, 10)}


def counts(root):
    return root.locator(".gl-count")


def paused_at_zero(notebook, code):
    root = notebook.show(code)
    root.focus()
    press(notebook.page, "p r")
    return root


def assert_turned(root, start, speeds, turns):
    now = angles(root)
    assert all(same_angle(now[m] - start[m], float(v * turns % 1)) for m, v in speeds.items()), now


def test_angles_on_the_page_agree_with_the_exact_speeds_while_it_runs(notebook):
    root = paused_at_zero(notebook, PLANETARY)
    start = angles(root)
    press(notebook.page, "p")
    notebook.page.wait_for_timeout(400)
    now = angles(root)
    turns = (now["carrier"] - start["carrier"]) % 1 / SPEEDS["carrier"]
    assert turns > 0.01
    assert all(same_angle(now[m] - start[m], v * turns) for m, v in SPEEDS.items())


def test_angles_and_counts_are_still_exact_after_thousands_of_turns(notebook):
    root = paused_at_zero(notebook, PLANETARY)
    start = angles(root)
    root.evaluate(
        """root => { for (let i = 0; i < 5001; i++) root.dispatchEvent(
            new KeyboardEvent("keydown", {key: "t", bubbles: true})) }"""
    )
    expect(counts(root)).to_have_text(["5001.00", "−3750.75", "0.00", "1500.30"])
    assert_turned(root, start, SPEEDS, 5001)


def test_a_crowd_is_painted_with_each_tooth_where_the_picture_has_it(notebook):
    root = notebook.show("gl.TrainWidget(gl.simple_train(*[8, 12] * 25))")
    root.focus()
    root.locator(".gl-crowd").wait_for()
    notebook.page.wait_for_timeout(700)
    # Pausing within a frame gives the gears back to the SVG, at the moment that was last painted.
    agreeing = root.evaluate(
        """async root => {
            await new Promise(requestAnimationFrame);
            const canvas = root.querySelector(".gl-crowd"), box = canvas.getBoundingClientRect();
            root.dispatchEvent(new KeyboardEvent("keydown", {key: "p", bubbles: true}));
            const pen = canvas.getContext("2d"), scale = canvas.width / box.width;
            return [...root.querySelectorAll("[data-teeth]")].map(gear => {
                const out = 0.93 * gear.getBBox().width / 2, teeth = Number(gear.dataset.teeth);
                const places = Array.from({length: 2 * teeth}, (_, i) => new DOMPoint(
                    out * Math.cos(Math.PI * i / teeth), out * Math.sin(Math.PI * i / teeth)));
                const ink = inTooth => places.filter(p => gear.isPointInFill(p) === inTooth)
                    .map(p => p.matrixTransform(gear.getScreenCTM()))
                    .map(({x, y}) => pen.getImageData((x - box.x) * scale, (y - box.y) * scale, 1, 1))
                    .reduce((sum, {data}) => sum + data[3] / 255 / teeth, 0);
                return ink(true) - ink(false);
            });
        }"""
    )
    assert len(agreeing) == 50
    assert min(agreeing) > 0.3
    expect(root.locator(".gl-crowd")).to_have_count(0)


def test_the_crank_turns_by_hand(notebook):
    root = paused_at_zero(notebook, "gl.TrainWidget(gl.simple_train(12, 24))")
    box, mouse = root.get_by_role("slider").bounding_box(), notebook.page.mouse
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    mouse.move(x + 30, y)
    mouse.down()
    for step in range(1, 13):
        mouse.move(x + 30 * math.cos(step * math.tau / 8), y + 30 * math.sin(step * math.tau / 8))
    mouse.up()
    expect(counts(root)).to_have_text(["1.50", "−0.75"])


def test_from_the_carrier_its_speed_is_taken_from_every_angle(notebook):
    root = paused_at_zero(notebook, PLANETARY)
    root.get_by_label("View from").select_option("carrier")
    expect(root.get_by_role("status")).to_contain_text("You ride on the carrier")
    start = angles(root)
    press(notebook.page, "t")
    expect(counts(root)).to_have_text(["0.70", "−1.05", "−0.30", "0.00"])
    notebook.page.wait_for_timeout(300)
    assert_turned(root, start, {m: v - SPEEDS["carrier"] for m, v in SPEEDS.items()}, 1)


def test_a_gear_is_chosen_by_a_click_or_by_keys(notebook):
    root = paused_at_zero(notebook, "gl.TrainWidget(gl.simple_train(12, 30, 24))")
    root.locator('[data-member="B"] > [data-speed]').click()
    expect(root.get_by_role("status")).to_contain_text("Path from the driver: A → B.")
    expect(root.locator("[data-dim]").first).to_have_attribute("data-member", "C")
    press(notebook.page, "n n n")
    expect(root.get_by_role("status")).to_contain_text("It drives.")


def test_a_jam_strains_and_stops(notebook):
    root = notebook.show('gl.TrainWidget(gl.gallery.get("coin").train)')
    expect(root.get_by_role("status")).to_contain_text("reverses 19 times")
    button(root, "Try to turn").click()
    swing = root.evaluate(
        """async root => {
            const gear = root.querySelector('[data-member="g1"] > [data-speed]'), seen = [];
            for (const end = performance.now() + 1500; performance.now() < end;) {
                await new Promise(requestAnimationFrame);
                seen.push(Math.abs(gear.getScreenCTM().b / gear.getScreenCTM().a));
            }
            return [Math.max(...seen), seen.at(-1)];
        }"""
    )
    assert 0 < swing[0] < math.tau / 20 / 4
    assert swing[1] == pytest.approx(0, abs=1e-6)


def test_teeth_too_fast_to_follow_are_blurred(notebook):
    root = notebook.show('gl.TrainWidget(gl.gallery.get("watch").train)')
    teeth = {m: root.locator(f'[data-member="{m}"] path[fill-rule]') for m in ("centre", "escape")}
    expect(teeth["escape"]).to_be_visible()
    root.get_by_label("Speed", exact=True).select_option("20")
    expect(teeth["escape"]).to_be_hidden()
    expect(teeth["centre"]).to_be_visible()
    button(root, "Pause").click()
    expect(teeth["escape"]).to_be_visible()


def test_animation_rests_out_of_sight(notebook):
    root = notebook.show(PLANETARY)
    assert running_animations(root) > 0
    running = "root => root.getAnimations({subtree: true}).some(a => a.playState === 'running')"
    for shift, test in [("0 -9000px", f"root => !({running})(root)"), ("", running)]:
        root.evaluate("(root, shift) => { root.style.translate = shift }", shift)
        notebook.page.wait_for_function(test, arg=root.element_handle())


def test_assigning_a_train_shows_it(notebook):
    root = notebook.show(PLANETARY)
    notebook.python("w.train = gl.simple_train(10, 70)")
    expect(root.get_by_role("status")).to_contain_text("B makes 1/7 of a turn")


def test_a_second_input_has_a_slider_and_counts_go_on_as_it_moves(notebook):
    root = paused_at_zero(notebook, "gl.TrainWidget(gl.planetary_train(18, 12, 42, held=None))")
    carrier = root.locator("tr", has_text="carrier").locator(".gl-count")
    press(notebook.page, "t")
    expect(carrier).to_have_text("0.30")
    slider = root.get_by_role("slider", name="Turn the ring")
    slider.focus()
    press(notebook.page, "End")
    expect(slider).to_have_attribute("aria-valuetext", "2")
    root.focus()
    press(notebook.page, "t")
    expect(carrier).to_have_text("2.00")
    root.get_by_label("View from").select_option("carrier")
    expect(counts(root).first).to_have_text("0.00")  # The sun has made 2 turns too.
