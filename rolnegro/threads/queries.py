"""How a thread fits a campaign. It is all for the GM alone."""

from collections import Counter
from collections.abc import Iterable, Sequence

from django.db.models import QuerySet

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.models import Character
from rolnegro.folding import folded
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Post, Removal
from rolnegro.threads.models import Origin
from rolnegro.threads.reading.repeats import Known, Trace
from rolnegro.threads.reading.values import OldPost

DIRECTOR = "director"
NEW = "new"
"""What a name can stand for, besides a character's key."""

_DIRECTORS = {"", "director", "directora", "narrador", "narradora", "moderador", "master", "dj", "mj"}


def names_in(posts: Iterable[OldPost]) -> dict[str, int]:
    """Each name in its first spelling, with its number of posts."""
    spellings: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for name, count in Counter(post.author for post in posts).items():
        counts[spellings.setdefault(folded(name), name)] += count
    return counts


def characters(campaign: Campaign) -> QuerySet[Character]:
    return campaign.characters.filter(status=Character.Status.APPROVED).order_by("name", "pk")


def match(name: str, among: Iterable[Character]) -> str:
    """Blind to case and accents, unless they are what tells two characters apart."""
    alike = sorted(
        (one for one in among if folded(one.name) == folded(name)), key=lambda one: one.name != name
    )
    if alike:
        return alike[0].key
    return DIRECTOR if folded(name) in _DIRECTORS else NEW


def origins(campaign: Campaign) -> QuerySet[Origin]:
    return Origin.objects.filter(post__scene__campaign=campaign, post__scene__staged_by="")


def not_yet_in(campaign: Campaign, posts: Sequence[OldPost]) -> list[OldPost]:
    rows = origins(campaign).order_by("post").values_list("fingerprint", "source_id", "post__posted_at")
    pairs = Known(Trace(*row, None) for row in rows).pair([Trace.of(post) for post in posts])
    return [post for at, post in enumerate(posts) if at not in pairs]


def releasable(seat: Access) -> QuerySet[Post]:
    return seat.posts.filter(origin__private=False).exclude(removed=Removal.WHOLE)
