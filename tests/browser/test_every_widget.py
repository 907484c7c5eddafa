"""What all the widgets have in common."""

import pytest
from playwright.sync_api import expect

import gearlab as gl
from tests.browser import course, test_campaign, test_quiz
from tests.browser.audit import (
    axe_violations,
    overflows,
    press,
    running_animations,
    small_targets,
    stat,
)

TOOLS = {  # The puzzles' own tests look at them in mid-play.
    "train": "gl.TrainWidget(gl.planetary_train(18, 12, 42))",
    "explorer": "gl.RatioExplorer(gl.planetary_train(18, 12, 42))",
    "tooth": "gl.ToothWidget(gl.ToothPair(18, 30))",
    "workbench": 'gl.Workbench(gl.compound_train((12, 36), (10, 40)), goal="1/12")',
    "answer": 'gl.AnswerBox(gl.exercise("compound", seed="Ada"))',
}
SHIFTED = 'gl.TrainWidget(gl.gallery.get("eight-speed automatic").transmission, view="side")'
WIDGETS = {"ratchet": "gl.RatchetWidget()", "gearbox": "gl.GearboxWidget()", **TOOLS}
each_tool = pytest.mark.parametrize("code", TOOLS.values(), ids=TOOLS)


def play_train(root):
    expect(root.locator("[data-member]")).not_to_have_count(0)
    expect(root.locator("[data-dim]")).to_have_count(0)
    root.get_by_label("View from").select_option("carrier")
    expect(root.get_by_role("status")).to_contain_text("You ride on the carrier")
    root.get_by_label("View from").select_option(index=0)
    expect(root.get_by_role("status")).not_to_contain_text("You ride")


def play_explorer(root):
    expect(root.locator("[data-dim]")).to_have_count(0)
    root.get_by_label("Held", exact=True).select_option("carrier")
    expect(stat(root, "Speed ratio")).to_have_text("−3/7")


def play_tooth(root):
    root.get_by_label("Driver's teeth").fill("4")
    expect(stat(root, "Gear ratio")).to_have_text("3:1")
    root.get_by_role("switch").click()
    expect(root.get_by_role("status")).to_contain_text("wobbles")


def play_workbench(root):
    root.focus()
    press(root.page, "Delete")
    expect(root.locator("[data-gear]")).to_have_count(3)


def play_answer(root):
    root.get_by_role("textbox", name="Answer").fill("x")
    press(root.page, "Enter")
    expect(root.get_by_role("status")).to_contain_text("could not")
    expect(root.get_by_role("alert")).to_be_empty()


def play_campaign(root):
    root.focus()
    press(root.page, test_campaign.solving(gl.CAMPAIGN[0]))
    expect(stat(root, "Score")).to_have_text("200")


def play_quiz(root):
    test_quiz.answer(test_quiz.sit(root, "Ada"), "123")


def play_prediction(root):
    root.get_by_role("button", name="No", exact=True).click()
    expect(root).to_contain_text("19 is odd")


PLAYS = {  # The code for each kind of widget, and some moves whose answers show on it.
    WIDGETS["ratchet"]: course.win_ratchet,
    WIDGETS["gearbox"]: course.win_gearbox,
    WIDGETS["train"]: play_train,
    WIDGETS["explorer"]: play_explorer,
    WIDGETS["tooth"]: play_tooth,
    WIDGETS["workbench"]: play_workbench,
    WIDGETS["answer"]: play_answer,
    test_campaign.SHOW: play_campaign,
    f"gl.AnswerBox({test_quiz.QUIZ})": play_quiz,
    'gl.lesson_prediction("the coin")': play_prediction,
}


def play_all_in_a_box(notebook):
    notebook.run(f"import ipywidgets; ipywidgets.VBox([{', '.join(PLAYS)}])")
    roots = notebook.page.locator(".gearlab[data-ready]")
    expect(roots).to_have_count(len(PLAYS))
    for root, play in zip(roots.all(), PLAYS.values(), strict=True):
        play(root)


@pytest.mark.smoke
@pytest.mark.parametrize(
    "code", [*WIDGETS.values(), test_campaign.SHOW], ids=[*WIDGETS, "campaign"]
)
def test_every_widget_answers_a_move(notebook, code):
    PLAYS[code](notebook.show(code))


