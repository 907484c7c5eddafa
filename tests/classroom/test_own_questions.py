"""A teacher's own questions: published ones, their mistakes, and what is refused."""

import random
import re
from math import pi
from xml.etree import ElementTree

import pytest

import gearlab as gl
from gearlab.classroom.answers.feedback import distinct_wrong_answers
from gearlab.classroom.part import ask_of
from gearlab.classroom.picture import question_view
from gearlab.classroom.question import spec_of
from gearlab.classroom.quiz.version1 import answer_box_origin
from gearlab.common.formula import Over, Symbol, Word, mathml
from gearlab.common.quantities import read_number_and_unit
from gearlab.drawing.core.scene import labels_in
from tests import drives
from tests.classroom.pictures import scene_of
from tests.search.shapes import reverted, shape

PAIR = gl.simple_train(20, 60)
COMPOUND = gl.compound_train((120, 40), (80, 20))
BIKE = gl.drive(gl.Chain(40, 20), gl.Wheel("27 in"))
LIFT = gl.drive((12, 36), gl.Rack(13, pitch="4 mm"))
LEVERS = gl.drive(gl.Wheel(200, kind="crank"), gl.Chain(18, 12), gl.Wheel(200))
SET = gl.planetary_train(18, 12, 42)
TWO_STAGES = gl.compound_train((12, 36), (10, 50))


def speed(train=PAIR, given="600 rpm", **more):
    return gl.question(train, "speed", given={train.driver: given}, **more)


# Each is from a school's page: learningbro.com, technologystudent.com, bournetoinvent.com,
# jiskha.com, waeconline.org.ng or picuino.com.
SCHOOL = {
    "ratio": (gl.question(PAIR, "reduction", convention="driven:driver"), "3:1", "1:3"),
    "pair": (speed(), "200 rpm", "1800 rpm"),
    "compound B": (speed(COMPOUND, "30 rpm clockwise", of="B"), "90 rpm", "10 rpm"),
    "compound D": (speed(COMPOUND, "30 rpm clockwise"), "360 rpm clockwise", "2.5"),
    "belt": (speed(gl.drive(gl.Belt("40 mm", "120 mm")), "100 rpm"), "33.3 rpm", "300 rpm"),
    "worm": (
        gl.question(gl.drive(gl.Worm(1, 110)), "speed", of="A", given={"B": "1 rpm"}),
        "110 rpm",
        "1/110",
    ),
    "rack's pinion": (speed(LIFT, "240 rpm"), "80 rpm", "720 rpm"),
    "rack": (speed(LIFT, "240 rpm", unit="mm/min"), "4160 mm", "37440 mm"),
    "bicycle's wheel": (speed(BIKE, "50 rpm"), "100 rpm", "25 rpm"),
    "bicycle": (speed(BIKE, "50 rpm", unit="mph"), "8.03 mph", "2.01 mph"),
    "velocity ratio": (gl.question(LEVERS, "reduction"), "2/3", "3/2"),
    "effort": (
        gl.question(LEVERS, "load", of="A", loads={"D": "70 N"}, efficiency="90%"),
        "116.7 N",
        "51.9 N",
    ),
    "missing wheel": (
        gl.question(
            gl.simple_train(750, 15), "teeth", of="A", given={"A": "20 rpm", "B": "1000 rpm"}
        ),
        "750",
        "0.3",
    ),
}


@pytest.mark.parametrize(("question", "published", "inverted"), SCHOOL.values(), ids=SCHOOL)
def test_a_school_question_takes_its_published_answer_and_names_a_wrong_one(
    question, published, inverted
):
    assert question.check(published)
    assert question.check(question.answer)
    assert question.check(inverted).mistake == "upside_down"


def test_a_direction_follows_the_one_that_is_given():
    assert gl.question(COMPOUND, "direction").answer == "clockwise"
    question = gl.question(COMPOUND, "direction", given={"A": "30 rpm anticlockwise"})
    assert all(map(question.check, ["anticlockwise", "ACW", "the same way as A"]))
    assert {question.check(typed).mistake for typed in ["clockwise", "opposite"]} == {"sign"}


