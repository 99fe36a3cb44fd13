"""Pixels that the page keeps compact read back as they were baked."""

import json
import random
import zlib

from game.arcade.catalogue import GAMES
from game.engine.host import BAKED
from tests.browser.test_runtime import CATCH_PYTHON
from web.bundler.paths import PAGE

ROUND_TRIP = """async ([source, text]) => {
  const { compact, expand } = await import(URL.createObjectURL(
    new Blob([source], { type: "text/javascript" })));
  const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt());
  const into = new Uint8Array(bytes.length + 9);
  const count = expand(compact(bytes), 0, into);
  return count === bytes.length && bytes.every((byte, at) => byte === into[at]);
}"""

READ_PIECES = """
import json, zlib
from game.engine.host import BAKED
def piece(name, start, count):
    with (BAKED / name).open("rb", buffering=0) as file:
        file.seek(start)
        return zlib.crc32(file.read(count))
json.dumps([piece(*wanted) for wanted in {pieces}])"""


def test_every_byte_of_every_pack_reads_back_whole_and_in_pieces(player, host):
    player.page.add_init_script(CATCH_PYTHON)
    player.open(host.url)
    dice, pieces, expected = random.Random(1), [], []
    for game in GAMES:
        for pack, file in ((game.package, "sprites.bgra"), (game.late_pack, "late.bgra")):
            player.page.wait_for_function("(p) => arcadeBridge.fetch_pack(p) === 1", arg=pack)
            name = f"{game.package}/{file}"
            baked = (BAKED / name).read_bytes()
            spans = [(0, -1), (len(baked) - 5, 99), (len(baked) + 1, 4), (7, 0)]
            spans += [(dice.randrange(len(baked)), dice.randrange(99_999)) for _ in range(30)]
            for start, count in spans:
                pieces.append((name, start, count))
                expected.append(zlib.crc32(baked if count < 0 else baked[start : start + count]))
    read = player.page.evaluate(
        "(code) => pyodideApi.public_api.runPython(code)", READ_PIECES.format(pieces=pieces)
    )
    assert json.loads(read) == expected


def test_noise_blanks_and_odd_lengths_survive_being_made_compact(player):
    source = (PAGE / "modules" / "compact.js").read_text(encoding="utf-8")
    noise = random.Random(2).randbytes(98_304)
    for content in (b"", b"a", noise, noise[:32_769], bytes(70_001), noise[:2044] * 40):
        assert player.page.evaluate(ROUND_TRIP, [source, content.decode("latin-1")]), len(content)
