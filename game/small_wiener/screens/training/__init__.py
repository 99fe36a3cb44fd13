"""The training room and its trials."""
