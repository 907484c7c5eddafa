import matplotlib.pyplot as plt
import pytest

import gearlab as gl


@pytest.fixture
def ax():
    figure, ax = plt.subplots()
    yield ax
    plt.close(figure)


def test_it_shows_khurmis_sliding_and_angle(ax):
    gl.plot_contact(gl.ToothPair(20, 40, module=5), "2000 rpm", ax)
    (line,) = (each for each in ax.lines if each.get_label() == "this pair")
    start, _, end = line.get_xdata()
    assert [*line.get_ydata(), end - start] == pytest.approx([3.973, 0, 3.610, 29.43], abs=5e-3)
    assert [text.get_text() for text in ax.texts] == ["2 pairs", "1 pair", "2 pairs"]


def test_it_shows_only_the_contact_that_undercut_leaves(ax):
    pair = gl.ToothPair(8, 40)
    left, right = gl.plot_contact(pair, ax=ax).get_xlim()
    assert right - left == pytest.approx(45 * pair.usable_contact_ratio)
    assert [text.get_text() for text in ax.texts] == ["1 pair"]


def test_a_jam_or_a_train_is_refused(ax):
    with pytest.raises(gl.GearlabError, match="The teeth jam"):
        gl.plot_contact(gl.ToothPair(20, 40, centres=29.5), ax=ax)
    with pytest.raises(gl.GearlabError, match="tooth_pair"):
        gl.plot_contact(gl.simple_train(20, 40), ax=ax)
