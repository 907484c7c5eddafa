"""What `find_teeth` refuses, what it blames, and how its results are shown."""

from fractions import Fraction as F
from xml.etree import ElementTree

import pytest

import gearlab as gl
from gearlab.search import running
from gearlab.search.teeth import design_filter
from tests.search.shapes import reverted, two_paths, wolfrom

SET = gl.planetary_train(18, 12, 42, planets=3)
ALL = ["sun", "planet", "ring"]
PAIR = gl.simple_train(12, 36)
ROW = gl.compound_train((12, 36), (12, 36), (12, 36))
LAYERED = gl.Train({"A": 12, "B": 36}, [("A", "B")], layers={"A": 0, "B": 1})


@pytest.mark.parametrize(
    ("train", "unknown", "asked", "said"),
    [
        (SET, ["moon"], {}, '"moon", which is not a gear. The gears are sun, planet and ring'),
        (SET, ["carrier"], {}, "it is a carrier. Name sun, planet or ring"),
        (gl.drive(gl.Belt(40, 120)), ["A"], {}, "sized by its diameter.* a pitch"),
        (SET, [], {}, "must name 1 to 16 gears"),
        (SET, None, {}, "unknown must be a list"),
        (SET, {"sun": range(60, 12)}, {}, r'unknown\["sun"\] is empty.* Try range\(12, 61\)'),
        (SET, ALL, {"teeth": range(0)}, "teeth is empty"),
        (SET, {"sun": [12.5]}, {}, "must be a whole number"),
        (SET, ALL, {"teeth": range(1, 10**12)}, "at most 200,000 entries"),
        (SET, ALL, {"reduction": 4, "speed_ratio": 4}, "not both"),
        (SET, ALL, {"reduction": 0}, "zero"),
        (SET, ALL, {"top": 0}, "top must be"),
        (SET, ALL, {"where": "sun > 12"}, "where must be a function"),
        (SET.solve(), ALL, {}, "starts with a Train.* Give its .train"),
        (gl.simple_train([12] * 61), ["A"], {}, "up to 60 gears"),
        (PAIR, ["A"], {"centres": 30}, "by pairs of names"),
        (PAIR, ["A"], {"centres": {"A": 30}}, "Each key of centres"),
        (PAIR, ["A"], {"centres": {("A", "B"): -30}}, "must be over 0"),
        (PAIR, ["A"], {"centres": {("A", "B"): "30 rpm"}}, "rpm"),
        (ROW, ["A"], {"centres": {("A", "F"): 30}}, "no spur mesh joins their axles.* Name"),
        (ROW, list("ABCDEF"), {"reduction": 7}, "too large.* Narrow each to 52 sizes"),
        (gl.planetary_train(18, 12, held=None), ALL, {"reduction": 4}, "needs 1 more input.* Hold"),
    ],
)
def test_a_bad_request_says_the_way_out(train, unknown, asked, said):
    with pytest.raises(gl.GearlabError, match=said):
        gl.find_teeth(train, unknown, **asked)


@pytest.mark.parametrize(
    ("train", "unknown", "asked", "said"),
    [
        (
            SET,
            ALL,
            {"teeth": range(12, 30)},
            r"ring \(12 to 29\).* 2·planet, which is from 36 to 87",
        ),
        (
            SET,
            {"sun": [13, 14], "ring": None},
            {},
            "2 of the 2 choices.* evenly spaced.* number of",
        ),
        (
            gl.planetary_train(18, 12, planets=12),
            ALL,
            {"teeth": range(12, 40)},
            "6 of the 6 choices tried, is that 12 copies of planet must clear.* fewer planets",
        ),
        (gl.planetary_train(18, 12, 43), ["planet"], {}, "same distance.* no whole counts"),
        (reverted(4, 2.5), list("AB"), {"centres": {("A", "B"): 151}}, "are 150 and 152"),
        (PAIR, ["B"], {"speed_ratio": "1/3"}, "B always turns the opposite way to A. Change the"),
        (wolfrom(), {"p2": [12], "r2": None}, {"speed_ratio": -1}, "r2 always turns the same"),
        (wolfrom(), {"p2": [15], "r2": None}, {"reduction": 9}, "r2 stands still"),
        (two_paths(), {"B": [13, 14]}, {"reduction": 9}, "loop.* same speed, or it jams"),
        (PAIR, ["A"], {"teeth": range(1, 6)}, "at least 6 teeth"),
        (SET, ALL, {"where": lambda design: None}, "where= ruled out the most.* return True"),
        (LAYERED, ["A"], {}, r"fit\(\) ruled out the most, 139 designs.* different layers"),
        (
            gl.Train(PAIR.gears, PAIR.meshes, module={"A": 1, "B": 2}),
            ["A"],
            {},
            "No counts.* module",
        ),
    ],
)
def test_when_nothing_fits_it_says_what_ruled_out_the_most(train, unknown, asked, said):
    with pytest.raises(gl.GearlabError, match=said):
        gl.find_teeth(train, unknown, **asked)


