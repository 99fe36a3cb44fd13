"""Simulated pads behind `navigator.getGamepads`, which Playwright has no way to plug in."""

from tests.steering import PadInHand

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


class BrowserPad(PadInHand):
    """The page needs `SIMULATE` as an init script."""

    def __init__(self, player, model, slot=0):
        super().__init__(model, slot)
        self.player = player

    def set(self, down, axes):
        model = self.model
        mapping = "standard" if model.standard else ""
        pad = {"id": model.identity, "mapping": mapping, "motor": model.standard}
        return self._put({**pad, "down": down, "axes": axes})

    def pull_out(self):
        return self._put(None)

    def _put(self, pad):
        self.player.frame.evaluate(
            "([slot, pad]) => { simulatedPads[slot] = pad }", [self.slot, pad]
        )
        return self.player.state()
