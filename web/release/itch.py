"""itch.io's rules for the zip of an HTML game, checked here so that no upload is the first test."""

from collections.abc import Iterator, Mapping

from web.bundler.reporting import BuildError

MOST_FILES = 1000
LARGEST_TOTAL_MEGABYTES = 500
LARGEST_FILE_MEGABYTES = 200
LONGEST_PATH = 240

_MEGABYTE = 1_000_000


def check_for_itch(zip_name: str, sizes: Mapping[str, int]) -> None:
    """`sizes` has the unzipped bytes of each path."""
    if broken := list(_broken_rules(sizes)):
        raise BuildError("\n  ".join([f"itch.io would refuse {zip_name}:", *broken]))


def _broken_rules(sizes: Mapping[str, int]) -> Iterator[str]:
    if "index.html" not in sizes:
        yield "It has no index.html at its root."
    if len(sizes) > MOST_FILES:
        yield f"It has {len(sizes)} files, and the limit is {MOST_FILES}."
    if (total := sum(sizes.values()) / _MEGABYTE) > LARGEST_TOTAL_MEGABYTES:
        yield f"It unzips to {total:.1f} MB, and the limit is {LARGEST_TOTAL_MEGABYTES} MB."
    for path, size in sizes.items():
        if (megabytes := size / _MEGABYTE) > LARGEST_FILE_MEGABYTES:
            yield f"{path} is {megabytes:.1f} MB, and the limit is {LARGEST_FILE_MEGABYTES} MB."
        if len(path) > LONGEST_PATH:
            yield f"{path} has {len(path)} characters, and the limit is {LONGEST_PATH}."
