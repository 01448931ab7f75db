"""Writing a post."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.http import Http404
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader
from rolnegro.characters.creation import create_character
from rolnegro.characters.models import Character, Reach
from rolnegro.common.refusals import Refused
from rolnegro.scenes import queries
from rolnegro.scenes.access import Access, access_to_scene, closed_refusal
from rolnegro.scenes.models import Post, Voice
from rolnegro.scenes.passages.reading import quotable
from rolnegro.scenes.posts.additions import Addition, Writing, post_with
from rolnegro.scenes.posts.addressing import address_for
from rolnegro.scenes.posts.posting import SILENCE, Words, post_privately
from rolnegro.scenes.posts.replies import guest_among
from rolnegro.scenes.posts.widening import check_widening, newly_exposed


@dataclass(frozen=True)
class NewPost:
    """A post to write. `speaker` is a character's key; with none, the GM speaks as Director, or as a `new_speaker`.

    `sources` are the keys of the posts and passages that it answers or quotes. `widened_to` is the writer's consent to
    its reaching some who could not read those.
    """

    words: Words
    speaker: str = ""
    new_speaker: str = ""
    reach: Reach = Reach.EVERYONE
    recipients: Sequence[str] = ()
    sources: Sequence[str] = ()
    widened_to: str = ""
    additions: Sequence[Addition] = ()


@action("post.write")
def write_post(act: Act, scene_key: str, new_post: NewPost, seen: Access | None = None) -> str:
    return write(act, act.if_fresh(seen) or access_to_scene(Reader(act.actor), scene_key), new_post)


def write(act: Act, access: Access, new_post: NewPost) -> str:
    """Checks a post and writes it, inside an action. Gives the key of the post that its writer is taken to."""
    if access.is_shut_out:
        raise closed_refusal()
    if access.reader.is_spectator and not access.scene.out_of_character:
        raise Http404
    if not access.is_present:
        raise Refused(_("You have no character in this scene now, so you cannot post in it."))
    words, additions = new_post.words, new_post.additions
    if not (words or words.passages or additions):
        raise Refused(_("Write something first: the post is empty."), field="body")
    speaker = _speaker(act, access, new_post)
    sources = list(access.posts.filter(key__in=new_post.sources)) if new_post.sources else []
    quoted = quotable(access, {*new_post.sources} - {one.key for one in sources})
    check_widening(
        newly_exposed(access.reader, [*sources, *quoted], access.scene, new_post.reach, new_post.recipients),
        new_post.widened_to,
    )
    address = address_for(
        act, access, new_post.reach, new_post.recipients, speaker, guest_among(access, sources)
    )
    of_the_action = Post.unfiltered.filter(action=act.action)
    earlier = list(of_the_action.values_list("pk", flat=True)) if sources or quoted else []
    key = "" if words else post_privately(act, access.scene, speaker, words, address)
    if words or additions:
        key = post_with(Writing(act, access, speaker, words or SILENCE, address), additions).key
    written = of_the_action.exclude(pk__in=earlier)
    for post in written.exclude(body="", notes="", unfiltered_passages=None) if sources or quoted else ():
        post.sources.set(sources)
        post.unfiltered_quoted_passages.set(quoted)
    return key


def _speaker(act: Act, access: Access, new_post: NewPost) -> Character | Voice:
    if access.scene.out_of_character:
        return Voice.MEMBER
    if access.reader.is_gm and (name := new_post.new_speaker):
        extras = act.campaign.characters.filter(player=None, status=Character.Status.APPROVED)
        known = next((extra for extra in extras if extra.name.casefold() == name.casefold()), None)
        return known or create_character(act, name=name, status=Character.Status.APPROVED)
    if access.reader.is_gm and not new_post.speaker:
        return Voice.DIRECTOR
    for character in queries.speakers(access):
        if character.key == new_post.speaker:
            return character
    raise Refused(_("You cannot speak as that character in this scene."))
