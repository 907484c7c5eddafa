"""`gl.Quiz`: a set of questions for a class, to print, to answer on screen, and to mark."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path

from gearlab.classroom.bank.bank import advice_on_name, bank, name_in_bank
from gearlab.classroom.generators import EVERY_KIND, generator_named
from gearlab.classroom.markbook.class_list import read_pupils
from gearlab.classroom.markbook.marks import Marks
from gearlab.classroom.printing.sheet_question import SheetQuestion
from gearlab.classroom.printing.sheets import TEACHER, Papers, SheetSet, write_sheets
from gearlab.classroom.pupil_names import name_key, roster
from gearlab.classroom.question import Question
from gearlab.classroom.quiz import record
from gearlab.classroom.quiz.mark_class import mark_class
from gearlab.classroom.quiz.paper import Paper, max_marks_of
from gearlab.common import storage, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.markup import html_text

_SAMPLE_PUPIL = "A pupil"


class Quiz(Paper):
    """Questions for a class, in which each pupil has their own numbers.

    Print it with `worksheets`, or set it on screen with `gl.AnswerBox(quiz)` or `gl.save_html`. Then
    `mark` the answers. A pupil's numbers depend on the quiz and on their name. Each argument but the
    first can be read back, and `len` counts the questions.

    Args:
        questions: From 1 to 20. Each is from `gl.question`, with any `vary`; a name from `gl.bank`,
            such as "winch"; a kind of exercise, such as "belt", which is drawn for each pupil; or
            from `gl.exercise`, and the same for all.
        title: The heading of the sheets and the answer box, up to 100 characters.
        seed: Text or a whole number. Another gives everyone other numbers. It is never printed.
        difficulty: From 1 to 3, for each question that is given as a kind.
        convention: "driven:driver" or "driver:driven", to call a ratio the gear ratio in each question
            that has no convention of its own. A question from the bank keeps its own.
        feedback: Whether the answer box says what is right or wrong, so that a pupil can try again.
        tolerance: A band round the answer, from "0%" to "50%", for each question that has none.

    Examples:
        >>> import gearlab as gl
        >>> own = gl.question(gl.simple_train(20, 60), "reduction", vary={"B": range(30, 101, 10)})
        >>> quiz = gl.Quiz([own, "compound", "belt"], title="Week 2", difficulty=1)
        >>> [question.kind for question in quiz.questions("Ada")]
        ['reduction', 'compound', 'belt']
    """

    @staticmethod
    def _named(name: str) -> Question | str:
        if name_in_bank(name):
            return bank.get(name)
        try:
            return generator_named(name).name
        except GearlabError:
            said = f"The bank has no {quoted(name)}. {advice_on_name(name)}"
            kinds = words.listed((quoted(kind.name) for kind in EVERY_KIND), "or")
            raise GearlabError(
                f"{said} It is no kind of exercise either, such as {kinds}."
            ) from None

    def worksheets(
        self,
        names: Iterable[str] | storage.FilePath,
        folder: storage.FilePath,
        *,
        together: bool = False,
        overwrite: bool = False,
    ) -> list[Path]:
        """Write each pupil's sheet as HTML, one answer key, and a record of the numbers.

        Each file stands alone: open it in a browser, and print it at 100%, on A4 or Letter. A sheet has
        the marks for each question and room for working, and ten questions of two parts usually fit four
        sides. The key has a table of every pupil's answers, and the working, with the wrong answers to
        look out for.

        Args:
            names: Up to 1,000 pupils: a list, or a class list's text, CSV or xlsx file. Blank names are
                left out. Repeats are numbered, as in "Ada (2)", and that pupil must give their name so.
                Any script is printed as typed, if the computer has a font for it.
            folder: Where to write. The sheets go in `pupils` inside it, and `answer-key.html` and
                `record.json` in `teacher`. Share only `pupils`. No name can put a file outside the
                folder.
            together: Whether the sheets are one file, `sheets.html`. The key then gives each question's
                working once, and not for every pupil. With JavaScript, a pupil with an odd count of
                sides gets a blank one, so that each starts on a new leaf. To print on one side, untick
                the box at the top.
            overwrite: Whether to replace files. Otherwise nothing is written if any of them exists. Each
                keeps its permissions, and a read-only one stops the whole set. Pupils whose sheets were
                printed there before stay in the key and the record, so one sheet can be printed again.

        Returns:
            The paths of the sheets, and then that of the key.

        Examples:
            >>> import gearlab as gl
            >>> from tempfile import TemporaryDirectory
            >>> with TemporaryDirectory() as folder:
            ...     paths = gl.Quiz(["belt"]).worksheets(["Ada", "Ben"], folder)
            >>> [path.name for path in paths]
            ['sheet-Ada.html', 'sheet-Ben.html', 'answer-key.html']
        """
        pupils = read_pupils(names)
        path = Path(storage.read_path(folder, "folder"))
        asked = {pupil: self.questions(pupil.label) for pupil in pupils}
        before = self._printed_before(path, {name_key(pupil.label) for pupil in pupils})
        shown = before | {pupil.label: record.numbers_shown(each) for pupil, each in asked.items()}
        sheets = SheetSet(
            {pupil: list(map(SheetQuestion, questions)) for pupil, questions in asked.items()},
            self.title,
            total=sum(max_marks_of(self)),
            earlier=self._papers_in(before),
            teacher_files={record.FILE_NAME: record.sheet_record_text(self, shown)},
        )
        return write_sheets(sheets, path, together=together, overwrite=overwrite)

    def mark(
        self,
        path: storage.FilePath | list[storage.FilePath],
        names: Iterable[str] | storage.FilePath | None = None,
        *,
        judged: Mapping[tuple[str, int | str], float] | storage.FilePath | None = None,
    ) -> Marks:
        r"""Mark a class's answers, each against the numbers that its pupil was given.

        Hand-ins and the folder of `worksheets` record the numbers that were shown, and are marked
        against those. With only a list of names, the numbers are drawn again. A saved quiz and a kind of
        exercise always draw the same. The variants of a quiz that is made again in code rest on `fit()`,
        so if that rules any out, the notes list those who had the question wrong.

        Args:
            path: An answer sheet, as CSV, zipped CSV or xlsx, with headings such as Name, Q1a and Q2; a
                folder of handed-in files, with the folders inside it; text or a form's responses in
                which hand-ins are pasted; or a list of up to 20 of those, as one class.
            names: The class: best, the folder that `worksheets` wrote; or a list, a text file with a
                name on each line, or a CSV or xlsx file with one column or a heading for the names. An
                answer sheet needs it if the quiz's numbers vary. For hand-ins it is optional, and shows
                who is absent.
            judged: Your own decisions: the file that `gl.MarksWidget` keeps, or that `marks.save` wrote.
                Or else marks by name and question, as in `{("Ada", 3): 1, ("Ada", "1b"): 1.5}`, each in
                halves from 0 to the marks that it is worth. None of them changes another part's
                follow-through.

        Returns:
            The marks, with a note on each thing to check, such as a damaged hand-in or an unknown name.

        Notes:
            - An answer that is written, cannot be read, or was turned into a date or a time by a
              spreadsheet is listed, and has no marks until you judge it. So is one that is close to the
              value, but closer to a mistake. To prevent dates, format the columns as text before typing.
            - A part that follows from an earlier wrong one has its marks, and counts as right.
            - A row is a pupil's if just one name on the list fits it, apart from case, accents, hyphens,
              apostrophes and the order of its words. Otherwise it is held back until you match it, since
              the name sets the numbers. A hand-in with such a name is reported, and marked against the
              numbers that it was shown.
            - If two pupils share a name and only one row has it, that is marked as the first of them,
              with a note.
            - A row with a name and no answers is an absent pupil's.
            - If a pupil answered twice, it is reported, and the later counts or, with no timestamp to
              settle that, the lower row. An empty or unsent try does not count.
            - A file that is damaged or from another quiz is named, and the rest are marked. Another
              title, seed or question makes another quiz, but a corrected answer, formula, mistake, hint,
              mark or tolerance does not. An answer sheet does not say which quiz it is for.

        Examples:
            >>> import gearlab as gl
            >>> from pathlib import Path
            >>> from tempfile import TemporaryDirectory
            >>> quiz = gl.Quiz([gl.question(gl.simple_train(20, 60), "reduction")])
            >>> with TemporaryDirectory() as folder:
            ...     sheet = Path(folder, "answers.csv")
            ...     _ = sheet.write_text("Name,Q1\nAda,3\nBen,1/3")
            ...     marks = quiz.mark(sheet, ["Ada", "Ben", "Cy"])
            >>> marks.scores, marks.absent
            ({'Ada': 1, 'Ben': 0}, ['Cy'])
        """
        return mark_class(self, path, names, judged)

    def _printed_before(self, folder: Path, replaced: set[str]) -> record.SheetRecord:
        """Return the record of this quiz's sheets that are in a folder, and will stay there."""
        try:
            before = record.load_sheet_record(folder / TEACHER / record.FILE_NAME, self)
        except GearlabError:  # There is none, or it is another quiz's.
            return {}
        return {name: shown for name, shown in before.items() if name_key(name) not in replaced}

    def _papers_in(self, printed: record.SheetRecord) -> Papers:
        """Return the sheets that a record tells of, less any whose numbers are not this quiz's."""
        finder = record.VariantFinder(self)
        papers = {}
        for pupil in roster(list(printed)) if printed else ():
            questions = finder.questions(pupil.label, printed.get(pupil.label))
            if all(questions):
                papers[pupil] = [SheetQuestion(each) for each in questions if each]
        return papers

    def _repr_html_(self) -> str:
        items = "".join(
            f"<li>{question._repr_html_()}<p>[{words.counted(question.marks, 'mark')}]</p></li>"
            for question in self.questions(_SAMPLE_PUPIL)
        )
        return f"<h4>{html_text(self.title)}</h4><p>One pupil's questions:</p><ol>{items}</ol>"
