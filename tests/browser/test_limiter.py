"""The page's own audio graph at full volumes, rendered faster than it plays."""

import pytest

from web.bundler.paths import ROOT

PAGE = "http://localhost/"

# Plays a tone as so many effects and notes at once, and gives the highest sample at the speakers.
PILE_UP = """async ([effects, notes]) => {
  const rate = 44100, startSeconds = 0.5;
  const context = new OfflineAudioContext(2, rate, rate);
  const tone = context.createBuffer(1, rate / 4, rate);
  tone.copyToChannel(tone.getChannelData(0).map((_, n) => 0.5 * Math.sin(n / 10)), 0);
  Object.defineProperty(context, "currentTime", { value: startSeconds });
  window.AudioContext = function () { return context; };
  OfflineAudioContext.prototype.decodeAudioData = async () => tone;

  const audio = new (await import("./audio.js")).Audio();
  await audio.load("pack", new Map([["tone", new Uint8Array()]]));
  audio.wake();
  const hardLeft = ["tone", 1, 1, -1, 0, 0];
  for (let n = 0; n < effects; n++) audio.playEffect(hardLeft);
  for (let n = 0; n < notes; n++) audio.scheduleNote(hardLeft, startSeconds);
  const left = (await context.startRendering()).getChannelData(0);
  return left.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}"""


@pytest.fixture
def peak_of(player):
    modules = ROOT / "web" / "page" / "modules"
    page = player.page
    page.route(PAGE, lambda route: route.fulfill(content_type="text/html", body=""))
    page.route(
        f"{PAGE}*.js",
        lambda route: route.fulfill(path=modules / route.request.url.removeprefix(PAGE)),
    )
    page.goto(PAGE)
    return lambda effects, notes: page.evaluate(PILE_UP, [effects, notes])


def test_a_lone_effect_passes_at_its_own_level(peak_of):
    assert peak_of(effects=1, notes=0) == pytest.approx(0.5, abs=0.01)


def test_effects_and_music_that_add_up_to_twice_full_scale_do_not_clip(peak_of):
    assert 0.6 < peak_of(effects=3, notes=1) < 1
