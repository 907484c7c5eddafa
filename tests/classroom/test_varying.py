"""Each pupil's own numbers, and the kinds and difficulties of exercises."""

import re
from fractions import Fraction as F
from math import pi, prod

import pytest

import gearlab as gl
from gearlab.classroom.generators import EVERY_KIND
from gearlab.drawing.core.scene import labels_in
from tests.classroom.pictures import scene_of

PAIR = gl.simple_train(20, 60)
KINDS = [kind.name for kind in EVERY_KIND]


def drawn(question, count=40):
    quiz = gl.Quiz([question])
    return [quiz.questions(number)[0] for number in range(count)]


def speed(train=PAIR, **more):
    return gl.question(train, "speed", given={"A": "600 rpm"}, **more)


def test_the_text_the_picture_and_the_answer_follow():
    own = speed(vary={"A": range(10, 31), "B": range(30, 91), "A.speed": [300, 600, 900]})
    assert own.answer == 200
    variants = drawn(own)
    assert len(set(variants)) > 25
    for question in variants[:10]:
        a, b, rpm = map(int, re.findall(r"\d+", question.text))
        assert question.answer == F(rpm * a, b)
        assert {str(a), str(b)} <= {label.text for label in labels_in(scene_of(question).parts)}


@pytest.mark.parametrize(
    "text",
    [
        "A has {A} teeth and runs at {A.speed}. B has {B}.",
        "A {A}-tooth gear, at {A.speed}rpm, drives {B}T.",
        "A has {A} teeth and runs at {A.speed} rev/s. It drives one of {B} teeth.",
    ],
)
def test_a_teachers_own_text_follows(text):
    vary = {"A": range(40, 81, 4), "B": [10, 15, 20], "A.speed": ["30 rpm", "45 rpm", "60 rpm"]}
    own = gl.question(gl.simple_train(60, 20), "speed", given={"A": "60 rpm"}, text=text, vary=vary)
    for question in drawn(own):
        a, rpm, b = map(F, re.findall(r"\d+(?:\.\d+)?", question.text))
        rpm *= 60 if "rev/s" in text else 1
        assert (question.train.gears, question.answer) == ({"A": a, "B": b}, F(rpm * a, b))


def test_what_a_hidden_size_is_found_from_follows_too():
    text = "A wheel at {A.speed} must turn {B} teeth at {B.speed}. How many teeth has it?"
    given, vary = {"A": "20 rpm", "B": "1000 rpm"}, {"A": range(300, 901, 15)}
    own = gl.question(gl.simple_train(750, 15), "teeth", of="A", given=given, text=text, vary=vary)
    for question in drawn(own):
        slow, teeth, fast = map(int, re.findall(r"\d+", question.text))
        assert question.answer * slow == teeth * fast


def test_diameters_loads_and_the_efficiency_vary():
    winch = gl.drive(
        gl.Wheel(radius="40 cm", kind="crank"), (15, 90), gl.Wheel("20 cm", kind="drum")
    )
    vary = {
        "A": [30, 40],
        "D": ["10 cm", "20 cm"],
        "A.load": [50, 80],
        "efficiency": ["60%", "80%"],
    }
    text = "A {A} crank, a {D} drum, {A.load} and {efficiency}."
    own = gl.question(winch, "load", loads={"A": "50 N"}, efficiency="80%", text=text, vary=vary)
    variants = drawn(own)
    for question in variants:
        crank, drum, effort, share = map(int, re.findall(r"\d+", question.text))
        assert question.answer == F(effort * crank * 6 * 2 * share, drum * 100)
    assert len(set(variants)) > 10


def test_whole_answers_are_used_where_there_are_enough_and_are_likelier_where_there_are_few():
    assert {q.answer.denominator for q in drawn(speed(vary={"B": range(21, 101)}))} == {1}
    few = [q.answer.denominator for q in drawn(speed(vary={"B": range(59, 68)}), 200)]
    assert len(set(few)) > 1
    assert few.count(1) > 55  # One of the six that are kept.


