import json
import re

import pytest

import gearlab as gl
from tests.widgets.page import ask

BRANCHED = gl.Train({"A": 12, "B": 30, "C": 24, "D": 9}, [("A", "B"), ("B", "C"), ("A", "D")])


def speeds(widget):
    return {row["member"]: row["speed"] for row in widget._channel.shown["rows"]}


def test_choosing_a_gear_lights_its_path_and_gives_its_speed():
    widget = gl.TrainWidget(BRANCHED)
    ask(widget, "choose", "C")
    assert widget._channel.shown["lit"] == ["A", "B", "C"]
    assert "C turns clockwise, at speed 1/2" in widget._channel.shown["message"]


def test_stepping_goes_round_every_gear_and_back_to_none():
    widget = gl.TrainWidget(BRANCHED)
    chosen = [ask(widget, "step", 1) and widget._channel.shown["chosen"] for _ in range(5)]
    assert chosen == ["A", "D", "B", "C", None]


def test_from_the_carrier_a_planetary_set_is_an_ordinary_train():
    widget = gl.TrainWidget(gl.planetary_train(18, 12, 42))
    ask(widget, "ride", "carrier")
    assert speeds(widget) == {"sun": "7/10", "planet": "−21/20", "ring": "−3/10", "carrier": "0"}
    assert "the ring turns at −3/7 times the speed of the sun" in widget._channel.shown["message"]


def test_a_motion_keeps_its_own_speeds():
    motion = gl.planetary_train(18, 12, 42, held=None).solve({"sun": 0, "ring": -10})
    widget = gl.TrainWidget(motion)
    assert speeds(widget)["carrier"] == "−7"
    assert widget._channel.shown["crank"] == {"name": "the ring", "sense": -1}
    assert widget.train == motion.train


def test_assigning_tells_observers_and_a_bad_value_changes_nothing():
    widget, seen = gl.TrainWidget(BRANCHED), []
    widget.observe(lambda change: seen.append(change.new), "train")
    widget.train = gl.simple_train(10, 30)
    with pytest.raises(gl.GearlabError, match="takes a Train or a Motion"):
        widget.train = [10, 30]
    assert seen == [widget.train] == [gl.simple_train(10, 30)]
    assert speeds(widget) == {"A": "1", "B": "−1/3"}


@pytest.mark.parametrize("move", [("choose", "Z"), ("choose", []), ("ride", "A"), ("step", 2)])
def test_a_bad_move_changes_nothing(move):
    reply = ask(gl.TrainWidget(BRANCHED), *move)
    assert not reply["error"].startswith("Python raised")
    assert reply["changes"] == []


@pytest.mark.parametrize(
    "train",
    [
        *(gl.gallery.get(name).train for name in gl.gallery.names()),
        gl.Train({"A": 9}),
        gl.Train({"A": 9, "B": 9}),
        gl.planetary_train(18, 12, 42, held=None),
        gl.simple_train(*[12, 20] * 1000),
        gl.compound_train(*[(9000, 1)] * 100),
    ],
    ids=repr,
)
def test_any_train_can_be_shown_chosen_and_ridden(train):
    widget = gl.TrainWidget(train)
    for move in [("choose", train.target), ("view",), ("step", 1), ("view",)]:
        assert "error" not in ask(widget, *move)
        assert len(json.dumps(widget._channel.shown, allow_nan=False)) < 400_000
    assert widget._repr_mimebundle_()[0]["image/svg+xml"].startswith("<svg")


def pressed(widget):
    lever = widget._channel.shown["shifter"]
    return [
        "".join(each["name"] for each in lever[row] if each["isOn"])
        for row in ("shifts", "couplings")
    ]


def test_a_gearbox_is_shifted_by_its_table_or_by_hand():
    box = gl.gallery.get("three-speed automatic").transmission
    widget = gl.TrainWidget(box)
    assert (pressed(widget), widget.train) == (["1", "AD"], box["1"])
    rows = list(speeds(widget))
    ask(widget, "toggle", "D")
    assert pressed(widget) == ["", "A"]
    assert "in neutral" in widget._channel.shown["message"]
    ask(widget, "toggle", "C")
    assert (pressed(widget), widget.train, list(speeds(widget))) == (["2", "AC"], box["2"], rows)
    assert widget._channel.shown["message"].endswith("The drive goes through S1, P1 and R1.")
    ask(widget, "toggle", "D")
    assert widget._channel.shown["picture"]["jammed"]
    assert [ask(widget, "change", 1) and pressed(widget)[0] for _ in range(3)] == ["3", "R", "R"]
    for move, name in [("shift", "9"), ("toggle", "1"), ("toggle", None)]:
        assert ask(widget, move, name)["error"]
    widget.train = BRANCHED
    assert widget._channel.shown["shifter"] is None
    assert ask(widget, "shift", "1")["error"]


def test_the_view_is_switched_from_the_page_or_from_python_and_outlasts_a_shift():
    widget = gl.TrainWidget(gl.gallery.get("manual gearbox").transmission)

    def shown():
        snapshot = widget._channel.shown
        return widget.view, "3d" if snapshot["solid"] else snapshot["projection"]

    assert shown() == (None, "3d")
    ask(widget, "flip")
    assert shown() == ("side", "side")
    ask(widget, "flip")
    ask(widget, "shift", "2")
    assert shown() == ("plan", "plan")
    widget.view = "3D "
    assert shown() == ("3d", "3d")
    assert gl.TrainWidget(gl.differential(12, 60))._channel.shown["views"] == ["3d", "plan"]
    with pytest.raises(gl.GearlabError, match="view must be"):
        gl.TrainWidget(BRANCHED, view="top")


