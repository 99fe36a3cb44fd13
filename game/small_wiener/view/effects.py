"""Plays cues: sparks and dust, afterimages, rising words, sound, shake and rumble."""

from collections import deque

import pygame

from game.engine.dice import Dice
from game.engine.geometry import PICTURE_WIDTH, Point
from game.kit.easing import ease_out
from game.kit.particles import Particle, Particles
from game.kit.sprites import Frames, Sprite
from game.small_wiener.content.happenings import What
from game.small_wiener.rules.state import Event
from game.small_wiener.view.camera import Camera
from game.small_wiener.view.cues import PLAIN_WORDS, SILENCE, Cue, Layer, cue_for
from game.small_wiener.view.props import Props

MOST_PARTICLES = 16
TICKS_A_FRAME = 2.6
AFTERIMAGE_OPACITIES = (0.55, 0.3, 0.12)
NEVER_MIRRORED = {"time-cancel", "woof"}
MERE_DECORATION = ("dust-", "stuffing")
"""A spark is not, since it tells a hit from a block."""

CALLOUT_TICKS = 70
CALLOUT_RISE, CALLOUT_PITCH, CALLOUT_MARGIN = 16, 24, 8
MOST_CALLOUTS = 3

RUMBLE_FROM_SHAKE_PIXELS = 2
FULL_RUMBLE_SHAKE_PIXELS = 9
TRIAL_SCALE = (0, 2, 3, 5, 7)
"""In the key of the music."""
VARIED_SOUNDS = ("step", "crawl", "climb", "hit-", "slash-", "guard")
VARIED_SEMITONES = 0.9
WIDEST_PAN = 0.6
IN_ITS_OWN_VOICE = frozenset({What.TELEGRAPHED, What.STRUCK})
ONLY_ON_SCREEN = frozenset(
    {What.BURNER_HISSED, What.BURNER_LIT, What.GUN_WOUND_UP, What.GUN_FIRED, What.SHOT_BURST}
)


class Effects:
    """They go on through hit-stop, which is what makes it read as an impact and not a stall."""

    def __init__(self, props: Props, camera: Camera, *, speaks_plainly: bool) -> None:
        self._words = PLAIN_WORDS if speaks_plainly else {}
        self._props = props
        self._camera = camera
        self._layers = {layer: Particles(MOST_PARTICLES) for layer in Layer}
        self._callouts: deque[tuple[int, str, str, Point]] = deque(maxlen=MOST_CALLOUTS)
        self._dice = Dice(0)
        self._tick = 0
        self._sounded: set[str] = set()
        """On this tick. A wall of six stones breaks with one sound."""

    @property
    def callouts(self) -> list[str]:
        return [words for _, words, _, _ in self._callouts]

    def update(self) -> None:
        self._tick += 1
        self._sounded.clear()
        for particles in self._layers.values():
            particles.update()
        while self._callouts and self._tick - self._callouts[0][0] >= CALLOUT_TICKS:
            self._callouts.popleft()

    def play(self, event: Event, words_at: Point) -> None:
        cue, (x, y) = cue_for(event), event.at
        if event.what in ONLY_ON_SCREEN and not self._camera.sees(event.at):
            return
        if cue.sound:
            self.sound(cue.sound.format(name=event.name), x, _pitch_of(event))
        if cue.effect:
            at = (x + event.way * cue.offset[0], y - cue.offset[1])
            self.add(cue.effect, at, event.way, cue.layer)
        if cue != SILENCE and (words := self._words.get(event.what, cue.words)):
            self._call_out(words.format(amount=event.amount), cue.colour, words_at)
        self._jolt(cue)
        if event.what is What.HIT and event.whose and not event.whose.kind.hp:
            self.add("stuffing", event.at, event.way)
        elif event.what is What.BARKED:
            self.add("woof", (x + event.way * 70, y - 96), 1, Layer.IN_FRONT)

    def add(self, effect: str, at: Point, way: int, layer: Layer = Layer.BEHIND) -> None:
        frames = self._props.frames_facing(f"fx-{effect}", 1 if effect in NEVER_MIRRORED else way)
        particle = Particle(frames, at, round(len(frames) * TICKS_A_FRAME))
        if effect.startswith(MERE_DECORATION):
            self._layers[layer].sprinkle(particle, self._props.feedback.detail)
        else:
            self._layers[layer].add(particle)

    def add_afterimage(self, sprite: Sprite, at: Point, colour: str, ticks: int) -> None:
        self._layers[Layer.BEHIND].add(Particle(_fading(sprite, colour), at, ticks))

    def add_trail(self, sprite: Sprite, at: Point, colour: str, ticks: int) -> None:
        """An afterimage that shows only speed."""
        particle = Particle(_fading(sprite, colour), at, ticks)
        self._layers[Layer.BEHIND].sprinkle(particle, self._props.feedback.detail)

    def sound(self, name: str, x: float, semitones: float = 0) -> None:
        if self._props.is_hushed or name in self._sounded:
            return
        self._sounded.add(name)
        if name.startswith(VARIED_SOUNDS):
            semitones += self._dice.between(-VARIED_SEMITONES, VARIED_SEMITONES)
        across = max(-1, min(1, 2 * (x - self._camera.left) / PICTURE_WIDTH - 1))
        self._props.play(name, semitones, across * WIDEST_PAN)

    def draw(self, canvas: pygame.Surface, layer: Layer) -> None:
        self._layers[layer].draw(canvas, self._camera.left, self._camera.top)

    def draw_callouts(self, canvas: pygame.Surface) -> None:
        """The newest is lowest, and pushes the rest up."""
        typeface, floor_y = self._props.medium, float("inf")
        for born, words, colour, (x, y) in reversed(self._callouts):
            risen = CALLOUT_RISE * ease_out((self._tick - born) / 12)
            floor_y = min(y - self._camera.top - risen, floor_y - CALLOUT_PITCH)
            margin = typeface.sprite(words, colour).width / 2 + CALLOUT_MARGIN
            across = max(margin, min(PICTURE_WIDTH - margin, x - self._camera.left))
            self._props.outlined(typeface, words, colour).draw(canvas, across, floor_y)

    def _call_out(self, words: str, colour: str, at: Point) -> None:
        if self.callouts[-1:] == [words]:
            self._callouts.pop()
        self._callouts.append((self._tick, words, colour, at))

    def _jolt(self, cue: Cue) -> None:
        if self._props.is_hushed:
            return
        if cue.flashes:
            self._props.feedback.flash()
        if cue.shake_pixels:
            self._props.feedback.shake(cue.shake_pixels)
        if cue.shake_pixels >= RUMBLE_FROM_SHAKE_PIXELS:
            self._props.feedback.rumble(cue.shake_pixels / FULL_RUMBLE_SHAKE_PIXELS, 0.1)


def _fading(sprite: Sprite, colour: str) -> Frames:
    return tuple(sprite.silhouette(colour, opacity) for opacity in AFTERIMAGE_OPACITIES)


def _pitch_of(event: Event) -> float:
    if event.what in IN_ITS_OWN_VOICE and event.whose:
        return event.whose.kind.voice_semitones
    if event.what not in {What.TRIAL_ADVANCED, What.RANKED_UP}:
        return 0
    octaves, degree = divmod(event.amount - 1, len(TRIAL_SCALE))
    return 12 * octaves + TRIAL_SCALE[degree]
