"""The reader of `predictions.toml`."""

import tomllib
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from typing import Any

from gearlab.classroom.authoring.question import question
from gearlab.classroom.prediction import Prediction
from gearlab.common.errors import GearlabError, quoted


@cache
def entries() -> dict[str, dict[str, Any]]:
    """Return each prediction as it is written, by name."""
    return tomllib.loads(files(__package__).joinpath("predictions.toml").read_text("utf-8"))


def read_prediction(name: object) -> Prediction:
    """Return the prediction that has a name."""
    if not isinstance(name, str) or name not in entries():
        (nearest,) = get_close_matches(str(name)[:100], entries(), n=1, cutoff=0)
        raise GearlabError(
            f"The lessons have no prediction {quoted(name)}. The nearest is {quoted(nearest)}."
        )
    entry = entries()[name]
    choices = entry.get("choices")
    asked = question(
        ask="choice" if choices else "number",
        text=entry["text"],
        choices=choices,
        answer=entry["answer"],
        unit=entry.get("unit"),
    )
    return Prediction(
        name,
        asked,
        tuple(choices or ()),
        str(entry["answer"]),
        entry["explanation"],
        entry.get("experiment", False),
    )
