"""A pupil's hand-in, as a file or as text to paste. It holds answers, and no marks."""

import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from gearlab.classroom.answers.grammar import is_blank
from gearlab.classroom.markbook.submissions import Cell, Submission
from gearlab.classroom.pupil_names import file_stem, printable, read_name
from gearlab.classroom.quiz.paper import (
    Paper,
    by_question,
    former_identity_of,
    identity_of,
    labels_by_question,
)
from gearlab.classroom.quiz.record import check_quiz, numbers_shown, read_numbers
from gearlab.common import checks, storage
from gearlab.common.errors import GearlabError, quoted

MAX_BYTES = 1_000_000
FILE = storage.FileFormat(
    "hand-in",
    version=3,
    required=("quiz", "title", "name", "saved", "answers"),
    optional=("numbers",),  # Version 1 has none.
    max_bytes=MAX_BYTES,
)
PASTED = re.compile(r"\[gearlab:([^\[\]]*)")
"""A hand-in within other text. It is packed, since mail would rewrap JSON or curl its quotes."""


class HandIn(NamedTuple):
    """One hand-in, in both its forms."""

    file_name: str
    file_text: str
    to_paste: str


def make_hand_in(paper: Paper, name: str, answers: Sequence[str]) -> HandIn:
    """Return a pupil's hand-in, as of now. `answers` has one for each part of each question."""
    fields = {
        "quiz": identity_of(paper),
        "title": paper.title,
        "name": name,
        "saved": datetime.now(UTC).isoformat(timespec="milliseconds"),
        "answers": _nested(paper, list(map(printable, answers))),
        "numbers": numbers_shown(paper.questions(name)),
    }
    text = storage.as_text(FILE, fields)
    packed = b64encode(zlib.compress(text.encode())).decode()
    heading = f"{name}: {paper.title}".replace("[", "(")
    file_name = f"answers-{file_stem(paper.title)}-{file_stem(name)}.json"
    return HandIn(file_name, text, f"{heading} [gearlab:{packed}]")


def _nested(paper: Paper, answers: Sequence[str]) -> list[str | list[str]]:
    """Return the answers as a file has them: in a list, for a question with parts."""
    grouped = zip(labels_by_question(paper), by_question(paper, answers), strict=True)
    return [each[0] if isinstance(labels[0], int) else each for labels, each in grouped]


def _flattened(paper: Paper, entry: Any) -> list[str]:
    stored = checks.ordered_items(entry, "Its answers", len(paper))
    grouped = [each if isinstance(each, list) else [each] for each in stored]
    answers = [answer for each in grouped for answer in each]
    has_each = list(map(len, grouped)) == list(map(len, labels_by_question(paper)))
    if not (has_each and all(isinstance(answer, str) for answer in answers)):
        raise GearlabError("It is damaged: it does not have some text for each question.")
    return answers


def unpack_pasted(packed: str) -> bytes:
    """Return the file that pasted text stands for. Spaces and quoting marks in it do no harm."""
    reader = zlib.decompressobj()
    try:
        content = reader.decompress(b64decode(packed.encode("ascii", "ignore") + b"=="), MAX_BYTES)
    except (ValueError, zlib.error):
        content = b""
    if not (content and reader.eof):
        raise GearlabError("It is cut short, or has been changed. Ask for all of the text again.")
    return content


def read_hand_in(content: bytes | str, paper: Paper, where: str) -> Submission:
    """Return the entry in a hand-in file of this quiz."""
    fields: Any = storage.document_fields(storage.parse_json(content), FILE)
    has_numbers = "numbers" in fields
    known_as = identity_of(paper) if has_numbers else former_identity_of(paper)
    check_quiz(fields["quiz"], fields["title"], paper, known_as)
    typed = _flattened(paper, fields["answers"])
    name = read_name(fields["name"])
    if not name:
        raise GearlabError("It has no name.")
    try:
        saved = datetime.fromisoformat(fields["saved"]).astimezone(UTC).replace(tzinfo=None)
    except (TypeError, ValueError, OverflowError):
        raise GearlabError(f"It is damaged: {quoted(fields['saved'])} is not a time.") from None
    answers = [Cell("" if is_blank(each) else printable(each)) for each in typed]
    numbers = read_numbers(fields["numbers"], paper) if has_numbers else None
    return Submission((name,), answers, where, (saved,), is_handed_in=True, numbers=numbers)
