"""Colour ramps read from a table."""

from functools import cache

import numpy as np

from game.client.paint.fields import Field, ramp

Stops = tuple[tuple[float, str], ...]

_STEPS = 1024


def graded(values: Field, stops: Stops) -> Field:
    """Like `ramp`, but each channel lies apart in memory, where numpy mixes it far faster."""
    low, high = stops[0][0], stops[-1][0]
    steps = ((values - low) * (_STEPS / (high - low))).astype(np.intp)
    return np.moveaxis(_table(stops).take(steps, 1, mode="clip"), 0, -1)


@cache
def _table(stops: Stops) -> Field:
    values = np.linspace(stops[0][0], stops[-1][0], _STEPS, dtype=np.float32)
    return ramp(values, stops).T.copy()
