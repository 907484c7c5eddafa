import re
from fractions import Fraction

import ipywidgets
import pytest

import gearlab as gl
from gearlab.drawing.charts.speeds import speed_plot
from gearlab.drawing.core.scene import Label
from gearlab.model.analysis.flow import flow_of
from gearlab.model.train import copy_train
from tests.widgets.page import ask


def controls(explorer):
    return {control.description: control for control in explorer.children[1].children}


def shown(explorer):
    return explorer.children[0]._channel.shown


def formula(explorer):
    return re.sub("<.*?>", " ", shown(explorer)["formula"]).split()


def test_the_controls_are_standard_widgets_in_the_trains_order():
    found = controls(gl.RatioExplorer(gl.planetary_train(18, 12, 42)))
    assert list(found) == ["sun teeth", "planet teeth", "ring teeth", "Input rpm", "Held"]
    assert {type(each) for each in found.values()} == {ipywidgets.IntSlider, ipywidgets.Dropdown}


def test_sliding_an_idler_changes_neither_the_ratio_nor_the_formula():
    explorer = gl.RatioExplorer(gl.simple_train(12, 30, 24))
    before = shown(explorer)
    controls(explorer)["B teeth"].value = 77
    assert explorer.train == gl.simple_train(12, 77, 24)
    assert [key for key in before if before[key] != shown(explorer)[key]] == ["setting", "picture"]
    controls(explorer)["C teeth"].value = 36
    assert " ".join(formula(explorer)) == "ω C ω A = N A N C = 12 36 = 1 3"


def test_a_ring_tracks_its_sun_and_planets_and_the_set_can_still_be_built():
    explorer = gl.RatioExplorer(gl.planetary_train(18, 12, 42))
    for sun, planet in [(19, 12), (31, 17), (100, 100)]:
        controls(explorer)["sun teeth"].value = sun
        controls(explorer)["planet teeth"].value = planet
        ring = sun + 2 * planet
        assert explorer.train.gears["ring"] == controls(explorer)["ring teeth"].value == ring
        assert explorer.train.fit().ok


@pytest.mark.parametrize("held", ["sun", "carrier", "ring"])
def test_holding_another_member_gives_the_usual_driver_and_target(held):
    explorer = gl.RatioExplorer(gl.planetary_train(18, 12, 42))
    controls(explorer)["Held"].value = held
    assert explorer.train == gl.planetary_train(18, 12, 42, held=held)


def test_the_input_speed_scales_the_output_and_may_be_zero():
    explorer = gl.RatioExplorer(gl.simple_train(12, 36))
    for rpm, output in [(-30, "10"), (0, "0")]:
        controls(explorer)["Input rpm"].value = rpm
        assert shown(explorer)["message"].endswith(f"that is {output} rpm.")
        assert shown(explorer)["figures"]["Speed ratio"] == "−1/3"


def test_observers_hear_of_a_slide_and_another_train_can_be_assigned():
    explorer, ratios = gl.RatioExplorer(gl.simple_train(12, 36)), []
    explorer.observe(lambda change: ratios.append(change.new.solve().speed_ratio), "train")
    controls(explorer)["A teeth"].value = 18
    explorer.train = gl.compound_train((12, 36), (10, 40))
    controls(explorer)["D teeth"].value = 50
    assert ratios == [Fraction(-1, 2), Fraction(1, 12), Fraction(1, 15)]


@pytest.mark.parametrize("name", gl.gallery.names())
def test_every_control_of_every_gallery_machine_can_be_moved(name):
    explorer = gl.RatioExplorer(gl.gallery.get(name).train)
    found = list(controls(explorer).values())
    for control in (*found[:3], *found[-2:]):
        if isinstance(control, ipywidgets.Dropdown):
            for index in range(len(control.options)):
                control.index = index
        elif not control.disabled:
            control.value += 1
    assert explorer.train != gl.gallery.get(name).train
    assert "error" not in ask(explorer.children[0], "plot", 600)
    assert "<svg" in explorer.children[2].value


def test_names_stay_text_in_the_formula_and_the_plot():
    explorer = gl.RatioExplorer(gl.Train({"<i>&": 12, "$\\oops{$": 30}, [("<i>&", "$\\oops{$")]))
    ask(explorer.children[0], "plot", 600)
    for markup in (shown(explorer)["formula"], explorer.children[2].value):
        assert "&lt;i&gt;&amp;" in markup
        assert "<i>" not in markup


