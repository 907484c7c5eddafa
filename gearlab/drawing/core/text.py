"""The measuring and truncating of text, for pictures that are laid out without a font."""

import unicodedata

MAX_NAME_LENGTH = 22


def text_width(text: str, size: float, bold: bool = False) -> float:
    """Return an upper estimate of a line's width."""
    return size * (1.13 if bold else 1) * sum(map(_character_width, text))


def _character_width(character: str) -> float:
    """Return a character's width, as a multiple of the font size."""
    if character in "iljI.,:;'| ":
        return 0.34
    if character in "frt/()-":
        return 0.42
    if character.isascii() and character.isalnum() and character not in "mwMW":
        return 0.79 if character.isupper() else 0.64
    return 0 if unicodedata.combining(character) else 1.0


def truncate_name(name: str, most: int = MAX_NAME_LENGTH) -> str:
    """Return a name on one line, cut to at `most` so many characters."""
    name = "".join(character if character.isprintable() else " " for character in name)
    return name if len(name) <= most else name[: most - 1] + "…"


def truncate_to_width(name: str, width: float, size: float, bold: bool = True) -> str:
    """Return as much of a name as fits a width. Its first letter is always kept."""
    for length in range(MAX_NAME_LENGTH, 2, -1):
        truncated = truncate_name(name, length)
        if text_width(truncated, size, bold) <= width:
            return truncated
    return truncate_name(name, 2)
