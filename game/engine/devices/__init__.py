"""Keyboards, pads and touch screens, from a host's signals to each tick's `Input`."""