@pytest.mark.parametrize(("train", "cause"), [(3, "a Train"), (gl.simple_train(*[9] * 25), "24")])
def test_what_cannot_be_explored_is_refused(train, cause):
    with pytest.raises(gl.GearlabError, match=cause):
        gl.RatioExplorer(train)


def test_a_slider_changes_teeth_and_leaves_the_target_alone():
    start = copy_train(gl.planetary_train(18, 12, 42), target="ring")
    explorer = gl.RatioExplorer(start)
    controls(explorer)["sun teeth"].value = 24
    assert (explorer.train.gears["sun"], explorer.train.target) == (24, "ring")


def test_every_size_of_a_drive_has_a_slider_in_its_own_unit():
    train = gl.drive(gl.Belt("4 in", "0.12 m"), gl.Worm(2, 40), gl.Rack(13, "2.5 mm"))
    explorer = gl.RatioExplorer(train)
    found = controls(explorer)
    labels = ["A Ø in", "B Ø mm", "C starts", "D teeth", "E teeth", "E pitch mm", "Input rpm"]
    assert (list(found), explorer.train) == (labels, train)
    for label, value in [("A Ø in", 6), ("B Ø mm", 254), ("C starts", 1), ("E pitch mm", 5)]:
        found[label].value = value
    assert explorer.train == gl.drive(gl.Belt("6 in", 254), gl.Worm(1, 40), gl.Rack(13, 5))
    assert " ".join(formula(explorer)).endswith("= 1 · 152.4 40 · 254 = 3 200")
    assert shown(explorer)["message"].endswith("The rack on E moves at 9.75 mm/min.")


def test_a_differential_goes_straight_until_its_spider_is_set_spinning():
    explorer = gl.RatioExplorer(gl.differential(12, 60))
    assert (
        "does not spin: the left wheel turns at −2 rpm and the right wheel turns at −2"
        in shown(explorer)["message"]
    )
    controls(explorer)["spider rpm"].value = 8
    assert (
        "the left wheel turns at −7 rpm and the right wheel turns at 3 rpm"
        in shown(explorer)["message"]
    )
    controls(explorer)["Input rpm"].value = 0
    assert shown(explorer)["pace"] > 0


@pytest.mark.parametrize("teeth", [(12, 12), (12, 6), (12, 36), (40, 12, 20, 9)])
def test_the_plot_names_every_gear(teeth):
    explorer = gl.RatioExplorer(gl.simple_train(*teeth))
    for rpm in (10, -200):
        controls(explorer)["Input rpm"].value = rpm
        ask(explorer.children[0], "plot", 370)
        assert set(explorer.train.gears) <= set(
            re.findall(">([^<]+)</text>", explorer.children[2].value)
        )
    assert "at −200 rpm" in shown(explorer)["message"]


def test_a_machine_is_explored_from_its_own_speeds():
    machine = gl.gallery.get("differential")
    explorer = gl.RatioExplorer(machine)
    assert (shown(explorer)["title"], shown(explorer)["story"]) == (machine.title, machine.story)
    assert "left wheel turns at −210 rpm" in shown(explorer)["message"]
    explorer.train = gl.simple_train(12, 36)
    assert (controls(explorer)["Input rpm"].value, shown(explorer)["story"]) == (200, "")


def test_a_gearbox_is_explored_shift_by_shift():
    explorer = gl.RatioExplorer(gl.gallery.get("three-speed manual"))
    controls(explorer)["H teeth"].value = 40
    assert explorer.train.solve().speed_ratio == Fraction(-1, 3)
    controls(explorer)["Shift"].value = "R"
    assert explorer.train.solve().speed_ratio == Fraction(1, 4)


@pytest.mark.parametrize("name", ["longcase clock", "manual gearbox", "eight-speed automatic"])
@pytest.mark.parametrize("width", [244, 370])
def test_a_crowded_plot_still_names_every_member(name, width):
    motion = gl.gallery.get(name).train.solve()
    labels = [
        part for part in speed_plot(motion, width, 190, "rpm").parts if isinstance(part, Label)
    ]
    names = sorted((each for each in labels if each.at[1] > 160), key=lambda each: each.at[0])
    members = flow_of(motion.train, motion.driver)
    assert all(m.startswith(n.text.rstrip("…")) for m, n in zip(members, names, strict=True))


def test_a_story_says_when_it_no_longer_tells_of_what_is_on_screen():
    for name, control, value in [("bicycle", "chainring teeth", 28), ("prius", "Held", "sun")]:
        explorer = gl.RatioExplorer(gl.gallery.get(name))
        controls(explorer)[control].value = value
        assert shown(explorer)["story"] == f"Before your changes: {gl.gallery.get(name).story}"