def test_a_ring_follows_and_only_sets_that_can_be_built_are_used():
    shape = gl.planetary_train(18, 12, planets=3)
    trains = {q.train for q in drawn(gl.question(shape, "reduction", vary={"sun": range(12, 40)}))}
    assert len(trains) > 3
    assert all(train.fit().ok and train.planets == shape.planets for train in trains)


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ({"vary": {"B": range(1, 6)}}, "no variant.* of 5 tried.* at least 6 teeth"),
        ({"vary": {"B": [3, 60]}}, "no variant"),
        ({"vary": {"B": []}}, "is empty"),
        ({"vary": {"B": 40}}, "must be a list"),
        ({"vary": ["B"]}, "by name"),
        ({"vary": {"X": [1]}}, "not in the train"),
        ({"vary": {"B": [40.5]}}, "whole number"),
        ({"vary": {"B": range(10**9)}}, "at most 1,000"),
        ({"vary": {"B": ["5 rpm"]}}, "does not start from"),
        ({"vary": {"A": ["5 m/s"]}}, "must be a turning speed"),
        ({"vary": {"efficiency": [0.9]}}, "give the question one"),
        ({"vary": {"A": ["5 rpm"]}, "text": "How fast is B?"}, r"Write \{A.speed\} where"),
        ({"vary": {"B": [30]}, "text": "It has {b} teeth."}, r"\{b\}, which is no number.* \{B\}"),
    ],
)
def test_a_vary_that_cannot_work_is_refused(more, said):
    with pytest.raises(gl.GearlabError, match=said):
        speed(**more)


@pytest.mark.parametrize("where", ["text", "hint"])
@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("A motor at 600 rpm drives it.", "{A.speed} for 600 rpm"),
        ("It has a gear ratio of 3.", "{reduction} for 3"),
        ("The ratio is 3:1.", "{reduction}"),
        ("Divide by 60 for rev/s.", "{=60} if that is only itself"),
        ("See figure 7.", "{=7}"),
        ("It drives 60T.", "{B}"),
        ("A has twenty-one teeth.", "{=twenty-one}"),
        ("B is twice as large.", "{=twice}"),
        ("B turns at a third of the speed.", "{=third}"),
        ("Half of it is lost.", "{=Half}"),
        ("It is three times as slow.", "{=three}"),
        ("A single-start worm.", "{=single}"),
        ("It turns ⅓ as fast.", "{=⅓}"),
    ],
)
def test_a_number_outside_braces_is_refused_with_the_way_to_write_it(where, words, advice):
    with pytest.raises(gl.GearlabError, match=f"number in the {where}.*{re.escape(advice)}"):
        speed(vary={"B": range(30, 91, 10)}, **{where: words})
    assert speed(**{where: words}).check("200")  # With nothing to vary, it is true as it stands.


def test_the_text_and_the_hint_are_true_of_each_pupils_numbers():
    text = "A motor at {A.speed} drives a gearbox with a gear ratio of {reduction}."
    hint = "B has {B} teeth. Divide by {=60} for rev/s, and check it {=twice}."
    own = speed(vary={"B": range(30, 91, 10)}, unit="rev/s", text=text, hint=hint)
    for question in drawn(own):
        rpm, ratio = map(F, re.findall(r"\d+(?:\.\d+)?", question.text))
        assert question.answer == rpm / ratio / 60
        said = f"B has {20 * ratio} teeth. Divide by 60 for rev/s, and check it twice."
        assert question.check("777").message == f"Not yet. {said}"


def test_a_digit_in_a_members_name_is_no_number():
    pair = gl.Train({"A": 20, "p2": 60}, [("A", "p2")])
    assert speed(pair, vary={"p2": [30]}, text="How fast is p2?").text == "How fast is p2?"


def test_the_words_after_braces_are_not_doubled_or_taken_for_a_unit():
    belt, text = gl.drive(gl.Belt(40, 120)), "{B} in diameter, {A.load}, at {efficiency}%."
    own = gl.question(belt, "load", loads={"A": 5}, efficiency="90%", text=text, vary={"B": [80]})
    assert own.text == "120 mm in diameter, 5 N m, at 90%."
    numbered = gl.Train({"1": 20, "2": 60}, [("1", "2")])
    own = gl.question(numbered, "reduction", text="Gear 2 has {2} teeth.", vary={"2": [40]})
    assert own.text == "Gear 2 has 60 teeth."


def test_a_question_on_a_ratio_cannot_have_that_in_braces():
    with pytest.raises(gl.GearlabError, match="no number of this question"):
        gl.question(PAIR, "reduction", vary={"B": [40]}, text="Is it {reduction}?")


