"""Searches, records the kept replays again, and rewrites the tables of docs/balance.md."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

from game.tower_defender.content.levels import CAMPAIGN
from game.tower_defender.content.towers import TOWERS
from tests.bots.balance import trials
from tests.bots.balance.page import PAGE, line_of, with_row

ADDRESSES = [level.address for level in CAMPAIGN]
PARTS = {
    "levels": (trials.search_level, ADDRESSES),
    "builds": (trials.carry_build, ADDRESSES),
    "towers": (trials.weigh_tower, list(TOWERS)),
}
"""In order, since the later ones read the replays that the first has kept."""


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bots.balance", description=__doc__)
    parser.add_argument("--part", choices=PARTS, help="only this table")
    parser.add_argument("--only", choices=[*ADDRESSES, *TOWERS], metavar="LEVEL_OR_TOWER")
    parser.add_argument("--effort", type=_count, default=1, help="search so many times as long")
    parser.add_argument("--cores", type=_count, help="by default, all")
    asked = parser.parse_args()
    with ProcessPoolExecutor(asked.cores) as pool:
        for part, (measure, subjects) in PARTS.items():
            if asked.part not in {None, part}:
                continue
            chosen = [subject for subject in subjects if asked.only in {None, subject}]
            rows = pool.map(measure, chosen, repeat(asked.effort))
            for subject, cells in zip(chosen, rows, strict=True):
                print(line_of(cells), flush=True)
                page = with_row(
                    PAGE.read_text("utf-8"), part.title(), subjects.index(subject), cells
                )
                PAGE.write_text(page, "utf-8")


def _count(text):
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError("it must be a whole number, from 1")
    return int(text)


if __name__ == "__main__":
    main()
