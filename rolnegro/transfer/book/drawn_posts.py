"""A piece of a book, drawn with the scene's own templates and wording."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from django.template.loader import get_template
from django.urls import reverse

from rolnegro.case.cards import CARD
from rolnegro.case.models import Delivery
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Reach
from rolnegro.common.richtext.cleaning import Html, image_keys
from rolnegro.common.richtext.showing import for_showing
from rolnegro.images.models import Image
from rolnegro.maps.in_posts import PostedMap, posted_map
from rolnegro.maps.pictures.serving import has_picture
from rolnegro.maps.view import MapView
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Post, Voice
from rolnegro.scenes.passages.reading import read_passages
from rolnegro.scenes.wording.posts import addressees
from rolnegro.transfer.book.appendix import AppendixBatch
from rolnegro.transfer.book.outline import Batch, Piece, with_posts
from rolnegro.transfer.book.selection import BookOptions, BookSelection
from rolnegro.transfer.book.writings import WritingsBatch
from rolnegro.transfer.book.xhtml import for_a_book


@dataclass(frozen=True)
class DrawnPost:
    post: Post
    text: Html
    is_secret: bool
    addressees: tuple[str, ...]
    map: PostedMap | None
    map_picture: str


AddressOf = Callable[[Image, str], str]
"""Takes a visible image and its address on the site, and gives its address in the book."""
PictureOf = Callable[[MapView], str]
"""Gives the address in the book of a map's picture, with the fog of the book's reader cut out."""
_CampaignImages = Callable[[], dict[str, Image]]
"""Gives them by key, and reads them only if a text shows one."""


def drawn(
    pieces: Iterable[Piece], selection: BookSelection, address_of: AddressOf, picture_of: PictureOf
) -> Iterator[dict[str, object]]:
    """The context of `transfer/book/piece.html` for each piece, in turn."""
    reader = selection.reader
    images = cache(lambda: {image.key: image for image in reader.campaign.images.all()})

    def with_its_images(text: str) -> Html:
        return for_a_book(text, _shown(_images_in(text, images), text, address_of))

    for piece, posts in with_posts(pieces, selection):
        if isinstance(piece, Batch):
            shown = _drawn_posts(piece.access, posts, selection.options, images, address_of, picture_of)
            yield {"batch": piece, "posts": shown}
        elif isinstance(piece, AppendixBatch):
            yield {"appendix": piece, "entries": [*map(with_its_images, _entries(piece, reader))]}
        elif isinstance(piece, WritingsBatch):
            yield {"writings": piece, "entries": [*map(with_its_images, _writings(piece, reader))]}
        else:
            yield {"chapter": piece, "recap": with_its_images(for_showing(piece.recap))}


def _images_in(markup: str, images: _CampaignImages) -> list[Image]:
    """The images in a text that the reader may read, whose writer was allowed them."""
    found = [images()[key] for key in image_keys(markup) if key in images()] if "<img" in markup else []
    return sorted(found, key=lambda image: image.pk)


def _entries(batch: AppendixBatch, reader: Reader) -> list[str]:
    template = get_template("transfer/book/case_entry.html")
    return [
        template.render({"entry": entry, "parts": parts, "gm_notes": entry.gm_notes if reader.is_gm else ""})
        for entry, parts in batch.entries()
    ]


def _writings(batch: WritingsBatch, reader: Reader) -> list[str]:
    template = get_template("transfer/book/writing.html")
    return [template.render({"writing": one}) for one in batch.writings(reader)]


def _shown(images: Iterable[Image], markup: str, address_of: AddressOf) -> dict[str, str]:
    admitted = {reverse("image", args=[image.key]): image for image in images}
    return {src: address_of(image, src) for src, image in admitted.items() if f'src="{src}"' in markup}


def _drawn_posts(
    access: Access,
    posts: list[Post],
    options: BookOptions,
    in_campaign: _CampaignImages,
    address_of: AddressOf,
    picture_of: PictureOf,
) -> list[DrawnPost]:
    template = get_template("transfer/book/post.html")
    found: list[DrawnPost] = []
    context = {
        "reader": access.reader,
        "campaign": access.reader.campaign,
        "scene": access.scene,
        "options": options,
    }
    for post in posts:
        markup = template.render(context | {"post": post})
        images = [*post.images.all()]
        images += [image for one in read_passages(post) if "<img" in one.words for image in one.images.all()]
        if isinstance(card := CARD.of(post), Delivery):
            images += _images_in("".join(part.body for part in card.parts.all()), in_campaign)
        if text := for_a_book(markup, _shown(images, markup, address_of)):
            is_secret = options.marks_secrets and post.reach != Reach.EVERYONE
            names = addressees(post, access.reader)
            posted = _unless_repeated(posted_map(access, post), found)
            picture = picture_of(posted.view) if posted and has_picture(posted.view) else ""
            found.append(DrawnPost(post, text, is_secret, names, posted, picture))
    return found


def _unless_repeated(posted: PostedMap | None, earlier: list[DrawnPost]) -> PostedMap | None:
    """A fight posts its map at each round, and a book leaves out one that looks just like the last."""
    if posted is None or posted.post.voice != Voice.RULES:
        return posted
    last = next((one.map for one in reversed(earlier) if one.map), None)
    return None if last and replace(last.view, post_key=posted.post.key) == posted.view else posted
