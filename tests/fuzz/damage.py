"""One harm to a sample. It reaches inside packed codes, and leaves the sample itself as it was."""

import base64
import json
import re
import zlib
from functools import cache

from tests.fuzz import oddities

SWOLLEN_BYTES = (2_000, 30_000, 900_000)
BOMB_MEGABYTES = (25, 280)
"""Each packs to just under a limit on a code's length: a link's, then a snapshot's."""

_AGAIN = "\x01again"
_STAND_IN = re.compile(r'"\\u0001[\w ]+"')


def written(value):
    text = json.dumps(value, separators=(",", ":")).replace(json.dumps(_AGAIN)[1:-1], "")
    return _STAND_IN.sub(
        lambda found: oddities.UNWRITABLE.get(json.loads(found[0]), found[0]), text
    )


def code_of(content):
    return base64.urlsafe_b64encode(zlib.compress(content, 6)).decode().rstrip("=")


@cache
def bomb(megabytes):
    """After a flush each megabyte packs the same, so it need be packed only once."""
    packer = zlib.compressobj()
    first, later = (packer.compress(b" " * 10**6) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "12")
    return base64.urlsafe_b64encode(first + later * (megabytes - 1)).decode().rstrip("=")


def damaged(value, random, names):
    """`names` are texts that the game knows, which get further than any that are made up."""
    if (inside := _unpacked(value)) is not None:
        if random.random() < 0.04:
            return bomb(random.choice(BOMB_MEGABYTES))
        if random.random() < 0.9:
            return code_of(written(damaged(inside, random, names)).encode())
    if isinstance(value, dict | list) and value:
        place = _place_in(value, random)
        copy = value.copy()
        if random.random() < 0.85:
            copy[place] = damaged(value[place], random, names)
            return copy
        reshape = _reshaped_object if isinstance(value, dict) else _reshaped_list
        return reshape(copy, place, random, names)
    return _replaced(value, random, names)


def with_each_number_as(value, number):
    """One copy for each whole number in it. Of a list, only the first two items are tried."""
    if type(value) is int:
        yield number
    elif isinstance(value, dict | list):
        for place in value if isinstance(value, dict) else range(len(value[:2])):
            for changed in with_each_number_as(value[place], number):
                copy = value.copy()
                copy[place] = changed
                yield copy


def garbled(content, random):
    """Harm that knows nothing of the format."""
    start, end = sorted(random.randint(0, len(content)) for _ in range(2))
    text = content.decode(errors="replace")
    odd = random.choice(oddities.TEXTS).encode(errors="surrogatepass")
    return random.choice(
        [
            content[:end],
            content[start:],
            content[:start] + content[end:],
            content[:end] + content[start:],
            content[:end] + random.randbytes(1) + content[end + 1 :],
            content[:end] + odd + content[end:],
            content[:end] + odd * (random.choice(SWOLLEN_BYTES) // 10 // max(1, len(odd))),
            text.encode(random.choice(oddities.ENCODINGS), "replace"),
            text.encode(random.choice(oddities.ENCODINGS), "replace")[:-1],
        ]
    )


def _place_in(value, random):
    """What holds more is chosen more often, but not so as to starve a lone number."""
    places = list(value) if isinstance(value, dict) else range(len(value))
    one, other = random.choice(places), random.choice(places)
    return one if isinstance(value[one], dict | list) and value[one] else other


def _unpacked(value):
    if not isinstance(value, str) or not value.startswith(("eN", "eA", "eJ")):
        return None
    try:
        deflated = base64.urlsafe_b64decode(value + "A" * (-len(value) % 4))
        return json.loads(zlib.decompressobj().decompress(deflated, 2 * 10**6))
    except (ValueError, RecursionError, zlib.error):
        return None


def _replaced(value, random, names):
    if random.random() < 0.25:
        return random.choice(oddities.EVERYTHING)
    match value:
        case bool():
            return not value
        case int() | float() if value in oddities.NUMBERS[2:]:
            return 0
        case int() | float():
            return random.choice([*oddities.EDGES, *[value + 1, value - 1, value * 2] * 3])
        case str():
            return random.choice(random.choice([names, names, oddities.TEXTS]))
        case list():
            return random.sample(names, 3)
        case dict():
            return {random.choice(names): random.choice(oddities.EDGES)}
    return random.choice(names)


def _reshaped_object(fields, name, random, names):
    match random.choice(["drop", "rename", "add", "add", "repeat", "swell", "replace"]):
        case "drop":
            del fields[name]
        case "rename":
            fields[random.choice(random.choice([names, oddities.TEXTS]))] = fields.pop(name)
        case "add":
            fields[random.choice(random.choice([names, oddities.TEXTS]))] = fields[name]
        case "repeat":
            fields[name + _AGAIN] = random.choice(oddities.EVERYTHING)
        case "swell":
            copies = _copies_of([name, fields[name]], random)
            fields |= {f"{name[:30]}{n}": fields[name] for n in range(copies)}
        case _:
            return random.choice(oddities.EVERYTHING)
    return fields


def _reshaped_list(items, index, random, names):
    item = items[index]
    match random.choice(["drop", "cut", "repeat", "add", "add", "shuffle", "swell", "replace"]):
        case "drop":
            del items[index]
        case "cut":
            del items[index:]
        case "repeat":
            items.insert(index, item)
        case "add":
            items.append(damaged(item, random, names))
        case "shuffle":
            random.shuffle(items)
        case "swell":
            is_name = isinstance(item, str) and random.random() < 0.5
            items += [f"{item}{n}" if is_name else item for n in range(_copies_of(item, random))]
        case _:
            return random.choice(oddities.EVERYTHING)
    return items


def _copies_of(item, random):
    return random.choice(SWOLLEN_BYTES) // (len(written(item)) + 6)
