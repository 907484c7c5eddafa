"""A class is judged in JupyterLab, by key and by click."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import axe_violations, button, overflows, press, small_targets, stat
from tests.browser.lab import DESK, KERNEL
from tests.browser.legible import illegible
from tests.classroom.homework import NAMES, QUIZ, marked
from tests.widgets.test_marks import AFTER

pytestmark = pytest.mark.jupyter


@pytest.fixture
def code(tmp_path):
    """A cell that carries its own files, since the static site cannot see this computer's."""
    marked(tmp_path)
    QUIZ.save(tmp_path / "quiz.json")
    files = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    return (
        f"import gearlab as gl, pathlib; folder = pathlib.Path({tmp_path.name[:24]!r} + '{id(files)}')\n"
        "folder.mkdir(exist_ok=True)\n"
        f"for name, content in {files!r}.items(): (folder / name).write_bytes(content)\n"
        f"marks = gl.Quiz.load(folder / 'quiz.json').mark(folder / 'answers.csv', {NAMES})\n"
        "w = gl.MarksWidget(marks); w"
    )


@pytest.mark.smoke
def test_a_class_is_judged_by_keyboard_and_the_decisions_come_back(notebook, code):
    root = notebook.show(code)
    root.focus()
    press(notebook.page, "1 1 0 Control+z f 1")
    expect(stat(root, "To do")).to_have_text("0")
    assert notebook.value("w.marks.scores") == AFTER
    expect(notebook.show(code).get_by_role("status")).to_contain_text("decisions are back")
    assert notebook.value("w.marks.scores") == AFTER


def test_by_click_a_double_click_is_one_and_a_pupils_text_stays_text(notebook, code):
    root = notebook.show(code)
    root.get_by_role("button", name="Cy Wu would get").dblclick()
    expect(stat(root, "To do")).to_have_text("4")
    root.get_by_role("button", name="Row 6").click()
    expect(root.locator(".gl-facts bdi").first).to_have_text("<b>=SUM($A$1)</b>")
    button(root, "1½").dblclick()
    expect(stat(root, "To do")).to_have_text("2")
    root.get_by_label("Show").select_option("Ada King")
    root.get_by_role("button", name="2 12 1 of 1").click()
    expect(root).to_contain_text("How many teeth are a dozen?")
    button(root, "½").click()
    expect(root.get_by_role("status")).to_contain_text("Question 2: 0.5 of 1 for Ada King.")
    scores = notebook.value("w.marks.scores")
    assert scores == {"Ada King": 3.5, "Ben Okafor": 3, "Cy Wu": 4, "Dee Rao": 1.5}


@pytest.mark.parametrize(("theme", "width", "height"), [("Light", 1366, 625), ("Dark", 360, 640)])
def test_each_kind_of_case_can_be_read_and_pressed(notebook, code, theme, width, height):
    notebook.page.set_viewport_size({"width": width, "height": height})
    notebook.theme(theme)
    root = notebook.show(code)
    root.focus()
    for keys, heading in [("p", "Whose"), ("ArrowDown", "Which try"), ("ArrowDown", "Question 1c")]:
        press(notebook.page, keys)
        expect(root.locator(".gl-reading")).to_contain_text(heading)
        assert axe_violations(root) == small_targets(root) == overflows(root) == [], heading
        assert illegible(root.locator(".gl-options")) == []
    expect(root.locator(".gl-figure svg")).to_be_attached()


@pytest.mark.rehearsal
def test_the_decisions_outlast_a_restart(notebook, code):
    notebook.page.set_viewport_size(DESK)
    root = notebook.show(code)
    root.focus()
    press(notebook.page, "1 1 2 1")
    expect(stat(root, "To do")).to_have_text("0")
    notebook.page.evaluate(f"{KERNEL}.restart()")
    notebook.wait_until_idle()
    notebook.run(f"{code}\nfirst = w.marks.scores")
    assert notebook.value("first") == AFTER
