import copy
import itertools
import pickle
from fractions import Fraction as F

import numpy as np
import pytest

import gearlab as gl

PAIR = {"A": 12, "B": 36}


def test_an_idler_flips_direction_but_not_speed():
    assert gl.simple_train(12, 24).solve().speed_ratio == F(-1, 2)
    assert {gl.simple_train(12, n, 24).solve().speed_ratio for n in (7, 30, 99)} == {F(1, 2)}


def test_aa_follows_z():
    assert list(gl.simple_train(*[10] * 28).gears)[24:] == ["Y", "Z", "AA", "AB"]


def test_tooth_counts_may_be_typed_or_computed():
    assert gl.simple_train("12", 30.0, np.int64(24)) == gl.simple_train(12, 30, 24)


def test_a_train_cannot_be_changed_even_through_its_arguments():
    gears = dict(PAIR)
    train = gl.Train(gears, [["A", "B"]])
    gears["A"] = 1
    with pytest.raises(AttributeError):
        train.driver = "B"
    with pytest.raises(TypeError):
        train.gears["A"] = 1
    assert (train.gears, train.meshes) == (PAIR, (("A", "B"),))


def test_equality_follows_meaning_not_order():
    train = gl.Train(PAIR, [("A", "B")])
    same = gl.Train({"B": 36, "A": 12}, [("B", "A")], driver="A", target="B")
    assert (train, hash(train)) == (same, hash(same))
    assert train != gl.Train(PAIR, [("A", "B")], internal=["B"])
    assert train != gl.Train({"B": 36, "A": 12}, [("A", "B")])


def test_trains_and_motions_can_be_copied_and_pickled():
    motion = gl.simple_train(12, 30).solve()
    assert pickle.loads(pickle.dumps(motion)) == copy.deepcopy(motion) == motion


def test_coordinates_are_exact():
    train = gl.Train(PAIR, positions={"A": (0.1, "1/3"), "B": np.array([24, 0])})
    assert train.positions == {"A": (F(1, 10), F(1, 3)), "B": (24, 0)}


@pytest.mark.parametrize("teeth", [0, -3, 12.5, True, "many", None, 10_001, float("nan")])
def test_a_bad_tooth_count_is_named(teeth):
    with pytest.raises(gl.GearlabError, match='tooth count of gear "B" must be a whole number'):
        gl.simple_train(12, teeth)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"meshes": [("A", "X")]}, r'Mesh \("A", "X"\) names "X", which is not a gear.*A and B'),
        ({"meshes": [("A", "A")]}, '"A" with itself'),
        ({"meshes": [("A", "B")], "internal": ["A", "B"]}, "two internal gears"),
        ({"meshes": [("A", "B", "A")]}, "its own carrier"),
        ({"meshes": [("A",)]}, "must name two gears"),
        ({"meshes": ("A", "B")}, "Each mesh"),
        ({"meshes": [("A", ["B"])]}, "not a gear"),
        ({"meshes": itertools.repeat(("A", "B"))}, "at most 600,000"),
        ({"internal": 7}, "internal must be a list"),
        ({"shafts": ["A", "B"]}, "Each shaft"),
        ({"shafts": [["A"]]}, "at least two"),
        ({"shafts": [["A", "X"]]}, 'names "X"'),
        ({"held": ["X"]}, 'held names "X"'),
        ({"driver": "X"}, 'driver names "X"'),
        ({"target": 1}, "target names 1"),
        ({"positions": {"A": (0, 0)}}, "leaves out B"),
        ({"positions": {"A": (0, 0), "B": (1,)}}, r"position of B must be \(x, y\)"),
        ({"positions": {"A": (0, 0), "B": (1e50, 0)}}, "within"),
        ({"layers": {"A": 0.5}}, "layer of A"),
        ({"module": 0}, "module"),
        ({"planets": {"A": 3}}, "not a carrier"),
        ({"gears": {}}, "1 to 200,000 gears"),
        ({"gears": [12, 36]}, "must be a dict"),
        ({"gears": {" ": 12}}, "A name must be text"),
        ({"gears": {1: 12}}, "A name must be text"),
    ],
)
def test_a_bad_train_is_refused_with_the_cause(options, cause):
    with pytest.raises(gl.GearlabError, match=cause):
        gl.Train(**{"gears": PAIR, **options})


@pytest.mark.parametrize(
    ("speeds", "cause"),
    [({"X": 1}, 'names "X"'), ({"A": "fast"}, "speed of A"), (60, "by name")],
)
def test_bad_speeds_are_refused_with_the_cause(speeds, cause):
    with pytest.raises(gl.GearlabError, match=cause):
        gl.simple_train(12, 36).solve(speeds)


def test_a_lone_name_or_a_set_stands_for_a_list():
    gears = {"pinion": 12, "ring": 60, "idler": 20}
    meshes = [("pinion", "ring"), ("idler", "ring")]
    listed = gl.Train(gears, meshes, internal=["ring"], held=["idler"])
    assert gl.Train(gears, set(meshes), internal="ring", held="idler") == listed


@pytest.mark.parametrize("kind", [list, tuple, iter, np.array])
def test_a_builder_takes_one_list_as_well_as_its_items(kind):
    for teeth in ([12, 36, 10], [12]):
        assert gl.simple_train(kind(teeth)) == gl.simple_train(*teeth)
    for stages in ([(12, 36), (10, 40)], [(12, 36)]):
        assert gl.compound_train(kind(stages)) == gl.compound_train(*stages)
    assert gl.compound_train(kind([12, 36])) == gl.simple_train(12, 36)


@pytest.mark.parametrize("argument", ["gears", "diameters"])
def test_an_array_in_place_of_a_dict_is_refused_by_name(argument):
    with pytest.raises(gl.GearlabError, match=f"{argument} must be a dict"):
        gl.Train(**{argument: np.array([12, 20])})
