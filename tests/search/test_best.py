"""The search finds the true best designs, in the right order."""

import random
import re
from fractions import Fraction as F
from math import prod

import pytest

from gearlab.common.errors import GearlabError
from gearlab.search.trains import matching, methods
from gearlab.search.trains.find_trains import find_trains
from tests.search.brute import every_design, ranked

LATHE = [20, 21, 30, 35, 40, 40, 45, 50, 55, 57, 60, 65, 80]

# The problems are published. Each optimum comes from an exhaustive search of the wheels given here.
KNOWN = {
    # Sandgren's gear-train benchmark (1990).
    "Sandgren": ("1000/6931", {"stages": 2, "teeth": range(12, 61)}, "304/2107"),
    # Saturn's year in Huygens' planetarium.
    "Huygens": ("77708431/2640858", {"stages": 1, "teeth": range(6, 221)}, "206/7"),
    # Camus' train from twelve hours to a mean year.
    "Camus": ("720/525949", {"stages": 3, "teeth": range(4, 101)}, "196/143175"),
    # https://github.com/mjlepper/coprime-clock
    "clock hands": ("12", {"stages": 2, "teeth": range(4, 101), "coaxial": True}, "12"),
    # http://www.toolsandmods.com/library/change-gears-charts-for-inch-threading
    "10 TPI on a 1.5 mm leadscrew": ("127/75", {"stages": 2, "stock": LATHE}, "320/189"),
}


@pytest.mark.parametrize(("wanted", "wheels", "optimum"), KNOWN.values(), ids=KNOWN)
def test_published_problems_reach_their_optimum(wanted, wheels, optimum):
    best = find_trains(speed_ratio=wanted, **wheels)[0]
    assert abs(best.train.solve().speed_ratio) == best.achieved == F(optimum)
    assert best.error == F(optimum) - F(wanted)


def small_problem(chance, rules):
    stages = 2 if "coaxial" in rules else chance.choice([1, 2, 2, 3, 3, 4])
    count = chance.randint(2, {1: 25, 2: 9, 3: 5, 4: 4}[stages])
    low = chance.choice([1, 6, 12, 9_970])
    sizes = chance.sample(range(low, low + chance.choice([count, 30])), count)
    wheels = {"stages": stages, "teeth": sizes}
    if "stock" in rules:
        extra = max(2 * stages - count, 0) + chance.randint(0, 3)
        wheels = {"stages": stages, "stock": sizes + chance.choices(sizes, k=extra)}
    if "driven" in rules:
        wheels["driven"] = chance.sample(range(low, low + 30), chance.randint(1, count))
    if "max_stage" in rules:
        a, b = sorted(chance.choices(sizes, k=2))
        wheels["max_stage"] = F(b, a)
    return wheels | {rule: True for rule in ("coprime", "coaxial") if rule in rules}


def awkward_values(chance, values):
    """Return an exact hit, a tie from both sides, a near tie, and values near and past the end."""
    at = chance.randrange(len(values))
    between = (values[at] + values[at - 1]) / 2
    hair = F(chance.choice([-1, 1]), 10**40)
    anywhere = values[at] * F(chance.randint(900, 1100), 1000)
    ends = [values[-1] - hair, values[0] + hair, F(10**60), F(1, 10**60)]
    return [values[at], between, between + hair, anywhere, F(1), *ends]


def check_against_brute_force(seed, rules):
    chance = random.Random(f"{seed} {rules}")
    wheels = small_problem(chance, rules)
    if not (designs := every_design(**wheels)):
        with pytest.raises(GearlabError, match="No design"):
            find_trains(reduction=2, **wheels)
        return
    speeds = {F(prod(driving), prod(driven)) for driving, driven in designs}
    for _ in range(3):
        quantity, power = chance.choice([("speed_ratio", 1), ("reduction", -1)])
        values = sorted(speed**power for speed in speeds)
        wanted = chance.choice(awkward_values(chance, values))
        goal = {quantity: wanted}
        top = chance.choice([1, 10, 10, 40])
        found = find_trains(**goal, **wheels, top=top)
        assert [(d.stages, d.error) for d in found] == ranked(designs, **goal)[:top], (goal, wheels)
        assert ("out of reach" in repr(found)) == (not values[0] <= wanted <= values[-1])


RULES = ["", "coprime", "max_stage", "coprime max_stage", "coaxial", "coaxial coprime max_stage"]
RULES += [f"{wheels} {rules}" for wheels in ("stock", "driven") for rules in RULES]
PICKY = [
    rules for rules in RULES if "coaxial" not in rules and ("coprime" in rules or "max" in rules)
]


@pytest.mark.parametrize("rules", RULES)
def test_the_whole_list_equals_brute_force(rules):
    for seed in range(14):
        check_against_brute_force(seed, rules)


@pytest.mark.parametrize("rules", PICKY)
def test_the_search_by_stages_is_complete_alone(rules, monkeypatch):
    monkeypatch.setattr(methods, "HEAD_START", -(10**18))
    for seed in range(100, 112):
        check_against_brute_force(seed, rules)


