"""Work that one widget has stored, as the next one finds it."""

import json
import random
from contextlib import suppress
from dataclasses import astuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gearlab as gl
from gearlab.presenters.answer import AnswerPresenter
from gearlab.presenters.gearbox import GearboxPresenter
from gearlab.presenters.ratchet import RatchetPresenter
from gearlab.presenters.workbench import WorkbenchPresenter
from tests.puzzles.boards import failing, lay

SMALL = gl.Ratchet.generate("small", seed=3)
STARTS = {
    "gearbox": lambda: GearboxPresenter(gl.Gearbox()),
    "ratchet": lambda: RatchetPresenter(gl.Ratchet.generate("small", seed=3)),
    "workbench": lambda: WorkbenchPresenter(gl.simple_train(12, 20), "1/12"),
    "answer": lambda: AnswerPresenter(gl.exercise("simple", seed="Ada")),
}
each_kind = pytest.mark.parametrize("kind", STARTS)


def solve(presenter):
    lay(presenter.game, presenter.game.level.solutions()[0])
    presenter.play("enter")


def fail(presenter, which=0):
    run = presenter.game
    for socket in range(len(run.layout)):
        run.clear(socket)
    lay(run, failing(run.level)[which])
    presenter.play("enter")


def begun(kind):
    presenter = STARTS[kind]()
    if kind == "gearbox":
        for _ in range(2):
            solve(presenter)
            presenter.play("enter")
    for move in {
        "gearbox": [("hold", 0), ("press", 1)],
        "ratchet": [("toggle", 0), ("turn", 0, 1), ("toggle", 1)],
        "workbench": [("stack", 10), ("add", 40), ("nudge", 0, 1)],
        "answer": [("check", "1000"), ("type", "3/")],
    }[kind]:
        presenter.play(*move)
    return presenter


def kept(presenter):
    return presenter.snapshot()["autosave"]


def offer(presenter):
    return (kept(presenter)["offer"] or {}).get("text")


def finding(presenter, *works, own="key 0"):
    presenter.play("found", [[f"key {index}", work] for index, work in enumerate(works)], own)
    return presenter


def carried_on(kind, earlier):
    later = finding(STARTS[kind](), kept(earlier)["work"])
    later.play("resume")
    return later


def records(presenter):
    whole = json.loads(kept(presenter)["work"])
    return [whole["record"], *whole.get("earlier", [])]


def offers(presenter):
    """Return the text of every offer, by asking for each in turn."""
    texts = []
    while offer(presenter) and offer(presenter) not in texts:
        texts.append(offer(presenter))
        presenter.play("skip")
    return texts


def win_levels(presenter, count):
    for _ in range(count):
        solve(presenter)
        if presenter.game.status == "solved":
            presenter.play("enter")
    return presenter


def edited(work, **changes):
    whole = json.loads(work)
    whole["record"].update(changes)
    return json.dumps(whole)


@pytest.mark.parametrize(
    ("kind", "said"),
    [
        ("gearbox", "Level 3, 400 points"),
        ("ratchet", "2 of 4 on mark, 5 turns left"),
        ("workbench", "A board of 4 gears"),
        ("answer", "An answer, 1 try"),
    ],
)
def test_work_is_offered_and_resumed_only_when_asked(kind, said):
    earlier, fresh = begun(kind), STARTS[kind]().snapshot()
    later = finding(STARTS[kind](), kept(earlier)["work"])
    assert (offer(later), kept(later)["offer"]["source"]) == (said, "key 0")
    assert later.snapshot() | {"autosave": None} == fresh | {"autosave": None}
    later.play("resume")
    assert kept(later) == kept(earlier)
    assert later.snapshot()["message"] == earlier.snapshot()["message"]


@each_kind
def test_a_widget_that_is_untouched_has_nothing_to_keep(kind):
    assert kept(STARTS[kind]())["work"] is None


