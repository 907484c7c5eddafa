from collections import Counter
from fractions import Fraction as F

import pytest
import sympy

import gearlab as gl
from gearlab.symbolic.notation import speed_symbol
from tests.machines import epicyclic, in_series
from tests.model.test_solver import random_problem, train_of
from tests.published import CASES
from tests.puzzles.boards import failing


def evaluated(derivation, train):
    counts = {symbol: train.gears[gear] for gear, symbol in derivation.teeth.items()}
    return F(str(derivation.speed_ratio.subs(counts)))


def assert_every_step_is_true(derivation, motion):
    values = {symbol: motion.train.gears[gear] for gear, symbol in derivation.teeth.items()}
    values |= {
        speed_symbol(member): sympy.Rational(str(speed)) for member, speed in motion.speeds.items()
    }
    for step in derivation.steps:
        assert len(step.equations) == len(step._lines)
        for equation in step.equations:
            assert sympy.simplify((equation.lhs - equation.rhs).subs(values)) == 0, step


@pytest.mark.parametrize(
    "case", [c for c in CASES if isinstance(c["expect"], dict)], ids=lambda c: c["id"]
)
def test_formulas_give_the_published_answers(case):
    """With two inputs, the answer is the sum of what each gives while the other is held."""
    train, drive = (
        gl.Train(**case["train"]),
        {name: F(speed) for name, speed in case["drive"].items()},
    )
    for target, expected in case["expect"].items():
        shares = [
            speed
            * evaluated(
                gl.derive(train, driver=name, target=target, held=[*drive.keys() - {name}]), train
            )
            for name, speed in drive.items()
            if speed
        ]
        assert sum(shares) == F(expected)


def test_random_derivations_are_true_at_every_step():
    derived = 0
    for seed in range(500):
        train = gl.Train(**random_problem(seed)[0])
        motion = train.solve()
        if motion.status == "solved":
            derivation = gl.derive(train)
            assert evaluated(derivation, train) == motion.speed_ratio, seed
            assert_every_step_is_true(derivation, motion)
            derived += 1
    assert derived > 80


def test_a_formula_holds_for_other_tooth_counts():
    derivation = gl.derive(gl.gallery.get("model t").train)
    n = derivation.teeth
    assert (
        sympy.simplify(derivation.speed_ratio - (1 - n["low"] * n["B"] / (n["D"] * n["output"])))
        == 0
    )


def test_idlers_visibly_cancel_and_compound_gears_do_not():
    simple = gl.derive(gl.simple_train(12, 30, 18, 24))
    assert simple.speed_ratio == -simple.teeth["A"] / simple.teeth["D"]
    assert simple._repr_latex_().count(r"\cancel{N_{\text{B}}}") == 2
    assert simple.steps[-1]._lines[0].endswith(r"- \frac{12}{24} = - \frac{1}{2}")
    compound = gl.derive(gl.compound_train((12, 36), (10, 40)))
    assert "cancel" not in compound._repr_markdown_()
    assert r"\frac{12 \cdot 10}{36 \cdot 40}" in compound.steps[-1]._lines[0]


def test_branches_are_left_out_of_the_working():
    assert r"\text{E}" not in gl.derive(train_of("AB BC BE"), target="C")._repr_latex_()


def test_a_carrier_brings_in_willis():
    derivation = gl.derive(gl.planetary_train(18, 12, 42))
    (willis,) = next(step for step in derivation.steps if "Willis" in step.text).equations
    sun, ring, carrier = map(speed_symbol, ["sun", "ring", "carrier"])
    assert willis.lhs == (ring - carrier) / (sun - carrier)
    assert willis.rhs == -derivation.teeth["sun"] / derivation.teeth["ring"]


@pytest.mark.parametrize("held", ["sun", "carrier"])
def test_holding_another_member_frees_the_usual_one(held):
    train = gl.planetary_train(18, 12, 42)
    expected = gl.planetary_train(18, 12, 42, held=held).solve().speed_ratio
    assert evaluated(gl.derive(train, held=held), train) == expected


def test_a_motion_is_derived_as_it_was_solved():
    train = gl.planetary_train(18, 12, 42, held=None)
    motion = train.solve({"carrier": 9, "sun": 0}).between("carrier", "ring")
    assert evaluated(gl.derive(motion), train) == motion.speed_ratio


