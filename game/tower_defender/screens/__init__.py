"""The title, the battle and its results: these join the rules to the view."""
