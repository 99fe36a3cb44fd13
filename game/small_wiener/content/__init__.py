"""Plain data: frame tables, tuning, rooms, trials and colours."""
