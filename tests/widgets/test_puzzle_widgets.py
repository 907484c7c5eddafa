from unittest.mock import Mock

import pytest

import gearlab as gl
from tests.widgets.page import ask, deliver

WIDGETS = [gl.RatchetWidget, gl.GearboxWidget]


def small():
    return gl.RatchetWidget(gl.Ratchet.generate("small", seed=3))


def win(widget):
    """Play a best solution from the page, found on a copy so that it is no hint."""
    for move in gl.Ratchet.from_code(widget.game.code).solution():
        name = "toggle" if isinstance(move, gl.Toggle) else "turn"
        reply = ask(widget, name, *vars(move).values())
    assert widget.game.status == "won"
    return reply["result"]


def test_an_unaided_win_on_screen_offers_a_best_even_after_retry():
    widget = small()
    ask(widget, "turn", 0, 1), ask(widget, "retry")
    assert win(widget) == {"size": "small", "turns": 3}


@pytest.mark.parametrize(
    "aid",
    [
        lambda w: ask(w, "hint"),
        lambda w: ask(w, "solution"),
        lambda w: (ask(w, "turn", 0, 1), ask(w, "undo")),
        lambda w: w.game.hint(),
        lambda w: w.game.solution(),
        lambda w: w.game.toggle(0),
        lambda w: w.game.turn(0, 1),
        lambda w: ask(w, "code", w.game.code),
    ],
)
def test_an_aided_or_custom_game_offers_no_best_even_after_retry(aid):
    widget = small()
    aid(widget), ask(widget, "retry")
    assert win(widget) is None


def test_a_new_puzzle_can_set_a_best_again():
    widget = small()
    ask(widget, "solution"), ask(widget, "hint"), ask(widget, "new")
    assert widget._channel.shown["advice"] is None
    assert win(widget) == {"size": "small", "turns": 3}


def test_a_new_custom_puzzle_keeps_its_shape():
    widget = gl.RatchetWidget(gl.Ratchet.generate(gears=8, teeth=10, par=7, budget=8, seed=1))
    old = widget.game
    ask(widget, "new")
    new = widget.game
    assert (len(new.values), new.teeth, new.par, new.budget) == (8, 10, 7, 8)
    assert new.code != old.code


def test_a_hint_follows_the_clutches_and_ends_with_its_turn():
    widget = gl.RatchetWidget(gl.Ratchet([2, 4, 0], [0, 0, 0], 6))
    ask(widget, "hint")
    assert widget._channel.shown["advice"]["steps"][0].startswith("Engage clutch")
    for clutch in widget._channel.shown["advice"]["clutches"]:
        ask(widget, "toggle", clutch)
    assert widget._channel.shown["advice"]["steps"][0].startswith("Turn gear")
    ask(widget, "step")
    assert widget._channel.shown["advice"] is None


def test_a_hint_says_when_too_few_turns_are_left():
    widget = gl.RatchetWidget(gl.Ratchet([2], [0], 8, budget=2))
    ask(widget, "turn", 0, 1), ask(widget, "hint")
    assert "takes 3 turns, and you have 1" in widget._channel.shown["advice"]["lead"]


@pytest.mark.parametrize("kind", WIDGETS)
@pytest.mark.parametrize(
    "message",
    [
        None,
        "turn",
        {},
        {"move": "close", "args": []},
        {"move": ["turn"], "args": []},
        *(
            {"move": move, "args": args}
            for move in ("toggle", "hold")
            for args in ([], [9], [0.5], [[0]], [0, 0])
        ),
        {"move": "turn", "args": [0, [1]]},
        {"move": "size", "args": [None]},
        {"move": "code", "args": ["R1"]},
        {"move": "practice", "args": [None]},
    ],
)
def test_a_malformed_message_is_refused_and_changes_nothing(kind, message):
    widget = kind()
    game, before = widget.game, widget._presenter.snapshot()
    with pytest.raises(gl.GearlabError) as refusal:
        widget._channel.receive(message)
    assert deliver(widget, message)["error"] == str(refusal.value)
    assert (widget.game, widget._presenter.snapshot()) == (game, before)


def test_the_page_cannot_change_the_game_through_a_trait():
    widget = gl.GearboxWidget()
    widget.set_state({"_snapshot": {"score": "1,000"}, "game": None})
    ask(widget, "hold", 0)
    assert (widget.game.score, widget._channel.shown["score"]) == (0, "0")


def test_the_last_value_of_the_trait_has_every_move_from_the_page(monkeypatch):
    # As on a host with no event loop. Playwright leaves one running, if a browser test came first.
    monkeypatch.setattr("asyncio.get_running_loop", Mock(side_effect=RuntimeError))
    widget, sent = gl.GearboxWidget(), []
    widget._send = lambda message, buffers=None: sent.append(message)
    ask(widget, "hold", 2)
    assert sent[-1]["state"]["_snapshot"]["content"]["held"] == 2
    assert widget._snapshot["content"]["held"] == 2


def test_widgets_follow_their_game_until_it_is_replaced_or_they_close():
    run = gl.Gearbox()
    following, replaced, closed = (gl.GearboxWidget(run) for _ in range(3))
    replaced.game = gl.Gearbox()
    closed.close()
    run.hold(2)
    assert [w._channel.shown["held"] for w in (following, replaced, closed)] == [2, None, None]
    assert len(run._watchers) == 1


@pytest.mark.parametrize("kind", WIDGETS)
def test_bad_arguments_are_refused(kind):
    with pytest.raises(gl.GearlabError, match='no argument "gmae". It takes game and layout'):
        kind(gmae=None)
    with pytest.raises(gl.GearlabError, match="shows a gl."):
        kind("small")


@pytest.mark.parametrize("kind", WIDGETS)
def test_a_widget_carries_a_still_picture_and_a_stable_repr(kind):
    widget = kind()
    data, _ = widget._repr_mimebundle_()
    assert data["image/svg+xml"] == widget.game._repr_svg_()
    assert data["text/plain"] == f"{kind.__name__}({widget.game!r})"


def test_a_level_in_place_of_a_game_says_how_to_play_it():
    with pytest.raises(gl.GearlabError, match=r"gl.Gearbox\(levels="):
        gl.GearboxWidget(gl.LEVELS[0])


def test_a_board_that_cannot_be_won_says_so():
    assert (
        "cannot be won"
        in gl.RatchetWidget(gl.Ratchet([3], [0], 6, budget=2))._presenter.snapshot()["message"]
    )
