"""The reading of all that `quiz.mark` is given: the answers, the class, and the teacher's decisions."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from gearlab.classroom.markbook.class_list import ClassList, read_pupils
from gearlab.classroom.markbook.decisions import load_decisions
from gearlab.classroom.markbook.judged import read_judged
from gearlab.classroom.markbook.marks import Marks
from gearlab.classroom.markbook.read_tables import nearest_file
from gearlab.classroom.markbook.register import make_register
from gearlab.classroom.markbook.submissions import SubmissionBatch
from gearlab.classroom.printing.sheets import TEACHER
from gearlab.classroom.pupil_names import printable
from gearlab.classroom.quiz import record
from gearlab.classroom.quiz.class_marker import ClassMarker
from gearlab.classroom.quiz.collecting import collect_answers
from gearlab.classroom.quiz.paper import Paper, varies
from gearlab.classroom.quiz.record import SheetRecord, load_sheet_record
from gearlab.common import checks, storage, words
from gearlab.common.errors import GearlabError

_MAX_PATHS = 20
_NEEDS_NAMES = (
    "Each pupil's numbers come from their name, so one that is spelt another way would be marked"
    ' against the wrong ones. Give the class list too: names=["Ada", "Ben"], names="class.csv", or'
    " the folder that quiz.worksheets wrote."
)


def mark_class(paper: Paper, path: Any, names: Any, judged: Any) -> Marks:
    """Read and mark a class's answers."""
    paths = checks.ordered_items(path, "path", _MAX_PATHS) if isinstance(path, list | tuple) else ()
    paths = paths or (path,)
    files = (*paths, names) if isinstance(names, str | os.PathLike) else paths
    sources = [Path(storage.read_path(file)).absolute() for file in files]
    class_list, printed = _read_class(names, paper)
    batch = SubmissionBatch([], [])
    for each in paths:
        with _naming_faults(each):
            found = _read_answers(Path(storage.read_path(each)), paper, class_list)
        if len(paths) > 1:
            found = _placed_in(found, printable(Path(each).name))
        batch = SubmissionBatch(batch.entries + found.entries, batch.notes + found.notes)
    with _naming_faults(words.listed(paths)):
        register = make_register(batch, class_list)
    marker = ClassMarker(paper, register, printed, sources)
    results = marker.results({})
    if isinstance(judged, str | os.PathLike):
        results = marker.results(load_decisions(judged, results.quiz))
    elif judged is not None:
        results = marker.results(read_judged(judged, results))
    return Marks(marker, results)


@contextmanager
def _naming_faults(path: storage.FilePath) -> Iterator[None]:
    try:
        yield
    except OSError as fault:
        nearest = nearest_file(Path(storage.read_path(path)))
        said = f"Could not mark {path}: {fault.strerror}. {nearest}"
        raise GearlabError(said.strip()) from None
    except GearlabError as fault:
        raise GearlabError(f"Could not mark {path}. {fault}") from None


def _placed_in(batch: SubmissionBatch, name: str) -> SubmissionBatch:
    """Return what was read from one of several files or folders, with its name wherever it is cited."""
    return SubmissionBatch(
        [entry._replace(where=f"{entry.where} of {name}") for entry in batch.entries],
        [note._replace(text=f"In {name}: {note.text}") for note in batch.notes],
    )


def _read_class(names: Any, paper: Paper) -> tuple[ClassList | None, SheetRecord]:
    """Return the class list, and what its sheets showed if `names` is their folder."""
    if names is None:
        return None, {}
    path = Path(storage.read_path(names)) if isinstance(names, str | os.PathLike) else None
    if path and os.path.isdir(path):
        # The folder may be the whole set's, or either of the two inside it.
        places = (folder / TEACHER / record.FILE_NAME for folder in (path, path.resolve().parent))
        records = [place for place in places if os.path.isfile(place)]
        if not records:
            raise GearlabError(
                f"{names} has no {TEACHER}/{record.FILE_NAME}, which quiz.worksheets writes. Give"
                " that folder, or the class list."
            )
        path = records[0]
    if path and path.name == record.FILE_NAME:
        printed = load_sheet_record(path, paper)
        return ClassList(list(printed)), printed
    return ClassList([pupil.label for pupil in read_pupils(names)]), {}


def _read_answers(path: Path, paper: Paper, class_list: ClassList | None) -> SubmissionBatch:
    batch = collect_answers(path, paper)
    if not (batch.entries or batch.notes):
        raise GearlabError("There are no answers in it.")
    is_a_sheet = not all(entry.is_handed_in for entry in batch.entries)
    if is_a_sheet and varies(paper) and not class_list:
        raise GearlabError(_NEEDS_NAMES)
    return batch
