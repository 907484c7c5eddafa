"""A quiz's questions, and the variant that each pupil gets. This needs only the standard library."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, Self

from gearlab.classroom.answers.accuracy import percentage, read_accuracy
from gearlab.classroom.generators import kind_called
from gearlab.classroom.generators.exercise import MOST_DRAWS, generate, read_difficulty
from gearlab.classroom.names import name_key, one_line, read_name
from gearlab.classroom.question import ExerciseSpec, Question, exercise_of, question_of, spec_of
from gearlab.classroom.quiz import file, version1
from gearlab.classroom.quiz.file import FILE, Item
from gearlab.classroom.scenario.ratio import read_convention
from gearlab.classroom.spec import QuestionSpec
from gearlab.common import checks, storage, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.seeded_random import Seed, SeededRandom

MAX_QUESTIONS = 20
_MOST_REPEATS = 30  # Throws for a question unlike those before it. A small stock may have none.
_SETTINGS = ("title", "seed", "difficulty", "convention", "tolerance", "feedback")


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Paper:
    """A quiz's questions, and the variant that each pupil gets. A page holds one of these."""

    title: str
    seed: str | None
    """Another seed gives every pupil other numbers."""
    difficulty: int | None
    """That of each question which is given as a kind."""
    convention: str | None
    """That of each question which has none of its own."""
    tolerance: str | None
    """That of each question which has none of its own."""
    feedback: bool
    """Whether an answer box says what is right or wrong."""
    _items: tuple[Item, ...]
    _former: str | None  # What version 1 knew it by, if that can no longer be worked out.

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
        if not (isinstance(title, str) and one_line(title, "A title")):
            raise GearlabError(f"A title is some text, not {quoted(title)}.")
        SeededRandom(seed)  # Refuses what is not a seed.
        what = 'questions, as in [question, "belt"],'
        entries = checks.items(questions, what, MAX_QUESTIONS)
        if not entries:
            raise GearlabError('A quiz needs at least one question, as in gl.Quiz(["simple"]).')
        convention, band = read_convention(convention), read_accuracy(tolerance).tolerance
        self.__dict__.update(
            title=one_line(title, "A title"),
            seed=None if seed is None else one_line(str(seed), "A quiz's seed") or None,
            difficulty=read_difficulty(difficulty),
            convention=convention,
            tolerance=None if band is None else percentage(band),
            feedback=checks.flag(feedback, "feedback"),
            _items=tuple(
                _item(entry, number, convention) for number, entry in enumerate(entries, 1)
            ),
            _former=None,
        )

    def questions(self, name: str | int) -> tuple[Question, ...]:
        """Return a pupil's questions, which are the same on paper, on screen and in marking.

        Args:
            name: The pupil's name. Its case and spacing do not matter, but its accents do.
        """
        if not (key := name_key(read_name(name))):
            raise GearlabError('A pupil needs a name, as in quiz.questions("Ada").')
        asked: list[Question] = []
        for number, item in enumerate(self._items, 1):
            # A digest, so that no seed that a pupil could type gives the same dice.
            said = f"quiz\n{name_key(self.seed or '')}\n{key}\n{number}"
            rng = SeededRandom(hashlib.sha256(said.encode()).hexdigest())
            draws = (self._drawn(item, rng) for _ in range(_MOST_REPEATS))
            asked.append(
                next((each for each in draws if each not in asked), None) or self._drawn(item, rng)
            )
        return tuple(asked)

    def save(self, path: storage.FilePath) -> None:
        """Write the quiz as JSON, with the variants of your own questions.

        Args:
            path: The file to write. If writing fails, any file already there is left whole.
        """
        storage.save(FILE, self._fields | {"former": self._former}, path)

    @classmethod
    def load(cls, path: storage.FilePath) -> Self:
        """Return the quiz that `save` wrote, in this release or an earlier one.

        Args:
            path: The file to read.
        """

        def make(version: int, questions: Any, former: Any = None, **settings: Any) -> Any:
            entries = checks.items(questions, "questions", MAX_QUESTIONS)
            migrate = version1.with_braces if version == 1 else None
            items: Any = [file.restored(entry, migrate) for entry in entries]
            paper = cls(items, **settings)
            if migrate:
                former = version1.quiz_digest(paper._fields, entries)
            paper.__dict__["_former"] = former and str(former)
            return paper

        loaded: Self = storage.load(make, FILE, path)
        return loaded

    def __len__(self) -> int:
        return len(self._items)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Paper):
            return NotImplemented
        return storage.canonical(self._fields) == storage.canonical(other._fields)

    def __hash__(self) -> int:
        return hash(self._identity)

    def __repr__(self) -> str:
        return f"<Quiz {quoted(self.title)}, of {words.counted(len(self), 'question')}>"

    def _drawn(self, item: Item, rng: SeededRandom) -> Question:
        if isinstance(item, str):
            return self._exercise(item, rng.below(MOST_DRAWS))
        if isinstance(item, ExerciseSpec):
            return generate(item, self._band)
        return posed(self, item.variant(rng.choice(item.selection.variants)) if item.vary else item)

    def _exercise(self, kind: str, number: int) -> Question:
        spec = ExerciseSpec(kind, number, self.difficulty, self.convention)
        return generate(spec, self._band)

    @cached_property
    def _band(self) -> Fraction | None:
        """Its `tolerance`, as a share of the answer."""
        return read_accuracy(self.tolerance).tolerance

    @cached_property
    def _fields(self) -> dict[str, Any]:
        settings = {name: getattr(self, name) for name in _SETTINGS}
        return settings | {"questions": list(map(file.stored, self._items))}

    @cached_property
    def _identity(self) -> str:
        asked = {
            name: getattr(self, name) for name in ("title", "seed", "difficulty", "convention")
        }
        asked["questions"] = list(map(file.as_asked, self._fields["questions"]))
        return hashlib.sha256(storage.canonical(asked).encode()).hexdigest()[:16]

    @cached_property
    def _first_digest(self) -> str:
        return version1.quiz_digest(self._fields)


