"""A thread as a page that a browser saved.

Each line gets flat markup of its own and a bounded list of the blocks around it, so however deep the page goes, what
reaches `richtext` is never too deep.
"""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from html import escape
from html.parser import HTMLParser
from itertools import groupby
from typing import NamedTuple

from django.utils.translation import gettext as _

from rolnegro.common.refusals import Refused
from rolnegro.common.richtext.cleaning import BLANK_LINE
from rolnegro.transfer.threads.reading import marks
from rolnegro.transfer.threads.reading.blocks import entered
from rolnegro.transfer.threads.reading.posts import add_post
from rolnegro.transfer.threads.reading.texts import read_lines
from rolnegro.transfer.threads.reading.values import Block, Line, Thread

_PAGE = re.compile(r"\s*+<(?:!doctype|!--|\?xml|(?:html|head|body|meta|div|h[1-6])[\s>])", re.IGNORECASE)
_PARAGRAPHS = {"p", "div", "blockquote", "ul", "ol", "table", "hr", "pre", *(f"h{n}" for n in range(1, 7))}
_LINES = {"li", "tr", "dt", "dd", "br", "details", "summary", "caption"}
_CELLS = {"td", "th"}
_EMPTY = {"br", "hr", "img", "input", "meta", "link", "wbr", "col", "source"}
_UNSEEN = {"script", "style", "title", "textarea", "select", "button", "template", "noscript"}
_BOLD = re.compile(r"font-weight:\s*+(bold|[6-9]00)")
_ITALIC = re.compile(r"font-style:\s*+italic")
_STRUCK = re.compile(r"text-decoration(?:-line)?:[\w\s]*line-through")
_UNDERLINED = re.compile(r"text-decoration(?:-line)?:[\w\s-]{0,40}underline")
_WORDS = ("texto", "notas")
_FIELDS = ("fecha", "pj", *_WORDS)
_OUTSIDE, _TITLE, _LOOSE = "", "title", "loose"


class _Style(NamedTuple):
    bold: bool = False
    italic: bool = False
    underlined: bool = False
    struck: bool = False
    link: str = ""

    def around(self, text: str) -> str:
        markup = escape(text)
        for tag, is_on in (("s", self.struck), ("u", self.underlined), ("i", self.italic), ("b", self.bold)):
            markup = f"<{tag}>{markup}</{tag}>" if is_on else markup
        return f'<a href="{escape(self.link)}">{markup}</a>' if self.link else markup


class _Element(NamedTuple):
    tag: str = ""
    part: str = _OUTSIDE
    style: _Style = _Style()
    unseen: bool = False
    within: tuple[Block, ...] = ()


