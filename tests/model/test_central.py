"""Which gears on a carrier are suns and which are planets, and what is said where that is a guess."""

import random
from fractions import Fraction as F
from itertools import pairwise, permutations, product

import pytest

import gearlab as gl
from gearlab.drawing.choose_view import train_picture
from gearlab.model.analysis.variation import with_held_member, with_resized_gears

ORRERY = {
    "gears": {"earth": 71, "a": 17, "b": 22, "c": 13, "d": 21, "moon": 12},
    "meshes": [("earth", "a", "arm"), ("b", "c", "arm"), ("d", "moon", "arm")],
    "shafts": [("a", "b"), ("c", "d")],
    "held": "earth",
    "driver": "arm",
    "target": "moon",
}
ALONG_THE_ARM = {
    gear: (x, 0) for gear, x in zip(ORRERY["gears"], [0, 44, 44, 61.5, 61.5, 78], strict=True)
}
MONTHS = "13.36874634"


def orrery(**changes):
    return gl.Train(**ORRERY | changes)


def star(names, sun="sun", **others):
    teeth = {sun: 20, "p1": 10, "p2": 16}
    meshes = [(sun, "p1", "C"), (sun, "p2", "C")]
    return gl.Train({name: teeth[name] for name in names}, meshes, **others)


def distances(train, gears, carrier="C"):
    return [train.centre_distance(gear, carrier) for gear in gears]


@pytest.mark.parametrize("names", list(permutations(["sun", "p1", "p2"])))
@pytest.mark.parametrize("driver", [None, "C"])
def test_a_sun_with_two_planets_is_central_however_it_is_listed(names, driver):
    train = star(names, driver=driver)
    assert distances(train, ["sun", "p1", "p2"]) == [0, 15, 18]
    assert (repr(train.fit()), train_picture(train).note) == ("It fits.", "")


def test_a_question_names_the_planets_and_not_the_sun():
    text = gl.question(star(["sun", "p1", "p2"]), "speed", given={"sun": 6, "C": 2}).text
    assert "C holds the axles of p1 and p2." in text


@pytest.mark.parametrize(
    "said", [{"driver": "A"}, {"held": "A"}, {"axes": [("A", "C")]}, {"axes": [("p1",), ("p2",)]}]
)
def test_a_sun_is_known_without_its_name(said):
    train = star(["p1", "A", "p2"], sun="A", **{"driver": "C"} | said)
    assert distances(train, ["A", "p1", "p2"]) == [0, 15, 18]


@pytest.mark.parametrize("driver", ["C", None])
def test_where_nothing_says_which_is_the_sun_nothing_claims_to_know(driver):
    train = star(["p1", "A", "p2"], sun="A", driver=driver)
    assert train.centre_distance("A", "p2") == 18
    with pytest.raises(gl.GearlabError, match=r"nothing says. If A is on .* add \(\"C\", \"A\"\)"):
        train.centre_distance("A", "C")
    for shown in (
        train_picture(train).note,
        train_picture(train, projection="side").note,
        repr(train.fit()),
    ):
        assert "Nothing says which gear is on the axis of C" in shown
    text = gl.question(train, "speed", given={"A": 6, "C": 2}).text
    assert "C holds the axles of p1, A and p2, and turns about one of them." in text


@pytest.mark.parametrize("sun", ["sun", "wheel"])
def test_a_sun_and_planet_engine_holds_its_planet(sun):
    engine = gl.Train({"planet": 30, sun: 20}, [(sun, "planet", "C")], held="planet")
    assert distances(engine, [sun, "planet"]) == [0, 25]


def test_the_far_side_of_a_spur_differential_is_not_silently_a_planet():
    gears = {"left": 30, "p": 12, "q": 12, "right": 30}
    meshes = [(a, b, "C") for a, b in pairwise(gears)]
    assert "right is taken for a planet" in train_picture(gl.Train(gears, meshes, held="left")).note
    stated = gl.Train(gears, meshes, axes=[("C", "left", "right")])
    assert (distances(stated, ["left", "right"]), stated.fit().ok) == ([0, 0], True)


@pytest.mark.parametrize("driver", "ABCD")
def test_equal_sums_put_both_ends_of_a_row_on_the_axis(driver):
    gears, meshes = {"A": 27, "B": 27, "C": 33, "D": 21}, [("A", "B", "arm"), ("C", "D", "arm")]
    train = gl.Train(gears, meshes, shafts=[("B", "C")], driver=driver)
    assert distances(train, "ABD", "arm") == [0, 27, 0]


