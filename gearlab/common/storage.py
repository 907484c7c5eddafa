"""The saving and loading of trains, levels and quizzes, as versioned JSON files."""

import json
import os
from collections import Counter
from collections.abc import Callable, Mapping
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.files import write_files
from gearlab.common.numbers import exact

MAX_BYTES = 100_000_000
_MAX_VERSION = 10**6
_OTHER_KINDS = {
    **dict.fromkeys(
        [".png", ".jpg", ".jpeg", ".svg", ".pdf"],
        "For a picture of a train, use gl.plot_train(train).figure.savefig(path).",
    ),
    **dict.fromkeys([".dxf", ".stl"], "For parts to make, use gl.Kit(train).save(path)."),
    **dict.fromkeys([".html", ".htm"], "For a page, use gl.save_html."),
    **dict.fromkeys([".csv", ".xlsx", ".docx", ".zip", ".ipynb", ".py"], ""),
}

FilePath = str | os.PathLike[str]
T = TypeVar("T")


class FileFormat(NamedTuple):
    """A kind of file: its name, its newest version, and its keys, which are its loader's arguments."""

    kind: str
    version: int
    required: tuple[str, ...]
    optional: tuple[str, ...]
    max_bytes: int | None = None  # If it has a limit of its own.
    is_migrated: bool = False  # Whether its loader is also given the file's `version`.


def document(file_format: FileFormat, fields: Mapping[str, object]) -> dict[str, object]:
    """Return a file's JSON object: its format, version and fields, less any empty optional ones."""
    kept = {key: value for key, value in fields.items() if value or key in file_format.required}
    return {"format": f"gearlab {file_format.kind}", "version": file_format.version, **kept}


def as_text(file_format: FileFormat, fields: Mapping[str, object]) -> str:
    """Return a file's text: JSON, with one field to a line."""
    lines = (
        f'  "{key}": {json.dumps(value, ensure_ascii=False, default=_number_to_json)}'
        for key, value in document(file_format, fields).items()
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"


def canonical_json(fields: object) -> str:
    """Return JSON that is the same whatever the order of the keys."""
    return json.dumps(fields, sort_keys=True, default=_number_to_json)


def save(file_format: FileFormat, fields: Mapping[str, object], path: FilePath) -> None:
    """Write some fields as a file of this format."""
    suffix = Path(read_path(path)).suffix.lower()
    if suffix in _OTHER_KINDS:  # It might replace a picture, a kit or a markbook.
        raise GearlabError(
            f"A {file_format.kind} is saved as JSON, so its file cannot end in {suffix}. End it in"
            f" .json. {_OTHER_KINDS[suffix]}".strip()
        )
    # A lone surrogate in a name becomes the escape that JSON reads it back from.
    write(as_text(file_format, fields).encode(errors="backslashreplace"), path)


def write(content: bytes, path: FilePath) -> None:
    """Write one file. A failure leaves the old one."""
    try:
        write_files([Path(os.path.realpath(read_path(path)))], [content])
    except OSError as error:
        raise GearlabError(f"Could not save {path}: {error.strerror}.") from error


def load(make: Callable[..., T], file_format: FileFormat, path: FilePath) -> T:
    """Return `make(**fields)` for a file's fields. Any error names the file."""
    try:
        return make(**_read_fields(file_format, path))
    except OSError as error:
        raise GearlabError(f"Could not open {path}: {error.strerror}.") from error
    except GearlabError as error:
        raise GearlabError(f"Could not open {path}. {error}") from None


def _read_fields(file_format: FileFormat, path: FilePath) -> Mapping[str, Any]:
    """Return the fields of a file. An error says what is wrong, but not with which file."""
    content = _read_json(os.path.realpath(read_path(path)), file_format.max_bytes)
    return document_fields(content, file_format)


def read_path(path: Any, what: str = "file") -> str:
    """Return a path as it was typed, with ~ for the home folder."""
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise GearlabError(f"Give the name of a {what}, not {quoted(path)}.")
    return os.fsdecode(os.path.expanduser(path))


def _number_to_json(number: Fraction) -> int | float | str:
    """Return a JSON number if that reads back exactly, and otherwise text such as "1/3"."""
    if number.denominator == 1:
        return number.numerator
    printed = repr(float(number))
    plain: float | str = float(number) if Fraction(printed) == number else str(number)
    exact(str(plain))  # Refuses a number that would be too long to read back.
    return plain


def check_size(path: FilePath, most: int) -> None:
    """Refuse a file of over so many bytes."""
    if os.path.getsize(path) > most:
        raise GearlabError(f"It is larger than {most // 10**6} MB.")


def _read_json(path: str, most: int | None) -> Any:
    check_size(path, most or MAX_BYTES)
    with open(path, "rb") as file:
        return parse_json(file.read())


def parse_json(content: bytes | str) -> Any:
    """Return the document in some JSON, with its decimals exact."""
    try:
        return json.loads(content, parse_float=Decimal, object_pairs_hook=_dict_without_duplicates)
    except GearlabError:
        raise
    except UnicodeDecodeError:
        raise GearlabError("It is not UTF-8 text. Save it again as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        raise GearlabError(f"It is cut short, or is not valid JSON: {error}.") from None


def _dict_without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise GearlabError(f"It gives {quoted(key)} more than once.")
    return dict(pairs)


def document_fields(document: Any, file_format: FileFormat) -> Mapping[str, Any]:
    """Return the fields of a document, if it is of this format."""
    kind = file_format.kind
    keys = file_format.required + file_format.optional
    found = document.pop("format", None) if isinstance(document, dict) else None
    if found != f"gearlab {kind}":
        holds = f", but {quoted(found)}" if found else ""
        raise GearlabError(f'Its format is not "gearlab {kind}"{holds}.')
    version = checks.whole_number(document.pop("version", None), "Its version", 1, _MAX_VERSION)
    if version > file_format.version:
        raise GearlabError(
            f"It is version {quoted(version)}, from a newer gearlab; this one reads up to"
            f" {file_format.version}. Upgrade gearlab."
        )
    if unknown := document.keys() - keys:
        raise GearlabError(
            f"A {kind} has no {words.listed(map(quoted, sorted(unknown)), 'or')}."
            f" It may have {words.listed(keys, most=len(keys))}."
        )
    if missing := [name for name in file_format.required if name not in document]:
        raise GearlabError(f"It lacks {words.listed(map(quoted, missing))}.")
    return {**document, "version": version} if file_format.is_migrated else dict(document)
