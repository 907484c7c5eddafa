"""The course as a whole: its shape, its links, and its quizzes."""

import json
import re
from pathlib import Path

import nbformat
import pytest

import gearlab as gl
from gearlab import edition
from gearlab.classroom import course
from gearlab.classroom.lessons.predictions import entries
from gearlab.classroom.quiz.paper import former_identity_of, identity_of
from gearlab.puzzles.gearbox.campaign import CHAPTERS
from tests.widgets.test_campaign_widget import campaign, shown, solve

ROOT = Path(__file__).parents[1]
COURSE = edition.course()
START, *_, METHODOLOGY = COURSE
LESSONS = [path for path in COURSE[1:-1] if path.stem != "make_it"]
WIDGET = re.compile(
    r"^gl\.(?:\w+Widget|RatioExplorer|Workbench|AnswerBox|lesson_prediction)\(", re.MULTILINE
)
# What handed-in files of versions 1 and 2 know each lesson's quiz by. A released one may not change.
QUIZZES = {
    "1": ("a2df988b055a7321", "7ab6cc6b9ae5c0fb"),
    "2": ("b67d62cb9e50debe", "8c2bbd90f7465f3c"),
    "3": ("aab073da5dc950d2", "035bfa3d3f1ac945"),
    "4": ("d175525d63ff121a", "9e7ebd9e0c26789d"),
    "4a": ("e58ae0fb7c778647", "94bbe657e516879b"),
    "4b": ("9e8da5b0aae67cee", "0f66f37b802b996f"),
    "5": ("720d78f8b9b01d03", "3c6e609b610c385d"),
    "6": ("42b357e117432c2a", "014b211b7a2f0eb9"),
    "7": ("a0e1e3834a2926a9", "2f83a08d4c048b0b"),
    "8": ("ecb7a634b130639a", "cb9dbe353ee2e25d"),
    "changing_gear": ("67f63b4a3e17a926", "84757970dd3d7a61"),
    "worms_and_racks": ("aa4fc646f94e1979", "5ff6bde498016a47"),
}


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


def cells(path, kind):
    return [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == kind]


def prose(path):
    return "\n\n".join(cells(path, "markdown"))


def links(text):
    """Return every address in some Markdown that is not on the web."""
    return re.findall(r"\]\((?!https?:)([^)\s]+)\)", text)


def title_of(path):
    return prose(path).partition("\n")[0].removeprefix("# ")


def predictions(path):
    return re.findall(r'lesson_prediction\("(.+)"', "\n".join(cells(path, "code")))


def explanations(path):
    """Return what a lesson's predictions ask and explain, as Markdown."""
    texts = (entries()[name][key] for name in predictions(path) for key in ("text", "explanation"))
    html = " ".join(" ".join(texts).split())
    html = re.sub("</?b>", "**", html.replace("</td><td>", " | "))
    return html.replace("<td>", "| ").replace("</td>", " |")


def halves(path):
    """Return a lesson's cells before its algebra, and from there on."""
    every = nbformat.read(path, 4).cells
    (at,) = (i for i, cell in enumerate(every) if cell.source.startswith("## The algebra"))
    return every[:at], every[at:]


def is_folded(cell):
    return cell.metadata.get("jupyter", {}).get("source_hidden", False)


def shown_by(code):
    """Run a cell with nothing before it, and return the widget that ends it."""
    exec(WIDGET.sub(r"shown = \g<0>", code), names := {})
    return names["shown"]


@each(LESSONS)
def test_a_gear_moves_within_120_words(path):
    opening, first, *_ = nbformat.read(path, 4).cells
    assert len(re.sub(r"<.*?>|\(\S+\)|[#◂▸·]", "", opening.source).split()) <= 120
    assert isinstance(
        shown_by(first.source),
        gl.TrainWidget | gl.RatioExplorer | gl.RatchetWidget | gl.ToothWidget,
    )


