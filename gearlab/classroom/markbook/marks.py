"""A class's marks, as users are given them."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gearlab.classroom.answers.marking import Feedback
from gearlab.classroom.markbook import report, spreadsheet
from gearlab.classroom.markbook.results import Results
from gearlab.common import storage
from gearlab.common.dataframes import frame
from gearlab.common.errors import GearlabError, quoted


@dataclass(frozen=True, repr=False, eq=False)
class Marks:
    """A class's marks. It displays as a sentence, a chart and a table. Questions count from 1."""

    _results: Results

    @property
    def scores(self) -> dict[str, int]:
        """The total of each pupil who was marked."""
        return self._results.scores()

    @property
    def feedback(self) -> dict[str, list[Feedback]]:
        """What each pupil would be told of each answer."""
        return {name: [each.feedback for each in row] for name, row in self._results.pupils.items()}

    @property
    def mistakes(self) -> Counter[str]:
        """How often each named mistake was made. An answer that could not be read is not one."""
        return sum(self.mistakes_in.values(), Counter[str]())

    @property
    def mistakes_in(self) -> dict[int, Counter[str]]:
        """The same, for each question."""
        return {number: self._results.mistakes(number) for number in self._results.numbers}

    @property
    def right(self) -> dict[int, int]:
        """How many pupils had each question right."""
        return {number: self._results.right(number) for number in self._results.numbers}

    @property
    def unreadable(self) -> dict[tuple[str, int], str]:
        """What was typed, for each (name, question) that is left for the teacher to judge."""
        return {where: each.typed.text for where, each in self._results.unread().items()}

    @property
    def unknown(self) -> dict[str, str | None]:
        """Each name that fits no one pupil on the class list, with the nearest."""
        return dict(self._results.unknown)

    @property
    def absent(self) -> list[str]:
        """Those on the class list who have not answered."""
        return list(self._results.absent)

    @property
    def notes(self) -> list[str]:
        """A sentence for each thing to check, such as a damaged file or a second answer."""
        return [note.text for note in report.to_check(self._results)]

    def save(self, path: storage.FilePath) -> None:
        """Write a markbook, as .csv or .xlsx. If that fails, any file already there is left whole."""
        target = Path(storage.read_path(path))
        writers = {".csv": spreadsheet.as_csv, ".xlsx": spreadsheet.as_workbook}
        if target.suffix.lower() not in writers:
            raise GearlabError(
                f'A markbook\'s name ends in ".csv" or ".xlsx", unlike {quoted(str(path))}.'
            )
        sources = (source for source in self._results.sources if source.exists())
        if target.exists() and any(map(target.samefile, sources)):
            raise GearlabError(
                f"{path} holds the answers or the names, which would be lost. Choose another name."
            )
        storage.write(writers[target.suffix.lower()](self._results), target)

    def to_frame(self) -> Any:
        """Return the markbook as a pandas DataFrame, with a row for each pupil."""
        (_, *headings), *rows = spreadsheet.rows(self._results)
        columns = {
            str(heading): [row[at] for row in rows] for at, heading in enumerate(headings, 1)
        }
        return frame(columns, "Name", (row[0] for row in rows))

    def __repr__(self) -> str:
        return report.as_text(self._results)

    def _repr_html_(self) -> str:
        return report.as_html(self._results)
