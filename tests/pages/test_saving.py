"""What is written, and what is refused, with no browser."""

import json
import pickle
import re
import shutil
from base64 import b64decode
from dataclasses import dataclass
from pathlib import Path

import ipywidgets
import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

import gearlab as gl
from gearlab import cli, edition
from gearlab.classroom.generators import EVERY_KIND
from gearlab.pages import download, runtime
from gearlab.pages.encoding import encode_file
from gearlab.pages.host import Host
from gearlab.pages.maths import mathml
from gearlab.pages.overwriting import with_seal
from gearlab.pages.packing import pack
from gearlab.parts.joint import Joint, JointWording
from gearlab.presenters.solid_view import renderer_script
from tests.browser.lab import ROOT
from tests.browser.pages import PYODIDE, failing, serving
from tests.widgets.page import ask


class Copy:
    """A widget as a page would have it, with Python's latest word to it."""

    def __init__(self, widget):
        self.heard = []
        self.host = Host(pack([widget]).state, lambda text: self.heard.append(json.loads(text)))
        (self.presenter,) = self.host.presenters

    def ask(self, move, *args):
        self.host.answer(0, json.dumps({"id": "1", "move": move, "args": args}))
        assert "error" not in self.heard[-1]["reply"]
        return self.presenter.snapshot()


def played(code, *moves):
    widget = eval(code)
    for move in moves:
        assert "error" not in ask(getattr(widget, "children", [widget])[0], *move)
    return widget


@pytest.mark.parametrize(
    ("code", "moves"),
    [
        ("gl.GearboxWidget()", [("hold", 0), ("press", 1), ("hold", 2)]),
        ("gl.RatchetWidget()", [("toggle", 0), ("turn", 0, 1), ("hint",)]),
        ("gl.Workbench(goal='1/12')", [("add", 12), ("add", 36), ("undo",)]),
        ("gl.TrainWidget(gl.planetary_train(18, 12, 42))", [("ride", "carrier")]),
        ("gl.TrainWidget(gl.gallery.get('manual gearbox').transmission)", [("change", 1)]),
        ("gl.RatioExplorer(gl.planetary_train(18, 12, 42))", [("typed", 0, 24), ("hold", 0)]),
    ],
)
def test_a_widget_is_taken_in_the_state_that_it_has(code, moves):
    widget = played(code, *moves)
    shown = json.loads(json.dumps(widget._presenter.snapshot()))
    assert Copy(widget).heard[0]["whole"]["content"] == shown


@pytest.mark.parametrize(
    ("code", "moves"),
    [
        (
            "gl.AnswerBox(gl.Quiz(['belt', 'worm']))",
            [("start", "Lovelace"), ("type", 0, "98765"), ("start", "Babbage"), ("hand_in",)],
        ),
        ("gl.AnswerBox(gl.bank.get('wheelbarrow'))", [("check", "98765", 1)]),
        *((f"gl.AnswerBox(gl.exercise({k.name!r}, 1))", [("check", "98765")]) for k in EVERY_KIND),
    ],
)
def test_an_answer_box_is_taken_without_any_name_or_answer(code, moves):
    widget = played(code, *moves)
    assert not re.search(b"(?i)lovelace|babbage|98765", b64decode(pack([widget]).state))
    fresh = json.loads(json.dumps(played(code)._presenter.snapshot()))
    assert Copy(widget).heard[0]["whole"]["content"] == fresh
    assert "Babbage" in str(widget._channel.shown) or "'98765'" in str(widget._channel.shown)


@pytest.mark.parametrize("feedback", [False, True])
def test_a_page_has_stated_answers_and_hints_only_if_it_gives_feedback(feedback, tmp_path):
    pair, vary = gl.simple_train(20, 60), {"B": range(30, 91, 10)}
    stated = gl.question(pair, "number", text="How far?", answer="3.016", unit="km", hint="Sesame")
    own = [gl.question(pair, "reduction", vary=vary, hint=hint) for hint in ("Sesame", "Open")]
    quiz = gl.Quiz([stated, *own, own[0]], feedback=feedback)
    quiz.questions("Ada")[0].check("1")  # Whatever that leaves in a cache stays behind too.
    held = b64decode(pack([quiz]).state)
    answer = pickle.dumps(377, 2)[2:-1]  # 3.016 is 377/125.
    assert (b"Sesame" in held, answer in held or b"377/125" in held) == (feedback, feedback)
    copy = Copy(quiz)
    for name in ("Ada", "Ben", "Cy"):
        copy.ask("start", name)
        assert "two ways" in copy.ask("check", 0, "3,016")["asked"]["message"]
        for index, question in enumerate(quiz.questions(name)):
            copy.ask("type", index, str(question.answer))
        (tmp_path / f"{name}.json").write_text(copy.ask("hand_in")["handIn"]["fileText"])
    marks = quiz.mark(tmp_path)
    assert (marks.scores, marks.notes) == ({"Ada": 4, "Ben": 4, "Cy": 4}, [])


