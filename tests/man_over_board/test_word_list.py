import unicodedata

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.fields import Fields, UnreadableError
from game.engine.host import BAKED
from game.man_over_board.coach.word_list import WordList, read_word_list
from game.man_over_board.content.keys import WORD_CHARACTERS
from game.man_over_board.rules.setup import Setup
from game.man_over_board.view.word_pages import ALSO_IN_TYPEFACE

CLEAN = ("île", "garçon", "straße", "œuf", "don't", "well-known", "sea")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
@pytest.mark.parametrize(
    "between", ["\n", "\r\n", "\r", ",", ", ", ";", "\t", " ", "\u00a0", ",,\r\n\r\n ", '","']
)
def test_any_separator_in_any_encoding_gives_the_same_list(between, encoding):
    assert read_word_list((between.join(CLEAN) + between).encode(encoding)) == WordList(CLEAN)


@pytest.mark.parametrize(
    "text",
    [
        "ÎLE GARÇON STRAẞE ŒUF DON'T Well-Known SEA",
        unicodedata.normalize("NFD", " ".join(CLEAN)),
        "“île”, (garçon) straße. œuf! don’t well\u2011known s\u00ade\u200ba\x1a",
        '"île","","garçon"\r\n"straße";"œuf"\r\n"don\'t"\t"well-known"\u2028\uff53\uff45\uff41',
        "• île\n• garçon\n- straße\n* œuf\n• don't\n• well-known\n• sea",
        "1. île\n2. garçon\n3) straße\n4.\tœuf\n5. don't\n6. well-known\n7. sea",
    ],
    ids=["capitals", "decomposed", "word processor", "spreadsheet", "bullets", "numbered"],
)
def test_a_list_as_people_write_it_gives_the_same_list(text):
    assert read_word_list(text.encode()) == WordList(CLEAN)


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("кот", "not all in Latin"),
        ("猫", "not all in Latin"),
        ("fun😀", "not all in Latin"),
        ("and/or", "“/”"),
        ("<b>hi</b>", "“<”"),
        ("1066", "no letter"),
        ("x" * 31, "over 30 letters"),
    ],
)
def test_what_cannot_be_played_is_named_with_its_reason(entry, reason):
    words, ((named, why),) = read_word_list(f"sea {entry} ship".encode())
    assert (words, named) == (("sea", "ship"), entry)
    assert reason in why


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no words"),
        (b" ,;\r\n", "no words"),
        (b"sea " * 501, "501 words, and the limit is 500"),
        (b"a" * 100_001, "limit of 100 KB"),
        (b"PK\x03\x04\x14\x00", "Word or Excel"),
        (b"%PDF-1.7", "PDF"),
        (b"{\\rtf1\\ansi sea}", "rich text"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not plain text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_list_is_refused_with_its_cause(content, cause):
    with pytest.raises(UnreadableError, match=cause):
        read_word_list(content)


@given(st.binary(max_size=60) | st.text(max_size=60).map(str.encode))
def test_whatever_is_accepted_can_be_saved_and_played(content):
    try:
        setup = Setup(own_words=read_word_list(content).words)
    except UnreadableError:
        return
    assert Setup.read(Fields(setup.written())) == setup


@pytest.mark.usefixtures("baked")
@pytest.mark.parametrize("typeface", ["letters", "letters-thin"])
def test_every_character_that_is_accepted_or_quoted_can_be_drawn(typeface):
    pygame.font.init()
    font = pygame.font.Font(BAKED / "man_over_board" / f"{typeface}.ttf", 24)

    def drawn(character):
        return pygame.image.tobytes(font.render(character, True, "white"), "RGBA")

    wanted = sorted(WORD_CHARACTERS | ALSO_IN_TYPEFACE | set("↑→↓←"))
    assert [character for character in wanted if drawn(character) == drawn("猫")] == []
