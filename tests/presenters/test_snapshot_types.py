from fractions import Fraction
from typing import Literal, NotRequired, TypedDict

import pytest

from scripts import snapshot_types


def test_the_front_end_has_the_presenters_types():
    written = snapshot_types.TARGET.read_text(encoding="utf-8")
    assert written == snapshot_types.source(), "Run 'make bundle'."


def test_a_typed_dict_becomes_the_interface_of_its_json():
    class Seat(TypedDict):
        x: float

    class Board(TypedDict):
        seats: list[Seat | None]
        pairs: dict[int, tuple[str, bool]]
        status: NotRequired[Literal["won", "lost"]]

    assert snapshot_types.interface(Board).splitlines() == [
        "export interface Board {",
        "  seats: (Seat | undefined)[];",
        "  pairs: Record<number, [string, boolean]>;",
        '  status?: "won" | "lost";',
        "}",
    ]


@pytest.mark.parametrize("hint", [Fraction, set[str], tuple[int, ...], list[bytes]])
def test_a_type_that_json_would_not_keep_is_refused(hint):
    with pytest.raises(TypeError, match="cannot hold"):
        snapshot_types.typescript(hint)
