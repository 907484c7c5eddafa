"""A class's marks in sentences, tables and a chart."""

import textwrap
from collections import Counter
from collections.abc import Iterator

from gearlab.classroom.answers.feedback import is_followed_through
from gearlab.classroom.answers.mistakes import CLASS_SUMMARIES, STAGE
from gearlab.classroom.asks.written import MAX_LENGTH as MAX_WRITTEN
from gearlab.classroom.markbook.results import AnswerStatus, ClassResults, MarkedAnswer
from gearlab.classroom.markbook.submissions import Note, PartLabel
from gearlab.common import words
from gearlab.common.errors import quoted
from gearlab.common.markup import html_text, scrollable
from gearlab.common.tables import html_table, text_table
from gearlab.drawing.charts.bars import Bar, Share, stacked_bars
from gearlab.drawing.core.still_view import html_image

MAX_SHOWN = 60  # Pupils, and things to check. The markbook has them all.
_MAX_ADVICE_SHOWN = 30  # Characters.

_SHARES: dict[AnswerStatus, Share] = {
    "right": Share("right", "good"),
    "named": Share("with a named mistake", "fault"),
    "wrong": Share("wrong otherwise", "still"),
    "unread": Share("to judge", "gold"),
    "blank": Share("blank", None),
}
_SIGNS = {"right": "✓", "wrong": "✗", "unread": "?", "blank": "–"}


def summary(results: ClassResults) -> str:
    """Return the commonest mistake, and the mean."""
    count = len(results.pupils)
    if not count:
        return "Nobody has been marked."
    mean = sum(results.scores().values()) / count
    total = sum(results.max_marks)
    said = f"The mean of {words.counted(count, 'pupil')} is {round(mean, 1):g} out of {total}."
    tally: Counter[tuple[PartLabel, str]] = Counter()
    for number in results.labels:
        for name, times in results.mistakes(number).items():
            tally[number, name] = times
    if not tally:
        return said
    (number, name), times = tally.most_common(1)[0]
    if name in CLASS_SUMMARIES:
        did = CLASS_SUMMARIES[name].format(number)
    else:
        did = f'made the mistake "{name}" in question {number}'
    return f"{times} of {count} {did}. {said}"


def notes_to_check(results: ClassResults) -> list[Note]:
    """Return a note on each thing that the teacher should look at."""
    notes = list(results.notes)
    if results.absent:
        notes.append(Note(f"No answers from {words.listed(results.absent, most=40)}."))
    return [*notes, *_unreadable_notes(results)]


def as_text(results: ClassResults) -> str:
    """Return the report, without its chart."""
    parts = ["\n".join([summary(results), *_shortened_notes(notes_to_check(results))])]
    if results.pupils:
        parts += [text_table(_question_rows(results)), text_table(_pupil_rows(results))]
    return "\n\n".join(parts)


def as_html(results: ClassResults) -> str:
    """Return the report."""
    html = f"<h4>{html_text(results.quiz.title)}</h4><p>{html_text(summary(results))}</p>"
    checks = _shortened_notes(notes_to_check(results))
    if checks:
        items = "".join(f"<li>{html_text(sentence)}</li>" for sentence in checks)
        html += f'<p><strong>To check</strong></p><ul style="overflow-wrap:anywhere">{items}</ul>'
    if results.pupils:
        bars = list(_bars(results))
        html += html_image(lambda viewport: stacked_bars(bars, viewport))
        # A notebook's own style would wrap each cell on a phone.
        rows = (
            [name, *(cell.replace(" ", "\u00a0") for cell in rest)]
            for name, *rest in _pupil_rows(results)
        )
        table = html_table(*rows, plain=True)
        html += scrollable(table)
    return html


def _unreadable_notes(results: ClassResults) -> Iterator[Note]:
    unread = list(results.unread().items())
    for (name, number), result in unread:
        yield Note(f"{name}, question {number}: {_what_to_judge(result)}")
    if unread:
        (name, number), result = unread[0]
        example = f"judged={{({name!r}, {number!r}): {result.max_marks}}}"
        is_written = all(each.is_written for _, each in unread)
        which = "A written answer" if is_written else "An answer that was not read"
        how = f"Judge it in gl.MarksWidget(marks), or mark again with {example}."
        yield Note(f"{which} has no marks yet. {how}")


def _what_to_judge(result: MarkedAnswer) -> str:
    if result.is_written:
        return f'"{result.typed.text[:MAX_WRITTEN]}" is yours to judge, out of {result.max_marks}.'
    why = (
        "seems to be a spreadsheet's date or time" if result.typed.is_date else "could not be read"
    )
    return f"{quoted(result.typed.text)} {why}. The answer is {result.right_answer}."


def _shortened_notes(notes: list[Note]) -> list[str]:
    sentences = [note.text for note in notes]
    more = len(sentences) - MAX_SHOWN
    if more > 1:
        return [*sentences[:MAX_SHOWN], f"There are {more:,} more in .notes."]
    return sentences


def _mistakes_in_words(results: ClassResults, number: PartLabel) -> str:
    return ", ".join(
        f"{times} {_mistake_label(name)}" for name, times in results.mistakes(number).most_common()
    )


def _mistake_label(mistake: str | None) -> str:
    if mistake not in CLASS_SUMMARIES:  # It is the teacher's own advice.
        return f'"{textwrap.shorten(str(mistake), _MAX_ADVICE_SHOWN, placeholder="…")}"'
    return STAGE.label if mistake == STAGE.name else str(mistake).replace("_", " ")


def _heading(results: ClassResults, number: PartLabel) -> str:
    return f"{number}. {results.column(number)[0].heading}".strip()


def _bars(results: ClassResults) -> Iterator[Bar]:
    for number in results.labels:
        tally = Counter(each.status for each in results.column(number))
        counts = {share: tally[status] for status, share in _SHARES.items()}
        yield Bar(_heading(results, number), counts, _mistakes_in_words(results, number))


def _question_rows(results: ClassResults) -> list[list[str]]:
    rows = [["Question", "Right", "Mistakes"]]
    for number in results.labels:
        right = results.right(number)
        rows.append(
            [
                _heading(results, number),
                f"{right} of {len(results.pupils)}",
                _mistakes_in_words(results, number),
            ]
        )
    return rows


def _result_cell(result: MarkedAnswer) -> str:
    if 0 < result.marks < result.max_marks:
        return f"{result.marks} of {result.max_marks}"
    if is_followed_through(result.feedback):
        return "✓ follows"
    return _SIGNS.get(result.status) or f"✗ {_mistake_label(result.feedback.mistake)}"


def _pupil_rows(results: ClassResults) -> list[list[str]]:
    rows = [["Name", f"Out of {sum(results.max_marks)}", *(f"Q{n}" for n in results.labels)]]
    for name, score in list(results.scores().items())[:MAX_SHOWN]:
        cells = map(_result_cell, results.pupils[name])
        rows.append([name, str(score), *cells])
    more = len(results.pupils) - MAX_SHOWN
    if more > 0:
        rows.append([f"and {more:,} more", *[""] * (len(rows[0]) - 1)])
    return rows
