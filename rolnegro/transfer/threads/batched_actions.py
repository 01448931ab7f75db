"""One form's change to any number of posts."""

from collections.abc import Callable
from dataclasses import replace

from django.db.models import QuerySet

from rolnegro.campaigns.write_path import Act, Submission, action
from rolnegro.common.keys import new_key
from rolnegro.common.outages.batches import id_batches, with_rests
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.batch_weight import POST_LETTERS, TO_UPDATE


def act_in_batches(
    sent: Submission, verb: str, posts: QuerySet[Post], change: Callable[[Act, QuerySet[Post]], None]
) -> str:
    """Changes posts in their order, with a GM's action for each batch, and gives their number.

    Only the last has the form's key, so a form that is cut short finishes when it is sent again.
    """
    cut = id_batches(posts, POST_LETTERS, scale=TO_UPDATE) or [[]]

    @action(verb, gm_only=True)
    def instalment(act: Act, ids: list[int]) -> str:
        change(act, posts.filter(pk__in=ids).order_by())
        return str(sum(map(len, cut)))

    for ids in with_rests(cut):
        count = instalment(sent if ids is cut[-1] else replace(sent, form_key=new_key()), ids)
    return count
