"""The Pincushion: a hedgehog whose spines are hatpins."""
