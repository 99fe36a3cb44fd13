"""One song at a time."""

from functools import cache

from game.kit.pack import Pack


class Jukebox:
    """A song that is left starts again from its beginning."""

    def __init__(self, pack: Pack, first: str) -> None:
        self._song = cache(pack.music)
        self._is_hushed = False
        self.music = self._song(first)

    def play(self, song: str) -> None:
        """Call it on every tick. With no song, there is silence."""
        music = self._song(song) if song else self.music
        if music is not self.music or not (song or self._is_hushed):
            self.music.rewind()
        self.music, self._is_hushed = music, not song
        self.play_on()

    def play_on(self) -> None:
        """For a menu, which keeps the song of whatever lies beneath it."""
        if not self._is_hushed:
            self.music.keep_playing()
