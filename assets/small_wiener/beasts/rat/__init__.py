"""The Peashooter: a rat with a blowpipe."""