@each(LESSONS)
def test_the_first_half_is_whole_and_has_no_algebra(path):
    first, second = ("\n".join(cell.source for cell in half) for half in halves(path))
    assert first.count("gl.lesson_prediction(") >= 3
    assert all(part in first for part in ["## Break it", "## What you found", "## Quiz"])
    assert "## Play on" not in second
    first = first.partition("## Quiz")[0]
    assert not re.search(r"sympy|derive|matplotlib|\\omega|_\\text|\d\.\d+ [a-z]", first)
    assert "| Symbol |" in second
    assert any(
        cell.cell_type == "code" and "sp." in cell.source and not is_folded(cell)
        for cell in halves(path)[1]
    )


@each(LESSONS)
def test_there_is_no_drawing_code_and_no_folded_cell_is_long(path):
    for cell in nbformat.read(path, 4).cells:
        assert not re.search(r"numpy|matplotlib|Check your prediction|\*\*Predict", cell.source)
        assert len(cell.source.splitlines()) <= 5 or not is_folded(cell)
        # Jupyter shows the first line of a folded cell.
        assert cell.source.startswith("# Run this cell") == is_folded(cell)


@each(LESSONS)
def test_each_widget_is_one_run_away(path):
    widgets = [shown_by(code) for code in cells(path, "code") if WIDGET.search(code)]
    assert len(widgets) == path.read_text(encoding="utf-8").count("vnd.jupyter.widget-view+json")
    for train in (each.train for each in widgets if isinstance(each, gl.TrainWidget)):
        assert not [fault for fault in train.fit() if "collide" in fault]


@each(LESSONS)
def test_a_first_half_ends_in_its_quiz_and_each_solution_is_marked_right(path):
    *_, box, solutions, _ = halves(path)[0]
    quiz = shown_by(box.source).question
    assert (quiz, quiz.feedback) == (gl.lesson_quiz(title_of(path)), True)
    assert solutions.metadata.tags == ["solution"]
    answers = re.findall(r"(?m)^\d\. .*\*\*(.+?)\*\*", solutions.source)
    for question, answer in zip(quiz.questions("Ada"), answers, strict=True):
        assert question.check(answer), (question.text, answer)


def as_saved(quiz, path):
    quiz.save(path)
    return json.dumps(json.loads(path.read_bytes()), indent=1, ensure_ascii=False)


@pytest.mark.parametrize("number", QUIZZES)
def test_a_lessons_quiz_still_marks_what_was_handed_in(number, tmp_path):
    scratch = tmp_path / "quiz.json"
    quiz = gl.lesson_quiz(number)
    released = gl.Quiz.load(ROOT / f"tests/data/lesson-quizzes/{number}.json")
    assert as_saved(quiz, scratch) == as_saved(released, scratch)
    # The quiz is as it was, so if this fails, what has changed is how a digest is made.
    assert (former_identity_of(quiz), identity_of(quiz)) == QUIZZES[number]


def test_every_lessons_quiz_is_pinned():
    assert sorted(course.read_lesson(name).file for name in QUIZZES) == sorted(
        path.stem for path in LESSONS
    )


def test_a_lesson_is_named_as_people_type_it():
    assert gl.lesson_quiz(" 04A") == gl.lesson_quiz("4a") != gl.lesson_quiz(4)
    names = [" the  BICYCLE", "04a_the_bicycle", "04a_the_bicycle.ipynb"]
    assert [gl.lesson_quiz(name) for name in names] == [gl.lesson_quiz("4a")] * 3
    for name in (9, None, "", 0):
        with pytest.raises(gl.GearlabError, match='no lesson .*. Choose "Two gears", "Idlers'):
            gl.lesson_quiz(name)
    with pytest.raises(gl.GearlabError, match="is a project, and has no quiz"):
        gl.lesson_quiz("Make it")


@each(COURSE)
def test_no_lesson_goes_by_a_number(path):
    assert not re.search(r"(?i)lessons? \d|^# \d|\b4[ab]\b", prose(path))


def test_a_released_quiz_keeps_its_title_and_is_shown_without_its_number():
    quiz = gl.lesson_quiz("4b")
    assert (quiz.title, shown(gl.AnswerBox(quiz))["title"]) == ("Quiz 4b: The car", "Quiz: The car")


def test_the_first_lesson_gives_the_gear_ratio_one_name():
    assert not re.search("(?i)reduction|speed ratio", prose(LESSONS[0]) + explanations(LESSONS[0]))