@pytest.mark.parametrize("level", gl.LEVELS)
def test_a_gearbox_train_can_be_derived(level):
    verdict = level.check(level.solutions()[0])
    assert evaluated(gl.derive(verdict.train), verdict.train) == verdict.speed_ratio
    assert gl.derive_parity(verdict.train).sign * verdict.speed_ratio > 0


@pytest.mark.parametrize("meshes", range(1, 6))
def test_parity_along_a_path(meshes):
    parity = gl.derive_parity(gl.simple_train(*[20] * (meshes + 1)))
    assert parity.sign == (-1) ** meshes
    assert f"(-1)^{{{meshes}}}" in parity._repr_markdown_()


def test_shafts_and_rings_do_not_count_as_reversals():
    train = train_of("AB CD", shafts=[("B", "C")], internal=["D"])
    assert gl.derive_parity(train).sign == train.solve().speed_ratio == -1


def test_an_odd_loop_ends_in_a_contradiction():
    level = gl.LEVELS[4]
    parity = gl.derive_parity(level.check(failing(level, "direction_conflict")[0]).train)
    (round_the_loop,) = parity.steps[1].equations
    assert (parity.sign, round_the_loop.rhs) == (None, -round_the_loop.lhs)
    assert "3 reversals" in parity.steps[1].text


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: gl.derive(train_of("AB BC CA")), "jammed.*derive_parity"),
        (lambda: gl.derive(train_of("AB CD")), "does not fix the speed of D"),
        (lambda: gl.derive(gl.planetary_train(18, 12, 42, held=None)), "Hold another"),
        (lambda: gl.derive(train_of("AB"), driver="A", held="A"), "A is held"),
        (lambda: gl.derive(train_of("AB"), target="X"), 'names "X"'),
        (lambda: gl.derive(gl.simple_train(*[9] * 99)), "limit is 60"),
        (lambda: gl.derive(gl.LEVELS[0]), "takes a Train or a Motion"),
        (lambda: gl.derive_parity(gl.planetary_train(18, 12, 42)), "use gl.derive"),
        (lambda: gl.derive_parity(train_of("AB CD")), "No path"),
    ],
)
def test_what_cannot_be_derived_says_why(attempt, cause):
    with pytest.raises(gl.GearlabError, match=cause):
        attempt()


def test_a_held_member_is_put_in_as_a_zero_with_nothing_rearranged():
    line = gl.derive(gl.planetary_train(18, 12, 42)).steps[-3]._lines[-1].replace(r"\text", "")
    assert line == (
        r"0 - \omega_{{carrier}} = - \frac{N_{{sun}}}{N_{{ring}}}\,(\omega_{{sun}} - \omega_{{carrier}})"
    )


@pytest.mark.parametrize("was_held", ["sun", "ring", "carrier", None])
@pytest.mark.parametrize("held", ["sun", "ring", "carrier"])
def test_any_member_of_a_planetary_set_can_be_held_in_a_derivation(was_held, held):
    train = gl.planetary_train(18, 12, 42, held=was_held)
    wanted = {"ring": F(3, 10), "sun": F(7, 10), "carrier": F(-3, 7)}[held]
    assert evaluated(gl.derive(train, held={held}), train) in (wanted, 1 / wanted)


def test_two_inputs_are_derived_down_to_the_targets_speed():
    motion = gl.planetary_train(18, 12, 42, held=None).solve({"sun": 100, "ring": -20})
    working = gl.derive(motion)
    assert_every_step_is_true(working, motion)
    assert working.steps[-1].equations[0].rhs == (18 * 100 - 42 * 20) // 60
    assert "more than one input" in str(working)
    assert "That is with the ring at −20 and the sun at 100." in motion.message


def test_the_longest_working_has_as_many_equations_as_the_limit():
    for derive in (gl.derive, gl.derive_parity):
        assert len(derive(gl.simple_train(*[9] * 61)).steps[0].equations) == 60
        with pytest.raises(gl.GearlabError, match="61 equations"):
            derive(gl.simple_train(*[9] * 62))


def last_speed(working):
    (last,) = working.steps[-1].equations
    return last.lhs.name.removeprefix("ω_"), F(str(last.rhs))