def test_a_page_has_neither_the_ticks_nor_the_offers_of_the_browser_that_made_it():
    widget = played("gl.GearboxWidget(gl.Gearbox(gl.CAMPAIGN, practice=True))", ("pick", 3))
    ask(widget, "progress", [], [widget._channel.shown["map"][0]["levels"][0]["key"]])
    ask(widget, "practice", False)
    assert widget._channel.shown["autosave"]["offer"]
    assert Copy(widget).presenter.snapshot()["autosave"]["offer"] is None
    ask(widget, "resume")
    copied = Copy(widget).presenter.snapshot()
    assert (copied["map"][0]["levels"][0]["stars"], copied["score"]) == (0, "0")
    assert widget.game.score == 200


@pytest.mark.parametrize("name", ["clock", "prius", "model t", "bicycle", "differential"])
def test_an_explorer_has_the_same_formulas_with_no_sympy(name):
    explorer = gl.RatioExplorer(gl.gallery.get(name).train)
    copy, controls = Copy(explorer), explorer._presenter.controls()
    moves = [("hold", index) for index in range(len(controls["choices"]))]
    for move in [*moves, ("typed", 0, controls["sliders"][0][1] + 1), *moves]:
        ask(explorer.children[0], *move)
        assert copy.ask(*move)["formula"] == explorer._presenter.snapshot()["formula"]
    assert b"gearlab.symbolic" not in b64decode(pack([explorer]).state)


@dataclass(unsafe_hash=True, slots=True)
class Strap(Joint):
    words, sign = JointWording("strap", "It passes both at one rate.", "It does not reverse."), 1


@pytest.mark.parametrize(
    ("source", "name", "options", "cause"),
    [
        ("gl.simple_train(9, 12)", "a.html", {}, r"gl.TrainWidget\(train\)"),
        ("ipywidgets.IntSlider()", "a.html", {}, "not the IntSlider"),
        (
            "gl.TrainWidget(gl.Train({'A': 9, 'B': 9}, [Strap('A', 'B')]))",
            "a.html",
            {},
            "This TrainWidget cannot go in a page. It uses Strap",
        ),
        ("gl.Workbench()", "a.ipynb", {}, 'Call it "a.html"'),
        ("gl.Workbench()", "no/a.html", {}, "there is no folder"),
        ("gl.Workbench()", "a.html", {"embed": "no"}, "True or False"),
        ("gl.Workbench()", "a.html", {"pyodide": "nowhere"}, "Could not open.*npm pack pyodide@"),
        ("'absent.ipynb'", "a.html", {}, "Could not open absent.ipynb"),
        ("'README.md'", "a.html", {}, "is not a notebook"),
    ],
)
def test_a_bad_request_is_refused_and_writes_nothing(source, name, options, cause, tmp_path):
    source = eval(source, {"gl": gl, "ipywidgets": ipywidgets, "Strap": Strap})
    with pytest.raises(gl.GearlabError, match=cause):
        gl.save_html(source, tmp_path / name, **{"pyodide": PYODIDE} | options)
    assert list(tmp_path.iterdir()) == []


@pytest.fixture
def copy_of_pyodide(tmp_path):
    return Path(shutil.copytree(PYODIDE, tmp_path / "pyodide"))


def test_the_pinned_version_is_the_one_in_package_json():
    pinned = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["pyodide"]
    assert pinned == runtime.VERSION


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("pyodide.mjs", "alert(1)", "pyodide.mjs has the wrong hash"),
        ("package.json", '{"name": "pyodide", "version": "0.29.0"}', "holds Pyodide 0.29.0"),
    ],
)
def test_a_wrong_hash_or_version_is_refused(name, content, cause, copy_of_pyodide):
    (copy_of_pyodide / name).write_text(content)
    with pytest.raises(gl.GearlabError, match=cause):
        runtime.pyodide_files(copy_of_pyodide)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr("pooch.os_cache", lambda name: tmp_path / name)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return tmp_path / "gearlab"


