"""Accidents, and doing just what the screen then advises."""

import json
import re

import nbformat
import pytest
from playwright.sync_api import expect

import gearlab as gl
from gearlab import edition
from tests.browser import test_campaign, test_gearbox, test_ratchet
from tests.browser.audit import button, press, stat
from tests.browser.lab import KERNEL, PANEL, ROOT
from tests.browser.pages import Page, saved
from tests.browser.slow import NOTEBOOK7, SITE, rehearsed
from tests.test_stored import STORED

RATCHET = 'gl.RatchetWidget(gl.Ratchet.generate("small", seed=3))'
ACCIDENTS = ["restart", "shutdown", "reload", "next day"]
WORK = "Object.keys(localStorage).filter(key => key.startsWith('gearlab.work'))"
SPOIL_STORAGE = {
    "blocked": "Object.defineProperty(window, 'localStorage', {get() { throw new Error('Blocked') }})",
    "full": """for (let size = 1 << 22, n = 0; size; n++)
        try { localStorage.setItem(`filler${n}`, "x".repeat(size)) } catch { size >>= 1 }""",
}


def board(notebook, name):
    page = notebook.page
    boards = page.locator(".gearlab[data-ready]").filter(has_not=stat(page, "Stars"))
    return boards.and_(page.get_by_label(name)).last


def follow(notebook, advice):
    """Choose the item of a menu that some text names."""
    menu, item = re.search(r"(\w+) ▸ (.+? Cells…?)", advice).groups()
    notebook.page.get_by_role("menuitem", name=menu, exact=True).click()
    notebook.page.locator(".lm-Menu-itemLabel").get_by_text(item, exact=True).click()


def suffer(host, notebook, accident, root):
    """Have an accident, and return the advice that is then on screen."""
    page = notebook.page
    if accident in ("restart", "shutdown"):
        ends = {"restart": f"{KERNEL}.restart()", "shutdown": f"{PANEL}.sessionContext.shutdown()"}
        page.evaluate(ends[accident])
        expect(root.get_by_role("alert")).to_contain_text("Then press Carry on.")
        return root.get_by_role("alert").inner_text()
    notebook.command("docmanager:save")
    if accident == "next day":
        page.evaluate(f"{PANEL}.sessionContext.shutdown()")
    page.reload()
    notebook.wait_until_idle()
    shown = "Loading widget" if host.name == "site" else "model not found"
    if accident == "next day" or host.name == "site":
        expect(page.locator(".jp-OutputArea").get_by_text(shown).first).to_be_visible()
    else:
        root.wait_for()
    advice = page.locator(".jp-MarkdownCell").first.inner_text()
    assert shown in advice
    return advice


def finish_both_puzzles(host, accident):
    first, *rest = gl.Ratchet.generate("small", seed=3).solution()
    with host.notebook(copy_of=ROOT / "notebooks/00_start.ipynb") as notebook:
        page = notebook.page
        notebook.command("notebook:run-all-cells")
        ratchet, gearbox = board(notebook, "Ratchet puzzle"), board(notebook, "Gearbox puzzle")
        ratchet.focus()
        press(page, test_ratchet.keys_for([first]))
        gearbox.focus()
        for level in gl.LEVELS[:2]:
            test_gearbox.solve_by_keys(page, level)
            press(page, "Enter")
        expect(stat(gearbox, "Level")).to_have_text("3 of 5")

        follow(notebook, suffer(host, notebook, accident, gearbox))
        expect(gearbox.get_by_text("Level 3, 400 points")).to_be_visible(timeout=90_000)
        expect(stat(gearbox, "Score")).to_have_text("0")
        button(gearbox, "Carry on").click()
        for level in gl.LEVELS[2:]:
            test_gearbox.solve_by_keys(page, level)
            press(page, "Enter")
        expect(stat(gearbox, "Score")).to_have_text("1,000")
        button(ratchet, "Carry on").click()
        press(page, test_ratchet.keys_for(rest))
        expect(stat(ratchet, "Best")).to_have_text("3")
        assert notebook.failures() == page.evaluate(WORK) == []


