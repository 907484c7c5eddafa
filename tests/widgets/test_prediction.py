"""The lessons' predictions, and the widget in which they are made."""

import json
import re

import pytest

import gearlab as gl
from gearlab.classroom.lessons.predictions import entries
from gearlab.widgets.base import presenter_of


def made(name):
    return presenter_of(gl.lesson_prediction(name))


def explained(name, guess):
    presenter = made(name)
    presenter.play("guess", guess)
    presenter.play("check")
    return presenter.snapshot()


@pytest.mark.parametrize("name", entries())
def test_just_one_guess_is_right(name):
    entry = entries()[name]
    assert entry.keys() <= {"text", "choices", "answer", "unit", "experiment", "explanation"}
    answer = entry["answer"]
    guesses = entry.get("choices") or [str(answer), str(answer * 2)]
    assert [guess for guess in guesses if explained(name, guess)["isRight"]] == [str(answer)]
    if "choices" not in entry:
        words = {1: "one", 2: "two", 3: "three"}.get(answer, answer)
        assert re.search(rf"(?i)\b({answer}|{words})\b", entry["explanation"])


def test_nothing_is_given_away_until_the_pupil_has_guessed_and_checked():
    presenter = made("the fan")
    with pytest.raises(gl.GearlabError, match="Make your prediction first"):
        presenter.play("check")
    assert "25" not in json.dumps(presenter.snapshot()) + re.sub("<.*?>", "", presenter.still())
    presenter.play("guess", "25")
    assert (presenter.snapshot()["isRight"], presenter.snapshot()["explanation"]) == (False, "")
    presenter.play("check")
    assert presenter.snapshot()["isRight"]
    assert "25 on the fan" in presenter.snapshot()["explanation"]


def test_the_first_guess_stands_and_one_with_no_experiment_is_explained_at_once():
    presenter = made("a new pair")
    for guess in ("800", "50"):
        presenter.play("guess", guess)
    shown = presenter.snapshot()
    assert (shown["guess"], shown["message"]) == ("800", "Not this time. The answer is: 50 rpm.")
    assert "you multiplied" in shown["explanation"]


@pytest.mark.parametrize("typed", ["", "  ", "no idea", "50 or 800"])
def test_what_is_no_number_is_no_guess(typed):
    presenter = made("a new pair")
    presenter.play("guess", typed)
    assert presenter.snapshot()["stage"] == "guessing"
    assert "Type one number" in presenter.snapshot()["message"]


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("a new pair", "50 rpm"),
        ("a new pair", "−50"),
        ("two stages", "20:1"),
        ("lock to lock", "3 turns"),
    ],
)
def test_a_number_may_be_written_as_a_board_or_a_pupil_writes_it(name, typed):
    assert explained(name, typed)["isRight"]


@pytest.mark.parametrize("name", ["the fam", None, ["the fan"]])
def test_an_unknown_name_is_refused(name):
    with pytest.raises(gl.GearlabError, match="no prediction .* The nearest is"):
        gl.lesson_prediction(name)
    with pytest.raises(gl.GearlabError, match='no figure .* Choose "speed against teeth"'):
        gl.lesson_figure(name)
