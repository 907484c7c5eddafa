"""Writing pages to disk, all or none, without replacing a user's own files."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path

from gearlab.common.errors import GearlabError
from gearlab.common.files import write_files
from gearlab.pages import overwriting, page
from gearlab.pages.runtime_script import RuntimeScript


def check_overwrites(folder: Path, pages: Iterable[Path], runtime: RuntimeScript) -> None:
    """Refuse if some pages, or a runtime that is shared in a folder, would replace a user's file."""
    overwriting.check_pages(pages)
    if runtime.file:
        overwriting.check_script(folder / runtime.file, runtime.script.encode())


def write_pages(
    contents: Mapping[Path, page.PageContent], runtime: RuntimeScript, *, is_export: bool = False
) -> list[Path]:
    """Write pages to one folder, with any runtime that they share. None appears unless all do.

    In an export gearlab chose the pages' names, so they replace only those of an earlier one.
    """
    files = {path: page.html(content, runtime) for path, content in contents.items()}
    if is_export:
        files = {path: overwriting.with_seal(html) for path, html in files.items()}
    first, *_ = contents
    if runtime.file and any(content.widgets.bundles for content in contents.values()):
        files[first.with_name(runtime.file)] = runtime.script.encode()
    check = partial(check_overwrites, first.parent, contents if is_export else [], runtime)
    try:
        first.parent.mkdir(parents=True, exist_ok=True)
        write_files(list(files), files.values(), check)
    except OSError as error:
        raise GearlabError(f"Could not save {first}: {error.strerror}.") from error
    return list(files)
