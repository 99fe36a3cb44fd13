"""Curves from 0 to 1. Each holds its ends, so callers need not clamp."""


def clamped(progress: float) -> float:
    return max(0.0, min(1.0, progress))


def ease_out(progress: float) -> float:
    return 1 - (1 - clamped(progress)) ** 3


def overshoot(progress: float) -> float:
    """Goes a tenth too far, and settles."""
    left = 1 - clamped(progress)
    return 1 - 2.7 * left**3 + 1.7 * left**2


def mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share
