"""Axes, named shafts and modules, and what `fit()` makes of them."""

import json
import random
from collections import Counter
from fractions import Fraction as F
from itertools import pairwise
from math import lcm

import pytest

import gearlab as gl
from tests.gearboxes import ravigneaux
from tests.model.test_solver import train_of

STAGES = {"gears": {"A": 12, "B": 40, "C": 10, "D": 36}, "meshes": [("A", "B"), ("C", "D")]}
CLOCK = {**STAGES, "shafts": [("B", "C")], "axes": [("A", "D")]}
MODULES = {"A": 2.3, "B": 2.3, "C": 2.6, "D": 2.6}


def stepped(central, steps, count, **others):
    """Return a planet with a step for each central gear, given by its teeth: negative for a ring."""
    gears = {f"G{n}": abs(teeth) for n, teeth in enumerate(central)}
    gears |= {f"P{n}": teeth for n, teeth in enumerate(steps)}
    spans = [abs(teeth + step) for teeth, step in zip(central, steps, strict=True)]
    return gl.Train(
        gears,
        [(f"G{n}", f"P{n}", "arm") for n in range(len(steps))],
        internal=[f"G{n}" for n, teeth in enumerate(central) if teeth < 0],
        shafts=[[f"P{n}" for n in range(len(steps))]],
        axes=[["arm", *(f"G{n}" for n in range(len(steps)))]],
        module={f"{kind}{n}": F(100, span) for n, span in enumerate(spans) for kind in "GP"},
        planets={"arm": count},
        **others,
    )


def test_a_named_shaft_is_a_member_and_may_be_bare():
    train = gl.Train(
        **STAGES, shafts={"input": "A", "lay": ["B", "C"], "output": ["D"], "spare": []}
    )
    motion = train.solve()
    assert (train.driver, train.target, motion.free) == ("input", "output", ("spare",))
    assert (motion.speeds["lay"], motion.reduction) == (F(-3, 10), 12)
    assert train.shafts[1] == ("lay", "B", "C")
    assert gl.Train(**STAGES, shafts={"B": ["C"]}) == gl.Train(**STAGES, shafts=[("B", "C")])


def test_the_plan_of_a_train_with_named_shafts_marks_the_gears_on_them():
    train = gl.Train(**STAGES, shafts={"input": ["A"], "lay": ["B", "C"], "output": ["D"]})
    assert train._repr_svg_() == gl.Train(**STAGES, shafts=[("B", "C")])._repr_svg_()


def test_each_gear_has_its_own_module_in_any_unit():
    train = gl.Train(**CLOCK, module={"A": "2.3 mm", "B": 2.3, "C": "0.26 cm", "D": "2.6mm"})
    assert train.module == {gear: gl.exact(size) for gear, size in MODULES.items()}
    assert train.centre_distance("A", "B") == train.centre_distance("D", "C") == F("59.8")
    motion = train.solve({"A": "60 rpm"})
    assert motion.speed("C", "m/s") == pytest.approx(-motion.speed("D", "m/s"))
    assert motion.speed("D", "mm/min") == pytest.approx(5 * 3.14159265 * 2.6 * 36)
    assert motion.loads({"A": "1 N m"}).at("A", "N") == 1 / F("0.0138")


@pytest.mark.parametrize(
    "arguments",
    [
        {"shafts": [("B", "C")]},
        {"shafts": {"B": ["C"]}},
        {"shafts": {"lay": ["B", "C"], "bare": []}},
        {"axes": [("A", "D")]},
        {"module": MODULES},
        {"module": MODULES | {"A": "1/11 in"}},
    ],
)
def test_all_of_it_is_saved_in_the_present_version(arguments, tmp_path):
    train = gl.Train(**STAGES, **arguments)
    train.save(path := tmp_path / "train.json")
    assert gl.Train.load(path) == train != gl.Train(**STAGES)
    assert json.loads(path.read_text())["version"] == 2


