"""Typing as people really type: by the browser's own input, and by other browsers' events.

Loading is slow, so the tests of a page share it, and each starts a run of its own.
"""

import json

import pytest

from game.engine.stage import DOUBLE_CLICK_TICKS
from tests.browser.hosting import StaticHost
from tests.browser.player import GAME, Player

TAKEN = 229
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)"
NO_EDIT_CONTEXT = "delete window.EditContext;"
"""As in Firefox and Safari."""

DISPATCH = """([where, events]) => events.map(([kind, type, init]) => eval(where).dispatchEvent(
    new window[kind](type, {bubbles: true, cancelable: true, ...init})))"""
IS_EDITABLE = (
    "Boolean(document.activeElement.editContext ?? document.activeElement.readOnly === false)"
)


def down(key, code="", **more):
    return ["KeyboardEvent", "keydown", {"key": key, "code": code, **more}]


def up(key, code=""):
    return ["KeyboardEvent", "keyup", {"key": key, "code": code}]


def taken(key="Unidentified", code="", **more):
    return down(key, code, keyCode=TAKEN, **more)


def composition(stage, data=""):
    return ["CompositionEvent", f"composition{stage}", {"data": data}]


def inputs(data, kind="insertText", **more):
    init = {"data": data, "inputType": kind, **more}
    return [["InputEvent", "beforeinput", init], ["InputEvent", "input", init]]


def composing(data):
    return [composition("update", data), *inputs(data, "insertCompositionText", isComposing=True)]


def growing(*stages):
    return [event for stage in stages for event in (taken(), *composing(stage), up("Unidentified"))]


START = composition("start")
ACCENT = [taken("Dead", "BracketLeft"), START, *composing("^"), up("Dead", "BracketLeft")]
LETTER = taken("î", "KeyI", isComposing=True)
END = composition("end", "î")
LE = [down("l", "KeyL"), down("e", "KeyE")]
SAFARI_COMMIT = [*inputs(None, "deleteCompositionText"), *inputs("î", "insertFromComposition")]
FIREFOX_INPUT = inputs("î", "insertCompositionText")

SEQUENCES = {
    "AZERTY": ("a", [down("a", "KeyQ")]),
    "Caps Lock": ("SEA", [down(key, f"Key{key}", modifierCapsLock=True) for key in "SEA"]),
    "AltGr": ("ę", [down("ę", "KeyE", ctrlKey=True, altKey=True, modifierAltGraph=True)]),
    "Ctrl and Alt as AltGr": ("€", [down("€", "KeyE", ctrlKey=True, altKey=True)]),
    "Option": ("ßç", [down("ß", "KeyS", altKey=True), down("ç", "KeyC", altKey=True)]),
    "a key and its input": ("ll", [down("l", "KeyL"), *inputs("l"), up("l", "KeyL")] * 2),
    "dead key, Windows": ("île", [down("Dead"), down("Shift"), down("î", "KeyI"), *LE]),
    "dead key, Chrome": ("île", [*ACCENT, LETTER, *composing("î"), END, *LE]),
    "dead key, Firefox": ("île", [*ACCENT, LETTER, composing("î")[0], END, *FIREFOX_INPUT, *LE]),
    "dead key, Safari": ("île", [*ACCENT, *SAFARI_COMMIT, END, taken("î", "KeyI"), *LE]),
    "dead key, end first": ("île", [*ACCENT, END, *inputs("î"), taken("î", "KeyI"), *LE]),
    "dead key, IBus": ("île", [*ACCENT, LETTER, composition("end"), *inputs("î"), *LE]),
    "dead key, told by its key too": ("île", [*ACCENT, down("î", "KeyI"), END, *LE]),
    "accent alone, IBus": ("", [*ACCENT, taken("Process"), composition("end"), *inputs("^")]),
    "dead key, twice": ("îî", [*ACCENT, LETTER, END] * 2),
    "accent alone": ("", [*ACCENT, composition("end", "^"), down("Dead"), down("^", "Space")]),
    "accent that joins nothing": ("x", [*ACCENT, *composing("^x"), composition("end", "^x")]),
    "dead quote": ("'t", [START, *composing("'"), *composing("'t"), composition("end", "'t")]),
    "decomposed": ("î", inputs("i\u0302")),
    "Android": ("ss", [taken(), *inputs("s"), up("Unidentified"), taken("Process"), *inputs("s")]),
    "Android, half told": ("sse", [taken(), inputs("s")[0], taken(), inputs("s")[1], *inputs("e")]),
    "Gboard, unfinished": ("see", [START, *growing("s", "se", "see")]),
    "Gboard": ("se ", [START, *growing("s", "se"), composition("end", "se"), *inputs(" ")]),
    "Gboard, put right": ("srea", [START, *growing("s", "sr", "s", "se", "sea")]),
    "Gboard, corrected": ("teh", [START, *growing("t", "te", "teh"), composition("end", "the")]),
    "held": ("s", [down("s", "KeyS"), down("s", "KeyS", repeat=True), *inputs("s")]),
    "held, Android": ("s", [taken(), *inputs("s"), taken(repeat=True), *inputs("s")]),
    "Japanese": ("海", [START, *growing("う", "うみ", "海"), composition("end", "海")]),
}


