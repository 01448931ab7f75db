"""Someone who knows no address but the first, and uses only the links and forms that a page offers."""

import html
import re
from urllib.parse import urljoin

from django.test import Client

from tests.play.pages import FormReader


def _words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def _attribute(name, tag):
    found = re.search(rf'\s{name}(?:="([^"]*)"|(?=\s|$))', tag)
    return found and html.unescape(found[1] or "")


class Visitor:
    def __init__(self, address):
        self.client, self.address, self.submissions = Client(enforce_csrf_checks=True), "/", 0
        self._arrive(self.client.get, address)

    @property
    def text(self):
        return _words(self.page)

    def reload(self):
        self._arrive(self.client.get, self.address)

    def follow(self, words):
        links = re.findall(r"<a(\s[^>]*)>(.*?)</a>", self.page, re.DOTALL)
        offered = [tag for tag, label in links if _words(label).startswith(words)]
        assert offered, f"No link says {words!r}: {self.text}"
        self._arrive(self.client.get, _attribute("href", offered[0]))

    def press(self, words, /, choosing=None, **typed):
        """Sends the form with that button, as it stands but for what is typed and the option chosen."""
        form, button = self._form_with(words)
        reader = FormReader()
        reader.feed(form)
        [(action, values)] = reader.found
        assert typed.keys() <= set(re.findall(r'\sname="([^"]+)"', form))
        controls = [button]
        if choosing:
            labels = re.findall(r"<label[^>]*>(.*?)</label>", form, re.DOTALL)
            [option] = [label for label in labels if _words(label).startswith(choosing)]
            controls.append(option)
        for tag in controls:
            if name := _attribute("name", tag):
                values[name] = _attribute("value", tag) or ""
        self.submissions += 1
        self._arrive(self.client.post, action, values | typed)

    def _form_with(self, words):
        for form in re.findall(r"<form\s.*?</form>", self.page, re.DOTALL):
            for tag, label in re.findall(r"<button([^>]*)>(.*?)</button>", form, re.DOTALL):
                if _words(label) == words:
                    return form, tag
        raise AssertionError(f"No button says {words!r}: {self.text}")

    def _arrive(self, ask, address, *data):
        self.address = urljoin(self.address, address)
        response = ask(self.address, *data, follow=True)
        for redirected, _status in response.redirect_chain:
            self.address = urljoin(self.address, redirected)
        self.page = response.text
        assert response.status_code == 200, self.text
