"""The plot of error against total teeth."""

from itertools import combinations

import pytest
from matplotlib.figure import Figure

from gearlab.common.errors import GearlabError
from gearlab.plots.errors import plot_errors
from gearlab.search.trains.find_trains import find_trains

SANDGREN = {"reduction": "6.931", "teeth": range(12, 61)}


def drawn(designs):
    ax = Figure(figsize=(7.5, 4.4), layout="constrained").subplots()
    assert plot_errors(designs, ax) is ax
    ax.figure.draw_without_rendering()
    return ax


def points(ax):
    return [tuple(point) for marks in ax.collections for point in marks.get_offsets()]


def test_each_design_is_a_point_at_its_teeth_and_error():
    designs = find_trains(**SANDGREN)
    teeth, errors = zip(*points(drawn(designs)), strict=True)
    assert list(teeth) == [sum(a + b for a, b in design.stages) for design in designs]
    assert errors == pytest.approx([abs(design.error) / 6.931 * 1e6 for design in designs])


def test_the_staircase_names_the_designs_that_beat_every_smaller_one():
    ax = drawn(find_trains(**SANDGREN))
    assert list(ax.lines[0].get_xdata()[:-1]) == [120, 127]
    assert {text.get_text() for text in ax.texts} == {"13→34, 20→53", "16→43, 19→49"}
    assert "a gear ratio of 6.931" in ax.get_title("left")


def test_exact_designs_have_a_row_of_their_own_below_the_rest():
    ax = drawn(find_trains(speed_ratio="127/75", stages=1, teeth=range(20, 128)))
    ticks = {label.get_text(): label.get_position()[1] for label in ax.get_yticklabels()}
    exact, *rest = points(ax)
    assert exact == (202, ticks["exact"])
    assert ticks["exact"] == min(ticks.values()) < min(error for _, error in rest)


def test_searches_can_be_compared_and_their_labels_keep_apart():
    ax = drawn([d for n in (1, 2, 3) for d in find_trains(reduction="29.530589", stages=n)])
    legend = [text.get_text() for text in ax.get_legend().get_texts()]
    assert legend[:3] == ["1 stage", "2 stages", "3 stages"]
    boxes = [text.get_window_extent() for text in ax.texts]
    assert len(boxes) >= 3
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))


@pytest.mark.parametrize("wanted", [12, "1e-100", "1e100", "3." + "0" * 90 + "1"])
@pytest.mark.parametrize("top", [1, 10])
def test_extreme_errors_stay_in_view_on_a_labelled_scale(wanted, top):
    ax = drawn(find_trains(reduction=wanted, top=top))
    (left, right), (bottom, upper) = ax.get_xlim(), ax.get_ylim()
    assert len(points(ax)) == top
    assert all(left < x < right and bottom < y < upper for x, y in points(ax))
    assert len(ax.get_yticks()) >= (1 if wanted == 12 else 2)


def test_only_designs_for_one_value_can_be_plotted():
    for wrong in ([], [12, 36]):
        with pytest.raises(GearlabError, match="needs designs from find_trains"):
            plot_errors(wrong)
    with pytest.raises(GearlabError, match="a gear ratio of 2 and a gear ratio of 3"):
        plot_errors([*find_trains(reduction=2), *find_trains(reduction=3)])
