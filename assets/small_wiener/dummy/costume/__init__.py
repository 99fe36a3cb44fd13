"""The training dummy's looks: a wind-up sackcloth copy of a cat knight."""
