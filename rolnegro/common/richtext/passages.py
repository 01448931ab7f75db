"""How a form writes a passage for some readers: as an `aside` among the blocks of its text.

    <aside data-for="KEY KEY">blocks</aside>        for these characters, or with none for the GM alone
    <aside data-language="KEY">blocks</aside>       in a language, which `data-unnamed=""` keeps from being named

Only forms, drafts and unpublished posts hold this. A post is stored without its passages, which are rows of their own.
"""

import re
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, replace

from rolnegro.common.richtext.blocks import as_block, blocks, woven
from rolnegro.common.richtext.cleaning import Html, cleaned, cleaned_blocks, has_passage, trimmed

MOST_PASSAGES = 20

_EDGE = re.compile(r"(</?aside\b[^<>]*+>)")
_FOR = re.compile(r'<aside data-for="([a-z0-9 ]*)">')
_IN_A_LANGUAGE = re.compile(r'<aside( data-unnamed="")? data-language="([a-z0-9]+)"( data-unnamed="")?>')


class Unreadable(ValueError):
    """Something looks like a passage, and it is not certain what it holds or whom it is for."""


class Nested(Unreadable):
    """A passage is inside another, or inside a quotation, a list, a table or a spoiler."""


class TooMany(Unreadable):
    """A text has more than `MOST_PASSAGES`."""


@dataclass(frozen=True)
class WrittenPassage:
    """A passage, which comes after `at` blocks of the text. `readers` and `language` are keys."""

    body: str
    at: int = 0
    readers: tuple[str, ...] = ()
    language: str = ""
    unnamed: bool = False

    @property
    def markup(self) -> str:
        if not self.language:
            return f'<aside data-for="{" ".join(self.readers)}">{self.body}</aside>'
        unnamed = ' data-unnamed=""' if self.unnamed else ""
        return f'<aside data-language="{self.language}"{unnamed}>{self.body}</aside>'


class _WithPassages(Html):
    """As a string it is only what everyone reads, so code that knows nothing of passages cannot show one."""

    passages: tuple[WrittenPassage, ...]


def with_passages(body: str, passages: Iterable[WrittenPassage]) -> Html:
    """Cleaned markup that carries these passages beside it, for `passages_of` to find."""
    text = _WithPassages(body)
    text.passages = tuple(passages)
    return text


def passages_of(text: str) -> tuple[WrittenPassage, ...]:
    return text.passages if isinstance(text, _WithPassages) else ()


def joined(text: str) -> str:
    """Cleaned markup with the passages that it carries in their places, as a form writes them."""
    return woven(text, [(one.at, one.markup) for one in passages_of(text)])


def split(markup: str) -> Html:
    """A form's markup as the text that everyone reads, `with_passages`, all cleaned. It may raise `Unreadable`."""
    if not has_passage(markup):
        return cleaned(markup)
    # Each passage leaves a paragraph that nobody could have typed. Where the parser puts it is where it was.
    token, outside = secrets.token_hex(), ""
    passages: dict[str, WrittenPassage] = {}
    first, *pieces = _EDGE.split(markup)
    if len(pieces) > 4 * MOST_PASSAGES:
        raise TooMany
    if any(not tag.startswith("</") for tag in pieces[2::4]):
        raise Nested
    if len(pieces) % 4 or any(map(has_passage, [first, *pieces[1::2]])):
        raise Unreadable
    for opening, inside, _closing, after in zip(*[iter(pieces)] * 4, strict=True):
        stand_in = f"<p>{token}{len(passages)}</p>"
        passages[stand_in] = _read(opening, inside)
        outside += stand_in + after
    found = [passages.pop(block.strip(), block) for block in blocks(cleaned_blocks(first + outside))]
    if passages:
        raise Nested
    return _closed_up(found)


def _read(opening: str, inside: str) -> WrittenPassage:
    body = "".join(map(as_block, blocks(cleaned(inside))))
    if named := _FOR.fullmatch(opening):
        return WrittenPassage(body, readers=tuple(dict.fromkeys(named[1].split())))
    if spoken := _IN_A_LANGUAGE.fullmatch(opening):
        return WrittenPassage(body, language=spoken[2], unnamed=bool(spoken[1] or spoken[3]))
    raise Unreadable


def _closed_up(found: list[str | WrittenPassage]) -> Html:
    """Takes the passages out. Blank lines on both sides of one count once, or a double gap would show where it was."""
    kept: list[str] = []
    passages: list[WrittenPassage] = []
    gap = since_passage = 0
    for one in found:
        if isinstance(one, WrittenPassage):
            passages += [replace(one, at=len(kept))] if one.body else []
            gap, since_passage = 0 if one.language else gap, 0
        elif trimmed(as_block(one) + "<hr>") != "<hr>":
            kept.append(as_block(one))
            gap = since_passage = 0
        elif kept and (since_passage := since_passage + 1) > gap:
            kept.append(as_block(one))
            gap += 1
    body = trimmed("".join(kept))
    last = len(blocks(body))
    return with_passages(body, [replace(one, at=min(one.at, last)) for one in passages])
