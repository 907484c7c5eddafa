"""What the Gearbox widget adds for levels with a goal."""

import json
import time
from itertools import count, permutations
from types import SimpleNamespace

import pytest

import gearlab as gl
from tests.puzzles.boards import picks
from tests.widgets.page import ask, share_storage


@pytest.fixture(autouse=True)
def _a_second_between_moves(monkeypatch):
    """Tabs are put in order by the millisecond, and a test can make several moves in one."""
    clock = SimpleNamespace(time=count(int(time.time())).__next__)
    monkeypatch.setattr("gearlab.presenters.progress.time", clock)


def campaign(levels=gl.CAMPAIGN, practice=True):
    return gl.GearboxWidget(gl.Gearbox(levels, practice=practice))


def shown(widget):
    return widget._channel.shown


def try_out(widget, layout):
    ask(widget, "clear")
    for gear, socket in picks(widget.game.level, layout):
        ask(widget, "hold", gear)
        ask(widget, "press", socket)
    ask(widget, "enter")


def solve(widget, index):
    ask(widget, "pick", index)
    try_out(widget, gl.CAMPAIGN[index].solutions()[0])


def ticked(widget):
    return [
        stop["index"] for row in shown(widget)["map"] for stop in row["levels"] if stop["stars"]
    ]


def test_the_ledger_gives_each_factor_of_a_wrong_ratio():
    widget = campaign(gl.CAMPAIGN[13:])
    try_out(widget, [12, 36, 12])
    rows = [(row["mesh"], row["teeth"], row["speed"]) for row in shown(widget)["meshTable"]]
    assert rows == [("Q → W", "−12/36", "−1/3"), ("E → Target", "−12/36", "1/9")]
    assert (shown(widget)["goal"]["gearRatio"], shown(widget)["tone"]) == ("6:1", "fault")
    assert "1/9 of the driver's speed." in shown(widget)["message"]
    assert shown(widget)["message"].endswith("Its gear ratio is 9:1.")


def test_a_hint_stays_until_the_next_test_and_belongs_to_its_level():
    widget, (first, second) = campaign(), gl.CAMPAIGN[0].hints
    for move, said in [
        (["hint"], first),
        (["hold", 0], first),
        (["hint"], second),
        (["hint"], "Socket Q takes the 16."),
        (["hint"], first),
    ]:
        ask(widget, *move)
        assert shown(widget)["message"].endswith(said)
    try_out(widget, [None, 24, None])
    assert "the direction is wrong" in shown(widget)["message"]
    ask(widget, "pick", 1)
    assert "Hint" not in shown(widget)["message"]


def test_a_chapter_ends_at_its_last_level_or_at_the_one_that_completes_it():
    widget, endings = campaign(), []
    for index in (0, 1, 2, 5, 4, 3):
        solve(widget, index)
        endings.append((shown(widget)["ending"] or {}).get("heading"))
    assert endings == [None, None, None, "End of chapter 1.", None, "End of chapter 1."]
    assert "The lesson “Idlers and loops” explains" in shown(widget)["ending"]["advice"]


def opened(storage, levels=gl.CAMPAIGN):
    """Return a new widget in a browser that has some storage."""
    widget = campaign(levels)
    share_storage(widget, storage)
    return widget


def played(storage, indices):
    widget = opened(storage)
    for index in indices:
        solve(widget, index)
    share_storage(widget, storage)
    return widget


def half_fill(widget, index):
    for move in [("pick", index), ("hold", 1), ("press", 0)]:
        ask(widget, *move)
    return widget.game.layout


def offer(widget):
    return (shown(widget)["autosave"]["offer"] or {}).get("text")


def test_the_score_the_next_level_and_the_ending_follow_the_ticks_after_a_reload():
    storage = {}
    played(storage, range(11))
    widget = opened(storage)
    assert (shown(widget)["score"], offer(widget)) == ("2,200", "Level 12, 2,200 points")
    solve(widget, 23)
    ask(widget, "enter")
    assert (widget.game.level_index, offer(widget)) == (11, None)
    for index in range(22, 10, -1):
        solve(widget, index)
    assert "every machine running, and 72 of 72 stars" in shown(widget)["ending"]["epilogue"]
    assert "The run is complete, with 4,800 of 4,800" in shown(widget)["message"]
    share_storage(widget, storage)
    widget = opened(storage)
    assert (offer(widget), shown(widget)["message"][:19]) == (None, "The run is complete")


def test_carry_on_goes_to_the_board_that_was_left_and_can_be_turned_down():
    storage = {}
    first = played(storage, [0])
    layouts = [half_fill(first, index) for index in (4, 9)]
    share_storage(first, storage)
    taken, declined = opened(storage), opened(storage)
    ask(taken, "resume")
    assert (taken.game.level_index, taken.game.layout, offer(taken)) == (9, layouts[1], None)
    ask(declined, "decline")
    assert (declined.game.level_index, offer(declined), declined.game.score) == (0, None, 200)
    ask(declined, "pick", 4)
    assert declined.game.layout == layouts[0]


