import math
import random
from fractions import Fraction
from itertools import combinations

import pytest
import traitlets
from hypothesis import given, settings
from hypothesis import strategies as st

import gearlab as gl
from gearlab.model.train import without_positions
from gearlab.presenters.workbench import WorkbenchPresenter
from gearlab.puzzles.workbench.picture import BenchPicture, frame_for
from tests.drawing.shapes import gears
from tests.widgets.page import ask


def play(bench, *moves):
    """Make moves such as "add 12" from the page, and return the widget."""
    for move in moves:
        reply = ask(bench, *(move.split() if isinstance(move, str) else move))
        assert "error" not in reply, (move, reply)
    return bench


def built(*moves, **options):
    return play(gl.Workbench(**options), *moves)


def said(bench):
    return bench._channel.shown["message"]


def meshes(bench):
    return {"".join(sorted(mesh)) for mesh in bench.train.meshes}


def rebuilt(bench):
    *lines, last = bench._channel.shown["code"].splitlines()
    exec("\n".join(lines), names := {})
    return eval(last, names)


TWELVE = "add 12", "add 36", "stack 10", "add 40"
CLOCK = gl.Train(
    {"A": 12, "B": 36, "C": 10, "D": 22},
    [("A", "B"), ("C", "D")],
    shafts=[("B", "C")],
    axes=[("A", "D")],
    module={"A": 2, "B": 2, "C": 3, "D": 3},
)
TRIANGLE = "add 20", "add 20", "add 20", "mesh A"


def test_two_stages_make_twelve_to_one():
    train = built(*TWELVE).train
    assert train.solve().reduction == 12
    assert train.shafts == (("B", "C"),)
    assert train.fit().ok


def test_a_gear_let_go_near_a_mesh_snaps_into_it_and_one_far_off_stays():
    bench = built("add 20", "add 10", ("drop", "B", 0, 70))
    assert bench.train.positions["B"] == (0, 60)
    play(bench, ("drop", "B", 0, 90))
    assert bench.train.positions["B"] == (0, 90)
    assert "Nothing drives B" in said(bench)


def test_a_gear_snaps_to_two_neighbours_at_once():
    bench = built("add 20", "add 20", "add 20", ("drop", "C", 44, 75))
    assert meshes(bench) == {"AB", "BC", "AC"}
    assert bench.train.positions["C"] == (40, Fraction("69.28"))


def test_a_gear_let_go_on_an_axis_is_stacked():
    bench = built("add 12", "add 36", "add 10", ("drop", "C", 99, 3))
    assert (bench.train.shafts, bench.train.layers["C"]) == ((("B", "C"),), 1)


def test_a_jam_stays_on_the_board_until_it_is_undone():
    bench = built(*TRIANGLE)
    assert set(bench.train.solve().jam) == {"A", "B", "C"}
    assert "3 times" in said(bench)
    assert play(bench, "undo").train.solve().speed_ratio == 1
    assert play(bench, "redo").train.solve().status == "jammed"


def test_an_overlap_is_explained_and_left_in_place():
    bench = built("add 20", "add 20", ("drop", "B", 40, 0))
    assert bench.train.positions["B"] == (40, 0)
    assert "A and B overlap by 40" in said(bench)
    assert bench._channel.shown["tone"] == "fault"


@pytest.mark.parametrize(("off", "meshed"), [("0.75", True), ("0.76", False), ("-0.75", True)])
def test_contact_is_the_gearboxs(off, meshed):
    places = {"A": (0, 0), "B": (80 + Fraction(off), 0)}
    train = gl.Train({"A": 20, "B": 20}, [("A", "B")] * meshed, positions=places, module=4)
    assert bool(play(gl.Workbench(train), "driver").train.meshes) == meshed


def collision(bench):
    """Return the largest area that two drawn gears in one layer share, at several moments."""
    found, layers = bench._presenter._findings(), bench.train.layers
    scene = BenchPicture(found, frame_for(found.bench), moving=True).scene()
    return max(
        one.intersection(other).area
        for turns in (0, 0.013, 0.37)
        for (a, one), (b, other) in combinations(gears(scene, turns), 2)
        if layers.get(a) == layers.get(b)
    )


