"""The game itself: state, commands, events and the step that joins them."""
