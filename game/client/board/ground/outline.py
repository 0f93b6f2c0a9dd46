"""The outline around high ground: a contour of the too-high spaces, blurred.

The blur reaches one space, so the spaces of a map come in few shapes. A shape's low nine bits are
the pattern of high spaces in three rows of three, from the north-west. Above them, two bits for
each end say how a straight side sways there, so that it does not look ruled.
"""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.client.board.ground.survey import Survey
from game.client.board.ground.window import as_field
from game.client.paint.fields import Field, smoothstep, span

_PATTERNS = 512
SHAPES = _PATTERNS * 16

# A lone corner blurs to a quarter, so a contour just below that clears every corner. It stands a
# quarter of a space off a straight side, and a little over a third off the sides of a notch.
_CONTOUR = 0.235
_REACH = np.linspace(-1, 1, 257)
_BLURRED_EDGE = np.cumsum((1 - _REACH**2) ** 3.7) / np.sum((1 - _REACH**2) ** 3.7)

_ALL = 0b111_111_111
_CROSS = 0b010_111_010
_RING = 0b010_101_010
_EAST_WEST = (0b000_000_111, 0b111_000_000)
_NORTH_SOUTH = (0b001_001_001, 0b100_100_100)
_SWAYS = (0, 0.16, -0.26)
_RHYTHM = np.array([1, 2, 1, 1, 2, 1, 2, 2, 1, 2, 1])


@lru_cache(maxsize=4)
def shapes_of(survey: Survey, above: int) -> NDArray[np.int16]:
    """The shape of every space, and of one more all round the map. Shape 0 is blank."""
    high = np.pad(survey.heights > max(above, 0), 3).astype(np.int16)
    threes = high[:, :-2] + 2 * high[:, 1:-1] + 4 * high[:, 2:]
    patterns = threes[:-2] + 8 * threes[1:-1] + 64 * threes[2:]
    patterns[patterns & _CROSS == _CROSS] = _ALL  # The outline is too far from these to matter.
    found: NDArray[np.int16] = patterns[1:-1, 1:-1].copy()
    for sides, i, j in ((_EAST_WEST, 1, 0), (_NORTH_SOUTH, 0, 1)):
        row, column = np.nonzero((found == sides[0]) | (found == sides[1]))
        pattern, beat = found[row, column], column * (1 + 2 * j) + row * (1 + 2 * i)
        # The ends of a side stay put, to meet its corners.
        start = _RHYTHM[beat % _RHYTHM.size] * (patterns[row + i, column + j] == pattern)
        runs_on = patterns[row + 1 + j, column + 1 + i] == pattern
        end = _RHYTHM[(beat + 1) % _RHYTHM.size] * runs_on
        found[row, column] += (start + 4 * end) * _PATTERNS
    return found


def blur(shape: int, side: int) -> Field:
    """The share of high ground around each pixel of a space."""
    sways, pattern = divmod(shape, _PATTERNS)
    if sways:
        return _swaying(pattern, _SWAYS[sways % 4], _SWAYS[sways // 4], side)
    weights = _weights(side)
    share = weights @ as_field(pattern >> np.arange(9) & 1).reshape(3, 3) @ weights.T
    if pattern & _CROSS == _RING:  # A lone safe space would close to a pinhole.
        middle = weights[:, 1] - weights[0, 1]
        share -= middle[:, None] * middle * 0.9
    return as_field(np.maximum(share, 0))


def depth_at(share: Field) -> Field:
    """About how many spaces inside the outline the blur has this value."""
    inward = np.interp(share, _BLURRED_EDGE, _REACH)
    return as_field(inward - np.interp(_CONTOUR, _BLURRED_EDGE, _REACH))


@lru_cache(maxsize=8)
def _weights(side: int) -> Field:
    """What three spaces in a row give to each pixel across the middle one."""
    along = span(side, side) + 0.5 / side
    before, after = (np.interp(away, _REACH, _BLURRED_EDGE) for away in (-along, along - 1))
    return as_field(np.stack([before, 1 - before - after, after], 1))


def _swaying(pattern: int, start: float, end: float, side: int) -> Field:
    along = span(side, side) + 0.5 / side
    away = along[::-1, None] if pattern in (_EAST_WEST[1], _NORTH_SOUTH[1]) else along[:, None]
    sway = start + (end - start) * smoothstep(0, 1, along)
    push = sway * np.sin(away * math.pi)
    share = as_field(np.interp(push - away, _REACH, _BLURRED_EDGE))
    return share if pattern in _EAST_WEST else share.T
