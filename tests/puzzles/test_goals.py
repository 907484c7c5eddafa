"""Levels with a goal: their verdicts, their solver, their files and their generator."""

import json
import random
from collections import Counter
from fractions import Fraction as F

import pytest

import gearlab as gl
from tests.puzzles import brute
from tests.puzzles.boards import lay

# An idler behind, at W, and a pair in front, at Q and E.
ARGUMENTS = {
    "driver": (0, 0, 12),
    "target": (96, 0, 12),
    "sockets": [(0, 0, 1), (48, 36), (96, 0, 1)],
    "candidates": [12, 16, 18, 32, 36],
    "goal": "-1/3",
}
LEVEL = gl.Level(**ARGUMENTS)


def random_level(seed):
    """Places on a lattice of 3-4-5 triangles, so that meshes, loops and shafts are all common."""
    rng = random.Random(seed)
    lattice = [(x, y, layer) for x in (0, 60, 120) for y in (0, 80) for layer in (0, 1)]
    driver, target, *sockets = rng.sample(lattice, rng.randint(4, 7))
    sizes = [10, 10, 15, 20, 20, 25, 30]
    ends = [(x, y, rng.choice(sizes[:5]), layer) for x, y, layer in (driver, target)]
    rack = rng.choices(sizes, k=rng.randint(2, 4))
    return gl.Level(*ends, sorted(sockets), rack, goal=rng.choice(["-1/2", 1, -1, -2]))


def test_random_boards_are_judged_and_solved_as_by_brute_force():
    kinds = Counter()
    for level in map(random_level, range(150)):
        referee = brute.Referee(level)
        judged = {layout: referee.judge(layout) for layout in brute.layouts(level)}
        solutions = {layout for layout, (kind, _) in judged.items() if kind == "valid"}
        assert Counter(level.solutions()) == Counter(solutions)
        seen = Counter()
        for layout in sorted(judged, key=str):
            seen[kind := judged[layout][0]] += 1
            if seen[kind] <= 4:
                verdict = level.check(layout)
                assert (verdict.kind, verdict.speed_ratio) == judged[layout]
                assert verdict._repr_html_()
                kinds[kind] += 1
    assert len(kinds) == 7
    assert min(kinds.values()) > 5


@pytest.mark.parametrize(
    ("layout", "kind", "ratio", "said"),
    [
        ([None] * 3, "incomplete", None, "No gear is placed"),
        (
            [32, None, 36],
            "collision",
            None,
            "Q and E add up to 68, with room for only 48",
        ),
        (
            [12, None, 16],
            "target_disconnected",
            None,
            "gap between Q and E, as their teeth add up to 28",
        ),
        ([12, None, None], "target_disconnected", None, "needs a gear in socket W or E"),
        ([12, 16, 36], "gear_isolated", None, "Nothing turns W"),
        ([12, 18, 36], "direction_conflict", None, "a loop of 3 meshes"),
        ([16, None, 32], "wrong_ratio", F(-1, 2), "The direction is right, but it is too fast."),
        (
            [None, 18, None],
            "wrong_ratio",
            1,
            "too fast, and the direction is wrong: it should go counterc",
        ),
        ([12, None, 36], "valid", F(-1, 3), "That is the goal."),
    ],
)
def test_each_verdict_says_what_to_change(layout, kind, ratio, said):
    verdict = LEVEL.check(layout)
    assert (verdict.kind, verdict.speed_ratio) == (kind, ratio)
    assert said in verdict.message


@pytest.mark.parametrize(
    ("goal", "said"), [("1/3", "speed is right, but the direction is wrong"), (-3, "is too slow")]
)
def test_a_wrong_ratio_says_which_half_is_wrong(goal, said):
    assert said in gl.Level(**ARGUMENTS | {"goal": goal}).check([12, None, 36]).message


def test_two_routes_that_agree_in_direction_can_clash_in_speed():
    level = gl.Level((0, 0, 24), (96, 0, 24), [(0, 0, 1), (96, 0, 1)], [12, 24, 24, 36], goal=-1)
    assert "speeds clash. One way round, the drive comes 3 times" in level.check([12, 36]).message
    assert level.check([12, 36]).kind == "direction_conflict"
    assert level.check([24, 24]).kind == "valid"


def test_only_gears_in_one_layer_mesh_or_overlap():
    verdict = LEVEL.check([36, None, 12])
    assert (verdict.overlaps, verdict.train.meshes) == ((), (("Q", "E"),))
    assert verdict.train.shafts == (("driver", "Q"), ("target", "E"))
    assert verdict.train.solve().speed_ratio == -3


def test_a_level_with_no_solution_can_be_made():
    assert gl.Level(**ARGUMENTS | {"goal": "1/7"}).solutions() == []


@pytest.mark.parametrize("typed", [F(-1, 3), -1 / 3, "−1/3", " -1 / 3 ", "-1:3"])
def test_a_goal_is_read_as_it_is_typed(typed):
    assert gl.Level(**ARGUMENTS | {"goal": typed}) == LEVEL


