import pytest
from playwright.sync_api import expect

import gearlab as gl
from tests.browser import audit
from tests.browser.audit import button, press, stat
from tests.browser.lab import PHONE
from tests.puzzles.boards import keys_for, picks
from tests.test_stored import storage

SHOW = "gl.GearboxWidget(gl.Gearbox(gl.CAMPAIGN, practice=True))"


def solving(level):
    return f"{keys_for(level, level.solutions()[0])} Enter"


def open_level(root, number):
    button(root, "Map").click()
    root.get_by_role("button", name=f"Level {number},").click()
    expect(stat(root, "Level")).to_have_text(f"{number} of 24")


@pytest.mark.rehearsal
@pytest.mark.hosts("lab")
def test_the_whole_campaign_by_keyboard(notebook):
    # Drawing frames would take most of the time.
    notebook.page.emulate_media(reduced_motion="reduce")
    root = notebook.show(SHOW)
    root.focus()
    for number, level in enumerate(gl.CAMPAIGN, 1):
        press(notebook.page, solving(level))
        expect(stat(root, "Stars")).to_have_text(f"{3 * number} of 72")
        expect(root.locator(".gl-goal")).to_contain_text(
            f"Gear ratio {level.goal.denominator}:{abs(level.goal.numerator)}"
        )
        expect(root.locator(".gl-ending")).to_have_count(int(number % 6 == 0))
        press(notebook.page, "Enter")
    expect(root.locator(".gl-ending")).to_contain_text("every machine running, and 72 of 72 stars")
    expect(root.get_by_role("alert")).to_be_empty()


@pytest.mark.parametrize("how", ["tap", "click"])
@pytest.mark.hosts("lab")
@pytest.mark.rehearsal
def test_six_stacked_sockets_and_eight_candidates_on_a_phone(touchscreen, how):
    level = gl.CAMPAIGN[-1]
    touchscreen.page.set_viewport_size(PHONE)
    root = touchscreen.show(SHOW)
    open_level(root, 24)
    touchscreen.page.wait_for_timeout(400)  # Or the first tap would count as a second press there.
    for gear, socket in picks(level, level.solutions()[0]):
        getattr(root.locator(".gl-candidate").nth(gear), how)()
        getattr(root.get_by_role("button", name=f"Socket {'QWETYU'[socket]}"), how)()
    getattr(button(root, "Test"), how)()
    expect(root.get_by_role("status")).to_contain_text("That is the goal")


def test_a_gear_is_dragged_to_a_socket_to_another_and_off_the_board(notebook):
    root = notebook.show(SHOW)
    button(root, "Gear 2, 24 teeth").drag_to(button(root, "Socket W, empty"), steps=4)
    button(root, "Socket W, 24 teeth").drag_to(button(root, "Socket E, empty"), steps=4)
    expect(button(root, "Socket W, empty")).to_be_visible()
    button(root, "Socket E, 24 teeth").drag_to(root.locator(".gl-goal"), steps=4)
    expect(button(root, "Gear 2, 24 teeth")).to_have_attribute("aria-pressed", "false")


@pytest.mark.hosts("lab")
def test_a_finger_drags_a_gear_without_scrolling(touchscreen):
    touchscreen.page.set_viewport_size(PHONE)
    root = touchscreen.show(SHOW)
    tools = touchscreen.page.context.new_cdp_session(touchscreen.page)
    for names in [
        ("Gear 1, 16 teeth", "Socket W, empty"),
        ("Socket W, 16 teeth", "Socket Q, empty"),
    ]:
        button(root, names[0]).wait_for()
        root.locator(".gl-board").evaluate("board => board.scrollIntoView()")
        boxes = [button(root, name).bounding_box() for name in names]
        start, end = ([{"x": box["x"] + 22, "y": box["y"] + 22}] for box in boxes)
        for kind, points in [("touchStart", start), ("touchMove", end), ("touchEnd", [])]:
            tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(button(root, "Socket Q, 16 teeth")).to_be_visible()


def test_escape_lets_go_and_closes_the_map_on_which_arrows_move(notebook):
    root = notebook.show(SHOW)
    root.focus()
    press(notebook.page, "1 Escape 2 q 1")
    expect(button(root, "Gear 1, 16 teeth")).to_have_attribute("aria-pressed", "true")
    press(notebook.page, "Escape")
    expect(button(root, "Gear 1, 16 teeth")).to_have_attribute("aria-pressed", "false")
    press(notebook.page, "m Escape")
    expect(button(root, "Socket Q, 24 teeth")).to_be_visible()
    press(notebook.page, "m ArrowDown ArrowDown ArrowRight ArrowRight ArrowLeft ArrowUp Enter")
    expect(stat(root, "Level")).to_have_text("8 of 24")


def test_a_wrong_ratio_runs_beside_a_ghost_of_the_goal(notebook):
    root, level = notebook.show(SHOW), gl.CAMPAIGN[12]
    open_level(root, 13)
    press(notebook.page, f"{keys_for(level, [24, 28, 20])} Enter")
    expect(root.get_by_role("status")).to_contain_text("The direction is right, but it is too fast")
    expect(root.get_by_role("row", name="W → E")).to_contain_text("−28/20 = −7/5")
    notebook.page.wait_for_timeout(100)
    driver, target, goal = root.evaluate(
        """root => ["driver", "target", "goal"].map(name =>
            root.querySelector(`[data-member=${name}] > [data-speed]`).getAnimations()[0].playbackRate)"""
    )
    assert (target / driver, goal / driver) == pytest.approx((7 / 10, 1 / 4))


def test_progress_is_kept_in_the_browser_until_it_is_cleared(notebook):
    stored = storage("campaign-work-v1.json")
    notebook.page.evaluate("stored => void Object.assign(localStorage, stored)", stored)
    root = notebook.show(SHOW)
    expect(stat(root, "Score")).to_have_text("2,400")
    expect(root.get_by_text(gl.CAMPAIGN[0].story)).to_be_visible()
    button(root, "Carry on").click()
    expect(button(root, f"Socket Q, {gl.CAMPAIGN[13].candidates[1]} teeth")).to_be_visible()
    open_level(root, 12)
    press(notebook.page, f"r {solving(gl.CAMPAIGN[11])}")
    expect(stat(root, "Score")).to_have_text("2,600")

    root = notebook.show("gl.GearboxWidget(gl.Gearbox(gl.CAMPAIGN[6:12], practice=True))")
    expect(root.get_by_role("status")).to_contain_text("The run is complete, with 1,200")
    button(root, "Map").click()
    for name, stars in [("Clear stars", 0), ("Bring it back", 8), ("Clear stars", 0)]:
        button(root, name).click()
        expect(stat(root, "Stars")).to_have_text(f"{stars} of 18")
    expect(stat(notebook.show(SHOW), "Score")).to_have_text("1,400")


@pytest.mark.parametrize("theme", ["Dark", "Light"])
def test_axe_finds_nothing(notebook, theme):
    notebook.theme(theme)
    root, level = notebook.show(SHOW), gl.CAMPAIGN[5]
    open_level(root, 6)
    for keys, said in [
        ("h", "Hint 1 of"),
        ("2 w Enter", "too fast"),
        (f"c {solving(level)}", "End of chapter 1"),
        ("m", "Choose any level"),
    ]:
        press(notebook.page, keys)
        expect(root.get_by_role("status")).to_contain_text(said)
        assert audit.axe_violations(root) == audit.small_targets(root) == []