@pytest.mark.jupyter
@pytest.mark.parametrize("accident", rehearsed(ACCIDENTS, but=1))
def test_both_puzzles_are_finished_after_an_accident(host, accident):
    finish_both_puzzles(host, accident)


@pytest.mark.hosts(NOTEBOOK7, SITE)
def test_the_advice_for_the_next_day_holds_on_the_other_hosts(host):
    finish_both_puzzles(host, "next day")


@pytest.mark.jupyter
@pytest.mark.rehearsal
@pytest.mark.parametrize("accident", ["next day", "restart"])
def test_a_lessons_workbench_comes_back(host, accident):
    with host.notebook(copy_of=ROOT / "notebooks/04_compound_trains.ipynb") as notebook:
        notebook.command("notebook:run-all-cells")
        bench = notebook.page.get_by_role("group", name="Workbench", exact=True).first
        # The lesson has two, and the empty one is meant. Its quiz comes after them.
        expect(notebook.page.locator(".gearlab-quiz[data-ready]")).to_be_visible(timeout=90_000)
        bench.focus()
        press(notebook.page, "1 3 a 3 7 a 1 1 s")
        expect(bench.get_by_role("status")).to_contain_text("11 teeth")
        # That the target has just changed is news of the last move, and not part of the work.
        said = bench.get_by_role("status").text_content().removeprefix("C is now the target. ")

        advice = suffer(host, notebook, accident, bench)
        if "run its cell again" in advice:
            for index, cell in enumerate(notebook.cells()):
                if "gl.Workbench(goal" in cell["source"]:
                    notebook.run(cell["source"], index)
        else:
            follow(notebook, advice)
        button(bench, "Carry on").click(timeout=90_000)
        expect(bench.get_by_role("status")).to_have_text(said)
        expect(button(notebook.page, "Carry on")).to_have_count(0)


@pytest.mark.parametrize("path", edition.course()[:-1], ids=lambda path: path.stem)
def test_each_notebook_says_first_how_to_wake_its_boards(path):
    top = nbformat.read(path, 4).cells[0].source
    # A lesson's boards run one by one, since Run All would answer its predictions.
    run = "run all the cells again" if path.stem == "00_start" else "run its cell again"
    assert all(words in top for words in ("model not found", "Loading widget", run, "Carry on"))


@pytest.mark.jupyter
def test_an_answer_box_takes_no_typing_that_it_could_not_keep(notebook):
    root = notebook.show('gl.AnswerBox(gl.exercise("simple", seed=1))')
    expect(root.get_by_role("textbox")).to_be_editable()
    notebook.page.evaluate(f"{KERNEL}.restart()")
    expect(root.get_by_role("textbox")).not_to_be_editable()


def turn(root, times=1):
    root.focus()
    press(root.page, "ArrowRight " * times)
    expect(stat(root, "Turns left")).to_have_text(f"{6 - times}")


@pytest.mark.jupyter
def test_widgets_that_begin_alike_each_get_their_own_work(notebook):
    roots = notebook.page.locator(".gearlab[data-ready]")
    notebook.run(f"display({RATCHET}, {RATCHET})")
    notebook.run(RATCHET, 1)
    expect(roots).to_have_count(3)
    turn(roots.nth(1), 1)
    turn(roots.nth(2), 2)
    notebook.command("notebook:clear-all-cell-outputs")
    notebook.command("notebook:run-all-cells")
    expect(roots.locator(".gl-offer b")).to_have_text([re.compile(f"{n} turns") for n in (5, 4)])
    expect(button(roots.first, "Carry on")).to_have_count(0)


