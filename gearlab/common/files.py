"""The one routine that writes files. It is atomic, so a refusal or a failure spoils nothing.

Each file is written as a draft beside its target, which is then renamed.
"""

import os
import stat
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from gearlab.common.errors import GearlabError

_PRIVATE_MODE = 0o600
_DEFAULT_MODE = 0o666
_WRITE_BITS = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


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
        _check_targets(paths, check)
        for path, content in zip(paths, contents, strict=True):
            # Drafted in its own folder, a file gets that folder's group and access list.
            draft = path.with_name(f".gearlab-{os.urandom(6).hex()}-{path.name[-40:]}")
            draft.touch(
                _DEFAULT_MODE if _existing_mode(path) is None else _PRIVATE_MODE, exist_ok=False
            )
            drafts.append(draft)
            draft.write_bytes(content)
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
        _check_targets(paths, check)
        for draft, path in zip(drafts, paths, strict=True):
            mode = _existing_mode(path)
            if mode is not None:
                draft.chmod(mode)
            draft.replace(path)
    finally:
        for draft in drafts:
            with suppress(OSError):
                draft.unlink()


def _existing_mode(path: Path) -> int | None:
    """Return the permissions of the file that would be replaced, if there is one."""
    return stat.S_IMODE(path.stat().st_mode) if path.is_file() else None


def _check_targets(paths: Sequence[Path], check: Callable[[], None]) -> None:
    check()
    for path in paths:
        if path.is_symlink() or not path.exists():
            continue
        if path.is_dir():
            raise GearlabError(f"{path} is a folder, so it cannot be written. Move it first.")
        if not path.is_file():
            raise GearlabError(f"{path} is not an ordinary file. Choose another name.")
        # A rename ignores the old file's mode, and root passes `os.access`, so test the bits too.
        if not (path.stat().st_mode & _WRITE_BITS and os.access(path, os.W_OK)):
            raise GearlabError(
                f"{path} is read-only, so nothing was written. Make it writable, or write elsewhere."
            )
