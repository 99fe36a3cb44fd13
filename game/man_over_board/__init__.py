"""Man Over Board: type to keep a sinking office worker off the sea floor."""