def test_the_runtime_is_fetched_once_and_checked(copy_of_pyodide, cache, monkeypatch, capsys):
    good = (copy_of_pyodide / runtime.WASM).read_bytes()
    with serving(copy_of_pyodide) as address:
        monkeypatch.setattr(runtime, "SERVER", f"{address}/")
        (copy_of_pyodide / runtime.WASM).write_text("This site is blocked.")
        with pytest.raises(gl.GearlabError, match="has the wrong hash, so it was thrown away"):
            runtime.pyodide_files(None)
        (copy_of_pyodide / runtime.WASM).write_bytes(good)
        assert runtime.pyodide_files(None) == runtime.pyodide_files(PYODIDE)
    assert "100%" in capsys.readouterr().err
    assert runtime.pyodide_files(None) == runtime.pyodide_files(PYODIDE)  # The server has gone.


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("refused", "The connection to the server failed: Connection refused"),
        ("missing", "The server answered 404"),
        ("wrong", "has the wrong hash"),
        ("cut", "broke before the whole file had come"),
        ("silent", "The server sent nothing for 0.2 seconds"),
        ("stalled", "The server sent nothing for 0.2 seconds"),
    ],
)
def test_a_failed_download_names_its_cause(fault, cause, cache, tmp_path, monkeypatch):
    if fault in ("silent", "stalled"):
        monkeypatch.setattr(download, "TIMEOUT", 0.2)
    with failing(fault, tmp_path) as address:
        monkeypatch.setattr(runtime, "SERVER", f"{address}/")
        with pytest.raises(gl.GearlabError, match=f"{cause}.*npm pack.*--pyodide package"):
            gl.save_html(gl.Workbench(), tmp_path / "a.html")
    assert [path for path in cache.rglob("*") if path.is_file()] == []


def test_neither_a_dead_proxy_nor_the_cache_is_taken_for_the_server(cache, tmp_path, monkeypatch):
    with serving(PYODIDE) as address, failing("refused", tmp_path) as proxy:
        monkeypatch.setattr(runtime, "SERVER", f"{address}/")
        cache.write_text("A file in the way.")
        with pytest.raises(gl.GearlabError, match="could not be kept in .*: Not a directory"):
            runtime.pyodide_files(None)
        cache.unlink()
        monkeypatch.setenv("no_proxy", "")
        monkeypatch.setenv("http_proxy", proxy)
        with pytest.raises(gl.GearlabError, match="connection to the proxy failed"):
            runtime.pyodide_files(None)


def test_a_page_that_holds_pyodide_has_its_notice_and_one_that_links_is_small(tmp_path):
    gl.save_html(gl.GearboxWidget(), whole := tmp_path / "whole.html", pyodide=PYODIDE)
    gl.save_html(gl.GearboxWidget(), linked := tmp_path / "linked.html", embed=False)
    assert "Mozilla Public License 2.0" in whole.read_text(encoding="utf-8")
    assert linked.stat().st_size < 750_000 < 5_000_000 < whole.stat().st_size <= 6_500_000
    assert len(list(tmp_path.iterdir())) == 2


def test_only_a_page_that_can_show_a_model_has_its_renderer_and_that_once(tmp_path):
    def size(*shown):
        cells = (new_code_cell(f"import gearlab as gl\n{code}") for code in shown)
        gl.save_html(notebook(tmp_path / "a.ipynb", *cells), tmp_path / "a.html", embed=False)
        return (tmp_path / "a.html").stat().st_size

    pair = "gl.TrainWidget(gl.simple_train(12, 36))"
    with_none = size("gl.TrainWidget(gl.drive(gl.Worm(13, 40)))")
    renderer = len(encode_file(renderer_script().encode())["gzipped"])
    assert (size(pair, pair, pair) - with_none) / renderer == pytest.approx(1, abs=0.4)


@pytest.mark.parametrize("name", sorted({*gl.gallery.names()} - {"coin", "differential"}))
def test_every_derivation_is_set_whole(name):
    formulas = re.findall(r"\$\$(.+?)\$\$", gl.derive(gl.gallery.get(name).train)._repr_markdown_())
    assert formulas
    for formula in formulas:
        soup = BeautifulSoup(mathml(formula, is_block=True), "html.parser")
        assert soup.math
        assert not re.search(r"[\\&]|pt\]", soup.get_text()), formula


def test_mathematics_stays_text():
    soup = BeautifulSoup(
        mathml(r"\text{</math><b>} a<b \href{javascript:x}{y}", False), "html.parser"
    )
    assert (soup.get_text(), soup.b, soup.select("[href]")) == ("</math><b>a<by", None, [])
    assert mathml(r"\frac{<b>}{", False) == r"<code>\frac{&lt;b&gt;}{</code>"


def notebook(path, *cells):
    nbformat.write(
        new_notebook(cells=[new_code_cell(c) if isinstance(c, str) else c for c in cells]), path
    )
    return path


