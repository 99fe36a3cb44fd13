"""Cuts a picture's frames down to one palette of 256 colours.

Flat colours are kept as they are. The rest are split into groups, the worst served first, until no
error would show or the palette is full: every colour saved makes the download smaller. An error
shows far sooner in a glow than on an edge. There is no dithering, which would shimmer in motion and
compress badly. Every sum is exact, so every machine gives the same bytes.
"""

from collections.abc import Sequence
from heapq import heappop, heappush
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assets.bakery.colours import APART, OPAQUE, Pixels, Whole, contrast, looks, packed, ranked

PALETTE_SIZE = 256

MOST_FLAT_COLOURS = 128
"""A slow gradient is hundreds of flat bands, which must leave room for everything else."""

SMOOTH_LEEWAY = 1
EDGE_LEEWAY = 18
"""How many levels of 255 a colour may stray, on average, in a gradient and on an edge."""

EDGE_CONTRAST = 64
"""A pixel whose neighbours differ by so many levels is on an edge."""

SETTLING_ROUNDS = 3

_ROWS_AT_ONCE = 2048


class Indexed(NamedTuple):
    """Frames of one byte a pixel, and the colour that each byte stands for."""

    palette: Pixels
    frames: list[NDArray[np.uint8]]


def quantised(frames: Sequence[Pixels]) -> Indexed:
    coded = [packed(frame) for frame in frames]
    codes, counts = np.unique(np.concatenate(coded, axis=None), return_counts=True)
    colours = codes.view(np.uint8).reshape(-1, 4).astype(np.int64)
    numbered = [np.searchsorted(codes, frame) for frame in coded]

    contrasts = np.zeros_like(counts)
    for frame, numbers in zip(frames, numbered, strict=True):
        np.add.at(contrasts, numbers.ravel(), contrast(frame).ravel())
    sharpness = np.minimum(contrasts // counts, EDGE_CONTRAST)
    leeways = SMOOTH_LEEWAY + (EDGE_LEEWAY - SMOOTH_LEEWAY) * sharpness**2 // EDGE_CONTRAST**2

    free = colours[:, 3] > 0
    free[_flats(numbered, colours)] = False
    chosen = _palette(colours[~free], colours[free], counts[free], leeways[free])
    entries = _nearest(colours, chosen).astype(np.uint8)
    palette = np.zeros((PALETTE_SIZE, 4), np.uint8)
    palette[: len(chosen)] = chosen
    return Indexed(palette, [entries[numbers] for numbers in numbered])


def repainted(original: Indexed, frames: Sequence[Pixels]) -> Pixels:
    """The palette that makes the original's indices show `frames`: its drawing in other colours."""
    entries = np.concatenate(original.frames, axis=None).astype(np.int64)
    colours = np.concatenate([frame.reshape(-1, 4) for frame in frames]).astype(np.int64)
    shown = original.palette[entries, 3] > 0
    entries, colours = entries[shown], colours[shown]
    palette = original.palette.copy()
    colours[:, 3] = np.maximum(colours[:, 3], 1)
    palette[np.unique(entries), :3] = _means(colours, np.ones_like(entries), entries)[:, :3]
    return palette


def _flats(frames: Sequence[Whole], colours: Whole) -> list[int]:
    """The numbers of the colours that fill two pixels by two somewhere.

    Each is the least like those before it, for its area, so a small accent outranks one more band.
    """
    areas = np.zeros(len(colours), np.int64)
    for frame in frames:
        corner, rest = frame[1:, 1:], (frame[:-1, 1:], frame[1:, :-1], frame[:-1, :-1])
        np.add.at(areas, corner[np.all([corner == other for other in rest], axis=0)], 1)
    numbers = np.flatnonzero(areas)
    points, weights = looks(colours[numbers]), np.sqrt(areas[numbers]).astype(np.int64)
    gaps = np.full(len(numbers), APART**2)
    flats = []
    for _ in range(min(len(numbers), MOST_FLAT_COLOURS)):
        best = (weights * gaps).argmax()
        flats.append(int(numbers[best]))
        gaps = np.minimum(gaps, ((points - points[best]) ** 2).sum(axis=1))
    return flats


def _palette(kept: Whole, others: Whole, counts: Whole, leeways: Whole) -> Whole:
    if not len(others):
        return kept
    # By its root, or a wide glow would outvote the small details, such as an eye.
    weights = np.sqrt(counts).astype(np.int64) * (EDGE_LEEWAY // leeways)
    allowances = weights * (leeways * OPAQUE) ** 2
    groups = _split(others, weights, allowances, PALETTE_SIZE - len(kept))
    palette = np.vstack([kept, _means(others, weights, groups)])
    for _ in range(SETTLING_ROUNDS):
        groups = _nearest(others, palette)
        free = groups >= len(kept)
        palette[np.unique(groups[free])] = _means(others[free], weights[free], groups[free])
    return palette


def _split(colours: Whole, weights: Whole, allowances: Whole, count: int) -> Whole:
    """Numbers each colour's group, halving the one of most error along its widest axis."""
    points = looks(colours)
    kinds, groups = np.unique(colours[:, 3] == OPAQUE, return_inverse=True)
    worst_first: list[tuple[int, int, Whole]] = []

    def weigh(group: int, members: Whole) -> None:
        own, weight = points[members], weights[members]
        offsets = own - weight @ own // weight.sum()
        errors = weight @ offsets**2
        if errors.sum() > allowances[members].sum():
            beyond = offsets[:, errors.argmax()] > 0
            heappush(worst_first, (-int(errors.sum()), group, members[beyond]))

    for kind in range(len(kinds)):
        weigh(kind, np.flatnonzero(groups == kind))
    for new in range(len(kinds), count):
        if not worst_first:
            break
        _, old, leaving = heappop(worst_first)
        groups[leaving] = new
        weigh(old, np.flatnonzero(groups == old))
        weigh(new, leaving)
    return groups


def _means(colours: Whole, weights: Whole, groups: Whole) -> Whole:
    """One for each group that has members, in order. A fainter colour has less say in the hue."""
    shares = np.column_stack([*[weights * colours[:, 3]] * 3, weights])
    sums, totals = np.zeros((2, PALETTE_SIZE, 4), np.int64)
    np.add.at(sums, groups, colours * shares)
    np.add.at(totals, groups, shares)
    used = np.unique(groups)
    means: Whole = (sums[used] + totals[used] // 2) // totals[used]
    return means


def _nearest(colours: Whole, palette: Whole) -> Whole:
    points, entries = looks(colours), looks(palette)
    batches = np.split(points, range(_ROWS_AT_ONCE, len(points), _ROWS_AT_ONCE))
    return np.concatenate([ranked(batch, entries).argmin(axis=1) for batch in batches])
