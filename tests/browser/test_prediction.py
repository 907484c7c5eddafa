"""A lesson's prediction, on screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import axe_violations, button, overflows, press, small_targets


@pytest.mark.smoke
def test_a_choice_is_locked_by_a_double_click_and_explained_only_when_checked(notebook):
    root = notebook.show('gl.lesson_prediction("pulled away")')
    button(root, "It turns faster").dblclick()
    expect(root.get_by_role("status")).to_contain_text("Now try it")
    button(root, "It stops").click(force=True)
    expect(button(root, "It turns faster")).to_have_attribute("aria-pressed", "true")
    expect(root).not_to_contain_text("total of teeth")
    button(root, "Check my prediction").click()
    expect(root.get_by_role("status")).to_contain_text("The answer is: It stops.")
    expect(root).to_contain_text("total of teeth")
    assert axe_violations(root) == []


def test_a_number_is_typed_on_a_phone(notebook):
    notebook.page.set_viewport_size({"width": 360, "height": 740})
    root = notebook.show('gl.lesson_prediction("the winch")')
    box = root.get_by_role("textbox", name="Your guess, in N m")
    box.fill("lots")
    press(root.page, "Enter")
    expect(root.get_by_role("status")).to_contain_text("Type one number")
    expect(box).to_have_value("lots")
    box.fill("90")
    press(root.page, "Shift+Enter")
    expect(root.get_by_role("status")).to_contain_text("You were right.")
    expect(root.get_by_role("row")).to_have_count(4)
    assert (overflows(root), small_targets(root)) == ([], [])
