"""The widget in which a teacher judges a class's answers."""

from __future__ import annotations

from typing import Any

from gearlab.classroom.markbook.marks import Marks
from gearlab.presenters.marks import MarksPresenter
from gearlab.widgets.base import PresenterTrait, PresenterWidget


class MarksWidget(PresenterWidget):
    r"""A widget in which you decide, by click or by key, all that marking has left to you.

    That is each name in doubt, each repeat, and each answer that is written, could not be read or is a
    close call. Answers that differ only in case or a full stop, and have the same key, are judged
    together. Choose a pupil to overrule any of their marks, in halves too, even those from `judged=`.

    Each decision is written at once to a file named after the quiz, such as
    `decisions-Week-2-1a2b3c.json`. That lies beside the answer sheet or, since pupils may be able to
    write near a folder of hand-ins, in the working folder. A new widget starts from it, and `quiz.mark`
    takes it as `judged=`. A decision outlasts a sheet that is sorted or downloaded again. If that pupil
    sends another answer, it is put to you again.

    Args:
        marks: The result of `quiz.mark`.
        **options: ipywidgets' own arguments, such as `layout=`.

    Attributes:
        marks: The marks with every decision so far, to save. Assign others to judge those.

    Examples:
        >>> import gearlab as gl
        >>> from pathlib import Path
        >>> from tempfile import TemporaryDirectory
        >>> quiz = gl.Quiz([gl.question(gl.simple_train(20, 60), "reduction")])
        >>> with TemporaryDirectory() as folder:
        ...     _ = Path(folder, "a.csv").write_text("Name,Q1\nAda,3\nBen,three")
        ...     judging = gl.MarksWidget(quiz.mark(Path(folder, "a.csv")))
        >>> judging.marks.unreadable
        {('Ben', 1): 'three'}
    """

    marks = PresenterTrait[Marks]("The marks with every decision so far.")

    def __init__(self, marks: Marks, **options: Any) -> None:
        super().__init__(MarksPresenter(marks), **options)
