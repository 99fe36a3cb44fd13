"""Plain data: the words, the tuning, the palette and the layout."""
