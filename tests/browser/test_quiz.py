"""A quiz is sat, survives a restart, and is handed in."""

import json

import pytest
from playwright.sync_api import expect

import gearlab as gl
from tests.browser.audit import axe_violations, button, overflows, press, small_targets
from tests.browser.lab import ROOT
from tests.browser.pages import PYODIDE, Page, saved

QUIZ = 'gl.Quiz(["output_speed", "direction", "bicycle"], "Week 2", seed=2, difficulty=1)'
SHOW = f"import gearlab as gl; gl.AnswerBox({QUIZ})"


def begin(notebook, name="Zoë"):
    return sit(notebook.show(SHOW), name)


def sit(root, name, at=1):
    root.get_by_role("textbox", name="Name").fill(name)
    root.get_by_role("textbox", name="Name").press("Enter")
    expect(root).to_contain_text(f"Question {at} of")
    return root


def answer_box(root):
    return root.get_by_role("textbox", name="Answer")


def answer(root, typed):
    answer_box(root).fill(typed)
    expect(root.get_by_role("button", name="Question 1, answered")).to_be_visible()


def leave(root):
    root.get_by_title("Change name").click()
    expect(root.get_by_role("textbox", name="Name")).to_have_value("")


@pytest.mark.smoke
def test_a_quiz_is_answered_by_keyboard_and_its_file_is_marked(notebook, tmp_path):
    quiz, page = eval(QUIZ, {"gl": gl}), notebook.page
    first, second, third = quiz.questions("Zoë")
    root = begin(notebook)
    expect(root.get_by_role("textbox", name="Answer")).to_be_focused()
    page.keyboard.type(f"{first.answer} rpm\n")
    expect(root).to_contain_text(second.text)
    button(root, second.answer).click()
    button(root, "Next").dblclick()
    expect(root).to_contain_text(third.text)
    expect(root.get_by_role("textbox", name="Answer")).to_have_value("")
    root.get_by_role("textbox", name="Answer").fill("7")
    button(root, "Hand in").click()
    with page.expect_download() as downloading:
        button(root, "Download").click()
    name = downloading.value.suggested_filename
    downloading.value.save_as(tmp_path / name)
    expect(root.get_by_role("status")).to_contain_text(f"Look for {name}")
    assert quiz.mark(tmp_path).scores == {"Zoë": 2}


def test_each_pupils_answers_come_back_for_their_name_alone_until_they_finish(notebook):
    names, root = [f"Pupil {letter}" for letter in "ABCDEFG"], notebook.show(SHOW)
    for number, name in enumerate(names):
        answer(sit(root, name), f"9876{number}")
        leave(root)
    root = notebook.show(SHOW)
    assert "Pupil" not in root.inner_html() + notebook.page.evaluate("JSON.stringify(localStorage)")
    expect(answer_box(sit(root, "pupil a"))).to_have_value("98760")
    button(root, "Hand in").click()
    expect(root.get_by_role("alert").first).to_contain_text("no answer to question 2 or 3")
    for name in ("Finish", "Not yet", "Finish", "Yes, it is handed in"):
        button(root, name).dblclick()
    expect(root).to_contain_text("Your answers are cleared")
    root = notebook.show(SHOW)
    expect(answer_box(sit(root, "Pupil G"))).to_have_value("98766")
    leave(root)
    expect(answer_box(sit(root, "Pupil A"))).to_have_value("")


@pytest.mark.jupyter
def test_shift_enter_takes_the_answer_and_keeps_the_pupil_in(notebook):
    root = begin(notebook)
    answer(root, "123")
    press(notebook.page, "Shift+Enter")
    expect(button(root, "clockwise")).to_be_focused()
    press(notebook.page, "Shift+Enter")
    expect(root.get_by_role("button", name="Question 2, answered")).to_be_visible()


@pytest.mark.jupyter
def test_a_reopened_notebook_asks_for_the_name_though_its_kernel_ran_on(notebook):
    answer(root := begin(notebook, "Ada Lovelace"), "123")
    notebook.page.wait_for_timeout(600)  # For the whole snapshot, which a reload starts from.
    notebook.reload()
    expect(root.get_by_role("textbox", name="Name")).to_have_value("")
    assert "Lovelace" not in root.inner_html()
    expect(answer_box(sit(root, "Ada Lovelace"))).to_have_value("123")


