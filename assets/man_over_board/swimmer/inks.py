"""Prints a drawing in fewer colours. Soft edges make thousands, and they are most of a download."""

from assets.bakery.curves import number
from assets.bakery.svg import element, filtered

COLOUR_LEVELS = 32
ALPHA_LEVELS = 24


def in_few_inks(drawing: str) -> str:
    channels = [_stepped(channel, COLOUR_LEVELS) for channel in "RGB"]
    transfer = element("feComponentTransfer", *channels, _stepped("A", ALPHA_LEVELS))
    return filtered(transfer, drawing, margin_percent=20)


def _stepped(channel: str, levels: int) -> str:
    """Each level is listed twice, but the two ends once, so that values round to the nearest."""
    steps = (number((half + 1) // 2 / (levels - 1)) for half in range(2 * levels - 2))
    return element(f"feFunc{channel}", type="discrete", tableValues=" ".join(steps))
