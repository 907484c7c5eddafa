"""The lessons of the course, by number."""

from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted

TITLES = {
    "1": "Two gears",
    "2": "Idlers and loops",
    "3": "Ratchet",
    "4": "Compound trains",
    "4a": "The bicycle",
    "4b": "The car",
    "5": "Planetary gears",
    "6": "Designing a ratio",
    "7": "Your own puzzle",
    "8": "The shape of a tooth",
}


def read_lesson(lesson: object) -> str:
    """Return a lesson's number, such as "4a", from how it was typed."""
    number = str(lesson).strip().lower().lstrip("0")
    if number not in TITLES:
        choices = words.listed(map(quoted, TITLES), "or", most=len(TITLES))
        raise GearlabError(f"There is no lesson {quoted(lesson)}. Choose {choices}.")
    return number


def quiz_title(number: str) -> str:
    """Return the title of a lesson's quiz. Hand-ins know the quiz by it, so it may not change."""
    return f"Quiz {number}: {TITLES[number]}"
