"""Moved to `tabletops`."""

from assets.tower_defender.tabletops.meadow.toys import spool

__all__ = ["spool"]
