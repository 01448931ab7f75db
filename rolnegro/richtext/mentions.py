"""Who a post calls by @Name."""

import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape, unescape

from rolnegro.folding import folded, plain_letters
from rolnegro.richtext.cleaning import Html
from rolnegro.richtext.plain import to_text


def mentions_in(text: str, names: Iterable[str]) -> Iterator[tuple[int, int, str]]:
    """Where each mention starts and ends in plain text, and its folded name. The longest name that fits wins."""
    spellings = sorted({folded(name) for name in names} - {""}, key=len, reverse=True)
    if not spellings or "@" not in text:
        return
    pieces = [plain_letters(letter) for letter in text]
    places = [place for place, piece in enumerate(pieces) for _ in piece] + [len(text)]
    anyone = "|".join(" +".join(map(re.escape, one.split())) for one in spellings)
    for found in re.finditer(rf"(?<!\w)@({anyone})(?!\w)", "".join(pieces)):
        yield places[found.start()], places[found.end()], " ".join(found[1].split())


def mentioned(html: str, names: Iterable[str]) -> set[str]:
    """Those of `names` that cleaned markup mentions, whatever their case and accents."""
    names = list(names)
    called = {spelling for _start, _end, spelling in mentions_in(to_text(html), names)}
    return {name for name in names if folded(name) in called}


def with_mentions_marked(markup: str, names: Sequence[str]) -> Html:
    """Cleaned markup to show, with each mention in a `span`."""

    def mark(between_tags: re.Match[str]) -> str:
        text, pieces, done = unescape(between_tags[0]), [], 0
        for start, end, _name in mentions_in(text, names):
            before, mention = escape(text[done:start]), escape(text[start:end])
            pieces.append(f'{before}<span class="mention">{mention}</span>')
            done = end
        return "".join(pieces) + escape(text[done:])

    return Html(re.sub(r"(?:^|(?<=>))[^<>@]*+@[^<>]*+", mark, markup))
