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
        expect(stat(root, "Solved")).to_have_text(f"{number}")
        expect(root.locator(".gl-goal")).to_contain_text(f"Goal {level.goal}".replace("-", "−"))
        expect(root.locator(".gl-ending")).to_have_count(int(number % 6 == 0))
        press(notebook.page, "Enter")
    expect(root.get_by_role("status")).to_contain_text("The run is complete, with 4,800")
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


def test_a_gear_is_dragged_to_a_socket(notebook):
    root = notebook.show(SHOW)
    button(root, "Gear 2, 24 teeth").drag_to(button(root, "Socket W, empty"), steps=4)
    expect(button(root, "Socket W, 24 teeth")).to_be_visible()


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
    for name, solved in [("Clear ticks", "0"), ("Bring it back", "6"), ("Clear ticks", "0")]:
        button(root, name).click()
        expect(stat(root, "Solved")).to_have_text(solved)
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
