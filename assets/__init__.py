"""The sources of every picture and sound, and the bakery that turns them into files."""
