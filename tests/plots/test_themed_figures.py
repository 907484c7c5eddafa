import io
import re
from base64 import b64decode
from functools import partial
from xml.etree import ElementTree

import matplotlib as mpl
import matplotlib.pyplot as plt
import pytest
from bs4 import BeautifulSoup
from PIL import Image

import gearlab as gl
from gearlab.drawing.core.viewport import PHONE, SMALLEST_TEXT

mpl.use("agg")
PLANETARY = gl.planetary_train(18, 12, 42)
LESSONS = ["speed against teeth", "landscape", "piles", "errors for Saturn"]
PLOTS = {
    "speeds": lambda: gl.plot_speeds(PLANETARY),
    "train": lambda: gl.plot_train(PLANETARY),
    "lever": lambda: gl.plot_lever(PLANETARY),
    "power": lambda: gl.plot_power(PLANETARY.solve({"sun": "9 rpm"}).loads({"sun": "1 N m"})),
    "gearing": lambda: gl.plot_gearing(gl.gallery.get("manual gearbox"), 3000, wheel="205/55R16"),
    "contact": lambda: gl.plot_contact(gl.ToothPair(20, 40)),
    "history": lambda: gl.plot_history(gl.Ratchet([1, 2], [4, 0], 6)),
    "errors": lambda: gl.plot_errors(gl.find_trains(reduction="3.14159", stages=1)),
}


@pytest.fixture(autouse=True)
def close_figures():
    yield
    plt.close("all")


def shown(figure):
    """Return a figure's SVG and its alt text."""
    image = BeautifulSoup(figure._repr_html_(), "html.parser").img
    return b64decode(image["src"].partition(",")[2]).decode(), image["alt"]


@pytest.mark.parametrize(
    "draw",
    [*PLOTS.values(), *(partial(gl.lesson_figure, name) for name in LESSONS)],
    ids=[*PLOTS, *LESSONS],
)
def test_every_colour_has_a_dark_rule_and_each_run_gives_the_same_text(draw):
    svg, alt = shown(draw().figure)
    picture, _, rules = svg.partition("@media")
    colours = set(re.findall(r"(?:fill|stroke): #\w+", picture))
    assert {colour for colour in colours if colour not in rules} == set()
    assert ElementTree.fromstring(svg).tag.endswith("svg")
    assert len(alt) > 25
    assert shown(draw().figure) == (svg, alt)


def test_showing_a_plot_changes_no_style_no_other_figure_and_no_file():
    _, own = plt.subplots()
    before = dict(mpl.rcParams)
    figure = gl.plot_speeds(PLANETARY).figure
    shown(figure)
    assert dict(mpl.rcParams) == before
    assert gl.plot_speeds(PLANETARY, own).figure._repr_html_() is None
    figure.savefig(png := io.BytesIO(), format="png")
    figure.savefig(svg := io.StringIO(), format="svg")
    assert Image.open(png).getpixel((0, 0)) == (255, 255, 255, 255)
    assert "@media" not in svg.getvalue()


def test_a_users_dark_style_is_not_turned_light():
    with plt.style.context("dark_background"):
        svg, _ = shown(gl.plot_speeds(PLANETARY).figure)
    assert "@media" not in svg


def test_a_figure_with_very_many_points_is_left_to_the_png():
    ax = gl.plot_speeds(PLANETARY)
    ax.plot([n / 10_000 for n in range(20_000)], [0] * 20_000, ".")
    assert ax.figure._repr_html_() is None


@pytest.mark.parametrize("name", LESSONS)
def test_a_lessons_figure_is_closed_and_can_be_read_on_a_phone(name):
    figure = gl.lesson_figure(name)
    assert plt.get_fignums() == []
    points = float(ElementTree.fromstring(shown(figure)[0]).get("width").removesuffix("pt"))
    (ax,) = figure.axes
    texts = [ax.xaxis.label, *ax.texts, *ax.get_xticklabels(), *ax.get_yticklabels()]
    assert min(text.get_fontsize() for text in texts) * PHONE.width / points > SMALLEST_TEXT - 0.5


def test_the_lessons_figures_show_what_their_prose_says():
    speeds = dict(gl.lesson_figure("speed against teeth").axes[0].lines[0].get_xydata())
    assert [speeds[teeth] for teeth in (12, 24, 60, 72)] == [60, 30, 12, 10]
    bars = gl.lesson_figure("landscape").axes[0].patches
    assert [bar.get_height() for bar in bars] == [0, 2, 3, 3, 1, -1, 0]
    *piles, _ = gl.lesson_figure("piles").axes[0].lines
    assert [len(pile.get_xdata()) for pile in piles] == [2, 1, 0, 6, 6, 1]
    _, convergents = gl.lesson_figure("errors for Saturn").axes[0].lines
    assert list(convergents.get_xdata()) == [1, 2, 5, 7, 40, 47]
    assert convergents.get_ydata()[3] == pytest.approx(206 / 7 - 77708431 / 2640858)
