"""Simulated pads behind `navigator.getGamepads`, which Playwright has no way to plug in."""

from tests.steering import steer

SIMULATE = """
window.simulatedPads = [null, null, null, null];
window.rumbles = [];
// Like a browser's, each call gives fresh snapshots.
navigator.getGamepads = () => simulatedPads.map((pad, index) => pad && {
  index,
  id: pad.id,
  mapping: pad.mapping,
  connected: true,
  axes: [...pad.axes],
  buttons: Array.from({length: 17}, (_, n) => pad.down.includes(n))
    .map((pressed) => ({pressed, value: Number(pressed)})),
  vibrationActuator: pad.motor
    ? {playEffect: async (kind, effect) => rumbles.push([index, kind, effect])}
    : undefined,
});"""


class BrowserPad:
    """The page needs `SIMULATE` as an init script."""

    def __init__(self, player, model, slot=0):
        self.player = player
        self.model = model
        self.slot = slot

    def hold(self, *names):
        return self.set(*self.model.reading(*names))

    def set(self, down, axes):
        model = self.model
        mapping = "standard" if model.standard else ""
        pad = {"id": model.identity, "mapping": mapping, "motor": model.standard}
        return self._put({**pad, "down": down, "axes": axes})

    def plug_in(self):
        return self.hold()

    def pull_out(self):
        return self._put(None)

    def press(self, *names):
        for name in names:
            self.hold(name)
            state = self.hold()
        return state

    def choose(self, label):
        """Walks the focus to a widget, as a player would, and presses Cross."""
        steer(self.plug_in(), label, self.press)
        return self.press("cross")

    def _put(self, pad):
        self.player.frame.evaluate(
            "([slot, pad]) => { simulatedPads[slot] = pad }", [self.slot, pad]
        )
        return self.player.state()