def test_a_stage_of_a_drive_keeps_how_it_is_built():
    drive = gl.drive(*[gl.Train(**CLOCK, module=MODULES)] * 2)
    assert (drive.axes, drive.module["G"]) == ((("A", "D"), ("E", "H")), F("2.6"))


def test_the_workbench_and_the_explorer_still_take_the_clock_and_a_coaxial_design():
    for train in (
        gl.gallery.get("clock").train,
        gl.find_trains(reduction=12, coaxial=True)[0].train,
    ):
        assert gl.Workbench(train).train.solve().reduction == 12
        assert gl.RatioExplorer(train).train == train


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"axes": [("A", "B")]}, "A and B are put on one axis, but a mesh joins them"),
        ({"axes": [("A", "C")], "shafts": [("B", "C")]}, "A and B are put on one axis"),
        ({"axes": [("A", "X")]}, 'An axis names "X".*A, B, C and D'),
        ({"axes": ("A", "D")}, "Each axis, as in"),
        ({"module": {"A": 2, "B": 2}}, "module leaves out C and D"),
        ({"module": MODULES | {"X": 1}}, 'module names "X"'),
        ({"module": MODULES | {"A": 0}}, "The module of A must be from"),
        ({"shafts": {"lay": ["B", "X"]}}, 'The shaft "lay" names "X"'),
    ],
)
def test_a_wrong_description_is_refused(arguments, said):
    with pytest.raises(gl.GearlabError, match=said):
        gl.Train(**STAGES, **arguments)


@pytest.mark.parametrize("held", ["c", "S", "s", "R", ()])
@pytest.mark.parametrize("driver", ["s", "S", "c"])
def test_a_ravigneaux_set_fits_whatever_is_held_or_driven(held, driver):
    fit = ravigneaux(held=held, driver=driver, planets={"c": 3}).fit()
    assert fit.status == "fits"
    assert "must mesh in several layers" in repr(fit)


def test_two_suns_on_one_shaft_fit_with_their_sets_on_one_carrier():
    gears = {"S1": 20, "P1": 15, "R1": 50, "S2": 24, "P2": 12, "R2": 48}
    meshes = [(f"{end}{n}", f"P{n}", "c") for n in "12" for end in "SR"]
    train = gl.Train(gears, meshes, internal=["R1", "R2"], shafts=[("S1", "S2")], planets={"c": 2})
    assert train.fit().ok
    assert [train.centre_distance("S2", planet) for planet in ("P1", "P2")] == [17.5, 18]


def test_one_long_ring_takes_the_planets_of_two_carriers():
    gears = {"S1": 20, "P1": 20, "S2": 30, "P2": 15, "R": 60}
    meshes = [(end, f"P{n}", f"C{n}") for n in "12" for end in (f"S{n}", "R")]
    assert gl.Train(gears, meshes, internal=["R"], held=["R"]).fit().ok


def test_a_ring_that_was_not_listed_as_one_gets_a_hint():
    meshes = [("sun", "planet", "arm"), ("planet", "ring", "arm")]
    train = gl.Train({"sun": 30, "planet": 20, "ring": 70}, meshes, axes=[("sun", "ring")])
    assert train.fit()[0].endswith("If ring is a ring, list it in internal.")


def test_a_held_planet_is_not_taken_for_a_sun():
    meshes = [("sun", "planet", "arm"), ("planet", "ring", "arm")]
    assert (
        gl.Train({"sun": 18, "planet": 12, "ring": 42}, meshes, internal="ring", held="planet")
        .fit()
        .ok
    )


def test_axes_must_agree_with_the_distances_and_gears_in_mesh_with_each_other():
    assert gl.Train(**CLOCK, module=MODULES).fit().ok
    (unequal,) = gl.Train(**CLOCK, module=MODULES | {"C": 2.5, "D": 2.5}).fit()
    assert (
        "((12 + 40) × 2.3 = 119.6) must span the same distance as C and D ((10 + 36) × 2.5 = 115)"
        in unequal
    )
    assert "A has module 2 and B has 2.3" in gl.Train(**STAGES, module=MODULES | {"A": 2}).fit()[0]
    places = {"A": (0, 0), "B": (26, 0), "C": (26, 0), "D": (49, 0)}
    assert any(
        "A and D should share an axis" in said for said in gl.Train(**CLOCK, positions=places).fit()
    )