@pytest.mark.parametrize("first_stage", [(71, 17), (46, 11)])
@pytest.mark.parametrize("view", ["plan", "side"])
def test_an_orrerys_moon_is_drawn_on_the_arm_with_true_teeth(first_stage, view):
    train = orrery().with_teeth(dict(zip(["earth", "a"], first_stage, strict=True)))
    note = train_picture(train, projection=view).note
    assert "moon is taken for a planet" in note
    assert not any(words in note for words in ("To reach", "off scale", "Schematic"))
    with pytest.raises(gl.GearlabError, match=r'If it rides round as a planet, add \("moon",\)'):
        train.centre_distance("moon", "earth")


def test_a_search_that_would_rest_on_the_guess_is_refused_with_advice_that_works():
    def search(train):
        return gl.find_teeth(train, ["earth", "a"], speed_ratio=MONTHS, teeth=range(10, 101))[0]

    with pytest.raises(gl.GearlabError, match=r'add \("arm", "moon"\).*add \("moon",\)'):
        search(orrery())
    assert search(orrery(axes=[("moon",)])).teeth["earth"] == 71
    assert search(orrery(axes=[("arm", "moon")])).train.centre_distance("moon", "arm") == 0


@pytest.mark.parametrize("order", [list, reversed])
def test_a_search_keeps_what_positions_say_of_axes(order, tmp_path):
    gears = dict(order(ORRERY["gears"].items()))
    placed = orrery(gears=gears, positions=ALONG_THE_ARM)
    assert placed.centre_distance("moon", "earth") == 78
    found = gl.find_teeth(placed, ["earth", "a"], speed_ratio=MONTHS, teeth=range(10, 101))[0]
    errors = (
        abs(1 + F(earth, a) * F(22, 13) * F(21, 12) - F(MONTHS))
        for earth, a in product(range(10, 101), repeat=2)
    )
    assert abs(found.error) == min(errors)
    found.train.save(tmp_path / "orrery.json")
    again = gl.Train.load(tmp_path / "orrery.json")
    assert (again, again.fit().status) == (found.train, "fits")
    assert "taken for" not in train_picture(again).note


def test_a_planet_stays_one_though_new_teeth_would_bring_it_to_the_axis():
    gears, meshes = {"A": 30, "B": 10, "C": 20, "D": 10}, [("A", "B", "arm"), ("C", "D", "arm")]
    at = {"A": (0, 0), "B": (20, 0), "C": (20, 0), "D": (35, 0)}
    placed = gl.Train(gears, meshes, shafts=[("B", "C")], held="A", positions=at)
    for train in (placed.with_teeth({"D": 20}), with_resized_gears(placed, {"D": 20})):
        with pytest.raises(gl.GearlabError, match="do not fix"):
            train.centre_distance("D", "arm")


def test_the_explorers_changes_keep_a_sun_a_sun():
    model_t = gl.gallery.get("model t").train
    assert with_resized_gears(model_t, {"output": 40}).centre_distance("output", "flywheel") == 0
    assert with_held_member(model_t, "reverse").centre_distance("low", "flywheel") == 0


def test_a_drive_keeps_each_trains_suns_though_it_renames_them():
    train = gl.drive((12, 24), star(["p1", "sun", "p2"], driver="C"))
    assert distances(train, "CDE", "F") == [15, 0, 18]


def test_only_a_gear_on_a_carrier_may_be_listed_alone():
    with pytest.raises(gl.GearlabError, match="Only a gear on a carrier may be listed alone"):
        gl.Train({"A": 12, "B": 20}, [("A", "B")], axes=[("A",)])


def test_no_random_row_on_a_carrier_is_stretched_to_reach_a_guess():
    rng = random.Random(1)
    for _ in range(60):
        stages = [(f"a{n}", f"b{n}", "arm") for n in range(rng.randint(2, 4))]
        gears = {gear: rng.randint(12, 30) for stage in stages for gear in stage[:2]}
        shafts = [(f"b{n}", f"a{n + 1}") for n in range(len(stages) - 1)]
        held, driver = rng.choice(["a0", ()]), rng.choice(["arm", *gears])
        train = gl.Train(gears, stages, shafts=shafts, held=held, driver=driver)
        assert "To reach" not in train_picture(train, projection="plan").note, train


def test_a_gear_that_may_be_a_second_sun_can_take_a_load():
    gears, meshes = {"D": 20, "C": 33, "B": 27, "A": 27}, [("A", "B", "arm"), ("C", "D", "arm")]
    train = gl.Train(gears, meshes, shafts=[("B", "C")], held="A", driver="arm", target="A")
    torques = train.solve().loads({"arm": 1}).torques
    assert (set(torques), sum(torques.values())) == ({"arm", "A", "D"}, 0)
