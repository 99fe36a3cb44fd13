"""The browser and the desktop, each behind the interface in `game.engine.host`."""

import sys

from game.engine.host import Host


async def connect() -> Host:
    """The host that this Python is running on. Each imports what the other lacks."""
    if sys.platform == "emscripten":
        from game.host.browser import BrowserHost  # noqa: PLC0415

        return await BrowserHost.connect()

    from game.host.desktop import DesktopHost  # noqa: PLC0415

    return DesktopHost()
