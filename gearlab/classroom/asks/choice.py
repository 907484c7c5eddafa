"""One of some choices, which the teacher writes."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from string import ascii_uppercase
from typing import Any, Self

from gearlab.classroom.answers.accuracy import Accuracy
from gearlab.classroom.answers.answer_format import AnswerFormat
from gearlab.classroom.answers.feedback import UNREADABLE, Feedback
from gearlab.classroom.answers.mistakes import WrongAnswer
from gearlab.classroom.answers.tokens import normalise
from gearlab.classroom.asks.stated import StatedAsk
from gearlab.classroom.pupil_names import printable
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted

MAX_CHOICES = 8
MAX_LENGTH = 200  # Of a choice, in characters.
_MAX_TYPED = 1_000  # Its braces may be filled with longer numbers.
_NAMES_A_LETTER = re.compile(r"^\W*[A-Za-z]\W*$|^[B-H]\b|^A (?:is|has|turns)\b|\S [A-H]\b")
_LETTERED = re.compile(r"\(?([a-h])(?:[).:] ?(.*))?")
_NOUN = re.compile(r"^(?:the )?(?:(?:gear|pulley|wheel|sprocket|shaft) )?")


@dataclass(frozen=True)
class Choice(StatedAsk):
    """A multiple choice. Its value is the index of the right one."""

    choices: tuple[str, ...]

    name = "choice"
    takes = ("answer", "choices")

    @classmethod
    def read(cls, arguments: QuestionArguments) -> Self:
        if arguments.text is None or arguments.choices is None or arguments.answer is None:
            raise GearlabError('ask="choice" needs your own text, its choices, and the answer.')
        entries = checks.ordered_items(arguments.choices, "choices", MAX_CHOICES)
        choices = tuple(printable(str(entry)) for entry in entries)
        if len(choices) < 2 or not all(0 < len(choice) <= MAX_LENGTH for choice in choices):
            raise GearlabError(
                f"choices must have 2 to {MAX_CHOICES} entries, of 1 to {MAX_LENGTH} characters each."
            )
        ask = cls(Fraction(0), choices)
        return ask.with_value(ask.read_value(arguments.answer, "The answer"))

    def arguments(self) -> dict[str, Any]:
        return {"answer": self.answer, "choices": list(self.choices)}

    def check(self) -> None:
        if len(set(map(_plain, self.choices))) < len(self.choices):
            choices = words.listed(map(quoted, self.choices))
            raise GearlabError(f"Two of the choices are the same, among {choices}.")

    def read_value(self, typed: Any, what: str) -> Fraction:
        plain = list(map(_plain, self.choices))
        if _plain(str(typed)) not in plain:
            choices = words.listed(map(quoted, self.choices), "or")
            raise GearlabError(f"{what} must be {choices}, not {quoted(typed)}.")
        return Fraction(plain.index(_plain(str(typed))))

    def with_words(self, fill: Callable[[str], str]) -> Self:
        return replace(super().with_words(fill), choices=tuple(map(fill, self.choices)))

    def without_its_answer(self) -> Self:
        return replace(self, number=Fraction(0), stated_mistakes=())

    @property
    def answer(self) -> str:
        return self._choice_at(self.number)

    def _choice_at(self, index: Fraction) -> str:
        return self.choices[int(index)]

    @property
    def letters(self) -> str:
        """Those that a sheet gives the choices. There are none if one could be taken for a name."""
        if any(map(_NAMES_A_LETTER.search, self.choices)):
            return ""
        return ascii_uppercase[: len(self.choices)]

    @property
    def answer_format(self) -> AnswerFormat:
        return AnswerFormat(
            label="a choice",
            prompt="Choose one.",
            how_to_type=f"Give just one of {words.listed(map(quoted, self.choices), 'or')}.",
            write_brief=self._choice_at,
            write_full=self._choice_at,
            write_wrong=self._choice_at,
            is_count=True,
            choices=self.choices,
            max_length=_MAX_TYPED,
        )

    @property
    def brief_answer(self) -> str:
        return f"{self.letters[int(self.number)]}. {self.answer}" if self.letters else self.answer

    @property
    def full_answer(self) -> str:
        return self.brief_answer

    @property
    def wrong_answers(self) -> list[WrongAnswer]:
        return []

    def mark(self, typed: object, accuracy: Accuracy, hint: str | None) -> Feedback:
        chosen = self._chosen(str(typed))
        if chosen is None:
            return self._unreadable_feedback
        if chosen == self.number:
            return Feedback(True, None, "Correct.")
        for mistake, index in self.stated_mistakes:
            if index == chosen:
                return Feedback(False, mistake.name, mistake.advice)
        return Feedback(False, None, f"Not yet. {hint or 'Think again.'}")

    def why_unreadable(self, typed: str) -> Feedback | None:
        return self._unreadable_feedback if self._chosen(typed) is None else None

    @property
    def _unreadable_feedback(self) -> Feedback:
        said = f"That is none of the choices. {self.answer_format.how_to_type}"
        return Feedback(False, UNREADABLE, said)

    def _chosen(self, typed: str) -> int | None:
        """Return the index of a choice that is given by its words, by its letter, or by both."""
        text = _plain(typed[:_MAX_TYPED])
        plain = list(map(_plain, self.choices))
        if text in plain:
            return plain.index(text)
        bare = [_NOUN.sub("", each) for each in plain]
        if bare.count(_NOUN.sub("", text)) == 1:
            return bare.index(_NOUN.sub("", text))
        lettered = _LETTERED.fullmatch(text)
        index = self.letters.lower().find(lettered[1]) if lettered else -1
        is_agreed = lettered and index >= 0 and lettered[2] in (None, "", plain[index])
        return index if is_agreed else None


def _plain(choice: str) -> str:
    """Return a choice as it is compared: without its case, its spacing or a full stop."""
    text = normalise(printable(choice)).removesuffix(".")
    return re.sub(
        r"\b(?:anti|counter)[ -]?clockwise|^[ac]cw$",
        "counterclockwise",
        re.sub("^cw$", "clockwise", text),
    )
