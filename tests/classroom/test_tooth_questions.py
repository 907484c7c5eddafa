"""Questions that are asked of a `ToothPair`."""

import math
import random

import pytest

import gearlab as gl
from gearlab.classroom.asks.tooth_pair.sums import PairSums
from gearlab.classroom.part import ask_of
from gearlab.classroom.question import question_svg, spec_of
from gearlab.drawing.core.palette import LIGHT

KHURMI = gl.ToothPair(20, 40, module=5)
STATED = {"given": {"A": "2000 rpm"}, "loads": {"A": "100 N m"}}
EVERY_PART = [
    *(gl.part(ask) for ask in ("contact_ratio", "arc")),
    *(gl.part("path", of=of) for of in ("path", "approach", "recess")),
    *(gl.part("sliding", of=of, unit="mm/s") for of in ("start", "end")),
    *(gl.part("force", of=of) for of in ("normal", "tangential", "radial")),
    *(gl.part("diameter", of=f"A {of}") for of in ("pitch", "base", "tip", "root")),
]
PAIRS = [
    KHURMI,
    gl.ToothPair(12, 24, module=3, shifts=(0.6, 0.36)),
    gl.ToothPair(18, 72, module=4, addenda=(8.5, 3.5), internal=True),
    gl.ToothPair(72, 18, module=4, shifts=(0.5, 0), internal=True),
    gl.ToothPair(20, "rack", module=2, pressure_angle=25, centres=20.2),
]


def asked(pair, part, **stated):
    return gl.question(pair, parts=[part], **(stated or STATED))


@pytest.mark.parametrize("pair", PAIRS, ids=repr)
def test_the_working_arrives_at_the_pairs_own_figure(pair):
    for part in EVERY_PART:
        (made,) = asked(pair, part).parts
        ask = ask_of(made)
        worked = ask._worked(PairSums(ask.scenario)).exact
        assert worked * (2 if ask.name == "diameter" else 1) == pytest.approx(made.answer)
        assert made.check(f"{float(made.answer):.3g}")
        assert not made.check(f"{1.03 * made.answer:.5g}")
        assert ask.working()[-1].text.startswith(("So", "Real teeth"))


def test_published_answers_are_marked_right():
    question = gl.question(
        KHURMI, given={"A": "2000 rpm"}, parts=[gl.part("sliding", of="end"), gl.part("sliding")]
    )
    assert question.check(["3610 mm/s", "3.973"]).marks == 2
    loaded = gl.question(
        gl.ToothPair(25, 100, module=10), "force", given={"A": "650 rpm"}, loads={"A": "120 kW"}
    )
    assert loaded.check("15.01 kN")


def test_a_load_on_either_gear_gives_the_same_force():
    loads = [{"A": "100 N m"}, {"B": "200 N m"}, {"B": "2 kN"}]
    assert {
        asked(KHURMI, gl.part("force", of="tangential"), loads=each).answer for each in loads
    } == {2000}


def test_a_pupil_who_rounds_every_step_to_three_figures_is_right_unless_that_loses_the_answer():
    dice = random.Random(3)

    def three(number):
        return float(f"{number:.3g}")

    for _ in range(40):
        teeth, module = (dice.randint(18, 30), dice.randint(18, 60)), dice.choice([1, 2, 3])
        cosine, sine = three(math.cos(math.radians(20))), three(math.sin(math.radians(20)))
        radii = [module * each / 2 for each in teeth]
        reaches = [
            three(three(math.sqrt((r + module) ** 2 - three(r * cosine) ** 2)) - three(r * sine))
            for r in radii
        ]
        arc = three(three(sum(reaches)) / cosine)
        parts = [gl.part("path"), gl.part("arc"), gl.part("contact_ratio")]
        question = gl.question(gl.ToothPair(*teeth, module=module), parts=parts)
        answers = [three(sum(reaches)), arc, three(arc / three(3.14 * module))]
        for part, answer in zip(question.parts, answers, strict=True):
            assert part.check(answer) or abs(answer / part.answer - 1) > 0.02


@pytest.mark.parametrize(
    ("part", "typed", "mistake"),
    [
        (gl.part("contact_ratio"), 24.14 / (5 * math.pi), "projection"),
        (gl.part("arc"), 24.14, "projection"),
        (gl.part("path"), 12.65, "stretch"),
        (gl.part("path", of="approach"), 11.49, "stretch"),
        (gl.part("sliding"), 209.4 * 0.01265, "sliding"),
        (gl.part("sliding"), 3000 * 0.01265, "unit"),
        (gl.part("force"), 2000 / math.cos(20), "radians"),
        (gl.part("force", of="radial"), 2000, "projection"),
        (gl.part("force", of="tangential"), 2, "unit"),
        (gl.part("diameter", of=("A", "tip")), 105, "depth"),
        (gl.part("diameter", of="base"), 94, "radius"),
    ],
)
def test_a_mistake_is_named(part, typed, mistake):
    assert asked(KHURMI, part).check(f"{typed:.4g}").mistake == mistake


