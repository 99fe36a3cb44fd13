"""What each soldier looks like."""

from assets.small_wiener.cats.costumes import doorcat, fencer, footcat, tin_tom

__all__ = ["doorcat", "fencer", "footcat", "tin_tom"]
