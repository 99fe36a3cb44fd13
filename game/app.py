"""Joins a host, the arcade and the loop."""

import traceback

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
    try:
        await assemble(host).run()
    except Exception:
        host.fail(traceback.format_exc())