def test_a_loop_says_that_its_teeth_cannot_interleave_just_when_they_collide():
    warned = []
    for degrees in range(72, 110, 3):
        x, y = (round(80 * f(math.radians(degrees)), 2) for f in (math.cos, math.sin))
        places = {"A": (0, 0), "B": (80, 0), "C": (80 + x, y), "D": (x, y)}
        loop = [tuple(pair) for pair in ("AB", "BC", "CD", "DA")]
        bench = gl.Workbench(gl.Train(dict.fromkeys("ABCD", 20), loop, positions=places, module=4))
        warned.append("cannot interleave" in said(bench))
        area = collision(bench)
        assert area < 0.5 or warned[-1]
        assert area > 0 or not warned[-1]
    assert set(warned) == {True, False}


def test_resizing_an_idler_keeps_its_meshes_and_the_ratio():
    bench = built("add 12", "add 20", "add 24", "choose B", "resize 47", "grow -1")
    assert (bench.train.gears["B"], meshes(bench)) == (46, {"AB", "BC"})
    assert bench.train.solve().speed_ratio == Fraction(1, 2)


def test_a_run_of_arrow_keys_is_undone_as_one():
    bench = built("add 20", "add 20")
    before = bench.train
    assert not play(bench, *["nudge 1 0"] * 5).train.meshes
    assert play(bench, "undo").train == before


def test_the_driver_and_target_can_be_chosen_and_deleted():
    bench = built("add 10", "add 20", "add 40", "driver", "choose B", "target")
    assert bench.train.solve().speed_ratio == -2
    assert play(bench, "delete", "delete", "delete").train is None


@pytest.mark.parametrize(
    ("goal", "report"),
    [
        ("1/12", "Goal reached"),
        ("-1/12", "The speed is right, but the target turns the wrong way"),
        ("12", "That is the goal upside down"),
        ("1/24", "2 times too fast."),
        ("-1/4", "3 times too slowly and the wrong way"),
    ],
)
def test_the_board_reports_on_its_goal(goal, report):
    assert report in said(built(*TWELVE, goal=goal))


@pytest.mark.parametrize("goal", [0, "fast", "21,600"])
def test_a_bad_goal_is_refused(goal):
    with pytest.raises(gl.GearlabError, match="The goal"):
        gl.Workbench(goal=goal)


@pytest.mark.parametrize(
    "train",
    [
        gl.planetary_train(18, 12, 42),
        gl.Train({"A": 12, "B": 40}, [("A", "B")], internal=["B"]),
        gl.simple_train(*[12] * 41),
        gl.Train({"A": 9, "B": 9}, [("A", "B")], positions={"A": (0, 0), "B": (90, 0)}),
    ],
)
def test_a_train_that_cannot_be_edited_is_refused_with_a_pointer(train):
    with pytest.raises(gl.GearlabError, match="TrainWidget"):
        gl.Workbench(train)
    bench = built(*TWELVE)
    with pytest.raises(gl.GearlabError, match="TrainWidget"):
        bench.train = train
    assert bench.train.solve().reduction == 12


@pytest.mark.parametrize(
    "train",
    [
        gl.gallery.get("watch").train,
        gl.gallery.get("coin").train,
        gl.LEVELS[3].check(gl.LEVELS[3].solutions()[0]).train,
        gl.Train({"A": 12, "B": 36}, [("A", "B")], module="0.05 in"),
        CLOCK,
        gl.Train({"it's": 12, '"\\\n': 30}, [("it's", '"\\\n')]),
    ],
)
def test_a_given_train_is_kept_and_its_python_rebuilds_it(train):
    bench = gl.Workbench(train, goal="-1/6")
    assert bench.train == rebuilt(bench).train == train
    assert rebuilt(bench).goal == Fraction(-1, 6)
    assert not bench._channel.shown["canUndo"]
    assert play(bench, "grow 1", "undo").train == train


@pytest.mark.parametrize(
    "move",
    [
        ("add", "12.5"),
        ("add", 0),
        ("add", 1001),
        ("choose", "Z"),
        ("mesh", "C"),
        ("drop", "A", 1, {}),
    ],
)
def test_a_bad_move_changes_nothing(move):
    bench = built(*TWELVE)
    reply = ask(bench, *move)
    assert not reply["error"].startswith("Python raised")
    assert reply["changes"] == []


