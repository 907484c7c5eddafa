"""Samples of what each release has stored, which every later release must open whole."""

import json
import re
from fractions import Fraction
from pathlib import Path

import pytest

import gearlab as gl
from tests.classroom import homework
from tests.pages.test_scorm import signed_in
from tests.widgets.page import ask, share_storage

STORED = Path(__file__).parent / "data/stored"


def test_a_train_of_version_1():
    train = gl.Train.load(STORED / "train-v1.json")
    assert train == gl.Train(
        gears={"sun": 18, "planète": 12, "ring": 42, "pinion": 10, "wheel": 31},
        meshes=[("sun", "planète", "arm"), ("planète", "ring", "arm"), ("pinion", "wheel")],
        internal=["ring"],
        shafts=[("arm", "pinion")],
        held=["ring"],
        driver="sun",
        target="wheel",
        positions=dict.fromkeys(["sun", "ring", "pinion"], (0, 0))
        | {"planète": (0, 5), "wheel": (Fraction(41, 6), 0)},
        layers={"pinion": 1, "wheel": 1},
        module=Fraction(1, 3),
        planets={"arm": 3},
    )
    assert train.solve().speed_ratio == Fraction(18, 18 + 42) * Fraction(-10, 31)


def test_a_train_of_version_2(tmp_path):
    train = gl.Train.load(STORED / "train-v2.json")
    assert train.diameters == {
        "motor": 40,
        "poulie à gorge": Fraction("114.3"),
        "drum": Fraction(1000, 3),
    }
    assert train.joints == (
        gl.Belt("motor", "poulie à gorge", crossed=True),
        gl.Chain("front", "back", pitch="0.5 in"),
        gl.Worm("worm", "wheel", hand="left"),
        gl.Bevel("side", "spider", carrier="cage"),
        gl.Bevel("other", "spider", carrier="cage", facing=True),
        gl.Rack("pinion", pitch="4 mm"),
        gl.Wheel("drum", kind="drum"),
    )
    assert train.solve({"motor": "1143 rpm"}).speed("pinion", "mm/min") == 400 * 2 / 20 * 2 * 52
    train.save(tmp_path / "again.json")
    assert (tmp_path / "again.json").read_bytes() == (STORED / "train-v2.json").read_bytes()


def test_a_train_of_version_3(tmp_path):
    train = gl.Train.load(STORED / "train-v3.json")
    assert train.joints == (
        gl.Reducer("19.2:1", "A", "B"),
        gl.Belt("C", "D", pitch="2 mm", centres="59.5 mm"),
        gl.Screw("0.05 in", "E"),
    )
    assert train.solve({"A": "576 rpm"}).speed("E", "in/min") == 1
    train.save(tmp_path / "again.json")
    assert (tmp_path / "again.json").read_bytes() == (STORED / "train-v3.json").read_bytes()


def test_a_level_of_version_1():
    level = gl.Level.load(STORED / "level-v1.json")
    assert (level.driver, level.target) == ((0, 0, 20), (112.5, 0, 30))
    assert (level.sockets, level.candidates) == (((43.75, 0),), (15,))
    assert (level.module, level.title) == (2.5, "Zoë's level")


def test_a_level_of_version_2():
    level = gl.Level.load(STORED / "level-v2.json")
    assert (level.driver, level.sockets) == ((0, 0, 12, 0), ((0, 0, 1), (60, 0, 1)))
    assert (level.goal, level.solutions()) == (Fraction(-1, 3), [(12, 36)])
    assert (level.story, level.hints) == ("Zoë's winch", ("Add.", "Divide."))


def storage(name):
    return json.loads((STORED / name).read_text(encoding="utf-8"))


def finding(widget, stored):
    """Send a widget the work in a copy of a browser's storage, from where the page would look."""
    start = f"gearlab.work.v1.{widget._snapshot['content']['autosave']['origin']}."
    found = [[key, json.loads(stored[key])["work"]] for key in stored if key.startswith(start)]
    ask(widget, "found", found)
    return widget


