"""A quiz's questions and settings, and its identity. `pupil_numbers.py` draws from them.

A `Paper` needs only the standard library, so a page can hold one. `Quiz` adds the sheets and marking.
"""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from typing import Any, Self, TypeVar

from gearlab.classroom.answers.accuracy import format_tolerance, read_accuracy
from gearlab.classroom.authoring.variants import in_convention
from gearlab.classroom.generators import generator_named
from gearlab.classroom.generators.exercise import read_difficulty
from gearlab.classroom.markbook.submissions import PartLabel
from gearlab.classroom.pupil_names import name_key, read_name, read_short_text
from gearlab.classroom.question import ExerciseSpec, Question, exercise_of, spec_of
from gearlab.classroom.question_spec import LETTERS, QuestionSpec
from gearlab.classroom.quiz import file, version1
from gearlab.classroom.quiz.file import FILE, QuizItem
from gearlab.classroom.quiz.page_copy import without_answers
from gearlab.classroom.quiz.pupil_numbers import DrawSettings, draw_questions, quiz_exercise
from gearlab.classroom.scenario.ratio import read_convention
from gearlab.common import checks, storage, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.seeded_random import Seed, SeededRandom

T = TypeVar("T")

MAX_QUESTIONS = 20
_DIGEST_LENGTH = 16
_SETTINGS = ("title", "seed", "difficulty", "convention", "tolerance", "feedback")


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Paper:
    """A quiz's questions, and the variant that each pupil gets.

    It is the part of a `Quiz` that an exported page holds, so it needs only the standard library.
    `Quiz` describes its arguments.
    """

    title: str
    seed: str | None
    difficulty: int | None
    convention: str | None
    tolerance: str | None
    feedback: bool
    _items: tuple[QuizItem, ...]
    _former_identity: str | None  # What version 1 knew it by, if that can no longer be worked out.

    def __init__(
        self,
        questions: Iterable[Question | str],
        title: str = "Gear trains",
        *,
        seed: Seed = None,
        difficulty: int | None = None,
        convention: str | None = None,
        feedback: bool = False,
        tolerance: str | None = None,
    ) -> None:
        if not (isinstance(title, str) and read_short_text(title, "A title")):
            raise GearlabError(f"A title is some text, not {quoted(title)}.")
        SeededRandom(seed)  # Refuses what is not a seed.
        what = 'questions, as in [question, "belt"],'
        entries = checks.ordered_items(questions, what, MAX_QUESTIONS)
        if not entries:
            raise GearlabError('A quiz needs at least one question, as in gl.Quiz(["simple"]).')
        convention = read_convention(convention)
        share = read_accuracy(tolerance).tolerance
        seed_text = "" if seed is None else read_short_text(str(seed), "A quiz's seed")
        self.__dict__.update(
            title=read_short_text(title, "A title"),
            seed=seed_text or None,
            difficulty=read_difficulty(difficulty),
            convention=convention,
            tolerance=None if share is None else format_tolerance(share),
            feedback=checks.flag(feedback, "feedback"),
            _items=tuple(
                self._read_item(entry, number, convention)
                for number, entry in enumerate(entries, 1)
            ),
            _former_identity=None,
        )

    def questions(self, name: str | int) -> tuple[Question, ...]:
        """Return a pupil's questions, which are the same on paper, on screen and in marking.

        Args:
            name: The pupil's name or number. Case and spacing do not matter, but accents do.

        Returns:
            The questions in order, each with that pupil's own numbers.

        Examples:
            >>> import gearlab as gl
            >>> quiz = gl.Quiz(["belt"], difficulty=1)
            >>> [quiz.questions(name)[0].answer for name in ["Ada", "ADA", "Ben"]]
            [Fraction(75, 1), Fraction(75, 1), Fraction(900, 1)]
        """
        name = read_name(name)
        if not name_key(name):
            raise GearlabError('A pupil needs a name, as in quiz.questions("Ada").')
        return draw_questions(self._items, self._draw_settings, name)

    def save(self, path: storage.FilePath) -> None:
        """Write the quiz as JSON, so that every later release gives each pupil the same numbers.

        Keep the file from pupils: anyone with it and Python can work out the answers, and one that you
        stated is in it as plain text.

        Args:
            path: The file to write. If writing fails, any file already there is left whole.

        Examples:
            >>> import gearlab as gl
            >>> from tempfile import TemporaryDirectory
            >>> quiz = gl.Quiz(["simple", "belt"], title="Week 2")
            >>> with TemporaryDirectory() as folder:
            ...     quiz.save(f"{folder}/week 2.json")
            ...     print(gl.Quiz.load(f"{folder}/week 2.json") == quiz)
            True
        """
        storage.save(FILE, self._fields | {"former": self._former_identity}, path)

    @classmethod
    def load(cls, path: storage.FilePath) -> Self:
        """Return the quiz that `save` wrote, in this release or an earlier one.

        Args:
            path: The file to read, of up to 50 MB.

        Returns:
            The quiz, which gives each pupil the numbers that it gave before.

        Examples:
            >>> import gearlab as gl
            >>> from tempfile import TemporaryDirectory
            >>> with TemporaryDirectory() as folder:
            ...     gl.Quiz(["simple", "belt"], title="Week 2").save(f"{folder}/week 2.json")
            ...     print(gl.Quiz.load(f"{folder}/week 2.json"))
            <Quiz "Week 2", of 2 questions>
        """

        def make(version: int, questions: Any, former: Any = None, **settings: Any) -> Any:
            entries = checks.ordered_items(questions, "questions", MAX_QUESTIONS)
            migrate = version1.with_braces if version == 1 else None
            items: Any = [file.item_from_json(entry, migrate) for entry in entries]
            paper = cls(items, **settings)
            if migrate:
                former = version1.quiz_digest(paper._fields, entries)
            paper.__dict__["_former_identity"] = former and str(former)
            return paper

        loaded: Self = storage.load(make, FILE, path)
        return loaded

    @staticmethod
    def _named(name: str) -> Question | str:
        """Return the kind of exercise with a name. A `Quiz` knows the bank's names too."""
        return generator_named(name).name

    def _read_item(self, entry: Any, number: int, convention: str | None) -> QuizItem:
        try:
            if isinstance(entry, str):
                entry = self._named(entry)
            if isinstance(entry, Question):
                entry = exercise_of(entry) or spec_of(entry)
            if isinstance(entry, str):
                return entry
            if isinstance(entry, ExerciseSpec):
                return entry._replace(convention=entry.convention or convention)
            if isinstance(entry, QuestionSpec):
                return in_convention(entry, convention)
        except GearlabError as fault:
            raise GearlabError(f"Question {number}: {fault}") from None
        raise GearlabError(
            f"Question {number} is {quoted(entry)}. Give one from gl.question or gl.exercise, a name"
            ' from gl.bank such as "winch", or a kind such as "belt".'
        )

    def __len__(self) -> int:
        return len(self._items)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Paper):
            return NotImplemented
        return storage.canonical_json(self._fields) == storage.canonical_json(other._fields)

    def __hash__(self) -> int:
        return hash(self._identity)

    def __repr__(self) -> str:
        return f"<Quiz {quoted(self.title)}, of {words.counted(len(self), 'question')}>"

    @cached_property
    def _draw_settings(self) -> DrawSettings:
        tolerance = read_accuracy(self.tolerance).tolerance
        return DrawSettings(self.seed, self.difficulty, self.convention, tolerance)

    @cached_property
    def _fields(self) -> dict[str, Any]:
        settings = {name: getattr(self, name) for name in _SETTINGS}
        return settings | {"questions": list(map(file.item_to_json, self._items))}

    @cached_property
    def _identity(self) -> str:
        asked = {
            name: getattr(self, name) for name in ("title", "seed", "difficulty", "convention")
        }
        asked["questions"] = list(map(file.without_marking, self._fields["questions"]))
        return hashlib.sha256(storage.canonical_json(asked).encode()).hexdigest()[:_DIGEST_LENGTH]

    @cached_property
    def _version1_digest(self) -> str:
        return version1.quiz_digest(self._fields)


