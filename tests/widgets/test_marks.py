"""A teacher's decisions in a MarksWidget, and the marks and files that follow from them."""

import json
import random

import pytest

import gearlab as gl
from tests.classroom.homework import NAMES, QUIZ, ROWS, made, marked, right
from tests.classroom.test_marking import handed_in
from tests.widgets.page import ask

BEFORE = {"Ada King": 4, "Ben Okafor": 3, "Dee Rao": 0}
AFTER = {"Ada King": 6, "Ben Okafor": 6, "Cy Wu": 4, "Dee Rao": 4}
KEYS = "1121"  # Cy, Dee's first try, "more torque", and "twelve".


def shown(widget):
    return widget._channel.shown


def listed(widget):
    return [(row["label"], row["text"], row["result"]) for row in shown(widget)["rows"]]


def press(widget, keys):
    for key in keys:
        assert "error" not in ask(widget, "press", key), key
    return widget


def click(widget, value):
    return ask(widget, "decide", shown(widget)["case"]["id"], value)


def kept_file(folder):
    (path,) = folder.glob("decisions-Week-2-*.json")
    return path


@pytest.fixture
def judging(tmp_path):
    return gl.MarksWidget(marked(tmp_path))


def test_names_come_first_and_like_answers_are_one_case(judging):
    assert listed(judging) == [
        ("Name", "Cy Woo (row 4)", "?"),
        ("Repeat", "Dee Rao", "?"),
        ("1c", "<b>=SUM($A$1)</b>", "?"),
        ("1c", "2 × More torque.", "?"),
        ("2", "twelve", "?"),
    ]
    first = shown(judging)["case"]["view"]["options"][0]
    assert (first["label"], first["detail"]) == ("Cy Wu", "would get 4 of 6")
    ask(judging, "go", 3)
    view = shown(judging)["case"]["view"]
    assert view["facts"] == [("Put", "More torque."), ("Key", "For more torque.")]
    assert view["question"].endswith("Why gear it down?")
    assert [option["label"] for option in view["options"]] == ["0", "½", "1", "1½", "2"]


def test_the_marks_follow_each_decision_and_the_first_are_unchanged(tmp_path):
    marks, seen = marked(tmp_path), []
    judging = gl.MarksWidget(marks)
    judging.observe(lambda change: seen.append(change.new.scores), "marks")
    press(judging, KEYS)
    assert (marks.scores, len(seen), seen[-1]) == (BEFORE, 4, AFTER)
    assert judging.marks.notes == ["No answers from Eli Roth and Zoë Brontë."]
    assert (judging.marks.unknown, judging.marks.unreadable, shown(judging)["left"]) == ({}, {}, 0)


def test_undo_goes_back_to_each_case_and_redo_returns(judging, tmp_path):
    press(judging, KEYS)
    for label in ("2", "1c", "Repeat", "Name", "Name"):
        ask(judging, "undo")
        assert listed(judging)[shown(judging)["at"]][0] == label
    assert judging.marks.scores == gl.MarksWidget(marked(tmp_path)).marks.scores == BEFORE
    for _ in range(5):
        ask(judging, "redo")
    assert judging.marks.scores == gl.MarksWidget(marked(tmp_path)).marks.scores == AFTER


def test_any_mark_is_overruled_in_halves_and_the_mistake_is_still_counted(judging):
    ask(judging, "show", "Dee Rao")
    ask(judging, "go", 0)
    press(judging, "+")
    assert (judging.marks.scores["Dee Rao"], judging.marks.mistakes["upside_down"]) == (0.5, 1)
    ask(judging, "step", 1)
    click(judging, "1.5")
    assert repr(judging.marks.scores["Dee Rao"]) == "2"
    ask(judging, "clear")
    assert judging.marks.scores["Dee Rao"] == 0.5
    assert "0 to 2" in ask(judging, "press", "3")["error"]
    assert "not among" in click(judging, "0.25")["error"]


def test_a_second_click_does_not_fall_on_the_next_case(judging):
    press(judging, "11")
    case = shown(judging)["case"]["id"]
    for _ in range(2):
        ask(judging, "decide", case, "1")
    assert judging.marks.unreadable == {("Ben Okafor", 2): "twelve"}


