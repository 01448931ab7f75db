"""Turns the site's markup into a book's: valid as XHTML and as HTML, with nothing to press, follow or unfold."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from html.parser import HTMLParser

from rolnegro.common.richtext.cleaning import Html

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_VOID = {"br", "img", "input", "hr", "wbr"}
_DROPPED = {"svg", "form", "button", "script", "style"}
_INLINE = {"b", "i", "u", "s", "strong", "em", "cite", "span"}
_AS_SPAN = {"a", "dt", "dd", "time", "abbr", "small"}
_LINES = {"p", "h3", "h4"}
_BLOCKS = {*_LINES, "blockquote", "ul", "ol", "table"}
_LISTS = {"ul", "ol"}
_ONLY_INSIDE = {"li": _LISTS, "tbody": {"table"}, "tr": {"tbody"}, "th": {"tr"}, "td": {"tr"}}
_KEPT = {
    **dict.fromkeys(("p", "h3", "blockquote", "ul", "div"), ("dir",)),
    **dict.fromkeys(("th", "td"), ("colspan", "rowspan")),
    "h4": ("dir", "aria-level"),
    "ol": ("dir", "start"),
    "table": ("dir", "tabindex"),
}
_FOLDS = {"details": "fold", "summary": "fold__title"}


def xml_safe(text: str) -> str:
    """The text without the control characters that XML cannot write, even escaped."""
    return _NOT_XML.sub("", text)


def for_a_book(markup: str, images: Mapping[str, str]) -> Html:
    """The markup for a book. `images` gives the book's address for each of the site's, and any other is left out.

    Markup that shows nothing gives an empty string.
    """
    writer = _Writer(images)
    writer.feed(markup)
    writer.close()
    writer.close_from(0)
    return Html(xml_safe("".join(writer.written)) if writer.shows_something else "")


@dataclass(frozen=True)
class _Open:
    read_as: str
    written_as: str
    end: str
    is_dropped: bool = False


class _Writer(HTMLParser):
    def __init__(self, images: Mapping[str, str]) -> None:
        super().__init__()
        self.images = images
        self.written: list[str] = []
        self.open: list[_Open] = []
        self.shows_something = False

    @property
    def parent(self) -> _Open:
        return self.open[-1] if self.open else _Open("", "div", "")

    @property
    def _is_in_a_line(self) -> bool:
        return self.parent.written_as in _LINES | _INLINE

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        classes = given.get("class", "").split()
        if tag in _VOID:
            self._void(tag, given)
        elif self.parent.is_dropped or tag in _DROPPED or "screen-only" in classes:
            self.open.append(_Open(tag, "", "", is_dropped=True))
        else:
            name = self._name(tag)
            classes += [_FOLDS[tag]] if tag in _FOLDS else []
            if name == "span" and tag not in _INLINE | _AS_SPAN:
                classes.append("line")
            marks = f' class="{escape(" ".join(classes))}"' if classes else ""
            if name == "li" and self.parent.written_as == "ol" and given.get("value", "").isdecimal():
                marks += f' value="{given["value"]}"'
            marks += "".join(f' {one}="{escape(given[one])}"' for one in _KEPT.get(name, ()) if one in given)
            before, after = self._item_around(name)
            gap = " " if tag in {"dt", "dd"} else ""
            self.written.append(f"{before}<{name}{marks}>")
            self.open.append(_Open(tag, name, f"</{name}>{gap}{after}"))

    def handle_endtag(self, tag: str) -> None:
        depths = [depth for depth, one in enumerate(self.open) if one.read_as == tag]
        if depths:
            self.close_from(depths[-1])

    def handle_data(self, data: str) -> None:
        if data.strip():
            self._show(escape(data))
        elif not self.parent.is_dropped and self.parent.written_as not in _LISTS:
            self.written.append(data if "\n" not in data else "\n")

    def close_from(self, depth: int) -> None:
        while len(self.open) > depth:
            self.written.append(self.open.pop().end)

    def _name(self, tag: str) -> str:
        """The tag to write. Unlike a browser, an EPUB takes no block inside a line, and no item outside a list."""
        if tag in _INLINE:
            return tag
        if tag in _AS_SPAN or self._is_in_a_line:
            return "span"
        return tag if tag in _BLOCKS or self.parent.written_as in _ONLY_INSIDE.get(tag, ()) else "div"

    def _item_around(self, name: str) -> tuple[str, str]:
        return ("<li>", "</li>") if self.parent.written_as in _LISTS and name != "li" else ("", "")

    def _void(self, tag: str, given: Mapping[str, str]) -> None:
        if tag == "img" and (address := self.images.get(given.get("src", ""))):
            self._show(f'<img src="{escape(address)}" alt="{escape(given.get("alt", ""))}"/>')
        elif tag == "hr":
            self._show("<br/>" if self._is_in_a_line else "<hr/>")
        elif tag == "br" and not self.parent.is_dropped and self.parent.written_as not in _LISTS:
            self.written.append("<br/>")

    def _show(self, markup: str) -> None:
        if not self.parent.is_dropped:
            before, after = self._item_around("")
            self.written.append(f"{before}{markup}{after}")
            self.shows_something = True
