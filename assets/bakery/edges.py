"""Tidies the anti-aliased edges of indexed frames, which are most of what gzip pays for.

A pixel on an edge can take any of several colours unnoticed, so it takes the one that most often
stands between its two neighbours. That turns noise into runs and repeats.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from assets.bakery.colours import APART, OPAQUE, Pixels, Whole, contrast, is_flat, looks, ranked
from assets.bakery.quantise import Indexed

FAINTEST_EDGE = 6
"""Neighbours that differ by fewer levels are a gradient, which is left alone."""

MOST_LEEWAY = 48
"""A pixel's leeway is half the contrast across it, up to so many levels."""

BITS_FOR_THE_LEEWAY = 4
"""What a pixel must save to stray by all of its leeway."""

ROUNDS = 2

_PIXELS_AT_ONCE = 4096


def tidied(indexed: Indexed, frames: Sequence[Pixels]) -> Indexed:
    """`frames` are those that were quantised."""
    indices = indexed.frames
    colours = np.concatenate([frame.reshape(-1, 4) for frame in frames])
    contrasts = np.concatenate([contrast(frame) for frame in frames], axis=None)
    flat = np.concatenate([is_flat(frame) for frame in frames], axis=None)
    entries = np.concatenate(indices, axis=None).astype(np.int64)
    palette = indexed.palette[: entries.max() + 1].astype(np.int64)
    on_edges = np.flatnonzero((contrasts >= FAINTEST_EDGE) & ~flat & (colours[:, 3] > 0))
    bit_worths = (np.minimum(contrasts // 2, MOST_LEEWAY) * OPAQUE) ** 2 // BITS_FOR_THE_LEEWAY

    # Every other pixel at a time, so that none moves while its neighbours do.
    for parity in (0, 1) * ROUNDS:
        bits = _bits_to_follow(entries, len(palette))
        moving = on_edges[on_edges % 2 == parity]
        for at in np.split(moving, range(_PIXELS_AT_ONCE, len(moving), _PIXELS_AT_ONCE)):
            price = bits[entries[at - 1]] + bits.T[entries[(at + 1) % len(entries)]]
            costs = _errors(colours[at].astype(np.int64), palette) + price * bit_worths[at, None]
            entries[at] = costs.argmin(axis=1)

    parts = np.split(entries.astype(np.uint8), np.cumsum([each.size for each in indices])[:-1])
    shaped = [part.reshape(each.shape) for part, each in zip(parts, indices, strict=True)]
    return indexed._replace(frames=shaped)


def _errors(colours: Whole, palette: Whole) -> NDArray[np.float64]:
    """A translucent colour may become clear or opaque, but an opaque one stays so."""
    points, entries = looks(colours), looks(palette)
    strays = (points[:, -1:] != entries[:, -1]) & (points[:, -1:] != APART)
    return np.where(strays, np.inf, ranked(points[:, :-1], entries[:, :-1]))


def _bits_to_follow(entries: Whole, count: int) -> NDArray[np.float64]:
    """What it costs for each entry to be followed by each other, to the half bit."""
    pairs = np.bincount(entries[:-1] * count + entries[1:], minlength=count**2) + 1
    followers = pairs.reshape(count, count)
    _, half_bits = np.frexp((followers.sum(axis=1, keepdims=True) / followers) ** 2)
    return np.asarray(half_bits / 2)
