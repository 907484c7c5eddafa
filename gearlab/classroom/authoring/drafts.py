"""A question and its parts as they were written, before anything is checked."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from gearlab.classroom.own_picture import OwnPicture
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.common.errors import quoted

_NO_ARGUMENTS = QuestionArguments()


@dataclass(frozen=True, repr=False, eq=False)
class PartDraft:
    """The arguments of `gl.part`. It has no numbers until it is in a question."""

    ask: Any
    arguments: QuestionArguments = _NO_ARGUMENTS  # Without the train.
    marks: Any = None
    hint: Any = None
    mistakes: Any = None
    tolerance: Any = None
    places: Any = None
    figures: Any = None

    def __repr__(self) -> str:
        return f"<A part that asks for {quoted(self.ask)}: put it in the parts= of gl.question>"


class QuestionDraft(NamedTuple):
    """The arguments of `gl.question`, with no functions among them."""

    shared: QuestionArguments  # The train, the stem, and what is stated for every part.
    parts: Sequence[PartDraft]
    is_lettered: bool
    vary: Any = None
    picture: OwnPicture | None = None
    values: Sequence[str] = ()  # The names of the numbers that functions work out.
    computed: Sequence[str] = ()  # The key of each function's result, with those names first.
