"""The old address of two drawings that the desk still imports. They are in `tabletops`."""
