"""What reaches the speakers."""

import json

import pytest

from game.engine.host import BAKED
from tests.browser.pads import SIMULATE, BrowserPad
from tests.browser.player import GAME, NO_SERVICE_WORKER
from tests.pad_models import XBOX

# Meters what the page sends to the speakers, by standing between it and them.
LISTEN = """
const connect = AudioNode.prototype.connect;
window.sources = 0;
AudioNode.prototype.connect = function (target) {
  sources += this instanceof AudioBufferSourceNode;
  if (target instanceof AudioDestinationNode) {
    connect.call(this, (window.meter ??= new AnalyserNode(this.context, {fftSize: 16384})));
  }
  return connect.call(this, target);
};
window.loudness = () => {
  const wave = new Float32Array(16384);
  window.meter?.getFloatTimeDomainData(wave);
  return Math.max(...wave.map(Math.abs));
};"""

# Notes the time at which each note is due, and how far ahead of the ear it was scheduled.
TIME_NOTES = """
window.notes = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (at) {
  notes.push([at, at - this.context.currentTime]);
  return start.call(this, at);
};"""


def slow_down_fourfold(player):
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})


def assert_played_as_written(player, song, at_least_seconds):
    """From its first note, with none late or missing. It needs `TIME_NOTES`."""
    score = json.loads((BAKED / f"{song}.song.json").read_text())
    played, leads = zip(*player.page.evaluate("notes"), strict=True)
    turns = range(len(played) // len(score["notes"]) + 1)
    beats = [turn * score["length_beats"] + note[0] for turn in turns for note in score["notes"]]
    written = [beat * 60 / score["beats_per_minute"] for beat in beats]
    assert played[-1] - played[0] > at_least_seconds
    assert [at - played[0] for at in played] == pytest.approx(written[: len(played)], abs=0.001)
    assert min(leads) >= 0


def test_the_tune_starts_with_the_first_key_and_stops_for_a_pause(player, host):
    player.page.add_init_script(LISTEN)
    player.open(host.url + GAME)
    player.press("KeyP")
    player.page.wait_for_function("sources > 12 && loudness() > 0.02")
    player.click("1 Player")
    player.press("Escape")
    player.page.wait_for_function("loudness() < 0.001")
    assert player.problems == []


@pytest.mark.parametrize("gesture", ["pad", "touch"])
def test_a_pad_or_a_finger_starts_the_music_too(phone, host, gesture):
    phone.page.add_init_script(LISTEN + SIMULATE)
    phone.open(host.url)
    phone.wait_ticks(30)
    assert phone.page.evaluate("sources") == 0
    if gesture == "pad":
        BrowserPad(phone, XBOX).press("l1")
    else:
        phone.page.touchscreen.tap(420, 10)
    phone.page.wait_for_function("sources > 12 && loudness() > 0.02")


def test_mute_and_the_music_slider_silence_what_is_playing(player, host):
    player.page.add_init_script(LISTEN)
    player.open(host.url + "#settings")
    player.click("Mute")
    player.page.wait_for_function("sources > 12 && loudness() < 0.001")
    player.click("Mute")
    player.wait_ticks(60)
    player.page.wait_for_function("loudness() > 0.02")
    player.steer_to("Music")
    for _ in range(8):
        player.press("ArrowLeft")
    player.page.wait_for_function("loudness() < 0.001")


def test_the_music_has_no_gap_with_the_cpu_slowed_fourfold_while_a_game_is_fetched(player, host):
    player.page.add_init_script(TIME_NOTES)
    host.faults = {"man_over_board-": "slow"}
    player.open(host.url)
    player.press("KeyP")
    player.page.wait_for_function("notes.length > 0")
    slow_down_fourfold(player)
    player.wait_ticks(90)
    host.faults = {}
    player.wait_ticks(300)
    assert_played_as_written(player, "launcher/man_over_board", at_least_seconds=5)


def test_a_title_plays_on_with_the_cpu_slowed_fourfold_while_its_late_pack_comes(player, host):
    player.page.add_init_script(TIME_NOTES + NO_SERVICE_WORKER)
    host.faults = {".late-": "slow"}
    player.open(host.url + "#small-wiener")
    player.press("KeyP")
    player.page.wait_for_function("notes.length > 0")
    slow_down_fourfold(player)
    player.wait_ticks(180)
    host.faults = {}
    player.page.wait_for_function("arcadeBridge.fetch_pack('small_wiener.late') === 1")
    player.wait_ticks(60)
    assert_played_as_written(player, "small_wiener/title", at_least_seconds=4)