@each_kind
def test_found_work_is_left_in_storage_until_it_is_declined_or_a_move_is_made(kind):
    later = finding(STARTS[kind](), kept(begun(kind))["work"])
    later.play("viewport", 300, 300)
    assert kept(later)["waiting"]
    later.play("decline")
    assert (kept(later)["waiting"], offer(later)) == (False, None)
    with pytest.raises(gl.GearlabError, match="no earlier work"):
        later.play("resume")


def random_move(kind, presenter, pick):
    if kind == "gearbox":
        if pick.random() < 0.25:
            return solve(presenter) if presenter.game.status == "playing" else None
        moves = [("hold", pick.randrange(4)), ("press", pick.randrange(4))] * 5 + [("enter",)] * 4
        moves += [("pick", pick.randrange(5)), ("practice", True)][: pick.randrange(3)]
    elif kind == "ratchet":
        moves = [("turn", pick.randrange(3), pick.choice([-1, 1])), ("toggle", pick.randrange(2))]
        moves = moves * 4 + [("undo",), ("hint",), ("step",), ("new",), ("size", "medium")]
    else:
        teeth, gear = pick.randint(8, 40), pick.choice("ABCDE")
        moves = [("add", teeth), ("stack", teeth), ("resize", teeth), ("choose", gear), ("undo",)]
        moves += [("drop", gear, pick.uniform(-99, 99), pick.uniform(-99, 99)), ("mesh", gear)]
        moves += [("delete",), ("driver",), ("target",), ("nudge", 1, 0)]
    return presenter.play(*pick.choice(moves))


@pytest.mark.parametrize(
    ("kind", "facts"),
    [
        ("gearbox", "score level_index layout status practice"),
        ("ratchet", "code values clutches turns_left"),
        ("workbench", "gears meshes shafts positions layers driver target"),
    ],
)
def test_whatever_is_played_comes_back_the_same(kind, facts):
    compared = 0
    for seed in range(12):
        earlier, pick = STARTS[kind](), random.Random(seed)
        for _ in range(15):
            with suppress(gl.GearlabError):
                random_move(kind, earlier, pick)
            while offer(earlier):
                earlier.play("decline")
            if kept(earlier)["work"]:
                later = carried_on(kind, earlier)
                for fact in facts.split():
                    assert getattr(later.subject, fact) == getattr(earlier.subject, fact), seed
                compared += 1
    assert compared > 80


def test_a_used_failure_stays_used():
    earlier = begun("gearbox")
    fail(earlier)
    later = carried_on("gearbox", earlier)
    fail(later)
    assert "costs nothing" in later.snapshot()["message"]
    fail(later, 1)
    assert (later.game.status, later.game.score) == ("closed", 400)
    assert kept(later)["work"] is None


@pytest.mark.parametrize(("helped", "best"), [(None, True), ("before", False), ("after", False)])
def test_an_aided_game_stays_aided(helped, best):
    earlier = STARTS["ratchet"]()
    first, *rest = [(type(move).__name__.lower(), *astuple(move)) for move in SMALL.solution()]
    earlier.play("hint" if helped == "before" else "ping")
    earlier.play(*first)
    later = finding(STARTS["ratchet"](), kept(earlier)["work"])
    later.play("hint" if helped == "after" else "ping")
    later.play("resume")
    *_, win = (later.play(*move) for move in rest)
    assert (later.game.status, win) == ("won", {"size": "small", "turns": 3} if best else None)


def test_turns_that_were_carried_over_can_be_undone():
    later = carried_on("ratchet", begun("ratchet"))
    later.play("undo")
    assert later.game.values == STARTS["ratchet"]().game.values


def test_a_board_drawn_by_chance_is_offered_to_the_next_of_its_size():
    earlier = RatchetPresenter(gl.Ratchet.generate("medium"))
    earlier.play("toggle", 0)
    same, other = (
        finding(RatchetPresenter(gl.Ratchet.generate(size)), kept(earlier)["work"])
        for size in ("medium", "large")
    )
    same.play("resume")
    assert (same.game.code, offer(other)) == (earlier.game.code, None)