def test_a_unit_after_braces_is_not_written_twice():
    belt, text = gl.drive(gl.Belt(40, 120)), "{A} cm at {A.speed} RPM, and {B}."
    assert speed(belt, text=text).text == "4 cm at 600 RPM, and 120 mm."


def test_no_variant_reverses_a_speed_that_is_stated():
    given, vary = {"sun": "100 rpm", "ring": "-30 rpm"}, {"ring.speed": [20, 30, 50, 60]}
    own = gl.question(
        gl.planetary_train(30, 24, held=None), "teeth", of="sun", given=given, vary=vary
    )
    assert {"carrier turns clockwise" in question.text for question in drawn(own)} == {True}


def by_hand(question):
    """Work a new kind's answer from its text alone."""
    text = question.text
    sizes = [int(n) for n in re.findall(r"\((\d+) (?:teeth|start|mm)", text)]
    last = sizes.pop() if question.kind in ("rack", "bicycle") else None
    sizes = sizes[::2] if len(sizes) == 3 else sizes  # The middle one is an idler.
    ratio = prod(F(a, b) for a, b in zip(sizes[::2], sizes[1::2], strict=True))
    if question.kind == "torque":
        share = re.search(r"(\d+)%", text)
        return int(re.search(r"is (\d+) N m", text)[1]) / ratio * F(
            int(share[1]) if share else 100, 100
        ), ratio
    rpm = int(re.search(r"at (\d+) rpm", text)[1]) * ratio
    if question.kind == "rack":
        return rpm * last * int(re.search(r"(\d+) mm apart", text)[1]) / F(
            60 if "mm/s" in text else 1
        ), ratio
    per_turn = {"rpm": 1, "m/s": pi * (last or 0) / 60_000, "km/h": pi * (last or 0) * 60 / 10**6}
    return rpm * per_turn[question.unit], ratio


@pytest.mark.parametrize("kind", KINDS[5:])
@pytest.mark.parametrize("difficulty", [None, 1, 2, 3])
def test_each_new_kind_agrees_with_its_own_text(kind, difficulty):
    questions = [gl.exercise(kind, seed, difficulty=difficulty) for seed in range(25)]
    for question in questions:
        answer, ratio = by_hand(question)
        assert question.answer == pytest.approx(answer, rel=1e-12)
        assert question.check(f"{float(answer):.3g} {question.unit}")
        if ratio != 1:
            inverted = answer * (ratio**2 if kind == "torque" else ratio**-2)
            assert question.check(f"{float(inverted):.4g}").mistake == "upside_down"
        assert difficulty != 1 or answer.denominator == 1
    assert len(set(questions)) > 15


@pytest.mark.parametrize(
    ("kind", "fewest"), [*zip(KINDS, [2, 2, 4, 2, 3, 2, 2, 2, 1, 3, 2], strict=True)]
)
def test_difficulty_1_has_the_fewest_gears_and_3_has_no_fewer(kind, fewest):
    for seed in range(15):
        easy, hard = (gl.exercise(kind, seed, difficulty=n) for n in (1, 3))
        assert len(easy.train.gears) + len(easy.train.diameters) == fewest
        assert len(hard.train.members) >= len(easy.train.members)
        assert easy.check(easy.answer)
        assert hard.check(hard.answer)


@pytest.mark.parametrize("kind", ["simple", "compound", "planetary", "missing_gear"])
@pytest.mark.parametrize("difficulty", [None, 1, 3])
def test_a_convention_keeps_an_exercises_train(kind, difficulty):
    for seed in range(8):
        plain, up, down = (
            gl.exercise(kind, seed, difficulty=difficulty, convention=way)
            for way in (None, "driven:driver", "driver:driven")
        )
        assert plain.train == up.train == down.train
        assert "speed ratio" not in up.text + up.check(up.answer).message + up.check(977).message
        wanted = (
            (plain.answer,) * 2
            if kind == "missing_gear"
            else (1 / abs(plain.answer), abs(plain.answer))
        )
        assert (up.answer, down.answer) == wanted


@pytest.mark.parametrize("difficulty", [0, 4, "hard", True])
def test_a_difficulty_is_1_2_or_3(difficulty):
    with pytest.raises(gl.GearlabError, match="from 1 to 3"):
        gl.exercise("belt", difficulty=difficulty)
