"""The images that a text shows. Writing an image's key is no way to get to see it."""

import re
from collections.abc import Callable, Collection
from html import escape

from rolnegro.campaigns.archive_checks import require
from rolnegro.campaigns.models import Campaign
from rolnegro.common.richtext.cleaning import Html, cleaned, image_keys
from rolnegro.common.richtext.nesting import is_too_deep
from rolnegro.common.richtext.tables import has_too_large_tables
from rolnegro.images.models import Image


def allowed_images(campaign: Campaign, markup: str, is_allowed: Callable[[Image], bool]) -> list[Image]:
    keys = image_keys(markup)
    return [image for image in campaign.images.filter(key__in=keys) if is_allowed(image)] if keys else []


def showing_only(markup: str, images: Collection[Image]) -> Html:
    """The markup without any other image. Left in, one would be let through by the next editor who may see it."""
    keys = {image.key for image in images}
    return Html(re.sub(r"<img [^<>]*>", lambda tag: tag[0] if image_keys(tag[0]) <= keys else "", markup))


def with_image(markup: str, key: str, alt: str) -> Html:
    """The text, and an image under it."""
    return cleaned(f'{markup}<p><img src="/images/{key}/" alt="{escape(alt)}"></p>')


def cleaned_for_import(markup: str, campaign: Campaign) -> Html:
    """Markup from an archive, made safe to print unescaped. It may show only the campaign's own images."""
    require(not is_too_deep(markup) and not has_too_large_tables(markup))
    safe = cleaned(markup) if markup else ""
    return showing_only(safe, allowed_images(campaign, safe, lambda _image: True))
