"""A teacher's own functions and pictures."""

import io
import json
import math
import pickle
import re
from base64 import b64decode

import pytest
from matplotlib.figure import Figure

import gearlab as gl
from gearlab.pages.packing import pack
from tests.widgets.page import ask

NAMES = [f"Pupil {number}" for number in range(25)]
RADIANS = "The angle {lap} must be in radians."
SCRIPTED = (
    '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"><script>alert(2)</script></svg>'
)


def slack(v):
    return v["tight"] / math.exp(v["mu"] * math.radians(v["lap"]))


def belt(answer=slack, **more):
    wrong = {RADIANS: lambda v: v["tight"] / math.exp(v["mu"] * v["lap"] / 100)}
    return gl.question(
        text="A belt laps {lap} of a pulley, with μ = {mu}. Its tight side pulls {tight}.",
        vary={"lap": ["150°", "160°"], "mu": [0.25, 0.3], "tight": ["2000 N", "2500 N"]},
        parts=[
            gl.part("number", text="Find the slack pull.", unit="N", answer=answer, mistakes=wrong)
        ],
        **more,
    )


def number(answer, text="Find it for {x}.", **more):
    return gl.question(
        ask="number", text=text, answer=answer, **({"vary": {"x": [1, 2, 3]}} | more)
    )


def bitmap(kind):
    content = io.BytesIO()
    Figure(figsize=(1, 1)).savefig(content, format=kind)
    return content.getvalue()


def test_each_pupils_answer_is_the_formula_of_the_numbers_that_they_read(tmp_path):
    gl.Quiz([belt()]).save(tmp_path / "quiz.json")
    quiz = gl.Quiz.load(tmp_path / "quiz.json")
    assert quiz == gl.Quiz([belt()])
    texts = set()
    for (question,) in map(quiz.questions, NAMES):
        lap, mu, tight = map(float, re.findall(r"\d+\.?\d*", question.text.replace(". ", " ")))
        true = tight * math.exp(-mu * lap * math.pi / 180)
        texts.add(question.text)
        verdicts = [question.check(true * off).correct for off in (0.985, 0.991, 1, 1.009, 1.015)]
        assert verdicts == [False, True, True, True, False]
        wrong = question.check(f"{tight * math.exp(-mu * lap / 100):.4g} N")
        assert (wrong.mistake, wrong.message) == (
            RADIANS,
            f"The angle {lap:g}° must be in radians.",
        )
    assert len(texts) > 5


def test_a_tolerance_takes_the_place_of_the_band():
    true = float(belt().answer)
    assert belt(tolerance="3%").check(true * 1.025)
    assert not gl.Quiz([number(lambda v: 100.5)], tolerance="0.1%").questions("Ada")[0].check(101)


def test_a_mistake_inside_the_band_is_not_right():
    question = number(lambda v: 100.0, mistakes={"No.": lambda v: 100.8})
    assert [question.check(typed).correct for typed in (99.5, 100.3, 100.6)] == [True, True, False]


def test_a_function_that_counts_wants_an_exact_answer(tmp_path):
    gl.Quiz([number(lambda v: 200 + v["x"]), number(lambda v: 402 / 2)]).save(
        tmp_path / "quiz.json"
    )
    count, size = gl.Quiz.load(tmp_path / "quiz.json").questions("Ada")
    assert (count.check(count.answer + 1).correct, size.check(202).correct) == (False, True)


def test_values_are_worked_out_in_order_and_any_unit_keeps_its_spelling():
    question = number(
        lambda v: v["twice"] * v["dip"],
        text="{mass}, {weight}, {weight} kN, {twice}, {rate}, {rate} kg/m and {dip}.",
        vary={"mass": ["60 kg", 70], "rate": ["1.5 kg/m"], "dip": ["-5 °C"]},
        values={"weight": lambda v: f"{10 * v['mass']} N", "twice": lambda v: 2 * v["weight"]},
    )
    assert question.text == "60 kg, 600 N, 0.6 kN, 1200, 1.5 kg/m, 1.5 kg/m and −5 °C."
    assert question.answer == -6000


def test_a_float_that_stands_for_zero_is_zero():
    assert number(lambda v: 100 * math.cos(math.pi / 2), unit="N").check("0")


def test_a_stated_answer_may_have_given_numbers_in_its_text():
    text, pair = "A turns at {A.speed}. Time a turn.", gl.simple_train(20, 60)
    question = gl.question(pair, "number", given={"A": "600 rpm"}, text=text, answer=0.1)
    assert question.text == "A turns at 600 rpm. Time a turn."


