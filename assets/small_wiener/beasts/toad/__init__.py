"""The Bombardier: a toad with a hand mortar."""