def test_a_board_can_be_linked_to_a_train_widget():
    bench, watcher = gl.Workbench(), gl.TrainWidget(None)
    traitlets.link((bench, "train"), (watcher, "train"))
    assert play(bench, *TWELVE).train == watcher.train
    assert watcher._channel.shown["figures"]["Gear ratio"] == "12:1"
    watcher.train = gl.simple_train(10, 30)
    assert bench._channel.shown["figures"]["Gear ratio"] == "3:1"


def test_a_drop_that_fixes_a_gear_to_a_shaft_says_so():
    bench = built(*TWELVE)
    ask(bench, "drop", "D", 0, 0)
    assert said(bench).startswith("D is now fixed to the shaft of A: Undo")


def test_an_arrow_that_moves_nothing_says_so_and_is_no_step_to_undo():
    bench = built(*TWELVE, "choose C")
    ask(bench, "nudge", 0, 1)
    assert said(bench).startswith("C is held in its place.")
    assert list(play(bench, "undo").train.gears) == ["A", "B", "C"]


names, teeth, steps = st.sampled_from("ABCDE"), st.integers(1, 70), st.sampled_from([-1, 1])
places = st.integers(-200, 200)
MOVES = st.one_of(
    st.tuples(st.sampled_from(["add", "add", "stack", "resize"]), teeth),
    st.tuples(st.sampled_from(["choose", "mesh"]), names),
    st.tuples(st.just("drop"), names, places, places),
    st.tuples(st.just("nudge"), steps, steps),
    st.tuples(st.sampled_from(["driver", "target", "delete", "undo", "redo"])),
)


@settings(max_examples=30)
@given(st.lists(MOVES, min_size=4, max_size=14))
def test_any_board_has_true_contacts_and_is_rebuilt_by_its_python(moves):
    bench = built("add 20", "add 14", "add 30")
    for move in moves:
        assert not ask(bench, *move).get("error", "").startswith("Python raised")
    train = bench.train
    assert rebuilt(bench).train == train
    for a, b in combinations(train.gears if train else (), 2):
        reach = math.dist(train.positions[a], train.positions[b])
        off = abs(reach - 2 * (train.gears[a] + train.gears[b]))
        assert (a + b in meshes(bench) or b + a in meshes(bench)) == (
            off <= 0.75 and train.layers.get(a) == train.layers.get(b)
        )


GAP = *TWELVE, "choose B", "delete", "choose C"


def test_a_gear_stacked_in_place_of_a_deleted_one_meshes_as_that_did():
    bench = built(*GAP, "stack 36")
    assert bench.train == built(*TWELVE).train
    assert bench._channel.shown["chosen"] == "B"


@pytest.mark.parametrize(
    ("moves", "reduction"),
    [
        (["stack 24", "mesh A"], 8),
        (["stack 48", "mesh A"], 16),
        (["stack 48", "choose A", "mesh B"], 16),
        (["stack 48", "resize 36"], 12),
        (["stack 20", "resize 36"], 12),
        (["stack 42", ("drop", "C", 102, 36)], 14),
        (["choose A", "add 36", ("drop", "B", 96, 0)], 12),
    ],
)
def test_a_deleted_gear_can_be_replaced_by_any_route(moves, reduction):
    train = built(*GAP, *moves).train
    assert (train.driver, train.target, train.solve().reduction) == ("A", "D", reduction)
    assert (len(set(train.layers.values())), train.fit().ok) == (2, True)


def test_a_stacked_gear_that_is_too_large_for_the_gap_says_what_to_do():
    assert "B would hit A, so it is in another layer" in said(built(*GAP, "stack 48"))
    assert "would hit" not in said(built(*GAP, "stack 24"))


def test_the_advice_for_two_gears_that_cannot_share_a_layer_works():
    bench = built(*TWELVE, "choose A", "add 20", "choose C")
    assert "Stack a new gear on each" in ask(bench, "mesh", "E")["error"]
    assert "FG" in meshes(play(bench, "stack 30", "choose E", "stack 9", "mesh F"))


