import random
import re

import pytest

import gearlab as gl
from gearlab.drawing.core.scene import Pose
from gearlab.drawing.teeth.keyframes import moving
from tests.widgets.page import ask

PAIRS = [
    gl.ToothPair(18, 30),
    gl.ToothPair(40, 12, module=2.5, shifts=(0, 0.33), addenda=(2.5, 3), centres=66),
    gl.ToothPair(14, "rack"),
    gl.ToothPair(20, 50, internal=True),
    gl.ToothPair(10_000, 9_000, internal=True),
]


def shown(widget):
    return widget._channel.shown


def slide(widget, label, reading):
    """Move a slider to the step that has a reading."""
    steps = [each["step"] for each in shown(widget)["sliders"]]
    (index,) = (i for i, each in enumerate(shown(widget)["sliders"]) if each["label"] == label)
    for step in range(shown(widget)["sliders"][index]["last"] + 1):
        steps[index] = step
        ask(widget, "slide", steps)
        if shown(widget)["sliders"][index]["reading"] == reading:
            return
    pytest.fail(f"{label} never reads {reading}.")


@pytest.mark.parametrize("pair", PAIRS, ids=repr)
def test_any_setting_gives_a_picture_or_a_reason_and_the_same_when_fetched_ahead(pair):
    widget, dice = gl.ToothWidget(pair), random.Random(1)
    for _ in range(30):
        ask(widget, "straight", dice.random() < 0.4)
        assert "error" not in ask(widget, "view", dice.choice(shown(widget)["views"]))
        steps = [
            dice.choice([0, s["step"], dice.randint(0, s["last"])])
            for s in shown(widget)["sliders"]
        ]
        ahead = ask(widget, "prefetch", steps)["result"]
        assert "error" not in ask(widget, "slide", steps)
        assert ahead == shown(widget)
        assert not re.search(r"\b(nan|inf)\b", str(ahead))
        assert ahead["message"].endswith(".")
    ask(widget, "reset")
    assert widget.pair == pair


def test_pulling_the_axles_apart_keeps_the_speed_steady_until_contact_is_lost():
    widget = gl.ToothWidget(gl.ToothPair(18, 30))
    slide(widget, "Centre distance", "24.5 mm")
    assert widget.pair == gl.ToothPair(18, 30, centres=24.5)
    assert shown(widget)["message"] == "The driven gear's speed is steady."
    assert shown(widget)["figures"] == {
        "Gear ratio": "5:3",
        "Contact ratio": "1.13",
        "Backlash": "0.4 mm",
    }
    slide(widget, "Centre distance", "25 mm")
    assert re.search("wobbles.*contact ratio is only 0.7", shown(widget)["message"])
    slide(widget, "Centre distance", "23.9 mm")
    assert (shown(widget)["picture"]["jammed"], shown(widget)["tone"]) == (True, "fault")


def test_a_shift_moves_the_axles_so_that_the_teeth_still_fit():
    widget = gl.ToothWidget(gl.ToothPair(30, 10))
    slide(widget, "Driven shift", "0.5")
    assert widget.pair == gl.ToothPair(30, 10, shifts=(0, 0.5))


def test_sliders_that_give_no_gears_say_why_and_keep_the_last_pair():
    widget = gl.ToothWidget(gl.ToothPair(20, 50, internal=True))
    slide(widget, "Driver's teeth", "50")
    assert shown(widget)["message"] == "A ring needs more teeth than its pinion."
    assert widget.pair.teeth == (48, 50)


def test_traits_follow_the_page_and_python():
    widget, seen = gl.ToothWidget(gl.ToothPair(18, 30), view="string"), []
    widget.observe(lambda change: seen.append(change.new), "view")
    ask(widget, "straight", True)
    assert (shown(widget)["straight"], seen) == (True, ["contact"])
    widget.view, widget.pair = "cutter", gl.ToothPair(9, "rack")
    assert (shown(widget)["straight"], len(shown(widget)["sliders"])) == (False, 4)
    with pytest.raises(gl.GearlabError, match='Choose "contact", "string"'):
        widget.view = "rack"
    with pytest.raises(gl.GearlabError, match="train.tooth_pair"):
        widget.pair = gl.simple_train(12, 30)
    assert (widget.view, widget.pair.teeth) == ("cutter", (9, "rack"))


def test_keyframes_keep_only_the_bends_and_hide_without_a_glide():
    poses = [Pose(0), Pose(1), Pose(2), Pose(9), None, None, Pose(5), Pose(5), Pose(5)]
    cycle = moving([], poses, 1)
    frames = [
        (8 * time, pose.x, pose.scale_y)
        for time, pose in zip(cycle.times, cycle.poses, strict=True)
    ]
    assert frames == [
        *[(0, 0, 1), (2, 2, 1), (3, 9, 1), (3.5, 9, 1), (3.5, 9, 0)],
        *[(5.5, 5, 0), (5.5, 5, 1), (6, 5, 1), (8, 5, 1)],
    ]
