"""The trainer: what a run says about its typist, their own words, and ghosts to race."""
