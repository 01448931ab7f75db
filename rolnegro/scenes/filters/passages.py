"""A post's text with its passages in place, each saying who reads it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.urls import reverse
from django.utils.safestring import SafeString
from jinja2 import pass_context
from jinja2.runtime import Context

from rolnegro.characters.audiences import Reader
from rolnegro.common.richtext.blocks import woven
from rolnegro.common.richtext.cleaning import Html
from rolnegro.common.richtext.mentions import Mention
from rolnegro.common.richtext.passages import passages_of
from rolnegro.common.templating import add_filters, fragment, template_filter
from rolnegro.scenes import queries
from rolnegro.scenes.access import Access
from rolnegro.scenes.filters.stories import story
from rolnegro.scenes.models import Passage, Post, Revision
from rolnegro.scenes.passages.languages import language_name
from rolnegro.scenes.passages.reading import has_words, loaded_passages, shown_passages
from rolnegro.scenes.posts.previewed_readers import Eyes
from rolnegro.scenes.wording.posts import names_in_audience

add_filters(has_words)


@template_filter
def has_private_passage(post: Post) -> bool:
    return any(one.words for one in shown_passages(post))


@dataclass(frozen=True, slots=True)
class ShownPassage:
    """All that `scenes/passages/passage.html` is drawn from. With no `words`, it only says that something was said."""

    words: Html
    names: tuple[str, ...] = ()
    language: str = ""
    """Its language's name, if it has one that the reader is told."""
    unnamed: bool = False
    quote_at: str = ""
    reveal_at: str = ""

    @property
    def not_understood(self) -> "ShownPassage":
        """What is left of one in a language, for someone who does not know it."""
        return ShownPassage(Html(), language="" if self.unnamed else self.language)


def text_of_post(context: Context, post: Post) -> Html:
    """The text of a post from `queries.posts`, as its reader gets it."""
    return _text(context, post, post.body, shown_passages(post))


@template_filter
@pass_context
def text_in_a_book(context: Context, post: Post, *, marks_secrets: bool) -> Html:
    """The same with no mention standing out, and saying whom a passage is for only if the book `marks_secrets`."""
    drawn = []
    for one in shown_passages(post):
        words = story(context, one.words)
        is_marked = marks_secrets or one.language
        drawn.append(
            (one.at, _drawn(replace(_shown(context, post, one), words=words)) if is_marked else words)
        )
    return woven(story(context, post.body), drawn)


@template_filter
@pass_context
def text_of_version(context: Context, post: Post, version: Revision, *, is_latest: bool) -> Html:
    """An earlier text. The latest of a deleted post, which only the GM gets, has the passages that went with it."""
    return _text(context, post, version.body, loaded_passages(post) if post.removed and is_latest else ())


@template_filter
@pass_context
def text_to_post(context: Context, text: str, mentions: Sequence[Mention], eyes: Eyes | None) -> Html:
    """A text that is not sent yet, with its passages, as someone will get it: with no `eyes`, its writer."""
    reader: Reader = context["reader"]
    cast, passages = queries.recipients(context["access"]), []
    for one in passages_of(text):
        names = tuple(reader.name_of(character) for character in cast if character.key in one.readers)
        language = language_name(reader, one.language)
        shown = ShownPassage(story(context, one.body, mentions), names, language, one.unnamed)
        reads = eyes is None or eyes.reads(reader, one)
        if reads is None:
            either = fragment("scenes/passages/either.html", passage=shown, missed=shown.not_understood)
            passages.append((one.at, either))
        elif reads or one.language:
            passages.append((one.at, _drawn(shown if reads else shown.not_understood)))
    return woven(story(context, text, mentions), passages)


def _text(context: Context, post: Post, body: str, passages: Sequence[Passage]) -> Html:
    drawn = [(one.at, _drawn(_shown(context, post, one))) for one in passages]
    return woven(story(context, body, post.mentions), drawn)


def _shown(context: Context, post: Post, passage: Passage) -> ShownPassage:
    reader: Reader = context["reader"]
    access: Access | None = None if post.removed else context.get("access")
    may_quote, may_reveal = access and access.may_post and not passage.language, access and reader.is_gm
    keys = [reader.campaign.key, post.key, passage.key]
    shown = ShownPassage(
        story(context, passage.words, passage.mentions),
        names=() if passage.language else names_in_audience(passage, post.character, reader),
        language=language_name(reader, passage.language),
        unnamed=passage.unnamed,
        quote_at=reverse("quote_passage", args=keys) if may_quote else "",
        reveal_at=reverse("reveal_passage", args=keys) if may_reveal else "",
    )
    return shown if passage.words else shown.not_understood


def _drawn(passage: ShownPassage) -> SafeString:
    return fragment("scenes/passages/passage.html", passage=passage)
