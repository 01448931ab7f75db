"""Who a post calls by @Name, and which things it names so."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from html import escape, unescape
from itertools import islice

from rolnegro.common.folding import folded, plain_letters
from rolnegro.common.richtext.cleaning import Html
from rolnegro.common.richtext.plain import to_text
from rolnegro.common.richtext.quoting import without_quotes

MOST_MENTIONS = 200
"""The most different mentions in one text, so that marking them stays quick."""

_SIGN = re.compile(r"@(?<!\w@)(?=\S)")
_END_OF_A_WORD = re.compile(r"(?<=\S)(?![\w\u0300-\u036f])")
_WORDS_WITH_A_SIGN = re.compile(r"(?:^|(?<=>))[^<>@]*+@[^<>]*+")
_HOLDS_NO_LINK = re.compile(r"(<a .*?</a>|<summary>.*?</summary>)", re.DOTALL)

spelling_of = lru_cache(maxsize=2**14)(folded)
"""A name as it is compared. The same thousands may be asked for at each key press."""


@dataclass(frozen=True)
class Mention:
    """A name as it was `written`, without its @, and the key of `who` had it then. One only `quoted` calls nobody."""

    written: str
    who: str
    quoted: bool = False
    is_thing: bool = False
    """Whether it names something that only some readers know. It calls nobody, and to the rest it is plain text."""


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


def things_in(
    markup: str, named: Iterable[tuple[str, str]], earlier: Iterable[Mention] = ()
) -> tuple[Mention, ...]:
    """The things named after the first `MOST_MENTIONS` signs in cleaned markup, those meant `earlier` first.

    Every name that fits is kept. If the longest won here, one that a reader does not know would hide one that they do.
    """
    keys = defaultdict[str, list[str]](list)
    for name, key in [*((one.written, one.who) for one in earlier), *named]:
        keys[spelling_of(name)].append(key)
    text, spellings, found = to_text(markup) if keys else "", sorted(keys), list[Mention]()
    for sign in islice(_SIGN.finditer(text), MOST_MENTIONS):
        for end in _END_OF_A_WORD.finditer(text, sign.end() + 1):
            spelling = folded(written := text[sign.end() : end.start()])
            nearest = bisect_left(spellings, spelling)
            if nearest == len(spellings) or not spellings[nearest].startswith(spelling):
                break
            found += [Mention(written, key, is_thing=True) for key in keys.get(spelling, ())]
    return tuple(dict.fromkeys(found))


def with_mentions_marked(
    markup: str, mentions: Collection[Mention], addresses: Mapping[str, str] | None = None
) -> Html:
    """Cleaned markup to show, with each of these standing out wherever it is written just so. The longest wins.

    One whose key is in `addresses` is a link, which a scene opens in its drawer.
    """
    if not mentions:
        return Html(markup)
    spellings = sorted({one.written for one in mentions}, key=len, reverse=True)
    anyone = re.compile(rf"(@(?<!\w@)(?:{'|'.join(map(re.escape, spellings))})(?!\w))")
    links: dict[str, str] = {}
    for one in mentions:
        if addresses and one.who in addresses:
            links.setdefault(f"@{one.written}", addresses[one.who])
    parts = _HOLDS_NO_LINK.split(markup) if links else [markup]
    return Html(
        "".join(
            _WORDS_WITH_A_SIGN.sub(partial(_marked, anyone, {} if place % 2 else links), part)
            for place, part in enumerate(parts)
        )
    )


def _marked(anyone: re.Pattern[str], links: Mapping[str, str], between_tags: re.Match[str]) -> str:
    def mark(name: str) -> str:
        if name in links:
            return f'<a class="mention" href="{escape(links[name])}" data-drawer>{escape(name)}</a>'
        return f'<span class="mention">{escape(name)}</span>'

    pieces = anyone.split(unescape(between_tags[0]))
    return "".join(mark(piece) if place % 2 else escape(piece) for place, piece in enumerate(pieces))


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