TORQUE = gl.question(TWO_STAGES, "load", loads={"A": "10 N m"}, efficiency="80%")
ROAD = speed(gl.drive(gl.Chain(48, 16), gl.Wheel("0.7 m")), "60 rpm", unit="m/s")
HIDDEN = gl.question(TWO_STAGES, "teeth", of="D", given={"A": "300 rpm"})
ARM = gl.Train({"A": 36, "B": 45}, [("A", "B", "arm")], driver="arm", target="B")


@pytest.mark.parametrize(
    ("question", "typed", "mistake"),
    [
        (speed(TWO_STAGES), 600 * 3 / 5, "upside_down"),
        (speed(TWO_STAGES), 600 / (3 + 5), "added"),
        (speed(TWO_STAGES), 600 / 5, "stage"),
        (speed(TWO_STAGES), 40 / 60, "unit"),
        (speed(TWO_STAGES), "40 rev/s", "unit"),
        (speed(TWO_STAGES), "40 N m", "unit"),
        (speed(TWO_STAGES), "-40", "sign"),
        (speed(), "+200", "sign"),
        (speed(), "200 rpm clockwise", "sign"),
        (speed(gl.simple_train(12, 35, 24)), 600 * 12 / 35, "idler"),
        (speed(SET), 600 * 18 / 42, "carrier"),
        (gl.question(SET, "reduction"), "42/18", "carrier"),
        (gl.question(ARM, "speed", given={"arm": 150, "A": 0}), 150 * 36 / 45, "carrier"),
        (gl.question(ARM, "speed", given={"arm": 150, "A": -300}), 300 * 36 / 45, "carrier"),
        (ROAD, 3 * pi * 0.35, "radius"),
        (ROAD, 3 * 2 * pi * 0.7, "radius"),
        (ROAD, 180 * pi * 0.7, "unit"),
        (ROAD, "6.6 km/h", "unit"),
        (ROAD, "6.7", None),
        (speed(PAIR, "50 rpm"), "17", "rounding"),
        (TORQUE, 150 / 0.8, "efficiency"),
        (TORQUE, 150, "efficiency"),
        (TORQUE, 10 / 15 * 0.8, "upside_down"),
        (TORQUE, "120 N m anticlockwise", "sign"),
        (
            gl.question(PAIR, "load", given={"A": "600 rpm"}, loads={"A": "2 kW"}, unit="N m"),
            10,
            "unit",
        ),
        (gl.question(LEVERS, "load", loads={"A": "30 N"}, unit="N m"), 2000, "unit"),
        (gl.question(reverted(4, 4), "centre_distance", of=("A", "B")), 240, "radius"),
        (HIDDEN, 10 * 15, "stage"),
        (HIDDEN, 10 * (15 - 3), "added"),
        (gl.question(gl.drive(gl.Belt(40, 120)), "diameter"), "13.3 mm", "upside_down"),
    ],
)
def test_each_mistake_is_worked_out_from_the_train(question, typed, mistake):
    feedback = question.check(typed if isinstance(typed, str) else f"{typed:.4g}")
    assert (feedback.correct, feedback.mistake) == (False, mistake)


def test_a_number_that_two_mistakes_give_is_named_as_neither():
    """With a chain of 2:1, to leave it out is to halve the answer, as a radius for a diameter does."""
    question = speed(BIKE, "50 rpm", unit="mph")
    assert question.check("4.02").mistake is None
    assert "stage" not in [
        s.mistake.name for s in distinct_wrong_answers(ask_of(question.parts[0]))
    ]


def test_a_right_answer_is_right_even_if_a_mistake_gives_it_too():
    assert speed(gl.compound_train((10, 20), (10, 20))).check("150")  # 2 + 2 = 2 × 2.
    assert gl.question(gl.simple_train(20, 20), "reduction").check("1:1")


