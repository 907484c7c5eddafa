"""A class's marks, as users are given them."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from gearlab.classroom.answers.feedback import Feedback
from gearlab.classroom.markbook import export, report
from gearlab.classroom.markbook.results import ClassResults
from gearlab.classroom.markbook.submissions import PartLabel
from gearlab.common import storage
from gearlab.common.dataframes import make_dataframe
from gearlab.common.errors import GearlabError, quoted

if TYPE_CHECKING:
    from pandas import DataFrame  # type: ignore[import-untyped, unused-ignore]


@dataclass(frozen=True, repr=False, eq=False)
class Marks:
    r"""A class's marks, from `quiz.mark`. Questions count from 1, and a part is known as "1a".

    It displays the mean, the commonest mistake, what to check, a chart, and a row for each pupil.

    Examples:
        >>> import gearlab as gl
        >>> from pathlib import Path
        >>> from tempfile import TemporaryDirectory
        >>> quiz = gl.Quiz([gl.question(gl.simple_train(20, 60), "reduction")])
        >>> with TemporaryDirectory() as folder:
        ...     _ = Path(folder, "a.csv").write_text("Name,Q1\nAda,3\nBen,1/3")
        ...     marks = quiz.mark(Path(folder, "a.csv"))
        >>> marks
        1 of 2 had question 1 upside down. The mean of 2 pupils is 0.5 out of 1.
        <BLANKLINE>
        Question      Right   Mistakes
        1. Reduction  1 of 2  1 upside down
        <BLANKLINE>
        Name  Out of 1  Q1
        Ada   1         ✓
        Ben   0         ✗ upside down
    """

    _results: ClassResults

    @property
    def scores(self) -> dict[str, int]:
        r"""The total of each pupil who was marked, by name.

        Examples:
            >>> import gearlab as gl
            >>> from pathlib import Path
            >>> from tempfile import TemporaryDirectory
            >>> quiz = gl.Quiz([gl.question(gl.simple_train(20, 60), "reduction")])
            >>> with TemporaryDirectory() as folder:
            ...     _ = Path(folder, "a.csv").write_text("Name,Q1\nAda,3\nBen,1/3")
            ...     marks = quiz.mark(Path(folder, "a.csv"))
            >>> marks.scores
            {'Ada': 1, 'Ben': 0}
        """
        return self._results.scores()

    @property
    def feedback(self) -> dict[str, list[Feedback]]:
        r"""The feedback on each pupil's answers, by name and in the order of the questions and parts.

        Examples:
            >>> import gearlab as gl
            >>> from pathlib import Path
            >>> from tempfile import TemporaryDirectory
            >>> quiz = gl.Quiz([gl.question(gl.simple_train(20, 60), "reduction")])
            >>> with TemporaryDirectory() as folder:
            ...     _ = Path(folder, "a.csv").write_text("Name,Q1\nAda,3")
            ...     marks = quiz.mark(Path(folder, "a.csv"))
            >>> marks.feedback
            {'Ada': [Correct. The reduction is 3.]}
        """
        return {name: [each.feedback for each in row] for name, row in self._results.pupils.items()}

    @property
    def mistakes(self) -> Counter[str]:
        r"""The number of times that each named mistake was made. An unreadable answer is not one.

        Examples:
            >>> import gearlab as gl
            >>> from pathlib import Path
            >>> from tempfile import TemporaryDirectory
            >>> quiz = gl.Quiz([gl.question(gl.simple_train(20, 60), "reduction")])
            >>> with TemporaryDirectory() as folder:
            ...     _ = Path(folder, "a.csv").write_text("Name,Q1\nAda,1/3\nBen,1/3")
            ...     marks = quiz.mark(Path(folder, "a.csv"))
            >>> marks.mistakes
            Counter({'upside_down': 2})
        """
        return sum(self.mistakes_in.values(), Counter[str]())

    @property
    def mistakes_in(self) -> dict[PartLabel, Counter[str]]:
        r"""The count of each named mistake, by question or part.

        Examples:
            >>> import gearlab as gl
            >>> from pathlib import Path
            >>> from tempfile import TemporaryDirectory
            >>> quiz = gl.Quiz([gl.question(gl.simple_train(20, 60), "reduction")])
            >>> with TemporaryDirectory() as folder:
            ...     _ = Path(folder, "a.csv").write_text("Name,Q1\nAda,1/3\nBen,1/3")
            ...     marks = quiz.mark(Path(folder, "a.csv"))
            >>> marks.mistakes_in
            {1: Counter({'upside_down': 2})}
        """
        return {number: self._results.mistakes(number) for number in self._results.labels}

    @property
    def right(self) -> dict[PartLabel, int]:
        r"""The number of pupils who were right, by question or part.

        Examples:
            >>> import gearlab as gl
            >>> from pathlib import Path
            >>> from tempfile import TemporaryDirectory
            >>> quiz = gl.Quiz([gl.question(gl.simple_train(20, 60), "reduction")])
            >>> with TemporaryDirectory() as folder:
            ...     _ = Path(folder, "a.csv").write_text("Name,Q1\nAda,3\nBen,3:1")
            ...     marks = quiz.mark(Path(folder, "a.csv"))
            >>> marks.right
            {1: 2}
        """
        return {number: self._results.right(number) for number in self._results.labels}

    @property
    def unreadable(self) -> dict[tuple[str, PartLabel], str]:
        r"""The written answers, and those that could not be read, by (name, question), for `judged=`.

        Examples:
            >>> import gearlab as gl
            >>> from pathlib import Path
            >>> from tempfile import TemporaryDirectory
            >>> quiz = gl.Quiz([gl.question(gl.simple_train(20, 60), "reduction")])
            >>> with TemporaryDirectory() as folder:
            ...     _ = Path(folder, "a.csv").write_text("Name,Q1\nAda,3 or 4")
            ...     marks = quiz.mark(Path(folder, "a.csv"))
            >>> marks.unreadable
            {('Ada', 1): '3 or 4'}
        """
        return {where: each.typed.text for where, each in self._results.unread().items()}

    @property
    def unknown(self) -> dict[str, str | None]:
        r"""The names that fit no one pupil on the class list, each with the nearest on it, or None.

        Examples:
            >>> import gearlab as gl
            >>> from pathlib import Path
            >>> from tempfile import TemporaryDirectory
            >>> quiz = gl.Quiz([gl.question(gl.simple_train(20, 60), "reduction")])
            >>> with TemporaryDirectory() as folder:
            ...     _ = Path(folder, "a.csv").write_text("Name,Q1\nAdda,3")
            ...     marks = quiz.mark(Path(folder, "a.csv"), ["Ada", "Ben"])
            >>> marks.unknown
            {'Adda': 'Ada'}
        """
        return dict(self._results.unknown)

    @property
    def absent(self) -> list[str]:
        r"""The pupils on the class list who have no answers that are known to be theirs.

        Examples:
            >>> import gearlab as gl
            >>> from pathlib import Path
            >>> from tempfile import TemporaryDirectory
            >>> quiz = gl.Quiz([gl.question(gl.simple_train(20, 60), "reduction")])
            >>> with TemporaryDirectory() as folder:
            ...     _ = Path(folder, "a.csv").write_text("Name,Q1\nAda,3")
            ...     marks = quiz.mark(Path(folder, "a.csv"), ["Ada", "Ben"])
            >>> marks.absent
            ['Ben']
        """
        return list(self._results.absent)

    @property
    def notes(self) -> list[str]:
        r"""A sentence for each thing to check, such as a damaged file or a second answer.

        Examples:
            >>> import gearlab as gl
            >>> from pathlib import Path
            >>> from tempfile import TemporaryDirectory
            >>> quiz = gl.Quiz([gl.question(gl.simple_train(20, 60), "reduction")])
            >>> with TemporaryDirectory() as folder:
            ...     _ = Path(folder, "a.csv").write_text("Name,Q1\nAda,4\nAda,3")
            ...     marks = quiz.mark(Path(folder, "a.csv"))
            >>> marks.notes
            ['Ada answered twice, in row 2 and row 3. The last counts.']
        """
        return [note.text for note in report.notes_to_check(self._results)]

    def save(self, path: storage.FilePath) -> None:
        r"""Write a markbook, with a row for each pupil: marks, answers, feedback and notes.

        A mark is empty if it is yours to judge, or if the pupil has not answered.

        Args:
            path: A name that ends in ".csv" or ".xlsx". If writing fails, any file already there is
                left whole.

        Raises:
            GearlabError: If the path is that of the answers or the class list.

        Examples:
            >>> import gearlab as gl
            >>> from pathlib import Path
            >>> from tempfile import TemporaryDirectory
            >>> quiz = gl.Quiz([gl.question(gl.simple_train(20, 60), "reduction")])
            >>> with TemporaryDirectory() as folder:
            ...     _ = Path(folder, "a.csv").write_text("Name,Q1\nAda,3")
            ...     marks = quiz.mark(Path(folder, "a.csv"))
            ...     marks.save(Path(folder, "marks.csv"))
            ...     print(Path(folder, "marks.csv").read_text("utf-8-sig"))
            Name,Total,Out of,To judge,Q1,Q1 answer,Q1 right answer,Q1 feedback,Notes
            Ada,1,1,0,1,3,3,Correct. The reduction is 3.,
        """
        target = Path(storage.read_path(path))
        writers = {".csv": export.as_csv, ".xlsx": export.as_workbook}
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

    def to_frame(self) -> DataFrame:
        r"""Return the markbook as a table for pandas, which must be installed.

        Returns:
            A DataFrame with a row for each pupil, by name, and the columns that `save` writes.

        Examples:
            >>> import gearlab as gl
            >>> from pathlib import Path
            >>> from tempfile import TemporaryDirectory
            >>> quiz = gl.Quiz([gl.question(gl.simple_train(20, 60), "reduction")])
            >>> with TemporaryDirectory() as folder:
            ...     _ = Path(folder, "a.csv").write_text("Name,Q1\nAda,3\nBen,1/3")
            ...     marks = quiz.mark(Path(folder, "a.csv"))
            >>> marks.to_frame()["Total"].to_dict()
            {'Ada': 1, 'Ben': 0}
        """
        headings, *rows = export.rows(self._results)
        columns = {}
        for index, heading in enumerate(headings[1:], 1):  # The first column has the names.
            columns[str(heading)] = [row[index] for row in rows]
        return make_dataframe(columns, "Name", (row[0] for row in rows))

    def __repr__(self) -> str:
        return report.as_text(self._results)

    def _repr_html_(self) -> str:
        return report.as_html(self._results)