def campaign_in(stored):
    widget = finding(gl.GearboxWidget(gl.Gearbox(gl.CAMPAIGN, practice=True)), stored)
    share_storage(widget, stored)
    return widget


def test_ticks_of_version_1():
    """Levels 4 and 21 are not those that were ticked, and have their stars all the same."""
    widget = campaign_in(storage("solved-v1.json"))
    stars = [stop["stars"] for row in widget._channel.shown["map"] for stop in row["levels"]]
    assert (widget.game.score, stars) == (4800, [1] * 24)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("half filled", (3, 600, "playing", False)),
        ("solved", (3, 800, "solved", False)),
        ("past", (21, 4200, "playing", True)),
    ],
)
def test_a_run_of_version_1_through_levels_that_were_replaced(name, expected):
    stored = storage("replaced-levels-work-v1.json")[name]
    widget = finding(gl.GearboxWidget(gl.Gearbox(gl.CAMPAIGN)), stored)
    ask(widget, "resume")
    run = widget.game
    assert (run.level_index, run.score, run.status, widget._channel.shown["spareUsed"]) == expected


def test_level_codes_of_version_1():
    clock, own = map(gl.Level.from_code, (STORED / "level-codes-v1.txt").read_text().split())
    assert clock == gl.CAMPAIGN[18]
    assert (own.target, own.module, own.title) == ((112.5, 0, 30), 2.5, "Zoë's level")


@pytest.mark.parametrize("kept", ["gearlab.", "gearlab.work."])
def test_a_campaign_that_was_unfinished_work_of_version_1(kept):
    """It has 11 levels in one run, and a twelfth and a half-filled board in a later one."""
    stored = {k: v for k, v in storage("campaign-work-v1.json").items() if k.startswith(kept)}
    campaign_in(stored)
    for each in (stored, {k: v for k, v in stored.items() if k.startswith("gearlab.progress.")}):
        widget = campaign_in(each)
        ask(widget, "resume")
        run, rack = widget.game, gl.CAMPAIGN[13].candidates
        assert (run.score, run.level_index, run.layout) == (2400, 13, (rack[1], rack[0], None))
    ask(widget, "forget")
    share_storage(widget, stored)
    assert campaign_in(stored).game.score == 0


def test_progress_of_version_1():
    widget = campaign_in(storage("progress-v1.json"))
    ask(widget, "resume")
    run = widget.game
    assert (run.score, run.level_index, run.layout[0]) == (400, 9, run.level.candidates[1])


def test_a_transmission_file_of_version_1():
    box = gl.Transmission.load(STORED / "transmission-v1.json")
    assert [str(box[shift].solve().speed_ratio) for shift in box] == ["-3/20", "-1/2"]
    assert (box.train.axes, box.train.module["B"] * 2) == ((("sun", "output"),), 5)
    assert (dict(box.clutches), dict(box.brakes)) == ({"K": ("sun", "ring")}, {"Bé": "ring"})


def test_puzzle_codes_of_version_1():
    games = map(gl.Ratchet.from_code, (STORED / "codes-v1.txt").read_text().split())
    assert [(game.values, game.marks, game.teeth, game.budget) for game in games] == [
        ((1, 5, 0), (0, 0, 0), 6, 4),
        ((11, 0, 7, 3), (2, 10, 7, 0), 12, 20),
    ]


def carried_on(widget, name="work-v1.json"):
    finding(widget, storage(name))
    assert not ask(widget, "resume").get("error")
    return widget


def test_unfinished_work_of_version_1():
    run = carried_on(gl.GearboxWidget()).game
    assert (run.level_index, run.score, run.layout.count(None)) == (2, 400, len(run.layout) - 1)
    game = carried_on(gl.RatchetWidget(gl.Ratchet.generate("small", seed=3))).game
    assert (game.turns_left, game.clutches) == (5, (True, True, False))
    train = carried_on(gl.Workbench(gl.simple_train(12, 20), goal="1/12")).train
    assert (list(train.gears.values()), train.shafts) == ([12, 20, 10, 40], (("B", "C"),))
    shown = carried_on(gl.AnswerBox(gl.exercise("simple", seed="Ada")))._presenter.snapshot()
    assert (shown["question"]["parts"][0]["typed"], shown["tries"]) == ("3/", 1)


