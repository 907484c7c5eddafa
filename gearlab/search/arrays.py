"""The types of numpy array that the searches use, and two operations on them.

In Pyodide numpy's default integer has 32 bits, so the searches name the type of every array that could
overflow.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]


def concatenated_ranges(starts: Ints, counts: Ints) -> Ints:
    """Return runs of consecutive numbers, end to end.

    >>> concatenated_ranges(np.array([10, 20]), np.array([3, 2])).tolist()
    [10, 11, 12, 20, 21]
    """
    runs: Ints = (starts + counts - counts.cumsum()).repeat(counts)
    runs += np.arange(len(runs))
    return runs


def quotients(numerators: Ints, denominators: Ints) -> Floats:
    """Return fractions as floats. The arrays may hold Python's integers, where numpy's are too short."""
    return np.asarray(numerators / denominators, float)
