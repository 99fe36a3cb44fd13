"""Reads JSON that a player may have damaged or made up. It is only ever data."""

import json
import re
from enum import StrEnum
from itertools import accumulate
from typing import TypeVar

LONGEST_QUOTE = 40

DEEPEST_NESTING = 32
"""In a browser, parsing JSON that is nested very deeply overflows the stack beyond recovery."""

_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]+', re.DOTALL)

Value = TypeVar("Value")
Name = TypeVar("Name", bound=StrEnum)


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
        if isinstance(content, bytes):
            content = decoded(content)
        steps = (1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", content))
        if any(depth > DEEPEST_NESTING for depth in accumulate(steps)):
            raise UnreadableError(f"it is nested more than {DEEPEST_NESTING} deep")
        try:
            data = json.loads(content)
        except ValueError as error:
            raise UnreadableError("it was cut short or garbled") from error
        return cls(data)

    def flag(self, name: str, *, default: bool) -> bool:
        return self._get(name, bool, default)

    def flag_if_set(self, name: str) -> bool | None:
        return None if self.data.get(name) is None else self.flag(name, default=False)

    def whole(self, name: str, default: int, most: int) -> int:
        number = self._get(name, int, default)
        if not 0 <= number <= most:
            raise UnreadableError(f"its “{quoted(name)}” is not from 0 to {most:,}")
        return number

    def wholes(self, name: str, most: int) -> tuple[int, ...]:
        numbers = self._get(name, list, [])
        if not all(type(number) is int and 0 <= number <= most for number in numbers):
            raise UnreadableError(f"its “{quoted(name)}” are not all from 0 to {most:,}")
        return tuple(numbers)

    def one_of(self, name: str, default: Name) -> Name:
        kind = type(default)
        try:
            return kind(str(self.data.get(name, default)))
        except ValueError as error:
            raise UnreadableError(f"its “{quoted(name)}” is none of: {', '.join(kind)}") from error

    def text(self, name: str, longest: int) -> str:
        text = self._get(name, str, "")
        if len(text) > longest:
            raise UnreadableError(f"its “{quoted(name)}” is longer than {longest:,} characters")
        return text

    def word(self, name: str) -> str:
        return _checked_word(name, self._get(name, str, ""))

    def words(self, name: str) -> tuple[str, ...]:
        return tuple(_checked_word(name, word) for word in self._get(name, list, []))

    def table(self, name: str) -> "Fields":
        return Fields(self._get(name, dict, {}))

    def tables(self, name: str) -> list["Fields"]:
        return [Fields(data) for data in self._get(name, list, [])]

    def _get(self, name: str, kind: type[Value], default: Value) -> Value:
        value = self.data.get(name, default)
        if type(value) is not kind:
            raise UnreadableError(f"its “{quoted(name)}” is of the wrong kind")
        return value


def decoded(content: bytes) -> str:
    """From UTF-8, with or without a byte-order mark, or UTF-16, as an editor may have saved it."""
    return content.decode(json.detect_encoding(content), "backslashreplace")


def quoted(text: str) -> str:
    """Short enough for a message, and with nothing in it that cannot be drawn."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:LONGEST_QUOTE])
    return shown if len(text) <= LONGEST_QUOTE else shown + "…"


def _checked_word(name: str, word: object) -> str:
    if not (isinstance(word, str) and 0 < len(word) <= LONGEST_QUOTE and word.isprintable()):
        raise UnreadableError(f"its “{quoted(name)}” holds something that is not a short name")
    return word