def test_each_prediction_is_asked_once():
    assert [name for path in COURSE for name in predictions(path)] == list(entries())


def test_every_released_file_name_is_still_a_notebook():
    released = """00_start 01_two_gears 02_idlers_and_loops 03_ratchet_mathematics 04_compound_trains
    04a_the_bicycle 04b_the_car 05_planetary_gears 06_designing_a_ratio 07_make_your_own_puzzle
    methodology"""
    assert set(released.split()) <= {path.stem for path in COURSE if path.is_file()}


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.title)
def test_a_chapter_of_the_campaign_is_set_in_the_lesson_that_it_names(chapter):
    (path,) = (each for each in LESSONS if chapter.lesson == title_of(each))
    (code,) = (each for each in cells(path, "code") if "CAMPAIGN" in each)
    assert shown_by(code).game.levels == chapter.levels
    assert f"*{chapter.title}*" in prose(path)
    widget = campaign()
    solve(widget, gl.CAMPAIGN.index(chapter.levels[-1]))
    assert shown(widget)["ending"]["page"] in (title_of(path), "Workbench")


def test_no_notebook_gives_away_a_level():
    layouts = [str(list(layout))[1:-1] for level in gl.LEVELS for layout in level.solutions()]
    for path in COURSE:
        text = path.read_text(encoding="utf-8")
        assert [layout for layout in layouts if layout in text] == [], path.name


@each(COURSE)
def test_links_stay_among_the_notebooks_and_lead_somewhere(path):
    # The notebooks are copied out of the project, so a link to the manual would break.
    for link in links(prose(path)):
        name, _, anchor = link.partition("#")
        target = path.with_name(name) if name else path
        assert target in COURSE
        headings = re.findall(r"^#+ (.+)", prose(target), re.MULTILINE)
        assert not anchor or anchor in [heading.replace(" ", "-") for heading in headings]


@each(COURSE[1:])
def test_a_notebook_begins_and_ends_with_links_to_its_neighbours(path):
    place, text = COURSE.index(path), cells(path, "markdown")
    neighbours = {other.name for other in [START, *COURSE[place - 1 : place + 2]] if other != path}
    for line in [text[0].splitlines()[2], text[-1].splitlines()[-1]]:
        assert {link.partition("#")[0] for link in links(line)} == neighbours


def test_the_contents_and_the_teachers_guide_list_every_lesson():
    guide = (ROOT / "docs/how-to/plan-a-course.md").read_text(encoding="utf-8")
    listed = re.findall(r"(?m)^### (.+)|^- \[(.+?)\]\((.+?)\.ipynb\)\. (.+)", prose(START))
    assert [heading or tuple(lesson) for heading, *lesson in listed] == [
        entry for part in course.PARTS for entry in (part.title, *part.lessons)
    ]
    for lesson in course.LESSONS:
        assert title_of(START.with_stem(lesson.file)) == lesson.title
        assert re.search(rf"\| {lesson.title} +\|", guide)


def test_the_moves_read_from_the_piles_win_the_board():
    game = gl.Ratchet(values=[7, 1, 2, 4, 0], marks=[1, 6, 5, 3, 7], teeth=8)
    rows = re.findall(
        r"\| (\d) \| \d to \d \| gears? (.+?) \| gear (\d) (\w+)",
        explanations(START.with_stem(course.RATCHET.file)),
    )
    for counters, run, gear, way in rows:
        clutches = [int(each) - 1 for each in re.findall(r"\d", run)[:-1]]
        for _ in range(int(counters)):
            for clutch in range(4):
                if game.clutches[clutch] != (clutch in clutches):
                    game.toggle(clutch)
            game.turn(int(gear) - 1, 1 if way == "forward" else -1)
    assert (game.status, game.budget - game.turns_left) == ("won", game.par)


def test_the_methodology_says_what_each_omission_keeps_a_user_from_knowing():
    section = prose(METHODOLOGY).partition("## What the model leaves out")[2].partition("\n## ")[0]
    _, _, *omissions = (row.split("|") for row in re.findall(r"(?m)^\|(.*)\|$", section))
    assert omissions
    for kind, left_out, consequence in omissions:
        assert left_out.strip(), kind
        assert consequence.strip(), kind