class Typist(Player):
    def __init__(self, page):
        super().__init__(page)
        self.devtools = page.context.new_cdp_session(page)

    def start_a_run(self):
        self.dispatch([composition("end"), ["FocusEvent", "blur", {}]], "window")
        self.frame.evaluate("location.hash = ''")
        self.wait_for_title("launcher")
        self.frame.evaluate("(game) => { location.hash = game }", GAME)
        self.wait_for_title(GAME[1:])
        self.click("1 Player")
        self.wait_for_screen("play")
        return self

    def dispatch(self, events, where="document.activeElement"):
        """Gives whether each was left to the browser."""
        return self.frame.evaluate(DISPATCH, [where, events])

    def typed(self):
        commands = json.loads(self.frame.evaluate("arcade.replay()"))["commands"]
        return "".join(ticks * command for ticks, command in commands)

    def compose(self, text):
        ends = {"selectionStart": len(text), "selectionEnd": len(text)}
        self.devtools.send("Input.imeSetComposition", {"text": text, **ends})

    def key(self, kind, **fields):
        self.devtools.send("Input.dispatchKeyEvent", {"type": kind, **fields})

    def strike(self, **fields):
        self.key("keyDown", **fields)
        self.key("keyUp", **fields)


@pytest.fixture(scope="module", params=["", NO_EDIT_CONTEXT], ids=["edit context", "text box"])
def engine(request):
    return request.param


def loaded(browser, site, engine, **options):
    with StaticHost(site) as host, browser.new_context(**options) as context:
        context.add_init_script(engine)
        typist = Typist(context.new_page())
        typist.open(host.url + GAME)
        yield typist


@pytest.fixture(scope="module")
def shared_page(browser, site, engine):
    yield from loaded(browser, site, engine, viewport={"width": 960, "height": 540})


@pytest.fixture
def typist(shared_page):
    yield shared_page.start_a_run()
    assert shared_page.problems == []


@pytest.fixture
def on_a_mac(browser, site, engine):
    yield from loaded(browser, site, engine, user_agent=MAC)


@pytest.fixture
def on_a_phone(browser, site, engine):
    yield from loaded(browser, site, engine, has_touch=True, is_mobile=True)


@pytest.mark.parametrize(("expected", "events"), SEQUENCES.values(), ids=SEQUENCES)
def test_each_character_is_typed_once_wherever_its_events_are_sent(typist, expected, events):
    for times, where in enumerate(("document.activeElement", "canvas", "window"), 1):
        typist.dispatch([*events, composition("end"), up("Unidentified")], where)
        assert typist.typed() == expected * times


def test_inserted_text_is_typed(typist):
    for text in ("s", "s", "ea i\u0302"):
        typist.page.keyboard.insert_text(text)
    assert typist.typed() == "ssea î"


def test_a_real_dead_key_composes(typist):
    for _ in range(2):
        typist.key("rawKeyDown", key="Dead", code="BracketLeft", windowsVirtualKeyCode=TAKEN)
        typist.compose("^")
        typist.key("rawKeyDown", key="î", code="KeyI", windowsVirtualKeyCode=TAKEN)
        typist.page.keyboard.insert_text("î")
        typist.page.keyboard.type("le")
    assert typist.typed() == "îleîle"


def test_a_dead_quote_is_kept_when_windows_types_it_late(typist):
    typist.strike(key="Dead", code="Quote")
    typist.key("rawKeyDown", key="t", code="KeyT")
    for character in "'t":
        typist.key("char", text=character)
    typist.key("keyUp", key="t", code="KeyT")
    typist.strike(key="Dead", code="BracketLeft")
    typist.strike(key="x", code="KeyX")
    assert typist.typed() == "'tx"


def test_androids_keys_are_hits(typist):
    for letter in typist.state()["row"][:3]:
        typist.strike(key="Unidentified", windowsVirtualKeyCode=TAKEN, text=letter)
    state = typist.state()
    assert (state["hits"], state["misses"]) == (3, 0)


def test_a_growing_word_counts_at_once_and_never_shows(typist):
    for stage in ("s", "se", "sea"):
        typist.compose(stage)
        assert typist.typed() == stage
    for text in ("sea", " ", "a", "a"):
        typist.page.keyboard.insert_text(text)
    assert typist.typed() == "sea aa"
    left = "(document.activeElement.editContext?.text ?? document.activeElement.value)"
    assert typist.page.evaluate(f"{left} + getSelection()") == ""