def test_a_shift_that_is_drawn_ahead_is_the_one_that_comes_and_asking_changes_nothing():
    widget = gl.TrainWidget(gl.gallery.get("three-speed automatic").transmission)
    reply = ask(widget, "prefetch", "R")
    assert (reply["changes"], pressed(widget)) == ([], ["1", "AD"])
    ask(widget, "shift", "R")
    assert json.dumps(widget._channel.shown) == json.dumps(reply["result"])
    ask(widget, "flip")
    assert (
        widget._channel.shown["shifter"]["generation"] != reply["result"]["shifter"]["generation"]
    )


def test_a_lone_pinion_has_no_ratio_in_its_heading():
    alone = gl.TrainWidget(gl.drive(gl.Rack(10, "5 mm")))
    geared = gl.TrainWidget(gl.drive((12, 36), gl.Rack(10, "5 mm")))
    assert alone._channel.shown["figures"] == {}
    assert geared._channel.shown["figures"] == {"Speed ratio": "−1/3", "Gear ratio": "3:1"}


def roles(widget):
    return {row["member"]: row["role"] for row in widget._channel.shown["rows"] if row["role"]}


@pytest.mark.parametrize("name", gl.gallery.names())
def test_a_machine_is_shown_with_its_title_story_and_shifts(name):
    machine = gl.gallery.get(name)
    shown = gl.TrainWidget(machine)._channel.shown
    assert (shown["title"], shown["story"]) == (machine.title, machine.story)
    assert bool(shown["shifter"]) == bool(machine.transmission)
    assert "?" not in [row["speed"] for row in shown["rows"]]


def test_a_machines_labels_are_in_its_table_and_its_pictures_and_rename_nothing():
    machine = gl.gallery.get("prius")
    widget = gl.TrainWidget(machine)
    assert roles(widget) == {"carrier": "engine", "sun": "generator", "ring": "wheels, held"}
    assert widget.train == machine.train
    for picture in ("".join(widget._channel.shown["picture"]["art"]), machine._repr_svg_()):
        drawn = " ".join(re.findall(r"<text[^>]*>([^<]*)", picture))
        assert all(part in drawn for part in ("engine", "generator", "wheels"))


def test_the_longcase_clocks_power_comes_from_its_weight():
    widget = gl.TrainWidget(gl.gallery.get("longcase clock"))
    ask(widget, "choose", "escape")
    assert "Path from the weight: great → p1 → centre" in widget._channel.shown["message"]
    assert (widget.train.driver, widget._channel.shown["figures"]["Gear ratio"]) == (
        "cannon",
        "12:1",
    )


def slide(widget, speed):
    (slider,) = widget._channel.shown["inputs"]
    for step in range(slider["last"] + 1):
        ask(widget, "drive", slider["member"], step)
        if widget._channel.shown["inputs"][0]["speed"] == speed:
            return speeds(widget)
    raise AssertionError(f"The slider has no {speed}.")


def test_a_differential_has_a_slider_that_goes_straight_and_stops_either_wheel():
    widget = gl.TrainWidget(gl.gallery.get("differential"))
    assert speeds(widget)["right"] == "−190"
    assert [slide(widget, f"{n} rpm")["right"] for n in ("−200", "0", "−400")] == [
        "−200",
        "−400",
        "0",
    ]
    bare = gl.TrainWidget(gl.differential(12, 60))
    assert (speeds(bare)["left"], speeds(bare)["right"]) == ("−1/5", "−1/5")


def test_a_set_with_nothing_held_gets_a_second_input_but_a_loose_gear_does_not():
    widget = gl.TrainWidget(gl.planetary_train(18, 12, 42, held=None))
    assert slide(widget, "1")["carrier"] == "1"
    for move in [
        ("drive", "sun", 0),
        ("drive", "ring", -1),
        ("drive", "ring", 10**6),
        ("drive", [], 0),
    ]:
        assert not ask(widget, *move)["error"].startswith("Python raised")
    loose = gl.Train({"A": 20, "B": 10, "C": 9}, [("A", "B", "arm")], held="A", driver="arm")
    assert gl.TrainWidget(loose)._channel.shown["inputs"] == []


def test_riding_one_carrier_does_not_say_that_the_others_stand_still():
    widget = gl.TrainWidget(gl.gallery.get("eight-speed automatic"))
    ask(widget, "ride", "C2")
    said = widget._channel.shown["message"]
    assert "The axles of its own planets stand still" in said
    assert said.endswith("The planets on C1, C3 and C4 still go round.")
    ask(widget, "shift", "6")  # All of it turns as one.
    assert "go round" not in widget._channel.shown["message"]


def test_a_table_in_rpm_has_decimals():
    widget = gl.TrainWidget(gl.simple_train(7, 23).solve({"A": "1000 rpm"}))
    assert speeds(widget) == {"A": "1000", "B": "≈−304.3"}


def test_from_a_differentials_crown_the_pinion_has_no_speed():
    widget = gl.TrainWidget(gl.gallery.get("differential"))
    ask(widget, "ride", "crown")
    ask(widget, "choose", "pinion")
    assert [speeds(widget)[m] for m in ("pinion", "spider", "left")] == ["–", "16", "−10"]
    assert "the pinion has no one speed" in widget._channel.shown["message"]


def test_a_free_member_is_still_counted_from_the_carrier():
    widget = gl.TrainWidget(gl.gallery.get("eight-speed automatic"))
    ask(widget, "ride", "C3")
    ask(widget, "toggle", "B")
    assert speeds(widget)["output"] == "?"
    assert {row["relativeTo"] for row in widget._channel.shown["rows"]} == {"C3"}
