"""What lasts between visits. docs/saves.md gives the format and the promises."""

import json
from collections.abc import Callable
from functools import reduce
from typing import Any, Generic, NamedTuple, TypeVar

from game.engine.fields import Fields, UnreadableError
from game.engine.host import Storage, StorageError

SLOTS = 8
"""An unreadable save stays where it is, and play goes on in the next of so many keys."""

LARGEST_VERSION = 10**6

Value = TypeVar("Value")


class NewerSaveError(UnreadableError):
    """A later version of the game wrote it, and will be able to read it again."""

    def __init__(self) -> None:
        super().__init__("a newer version of Three Credits made it")


class SaveFormat(NamedTuple, Generic[Value]):
    """One kind of save. Its values are immutable."""

    name: str
    title: str
    """What a message calls it: “your …”."""
    version: int
    blank: Value
    read: Callable[[Fields], Value]
    write: Callable[[Value], dict[str, object]]
    merge: Callable[[Value, Value], Value]
    """Joins an earlier value and a later one, losing no progress from either."""

    def wrapped(self, value: Value) -> dict[str, object]:
        return {"format": self.version, "data": self.write(value)}

    def unwrapped(self, saved: Fields) -> Value:
        version = saved.whole("format", 0, LARGEST_VERSION)
        if version > self.version:
            raise NewerSaveError
        if not version or "data" not in saved.data:
            raise UnreadableError("it lacks its format or its data")
        return self.read(saved.table("data"))


class Save(Generic[Value]):
    """Every change starts from what is stored at that moment, so two tabs add to each other."""

    def __init__(self, form: SaveFormat[Value], storage: Storage, keeper: "Saves") -> None:
        self.form = form
        self.value = form.blank
        self.set_aside: dict[str, str] = {}
        """The texts that could not be read, by their keys."""
        self._storage = storage
        self._keeper = keeper
        self._watchers: list[Callable[[Value], None]] = []
        self._stored = form.blank
        self._unwritten: list[Callable[[Value], Value]] = []
        self.reload()

    def watch(self, watcher: Callable[[Value], None]) -> None:
        """Calls it now, and whenever the value may have changed."""
        self._watchers.append(watcher)
        watcher(self.value)

    def reload(self) -> None:
        try:
            self._load()
        except StorageError as error:
            self._report(error)
        self._publish()

    def change(self, how: Callable[[Value], Value]) -> None:
        """`how` may be called again, on a later value, until it has been written."""
        self._unwritten.append(how)
        if self.flush():
            self._keeper.catch_up()

    def replace(self, value: Value) -> None:
        """For a save that is written whole, and so often that unwritten ones must not pile up."""
        self._unwritten = []
        self.change(lambda _: value)

    def flush(self) -> bool:
        """Whether all of the changes are now stored."""
        if not self._unwritten:
            return True
        try:
            key = self._load()
            changed = self._changed()
            self._storage.write(key, json.dumps(self.form.wrapped(changed)))
        except StorageError as error:
            self._report(error)
        else:
            self._stored, self._unwritten = changed, []
        self._publish()
        return not self._unwritten

    def _changed(self) -> Value:
        return reduce(lambda value, how: how(value), self._unwritten, self._stored)

    def _load(self) -> str:
        """Takes in what is readable, and gives the key that may be written."""
        form, readable, free, trouble = self.form, {}, [], None
        for slot in range(1, SLOTS + 1):
            key = form.name if slot == 1 else f"{form.name}.{slot}"
            if (text := self._storage.read(key)) is None:
                free.append(key)
                continue
            try:
                readable[key] = form.unwrapped(Fields.parse(text))
            except UnreadableError as error:
                self.set_aside[key], trouble = text, error
        if readable:
            # There are several once a save that was set aside is mended, or its version has come.
            self._stored = reduce(form.merge, reversed(readable.values()))
            return next(iter(readable))
        if trouble:
            state = "cannot be opened" if isinstance(trouble, NewerSaveError) else "is damaged"
            self._keeper.tell_once(
                form.name,
                f"The save of your {form.title} {state}: {trouble}. "
                "It has been set aside whole, and a new one begins.",
            )
        if not free:
            raise StorageError(f"{SLOTS} unreadable saves are in the way")
        return free[0]

    def _report(self, error: StorageError) -> None:
        self._keeper.tell_once(
            "storage",
            f"Progress cannot be saved, because {error}. "
            "You can play on, and export a save from Settings.",
        )

    def _publish(self) -> None:
        self.value = self._changed()
        for watcher in self._watchers:
            watcher(self.value)


class Saves:
    """Opens each kind of save once, and gives each notice once."""

    def __init__(self, storage: Storage, notify: Callable[[str], None]) -> None:
        self._storage = storage
        self._notify = notify
        self._open: dict[str, Save[Any]] = {}
        self._told: set[str] = set()

    def open(self, form: SaveFormat[Value]) -> Save[Value]:
        if form.name not in self._open:
            self._open[form.name] = Save(form, self._storage, self)
        return self._open[form.name]

    def reload(self) -> None:
        for save in self._open.values():
            save.reload()

    def catch_up(self) -> None:
        """Storage has just worked, so what could not be written before is tried again."""
        for save in self._open.values():
            save.flush()

    def tell_once(self, topic: str, message: str) -> None:
        if topic not in self._told:
            self._told.add(topic)
            self._notify(message)
