"""The Wind-up Boar: a tin toy with a ram for a face."""