@dataclass
class _Message:
    line: int
    source_id: str
    lines: list[tuple[str, Line]] = field(default_factory=list)


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.messages = [_Message(0, "")]  # The first holds all that is outside a post.
        self.images: list[Line] = []
        self._open = [_Element()]
        self._depths: dict[str, list[int]] = defaultdict(list)
        self._pieces: list[tuple[_Style, str]] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values, parent = {name: value or "" for name, value in attrs}, self._open[-1]
        classes = values.get("class", "").split()
        self._break(tag)
        if tag == "img" and parent.part in _WORDS:
            self.images.append(Line(self.getpos()[0], values.get("src", "")))
        if tag == "hr":
            self._add_block("<hr>")
        if tag in _EMPTY:
            return
        part, css = parent.part, values.get("style", "")
        if tag == "div" and "mensaje" in classes:
            found = re.fullmatch(r"msj([0-9]{1,20})", values.get("id", ""))
            self.messages.append(_Message(self.getpos()[0], found[1] if found else ""))
            part, parent = _LOOSE, _Element()
        elif tag == "div" and part not in {_OUTSIDE, _TITLE}:
            part = next((name for name in _FIELDS if name in classes), part)
        elif tag == "h3" and values.get("id") == "escena" and part == _OUTSIDE:
            part = _TITLE
        style = _Style(
            parent.style.bold or tag in {"b", "strong"} or bool(_BOLD.search(css)),
            parent.style.italic or tag in {"i", "em"} or bool(_ITALIC.search(css)),
            parent.style.underlined or tag in {"u", "ins"} or bool(_UNDERLINED.search(css)),
            parent.style.struck or tag in {"s", "strike", "del"} or bool(_STRUCK.search(css)),
            values.get("href", "")[:2000] if tag == "a" else parent.style.link,
        )
        self._depths[tag].append(len(self._open))
        # Outside a post's words, lists and tables only lay the page out.
        within = parent.within if part == parent.part else ()
        if tag == "blockquote" or part in _WORDS:
            within = entered(within, tag, self.getpos(), values)
        self._open.append(_Element(tag, part, style, parent.unseen or tag in _UNSEEN, within))
        if tag in _CELLS:
            self._add_block("<p></p>")  # An empty cell keeps its place.

    def handle_endtag(self, tag: str) -> None:
        """Only its own end tag closes a `div`, so a stray one never cuts a post short."""
        depths, divs = self._depths[tag], self._depths["div"]
        if depths and (not divs or divs[-1] <= depths[-1]):
            is_blank = tag == "p" and self._is_a_blank_line()
            self._break(tag)
            if is_blank:
                self._add_block(BLANK_LINE)
            depth = depths[-1]
            while len(self._open) > depth:
                self._depths[self._open.pop().tag].pop()

    def handle_data(self, data: str) -> None:
        if not self._open[-1].unseen:
            self._pieces.append((self._open[-1].style, data))

    def read(self, text: str) -> bool:
        """Parses a page, and says whether it reached the end.

        `close` would go on past an unfinished tag, but in quadratic time.
        """
        try:
            self.feed(f"{text}<br>")
        except (AssertionError, ValueError):  # The parser's answers to some malformed markup.
            return False
        self._break("p")
        return not self.rawdata

    def _is_a_blank_line(self) -> bool:
        """A web editor writes one as a paragraph with only a no-break space."""
        lines = self.messages[-1].lines
        is_first = not (lines and lines[-1][1].text)
        return is_first and "".join(piece for _style, piece in self._pieces).strip(" \t\n") == "\xa0"

    def _add_block(self, markup: str) -> None:
        if (element := self._open[-1]).part in _WORDS and not element.unseen:
            self.messages[-1].lines.append((element.part, Line(self.getpos()[0], "", markup, element.within)))

    def _break(self, tag: str) -> None:
        part, within, number = self._open[-1].part, self._open[-1].within, self.getpos()[0]
        if tag in _CELLS and part not in _WORDS:
            self.handle_data(" ")
            return
        if not (tag in _PARAGRAPHS or tag in _LINES or tag in _CELLS):
            return
        lines = self.messages[0 if part in {_OUTSIDE, _TITLE} else -1].lines
        if text := " ".join("".join(piece for _style, piece in self._pieces).split()):
            runs = groupby(self._pieces, lambda piece: piece[0])
            markup = "".join(style.around("".join(one for _style, one in run)) for style, run in runs)
            lines.append((part, Line(number, text, " ".join(markup.split()), within)))
        if (tag in _PARAGRAPHS or (tag == "br" and not text)) and lines and lines[-1][1].text:
            lines.append((part, Line(number, "", within=within)))
        self._pieces = []


def is_a_page(text: str) -> bool:
    return bool(_PAGE.match(text))


def read_page(text: str) -> list[Thread]:
    page = _Page()
    if not page.read(text):
        raise Refused(_("This saved page is damaged. Save it again, or paste its text."))
    outside, *messages = page.messages
    if not messages:
        return read_lines((line for _part, line in outside.lines), is_spaced=True)
    thread = Thread(" ".join(line.text for part, line in outside.lines if part == _TITLE).strip())
    for message in messages:
        _add(thread, message)
    for image in page.images:
        thread.remark(image, _("This image is left out."))
    return [thread]


def _add(thread: Thread, message: _Message) -> None:
    """Adds a saved page's message as a post, with its parts in the order that the page's text has."""
    parts: dict[str, list[Line]] = defaultdict(list)
    for part, line in message.lines:
        if marks.EDITOR.fullmatch(line.text) or marks.LOADING.fullmatch(line.text):
            continue
        is_mark = part not in {*_WORDS, "pj"} and marks.GM_ONLY.search(line.text)
        if is_mark:
            parts["mark"] = [Line(line.number, "Sólo para el director")]
        if not marks.GM_ONLY.fullmatch(line.text) or not is_mark:
            # Rolls have no known place, so whatever is loose before the story goes after it.
            parts["before" if part == _LOOSE and not parts["texto"] else part].append(line)
    date = Line(message.line, " ".join(line.text for line in parts["fecha"]).strip())
    named = [line for line in parts["pj"] if line.text]
    own_marks = [line for line in named[1:] if marks.GM_ONLY.fullmatch(line.text)]
    loose = [*(line for line in named[1:] if line not in own_marks), *parts["before"], *parts[_LOOSE]]
    for line in loose:
        if marks.ROLLS.fullmatch(line.text) or marks.HIDDEN.fullmatch(line.text):
            break
        if line.text and not marks.NOTES.fullmatch(line.text):
            thread.remark(line, _("This is outside the post’s text. It is kept at its end."))
    notes = [line for line in parts["notas"] if not marks.NOTES.fullmatch(line.text)]
    lines = [*named[:1], *own_marks, *parts["mark"], *parts["texto"], *loose]
    if notes:
        lines = [line for line in lines if not marks.NOTES.fullmatch(line.text)]
        lines += [Line(message.line, "Notas de juego"), *notes]
    add_post(thread, date, lines, message.source_id, is_named=bool(named))
