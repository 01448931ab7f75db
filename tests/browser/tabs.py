"""A writer's tab, in any of the engines. A test that takes the `tab` fixture runs in all three."""

from tests.browser.writer import SELECT, SET
from tests.waiting import eventually

BOX = "#composer .editor"
PAGE = f"{BOX} .editor__page"
FIELD = f"{BOX} textarea"
SEND = "#composer .button--primary"

# WebDriver has no console to read. The session's storage carries the errors from one page to the next.
WATCH = """() => {
  const note = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\\n`);
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(`CSP: ${event.violatedDirective}`));
}"""
MIDDLE = """(selector) => {
  const element = document.querySelector(selector);
  element?.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  const { left, top, width, height } = element?.getBoundingClientRect() ?? {};
  const [x, y] = [left + width / 2, top + height / 2].map(Math.floor);
  return width && element.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
}"""
# The answer to a request with the last test's session, even for an icon, would sign the next test out.
FORGET = """() => {
  for (const storage of [localStorage, sessionStorage]) storage.clear();
  for (const cookie of document.cookie.split("; ")) document.cookie = `${cookie}; path=/; max-age=0`;
}"""
OFFER = """(formats) => {
  const copy = (event) => {
    for (const [type, data] of Object.entries(formats)) event.clipboardData.setData(type, data);
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("copy", copy, { once: true, capture: true });
  // WebKit copies without a selection only if the page asks to.
  addEventListener("beforecopy", (event) => event.preventDefault(), { once: true, capture: true });
}"""


class Tab:
    def __init__(self, engine, site):
        self.engine, self.site, self.run = engine, site, engine.run

    def sign_in_as(self, client):
        self.engine.go(f"{self.site}/static/js/editor.js")
        cookies = [f"{name}={cookie.value}; path=/" for name, cookie in client.cookies.items()]
        self.run("(cookies) => cookies.forEach((cookie) => (document.cookie = cookie))", cookies)

    def leave(self):
        """Empties the browser for the next test. Gives the errors that its pages met."""
        self.engine.go(f"{self.site}/static/js/editor.js")
        errors = self.run("() => sessionStorage.errors ?? ''")
        self.run(FORGET)
        return errors.splitlines()

    def visit(self, path):
        self.engine.go(self.site + path)
        self.run(WATCH)

    def back(self):
        self.engine.back()
        self.run(WATCH)

    def reload(self):
        self.engine.reload()
        self.run(WATCH)

    def run_on(self, selector, function, argument):
        script = f"(selector, given) => ({function})(document.querySelector(selector), given)"
        return self.run(script, selector, argument)

    def has(self, selector):
        return self.run("(selector) => Boolean(document.querySelector(selector))", selector)

    def read(self, selector, name):
        """A property of an element, or None if there is no such element."""
        return self.run("(selector, name) => document.querySelector(selector)?.[name]", selector, name)

    def shows(self, selector, text):
        assert eventually(lambda: text in (self.read(selector, "textContent") or "")), self.read(
            selector, "textContent"
        )

    def holds(self, value):
        """Waits until this is what the writing box would send."""
        assert eventually(lambda: self.read(FIELD, "value") == value), self.read(FIELD, "value")

    def set(self, value):
        """As a draft or a quote does."""
        self.run_on(FIELD, SET, value)

    def select(self, first, last=None):
        """From the start of some words to the end of others. With no `last`, puts the caret before the first."""
        self.run_on(PAGE, SELECT, [first, last])

    def click(self, selector):
        assert eventually(lambda: self.run(MIDDLE, selector)), (selector, self.read("body", "innerText"))
        self.engine.click_at(*self.run(MIDDLE, selector))

    def start_writing(self):
        self.click(PAGE if self.has(PAGE) else FIELD)
        assert eventually(lambda: self.has(f"{PAGE}:focus"))

    def type(self, text):
        self.engine.strike([["Enter" if letter == "\n" else letter] for letter in text])

    def press(self, *chords):
        self.engine.strike([chord.split("+") for chord in chords])

    def paste(self, text, html=None):
        """Through the browser's own clipboard."""
        self.run(OFFER, {"text/plain": text} | ({"text/html": html} if html else {}))
        self.press("Control+c", "Control+v")
