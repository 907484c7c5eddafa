"""A class's marks in sentences, tables and a chart."""

from collections import Counter
from collections.abc import Iterator

from gearlab.classroom.answers.mistakes import OF_A_CLASS, STAGE
from gearlab.classroom.markbook.results import AnswerStatus, Result, Results
from gearlab.classroom.markbook.submissions import Note
from gearlab.common import words
from gearlab.common.errors import quoted
from gearlab.common.markup import html_text, scrolling
from gearlab.common.tables import html_table, text_table
from gearlab.drawing.charts.bars import Bar, Share, stacked_bars
from gearlab.drawing.core.still_view import html_image

MOST_SHOWN = 60  # Pupils, and things to check. The markbook has them all.

_SHARES: dict[AnswerStatus, Share] = {
    "right": Share("right", "good"),
    "named": Share("with a named mistake", "fault"),
    "wrong": Share("wrong otherwise", "still"),
    "unread": Share("to judge", "gold"),
    "blank": Share("blank", None),
}
_SIGNS = {"right": "✓", "wrong": "✗", "unread": "?", "blank": "–"}


def summary(results: Results) -> str:
    """Return the commonest mistake, and the mean."""
    count = len(results.pupils)
    if not count:
        return "Nobody has been marked."
    mean = sum(results.scores().values()) / count
    said = f"The mean of {words.counted(count, 'pupil')} is {round(mean, 1):g} out of {sum(results.worths)}."
    tally: Counter[tuple[int, str]] = Counter()
    for number in results.numbers:
        for name, times in results.mistakes(number).items():
            tally[number, name] = times
    if not tally:
        return said
    (number, name), times = tally.most_common(1)[0]
    if name in OF_A_CLASS:
        did = OF_A_CLASS[name].format(number)
    else:
        did = f"made the mistake {quoted(name)} in question {number}"
    return f"{times} of {count} {did}. {said}"


def to_check(results: Results) -> list[Note]:
    """Return a note on each thing that the teacher should look at."""
    notes = list(results.notes)
    if results.absent:
        notes.append(Note(f"No answers from {words.listed(results.absent, most=40)}."))
    return [*notes, *_to_judge(results)]


def as_text(results: Results) -> str:
    """Return the report, without its chart."""
    parts = ["\n".join([summary(results), *_cut(to_check(results))])]
    if results.pupils:
        parts += [text_table(_questions(results)), text_table(_pupils(results))]
    return "\n\n".join(parts)


def as_html(results: Results) -> str:
    """Return the report."""
    html = f"<h4>{html_text(results.title)}</h4><p>{html_text(summary(results))}</p>"
    checks = _cut(to_check(results))
    if checks:
        items = "".join(f"<li>{html_text(sentence)}</li>" for sentence in checks)
        html += f'<p><strong>To check</strong></p><ul style="overflow-wrap:anywhere">{items}</ul>'
    if results.pupils:
        bars = list(_bars(results))
        html += html_image(lambda viewport: stacked_bars(bars, viewport))
        # A notebook's own style would wrap each cell on a phone.
        rows = (
            [name, *(cell.replace(" ", "\u00a0") for cell in rest)]
            for name, *rest in _pupils(results)
        )
        table = html_table(*rows, plain=True)
        html += scrolling(table)
    return html


def _to_judge(results: Results) -> Iterator[Note]:
    unread = list(results.unread().items())
    for (name, number), result in unread:
        why = (
            "seems to be a spreadsheet's date or time"
            if result.typed.is_date
            else "could not be read"
        )
        said = f"{quoted(result.typed.text)} {why}. The answer is {result.right_answer}."
        yield Note(f"{name}, question {number}: {said}")
    if unread:
        (name, number), result = unread[0]
        example = f"judged={{({name!r}, {number}): {result.worth}}}"
        yield Note(
            f"An answer that was not read has no marks yet. To give it some, mark again with {example}."
        )


def _cut(notes: list[Note]) -> list[str]:
    sentences = [note.text for note in notes]
    more = len(sentences) - MOST_SHOWN
    if more > 1:
        return [*sentences[:MOST_SHOWN], f"There are {more:,} more in .notes."]
    return sentences


def _made(results: Results, number: int) -> str:
    return ", ".join(
        f"{times} {_called(name)}" for name, times in results.mistakes(number).most_common()
    )


def _called(mistake: str | None) -> str:
    return STAGE.called if mistake == STAGE.name else str(mistake).replace("_", " ")


def _heading(results: Results, number: int) -> str:
    return f"{number}. {results.column(number)[0].heading}"


def _bars(results: Results) -> Iterator[Bar]:
    for number in results.numbers:
        tally = Counter(each.outcome for each in results.column(number))
        counts = {share: tally[outcome] for outcome, share in _SHARES.items()}
        yield Bar(_heading(results, number), counts, _made(results, number))


def _questions(results: Results) -> list[list[str]]:
    rows = [["Question", "Right", "Mistakes"]]
    for number in results.numbers:
        right = results.right(number)
        rows.append(
            [_heading(results, number), f"{right} of {len(results.pupils)}", _made(results, number)]
        )
    return rows


def _in_brief(result: Result) -> str:
    if 0 < result.marks < result.worth:
        return f"{result.marks} of {result.worth}"
    return _SIGNS.get(result.outcome) or f"✗ {_called(result.feedback.mistake)}"


def _pupils(results: Results) -> list[list[str]]:
    rows = [["Name", f"Out of {sum(results.worths)}", *(f"Q{n}" for n in results.numbers)]]
    for name, score in list(results.scores().items())[:MOST_SHOWN]:
        cells = map(_in_brief, results.pupils[name])
        rows.append([name, str(score), *cells])
    more = len(results.pupils) - MOST_SHOWN
    if more > 0:
        rows.append([f"and {more:,} more", *[""] * (len(rows[0]) - 1)])
    return rows
