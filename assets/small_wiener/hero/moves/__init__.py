"""Art's animations, as poses."""
