"""Reading a page's forms and posts as a browser would."""

import html
import re
from html.parser import HTMLParser


class FormReader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found, self.inside, self.control = [], False, None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self.inside = True
            self.found.append((attrs.get("action", ""), {}))
        elif self.inside and tag in ("select", "textarea"):
            self.control = (tag, attrs["name"])
        elif self.inside and tag == "option" and ("selected" in attrs or self.control[1] not in self.values):
            self.values[self.control[1]] = attrs["value"]
        elif self.inside and tag == "input" and "name" in attrs:
            self._input(attrs)

    def _input(self, attrs):
        if attrs.get("type") == "checkbox":
            if "checked" in attrs:
                self.values.setdefault(attrs["name"], []).append(attrs.get("value", "on"))
        elif attrs.get("type") != "radio" or "checked" in attrs:
            self.values[attrs["name"]] = attrs.get("value", "")

    def handle_data(self, data):
        if self.control and self.control[0] == "textarea":
            self.values[self.control[1]] = data.removeprefix("\n")

    def handle_endtag(self, tag):
        self.inside &= tag != "form"
        if tag in ("select", "textarea"):
            self.control = None

    @property
    def values(self):
        return self.found[-1][1]


def form_on(response, action=""):
    """What the page's one game form with `action` in its address would send, were it left as it is."""
    parser = FormReader()
    parser.feed(response.text)
    [values] = [values for address, values in parser.found if "form_key" in values and action in address]
    return values


def errors_on(response):
    """The messages that say why a form came back."""
    marked = r'<ul class="errorlist[^>]*>(.*?)</ul>|role="alert"[^>]*>(.*?)</div>'
    found = " ".join("".join(groups) for groups in re.findall(marked, response.text, re.DOTALL))
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", found)).split())


def posts_on(response):
    """The keys of the posts shown, in order."""
    return re.findall(r'<article id="post-(\w+)"', response.text)


def poll(client, response):
    """Ask what the page would ask next."""
    address = html.unescape(re.search(r'hx-get="([^"]*seen=[^"]+)"', response.text)[1])
    return client.get(address, headers={"HX-Request": "true"})


def options_on(response, name):
    """The values on offer under that name: the things to tap, or else the first drop-down list."""
    if taps := re.findall(
        rf'<input type="(?:radio|checkbox)"[^>]* name="{name}" value="([^"]*)"', response.text
    ):
        return taps
    select = re.search(rf'<select[^>]* name="{name}".*?</select>', response.text, re.DOTALL)[0]
    return re.findall(r'<option value="([^"]*)"', select)


def confirming(page):
    """The form of a preview, as it is sent to go ahead."""
    return form_on(page) | {"previewed": re.search(r'name="previewed" value="(\w+)"', page.text)[1]}
