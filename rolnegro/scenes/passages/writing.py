"""Storing a post's passages, inside an action. Nothing here touches what its other readers get."""

from collections.abc import Collection, Sequence
from difflib import SequenceMatcher

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import Reader, address_of, addressing, to_characters
from rolnegro.common.richtext.blocks import blocks
from rolnegro.common.richtext.mentions import mentions_in
from rolnegro.common.richtext.passages import WrittenPassage
from rolnegro.images.markup import allowed_images, showing_only
from rolnegro.scenes.access import Access, access_to_scene
from rolnegro.scenes.images import may_see
from rolnegro.scenes.models import MENTIONS, Passage, Post, Revision
from rolnegro.scenes.passages.addressing import address_for_readers, readers_for
from rolnegro.scenes.passages.reading import as_written, own_key, read_passages
from rolnegro.scenes.posts.mentions import names_at
from rolnegro.scenes.posts.publishing import mark_mentions, mark_unread_for
from rolnegro.scenes.readership import members_reading, members_reading_passage
from rolnegro.scenes.word_index.entries import in_order


def add_passages(act: Act, post: Post, passages: Sequence[WrittenPassage]) -> None:
    """Gives a new post its passages."""
    if passages:
        access = access_to_scene(Reader(act.actor), post.scene.key)
        for rank, written in enumerate(passages):
            _add(act, access, post, written, rank)


def rewrite_passages(
    act: Act, access: Access, post: Post, passages: Sequence[WrittenPassage], earlier_body: str
) -> None:
    """Puts `passages` in place of those that the editor may read, and keeps the rest where they were.

    The post is from `queries.posts`, and has its new body.
    """
    rows, known = list(post.unfiltered_passages.order_by("rank")), read_passages(post)
    paired = _paired(passages, [one for one in rows if one in known], own_key(access.reader, post))
    newcomers: set[int] = set()
    touched: set[int] = set()
    ordered: list[Passage] = []
    for written, row in paired:
        if row is None:
            row = _add(act, access, post, written, rank=0)
            newcomers |= members_reading_passage(row)
            _redraw_for(act, _shown_to(row))
        elif (row.body, row.unnamed) != (written.body, written.unnamed):
            _keep_words(act, row)
            touched |= members_reading_passage(row)
            _redraw_for(
                act, members_reading_passage(row) if row.unnamed == written.unnamed else _shown_to(row)
            )
            row.unnamed, row.action, row.sequence = written.unnamed, act.action, act.sequence
            _set_words(act, row, written.body)
        _place(act, row, written.at)
        ordered.append(row)
    for row in rows:
        if row not in known:
            _place(act, row, _carried_over(row.at, earlier_body, post.body))
            before = [at for at, one in enumerate(ordered, 1) if (one.at, one.rank) <= (row.at, row.rank)]
            ordered.insert(max(before, default=0), row)
        elif row not in ordered:
            touched |= members_reading_passage(row)
            _keep_words(act, row)
            _redraw_for(act, _shown_to(row))
            row.delete()
    for rank, row in enumerate(ordered):
        row.rank = rank
    Passage.unfiltered.bulk_update(ordered, ["at", "rank"])
    mark_unread_for(act, post, newcomers - {act.actor.pk})
    mark_mentions(post, newcomers | touched)


def _add(act: Act, access: Access, post: Post, written: WrittenPassage, rank: int) -> Passage:
    readers = readers_for(access, written, post.character, address_of(post), post.sequence)
    # One in a language always has an audience, to which a character can later be added.
    address = to_characters(act, readers) if written.language else address_for_readers(act, readers)
    passage = Passage(
        post=post,
        at=written.at,
        rank=rank,
        language=written.language,
        unnamed=written.unnamed,
        **addressing(act, address),
    )
    _set_words(act, passage, written.body)
    return passage


def _set_words(act: Act, passage: Passage, body: str) -> None:
    """Saves a passage with these words. Like a post, it shows only the images that its writer may see."""
    writer = Reader(act.actor)
    images = allowed_images(act.campaign, body, lambda image: may_see(writer, image))
    mentions = mentions_in(body, names_at(act.campaign), passage.mentions) if "@" in body else ()
    passage.body, passage.in_order = showing_only(body, images), in_order(body)
    passage.stored_mentions = MENTIONS.dump(mentions) if mentions else None
    passage.save()
    passage.images.set(images)


def _keep_words(act: Act, passage: Passage) -> None:
    """Saves a passage's words in the post's history, for those who read them."""
    revision = Revision.unfiltered.create(
        post=passage.post,
        of_a_passage=True,
        body=passage.body,
        written_at=passage.action.at,
        **addressing(act, address_of(passage)) | {"author": passage.author},
    )
    revision.images.set(passage.images.all())


def _paired(
    passages: Sequence[WrittenPassage], rows: list[Passage], own: str
) -> list[tuple[WrittenPassage, Passage | None]]:
    """Each passage with the row that it continues: one for the same readers, and if possible with the same words."""

    def readers(written: WrittenPassage) -> tuple[str, set[str]]:
        return written.language, set(written.readers) - {own}

    left = {row: as_written(row, row.body) for row in rows}
    found: dict[int, Passage] = {}
    for same_words in (True, False):
        for place, written in enumerate(passages):
            for row, stored in left.items() if place not in found else ():
                if readers(stored) == readers(written) and (stored.body == written.body or not same_words):
                    found[place] = row
                    del left[row]
                    break
    return [(written, found.get(place)) for place, written in enumerate(passages)]


def _place(act: Act, passage: Passage, at: int) -> None:
    if passage.at != at:
        passage.at = at
        _redraw_for(act, _shown_to(passage))


def _carried_over(at: int, earlier_body: str, body: str) -> int:
    """Where a place between two blocks is after an edit: still after what it followed."""
    for change, start, end, new_start, new_end in SequenceMatcher(
        None, blocks(earlier_body), blocks(body)
    ).get_opcodes():
        if start < at <= end:
            return new_end if at == end and change != "equal" else min(new_start + at - start, new_end)
    return min(at, len(blocks(body)))


def _shown_to(passage: Passage) -> Collection[int]:
    """The ids of the members who see that it is there."""
    return members_reading(passage.post) if passage.language else members_reading_passage(passage)


def _redraw_for(act: Act, members: Collection[int]) -> None:
    """Moves the cursors of these members alone: a change to the post's own row would move everyone's."""
    act.campaign.memberships.filter(pk__in=members).update(last_loss=act.sequence)
