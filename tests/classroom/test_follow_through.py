"""A mistake costs its marks once. Each later answer here is worked by hand from the wrong one."""

import math

import pytest

import gearlab as gl
from tests.widgets.page import ask

PAIR = gl.simple_train(20, 60)
ROW = gl.simple_train(20, 30, 80)
TWO_STAGES = gl.compound_train((20, 80), (10, 60))
BIKE = gl.drive(gl.Chain(48, 16), gl.Wheel("700 mm"))
RACK = gl.drive(gl.Rack(20, pitch="2 mm"))
WINCH = gl.drive(gl.Wheel(radius="300 mm", kind="crank"), (12, 60), gl.Wheel("120 mm", kind="drum"))
PLANETS = gl.planetary_train(20, 20, 60)
REVERTED = gl.Train(
    {"A": 20, "B": 60, "C": 24, "D": 56},
    [("A", "B"), ("C", "D")],
    shafts=[("B", "C")],
    axes=[("A", "D")],
    module=2,
)
RPM = {"given": {"A": "600 rpm"}}
TORQUE = RPM | {"loads": {"A": "10 N m"}}
P = gl.part


def marks(train, stated, parts, answers):
    return [each.marks for each in gl.question(train, parts=parts, **stated).check(answers).parts]


FOLLOWS = {
    "ratio, speed": (PAIR, RPM, [P("reduction"), P("speed")], ["4", "150"]),
    "upside down": (PAIR, RPM, [P("reduction"), P("speed")], ["1:3", "1800 rpm"]),
    "another unit": (PAIR, RPM, [P("reduction"), P("speed")], ["4", "2.5 rev/s"]),
    "rounded on": (PAIR, RPM, [P("reduction"), P("speed")], ["7", "85.7"]),
    "speed, ratio": (PAIR, RPM, [P("speed"), P("velocity_ratio")], ["150", "4"]),
    "speed, torque": (PAIR, TORQUE, [P("speed"), P("load")], ["150", "40"]),
    "torque, power": (
        PAIR,
        TORQUE,
        [P("load"), P("load", unit="W")],
        ["40", 40 * 200 * math.tau / 60],
    ),
    "an idler's speed": (ROW, RPM, [P("speed", of="B"), P("speed")], ["800", "300"]),
    "direction": (ROW, {}, [P("direction", of="B"), P("direction")], ["cw", "ccw"]),
    "sign": (PAIR, {}, [P("speed_ratio"), P("direction")], ["1/3", "cw"]),
    "one stage": (TWO_STAGES, {}, [P("reduction", of=("C", "D")), P("reduction")], ["5", "20"]),
    "road speed": (
        BIKE,
        RPM,
        [P("speed"), P("speed", unit="m/s")],
        ["200", 200 * 0.7 * math.pi / 60],
    ),
    "belt speed": (
        gl.drive(gl.Belt(40, 120)),
        RPM,
        [P("speed", of="A", unit="m/s"), P("speed")],
        ["2.513", "400"],
    ),
    "belt pull": (
        gl.drive(gl.Belt(80, 200)),
        TORQUE,
        [P("load", of="A", unit="N"), P("load")],
        ["125", "12.5"],
    ),
    "distance, turns": (RACK, {}, [P("distance"), P("turns", distance="200 mm")], ["20", "10"]),
    "advantage": (
        WINCH,
        {"efficiency": "80%"},
        [P("velocity_ratio"), P("mechanical_advantage")],
        ["12.5", "10"],
    ),
    "effort": (
        WINCH,
        {"loads": {"D": "900 N"}},
        [P("mechanical_advantage"), P("load", of="A")],
        ["5", "180"],
    ),
    "efficiency": (
        WINCH,
        {"loads": {"A": "50 N", "D": "1000 N"}},
        [P("velocity_ratio"), P("efficiency")],
        ["50", "40%"],
    ),
    "power in, efficiency": (
        PAIR,
        RPM | {"loads": {"A": "10 N m", "B": "500 W"}},
        [P("load", of="A", unit="W"), P("efficiency")],
        ["6000", "8.33%"],
    ),
    "ratio, teeth": (
        PAIR,
        {"given": {"A": "600 rpm", "B": "200 rpm"}},
        [P("reduction"), P("teeth")],
        ["4", "80"],
    ),
    "nearest tooth": (
        PAIR,
        {"given": {"A": "600 rpm", "B": "200 rpm"}},
        [P("reduction"), P("teeth")],
        ["1/3", "7"],
    ),
    "teeth, centres": (PAIR, {}, [P("teeth"), P("centre_distance")], ["40", "30"]),
    "centres, teeth": (
        REVERTED,
        {},
        [P("centre_distance", of=("A", "B")), P("teeth")],
        ["160", "136"],
    ),
    "round a carrier": (
        PLANETS,
        {"given": {"sun": "100 rpm"}},
        [P("speed"), P("speed", of="planet")],
        ["30", "40"],  # 30 − (100 − 30) × 20/20
    ),
    "a differential": (
        gl.differential(10, 40),
        {"given": {"pinion": "-800 rpm", "left": "180 rpm"}},
        [P("speed", of="crown"), P("speed", of="right")],
        ["250", "320"],
    ),
    "a held ring": (
        PLANETS,
        {"loads": {"sun": "10 N m"}},
        [P("load"), P("load", of="ring")],
        ["30", "20"],
    ),
}


