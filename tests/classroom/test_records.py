"""No later change to `fit()` or to the mistakes moves a mark silently, and nor does a file's order."""

import json
from fractions import Fraction as F

import pytest

import gearlab as gl
from gearlab.classroom.answers.mistakes import STAGE, WrongAnswer
from gearlab.classroom.asks import missing_size, solved
from gearlab.geometry.fit_obstacle import FitObstacle
from gearlab.model.fit import Fit
from tests.classroom.test_marking import as_csv, as_xlsx, handed_in
from tests.widgets.page import ask

NAMES = [f"Pupil {n}" for n in range(30)]
FULL = dict.fromkeys(NAMES, 4)


def made():
    pair, given, vary = gl.simple_train(20, 60), {"A": "600 rpm"}, {"B": range(30, 91, 5)}
    own = [
        gl.question(pair, "speed", given=given, vary={**vary, "A.speed": [300, 900]}),
        gl.question(pair, "teeth", given={**given, "B": "200 rpm"}, vary=vary),
    ]
    return gl.Quiz([*own, "compound", "missing_gear"], "Week 2", difficulty=2)


def perfect(quiz, names=NAMES):
    return [[name, *(str(question.answer) for question in quiz.questions(name))] for name in names]


def sheet(folder, rows):
    return as_xlsx(folder / "a.xlsx", [["Name", 1, 2, 3, 4], *rows])


@pytest.fixture(scope="module")
def homework(tmp_path_factory):
    folder, quiz = tmp_path_factory.mktemp("homework"), made()
    quiz.save(folder / "quiz.json")
    quiz.worksheets(NAMES, folder / "sheets")
    handed_in(folder / "in", perfect(quiz), quiz)
    sheet(folder, perfect(quiz))
    return folder


@pytest.fixture
def stricter_fit(monkeypatch):
    def fit(train, **_):
        if all(teeth % 25 for teeth in train.gears.values()):
            return Fit()
        obstacle = FitObstacle("new rule", (), "A gear's teeth are a multiple of 25.")
        refusal = Fit([obstacle.sentence])
        refusal._obstacles = (obstacle,)
        return refusal

    before = perfect(made())
    monkeypatch.setattr(gl.Train, "fit", fit)
    after = perfect(made())
    assert [row[1:3] for row in after] != [row[1:3] for row in before]
    assert [row[3:] for row in after] == [row[3:] for row in before]


@pytest.mark.usefixtures("stricter_fit")
def test_a_saved_quiz_keeps_its_variants(homework):
    quiz = gl.Quiz.load(homework / "quiz.json")
    for answers in ("in", "a.xlsx"):
        marks = quiz.mark(homework / answers, NAMES)
        assert (marks.scores, marks.notes) == (FULL, [])


@pytest.mark.usefixtures("stricter_fit")
@pytest.mark.parametrize(("answers", "names"), [("in", None), ("a.xlsx", "sheets")])
def test_hand_ins_and_sheets_keep_their_numbers_for_a_quiz_that_is_made_again(
    homework, answers, names
):
    marks = made().mark(homework / answers, names and homework / names)
    assert marks.scores == FULL
    assert ["Those that were shown are used" in note for note in marks.notes] == [True, True]


@pytest.mark.usefixtures("stricter_fit")
def test_with_no_record_at_all_the_marks_say_that_they_may_have_moved(homework):
    marks = made().mark(homework / "a.xlsx", NAMES)
    assert marks.scores != FULL
    assert ["another release may have shown others" in note for note in marks.notes] == [True, True]


def test_a_new_mistake_changes_no_draw_and_any_mark_that_it_moves_is_noted(
    homework, monkeypatch, tmp_path
):
    (tmp_path / "a.csv").write_text("Name,1\nAda,0.67\n")

    def rounded():
        return gl.Quiz([gl.question(gl.simple_train(30, 20), "reduction")]).mark(tmp_path / "a.csv")

    assert (rounded().scores, rounded().notes) == ({"Ada": 1}, [])
    known = solved.ratio_mistakes
    more = [WrongAnswer(STAGE, F(factor, 1000)) for factor in (995, 1005)]
    for module in (solved, missing_size):
        monkeypatch.setattr(module, "ratio_mistakes", lambda *each: known(*each) + more)
    marks = made().mark(homework / "a.xlsx", NAMES)
    assert (marks.scores, marks.notes) == (FULL, [])
    assert rounded().scores == {"Ada": 0}
    assert "closer to what a mistake gives" in rounded().notes[0]


def test_numbers_that_are_not_the_quizs_are_left_to_the_teacher(tmp_path):
    quiz = made()
    (path,) = handed_in(tmp_path, perfect(quiz, ["Ada"]), quiz).iterdir()
    held = json.loads(path.read_text())
    held["numbers"][0]["B"] = held["numbers"][2]["B"] = "1"
    path.write_text(json.dumps(held))
    marks = quiz.mark(path)
    assert (marks.scores, list(marks.unreadable)) == ({"Ada": 2}, [("Ada", 1), ("Ada", 3)])
    assert "numbers that are not this quiz's" in marks.notes[0]


