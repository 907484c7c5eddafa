import base64
import re
import subprocess
import sys
from fractions import Fraction as F
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gearlab as gl
from gearlab.drawing.core.scene import GearShape
from gearlab.model.train import copy_train
from tests.classroom.pictures import scene_of
from tests.drawing.shapes import label_boxes, label_faults, placed

KINDS = ["direction", "simple", "compound", "missing_gear", "planetary"]
SEEDS = range(300)


def stages(question):
    teeth = list(question.train.gears.values())
    return [F(a, b) for a, b in zip(teeth[::2], teeth[1::2], strict=True)]


def simple(question):
    first, *idlers, last = question.train.gears.values()
    sign = (-1) ** (len(idlers) + 1)
    wrong = [("idler", sign * F(first, idlers[0])), ("idler", sign * F(idlers[-1], last))]
    return sign * F(first, last), [*wrong, ("upside_down", sign * F(last, first))]


def compound(question):
    ratios = [-ratio for ratio in stages(question)]
    wrong = [("added", sum(ratios)), ("added", 1 / sum(1 / ratio for ratio in ratios))]
    # A number that comes too of leaving a stage out, or of turning one over, is named as neither.
    others = {abs(prod(ratios) / ratio**power) for ratio in ratios for power in (1, 2)}
    wrong = [(mistake, value) for mistake, value in wrong if abs(value) not in others]
    return prod(ratios), [*wrong, ("upside_down", 1 / prod(ratios))]


def missing_gear(question):
    """Work from the text alone, as a pupil does."""
    known = {gear: int(n) for gear, n in re.findall(r"(\w) \((\d+) teeth", question.text)}
    (missing,) = set("ABCD") - set(known)
    ratio = F(re.search(r"ratio is (\d+/\d+)", question.text)[1])
    mate = known[dict(zip("ABCD", "BADC", strict=True))[missing]]
    other = F(known["C"], known["D"]) if missing in "AB" else F(known["A"], known["B"])

    def teeth(stage):
        return mate * stage if missing in "AC" else mate / stage

    wrong = [
        ("upside_down", teeth(1 / ratio / other)),
        ("added", teeth(1 / (1 / ratio - 1 / other))),
    ]
    return teeth(ratio / other), wrong


def planetary(question):
    """Use the table method: turn the locked train once, then turn the held gear back."""
    train = question.train
    sun, ring = train.gears["sun"], train.gears["ring"]
    on_fixed_axles = F(-ring, sun) if train.held == ("ring",) else F(-sun, ring)
    power = -1 if train.target == "carrier" else 1
    answer = (1 - on_fixed_axles) ** power
    return answer, [("carrier", on_fixed_axles**power), ("upside_down", 1 / answer)]


@pytest.mark.parametrize("by_hand", [simple, compound, missing_gear, planetary])
def test_the_answer_passes_and_each_mistake_is_diagnosed_as_itself(by_hand):
    for seed in SEEDS:
        question = gl.exercise(by_hand.__name__, seed)
        answer, wrong = by_hand(question)
        assert question.answer == answer
        for mistake, value in [(None, answer), ("sign", -answer), *wrong]:
            assert question.check(f"{float(value):.3g}").correct == (not mistake)
            # To three figures, two mistakes may give one number, and neither is then named.
            for typed in (value, str(value), f"{float(value):.5g}"):
                feedback = question.check(typed)
                assert (feedback.correct, feedback.mistake) == (not mistake, mistake), (seed, typed)


def test_the_direction_follows_the_number_of_meshes():
    seen = set()
    for seed in SEEDS:
        question = gl.exercise("direction", seed)
        shared = "one shaft" in question.text
        same = (len(question.train.gears) - 1 - shared) % 2 == 0
        seen.add((shared, same))
        right, wrong = ("clockwise", "counterclockwise")[:: 1 if same else -1]
        assert question.answer == right
        assert question.check(right).correct
        assert question.check(wrong).mistake == "sign"
    assert len(seen) == 4


@pytest.mark.parametrize(
    ("kind", "teeth", "answer"),
    [
        ("direction", [24, 16, 20, 35, 12, 28], "counterclockwise"),
        ("simple", [20, 28, 27], F(20, 27)),
        ("compound", [15, 32, 18, 27], F(5, 16)),
        ("missing_gear", [15, 42, 18, 36], 15),
        ("planetary", [34, 17, 68], F(3, 2)),
    ],
)
def test_a_name_gives_the_question_that_it_always_has(kind, teeth, answer):
    question = gl.exercise(kind, "Ada")
    assert (list(question.train.gears.values()), question.answer) == (teeth, answer)
    assert question == gl.exercise(kind, "  ADA ") != gl.exercise(kind, "Ben")


@pytest.mark.parametrize("kind", KINDS)
def test_questions_vary_and_can_be_built(kind):
    trains = {gl.exercise(kind, seed).train for seed in range(30)}
    assert len(trains) >= 25
    assert {train.fit() for train in trains} == {()}
    assert len({gl.exercise(kind).train for _ in range(8)}) > 1


