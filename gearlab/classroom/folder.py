"""Writing a set of files into a folder, so that a refusal or a failure spoils nothing."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from gearlab.common import words
from gearlab.common.errors import GearlabError


def write_all(
    folder: Path, names: Sequence[str], texts: Iterable[str], overwrite: bool
) -> list[Path]:
    """Write each text under its name, and return the paths. None appears until all are ready."""
    paths = [folder / name for name in names]
    try:
        _check_room(folder, paths, overwrite)
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".gearlab-", dir=folder) as drafts:
            for name, text in zip(names, texts, strict=True):
                Path(drafts, name).write_bytes(text.encode())
            _check_room(folder, paths, overwrite)  # Drawing takes long enough for files to appear.
            for path in paths:
                # This replaces a link itself, where opening it would write to wherever it leads.
                Path(drafts, path.name).replace(path)
    except OSError as fault:
        raise GearlabError(f"Could not write to {folder}: {fault.strerror}.") from fault
    return paths


def _check_room(folder: Path, paths: Sequence[Path], overwrite: bool) -> None:
    if os.path.lexists(folder) and not folder.is_dir():
        raise GearlabError(f"{folder} is not a folder. Give a folder, which may be a new one.")
    taken = [path for path in paths if os.path.lexists(path)]
    for path in taken:
        if path.is_dir() and not path.is_symlink():
            raise GearlabError(f"{path} is a folder, so it cannot be written. Move it first.")
    if taken and not overwrite:
        raise GearlabError(
            f"{folder} already holds {words.listed((path.name for path in taken), most=3)}."
            " Nothing was written. Choose another folder, or pass overwrite=True."
        )
