"""The title, play and results screens, joining rules to views."""
