"""Plain data: towers, effects, peeps, levels, tuning, palette and layout."""
