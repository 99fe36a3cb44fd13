# /// script
# dependencies = ["pygame-ce"]
# ///
"""Three Credits, in a desktop window or, packed by pygbag, in a browser."""

import asyncio
import sys

if sys.platform != "emscripten":
    from game.checkout import hand_over_unless_ready

    hand_over_unless_ready()

import pygame  # noqa: F401  pygbag's stock runtime fetches pygame only if this file imports it.

from game.app import main

# Nothing may follow this line: in a browser it returns at once.
asyncio.run(main())
