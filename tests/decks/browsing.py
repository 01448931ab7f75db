"""A page's form, as a browser would send it back."""

from html.parser import HTMLParser


class _Controls(HTMLParser):
    def __init__(self):
        super().__init__()
        self.sent, self.select = {}, None

    def handle_starttag(self, tag, attrs):
        control = dict(attrs)
        if tag == "select":
            self.select = control["name"]
        elif tag == "option" and ("selected" in control or self.select not in self.sent):
            self.sent[self.select] = [control["value"]]
        elif tag == "input" and (control["type"] not in {"checkbox", "radio"} or "checked" in control):
            self.sent.setdefault(control["name"], []).append(
                control.get("value", "on" if "checked" in control else "")
            )


def as_drawn(client, page):
    controls = _Controls()
    controls.feed(client.get(page).text)
    return controls.sent


def resend(client, page, **changes):
    """Open the page, change these fields and send it. An empty list unticks a box."""
    return client.post(page, as_drawn(client, page) | changes)
