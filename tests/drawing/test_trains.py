import re
from html.parser import HTMLParser
from itertools import combinations

import pytest

import gearlab as gl
from gearlab.drawing.choose_view import train_picture
from tests.drawing.shapes import gears, label_faults
from tests.drawing.test_stills import texts
from tests.model.test_solver import random_problem, train_of
from tests.published import each_case, motion_of


@each_case
def test_a_published_case_is_drawn_as_a_plan_with_its_labels_clear(case):
    scene, note = train_picture(motion_of(case))
    assert "Schematic" not in note
    assert label_faults(scene) == []
    assert {name for name, _ in gears(scene)} == case["train"]["gears"].keys()


def test_any_train_draws_itself_with_its_labels_clear():
    for seed in range(150):
        options, given, members = random_problem(seed)
        motion = gl.Train(**options).solve(given)
        assert label_faults(train_picture(motion).scene) == [], seed
        written = " ".join(texts(motion))
        assert all(member in written for member in members), seed


def assert_runs_clean(motion, turns, steps):
    """No gears of a one-layer train overlap as it moves, and those in mesh stay in each other."""
    scene = train_picture(motion, moving=True).scene
    for step in range(steps):
        shapes = gears(scene, turns * step / steps)
        assert not any(a.intersects(b) for (_, a), (_, b) in combinations(shapes, 2)), step
        for name, shape in shapes:
            for partner in (set(m[:2]) - {name} for m in motion.train.meshes if name in m[:2]):
                nearest = min(shape.distance(other) for each, other in shapes if each in partner)
                assert nearest < 1.5, (step, name)


@pytest.mark.parametrize(
    "train",
    [
        gl.simple_train(*[12, 20, 31, 16] * 4),
        train_of("AB BC BD DE CF BG"),
        train_of("AB BC DE EF AD BE CF"),
        gl.Train({"A": 20, "B": 13, "C": 31, "D": 17}, map(tuple, ["AB", "BC", "CD", "DA"])),
        gl.Train({"pinion": 14, "ring": 50}, [("pinion", "ring")], internal=["ring"]),
    ],
)
def test_chains_branches_loops_and_rings_are_laid_out_true(train):
    assert train_picture(train).note == ""
    assert_runs_clean(train.solve(), turns=1, steps=7)


@pytest.mark.parametrize("held", ["ring", "sun", "carrier"])
@pytest.mark.parametrize("teeth", [(18, 12, 42, 3), (20, 20, 60, 4), (25, 17, 59, 3)])
def test_no_teeth_overlap_through_a_whole_cycle_of_a_planetary_set(teeth, held):
    motion = gl.planetary_train(*teeth[:3], held=held, planets=teeth[3]).solve()
    assert_runs_clean(motion, turns=float(motion.reduction), steps=37)


@pytest.mark.parametrize(
    ("train", "note"),
    [
        (gl.simple_train(*[12, 20] * 500), "too many gears to see.*first 32 of 1,000"),
        (train_of("AB BC CA AD BD CD"), "Schematic, not to scale: no way was found"),
        (gl.simple_train(6, 5000), "smallest gear could not be seen"),
        (gl.gallery.get("prius").train, "ring is drawn 2.6% smaller"),
        (gl.gallery.get("model t").train, "drawn side by side"),
        (gl.planetary_train(20, 20, 60, planets=3), "cannot be evenly spaced"),
        (
            gl.Train({"A": 9, "B": 9}, [("A", "B")], positions={"A": (0, 0), "B": (90, 0)}),
            "do not mesh",
        ),
    ],
)
def test_a_picture_says_where_it_is_not_true(train, note):
    assert re.search(note, train_picture(train).note)


def test_a_train_alone_shows_only_its_driver_turning():
    svg = gl.simple_train(12, 30, 24)._repr_svg_()
    assert "#f9c995" not in svg
    assert "#f9c995" in gl.simple_train(12, 30, 24).solve()._repr_svg_()


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.runs = set(), []
        self.feed(html)

    def handle_starttag(self, tag, _):
        self.tags.add(tag)

    def handle_data(self, data):
        self.runs.append(data)


def test_a_motion_shows_a_picture_a_table_and_a_sentence():
    motion = gl.simple_train(12, 36).solve()
    page = Page(motion._repr_html_())
    assert {"img", "table"} <= page.tags
    assert {"−1/3 ≈ −0.3333", "↺ counterclockwise", motion.message} <= set(page.runs)


@pytest.mark.parametrize("name", ["<i>&", "$\\oops{$"])
def test_names_stay_text(name):
    motion = gl.Train({name: 12, "B": 36}, [(name, "B")]).solve()
    page = Page(motion._repr_html_())
    assert any(name in text for text in texts(motion))
    assert "i" not in page.tags
    assert name in "".join(page.runs)
    assert all(run.count("$") < 2 for run in page.runs)
