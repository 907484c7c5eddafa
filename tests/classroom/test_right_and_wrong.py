"""The rules for what is marked right, each with its examples."""

from fractions import Fraction as F
from html import unescape

import pytest

import gearlab as gl
from tests.widgets.page import ask

PAIR = gl.simple_train(20, 60)


def speed(*teeth, rpm=600, **more):
    train = gl.simple_train(*teeth) if isinstance(teeth[0], int) else gl.compound_train(*teeth)
    return gl.question(train, "speed", given={"A": f"{rpm} rpm"}, **more)


def stated(answer, **more):
    return gl.question(PAIR, "number", text="How much?", answer=answer, **more)


def two_thirds(**more):
    return gl.question(gl.simple_train(30, 20), "reduction", **more)


def close_call(**more):
    """Multiplying the stages gives 146.88, and adding them 148.15."""
    return speed((17, 35), (12, 24), rpm=F("146.88") * 70 / 17, **more)


RULES = {
    "a count": (gl.question(gl.simple_train(10, 119), "teeth"), "119|119.0", "120|119.2"),
    "a stated count": (stated(119, tolerance="5%"), "119", "120|118.9"),
    "a fraction": (two_thirds(tolerance="5%"), "2/3|4:6|1:1.5", "67/100|33:50"),
    "rounded or cut": (two_thirds(), "0.67|0.666|0.667|0.66|.6666667", "0.7|0.669|0.6|0.68"),
    "exact": (
        speed(40, 20),
        "1200|1.2e3|1200.0|1,200",
        "1204|1195|1200.4|1199|1200 teeth|1200:1|1200,000|1200 rpm or 1204 rpm|1204 or 1200",
    ),
    "a ratio either way up": (speed(28, 54, rpm=1000), "518.13|519|518|520|518.5", "521|517|510"),
    "a third": (speed(20, 60), "199.8|199.98|200", "201|199|200.3|198"),
    "against one": (
        gl.question(gl.simple_train(13, 1910), "reduction"),
        "147:1|146.9:1",
        "147/1|148:1",
    ),
    "stated": (stated(453, unit="N"), "452.9|453.4|450|0.4529 kN", "454|452|453.5"),
    "stated with a zero": (stated("2.50", unit="m"), "2.5|2.503", "2.54|2.46"),
    "stated to places": (stated(2.5, unit="m", places=2), "2.50|2.503", "2.54"),
    "stated to a figure": (stated(6, unit="m"), "6|6.04", "6.28|5.6"),
    "stated as a fraction": (stated("1/4"), "0.25|1/4", "0.254"),
    "places": (two_thirds(places=1), "0.7|0.6|0.67|2/3", "0.8|1"),
    "no places": (two_thirds(places=0), "1|0.7|0.667", "0.8|2"),
    "figures": (speed(28, 54, rpm=1000, figures=1), "500|519", "600|510"),
    "in the text": (two_thirds(text="Find it to one decimal place."), "0.7", "0.8"),
    "the nearest": (speed(20, 70, rpm=50, text="How fast, to the nearest rpm?"), "14|14.3", "15"),
    "the nearest ten": (speed(20, 70, rpm=230, text="To the nearest 10 rpm?"), "70|66", "80"),
    "not the nearest": (speed(20, 70, rpm=50, text="How fast is the nearest gear?"), "14.3", "14"),
    "coarse": (speed(20, 70, rpm=6.9, places=0), "2|1|1.97", "3|7"),
    "multiplied first": (speed(43, 38, rpm=2850), "3225|3240|3236.8", "3250|3210"),
    "e over 1 + e": (
        gl.question(gl.planetary_train(20, 20, 60), "speed", given={"sun": "1440 rpm"}),
        "360|361",
        "363|356",
    ),
    "the crown's speed": (
        gl.question(gl.differential(11, 45), "speed", given={"pinion": 960, "left": -225}),
        "244|245|245 anticlockwise",
        "247|245 clockwise",
    ),
    "by the power": (
        gl.question(
            gl.simple_train(83, 19),
            "load",
            given={"A": "720 rpm"},
            loads={"A": 18},
            efficiency="96%",
        ),
        "3.96|3.98",
        "4.05",
    ),
    "a band": (speed(40, 20, tolerance="2%"), "1176|1204|1224|20.3 rev/s", "1175|1225|2400/2.1"),
    "a narrow band": (two_thirds(tolerance="0.1%"), "0.667|2/3", "0.67"),
    "no band": (two_thirds(tolerance="0%"), "2/3", "0.667"),
}


@pytest.mark.parametrize(("question", "right", "wrong"), RULES.values(), ids=RULES)
def test_what_is_right(question, right, wrong):
    right, wrong = right.split("|"), wrong.split("|")
    assert [typed for typed in right + wrong if question.check(typed)] == right


@pytest.mark.parametrize("tolerance", [None, "5%"])
def test_an_answer_that_is_nearer_to_a_mistake_is_not_right(tolerance, tmp_path):
    question = close_call(tolerance=tolerance)
    assert question.check("147")
    assert question.check("149").mistake == "added"
    (tmp_path / "a.csv").write_text("Name,1\nAda,149\nBen,147\n")
    notes = gl.Quiz([question]).mark(tmp_path / "a.csv").notes
    is_noted = ['Ada, question 1: "149" is close to the answer' in note for note in notes]
    assert is_noted == [True] * bool(tolerance)


def test_a_ratio_rounded_to_three_figures_is_right_for_every_pair():
    pairs = [(a, b) for a in range(12, 60, 3) for b in range(13, 100, 4)]
    for a, b in pairs:
        question = speed(a, b, rpm=1000)
        for result in (1000 / float(f"{b / a:.3g}"), 1000 * float(f"{a / b:.3g}")):
            assert all(question.check(f"{result:{way}}") for way in (".2f", ".3g", "")), (a, b)
        assert not any(question.check(f"{1000 * a / b * off:.4f}") for off in (0.9931, 1.0069))


