"""The content of a page, made from a widget or from a notebook."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path

from gearlab.classroom.quiz.paper import Paper
from gearlab.common.errors import GearlabError
from gearlab.gallery.machine import Machine
from gearlab.pages.packing import pack
from gearlab.pages.page import PageContent

EXPORTING = "GEARLAB_EXPORTING"  # Set in the kernel of a notebook that is being run for its page.

_TITLES = {
    "answer": "A question",
    "explorer": "Ratio explorer",
    "gearbox": "The Gearbox",
    "kit": "A kit",
    "prediction": "A prediction",
    "ratchet": "Ratchet",
    "tooth": "Teeth up close",
    "train": "Gear train",
    "workbench": "Workbench",
}
_NEEDED_FOR_NOTEBOOKS = ("ipykernel", "latex2mathml", "nbconvert")


def widget_page(widget: object, for_scorm: bool = False) -> PageContent:
    """Return the content of a page with only a widget, a quiz or a machine on it."""
    packed = pack([widget], for_scorm)
    subject = getattr(widget, "question", widget)
    title = subject.title if isinstance(subject, Paper | Machine) else _TITLES[packed.bundles[0]]
    return PageContent(title, blocks=[0], widgets=packed)


def notebook_page(path: Path, for_scorm: bool = False) -> PageContent:
    """Run a notebook, and return the content of its page."""
    missing = [name for name in _NEEDED_FOR_NOTEBOOKS if not find_spec(name)]
    if missing:
        raise GearlabError(
            "A notebook's page needs more, which comes with gearlab's lab extra. Or run:\n"
            f'    "{sys.executable}" -m pip install {" ".join(missing)}'
        )
    from gearlab.pages.notebook_content import notebook_content

    return notebook_content(path, {**os.environ, EXPORTING: "1"}, for_scorm)