@pytest.mark.parametrize("case", FOLLOWS)
def test_only_the_first_mark_is_lost(case):
    train, stated, parts, (first, second) = FOLLOWS[case]
    question = gl.question(train, parts=parts, **stated)
    wrong, followed = question.check([first, second]).parts
    assert (wrong.marks, followed.marks, followed.correct) == (0, 1, True)
    assert "follow-through, you have used your answer to (a) rightly" in followed.message
    assert not question.parts[1].check(second)
    assert not question.check([question.parts[0].answer, second]).parts[1]
    assert not question.check(["", second]).parts[1]
    true = question.check([first, question.parts[1].answer]).parts[1]
    assert (true.correct, "follow" in true.message) == (True, False)


@pytest.mark.parametrize(
    ("train", "stated", "parts", "answers"),
    [
        (PAIR, RPM, [P("reduction"), P("speed")], ["4", "2400"]),  # It is used the wrong way up.
        (PAIR, RPM, [P("reduction"), P("speed")], ["4", "155"]),
        (PAIR, RPM, [P("reduction"), P("speed")], ["4 or 5", "150"]),
        (PAIR, RPM, [P("reduction"), P("speed")], ["0", "0"]),
        (PAIR, RPM, [P("speed"), P("reduction")], ["150 N", "4"]),
        (PAIR, {}, [P("reduction"), P("centre_distance")], ["6", "80"]),
        (PAIR, TORQUE, [P("reduction"), P("load", unit="W")], ["6", 2 * 10 * 600 * math.tau / 60]),
        (
            TWO_STAGES,
            {},
            [P("reduction", of=("A", "B")), P("reduction", of=("C", "D"))],
            ["8", "12"],
        ),
        (TWO_STAGES, RPM, [P("reduction"), P("speed", of="B")], ["48", "75"]),
    ],
)
def test_an_answer_that_does_not_follow_has_no_marks(train, stated, parts, answers):
    assert marks(train, stated, parts, answers) == [0, 0]


def test_errors_follow_through_several_parts_and_combine():
    parts = [
        P("reduction", of=("A", "B")),
        P("reduction", of=("C", "D")),
        P("reduction"),
        P("speed"),
    ]
    assert marks(TWO_STAGES, RPM, parts, ["5", "3", "15", "40"]) == [0, 0, 1, 1]
    assert marks(TWO_STAGES, RPM, parts, ["5", "3", "8", "75"]) == [0, 0, 0, 1]


def test_a_later_answer_is_no_source_for_an_earlier_one():
    assert marks(PAIR, RPM, [P("speed"), P("reduction"), P("direction")], ["150", "5", "ccw"]) == [
        0,
        0,
        1,
    ]


def test_a_right_answer_that_was_rounded_may_be_carried_on():
    parts = [P("speed_ratio"), P("speed")]
    assert marks(
        gl.simple_train(20, 30), {"given": {"A": "1200 rpm"}}, parts, ["-0.67", "804"]
    ) == [1, 1]


@pytest.mark.parametrize(
    ("typed", "given"), [("150 ccw", 2), ("150 cw", 1), ("150", 1), ("160 ccw", 1)]
)
def test_the_size_follows_through_and_the_direction_has_its_own_mark(typed, given):
    assert marks(PAIR, RPM, [P("reduction"), P("speed", direction=True)], ["4", typed]) == [
        0,
        given,
    ]


def test_a_size_follows_from_one_part_and_a_direction_from_another():
    earlier, typed = [P("reduction"), P("direction")], ["2", "cw"]
    assert marks(PAIR, RPM, [*earlier, P("speed", direction=True)], [*typed, "300 cw"]) == [0, 0, 2]
    assert marks(PAIR, RPM, [*earlier, P("speed_ratio")], [*typed, "1/2"]) == [0, 0, 1]


def test_a_direction_that_is_given_alone_follows_through():
    parts = [P("speed", of="B", direction=True), P("speed", direction=True)]
    assert marks(TWO_STAGES, RPM, parts, ["cw", "25 ccw"]) == [0, 2]


def test_a_rims_speed_follows_from_the_diameter_that_was_found():
    feedback = gl.bank.get("washing machine").check(["50", "14400", math.pi * 0.05 * 14400 / 60])
    assert [each.marks for each in feedback.parts] == [0, 1, 2]


def test_a_class_is_marked_with_follow_through_and_the_markbook_says_so(tmp_path):
    quiz = gl.Quiz([gl.question(PAIR, parts=[P("reduction"), P("speed", marks=2)], **RPM)])
    (tmp_path / "a.csv").write_text("Name,1a,1b\nAda,1:3,1800\nBen,3,1800")
    results = quiz.mark(tmp_path / "a.csv")
    assert results.scores == {"Ada": 2, "Ben": 1}
    assert results.mistakes_in == {"1a": {"upside_down": 1}, "1b": {"upside_down": 1}}
    assert "✓ follows" in repr(results)
    assert "follow-through" in results.to_frame().loc["Ada", "Q1b feedback"]


def test_in_a_box_an_answer_stops_following_once_the_earlier_one_is_mended():
    question = gl.question(PAIR, parts=[P("reduction"), P("speed")], **RPM)
    box, quiz = gl.AnswerBox(question), gl.AnswerBox(gl.Quiz([question], feedback=True))
    ask(quiz, "start", "Ada")
    for index, typed, tones in [
        (0, "4", "fault plain"),
        (1, "150", "fault good"),
        (0, "3", "good fault"),
    ]:
        ask(box, "check", typed, index)
        ask(quiz, "check", index, typed)
        for shown in (box._channel.shown, quiz._channel.shown["asked"]):
            assert [part["tone"] for part in shown["question"]["parts"]] == tones.split()