@pytest.mark.parametrize(
    ("kind", "other"),
    [
        ("gearbox", lambda: GearboxPresenter(gl.Gearbox(gl.LEVELS[:4]))),
        ("gearbox", lambda: GearboxPresenter(gl.Gearbox(practice=True))),
        ("gearbox", STARTS["ratchet"]),
        ("ratchet", lambda: RatchetPresenter(gl.Ratchet.generate("small", seed=4))),
        ("workbench", lambda: WorkbenchPresenter(gl.simple_train(12, 20), "1/6")),
        ("workbench", lambda: WorkbenchPresenter(None, "1/12")),
        ("answer", lambda: AnswerPresenter(gl.exercise("simple", seed="Bo"))),
    ],
)
def test_the_work_of_another_puzzle_is_not_offered(kind, other):
    assert offer(finding(other(), kept(begun(kind))["work"])) is None


@each_kind
def test_damaged_and_newer_work_is_passed_over_for_the_next_that_is_sound(kind):
    work = kept(begun(kind))["work"]
    newer = work.replace('"version":2', '"version":3')
    for bad in [newer, work[:-9], "", "null", "[" * 50_000, work + " " * 200_000 + "x", None, 7]:
        assert kept(finding(STARTS[kind](), bad, work))["offer"]["source"] == "key 1"


@pytest.mark.parametrize(
    ("kind", "changes"),
    [
        ("gearbox", {"level": 4}),
        ("gearbox", {"tests": []}),
        ("gearbox", {"score": 800}),
        ("gearbox", {"placed": [0, 0, 0]}),
        ("gearbox", {"tests": [[0, list(layout)] for layout in failing(gl.LEVELS[0])[:3]]}),
        ("ratchet", {"turns": [["00", 0, 3]]}),
        ("ratchet", {"turns": [["00", 0, 1]] * 7}),
        ("ratchet", {"size": "large"}),
        ("workbench", {"gears": [["A", 0, "0", "0", 0, 0]]}),
        ("workbench", {"gears": [["A", 12, "1e999999999", "0", 0, 0]]}),
        ("workbench", {"driver": "Z"}),
        ("answer", {"tries": -1}),
    ],
)
def test_work_that_no_moves_could_make_is_not_offered(kind, changes):
    assert offer(finding(STARTS[kind](), edited(kept(begun(kind))["work"], **changes))) is None


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 30) | st.floats() | st.text("01A/", max_size=3),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(st.just("a"), inner),
    max_leaves=8,
)
WORKS = {kind: kept(begun(kind))["work"] for kind in STARTS}


@each_kind
@given(data=st.data())
def test_no_value_anywhere_in_stored_work_breaks_a_widget(kind, data):
    whole = json.loads(WORKS[kind])
    holder, key = whole, "record"
    while holder[key] and isinstance(holder[key], list | dict) and data.draw(st.integers(0, 5)):
        holder = holder[key]
        keys = list(holder) if isinstance(holder, dict) else range(len(holder))
        key = data.draw(st.sampled_from(keys))
    holder[key] = data.draw(ANYTHING)
    later = finding(STARTS[kind](), json.dumps(whole))
    if offer(later):
        later.play("resume")
        assert json.loads(kept(later)["work"]) == whole
    else:
        assert kept(later) == kept(STARTS[kind]())