@pytest.mark.parametrize(("theme", "width"), [("Light", 1100), ("Dark", 360)])
def test_axe_finds_nothing_and_every_target_is_44_pixels(notebook, theme, width):
    notebook.page.set_viewport_size({"width": width, "height": 1100})
    notebook.theme(theme)
    for code in (*TOOLS.values(), SHIFTED):
        root = notebook.show(code)
        if "Explorer" in code:
            root.locator(".gl-plot svg").wait_for()
        assert axe_violations(root) == small_targets(root) == overflows(root) == [], code


@pytest.mark.jupyter
@each_tool
def test_keys_never_reach_the_notebook(notebook, code):
    root = notebook.show(code)
    before = [(cell["cell_type"], cell["source"]) for cell in notebook.cells()]
    for place in (
        root,
        *root.locator("[role=slider]").all()[:1],
        root.locator("select, input").last,
    ):
        place.focus()
        press(notebook.page, "r m y x a b z d d 1 ArrowDown ArrowUp Enter")
    notebook.page.wait_for_timeout(300)
    assert [(cell["cell_type"], cell["source"]) for cell in notebook.cells()] == before


@pytest.mark.hosts("lab")
@pytest.mark.parametrize("name", ["gearbox", "train"])
def test_the_keys_are_listed_only_once_one_is_pressed(notebook, name):
    root = notebook.show(WIDGETS[name])
    root.locator(".gl-name").click()
    expect(root.locator(".gl-keys")).to_be_hidden()
    press(notebook.page, "k")
    expect(root.locator(".gl-keys")).to_be_visible()


@each_tool
def test_with_reduced_motion_nothing_spins_and_arrows_remain(notebook, code):
    notebook.page.emulate_media(reduced_motion="reduce")
    root = notebook.show(code)
    assert running_animations(root) == 0
    expect(root.locator(".gl-scene .gl-arrow").first).to_be_visible()


@pytest.mark.jupyter
def test_no_widget_is_restyled_by_another(notebook):
    notebook.run(f"display({', '.join(WIDGETS.values())})")
    roots = notebook.page.locator(".gearlab[data-ready]")
    expect(roots).to_have_count(len(WIDGETS))
    restyled = """root => {
        const parts = [root, ...root.querySelectorAll("*")];
        const looks = () => parts.map(part => {
            const style = getComputedStyle(part);
            return ["display", "position", "padding", "margin", "color", "font", "border"]
                .map(name => style.getPropertyValue(name)).join();
        });
        const all = [...document.styleSheets].filter(s => s.ownerNode.textContent.includes("--gl-"));
        const before = looks();
        // The fewest parts that change when all the sheets but one are switched off.
        const changes = all.map(own => {
            for (const sheet of all) sheet.disabled = sheet !== own;
            return looks().filter((look, index) => look !== before[index]).length;
        });
        for (const sheet of all) sheet.disabled = false;
        return Math.min(...changes);
    }"""
    assert [root.evaluate(restyled) for root in roots.all()] == [0] * len(WIDGETS)


def leftovers(page):
    """Count the window's key listeners, and the animations that still exist."""
    tools = page.context.new_cdp_session(page)
    window = tools.send("Runtime.evaluate", {"expression": "window"})["result"]["objectId"]
    listeners = tools.send("DOMDebugger.getEventListeners", {"objectId": window})["listeners"]
    keys = sum(listener["type"] == "keydown" for listener in listeners)
    return keys, page.evaluate("animations.filter(each => each.playState !== 'idle').length")


@pytest.mark.jupyter
@pytest.mark.rehearsal
def test_fifty_widgets_made_and_closed_leave_nothing_behind(host):
    with host.notebook() as notebook:
        page = notebook.page
        page.evaluate(
            """() => {
                const animate = Element.prototype.animate;
                window.animations = [];
                Element.prototype.animate = function (...options) {
                    animations.push(animate.apply(this, options));
                    return animations.at(-1);
                };
            }"""
        )
        before = leftovers(page)
        kinds = "gl.TrainWidget, gl.Workbench, gl.TrainWidget, gl.Workbench, gl.RatioExplorer"
        notebook.python(f"made = [kind(gl.simple_train(12, 20)) for kind in [{kinds}] * 10]")
        notebook.run("display(*made)")
        expect(page.locator(".gearlab[data-ready]")).to_have_count(50, timeout=90_000)
        keys, animations = leftovers(page)
        assert (keys, animations >= 100) == (before[0] + 50, True)
        notebook.python("for widget in made: widget.close()")
        expect(page.locator(".gearlab")).to_have_count(0, timeout=30_000)
        assert leftovers(page) == before
        assert notebook.errors == []
