"""The screens that every game shares: pause, settings, controls and setting up a pad."""