def reordered(value, order):
    if isinstance(value, dict):
        return {key: reordered(value[key], order) for key in order(value)}
    return [reordered(each, order) for each in value] if isinstance(value, list) else value


@pytest.mark.parametrize("order", [sorted, reversed])
def test_a_file_with_its_keys_in_another_order_is_the_same_quiz(homework, order, tmp_path):
    held = json.loads((homework / "quiz.json").read_text())
    (tmp_path / "quiz.json").write_text(json.dumps(reordered(held, order), indent=4))
    quiz = gl.Quiz.load(tmp_path / "quiz.json")
    marks = quiz.mark(homework / "in")
    assert (quiz, marks.scores, marks.notes) == (made(), FULL, [])


def test_a_variant_that_vary_does_not_have_is_refused_with_the_way_out(homework, tmp_path):
    held = json.loads((homework / "quiz.json").read_text())
    held["questions"][0]["vary"]["B"] = [40, 80]
    (path := tmp_path / "quiz.json").write_text(json.dumps(held))
    with pytest.raises(gl.GearlabError, match='delete "variants"'):
        gl.Quiz.load(path)
    del held["questions"][0]["variants"]
    path.write_text(json.dumps(held))
    assert gl.Quiz.load(path).questions("Ada")[0].train.gears["B"] in (40, 80)


def test_the_key_and_the_record_are_apart_from_the_sheets(homework):
    assert {path.name for path in (homework / "sheets").iterdir()} == {"pupils", "teacher"}
    teachers = {path.name for path in (homework / "sheets/teacher").iterdir()}
    assert teachers == {"answer-key.html", "record.json"}
    assert all(path.name.startswith("sheet-") for path in (homework / "sheets/pupils").iterdir())


def test_a_late_sheet_joins_the_record_and_another_quizs_record_is_refused(tmp_path):
    quiz = made()
    quiz.worksheets(["Ada"], tmp_path)
    paths = quiz.worksheets(["Ben"], tmp_path, overwrite=True)
    assert [path.name for path in paths] == ["sheet-Ben.html", "answer-key.html"]
    answers = sheet(tmp_path, perfect(quiz, ["Ada", "Ben"]))
    for names in (tmp_path, tmp_path / "pupils", tmp_path / "teacher/record.json"):
        assert quiz.mark(answers, names).scores == {"Ada": 4, "Ben": 4}
    with pytest.raises(gl.GearlabError, match='another quiz, "Week 2"'):
        gl.Quiz(["belt"] * 4).mark(answers, tmp_path)


def to_paste(quiz, name):
    box = gl.AnswerBox(quiz)
    ask(box, "start", name)
    for index, question in enumerate(quiz.questions(name)):
        ask(box, "type", index, str(question.answer))
    ask(box, "hand_in")
    return box._channel.shown["handIn"]["toPaste"]


def test_pasted_hand_ins_are_read_from_mail_a_form_or_a_folder(tmp_path):
    quiz = made()
    ada, zoe, cy = (to_paste(quiz, name) for name in ("Ada", "Zoë", "Cy"))
    wrapped = "\r\n> ".join(zoe[at : at + 60] for at in range(0, len(zoe), 60))
    changed = cy[:-40] + ("A" if cy[-40] != "A" else "B") + cy[-39:]
    (tmp_path / "in").mkdir()
    mail = tmp_path / "in/mail.txt"
    mail.write_text(f"Hi “Miss”,\n{ada}\nThanks\n> {wrapped}\n{changed}\n{cy[:90]}", "utf-16")
    form = [["Timestamp", "Paste it here"], *(["", each] for each in (ada, zoe, changed, "sorry"))]
    for path in (mail, mail.parent, as_csv(tmp_path / "form.csv", form)):
        marks = quiz.mark(path)
        assert marks.scores == {"Ada": 4, "Zoë": 4}
        assert (len(marks.notes), "cut short, or has been changed" in marks.notes[0]) == (2, True)


def test_a_hand_in_pasted_among_typed_rows_stops_none_of_them(tmp_path):
    quiz = made()
    rows = [*perfect(quiz, ["Ben"]), ["Ada", to_paste(quiz, "Ada")]]
    marks = quiz.mark(sheet(tmp_path, rows), ["Ada", "Ben"])
    assert (marks.scores, marks.notes) == ({"Ada": 4, "Ben": 4}, [])


def test_a_hand_in_keeps_its_marks_when_its_name_is_corrected_or_an_empty_one_follows(tmp_path):
    quiz = made()
    (path,) = handed_in(tmp_path, perfect(quiz, ["Ada Knig"]), quiz).iterdir()
    path.write_text(path.read_text().replace("Ada Knig", "Ada King"))
    handed_in(tmp_path, [["Ada King"]], quiz)
    assert quiz.mark(tmp_path, ["Ada King"]).scores == {"Ada King": 4}