def test_a_shifted_pair_says_which_circles_are_meant_and_names_the_other():
    pair = gl.ToothPair(13, 31, module=3, shifts=(0.5, 0.3))
    question = asked(pair, gl.part("force", of="tangential"), loads={"A": "50 N m"})
    assert "really roll" in question.text
    assert "do not roll on their pitch circles" in question.check(round(50 / 0.0195)).message


def test_the_picture_does_not_tell_a_direction():
    colours = [LIGHT[f"{tone}-soft"] for tone in ("cw", "ccw")]
    assert all(colour in KHURMI._repr_svg_() for colour in colours)
    assert not any(colour in question_svg(gl.question(KHURMI, "direction")) for colour in colours)


def test_an_error_costs_its_marks_once():
    parts = [
        gl.part("path", of="approach"),
        gl.part("path"),
        gl.part("contact_ratio"),
        gl.part("speed"),
        gl.part("sliding", of="start"),
    ]
    question = gl.question(KHURMI, given={"A": "2000 rpm"}, parts=parts)
    path, sliding = 15 + 11.49, (2000 + 4000) * math.tau / 60 * 0.015
    answers = [15, path, f"{path / 14.76:.3f}", 4000, f"{sliding:.3f}"]
    assert [part.marks for part in question.check(answers).parts] == [0, 1, 1, 0, 1]
    assert [part.marks for part in question.check([15, 30, 1.9, 1000, 7]).parts] == [0, 0, 0, 1, 0]


def test_numbers_vary_are_saved_and_never_give_teeth_that_fail(tmp_path):
    question = gl.question(
        gl.ToothPair(20, 40, module=2, shifts=(-0.1, 0.1)),
        text="{A} and {B} teeth, shifted by {A.shift} and {B.shift}, at {pressure_angle}.",
        vary={"A": range(8, 30), "pressure_angle": [18, "20°", 25], "A.shift": [-0.1, 0.2]},
        parts=[
            gl.part("contact_ratio"),
            gl.part(
                "number",
                text="Find the centres.",
                unit="mm",
                answer=lambda v: v.pair.centre_distance,
            ),
        ],
    )
    assert question.text.startswith("20 and 40 teeth, shifted by −0.1 and 0.1, at 20°.")
    assert "The module is 2 mm." in question_svg(question)  # The teacher's words lack it.
    pairs = [each.scenario.pair for each in spec_of(question).variants()]
    assert {pair.pressure_angle for pair in pairs} == {18, 20, 25}
    assert all(
        pair.usable_contact_ratio == pytest.approx(pair.contact_ratio, abs=1e-3) for pair in pairs
    )
    quiz = gl.Quiz([question])
    quiz.save(tmp_path / "quiz.json")
    assert gl.Quiz.load(tmp_path / "quiz.json").questions("Ada") == quiz.questions("Ada")
    *_, key = quiz.worksheets(["Ada"], tmp_path / "sheets")
    assert "<msqrt>" in key.read_text(encoding="utf-8")


def test_a_questions_picture_gives_no_dimension_and_its_words_admit_to_undercut():
    assert " mm<" not in question_svg(gl.question(KHURMI, "path"))
    assert " mm<" in KHURMI._repr_svg_()
    assert "as if nothing were cut away" in gl.question(gl.ToothPair(10, 40), "contact_ratio").text


@pytest.mark.parametrize(
    ("subject", "ask", "more", "said"),
    [
        (gl.simple_train(20, 40), "contact_ratio", {}, "tooth_pair"),
        (KHURMI, "sliding", {}, "needs a speed with a unit"),
        (KHURMI, "force", {}, "needs one load"),
        (KHURMI, "force", {"of": "axial", **STATED}, '"normal", "tangential" or "radial"'),
        (KHURMI, "diameter", {"of": "C tip"}, 'as in "A base"'),
        (KHURMI, "teeth", {}, "ask it of a train"),
        (KHURMI, "path", {"vary": {"A.addendum": [4, 5]}}, "give the pair one"),
        (PAIRS[1], "centre_distance", {}, "not set by its teeth alone"),
    ],
)
def test_a_question_with_no_answer_is_refused(subject, ask, more, said):
    with pytest.raises(gl.GearlabError, match=said):
        gl.question(subject, ask, **more)
