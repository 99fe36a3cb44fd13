"""The browser and the desktop, each behind the interface in `game.engine.host`."""
