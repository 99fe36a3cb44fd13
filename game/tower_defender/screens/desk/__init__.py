"""The menus between battles."""
