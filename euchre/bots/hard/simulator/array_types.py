"""NumPy array aliases. A comment such as `# [row, seat]` names the axes of an array."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type IntArray = NDArray[Any]  # of whichever width is enough
type FloatArray = NDArray[np.floating[Any]]
type BoolArray = NDArray[np.bool_]