@pytest.mark.page
@pytest.mark.rehearsal
def test_tabs_lose_nobodys_answers(browser, tmp_path):
    address = saved(SHOW, tmp_path / "quiz.html")
    with browser.new_context(offline=True) as context:
        tabs = [Page(context.new_page()) for _ in range(2)]

        def opened(tab, name):
            tab.page.goto(address)
            return sit(tab.ready(), name)

        first, second = opened(tabs[0], "Ada"), opened(tabs[1], "Ada")
        answer(first, "111")
        second.get_by_role("button", name="Question 3,").click()
        expect(second).to_contain_text("Question 3 of")
        answer_box(second).fill("333")
        second.get_by_role("button", name="Question 1, answered").click()
        expect(answer_box(second)).to_have_value("111")
        expect(first.get_by_role("button", name="Question 3, answered")).to_be_visible()
        leave(second)
        answer(sit(second, "Ben"), "222")
        again = opened(tabs[0], "Ada")
        expect(answer_box(again)).to_have_value("111")
        again.get_by_role("button", name="Question 3, answered").click()
        expect(answer_box(again)).to_have_value("333")


@pytest.mark.page
@pytest.mark.rehearsal
def test_answers_that_one_tab_has_cleared_do_not_come_back_from_another(browser, tmp_path):
    address = saved(SHOW, tmp_path / "quiz.html")
    with browser.new_context(offline=True) as context:
        tabs = [Page(context.new_page()) for _ in range(2)]
        for tab in tabs:
            tab.page.goto(address)
        first, second = (tab.ready() for tab in tabs)
        answer(sit(first, "Kim"), "777")
        leave(first)
        expect(answer_box(sit(second, "Kim"))).to_have_value("777")
        for name in ("Hand in", "Finish", "Yes, it is handed in"):
            button(second, name).click()
        expect(second).to_contain_text("Your answers are cleared")
        expect(answer_box(sit(first, "Kim"))).to_have_value("")


@pytest.mark.jupyter
def test_answers_typed_ahead_of_a_slow_python_go_to_their_own_questions(notebook):
    root = notebook.show(
        'w = gl.AnswerBox(gl.Quiz(["output_speed"] * 3, "Slow", seed=2, feedback=False));'
        "import time; slow = w._presenter;"
        "slow._index = lambda *args, index=slow._index: time.sleep(0.1) or index(*args); w"
    )
    root.get_by_role("textbox", name="Name").click()
    notebook.page.keyboard.type("Cy\n11\n\n229")
    press(notebook.page, "Backspace")
    notebook.page.keyboard.type("\n33")
    expect(root).to_contain_text("Question 3 of")
    for number in (3, 2, 1):
        root.get_by_role("button", name=f"Question {number}, answered").click()
        expect(root).to_contain_text(f"Question {number} of")
        expect(answer_box(root)).to_have_value(str(11 * number))


def test_work_that_version_1_stored_comes_back_to_each_of_its_pupils(page):
    stored = ROOT / "tests/data/stored"
    work = (stored / "quiz-work-two-v1.json").read_text(encoding="utf-8")
    key = f"gearlab.work.v1.{json.loads(work)['origin']}.cell.0"
    with page.notebook() as tab:
        entry = [key, json.dumps({"saved": 1, "work": work})]
        tab.page.evaluate("entry => localStorage.setItem(...entry)", entry)
        root = tab.show(f"gl.Quiz.load({str(stored / 'quiz-unbraced-v1.json')!r})")
        tab.page.wait_for_function("key => !localStorage.getItem(key)", arg=key)
        assert "Ben" not in root.inner_text()
        tab.reload()
        expect(answer_box(sit(tab.ready(), "Ada"))).to_have_value("240")


@pytest.mark.rehearsal
def test_in_jupyterlabs_viewer_enter_works_and_the_text_can_be_handed_in(lab, tmp_path):
    quiz = eval(QUIZ, {"gl": gl})
    gl.save_html(quiz, lab.folder / "viewed.html", pyodide=PYODIDE)
    with lab.notebook() as notebook:
        notebook.command("docmanager:open", path="viewed.html")
        notebook.page.get_by_text("Trust HTML").click()
        root = notebook.page.frame_locator(".jp-HTMLViewer iframe").locator(".gearlab[data-ready]")
        root.wait_for(timeout=90_000)
        answer(sit(root, "Zoë"), str(quiz.questions("Zoë")[0].answer))
        answer_box(root).press("Enter")
        expect(root).to_contain_text("Question 2 of 3")
        button(root, "Hand in").click()
        button(root, "Download").click()
        expect(root.get_by_role("status")).to_contain_text("If no file came, copy the text")
        (tmp_path / "pasted.txt").write_text(root.get_by_role("textbox").input_value(), "utf-8")
        notebook.command("application:close")
    assert quiz.mark(tmp_path / "pasted.txt").scores == {"Zoë": 1}


