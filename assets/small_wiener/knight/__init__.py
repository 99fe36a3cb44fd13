"""How any cat knight is jointed and how it moves, whatever it wears."""
