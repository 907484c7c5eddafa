import copy
import json
import pickle
import re
from fractions import Fraction as F
from itertools import combinations, pairwise

import pytest
import sympy

import gearlab as gl
from gearlab.drawing.train_view import TrainView
from tests.gearboxes import AOD, NINE_G, REAL, SIX_HP, WITH_REVERSE, automatic, sets

THREE, EIGHT, HUB, MANUAL = (
    gl.gallery.get(name).transmission
    for name in (
        "three-speed automatic",
        "eight-speed automatic",
        "seven-speed hub",
        "manual gearbox",
    )
)
SET = gl.planetary_train(18, 12, 42, held=None)


@pytest.mark.parametrize(
    ("box", "published"),
    [
        (THREE, "2.4795 1.4795 1.0000 -2.0857"),
        (AOD, "2.4 1.47 1 0.667 -2"),
        (EIGHT, "4.696 3.130 2.104 1.667 1.285 1.000 0.839 0.667 -3.297"),
        (NINE_G, "5.5032 3.3333 2.3148 1.6611 1.2106 1.0000 0.8651 0.7167 0.6015 -4.9316"),
        (SIX_HP, "4.171 2.340 1.521 1.143 0.867 0.691 -3.403"),
        (MANUAL, "15.06 7.832 5.249 3.977 3.131"),
    ],
    ids=["3HP22", "AOD", "8HP70", "9G-Tronic", "6HP26", "manual"],
)
def test_a_gearbox_has_its_published_reductions(box, published):
    for shift, figure in zip(box, published.split(), strict=True):
        places = len(figure.partition(".")[2])
        assert round(1 / box[shift].solve().speed_ratio, places) == F(figure), shift


def test_the_hub_and_the_longcase_clock_have_their_exact_ratios():
    ratios = ["3/5", "20/29", "115/143", "1", "143/115", "29/20", "5/3"]
    assert [str(HUB[shift].solve().speed_ratio) for shift in HUB] == ratios
    speeds = gl.gallery.get("longcase clock").train.solve({"centre": 1}).speeds
    assert [abs(speeds[gear]) for gear in ("escape", "hour", "moon")] == [60, F(1, 12), F(1, 2832)]


def test_the_table_has_the_published_steps_and_spread():
    heads, *rows, summary = (line.split() for line in str(EIGHT).splitlines())
    assert heads[:9] == ["Shift", "Gear", "ratio", "Step", *"ABCDE"]
    steps = [1.5, 1.4879, 1.2623, 1.2975, 1.2845, 1.1917, 1.2587]
    assert [float(row[2]) for row in rows[1:8]] == pytest.approx(steps, abs=0.001)
    assert rows[8][:3] == ["R", "3.297", "reverse"]
    assert summary[3] == "7.043:"
    html = EIGHT._repr_html_()
    assert html.index("<img") < html.index("<table")
    assert html.count("●") == sum(map(len, EIGHT.shifts.values()))


def test_the_story_of_the_eight_speed_is_true():
    forward = [set(EIGHT.shifts[shift]) for shift in "12345678"]
    assert all(len(a) == len(b) == 3 and len(a - b) == 1 for a, b in pairwise(forward))


def test_reverse_and_neutral_may_come_first_in_the_table():
    _, reverse, neutral, first, second, summary = str(WITH_REVERSE).splitlines()
    assert ("reverse" in reverse, "neutral" in neutral, "reverse" in first) == (True, True, False)
    assert second.split()[2] == "6.000"
    assert "Shift N" not in summary


def by_sympy(box, engaged):
    """Return the output's speed: a number, None if it is free, or "ties up"."""
    train, w = box.train, {member: sympy.Symbol(member) for member in box.train.members}
    equations = [w[train.driver] - 1]
    for a, b, carrier in train.meshes:
        sign = 1 if b in train.internal else -1
        equations.append(
            (w[a] - w[carrier]) * train.gears[a] - sign * (w[b] - w[carrier]) * train.gears[b]
        )
    joined = [*train.shafts, *(box.clutches[name] for name in engaged if name in box.clutches)]
    equations += [w[first] - w[other] for first, *others in joined for other in others]
    equations += [w[box.brakes[name]] for name in engaged if name in box.brakes]
    if not (solutions := sympy.linsolve(equations, list(w.values()))):
        return "ties up"
    speed = dict(zip(w, next(iter(solutions)), strict=True))[train.target]
    return None if speed.free_symbols else F(speed.p, speed.q)


@pytest.mark.parametrize("box", [EIGHT, AOD, *map(automatic, (1, 2, 5))])
def test_every_combination_agrees_with_sympy_and_its_advice_can_be_followed(box):
    names = [*box.clutches, *box.brakes][:6]
    for engaged in (each for n in range(len(names) + 1) for each in combinations(names, n)):
        motion, expected = box.engage(*engaged).solve(), by_sympy(box, engaged)
        assert ("ties up" if motion.jam else motion.speeds.get("output")) == expected
        advised = motion.message.rpartition(". ")[2].replace(",", "").rstrip(".").split()
        advised = {*box.clutches, *box.brakes}.intersection(advised)
        if expected is None:
            assert motion.message.startswith("It is in neutral.")
            spare = {*box.clutches, *box.brakes} - set(engaged)
            drives = {n for n in spare if by_sympy(box, [*engaged, n]) not in (None, 0, "ties up")}
            assert advised == drives
        elif expected == "ties up":
            assert motion.message.startswith("It ties up")
            assert by_sympy(box, advised) == "ties up"
            assert all(by_sympy(box, advised - {name}) != "ties up" for name in advised)


