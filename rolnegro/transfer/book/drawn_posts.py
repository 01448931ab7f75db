"""A piece of a book, drawn with the scene's own templates and wording."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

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
from rolnegro.scenes.models import Post
from rolnegro.scenes.passages.reading import read_passages
from rolnegro.scenes.wording.posts import addressees
from rolnegro.transfer.book.appendix import AppendixBatch
from rolnegro.transfer.book.outline import Batch, Piece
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


def drawn(
    piece: Piece, selection: BookSelection, address_of: AddressOf, picture_of: PictureOf
) -> dict[str, object]:
    """The context of `transfer/book/piece.html`."""
    if isinstance(piece, Batch):
        return {"batch": piece, "posts": _drawn_posts(piece, selection.options, address_of, picture_of)}
    if isinstance(piece, AppendixBatch):
        return {"appendix": piece, "entries": _drawn_entries(piece, selection.reader, address_of)}
    if isinstance(piece, WritingsBatch):
        return {"writings": piece, "entries": _drawn_writings(piece, selection.reader, address_of)}
    images = _images_in(piece.recap, selection.reader)
    markup = for_showing(piece.recap)
    return {"chapter": piece, "recap": for_a_book(markup, _shown(images, markup, address_of))}


def _images_in(markup: str, reader: Reader) -> list[Image]:
    """The images in a text that the reader may read, whose writer was allowed them."""
    return (
        list(reader.campaign.images.filter(key__in=image_keys(markup)).order_by("pk"))
        if "<img" in markup
        else []
    )


def _drawn_entries(batch: AppendixBatch, reader: Reader, address_of: AddressOf) -> list[Html]:
    template = get_template("transfer/book/case_entry.html")
    texts = [
        template.render({"entry": entry, "parts": parts, "gm_notes": entry.gm_notes if reader.is_gm else ""})
        for entry, parts in batch.entries()
    ]
    return _with_their_images(texts, reader, address_of)


def _drawn_writings(batch: WritingsBatch, reader: Reader, address_of: AddressOf) -> list[Html]:
    template = get_template("transfer/book/writing.html")
    texts = [template.render({"writing": one}) for one in batch.writings(reader)]
    return _with_their_images(texts, reader, address_of)


def _with_their_images(texts: Sequence[str], reader: Reader, address_of: AddressOf) -> list[Html]:
    images = _images_in("".join(texts), reader)
    return [for_a_book(text, _shown(images, text, address_of)) for text in texts]


def _shown(images: Iterable[Image], markup: str, address_of: AddressOf) -> dict[str, str]:
    admitted = {reverse("image", args=[image.key]): image for image in images}
    return {src: address_of(image, src) for src, image in admitted.items() if f'src="{src}"' in markup}


def _drawn_posts(
    batch: Batch, options: BookOptions, address_of: AddressOf, picture_of: PictureOf
) -> list[DrawnPost]:
    access, template, found = batch.access, get_template("transfer/book/post.html"), []
    context = {
        "reader": access.reader,
        "campaign": access.reader.campaign,
        "scene": access.scene,
        "options": options,
    }
    for post in batch.posts(options):
        markup = template.render(context | {"post": post})
        images = [*post.images.all()]
        images += [image for one in read_passages(post) if "<img" in one.words for image in one.images.all()]
        if isinstance(card := CARD.of(post), Delivery):
            images += _images_in("".join(part.body for part in card.parts.all()), access.reader)
        if text := for_a_book(markup, _shown(images, markup, address_of)):
            is_secret = options.marks_secrets and post.reach != Reach.EVERYONE
            names = addressees(post, access.reader)
            posted = posted_map(access, post)
            picture = picture_of(posted.view) if posted and has_picture(posted.view) else ""
            found.append(DrawnPost(post, text, is_secret, names, posted, picture))
    return found
