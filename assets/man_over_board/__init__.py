"""The art and sound of Man Over Board."""
