"""Joins a host, the arcade and the loop."""

import traceback

from game.arcade.router import AddressRouter
from game.engine.loop import Loop
from game.host import connect


async def main() -> None:
    host = await connect()
    try:
        await Loop(host, AddressRouter(host)).run()
    except Exception:
        host.fail(traceback.format_exc())
