"""The teacher's notebook, run as a teacher would: from `gearlab lab`, changing only its settings."""

import csv
import re
import shutil
from pathlib import Path

import nbformat
import pytest

import gearlab as gl
from gearlab import cli
from tests.widgets.page import ask


@pytest.fixture(autouse=True)
def _in_the_teachers_folder(tmp_path, monkeypatch):
    cli.main(["lab", str(tmp_path), "--copy-only"])
    monkeypatch.chdir(tmp_path / "teacher")


def run_all(**settings):
    names = {}
    for cell in nbformat.read("teacher.ipynb", 4).cells:
        source = cell.source if cell.cell_type == "code" else ""
        for name, value in settings.items():
            source = re.sub(rf"(?m)^{name} = .*", f"{name} = {value!r}", source)
        exec(source, names)
    return names


def totals(folder):
    with open(f"{folder}/teacher/markbook.csv", encoding="utf-8-sig", newline="") as file:
        return {row["Name"]: row["Total"] for row in csv.DictReader(file)}


def test_the_example_is_judged_and_a_second_run_saves_the_decisions():
    judging = run_all()["judging"]
    before = totals("Example")
    assert {row["label"] for row in judging._channel.shown["rows"]} > {"Name", "Repeat", "1c"}
    while judging._channel.shown["left"]:
        assert "error" not in ask(judging, "press", "1")
    run_all()
    after = {name: total for name, total in totals("Example").items() if total}
    assert before != after == {name: str(total) for name, total in judging.marks.scores.items()}
    assert Path("Example/teacher/feedback.html").read_text("utf-8").count("<article") == len(after)


def test_what_was_printed_is_what_is_marked_whatever_the_list_says_later(capsys):
    Path("9B.txt").write_text("Ada\nBen\n")
    mine = {"HOMEWORK": "Week 2", "QUESTIONS": ["drill"], "CLASS_LIST": "9B.txt"}
    run_all(**mine, ANSWERS="")
    assert "Name, 1a, 1b, 1c\n" in capsys.readouterr().out
    (question,) = gl.Quiz(["drill"]).questions("Ada")
    Path("in.csv").write_text(f"Name,1a,1b,1c\nada,{','.join(map(str, question.answer))}")
    Path("9B.txt").write_text("Cy\nAda\nBen\n")
    run_all(**mine | {"QUESTIONS": ["toy car"]}, ANSWERS="in.csv")
    said = capsys.readouterr().out
    assert (said.count("QUESTIONS HAVE CHANGED"), said.count("LIST HAS CHANGED")) == (2, 2)
    assert totals("Week 2") == {"Ada": str(question.marks), "Ben": ""}
    run_all(**mine | {"CLASS_LIST": "9b.tx"}, ANSWERS="")
    assert 'There is no file "9b.tx"' in capsys.readouterr().out
    shutil.rmtree("Week 2")  # As it advises. Nor does a new title change anyone's numbers.
    for title in ("Week 2", "Week 2 again"):
        run_all(**mine | {"HOMEWORK": title}, ANSWERS="in.csv")
        assert totals(title) == {"Cy": "", "Ada": str(question.marks), "Ben": ""}


def test_last_weeks_answers_are_not_marked_for_a_new_homework():
    run_all()
    new = {"HOMEWORK": "Week 3", "QUESTIONS": ["toy car", "drill", "printer"]}
    with pytest.raises(gl.GearlabError, match='were marked for the homework "Example"'):
        run_all(**new)
    assert not Path("Week 3/teacher/markbook.csv").exists()
    Path("Example/teacher/marked.txt").unlink()  # As it advises.
    assert run_all(**new)["judging"]


def test_the_manuals_cells_can_be_pasted_in_place_of_the_settings():
    manual = Path(__file__).parents[1] / "docs/tutorials/first-homework.md"
    notebook = nbformat.read("teacher.ipynb", 4)
    (settings,) = (cell for cell in notebook.cells if cell.source.startswith("HOMEWORK ="))
    blocks = re.findall(r"(?s)```python\n(.+?)```", manual.read_text("utf-8"))
    for settings.source in blocks:
        nbformat.write(notebook, "teacher.ipynb")
        names = run_all(CLASS_LIST="example-class.csv")
        assert (names["warnings"], len(names["quiz"])) == ([], 3)
    assert len(blocks) == 2
