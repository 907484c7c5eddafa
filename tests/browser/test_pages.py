"""What only a page does. Its widgets are tested with those of every other host."""

import re
import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

import gearlab as gl
from gearlab import cli
from gearlab.pages import runtime, sources
from tests.browser import course
from tests.browser.audit import axe_violations, button, press, stat
from tests.browser.lab import ROOT
from tests.browser.legible import illegible
from tests.browser.pages import PYODIDE, Page, failing, saved, serving
from tests.test_course import COURSE, prose

pytestmark = pytest.mark.page

NASTY = "</script><!--<script><img src=x onerror=alert(1)>&amp;"


@contextmanager
def opened(browser, **options):
    with browser.new_context(**options) as context:
        context.set_default_timeout(60_000)
        yield Page(context.new_page())


@pytest.fixture(scope="module")
def gearbox(tmp_path_factory):
    return saved("gl.GearboxWidget()", tmp_path_factory.mktemp("page") / "play.html")


def test_the_still_shows_with_a_sign_of_progress_until_the_page_can_be_played(browser, gearbox):
    with opened(browser, offline=True) as tab:
        tab.page.goto(gearbox)
        shown = (
            "[...document.querySelectorAll('progress, .picture svg')].map(e => e.checkVisibility())"
        )
        assert tab.page.evaluate(shown) == [True, True]
        course.win_gearbox(tab.ready())
        assert tab.page.evaluate(shown) == [False]
        assert (tab.outside_requests, tab.errors) == ([], [])
        assert axe_violations(tab.page.locator("html")) == []


@pytest.mark.parametrize("lacking", ["JavaScript", "WebAssembly"])
def test_without_what_it_needs_the_still_stays_with_a_sentence(browser, gearbox, lacking):
    with opened(browser, java_script_enabled=lacking != "JavaScript") as tab:
        tab.page.add_init_script("delete window.WebAssembly")
        tab.page.goto(gearbox)
        expect(tab.page.get_by_role("alert")).to_contain_text(lacking)
        expect(tab.page.get_by_role("img", name="Gearbox board")).to_be_visible()
        expect(tab.page.locator("progress")).to_be_hidden()


@pytest.mark.rehearsal
def test_a_reload_offers_the_work_back(browser, gearbox):
    with opened(browser, offline=True) as tab:
        tab.page.goto(gearbox)
        tab.ready().focus()
        press(tab.page, "1 q 3 w 2 e Enter Enter")
        expect(stat(tab.page, "Level")).to_have_text("2 of 5")
        tab.page.reload()
        button(tab.ready(), "Carry on").click()
        expect(stat(tab.page, "Score")).to_have_text("200")
        expect(tab.page.get_by_text("your work is lost")).to_be_hidden()


def test_a_quiz_goes_out_as_a_page_and_its_text_stays_text(browser, tmp_path):
    train = gl.Train({"<b>": 20, "</script>": 60}, [("<b>", "</script>")])
    own = gl.question(train, "speed", given={"<b>": "600 rpm"}, text=f"{NASTY} How fast?")
    quiz = gl.Quiz([own, "bicycle"], NASTY)
    gl.save_html(quiz, path := tmp_path / "quiz.html", pyodide=PYODIDE)
    with opened(browser, offline=True) as tab:
        tab.page.goto(path.as_uri())
        root = tab.ready()
        root.get_by_role("textbox", name="Name").fill("Zoë")
        press(tab.page, "Enter")
        expect(root).to_contain_text(f"{NASTY} How fast?")
        root.get_by_role("textbox", name="Answer").fill("200 rpm")
        button(root, "Hand in").click()
        with tab.page.expect_download() as downloading:
            button(root, "Download").click()
        downloading.value.save_as(tmp_path / "in" / downloading.value.suggested_filename)
        assert (tab.page.title(), tab.outside_requests, tab.errors) == (NASTY, [], [])
    assert quiz.mark(tmp_path / "in").scores == {"Zoë": 1}


