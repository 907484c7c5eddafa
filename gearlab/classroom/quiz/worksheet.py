"""`gl.worksheet`: practice sheets of exercises, each with the seed that gives it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from gearlab.classroom.generators import generator_named
from gearlab.classroom.generators.exercise import exercise
from gearlab.classroom.markbook.class_list import listed_names
from gearlab.classroom.printing.sheet_question import SheetQuestion
from gearlab.classroom.printing.sheets import SheetSet, write_sheets
from gearlab.classroom.pupil_names import Pupil, read_short_text, roster
from gearlab.classroom.question import Question
from gearlab.classroom.quiz.paper import MAX_QUESTIONS
from gearlab.common import checks, storage
from gearlab.common.errors import GearlabError
from gearlab.common.seeded_random import Seed, SeededRandom

USUAL_KINDS = ("direction", "simple", "compound", "missing_gear", "planetary")
"""Further kinds do not join these, so that a class keeps the sheets that it had."""


def worksheet(
    names: Iterable[str] | storage.FilePath,
    folder: storage.FilePath,
    *,
    kinds: Sequence[str] = USUAL_KINDS,
    seed: Seed = None,
    together: bool = False,
    overwrite: bool = False,
) -> list[Path]:
    """Write an HTML sheet of practice exercises for each pupil, and one answer key.

    Each question has its seed beside it, with which a pupil can check their work, or look the answer up,
    in `gl.exercise`. That is their name and then your `seed`, as in "Ada (2) week 2", with " #2" added
    for a second question of one kind. For sheets that are to be marked, use `gl.Quiz`.

    Args:
        names: Up to 1,000 pupils: a list, or a class list's text, CSV or xlsx file. Blank names are
            left out, and repeats are numbered, as in "Ada (2)".
        folder: Where to write. The sheets go in `pupils` inside it, and the key in `teacher`.
        kinds: From 1 to 20 of the kinds that `gl.exercise` takes. Repeat one for more of it, as in
            `["simple"] * 4`. The usual five fill two sides of A4 or Letter.
        seed: Text such as "week 2", which follows each pupil's name, and gives everyone new questions.
        together: Whether the sheets are one file, in which each pupil starts on a new leaf. The key
            then gives each question's working once, and not for every pupil.
        overwrite: Whether to replace files. Otherwise nothing is written if any of them exists.

    Returns:
        The paths of the sheets, and then that of the key.

    Examples:
        >>> import gearlab as gl
        >>> from tempfile import TemporaryDirectory
        >>> with TemporaryDirectory() as folder:
        ...     paths = gl.worksheet(["Ada", "Ben"], folder, kinds=["simple", "belt"])
        >>> [path.name for path in paths]
        ['sheet-Ada.html', 'sheet-Ben.html', 'answer-key.html']
    """
    pupils = roster(listed_names(names))
    asked = [
        generator_named(kind).name for kind in checks.ordered_items(kinds, "kinds", MAX_QUESTIONS)
    ]
    if not asked:
        raise GearlabError('A sheet needs at least one question, as in kinds=["simple"].')
    SeededRandom(seed)  # Refuses what is not a seed.
    edition = "" if seed is None else read_short_text(str(seed), "A worksheet's seed")
    path = Path(storage.read_path(folder, "folder"))
    papers = {pupil: list(_sheet_questions(pupil, asked, edition)) for pupil in pupils}
    return write_sheets(
        SheetSet(papers, edition=edition), path, together=together, overwrite=overwrite
    )


def _sheet_questions(pupil: Pupil, kinds: Sequence[str], edition: str) -> Iterator[SheetQuestion]:
    tries: Counter[str] = Counter()
    asked: list[Question] = []
    for kind in kinds:
        while True:
            tries[kind] += 1
            repeat = f"#{tries[kind]}" if tries[kind] > 1 else ""
            seed = " ".join(part for part in (pupil.label, edition, repeat) if part)
            question = exercise(kind, seed)
            if question not in asked:
                break
        asked.append(question)
        yield SheetQuestion(question, seed)
