"""A class's marks, as users are given them."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from gearlab.classroom.answers.feedback import Feedback
from gearlab.classroom.markbook import export, report, slips
from gearlab.classroom.markbook.decisions import Decisions, load_decisions, save_decisions
from gearlab.classroom.markbook.results import ClassResults, Marker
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

    _marker: Marker
    _results: ClassResults

    @property
    def scores(self) -> dict[str, float]:
        r"""The total of each pupil who was marked, by name. It is an int unless you have given a half.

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
        return dict(self._results.attendance.unknown)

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
        r"""Write a markbook, the slips to hand back, or your decisions. The name's ending says which.

        A markbook has a row for each pupil, in the order of the class list. A mark is empty if the pupil
        has not answered, or if it is yours to judge, when a workbook has it and its total in yellow.
        What pupils typed stays text. So in CSV an apostrophe goes before anything that a spreadsheet
        could take for a formula or a date, though not before a plain ID such as 007.

        Args:
            path: A name that ends in one of these. If writing fails, any file already there is left
                whole.

                - ".xlsx": a markbook. The sheet Marks has names, any emails or IDs that came with the
                  answers, totals and marks. Detail has each answer with the right one and its feedback,
                  and the notes on each pupil. Notes has all that there is to check, if anything.
                - ".csv": that first sheet, for a gradebook to import, with any notes on a pupil.
                - ".html": a slip for each pupil who was marked, each on a new leaf. It has what they put
                  and the right answers and, where they lost marks, the question, the mistake, the
                  working with their own numbers, and any lesson to go back to. It holds the whole class,
                  so print it, and do not share it.
                - ".json": your decisions, for `quiz.mark(…, judged=path)`.

        Raises:
            GearlabError: If the path is that of the answers or the class list or, for decisions, of
                a file that holds something else.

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
            Name,Total,Out of,Q1
            Ada,1,1,1
        """
        target = Path(storage.read_path(path))
        results = self._results
        ending = target.suffix.lower()
        if ending not in (".xlsx", ".csv", ".html", ".json"):
            raise GearlabError(
                'A markbook\'s name ends in ".csv" or ".xlsx", that of the slips in ".html", and that'
                f' of your decisions in ".json", unlike {quoted(str(path))}.'
            )
        sources = (source for source in results.sources if source.exists())
        if target.exists() and any(map(target.samefile, sources)):
            raise GearlabError(
                f"{path} holds the answers or the names, which would be lost. Choose another name."
            )
        if ending == ".json":
            _check_holds_decisions(target, results)
            save_decisions(results.decisions, results.quiz, target)
        elif ending == ".html":
            storage.write(slips.as_slips(results, self._marker), target)
        else:
            write = export.as_csv if ending == ".csv" else export.as_workbook
            storage.write(write(results), target)

    def to_frame(self) -> DataFrame:
        r"""Return the markbook as a table for pandas, which must be installed.

        Returns:
            A DataFrame with a row for each pupil, by name, and the columns of the sheets Marks and Detail.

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
        columns = export.every_column(self._results)
        names = columns.pop("Name")
        return make_dataframe(columns, "Name", names)

    def __repr__(self) -> str:
        return report.as_text(self._results)

    def _repr_html_(self) -> str:
        return report.as_html(self._results)


def results_of(marks: Marks) -> ClassResults:
    """Return all that some marks hold."""
    return marks._results


def marker_of(marks: Marks) -> Marker:
    """Return what gave some marks."""
    return marks._marker


def with_decisions(marks: Marks, decisions: Decisions) -> Marks:
    """Return the marks that the same answers get, with these decisions in place of their own."""
    return Marks(marks._marker, marks._marker.results(decisions))


def _check_holds_decisions(path: Path, results: ClassResults) -> None:
    """Refuse to replace a quiz, a hand-in or another quiz's decisions, whose names end alike."""
    try:
        if path.exists():
            load_decisions(path, results.quiz)
    except GearlabError:
        raise GearlabError(
            f"{path} is not this quiz's decisions, and would be lost. Choose another name."
        ) from None
