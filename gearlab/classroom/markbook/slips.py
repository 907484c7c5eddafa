"""The slips that are handed back: each pupil's own answers, with the working for any that lost marks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gearlab.classroom import wording
from gearlab.classroom.answers.feedback import is_followed_through
from gearlab.classroom.answers.mistakes import LABELS
from gearlab.classroom.markbook.results import ClassResults, MarkedAnswer, Marker
from gearlab.classroom.markbook.revision import lesson_for
from gearlab.classroom.markbook.submissions import PartLabel
from gearlab.classroom.part import ask_of
from gearlab.classroom.printing.rendering import render
from gearlab.classroom.printing.sheet_question import SheetPart
from gearlab.classroom.question import Question, spec_of


class SlipLine(NamedTuple):
    """What a slip says of one answer."""

    label: PartLabel
    answer: MarkedAnswer
    stem: str = ""  # Its question's, if this is the first part of that which is worked.
    part: SheetPart | None = None  # If it is to be worked.
    mistake: str = ""
    advice: str = ""
    lesson: str = ""


class Slip(NamedTuple):
    """One pupil's slip."""

    name: str
    score: float
    lines: list[SlipLine]


def as_slips(results: ClassResults, marker: Marker) -> bytes:
    """Return every slip, as one HTML file."""
    entries = results.attendance.present
    slips = (
        Slip(name, score, list(_lines(results, name, marker.questions(name, entries[name]))))
        for name, score in results.scores().items()
    )
    total = sum(results.max_marks)
    return render("slips", slips=slips, title=results.quiz.title, total=total).encode()


def _lines(
    results: ClassResults, name: str, questions: Sequence[Question | None]
) -> Iterator[SlipLine]:
    introduced = None  # The last question whose stem has been given.
    for label, place, answer in zip(
        results.labels, results.places, results.pupils[name], strict=True
    ):
        question = questions[place.question]
        given = (answer.unjudged or answer).feedback  # The teacher's mark has no advice with it.
        if not question or answer.feedback.correct:
            follows = is_followed_through(answer.feedback)
            yield SlipLine(label, answer, advice=given.message if follows else "")
            continue
        part, spec = question.parts[place.part], spec_of(question)
        mistake = answer.feedback.mistake if answer.status == "named" else None
        lesson = lesson_for(ask_of(part), mistake, spec, results.quiz.title)
        yield SlipLine(
            label,
            answer,
            stem="" if introduced == place.question else wording.stem_text(spec),
            part=SheetPart(part, question.parts[: place.part]),
            mistake=LABELS.get(mistake or "", ""),
            advice=given.message.removeprefix("Not yet. ") if mistake or given.marks else "",
            lesson=f"the lesson “{lesson.title}”" if lesson else "",
        )
        introduced = place.question