def test_a_layer_of_0_need_not_be_written():
    assert LEVEL.sockets == ((0, 0, 1), (48, 36, 0), (96, 0, 1))
    flat = gl.Level((0, 0, 20, 0), (160, 0, 30), [(70, 0, 0)], [15])
    assert (flat.driver, flat.sockets) == ((0, 0, 20), ((70, 0),))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"goal": 0}, "cannot be 0"),
        ({"goal": "0/5"}, "cannot be 0"),
        ({"goal": "fast"}, "The goal: "),
        ({"goal": True}, "The goal: "),
        (
            {"sockets": [(9, 0, 1), (9, 0, 1)]},
            "Q and W are at the same place and in the same layer",
        ),
        ({"sockets": [(0, 0)]}, "driver and Q are at the same place and in the same layer"),
        ({"sockets": [(x, 9) for x in range(7)]}, "7 sockets.* 1 to 6 sockets"),
        ({"candidates": range(10, 19)}, "9 candidates.* 1 to 8 candidates"),
        ({"candidates": []}, "0 candidates"),
        ({"sockets": [(9, 0, 0.5)]}, r"sockets\[0\]'s layer must be a whole number from 0 to 7"),
        ({"sockets": [(9, 0, 1, 1)]}, r"\(x, y\) or \(x, y, layer\)"),
        ({"goal": None, "candidates": [12, 18, 36]}, "Only a level with a goal has layers"),
        ({"goal": None}, "With a goal, it may have 1 to 6"),
        ({"story": "x" * 201}, "A story is text of up to 200"),
        ({"hints": ["x"] * 6}, "at most 5"),
        ({"hints": [7]}, "A hint is text"),
    ],
)
def test_a_bad_level_is_refused_with_the_cause(change, cause):
    with pytest.raises(gl.GearlabError, match=cause):
        gl.Level(**ARGUMENTS | change)


def test_a_level_is_saved_whole_in_the_present_version(tmp_path):
    path = tmp_path / "level.json"
    hinted = gl.Level((0, 0, 20), (160, 0, 30), [(70, 0)], [15], hints="Look.")
    for level in [gl.LEVELS[0], hinted, LEVEL, gl.CAMPAIGN[-1]]:
        level.save(path)
        assert json.loads(path.read_text(encoding="utf-8"))["version"] == 2
        assert gl.Level.load(path) == level


def test_a_wrong_ratio_is_a_failed_layout_and_any_candidate_can_be_held():
    run = gl.Gearbox([LEVEL])
    assert (run.test().kind, run.status) == ("incomplete", "playing")
    run.hold(4)
    assert run.held == 4
    for layout, status in [([16, None, 32], "playing"), ([None, 18, None], "closed")]:
        lay(run, layout)
        assert (run.test().kind, run.status) == ("wrong_ratio", status)


@pytest.mark.parametrize("sockets", range(2, 7))
def test_a_generated_level_has_one_solution_and_a_tempting_layout(sockets):
    levels = [gl.Level.generate(sockets, seed, goal=True) for seed in range(12 - 2 * (sockets - 2))]
    assert len(set(levels)) >= len(levels) - 1
    for level in levels[: 1 if sockets == 6 else None]:
        running = brute.running(level)
        (solution,) = (layout for layout, ratio in running.items() if ratio == level.goal)
        assert (level.solutions(), len(level.sockets)) == ([solution], sockets)
        assert len(running) > 1
        gaps = brute.Referee(level).gaps(solution).values()
        assert all(abs(gap) < 0.1 or gap > 14 for gap in gaps)


@pytest.mark.parametrize("goal", ["1/12", "-1/6", 5, "7/22", 1])
def test_a_level_is_generated_for_a_goal_that_is_asked_for(goal):
    level = gl.Level.generate(seed=1, goal=goal)
    assert level.check(level.solutions()[0]).speed_ratio == F(goal)


def test_a_seed_gives_the_level_with_a_goal_that_it_always_has():
    found = [gl.Level.generate(n, "Ada", goal=True) for n in range(2, 7)]
    found.append(gl.Level.generate(4, "Ada", goal="1/6"))
    assert [(str(level.goal), level.candidates, *level.solutions()) for level in found] == [
        ("-2", (20, 27, 33, 40), (40, 20)),
        ("7/9", (21, 23, 25, 27, 27, 31), (21, 27, 27)),
        ("1/3", (14, 20, 26, 26, 28, 28, 33, 39), (26, 28, 14, 39)),
        ("-4", (10, 13, 17, 20, 25, 31, 34, 40), (34, 10, 20, 40, 17)),
        ("-9/5", (16, 21, 22, 22, 24, 25, 30, 36), (36, 16, 24, 22, 22, 30)),
        ("1/6", (13, 19, 19, 26, 32, 32, 38, 39), (13, 38, 19, 39)),
    ]
    assert gl.Level.generate(4, "Ada", goal=False) == gl.Level.generate(4, "Ada")


@pytest.mark.parametrize(
    ("sockets", "goal", "cause"),
    [
        (7, True, "from 2 to 6"),
        (4, 0, "cannot be 0"),
        (2, "1/2", "goes counterclockwise, so the goal cannot be 1/2"),
        (4, "1/127", "No level of 4 sockets was found"),
    ],
)
def test_a_goal_that_cannot_be_generated_is_refused_with_the_cause(sockets, goal, cause):
    with pytest.raises(gl.GearlabError, match=cause):
        gl.Level.generate(sockets, 1, goal=goal)
