"""Tower Defender's band: a music box at the head of a tin parade."""

from dataclasses import replace

from assets.bakery.notation import Drum, Harmony, Instrument, Phrase, together
from assets.bakery.recipes import Samples, Sound
from assets.bakery.sampling import sampled
from assets.bakery.synth import Mode, decay, noise, struck
from assets.bakery.tin_band import cymbal, drum_roll, tin_drum, tin_horn
from assets.launcher.music.arrangement import Band
from assets.launcher.music.drumming import drummed, on_the_first_beat
from assets.launcher.music.tune import TRIPLETS, Mood

MUSIC_BOX = Instrument(
    {"music-box-low": "C5", "music-box-middle": "A5", "music-box-high": "F6"},
    volume=0.2,
    rings=True,
    octaves_up=1,
)
LOW_TEETH = replace(MUSIC_BOX, volume=0.09, pan=-0.4)
TRUMPET = Instrument({"tin-horn-low": "C4", "tin-horn-high": "D5"}, volume=0.165, pan=-0.1)
BUGLE = replace(TRUMPET, volume=0.09, pan=0.35)
HORNS = replace(TRUMPET, volume=0.085, pan=-0.4)

TIN_DRUM = Drum("tin-drum", volume=0.15, pan=0.3)
DRUM_ROLL = Drum("drum-roll", volume=0.14, pan=0.3)
CYMBAL = Drum("tin-cymbal", volume=0.1, pan=-0.3)

OOM_PAH = "... X.. ... X.."
CYLINDER = "... 1.2 3.. 2.."
MARCHES = {
    Mood.VERSE: {TIN_DRUM: "X.x X.. x.x X.."},
    Mood.BRIDGE: {TIN_DRUM: "X.. ... X.x X..", DRUM_ROLL: "... x.. ... ..."},
    Mood.LULL: {TIN_DRUM: "x.. ... ... ..x"},
}
FLOURISH = {TIN_DRUM: "X.x X.. Xxx ...", DRUM_ROLL: "... ... ... X.."}


def _chords(mood: Mood, harmony: Harmony) -> Phrase:
    if mood is Mood.LULL:
        return TRIPLETS.broken_chords(LOW_TEETH, harmony, CYLINDER)
    return TRIPLETS.chords(HORNS, harmony, OOM_PAH)


def _percussion(mood: Mood) -> Phrase:
    clashes = on_the_first_beat(CYMBAL, every_bars=8 if mood is Mood.LULL else 4)
    return together(drummed(MARCHES[mood], FLOURISH), clashes)


BAND = Band(MUSIC_BOX, TRUMPET, BUGLE, _chords, _percussion)


def sounds() -> list[Sound]:
    return sampled(
        pitched=[(MUSIC_BOX, _music_box), (TRUMPET, tin_horn)],
        drums=[(TIN_DRUM, tin_drum(seed=9)), (DRUM_ROLL, drum_roll(0.068)), (CYMBAL, cymbal())],
    )


def _music_box(hertz: float) -> Samples:
    """A steel tooth, fixed at one end, has its first overtone at 6.27 times its pitch."""
    seconds = 0.92
    tooth = [Mode(1, 1, 0.2), Mode(2, 0.12, 0.12), Mode(3, 0.05, 0.07), Mode(6.27, 0.22, 0.025)]
    pin = noise(seconds, 400, 2500, seed=10) * decay(seconds, 0.004)
    return struck(seconds, hertz, tooth) + 0.2 * pin