@pytest.mark.parametrize("rules", RULES)
def test_tiny_batches_and_turns_change_nothing(rules, monkeypatch):
    monkeypatch.setattr(matching, "BATCH", 3)
    monkeypatch.setattr(methods, "HEAD_START", 0)
    for seed in range(200, 205):
        check_against_brute_force(seed, rules)


def test_the_search_by_products_finishes_when_there_are_too_many_stages(monkeypatch):
    monkeypatch.setattr(methods, "HEAD_START", 0)
    monkeypatch.setattr(methods, "MAX_HALVES", 2)
    for seed in range(300, 308):
        check_against_brute_force(seed, "coprime max_stage")


@pytest.mark.parametrize(("hair", "winner"), [(-1, (10, 20)), (0, (10, 20)), (1, (10, 21))])
def test_a_difference_too_small_for_floats_decides(hair, winner):
    wanted = F(41, 20) + F(hair, 10**50)
    assert find_trains(reduction=wanted, stages=1, teeth=[10, 20, 21], top=1)[0].stages == (winner,)


def test_products_near_the_limit_of_64_bits_stay_exact():
    wheels = {"stages": 4, "teeth": [1, 9_998, 9_999, 10_000]}
    designs = every_design(**wheels)
    for wanted in (F(9_999**2, 9_998 * 10_000), F(10**16 - 1), F(1, 10**16 - 1), F(1)):
        found = find_trains(reduction=wanted, top=60, **wheels)
        assert [(d.stages, d.error) for d in found] == ranked(designs, reduction=wanted)[:60]


def test_millions_of_ties_are_settled_by_teeth():
    found = find_trains(reduction=1, stages=4, teeth=range(15, 101))
    assert [d.total_teeth for d in found] == [120, 122, 124, 124, 126, 126, 126, 128, 128, 128]
    assert {d.error for d in found} == {0}


def test_a_constraint_that_rejects_billions_of_nearer_designs():
    # Below 2, the steepest stage with no common factor is 99/50, and the next is 97/49.
    found = find_trains(reduction=16, stages=4, teeth=range(15, 101), max_stage=2, coprime=True)
    assert found[0].stages == ((50, 99),) * 4
    assert found[1].stages == ((49, 97), (50, 99), (50, 99), (50, 99))


def test_wheels_are_crossed_only_when_the_even_pairing_is_forbidden():
    asked = {"reduction": F(28 * 45, 14 * 19), "stock": [14, 19, 28, 45]}
    assert find_trains(**asked)[0].stages == ((14, 28), (19, 45))
    assert find_trains(**asked, coprime=True)[0].stages == ((14, 45), (19, 28))


def test_a_wheel_is_used_as_often_as_it_is_owned():
    assert find_trains(reduction=9, stock=[20, 20, 60, 60])[0].error == 0
    assert find_trains(reduction=9, stock=[20, 30, 60, 60])[0].achieved == 6


def test_ties_in_both_error_and_teeth_go_to_the_smaller_wheels(monkeypatch):
    monkeypatch.setattr(matching, "BATCH", 3)
    wheels = {"stages": 2, "teeth": range(10, 21)}
    expected = ranked(every_design(**wheels), reduction=1)
    for top in range(1, 25):
        found = find_trains(reduction=1, top=top, **wheels)
        assert [(d.stages, d.error) for d in found] == expected[:top]


def test_a_going_train_has_wheels_that_drive_pinions_and_the_largest_first():
    wheels = {"driving": range(60, 81), "driven": range(7, 11)}
    for design in find_trains(speed_ratio=600, stages=3, **wheels):
        driving, driven = zip(*design.stages, strict=True)
        assert design.error == 0
        assert set(driving) <= set(wheels["driving"])
        assert set(driven) <= set(wheels["driven"])
        assert list(driving) == sorted(driving, reverse=True)


@pytest.mark.parametrize(
    ("goal", "advice"),
    [
        ({"speed_ratio": 600}, "the most .* More stages"),
        ({"speed_ratio": 2}, "the least .* fewer stages"),
        ({"reduction": 60}, "the most .* swapping driving and driven"),
    ],
)
def test_wheels_and_pinions_out_of_reach_get_advice_that_fits(goal, advice):
    assert re.search(advice, repr(find_trains(**goal, driving=[60, 64], driven=[7, 8])))


@pytest.mark.parametrize(
    ("wheels", "cause"),
    [
        ({"driving": [], "driven": [8]}, "driving is empty"),
        ({"driven": [8], "stock": LATHE}, "driving and driven sizes or stock"),
        ({"driving": range(1, 500), "driven": [8], "stages": 3}, "Narrow each range to 390"),
        ({"driving": [60], "driven": [8], "coprime": True}, "No design"),
    ],
)
def test_bad_wheels_and_pinions_are_refused_with_the_cause(wheels, cause):
    with pytest.raises(GearlabError, match=cause):
        find_trains(speed_ratio=60, **wheels)


def test_a_set_of_sizes_is_as_good_as_a_list():
    as_set, as_list = (find_trains(reduction=7, teeth=kind(LATHE)) for kind in (set, list))
    assert repr(as_set) == repr(as_list)
