"""A delivery as its post shows it."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rolnegro.case.models import Delivery
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.attachments import Attachment

CARD = Attachment(
    "delivery",
    Delivery.unfiltered.select_related("entry__character", "entry__document"),
    gettext_lazy("The card stays in the story and in the case file, unless the GM takes it back."),
    prefetched=("parts",),
)


def why_fixed(post: Post) -> str:
    """Other readers, or another scene, would set the card and the files at odds."""
    if not CARD.of(post):
        return ""
    return _(
        "This post gives an entry of the case file, so it keeps its readers and its scene. "
        "The entry can be given again, and the GM can take it back."
    )
