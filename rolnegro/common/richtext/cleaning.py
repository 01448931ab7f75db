"""The only markup that is ever stored."""

import re
from html import escape

import nh3

MARKS = ("a", "b", "i", "u", "s")
"""What may style words, in the order in which the editor nests them, outermost first."""

TAGS = {
    *("p", "h3", "h4", "blockquote", "cite", "ul", "ol", "li", "hr", "details", "summary"),
    *("table", "tbody", "tr", "th", "td", "br", "img", *MARKS),
}
LINK_REL = "noopener noreferrer nofollow"
BLANK_LINE = "<p><br></p>"

_ALSO_WRITTEN = {
    "p": ("div", "pre", "dt", "dd", "caption"),
    "h3": ("h1", "h2"),
    "h4": ("h5", "h6"),
    "tbody": ("thead", "tfoot"),
    "b": ("strong",),
    "i": ("em",),
    "u": ("ins",),
    "s": ("strike", "del"),
}
_SYNONYMS = {other: tag for tag, others in _ALSO_WRITTEN.items() for other in others}
_NUMBERS = {"start": r"0|-?[1-9][0-9]{0,8}", "colspan": r"[1-9][0-9]{0,2}", "rowspan": r"[1-9][0-9]{0,2}"}
_BLANK_PARAGRAPH = re.compile(r"\s*+<p>(?>(?:\s|&nbsp;|\u200b|<br>|</?[bius]>)*)</p>\s*+")
_PASSAGE = re.compile(r"</?aside\b|<[a-z][^<>]*?\sdata-(?:for|language|unnamed)\b", re.IGNORECASE)
_IMAGE = re.compile(r"/images/([a-z0-9]+)/")
_ABSOLUTE = re.compile(r"https?://|mailto:", re.IGNORECASE)
_MOST_PASSES = 8


class Html(str):
    """Markup that has been cleaned. Any other string is plain text, and is escaped."""

    __slots__ = ()

    def __html__(self) -> str:
        return self


def _allowed(_tag: str, name: str, value: str) -> str | None:
    """An attribute's value, or None to drop it. An image from elsewhere would tell its host who reads the post."""
    if name == "src":
        return value if _IMAGE.fullmatch(value) else None
    if name == "href":
        return value.replace("<", "%3C").replace(">", "%3E") if _ABSOLUTE.match(value) else None
    if name in _NUMBERS:
        return value if value != "1" and re.fullmatch(_NUMBERS[name], value) else None
    return re.sub("[<>]", "", value)  # No value keeps either, so every `<` starts a tag.


_cleaner = nh3.Cleaner(
    tags={*TAGS, *_SYNONYMS},
    clean_content_tags={"script", "style", "aside"},  # A passage is never unwrapped into public words.
    attributes={
        "*": set(),
        "a": {"href"},
        "img": {"src", "alt"},
        "ol": {"start"},
        "th": {"colspan", "rowspan"},
        "td": {"colspan", "rowspan"},
    },
    attribute_filter=_allowed,
    set_tag_attribute_values={"img": {"loading": "lazy"}},
    url_schemes={"http", "https", "mailto"},
    link_rel=LINK_REL,
)


def _tidied(markup: str) -> str:
    """Merge synonyms and drop what is empty. It takes what nh3 writes, in which every `<` starts a tag."""
    markup = re.sub(r"<(/?)(\w+)>", lambda tag: f"<{tag[1]}{_SYNONYMS.get(tag[2], tag[2])}>", markup)
    markup = re.sub(r"</tbody>\s*+<tbody>", "", markup)
    markup = re.sub(r'<img(?: (?!src=)\w+="[^"]*")*>', "", markup)
    markup = re.sub(r'<a rel="[^"]*">(.*?)</a>', r"\1", markup, flags=re.DOTALL)
    return re.sub(r"<p>(?>(?:\u200b|</?[bius]>)*)</p>", "", markup)


def _says_nothing(markup: str) -> bool:
    return not re.sub(r"<(?!img|hr|td)[^<>]*>|\s|&nbsp;|\u200b", "", markup)


def with_quotes_escaped(markup: str) -> Html:
    """Escape the quotation marks that nh3 leaves bare in text, so that users' words are inert anywhere."""
    return Html(
        re.sub(r"""<[^<>]*>|(["'])""", lambda found: escape(found[1]) if found[1] else found[0], markup)
    )


def cleaned_blocks(markup: str) -> Html:
    """Part of a text, with only what may be stored. nh3 has the last word: what tidying changes is cleaned again."""
    clean = _cleaner.clean(markup)
    for _ in range(_MOST_PASSES):
        before, clean = clean, _cleaner.clean(_tidied(clean))
        if clean == before:
            break
    return with_quotes_escaped(clean)


def trimmed(clean: str) -> Html:
    """Cleaned markup without blank lines at its start and end. It is empty if it shows nothing."""
    if _says_nothing(clean):
        return Html()
    start, end = 0, len(clean)
    while blank := _BLANK_PARAGRAPH.match(clean, start):
        start = blank.end()
    while (last := clean.rfind("<p>", start, end)) >= 0 and _BLANK_PARAGRAPH.fullmatch(clean, last, end):
        end = last
    return Html(clean[start:end])


def cleaned(markup: str) -> Html:
    """A whole text, as it may be stored."""
    return trimmed(cleaned_blocks(markup))


def has_passage(markup: str) -> bool:
    """Whether uncleaned markup has anything that looks like a passage for some readers, however malformed."""
    return bool(_PASSAGE.search(markup))


def image_keys(html: str) -> set[str]:
    return set(re.findall(rf'<img [^<>]*?src="{_IMAGE.pattern}"', html))
