"""A person at the page: taps what it says, and reads it."""

from snake_game.arcade.moles import constants
from tests.arcade.moles.players import PASSWORD, PATIENCE_SECONDS

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 680}}


class Visitor:
    def __init__(self, page, address):
        self.page, self.address, self.errors = page, address, []
        page.set_default_timeout(1000 * PATIENCE_SECONDS)
        page.on("pageerror", lambda error: self.errors.append(error.message))
        page.on("console", self._note_a_broken_policy)

    def open(self):
        self.page.goto(self.address)
        self.has_touch = self.page.evaluate("navigator.maxTouchPoints")
        return self

    def tap(self, *labels):
        for label in labels:
            button = self.page.get_by_role("button", name=label, exact=True)
            button.tap() if self.has_touch else button.click()

    def see(self, *texts):
        for text in texts:
            self.page.get_by_text(text).locator("visible=true").first.wait_for()

    def log_out_as_guest(self):
        self.tap("Log out", "Log out and lose them")

    def wait_until(self, selector):
        self.page.locator(selector).first.wait_for(state="attached")

    def text(self, selector):
        return self.page.locator(selector).inner_text()

    def fill_in(self, *texts):
        for field, text in zip(("#name", "#password", "#again"), texts, strict=False):
            self.page.fill(field, text)
        self.page.keyboard.press("Enter")

    def log_in(self, name):
        self.tap("Log in")
        self.fill_in(name, PASSWORD)
        self.see("Inventory")
        return self

    def settle(self):
        """Wait until the page takes taps again."""
        self.wait_until("body:not(.resting)")

    def middle_of(self, hole):
        box = self.page.locator(f"#hole-{hole}").bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def hit(self, hole):
        self.wait_until(f"#hole-{hole}[data-scene=up]")
        self.page.touchscreen.tap(**self.middle_of(hole))

    def see_scores(self, yours, rivals):
        self.wait_until(f"#you .score:text-is('{yours}')")
        self.wait_until(f"#rival .score:text-is('{rivals}')")

    def _note_a_broken_policy(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)


def go_to(server, time):
    server.now = float(constants.COUNTDOWN_SECONDS + time)
