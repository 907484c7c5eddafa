"""`gl.Chain`: a chain between two sprockets."""

from dataclasses import KW_ONLY, dataclass
from typing import Any

from gearlab.common import quantities
from gearlab.model.joints.base import JointBase


@dataclass(frozen=True, repr=False)
class Chain(JointBase):
    """Two sprockets, by teeth. The `pitch`, a link's length, is needed only for speed and pull."""

    a: Any
    b: Any
    _: KW_ONLY
    pitch: Any = None

    def __post_init__(self) -> None:
        if self.pitch is not None:
            quantities.pitch(self.pitch, "The pitch of a chain")