def test_an_offer_outlasts_a_run_and_a_refusal_and_then_waits_behind_newer_work(notebook):
    turn(notebook.show(RATCHET))
    notebook.show(RATCHET)
    button(root := notebook.show(RATCHET), "No, thanks").click()
    expect(button(root, "Carry on")).to_have_count(0)
    expect((root := notebook.show(RATCHET)).get_by_text("5 turns left")).to_be_visible()
    turn(root, 2)
    expect(notebook.show(RATCHET).get_by_text("4 turns left")).to_be_visible()
    button(root := notebook.show(RATCHET), "No, thanks").click()
    expect(root.get_by_text("5 turns left")).to_be_visible()


@pytest.mark.page
@pytest.mark.rehearsal
def test_an_older_tab_overwrites_neither_a_run_nor_a_campaign(browser, tmp_path):
    address = saved("gl.GearboxWidget(gl.Gearbox(gl.CAMPAIGN))", tmp_path / "page.html")
    with browser.new_context(offline=True) as context:
        older, newer = Page(context.new_page()), Page(context.new_page())
        for tab in (older, newer):
            tab.page.goto(address)
        newer.ready().focus()
        for level in gl.CAMPAIGN[:2]:
            press(newer.page, f"{test_campaign.solving(level)} Enter")
        expect(stat(newer.page, "Level")).to_have_text("3 of 24")
        older.ready().focus()
        press(older.page, "1 q")
        expect(older.page.get_by_text("Level 3, 400 points")).to_be_visible()
        older.page.get_by_role("switch").click()
        expect(stat(older.page, "Score")).to_have_text("400")
        newer.reload()
        button(newer.ready(), "Carry on").click()
        expect(stat(newer.page, "Score")).to_have_text("400")


def test_work_of_version_1_is_offered(notebook):
    stored = json.loads((STORED / "work-v1.json").read_text(encoding="utf-8"))
    notebook.page.evaluate("stored => void Object.assign(localStorage, stored)", stored)
    expect(notebook.show("gl.GearboxWidget()").get_by_text("Level 3, 400 points")).to_be_visible()


@pytest.mark.parametrize("value", ["", "{", "null", '{"saved": "x", "work": {"version": 1}}'])
def test_damaged_storage_is_not_offered_and_breaks_nothing(notebook, value):
    turn(notebook.show(RATCHET))
    notebook.page.evaluate(f"value => {WORK}.forEach(key => localStorage[key] = value)", value)
    turn(root := notebook.show(RATCHET), 2)
    expect(button(root, "Carry on")).to_have_count(0)
    expect(root.get_by_role("alert")).to_be_empty()
    expect(notebook.show(RATCHET).get_by_text("4 turns left")).to_be_visible()


@pytest.mark.jupyter
@pytest.mark.parametrize("fault", rehearsed(list(SPOIL_STORAGE), but=1))
def test_without_storage_a_game_is_played_and_no_return_is_promised(host, fault):
    with host.notebook() as notebook:
        notebook.page.evaluate(f"() => {{ {SPOIL_STORAGE[fault]} }}")
        turn(root := notebook.show(RATCHET), 2)
        expect(root.get_by_role("alert")).to_be_empty()
        assert notebook.errors == []
        notebook.page.evaluate(f"{KERNEL}.restart()")
        expect(root.get_by_role("alert")).to_have_text(re.compile("from the menu.$"))


@pytest.mark.parametrize(("count", "length", "left"), [(400, 10, 299), (10, 90_000, 6)])
def test_the_oldest_work_makes_way(notebook, count, length, left):
    old = {
        f"gearlab.work.v1.old.{n}": json.dumps({"saved": n + 1, "work": "x" * length})
        for n in range(count)
    }
    notebook.page.evaluate("old => void Object.assign(localStorage, old)", old)
    turn(notebook.show(RATCHET))
    keys = set(notebook.page.evaluate(WORK))
    assert (keys & set(old), len(keys)) == (set(list(old)[-left:]), left + 1)
