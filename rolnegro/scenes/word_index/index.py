"""The database's full-text index over `PostWords`: FTS5 on SQLite, and a GIN-indexed tsvector on PostgreSQL.

The index finds the posts that have every word. Their order is checked apart, since a tsvector forgets
positions in a long text.
"""

from collections.abc import Sequence

from django.db import connection
from django.db.models import Exists, F, OuterRef, Q
from django.db.models.expressions import RawSQL
from django.db.models.lookups import In

from rolnegro.scenes.models import Post, PostWords
from rolnegro.scenes.posts.notice_words import notice_words
from rolnegro.scenes.word_index.entries import entry, term
from rolnegro.scenes.word_index.phrases import Phrase

_SQLITE = "SELECT rowid FROM scenes_fulltext WHERE scenes_fulltext MATCH %s"
_POSTGRESQL = (
    "SELECT post_id FROM scenes_postwords WHERE array_to_tsvector(string_to_array(terms, ' ')) @@ %s::tsquery"
)


def update(campaign_id: int, post: Post, *, is_new: bool) -> None:
    fields = entry(campaign_id, post.body + notice_words(post), post.notes)
    if fields["terms"]:
        row = PostWords(post_id=post.pk, **fields)
        PostWords.objects.bulk_create(
            [row], update_conflicts=True, unique_fields=["post"], update_fields=list(fields)
        )
    elif not is_new:
        PostWords.objects.filter(post=post).delete()


def question(campaign_id: int, phrases: Sequence[Phrase]) -> list[str]:
    """The arguments of `having`. A term is only letters and digits: it needs no escape."""
    terms = [
        (term(campaign_id, word), phrase.is_open and place == len(phrase.words))
        for phrase in phrases
        for place, word in enumerate(phrase.words, 1)
    ]
    if connection.vendor == "postgresql":
        query = " & ".join(f"'{one}'{':*' * is_open}" for one, is_open in terms)
    else:
        query = " AND ".join(f'"{one}"{"*" * is_open}' for one, is_open in terms)
    return [query, *(one.in_order for one in phrases if one.words[1:])]


def having(query: str, *in_order: str) -> Q:
    """The posts that answer a `question`, whoever may read them."""
    if connection.vendor == "postgresql":
        found = Q(pk__in=RawSQL(_POSTGRESQL, [query]))  # noqa: S611
    else:
        # Given the bare id, SQLite reads and sorts every match. With a sum it goes through the index of
        # dates instead, and stops when it has enough.
        found = Q(In(F("pk") + 0, RawSQL(_SQLITE, [query])))  # noqa: S611
    # Not a join, which would read the words of posts that the index has yet to rule out.
    own_words = PostWords.objects.filter(post=OuterRef("pk"))
    return Q(found, *(Exists(own_words.filter(in_order__contains=words)) for words in in_order))