@pytest.mark.parametrize("ask", ["reduction", "speed_ratio"])
@pytest.mark.parametrize(
    ("convention", "right", "wrong"),
    [("driven:driver", "3:1", "1:3"), ("Driver : Driven", "1:3", "3:1")],
)
def test_a_convention_sets_the_wording_the_marking_and_the_key(ask, convention, right, wrong):
    question, plain = (
        gl.question(PAIR, ask, convention=convention),
        convention.lower().replace(" ", ""),
    )
    assert f"Find the gear ratio. It is written as {plain}" in question.text
    assert question.check(right).message == f"Correct. The gear ratio is {right}."
    assert question.check(right.replace(":", " to "))
    assert plain in question.check(wrong).message
    assert [question.check(typed).mistake for typed in (wrong, f"-{right}")] == [
        "upside_down",
        "sign",
    ]
    assert ask_of(question.parts[0]).answer_format.write_brief(question.answer) == right
    assert plain in gl.question(PAIR, ask, convention=convention, text="Find it. {definition}").text
    hidden = gl.question(PAIR, "teeth", convention=convention)
    assert (f"gear ratio is {right}" in hidden.text, hidden.answer) == (True, 60)


def holds(formula, ask):
    """Return whether all sides of an equation agree, in turns, metres and seconds."""
    per_unit = 1 / 60 if ask.scenario.inputs else 1

    def python(term):
        match term:
            case list():
                return f"({' '.join(map(python, term))})"
            case Symbol("ω", member):
                return f"({float(ask.scenario.motion.speeds.get(member, 0)) * per_unit})"
            case Symbol(_, member):
                return str(
                    ask.scenario.train.gears.get(member)
                    or float(ask.scenario.train.diameters[member]) / 1000
                )
            case Over(top, bottom):
                return f"({python(top)} / {python(bottom)})"
            case Word(text) if not re.search(r"\d", text):
                return f"({ask.ratio.value})"
            case Word(text):
                number, unit = read_number_and_unit(
                    text.lstrip("≈"), "", ["turning speed", "length"]
                )
                return f"({float(number * (unit.size if unit else 1))})"
        return {"×": "*", "−": "-", "+": "+", "=": ",", "(": "(", ")": ")"}.get(term) or f"({term})"

    first, *others = eval(python(formula))
    return others == pytest.approx([first] * len(others), rel=2e-3, abs=1e-12)


def random_questions(seed):
    train, rng = shape(seed), random.Random(seed)
    given = {train.driver: "120 rpm"}
    for ask in (
        "direction",
        "speed",
        "speed_ratio",
        "reduction",
        "teeth",
        "diameter",
        "centre_distance",
        "load",
    ):
        pair = rng.choice(train.meshes)[:2] if ask == "centre_distance" and train.meshes else None
        of = pair or rng.choice([None, rng.choice(train.members)])
        more = (
            {"loads": {train.driver: "2 kW"}, "efficiency": "90%", "unit": "N m"}
            if ask == "load"
            else {}
        )
        try:
            yield (
                gl.question(train, ask, of=of, given=rng.choice([given, given, None]), **more),
                of,
            )
        except gl.GearlabError:
            continue


@pytest.mark.parametrize("first", range(0, 120, 30))
def test_any_train_gives_a_question_that_marks_works_and_draws_or_else_a_reason(first):
    asked = 0
    for seed in range(first, first + 30):
        for question, of in random_questions(seed):
            train, asked = question.train, asked + 1
            ask = ask_of(question.parts[0])
            assert question.check(question.answer)
            assert question.check(ask.answer_format.write_brief(ask.value)), seed
            if question.kind == "speed":
                assert question.answer == abs(
                    train.solve({train.driver: 120}).speeds[of or train.target]
                )
            for mistake, size in distinct_wrong_answers(ask):
                assert question.check(size).mistake == mistake.name, seed
            lines = ask.working()
            assert lines
            assert all(len(ElementTree.fromstring(mathml(x.formula))) for x in lines if x.formula)
            assert all(holds(x.formula, ask) for x in lines if x.formula), seed
            assert seed % 5 or scene_of(question).parts
    assert asked > 60


