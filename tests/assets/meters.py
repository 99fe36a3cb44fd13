"""Loudness and true peak, as ITU-R BS.1770 defines them. Each meter takes rows of channels."""

from functools import cache

import numpy as np

from assets.bakery.recipes import SAMPLE_RATE

FILTER_RATE = 48_000
K_WEIGHTING = (
    (
        (1.53512485958697, -2.69169618940638, 1.19839281085285),
        (1, -1.69065929318241, 0.73248077421585),
    ),
    ((1, -2, 1), (1, -1.99004745483398, 0.99007225036621)),
)
"""The standard's two filters, the head's shelf and a high pass, which it gives at `FILTER_RATE`."""
OFFSET_DECIBELS = -0.691
BLOCK_SECONDS = 0.4
STEP_SECONDS = 0.1
SILENCE_LUFS = -70
GATE_LU = -10
TRANSFORM_SAMPLES = 2**14
RINGING_SAMPLES = 2**11
OVERSAMPLING = 4
SINC_REACH_SAMPLES = 12


def integrated_lufs(loop):
    step = round(STEP_SECONDS * SAMPLE_RATE)
    blocks = _running_mean(_weighted_power(loop), BLOCK_SECONDS)[::step]
    heard = blocks[_lufs(blocks) > SILENCE_LUFS]
    return _lufs(heard[_lufs(heard) > _lufs(heard.mean()) + GATE_LU].mean())


def loudest_lufs(channels, seconds=0.2):
    """The loudest stretch of an effect, with the silence around it if it is shorter."""
    silence = round(seconds * SAMPLE_RATE)
    padded = np.pad(channels, ((0, 0), (silence, silence)))
    return _lufs(_running_mean(_weighted_power(padded), seconds).max())


def true_peak(channels):
    """The top of the wave, which may lie between two samples. Full scale is 1."""
    taps = np.arange(-SINC_REACH_SAMPLES, SINC_REACH_SAMPLES + 1)
    offsets = [taps + phase / OVERSAMPLING for phase in range(OVERSAMPLING)]
    kernels = [np.sinc(at) * np.sinc(at / (SINC_REACH_SAMPLES + 1)) for at in offsets]
    return max(np.abs(np.convolve(row, kernel)).max() for row in channels for kernel in kernels)


def _weighted_power(channels):
    """Filtered a piece at a time, which is far quicker than a whole song at once."""
    piece, tail = TRANSFORM_SAMPLES - RINGING_SAMPLES, RINGING_SAMPLES
    length = channels.shape[1]
    weighted = np.zeros((len(channels), length + piece + tail), np.float32)
    for start in range(0, length, piece):
        spectrum = np.fft.rfft(channels[:, start : start + piece], TRANSFORM_SAMPLES)
        weighted[:, start : start + piece + tail] += np.fft.irfft(spectrum * _k_response())
    return (weighted[:, :length] ** 2).sum(axis=0, dtype=np.float64)


@cache
def _k_response():
    hertz = np.fft.rfftfreq(TRANSFORM_SAMPLES, 1 / SAMPLE_RATE)
    delay = np.exp(-2j * np.pi * hertz / FILTER_RATE)
    shelf, high_pass = (
        np.polyval(above[::-1], delay) / np.polyval(beneath[::-1], delay)
        for above, beneath in K_WEIGHTING
    )
    return shelf * high_pass


def _running_mean(power, seconds):
    window, energy = round(seconds * SAMPLE_RATE), np.cumsum(power)
    return (energy[window:] - energy[:-window]) / window


def _lufs(power):
    return OFFSET_DECIBELS + 10 * np.log10(np.maximum(power, 1e-12))
