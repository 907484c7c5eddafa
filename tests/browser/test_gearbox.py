import pytest
from playwright.sync_api import expect

import gearlab as gl
from tests.browser import audit
from tests.browser.audit import button, press, stat
from tests.browser.lab import PHONE
from tests.puzzles.boards import failing, keys_for

SHOW = "w = gl.GearboxWidget(); w"


def solve_by_keys(page, level):
    press(page, f"{keys_for(level, level.solutions()[0])} Enter")


def solve_by(action, root, level):
    for teeth, socket in zip(level.solutions()[0], "QWET", strict=False):
        action(
            root.get_by_role("button", name=f", {teeth} teeth").and_(root.locator(".gl-candidate"))
        )
        action(root.get_by_role("button", name=f"Socket {socket}"))
    action(button(root, "Test"))


def test_a_full_run_by_keyboard_with_no_pause(notebook):
    root = notebook.show(SHOW)
    keys = " Enter Enter ".join(keys_for(level, level.solutions()[0]) for level in gl.LEVELS)
    root.focus()
    press(notebook.page, f"{keys} Enter")
    expect(stat(root, "Score")).to_have_text("1,000")
    press(notebook.page, "q 1 Enter")
    assert notebook.value("[w.game.status, w.game.score]") == ["won", 1000]
    assert audit.running_animations(root.locator(".gl-board")) == 9  # Six gears, and the machines.
    expect(root.get_by_role("alert")).to_be_empty()


def test_a_full_run_by_pointer(notebook):
    root = notebook.show(SHOW)
    for level in gl.LEVELS:
        solve_by(lambda control: control.click(), root, level)
        if level is not gl.LEVELS[-1]:
            button(root, "Next level").click()
    expect(stat(root, "Score")).to_have_text("1,000")
    expect(root.get_by_role("status")).to_contain_text("The run is complete")


def test_a_level_by_touch_on_a_phone_with_reduced_motion(touchscreen):
    touchscreen.page.set_viewport_size(PHONE)
    touchscreen.page.emulate_media(reduced_motion="reduce")
    root = touchscreen.show(SHOW)
    solve_by(lambda control: control.tap(), root, gl.LEVELS[0])
    expect(stat(root, "Score")).to_have_text("200")
    expect(root.get_by_role("row", name="Target")).to_contain_text("3/2↻ clockwise")
    assert audit.running_animations(root) == 0
    assert audit.overflows(root) == []
    touchscreen.python("w.game.restart(practice=True)")
    for index in range(5):
        touchscreen.python(f"w.game.pick({index})")
        expect(stat(root, "Level")).to_have_text(f"{index + 1} of 5")
        assert audit.small_targets(root) == audit.overflows(root) == [], index


def test_a_repeated_failure_is_free_and_a_second_closes_the_run(notebook):
    root, level = notebook.show(SHOW), gl.LEVELS[0]
    first, second = (keys_for(level, layout) for layout in failing(level)[:2])
    root.focus()
    press(notebook.page, f"{first} Enter")
    expect(stat(root, "Spare failure")).to_have_text("used")
    expect(root.locator("svg text", has_text="gap 16")).to_be_visible()
    press(notebook.page, "Enter")
    expect(root.get_by_role("status")).to_contain_text("costs nothing")
    press(notebook.page, f"q w e {second} Enter")
    expect(root.get_by_role("status")).to_contain_text("the run closes")
    expect(root.locator("svg text", has_text="overlap").first).to_be_visible()
    assert notebook.value("w.game.status") == "closed"


def test_gears_turn_at_their_exact_speeds(notebook):
    root, level = notebook.show("gl.GearboxWidget(gl.Gearbox(gl.LEVELS[3:]))"), gl.LEVELS[3]
    root.focus()
    solve_by_keys(notebook.page, level)
    expect(button(root, "Next level")).to_be_visible()
    notebook.page.wait_for_timeout(600)
    angles = audit.angles(root)
    assert 0.01 < angles["driver"] < 0.5
    for name, speed in level.check(level.solutions()[0]).train.solve().speeds.items():
        assert audit.same_angle(angles[name], angles["driver"] * speed), name


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_piece_that_is_reached_with_tab_is_pressed(notebook, key):
    root = notebook.show(SHOW)
    button(root, "Socket Q, empty").click()
    press(notebook.page, f"Tab Tab Tab Tab {key} Shift+Tab Shift+Tab Shift+Tab {key}")
    expect(button(root, "Socket W, 20 teeth")).to_be_focused()
    press(notebook.page, f"1 q 3 e {key}")
    expect(button(root, "Socket W, empty")).to_be_focused()
    expect(stat(root, "Spare failure")).to_have_text("unused")


@pytest.mark.parametrize("name", ["Socket W, empty", "Restart"])
def test_after_a_click_enter_tests(notebook, name):
    root = notebook.show(SHOW)
    button(root, name).click()
    press(notebook.page, "Enter")
    expect(root.get_by_role("status")).to_contain_text("Sockets Q, W and E are empty")


def test_keys_after_a_click_on_restart_still_test(notebook):
    root = notebook.show(SHOW)
    button(root, "Restart").click()
    solve_by_keys(notebook.page, gl.LEVELS[0])
    expect(stat(root, "Score")).to_have_text("200")


def test_practice_mode_picks_any_level(notebook):
    root = notebook.show(SHOW)
    root.get_by_role("switch", name="Practice mode").click()
    root.get_by_label("Level", exact=True).select_option(label="4")
    expect(stat(root, "Level")).to_have_text("4 of 5")
    assert notebook.value("[w.game.practice, w.game.level_index]") == [True, 3]


def test_focus_stays_on_the_board_when_its_socket_goes(notebook):
    root = notebook.show("gl.GearboxWidget(gl.Gearbox([gl.LEVELS[1], gl.LEVELS[0]]))")
    button(root, "Socket T, empty").click()
    solve_by_keys(notebook.page, gl.LEVELS[1])
    press(notebook.page, "Enter")
    expect(stat(root, "Level")).to_have_text("2 of 2")
    expect(root).to_be_focused()


@pytest.mark.parametrize("theme", ["Dark", "Light"])
def test_axe_finds_nothing_and_targets_are_large(notebook, theme):
    notebook.theme(theme)
    root, level = notebook.show("gl.GearboxWidget(gl.Gearbox(practice=True))"), gl.LEVELS[0]
    expect(root).to_have_css("color-scheme", theme.lower())
    for keys, said in [
        ("1 q 2", "You hold"),
        ("w 3 e Enter", "stops short"),
        (f"q w e {keys_for(level, level.solutions()[0])} Enter", "Every gear turns"),
    ]:
        root.focus()
        press(notebook.page, keys)
        expect(root.get_by_role("status")).to_contain_text(said)
        assert (
            audit.axe_violations(root) == audit.small_targets(root) == audit.overflows(root) == []
        )
