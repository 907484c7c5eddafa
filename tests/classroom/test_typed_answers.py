"""Speeds and ratios as pupils type them, with units, words and working."""

from fractions import Fraction as F
from math import pi

import pint
import pytest

import gearlab as gl
from tests.classroom.test_own_questions import LIFT, PAIR, speed


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "200",
            "200rpm",
            "200 RPM",
            "200 r.p.m.",
            "200 rev/min",
            "200 revs per minute",
            "200 min⁻¹",
        ),
        *("-200 rpm", "200 rpm anticlockwise", "200 anti-clockwise", "200 rpm (ACW)", "200 revs"),
        *("B turns at 200 rpm in the opposite direction", "200 in the opposite direction to A"),
        *(
            "3.33 rev/s",
            "10/3 rev/s",
            "20.9 rad/s",
            "200 rpm = 3.33 rev/s",
            "speed = 200 rpm",
            "200,0",
        ),
        *("200 revolutions in a minute", "2.00 x 10^2 rpm", 200, F(-200), 200.0),
        pint.Quantity(200, "rpm"),
    ],
    ids=str,
)
def test_a_speed_is_read_as_pupils_write_it(typed):
    assert speed().check(typed)


@pytest.mark.parametrize(
    "typed", ["200 rmp", "200 or 1800", "200 rpm or 5 rev/s", "600/3 x 2", "fast"]
)
def test_what_is_not_one_speed_is_unreadable(typed):
    assert speed().check(typed).mistake == "unreadable"


@pytest.mark.parametrize(
    "typed", ["4.16 m/min", "4.16 m", "4,160 mm", "416 cm per minute", "69.3 mm/s"]
)
def test_a_racks_travel_may_be_in_any_unit(typed):
    assert speed(LIFT, "240 rpm", unit="mm/min").check(typed)


def test_a_school_value_of_pi_is_right():
    for teeth in range(13, 40):
        question = speed(gl.drive(gl.Chain(48, teeth), gl.Wheel("0.7 m")), "60 rpm", unit="m/s")
        assert all(question.check(f"{48 / teeth * 0.7 * each:.3g}") for each in (pi, 3.14, 22 / 7))


def test_an_answer_may_be_zero():
    question = gl.question(gl.differential(12, 60), "speed", given={"pinion": 500, "left": -200})
    assert (question.answer, question.check("0").correct, question.check("5").correct) == (
        0,
        True,
        False,
    )


@pytest.mark.parametrize("names", [("1", "2"), ("D", "E"), ("10", "0"), ("N", "m")])
def test_a_members_name_is_never_taken_out_of_a_number(names):
    pair = gl.Train(dict(zip(names, (20, 40), strict=True)), [names])
    question = speed(pair, "240 rpm")
    assert all(
        map(question.check, ["120", "120 rpm", "1.2e2", f"gear {names[1]} turns at 120 rpm"])
    )
    assert not any(map(question.check, ["2120", "1202", "10", "1200"]))
    assert gl.question(pair, "reduction").check("2 to 1")


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "600 x 20 / 60 = 200 rpm",
            "600 rpm × 1/3 = 200",
            "20x10=200",
            "N2 = 200 rpm",
            "appr 200",
        ),
        *("200·0 rpm", "200 times a minute", "it turns 200 times in one minute", "RPM is 200"),
        *("200 per minute", "20π/3 rad/s", "'-200", "the speed on B is 200"),
    ],
)
def test_working_and_phrases_round_a_speed_are_passed_over(typed):
    assert speed().check(typed)


def test_a_comma_before_three_digits_is_a_thousands_mark():
    assert speed().check("1,800").mistake == "upside_down"
    assert speed(given="9375 rpm").check("3,125")
    assert (speed().check("7,777").correct, speed().check("7,777").mistake) == (False, None)


@pytest.mark.parametrize(
    ("given", "typed", "choices"),
    [
        ("9.375 rpm", "3,125", "3125 or 3.1250"),
        ("9000 rpm", "3.000 rpm", "3000 or 3,"),
        ("3600 rpm", "1200,000", "1200000 or 1200,"),
    ],
)
def test_an_answer_that_is_right_only_the_other_way_is_asked_about(given, typed, choices):
    question = speed(given=given)
    feedback = question.check(typed)
    assert (feedback.mistake, choices in feedback.message) == ("unreadable", True)
    retyped = [question.check(each.strip(",")) for each in choices.split(" or ")]
    assert sorted(map(bool, retyped)) == [False, True]
    assert "unreadable" not in [each.mistake for each in retyped]


@pytest.mark.parametrize(
    ("given", "typed"),
    [
        *(("45000 rpm", each) for each in ("15'000", "15’000 rpm", "15 000", "15,000.0")),
        *(("960 rpm", each) for each in ("320 1/min", "320/min", "320 min-1")),
        *(("6000 rpm", each) for each in ("slower, 2000 rpm", "2000 rpm, slower than A")),
        *(("600 rpm", each) for each in ("ratio 3:1 so 200 rpm", "ratio = 3, speed = 200")),
        *(("600 rpm", each) for each in ("a) 200", "(b) 200 rpm", "Q1: 200", "2) 200")),
        *(("600 rpm", each) for each in ("A = 600 rpm, B = 200 rpm", "600 x (20/60) = 200")),
        *(("600 rpm", each) for each in ("B is 3 times bigger so 200", "200 because B is bigger")),
    ],
)
def test_a_speed_is_found_among_labels_remarks_and_reasons(given, typed):
    assert speed(given=given).check(typed)