def test_the_same_words_against_another_key_are_another_case(tmp_path):
    first, second = NAMES[0], next(name for name in NAMES if right(name) != right(NAMES[0]))
    rows = [[name, "", "", "three hundred", "", ""] for name in (first, second)]
    assert len(listed(gl.MarksWidget(marked(tmp_path, rows)))) == 2


def test_decisions_outlast_a_sorted_sheet_and_a_mended_key_but_not_a_new_answer(judging, tmp_path):
    press(judging, KEYS)
    rows = random.Random(1).sample(ROWS, len(ROWS))
    assert gl.MarksWidget(marked(tmp_path, rows)).marks.scores == AFTER
    mended = gl.MarksWidget(marked(tmp_path, quiz=made(marks=1))).marks
    assert set(mended.unreadable) == {("Ada King", "1c"), ("Ben Okafor", "1c")}  # They had 2.
    changed = [[*ROWS[0][:4], "To go faster.", "12"], *ROWS[1:], ROWS[3]]
    again = gl.MarksWidget(marked(tmp_path, changed))
    assert [row[:2] for row in listed(again) if row[2] == "?"] == [
        ("Repeat", "Dee Rao"),
        ("1c", "To go faster."),
    ]


def test_decisions_are_saved_and_given_back(judging, tmp_path):
    press(judging, KEYS).marks.save(tmp_path / "mine.json")
    for path in (tmp_path / "mine.json", str(kept_file(tmp_path))):
        assert marked(tmp_path, judged=path).scores == AFTER
    assert marked(tmp_path).scores == BEFORE
    other = gl.Quiz([gl.question(ask="number", text="One?", answer=1)], "Week 3")
    (tmp_path / "other.csv").write_text("Name,1\nAda,1")
    with pytest.raises(gl.GearlabError, match='another quiz, "Week 2"'):
        other.mark(tmp_path / "other.csv", judged=tmp_path / "mine.json")
    QUIZ.save(tmp_path / "quiz.json")
    with pytest.raises(gl.GearlabError, match="would be lost"):
        judging.marks.save(tmp_path / "quiz.json")
    assert gl.Quiz.load(tmp_path / "quiz.json") == QUIZ


def test_two_widgets_keep_each_others_decisions(tmp_path):
    first, second = gl.MarksWidget(marked(tmp_path)), gl.MarksWidget(marked(tmp_path))
    press(first, "11")
    ask(second, "go", 4)
    press(second, "1")
    press(first, "2")
    assert gl.MarksWidget(marked(tmp_path)).marks.scores == AFTER


@pytest.mark.parametrize("entry", [["mark", "a", "1a", "x"], ["mark", "a", "1", "x", "y"], [], 3])
def test_a_damaged_file_of_decisions_is_named_and_left_whole(judging, tmp_path, entry):
    press(judging, "1")
    path = kept_file(tmp_path)
    sound = path.read_text(encoding="utf-8")
    path.write_text(damaged := json.dumps(json.loads(sound) | {"decisions": [entry]}))
    with pytest.raises(gl.GearlabError, match=path.name):
        gl.MarksWidget(marked(tmp_path))
    press(judging, "12")
    assert ("lost at a restart" in shown(judging)["warning"], path.read_text()) == (True, damaged)
    path.write_text(sound, encoding="utf-8")
    press(judging, "1")  # Those that could not be kept are kept now.
    assert (shown(judging)["warning"], marked(tmp_path, judged=path).scores) == ("", AFTER)


def test_a_row_with_no_name_is_found_by_its_numbers_and_namesakes_are_told_apart(tmp_path):
    names = ["Sam", "Sam", *NAMES[:3]]
    rows = [
        [typed, "", *right(name), "", ""] for typed, name in [("Sam", "Sam (2)"), ("sam", "Sam")]
    ]
    rows += [["", "", *right("Cy Wu"), "", ""], ["Mr Toad", "", "1", "", "", ""]]
    judging = gl.MarksWidget(marked(tmp_path, rows, names))
    assert judging.marks.scores == {}
    press(judging, "1110")  # The pupil whose numbers suit a row is the first choice.
    assert judging.marks.scores == {"Sam": 3, "Sam (2)": 3, "Cy Wu": 3}
    assert judging.marks.notes == ["No answers from Ada King and Ben Okafor."]


