"""A set of questions for a class: to print, to answer on screen, and to mark."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from gearlab.classroom.markbook.class_list import read_pupils
from gearlab.classroom.markbook.marks import Marks
from gearlab.classroom.names import name_key
from gearlab.classroom.quiz import record
from gearlab.classroom.quiz.marking import mark_class
from gearlab.classroom.quiz.paper import Paper, worths_of
from gearlab.classroom.quiz.sheets import TEACHER, SheetQuestion, write_sheets
from gearlab.common import storage, words
from gearlab.common.errors import GearlabError
from gearlab.common.markup import html_text

_SAMPLE = "A pupil"


class Quiz(Paper):
    """Questions for a class, in which each pupil has their own numbers.

    Args:
        questions: From `question` or `exercise`, or kinds such as "belt", which are drawn for each pupil.
        title: The heading of the sheets and the answer box.
        seed: Another gives everyone other numbers. It is never printed.
        difficulty: That of the kinds, from 1 to 3.
        convention: "driven:driver" or "driver:driven", for each question that has none.
        feedback: Whether the answer box says what is right or wrong.
        tolerance: A band round each answer, as in "2%", for each question that has none.

    >>> quiz = Quiz(["compound", "belt"], title="Week 2", seed="week 2", difficulty=1)
    >>> quiz.questions("Ada") == quiz.questions(" ADA ") != quiz.questions("Ben")
    True
    """

    def worksheets(
        self,
        names: Iterable[str] | storage.FilePath,
        folder: storage.FilePath,
        *,
        overwrite: bool = False,
    ) -> list[Path]:
        """Write an HTML sheet for each pupil, one answer key, and a record of the numbers.

        Args:
            names: A list, or a class list's file. Blank names are left out, and repeats are numbered.
            folder: Where to write. The sheets go in `pupils` inside it, and the rest in `teacher`.
            overwrite: Whether to replace files. Otherwise nothing is written if any of them exists.

        Returns:
            The paths of the sheets, and then that of the key.
        """
        pupils, path = read_pupils(names), Path(storage.read_path(folder, "folder"))
        asked = {pupil: self.questions(pupil.label) for pupil in pupils}
        shown = self._printed_before(path, {name_key(pupil.label) for pupil in pupils})
        shown |= {pupil.label: record.numbers_shown(each) for pupil, each in asked.items()}
        return write_sheets(
            {pupil: list(map(SheetQuestion, questions)) for pupil, questions in asked.items()},
            path,
            overwrite,
            title=self.title,
            total=sum(worths_of(self)),
            also={record.FILE_NAME: record.sheet_record_text(self, shown)},
        )

    def mark(
        self,
        path: storage.FilePath,
        names: Iterable[str] | storage.FilePath | None = None,
        *,
        judged: Mapping[tuple[str, int], int] | None = None,
    ) -> Marks:
        """Mark a class's answers.

        Args:
            path: An answer sheet, as CSV, zipped CSV or xlsx; a folder of handed-in files; or a file
                in which hand-ins are pasted.
            names: The class: a list, a class list's file, or the folder that `worksheets` wrote. An
                answer sheet needs it if the quiz's numbers vary.
            judged: Your own marks for some answers, as in `{("Ada", 3): 1}`.

        Returns:
            The marks, with a note on each thing to check.
        """
        return Marks(mark_class(self, path, names, judged))

    def _printed_before(self, folder: Path, replaced: set[str]) -> record.SheetRecord:
        """Return the record of this quiz's sheets that are in a folder, and will stay there."""
        try:
            before = record.load_sheet_record(folder / TEACHER / record.FILE_NAME, self)
        except GearlabError:  # There is none, or it is another quiz's.
            return {}
        return {name: shown for name, shown in before.items() if name_key(name) not in replaced}

    def _repr_html_(self) -> str:
        items = "".join(
            f"<li>{question._repr_html_()}<p>[{words.counted(question.marks, 'mark')}]</p></li>"
            for question in self.questions(_SAMPLE)
        )
        return f"<h4>{html_text(self.title)}</h4><p>One pupil's questions:</p><ol>{items}</ol>"
