import json

import pytest
from playwright.sync_api import expect

import gearlab as gl
from tests.browser import audit
from tests.browser.audit import button, press, stat
from tests.browser.lab import PHONE
from tests.test_stored import STORED

SHOW = 'w = gl.RatchetWidget(gl.Ratchet.generate("small", seed=3)); w'


def keys_for(moves):
    return " ".join(
        f"{move.clutch + 1} c"
        if isinstance(move, gl.Toggle)
        else f"{move.gear + 1} Arrow{'Right' if move.step > 0 else 'Left'}"
        for move in moves
    )


WIN = keys_for(gl.Ratchet.generate("small", seed=3).solution())


def test_a_win_on_the_last_turn_sets_a_best_that_survives_a_reload(notebook):
    game = gl.Ratchet.generate("small", seed=3)
    detour = [gl.Turn(0, 1), gl.Turn(1, 1), gl.Toggle(0), gl.Turn(0, -1)]
    for move in detour:
        game.play(move)
    moves = detour + game.solution()
    root = notebook.show(SHOW)
    root.focus()
    press(notebook.page, keys_for(moves))
    expect(root.get_by_role("status")).to_contain_text("Solved in 6 turns")
    expect(stat(root, "Turns left")).to_have_text("0")
    expect(stat(root, "Best")).to_have_text("6")
    press(notebook.page, f"r {WIN}")
    expect(stat(root, "Best")).to_have_text("3")
    press(notebook.page, f"r {keys_for(moves)}")
    expect(root.get_by_role("status")).to_contain_text("Solved in 6 turns")
    notebook.reload()
    root = notebook.show("import gearlab as gl; gl.RatchetWidget()")
    expect(stat(root, "Best")).to_have_text("3")
    root.get_by_label("Train").select_option("large")
    expect(stat(root, "Par")).to_have_text("5")
    expect(stat(root, "Best")).to_have_text("–")
    root.get_by_label("Train").select_option("small")
    button(root, "Clear best").dblclick()
    expect(stat(root, "Best")).to_have_text("–")
    button(root, "Restore best").press("Enter")
    expect(stat(root, "Best")).to_have_text("3")


def test_a_loss_freezes_the_board_until_undo(notebook):
    root = notebook.show(SHOW)
    for _ in range(6):
        button(root, "Turn gear 2 forward").click()
    expect(root.get_by_role("status")).to_contain_text("Out of turns")
    expect(button(root, "Turn gear 2 forward")).to_be_disabled()
    expect(button(root, "Turn gear 2 forward")).to_be_focused()
    press(notebook.page, "u")
    expect(stat(root, "Turns left")).to_have_text("1")
    assert notebook.value("w.game.status") == "playing"


def test_playing_the_solution_wins_but_sets_no_best(notebook):
    root = notebook.show(SHOW)
    button(root, "Show solution").click()
    for left in (3, 2, 1):
        expect(root.get_by_role("listitem")).to_have_count(left)
        button(root, "Play this turn").click()
    expect(root.get_by_role("status")).to_contain_text("That is par")
    expect(stat(root, "Best")).to_have_text("–")


def test_a_best_of_version_1_is_read(notebook):
    stored = json.loads((STORED / "best-v1.json").read_text())
    notebook.page.evaluate("stored => void Object.assign(localStorage, stored)", stored)
    root = notebook.show('gl.RatchetWidget(gl.Ratchet.generate("medium"))')
    expect(stat(root, "Best")).to_have_text("5")


@pytest.mark.hosts("page", pytest.param("lab", marks=pytest.mark.rehearsal))
def test_blocked_storage_only_means_no_best(host):
    with host.notebook() as notebook:
        block = (
            "void Object.defineProperty(window, 'localStorage', {get() { throw new Error('no') }})"
        )
        notebook.page.evaluate(block)
        notebook.page.add_init_script(block)  # For a page, which has yet to be opened.
        root = notebook.show(SHOW)
        root.focus()
        press(notebook.page, WIN)
        expect(root.get_by_role("status")).to_contain_text("That is par")
        expect(stat(root, "Best")).to_have_text("–")
        assert notebook.errors == []


@pytest.mark.parametrize("point", ["hover", "focus"])
def test_an_arrow_shows_which_gears_it_would_move(notebook, point):
    root = notebook.show(SHOW)
    notebook.python("w.game.toggle(0); w.game.toggle(1)")
    getattr(button(root, "Turn gear 2 backward"), point)()
    expect(root.locator(".gl-step")).to_have_text(["↻ +1", "↺ −1", "↻ +1", ""])
    notebook.page.mouse.move(0, 0)


def test_a_typed_code_opens_and_a_garbled_one_is_explained(notebook):
    root, code = notebook.show(SHOW), gl.Ratchet.generate("large", seed=1).code
    root.get_by_text("Puzzle code").click()
    field = root.get_by_label("A friend's code")
    field.press_sequentially("r1 <b>")
    field.press("Enter")
    expect(root.get_by_role("alert")).to_contain_text('"r1 <b>" is not a whole puzzle code')
    field.fill(code.lower())
    field.press("Enter")
    expect(root.locator("code")).to_have_text(code)
    expect(root.get_by_role("alert")).to_be_empty()


def test_on_a_phone_the_rail_runs_down_and_can_be_won_by_touch(touchscreen):
    touchscreen.page.set_viewport_size(PHONE)
    root = touchscreen.show('gl.RatchetWidget(gl.Ratchet.generate("large", seed=3))')
    first, second = (root.locator(".gl-dial").nth(i).bounding_box() for i in (0, 1))
    assert (first["x"], first["y"] < second["y"]) == (second["x"], True)
    assert audit.small_targets(root) == audit.overflows(root) == []
    for move in gl.Ratchet.generate("large", seed=3).solution():
        if isinstance(move, gl.Toggle):
            button(root, f"Clutch between gears {move.clutch + 1} and {move.clutch + 2}").tap()
        else:
            button(
                root, f"Turn gear {move.gear + 1} {'forward' if move.step > 0 else 'backward'}"
            ).tap()
    expect(stat(root, "Best")).to_have_text("5")
    assert audit.small_targets(root) == []


@pytest.mark.parametrize("theme", ["Dark", "Light"])
def test_axe_finds_nothing_and_targets_are_large(notebook, theme):
    notebook.theme(theme)
    root = notebook.show('gl.RatchetWidget(gl.Ratchet.generate("large", seed=3))')
    root.get_by_text("Puzzle code").click()
    press(notebook.page, "c ArrowDown c h")
    expect(root.locator(".gl-advice")).to_be_visible()
    button(root, "Turn gear 1 forward").hover()
    assert audit.axe_violations(root) == audit.small_targets(root) == audit.overflows(root) == []
