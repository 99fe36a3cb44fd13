"""Play: each device says what is meant, `Actions` does it, and the `Table` keeps time."""
