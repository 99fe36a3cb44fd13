"""Prints the tables of docs/man-over-board.md. Run it with `./build.sh survival`."""

from statistics import median

from game.engine.wording import clock
from game.man_over_board.coach.figures import figures_of
from game.man_over_board.content.choices import Mode, Seat, Speed
from game.man_over_board.rules.setup import Entrant, Setup
from tests.bots.typist import Typist, play

TYPISTS_WPM = (15, 30, 50, 80, 120)
RUNS = 31
RIVALS_WPM = ((15, 120), (15, 50), (30, 60), (50, 80))
MATCHES = 40


def rounds_of(speed, wpm, runs=RUNS):
    return [play(Setup(speed=speed), seed, Typist(wpm, seed)).state.round for seed in range(runs)]


def print_row(*cells):
    print(f"| {' | '.join(cells)} |")


def print_survival():
    print_row("Typist", "Accuracy", *(speed.label for speed in Speed))
    print_row(*["---"] * (2 + len(Speed)))
    for wpm in TYPISTS_WPM:
        by_speed = [rounds_of(speed, wpm) for speed in Speed]
        accuracy = figures_of(*(played.swimmers[0] for played in by_speed[0])).accuracy
        lasted = [[played.ticks for played in rounds] for rounds in by_speed]
        times = [map(clock, (median(ticks), min(ticks), max(ticks))) for ticks in lasted]
        print_row(f"{wpm} WPM", f"{accuracy:.0f}%", *("{} ({} to {})".format(*t) for t in times))


def print_handicaps():
    def slower_players_share(mode, speeds, handicaps):
        entrants = tuple(map(Entrant, (Seat.LEFT_HALF, Seat.RIGHT_HALF), handicaps))
        rounds = []
        for seed in range(MATCHES):
            bots = (Typist(wpm, 2 * seed + player) for player, wpm in enumerate(speeds))
            rounds += play(Setup(mode, entrants=entrants), seed, *bots).state.rounds
        share = sum(played.winner == 0 for played in rounds) / len(rounds)
        return f"{share:.0%} ({clock(round(median(played.ticks for played in rounds)))})"

    print_row("Typists", "No handicap", *(f"Handicaps, {mode.label}" for mode in Mode))
    print_row(*["---"] * 4)
    for speeds in RIVALS_WPM:
        level = slower_players_share(Mode.DEEP_BREATH, speeds, (30, 30))
        evened = (slower_players_share(mode, speeds, speeds) for mode in Mode)
        print_row("{} and {} WPM".format(*speeds), level, *evened)


if __name__ == "__main__":
    print_survival()
    print()
    print_handicaps()
