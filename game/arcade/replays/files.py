"""Replays as the player's files."""

import time

from game.engine.files import REPLAY_SUFFIX
from game.engine.host import Host
from game.engine.replay import Replay


def file_name(replay: Replay) -> str:
    return f"{replay.game}-{time.strftime('%Y-%m-%d-%H%M')}{REPLAY_SUFFIX}"


def save_replay(host: Host, replay: Replay) -> None:
    host.storage.give_file(file_name(replay), replay.written())