def test_unfinished_work_of_version_2():
    widget = carried_on(gl.GearboxWidget(), "work-v2.json")
    assert (widget.game.score, widget.game.level_index, widget.game.practice) == (200, 3, True)
    widget.game.pick(1)
    assert widget.game.layout[0] == gl.LEVELS[1].candidates[0]
    ask(widget, "resume")
    assert (widget.game.status, widget.game.score) == ("won", 1000)


def test_a_workbenchs_work_with_a_module_of_its_own():
    bench = gl.Workbench(gl.Train({"A": 12, "B": 36}, [("A", "B")], module="2 mm"))
    work = (STORED / "workbench-work-v2.json").read_text(encoding="utf-8")
    ask(bench, "found", [["key", work]])
    ask(bench, "resume")
    assert (bench.train.gears["B"], bench.train.centre_distance("A", "B")) == (38, 50)


def test_a_quiz_a_hand_in_and_a_quizs_work_of_version_1():
    quiz = gl.Quiz.load(STORED / "quiz-v1.json")
    assert (quiz.title, quiz.feedback, len(quiz)) == ("Été", True, 3)
    assert (
        quiz.questions("Zoë")[0].text
        == "Zoë's gear of 36 teeth takes 3 N m. Find the rack's force."
    )
    marks = quiz.mark(STORED / "hand-in-v1.json")
    assert (marks.scores, marks.mistakes, marks.notes) == ({"Zoë": 2}, {"upside_down": 1}, [])
    box = gl.AnswerBox(quiz)
    ask(box, "found", [["key", (STORED / "quiz-work-v1.json").read_text(encoding="utf-8")]])
    ask(box, "start", "zoë")
    assert box._channel.shown["answers"] == ["", "3:1", ""]


def test_a_quiz_of_version_1_with_stated_answers_and_hints():
    far, par, ratio = gl.Quiz.load(STORED / "quiz-stated-v1.json").questions("Ada")
    assert (far.text, far.answer, far.unit, far.marks) == ("Zoë asks: how far?", 2.5, "m", 2)
    assert (par.answer, dict(par.train.gears)) == (1, {"A": 8, "B": 8})
    assert [each.check("9").message for each in (far, ratio)] == [
        "Not yet. Halve five.",
        "Not yet. Divide.",
    ]


def test_texts_without_braces_read_as_they_did_and_the_marks_say_which_may_be_false(tmp_path):
    first = gl.Quiz.load(STORED / "quiz-unbraced-v1.json")
    first.save(tmp_path / "again.json")
    then = json.loads((STORED / "quiz-unbraced-shown.json").read_text(encoding="utf-8"))
    for quiz in (first, gl.Quiz.load(tmp_path / "again.json")):
        for name, shown in then.items():
            assert [[q.text, str(q.answer)] for q in quiz.questions(name)[:5]] == shown
        assert quiz.questions("Ada")[2].check("7").message.endswith("60 teeth, or {x} times {B}.")
        marks = quiz.mark(STORED / "hand-in-unbraced-v1.json")
        assert marks.scores == {"Ada": 6}
        doubts = [re.match(r'Question (\d).*Ada.*saved with "(\d+)"', note) for note in marks.notes]
        assert [each.groups() for each in doubts] == [("1", "3"), ("2", "60"), ("3", "60")]
    key = first.worksheets(["Ada"], tmp_path)[-1].read_text(encoding="utf-8")
    assert key.count("may be false") == 3


@pytest.mark.parametrize("text", ["Set {20, 60}", r"$\frac{20}{60}$", "{=60} or {x}"])
def test_a_number_in_braces_that_were_only_braces_still_varies(tmp_path, text):
    fields = json.loads((STORED / "quiz-unbraced-v1.json").read_text(encoding="utf-8"))
    fields["questions"] = [fields["questions"][0] | {"text": text}]
    (tmp_path / "old.json").write_text(json.dumps(fields), encoding="utf-8")
    gl.Quiz.load(tmp_path / "old.json").save(tmp_path / "new.json")
    (question,) = gl.Quiz.load(tmp_path / "new.json").questions("Ada")
    assert question.train.gears["B"] != 60
    assert question.text == text.replace("60", str(question.train.gears["B"]))