@pytest.mark.parametrize("name", [n for n in gl.gallery.names() if gl.gallery.get(n).transmission])
def test_the_message_and_the_picture_of_a_tie_up_tell_one_story(name):
    box = gl.gallery.get(name).transmission
    names = [*box.clutches, *box.brakes]
    every = (box.engage(each).solve() for n in range(2, 5) for each in combinations(names, n))
    tied_up = [motion for motion in every if motion.jam]
    for motion in tied_up:
        look, words = (
            TrainView.of(motion).with_held_stopped(),
            set(re.findall(r"\w+", motion.message)),
        )
        red = {member for member in box.train.members if look.tone(member) == "fault"}
        assert red == words.intersection(box.train.members), motion.message
        assert {n for n in names if look.coupling_tone(n) == "fault"} == words.intersection(names)
        assert not any(look.direction(member) for member in motion.train.held)
        for member, turns, back in re.findall(
            r"(\w+) would make ≈?([\d./]+) [a-z ]*?turns?( back)?", motion.message
        ):
            assert look.speeds[member] == pytest.approx(
                F(turns) * (-1 if back else 1), rel=1e-3
            ) or (member in motion.train.held)
    assert tied_up


def test_two_gears_at_once_tie_up_and_the_message_gives_both_speeds():
    said = MANUAL.engage("K1", "K2").solve().message
    assert "B2 would make ≈0.5682 of a turn backward and the lay would make ≈0.2955 of" in said
    assert "K2 joins B2 to lay" in said


def test_a_held_output_and_an_idle_set_are_explained():
    assert "the output is held still" in THREE.engage("C", "D").solve().message
    direct = HUB.engage("A", "D").solve()
    assert direct.speed_ratio == 1
    assert "but no load needs it" in direct.message


def test_a_second_clash_is_mentioned():
    assert "not the only clash" in SIX_HP.engage("ABCDE").solve().message
    assert "not the only clash" not in THREE.engage("ACD").solve().message


@pytest.mark.parametrize("ends", [("Input", "OUTPUT"), ("in", "out")])
def test_the_ends_are_found_by_their_usual_names_and_otherwise_the_table_says_which_they_are(ends):
    train = sets((30, 70), shafts={ends[0]: ["S1"], ends[1]: ["C1"]})
    assert (train.driver, train.target) == ends
    unnamed = gl.Transmission(sets((30, 70)), brakes={"B": "C1"}, shifts={1: "B"})
    assert "The input is S1, and the output is R1." in str(unnamed)


def test_a_named_shaft_and_each_clutch_and_brake_have_their_torques():
    loads = MANUAL["1"].solve().loads({"input": "13 N m"})
    assert [loads.at(name) for name in ("lay", "K1", "K2")] == [44, 44, 0]
    with pytest.raises(gl.GearlabError, match="The load on K1"):
        loads.at("K1", "kW")


@pytest.mark.parametrize("box", [EIGHT, SIX_HP, NINE_G])
def test_a_clutchs_torque_is_the_work_that_it_would_take_if_it_slipped(box):
    for shift, engaged in box.shifts.items():
        loads = box[shift].solve().loads({"input": 1})
        for name in engaged:
            # Hold the input and turn the output once. The power that goes in there is lost in the slip.
            speeds = box.engage(set(engaged) - {name}).solve({"input": 0, "output": 1}).speeds
            a, *b = box.clutches.get(name) or [box.brakes[name]]
            if speeds:
                slip = abs(speeds[a] - sum(speeds[member] for member in b))
                assert loads.at(name) * slip == loads.at("output"), (shift, name)
            else:
                assert loads.at(name) == 0, (shift, name)


def test_a_shift_is_a_train_like_any_other():
    second = THREE["2"]
    plain = sets(
        (35, 73), (35, 73), shafts=[("S1", "S2"), ("C1", "R2")], held="S1", driver="R1", target="R2"
    )
    assert gl.derive(second).speed_ratio == gl.derive(plain).speed_ratio
    assert sum(second.solve().loads({"input": "73 N m"}).torques.values()) == 0
    assert second.solve().loads({"input": "73 N m"}).at("output") == 108
    assert second.fit().ok
    assert gl.drive(second, (10, 30)).solve().reduction == 3 * second.solve().reduction
    assert second == THREE[2] == THREE.engage("C", "A") == THREE.engage(["A", "C"]) != THREE["1"]
    assert pickle.loads(pickle.dumps(THREE)) == copy.deepcopy(THREE) == THREE


