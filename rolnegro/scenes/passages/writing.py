"""Storing a post's passages, inside an action. Nothing here touches what its other readers get."""

from collections import defaultdict
from collections.abc import Sequence

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import GM_ALONE, Address, Reader, address_of, addressing, to_characters
from rolnegro.common.richtext.blocks import blocks
from rolnegro.common.richtext.differences import Differ
from rolnegro.common.richtext.passages import WrittenPassage
from rolnegro.images.markup import allowed_images, showing_only
from rolnegro.scenes.access import Access, access_to_scene
from rolnegro.scenes.images import may_see
from rolnegro.scenes.models import MENTIONS, Passage, Post, Revision
from rolnegro.scenes.passages.addressing import address_for_readers, readers_for
from rolnegro.scenes.passages.reading import as_written, own_key, read_passages
from rolnegro.scenes.posts.mentions import MentionFinder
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
    if not (rows or passages):
        return
    before = _as_seen(rows)
    ordered = [
        _rewritten(act, row, written) if row else _add(act, access, post, written, rank=0)
        for written, row in _paired(
            passages, [one for one in rows if one in known], own_key(access.reader, post)
        )
    ]
    newcomers = {member for row in ordered if row not in rows for member in members_reading_passage(row)}
    _keep_in_place([one for one in rows if one not in known], ordered, earlier_body, post.body)
    for row in rows:
        if row not in ordered:
            _keep_words(act, row, GM_ALONE)  # So that a wrong reader can be taken off. Its writer keeps it.
            row.delete()
    for rank, row in enumerate(ordered):
        row.rank = rank
    Passage.unfiltered.bulk_update(ordered, ["at", "rank"])

    after = _as_seen(ordered)
    changed_for = {member for member in before.keys() | after.keys() if before[member] != after[member]}
    # This moves their cursors alone. A change to the post's own row would move everyone's.
    act.campaign.memberships.filter(pk__in=changed_for).update(last_loss=act.sequence)
    mark_unread_for(act, post, newcomers - {act.actor.pk})
    mark_mentions(post, changed_for)


def _as_seen(passages: list[Passage]) -> dict[int, list[object]]:
    """What each member, by id, is shown of one post's passages."""
    seen: dict[int, list[object]] = defaultdict(list)
    for one in passages:
        readers = members_reading_passage(one)
        for member in members_reading(one.post) if one.language else readers:
            words = (one.key, one.body) if member in readers else None
            seen[member].append((one.at, one.language, one.unnamed, words))
    return seen


def _rewritten(act: Act, passage: Passage, written: WrittenPassage) -> Passage:
    passage.at = written.at
    if (passage.body, passage.unnamed) != (written.body, written.unnamed):
        _keep_words(act, passage, address_of(passage))
        passage.unnamed, passage.action, passage.sequence = written.unnamed, act.action, act.sequence
        _set_words(act, passage, written.body)
    return passage


def _keep_in_place(unseen: list[Passage], ordered: list[Passage], earlier_body: str, body: str) -> None:
    """Puts the passages that an editor could not read among the `ordered` ones, each still after what it followed."""
    places = _places_after(earlier_body, body) if unseen else []
    for row in unseen:
        row.at = places[min(row.at, len(places) - 1)]
        earlier = [at for at, one in enumerate(ordered, 1) if (one.at, one.rank) <= (row.at, row.rank)]
        ordered.insert(max(earlier, default=0), row)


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
    if not act.campaign.has_passages:
        act.campaign.has_passages = True
        act.campaign.save(update_fields=["has_passages"])
    return passage


def _set_words(act: Act, passage: Passage, body: str) -> None:
    """Saves a passage with these words. Like a post, it shows only the images that its writer may see."""
    writer = Reader(act.actor)
    images = allowed_images(act.campaign, body, lambda image: may_see(writer, image))
    mentions = MentionFinder(act.campaign, writer).find(body, passage.mentions)
    passage.body, passage.in_order = showing_only(body, images), in_order(body)
    passage.stored_mentions = MENTIONS.dump(mentions) if mentions else None
    passage.save()
    passage.images.set(images)


def _keep_words(act: Act, passage: Passage, address: Address) -> None:
    """Saves a passage's words in the post's history."""
    revision = Revision.unfiltered.create(
        post=passage.post,
        of_a_passage=True,
        body=passage.body,
        written_at=passage.action.at,
        **addressing(act, address) | {"author": passage.author},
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


def _places_after(earlier_body: str, body: str) -> list[int]:
    """Where each place between two blocks is after an edit."""
    differ, places = Differ(), [0]
    differ.set_seqs(blocks(earlier_body), blocks(body))
    for _change, start, end, new_start, new_end in differ.get_opcodes():
        if end > start:
            places += [*(min(new_start + step, new_end) for step in range(1, end - start)), new_end]
    return places