def test_a_lessons_hand_in_of_version_1():
    marks = gl.lesson_quiz("4a").mark(STORED / "hand-in-lesson-v1.json")
    assert (marks.scores, marks.notes) == ({"Zoë": 5}, [])


def test_the_work_of_version_1_is_parted_among_its_pupils():
    box = gl.AnswerBox(gl.Quiz.load(STORED / "quiz-unbraced-v1.json"))
    work = (STORED / "quiz-work-two-v1.json").read_text(encoding="utf-8")
    found = [
        ["sound", work],
        ["cut", work[:50]],
        ["other", work.replace('"origin":"', '"origin":"0')],
    ]
    ((source, papers),) = ask(box, "found", found)["result"]
    assert (source, box._channel.shown["name"]) == ("sound", "")
    for name, second in [("Ben", "4"), ("Ada", "4")]:
        ask(box, "start", name)
        shown = box._channel.shown
        assert dict(papers)[shown["key"]] == shown["answers"]
        assert (shown["answers"][1], bool(shown["answers"][0])) == (second, name == "Ada")


def test_a_quiz_and_a_hand_in_of_version_2_and_a_sheet_record_of_version_1(tmp_path):
    quiz = gl.Quiz.load(STORED / "quiz-v2.json")
    assert (quiz.title, quiz.tolerance, len(quiz)) == ("Été", "2%", 4)
    for name in ("hand-in-v2.json", "hand-in-v2.txt"):
        marks = quiz.mark(STORED / name)
        assert (marks.scores, marks.notes) == ({"Zoë": 5}, [])
    (tmp_path / "a.csv").write_text("Name,1,2,3,4\nZoe,,2.5,,\n")
    marks = quiz.mark(tmp_path / "a.csv", STORED / "sheets-v1")
    assert (marks.scores, marks.notes) == ({"Zoë": 1}, [])


def test_a_quiz_and_a_hand_in_of_version_3():
    quiz = gl.Quiz.load(STORED / "quiz-v3.json")
    motor, lever, _ = quiz.questions("Zoë")
    assert [part.marks for part in motor.parts] == [1, 2, 1, 2]
    assert "<img" in lever._repr_html_()
    assert lever.check(lever.answer * 4).message == "Divide."
    marks = quiz.mark(STORED / "hand-in-v3.json")
    assert [each.marks for each in marks.feedback["Zoë"]] == [0, 2, 1, 0, 1, 0]
    assert marks.unreadable == {("Zoë", "1d"): "It turns the other way."}


def test_decisions_of_version_1(tmp_path):
    marks = homework.marked(tmp_path, judged=STORED / "decisions-v1.json")
    assert marks.scores == {"Ada King": 4.5, "Ben Okafor": 3.5, "Cy Wu": 4, "Dee Rao": 4}


def test_suspend_data_of_version_1():
    stored = (STORED / "suspend-data-v1.txt").read_text(encoding="utf-8").strip()
    shown = signed_in(stored=stored).snapshot()
    assert (shown["answers"], shown["asked"]["at"]) == (["3:1", "", "Plus de couple, é", ""], 2)


@pytest.mark.parametrize("name", ["kit.dxf", "picture.PNG", "week 2.html", "marks.xlsx"])
def test_json_never_replaces_a_file_of_another_kind(name, tmp_path):
    (path := tmp_path / name).write_text("mine")
    box = gl.gallery.get("three-speed hub").transmission
    for thing in (box, box.train, gl.LEVELS[0], gl.Quiz(["simple"])):
        with pytest.raises(gl.GearlabError, match="is saved as JSON, so its file cannot end in"):
            thing.save(path)
    assert path.read_text() == "mine"