@pytest.mark.parametrize(("theme", "width"), [("Light", 1100), ("Dark", 360)])
def test_each_screen_passes_the_audit(notebook, theme, width):
    notebook.page.set_viewport_size({"width": width, "height": 1100})
    notebook.theme(theme)
    root = notebook.show(SHOW)
    assert axe_violations(root) == small_targets(root) == overflows(root) == []
    root = begin(notebook, "Maximiliana Featherstonehaugh-Cholmondeley")
    root.get_by_role("textbox", name="Answer").fill("12")
    for number in (2, 3):
        root.get_by_role("button", name=f"Question {number},").click()
        expect(root).to_contain_text(f"Question {number} of 3")
        assert axe_violations(root) == small_targets(root) == overflows(root) == []
    for name in ("Hand in", "Finish"):
        button(root, name).click()
        expect(button(root, name)).to_have_count(0)
        assert axe_violations(root) == small_targets(root) == overflows(root) == []


@pytest.mark.jupyter
@pytest.mark.smoke
def test_a_class_is_marked_on_every_host(notebook):
    notebook.run(
        f"quiz = {QUIZ}; open('a.csv', 'w').write('Date,Name,1,2,3\\n2026-01-15,Ada,1,cw,3')\n"
        "marks = quiz.mark('a.csv', ['Ada']); marks.save('marks.xlsx'); marks"
    )
    output = notebook.page.locator(".jp-OutputArea-output").first
    expect(output).to_contain_text("The mean of 1 pupil")
    expect(output.get_by_role("img")).to_be_visible()


@pytest.mark.jupyter
def test_a_quiz_and_a_single_question_are_both_styled_in_one_notebook(notebook):
    roots = [notebook.show('gl.AnswerBox(gl.exercise("simple", 1))'), notebook.show(SHOW, cell=1)]
    assert [small_targets(root) for root in roots] == [[], []]


SCRIPTED = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60" onload="top.ran = true">'
    '<script>top.ran = true</script><image href="http://127.0.0.1:9/a.png"/></svg>'
)
LEVER = (
    "gl.question(ask='number', text='Split {load}.', vary={'load': ['60 N', '80 N']}, unit='N',"
    f" answer=lambda v: v['load'] / 2, picture={SCRIPTED!r})"
)
WITH_PARTS = f"gl.Quiz(['salad spinner', {LEVER}], 'Week 3')"


@pytest.mark.smoke
def test_parts_are_answered_by_keyboard_come_back_and_follow_through(notebook, tmp_path):
    quiz, page = eval(WITH_PARTS, {"gl": gl}), notebook.page
    spinner, lever = quiz.questions("Zoë")
    ratio, speed, _ = spinner.answer
    root = sit(notebook.show(f"gl.AnswerBox({WITH_PARTS})"), "Zoë")
    page.keyboard.type(f"{2 * ratio}\n{speed / 2} ccw\nIt <b>trades</b> torque.\n{lever.answer}")
    expect(answer_box(root)).to_have_value(str(lever.answer))
    assert root.locator("img").evaluate("image => image.naturalWidth") == 90
    assert not page.evaluate("window.ran")
    root = sit(notebook.show(f"gl.AnswerBox({WITH_PARTS})"), "Zoë", at=2)
    expect(answer_box(root)).to_have_value(str(lever.answer))
    root.get_by_role("button", name="Question 1, answered").click()
    root.get_by_role("button", name="It <b>trades</b> torque.").dblclick()
    expect(root.get_by_role("textbox", name="Answer (c)")).to_have_value("It <b>trades</b> torque.")
    assert axe_violations(root) == small_targets(root) == overflows(root) == []
    button(root, "Hand in").click()
    with page.expect_download() as downloading:
        button(root, "Download").click()
    downloading.value.save_as(tmp_path / "zoë.json")
    assert [each.marks for each in quiz.mark(tmp_path).feedback["Zoë"]] == [0, 2, 0, 1]
