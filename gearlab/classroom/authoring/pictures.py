"""The reader of a teacher's picture: a PNG, a JPEG or an SVG."""

import os
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from gearlab.classroom.own_picture import MAX_BYTES, OwnPicture
from gearlab.common import storage
from gearlab.common.errors import GearlabError, quoted

_SVG_NAMESPACE = "http://www.w3.org/2000/svg"
# How each kind of file starts, and a mark that comes at its end.
_BITMAPS = {"png": (b"\x89PNG\r\n\x1a\n", b"IEND"), "jpeg": (b"\xff\xd8\xff", b"\xff\xd9")}


def read_picture(picture: Any) -> OwnPicture:
    """Return the picture in a file, in some bytes, or in the text of an SVG."""
    if isinstance(picture, str) and picture.lstrip("\ufeff \t\r\n").startswith("<"):
        picture = picture.strip("\ufeff \t\r\n").encode(errors="replace")
    if not isinstance(picture, bytes | str | os.PathLike):
        raise GearlabError(
            f"picture is the name of a PNG, JPEG or SVG file, not {quoted(picture)}."
        )
    name = "The picture" if isinstance(picture, bytes) else f"The picture {quoted(str(picture))}"
    try:
        if isinstance(picture, bytes):
            return _from_content(picture)
        with Path(storage.read_path(picture)).open("rb") as file:
            return _from_content(file.read(MAX_BYTES + 1))
    except OSError as fault:
        raise GearlabError(f"{name} could not be opened: {fault.strerror}.") from fault
    except GearlabError as fault:
        raise GearlabError(f"{name} cannot be used. {fault}") from None


def _from_content(content: bytes) -> OwnPicture:
    if len(content) > MAX_BYTES:
        raise GearlabError(
            f"It is larger than {MAX_BYTES // 10**6} MB. Save it about 1,000 pixels wide."
        )
    for subtype, (start, end) in _BITMAPS.items():
        if content.startswith(start):
            if end not in content:
                raise GearlabError("It is cut short.")
            return OwnPicture.of(content, subtype)
    try:
        root = ElementTree.fromstring(content)
    except (ElementTree.ParseError, ValueError, LookupError) as fault:
        is_markup = b"<svg" in content
        why = (
            f"Its SVG is not valid: {fault}." if is_markup else "It is not a PNG, a JPEG or an SVG."
        )
        raise GearlabError(why) from None
    if root.tag == "svg":  # As it is written inside HTML. Alone, no browser would draw it.
        root.set("xmlns", _SVG_NAMESPACE)
        content = ElementTree.tostring(root)
    elif root.tag != f"{{{_SVG_NAMESPACE}}}svg":
        raise GearlabError("It is not a PNG, a JPEG or an SVG.")
    return OwnPicture.of(content, "svg+xml")
