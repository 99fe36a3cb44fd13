"""Moved to `tabletops`."""

from assets.tower_defender.tabletops.craft import stitches

__all__ = ["stitches"]