def test_any_solved_motion_is_derived_to_the_speed_that_was_not_given():
    seen = Counter()
    for seed in range(300):
        train, given = epicyclic(seed)
        motion = train.solve(given)
        if motion.status != "solved" or not any(given.values()):
            continue
        working = gl.derive(motion)
        member, speed = last_speed(working)
        assert speed == motion.speeds[member], seed
        if ends := [end for end in (train.target, train.driver) if end not in given]:
            assert member == ends[0], seed
        if motion.speeds[train.driver] and given.get(train.target) != 0:
            assert evaluated(working, train) == motion.speed_ratio, seed
        assert_every_step_is_true(working, motion)
        seen[train.driver in given, train.target in given] += 1
    assert len(seen) == 4
    assert seen.total() > 150


def test_no_derivation_depends_on_a_name():
    def derived(seed, names):
        train, given = epicyclic(seed, names)
        motion = train.solve(given)
        if not (motion.speeds.get(train.driver) and train.target in motion.speeds):
            return None
        working = gl.derive(motion)
        member, speed = last_speed(working)
        assert speed == motion.speeds[member], seed
        other_teeth = {symbol: 11 + n**3 for n, symbol in enumerate(working.teeth.values())}
        texts = [step.text for step in working.steps]
        return working.speed_ratio.subs(other_teeth), train.members.index(member), texts

    found = [[derived(seed, names) for names in (1, 2)] for seed in range(300, 450)]
    assert [first for first, _ in found] == [second for _, second in found]
    assert "cancels out" in str(found)


@pytest.mark.parametrize("arm", ["arm", "yoke", "A0"])
def test_a_carrier_whose_speed_cancels_may_have_any_name(arm):
    meshes = [("A", "P", arm), ("P", "B", arm), ("sun", "planet", "out"), ("planet", "ring", "out")]
    gears = {"A": 30, "P": 15, "B": 30, "sun": 18, "planet": 12, "ring": 42}
    options = {"internal": ["ring"], "shafts": [("B", "sun")], "held": ["ring"], "target": "out"}
    train = gl.Train(gears, meshes, **options)
    working = gl.derive(train)
    assert evaluated(working, train) == F(3, 10)
    assert f"ω_{arm} = 0" in str(working)


@pytest.mark.parametrize(
    ("train", "given", "found"),
    [
        (gl.compound_train((12, 36), (10, 40)), {"D": 5}, ("A", 60)),
        (gl.compound_train((12, 36), (10, 40)), {"C": -20}, ("D", 5)),
        (gl.compound_train((12, 36), (10, 40)), {"A": 1}, ("D", F(1, 12))),
        (gl.compound_train((12, 36), (10, 40)), {"A": 0, "B": 0}, ("D", 0)),
        (gl.compound_train((12, 36), (10, 40)), {"A": 60, "D": 5}, ("A", 60)),
        (gl.Train({"A": 20, "B": 30}, [("A", "B", "arm")]), {"arm": 100, "A": 0}, ("B", F(500, 3))),
        (gl.planetary_train(30, 23, 78, held=None), {"carrier": 2000, "ring": 1500}, ("sun", 3300)),
        (gl.planetary_train(18, 12, 42, held=None), {"carrier": 0, "sun": 7}, ("ring", -3)),
        (gl.planetary_train(18, 12, 42, held=None), {"carrier": 7, "sun": 0}, ("ring", 10)),
        (gl.planetary_train(18, 12, 42, held=None), {"carrier": 2, "sun": 9}, ("sun", 9)),
    ],
)
def test_the_working_starts_from_what_was_given(train, given, found):
    assert last_speed(gl.derive(train.solve(given))) == found


def test_with_both_ends_given_the_advice_finds_the_third_member():
    motion = gl.planetary_train(18, 12, 42, held=None).solve({"carrier": 2, "sun": 9})
    assert "name it with target=" in str(gl.derive(motion))
    assert last_speed(gl.derive(motion, target="ring")) == ("ring", -1)


def test_a_formula_that_disagrees_with_the_solver_is_never_returned(monkeypatch):
    monkeypatch.setattr("gearlab.symbolic.derive.solve_for_speed", lambda *_: sympy.S.Zero)
    with pytest.raises(RuntimeError, match="disagrees with train.solve"):
        gl.derive(gl.simple_train(12, 36))


def test_sets_in_series_give_a_product_of_their_own_formulas():
    working = gl.derive(in_series(20))
    n = working.teeth
    shares = (n[f"s{k}"] / (n[f"s{k}"] + n[f"r{k}"]) for k in range(20))
    assert working.speed_ratio == sympy.Mul(*shares)
