"""A motion's words and labels are about what was given, and what comes of it."""

import random

import matplotlib.pyplot as plt
import pytest

import gearlab as gl
from gearlab.drawing.train_view import TrainView
from gearlab.presenters.train import TrainPresenter
from gearlab.puzzles.workbench.bench import Bench, BenchGear
from tests.machines import epicyclic

HYBRID = gl.planetary_train(30, 23, 78, held=None)
ON_THE_ROAD = HYBRID.solve({"carrier": 2000, "ring": 1500})
CROWDED = gl.Train(
    {"A": 20, "B": 20, "C": 20},
    [("A", "B"), ("B", "C")],
    positions={"A": (0, 0), "B": (20, 0), "C": (4, 12)},
)


@pytest.mark.parametrize(
    ("given", "ending"),
    [
        (None, "B makes 1/3 of a turn counterclockwise."),
        ({"A": 600}, "With A at 600, B turns counterclockwise at speed 200."),
        ({"B": 50}, "With B at 50, A turns counterclockwise at speed 150."),
        ({"A": 1000}, "With A at 1000, B turns counterclockwise at speed 1000/3 ≈ 333.3."),
        ({"A": 3, "B": -1}, "The inputs are A at 3 and B at −1."),
    ],
)
def test_a_given_speed_is_answered_with_a_speed(given, ending):
    assert gl.simple_train(20, 60).solve(given).message.endswith(ending)


@pytest.mark.parametrize(
    ("given", "opening", "roles"),
    [
        (
            {"carrier": 2000, "ring": 1500},
            "The sun turns clockwise at speed 3300.",
            "output input input",
        ),
        (
            {"carrier": 2000, "sun": 3300},
            "The ring turns clockwise at speed 1500.",
            "input output input",
        ),
        ({"carrier": 13, "sun": 0}, "The ring turns clockwise at speed 18.", "held output input"),
        ({"carrier": 5, "ring": 0}, "The sun turns clockwise at speed 18.", "output held input"),
        ({"sun": 18, "ring": 0}, "For each clockwise turn of the sun", "driver held target"),
    ],
)
def test_inputs_are_marked_as_inputs_with_what_they_produce(given, opening, roles):
    motion = HYBRID.solve(given)
    assert motion.message.startswith(opening)
    assert " ".join(map(TrainView.of(motion).role, ["sun", "ring", "carrier"])) == roles
    assert (motion.driver, motion.target) == ("sun", "carrier")


def test_every_message_gives_the_speed_of_an_end_that_was_not_given():
    checked = 0
    for seed in range(300):
        train, given = epicyclic(seed)
        motion = train.solve(given)
        for end in {train.driver, train.target} & motion.speeds.keys() - given.keys():
            if any(given.values()) and (speed := motion.speeds[end]):
                assert str(abs(speed)) in motion.message, seed
                checked += 1
    assert checked > 200


@pytest.mark.parametrize("plot", [gl.plot_lever, gl.plot_speeds, gl.plot_train])
def test_no_plot_calls_a_result_the_driver(plot):
    ax = plot(ON_THE_ROAD)
    texts = [*ax.texts, *ax.get_xticklabels(), ax.xaxis.label]
    said = " ".join(text.get_text() for text in texts)
    plt.close(ax.figure)
    assert ("driver" in said, "target" in said, "output" in said) == (False, False, True)


def test_the_widget_cranks_an_input_and_heads_with_the_result():
    shown = TrainPresenter(ON_THE_ROAD).snapshot()
    assert (shown["crank"]["name"], shown["figures"]) == ("the carrier", {"Speed of sun": "3300"})


@pytest.mark.parametrize(
    ("subject", "member", "lit", "said"),
    [
        (gl.gallery.get("ferguson").train, "nodes", "A B arm nodes", "That depends on"),
        (gl.planetary_train(18, 12, 42), "planet", "carrier planet ring sun", "That depends on"),
        (gl.planetary_train(18, 12, 42), "ring", "ring", "It is held."),
        (gl.simple_train(12, 20, 30).solve({"C": 2}), "B", "B C", "That depends on C."),
        (ON_THE_ROAD, "ring", "ring", "Its speed is given."),
    ],
)
def test_choosing_a_member_lights_all_that_its_speed_depends_on(subject, member, lit, said):
    presenter = TrainPresenter(subject)
    presenter.play("choose", member)
    shown = presenter.snapshot()
    assert sorted(shown["lit"]) == lit.split()
    assert said in shown["message"]


def test_every_view_shows_gears_that_overlap():
    motion, shown = CROWDED.solve(), TrainPresenter(CROWDED).snapshot()
    assert (motion.status, motion.speed_ratio) == ("solved", 1)
    assert shown["picture"]["jammed"]
    assert [row["direction"] for row in shown["rows"]] == ["overlaps", "stopped", "overlaps"]
    explorer = gl.RatioExplorer(CROWDED)._presenter.snapshot()
    title = gl.plot_speeds(motion).get_title("left")
    for said in (
        motion.message,
        motion._repr_html_(),
        shown["message"],
        explorer["message"],
        title,
    ):
        assert "A and C overlap, so nothing can turn." in said
    drawn = " ".join(text.get_text() for text in gl.plot_train(CROWDED).texts)
    plt.close("all")
    for picture in (CROWDED._repr_svg_(), shown["note"], drawn):
        assert "A collides with C" in picture


def test_a_view_stops_for_just_the_overlaps_that_stop_the_workbench():
    seen = set()
    for seed in range(300):
        rng = random.Random(seed)
        pieces = (
            BenchGear(
                name, rng.randint(8, 30), (rng.randint(0, 250), rng.randint(0, 250)), layer, n
            )
            for n, (name, layer) in enumerate(
                zip("ABCDE", [0, 0, 0, seed % 2, seed % 2], strict=True)
            )
        )
        bench = Bench(tuple(pieces))
        assert list(TrainView.of(bench.train).overlaps) == bench.pairs("overlap"), seed
        seen.add(bool(bench.pairs("overlap")))
    assert seen == {True, False}


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("nodes", "the nodes make 1 turn"),
        ("axis", "the axis makes"),
        ("right", "the right wheel makes"),
    ],
)
def test_a_name_reads_well_as_the_subject_of_a_sentence(name, said):
    assert said in gl.Train({"A": 12, name: 12}, [("A", name)]).solve().message


def test_a_speed_in_a_unit_is_a_decimal():
    assert gl.simple_train(7, 23).solve({"A": "1000 rpm"}).message.endswith("at ≈304.3 rpm.")
