"""The forms of a page: what each would send as it stands, and what else it offers."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from urllib.parse import urljoin

from tests.play.pages import FormReader


@dataclass
class Form:
    """`choices` has the values of each list, group of boxes and named button."""

    action: str
    values: dict
    choices: dict = field(default_factory=dict)

    @property
    def names(self):
        return {*self.values, *self.choices}


class _Reader(FormReader):
    def __init__(self):
        super().__init__()
        self.choices = defaultdict(list)

    def handle_starttag(self, tag, attrs):
        super().handle_starttag(tag, attrs)
        attrs = dict(attrs)
        if "disabled" in attrs:
            return
        if tag == "option":
            self.choices[self.control[1]].append(attrs["value"])
        elif "name" in attrs and (tag == "button" or attrs.get("type") in ("radio", "checkbox")):
            self.choices[attrs["name"]].append(attrs.get("value", "on"))


def forms_in(source, path):
    found = []
    for markup in re.findall(r"<form\b.*?</form>", source, re.DOTALL):
        reader = _Reader()
        reader.feed(markup)
        [(action, values)] = reader.found
        found.append(Form(urljoin(path, action).partition("#")[0], values, dict(reader.choices)))
    return found
