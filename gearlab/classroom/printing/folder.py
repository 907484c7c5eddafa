"""A writer for a set of files in a folder and the folders inside it, any of which may be new."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.common.files import write_files


def write_all(
    folder: Path, names: Sequence[str], texts: Iterable[str], overwrite: bool
) -> list[Path]:
    """Write each text under its name, and return the paths. None appears until all are ready."""
    paths = [folder / name for name in names]
    inner = list(dict.fromkeys(path.parent for path in paths))

    def refuse_to_overwrite() -> None:
        taken = [name for name in names if os.path.lexists(folder / name)]
        if taken and not overwrite:
            raise GearlabError(
                f"{folder} already holds {words.listed(taken, most=3)}."
                " Nothing was written. Choose another folder, or pass overwrite=True."
            )

    for each in (folder, *inner):
        leads_out = each != folder and each.is_symlink()
        if leads_out or (os.path.lexists(each) and not each.is_dir()):
            raise GearlabError(f"{each} is not a folder. Give a folder, which may be a new one.")
    new = [each for each in inner if not os.path.lexists(each)]
    try:
        for each in new:
            each.mkdir(parents=True)
        write_files(paths, (text.encode() for text in texts), refuse_to_overwrite)
    except OSError as fault:
        raise GearlabError(f"Could not write to {folder}: {fault.strerror}.") from fault
    finally:
        for each in new:
            with suppress(OSError):
                each.rmdir()  # Only if it is empty, as after a refusal.
    return paths
