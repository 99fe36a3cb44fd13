"""The pages of the training menu."""
