"""The title, play, pause and results screens, joining rules to views."""
