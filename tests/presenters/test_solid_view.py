"""What the 3D view says and colours, and when it is shown. Its solids are measured elsewhere."""

import json

import pytest

import gearlab as gl
from gearlab.presenters.train import TrainPresenter
from tests.gearboxes import REAL
from tests.machines import in_series

TEETH = {"S": 18, "P": 12, "R": 42}


def watch(subject, *moves):
    """Return a presenter of the 3D view, after some moves."""
    presenter = TrainPresenter(
        gl.gallery.get(subject) if isinstance(subject, str) else subject, "3d"
    )
    for move in moves:
        presenter.play(*move)
    return presenter


def solid(presenter):
    return presenter.snapshot()["solid"]


def wheel_paints(presenter):
    _, model = presenter.play("model")
    painted = zip(model["parts"], solid(presenter)["paints"], strict=False)
    return {part["member"]: paint for part, paint in painted if part["isWheel"]}


def label_texts(presenter):
    return [label["text"].rstrip(" ↻↺") for label in solid(presenter)["labels"]]


def test_it_is_the_default_only_where_a_plan_would_hide_gears():
    gearboxes = [name for name in gl.gallery.names() if gl.gallery.get(name).transmission]
    for name in (*gearboxes, "clock", "longcase clock", "ferguson", "differential"):
        assert solid(TrainPresenter(gl.gallery.get(name))), name
    for train in (
        gl.simple_train(12, 36),
        gl.planetary_train(18, 12, 42),
        gl.gallery.get("bicycle"),
    ):
        assert not solid(TrainPresenter(train))
        assert solid(watch(train))


def test_a_flat_view_builds_no_model(monkeypatch):
    monkeypatch.delattr("gearlab.presenters.solid_view.solid_model")
    presenter = TrainPresenter(gl.gallery.get("eight-speed automatic"), "side")
    assert presenter.snapshot()["views"] == ["3d", "plan", "side"]


@pytest.mark.parametrize(
    ("train", "reason"),
    [
        (gl.simple_train(*[12] * 61), "too many gears or teeth"),
        (gl.simple_train(12, 9000), "too many gears or teeth"),
        (in_series(26), "too many"),
        (gl.drive(gl.Worm(13, 40)), "too many starts"),
        (
            gl.Train(TEETH, [("S", "P", "arm"), ("P", "R", "arm")], internal=["R"], held=["P"]),
            "planets is held",
        ),
    ],
)
def test_a_train_with_no_model_is_shown_flat_with_the_reason(train, reason):
    snapshot = watch(train).snapshot()
    assert snapshot["solid"] is None
    assert "3d" not in snapshot["views"]
    assert snapshot["note"].startswith("There is no 3D view: ")
    assert reason in snapshot["note"]
    assert "3D" not in TrainPresenter(train).snapshot()["note"]


def test_the_colours_give_the_directions_and_idle_gears_are_pale():
    paints = wheel_paints(watch("three-speed manual", ("shift", "R")))
    assert {gear: paint for gear, paint in paints.items() if "idle" not in paint} == {
        "G": "cw",
        "idler": "ccw",
        "H": "cw",
    }
    assert (paints["A"], paints["B"]) == ("cw idle", "ccw idle")


@pytest.mark.parametrize(
    ("train", "sides"),
    [
        (gl.simple_train(12, 36), "from the front, and orange the other way."),
        (gl.drive(gl.Worm(1, 20)), "Look at A from the right."),
        (gl.gallery.get("differential"), "Look at the pinion from the front."),
    ],
)
def test_the_key_says_from_where_a_crossed_axle_is_seen(train, sides):
    assert solid(watch(train))["note"].endswith(sides)


def test_choosing_a_gear_lights_all_that_is_fixed_to_it_through_the_clutches_too():
    def lit(shift):
        bodies = solid(watch("three-speed hub", ("shift", shift)))["bodies"]
        return next(set(members) for members in bodies if "wheel" in members)

    assert lit("1") == {"wheel", "carrier"}
    assert lit("2") == {"wheel", "ring", "chain"}
    assert lit("3") == {"wheel", "ring"}


@pytest.mark.parametrize(
    ("name", "shift", "route"),
    [
        ("three-speed manual", "2", ["engine", "C", "D", "clutch K2", "wheels"]),
        ("three-speed manual", "R", ["engine", "G", "idler", "H", "clutch KR", "wheels"]),
        (
            "three-speed hub",
            "1",
            ["chain", "clutch A", "ring", "planet", "carrier", "clutch C", "wheel"],
        ),
        ("three-speed hub", "2", ["chain", "clutch A", "clutch D", "wheel"]),
    ],
)
def test_the_drives_route_is_numbered(name, shift, route):
    labels = [each for each in solid(watch(name, ("shift", shift)))["labels"] if each["step"]]
    labels.sort(key=lambda label: label["step"])
    assert [label["text"].rstrip(" ↻↺") for label in labels] == route


def test_a_lock_up_is_red_where_it_binds():
    presenter = watch("three-speed manual", ("shift", "1"), ("toggle", "K2"))
    assert {gear for gear, paint in wheel_paints(presenter).items() if paint == "fault"} == {
        *"ABCD"
    }
    binding = [text for text in label_texts(presenter) if "binds" in text]
    assert binding == ["✕ clutch K1 binds", "✕ clutch K2 binds"]


@pytest.mark.parametrize("name", REAL)
def test_every_clutch_and_brake_is_there_and_moves_as_it_engages(name):
    box = REAL[name]
    presenter = watch(box)
    _, model = presenter.play("model")
    moving = {part["coupling"] for part in model["parts"] if any(part["slide"])}
    assert moving == {*box.clutches, *box.brakes}
    for shift, engaged in box.shifts.items():
        presenter.play("shift", shift)
        assert set(solid(presenter)["engaged"]) == set(engaged)


def test_the_gallery_labels_its_parts_for_a_pupil():
    texts = label_texts(watch("eight-speed automatic"))
    assert {"engine", "wheels", "clutch C", "brake A", "ring 1", "sun 2"} <= set(texts)
    assert not {"C", "C1", "R1", "S2"} & set(texts)
    assert {"hour hand", "minute hand", "moon disc"} <= set(label_texts(watch("longcase clock")))


@pytest.mark.parametrize(("name", "hour"), [("clock", "hour wheel"), ("longcase clock", "hour")])
def test_the_minute_hands_shaft_comes_out_through_the_hour_hands(name, hour):
    _, model = watch(name).play("model")

    def front(member):
        return min(part["start"][0] for part in model["parts"] if part["member"] == member)

    assert front("cannon") < front(hour)


def test_a_shift_sends_no_solids():
    presenter = watch("eight-speed automatic")
    assert len(json.dumps(solid(presenter))) < len(json.dumps(presenter.play("model"))) / 8


def test_a_new_train_has_a_new_model():
    presenter = watch(gl.simple_train(12, 36))
    first, _ = presenter.play("model")
    presenter.train = gl.simple_train(12, 36, 20)
    assert presenter.play("model")[0] == presenter.snapshot()["trainId"] != first
    assert wheel_paints(presenter) == {"A": "cw", "B": "ccw", "C": "cw"}
