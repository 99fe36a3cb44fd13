"""Pictures of the built site: the manual's, and one of everything, for judging the look."""