@pytest.mark.parametrize(
    ("kind", "slip"),
    [
        ("gearbox", ["restart"]),
        ("gearbox", ["practice", True]),
        ("ratchet", ["new"]),
        ("ratchet", ["retry"]),
        ("ratchet", ["size", "large"]),
        ("ratchet", ["code", gl.Ratchet.generate("large", seed=1).code]),
    ],
)
def test_a_dropped_game_is_offered_back_and_stays_stored_while_the_next_is_played(kind, slip):
    presenter = begun(kind)
    before = presenter.snapshot()
    for _ in range(2):
        presenter.play(*slip)
    assert kept(presenter)["work"] == before["autosave"]["work"]
    presenter.play("resume")
    assert presenter.snapshot() == before
    presenter.play(*slip)
    for move in ["hold", "press"] if kind == "gearbox" else ["toggle"]:
        presenter.play(move, 0)
    assert offer(presenter) == offer(finding(STARTS[kind](), before["autosave"]["work"]))
    assert json.loads(before["autosave"]["work"])["record"] in records(presenter)
    presenter.play("decline")
    assert (offer(presenter), len(records(presenter))) == (None, 1)


def test_a_run_dropped_by_a_stray_r_is_on_offer_until_the_new_run_has_as_many_points():
    presenter = win_levels(STARTS["gearbox"](), 4)
    for move in [("hold", 3), ("restart",), ("hold", 1), ("press", 2)]:
        presenter.play(*move)
    win_levels(presenter, 3)
    assert offer(presenter) == "Level 5, 800 points"
    assert carried_on("gearbox", presenter).game.score == 800
    win_levels(presenter, 1)
    assert (offer(presenter), len(records(presenter))) == (None, 1)
    presenter.play("restart")
    assert offers(presenter) == ["Level 5, 800 points"]


def test_more_slips_never_push_out_the_best_run():
    presenter = win_levels(STARTS["gearbox"](), 4)
    for _ in range(12):
        presenter.play("restart")
        win_levels(presenter, 1)
    presenter.play("restart")
    assert offers(presenter) == ["Level 5, 800 points", "Level 2, 200 points"]
    assert offers(finding(STARTS["gearbox"](), kept(presenter)["work"])) == offers(presenter)


def test_a_won_run_that_is_dropped_is_stored_behind_the_next():
    presenter = win_levels(STARTS["gearbox"](), 5)
    presenter.play("restart")
    later = finding(STARTS["gearbox"](), kept(win_levels(presenter, 1))["work"])
    assert offers(later) == ["Level 2, 200 points", "Level 5, 1,000 points, won"]


def test_a_retried_game_is_on_offer_for_as_many_turns_and_another_puzzle_until_a_win():
    retried, left = STARTS["ratchet"](), STARTS["ratchet"]()
    for presenter, slip in [(retried, ["retry"]), (left, ["code", "R1-T6-B4-V150-M000-C920"])]:
        for move in [("turn", 0, 1), ("turn", 0, 1), slip, ("turn", 2, 1)]:
            presenter.play(*move)
        assert "4 turns left" in offer(presenter)
        presenter.play("turn", 2, -1)
    assert (offer(retried), bool(offer(left))) == (None, True)
    left.play("toggle", 0)
    left.play("turn", 0, -1)
    assert (left.game.status, offer(left), kept(left)["work"]) == ("won", None, None)


def test_a_lost_game_is_on_offer_until_the_next_move():
    presenter = STARTS["ratchet"]()
    for move in [*[("turn", 1, 1)] * 6, ("new",), ("new",), ("resume",)]:
        presenter.play(*move)
    assert (presenter.game.code, presenter.game.status) == (SMALL.code, "lost")
    presenter.play("retry")
    presenter.play("toggle", 0)
    assert offer(presenter) is None


def test_a_hint_in_a_later_try_counts_against_the_one_that_is_brought_back():
    earlier = begun("ratchet")
    earlier.play("retry")
    earlier.play("hint")
    later = finding(STARTS["ratchet"](), kept(earlier)["work"])
    later.play("skip")
    later.play("resume")
    assert (later.game.turns_left, records(later)[0]["aided"]) == (5, True)


