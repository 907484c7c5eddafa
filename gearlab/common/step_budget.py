"""A bound on the work that goes into something that nobody asked for, such as a display."""


class StepBudget:
    """A limit on steps of work. It is not in seconds, so that a picture is the same on every machine."""

    def __init__(self, steps: int) -> None:
        self._left = steps

    def spend(self, steps: int) -> None:
        self._left -= steps

    @property
    def is_spent(self) -> bool:
        return self._left < 0