def test_the_word_in_is_not_taken_for_inches():
    text = "It opens {x} in {n} turns, or {x} in total; {x} in. all told."
    question = number(lambda v: 1, text=text, vary={"x": ["25.4 cm"], "n": [24]})
    assert question.text == "It opens 25.4 cm in 24 turns, or 25.4 cm in total; 10 in. all told."


def test_a_function_has_the_variants_train_and_its_numbers_as_they_were_written():
    seen = []

    def answer(v):
        seen.append((v["B"], v.train.gears["B"], v["A.speed"], v["efficiency"], v["hours"]))
        return abs(v.motion.speeds["B"]) * 60 * v["hours"]

    question = gl.question(
        gl.simple_train(20, 60),
        given={"A": "600 rpm counterclockwise"},
        efficiency="90%",
        vary={"B": [40, 80], "hours": ["2 h"]},
        parts=[gl.part("speed"), gl.part("number", text="Turns in {hours}?", answer=answer)],
    )
    assert set(seen) == {(teeth, teeth, 600, 90, 2) for teeth in (40, 60, 80)}
    assert {gl.Quiz([question]).questions(name)[0].answer for name in NAMES} == {
        (300, 36_000),
        (150, 18_000),
    }


def test_a_teachers_mistake_joins_those_of_gearlabs_own_ask():
    mistakes = {"You have subtracted the teeth.": lambda v: v["B"] - v["A"]}
    question = gl.question(
        gl.simple_train(20, 60), "reduction", mistakes=mistakes, vary={"B": [80]}
    )
    (asked,) = gl.Quiz([question]).questions("Ada")
    assert [asked.check(typed).mistake for typed in (60, 0.25)] == [*mistakes, "upside_down"]


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (lambda v: 1 / (v["x"] - 3), "the answer failed for x = 3. ZeroDivisionError"),
        (lambda v: math.sqrt(2 - v["x"]), "failed for x = 3. ValueError"),
        (lambda v: v["y"], r'There is no v\["y"\]. Its numbers are "x"'),
        (lambda v: v.train, "has no train"),
        (lambda: 3, "TypeError"),
        (lambda v: math.inf if v["x"] == 2 else 1, "gave inf for x = 2"),
        (lambda v: math.nan, "gave nan for x = 1"),
        (lambda v: None, "gave None for x = 1"),
        (lambda v: v["x"] > 1, "gave False"),
        (lambda v: (-v["x"]) ** 0.5, "must give a finite number"),
        (lambda v: 1e80, "too large or too small"),
        (lambda v: "3 N", "Give a bare number"),
        (3, "must follow each pupil's numbers"),
    ],
)
def test_a_function_that_fails_is_reported_with_its_variant(answer, said):
    with pytest.raises(gl.GearlabError, match=said):
        number(answer)


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ({"text": "Find it."}, "another {x} here"),
        ({"text": "Find 2 times {x}."}, "every number in the text goes in braces"),
        (
            {"text": "Find {odd}.", "values": {"odd": lambda v: v["x"] % 2}},
            "need different answers",
        ),
        ({"values": {"x": lambda v: 1}}, "already a number"),
        ({"values": {"g": 9.81}}, "must be a function"),
        ({"values": {f"n{n}": lambda v: 1 for n in range(21)}}, "at most 20"),
        ({"vary": {"x": ["1 m", "30 cm"]}}, "all in one unit"),
        ({"vary": {"x": ["steel"]}}, "steel"),
        ({"vary": {"x": [1]} | {f"n{n}": [1] for n in range(20)}}, "at most 20"),
        ({"mistakes": {f"No {n}": n for n in range(9)}}, "at most 8"),
        ({"given": {"A": 1}}, "there is no train"),
    ],
)
def test_misuse_says_what_to_do(more, said):
    with pytest.raises(gl.GearlabError, match=said):
        number(lambda v: v["x"], **more)


def test_a_file_has_results_and_no_code_and_is_refused_without_them(tmp_path):
    path = tmp_path / "quiz.json"
    gl.Quiz([belt()]).save(path)
    stored = json.loads(path.read_text("utf-8"))
    assert not re.search("lambda|exp", str(stored))
    del stored["questions"][0]["variants"]
    path.write_text(json.dumps(stored))
    with pytest.raises(gl.GearlabError, match="make the question again"):
        gl.Quiz.load(path)