def test_the_last_gear_dropped_on_the_first_crashes_or_runs_loose():
    assert "C and D overlap" in said(built(*TWELVE, ("drop", "D", 0, 0)))
    bench = built("add 12", "add 48", "stack 15", "add 45", ("drop", "D", 0, 0))
    assert said(bench).startswith("D now runs loose on the axis of A.")
    assert bench.train.solve().reduction == 12


def test_a_gear_for_which_there_is_no_room_is_refused():
    bench = built("add 10", "add 60", "choose A", "add 60", "choose A")
    assert "no room beside A" in ask(bench, "add", 200)["error"]


@pytest.mark.parametrize("module", ["2 mm", "0.05 in", "1/3", 4])
def test_an_edit_keeps_the_module_of_the_train(module):
    given = gl.Train({"A": 12, "B": 36}, [("A", "B")], module=module)
    bench = play(gl.Workbench(given), "add 20", "delete", "grow 1")
    wanted = given.with_teeth({"B": 37})
    assert bench.train.centre_distance("A", "B") == wanted.centre_distance("A", "B")
    assert (without_positions(bench.train), bench.train.fit().ok) == (wanted, True)
    assert rebuilt(bench).train == bench.train
    later = gl.Workbench(given)
    play(later, ("found", [["key", bench._channel.shown["autosave"]["work"]]]), "resume")
    assert later.train == bench.train


def test_an_edit_that_gives_every_gear_one_module_says_so():
    assert "Every gear now has the same module" in said(play(gl.Workbench(CLOCK), "driver"))


def careless_move(rng, train):
    name = rng.choice(list(train.gears))
    x, y = (float(at) + rng.choice([0, 0, 30, -70]) for at in train.positions[name])
    size = rng.choice([10, 12, 20, 36, 40])
    return rng.choice(
        [
            *[("add", size), ("stack", size), ("choose", name), ("delete",)] * 2,
            *[("add", size), ("resize", size), ("mesh", name), ("nudge", 1, 0)],
            ("drop", rng.choice(list(train.gears)), x, y),
            (rng.choice(["driver", "target", "undo", "undo", "redo"]),),
        ]
    )


def clashing(train):
    """Return the pairs in one layer that do not mesh, and whose pitch circles cross."""
    return {
        (a, b)
        for a, b in combinations(sorted(train.gears), 2)
        if train.layers.get(a, 0) == train.layers.get(b, 0)
        and math.dist(train.positions[a], train.positions[b])
        < 2 * (train.gears[a] + train.gears[b]) - 0.76
    }


@pytest.mark.parametrize("seed", range(12))
def test_new_gears_can_be_used_and_the_ends_never_change_unsaid(seed):
    rng, board = random.Random(seed), WorkbenchPresenter()
    for move, size in map(str.split, TWELVE):
        board.play(move, size)
    for _ in range(30):
        before, base = board.train, board._state.chosen
        move = careless_move(rng, before) if before else ("add", 20)
        try:
            board.play(*move)
        except gl.GearlabError:
            assert board.train == before
            continue
        after, new = board.train, board._state.chosen
        if not (before and after):
            continue
        for role in ("driver", "target"):
            if getattr(after, role) != getattr(before, role):
                assert f"{getattr(after, role)} is now the {role}" in board.snapshot()["message"]
        if move[0] not in ("add", "stack"):
            continue
        assert clashing(after) == clashing(before)
        assert after.driver == before.driver
        assert after.target == before.target or base == before.target
        if move[0] == "add":
            assert {new, base} in map(set, after.meshes)
        elif not any(new in mesh for mesh in after.meshes):
            assert_meshes_with_any_gear_in_a_free_layer(board, new)


def assert_meshes_with_any_gear_in_a_free_layer(board, new):
    train = board.train
    (shaft,) = (shaft for shaft in train.shafts if new in shaft)
    taken = {train.layers[mate] for mate in shaft if mate != new}
    for other in train.gears:
        if other not in shaft and train.layers[other] not in taken:
            board.play("mesh", other)
            assert {new, other} in map(set, board.train.meshes)
            board.play("undo")


def test_a_place_just_below_zero_is_not_said_as_minus_zero():
    bench = gl.Workbench(gl.Train({"A": 12}, positions={"A": (-0.05, -0.05)}))
    assert "at 0 across and 0 up" in str(play(bench, "choose A")._channel.shown)
