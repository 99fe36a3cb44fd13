"""Joins a host, the arcade and the loop."""

import traceback
from contextlib import suppress

from game.arcade.director import ArcadeDirector
from game.engine.devices.hub import Devices
from game.engine.host import Host
from game.engine.loop import Loop
from game.host import connect


def assemble(host: Host) -> Loop:
    devices = Devices(touch_screen_first=host.circumstances.touch_screen_first)
    return Loop(host, devices, ArcadeDirector(host, devices))


async def main() -> None:
    host = await connect()
    loop = None
    try:
        loop = assemble(host)
        await loop.run()
    except Exception:
        details, replay = traceback.format_exc(), ""
        with suppress(Exception):  # Whatever is broken must not hide the first report.
            replay = loop.wreck() if loop else ""
        host.fail(details, replay)
