"""`BankQuestion`. A page can hold one, though it has none of the bank."""

from dataclasses import dataclass, field

from gearlab.classroom.question import Question
from gearlab.common import words
from gearlab.common.errors import quoted


@dataclass(frozen=True, repr=False, kw_only=True)
class BankQuestion(Question):
    """A question from `gl.bank`. A quiz gives each pupil their own numbers for it, and a worked key.

    Attributes:
        kind: It is "parts".
        name: Its name in the bank, which `gl.Quiz` takes too.
        topic: What it is on, such as "belts".
        level: 1 for ages 14 to 15, 2 for 15 to 17, or 3 for 17 to 19.
        lesson: The title of the lesson after which it can be set.

    Examples:
        >>> import gearlab as gl
        >>> question = gl.bank.get("winch")
        >>> question.topic, question.level, question.lesson
        ('lifting', 2, 'The bicycle')
    """

    name: str = field(compare=False)
    topic: str = field(compare=False)
    level: int = field(compare=False)
    lesson: str = field(compare=False)

    def __repr__(self) -> str:
        return f"<Question {quoted(self.name)}, of {words.counted(len(self.parts), 'part')}>"
