"""What people try first gets Python's own type of error, with what to write instead."""

import copy
import pickle
import re

import matplotlib.pyplot as plt
import pytest

import gearlab as gl

TRAIN = gl.simple_train(12, 36)
DESIGNS = gl.find_trains(reduction=3)
HUGE = 10**5000


@pytest.mark.parametrize(
    "thing",
    [
        *(TRAIN, TRAIN.solve(), DESIGNS, DESIGNS[0], gl.derive(TRAIN), gl.gallery.get("clock")),
        gl.LEVELS[0].check([12, 28, 20]),
    ],
    ids=lambda thing: type(thing).__name__,
)
def test_the_advice_for_each_guessed_attribute_can_be_followed(thing):
    assert {"ratio", "train"} & thing._advice.keys()
    for name in thing._advice:
        with pytest.raises(AttributeError, match=f"has no {name}") as fault:
            getattr(thing, name)
        codes = re.findall(r"(?<= )(?:\[0\])?(?:\.\w+(?:\(\))?)+", str(fault.value))
        calls = re.findall(r"Write (gl\.\w+\(.+\))", str(fault.value))
        assert codes or calls, name
        for code in [*(f"thing{code}" for code in codes), *calls]:
            eval(code, {"gl": gl, "thing": thing, "train": thing, "design": thing})
        plt.close("all")
    with pytest.raises(AttributeError, match="object has no attribute 'colour'"):
        thing.colour  # noqa: B018
    assert copy.deepcopy(thing) == thing


def test_a_motion_still_pickles():
    assert pickle.loads(pickle.dumps(TRAIN.solve())) == TRAIN.solve()


@pytest.mark.parametrize(
    "search",
    [
        lambda: gl.find_trains(ratio=3),
        lambda: gl.find_trains(gear_ratio=3),
        lambda: gl.find_trains(3),
    ],
)
def test_a_search_for_a_bare_ratio_asks_which_way_up(search):
    with pytest.raises(TypeError, match='speed_ratio="1/3".* or reduction=3'):
        search()


@pytest.mark.parametrize(
    "attempt",
    [
        lambda: gl.exercise("simple", HUGE),
        lambda: gl.exercise("simple", [HUGE]),
        lambda: gl.Ratchet.generate(seed=-HUGE),
        lambda: gl.Level.generate(3, HUGE),
        lambda: gl.worksheet(["Ada"], "never made", seed=HUGE),
        lambda: gl.compound_train((1, 2, HUGE)),
        lambda: TRAIN.solve([HUGE]),
        lambda: gl.Train({"A": 12}, positions={HUGE: (0, 0)}),
        lambda: TRAIN.solve({HUGE: 1}),
    ],
)
def test_a_number_too_long_to_print_is_refused_in_words(attempt):
    with pytest.raises(gl.GearlabError, match="digits"):
        attempt()


@pytest.mark.parametrize(
    ("slip", "advice"),
    [
        (lambda design: gl.plot_train(design), "Give its .train"),
        (lambda design: design.solve(), "Write .train.solve"),
        (lambda design: design.train.plot(), "gl.plot_train"),
        (lambda design: design.train.solve().torque, "Give a load first"),
        (lambda design: gl.Gearbox(design.train), "use gl.Transmission"),
        (
            lambda design: gl.Transmission(design.train, driver="A"),
            "Transmission has no .* Give it to",
        ),
        (lambda design: gl.Kit(design).steps, "gl.save_html"),
    ],
)
def test_a_newcomers_slip_is_told_what_to_write(slip, advice):
    with pytest.raises((gl.GearlabError, AttributeError, TypeError), match=advice):
        slip(gl.find_trains(reduction=12)[0])


def test_shifts_of_one_speed_say_that_the_ends_may_be_wrong():
    train = gl.Train({"A": 20, "B": 30}, [("A", "B")], shafts={"input": ["A"], "output": []})
    box = gl.Transmission(train, {"K": ("B", "output")}, shifts={1: "K", 2: "K"})
    assert "give driver= and target= to gl.Train" in " ".join(str(box).split())