@pytest.mark.parametrize(
    "typed", ["AC", "A C", "A, C", "C+A", ("A", "C"), {"C", "A"}, ["A", "C", "A"]]
)
def test_what_a_shift_engages_is_read_as_tables_give_it(typed):
    box = gl.Transmission(THREE.train, THREE.clutches, THREE.brakes, {2: typed})
    assert box["2"] == THREE["2"]


@pytest.mark.parametrize("box", REAL.values(), ids=REAL)
def test_a_gearbox_and_each_shift_are_saved_and_loaded(box, tmp_path):
    box.save(path := tmp_path / "box.json")
    loaded = gl.Transmission.load(path)
    assert (loaded, hash(loaded), str(loaded)) == (box, hash(box), str(box))
    for shift in box:
        box[shift].save(path)
        assert gl.Train.load(path) == box[shift]


def test_the_order_of_the_shifts_outlasts_a_tool_that_sorts_keys(tmp_path):
    WITH_REVERSE.save(path := tmp_path / "box.json")
    path.write_text(json.dumps(json.loads(path.read_text()), sort_keys=True))
    assert list(gl.Transmission.load(path)) == ["R", "N", "1", "2"]


def test_one_kind_of_file_is_not_taken_for_the_other(tmp_path):
    THREE.save(path := tmp_path / "box.json")
    with pytest.raises(gl.GearlabError, match='but "gearlab transmission"'):
        gl.Train.load(path)
    path.write_text(path.read_text().replace('"version": 1', '"version": 2', 1))
    with pytest.raises(gl.GearlabError, match="newer gearlab"):
        gl.Transmission.load(path)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (
            {"clutches": {"K": ("sun", "rign")}},
            'Clutch "K" names "rign".*sun, planet, ring and carrier',
        ),
        ({"brakes": {"B": "arm"}}, 'Brake "B" names "arm".*sun, planet, ring and carrier'),
        ({"brakes": {"B": "ring"}, "shifts": {1: ["X"]}}, 'Shift "1" names "X".*They are B'),
        ({"clutches": {"K": ("ring", "Ground")}}, "goes in brakes"),
        ({"clutches": {"K": "ring"}}, "goes in brakes"),
        ({"clutches": {"K": ("sun", "sun")}}, "two different members"),
        ({"brakes": {"B": ("sun", "ring")}}, "must hold one member"),
        ({"brakes": {"B": "planet"}}, "which is a planet"),
        ({"clutches": {"K": ("sun", "planet")}}, "which is a planet"),
        (
            {"clutches": {"K": ("sun", "ring")}, "brakes": {"K": "ring"}},
            "both a clutch and a brake",
        ),
        ({"brakes": ["ring"]}, "brakes must be a dict"),
        ({"shifts": {1: [], "1": []}}, 'gives "1" more than once'),
        ({"brakes": {f"B{n}": "ring" for n in range(33)}}, "at most 32"),
        ({"shifts": dict.fromkeys(range(65), ())}, "at most 64 shifts"),
    ],
)
def test_a_wrong_argument_is_refused_with_its_cause(arguments, said):
    with pytest.raises(gl.GearlabError, match=said):
        gl.Transmission(SET, **arguments)


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: THREE["4"], 'no shift "4". The shifts are "1", "2", "3" and "R"'),
        (lambda: THREE.engage("E"), "They are A, B, C and D"),
        (lambda: gl.Transmission(gl.simple_train(*[12] * 101)), "at most 100 members"),
        (lambda: gl.Transmission(SET.solve()), "starts with a Train"),
        (lambda: gl.Transmission(gl.simple_train(12, 20), {"K": "AB"}), 'names "AB"'),
        (
            lambda: gl.Transmission(gl.simple_train(12, 20), {"K": ("A", "B")}),
            "axles must be apart",
        ),
        (lambda: gl.Transmission(THREE.train, {"K": ("C1", "R2")}), "already fixed together"),
        (lambda: gl.Transmission(SIX_HP.train, {"A": ("C1", "short")}), "short, which is a planet"),
        (lambda: gl.Transmission(SIX_HP.train, brakes={"C": "short"}), "short, which is a planet"),
        (
            lambda: gl.derive(THREE.engage("A"), method="table"),
            "in neutral.*Engage B, C or D too.$",
        ),
        (lambda: gl.derive(THREE.engage("ACD")), "ties up.*Release A, C or D.$"),
        (lambda: THREE.engage().solve().loads({"input": 1}), "in neutral.*clutches or brakes.$"),
        (lambda: gl.derive(THREE), "Choose one of its shifts"),
        (lambda: gl.derive(gl.gallery.get("manual gearbox")), "or .transmission"),
    ],
)
def test_a_wrong_call_says_what_to_do(call, said):
    with pytest.raises(gl.GearlabError, match=said):
        call()


def test_driving_a_braked_member_of_a_tied_up_gearbox_is_a_plain_jam():
    motion = EIGHT.engage("A", "C", "E").solve({"S1": 1})
    assert motion.jam == ("S1",)
    assert "S1 is held still, but is given the speed 1" in motion.message
