"""The still picture of each thing that can be displayed."""

from base64 import b64encode
from html import escape

from gearlab.drawing import ratchet
from gearlab.drawing.gearbox import board_of
from gearlab.drawing.parts import captioned
from gearlab.drawing.scene import Scene
from gearlab.drawing.svg import still_svg
from gearlab.drawing.table import html_table, html_text
from gearlab.drawing.train import picture
from gearlab.gallery import Machine
from gearlab.model.train import Motion, Train
from gearlab.puzzles.game import state_of
from gearlab.puzzles.gearbox.game import Gearbox
from gearlab.puzzles.gearbox.level import Level
from gearlab.puzzles.gearbox.verdict import Verdict, diagnosis_of
from gearlab.puzzles.ratchet.game import Ratchet


def still(subject: object) -> str:
    """Return an SVG picture of a train, a motion, a game, a level or a verdict."""
    return still_svg(_scene(subject))


def image(scene: Scene) -> str:
    """Return a scene as an HTML image, which viewers keep where they would strip inline SVG."""
    data = b64encode(still_svg(scene).encode()).decode()
    alt = escape(scene.description)
    return f'<img src="data:image/svg+xml;base64,{data}" alt="{alt}" style="max-width:100%">'


def report(subject: object) -> str:
    """Return a motion's picture, table and sentence as HTML, or a machine's with its story."""
    if isinstance(subject, Machine):
        return (
            f"<h4>{html_text(subject.title)}</h4><p>{html_text(subject.story)}</p>"
            f"{report(subject.train.solve())}<p><small>Sources. {html_text(subject.source)}</small></p>"
        )
    assert isinstance(subject, Motion)
    beside = "display:flex;flex-wrap:wrap;align-items:center;gap:8px 20px"
    return (
        f'<div style="{beside}"><div>{image(captioned(*picture(subject)))}</div>'
        f"<div>{html_table(subject)}</div></div><p>{html_text(subject.message)}</p>"
    )


def html_lines(text: str) -> str:
    """Return each line of some text as a paragraph."""
    return "".join(f"<p>{html_text(line)}</p>" for line in text.splitlines())


def _scene(subject: object) -> Scene:
    match subject:
        case Train():
            return captioned(*picture(subject))
        case Machine():
            return _scene(subject.train.solve())
        case Motion():
            return captioned(*picture(subject), subject.message)
        case Ratchet():
            return captioned(ratchet.rail(subject), ratchet.summary(subject))
        case Gearbox():
            verdict, count = state_of(subject).verdict, len(subject.levels)
            progress = f"Level {subject.level_index + 1} of {count}. Score {subject.score:,}."
            board = _board(subject.level.check(subject.layout), tested=verdict is not None)
            return captioned(
                board, f"{progress} {subject.level.title}", verdict.message if verdict else ""
            )
        case Level():
            empty = (None,) * len(subject.sockets)
            return captioned(_board(subject.check(empty), tested=False), subject.title)
        case Verdict():
            return captioned(_board(subject, tested=True), subject.message)
    raise TypeError(f"There is no picture of a {type(subject).__name__}.")


def _board(verdict: Verdict, tested: bool) -> Scene:
    found = diagnosis_of(verdict)
    board = board_of(found.level)
    return board.with_rack(board.scene(verdict, tested), found.layout)
