"""Saving, discarding and publishing. A post is written only when it is published, so it is as new as any other."""

from collections.abc import Collection
from copy import copy
from dataclasses import replace

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader
from rolnegro.common.keys import new_key
from rolnegro.common.refusals import Refused
from rolnegro.common.richtext.passages import joined
from rolnegro.common.richtext.plain import as_html
from rolnegro.images.markup import allowed_images, showing_only
from rolnegro.scenes.access import Access, access_to_scene
from rolnegro.scenes.actions.setting_up import SceneSetup, add_scene, note_opening
from rolnegro.scenes.actions.writing import NewPost, write
from rolnegro.scenes.images import may_see
from rolnegro.scenes.models import Scene, UnpublishedPost
from rolnegro.scenes.posts.posting import Words
from rolnegro.scenes.unpublished.queries import as_new_post

MOST_POSTS = 20
"""In one scene. They can all be published in one transaction."""

COPY = "copy"
"""What `save_post` gives when the post that it was to replace had gone."""


@action("unpublished.open", gm_only=True)
def prepare_scene(act: Act, setup: SceneSetup, opening: Words, *, out_of_character: bool = False) -> str:
    scene = add_scene(act, setup, out_of_character=out_of_character, unpublished=True)
    if opening:
        _save(act, _access(act, scene.key), UnpublishedPost(scene=scene), NewPost(opening))
    return scene.key


@action("unpublished.save", gm_only=True)
def save_post(act: Act, scene_key: str, new_post: NewPost, replacing: str = "") -> str:
    """Keeps a post for later. If the one that it is `replacing` has changed or gone, it is kept as another."""
    access = _access(act, scene_key)
    waiting = access.scene.unfiltered_unpublished
    earlier = waiting.filter(key=replacing).first()
    if not earlier and waiting.count() >= MOST_POSTS:
        message = _("A scene can have %(limit)d unpublished posts. Publish or discard one first.")
        raise Refused(message % {"limit": MOST_POSTS})
    _save(act, access, earlier or UnpublishedPost(scene=access.scene), new_post)
    return COPY if replacing and not earlier else ""


@action("unpublished.publish", gm_only=True)
def publish(act: Act, scene_key: str, post_keys: Collection[str]) -> str:
    """Publishes the scene, if it is not yet, and these of its posts in their order. Gives the first one's key."""
    access = _access(act, scene_key)
    posts = _find(access.scene, post_keys)
    if access.scene.unpublished:
        _publish_scene(act, access.scene)
    keys = [_publish_post(act, access, post) for post in posts]
    _note_posts(access.scene)
    return next(iter(keys), "")


@action("unpublished.discard_post", gm_only=True)
def discard_post(act: Act, scene_key: str, post_key: str) -> None:
    scene = _access(act, scene_key).scene
    _find(scene, [post_key])[0].delete()
    _note_posts(scene)


@action("unpublished.discard_scene", gm_only=True)
def discard_scene(act: Act, scene_key: str) -> None:
    scene = _access(act, scene_key).scene
    if not scene.unpublished:
        raise Refused(_("This scene has been published, so it cannot be discarded. You can close it."))
    scene.delete()


def _access(act: Act, scene_key: str) -> Access:
    return access_to_scene(Reader(act.actor), scene_key)


def _find(scene: Scene, keys: Collection[str]) -> list[UnpublishedPost]:
    found = list(scene.unfiltered_unpublished.filter(key__in=keys).order_by("pk"))
    if len(found) < len(set(keys)):
        raise Refused(
            _("A post was edited, published or discarded after you opened the page, so nothing was done.")
        )
    return found


def _save(act: Act, access: Access, post: UnpublishedPost, new_post: NewPost) -> None:
    if new_post.additions:
        raise Refused(_("An unpublished post holds only words and images. Take out its rolls, vote or map."))
    _rehearse(act, access, new_post)
    body, notes = joined(as_html(new_post.words.body)), as_html(new_post.words.notes)
    images = allowed_images(act.campaign, body + notes, lambda image: may_see(access.reader, image))
    post.key, post.body, post.notes = new_key(), showing_only(body, images), showing_only(notes, images)
    post.speaker, post.new_speaker, post.reach = new_post.speaker, new_post.new_speaker, new_post.reach
    post.recipients, post.sources = " ".join(new_post.recipients), " ".join(new_post.sources)
    post.widened_to = new_post.widened_to
    post.save()
    post.images.set(images)
    _note_posts(access.scene)


def _rehearse(act: Act, access: Access, new_post: NewPost) -> None:
    """Writes the post and rolls it back, so that the GM hears now of whatever would refuse it later."""
    scene = copy(access.scene)
    scene.unpublished = False
    with transaction.atomic():
        write(replace(act, campaign=copy(act.campaign)), replace(access, scene=scene), new_post)
        transaction.set_rollback(True)


def _publish_scene(act: Act, scene: Scene) -> None:
    """Its cast is the one that it has now, and it is listed where a new scene would be."""
    scene.places.exclude(reads_until=None).delete()
    scene.places.update(reads_from=0)
    if not scene.out_of_character:
        act.campaign.scenes.update(position=F("position") + 1)
        scene.position = 0
    scene.unpublished = scene.closed = False
    scene.save()
    note_opening(act, scene)


def _publish_post(act: Act, access: Access, post: UnpublishedPost) -> str:
    try:
        key = write(act, access, as_new_post(post))
    except Refused as refused:
        message = _("Nothing was published. Edit the post “%(words)s”: %(reason)s")
        raise Refused(message % {"words": post, "reason": refused.message}) from None
    post.delete()
    return key


def _note_posts(scene: Scene) -> None:
    scene.has_unpublished_posts = scene.unfiltered_unpublished.exists()
    scene.save(update_fields=["has_unpublished_posts"])