def identity_of(paper: Paper) -> str:
    """Return what a hand-in knows its quiz by: a digest of what is asked, and not of how it is marked."""
    return paper._identity


def former_identity_of(paper: Paper) -> str:
    """Return what hand-ins and stored work of version 1 know a quiz by."""
    return paper._former or paper._first_digest


def own_questions(paper: Paper) -> list[QuestionSpec | None]:
    """Return each question as its teacher wrote it, or None for an exercise."""
    return [item if isinstance(item, QuestionSpec) else None for item in paper._items]


def posed(paper: Paper, spec: QuestionSpec) -> Question:
    """Return a teacher's own question, with the quiz's tolerance unless it has its own."""
    if paper.tolerance and spec.accuracy.tolerance is None:
        spec = replace(spec, accuracy=spec.accuracy._replace(tolerance=paper._band))
    return question_of(spec)


def redrawn(paper: Paper, index: int, number: int) -> Question | None:
    """Return the exercise that a number gives, if the question at an index is drawn for each pupil."""
    kind = paper._items[index]
    return paper._exercise(kind, number) if isinstance(kind, str) else None


def worths_of(paper: Paper) -> list[int]:
    """Return the marks for each question."""
    return [spec.marks if spec else 1 for spec in own_questions(paper)]


def varies(paper: Paper) -> bool:
    """Return whether a pupil's name sets any numbers."""
    return any(
        isinstance(item, str) or (isinstance(item, QuestionSpec) and item.vary)
        for item in paper._items
    )


def for_a_page(paper: Paper) -> Paper:
    """Return only what a page needs. With no feedback, that is no stated answer and no hint."""
    hints = [spec and spec.hint for spec in own_questions(paper)]

    def bare(item: Item) -> Item:
        if paper.feedback or not isinstance(item, QuestionSpec):
            return item
        # A draw is thrown again if it repeats a question, so hints that differ must still do so.
        hint = item.hint and str(hints.index(item.hint))
        return replace(item, ask=item.ask.without_its_answer(), hint=hint)

    copy = object.__new__(Paper)
    copy.__dict__.update(
        {name: getattr(paper, name) for name in _SETTINGS},
        _items=tuple(map(bare, paper._items)),
        _former=former_identity_of(paper),
    )
    return copy


def _item(entry: Any, number: int, convention: str | None) -> Item:
    if isinstance(entry, Question):
        entry = exercise_of(entry) or spec_of(entry)
    try:
        if isinstance(entry, str):
            return kind_called(entry).name
        if isinstance(entry, ExerciseSpec):
            return entry._replace(convention=entry.convention or convention)
        if isinstance(entry, QuestionSpec):
            return entry.in_convention(convention)
    except GearlabError as fault:
        raise GearlabError(f"Question {number}: {fault}") from None
    raise GearlabError(
        f"Question {number} is {quoted(entry)}. Give one from gl.question or"
        ' gl.exercise, or a kind such as "belt".'
    )
