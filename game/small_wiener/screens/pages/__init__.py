"""The pages of the training menu and of the journal."""
