"""Sound inputs to start from: the kept samples, filled out so that they reach more screens."""

import json
from pathlib import Path

from game.arcade.catalogue import GAMES
from game.engine.input import Button
from game.man_over_board.content.choices import Mode, Seat, Speed
from game.man_over_board.saves.options import Words
from game.small_wiener.content.bestiary import BESTIARY
from game.small_wiener.content.bosses import BOSSES
from game.small_wiener.content.castle import CASTLE
from game.small_wiener.content.dummies import DUMMIES
from game.small_wiener.content.prizes import PRIZES
from game.small_wiener.content.trials import TRIALS
from game.tower_defender.content.difficulties import Difficulty
from game.tower_defender.content.levels import LEVELS
from game.tower_defender.content.peeps import PEEPS
from game.tower_defender.content.towers import TOWERS
from tests.pad_models import chrome

TESTS = Path(__file__).parents[1]
MOST_COMMANDS = 60

PAD = chrome("1234:5678")
CHALLENGE = (TESTS / "challenges/format-1.txt").read_text().strip()
SNAPSHOT = (TESTS / "snapshots/format-1.txt").read_text().strip()
SNAPSHOT_SETUP = {"level": "sandbox", "ranks": {name: {"level": 2} for name in TOWERS}}

FILES = [json.loads(file.read_text()) for file in sorted(TESTS.glob("saves/*.json"))]

WORD_LISTS = [
    "because\r\nfriend\r\nîle\r\ndon’t\r\n",
    'sep=;\n"Week 1";"Week 2"\nsea;well-known\n;naïve\n',
    "1. Straße, 2) œuf\t• İstanbul  3. море 42 e\u0301te\u0301",
]

ADDRESSES = [
    *(f"7#{game.address}/{door}" for game in GAMES for door in (*game.doors[-6:], "settings")),
    *("4294967295#", "#controls", "#replays", "#tower-defender/level-1"),
    *("#tower-defender/map/20261229", "#tower-defender/endless/4294967295"),
    f"#man-over-board/challenge/{CHALLENGE}",
]
"""Each is what follows `?seed=`."""

_SPECIALISATIONS = [each.name for kind in TOWERS.values() for each in kind.specialisations]
NAMES = {
    "arcade": [*Button, "KeyZ", "Escape", "Enter", "ArrowUp", "b0", "b99", "a0-", "hat-up", PAD],
    "man-over-board": [*Mode, *Seat, *Speed, *Words, *"ae'-éß↑→", "classic/fierce/pad", "z" * 20],
    "small-wiener": [*CASTLE, *PRIZES, *BOSSES, *BESTIARY, *DUMMIES, *TRIALS, "rS", "UDLRXOSTCKP"],
    "tower-defender": [
        *(*TOWERS, *PEEPS, *LEVELS, *Difficulty, *_SPECIALISATIONS),
        *("map/0", "endless/7", "won", "lost", "call", "send", "sell", "undo"),
    ],
}


def saves_of(name):
    fuller = [{"format": 1, "data": data} for data in _fuller_saves().get(name, [])]
    return _kept_saves_of(name) + fuller


def replays_of(game):
    files = sorted(TESTS.glob(f"replays/{game}-*.replay"))
    replays = [json.loads(file.read_text()) for file in files]
    replays = [{**each, "commands": each["commands"][:MOST_COMMANDS]} for each in replays]
    return replays + _fuller_replays(game, replays[0])


def replay_from(snapshot):
    commands = [[20, None], [1, ["send", "Walker"]], [1, ["sell", [3, 1]]], [1, ["call"]]]
    setup = SNAPSHOT_SETUP | {"from": snapshot}
    first = json.loads((TESTS / "replays/tower-defender-level-1.replay").read_text())
    return first | {"setup": setup, "commands": [*commands, [60, None]]}


def battle_at(snapshot):
    checkpoints = [{"lives": 20, "snapshot": snapshot}]
    return {"setup": SNAPSHOT_SETUP, "snapshot": snapshot, "wave": 1, "checkpoints": checkpoints}


def _kept_saves_of(name):
    return [file["saves"][name] for file in FILES if name in file["saves"]]


def _fuller_replays(game, first):
    if game == "tower-defender":
        return [replay_from(SNAPSHOT)] * 5
    if game == "small-wiener":
        journeys = [save["data"] for save in saves_of("small-wiener-slot-1")]
        change = [1, ["X", first["setup"] | {"dummy": "swing", "points": [1, 0, 0, 0, 0]}]]
        commands = [[30, "r"], change, [1, "S"], [30, "l"]]
        setups = [first["setup"] | {"journey": each, "rush": False} for each in journeys]
        return [first | {"setup": setup, "commands": commands} for setup in setups] * 5
    listed = {"own_words": ["a", "île", "don't"], "in_order": True, "practised": "a"}
    commands = [[200, ""], [3, "a île "], [1, ["x\b", "↑→"]], [9, "don't a"], [60, ""]]
    rivals = [{"seat": "keyboard", "handicap_wpm": 30}, {"seat": "pad", "handicap_wpm": 30}]
    rules = {"mode": "deep-breath", "speed": "fierce", "pointer_waits": False}
    setups = [rules | listed | {"entrants": rivals[:count]} for count in (1, 2)]
    return [first | {"setup": setup, "commands": commands} for setup in setups]


def _fuller_saves():
    logbook = _kept_saves_of("man-over-board-logbook")[-1]["data"]
    entries = [logbook["entries"][0] | {"ended_at_milliseconds": 10**12 + n} for n in range(3)]
    layout = {button: [f"b{n}"] for n, button in enumerate(Button)}
    everywhere = {"visited": [*CASTLE], "found": [*PRIZES], "met": [*BESTIARY], "exp": 5000}
    return {
        "controls": [
            {
                "keys": {"cross": ["KeyB", "Space"], "left": ["KeyH"]},
                "key_names": {"KeyB": "É"},
                "pad_layouts": {PAD: layout},
                "pad_bindings": {PAD: layout | {"square": ["a2+"]}},
                "circle_confirms": True,
            }
        ],
        "man-over-board-logbook": [logbook | {"entries": entries}],
        "small-wiener-slot-1": [
            everywhere | {"hydrant": "hall", "ticks": 9, "cleared": ["lodge"], "splits": {"a": 5}}
        ],
        "tower-defender": [{"stars": dict.fromkeys(LEVELS, 3)}],
    }
