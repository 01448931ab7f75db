"""Giving a post other readers: correcting its recipients, revealing it, or moving it to another scene."""

from collections.abc import Collection, Sequence

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import EVERYONE, Reader, address_of
from rolnegro.characters.models import Grant, Reach
from rolnegro.common.refusals import Refused
from rolnegro.scenes.access import access_to_scene, require_published
from rolnegro.scenes.models import Passage, Post, Voice
from rolnegro.scenes.posts import reader_changes
from rolnegro.scenes.posts.addressing import address_for
from rolnegro.scenes.posts.amending import carries_play, find_own, refuse_if, why_fixed
from rolnegro.scenes.posts.history import name_past_readers
from rolnegro.scenes.posts.publishing import readers_changed
from rolnegro.scenes.posts.widening import WIDENS, consent_to, newly_exposed
from rolnegro.scenes.readership import members_reading


class Widens(Refused):
    """The change would show those with these `names` a secret roll, or a post that this one answers or quotes."""

    def __init__(self, message: str, names: list[str]) -> None:
        super().__init__(message)
        self.names = names


@action("post.readdress")
def readdress_post(
    act: Act, key: str, reach: Reach, recipients: Collection[str] = (), consent: str = ""
) -> None:
    """Corrects a post's recipients. Here "everyone" is whoever was in the scene when it was posted."""
    post, access = find_own(Reader(act.actor), key)
    refuse_if(why_fixed(access, post))
    address = address_for(act, access, reach, recipients, post.character or Voice(post.voice), post.guest)
    after = reader_changes.altered(post, post.scene, address, post.sequence)
    if not access.reader.is_gm and carries_play(post) and reader_changes.between(post, after).lose:
        raise Refused(_("This post carries a roll. You can add readers, but only the GM can take any away."))
    _change_readers(act, post, after, consent)


@action("post.reveal", gm_only=True)
def reveal_post(act: Act, key: str, consent: str = "") -> None:
    """Lets a post be read as if it were posted for everyone now. It keeps its place and its date."""
    post, access = find_own(Reader(act.actor), key)
    refuse_if(why_fixed(access, post))
    _change_readers(act, post, reader_changes.altered(post, post.scene, EVERYONE, act.sequence), consent)


@action("post.move", gm_only=True)
def move_post(act: Act, key: str, scene_key: str, consent: str = "") -> None:
    """Moves a post to another scene, as if it had been posted there. Only those who can open that scene read it."""
    post, access = find_own(Reader(act.actor), key)
    refuse_if(why_fixed(access, post))
    scene = access_to_scene(access.reader, scene_key).scene
    if scene == post.scene:
        raise Refused(_("The post is already in that scene."))
    require_published(scene)
    name_past_readers(act, post)
    _change_readers(act, post, reader_changes.altered(post, scene, address_of(post), post.sequence), consent)


def _change_readers(act: Act, before: Post, after: Post, consent: str) -> None:
    _require_consent(act, before, after, consent)
    former = members_reading(before)
    after.changed = act.sequence
    after.save()
    # What was for all the post's readers follows it. What had readers of its own keeps them.
    after.unfiltered_rolls.filter(reach=before.reach, audience=before.audience).update(
        reach=after.reach, audience=after.audience, sequence=after.sequence
    )
    after.unfiltered_asides.filter(reach=Reach.EVERYONE).update(sequence=after.sequence)
    readers_changed(act, after, former)
    readers = members_reading(after)
    after.unread.exclude(member__in=readers).delete()
    stay = readers if after.scene_id == before.scene_id else []
    act.campaign.memberships.filter(pk__in=former).exclude(pk__in=stay).update(last_loss=act.sequence)


def _require_consent(act: Act, before: Post, after: Post, consent: str) -> None:
    """One question covers both secrets that a post can carry further: its sources, and its own roll."""
    sources = [*before.sources.all(), *before.unfiltered_quoted_passages.all()]
    known = _exposed(act, before, sources)
    to_sources = [name for name in _exposed(act, after, sources) if name not in known]
    is_secret_roll = before.reach != Reach.EVERYONE and not before.imported and carries_play(before)
    to_roll = _exposed(act, after, [before]) if is_secret_roll else []
    names = list(dict.fromkeys(to_sources + to_roll))
    if names and consent != consent_to(names):
        reasons = [str(WIDENS)] if to_sources else []
        if to_roll:
            reasons.append(
                _("This post holds a secret roll. Its new readers would see its dice and its result.")
            )
        raise Widens(" ".join(reasons), names)


def _exposed(act: Act, post: Post, sources: Sequence[Post | Passage]) -> list[str]:
    named = list(Grant.objects.filter(audience=post.audience).values_list("character__key", flat=True))
    return newly_exposed(Reader(act.actor), sources, post.scene, Reach(post.reach), named, post.sequence)
