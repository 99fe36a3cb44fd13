"""Ways through the real screens that show what each save holds."""

from game.engine.signals import FileGiven, KeyDown, KeyUp, PadChanged, Pointer, PointerUp
from tests.fuzz.samples import PAD
from tests.headless import Headless, Shelf

LONGEST_NOTICE = 400
TICKS_A_FRAME = 6

CONTROLS = "#controls, pad, Pad 1, Keyboard, #small-wiener/training, wait, <Escape>"
SETTINGS = "#settings, <ArrowLeft>, #man-over-board, 1 Player, wait"
RECORDS = "#, #man-over-board, Records, History, Progress, Back"
SWIM = "#man-over-board, Words, Back, Options, Back, 2 Player, <Escape>, 1 Player, type, <Escape>"
RACE = "Race Ghost, type, wait"
ADVENTURE = "#small-wiener, Adventure, Slot 1, run, Journal, Stats, Finds, Moves, Options"
RUSH = "#, #small-wiener, Trials, <Escape>, Boss rush, run"
DESK = "#, #tower-defender/levels, Free play, Workshop, #tower-defender/map/5, <Enter>"
BATTLE = "#tower-defender, Continue, wait, 1×, wait, Rewind, <ArrowLeft>, <Enter>, wait"


class Tourist:
    """It passes over a button that is not there, since damage may rightly have taken it away."""

    def __init__(self, texts=None, fragment="", seed="7"):
        self.shelf = Shelf(texts)
        self.arcade = Headless(fragment, seed, 60 / TICKS_A_FRAME, self.shelf)
        self.passed_over = []
        self.screens = set()

    def follow(self, tour):
        """A step is an `#address`, a `<key>`, one of the deeds below, or a button's label."""
        deeds = {"wait": self.wait, "type": self._type, "run": self._run, "pad": self._plug_in}
        for step in tour.split(", "):
            self.screens.add((state := self.arcade.state())["screen"])
            if step.startswith("#"):
                self.arcade.navigate(step[1:])
            elif step.startswith("<"):
                self.arcade.press(step.strip("<>"))
            elif step in deeds:
                deeds[step]()
            else:
                self._click(step, state["widgets"])
        return self

    def drop(self, name, content):
        self.arcade.send(FileGiven(name, content))
        return self.arcade.state()

    def leave(self):
        self.screens.add(self.arcade.state()["screen"])
        self.arcade.hide_page()
        for notice in self.arcade.notices:
            check_wording(notice)

    def wait(self):
        self.arcade.run_frames(5)

    def _click(self, label, widgets):
        if found := [each for each in widgets if each["label"] == label]:
            self.arcade.send(Pointer(found[0]["x"] + 1, found[0]["y"] + 1, True), PointerUp())
            self.arcade.run_frames(1)
        else:
            self.passed_over.append(label)

    def _type(self):
        for _ in range(3):
            self.arcade.type(self.arcade.state().get("row", "")[:8] + "q")

    def _run(self):
        self.arcade.send(KeyDown("ArrowRight"), KeyDown("KeyX"), KeyUp("KeyX"))
        self.wait()
        self.arcade.send(KeyUp("ArrowRight"))

    def _plug_in(self):
        for down in ((), (1,), ()):
            self.arcade.send(PadChanged(0, PAD, False, down, (0, 0, 0)))
            self.arcade.run_frames(1)


def check_wording(message):
    assert 10 < len(message) <= LONGEST_NOTICE, ascii(message[: 2 * LONGEST_NOTICE])
    assert message.isprintable(), ascii(message)
