"""Stars, coaching, and a level that is opened from a code."""

import pickle
import re

import pytest

import gearlab as gl
from gearlab.presenters.ratchet import NewBoardPresenter
from tests.puzzles.boards import failing
from tests.widgets.page import ask, share_storage
from tests.widgets.test_campaign_widget import campaign, opened, shown, try_out

RIGHT, WRONG = gl.CAMPAIGN[0].solutions()[0], [None, 24, None]
FRIENDS = gl.Level.generate(2, "a friend", goal=True)


def stars(widget, index=0):
    return [stop["stars"] for row in shown(widget)["map"] for stop in row["levels"]][index]


def earned(widget):
    return [award["name"] for award in shown(widget)["awards"] if award["isEarned"]]


@pytest.mark.parametrize("practice", [True, False])
@pytest.mark.parametrize(
    ("hints", "tests", "names"),
    [
        (0, [], ["Solved", "No hint", "First test"]),
        (0, [[None] * 3], ["Solved", "No hint", "First test"]),
        (0, [WRONG], ["Solved", "No hint"]),
        (1, [], ["Solved", "First test"]),
        (2, [WRONG], ["Solved"]),
    ],
)
def test_a_win_earns_its_stars(practice, hints, tests, names):
    widget = campaign(practice=practice)
    for _ in range(hints):
        ask(widget, "hint")
    for layout in (*tests, RIGHT):
        try_out(widget, layout)
    assert (earned(widget), stars(widget)) == (names, len(names))


def test_a_win_that_is_brought_back_claims_no_stars_that_it_did_not_earn():
    first, second = campaign(practice=False), campaign(practice=False)
    for layout in (WRONG, RIGHT):
        try_out(first, layout)
    ask(second, "found", [["key", shown(first)["autosave"]["work"]]]), ask(second, "resume")
    assert earned(second) == ["Solved"]


def test_a_hint_and_a_failure_are_not_wiped_by_a_reload_or_by_another_level():
    storage = {}
    first = opened(storage)
    try_out(first, WRONG)
    ask(first, "hint"), ask(first, "pick", 1)
    share_storage(first, storage)
    second = opened(storage)
    try_out(second, RIGHT)
    assert stars(second) == 1


def test_playing_again_can_better_the_stars_and_never_lose_one():
    storage = {}
    behind, widget, found = opened(storage), opened(storage), []
    ask(behind, "hint")
    share_storage(behind, storage), share_storage(widget, storage)
    for tests in ([WRONG, RIGHT], [RIGHT], [WRONG, RIGHT]):
        ask(widget, "pick", 0)
        for layout in tests:
            try_out(widget, layout)
        for tab in (widget, behind, widget):
            share_storage(tab, storage)
        found.append((len(earned(widget)), stars(opened(storage))))
    assert found == [(1, 1), (3, 3), (2, 3)]


def test_the_gearbox_warns_before_a_second_failure():
    widget = gl.GearboxWidget()
    assert "ends the run" not in shown(widget)["message"]
    for socket, teeth in enumerate(failing(gl.LEVELS[0])[0]):
        ask(widget, "drop", gl.LEVELS[0].candidates.index(teeth), socket)
    ask(widget, "enter")
    assert shown(widget)["message"].endswith("another ends the run.")
    assert "A distance of 16 is about 8 teeth." in shown(widget)["message"]
    ask(widget, "press", 0)
    assert shown(widget)["message"].endswith("one more failed test ends the run.")


def test_a_mesh_across_a_red_total_is_pointed_out():
    widget = campaign(gl.CAMPAIGN[10:])
    try_out(widget, [18, None, 30])
    assert shown(widget)["message"].endswith("Q and E must not touch.")


def test_a_socket_that_is_pressed_before_a_gear_gets_advice():
    widget = campaign()
    ask(widget, "press", 0)
    assert shown(widget)["message"].startswith("Choose a gear from the rack first")
    ask(widget, "hold", 0)
    assert shown(widget)["message"].startswith("You hold")


