"""A batch of posts, drawn with the scene's own templates and wording."""

from collections.abc import Callable
from dataclasses import dataclass

from django.template.loader import get_template
from django.urls import reverse

from rolnegro.characters.models import Reach
from rolnegro.common.richtext.cleaning import Html
from rolnegro.images.models import Image
from rolnegro.scenes.models import Post
from rolnegro.scenes.passages.reading import read_passages
from rolnegro.scenes.wording.posts import addressees
from rolnegro.transfer.book.outline import Batch
from rolnegro.transfer.book.selection import BookOptions
from rolnegro.transfer.book.xhtml import for_a_book


@dataclass(frozen=True)
class DrawnPost:
    post: Post
    text: Html
    is_secret: bool
    addressees: tuple[str, ...]


def drawn_posts(
    batch: Batch, options: BookOptions, address_of: Callable[[Image, str], str]
) -> list[DrawnPost]:
    """Draws a batch. `address_of` takes a visible image and its address on the site, and gives the book's."""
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
        admitted = {reverse("image", args=[image.key]): image for image in images}
        shown = {src: address_of(image, src) for src, image in admitted.items() if f'src="{src}"' in markup}
        if text := for_a_book(markup, shown):
            is_secret = options.marks_secrets and post.reach != Reach.EVERYONE
            found.append(DrawnPost(post, text, is_secret, addressees(post, access.reader)))
    return found