def test_a_quizs_tolerance_reaches_each_question_that_has_none():
    questions = [speed(40, 20), speed(40, 20, tolerance="1%"), "belt", gl.exercise("belt", 1)]
    quiz = gl.Quiz(questions, tolerance=" 2 %")
    nearly = [bool(q.check(float(q.answer) * 1.015)) for q in quiz.questions("Ada")]
    assert (quiz.tolerance, nearly) == ("2%", [True, False, True, True])


@pytest.mark.parametrize(
    ("more", "wanted"),
    [
        ({}, "Give it exactly, or to three significant figures."),
        ({"places": 1}, "Give it to 1 decimal place."),
        ({"text": "How fast, to one decimal place?"}, "Give it to 1 decimal place."),
        ({"figures": 4}, "Give it to 4 significant figures."),
        ({"tolerance": "0.2%"}, "Give it to within 0.2%."),
    ],
)
def test_the_screen_the_sheet_and_the_advice_ask_for_the_same_accuracy(more, wanted, tmp_path):
    question = speed(28, 54, rpm=1000, **more)
    box = gl.AnswerBox(quiz := gl.Quiz([question]))
    ask(box, "start", "Ada")
    said = [
        question.check("521").message,
        gl.AnswerBox(question)._channel.shown["question"]["prompt"],
        box._channel.shown["asked"]["question"]["prompt"],
        unescape(quiz.worksheets(["Ada"], tmp_path)[0].read_text(encoding="utf-8")),
    ]
    assert [(wanted in each, each.count("Give it")) for each in said] == [(True, 1)] * 4


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ({"tolerance": 0.5}, 'a percentage, as in "2%"'),
        ({"tolerance": "-1%"}, "from 0% to 50%"),
        ({"tolerance": "lots%"}, "not a number"),
        ({"places": 1, "figures": 2}, "not both"),
        ({"places": -1}, "places must be"),
        ({"figures": 0}, "figures must be"),
    ],
)
def test_an_accuracy_that_makes_no_sense_is_refused(more, said):
    with pytest.raises(gl.GearlabError, match=said):
        two_thirds(**more)


def test_a_count_takes_no_places():
    with pytest.raises(gl.GearlabError, match="60 teeth, which must be given exactly"):
        gl.question(PAIR, "teeth", places=1)


@pytest.mark.parametrize("typed", ["-", " − ", "—", ""])
def test_a_dash_is_no_answer(typed):
    assert gl.question(PAIR, "direction").check(typed).message.startswith("No answer was given.")


@pytest.mark.parametrize(
    ("stages", "answer", "wrong"),
    [
        ([gl.Wheel(500), gl.Wheel(100)], 5, {"1/5": "upside_down", "1": "stage", "10": "radius"}),
        ([gl.Wheel(radius=300, kind="crank"), (15, 45), gl.Wheel(200)], 9, {"4.5": "radius"}),
        ([gl.Belt(40, 120)], 3, {"1:3": "upside_down"}),
        ([(15, 45), gl.Wheel(200)], 3, {"-3": "sign"}),
    ],
)
def test_a_velocity_ratio_is_between_two_rims_or_else_two_shafts(stages, answer, wrong):
    own = gl.question(gl.drive(*stages), "velocity_ratio")
    (question,) = gl.Quiz([own], convention="driver:driven").questions("Ada")
    assert (question.answer, "Find the velocity ratio" in question.text) == (answer, True)
    assert question.check(f"VR = {answer}:1").message == f"Correct. The velocity ratio is {answer}."
    assert {typed: question.check(typed).mistake for typed in wrong} == wrong


def test_a_velocity_ratio_to_a_rack_needs_its_pitch():
    jack = gl.question(gl.drive(gl.Wheel(400), gl.Rack(20, "5 mm")), "velocity_ratio")
    assert jack.check("12.56")  # 3.14 × 400 mm, for each 100 mm.
    with pytest.raises(gl.GearlabError, match="Give the rack a pitch"):
        gl.question(gl.drive(gl.Wheel(400), gl.Rack(20)), "velocity_ratio")


@pytest.mark.parametrize("stage", [gl.Worm(1, 40), gl.Worm(1, 40, "left"), gl.Bevel(10, 400)])
def test_a_direction_that_a_pupil_cannot_know_is_not_marked(stage):
    question = gl.question(gl.drive(stage), "speed", given={"A": "600 rpm"})
    said = {question.check(typed).message for typed in ("15 cw", "15 rpm anticlockwise", "-15")}
    assert said == {"Correct. B turns at 15 rpm."}


def test_a_question_that_needs_a_worms_hand_gives_it():
    worm = gl.drive(gl.Worm(1, 40))
    assert "right-hand" in gl.question(worm, "direction").text
    own = gl.question(worm, "direction", text="Which way?")
    assert own.text == "Which way? A has a right-hand thread."
    assert gl.question(worm, "direction", text="A right-hand worm.").text == "A right-hand worm."


def test_only_a_differential_has_advice_about_a_crown():
    coin = gl.lesson_quiz(5).questions("Ada")[0]
    alone = gl.question(coin.train, "speed_ratio")
    assert alone.check("2").mistake == "carrier"
    assert not any("crown" in alone.check(typed).message for typed in ("2", "77"))
    axle = gl.question(gl.differential(12, 48), "speed", given={"crown": 10, "left": 8})
    assert "riding on the crown" in axle.check("77").message
