"""A picture that would take too much work falls back to a plainer one, and says so."""

from itertools import combinations

import pytest

import gearlab as gl
from gearlab.classroom.picture import question_scene
from gearlab.classroom.question import spec_of
from gearlab.drawing.choose_view import train_picture
from gearlab.drawing.core import label_placer
from gearlab.drawing.core.viewport import PHONE
from gearlab.geometry.plan import plan_layout
from tests.drawing.shapes import label_boxes, label_faults
from tests.machines import in_series

COIN = gl.gallery.get("coin").train
MANY = [f"g{n}" for n in range(70)]


@pytest.mark.parametrize(
    ("train", "said"),
    [
        (in_series(8), "These layers share one axis"),
        (in_series(9), "too many layers"),
        (gl.simple_train(range(9_996, 10_001)), "too many teeth"),
        (gl.Train(dict.fromkeys(MANY, 20), combinations(MANY, 2)), "leaves out 416 lines"),
    ],
)
def test_a_large_train_says_how_it_is_shown(train, said):
    assert said in train_picture(train).note


def test_when_labels_take_too_long_the_ends_are_still_named(monkeypatch):
    monkeypatch.setattr(label_placer, "_MAX_STEPS", 1)
    scene, note = train_picture(gl.compound_train([(12, 36)] * 12))
    said = " ".join(text for text, _ in label_boxes(scene))
    assert ("driver" in said, "target" in said, label_faults(scene)) == (True, True, [])
    assert "There was no room to name" in note


def test_when_a_layout_takes_too_long_the_schematic_is_drawn(monkeypatch):
    def loop(teeth):
        return gl.Train(dict.fromkeys("ABCD", teeth), map(tuple, ["AB", "BC", "CD", "DA"]))

    assert train_picture(loop(26)).note == ""
    monkeypatch.setattr(plan_layout, "_MOST_STEPS", -1)
    assert "no way was found" in train_picture(loop(27)).note


def named(scene):
    return {text.split()[0] for text, _ in label_boxes(scene)} & set(COIN.gears)


@pytest.mark.parametrize("moving", [False, True])
def test_labels_that_would_bury_the_gears_give_way_to_the_ends_and_the_fault(moving):
    scene, note = train_picture(COIN, moving, PHONE)
    assert named(scene) == {"g1", "g19"}
    assert "There was no room to name" in note
    assert named(train_picture(COIN.solve(), moving, PHONE).scene) == {"g1", "g10", "g11", "g19"}
    assert named(train_picture(COIN.solve(), moving).scene) == set(COIN.gears)


def test_many_labels_that_are_clear_of_the_gears_all_stay():
    assert train_picture(gl.compound_train([(12, 36)] * 8), viewport=PHONE).note == ""


def test_a_question_keeps_every_label_since_its_numbers_may_be_nowhere_else():
    train = gl.simple_train(*(12 + 7 * n % 20 for n in range(30)))
    assert "no room" in train_picture(train, viewport=PHONE).note
    scene = question_scene(spec_of(gl.question(train, ask="reduction")), PHONE)
    assert {text.split()[0] for text, _ in label_boxes(scene)} >= set(train.gears)
