"""Real touch events."""


class Fingers:
    """Several at once, which only the DevTools protocol can do."""

    def __init__(self, phone):
        self._phone = phone
        self._devtools = phone.page.context.new_cdp_session(phone.page)
        self._shown = phone.page.locator("#canvas").bounding_box()

    def do(self, what, fingers):
        left, top, scale = self._shown["x"], self._shown["y"], self._shown["width"] / 960
        points = [
            {"id": finger, "x": left + x * scale, "y": top + y * scale}
            for finger, (x, y) in fingers.items()
        ]
        self._devtools.send("Input.dispatchTouchEvent", {"type": what, "touchPoints": points})
        return self._phone.wait_ticks(2)["buttons"]
