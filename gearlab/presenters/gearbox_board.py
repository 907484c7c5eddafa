"""A Gearbox's board and rack, as the page draws them."""

from functools import lru_cache
from typing import TypedDict

from gearlab.drawing.core.primitives import tip_radius
from gearlab.drawing.core.svg import live_svg
from gearlab.puzzles.gearbox.judge import judge
from gearlab.puzzles.gearbox.level_spec import Layout
from gearlab.puzzles.gearbox.picture.board import BoardPicture


class SocketSnapshot(TypedDict):
    """A socket on the board."""

    name: str
    x: float
    y: float


class Candidate(TypedDict):
    """A gear of the rack."""

    art: list[str]
    diameter: float  # Over its teeth, on the board.
    side: float  # Of its button.
    teeth: int


class DrawnBoard(TypedDict):
    """The part of a snapshot that only the level and its layout settle. Lengths are in pixels."""

    art: list[str]
    detail: str
    width: float
    rackHeight: float
    pace: float  # The driver's turns a second.
    sockets: list[SocketSnapshot]
    rack: list[Candidate]


@lru_cache(maxsize=32)
def draw_board(board: BoardPicture, layout: Layout, tested: bool) -> DrawnBoard:
    """Return a board with a layout on it and, once that is `tested`, what the test found."""
    verdict = judge(board.level, layout)
    scene = board.scene(verdict, tested)
    centres = [board.centres[name] for name in board.sockets]
    return {
        "art": live_svg(scene, parts_recur=True),
        "detail": scene.description,
        "width": scene.box.width,
        "rackHeight": board.arrangement.rack_height,
        "pace": board.driver_turns_per_second(verdict),
        "sockets": [
            {"name": name, "x": x - scene.box.left, "y": y - scene.box.top}
            for name, (x, y) in zip(board.sockets, centres, strict=True)
        ],
        "rack": _draw_rack(board),
    }


@lru_cache(maxsize=32)
def _draw_rack(board: BoardPicture) -> list[Candidate]:
    return [
        {
            "art": live_svg(board.rack_gear(teeth)),
            "diameter": 2 * tip_radius(teeth, board.module),
            "side": board.arrangement.rack_button(teeth, board.module),
            "teeth": teeth,
        }
        for teeth in board.level.candidates
    ]
