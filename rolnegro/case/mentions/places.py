"""Where an entry was mentioned, among the posts and passages that a reader may read."""

from dataclasses import dataclass, field

from django.db.models import Q, QuerySet, prefetch_related_objects

from rolnegro.case.models import Entry
from rolnegro.case.slots import EntryPage
from rolnegro.characters.audiences import Reader
from rolnegro.common.id_lists import Among, Ids, ids
from rolnegro.common.prepared import prepared
from rolnegro.scenes import many_scenes
from rolnegro.scenes.access import access_to_all_scenes
from rolnegro.scenes.models import Passage, Post, Removal, Scene
from rolnegro.scenes.passages.reading import passages_where, read_passages
from rolnegro.scenes.posts.mentions import marked_for
from rolnegro.scenes.queries import addressees
from rolnegro.scenes.word_index.phrases import Phrase
from rolnegro.scenes.word_index.words import words_in
from rolnegro.search.snippets import Piece, snippet

ON_THE_ENTRY, PAGE_SIZE = 5, 20


@dataclass(frozen=True)
class Place:
    post: Post
    scene: Scene
    words: list[Piece]


@dataclass(frozen=True)
class Places:
    """Some posts that mention an entry, the newest first."""

    found: list[Place] = field(default_factory=list)
    has_more: bool = False

    def __bool__(self) -> bool:
        return bool(self.found) or self.has_more


def latest(page: EntryPage) -> Places:
    return places_of(page.reader, page.entry, size=ON_THE_ENTRY)


def places_of(reader: Reader, entry: Entry, *, page: int = 1, size: int = PAGE_SIZE) -> Places:
    if not (naming := _posts_naming(reader, entry)):
        return Places()
    accesses, start = access_to_all_scenes(reader), (page - 1) * size
    wanted = _newest_first(accesses, ids(naming))[start : start + size + 1]
    posts = _with_words(ids(wanted[:size]))
    if reader.campaign.has_passages:
        prefetch_related_objects(posts, passages_where(reader.may_read(), addressees()))
    scenes = {access.scene.pk: access.scene for access in accesses}
    found = [Place(post, scenes[post.scene_id], _words_around(reader, entry, post)) for post in posts]
    return Places([one for one in found if one.words], has_more=len(wanted) > size)


@many_scenes.prepared_for_accesses
def _newest_first(scenes: many_scenes.UserScenes, among: Ids) -> QuerySet[Post, int]:
    readable = scenes.posts().filter(pk__in=Among(among), removed=Removal.NONE)
    return readable.order_by("-posted_at", "-pk").values_list("pk", flat=True)


@prepared
def _with_words(among: Ids) -> QuerySet[Post]:
    shown = Post.unfiltered.filter(pk__in=Among(among)).order_by("-posted_at", "-pk")
    return many_scenes.in_brief(shown, "body", "notes", "stored_mentions", "reach", "removed")


def _posts_naming(reader: Reader, entry: Entry) -> set[int]:
    """The ids of the posts that name the entry, whoever reads them, or do so in a passage for the reader."""
    # An index holds only the posts that mention anything, so the others are never read.
    names_it = Q(stored_mentions__isnull=False, stored_mentions__icontains=entry.key)
    found = set(
        Post.unfiltered.filter(names_it, scene__campaign=reader.campaign).values_list("pk", flat=True)
    )
    if reader.campaign.has_passages:
        passages = Passage.unfiltered.filter(names_it, reader.may_read(), author__campaign=reader.campaign)
        found.update(passages.values_list("post", flat=True))
    return found


def _words_around(reader: Reader, entry: Entry, post: Post) -> list[Piece]:
    """The lines around a link to the entry. There are none if its name is only the start of another that they know."""
    link = f'href="{entry.get_absolute_url()}" data-drawer>'
    passages = [(one.words, one.mentions) for one in read_passages(post)]
    for markup, mentions in [(post.body, post.mentions), *passages, (post.notes, post.mentions)]:
        if link in marked_for(reader, markup, mentions):
            names = {tuple(words_in(one.written)) for one in mentions if one.who == entry.key}
            return snippet(markup, [Phrase(words) for words in names if words])
    return []
