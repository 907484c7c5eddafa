"""What a search accepts, what it refuses, and how a long one behaves."""

from fractions import Fraction as F

import numpy as np
import pytest

from gearlab.common.errors import GearlabError
from gearlab.search import running
from gearlab.search.trains.find_trains import find_trains

EVENS = list(range(20, 140, 2))

REFUSED = [
    ({"reduction": 0}, "reduction is zero"),
    ({"reduction": None, "speed_ratio": "0.0"}, "speed_ratio is zero"),
    ({"reduction": None}, "Give speed_ratio or reduction\\."),
    ({"speed_ratio": 2}, "not both"),
    ({"reduction": "fast"}, 'reduction: "fast" is not a number'),
    ({"reduction": float("inf")}, "not a finite number"),
    ({"reduction": 10**400}, "from 1e-200 to 1e200"),
    ({"reduction": -3, "direction": "same"}, 'negative reduction .* direction is "same"'),
    ({"direction": "left"}, 'direction must be "same", "reversed" or None'),
    ({"teeth": range(60, 12)}, "teeth is empty"),
    ({"teeth": 60}, "teeth must be a list"),
    ({"teeth": np.array(60)}, "teeth must be a list"),
    ({"teeth": [12, 12.5]}, "each wheel in teeth must be a whole number"),
    ({"teeth": range(0, 9)}, "from 1 to 10,000, not 0"),
    ({"teeth": range(1, 10**12)}, "at most 200,000 entries"),
    ({"teeth": [12], "stock": [12] * 4}, "teeth or stock, not both"),
    ({"stock": []}, "stock is empty"),
    ({"stock": [20, 30, 40]}, "too few wheels: it has 3, and 4 are needed"),
    ({"stock": [20, 30, 40, 50], "direction": "reversed"}, "5 are needed .* and an idler"),
    ({"stages": 5}, "stages must be a whole number from 1 to 4"),
    ({"top": 0}, "top must be a whole number from 1 to 1,000"),
    ({"coprime": "no"}, "coprime must be True or False"),
    ({"max_stage": 0.5}, "max_stage must be at least 1"),
    ({"coaxial": True, "stages": 3}, "two stages with equal tooth sums, not 3"),
    ({"coaxial": True, "direction": "reversed"}, "no room for an idler"),
    ({"coaxial": True, "reduction": -12}, "no room for an idler"),
    ({"coaxial": True, "stock": [10, 20, 40, 80]}, "No design .* coaxial=True"),
    ({"coprime": True, "teeth": EVENS, "stages": 4}, "No design .* coprime=True"),
    ({"coprime": True, "stock": [*EVENS, 21, 33, 45], "stages": 4}, "No design .* coprime=True"),
    ({"max_stage": 1.5, "stock": [10, 20, 40, 41]}, "No design .* max_stage=1.5"),
    ({"stages": 4, "teeth": range(1, 1001)}, "too large.* Narrow teeth to 122 sizes"),
    ({"stages": 4, "stock": range(1, 1001)}, "too large.* Narrow stock to 125 sizes"),
]


@pytest.mark.parametrize(("asked", "cause"), REFUSED)
def test_bad_input_names_its_cause(asked, cause):
    with pytest.raises(GearlabError, match=cause):
        find_trains(**{"reduction": 12, **asked})


@pytest.mark.parametrize("argument", ["teeth", "stock"])
@pytest.mark.parametrize(
    "kind", [list, tuple, iter, np.array, np.uint8, np.float32, lambda sizes: sizes[::-1]]
)
def test_any_list_of_teeth_will_do(argument, kind):
    sizes = range(100, 250, 7)
    expected = find_trains(reduction="3.3", **{argument: sizes})
    assert find_trains(reduction="3.3", **{argument: kind(sizes)}) == expected


@pytest.mark.parametrize("third", [1 / 3, "1:3", "⅓", F(1, 3), np.float32(1 / 3)])
def test_the_wanted_value_is_read_exactly(third):
    assert find_trains(speed_ratio=third, stages=1)[0].error == 0


def test_the_default_is_two_stages_of_12_to_100_teeth():
    assert find_trains(reduction=1000)[0].stages == ((12, 100), (12, 100))


def test_a_quick_search_prints_nothing(capsys, monkeypatch):
    monkeypatch.setattr(running, "monotonic", lambda: 0)
    find_trains(reduction=12)
    assert capsys.readouterr() == ("", "")


def test_a_long_search_shows_a_bar_and_starts_no_thread(capsys, monkeypatch):
    clock, started = iter(range(10**6)), []
    monkeypatch.setattr("threading.Thread.start", lambda thread: started.append(thread))
    monkeypatch.setattr(running, "monotonic", lambda: next(clock))
    assert find_trains(reduction=12)[0].error == 0
    assert "Searching" in capsys.readouterr().err
    assert started == []


def test_an_interruption_gets_through_and_clears_the_bar(capsys):
    def interrupted():
        yield 1
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        running.run([interrupted()], slow=True)
    *_, shown, wiped, rest = capsys.readouterr().err.split("\r")
    assert "Searching" in shown
    assert not (wiped + rest).strip()


def test_a_search_that_passes_the_step_limit_gives_advice_not_a_guess(monkeypatch):
    monkeypatch.setattr(running, "MAX_STEPS", 100)
    with pytest.raises(GearlabError, match="limit of 100 steps.* fewer stages"):
        find_trains(reduction=12)
