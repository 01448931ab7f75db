"""Posts that the campaign has already, and that a later copy words differently."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import GM_ALONE, address_of, addressing
from rolnegro.common.richtext.plain import to_marked_text
from rolnegro.scenes.models import Aside, Post, Revision
from rolnegro.scenes.posts.history import keep_words
from rolnegro.scenes.posts.publishing import words_changed
from rolnegro.transfer.threads import queries
from rolnegro.transfer.threads.old_rolls import OldRoll, OldRolls
from rolnegro.transfer.threads.queries import ImportedPost
from rolnegro.transfer.threads.reading.repeats import fingerprint
from rolnegro.transfer.threads.reading.values import OldPost
from rolnegro.transfer.threads.storing import (
    origin_fields,
    shown_rolls,
    stored_hidden_rolls,
    stored_shown_rolls,
)

MOST_AT_ONCE = 200


class ChangeChoice(StrEnum):
    TAKE = "take"
    KEEP = "keep"
    ADD = "add"  # It is another post after all.


@dataclass(frozen=True)
class ChangedPost:
    """A stored post, and the `copy` that words it differently. `at` is the copy's place in its thread."""

    at: int
    copy: OldPost
    post: Post

    @property
    def rolls(self) -> tuple[OldRoll, ...]:
        secrets = (aside.secret for aside in self.post.unfiltered_asides.all())
        hidden = (roll for one in secrets if isinstance(one, OldRolls) for roll in one.rolls)
        return (*shown_rolls(self.post), *hidden)

    @property
    def is_edited_here(self) -> bool:
        return any(one.action.verb == "post.edit" for one in self.post.unfiltered_revisions.all())

    @property
    def turns_private(self) -> bool:
        return self.copy.stays_private and not self.post.origin.private

    @property
    def is_news(self) -> bool:
        """Whether the copy brings anything. An older one does not, since the post's history has its words."""
        versions = {_words(self.post), *map(_words, self.post.unfiltered_revisions.all())}
        has_more_rolls = not set(self.copy.rolls) <= set(self.rolls)
        return _words(self.copy) not in versions or has_more_rolls or self.turns_private

    @property
    def advice(self) -> ChangeChoice:
        would_lose = self.is_edited_here or len(self.copy.rolls) < len(self.rolls)
        return ChangeChoice.KEEP if would_lose else ChangeChoice.TAKE


def changes_in(pairs: Iterable[tuple[int, OldPost, ImportedPost]]) -> list[ChangedPost]:
    """The first `MOST_AT_ONCE` of these pairs that differ. A post that was deleted here stays deleted."""
    # A fingerprint is blind to formats, and these change the meaning.
    suspects = (
        (at, copy, row)
        for at, copy, row in pairs
        if fingerprint(copy) != row.identity.fingerprint
        or any(tag in copy.body + copy.notes for tag in ("<s>", "<blockquote>", "<table>", "<ol"))
    )
    return list(islice((one for one in _loaded(suspects) if one.is_news), MOST_AT_ONCE))


def _loaded(suspects: Iterator[tuple[int, OldPost, ImportedPost]]) -> Iterator[ChangedPost]:
    whole = (
        Post.unfiltered.filter(removed="")
        .select_related("origin")
        .prefetch_related("unfiltered_asides", "unfiltered_revisions__action")
    )
    while some := list(islice(suspects, MOST_AT_ONCE)):
        posts = whole.in_bulk([row.post for _at, _copy, row in some])
        yield from (ChangedPost(at, copy, posts[row.post]) for at, copy, row in some if row.post in posts)


def take(act: Act, post_id: int, copy: OldPost) -> None:
    """Gives a post the copy's words, and keeps its own in its history.

    One that is now for the director goes back to the GM alone.
    """
    post = Post.unfiltered.select_related("origin", "scene").filter(pk=post_id, removed="").first()
    if post is None:
        return
    if _words(post) != _words(copy):
        keep_words(act, post, address_of(post))
        post.body, post.notes, post.edited_at = copy.body, copy.notes, act.action.at
    if copy.stays_private and not post.origin.private:
        queries.readers_of(Post.unfiltered.filter(pk=post.pk)).update(last_loss=act.sequence)
        post.reach, post.audience = GM_ALONE.reach, None
    post.stored_notice, post.changed = stored_shown_rolls(copy), act.sequence
    post.save()
    words_changed(act, post)
    post.unfiltered_asides.all().delete()
    if secret := stored_hidden_rolls(copy):
        Aside.unfiltered.create(post=post, stored_secret=secret, **addressing(act, GM_ALONE))
    kept = {
        "source_id": copy.source_id or post.origin.source_id,
        "private": copy.stays_private or post.origin.private,
    }
    queries.origins(act.campaign).filter(post=post).update(**origin_fields(copy) | kept)


def _words(one: Post | Revision | OldPost) -> tuple[str, ...]:
    return tuple("".join(to_marked_text(markup).split()) for markup in (one.body, one.notes))
