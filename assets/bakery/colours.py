"""How pixels look: which are flat, which are on an edge, and how far apart two colours seem."""

import numpy as np
from numpy.typing import NDArray

OPAQUE = 255

APART = 1 << 18
"""Further than any two colours."""

_BACKGROUND = 96
"""The grey that errors are judged against."""
_BACKGROUND_SPREAD = 128
"""How far real backgrounds stray from it, which is what makes an error of opacity show."""

Pixels = NDArray[np.uint8]
"""Its last axis is red, green, blue and alpha."""
Whole = NDArray[np.int64]


def packed(frame: Pixels) -> NDArray[np.uint32]:
    """One number a pixel."""
    return np.ascontiguousarray(frame).view("<u4")[..., 0]


def contrast(frame: Pixels) -> Whole:
    """How far apart the pixels on either side of each one are, across or down."""
    padded = np.pad(frame, ((1, 1), (1, 1), (0, 0)), "edge").astype(np.int32)
    padded[..., :3] = padded[..., :3] * padded[..., 3:] // OPAQUE
    across, down = padded[1:-1, 2:] - padded[1:-1, :-2], padded[2:, 1:-1] - padded[:-2, 1:-1]
    steps: Whole = np.maximum(abs(across), abs(down)).max(axis=2).astype(np.int64)
    return steps


def is_flat(frame: Pixels) -> NDArray[np.bool_]:
    """Whether each pixel is one of two by two that are alike."""
    codes = packed(frame)
    corner, rest = codes[1:, 1:], (codes[:-1, 1:], codes[1:, :-1], codes[:-1, :-1])
    squares = np.pad(np.all([corner == other for other in rest], axis=0), 1)
    return np.asarray(squares[1:, 1:] | squares[:-1, 1:] | squares[1:, :-1] | squares[:-1, :-1])


def looks(colours: Whole) -> Whole:
    """Points whose distances are how different the colours look once drawn.

    The last axis keeps clear, translucent and opaque ones apart.
    """
    alpha = colours[:, 3:]
    kind = (alpha > 0).astype(np.int64) + (alpha == OPAQUE)
    tint = (colours[:, :3] - _BACKGROUND) * alpha
    return np.hstack([tint, _BACKGROUND_SPREAD * alpha, kind * APART])


def ranked(points: Whole, entries: Whole) -> NDArray[np.float64]:
    """The square of each entry's distance from each point, less a constant for that point."""
    # Floats multiply far faster, and are exact here: every value is whole and well below 2**53.
    return np.asarray((entries**2).sum(axis=1) - 2 * points.astype(float) @ entries.T.astype(float))
