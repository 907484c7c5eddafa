"""The contents of the course: its parts, and the lessons in each."""

from typing import NamedTuple

from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted


class Lesson(NamedTuple):
    """One notebook of the course."""

    title: str
    file: str  # Without its suffix. Links and stored quizzes know the lesson by it.
    question: str  # What it sets out to answer.

    @property
    def number(self) -> str | None:
        """The number with which its file's name starts, such as "4a", if there is one."""
        return self.file.partition("_")[0].lstrip("0") if self.file[0].isdigit() else None


class CoursePart(NamedTuple):
    """Some lessons that belong together."""

    title: str
    audience: str
    lessons: tuple[Lesson, ...]


TWO_GEARS = Lesson(
    "Two gears", "01_two_gears", "Which way does the second gear turn, and how fast?"
)
IDLERS = Lesson(
    "Idlers and loops",
    "02_idlers_and_loops",
    "What do the gears in between do, and why do some trains jam?",
)
COMPOUND = Lesson("Compound trains", "04_compound_trains", "What joins the hands of a clock?")
BICYCLE = Lesson("The bicycle", "04a_the_bicycle", "Why does a low gear climb a hill?")
CHANGING_GEAR = Lesson("Changing gear", "changing_gear", "What happens inside a car's gearbox?")
WORMS = Lesson("Worms and racks", "worms_and_racks", "How does a car wipe its screen, and steer?")
CAR = Lesson(
    "The car in a bend", "04b_the_car", "How can one engine turn two wheels at two speeds?"
)
TOOTH = Lesson(
    "The shape of a tooth",
    "08_the_shape_of_a_tooth",
    "Why are teeth curved, and why are small gears a trouble?",
)
MAKE_IT = Lesson("Make it", "make_it", "Can you design a train, cut it out, and turn it?")
PLANETARY = Lesson("Planetary gears", "05_planetary_gears", "What happens when the axles move too?")
DESIGNING = Lesson(
    "Designing a ratio", "06_designing_a_ratio", "Which gears keep time with Saturn?"
)
RATCHET = Lesson(
    "The mathematics of Ratchet", "03_ratchet_mathematics", "How can the game be sure of its par?"
)
OWN_PUZZLE = Lesson(
    "Make your own puzzle", "07_make_your_own_puzzle", "Can you make a puzzle, and prove it fair?"
)

PARTS = (
    CoursePart("Part 1: Gear trains", "Everyone starts here.", (TWO_GEARS, IDLERS, COMPOUND)),
    CoursePart("Part 2: Machines", "From age 14.", (BICYCLE, CHANGING_GEAR, WORMS, CAR)),
    CoursePart("Part 3: Real gears", "From age 14.", (TOOTH, MAKE_IT)),
    CoursePart("Part 4: Harder trains", "From age 16.", (PLANETARY, DESIGNING)),
    CoursePart("Part 5: Puzzles", "For a mathematics club, after part 1.", (RATCHET, OWN_PUZZLE)),
)
LESSONS = tuple(lesson for part in PARTS for lesson in part.lessons)

# A hand-in knows its quiz by a digest that covers the title, so these may not change.
_NUMBERED_QUIZ_TITLES = {
    TWO_GEARS: "Quiz 1: Two gears",
    IDLERS: "Quiz 2: Idlers and loops",
    RATCHET: "Quiz 3: Ratchet",
    COMPOUND: "Quiz 4: Compound trains",
    BICYCLE: "Quiz 4a: The bicycle",
    CAR: "Quiz 4b: The car",
    PLANETARY: "Quiz 5: Planetary gears",
    DESIGNING: "Quiz 6: Designing a ratio",
    OWN_PUZZLE: "Quiz 7: Your own puzzle",
    TOOTH: "Quiz 8: The shape of a tooth",
}


def read_lesson(name: object) -> Lesson:
    """Return the lesson that has a title, a file's name, or a number at the start of that."""
    wanted = _plain(name)
    for lesson in LESSONS:
        if wanted in (_plain(lesson.title), _plain(lesson.file), lesson.number):
            return lesson
    titles = words.listed((quoted(each.title) for each in LESSONS), "or", most=len(LESSONS))
    raise GearlabError(f"There is no lesson {quoted(name)}. Choose {titles}.")


def _plain(name: object) -> str:
    return " ".join(str(name).lower().removesuffix(".ipynb").split()).lstrip("0")


def quiz_title(lesson: Lesson) -> str:
    """Return the title of a lesson's quiz."""
    return _NUMBERED_QUIZ_TITLES.get(lesson, f"Quiz: {lesson.title}")


def quiz_heading(title: str) -> str:
    """Return a quiz's title as pupils see it. A lesson's has no number, since the lessons have none."""
    return f"Quiz: {title.partition(': ')[2]}" if title in _NUMBERED_QUIZ_TITLES.values() else title
