"""Small Wiener: a short dog, a long sword, and a deep fight."""
