import pytest
from playwright.sync_api import expect

from tests.browser.audit import press, stat
from tests.browser.lab import KERNEL, PHONE

SIMPLE = "w = gl.RatioExplorer(gl.simple_train(12, 30, 24)); w"


def slider(root, name):
    return root.get_by_role("slider", name=name)


def test_a_slider_moves_by_key_and_the_ratio_formula_and_plot_follow(notebook):
    root = notebook.show(SIMPLE)
    slider(root, "C teeth").focus()
    press(notebook.page, "PageUp ArrowRight ArrowRight")
    expect(stat(root, "Speed ratio")).to_have_text("1/3")
    expect(root.locator("math").nth(2)).to_have_text("=1236")
    expect(root.get_by_role("img", name="C ≈3.333")).to_be_visible()
    assert float(slider(root, "C teeth").get_attribute("aria-valuenow")) == 36
    assert notebook.value("w.train.gears['C']") == 36


@pytest.mark.jupyter
def test_a_fast_drag_skips_stale_values_and_ends_on_the_last(notebook):
    root = notebook.show(SIMPLE)
    notebook.python(
        "import time; seen = []\nw.observe(lambda c: (seen.append(c.new), time.sleep(0.3)), 'train')"
    )
    box, mouse = slider(root, "C teeth").bounding_box(), notebook.page.mouse
    mouse.move(box["x"] + 22, box["y"] + 22)
    mouse.down()
    mouse.move(box["x"] + 180, box["y"] + 22, steps=40)
    mouse.up()
    expect(stat(root, "Speed ratio")).to_have_text("3/25")
    assert notebook.value("len(seen)") < 25


@pytest.mark.jupyter
def test_the_next_steps_are_shown_without_waiting_for_python(notebook):
    root = notebook.show(SIMPLE)
    slider(root, "C teeth").focus()
    root.locator(".gl-plot svg").wait_for()
    for _ in range(40):  # Each gives the page time to ask for one more step.
        notebook.python("pass")
    notebook.page.evaluate(f"void {KERNEL}.requestExecute({{code: 'import time; time.sleep(4)'}})")
    press(notebook.page, "ArrowRight")
    expect(stat(root, "Speed ratio")).to_have_text("12/25", timeout=2000)
    notebook.python("pass")
    assert notebook.value("w.train.gears['C']") == 25


def test_steps_drawn_ahead_are_dropped_when_another_member_is_held(notebook):
    root = notebook.show("gl.RatioExplorer(gl.planetary_train(18, 12, 42))")
    slider(root, "sun teeth").focus()
    press(notebook.page, "ArrowRight")
    expect(stat(root, "Speed ratio")).to_have_text("19/62")
    root.get_by_label("Held", exact=True).select_option("carrier")
    expect(stat(root, "Speed ratio")).to_have_text("−19/43")
    slider(root, "sun teeth").focus()
    press(notebook.page, "ArrowLeft")
    expect(stat(root, "Speed ratio")).to_have_text("−3/7")


def test_a_count_can_be_typed_and_another_member_held(notebook):
    root = notebook.show("gl.RatioExplorer(gl.planetary_train(18, 12, 42))")
    root.get_by_role("textbox", name="sun teeth").fill("24")
    press(notebook.page, "Enter")
    expect(root.get_by_role("textbox", name="ring teeth")).to_have_text("48")
    root.get_by_role("textbox", name="planet teeth").fill("15")
    press(notebook.page, "Tab")
    expect(root.get_by_role("textbox", name="ring teeth")).to_have_text("54")
    root.get_by_label("Held", exact=True).select_option("carrier")
    expect(stat(root, "Speed ratio")).to_have_text("−4/9")


@pytest.mark.jupyter
def test_an_error_in_an_observer_is_said_on_the_widget(notebook):
    root = notebook.show(SIMPLE)
    notebook.python("w.observe(lambda change: 1 / 0, 'train')")
    slider(root, "A teeth").click(position={"x": 22, "y": 22})
    root.locator(".noUi-base").first.click(position={"x": 90, "y": 22})
    expect(root).to_contain_text("ZeroDivisionError")


def test_a_slider_shows_its_whole_label_on_a_phone(notebook):
    names = "chainring", "Zwischenwelle"
    code = f"gl.RatioExplorer(gl.Train({dict.fromkeys(names, 20)}, [{names}]))"
    notebook.page.set_viewport_size(PHONE)
    root = notebook.show(code)
    for name in names:
        label = root.locator(".widget-label", has_text=name)
        assert label.evaluate("label => label.scrollWidth <= label.clientWidth"), name
        assert label.bounding_box()["height"] <= 46.5