def test_the_trimmed_library_is_enough_for_every_module_that_a_page_may_have(browser, tmp_path):
    # An import inside one of the library's functions is found only by calling it.
    code = """
from gearlab.classroom.generators.exercise import exercise
from gearlab.classroom.generators import EVERY_KIND
asked = [exercise(kind.name, seed) for kind in EVERY_KIND for seed in range(3)]
typed = "1", "2 rmp", "½ m/s", "é", "clokwise"
said = [[q.text, str(q.answer), *(str(q.check(each)) for each in typed)] for q in asked]
"""
    exec(code, here := {})
    with opened(browser, offline=True) as tab:
        tab.page.goto(saved("gl.AnswerBox(gl.Quiz(['simple']))", tmp_path / "page.html"))
        tab.ready()
        tab.python(code)
        assert tab.value("said") == here["said"]
        paths = (
            path.removesuffix(".py").removesuffix("/__init__") for path in sources.own_modules()
        )
        modules = [*(path.replace("/", ".") for path in paths), *sources.BUILT_IN.split()]
        tab.python(f"import {', '.join(modules)}")


def linked(address, folder, monkeypatch):
    monkeypatch.setattr(runtime, "SERVER", f"{address}/")
    gl.save_html(gl.GearboxWidget(), folder / "small.html", embed=False)
    return (folder / "small.html").as_uri()


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("refused", "cannot be reached"),
        ("missing", "answered with error 404"),
        ("wrong", "is the wrong file"),
        ("cut", "broke"),
        ("filtered", "may not be read"),
    ],
)
def test_a_linked_page_says_why_it_got_no_runtime(browser, tmp_path, monkeypatch, fault, cause):
    with failing(fault, tmp_path) as address, opened(browser) as tab:
        tab.page.goto(linked(address, tmp_path, monkeypatch))
        expect(tab.page.get_by_role("alert")).to_contain_text(cause)
        expect(tab.page.get_by_role("alert")).to_contain_text(address.removeprefix("http://"))


@pytest.mark.rehearsal
def test_a_linked_page_says_that_its_server_has_stalled_and_plays_if_it_goes_on(
    browser, tmp_path, monkeypatch
):
    gate = threading.Event()
    with serving(PYODIDE, "stalled", gate) as address, opened(browser) as tab:
        tab.page.clock.install()
        tab.page.goto(linked(address, tmp_path, monkeypatch))
        tab.page.clock.fast_forward("01:00")
        expect(tab.page.get_by_role("status")).to_contain_text("is slow, or is not answering")
        gate.set()
        course.win_gearbox(tab.ready())


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (r'"state": "[^"]*"', '"state": "Y2dvbmUKWAou"', "fault is in this page.*named 'gone'"),
        (r'(?<="wasm": \{"gzipped": ".{99}).{9}', "0" * 9, "This page is damaged"),
        (r'(?s)"wasm": .*', "", "Only a part of this page"),
    ],
    ids=["python", "damaged", "cut short"],
)
def test_a_fault_of_the_page_is_not_blamed_on_the_browser(browser, tmp_path, old, new, said):
    address = saved("gl.RatchetWidget()", path := tmp_path / "page.html")
    path.write_text(re.sub(old, new, path.read_text(encoding="utf-8")), encoding="utf-8")
    with opened(browser, offline=True) as tab:
        tab.page.goto(address)
        expect(tab.page.get_by_role("alert")).to_contain_text(re.compile(said), timeout=60_000)
        expect(tab.page.get_by_role("alert")).not_to_contain_text("browser")


@pytest.mark.rehearsal
def test_a_page_that_jupyter_serves_says_that_it_can_keep_no_work(lab):
    saved("gl.GearboxWidget()", lab.folder / "play.html")
    with opened(lab.browser) as tab:
        tab.page.goto(f"{lab.address}/files/play.html?token={lab.token}")
        course.win_gearbox(tab.ready())
        expect(tab.page.get_by_text("your work is lost")).to_be_visible()