@pytest.mark.parametrize(
    ("typed", "mistake"),
    [
        *((form, None) for form in ("5/16", "270 / 864", "5:16", "1:3.2", "0,3125", "3.125e-1")),
        *((form, None) for form in (0.3125, "0.31", "0.312", "0.313", "= 5/16", "5/16 clockwise")),
        *((form, "sign") for form in ("−5/16", "-.313", "5/16 anti-clockwise")),
        *((form, "upside_down") for form in ("16:5", "3 1/5", "3⅕", -3.2)),
        *((form, "rounding") for form in ("0.3", "0.314")),
        *((form, "unreadable") for form in ("", "five", "5/0", "5/16 or 1", "-5/16 cw", None, [1])),
    ],
)
def test_any_form_of_a_ratio_is_read(typed, mistake):
    feedback = gl.exercise("compound", "Ada").check(typed)
    assert (feedback.correct, bool(feedback), feedback.mistake) == (*[not mistake] * 2, mistake)


@pytest.mark.parametrize(
    ("kind", "typed", "correct", "mistake"),
    [
        *(("direction", form, True, None) for form in ("CCW", " Anti-clockwise.", "↺", -1)),
        *(("direction", form, False, "sign") for form in ("Clockwise", "cw", "+1", "same way")),
        *(
            ("direction", form, False, "unreadable")
            for form in ("not clockwise", "left", "-", 0, 5)
        ),
        *(("missing_gear", form, True, None) for form in ("15 teeth", 15.0, "30/2")),
        *(("missing_gear", form, False, None) for form in ("15.01", 16, 0)),
        *(("compound", form, False, None) for form in (0, "7", "1e100", 10**500)),
    ],
    ids=lambda value: str(value)[:20],
)
def test_directions_teeth_and_strange_answers_are_marked(kind, typed, correct, mistake):
    feedback = gl.exercise(kind, "Ada").check(typed)
    assert (feedback.correct, feedback.mistake) == (correct, mistake)


@pytest.mark.parametrize(
    ("kind", "typed", "words"),
    [
        ("simple", "27/20", "upside down"),
        ("simple", "-27/20", "sign too"),
        ("simple", "-20/27", "sign or the direction is wrong"),
        ("simple", "20/28", "idler"),
        ("compound", "109/96", "added the stages"),
        ("planetary", "-1/2", "forgotten the carrier"),
        ("planetary", "?", "a fraction such as"),
        ("direction", "?", 'Type "clockwise"'),
        ("missing_gear", "15", "A has 15 teeth"),
    ],
)
def test_the_message_says_what_happened(kind, typed, words):
    assert words in gl.exercise(kind, "Ada").check(typed).message


@given(st.text() | st.text("0123456789 -+/:.,e½²٣≈=cw\n\ud800") | st.floats())
def test_no_answer_raises(typed):
    for kind in KINDS:
        feedback = gl.exercise(kind, 1).check(typed)
        assert feedback.message.startswith("Correct") == feedback.correct


@pytest.mark.parametrize("kind", KINDS)
def test_a_question_shows_its_text_and_only_the_drivers_direction(kind):
    for seed in range(3):
        question = gl.exercise(kind, seed)
        html = question._repr_html_()
        picture = base64.b64decode(re.search(r"base64,([^\"]+)", html)[1]).decode()
        assert str(question.answer) not in repr(question)
        assert "Find the" in html
        assert "Find the" in question._repr_svg_()
        assert "Find the" not in picture
        scene = scene_of(question)
        tones = [p.paint.stroke for p, _ in placed(scene.parts) if isinstance(p, GearShape)]
        assert len(tones) - tones.count("still") <= 1
        assert label_faults(scene) == []


def test_nothing_on_show_depends_on_the_missing_gear():
    seen = set()
    for seed in range(30):
        question = gl.exercise("missing_gear", seed)
        missing = re.search(r"teeth on (\w)", question.text)[1]
        seen.add(missing)
        resized = copy_train(question.train, gears={**question.train.gears, missing: 99})
        scene = scene_of(question)
        assert scene_of(gl.question(resized, "teeth", of=missing)) == scene
        labels = " ".join(text for text, _ in label_boxes(scene))
        known = {str(n) for gear, n in question.train.gears.items() if gear != missing}
        assert "?" in labels
        assert set(re.findall(r"\d+", f"{labels} {scene.description}")) == known
        assert str(question.answer) not in re.findall(r"\d+", question.text)
        assert sum(isinstance(part, GearShape) for part, _ in placed(scene.parts)) == 3
    assert seen == set("ABCD")


@pytest.mark.parametrize(
    ("kind", "seed", "cause"),
    [("cam", 1, '"cam". Use "direction"'), ([], 1, "no kind"), ("simple", 1.5, "A seed is")],
)
def test_a_bad_request_is_refused_with_the_cause(kind, seed, cause):
    with pytest.raises(gl.GearlabError, match=cause):
        gl.exercise(kind, seed)


