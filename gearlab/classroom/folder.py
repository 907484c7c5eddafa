"""Writing a set of pages into a folder, which may be a new one."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.common.files import write_files


def write_all(
    folder: Path, names: Sequence[str], texts: Iterable[str], overwrite: bool
) -> list[Path]:
    """Write each text under its name, and return the paths. None appears until all are ready."""
    paths = [folder / name for name in names]

    def check_room() -> None:
        if not overwrite and (taken := [path.name for path in paths if os.path.lexists(path)]):
            raise GearlabError(
                f"{folder} already holds {words.listed(taken, most=3)}."
                " Nothing was written. Choose another folder, or pass overwrite=True."
            )

    try:
        if os.path.lexists(folder) and not folder.is_dir():
            raise GearlabError(f"{folder} is not a folder. Give a folder, which may be a new one.")
        folder.mkdir(parents=True, exist_ok=True)
        write_files(paths, (text.encode() for text in texts), check_room)
    except OSError as fault:
        raise GearlabError(f"Could not write to {folder}: {fault.strerror}.") from fault
    return paths