def test_a_row_under_a_classmates_name_is_given_to_the_pupil_whose_numbers_suit_it(tmp_path):
    own, other = "Ada King", "Cy Wu"
    assert right(own) != right(other)
    rows = [[own, f"{name[0]}@school.example", *right(name), "", ""] for name in (own, other)]
    judging = gl.MarksWidget(marked(tmp_path, rows, [own, other]))
    options = shown(judging)["case"]["view"]["options"]
    assert [each["label"] for each in options] == ["Row 2", "Row 3", "Row 3 is Cy Wu's"]
    assert "C@school.example" in options[1]["detail"]
    assert press(judging, "3").marks.scores == {own: 3, other: 3}
    assert listed(judging) == [("Name", "Ada King (row 3)", other)]
    ask(judging, "clear")
    assert listed(judging) == [("Repeat", own, "?")]


def test_numbers_outweigh_a_name_that_is_only_a_little_alike(tmp_path):
    names = ["Rohan Patel", "محمد علي"]
    rows = [["Mohammed Ali", "", *right(names[1]), "", ""]]
    assert press(gl.MarksWidget(marked(tmp_path, rows, names)), "1").marks.scores == {names[1]: 3}


def test_a_late_answer_does_not_reopen_its_like_and_giving_up_needs_no_key(tmp_path):
    rows = [[name, "", "dunno", "", "", ""] for name in NAMES]
    press(gl.MarksWidget(marked(tmp_path, rows[:-1])), "0")
    assert listed(gl.MarksWidget(marked(tmp_path, rows))) == [
        ("1a", "dunno", "?"),
        ("1a", "5 × dunno", "0 of 1 ✎"),
    ]


def test_a_form_and_a_folder_of_hand_ins_are_one_class(judging, tmp_path):
    press(judging, KEYS)
    handed_in(tmp_path / "in", [["Eli Roth", *right("Eli Roth"), "", "12"]], QUIZ)
    both = QUIZ.mark([tmp_path / "answers.csv", tmp_path / "in"], NAMES)
    assert '"Cy Woo", in row 4 of answers.csv,' in both.notes[0]
    assert gl.MarksWidget(both).marks.scores == AFTER | {"Eli Roth": 4}
    for path, names in [("Answer.csv", NAMES), ("answers.csv", tmp_path / "answers.xls")]:
        with pytest.raises(gl.GearlabError, match='The nearest is "answers.csv"'):
            QUIZ.mark(tmp_path / path, names)


def test_a_hand_in_keeps_its_numbers_and_no_decision_is_kept_where_pupils_write(
    tmp_path, monkeypatch
):
    (tmp_path / "mine").mkdir()
    monkeypatch.chdir(tmp_path / "mine")
    handed_in(tmp_path / "in", [["Addy", *right("Addy"), "", "12"]], QUIZ)
    judging = gl.MarksWidget(QUIZ.mark(tmp_path / "in", NAMES))
    assert judging.marks.scores == {"Addy": 4}
    click(judging, "Ada King")
    assert judging.marks.scores == {"Ada King": 4}
    assert list(tmp_path.rglob("decisions*")) == [kept_file(tmp_path / "mine")]


def test_a_saved_notebook_or_a_page_gets_no_name_from_it(judging, tmp_path):
    assert not any(name in str(judging._repr_mimebundle_()) for name in NAMES)
    with pytest.raises(gl.GearlabError, match="whole class's marks"):
        gl.save_html(judging, tmp_path / "page.html", embed=False)
    with pytest.raises(gl.GearlabError, match="quiz.mark"):
        gl.MarksWidget(QUIZ)


def test_with_nothing_to_decide_it_says_so_and_takes_any_key(tmp_path):
    judging = gl.MarksWidget(marked(tmp_path, ROWS[3:4]))
    assert (shown(judging)["case"], shown(judging)["message"]) == (
        None,
        "Nothing is left to decide.",
    )
    assert "choose a pupil" in ask(judging, "press", "1")["error"]
    assert [ask(judging, *move)["changes"] for move in (["undo"], ["step", 1])] == [[], []]
