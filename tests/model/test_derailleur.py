"""A derailleur: its gears, its table, its widget and its chart."""

import math
import pickle
from fractions import Fraction as F
from itertools import product

import pytest
from matplotlib.figure import Figure
from shapely import LinearRing, Polygon

import gearlab as gl
from gearlab.drawing.bicycle.picture import bicycle_scene
from gearlab.drawing.core.scene import Line
from gearlab.drawing.core.viewport import DESKTOP, PHONE
from gearlab.drawing.train_view import TrainView
from gearlab.geometry.derailleur import chain_loop
from gearlab.widgets.base import presenter_of
from tests.drawing.shapes import label_faults
from tests.drawing.test_drives import marks, shapes
from tests.widgets.page import ask

CASSETTE = [11, 13, 15, 17, 19, 21, 23, 25, 27, 30, 34]
ROAD = gl.Derailleur([50, 34], CASSETTE, wheel="700x28C")
BICYCLES = [
    ROAD,
    gl.Derailleur(32, [10, 12, 14, 16, 18, 21, 24, 28, 32, 36, 42, 52], wheel="29x2.4"),
    gl.Derailleur("48/36/22", "11-13-15-18-21-24-28-32", wheel="26x2.1"),
    gl.Derailleur(42, 16),
    gl.Derailleur([100, 6], [6, 60]),
]


def test_the_table_agrees_with_each_gears_train():
    frame = ROAD.to_frame(cadence="80 rpm")
    assert sorted(ROAD) == sorted(product([50, 34], CASSETTE))
    assert ROAD[frame.index[-1]] == ROAD["50T", "11T"]
    assert frame["ratio"].is_monotonic_increasing
    for gear, (_, row) in zip(ROAD, frame.iterrows(), strict=True):
        motion = ROAD[gear].solve({"pedals": "80 rpm"})
        assert motion.speed_ratio == F(*gear)
        assert row["km/h"] == pytest.approx(motion.speed("wheel", "km/h"))
        assert row["metres_a_turn"] == pytest.approx(math.pi * 0.678 * gear[0] / gear[1])
        assert row["gear_inches"] == pytest.approx(678 / 25.4 * gear[0] / gear[1])
    assert all(
        f">{cell}<" in ROAD._repr_html_() for cell in ("4.55", "9.68", "121", "52.3", "+18%")
    )


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: gl.Derailleur([50, 34], "11-34"), "only the ends of a cassette"),
        (lambda: gl.Derailleur([50, 50], CASSETTE), "each size once"),
        (lambda: gl.Derailleur(50, range(11, 40)), "14"),
        (lambda: gl.Derailleur(50, CASSETTE, wheel=26), "200 to 1500 mm"),
        (lambda: ROAD[52, 11], "Choose 50 or 34"),
        (lambda: gl.plot_gearing(ROAD, "fast"), "speed"),
        (lambda: gl.plot_gearing(gl.gallery.get("manual gearbox"), 6000), "needs a wheel"),
    ],
)
def test_a_slip_is_refused_with_the_cause(call, said):
    with pytest.raises(gl.GearlabError, match=said):
        call()


@pytest.mark.parametrize("bike", BICYCLES[:4], ids=repr)
def test_the_chain_has_one_length_in_every_gear_and_never_crosses_itself(bike):
    lengths = []
    for gear in bike:
        loop = chain_loop(bike.chainrings, bike.sprockets, gear)
        ring = LinearRing([(at.real, at.imag) for lap in loop.laps for at in lap.points()])
        assert ring.is_simple, gear
        lengths.append(ring.length / 12.7)
    assert lengths == pytest.approx([2 * round(lengths[0] / 2)] * len(bike), abs=0.05)


@pytest.mark.parametrize("time", [0, 0.013, 0.37])
@pytest.mark.parametrize("gear", [(50, 11), (34, 34), (34, 17)])
def test_the_rollers_stay_between_the_teeth_of_all_four_wheels(gear, time):
    scene = bicycle_scene(ROAD, TrainView.of(ROAD[gear].solve()), DESKTOP)
    rollers = marks(scene, time, dots=True)
    wheels = [
        Polygon(each)
        for name in ("chainring", "sprocket")
        for each in shapes(scene, time, name, Line)
    ]
    assert len(wheels) == 4
    for wheel in wheels:
        seated = list(filter(wheel.convex_hull.contains, rollers))
        assert seated
        assert min(map(wheel.distance, seated)) > 1


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE])
@pytest.mark.parametrize("bike", BICYCLES, ids=repr)
def test_the_picture_fits_and_stays_put_through_every_shift(bike, viewport):
    scenes = [bicycle_scene(bike, TrainView.of(bike[gear].solve()), viewport) for gear in bike]
    (box,) = {tuple(round(edge, 6) for edge in scene.box) for scene in scenes}
    assert box[2] - box[0] <= viewport.width + 0.5
    assert label_faults(scenes[0]) == label_faults(scenes[-1]) == []


def test_the_widget_shifts_at_both_ends_and_stops_at_the_last_sprocket():
    widget = gl.TrainWidget(ROAD, view="3d")
    assert "There is no 3D view" in widget._channel.shown["note"]
    ask(widget, "toggle", "50")
    for _ in CASSETTE:
        ask(widget, "change", 1)
    assert widget.train == ROAD[50, 11]
    assert widget._channel.shown["figures"] == {"One turn": "9.68 m", "At 90 rpm": "52.3 km/h"}
    ask(widget, "shift", "34×34")  # From a button that was drawn before the chainring changed.
    assert widget.train == ROAD[50, 34]
    assert presenter_of(widget)._prefetch("50×11")["figures"]["One turn"] == "9.68 m"
    assert widget.train == ROAD[50, 34]
    assert pickle.loads(pickle.dumps(ROAD)) == ROAD


def test_the_chart_has_each_gear_at_its_speed():
    ax = gl.plot_gearing(ROAD, "90 rpm", Figure().subplots(), unit="mph")
    assert ax.get_xscale() == "log"
    for line, ring in zip(ax.lines, (34, 50), strict=True):
        motions = (ROAD[ring, each].solve({"pedals": "90 rpm"}) for each in reversed(CASSETTE))
        assert line.get_xdata() == pytest.approx([each.speed("wheel", "mph") for each in motions])


def test_a_second_bicycle_goes_above_the_first():
    ax = gl.plot_gearing(ROAD, 90, Figure().subplots())
    gl.plot_gearing(BICYCLES[1], 90, ax)
    assert [label.get_text() for label in ax.get_yticklabels()] == ["34", "50", "32"]
    low, high = ax.get_xlim()
    assert all(low < speed < high for line in ax.lines for speed in line.get_xdata())
    with pytest.raises(gl.GearlabError, match="the same unit"):
        gl.plot_gearing(ROAD, 90, ax, unit="mph")


def test_a_gearboxs_chart_shows_the_engine_drop_at_each_change():
    box = gl.gallery.get("three-speed manual")
    ax = gl.plot_gearing(box, 3000, Figure().subplots(), wheel="500 mm", final_drive=4)
    top = 3000 / 4 * math.pi * 0.5 * 60 / 1000
    engine, road = ax.lines[-1].get_data()
    assert engine[2:] == pytest.approx([3000, 2000, 3000, 1500, 3000])
    assert road[2:] == pytest.approx([top / 3, top / 3, top / 2, top / 2, top])
