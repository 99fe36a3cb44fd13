"""How each soldier stands, walks and fights."""

from assets.small_wiener.cats.drills import doorcat, fencer, footcat, tin_tom

__all__ = ["doorcat", "fencer", "footcat", "tin_tom"]