@pytest.mark.parametrize(
    "typed",
    ["faster, 200 rpm", "200 times slower", "200 so 1800 or 200", "not 200", "A turns at 200"],
)
def test_a_remark_that_undoes_a_speed_leaves_it_to_the_teacher(typed):
    assert speed().check(typed).mistake == "unreadable"


def test_a_gear_ratio_may_say_which_gear_is_faster():
    question = gl.question(gl.simple_train(15, 60), "reduction", convention="driven:driver")
    said = ["4:1, A is faster", "4:1 (B is slower)", "4:1 so B turns at 150 rpm", "4 times slower"]
    assert all(map(question.check, said))
    assert question.check("4:1, B is faster").mistake == "unreadable"
    assert question.check("1:4, A is faster").mistake == "upside_down"


def test_a_count_may_name_what_it_counts():
    count = gl.question(PAIR, "number", text="How many sockets are left?", answer=5)
    assert all(
        map(count.check, ["5 gears", "5 sockets", "there are 5", "A makes 5 turns", "5 turns of A"])
    )
    assert [count.check(typed).mistake for typed in ("5 dozen", "5 rpm")] == ["unreadable"] * 2
    assert gl.question(PAIR, "teeth").check("60 gears").mistake == "unit"


def test_full_width_letters_are_read_and_an_accountants_brackets_are_asked_about():
    assert speed().check("２００ ｒｐｍ ＡＣＷ")
    assert gl.question(PAIR, "speed_ratio").check("(0.333)").mistake == "unreadable"


def test_a_ratio_may_be_called_by_its_name():
    written = ["the reduction is 3", "3:1 reduction", "velocity ratio is 3:1"]
    assert all(map(gl.question(PAIR, "reduction").check, written))


ASKED = {
    "speed": speed(),
    "reduction": gl.question(PAIR, "reduction"),
    "signed": gl.question(gl.simple_train(20, 30, 60), "speed_ratio"),
    "teeth": gl.question(PAIR, "teeth"),
    "diameter": gl.question(gl.drive(gl.Belt(40, 120)), "diameter"),
    "direction": gl.question(PAIR, "direction"),
}


@pytest.mark.parametrize(
    ("asked", "right", "wrong", "unread"),
    [
        (
            "speed",
            "200 rpm (GR=3)|200 rpm (60/20=3)|200 rpm. Ratio = 3|200 rpm using ratio = 3"
            "|600x20/60=200 (60/20=3)|200 rpm when A = 600|60/20=3, 600/3=200|GR = 3, speed = 200"
            "|60/20=3 then 600/3=200|200 (rpm)|200 rpm for B|Q1 200|1)200|speed - 200 rpm"
            "|200 rpm, 3 times slower|T2=200|600 rpm / 3 = 200|200 rpm - anticlockwise"
            "|60/20=3 so 200 rpm|200 rpm because 60/20=3|200 because 600/3|10x(12+8)=200|rpm = 200"
            "|200 rpm (using pi=3.14)|ω_B = 200|10(12+8)=200|63.66xπ=200",
            "1800 rpm (600/3=200)|1800 rpm (using A=200)|1200-tooth",
            "B=200 rpm A=600 rpm|A = 200|input = 200|3:1 200rpm|200 rpm in the direction of A"
            "|600x3=1800, 600/3=200|1800 rpm wrong = 200|1. 200|600 - 400"
            "|1800 so 200|200 (or 600x3=1800)|200 (maybe 600x3=1800)|200 rpm (ans = 1800)"
            "|200 because it is 1800|200 rpm because B is faster|200 rpm (input)|200 = A|loss = 200"
            "|200 rpm slower than A|200 rpm - ratio = 3|200 - ratio = 3|200 rpm - 60/20=3|200 rpm: 60/20=3"
            "|200 rpm / ratio = 3|600/3=200, check: 200x3=600|600/3=200, 200x3=600",
        ),
        (
            "reduction",
            "3:1 (A=20, B=60)|3:1 - reduction|3:1 - slower|Ratio - 3:1|36:12 -> 3:1|A:B = 3:1"
            "|A turns 3 times for each turn of B",
            "-3|ratio -3",
            "B turns 3 times for each turn of A|B is 3 times as fast as A|1:3 so 3 times slower"
            "|3:1 so 1/3 speed",
        ),
        (
            "signed",
            "1/3 - same way|1/3, +ve",
            "1/3, -ve|- 1/3|-(1/3)|(-)0.333",
            "Answer - 1/3|1/3 -|B = 1/3",
        ),
        (
            "teeth",
            "60-tooth gear|60 - teeth|B - 60 teeth|t2=60|no. of teeth = 60",
            "61-tooth",
            "A = 60",
        ),
        (
            "diameter",
            "120 mm (r=60)|diameter - 120mm|120 in diameter|d = 2 x 60 = 120",
            "240 mm (r=120)",
            "radius = 120 mm",
        ),
        (
            "direction",
            "in an anticlockwise direction|It will go anticlockwise|anti-CW"
            "|A turns clockwise and B turns anticlockwise",
            "B goes the same way as A",
            "opposite of anticlockwise|opposite to B|A = anticlockwise|(anti)clockwise"
            "|anticlockwise because B is clockwise|anticlockwise (A)",
        ),
    ],
    ids=ASKED,
)
def test_no_remark_label_or_dash_changes_what_an_answer_says(asked, right, wrong, unread):
    expected = {"right": right, "wrong": wrong, "unread": unread}
    for verdict, answers in expected.items():
        for typed in answers.split("|"):
            said = ASKED[asked].check(typed)
            found = "right" if said else "unread" if said.mistake == "unreadable" else "wrong"
            assert (typed, found) == (typed, verdict)
