"""Stands between a projector and the player's ears and hands."""

from game.engine.geometry import PICTURE_HEIGHT
from game.engine.host import Audio, Voice
from game.engine.strain import Detail
from game.kit.services import Feedback


class Speaker:
    """While it is hushed, effects are dropped and the music goes on."""

    def __init__(self, audio: Audio) -> None:
        self.is_hushed = False
        self._audio = audio

    def now_seconds(self) -> float | None:
        return self._audio.now_seconds()

    def play_effect(self, voice: Voice) -> None:
        if not self.is_hushed:
            self._audio.play_effect(voice)

    def schedule_note(self, voice: Voice, at_seconds: float) -> None:
        self._audio.schedule_note(voice, at_seconds)

    def stop_notes(self) -> None:
        self._audio.stop_notes()

    def set_volumes(self, notes: float, effects: float) -> None:
        self._audio.set_volumes(notes, effects)


class Onlooker:
    """Feedback for someone who only watches: no rumble, and no jolt from what goes unheard."""

    def __init__(self, feedback: Feedback, speaker: Speaker) -> None:
        self._feedback = feedback
        self._speaker = speaker

    @property
    def detail(self) -> Detail:
        return self._feedback.detail

    @property
    def may_shake(self) -> bool:
        return self._feedback.may_shake

    def shake(self, pixels: float) -> None:
        if not self._speaker.is_hushed:
            self._feedback.shake(pixels)

    def flash(self, down_to_y: int = PICTURE_HEIGHT) -> None:
        if not self._speaker.is_hushed:
            self._feedback.flash(down_to_y)

    def rumble(self, strength: float, seconds: float, player: int = 0) -> None:
        pass

    def rumble_pad(self, strength: float, seconds: float, player: int) -> None:
        pass