@pytest.mark.parametrize("seed", range(25))
def test_no_other_count_fits_what_a_question_on_teeth_states(seed):
    train = shape(seed)
    for gear in train.gears:
        try:
            question = gl.question(train, "teeth", of=gear, convention="driven:driver")
        except gl.GearlabError:
            continue
        ratio = abs(train.solve().speeds.get(train.target, 0))
        others = [train.with_teeth({gear: n}) for n in range(1, 130) if n != question.answer]
        if "gear ratio" in question.text:
            assert ratio not in {abs(other.solve().speeds.get(train.target, 0)) for other in others}
        else:
            assert not any(other.fit().ok for other in others)


@pytest.mark.parametrize(
    ("stage", "ask"),
    [
        *(
            (lambda n, kind=kind: kind(15, n), "teeth")
            for kind in (gl.Chain, gl.Bevel, lambda *pair: pair)
        ),
        (lambda n: gl.Worm(1, n), "teeth"),
        (lambda n: gl.Belt(15, n), "diameter"),
    ],
)
def test_a_picture_is_the_same_whatever_the_hidden_size(stage, ask):
    first, second = (
        scene_of(gl.question(gl.drive(stage(n), (12, 30)), ask, of="B")) for n in (47, 83)
    )
    assert first == second
    assert any("?" in label.text for label in labels_in(first.parts))


def test_a_picture_has_an_arrow_only_where_the_question_gives_the_way():
    for train in (drives.EVERY_JOINT, SET, COMPOUND):
        question = gl.question(train, "direction", given={train.driver: -1})
        assert question_view(spec_of(question)).speeds == {train.driver: -1}


def test_names_and_text_stay_text():
    name = "<i>$x$"
    question = gl.question(
        gl.Train({name: 20, "B": 60}, [(name, "B")]), "reduction", text=r"<b>\frac{1}{2} {x}"
    )
    assert question.text == r"<b>\frac{1}{2} {x}"
    assert not re.search("<[bi]>", question._repr_html_() + question._repr_svg_())


TRIANGLE = gl.Train({"A": 12, "B": 12, "C": 12}, [("A", "B"), ("B", "C"), ("C", "A")])


@pytest.mark.parametrize(
    ("train", "ask", "more", "said"),
    [
        (TRIANGLE, "direction", {}, "no answer. The train is jammed"),
        (
            gl.differential(12, 60),
            "speed",
            {"given": {"pinion": 1}},
            "more than one answer.* Add to given",
        ),
        (gl.simple_train(12, 30, 24), "teeth", {"of": "B"}, "more than one answer.* count of B"),
        (SET, "direction", {"of": "ring"}, "no answer, since ring stands still"),
        (SET, "speed", {"given": {"sun": 0, "ring": 20}}, "holds ring still.* held="),
        (COMPOUND, "load", {"of": "C", "loads": {"A": 1}, "efficiency": 0.8}, "lost before C"),
        (gl.simple_train(20, 30, 60), "load", {"of": "B", "loads": {"A": 1}}, "shaft has none"),
        (PAIR, "load", {"loads": {"A": "2 kW"}, "unit": "N m"}, "Power needs a speed.* given="),
        (
            gl.planetary_train(30, 24, held=None),
            "teeth",
            {"of": "ring", "given": {"sun": "1440 rpm", "ring": "1439 rpm"}},
            "Once it is rounded",
        ),
        (PAIR, "speed", {}, "needs one, as in given="),
        (PAIR, "load", {}, "needs one, as in loads="),
        (PAIR, "speed", {"given": {"B": 5}}, "already gives that for B"),
        (PAIR, "speed", {"given": {"A": "6 rpm"}, "unit": "m/s"}, "no size"),
        (PAIR, "speed", {"given": {"A": "6 rpm"}, "unit": "kW"}, "unit of power"),
        (PAIR, "speed", {"given": {"A": 6}, "efficiency": "90%"}, "changes loads, and no speed"),
        (PAIR, "teeth", {"given": {"A": "90 rpm", "B": "20 rpm"}}, "true size of B.* that is 90"),
        (PAIR, "teeth", {"given": {"A": "90 rpm", "B": "30 rpm clockwise"}}, "disagree"),
        (PAIR, "reduction", {"unit": "rpm"}, "has no unit"),
        (PAIR, "gear_ratio", {}, "which way up"),
        (PAIR, "torque", {}, 'Use "load"'),
        (PAIR, ["speed"], {}, "There is no ask"),
        (PAIR, "reduction", {"convention": "output:input"}, "name teeth or diameters"),
        (PAIR, "reduction", {"marks": 0}, "marks must be"),
        (PAIR, "reduction", {"text": " "}, "text must have"),
        (PAIR, "teeth", {"text": "B has {B} teeth."}, "give the answer away"),
        (PAIR, "reduction", {"of": "X"}, "not in the train"),
        (BIKE, "teeth", {}, 'Use ask="diameter"'),
        (COMPOUND, "centre_distance", {}, "Say which two"),
        (COMPOUND, "centre_distance", {"of": ("B", "C")}, "do not fix the distance"),
        (PAIR.solve(), "speed", {}, "starts with a Train"),
        (gl.simple_train([12] * 61), "direction", {}, "up to 60 members"),
    ],
)
def test_a_question_without_just_one_answer_is_refused_with_the_reason(train, ask, more, said):
    with pytest.raises(gl.GearlabError, match=said):
        gl.question(train, ask, **more)


