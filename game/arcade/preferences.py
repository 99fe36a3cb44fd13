"""The player's settings and controls, and how they are saved."""

from collections.abc import Mapping
from typing import NamedTuple

from game.arcade.content.layout import SLIDER_NOTCHES
from game.engine.devices.bindings import MENU_BUTTONS, Bindings, Controls
from game.engine.fields import Fields, UnreadableError, quoted
from game.engine.input import Button
from game.engine.saves import SaveFormat

LOUDEST = SLIDER_NOTCHES
MOST_CONTROLS_A_BUTTON = 16


class Settings(NamedTuple):
    """Until they are set, shake and flashes follow the system's wish for reduced motion."""

    music: int = 8
    effects: int = 8
    muted: bool = False
    shake: bool | None = None
    flashes: bool | None = None
    rumble: bool = True

    def gain(self, volume: int) -> float:
        """Curved, so that the steps sound about even."""
        return 0 if self.muted else float((volume / LOUDEST) ** 1.5)


def _read_settings(saved: Fields) -> Settings:
    usual = Settings()
    return Settings(
        music=saved.whole("music", usual.music, LOUDEST),
        effects=saved.whole("effects", usual.effects, LOUDEST),
        muted=saved.flag("muted", default=usual.muted),
        shake=saved.flag_if_set("shake"),
        flashes=saved.flag_if_set("flashes"),
        rumble=saved.flag("rumble", default=usual.rumble),
    )


def _read_controls(saved: Fields) -> Controls:
    names = saved.table("key_names")
    layouts = _read_pads(saved.table("pad_layouts"))
    for pad, layout in layouts.items():
        firsts = {layout[button][0] for button in MENU_BUTTONS if layout.get(button)}
        if len(firsts) < len(MENU_BUTTONS):
            raise UnreadableError(f"its layout for “{quoted(pad)}” could not work a menu")
    return Controls(
        keys=_read_bindings(saved.table("keys")),
        key_names={code: names.word(code) for code in names.data},
        pad_layouts=layouts,
        pad_bindings=_read_pads(saved.table("pad_bindings")),
        circle_confirms=saved.flag("circle_confirms", default=False),
    )


def _read_pads(saved: Fields) -> Mapping[str, Bindings]:
    return {pad: _read_bindings(saved.table(pad)) for pad in saved.data}


def _read_bindings(saved: Fields) -> Bindings:
    bindings = {button: saved.words(button) for button in Button if button in saved.data}
    if any(len(controls) > MOST_CONTROLS_A_BUTTON for controls in bindings.values()):
        raise UnreadableError(f"it gives one button more than {MOST_CONTROLS_A_BUTTON} controls")
    return bindings


def _merge_controls(earlier: Controls, later: Controls) -> Controls:
    """Setting up a pad is work, so pads that only the earlier one knows are kept."""
    known = {*later.pad_layouts, *later.pad_bindings}

    def joined(old: Mapping[str, Bindings], new: Mapping[str, Bindings]) -> Mapping[str, Bindings]:
        return {**{pad: old[pad] for pad in old if pad not in known}, **new}

    return later._replace(
        pad_layouts=joined(earlier.pad_layouts, later.pad_layouts),
        pad_bindings=joined(earlier.pad_bindings, later.pad_bindings),
    )


SETTINGS = SaveFormat(
    name="settings",
    title="settings",
    version=1,
    blank=Settings(),
    read=_read_settings,
    write=Settings._asdict,
    merge=lambda _earlier, later: later,
)

CONTROLS = SaveFormat(
    name="controls",
    title="controls",
    version=1,
    blank=Controls(),
    read=_read_controls,
    write=Controls._asdict,
    merge=_merge_controls,
)
