"""Runs the benchmarks that are named. docs/performance.md has their figures and methods."""

import argparse
import importlib
import os
import shutil
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.bench import Bench, NotMeasuredError
from tests.browser.player import chromium
from web.bundler.paths import SITE

USUAL = ("frames", "latency", "hitches", "loading", "crowds", "slow")
NAMES = (*USUAL, "memory")


def parse_arguments():
    parser = argparse.ArgumentParser(
        prog="./build.sh benchmark",
        description="Measures the built site in Chromium, and prints each figure with its target.",
    )
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help=f"any of {', '.join(NAMES)}; with none, all but memory",
    )
    parser.add_argument(
        "--minutes", type=float, default=30, help="how long memory plays for (default: 30)"
    )
    parser.add_argument(
        "--quick", action="store_true", help="take a fifth of the samples, for rough figures"
    )
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in NAMES:
            parser.error(f"there is no benchmark called “{name}”. Choose from {', '.join(NAMES)}.")
    if not 0 <= arguments.minutes < float("inf"):
        parser.error("--minutes must be 0 or more.")
    return arguments


def main():
    arguments = parse_arguments()
    if not (SITE / "index.html").is_file():
        sys.exit("There is no site to measure. Run ./build.sh first.")
    status = 0
    with tempfile.TemporaryDirectory() as folder:
        site = shutil.copytree(SITE, Path(folder, "site"))  # So that a build cannot disturb it.
        for name in arguments.names or USUAL:
            subject = importlib.import_module(f"tests.benchmarks.{name}")
            with chromium() as browser:
                print(f"\n{name}: Chromium {browser.version}, headless, on {os.cpu_count()} cores")
                try:
                    subject.run(Bench(browser, site, arguments.quick, arguments.minutes))
                except NotMeasuredError as error:
                    print(f"{name} COULD NOT BE MEASURED: {error}", flush=True)
                    status = 1
    sys.exit(status)


if __name__ == "__main__":
    main()
