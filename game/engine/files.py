"""The files that a player may give: how ours are named, and how large any may be."""

LARGEST_FILE_BYTES = 1_000_000
"""A host reads no more than this of a paste, or of a file that is not named as one of ours."""

REPLAY_SUFFIX = ".replay"
OUR_SUFFIXES = (REPLAY_SUFFIX, ".json")
LARGEST_OWN_FILE_BYTES = 8_000_000
"""Of a file with one of those anywhere in its name. It is more than a browser will store."""


def largest_bytes_of(file_name: str) -> int:
    is_ours = any(suffix in file_name.lower() for suffix in OUR_SUFFIXES)
    return LARGEST_OWN_FILE_BYTES if is_ours else LARGEST_FILE_BYTES
