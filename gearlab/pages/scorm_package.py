"""A SCORM 1.2 package: one page and its manifest, in a zip."""

import io
from pathlib import Path
from urllib.parse import urlsplit
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from bs4 import BeautifulSoup

from gearlab.classroom.pupil_names import printable
from gearlab.classroom.quiz.quiz import Quiz
from gearlab.common.errors import GearlabError
from gearlab.pages import overwriting, page
from gearlab.pages.content import notebook_page, widget_page
from gearlab.pages.runtime_script import RuntimeScript
from gearlab.presenters.autosave import digest

_PAGE = "index.html"
_MAX_TITLE = 200  # Characters, as SCORM 1.2 has it.


def package_content(source: Quiz | Path) -> page.PageContent:
    """Return the content for a quiz, a quiz's file or a notebook."""
    if isinstance(source, Path) and source.suffix.lower() == ".json":
        source = Quiz.load(source)
    if isinstance(source, Quiz):
        return widget_page(source, for_scorm=True)
    content = notebook_page(source, for_scorm=True)
    if content.widgets.bundles.count("quiz") > 1:
        raise GearlabError(
            f"{source.name} shows several quizzes, and a package has one score. Join them in one"
            " gl.Quiz, or give all but one of their cells the tag jupyter-only."
        )
    return content._replace(blocks=list(map(_without_links_to_files, content.blocks)))


def package(content: page.PageContent, runtime: RuntimeScript) -> bytes:
    """Return the zip."""
    title = printable(content.title)[:_MAX_TITLE]
    manifest = page.TEMPLATES.get_template("imsmanifest.jinja")
    files: dict[str, str | bytes] = {
        "imsmanifest.xml": manifest.render(title=title, identifier=digest(title), page=_PAGE),
        _PAGE: page.html(content, runtime, is_scorm=True),
    }
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, text in files.items():
            member = ZipInfo(name)  # It has no date, so the same quiz gives the same file.
            member.external_attr = 0o644 << 16
            archive.writestr(member, text, ZIP_DEFLATED)
        archive.comment = overwriting.package_seal(archive)
    return packed.getvalue()


def _without_links_to_files(block: str | int) -> str | int:
    """Return a block whose links to other lessons are plain text, since a package has only one."""
    if isinstance(block, int) or "<a " not in block:
        return block
    html = BeautifulSoup(block, "html.parser")
    for link in html.select("a[href]"):
        address = urlsplit(str(link["href"]))
        if address.path and not (address.scheme or address.netloc):
            link.unwrap()
        elif address.netloc:  # In the package's own frame, it would end the session.
            link["target"] = "_blank"
    return str(html)