def test_the_last_hint_alone_solves_any_level_of_the_campaign():
    widget = campaign()
    for index, level in enumerate(gl.CAMPAIGN):
        ask(widget, "pick", index)
        for _ in filter(None, level.solutions()[0]):
            for _ in range(len(level.hints) + 1):
                ask(widget, "hint")
            socket, teeth = re.search(
                r"Socket (\w) takes the (\d+)", shown(widget)["message"]
            ).groups()
            rack = [
                None if i in shown(widget)["placed"] else n for i, n in enumerate(level.candidates)
            ]
            ask(widget, "drop", rack.index(int(teeth)), "QWETYU".index(socket))
        ask(widget, "enter")
        assert earned(widget) == ["Solved", "First test"]


def test_each_idea_is_coached_from_the_level_that_brings_it():
    widget, first_at = campaign(), {}
    for index in range(24):
        ask(widget, "pick", index)
        for step in shown(widget)["coaching"]:
            first_at.setdefault(step["topic"], index + 1)
    assert first_at == {"goal": 1, "gear-ratio": 3, "layers": 6, "keep-apart": 11, "stages": 13}


def test_doing_as_the_coach_says_begins_the_first_levels_solution():
    widget = campaign()
    for move in ("hold", "press"):
        (control,) = shown(widget)["coaching"][0]["controls"]
        ask(widget, move, int(control.split()[1]))
    assert widget.game.layout == (RIGHT[0], None, None)


def test_the_coach_does_not_lead_a_wrong_gear_into_a_socket():
    widget = campaign()
    ask(widget, "hold", 1)
    assert shown(widget)["coaching"][0]["controls"] == ["gear 0"]
    ask(widget, "press", 0)
    assert shown(widget)["coaching"][0]["text"].startswith("20 + 24 is more than 36")


def test_a_gear_that_is_dragged_onto_another_swaps_with_it():
    widget = gl.GearboxWidget()
    for gear, socket in [(0, 0), (1, 1), (0, 1), (0, 1)]:
        ask(widget, "drop", gear, socket)
    assert widget.game.layout == (20, 12, None)


@pytest.mark.parametrize("size", ["small", "medium", "large"])
def test_doing_as_ratchets_coach_says_leaves_turns_enough_to_win(size):
    for seed in range(30):
        widget = gl.RatchetWidget(gl.Ratchet.generate(size, seed=seed))
        for move in ("toggle", "turn"):
            (control,) = shown(widget)["coaching"][0]["controls"]
            assert "error" not in ask(widget, move, *map(int, control.split()[1:]))
        needed = [move for move in widget.game.solution() if isinstance(move, gl.Turn)]
        assert len(needed) <= widget.game.turns_left


def test_ratchets_page_deals_a_new_board_each_time():
    packed = pickle.dumps(NewBoardPresenter(gl.Ratchet.generate("small")))
    pages = [pickle.loads(packed).snapshot() for _ in range(5)]
    assert len({page["code"] for page in pages}) > 3
    assert len({(page["size"], page["autosave"]["origin"]) for page in pages}) == 1


def test_on_that_page_an_old_game_stops_being_offered_after_a_turn_and_is_still_kept():
    old, new = (NewBoardPresenter(gl.Ratchet.generate("small")) for _ in range(2))
    old.play("turn", 0, 1)
    new.play("found", [["key", old.snapshot()["autosave"]["work"]]], "key")
    assert new.snapshot()["autosave"]["offer"]
    new.play("turn", 0, 1)
    kept = new.snapshot()["autosave"]
    assert (kept["offer"], old.game.code in kept["work"]) == (None, True)


def test_a_friends_level_is_played_and_the_run_is_kept_meanwhile():
    widget = gl.GearboxWidget()
    run = widget.game
    ask(widget, "drop", 0, 1)
    work = shown(widget)["autosave"]
    for code in (gl.LEVELS[3].code, FRIENDS.code):
        ask(widget, "code", code)
    ask(widget, "restart")
    try_out(widget, FRIENDS.solutions()[0])
    assert (widget.game.status, stars(widget), shown(widget)["autosave"]) == ("won", 3, work)
    assert "fails its check" in ask(widget, "code", FRIENDS.code[:-1])["error"]
    ask(widget, "leave")
    assert (widget.game, run.layout, shown(widget)["isFromCode"]) == (run, (None, 12, None), False)


def test_a_run_that_is_assigned_replaces_the_one_that_was_set_aside():
    widget, run = gl.GearboxWidget(), gl.Gearbox(practice=True)
    ask(widget, "code", FRIENDS.code)
    widget.game = run
    ask(widget, "leave")
    assert widget.game is run
