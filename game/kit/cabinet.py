"""The door into a game: all that the arcade asks of it."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from game.engine.scene import Scene
from game.kit.pack import Pack
from game.kit.projector import Projector
from game.kit.services import Services


class BasicCabinet(ABC):
    """A game's `cabinet.py` has a subclass named `Cabinet`, which is made once for each visit."""

    projector: ClassVar[type[Projector[Any, Any, Any]]]
    """Shows its replays and its demo."""

    @abstractmethod
    def __init__(self, pack: Pack, services: Services) -> None: ...

    @abstractmethod
    def title(self) -> Scene: ...

    def enter(self, _door: str, _rest: str, /) -> Scene:
        """For `#<game>/<door>/<rest>`, where the door is one of its `Listing`'s."""
        return self.title()
