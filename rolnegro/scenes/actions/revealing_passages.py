"""Letting all of a post's readers read one of its passages."""

from django.db.models import F
from django.shortcuts import get_object_or_404

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader, address_of
from rolnegro.common.richtext.blocks import blocks, woven
from rolnegro.scenes.passages.reading import in_sight
from rolnegro.scenes.posts.history import keep_words
from rolnegro.scenes.posts.publishing import readers_changed, words_changed
from rolnegro.scenes.queries import find_post
from rolnegro.scenes.readership import members_reading_passage


@action("passage.reveal", gm_only=True)
def reveal_passage(act: Act, key: str, passage_key: str) -> str:
    """Makes a passage part of its post's text, as an edit would. The post is unread again for those who gain it."""
    post, access = find_post(Reader(act.actor), key)
    passage = get_object_or_404(in_sight(access), post=post, key=passage_key)
    former = members_reading_passage(passage)
    keep_words(act, post, address_of(post))
    post.body = woven(post.body, [(passage.at, passage.body)])
    post.edited_at, post.changed = act.action.at, act.sequence
    post.save()
    words_changed(act, post)
    post.unfiltered_passages.filter(rank__gt=passage.rank).update(at=F("at") + len(blocks(passage.body)))
    passage.delete()
    readers_changed(act, post, former)
    return key