@pytest.mark.parametrize("search", [lambda **k: gl.find_teeth(SET, ALL, **k), gl.find_trains])
@pytest.mark.parametrize("fault", [KeyError("X"), gl.GearlabError("mine"), KeyboardInterrupt()])
def test_an_exception_in_where_reaches_the_user_as_it_is(search, fault):
    def where(design):
        raise fault

    with pytest.raises(type(fault)) as caught:
        search(reduction=4, where=where)
    assert caught.value is fault


@pytest.mark.parametrize("search", [lambda **k: gl.find_teeth(SET, ALL, **k), gl.find_trains])
def test_a_where_that_keeps_nothing_stops_at_the_limit_and_is_named(search, monkeypatch):
    monkeypatch.setattr(running, "MAX_STEPS", 50_000)
    with pytest.raises(gl.GearlabError, match="limit of 50,000 steps. where= .*ruled out"):
        search(reduction=4, where=lambda design: False)


def test_a_train_that_never_fits_stops_at_a_limit(monkeypatch):
    monkeypatch.setattr(design_filter, "MAX_MISFITS", 5)
    with pytest.raises(gl.GearlabError, match=r"its limit. fit\(\) ruled out the most, 5 designs"):
        gl.find_teeth(LAYERED, ["A", "B"], reduction=3)


def test_a_long_search_shows_a_bar(capsys, monkeypatch):
    clock = iter(range(10**6))
    monkeypatch.setattr(running, "monotonic", lambda: next(clock))
    gl.find_teeth(SET, ALL, reduction=4)
    assert "Searching" in capsys.readouterr().err


def test_results_are_a_table_whose_slices_are_too():
    designs = gl.find_teeth(SET, ["ring", "sun", "planet"], speed_ratio="0.23")
    assert type(designs[1:3]) is type(gl.find_trains(reduction=3))
    head, first = (
        [cell.text for cell in row]
        for row in ElementTree.fromstring(designs[:1]._repr_html_()).iter("tr")
    )
    best = designs[0]
    assert head[:6] == ["#", "sun", "planet", "ring", "Teeth", "Speed ratio"]
    assert first[1:6] == [*map(str, best.teeth.values()), str(best.total_teeth), str(best.achieved)]
    assert best.error == best.train.solve().speed_ratio - F("0.23")
    assert len(gl.plot_errors(designs).collections[0].get_offsets()) == 10


def test_a_gears_name_stays_text():
    name = r"<b>$\x$"
    designs = gl.find_teeth(gl.Train({name: 12, "B": 36}, [(name, "B")]), [name], reduction="2.9")
    assert "<b>" not in designs._repr_html_()
    gl.plot_errors(designs).figure.canvas.draw()


def test_designs_with_no_ratio_have_no_errors_to_plot():
    designs = gl.find_teeth(SET, ALL, top=2)
    assert repr(designs).startswith("2 designs that fit, with the fewest teeth first.")
    with pytest.raises(gl.GearlabError, match="no ratio was asked for"):
        gl.plot_errors(designs)


def test_a_far_miss_at_the_end_of_the_sizes_says_so():
    assert "80% out, with A at its most teeth" in repr(
        gl.find_teeth(gl.simple_train(1, 15), "A", speed_ratio=-50)
    )
    assert "% out" not in repr(gl.find_teeth(PAIR, "A", reduction=3))


def test_positions_give_way_and_the_table_says_so():
    placed = gl.Train(PAIR.gears, PAIR.meshes, positions={"A": (0, 0), "B": (24, 0)})
    designs = gl.find_teeth(placed, ["B"], reduction=5)
    assert designs[0].train == gl.simple_train(12, 60)
    assert "axes are kept, but not its positions" in repr(designs)


def test_with_no_ratio_no_design_jams():
    loop = gl.Train(reverted().gears, reverted().meshes, shafts=[("A", "C"), ("B", "D")])
    (only,) = gl.find_teeth(loop, ["C", "D"], top=5)
    assert (only.teeth["C"], only.teeth["D"]) == (loop.gears["A"], loop.gears["B"])
    with pytest.raises(gl.GearlabError, match="No counts can make this train turn"):
        gl.find_teeth(gl.gallery.get("coin").train, "g1")


def test_no_wider_range_is_advised_for_an_idler():
    assert "may help" not in repr(gl.find_teeth(gl.simple_train(20, 30, 40), "B", reduction=3))


def test_a_distance_that_is_advised_can_be_typed_back():
    pair = gl.Train(PAIR.gears, PAIR.meshes, module=F(254, 480))
    with pytest.raises(gl.GearlabError, match="are 25.4 and 12319/480 ≈ 25.66"):
        gl.find_teeth(pair, ["A", "B"], centres={("A", "B"): "1.01 in"})
    assert gl.find_teeth(pair, ["A", "B"], centres={("A", "B"): "12319/480"})[0].total_teeth == 97
