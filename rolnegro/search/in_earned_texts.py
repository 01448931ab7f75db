"""Finding posts by the private texts that their rolls earned. Like passages, those are not in the index."""

from collections.abc import Sequence
from html import escape

from django.db.models import QuerySet

from rolnegro.characters.audiences import Clearance, Reader
from rolnegro.common.prepared import prepared
from rolnegro.roll_requests.notices import Earned
from rolnegro.scenes.models import Aside
from rolnegro.scenes.posts.notices import SECRET
from rolnegro.scenes.word_index.entries import in_order
from rolnegro.scenes.word_index.phrases import Phrase


def texts_having(reader: Reader, phrases: Sequence[Phrase]) -> dict[int, str]:
    """By the id of its post, the markup of each text of the reader's that has every phrase, with the post's own words.

    The caller narrows them to the posts that the reader may read.
    """
    found = {}
    for post, stored, own_words in _earned(clearance=reader.clearance) if phrases else ():
        earned = SECRET.load(stored)
        assert isinstance(earned, Earned)
        markup = f"<p>{escape(earned.text, quote=False)}</p>"
        words = f"{in_order(markup)}|{own_words or ''}"
        if all(phrase.in_order in words for phrase in phrases):
            found[post] = markup
    return found


@prepared
def _earned(*, clearance: Clearance) -> QuerySet[Aside, tuple[int, dict[str, object], str | None]]:
    readable = Aside.unfiltered.filter(clearance.may_read(), author__campaign=clearance.campaign_id)
    texts = readable.filter(stored_secret__data__code=Earned.code)
    return texts.values_list("post", "stored_secret", "post__indexed__in_order")
