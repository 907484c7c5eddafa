import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import button, press, running_animations, stat


def centre(root, gear):
    box = root.locator(f'[data-gear="{gear}"]').bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(root, start, end):
    mouse = root.page.mouse
    mouse.move(*start)
    mouse.down()
    mouse.move(*end, steps=6)
    mouse.up()


def add(root, teeth, name):
    root.get_by_role("textbox", name="Teeth").fill(str(teeth))
    button(root, "Add gear").click()
    expect(root.get_by_role("status")).to_contain_text(f"{name} is chosen: {teeth} teeth")


def test_twelve_to_one_by_pointer(notebook):
    root = notebook.show('w = gl.Workbench(goal="1/12"); w')
    status = root.get_by_role("status")
    for teeth, name in [(12, "A"), (36, "B"), (10, "C")]:
        add(root, teeth, name)
    drag(root, centre(root, "C"), centre(root, "B"))
    expect(status).to_contain_text("on one shaft with B")
    add(root, 40, "D")
    x, y = centre(root, "D")
    drag(root, (x, y), (x + 50, y))
    expect(status).to_contain_text("Nothing drives D")
    (x, y), (hub, _) = centre(root, "D"), centre(root, "C")
    drag(root, (x, y), (x - (x - hub) * 0.18, y + 9))
    expect(status).to_contain_text("Goal reached")
    assert notebook.value("str(w.train.solve().reduction)") == "12"


def test_twelve_to_one_by_keyboard_with_no_pause(notebook):
    root = notebook.show("w = gl.Workbench(); w")
    root.focus()
    press(notebook.page, "1 2 a 3 5 a + 1 0 s 4 0 a" + " ArrowRight" * 4)
    expect(root.get_by_role("status")).to_contain_text("Nothing drives D")
    press(notebook.page, "ArrowLeft " * 3)
    expect(stat(root, "Gear ratio")).to_have_text("12:1")
    assert notebook.value("str(w.train.solve().reduction)") == "12"


def test_a_triangle_jams_and_is_undone(notebook):
    root = notebook.show("w = gl.Workbench(gl.simple_train(20, 20, 20)); w")
    (ax, ay), (bx, _) = centre(root, "A"), centre(root, "B")
    drag(root, centre(root, "C"), ((ax + bx) / 2 + 5, ay - 0.9 * (bx - ax)))
    expect(root.get_by_role("status")).to_contain_text("round the loop of A, B and C")
    assert running_animations(root) == 0
    button(root, "Undo").click()
    expect(stat(root, "Speed ratio")).to_have_text("1")
    assert running_animations(root) == 3


@pytest.mark.jupyter
def test_the_python_shown_gives_an_equal_train(notebook):
    root = notebook.show("w = gl.Workbench(); w")
    root.focus()
    press(notebook.page, "1 2 a 3 6 a 1 0 s 4 0 a ArrowUp b t")
    button(root, "Show Python").click()
    code = root.get_by_role("textbox", name="Python code")
    expect(code).to_have_value(re.compile("'D': 40.*target='C'", re.DOTALL))  # The last move.
    expect(stat(root, "Gear ratio")).to_have_text("3:1")
    again = notebook.show(code.input_value(), 1)
    expect(stat(again, "Gear ratio")).to_have_text("3:1")
    assert notebook.value("train == w.train and train is not w.train")


@pytest.mark.parametrize(("typed", "said"), [("30", "B is chosen: 30"), ("2.5", "whole number")])
def test_a_size_can_be_typed(notebook, typed, said):
    root = notebook.show("gl.Workbench(gl.simple_train(20, 20))")
    root.get_by_role("textbox", name="Size").fill(typed)
    press(notebook.page, "Enter")
    expect(root).to_contain_text(said)


def test_a_gear_is_added_and_dragged_by_touch(touchscreen):
    touchscreen.page.set_viewport_size({"width": 420, "height": 1100})
    root = touchscreen.show("w = gl.Workbench(gl.simple_train(20, 20)); w")
    button(root, "Add gear").tap()
    expect(root.get_by_role("status")).to_contain_text("C is chosen")
    touches = touchscreen.page.context.new_cdp_session(touchscreen.page)
    start, end = ({"x": x, "y": y} for x, y in (centre(root, "C"), centre(root, "A")))
    halfway = {axis: (start[axis] + end[axis]) / 2 for axis in "xy"}
    for kind, at in [("Start", [start]), ("Move", [halfway]), ("Move", [end]), ("End", [])]:
        touches.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": at})
    expect(root.get_by_role("status")).to_contain_text("on one shaft with A")
    assert touchscreen.value("w.train.shafts") == [["A", "C"]]
