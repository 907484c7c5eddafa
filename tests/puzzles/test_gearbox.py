import pytest

import gearlab as gl
from tests.puzzles.boards import failing, lay


def solve(run):
    lay(run, run.level.solutions()[0])
    return run.test()


def fail(run, which=0):
    lay(run, failing(run.level)[which])
    return run.test()


def state(run):
    return run.status, run.level_index, run.score, run.layout, run.held


def test_a_full_run_makes_1000_points():
    run = gl.Gearbox()
    for level in range(4):
        solve(run)
        assert state(run)[:3] == ("solved", level, 200 * (level + 1))
        run.advance()
    solve(run)
    assert state(run) == ("won", 4, 1000, gl.LEVELS[4].solutions()[0], None)


def test_the_same_failure_is_free_and_a_second_closes_the_run():
    run = gl.Gearbox()
    fail(run)
    run.clear(0)
    assert run.test().kind == "incomplete"
    fail(run)
    assert run.status == "playing"
    fail(run, 1)
    assert state(run) == ("closed", 0, 0, failing(run.level)[1], None)


def test_the_same_tooth_counts_on_another_level_are_a_second_failure():
    run = gl.Gearbox(levels=[gl.LEVELS[0]] * 2)
    fail(run)
    solve(run)
    run.advance()
    fail(run)
    assert (run.status, run.score) == ("closed", 200)


def test_swapping_two_equal_gears_is_the_same_layout():
    run = gl.Gearbox([gl.Level((0, 0, 20), (500, 0, 20), [(80, 0), (160, 0)], [20, 20])])
    for first in (0, 1):
        run.place(first, 0)
        run.place(1 - first, 1)
        assert (run.test().kind, run.status) == ("target_disconnected", "playing")


def test_restart_forgets_everything():
    run = gl.Gearbox()
    fail(run)
    solve(run)
    run.advance()
    run.hold(1)
    run.restart()
    assert state(run) == state(gl.Gearbox())
    fail(run, 1)
    assert run.status == "playing"


def test_holding_and_pressing_follow_the_keys():
    run = gl.Gearbox()
    run.hold(0), run.hold(0)
    assert run.held is None
    run.hold(0), run.press(2), run.hold(0)
    assert (run.layout, run.held) == ((None, None, 12), None)
    run.hold(1), run.press(2), run.hold(0)
    assert (run.layout, run.held) == ((None, None, 20), 0)
    run.hold(0), run.press(2)
    assert run.layout == (None, None, None)


def test_placing_a_placed_gear_moves_it():
    run = gl.Gearbox()
    run.place(0, 0), run.hold(1), run.place(0, 2)
    assert (run.layout, run.held) == ((None, None, 12), 1)


def test_practice_never_closes_and_scores_each_level_once():
    run = gl.Gearbox(practice=True)
    for which in range(3):
        fail(run, which)
    for _ in range(2):
        run.pick(4)
        solve(run)
    assert (run.status, run.score) == ("solved", 200)
    for level in range(4):
        run.advance()
        assert run.level_index == level
        solve(run)
    assert (run.status, run.score) == ("won", 1000)


def test_looking_at_another_level_keeps_a_half_filled_board_and_not_a_solved_one():
    run = gl.Gearbox(practice=True)
    run.place(0, 1)
    for level in (2, 0, 0):
        run.pick(level)
    assert run.layout == (None, run.level.candidates[0], None)
    solve(run)
    run.advance()
    run.pick(0)
    assert not any(run.layout)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (lambda run: run.hold(3), "no candidate 3"),
        (lambda run: run.press(-1), "no socket -1"),
        (lambda run: run.place(0, 3), "no socket 3"),
        (lambda run: run.place(12, 0), "no candidate 12"),
        (lambda run: run.clear(None), "no socket None"),
        (lambda run: run.advance(), "not solved yet"),
        (lambda run: run.pick(1), "only in practice"),
        (lambda run: run.restart(practice="no"), "True or False"),
    ],
)
def test_a_bad_move_is_refused_and_changes_nothing(move, cause):
    run = gl.Gearbox()
    run.place(0, 0), run.hold(1)
    before = state(run)
    with pytest.raises(gl.GearlabError, match=cause):
        move(run)
    assert state(run) == before


@pytest.mark.parametrize("status", ["solved", "won", "closed"])
def test_a_finished_board_is_frozen(status):
    run = gl.Gearbox(gl.LEVELS[: 1 if status == "won" else 2])
    (fail(run), fail(run, 1)) if status == "closed" else solve(run)
    before = state(run)
    for move in (lambda: run.hold(0), lambda: run.press(0), lambda: run.place(0, 1), run.test):
        with pytest.raises(gl.GearlabError, match=f"is {status}"):
            move()
    assert state(run) == before


@pytest.mark.parametrize("levels", [[], [1], gl.LEVELS[0]])
def test_a_run_needs_a_list_of_levels(levels):
    with pytest.raises(gl.GearlabError, match="levels"):
        gl.Gearbox(levels)