def test_an_exercise_loads_no_large_library():
    program = """
import sys
import gearlab as gl
gl.exercise("planetary")._repr_html_()
print(*{"sympy", "matplotlib", "numpy", "jinja2"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == []


@pytest.mark.parametrize(
    "typed", ["x = 5/16", "5/16 = 0.3125", "(5/16)", "5 over 16", "5 to 16", "ratio ≈ 0,313", 0.313]
)
def test_an_answer_may_be_written_as_pupils_write_it(typed):
    assert gl.exercise("compound", "Ada").check(typed)


@pytest.mark.parametrize("typed", ["31/99", "31:99", "31/99 = 0.313", F(31, 99)])
def test_a_wrong_fraction_is_wrong_however_near_it_is(typed):
    question = gl.exercise("compound", "Ada")
    assert (question.answer, f"{31 / 99:.3}") == (F(5, 16), "0.313")
    assert (question.check(typed).correct, question.check(typed).mistake) == (False, None)


def test_two_different_numbers_are_not_an_answer():
    assert gl.exercise("compound", "Ada").check("5/16 = 3.2").mistake == "unreadable"


def test_unseen_characters_in_a_name_leave_its_question_alone():
    assert gl.exercise("simple", "\ufeffAda\u200b") == gl.exercise("simple", "Ada")


@pytest.mark.parametrize("kind", ["simple", "compound", "planetary"])
def test_every_correct_rounding_is_right_and_three_percent_off_is_not(kind):
    questions = {seed: gl.exercise(kind, seed) for seed in range(400)}
    for seed in {
        each.answer: seed for seed, each in questions.items()
    }.values():  # One for each answer.
        question = questions[seed]
        for figures in range(3, 9):
            padded = f"{float(question.answer):#.{figures}g}"
            for typed in (padded, padded.rstrip("0"), float(padded)):
                assert question.check(typed), (seed, typed)
            for factor in (0.97, 1.03):
                assert not question.check(f"{question.answer * factor:.{figures}g}"), seed
            assert question.check(f"1:{float(1 / question.answer):#.{figures}g}"), seed


@pytest.mark.parametrize(
    "typed",
    [
        *("0.1905", "0.19", "0.190 (3sf)", "0.190 to 3 s.f.", "0.1905 (4 d.p.)", "0.190, 3sf"),
        *("0.190 correct to three significant figures", "0.19 (3 sig. figs.)", "0,190 3 SF"),
        *("the ratio is 4/21", "The speed ratio is 4/21.", "Answer: 4/21", "a ratio of 4 to 21"),
        *("positive 4/21", "4/21, positive", "plus 4/21", "4 out of 21", "4/21 the same way as A"),
        *("0.190 times", "x0.190", "0.190x", "×0.190", "about 0.190", "~0.190", "approx. .190"),
        *("4/21 or 0.190", "4/21 (0.190)", "4/21, so 0.1905", "ωF/ωA = 4/21 ≈ 0.190 (3 s.f.)"),
        *("1.90 x 10^-1", "1.905×10⁻¹", "4/21 times A's speed", "it turns 4/21 as fast as A"),
        *("\ufeff4/21\u200b", "I think it's 4/21?", "4/21 clockwise, the same way"),
    ],
)
def test_what_pupils_write_round_a_number_is_read(typed):
    question = gl.exercise("compound", 7)
    assert question.answer == F(4, 21)
    assert question.check(typed)


@pytest.mark.parametrize(
    "typed",
    [
        *("4/21 or 21/4", "4/21 or -4/21", "0.190 or 0.191", "0.190 (0.2)", "4/21 0.5", "4/21, 3"),
        *("4/21 or 19/100", "between 0.190 and 0.191", "positive -4/21", "4/21 cw or ccw"),
        *("not 4/21", "twice 4/21", "less than 0.190", "x != 4/21", "x < 0.190", "1 - 4/21"),
        *(
            "4/21 times slower",
            "2 x 2/21",
            "1 times 4/21",
            "0.1903sf",
            "4/21 as fast as B",
            "3 s.f.",
        ),
    ],
)
def test_two_answers_or_words_that_change_one_are_refused(typed):
    assert gl.exercise("compound", 7).check(typed).mistake == "unreadable"


@pytest.mark.parametrize(
    ("typed", "mistake"),
    [
        *((form, None) for form in ("opposite to A", "The opposite way from gear A", "c.c.w.")),
        *((form, None) for form in ("F turns anti clockwise", "opposite direction to the driver")),
        *((form, "sign") for form in ("same as A", "It will turn the same way as A", "C.W.")),
        *((form, "unreadable") for form in ("opposite to E", "A turns clockwise", "cw or ccw")),
        *((form, "unreadable") for form in ("not the same as A", "opposite to anticlockwise")),
    ],
)
def test_a_direction_may_be_given_against_the_driver_and_no_other_gear(typed, mistake):
    assert gl.exercise("direction", "Ada").check(typed).mistake == mistake


@pytest.mark.parametrize("typed", ["A has 15 teeth", "N = 15", "15T", "the missing gear needs 15"])
def test_a_number_of_teeth_may_be_given_in_a_sentence(typed):
    assert gl.exercise("missing_gear", "Ada").check(typed)