def test_overlapping_and_held_keys_type_once(typist):
    keyboard = typist.page.keyboard
    for key in "thhhe":
        keyboard.down(key)
    for key in "hte":
        keyboard.up(key)
    for repeat in (False, True, True):
        typist.key("keyDown", windowsVirtualKeyCode=TAKEN, text="s", autoRepeat=repeat)
    assert typist.typed() == "thes"


@pytest.mark.parametrize(
    "events",
    [
        [taken(), *inputs(None, "deleteContentBackward")],
        [down("Backspace"), *inputs(None, "deleteContentBackward"), up("Backspace")],
        [START, *growing("1", "12", "1")],
    ],
    ids=["input", "key with no code", "composition"],
)
def test_androids_backspace_goes_back_once(typist, events):
    typist.press("Escape")
    assert typist.choose("Settings")["screen"] == "settings"
    typist.dispatch(events)
    assert typist.state()["screen"] == "paused"


def test_keys_that_an_input_method_takes_still_press_buttons(typist):
    fields = {"key": "Process", "windowsVirtualKeyCode": TAKEN}
    typist.key("rawKeyDown", code="KeyA", **fields)
    typist.compose("あ")
    assert typist.state()["buttons"] == ["left"]
    typist.key("keyUp", code="KeyA", **fields)
    typist.strike(code="Escape", **fields)
    state = typist.state()
    assert (state["screen"], state["buttons"], state["misses"]) == ("paused", [], 0)
    typist.strike(code="Enter", **fields)
    assert typist.state()["screen"] == "play"
    typist.compose("")


def test_shortcuts_stay_the_browsers(typist):
    theirs = [
        down("d", "KeyD", altKey=True),
        down("é", "Digit2", altKey=True),
        down("t", "KeyT", ctrlKey=True, altKey=True),
        down("î", "KeyI", metaKey=True, altKey=True, modifierAltGraph=True),
    ]
    assert typist.dispatch(theirs) == [True] * 4
    typist.page.keyboard.press("Alt+d")
    assert typist.typed() == ""


def test_on_a_mac_option_types_and_a_held_letter_is_over_nothing_editable(on_a_mac):
    typist = on_a_mac.start_a_run()
    option = [down("@", "KeyL", altKey=True), down("ArrowLeft", "ArrowLeft", altKey=True)]
    assert typist.dispatch(option) == [False, True]
    typist.dispatch([taken("Dead", "KeyI", altKey=True), START, *composing("\u02c6"), LETTER, END])
    typist.page.keyboard.down("e")
    typist.page.wait_for_function(f"!{IS_EDITABLE}")
    typist.page.keyboard.up("e")
    typist.page.keyboard.insert_text("s")
    assert typist.typed() == "@îes"


def test_a_phone_is_not_asked_for_its_keyboard_but_may_have_one_plugged_in(on_a_phone):
    on_a_phone.tap("1 Player")
    page = on_a_phone.page
    assert page.evaluate("document.activeElement.id") == "canvas"
    page.keyboard.press("s")
    page.keyboard.insert_text("e")
    assert on_a_phone.typed() == "se"
    assert page.evaluate("document.activeElement.inputMode") == "none"


def test_on_a_tall_page_of_another_site_no_key_scrolls_or_leaves(player, host, engine, tmp_path):
    source = host.url.replace("127.0.0.1", "localhost") + GAME
    frame = f'<iframe src="{source}" width="800" height="450"></iframe>'
    (tmp_path / "index.html").write_text(f'<body style="height: 5000px">{frame}')
    page = player.page
    page.add_init_script(engine)
    with StaticHost(tmp_path) as portal:
        page.goto(portal.url)
    typist = Typist(page)
    typist.frame = page.frames[1]
    typist.wait_for_screen("title")
    # This page waits for the whole pack, so that a slow machine cannot hold the run up for it.
    for label in ("Records", "Badges", "Back"):
        typist.wait_ticks(DOUBLE_CLICK_TICKS)
        typist.click(label)
        typist.wait_until(lambda state: state.get("widgets"))
    typist.wait_ticks(DOUBLE_CLICK_TICKS)
    typist.click("1 Player")
    page.evaluate("scrollTo(0, 100)")
    for key in ("'", "/", "Backspace", "Space", "ArrowDown", "PageDown", "End"):
        typist.press(key)
    page.keyboard.insert_text("î")
    assert typist.wait_ticks(20)["screen"] == "play"
    assert typist.typed() == "'/ î"
    assert (page.evaluate("scrollY"), page.url) == (100, portal.url)
    assert typist.frame.evaluate(f"document.hasFocus() && {IS_EDITABLE}")
