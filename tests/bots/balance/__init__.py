"""Measures Tower Defender's balance. docs/balance.md has the method and the figures."""
