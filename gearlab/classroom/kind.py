"""The record that holds all there is to know about one kind of question."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from gearlab.classroom.forms import Answer, Form
from gearlab.classroom.reading import Names
from gearlab.classroom.working import Line
from gearlab.common.chance import Dice
from gearlab.drawing.look import Look
from gearlab.drawing.room import Room
from gearlab.model.train import Train

_USUAL_ROOM = Room(410, 220)


class Problem(NamedTuple):
    """The plain value inside a question."""

    train: Train
    answer: Answer
    text: str
    missing: str | None = None  # The gear whose teeth are asked for.

    @property
    def names(self) -> Names:
        """The members that an answer may mention."""
        return Names(self.missing or self.train.target, self.train.driver)


class Mistake(NamedTuple):
    name: str  # What `Feedback.mistake` holds.
    called: str  # What an answer key calls it.
    advice: str


class Slip(NamedTuple):
    """A mistake, and the size of the answer that it leads to."""

    mistake: Mistake
    size: Fraction


@dataclass(frozen=True, kw_only=True)
class Kind:
    """A seed must keep its question in every release, because homework is set by seed.

    So `make` may not change its throws of the dice. Nor may `slips` change, since a problem is
    asked only if they can all be told from each other and from its answer.
    """

    name: str
    heading: str  # What stands above the question on a sheet.
    make: Callable[[Dice], Problem | None]
    """Makes up a problem and words it, or gives None to throw again."""
    form: Form  # How an answer is asked for, read and written.
    working: Callable[[Problem], list[Line]]
    slips: Callable[[Problem], Iterable[Slip]] = lambda problem: ()
    """Gives the wrong answers other than a wrong sign, the likeliest of each mistake first."""
    wrong_sign: str  # The advice for an answer of the right size.
    not_yet: str  # The advice for an answer that is wrong in no known way.
    look: Callable[[Problem], Look] = lambda problem: Look.of(problem.train)
    """Gives what the picture shows, which must not give the answer away."""
    printed: Room = _USUAL_ROOM  # For its picture on a sheet, whose page is 680 pixels wide.
