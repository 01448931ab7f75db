"""Filling in a page's forms at random, with only what they offer."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

from tests.play.pages import FormReader


@dataclass
class Form:
    """`options` has the values of each list, group of radio buttons and small number. The main button is first."""

    action: str
    values: dict = field(default_factory=dict)
    options: dict = field(default_factory=dict)
    buttons: list = field(default_factory=list)

    def at_random(self, rng, avoiding=()):
        """As it is drawn, but for a few choices and those left blank, none of which is among `avoiding`."""
        changed = {
            name: rng.choice(allowed)
            for name, options in self.options.items()
            if (allowed := [one for one in options if one not in avoiding])
            and (name not in self.values or rng.random() < 0.4)
        }
        return self.values | changed | rng.choice([self.buttons[0], *self.buttons])


class _Offers(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms, self.links, self.form, self.select = [], [], Form(""), None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name, kind = attrs.get("name"), attrs.get("type")
        if tag == "a":
            self.links.append(attrs.get("href", ""))
        elif tag == "form":
            self.form = Form(attrs.get("action", ""))
            self.forms.append(self.form)
        elif tag == "select":
            self.select = self.form.options.setdefault(name, [])
        elif "disabled" in attrs:
            pass
        elif tag == "option":
            self.select.append(attrs["value"])
        elif kind == "radio":
            self.form.options.setdefault(name, []).append(attrs["value"])
        elif kind == "number" and attrs.get("min") == "0" and "max" in attrs:
            self.form.options[name] = range(min(int(attrs["max"]), 3) + 1)
        elif tag == "button" and kind != "button" and name != "preview" and "formaction" not in attrs:
            place = 0 if "button--primary" in attrs.get("class", "") else len(self.form.buttons)
            self.form.buttons.insert(place, {name: attrs.get("value", "")} if name else {})

    def handle_endtag(self, tag):
        if tag == "form":
            self.form = Form("")


def offers_on(response):
    """A page's game forms, and the addresses of its links."""
    offers, drawn = _Offers(), FormReader()
    offers.feed(response.text)
    drawn.feed(response.text)
    for form, (_action, values) in zip(offers.forms, drawn.found, strict=True):
        form.action, form.values = form.action or response.wsgi_request.get_full_path(), values
    return [form for form in offers.forms if "form_key" in form.values and form.buttons], offers.links
