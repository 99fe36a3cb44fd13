"""Fuzzes for as long as it is asked to: `python -m tests.fuzz --help`."""

import argparse
import os
import random
import sys
import time
import traceback
import zlib
from collections import Counter
from pathlib import Path

import hypothesis

from tests.fuzz.cases import check_cases
from tests.fuzz.readers import READERS
from web.bundler.baking import bake

CASES_A_ROUND = 20
FAILURES = Path("build/fuzz")


class Tally:
    """One reader's cases. Failures that end on the same line are taken for one bug."""

    def __init__(self, name):
        self.name = name
        self.counts = Counter()
        self.cpu_seconds = 0
        self._failed_at = set()

    def run_round(self, seed):
        began = time.process_time()
        seeded = hypothesis.seed(f"{self.name} {seed}")
        check_cases(READERS[self.name], CASES_A_ROUND, self.check, seeded)
        self.cpu_seconds += time.process_time() - began

    def check(self, content):
        try:
            self.counts["accepted" if READERS[self.name].check(content) else "refused"] += 1
        except Exception as error:
            self.counts["failed"] += 1
            self._report(error, content)

    def _report(self, error, content):
        last = traceback.extract_tb(error.__traceback__)[-1]
        if (place := (last.filename, last.lineno)) not in self._failed_at:
            self._failed_at.add(place)
            file = FAILURES / f"{self.name.replace('/', '-')}-{zlib.crc32(content):08x}"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
            traceback.print_exception(error, limit=-6, chain=False, file=sys.stdout)
            print(f"To repeat it: python -m tests.fuzz --case {file} {self.name}\n", flush=True)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
    parser.add_argument("readers", nargs="*", metavar="READER", help=", ".join(READERS))
    parser.add_argument("--minutes", type=float, default=2, help="of the processor's time")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--case", type=Path, help="give the readers this file and no other")
    asked = parser.parse_args()
    groups = {name: {name, name.partition("/")[0]} for name in READERS}
    if unknown := set(asked.readers).difference(*groups.values()):
        parser.error(f"there is no reader called {min(unknown)}")
    tallies = [Tally(name) for name in READERS if groups[name] & set(asked.readers or READERS)]

    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    bake()
    if asked.case:
        for tally in tallies:
            tally.check(asked.case.read_bytes())
    else:
        print(f"Seed {asked.seed}", flush=True)
        _share_time(tallies, asked.seed, 60 * asked.minutes)
    _print_table(tallies)
    return any(tally.counts["failed"] for tally in tallies)


def _share_time(tallies, seed, cpu_seconds):
    """Each gets one round at least. A seed gives the same cases in the same order."""
    for tally in tallies:
        while not tally.counts or tally.cpu_seconds < cpu_seconds / len(tallies):
            tally.run_round(f"{seed} {tally.counts.total()}")


def _print_table(tallies):
    rows = {tally.name: tally.counts for tally in tallies}
    rows["All"] = sum(rows.values(), Counter())
    print(f"{'Reader':36}{'Cases':>9}{'Accepted':>9}{'Refused':>9}{'Failed':>9}")
    for name, counts in rows.items():
        figures = (counts.total(), counts["accepted"], counts["refused"], counts["failed"])
        print(f"{name:36}" + "".join(f"{figure:9,}" for figure in figures))


if __name__ == "__main__":
    sys.exit(main())