def identity_of(paper: Paper) -> str:
    """Return what a hand-in knows its quiz by: a digest of what is asked, and not of how it is marked."""
    return paper._identity


def former_identity_of(paper: Paper) -> str:
    """Return what hand-ins and stored work of version 1 know a quiz by."""
    return paper._former_identity or paper._version1_digest


def own_questions(paper: Paper) -> list[QuestionSpec | None]:
    """Return each question as its teacher wrote it, or None for an exercise."""
    return [item if isinstance(item, QuestionSpec) else None for item in paper._items]


def draw_settings_of(paper: Paper) -> DrawSettings:
    """Return the settings that go into each question drawn from a quiz."""
    return paper._draw_settings


def redraw_exercise(paper: Paper, index: int, number: int) -> Question | None:
    """Return the exercise that a number gives, if the question at an index is drawn for each pupil."""
    kind = paper._items[index]
    return quiz_exercise(kind, number, paper._draw_settings) if isinstance(kind, str) else None


def max_marks_of(paper: Paper) -> list[int]:
    """Return the marks for each part of each question."""
    by_question = (
        [part.marks for part in spec.parts] if spec else [1] for spec in own_questions(paper)
    )
    return list(chain.from_iterable(by_question))


def labels_by_question(paper: Paper) -> list[list[PartLabel]]:
    """Return what each question's answers are known by: its number, or else "1a", "1b" and so on."""
    return [
        [f"{number}{letter}" for letter in LETTERS[: len(spec.parts)]]
        if spec and spec.is_lettered
        else [number]
        for number, spec in enumerate(own_questions(paper), 1)
    ]


def labels_of(paper: Paper) -> list[PartLabel]:
    """Return the label of each answer, in order."""
    return list(chain.from_iterable(labels_by_question(paper)))


def by_question(paper: Paper, answers: Sequence[T]) -> list[list[T]]:
    """Return something that there is for each answer, in a list for each question."""
    left = iter(answers)
    return [list(islice(left, len(labels))) for labels in labels_by_question(paper)]


def varies(paper: Paper) -> bool:
    """Return whether a pupil's name sets any numbers."""
    return any(
        isinstance(item, str) or (isinstance(item, QuestionSpec) and item.vary)
        for item in paper._items
    )


def paper_for_export(paper: Paper, keeps_answers: bool) -> Paper:
    """Return only what a page needs. Unless it `keeps_answers`, that is no stated answer and no hint."""
    copy = object.__new__(Paper)
    copy.__dict__.update(
        {name: getattr(paper, name) for name in _SETTINGS},
        _items=without_answers(paper._items, keeps_answers),
        _former_identity=former_identity_of(paper),
    )
    return copy
