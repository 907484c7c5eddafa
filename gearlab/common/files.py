"""The one routine that writes files, so that a refusal or a failure spoils nothing."""

import os
import stat
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from gearlab.common.errors import GearlabError

_PRIVATE, _USUAL = 0o600, 0o666
_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


def write_files(
    paths: Sequence[Path], contents: Iterable[bytes], check: Callable[[], None] = lambda: None
) -> None:
    """Write each content to its path. None appears until all are ready.

    A file that is replaced keeps its mode, and a read-only one is refused. A link is itself
    replaced. `check` may refuse too. It is called first and again last, since making the contents
    can take long enough for files to appear. A failure of the system is left as an `OSError`.
    """
    drafts: list[Path] = []
    try:
        _check_all(paths, check)
        for path, content in zip(paths, contents, strict=True):
            # Drafted in its own folder, a file gets that folder's group and access list.
            draft = path.with_name(f".gearlab-{os.urandom(6).hex()}-{path.name[-40:]}")
            draft.touch(_USUAL if _mode(path) is None else _PRIVATE, exist_ok=False)
            drafts.append(draft)
            draft.write_bytes(content)
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
        _check_all(paths, check)
        for draft, path in zip(drafts, paths, strict=True):
            if (mode := _mode(path)) is not None:
                draft.chmod(mode)
            draft.replace(path)
    finally:
        for draft in drafts:
            with suppress(OSError):
                draft.unlink()


def _mode(path: Path) -> int | None:
    """Return the permissions of the file that would be replaced, if there is one."""
    return stat.S_IMODE(path.stat().st_mode) if path.is_file() else None


def _check_all(paths: Sequence[Path], check: Callable[[], None]) -> None:
    check()
    for path in paths:
        if path.is_symlink() or not path.exists():
            continue
        if path.is_dir():
            raise GearlabError(f"{path} is a folder, so it cannot be written. Move it first.")
        if not path.is_file():
            raise GearlabError(f"{path} is not an ordinary file. Choose another name.")
        # Renaming over a file asks no leave of it, and an administrator has access to everything.
        if not (path.stat().st_mode & _WRITABLE and os.access(path, os.W_OK)):
            raise GearlabError(
                f"{path} is read-only, so nothing was written. Make it writable, or write elsewhere."
            )
