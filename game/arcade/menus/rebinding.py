"""Changes one binding, or resets a device, and saves that."""

from collections.abc import Mapping, Sequence

from game.engine.devices.bindings import Bindings, Controls, buttons_of, rebound
from game.engine.devices.keyboard import Keyboard, can_be_bound
from game.engine.devices.pad_controls import could_mean
from game.engine.devices.pads import Pad
from game.engine.input import Button, Press
from game.engine.saves import Save
from game.kit.prompts import name_of

Rebindable = Keyboard | Pad


def control_offered(device: Rebindable, button: Button, presses: Sequence[Press]) -> str | None:
    if isinstance(device, Keyboard):
        return next((code for code, slot in presses if slot is None), None)
    offered = [c for c, slot in presses if slot == device.slot and could_mean(c, button)]
    return min(offered, key=lambda control: not buttons_of(device.layout, {control}), default=None)


def rebind(
    controls: Save[Controls], device: Rebindable, button: Button, control: str
) -> tuple[bool, str]:
    """Whether it was done, and what to tell the player."""
    if isinstance(device, Keyboard) and not can_be_bound(control):
        return False, "The system keeps that key. Press another."
    robbed = [other for other in buttons_of(device.bindings, {control}) if other is not button]
    if robbed and not device.bindings.get(button):
        return False, f"{robbed[0].label} needs that one. Press another."

    bindings = rebound(device.bindings, button, control)
    if isinstance(device, Keyboard):
        bound = {code for codes in bindings.values() for code in codes}
        names = {code: name for code, name in device.key_names.items() if code in bound}
        controls.change(lambda old: old._replace(keys=bindings, key_names=names))
    else:
        own = {device.identity: bindings}
        controls.change(lambda old: old._replace(pad_bindings={**old.pad_bindings, **own}))
    swap = f" It swapped with {robbed[0].label}." if robbed else ""
    return True, f"{button.label} is now {name_of(device.legend_of(control))}.{swap}"


def reset(controls: Save[Controls], device: Rebindable) -> None:
    """An unknown pad keeps the layout that it was taught, as it would not work without one."""
    if isinstance(device, Keyboard):
        controls.change(lambda old: old._replace(keys={}))
        return

    def forgotten(old: Controls) -> Controls:
        layouts = _without(old.pad_layouts, device) if device.model.layout else old.pad_layouts
        return old._replace(pad_layouts=layouts, pad_bindings=_without(old.pad_bindings, device))

    controls.change(forgotten)


def teach(controls: Save[Controls], pad: Pad, layout: Bindings) -> None:
    controls.change(
        lambda old: old._replace(
            pad_layouts={**old.pad_layouts, pad.identity: layout},
            pad_bindings=_without(old.pad_bindings, pad),
        )
    )


def _without(by_pad: Mapping[str, Bindings], pad: Pad) -> dict[str, Bindings]:
    return {identity: by_pad[identity] for identity in by_pad if identity != pad.identity}