def test_cleared_ticks_come_back_by_undo_and_in_no_other_way():
    storage = {}
    older, widget = played(storage, [2, 7]), opened(storage)
    layout = half_fill(widget, 5)
    for _ in range(2):
        ask(widget, "forget")
        assert (ticked(widget), widget.game.score, offer(widget)) == ([], 0, "2 levels solved")
    solve(widget, 1)
    share_storage(widget, storage)
    half_fill(older, 7)
    share_storage(older, storage)
    for other in (older, opened(storage)):
        assert (ticked(other), other.game.score, shown(other)["autosave"]["work"]) == (
            [1],
            200,
            None,
        )
    ask(widget, "resume")
    assert (ticked(widget), widget.game.score, widget.game.layout) == ([1, 2, 7], 600, layout)
    share_storage(widget, storage)
    assert ticked(opened(storage)) == [1, 2, 7]


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_tabs_that_are_behind_add_to_the_record_in_any_order(order):
    storage = {}
    tabs = [opened(storage) for _ in range(3)]
    solve(tabs[0], 0), solve(tabs[0], 1), solve(tabs[1], 2)
    layout = half_fill(tabs[2], 1)
    for index in order * 2:
        share_storage(tabs[index], storage)
    for widget in (*tabs, opened(storage)):
        assert (ticked(widget), widget.game.score) == ([0, 1, 2], 600)
    assert tabs[2].game.layout == layout


def test_a_level_is_won_when_another_tab_solves_the_only_other():
    storage = {}
    one, other = (opened(storage, gl.CAMPAIGN[:2]) for _ in range(2))
    solve(one, 0), solve(other, 1)
    share_storage(other, storage), share_storage(one, storage)
    assert one.game.status == "won"


def test_a_chapter_on_its_own_shares_the_campaigns_record_and_clears_only_its_part():
    storage = {}
    played(storage, [0, 7])
    part = opened(storage, gl.CAMPAIGN[6:12])
    assert (ticked(part), part.game.score) == ([1], 200)
    ask(part, "forget")
    share_storage(part, storage)
    assert ticked(opened(storage)) == [0]


def test_a_run_outside_practice_mode_has_its_own_score_and_adds_its_ticks():
    widget = played({}, [7, 8])
    ask(widget, "practice", False)
    try_out(widget, gl.CAMPAIGN[0].solutions()[0])
    assert (widget.game.score, offer(widget)) == (200, "Level 9, 400 points, in practice mode")
    ask(widget, "resume")
    assert (ticked(widget), widget.game.score, widget.game.level_index) == ([0, 7, 8], 600, 8)


def test_what_a_program_did_before_the_page_spoke_is_kept_even_after_a_clearing():
    storage = {}
    earlier = played(storage, [0])
    ask(earlier, "forget")
    share_storage(earlier, storage)
    widget = campaign()
    solve(widget, 3)
    layout = half_fill(widget, 5)
    share_storage(widget, storage)
    assert (ticked(widget), widget.game.layout) == ([3], layout)


def test_widgets_of_one_run_share_its_record_and_a_restart_from_python_keeps_it():
    one = played({}, [3])
    other = gl.GearboxWidget(one.game)
    one.game.restart()
    assert (ticked(other), one.game.score, one.game.level_index) == ([3], 200, 0)
    ask(other, "forget")
    assert (ticked(one), one.game.score) == ([], 0)


@pytest.mark.parametrize(
    "damage",
    [
        *("", "{", "null", "[]"),
        *({"placed": placed} for placed in ([0, 0, 0], [9, 0, 1], [0])),
        *({"solved": "no"}, {"bonus": 3}, {"hinted": 1}, {"cleared": -1}, {"saved": None}),
    ],
)
def test_a_damaged_entry_costs_only_its_own_level(damage):
    storage = {}
    played(storage, [0, 1])
    key = next(iter(storage))
    is_text = isinstance(damage, str)
    storage[key] = damage if is_text else json.dumps(json.loads(storage[key]) | damage)
    assert ticked(opened(storage)) == [1]


def test_a_run_with_empty_sockets_in_its_failures_is_carried_on():
    first, second = campaign(practice=False), campaign(practice=False)
    try_out(first, [None, 24, None])
    try_out(first, gl.CAMPAIGN[0].solutions()[0])
    ask(first, "enter")
    ask(second, "found", [["key", shown(first)["autosave"]["work"]]])
    ask(second, "resume")
    assert (second.game.level_index, second.game.score, shown(second)["spareUsed"]) == (
        1,
        200,
        True,
    )


def test_a_key_for_a_piece_that_the_level_lacks_does_nothing():
    widget = campaign()
    assert [ask(widget, move, 5).get("error") for move in ("hold", "press")] == [None, None]
    assert (widget.game.held, shown(gl.GearboxWidget())["map"]) == (None, None)