def test_what_cannot_be_built_is_kept_apart_from_what_was_not_found():
    crowded = train_of("AB AC AD AE AF AG AH").fit()
    assert (crowded.status, "does not fit" in repr(crowded)) == ("unknown", False)
    gears = {"sun": 20, "p": 8, "q": 8, "ring": 80}
    short = gl.Train(gears, [(*pair, "arm") for pair in pairwise(gears)], internal=["ring"]).fit()
    assert (short.status, "the loop cannot close" in short[0]) == ("impossible", True)


def test_a_guessed_axis_is_never_a_fault_until_it_is_stated():
    orrery = {"gears": {"A": 27, "B": 27, "C": 33, "D": 20}, "shafts": [("B", "C")], "held": "A"}
    orrery["meshes"] = [("A", "B", "arm"), ("C", "D", "arm")]
    guessed = gl.Train(**orrery).fit()
    assert (guessed.status, guessed[0][:47]) == (
        "unknown",
        "If D is on the axis of arm, which is a guess, t",
    )
    assert gl.Train(**orrery, axes=[("arm", "D")]).fit().status == "impossible"


def test_the_two_published_split_ring_gearboxes():
    # From github.com/dbaarda/SplitRingGears, which says that only the first has identical planets.
    assert stepped([8, -34, -29], [13, 13, 11], 3).fit().ok
    (said,) = stepped([10, -56, -52], [23, 23, 21], 3).fit()
    assert "3 identical planets cannot be evenly spaced" in said


def has_phases(central, steps, count):
    """Search for an angle of the planet, one place on, at which every step meets whole teeth.

    Seen from the arm, each central gear has then turned by 1/count.
    """
    grid = count * lcm(*steps)
    return any(
        all(
            (F(teeth, count) + F(step * angle, grid)).denominator == 1
            for teeth, step in zip(central, steps, strict=True)
        )
        for angle in range(grid)
    )


def test_stepped_planets_are_spaced_just_when_a_search_over_phases_finds_a_way():
    rng, seen = random.Random(1), Counter()
    for _ in range(250):
        steps, count = (
            [rng.randint(8, 14) for _ in range(rng.choice([2, 2, 3]))],
            rng.randint(2, 5),
        )
        central = [rng.choice([1, -1]) * rng.randint(50, 80) for _ in steps]
        fits = stepped(central, steps, count).fit().ok
        assert fits == has_phases(central, steps, count), (central, steps, count)
        seen[fits] += 1
    assert min(seen.values()) > 30


@pytest.mark.parametrize("last", ["q", "step"])
def test_double_planets_are_spaced_just_when_a_search_over_phases_finds_a_way(last):
    """The `last` gear, which meets the ring, is the outer planet or else a second step of it."""
    rng, seen = random.Random(2), Counter()
    for _ in range(120):
        sun, ring, count = rng.randint(60, 64), rng.randint(92, 98), rng.randint(2, 4)
        planets = {name: rng.randint(10, 12) for name in ("p", "q", last)}
        train = gl.Train(
            {"sun": sun, **planets, "ring": ring},
            [("sun", "p", "arm"), ("p", "q", "arm"), (last, "ring", "arm")],
            shafts={"q": [last]},
            internal=["ring"],
            planets={"arm": count},
        )
        p, q = planets["p"], planets["q"]
        inner = [(n - F(sun, count)) / p for n in range(p)]
        outer = [(n - p * angle) / q for angle in inner for n in range(q)]
        found = any((planets[last] * angle - F(ring, count)).denominator == 1 for angle in outer)
        assert train.fit().ok == found, train
        seen[found] += 1
    assert min(seen.values()) > 25
