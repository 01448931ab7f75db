"""Who a post calls by @Name."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from html import escape, unescape

from rolnegro.common.folding import folded, plain_letters
from rolnegro.common.richtext.cleaning import Html
from rolnegro.common.richtext.plain import to_text
from rolnegro.common.richtext.quoting import without_quotes

MOST_MENTIONS = 200
"""The most different mentions in one text, so that marking them stays quick."""


@dataclass(frozen=True)
class Mention:
    """A name as it was `written`, without its @, and the key of `who` had it then. One only `quoted` calls nobody."""

    written: str
    who: str
    quoted: bool = False


def mentions_in(
    markup: str, named: Iterable[tuple[str, str]], earlier: Iterable[Mention] = ()
) -> tuple[Mention, ...]:
    """The mentions in cleaned markup, given names and their keys. A name mentioned `earlier` keeps its meaning."""
    keys = _by_spelling(named) | _by_spelling((one.written, one.who) for one in earlier)
    found = dict(_names_in(to_text(markup), keys))
    own = dict(_names_in(to_text(without_quotes(markup)), keys)) if "<blockquote>" in markup else found
    mentions = [
        Mention(written, who, quoted=written not in own)
        for written, spelling in (own | found).items()
        for who in sorted(keys[spelling])
    ]
    return tuple(mentions[:MOST_MENTIONS])


def with_mentions_marked(markup: str, mentions: Collection[Mention]) -> Html:
    """Cleaned markup to show, with each of these in a `span` wherever it is written just so."""
    if not mentions:
        return Html(markup)
    spellings = sorted({one.written for one in mentions}, key=len, reverse=True)
    anyone = re.compile(rf"(@(?<!\w@)(?:{'|'.join(map(re.escape, spellings))})(?!\w))")

    def mark(between_tags: re.Match[str]) -> str:
        pieces = [escape(piece) for piece in anyone.split(unescape(between_tags[0]))]
        pieces[1::2] = [f'<span class="mention">{piece}</span>' for piece in pieces[1::2]]
        return "".join(pieces)

    return Html(re.sub(r"(?:^|(?<=>))[^<>@]*+@[^<>]*+", mark, markup))


def _by_spelling(named: Iterable[tuple[str, str]]) -> dict[str, set[str]]:
    keys = defaultdict(set)
    for name, key in named:
        keys[folded(name)].add(key)
    return dict(keys)


def _names_in(text: str, spellings: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each name after an @, as written and folded, whatever its case and accents. The longest that fits wins."""
    longest_first = sorted(filter(None, spellings), key=len, reverse=True)
    if not longest_first or "@" not in text:
        return
    pieces = [plain_letters(letter) for letter in text]
    places = [place for place, piece in enumerate(pieces) for _ in piece] + [len(text)]
    anyone = "|".join(" +".join(map(re.escape, one.split())) for one in longest_first)
    for found in re.finditer(rf"(?<!\w)@({anyone})(?!\w)", "".join(pieces)):
        yield text[places[found.start(1)] : places[found.end()]], " ".join(found[1].split())
