"""Plain data that the arcade and its baked art share."""
