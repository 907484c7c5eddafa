"""The check of which files an export may replace: only those that it wrote, and that nobody has changed."""

import io
import os
from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from gearlab.common.errors import GearlabError

_SEAL = b"\n<!-- gearlab export v1 "
# A page from before the seal has this footer, and the markup of an index, a puzzle or a notebook.
_FOOTER = b"<footer>\nMade with gearlab,"
_MARKUP = (b'<ul class="index">', b'<nav class="prose">', b'<p class="prose aside">')


def with_seal(page: bytes) -> bytes:
    """Return a page with a last line that holds its hash."""
    return page + _SEAL + sha256(_normalize_line_ends(page)).hexdigest().encode() + b" -->\n"


def check_pages(paths: Iterable[Path]) -> None:
    """Refuse if any of these is there, and is not as `gearlab export` left it."""
    for path in paths:
        _check_replaceable(path, _is_exported)


def check_script(path: Path, script: bytes) -> None:
    """Refuse if something else has the name of a shared runtime, which is made from its hash."""
    _check_replaceable(path, lambda content: _normalize_line_ends(content) == script)


def package_seal(archive: ZipFile) -> bytes:
    """Return the comment by which a SCORM package is known: a hash of its files' names and checksums."""
    listing = repr([(member.filename, member.CRC) for member in archive.infolist()])
    return b"gearlab export v1 " + sha256(listing.encode()).hexdigest().encode()


def check_packages(paths: Iterable[Path]) -> None:
    """Refuse if any of these is there, and is not a SCORM package as gearlab wrote it."""
    for path in paths:
        _check_replaceable(path, _is_a_package)


def _is_a_package(content: bytes) -> bool:
    try:
        archive = ZipFile(io.BytesIO(content))
    except BadZipFile:
        return False
    return archive.comment == package_seal(archive)


def _normalize_line_ends(content: bytes) -> bytes:
    """Drop carriage returns: git may add them to a folder that it publishes, which is no edit."""
    return content.replace(b"\r", b"")


def _is_exported(page: bytes) -> bool:
    content = _normalize_line_ends(page)
    if _SEAL in content:
        return content == with_seal(content.rpartition(_SEAL)[0])
    return _FOOTER in content and any(markup in content for markup in _MARKUP)


def _check_replaceable(path: Path, is_ours: Callable[[bytes], bool]) -> None:
    if not os.path.lexists(path):
        return
    is_file = path.is_file() and not path.is_symlink()
    try:
        if is_file and is_ours(path.read_bytes()):
            return
    except OSError as error:
        raise GearlabError(
            f"Could not read {path} to see whose it is, so nothing was written: {error.strerror}."
        ) from None
    raise GearlabError(
        f"{path} is in the way, so nothing was written. It is not from an earlier export, or it has"
        " been changed since. Move it, or write to another folder."
    )
