"""The only markup that is ever stored."""

import re

import nh3

_IMAGE = re.compile(r"/images/([a-z0-9]+)/")


class Html(str):
    """Markup that has been cleaned. Any other string is plain text, and is escaped."""

    __slots__ = ()

    def __html__(self) -> str:
        return self


def _only_our_images(tag: str, name: str, value: str) -> str | None:
    """An image from elsewhere would tell its host who reads the post."""
    return None if (tag, name) == ("img", "src") and not _IMAGE.fullmatch(value) else value


_cleaner = nh3.Cleaner(
    tags={"p", "br", "b", "i", "blockquote", "cite", "ul", "ol", "li", "a", "img", "details", "summary"},
    attributes={"a": {"href"}, "img": {"src", "alt"}},
    attribute_filter=_only_our_images,
    url_schemes={"http", "https", "mailto"},
    link_rel="noopener noreferrer nofollow",
)


def cleaned(markup: str) -> Html:
    return Html(_cleaner.clean(markup))


def image_keys(html: str) -> set[str]:
    return set(re.findall(rf'<img [^<>]*?src="{_IMAGE.pattern}"', html))
