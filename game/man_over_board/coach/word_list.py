"""Reads a list of words, as a teacher may have typed, pasted or saved it."""

import json
import re
import unicodedata
from itertools import groupby
from typing import NamedTuple

from game.engine.fields import UnreadableError, decoded
from game.man_over_board.content.keys import LETTERS, WORD_CHARACTERS
from game.man_over_board.content.words import LONGEST_OWN_WORD, MOST_OWN_WORDS

LARGEST_LIST_KILOBYTES = 100

MOST_ACCENTS_IN_A_ROW = 30
"""Unicode's own limit for safe text. Normalising a longer run takes the square of its length."""

_ENTRY = re.compile(r"[^\s,;]+")
_LAYOUT = re.compile(r'\d{1,3}[.)]|["•·◦▪*—-]+|sep=')
"""A list's numbers and bullets, and a spreadsheet's empty cells and `sep=` line."""

_JSON_OBJECT = re.compile(r'\s*\{\s*("|$)')
_DOCUMENTS = {
    b"PK\x03\x04": "a Word or Excel file, or a zip",
    b"\xd0\xcf\x11\xe0": "a Word or Excel file",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
}
_CONTROL_CODES = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_AS_TYPED = str.maketrans(
    {"İ": "i"}
    | dict.fromkeys("\u2018\u2019\u02bc\u00b4`", "'")
    | dict.fromkeys("\u2010\u2011\u2013", "-")
    # Unseen: a soft hyphen, marks of joining and direction, byte-order marks and DOS's end of file.
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\x1a", "")
)
_AROUND_WORDS = "\"'“”„«»()[].:!?¿¡•*-"


class LeftOut(NamedTuple):
    """An entry that cannot be played."""

    entry: str
    reason: str


class WordList(NamedTuple):
    """In the order given, and in small letters."""

    words: tuple[str, ...]
    left_out: tuple[LeftOut, ...] = ()


def is_json(content: bytes) -> bool:
    """As a save is. Rich text begins with a brace too."""
    return bool(_JSON_OBJECT.match(decoded(content)))


def read_word_list(content: bytes) -> WordList:
    """Raises `UnreadableError` for what is no list at all, or is too long."""
    text = _normalised(_decoded(content).translate(_AS_TYPED))
    entries = [entry for entry in _ENTRY.findall(text) if not _LAYOUT.fullmatch(entry)]
    if not entries:
        raise UnreadableError("it has no words in it")
    words, left_out = [], []
    for entry in entries:
        word = entry.strip(_AROUND_WORDS).lower()
        if reason := _fault_in(word):
            left_out.append(LeftOut(entry, reason))
        else:
            words.append(word)
    if len(words) > MOST_OWN_WORDS:
        raise UnreadableError(f"it has {len(words):,} words, and the limit is {MOST_OWN_WORDS}")
    return WordList(tuple(words), tuple(left_out))


def _decoded(content: bytes) -> str:
    _check_size(content)
    for signature, kind in _DOCUMENTS.items():
        if content.startswith(signature):
            raise UnreadableError(f"it is {kind}. Copy its words and paste them here")
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        text = content.decode("cp1252", "replace")
    if _CONTROL_CODES.search(text):
        raise UnreadableError("it is not plain text")
    return text


def _normalised(text: str) -> str:
    accents = set(filter(_is_accent, set(text)))
    runs = (list(run) for are_accents, run in groupby(text, accents.__contains__) if are_accents)
    if any(len(run) > MOST_ACCENTS_IN_A_ROW for run in runs):
        raise UnreadableError(f"it has a letter with over {MOST_ACCENTS_IN_A_ROW} accents")
    text = unicodedata.normalize("NFKC", text)
    _check_size(text)  # One character can stand for eighteen.
    return text


def _is_accent(character: str) -> bool:
    return bool(unicodedata.combining(unicodedata.normalize("NFKD", character)[0]))


def _check_size(content: bytes | str) -> None:
    if len(content) > LARGEST_LIST_KILOBYTES * 1000:
        raise UnreadableError(f"it is larger than the limit of {LARGEST_LIST_KILOBYTES} KB")


def _fault_in(word: str) -> str:
    if strange := next((each for each in word if each not in WORD_CHARACTERS), None):
        if strange.isascii() and strange.isprintable():
            return f"has “{strange}”, which is not a letter"
        return "is not all in Latin letters"
    if LETTERS.isdisjoint(word):
        return "has no letter"
    return f"is over {LONGEST_OWN_WORD} letters" if len(word) > LONGEST_OWN_WORD else ""
