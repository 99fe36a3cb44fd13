"""Menus and play: these join the rules to the views."""
