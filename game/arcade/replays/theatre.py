"""Opens a replay or a demo of any game, from any screen, fetching whatever it needs."""

import gc
from collections.abc import Callable
from functools import cache

from game.arcade.cabinets import cabinet_of
from game.arcade.catalogue import GAMES, Listing
from game.arcade.loading import Loading
from game.arcade.replays.demo import Demo, DemoScreen
from game.arcade.replays.recorded import RecordedScreen
from game.arcade.replays.screening import Screening
from game.arcade.replays.watch import WatchScreen
from game.arcade.replays.winding import steps_within_a_frame
from game.arcade.venue import Venue
from game.engine.fields import quoted
from game.engine.input import Input
from game.engine.replay import Replay, ReplayError, read_replay
from game.engine.scene import Scene
from game.engine.signals import PASTED, FileGiven


def open_file(venue: Venue, showing: Scene, file: FileGiven) -> Scene:
    """Play is paused beneath it. A file that cannot be opened changes nothing."""
    try:
        replay = read_replay(file.content)
        game = _game_of(venue, replay)
    except ReplayError as error:
        source = "The paste" if file.name == PASTED else f"“{quoted(file.name)}”"
        venue.host.notify(f"{source} was not opened. {error}")
        return showing
    held = showing.update(Input(interrupted=True))
    over = held.over if isinstance(held, WatchScreen | RecordedScreen) else held
    return _once_fetched(venue, game, replay, over, failing=held)


def watch(venue: Venue, replay: Replay, over: Scene) -> Scene:
    return _once_fetched(venue, _game_of(venue, replay), replay, over, failing=over)


def loop_demo(venue: Venue, game: Listing, leave: Callable[[], Scene]) -> Scene:
    demo = cache(lambda: Demo(venue, game))

    def progress() -> float:
        """Half is the download, and half the winding."""
        fetched = _fetched(venue, game)
        return (fetched + (demo().cue(steps_within_a_frame(venue)) if fetched >= 1 else 0)) / 2

    return _after(venue, game, progress, lambda: DemoScreen(venue, demo(), leave), give_up=None)


def _game_of(venue: Venue, replay: Replay) -> Listing:
    game = next((game for game in GAMES if game.address == replay.game), None)
    if game and venue.host.circumstances.only_game in {"", game.address}:
        return game
    name = game.name if game else f"“{quoted(replay.game)}”"
    raise ReplayError(f"This replay is of {name}, which is not here.")


def _once_fetched(
    venue: Venue, game: Listing, replay: Replay, over: Scene, failing: Scene
) -> Scene:
    """Back leads to `over`. If it is refused, or its download is given up, `failing` shows."""

    def show() -> Scene:
        revision = cabinet_of(game).projector.rules.revision
        if replay.rules_revision != revision:
            return RecordedScreen(venue, over, game, replay, revision)
        gc.collect()  # Cycles hold past replays' pictures, and a page's heap never shrinks.
        try:
            return WatchScreen(venue, Screening(venue, game, replay), over)
        except ReplayError as error:
            venue.host.notify(str(error))
            return failing

    return _after(venue, game, lambda: _fetched(venue, game), show, lambda: failing)


def _fetched(venue: Venue, game: Listing) -> float:
    return min(venue.host.fetch_pack(game.package), venue.host.fetch_pack(game.late_pack))


def _after(
    venue: Venue,
    game: Listing,
    progress: Callable[[], float],
    then: Callable[[], Scene],
    give_up: Callable[[], Scene] | None,
) -> Scene:
    return then() if progress() >= 1 else Loading(venue, game.name, progress, then, give_up)
