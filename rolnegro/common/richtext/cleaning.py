"""The only markup that is ever stored."""

import re
from html import escape

import nh3

TAGS = {"p", "br", "b", "i", "s", "blockquote", "cite", "ul", "ol", "li", "a", "img", "details", "summary"}
LINK_REL = "noopener noreferrer nofollow"

_SYNONYMS = {"strong": "b", "em": "i", "div": "p"}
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
    return re.sub("[<>]", "", value)  # No value keeps either, so every `<` starts a tag.


_cleaner = nh3.Cleaner(
    tags={*TAGS, *_SYNONYMS},
    attributes={"*": set(), "a": {"href"}, "img": {"src", "alt"}},
    attribute_filter=_allowed,
    set_tag_attribute_values={"img": {"loading": "lazy"}},
    url_schemes={"http", "https", "mailto"},
    link_rel=LINK_REL,
)


def _tidied(markup: str) -> str:
    """Merge synonyms and drop what is empty. It takes what nh3 writes, in which every `<` starts a tag."""
    markup = re.sub(r"<(/?)(strong|em|div)>", lambda tag: f"<{tag[1]}{_SYNONYMS[tag[2]]}>", markup)
    markup = re.sub(r'<img(?: (?!src=)\w+="[^"]*")*>', "", markup)
    markup = re.sub(r'<a rel="[^"]*">(.*?)</a>', r"\1", markup, flags=re.DOTALL)
    markup = re.sub(r"(?>(?:<br>)+)(</p>)?", lambda breaks: breaks[1] or breaks[0], markup)
    return re.sub(r"<p>(?>(?:\s|&nbsp;|\u200b|<br>|</?[bis]>)*)</p>", "", markup)


def _says_nothing(markup: str) -> bool:
    return not re.sub(r"<(?!img)[^<>]*>|\s|&nbsp;|\u200b", "", markup)


def with_quotes_escaped(markup: str) -> Html:
    """Escape the quotation marks that nh3 leaves bare in text, so that users' words are inert anywhere."""
    return Html(
        re.sub(r"""<[^<>]*>|(["'])""", lambda found: escape(found[1]) if found[1] else found[0], markup)
    )


def cleaned(markup: str) -> Html:
    """The markup with only what may be stored. nh3 has the last word: what tidying changes is cleaned again."""
    clean = _cleaner.clean(markup)
    for _ in range(_MOST_PASSES):
        before, clean = clean, _cleaner.clean(_tidied(clean))
        if clean == before:
            break
    return with_quotes_escaped("" if _says_nothing(clean) else clean)


def image_keys(html: str) -> set[str]:
    return set(re.findall(rf'<img [^<>]*?src="{_IMAGE.pattern}"', html))
