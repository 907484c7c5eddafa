"""What either AnswerBox shows of a question: its picture, its parts, and the one that is being answered."""

import math
from collections.abc import Sequence
from typing import Literal, TypedDict

from gearlab.classroom import wording
from gearlab.classroom.answers.feedback import UNREADABLE, Feedback
from gearlab.classroom.asks.written import Written
from gearlab.classroom.part import ask_of, choices_of, letter_of, prompt_of
from gearlab.classroom.picture import HEIGHT_ABOVE_PARTS, has_a_drawing, question_scene
from gearlab.classroom.question import Question, spec_of
from gearlab.drawing.core.svg import live_svg
from gearlab.drawing.core.viewport import Viewport

# In pixels.
_LETTER_WIDTH = 8
_LINE_HEIGHT = 23
_MIN_PICTURE_HEIGHT = 170
_MIN_TWO_COLUMNS = (
    640  # The width from which parts stand beside their picture, as answer.css has it.
)
_HEIGHT_OF_ANSWERING = 75  # Which the picture has too, when it is beside that.

_PICTURE_SHARE = 0.44  # Of the width, beside the parts.
_HEADING_LETTERS = 30  # About the length of what stands before a question's text.
_LINES_ALLOWED_FOR = 2  # The page leaves space for this many lines of a question.

Tone = Literal["plain", "good", "fault"]


class PartSnapshot(TypedDict):
    """One part. A question that was written without parts has one, with no letter."""

    letter: str
    text: str
    marks: int
    typed: str
    tone: Tone  # Of what is typed, once that has been checked.


class QuestionView(TypedDict):
    """A question, and how the part `at` is answered."""

    stem: str
    art: list[str]
    image: str  # The URL of the teacher's own picture, in place of `art`.
    parts: list[PartSnapshot]
    at: int
    choices: list[str]
    unit: str
    prompt: str
    isWritten: bool
    maxLength: int


def question_view(
    question: Question, at: int, art: list[str], answers: Sequence[str], tones: Sequence[Tone]
) -> QuestionView:
    """Return a question with the answers so far. `art` is from `question_art`."""
    spec = spec_of(question)
    part = question.parts[at]
    return {
        "stem": wording.stem_text(spec),
        "art": art,
        "image": spec.picture.url if spec.picture else "",
        "parts": [
            PartSnapshot(
                letter=letter_of(each), text=each.text, marks=each.marks, typed=typed, tone=tone
            )
            for each, typed, tone in zip(question.parts, answers, tones, strict=True)
        ],
        "at": at,
        "choices": list(choices_of(part)),
        "unit": part.unit or "",
        "prompt": prompt_of(part),
        "isWritten": isinstance(ask_of(part), Written),
        "maxLength": ask_of(part).answer_format.max_length,
    }


def question_art(question: Question, viewport: Viewport, is_in_a_quiz: bool) -> list[str]:
    """Return the drawing of a question's train, if it has one, for the space that its words leave."""
    spec = spec_of(question)
    if not has_a_drawing(spec):
        return []
    if spec.is_lettered:
        viewport = _viewport_below(wording.stem_text(spec), viewport)
        if viewport.width >= _MIN_TWO_COLUMNS:
            width = int(_PICTURE_SHARE * viewport.width)
            viewport = Viewport(width, viewport.height + _HEIGHT_OF_ANSWERING)
        else:  # The parts go below it, and should not be far from the stem.
            viewport = Viewport(viewport.width, min(viewport.height, HEIGHT_ABOVE_PARTS))
    elif is_in_a_quiz:
        viewport = _viewport_below(question.text, viewport)
    return live_svg(question_scene(spec, viewport))


def feedback_tone(feedback: Feedback | None) -> Tone:
    """Return how feedback is shown. An answer that could not be read is neither right nor wrong."""
    if feedback is None or feedback.mistake == UNREADABLE:
        return "plain"
    return "good" if feedback else "fault"


def _viewport_below(text: str, viewport: Viewport) -> Viewport:
    """Return the picture's viewport, less the height of any lines that the page has not allowed for."""
    if viewport.is_narrow:
        return viewport
    lines = sum(
        math.ceil((len(line) + _HEADING_LETTERS) * _LETTER_WIDTH / viewport.width)
        for line in text.splitlines()
    )
    extra_lines = max(lines - _LINES_ALLOWED_FOR, 0)
    min_height = min(viewport.height, _MIN_PICTURE_HEIGHT)
    return Viewport(viewport.width, max(viewport.height - _LINE_HEIGHT * extra_lines, min_height))
