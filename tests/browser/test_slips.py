"""Double clicks, wrong keys and other keyboards."""

import re

import pytest
from playwright.sync_api import expect

import gearlab as gl
from tests.browser import test_gearbox
from tests.browser.audit import button, press, stat
from tests.browser.test_every_widget import WIDGETS
from tests.browser.test_ratchet import SHOW as RATCHET

GEARBOX, BENCH = test_gearbox.SHOW, "w = gl.Workbench(gl.simple_train(20, 30)); w"


def double_click(control):
    """Leave time between the clicks for Python to answer the first."""
    control.dblclick(delay=90)


def double_tap(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    for _ in range(2):
        control.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@pytest.mark.parametrize("twice", [double_click, double_tap])
def test_a_double_click_counts_as_one_except_on_an_arrow(host, twice, request):
    notebook = request.getfixturevalue("touchscreen" if twice is double_tap else "notebook")
    root = notebook.show(GEARBOX)
    test_gearbox.solve_by(twice, root, gl.LEVELS[0])
    expect(stat(root, "Score")).to_have_text("200")
    assert notebook.value("[w.game.status, w.game.level_index]") == ["solved", 0]

    root = notebook.show(RATCHET)
    twice(button(root, "Clutch between gears 1 and 2"))
    twice(button(root, "Turn gear 3 forward"))
    assert notebook.value("[w.game.clutches[0], w.game.turns_left]") == [True, 4]

    twice(button(notebook.show(BENCH), "Add gear"))
    assert notebook.value("len(w.train.gears)") == 3


@pytest.mark.parametrize("slip", ["r", "switch"])
def test_a_run_that_is_wiped_is_offered_back(notebook, slip):
    root = notebook.show(GEARBOX)
    root.focus()
    test_gearbox.solve_by_keys(notebook.page, gl.LEVELS[0])
    press(notebook.page, "Enter r") if slip == "r" else root.get_by_role("switch").click()
    press(notebook.page, "2 e")
    expect(button(root, "Socket E, 20 teeth")).to_be_visible()
    expect(root.get_by_text(re.compile("Level ., 200 points"))).to_be_visible()
    expect(stat(root, "Score")).to_have_text("0")
    button(root, "Bring it back").click()
    expect(stat(root, "Score")).to_have_text("200")
    expect(root.get_by_role("switch")).not_to_be_checked()


def choose_by_pointer(dropdown, steps):
    dropdown.click()
    dropdown.page.wait_for_timeout(300)
    press(dropdown.page, "ArrowDown " * steps + "Enter")


def test_after_a_choice_from_a_dropdown_the_board_has_the_keyboard(notebook):
    root = notebook.show(RATCHET)
    root.focus()
    press(notebook.page, "ArrowRight")
    choose_by_pointer(root.get_by_label("Train"), 1)
    expect(button(root, "Bring it back")).to_be_visible()
    expect(root.get_by_text("The board has the keyboard")).to_be_visible()
    press(notebook.page, "ArrowDown ArrowRight")
    expect(root.get_by_role("status")).to_contain_text("Gear 2 is chosen")
    expect(root.get_by_label("Train")).to_have_value("medium")
    assert notebook.value("w.game.budget - w.game.turns_left") == 1


def test_a_dropdown_reached_by_tab_keeps_the_keyboard_and_the_board_says_so(notebook):
    root = notebook.show(RATCHET)
    button(root, "Show solution").focus()
    press(notebook.page, "Shift+Tab ArrowDown")
    expect(stat(root, "Par")).to_have_text("4")
    press(notebook.page, "ArrowDown")
    expect(stat(root, "Par")).to_have_text("5")
    expect(root.get_by_text("The board has the keyboard")).to_be_hidden()


@pytest.mark.jupyter
@pytest.mark.parametrize("code", WIDGETS.values(), ids=WIDGETS)
def test_undo_and_redo_never_reach_the_typing_in_the_cell(notebook, code):
    page = notebook.page
    notebook.run("")
    page.locator(".jp-CodeCell .cm-content").first.click()
    page.keyboard.insert_text(code)
    page.keyboard.type(" # Typed")
    notebook.command("notebook:run-cell")
    root = page.locator(".gearlab[data-ready]")
    root.wait_for()
    for place in (root, *root.locator("input:visible, select").all()):
        place.focus()
        for keys in ("Control+z Control+z", "Control+Shift+z Control+y"):
            press(page, keys)
            assert notebook.cells()[0]["source"] == f"{code} # Typed"


def test_ctrl_z_is_the_widgets_own_undo(notebook):
    notebook.show(RATCHET).focus()
    press(notebook.page, "ArrowRight ArrowRight Control+z")
    assert notebook.value("w.game.turns_left") == 5
    notebook.show(BENCH).focus()
    for keys, gears in [("a a Control+z Meta+z", 2), ("Control+Shift+Z", 3), ("Control+y", 4)]:
        press(notebook.page, keys)
        assert notebook.value("len(w.train.gears)") == gears


def test_a_typed_size_goes_to_its_own_gear_when_another_is_clicked(notebook):
    root = notebook.show(BENCH)
    root.get_by_role("textbox", name="Size").fill("24")
    root.locator('[data-gear="A"]').click()
    expect(root.get_by_role("status")).to_contain_text("A is chosen: 20 teeth")
    assert notebook.value("dict(w.train.gears)") == {"A": 20, "B": 24}


@pytest.mark.parametrize("allowed", [True, False])
def test_copy_says_what_the_browser_did(notebook, allowed):
    page = notebook.page
    root = notebook.show(BENCH)
    button(root, "Show Python").click()
    outcome = "resolve()" if allowed else "reject(new DOMException('', 'NotAllowedError'))"
    page.evaluate(f"void (navigator.clipboard.writeText = () => Promise.{outcome})")
    button(root, "Copy").click()
    expect(root.get_by_text("Copied" if allowed else "would not copy")).to_be_visible()
    expect(root.get_by_text("would not copy" if allowed else "Copied")).to_have_count(0)


def test_holding_nothing_shows_in_its_box(notebook):
    held = notebook.show(WIDGETS["explorer"]).get_by_label("Held", exact=True)
    held.select_option(label="nothing")
    notebook.python("pass")
    notebook.page.wait_for_timeout(500)
    expect(held.locator("option:checked")).to_have_text("nothing")


@pytest.mark.parametrize("row", ["&é\"'(-è_çà", "+ěščřžýáíé", "1234567890"], ids=["fr", "cz", "uk"])
def test_the_digit_row_works_on_any_layout(notebook, row):
    keyboard = notebook.page.context.new_cdp_session(notebook.page)

    def digits(*numbers):
        for number in numbers:
            key = {"key": row[number - 1], "code": f"Digit{number}"}
            for kind in ("keyDown", "keyUp"):
                keyboard.send("Input.dispatchKeyEvent", {"type": kind, **key})

    notebook.show("w = gl.GearboxWidget(gl.Gearbox(gl.LEVELS[1:])); w").focus()
    for number in (1, 2, 3, 4):
        digits(number)
        assert notebook.value("w.game.held") == number - 1
    notebook.show(BENCH).focus()
    digits(1, 6)
    press(notebook.page, "a")
    assert notebook.value("dict(w.train.gears)") == {"A": 20, "B": 30, "C": 16}


@pytest.mark.parametrize(
    ("code", "box", "count"),
    [(WIDGETS["answer"], "Answer", "Try 1."), (BENCH, "Teeth", "C is chosen")],
)
def test_enter_held_down_in_a_box_counts_once(notebook, code, box, count):
    root = notebook.show(code)
    root.get_by_role("textbox", name=box).fill("17")
    for _ in range(5):
        notebook.page.keyboard.down("Enter")
    notebook.page.keyboard.up("Enter")
    notebook.python("pass")
    expect(root.get_by_role("status")).to_contain_text(count)


def test_a_number_is_replaced_after_a_click_and_mended_by_backspace(notebook):
    root = notebook.show(BENCH)
    root.get_by_role("textbox", name="Teeth").click()
    press(notebook.page, "1 2 Enter")
    root.focus()
    press(notebook.page, "3 Backspace 2 4 a")
    expect(root.get_by_role("status")).to_contain_text("D is chosen")
    assert notebook.value("list(w.train.gears.values())") == [20, 30, 12, 24]


def test_the_explorer_keeps_a_refusal_until_the_next_move(notebook):
    root = notebook.show("gl.RatioExplorer(gl.simple_train(12, 24))")
    alert, plot = root.get_by_role("alert"), root.locator(".gl-plot svg")
    drawn_for = plot.get_attribute("viewBox")
    root.get_by_role("textbox", name="A teeth").click()
    press(notebook.page, "1 o Enter")
    expect(alert).to_contain_text('not "1o"')
    notebook.page.set_viewport_size({"width": 700, "height": 900})
    expect(plot).not_to_have_attribute("viewBox", drawn_for)
    notebook.python("pass")
    expect(alert).to_contain_text('not "1o"')
    root.get_by_role("slider").first.press("ArrowRight")
    expect(alert).to_be_empty()


def test_the_explorer_takes_a_typed_number_as_it_is_or_says_why_not(notebook):
    root = notebook.show("gl.RatioExplorer(gl.simple_train(12, 24))")
    box = root.get_by_role("textbox", name="A teeth")
    for typed in ["1202", "1o", "7,5"]:
        box.click()
        press(notebook.page, " ".join([*typed, "Enter"]))
        expect(root.get_by_role("alert")).to_have_text(
            f'A teeth must be a whole number from 6 to 100, not "{typed}".'
        )
        expect(box).to_have_text("12")
    box.click()
    press(notebook.page, "2 0 Enter")
    expect(stat(root, "Speed ratio")).to_have_text("−5/6")
    press(notebook.page, "ArrowRight")
    expect(stat(root, "Speed ratio")).to_have_text("−7/8")
    expect(root.get_by_role("alert")).to_be_empty()
