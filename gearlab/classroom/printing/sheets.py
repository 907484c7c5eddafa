"""The pupils' sheets, in one folder, and the answer key in another."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from gearlab.classroom.printing.folder import write_all
from gearlab.classroom.printing.rendering import render
from gearlab.classroom.printing.sheet_question import USUAL_ACCURACY, SheetQuestion
from gearlab.classroom.pupil_names import Pupil
from gearlab.common import checks

PUPILS = "pupils"  # The two folders.
TEACHER = "teacher"
KEY = "answer-key.html"
CLASS_SHEETS = "sheets.html"

Papers = Mapping[Pupil, Sequence[SheetQuestion]]


class SheetSet(NamedTuple):
    """What one call prints."""

    papers: Papers
    title: str = "Gear trains"
    edition: str = ""  # A worksheet's seed.
    total: int | None = None  # The marks in all. With none, the sheets show seeds instead.
    earlier: Papers | None = None  # Those that were printed before, and stay in the key.
    teacher_files: Mapping[str, str] | None = None  # The text of others, by name.


def write_sheets(sheets: SheetSet, folder: Path, *, together: bool, overwrite: bool) -> list[Path]:
    """Write the sheets, in one file or in one each, and the key. Return their paths."""
    is_one_file = checks.flag(together, "together")
    papers = sheets.papers
    files = {CLASS_SHEETS: papers} if is_one_file else {p.file: {p: papers[p]} for p in papers}
    others = sheets.teacher_files or {}
    heading = {"title": sheets.title, "total": sheets.total, "together": is_one_file}

    def pages() -> Iterator[str]:
        for each in files.values():
            yield render("sheets", papers=each, usual_accuracy=USUAL_ACCURACY, **heading)
        everyone = {**(sheets.earlier or {}), **papers}
        worked = dict(islice(papers.items(), 1)) if is_one_file else everyone
        yield render("key", papers=everyone, worked=worked, edition=sheets.edition, **heading)
        yield from others.values()

    names = [f"{PUPILS}/{name}" for name in files]
    names += [f"{TEACHER}/{name}" for name in (KEY, *others)]
    paths = write_all(folder, names, pages(), checks.flag(overwrite, "overwrite"))
    return paths[: len(files) + 1]
