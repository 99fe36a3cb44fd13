"""Pastes in and links out, on a page of our own and in a frame that forbids the clipboard."""

import pytest
from playwright.sync_api import expect

from game.engine.files import LARGEST_FILE_BYTES
from game.engine.signals import PASTED
from tests.browser.hosting import StaticHost
from tests.browser.player import GAME

FRAGMENT = "man-over-board/race/" + "aZ0-_" * 4000
PERMISSIONS = ["clipboard-read", "clipboard-write"]

# Keeps the files and keys that the page has for Python, whatever the game would make of them.
INTERCEPT = """() => {
  const poll = arcadeBridge.poll;
  window.heard = [];
  arcadeBridge.poll = () => {
    const signals = JSON.parse(poll());
    heard.push(...signals.filter(([kind]) => kind === "file" || kind === "keydown"));
    return JSON.stringify(signals.filter(([kind]) => kind !== "file"));
  };
}"""
CARRY = """([type, text, file]) => {
  const carried = new DataTransfer();
  carried.setData("text/plain", text);
  if (file) carried.items.add(new File(["inside"], file.name, file));
  const init = {bubbles: true, clipboardData: carried, dataTransfer: carried};
  canvas.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, init));
}"""
REFUSE = """navigator.clipboard.readText = navigator.clipboard.writeText =
  () => Promise.reject(new Error("refused")); undefined"""


def listen(player):
    player.wait_for_screen("title")
    player.frame.evaluate(INTERCEPT)
    return player


@pytest.fixture
def allowed(player, host):
    player.page.context.grant_permissions(PERMISSIONS)
    player.open(f"{host.url}?seed=7&class=4b{GAME}")
    return listen(player)


@pytest.fixture
def framed(player, host, tmp_path):
    frame = f'<iframe src="{host.url}{GAME}" width="800" height="450"></iframe>'
    (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,">{frame}')
    with StaticHost(tmp_path) as portal:
        player.page.context.grant_permissions(PERMISSIONS, origin=portal.url)
        player.page.goto(portal.url)
    player.frame = player.page.frames[1]
    return listen(player)


def put(player, text):
    player.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)


def clipboard(player):
    return player.page.evaluate("navigator.clipboard.readText()")


def given(player):
    player.frame.wait_for_function("heard.length")
    player.state()
    heard = player.frame.evaluate("heard.splice(0)")
    return [(kind, name, content.encode("latin-1")) for kind, name, content in heard]


def copy_link(player):
    player.frame.evaluate("(fragment) => arcadeBridge.copy_link(fragment)", FRAGMENT)


def expect_notice(player, words):
    expect(player.frame.get_by_role("status")).to_contain_text(words)


def test_text_comes_by_the_shortcut_and_by_the_button_and_types_nothing(allowed):
    put(allowed, "île\nsea")
    allowed.press("ControlOrMeta+v")
    assert given(allowed) == [("file", PASTED, "île\nsea".encode())]

    put(allowed, "é" * LARGEST_FILE_BYTES)
    allowed.page.evaluate("arcadeBridge.ask_for_paste()")
    assert [len(content) for *_, content in given(allowed)] == [LARGEST_FILE_BYTES + 1]

    put(allowed, "")
    allowed.page.evaluate("arcadeBridge.ask_for_paste()")
    expect_notice(allowed, "There is no text on the clipboard.")


def test_what_is_pasted_or_dropped_comes_as_the_player_meant_it(allowed):
    words, picture = {"name": "words.txt"}, {"name": "image.png", "type": "image/png"}
    for way in ("paste", "drop"):
        allowed.page.evaluate(CARRY, [way, "sea", None])
        assert given(allowed) == [("file", PASTED, b"sea")]
        allowed.page.evaluate(CARRY, [way, "/home/words.txt", words])
        assert given(allowed) == [("file", "words.txt", b"inside")]
        allowed.page.evaluate(CARRY, [way, "cells", picture])
        assert given(allowed) == [("file", PASTED, b"cells")]


def test_a_link_is_this_page_without_its_seed(allowed, host):
    copy_link(allowed)
    expect_notice(allowed, "Link copied")
    assert clipboard(allowed) == f"{host.url}?class=4b#{FRAGMENT}"


def test_a_frame_with_no_permission_still_copies_and_pastes(framed, host):
    copy_link(framed)
    expect_notice(framed, "Link copied")
    link = f"{host.url}#{FRAGMENT}"
    assert clipboard(framed) == link

    framed.frame.evaluate("arcadeBridge.ask_for_paste()")
    expect_notice(framed, "Press Ctrl+V")
    framed.press("ControlOrMeta+v")
    assert given(framed) == [("file", PASTED, link.encode())]
    assert framed.frame.evaluate("document.activeElement.id") == "canvas"
    assert framed.problems == []


def test_a_pad_waits_for_a_gesture_before_the_link_is_said_to_be_copied(allowed):
    allowed.page.evaluate(
        "Object.defineProperty(navigator.userActivation, 'isActive', {value: false})"
    )
    copy_link(allowed)
    expect_notice(allowed, "a click or a tap to copy the link")
    assert "copied" not in allowed.notices()
    allowed.press("Shift")
    expect_notice(allowed, "Link copied")


def test_a_link_that_cannot_be_copied_is_shown_whole(allowed):
    page = allowed.page
    page.evaluate(f"document.execCommand = () => false; {REFUSE}")
    copy_link(allowed)
    expect(page.get_by_role("dialog")).to_be_visible()
    allowed.press("ControlOrMeta+c")
    assert allowed.press("Escape")["game"] == GAME[1:]
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert allowed.notices() == ""

    allowed.press("ControlOrMeta+v")
    assert given(allowed)[0][2].decode().endswith(f"#{FRAGMENT}")
    assert page.evaluate("document.activeElement.id") == "canvas"


def test_a_phone_that_refuses_to_read_asks_for_the_text(phone, host):
    phone.open(host.url + GAME)
    listen(phone).page.on("dialog", lambda dialog: dialog.accept("sea île"))
    phone.page.evaluate(REFUSE)
    phone.page.evaluate("arcadeBridge.ask_for_paste()")
    assert given(phone) == [("file", PASTED, "sea île".encode())]
