"""JSON as a short code, fit for an address or a save: deflated, then in URL-safe Base64."""

import base64
import json
import re
import zlib

from game.engine.fields import Fields, UnreadableError

_CODE = re.compile(r"[\w-]*", re.ASCII)
_SAFE_ENDING = bytes(2)
"""Ends a code in a letter, since a chat program may not take a last `-` or `_` into a link."""


def packed(data: dict[str, object], effort: int = zlib.Z_BEST_COMPRESSION) -> str:
    text = json.dumps(data, separators=(",", ":"), ensure_ascii=False)
    deflated = zlib.compress(text.encode(), effort) + _SAFE_ENDING
    return base64.urlsafe_b64encode(deflated).decode().rstrip("=")


def unpacked(code: str, longest_code: int, largest_bytes: int) -> Fields:
    """Raises `UnreadableError`. What an e-mail adds is ignored: line breaks, or a full stop."""
    if len(code) > longest_code:
        raise UnreadableError(f"it is longer than the limit of {longest_code:,} characters")
    found = _CODE.match("".join(code.split()))
    letters = found.group() if found else ""
    inflater = zlib.decompressobj()
    try:
        deflated = base64.urlsafe_b64decode(letters + "A" * (-len(letters) % 4))
        content = inflater.decompress(deflated, largest_bytes)
    except zlib.error as error:
        raise UnreadableError("it was cut short or garbled") from error
    if len(content) == largest_bytes:
        raise UnreadableError(f"it unpacks to more than {largest_bytes // 1000:,} KB")
    if not inflater.eof:
        raise UnreadableError("it was cut short or garbled")
    return Fields.parse(content)
