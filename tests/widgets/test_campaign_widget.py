"""What the Gearbox widget adds for levels with a goal."""

import gearlab as gl
from tests.puzzles.boards import picks
from tests.widgets.page import ask


def campaign(levels=gl.CAMPAIGN, practice=True):
    return gl.GearboxWidget(gl.Gearbox(levels, practice=practice))


def shown(widget):
    return widget._channel.shown


def try_out(widget, layout):
    ask(widget, "sweep")
    for gear, socket in picks(widget.game.level, layout):
        ask(widget, "hold", gear)
        ask(widget, "press", socket)
    ask(widget, "enter")


def solve(widget, index):
    ask(widget, "pick", index)
    try_out(widget, gl.CAMPAIGN[index].solutions()[0])


def ticked(widget):
    return [
        stop["index"] for row in shown(widget)["map"] for stop in row["stops"] if stop["solved"]
    ]


def test_the_ledger_gives_each_factor_of_a_wrong_ratio():
    widget = campaign(gl.CAMPAIGN[13:])
    try_out(widget, [12, 36, 12])
    rows = [(row["mesh"], row["teeth"], row["speed"]) for row in shown(widget)["factors"]]
    assert rows == [("Q → W", "−12/36", "−1/3"), ("E → Target", "−12/36", "1/9")]
    assert (shown(widget)["goal"]["number"], shown(widget)["failed"]) == ("1/6", True)


def test_a_hint_stays_until_the_next_test_and_belongs_to_its_level():
    widget, (first, second) = campaign(), gl.CAMPAIGN[0].hints
    for move, said in [
        (["hint"], first),
        (["hold", 0], first),
        (["hint"], second),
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
        endings.append(shown(widget)["ending"][:1])
    assert endings == [[], [], [], ["End of chapter 1."], [], ["End of chapter 1."]]
    assert "Lesson 2, Idlers and loops" in shown(widget)["ending"][1]


def test_ticks_outlast_a_restart_and_clearing_them_can_be_undone():
    widget = campaign()
    solve(widget, 7)
    ask(widget, "restart")
    solve(widget, 2)
    assert (ticked(widget), widget.game.score) == ([2, 7], 200)
    for _ in range(2):
        ask(widget, "forget")
        assert (ticked(widget), widget.game.score) == ([], 0)
    assert shown(widget)["kept"]["offer"]["text"] == "2 levels solved"
    ask(widget, "resume")
    assert (ticked(widget), widget.game.score) == ([2, 7], 200)


def test_a_chapter_on_its_own_shares_the_campaigns_ticks():
    whole, part = campaign(), campaign(gl.CAMPAIGN[6:12])
    ask(part, "solved", [shown(whole)["map"][1]["stops"][1]["key"], "junk", ["junk"]])
    assert ticked(part) == [1]


def test_a_run_with_empty_sockets_in_its_failures_is_carried_on():
    first, second = campaign(practice=False), campaign(practice=False)
    try_out(first, [None, 24, None])
    try_out(first, gl.CAMPAIGN[0].solutions()[0])
    ask(first, "enter")
    ask(second, "found", [["key", shown(first)["kept"]["work"]]])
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
