"""Reads JSON that a player may have damaged or made up. It is only ever data."""

import json
from typing import TypeVar

LONGEST_QUOTE = 40

Value = TypeVar("Value")


class UnreadableError(ValueError):
    """The message says what is wrong, as the end of a sentence for a player."""


class Fields:
    """One JSON object. A missing field takes its default; one of the wrong kind is an error."""

    def __init__(self, data: object) -> None:
        if not isinstance(data, dict):
            raise UnreadableError("it holds no JSON object where one belongs")
        self.data: dict[str, object] = data

    @classmethod
    def parse(cls, content: str | bytes) -> "Fields":
        """Bytes may be UTF-8, with or without a byte-order mark, or UTF-16."""
        try:
            return cls(json.loads(content))
        except UnreadableError:
            raise
        except (ValueError, RecursionError) as error:
            raise UnreadableError("it is not JSON, or it was cut short") from error

    def flag(self, name: str, *, default: bool) -> bool:
        return self._get(name, bool, default)

    def flag_if_set(self, name: str) -> bool | None:
        return None if self.data.get(name) is None else self.flag(name, default=False)

    def whole(self, name: str, default: int, most: int) -> int:
        number = self._get(name, int, default)
        if not 0 <= number <= most:
            raise UnreadableError(f"its “{quoted(name)}” is not from 0 to {most:,}")
        return number

    def word(self, name: str) -> str:
        return _checked_word(name, self._get(name, str, ""))

    def words(self, name: str) -> tuple[str, ...]:
        return tuple(_checked_word(name, word) for word in self._get(name, list, []))

    def table(self, name: str) -> "Fields":
        return Fields(self._get(name, dict, {}))

    def _get(self, name: str, kind: type[Value], default: Value) -> Value:
        value = self.data.get(name, default)
        if type(value) is not kind:
            raise UnreadableError(f"its “{quoted(name)}” is of the wrong kind")
        return value


def quoted(text: str) -> str:
    """Short enough for a message, and with nothing in it that cannot be drawn."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:LONGEST_QUOTE])
    return shown if len(text) <= LONGEST_QUOTE else shown + "…"


def _checked_word(name: str, word: object) -> str:
    if not isinstance(word, str) or not word or quoted(word) != word:
        raise UnreadableError(f"its “{quoted(name)}” holds something that is not a short name")
    return word
