"""A question and its parts, as a sheet, a key or a slip prints them."""

import math
from collections.abc import Sequence
from itertools import zip_longest

from gearlab.classroom import wording
from gearlab.classroom.answers.accuracy import Accuracy
from gearlab.classroom.answers.feedback import distinct_wrong_answers
from gearlab.classroom.asks.choice import Choice
from gearlab.classroom.asks.written import Written
from gearlab.classroom.follow_through import can_follow
from gearlab.classroom.part import Part, accuracy_instruction, ask_of, letter_of, scheme_of
from gearlab.classroom.picture import question_scene
from gearlab.classroom.question import Question, heading_of, spec_of
from gearlab.classroom.scenario.working_step import WorkingStep
from gearlab.common import words
from gearlab.common.numbers import sign
from gearlab.drawing.core.svg import light_svg
from gearlab.drawing.core.viewport import Viewport

USUAL_ACCURACY = Accuracy().sentence  # A sheet says it once, at the top.

# A sheet's page is 680 pixels wide.
_BESIDE_THE_WORKING = Viewport(410, 220)
_FOR_PLANETS = Viewport(410, 240)
_FOR_A_TALL_TRAIN = Viewport(410, 350)
_FOR_A_LONG_TRAIN = Viewport(490, 250)
_WHOLE_WIDTH = Viewport(680, 340)
_FOR_AN_IMAGE = 340
_MAX_OVERFLOW = 1.35  # How much taller than its viewport a picture may be, before it gets a larger.


class SheetPart:
    """A part on a sheet, and in its key."""

    def __init__(self, part: Part, earlier: Sequence[Part]) -> None:
        self._ask = ask = ask_of(part)
        self._hint = scheme_of(part).hint
        self._earlier = earlier
        self.letter = letter_of(part)
        self.text = part.text
        self.unit = part.unit or ""
        self.marks = part.marks
        self.heading = ask.heading
        self.accuracy = accuracy_instruction(part)
        self.needs_direction = ask.needs_direction
        self.is_written = isinstance(ask, Written)
        self.brief_answer = ask.full_answer if ask.answer_format.is_ratio else ask.brief_answer
        self.full_answer = ask.full_answer

    def choices(self) -> list[str]:
        """Return the teacher's choices, each with any letter."""
        ask = self._ask
        if not isinstance(ask, Choice):
            return []
        letters = [f"{letter}. " for letter in ask.letters]
        return [
            letter + choice for letter, choice in zip_longest(letters, ask.choices, fillvalue="")
        ]

    def working(self) -> list[WorkingStep]:
        """Return its steps or, for a stated answer, any model answer and its hint."""
        model = self._ask.model if isinstance(self._ask, Written) else ""
        return self._ask.working() or [WorkingStep(text) for text in (model, self._hint) if text]

    def likely_mistakes(self) -> str:
        """Return the likeliest wrong answer that each mistake leads to, for someone marking by hand."""
        write = self._ask.answer_format.write_wrong
        answer_sign = sign(self._ask.value)
        found = distinct_wrong_answers(self._ask)
        return ", ".join(
            f"{write(answer_sign * size)} ({mistake.label})" for mistake, size in found
        )

    def follows_from(self) -> str:
        """Return the earlier parts whose errors may be followed through into this one."""
        found = (part for part in self._earlier if can_follow(self._ask, ask_of(part)))
        return words.listed((f"({letter_of(part)})" for part in found), "or")


class SheetQuestion:
    """A question on a sheet. Only one that has a `seed` shows it."""

    def __init__(self, question: Question, seed: str = "") -> None:
        self._spec = spec = spec_of(question)
        self.kind = question.kind
        self.seed = seed
        self.heading = heading_of(question)
        self.marks = words.counted(question.marks, "mark")
        self.doubt = spec.doubt
        self.is_lettered = spec.is_lettered
        self.stem = wording.stem_text(spec)
        self.image = spec.picture.url if spec.picture else ""
        parts = question.parts
        self.parts = [SheetPart(part, parts[:index]) for index, part in enumerate(parts)]

    def picture(self) -> tuple[str, float | None]:
        """Return any drawing as SVG, with its column's width, or None if the rest must go below it."""
        spec = self._spec
        if spec.picture:
            return "", _FOR_AN_IMAGE
        if not spec.scenario:
            return "", None
        mechanism = spec.scenario.mechanism
        viewports = [_BESIDE_THE_WORKING, _FOR_A_LONG_TRAIN]
        if mechanism.carriers:  # With no ring, it may be a differential.
            viewports = (
                [_FOR_PLANETS, _FOR_A_TALL_TRAIN] if mechanism.internal else [_FOR_A_TALL_TRAIN]
            )
        for viewport in viewports:
            scene = question_scene(spec, viewport)
            is_narrow_enough = scene.box.width <= viewport.width + 1
            if is_narrow_enough and scene.box.height <= _MAX_OVERFLOW * viewport.height:
                return light_svg(scene), math.ceil(scene.box.width)
        return light_svg(question_scene(spec, _WHOLE_WIDTH)), None
