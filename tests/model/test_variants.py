"""A planetary set from two counts, a train with other counts, and tables for pandas."""

import subprocess
import sys
from fractions import Fraction as F
from math import isnan

import pytest

import gearlab as gl
from gearlab.model.train import copy_train
from tests.drives import EVERY_JOINT, in_a_row


@pytest.mark.parametrize(
    "two", [{"sun": 24, "ring": 60}, {"sun": "24", "planet": 18}, {"planet": 18.0, "ring": 60}]
)
def test_any_two_counts_give_the_third(two):
    built = gl.planetary_train(**two, held="sun")
    assert built == gl.planetary_train(24, 18, 60, held="sun")
    assert built.members == ("sun", "planet", "ring", "carrier")


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"sun": 24, "ring": 61}, "18.5 teeth. Use a ring of 60 or 62"),
        ({"sun": 60, "ring": 24}, "no room for planets.* at least 62"),
        ({"planet": 30, "ring": 60}, "no room for a sun.* more than 60"),
        ({"sun": 24}, "at least two"),
        ({"sun": 9000, "planet": 9000}, "ring"),
    ],
)
def test_two_counts_that_leave_no_third_get_the_way_out(given, said):
    with pytest.raises(gl.GearlabError, match=said):
        gl.planetary_train(**given)


@pytest.mark.parametrize(
    "train", [EVERY_JOINT, *filter(lambda t: t.gears, map(in_a_row, range(12)))]
)
def test_with_teeth_is_the_train_as_if_it_were_written_so(train, tmp_path):
    gear, before = [*train.gears][-1], dict(train.gears)
    assert train.solve().speeds  # Nothing that the old train worked out may be kept.
    new, written = train.with_teeth({gear: "77"}), copy_train(train, gears=before | {gear: 77})
    assert (new, new.solve(), new.fit()) == (written, written.solve(), written.fit())
    assert new._repr_svg_() == written._repr_svg_()
    assert train.gears == before
    new.save(tmp_path / "new.json")
    assert gl.Train.load(tmp_path / "new.json") == new


def test_with_teeth_keeps_the_axes_that_positions_gave():
    at = {"A": (0, 0), "B": (30, 0), "C": (30, 0), "D": (0, 0)}
    box = copy_train(gl.compound_train((15, 45), (20, 40)), positions=at)
    assert box.with_teeth({"A": 15}).positions == box.positions
    assert box.with_teeth({"A": 20, "C": 25}).fit().ok
    assert "must span the same distance" in box.with_teeth({"A": 20}).fit()[0]


def test_a_shift_keeps_its_clutches_in_the_picture():
    box = gl.gallery.get("three-speed automatic").transmission
    new = {"S1": 30, "P1": 21, "R1": 72}
    other = gl.Transmission(box.train.with_teeth(new), box.clutches, box.brakes, box.shifts)
    assert box["2"].with_teeth(new).solve()._repr_svg_() == other["2"].solve()._repr_svg_()


@pytest.mark.parametrize(
    ("teeth", "said"),
    [
        ({"X": 4}, "not a gear"),
        ({"carrier": 4}, "a carrier"),
        ({"sun": 0}, "sun"),
        ([4], "by name"),
    ],
)
def test_with_teeth_refuses_what_is_no_count_of_a_gear(teeth, said):
    with pytest.raises(gl.GearlabError, match=said):
        gl.planetary_train(18, 12).with_teeth(teeth)


def test_a_motions_frame_has_floats_to_plot_and_the_exact_speeds():
    table = gl.planetary_train(18, 12).solve({"sun": "100 rpm"}).to_frame()
    assert list(table.index) == ["sun", "planet", "ring", "carrier"]
    assert table["teeth"].isna().tolist() == [False, False, False, True]
    assert table["speed"].tolist() == [100, -75, 0, 30]
    assert gl.simple_train(10, 30).solve().to_frame().loc["B", "exact_speed"] == F(-1, 3)
    assert isnan(gl.planetary_train(18, 12, held=None).solve().to_frame().loc["ring", "speed"])


def test_a_transmissions_frame_has_a_row_for_each_shift():
    box = gl.Transmission(
        gl.planetary_train(18, 12, held=None),
        clutches={"C": ("sun", "ring")},
        brakes={"B": "ring"},
        shifts={"low": ["B"], "high": ["C"], "N": []},
    )
    table = box.to_frame()
    assert table["effect"].to_dict() == {"low": "drives", "high": "drives", "N": "neutral"}
    assert table["exact_speed_ratio"].tolist() == [F(3, 10), 1, None]
    assert table.loc["low", "reduction"] == table.loc["high", "step"] == 10 / 3


def test_the_frames_of_both_searches_have_a_column_for_each_count():
    stages = gl.find_trains(reduction="6.931", teeth=range(12, 61)).to_frame()
    assert stages.loc[0, [*"ABCD", "total_teeth"]].tolist() == [16, 43, 19, 49, 127]
    assert stages.loc[0, "exact_achieved"] == F(2107, 304)
    pair = gl.Train({"error": 12, "B": 36}, [("error", "B")])
    teeth = gl.find_teeth(pair, ["error"], reduction=2).to_frame()
    assert teeth.loc[0, ["error (teeth)", "achieved", "error"]].tolist() == [18, 2, 0]


def test_without_pandas_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(gl.GearlabError, match="pip install pandas"):
        gl.simple_train(12, 36).solve().to_frame()


def test_pandas_is_imported_only_for_a_frame():
    program = (
        "import sys, gearlab as gl; gl.find_teeth(gl.simple_train(12, 36), 'A'); gl.Transmission;"
        "sys.exit('pandas' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
