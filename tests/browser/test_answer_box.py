import pytest
from playwright.sync_api import expect

from tests.browser.audit import button, press

SHOW = 'w = gl.AnswerBox(gl.exercise("simple", seed="Ada")); w'


def parts(root):
    return root.get_by_role("textbox", name="Answer"), root.get_by_role("status")


def answer_upside_down(notebook):
    root, wrong = notebook.show(SHOW), notebook.value("str(1 / w.question.answer)")
    box, status = parts(root)
    box.fill(wrong)
    press(notebook.page, "Enter")
    expect(status).to_contain_text("upside down")
    return root, wrong


def test_an_answer_is_diagnosed_and_then_accepted(notebook):
    root, _ = answer_upside_down(notebook)
    box, status = parts(root)
    box.fill(notebook.value("str(w.question.answer)"))
    button(root, "Check").click()
    expect(status).to_have_attribute("data-tone", "good")


def test_feedback_is_shown_only_beside_the_answer_that_it_is_about(notebook):
    root, _ = answer_upside_down(notebook)
    _, status = parts(root)
    press(notebook.page, "End 7")
    expect(status).not_to_contain_text("upside down")
    press(notebook.page, "Backspace")
    expect(status).to_contain_text("upside down")


@pytest.mark.jupyter
def test_a_new_view_has_the_answer_as_well_as_its_feedback(notebook):
    _, wrong = answer_upside_down(notebook)
    box, status = parts(notebook.show("w"))
    expect(status).to_contain_text("upside down")
    expect(box).to_have_value(wrong)


@pytest.mark.jupyter
def test_a_reload_keeps_the_answer_and_its_feedback(notebook):
    root, wrong = answer_upside_down(notebook)
    notebook.reload()
    box, status = parts(root)
    expect(status).to_contain_text("upside down")
    expect(box).to_have_value(wrong)


def test_enter_goes_on_from_a_right_part_and_the_work_on_every_part_is_offered_back(notebook):
    show = "gl.AnswerBox(gl.bank.get('winch'))"
    root = notebook.show(show)
    box, status = parts(root)
    box.fill("25")
    press(notebook.page, "Enter")
    expect(status).to_have_attribute("data-tone", "good")
    notebook.page.keyboard.type("\n7\n")
    expect(status).to_have_attribute("data-tone", "fault")
    expect(root.get_by_role("button", name="25 ✓")).to_be_visible()
    root = notebook.show(show)
    button(root, "Carry on").click()
    expect(root.get_by_role("textbox", name="Answer (b)")).to_have_value("7")