@pytest.mark.parametrize("feedback", [False, True])
def test_a_page_has_the_results_only_if_it_gives_feedback(feedback):
    question = gl.question(
        text="It is {x}.",
        vary={"x": [1, 2]},
        values={"step": lambda v: 7650 + v["x"]},
        parts=[
            gl.part(
                "number",
                text="And?",
                answer=lambda v: 4320 + v["x"],
                mistakes={"Sesame": lambda v: 8765},
            ),
            gl.part("choice", text="Which?", choices=["Up", "Down"], answer=lambda v: "Down"),
            gl.part("written", text="Why?", answer="Sesame"),
        ],
    )
    quiz = gl.Quiz([question], feedback=feedback)
    quiz.questions("Ada")[0].check(
        ["1", "Up", ""]
    )  # Whatever that leaves in a cache stays behind too.
    held = b64decode(pack([quiz]).state)
    for secret in (4321, 4322, 7651, 7652, 8765):
        assert (pickle.dumps(secret, 2)[2:-1] in held or b"%d" % secret in held) == feedback
    assert (b"Sesame" in held) == feedback
    (presenter,) = pickle.loads(held)
    for name in NAMES[:5]:
        (copy,), (own,) = presenter.question.questions(name), quiz.questions(name)
        assert (copy.text, copy.parts[1].answer == "Down") == (own.text, feedback)


def test_a_hand_in_is_marked_by_the_numbers_that_it_was_shown_and_holds_no_others(tmp_path):
    def quiz(answer):
        values = {"shown": lambda v: 2 * v["x"]}
        return gl.Quiz([number(answer, text="Split {shown} in {=two}.", values=values)])

    box = gl.AnswerBox(quiz(lambda v: 0))  # Its key is wrong, and is mended before marking.
    ask(box, "start", "Ada")
    shown = int(re.search(r"\d+", box._channel.shown["asked"]["question"]["parts"][0]["text"])[0])
    ask(box, "check", 0, shown // 2)
    ask(box, "hand_in")
    text = box._channel.shown["handIn"]["fileText"]
    assert json.loads(text)["numbers"] == [{"shown": str(shown)}]
    (tmp_path / "ada.json").write_text(text)
    assert quiz(lambda v: v["x"]).mark(tmp_path).scores == {"Ada": 1}


@pytest.mark.parametrize("kind", ["png", "jpeg", "svg"])
def test_a_picture_is_known_by_its_content_and_is_in_the_quiz_file(tmp_path, kind):
    (tmp_path / "belt.dat").write_bytes(bitmap(kind))
    gl.Quiz([belt(picture=tmp_path / "belt.dat")]).save(tmp_path / "quiz.json")
    quiz = gl.Quiz.load(tmp_path / "quiz.json")
    paper = quiz.worksheets(["Ada"], tmp_path)[0].read_text("utf-8")
    for html in (paper, quiz.questions("Ada")[0]._repr_html_()):
        held = re.search(rf'<img src="data:image/{kind}[+\w]*;base64,(.*?)"', html)[1]
        assert b64decode(held) == (tmp_path / "belt.dat").read_bytes()


def test_an_svg_is_never_put_into_a_page_as_markup(tmp_path):
    question = belt(picture=SCRIPTED)
    paper = gl.Quiz([question]).worksheets(["Ada"], tmp_path)[0].read_text("utf-8")
    shown = [
        paper,
        question._repr_html_(),
        question._repr_svg_(),
        str(gl.AnswerBox(question)._channel.shown),
    ]
    assert all("data:image/svg+xml;base64," in each and "alert" not in each for each in shown)


@pytest.mark.parametrize(
    "url", ["https://example.invalid/a.png", 'data:image/png;base64,AA"onload="x', 3]
)
def test_a_quiz_file_can_name_no_other_picture(tmp_path, url):
    gl.Quiz([belt(picture=SCRIPTED)]).save(path := tmp_path / "quiz.json")
    stored = json.loads(path.read_text("utf-8"))
    stored["questions"][0]["picture"] = url
    path.write_text(json.dumps(stored))
    with pytest.raises(gl.GearlabError, match="picture is damaged"):
        gl.Quiz.load(path)


@pytest.mark.parametrize(
    ("picture", "said"),
    [
        ("no such file.png", '"no such file.png" could not be opened'),
        (b"GIF89a", "not a PNG, a JPEG or an SVG"),
        ("<html></html>", "not a PNG, a JPEG or an SVG"),
        ("<svg><g></svg>", "SVG is not valid"),
        (b"\x89PNG\r\n\x1a\n...", "cut short"),
        (b"\xff\xd8\xff" + bytes(10**6), "larger than 1 MB"),
        (3, "picture is the name of"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_picture_is_refused_with_the_reason(picture, said):
    with pytest.raises(gl.GearlabError, match=said):
        belt(picture=picture)


def test_sizes_that_only_the_trains_picture_showed_must_be_in_the_text():
    with pytest.raises(gl.GearlabError, match="another {B} here"):
        gl.question(
            gl.simple_train(20, 60), "reduction", text="?", picture=SCRIPTED, vary={"B": [40, 80]}
        )
