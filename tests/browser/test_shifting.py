"""A transmission in the train widget."""

import re

from playwright.sync_api import expect

from tests.browser.audit import button, press, stat
from tests.browser.test_every_widget import SHIFTED

OFFSETS = "marks => marks.map(each => getComputedStyle(each).strokeDashoffset)"


def pressed(root):
    return root.locator(".gl-levers [aria-pressed=true]")


def test_buttons_keys_and_the_picture_all_work_the_gearbox(notebook):
    root = notebook.show(f"w = {SHIFTED}; w")
    expect(pressed(root)).to_have_text(list("1ABC"))
    root.get_by_role("group", name="Shift").get_by_role("button", name="R").click()
    expect(stat(root, "Speed ratio")).to_have_text("−529/1744")
    press(notebook.page, "d")
    expect(pressed(root)).to_have_text(list("8ADE"))
    root.locator('[data-member="A"] .gl-coupling').dblclick()  # It counts as one click.
    expect(root.get_by_role("status")).to_contain_text("It is in neutral. With D and E engaged")
    press(notebook.page, "2")
    expect(pressed(root)).to_have_text(list("4BDE"))
    press(notebook.page, "1")
    expect(root.get_by_role("status")).to_contain_text("It ties up")
    expect(button(root, "Try to turn")).to_be_visible()
    assert notebook.value("w.train.held") == ["S1", "R1"]


def test_only_what_turns_has_moving_marks_and_they_stop_at_a_pause(notebook):
    root = notebook.show(SHIFTED)
    marks = root.locator('[data-member="S4"] [data-frames]')
    expect(root.locator('[data-member="R1"] [data-frames]')).to_have_count(0)
    moved = []
    for _ in range(2):
        before = marks.evaluate_all(OFFSETS)
        notebook.page.wait_for_timeout(230)
        moved.append(marks.evaluate_all(OFFSETS) != before)
        root.locator(".gl-play").click()
        notebook.page.wait_for_timeout(400)
    assert moved == [True, False]


def test_a_control_switches_the_view(notebook):
    root = notebook.show("w = gl.TrainWidget(gl.planetary_train(18, 12, 42)); w")
    button(root, "Side view").click()
    expect(root.locator("[data-teeth]")).to_have_count(0)
    expect(root.locator(".gl-note")).to_contain_text("as seen from the left")
    press(notebook.page, "s")
    expect(button(root, "Side view")).to_be_visible()
    notebook.python("w.view = 'side'")
    expect(button(root, "Plan view")).to_be_visible()


def test_quick_keys_all_count_and_the_page_ends_as_python_does(notebook):
    root = notebook.show(f"w = {SHIFTED}; w")
    root.focus()
    for keys, shown in [("u u u 1 u d 5 5", "4BDE"), ("s u u u s d", "6CDE")]:
        press(notebook.page, keys)
        notebook.python("pass")
        expect(pressed(root)).to_have_text(list(shown))
        expect(button(root, "Plan view")).to_be_visible()
    assert notebook.value("str(w.train.solve().speed_ratio)") == "1"


def test_counts_go_on_through_a_shift_a_tie_up_and_neutral(notebook):
    root = notebook.show('gl.TrainWidget(gl.gallery.get("three-speed manual"))')
    engine, output = (root.locator(".gl-count").nth(row) for row in (0, 1))
    root.focus()
    press(notebook.page, "p r t t t")
    expect(output).to_have_text("−1.00")
    for keys, said in [("2", "It ties up"), ("t 1 2", "in neutral"), ("4", "clockwise")]:
        press(notebook.page, keys)
        expect(root.get_by_role("status")).to_contain_text(said)
        assert (engine.inner_text(), output.inner_text()) == ("3.00", "−1.00")
    press(notebook.page, "t t t t t t")
    expect(engine).to_have_text("9.00")
    expect(output).to_have_text("1.00")
    press(notebook.page, "r")
    expect(output).to_have_text("0.00")


def test_a_bicycles_chain_moves_with_its_buttons_and_its_keys(notebook):
    root = notebook.show("gl.TrainWidget(gl.Derailleur([50, 34], [11, 15, 21, 28]))")
    picture = root.locator(".gl-show")
    root.get_by_role("button", name="50", exact=True).click()
    root.get_by_role("button", name="11", exact=True).dblclick()
    expect(root).to_contain_text("52.3 km/h")
    press(notebook.page, "d d 1")
    expect(picture).to_contain_text("sprocket 21")
    expect(picture).to_contain_text("chainring 34")


def test_on_a_phone_a_tie_up_is_said_by_the_buttons_and_a_long_table_says_that_it_goes_on(notebook):
    notebook.page.set_viewport_size({"width": 360, "height": 740})
    root = notebook.show(SHIFTED)
    clutch, table = root.get_by_role("button", name="E", exact=True), root.locator(".gl-counts")
    clutch.click()
    expect(root.get_by_role("status")).to_contain_text("It ties up")
    assert 0 < root.get_by_role("status").bounding_box()["y"] - clutch.bounding_box()["y"] < 100
    expect(table).to_have_attribute("data-more", "below ↓")
    table.evaluate("table => table.scrollTo(0, 9999)")
    expect(table).not_to_have_attribute("data-more", re.compile(""))
