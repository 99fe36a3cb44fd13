"""All that the arcade's own screens share, made once."""

from weakref import WeakValueDictionary

from game.arcade.catalogue import SHARED_PACK
from game.arcade.feedback import Feedback
from game.arcade.preferences import CONTROLS, SETTINGS, Settings
from game.arcade.recent_runs import RecentRuns
from game.arcade.skin import Skin
from game.engine.devices.hub import Devices
from game.engine.host import Host
from game.engine.saves import Saves
from game.kit.pack import Pack
from game.kit.prompts import Prompts


class Venue:
    """The mixer and the devices follow the saves, so a change from any tab takes effect at once."""

    def __init__(self, host: Host, devices: Devices) -> None:
        self.host = host
        self.devices = devices
        self.saves = Saves(host.storage, host.notify)
        self.settings = self.saves.open(SETTINGS)
        self.controls = self.saves.open(CONTROLS)
        self.settings.watch(self._set_volumes)
        self.controls.watch(devices.configure)

        shared = Pack(SHARED_PACK, host.audio)
        self.skin = Skin(shared)
        self.prompts = Prompts(shared, devices)
        self.feedback = Feedback(host, devices, self.settings)
        self.recent_runs = RecentRuns()
        self._packs_in_use: WeakValueDictionary[str, Pack] = WeakValueDictionary()

    def pack(self, name: str) -> Pack:
        """A game and its replays share one, which is let go when the last of them is."""
        pack = self._packs_in_use.get(name) or Pack(name, self.host.audio)
        self._packs_in_use[name] = pack
        return pack

    def _set_volumes(self, settings: Settings) -> None:
        self.host.audio.set_volumes(settings.gain(settings.music), settings.gain(settings.effects))