def test_a_page_that_is_parted_from_its_shared_runtime_says_so(browser, tmp_path):
    gl.save_html(gl.RatchetWidget(), path := tmp_path / "a.html", pyodide=PYODIDE, embed=False)
    (shared,) = tmp_path.glob("*.js")
    with opened(browser, offline=True) as tab:
        tab.page.goto(path.as_uri())
        course.win_ratchet(tab.ready())
        shared.unlink()
        tab.page.reload()
        expect(tab.page.get_by_role("alert")).to_contain_text(f"keep the file {shared.name}")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    pages = tmp_path_factory.mktemp("site") / "a folder"
    cli.main(["export", "--to", str(pages), "--pyodide", str(PYODIDE)])
    with serving(pages.parent) as address:
        yield pages, f"{address}/a%20folder/"


@pytest.mark.rehearsal
def test_the_index_leads_to_every_page_and_every_link_leads_somewhere(folder):
    pages = {path.name: path.read_text(encoding="utf-8") for path in folder[0].glob("*.html")}
    assert (
        len(list(folder[0].iterdir()))
        == len(pages) + 1
        == len(COURSE) + len(gl.gallery.names()) + 6
    )
    assert set(re.findall(r'<li><a href="(.+?)"', pages["index.html"])) == pages.keys() - {
        "index.html"
    }
    for name, text in pages.items():
        assert str(ROOT) not in text
        for target, anchor in re.findall(r'<a href="(?!http)([^"#]*)#?([^"]*)"', text):
            assert not anchor or f'id="{anchor}"' in pages[target or name]
            assert not target or target in pages


def read_on_a_phone(browser, address, path):
    made = re.findall("vnd.jupyter.widget-view", path.read_text(encoding="utf-8"))
    with opened(browser, viewport={"width": 360, "height": 740}, reduced_motion="reduce") as tab:
        tab.page.goto(f"{address}{path.stem}.html")
        expect(tab.page.locator(".gearlab[data-ready]")).to_have_count(len(made), timeout=60_000)
        assert (len(tab.page.workers), tab.page.locator("details[open]").count()) == (bool(made), 0)
        words = tab.page.locator("main").inner_text()
        assert not tab.page.locator("details blockquote:visible").count()
        assert tab.page.locator("details blockquote").count() == prose(path).count("<blockquote>")
        assert not re.search(r"Run ▸|Edit ▸|Shift\+Enter|\$|\\[a-z]", words)
        tab.page.evaluate(
            "for (const each of document.querySelectorAll('details')) each.open = true"
        )
        assert tab.page.evaluate("document.documentElement.scrollWidth") == 360
        assert [
            fault for fault in illegible(tab.page.locator("main")) if isinstance(fault[1], float)
        ] == []
        assert tab.errors == []
        assert all(url.startswith(address) for url in tab.outside_requests)


@pytest.mark.rehearsal
def test_a_lesson_that_is_exported_alone_plays_and_can_be_read_on_a_phone(browser, tmp_path):
    cli.main(["export", str(COURSE[1]), "--to", str(tmp_path), "--pyodide", str(PYODIDE)])
    with serving(tmp_path) as address:
        read_on_a_phone(browser, f"{address}/", COURSE[1])


@pytest.mark.rehearsal
@pytest.mark.parametrize("path", COURSE, ids=lambda path: path.stem)
def test_a_lesson_plays_and_can_be_read_on_a_phone(browser, folder, path):
    read_on_a_phone(browser, folder[1], path)


@pytest.mark.rehearsal
def test_a_machine_is_a_page_with_its_title_and_its_second_input(browser, tmp_path):
    gl.save_html(gl.gallery.get("differential"), path := tmp_path / "car.html", pyodide=PYODIDE)
    with opened(browser, offline=True) as tab:
        tab.page.goto(path.as_uri())
        root = tab.ready()
        assert tab.page.title() == "A car's differential, in a bend"
        root.get_by_role("slider", name="Turn the left wheel").press("ArrowRight")
        expect(stat(root, "Speed of right wheel")).to_have_text("−200 rpm")
