"""Real touches on the first map of a page, through Chromium's own input."""

WHERE = """([x, y]) => {
    const {left, top, width, height} = document.querySelector("map-viewer .map__floor").getBoundingClientRect();
    const metres = document.querySelector("map-viewer").dataset;
    return {x: left + x / metres.width * width, y: top + y / metres.height * height};
}"""
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Thumb:
    def __init__(self, page):
        self.page, self.devtools = page, page.context.new_cdp_session(page)
        self.devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": True, "maxTouchPoints": 2})

    def where(self, x, y):
        """Where a point of the map, in metres, is on the screen."""
        self.page.wait_for_selector("map-viewer:defined")
        self.page.evaluate(NEXT_FRAME)
        return self.page.evaluate(WHERE, [x, y])

    def tap(self, x, y):
        """As a click: on a busy machine, a touch could last long enough to be a long press."""
        self.page.mouse.click(**self.where(x, y))

    def drag(self, x, y, down):
        start = self.where(x, y)
        self._touch([[{**start, "y": start["y"] + down * step / 10}] for step in range(11)])

    def spread(self, x, y, apart):
        middle = self.where(x, y)
        gaps = (20 + apart * step / 10 for step in range(11))
        self._touch([[{**middle, "x": middle["x"] + side * gap} for side in (-1, 1)] for gap in gaps])

    def _touch(self, steps):
        for index, points in enumerate(steps):
            kind = "touchMove" if index else "touchStart"
            self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            self.page.evaluate(NEXT_FRAME)
        # Lifting the thumb would fling the page onwards, for as long as the machine's speed made it.
        self.devtools.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