def test_the_text_tells_apart_trains_that_turn_different_ways():
    stages = [
        gl.Bevel(15, 45),
        gl.Bevel(15, 45, facing=True),
        gl.Worm(1, 40),
        gl.Worm(1, 40, "left"),
    ]
    texts = [gl.question(gl.drive(stage), "speed_ratio").text for stage in stages]
    assert (len(set(texts)), "right-hand" in texts[2]) == (4, True)


BRANCHED = gl.Train({"A": 20, "B": 40, "C": 60}, [("A", "B"), ("A", "C")])


def test_a_load_question_whose_target_would_have_to_drive_is_refused():
    assert gl.question(BRANCHED, "load", loads={"A": 1, "B": 1}).answer == 1.5
    for more in (
        {"loads": {"A": 1, "B": 100}},
        {"loads": {"A": 1, "B": 1}, "vary": {"B.load": [1, 9]}},
    ):
        with pytest.raises(gl.GearlabError, match="C would have to drive"):
            gl.question(BRANCHED, "load", **more)


def test_such_a_question_in_a_stored_quiz_opens_and_says_nothing_false(tmp_path):
    path = tmp_path / "quiz.json"
    gl.Quiz([gl.question(BRANCHED, "load", loads={"A": 1, "B": 1.5})], "Loads").save(path)
    path.write_text(path.read_text().replace("1.5 N m", "100 N m"))
    (question,) = gl.Quiz.load(path).questions("Ada")
    assert (question.answer, "comes out" in question.text) == (147, False)


def test_a_plural_name_takes_a_plural_verb_and_its_stored_work_is_still_found():
    train = gl.Train({"pedals": 40, "left": 20}, [("pedals", "left")])
    question = gl.question(train, "speed", given={"pedals": "60 rpm"})
    assert question.text.startswith(
        "The pedals (40 teeth) drive the left wheel (20 teeth). The pedals turn "
    )
    assert answer_box_origin(question)[-1].startswith(
        "The pedals (40 teeth) drives the left (20 teeth). The pedals turns "
    )


def test_stored_work_on_an_epicyclic_question_is_still_found():
    train = gl.Train({"A": 20, "B": 10, "C": 16}, [("A", "B", "arm"), ("B", "C", "arm")])
    question = gl.question(train, "speed", given={"A": 6, "arm": 2})
    assert "The arm holds the axle of B and C. A makes" in answer_box_origin(question)[-1]
