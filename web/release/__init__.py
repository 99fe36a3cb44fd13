"""What `./build.sh` writes to `dist/`: a zip and a cover for the arcade and for each game."""
