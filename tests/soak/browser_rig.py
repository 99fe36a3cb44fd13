"""Carries out a monkey's acts in Chromium, with real key, mouse and touch events."""

import json

from game.engine.pacer import TICKS_PER_SECOND
from game.engine.signals import (
    MOUSE,
    FileGiven,
    KeyDown,
    KeyUp,
    PadChanged,
    PadGone,
    Pointer,
    PointerUp,
    RightClick,
    Window,
)
from tests.browser.pads import SIMULATE
from tests.soak.acts import GoTo, OtherTabSaves, Upset, Wait

PREFIX = "three-credits/"
LONGEST_WAIT_TICKS = TICKS_PER_SECOND
"""Here time is real, and idling would take most of it."""

GIVE = """([name, bytes]) => {
  const carried = new DataTransfer(), content = new Uint8Array(bytes);
  if (name) carried.items.add(new File([content], name));
  else carried.setData("text/plain", new TextDecoder().decode(content));
  const init = {bubbles: true, clipboardData: carried, dataTransfer: carried};
  canvas.dispatchEvent(name ? new DragEvent("drop", init) : new ClipboardEvent("paste", init));
}"""
SAVE_ELSEWHERE = """([key, text]) => {
  try { localStorage.setItem(key, text); } catch { return; }
  dispatchEvent(new StorageEvent("storage", {key}));
}"""
UPSETS = {
    Window.LOST_FOCUS: "dispatchEvent(new Event('blur'))",
    Upset.BROWSER_BACK: "navigation.canGoBack && history.back()",
    Upset.PAGE_HIDDEN: """for (const value of [true, false]) {
      Object.defineProperty(document, "hidden", {value, configurable: true});
      document.dispatchEvent(new Event("visibilitychange"));
    }""",
    Upset.STORAGE_FILLS: """for (let size = 2 ** 22; size >= 1; ) {
      try { localStorage.setItem(`filler ${localStorage.length}`, "x".repeat(size)); }
      catch { size >>= 1; }
    }""",
    Upset.STORAGE_CLEARS: """for (const key of Object.keys(localStorage)) {
      if (key.startsWith("filler")) localStorage.removeItem(key);
    }""",
}
SAVES = f"""Object.fromEntries(Object.entries(localStorage)
  .filter(([key]) => key.startsWith("{PREFIX}"))
  .map(([key, text]) => [key.slice({len(PREFIX)}), text]))"""


def stocking(texts):
    """An init script that puts these saves in a storage that has none."""
    entries = json.dumps([[PREFIX + key, text] for key, text in texts.items()])
    return (
        f"if (!localStorage.length) for (const entry of {entries}) localStorage.setItem(...entry)"
    )


class BrowserRig:
    """The window must be the picture's size. Pads, files, hiding and other tabs are simulated."""

    def __init__(self, player):
        self._player = player
        self._page = page = player.page
        self._devtools = page.context.new_cdp_session(page)
        self._fingers = {}
        self._typed = {}
        page.add_init_script(SIMULATE)
        page.on("filechooser", lambda _: None)

    def saves(self):
        return self._page.evaluate(SAVES)

    def do(self, acts):
        for act in acts:
            if isinstance(act, KeyDown | KeyUp):
                self._key(act)
            elif isinstance(act, Pointer | PointerUp | RightClick):
                (self._mouse if getattr(act, "finger", MOUSE) == MOUSE else self._touch)(act)
            elif isinstance(act, Wait):
                self._player.wait_ticks(min(act.ticks, LONGEST_WAIT_TICKS) - 1)
            else:
                self._simulate(act)

    def _key(self, act):
        if not act.code:
            self._page.keyboard.insert_text(act.text)
            return
        is_down = isinstance(act, KeyDown)
        if is_down:
            self._typed[act.code] = act.text
        text = self._typed.get(act.code, "")
        key = {"code": act.code, "key": text or act.code.removeprefix("Numpad"), "text": text}
        self._devtools.send(
            "Input.dispatchKeyEvent", {"type": "keyDown" if is_down else "keyUp", **key}
        )

    def _mouse(self, act):
        mouse = self._page.mouse
        if isinstance(act, RightClick):
            mouse.click(*act, button="right")
        elif isinstance(act, PointerUp):
            mouse.up()
        else:
            mouse.move(act.x, act.y)
            if act.pressed:
                mouse.down()

    def _touch(self, act):
        fingers = self._fingers
        if isinstance(act, Pointer):
            kind = "touchMove" if act.finger in fingers else "touchStart"
            fingers[act.finger] = {"id": act.finger, "x": act.x, "y": act.y}
            points = list(fingers.values())
        elif act.finger not in fingers:
            return
        elif act.was_taken:
            kind, points = "touchCancel", []
            fingers.clear()
        else:
            kind, points = "touchEnd", [fingers.pop(act.finger)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def _simulate(self, act):
        run, put_pad = self._page.evaluate, "([slot, pad]) => { simulatedPads[slot] = pad }"
        match act:
            case PadChanged(slot, identity, standard, down, axes):
                pad = {"id": identity, "mapping": "standard" * standard, "motor": standard}
                run(put_pad, [slot, pad | {"down": down, "axes": axes}])
            case PadGone(slot):
                run(put_pad, [slot, None])
            case FileGiven(name, content):
                run(GIVE, [name, list(content)])
            case GoTo(fragment):
                run("(fragment) => { location.hash = fragment }", fragment)
            case OtherTabSaves(key, text):
                run(SAVE_ELSEWHERE, [PREFIX + key, text])
            case _ if act in UPSETS:
                run(f"() => {{ {UPSETS[act]} }}")
