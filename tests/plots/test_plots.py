from itertools import combinations

import matplotlib as mpl
import matplotlib.pyplot as plt
import numpy as np
import pytest

import gearlab as gl
from gearlab.puzzles.game import state_of
from tests.model.test_solver import random_problem, train_of
from tests.published import each_case, motion_of

mpl.use("agg")
PLANETARY = gl.planetary_train(18, 12, 42)


@pytest.fixture(autouse=True)
def close_figures():
    yield
    plt.close("all")


def plotted(ax):
    """Return the height of each named point."""
    names = [label.get_text().split("\n")[0] for label in ax.get_xticklabels()]
    return {names[int(x)]: y for x, y in ax.collections[0].get_offsets()}


def collisions(ax, texts):
    ax.figure.canvas.draw()
    boxes = [text.get_window_extent().padded(-1) for text in texts]
    return [pair for pair in combinations(boxes, 2) if pair[0].overlaps(pair[1])]


@each_case
def test_the_points_are_the_speeds_from_the_driver_on(case):
    motion = motion_of(case)
    ax = gl.plot_speeds(motion)
    assert next(iter(plotted(ax))) == motion.driver
    assert motion.jam or plotted(ax) == {
        name: float(speed) for name, speed in motion.speeds.items()
    }
    assert collisions(ax, ax.texts) == []


def test_speeds_from_1_to_3600_can_all_be_told_from_zero():
    ax = gl.plot_speeds(gl.compound_train((60, 10), (60, 6), (60, 10), (60, 6)))
    ax.figure.canvas.draw()
    zero, one, most = ax.transData.transform([(0, 0), (0, 1), (0, 3600)])[:, 1]
    assert one - zero > 10
    assert most < ax.bbox.y1


def test_branches_and_jams_are_shown():
    lines = {line.get_label(): line for line in gl.plot_speeds(train_of("AB BC CD DB")).lines}
    assert "branch" in lines
    assert lines["clashing speed"].get_xydata().tolist() == [[3, -1]]


def test_any_train_can_be_plotted():
    for seed in range(40):
        options, given, members = random_problem(seed)
        ax = gl.plot_speeds(gl.Train(**options).solve(given))
        assert len(ax.get_xticks()) == len(members)
        plt.close()


@pytest.mark.parametrize("name", ["prius", "bicycle hub", "model t", "ferguson"])
def test_the_lever_is_straight(name):
    (lever,) = (
        line
        for line in gl.plot_lever(gl.gallery.get(name).train).lines
        if line.get_label() == "lever"
    )
    slopes = np.diff(lever.get_ydata()) / np.diff(lever.get_xdata())
    assert len(slopes) > 1
    assert slopes == pytest.approx(slopes[0])


def test_the_lever_is_spaced_as_ring_to_sun():
    assert gl.plot_lever(PLANETARY).get_xlabel().endswith("7 : 3")


def test_history_shows_the_turns_still_needed():
    game = gl.Ratchet([2], [0], teeth=8)
    for step in (1, -1, -1):
        game.turn(0, step)
    assert list(gl.plot_history(game).lines[0].get_ydata()) == [2, 3, 2, 1]


def test_plotting_a_game_is_no_hint():
    game = gl.Ratchet.generate()
    gl.plot_history(game)
    assert state_of(game).unaided


@pytest.mark.parametrize("inches", [2.5, 9])
def test_a_train_keeps_its_labels_apart_at_any_size(inches):
    ax = gl.plot_train(
        gl.gallery.get("watch").train, plt.subplots(figsize=(inches, inches), dpi=200)[1]
    )
    assert len(ax.texts) > 6
    assert collisions(ax, ax.texts) == []


@pytest.mark.parametrize("plot", ["plot_speeds", "plot_train", "plot_lever", "plot_history"])
def test_a_plot_uses_the_given_axes_and_changes_no_style(plot):
    before, (_, ax) = dict(mpl.rcParams), plt.subplots()
    subject = gl.Ratchet.generate() if plot == "plot_history" else PLANETARY
    assert getattr(gl, plot)(subject, ax=ax) is ax
    assert (len(plt.get_fignums()), dict(mpl.rcParams)) == (1, before)
    with pytest.raises(gl.GearlabError, match=f"{plot} takes"):
        getattr(gl, plot)("gears")


@pytest.mark.parametrize("plot", ["plot_speeds", "plot_train", "plot_lever"])
def test_names_stay_text(plot):
    name = "$\\oops{$"
    ax = getattr(gl, plot)(gl.Train({name: 12, "B": 36}, [(name, "B", "arm")], held=["B"]))
    ax.figure.canvas.draw()
    assert any(name in text.get_text() for text in (*ax.texts, *ax.get_xticklabels()))


def test_a_train_without_a_carrier_has_no_lever():
    with pytest.raises(gl.GearlabError, match="no carrier"):
        gl.plot_lever(gl.simple_train(12, 36))


def test_in_a_jam_each_line_joins_speeds_that_its_joint_allows():
    meshes, shafts = [("A", "B"), ("C", "D")], [("B", "C"), ("A", "D")]
    ax = gl.plot_speeds(gl.Train({"A": 40, "B": 20, "C": 10, "D": 30}, meshes, shafts=shafts))
    names = [label.get_text()[0] for label in ax.get_xticklabels()]
    allowed = {"AB": -2, "CD": -1 / 3, "BC": 1, "AD": 1}
    joints = [line for line in ax.lines if line.get_label() in ("mesh", "branch", "same shaft")]
    points = [point for line in joints for point in line.get_xydata().tolist()]
    assert len(points) == 9
    for start, end in zip(points[::3], points[1::3], strict=True):
        (a, first), (b, second) = sorted((names[int(x)], y) for x, y in (start, end))
        assert second / first == pytest.approx(allowed[a + b])
