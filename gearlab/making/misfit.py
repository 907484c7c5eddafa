"""The reason why one way to build a kit fails."""

from typing import Literal


class Misfit(Exception):
    """A failure that another layout, arrangement or module might avoid. Users get a `GearlabError`.

    Args:
        message: What is wrong, and what to change.
        rank: Of several, that with the highest is reported.
        module: Whether a larger or a smaller one could help.
    """

    def __init__(
        self, message: str, rank: int = 0, module: Literal["larger", "smaller"] | None = None
    ) -> None:
        super().__init__(message)
        self.rank = rank
        self.module = module
