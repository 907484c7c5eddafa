"""The teacher's own marks: as `judged=` gives them, and in place of those that gearlab gave."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from gearlab.classroom.answers.feedback import UNREADABLE, Feedback
from gearlab.classroom.markbook.decisions import Decisions, mark_subject
from gearlab.classroom.markbook.results import ClassResults, MarkedAnswer, plain_mark
from gearlab.classroom.markbook.submissions import PartLabel
from gearlab.classroom.pupil_names import name_key, read_name
from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted


def read_judged(judged: Any, results: ClassResults) -> Decisions:
    """Return the decisions in a table of marks by name and question."""
    if not isinstance(judged, Mapping):
        raise GearlabError(
            "judged is a file of decisions, or gives marks by name and question, as in"
            f' {{("Ada", 3): 1}}, not {quoted(judged)}.'
        )
    by_key = {name_key(name): row for name, row in results.pupils.items()}
    decisions = {}
    for key, marks in judged.items():
        name, label = checks.fixed_tuple(key, "Each key of judged", "a name", "a question's number")
        row = by_key.get(name_key(read_name(name)))
        if not row:
            raise GearlabError(f"judged names {quoted(name)}, who has not been marked.")
        index = _index_of(label, results.labels, f"The question that is judged for {name}")
        label, answer = results.labels[index], row[index]
        given = read_mark(marks, answer.max_marks, f"The mark for question {label} of {name}")
        decisions[mark_subject(read_name(name), label, answer.typed.text)] = str(given)
    return decisions


def read_mark(typed: Any, most: int, what: str) -> float:
    """Return a mark, which goes in halves."""
    mark = checks.number(typed, what)
    if not (0 <= mark <= most and (2 * mark).denominator == 1):
        raise GearlabError(f"{what} must be from 0 to {most}, in halves, not {quoted(typed)}.")
    return plain_mark(float(mark))


def with_decision(answer: MarkedAnswer, decision: str | None) -> MarkedAnswer:
    """Return an answer with the teacher's mark, if there is one that it can still have."""
    if decision is None:
        return answer
    try:
        given = read_mark(decision, answer.max_marks, "A mark")
    except GearlabError:  # The key has since been given fewer marks.
        return answer
    is_right = given == answer.max_marks
    mistake = answer.feedback.mistake
    feedback = Feedback(
        is_right,
        None if is_right or mistake == UNREADABLE else mistake,
        f"Judged by the teacher: {given} of {answer.max_marks}.",
        given,
    )
    return answer._replace(feedback=feedback, unjudged=answer)


def _index_of(typed: Any, labels: Sequence[PartLabel], what: str) -> int:
    """Return the place of an answer that is named as in 3, "1a" or "Q1(a)"."""
    if all(isinstance(label, int) for label in labels):
        return checks.whole_number(typed, what, 1, len(labels)) - 1
    plain = re.sub(r"^q|\.0$|[\s().]", "", str(typed).lower())
    names = list(map(str, labels))
    if plain not in names:
        choices = words.listed(map(repr, labels), "or", most=40)
        raise GearlabError(f"{what} must be {choices}, not {quoted(typed)}.")
    return names.index(plain)