def test_a_notebook_becomes_prose_mathematics_outputs_and_widgets(tmp_path):
    path = notebook(
        tmp_path / "Week 2 é.ipynb",
        new_markdown_cell(
            "# A `</script>` title\n\n$a_1$ [on](next.ipynb#Here) [off](https://a.b/c.ipynb)"
            ' <span class="jupyter-only">Run it.</span><script>alert(1)</script><b>open'
        ),
        "import gearlab as gl, ipywidgets\nprint('<printed>')\nw = gl.GearboxWidget()\nw",
        new_markdown_cell(
            "> **Predict.** ![a](dot.png)\n\n<details>\n\n<img src='dot.png'>\n\n</details>"
        ),
        "import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.show()",
        "closed = ipywidgets.IntSlider()\ndisplay(closed, ipywidgets.HBox([w]))\nclosed.close()",
        new_code_cell(
            "w.game.place(0, 0)\nipywidgets.Button()", metadata={"tags": ["jupyter-only"]}
        ),
        "gl.save_html('Week 2 é.ipynb', 'itself.html')",
    )
    (tmp_path / "dot.png").write_bytes(b"dot")
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes())
    gl.save_html(path, target := tmp_path / "page.html", embed=False)
    soup = BeautifulSoup(target.read_text(encoding="utf-8"), "html.parser")
    assert (soup.title.text, soup.main.select("script")) == ("A </script> title", [])
    assert [link["href"] for link in soup.main("a")] == ["next.html#Here", "https://a.b/c.ipynb"]
    assert (soup.math.msub.text, soup.select_one(".output").text) == ("a1", "<printed>")
    assert [each["src"] for each in soup.select(".prose :is(p, details) > img")] == [
        "data:image/png;base64,ZG90"
    ] * 2
    assert soup.select_one(".fold img")["src"].startswith("data:image/png")
    assert [each["data-index"] for each in soup.select("main > .widget")] == ["0", "0"]
    assert not re.search("Run it|Button", soup.main.text)
    assert b"Gearbox" in b64decode(
        state := json.loads(soup.select_one("#gearlab-page").string)["state"]
    )
    assert Host(state, lambda _: None).presenters[0].game.layout == (12, None, None)
    assert not (tmp_path / "itself.html").exists()


def test_a_notebook_does_not_show_the_answers_of_its_quiz_as_code(tmp_path):
    path = notebook(
        tmp_path / "test.ipynb",
        "import gearlab as gl\nsecret = '98765'",
        "asked = gl.question(gl.simple_train(9, 12), 'number', text='How far?', answer=secret)",
        "gl.AnswerBox(gl.Quiz([asked]))",
    )
    gl.save_html(path, tmp_path / "test.html", embed=False)
    soup = BeautifulSoup((tmp_path / "test.html").read_bytes(), "html.parser")
    assert soup.select(".widget")
    assert "98765" not in soup.main.text


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("teeth = 0\n12 / teeth", "(?s)Cell 2 of bad.ipynb failed.*ZeroDivisionError.*12 / teeth"),
        ("import ipywidgets\nipywidgets.IntSlider()", "Cell 2 of bad.ipynb cannot.*IntSlider"),
    ],
)
def test_a_notebook_that_fails_is_reported_and_spoils_no_page(cell, cause, tmp_path):
    good, bad = notebook(tmp_path / "good.ipynb", "1"), notebook(tmp_path / "bad.ipynb", "1", cell)
    (tmp_path / "out").mkdir()
    (old := tmp_path / "out/bad.html").write_bytes(with_seal(b"last week's"))
    with pytest.raises(SystemExit, match=cause):
        cli.main(["export", str(good), str(bad), "--to", str(old.parent), "--linked"])
    assert (list(old.parent.iterdir()), old.read_bytes()) == ([old], with_seal(b"last week's"))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        "[]",
        '{"cells": 3}',
        '{"nbformat": 4, "cells": [{}]}',
        '{"nbformat": 4, "nbformat_minor": 5.0, "metadata": {}, "cells": []}',
    ],
)
def test_a_file_that_is_no_notebook_is_refused(text, tmp_path):
    (path := tmp_path / "a.ipynb").write_text(text)
    with pytest.raises(gl.GearlabError, match="as a notebook"):
        gl.save_html(path, tmp_path / "a.html", embed=False)


def test_the_course_can_be_exported_with_no_solutions(tmp_path, monkeypatch):
    (lesson,) = (path for path in edition.course() if path.name.startswith("07"))
    monkeypatch.setattr(edition, "course", lambda: [lesson])
    cli.main(["export", "--to", str(tmp_path), "--linked", "--no-solutions"])
    page = (tmp_path / f"{lesson.stem}.html").read_text(encoding="utf-8")
    assert "Solutions</summary>" in lesson.read_text(encoding="utf-8")
    assert "Solutions</summary>" not in page
    assert "Predict. How many of the six layouts work?" in page
    assert (
        "lesson_prediction" not in page.partition("<footer>")[0]
    )  # A folded cell has no code there.