def test_two_tabs_each_keep_the_others_latest_run():
    older = win_levels(finding(STARTS["gearbox"]()), 1)
    newer = win_levels(carried_on("gearbox", older), 2)
    for level, score in [(4, 600), (5, 800)]:
        # Before it overwrites the other's text, a page sends that.
        older.play("hold", level - 4)
        older.play("press", 0)
        finding(older, kept(newer)["work"])
        assert offers(older) == [f"Level {level}, {score} points"]
        assert carried_on("gearbox", older).game.score == score
        finding(win_levels(newer, 1), kept(older)["work"])
        assert records(newer)[-1] == records(older)[0]


def test_the_next_pupil_neither_destroys_a_run_nor_hides_it_from_its_owner():
    second = win_levels(finding(STARTS["gearbox"](), kept(begun("gearbox"))["work"]), 4)
    assert offer(second) is None
    first = finding(STARTS["gearbox"](), kept(second)["work"])
    first.play("skip")
    first.play("resume")
    assert (first.game.score, offers(first)) == (400, ["Level 5, 800 points"])


def test_a_right_answer_is_not_left_for_the_next_pupil():
    presenter = begun("answer")
    presenter.play("check", str(presenter.question.answer))
    assert (presenter.snapshot()["tone"], kept(presenter)["work"]) == ("good", None)


def test_all_of_another_widgets_entry_moves_with_the_work_that_is_taken():
    earlier = begun("ratchet")
    earlier.play("new")
    earlier.play("toggle", 0)
    later = finding(STARTS["ratchet"](), kept(earlier)["work"], own="another key")
    later.play("resume")
    assert records(later) == records(earlier)


def test_half_filled_boards_of_other_levels_come_back():
    earlier = STARTS["gearbox"]()
    for move in [("practice", True), ("hold", 0), ("press", 1), ("pick", 3)]:
        earlier.play(*move)
    later = carried_on("gearbox", earlier)
    later.play("pick", 0)
    assert later.game.layout == (None, gl.LEVELS[0].candidates[0], None)


def test_work_that_is_still_on_offer_is_stored_behind_newer_work():
    second = finding(STARTS["workbench"](), kept(begun("workbench"))["work"])
    second.play("add", 9)
    third = finding(STARTS["workbench"](), kept(second)["work"])
    assert offer(third) == "A board of 3 gears"
    third.play("resume")
    assert kept(third) == kept(second)
    third.play("decline")
    assert "earlier" not in kept(third)["work"]
    second.play("undo")
    assert offer(finding(STARTS["workbench"](), kept(second)["work"])) == "A board of 4 gears"


def test_only_so_much_earlier_work_is_stored_and_none_of_another_widgets():
    work = None
    for teeth in range(10, 22):
        presenter = finding(STARTS["workbench"](), work)
        presenter.play("add", teeth)
        work = kept(presenter)["work"]
    assert [record["gears"][-1][1] for record in json.loads(work)["earlier"]] == [
        *range(20, 11, -1)
    ]
    other = finding(STARTS["workbench"](), work, own="another key")
    other.play("add", 9)
    assert "earlier" not in kept(other)["work"]
    other.play("decline")
    assert offer(other) is None


def test_an_undo_after_carrying_on_does_not_take_the_board_away():
    later = carried_on("workbench", begun("workbench"))
    later.play("undo")
    assert len(later.train.gears) == 4


def test_a_restart_that_loses_no_points_offers_nothing():
    presenter = STARTS["gearbox"]()
    fail(presenter)
    presenter.play("restart")
    assert offer(presenter) is None


def test_carrying_on_by_mistake_offers_back_the_game_that_it_displaced():
    later = finding(STARTS["gearbox"](), kept(begun("gearbox"))["work"])
    solve(later)
    later.play("resume")
    assert (later.game.score, offer(later)) == (400, "Level 1, 200 points")


def test_tries_made_before_carrying_on_still_count():
    later = finding(STARTS["answer"](), kept(begun("answer"))["work"])
    later.play("check", "2000")
    later.play("resume")
    assert (later.snapshot()["question"]["parts"][0]["typed"], later.snapshot()["tries"]) == (
        "3/",
        2,
    )
