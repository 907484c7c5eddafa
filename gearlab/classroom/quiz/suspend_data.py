"""A pupil's unfinished answers as SCORM 1.2 keeps them: in 4,096 characters of `cmi.suspend_data`.

Format 1 is "gearlab1:", and then JSON that is packed with zlib and written in base64. So each character
is one byte, however a system counts them.
"""

import json
import zlib
from base64 import b64decode, b64encode
from typing import NamedTuple

MAX_LENGTH = 4_096
_PREFIX = "gearlab1:"
_SHORTEST_CUT = (
    200  # Characters. Half of a shorter answer could be another number, so it goes whole.
)


class Sitting(NamedTuple):
    """How far a pupil has got."""

    quiz: str  # Its digest.
    answers: list[str]
    at: int
    is_handed_in: bool


def pack(sitting: Sitting) -> tuple[str, list[int]]:
    """Return the text to store, and the places of any answers that had to be cut for it to fit."""
    answers = [*sitting.answers]
    while True:
        content = json.dumps(sitting._replace(answers=answers), ensure_ascii=False)
        text = _PREFIX + b64encode(zlib.compress(content.encode(errors="replace"), 9)).decode()
        if len(text) <= MAX_LENGTH:
            return text, [at for at, each in enumerate(answers) if each != sitting.answers[at]]
        longest = max(answers, key=len)
        kept = len(longest) // 2 if len(longest) > _SHORTEST_CUT else 0
        answers[answers.index(longest)] = longest[:kept]


def unpack(text: str) -> Sitting | None:
    """Return what some stored text holds, unless it is damaged or is in another format."""
    if not text.startswith(_PREFIX) or len(text) > MAX_LENGTH:
        return None
    try:
        return Sitting(*json.loads(zlib.decompress(b64decode(text.removeprefix(_PREFIX)))))
    except (ValueError, TypeError, RecursionError, zlib.error):
        return None
