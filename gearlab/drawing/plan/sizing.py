"""The scale at which a plan fits its viewport, with space left for labels."""

import math

from gearlab.drawing.core.viewport import MARGIN, Viewport
from gearlab.geometry.plan.plan_layout import MAX_LAID_OUT_GEARS

LARGEST_MODULE = 7.0
LABEL_WIDTH = 110  # The size that a pinned label usually has.
_LABEL_HEIGHT = 36
_SHRINK = 0.95


def largest_module(width: float, height: float, gear_count: int, viewport: Viewport) -> float:
    """Return the largest module, in pixels, for a plan whose width and height are in modules.

    It leaves space for labels: at the sides, or else above and below.
    """
    free_width, free_height = (side - 2 * MARGIN for side in viewport)
    label_count = min(gear_count, 10) if gear_count <= MAX_LAID_OUT_GEARS else 2
    label_rows = min(math.ceil(label_count * LABEL_WIDTH / 2 / free_width), 2)
    height_between_rows = max(free_height - 2 * label_rows * _LABEL_HEIGHT, free_height / 2)
    with_labels_beside = min((free_width - 2 * LABEL_WIDTH) / width, free_height / height)
    with_labels_above = min(free_width / width, height_between_rows / height)
    module = max(with_labels_beside, with_labels_above)
    # In steps, so that as one gear grows the others mostly need not be drawn again.
    steps = math.ceil(math.log(module / LARGEST_MODULE, _SHRINK))
    return LARGEST_MODULE * _SHRINK ** max(steps, 0)
