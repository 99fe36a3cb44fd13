"""`python -m tests.bots.demos` records each game's demo again."""

from pathlib import Path

from game.man_over_board.content.choices import Seat
from game.man_over_board.content.stages import Stage
from game.man_over_board.rules.book import new_run
from game.man_over_board.rules.command import Command
from game.man_over_board.rules.setup import Entrant, Setup
from game.tower_defender.career.timeline import Timeline
from game.tower_defender.content.levels.sandbox import STAMPEDE
from game.tower_defender.rules import setup as battles
from game.tower_defender.rules.commands import WAIT
from game.tower_defender.rules.snapshots import snapshot_of
from tests.bots.bouts import at_the_door
from tests.bots.reader import Reader
from tests.bots.showpiece import showpiece
from tests.bots.typist import Typist

ASSETS = Path(__file__).parents[2] / "assets"

HANDICAP_WPM, CRUISING_WPM, SPRINTING_WPM = 40, 50, 115
SEEDS_TRIED = 8
DUELLISTS_POINTS, NEARLY_BEATEN_HP = (2, 2, 2, 2, 2), 40
STAMPEDE_PEEPS = 300


def best_of(attempt):
    """An attempt takes a seed, and gives how busy its run was, and the run."""
    return max(map(attempt, range(SEEDS_TRIED)), key=lambda tried: tried[0])[1]


def storm_round(seed):
    """A match's storm is over in moments, unless both have kept a sprint in hand for it."""
    entrants = (Entrant(Seat.LEFT_HALF, HANDICAP_WPM), Entrant(Seat.RIGHT_HALF, HANDICAP_WPM))
    run = new_run(seed, Setup(entrants=entrants))
    current = run.state.round

    def swim(words_per_minute, until):
        pair = [Typist(words_per_minute, 2 * seed + player) for player in range(2)]
        for typist in pair:
            typist.wait = typist.ticks_typing = 0
        while not until():
            run.advance(Command(*(bot.keys(run.state, player) for player, bot in enumerate(pair))))

    swim(CRUISING_WPM, lambda: current.stage is Stage.STORM or current.is_decided)
    calm_ticks = run.state.ticks
    swim(SPRINTING_WPM, lambda: current.ticks_since_loss == current.demise_ticks - 1)
    return run.state.ticks - calm_ticks, run


def storm():
    return best_of(storm_round)


def last_bout(seed):
    """It stops short of the last blow, which is for the player to see first."""
    art = at_the_door("duchess", DUELLISTS_POINTS).walk_in()
    state, shots_seen = art.state, 0
    bot, (duchess,) = Reader(state, seed), state.enemies
    while state.art.hp and duchess.hp > NEARLY_BEATEN_HP:
        art.press([bot.command()])
        shots_seen += 0 if duchess.kind.becomes else len(state.shots)
    return shots_seen * bool(state.art.hp), art.run


def last_fight():
    return best_of(last_bout)


def stampede():
    """It starts from a snapshot, since the road takes two minutes of the rules to fill."""
    setup = battles.Setup(STAMPEDE.address)
    gathering = Timeline(setup).run
    for order in showpiece(gathering.state.board):
        gathering.advance(order)
    while not gathering.state.leaks:
        gathering.advance(WAIT)
    run = Timeline(setup, snapshot_of(gathering.state)).run
    while run.state.arrivals:
        assert run.state.peep_count() >= STAMPEDE_PEEPS
        run.advance(WAIT)
    return run


DEMOS = {"man_over_board": storm, "small_wiener": last_fight, "tower_defender": stampede}


def file_of(package):
    return ASSETS / package / "demo.replay"


if __name__ == "__main__":
    for package, play in DEMOS.items():
        file_of(package).write_text(play().replay().written(), encoding="utf-8")
