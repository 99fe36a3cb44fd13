"""`python -m game`, for when pip's scripts are not on PATH."""

from game.cli import main

main()
