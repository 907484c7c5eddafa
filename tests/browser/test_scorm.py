"""A SCORM package is played in a frame, under scorm-again's SCORM 1.2 runtime."""

import json
import random
import string
from contextlib import contextmanager
from zipfile import ZipFile

import nbformat
import pytest
from playwright.sync_api import expect

import gearlab as gl
from gearlab.classroom.part import choices_of
from tests.browser.audit import axe_violations, button
from tests.browser.lab import ROOT
from tests.browser.pages import PYODIDE, serving
from tests.browser.test_quiz import answer_box, sit
from tests.classroom.homework import QUIZ, right

RUNTIME = ROOT / "node_modules/scorm-again/dist/scorm12.min.js"
# The package is two frames down, and `stored` is what the server would have: the last commit.
PLAYER = """<!doctype html><title>Player</title><script src="scorm12.js"></script><script>
window.API = new Scorm12API({logLevel: 5});
API.loadFromJSON(CMI);
window.errors = [];
const [set, commit] = [API.LMSSetValue.bind(API), API.LMSCommit.bind(API)];
API.LMSSetValue = (element, value) => {
    const result = set(element, value);
    if (result !== "true") errors.push([element, value, API.LMSGetLastError()]);
    return result;
};
API.LMSCommit = empty => {
    if (window.isDown) throw new Error("The network is down.");
    window.stored = JSON.parse(API.renderCMIToJSONString()).cmi;
    return commit(empty);
};
</script><iframe style="width:1000px;height:800px"
  srcdoc="<iframe name=sco src=index.html style='width:980px;height:780px'></iframe>"></iframe>"""
PUPIL = {"core": {"student_id": "s1042", "student_name": "Brontë, <i>Zoë</i>"}}


def unpacked(source, folder):
    gl.save_scorm(source, folder / "package.zip", pyodide=PYODIDE)
    ZipFile(folder / "package.zip").extractall(folder)
    (folder / "scorm12.js").write_bytes(RUNTIME.read_bytes())
    return folder


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    return unpacked(QUIZ, tmp_path_factory.mktemp("package"))


@contextmanager
def launched(browser, folder, cmi):
    """Yield the player and the package's frame, on a computer that has not seen either."""
    (folder / "player.html").write_text(PLAYER.replace("CMI)", f"{json.dumps(cmi)})"))
    with serving(folder) as address, browser.new_context() as context:
        context.set_default_timeout(60_000)
        page = context.new_page()
        page.goto(f"{address}/player.html")
        yield page, page.frame("sco")
        assert page.evaluate("errors") == []


def quiz_in(frame):
    root = frame.locator(".gearlab-quiz[data-ready]")
    root.wait_for()
    return root


def test_a_pupil_resumes_on_another_computer_and_the_score_reaches_the_gradebook(browser, package):
    ratio, speed = right("s1042")
    essay = "".join(random.Random(1).choices(string.ascii_letters + "é歯 ", k=999)).strip()
    with launched(browser, package, PUPIL) as (page, frame):
        root = quiz_in(frame)
        expect(root).to_contain_text("Brontë, <i>Zoë</i>")
        expect(root.get_by_role("textbox", name="Name")).to_have_count(0)
        answer_box(root).focus()
        page.keyboard.type(f"{ratio}\n{speed}\n")
        root.locator("textarea").fill(essay)
        expect(root.get_by_role("button", name="Question 1, answered")).to_be_visible()
        assert frame.evaluate("Object.keys(localStorage)") == []
        frame.goto("about:blank")  # It is left at once, before any pause in the typing.
        left = page.evaluate("stored")
        assert page.evaluate("API.isTerminated()")
    assert (left["core"]["lesson_status"], left["core"]["score"]["raw"]) == ("incomplete", "")
    assert (left["core"]["exit"], len(left["suspend_data"]) <= 4096) == ("suspend", True)

    resumed = PUPIL | {"suspend_data": left["suspend_data"]}
    with launched(browser, package, resumed) as (page, frame):
        root = quiz_in(frame)
        expect(root.locator("textarea")).to_have_value(essay)
        root.get_by_role("button", name="Question 2").click()
        expect(root).to_contain_text("a dozen")
        answer_box(root).fill("13")
        page.evaluate("isDown = true")
        button(root, "Hand in").click()
        expect(root.get_by_role("status")).to_contain_text("could not be sent")
        page.evaluate("isDown = false")
        expect(root.get_by_role("status")).to_contain_text("are handed in", timeout=15_000)
        expect(root).not_to_contain_text("3 of 4")  # The quiz gives no feedback.
        stored = page.evaluate("stored")
    assert (stored["core"]["lesson_status"], stored["core"]["score"]["raw"]) == ("completed", "75")
    results = [stored["interactions"][str(at)]["result"] for at in range(4)]
    assert results == ["correct", "correct", "neutral", "wrong"]


@pytest.mark.rehearsal
def test_with_no_system_it_is_an_ordinary_page(browser, package, tmp_path):
    with browser.new_context(offline=True) as context:
        context.set_default_timeout(60_000)
        page = context.new_page()
        page.goto((package / "index.html").as_uri())
        root = sit(quiz_in(page), "Ada")
        answer_box(root).fill(right("Ada")[0])
        button(root, "Hand in").click()
        (tmp_path / "pasted.txt").write_text(root.locator("textarea").input_value())
        assert axe_violations(root) == []
    assert QUIZ.mark(tmp_path / "pasted.txt").scores == {"Ada": 1}


@pytest.mark.rehearsal
def test_a_lessons_quiz_is_scored_as_it_goes_and_its_links_lead_nowhere_false(browser, tmp_path):
    folder = unpacked(ROOT / "notebooks/02_idlers_and_loops.ipynb", tmp_path)
    quiz = gl.lesson_quiz(2).questions("s1042")
    with launched(browser, folder, PUPIL) as (page, frame):
        root = quiz_in(frame)
        if choices_of(quiz[0].parts[0]):
            button(root, quiz[0].answer).click()
        else:
            answer_box(root).fill(str(quiz[0].answer))
        page.wait_for_function("window.stored?.core.score.raw")
        share = quiz[0].marks / sum(each.marks for each in quiz)
        assert float(page.evaluate("stored.core.score.raw")) == round(100 * share, 2)
        assert frame.locator("a[href*='.html']:not([href^=http])").count() == 0


def test_a_lesson_with_no_quiz_is_complete_once_opened(browser, tmp_path):
    cells = [nbformat.v4.new_markdown_cell("# Reading")]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "reading.ipynb")
    with launched(browser, unpacked(tmp_path / "reading.ipynb", tmp_path), PUPIL) as (page, _):
        page.wait_for_function("window.stored?.core.lesson_status === 'completed'")
