import gzip
import hashlib

import numpy as np
import pytest

from assets.bakery.quantise import quantised

FLATS = [(240, 140, 50, 255), (241, 140, 50, 255), (20, 16, 40, 255), (90, 200, 255, 128)]


def patchwork():
    """Flat squares on clear, beside far more specks than a palette can hold."""
    specks = np.frombuffer(hashlib.shake_256(b"specks").digest(64 * 64 * 4), np.uint8)
    frame = specks.reshape(64, 64, 4).copy()
    frame[::2, :, 3] = 255
    frame[frame[..., 3] == 0] = frame[:, :16] = 0
    for row, colour in enumerate(FLATS):
        frame[row * 8 : row * 8 + 2, 4:6] = colour
    return frame


def glow():
    distance = np.hypot(*np.mgrid[-100:100, -100:100])
    strength = np.clip(1 - distance / 100, 0, 1)
    frame = np.dstack([np.full_like(strength, 1), strength, strength**2, strength]) * 255
    frame[frame[..., 3] < 4] = 0
    return frame.astype(np.uint8)


def restored(*frames):
    palette, indices = quantised(frames)
    return [palette[frame] for frame in indices]


def over(frame, grey):
    alpha = frame[..., 3:] / 255
    return frame[..., :3] * alpha + grey * (1 - alpha)


def test_flat_colours_clear_and_opaque_stay_exact_in_every_frame():
    frames = patchwork(), patchwork()[:30, :40]
    for before, after in zip(frames, restored(*frames), strict=True):
        assert np.array_equal(after[:, :16], before[:, :16])
        for alpha in (0, 255):
            assert np.array_equal(after[..., 3] == alpha, before[..., 3] == alpha)


@pytest.mark.parametrize("grey", [0, 255])
def test_a_glow_stays_smooth_and_gets_smaller(grey):
    assert abs(over(restored(glow())[0], grey) - over(glow(), grey)).max() < 4
    (indices,) = quantised([glow()]).frames
    assert len(gzip.compress(indices)) < len(gzip.compress(glow())) * 0.6


def test_a_small_accent_outranks_the_bands_of_a_gradient():
    down, across = np.mgrid[:200, :200] // 5
    sky = np.dstack(np.broadcast_arrays(down, across, 90, 255)).astype(np.uint8)
    sky[:2, :2] = FLATS[0]
    assert tuple(restored(sky)[0][0, 0]) == FLATS[0]


@pytest.mark.parametrize("colour", [(0, 0, 0, 0), *FLATS])
def test_a_single_pixel_is_kept(colour):
    assert restored(np.array([[colour]], np.uint8))[0].tolist() == [[list(colour)]]


def test_every_machine_gives_the_same_bytes():
    assert hashlib.sha256(restored(patchwork())[0]).hexdigest()[:16] == "c3d2e19c37ee3401"
