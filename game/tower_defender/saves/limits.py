"""How large a snapshot may be. The rules share these, and must not import what writes a save."""

LONGEST_SNAPSHOT, LARGEST_UNPACKED_BYTES = 400_000, 1_500_000
