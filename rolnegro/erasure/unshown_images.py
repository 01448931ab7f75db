"""Deleting the images that nothing has shown for a week. In any doubt, an image stays until the next sweep."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import renew_edition
from rolnegro.characters.models import Character, Illustration
from rolnegro.drafts.models import SavedDraft
from rolnegro.images.models import Image
from rolnegro.jobs.models import Job
from rolnegro.scenes.models import Passage, Post, Revision, Scene, UnpublishedPost
from rolnegro.transfer.archive.tables import all_tables

KEPT_FOR = timedelta(days=7)
AT_ONCE = 200
"""Images of one campaign in one sweep, which keeps its transaction short."""

_ADDRESS = re.compile(r"/images/([a-z0-9]+)/")


def sweep() -> None:
    """Sweep every campaign but one that is being imported, or that has an export, a book or a thread under way."""
    working = Job.objects.filter(state__in=[Job.State.QUEUED, Job.State.RUNNING], member__isnull=False)
    of_interest = Image.objects.filter(_is_loose() | Q(unshown_since__isnull=False) | Q(size=0))
    campaigns = Campaign.objects.filter(arriving="", pk__in=of_interest.values("campaign"))
    for campaign in campaigns.exclude(pk__in=working.values("member__campaign")):
        _sweep(campaign)


def _sweep(campaign: Campaign) -> None:
    """Mark and delete one campaign's images. It searches before the lock, and gives up if the game has moved since."""
    images, now = campaign.images, timezone.now()
    unshown = set(images.filter(_is_loose()).values_list("key", flat=True)) - _in_drafts(campaign)
    if unshown:
        unshown -= _in_the_game(campaign)
    since = dict(images.exclude(unshown_since=None).values_list("key", "unshown_since"))
    shown_again, newly_unshown = [*since.keys() - unshown], [*unshown - since.keys()]
    due = [key for key, at in since.items() if key in unshown and at and at < now - KEPT_FOR]
    measured = _measured(images.filter(size=0)[:AT_ONCE])
    if not (shown_again or newly_unshown or due or measured):
        return
    with transaction.atomic():
        if not Campaign.objects.select_for_update().filter(pk=campaign.pk, edition=campaign.edition):
            return
        Image.objects.bulk_update(measured, ["size"])
        images.filter(key__in=shown_again[:AT_ONCE]).update(unshown_since=None)
        images.filter(key__in=newly_unshown[:AT_ONCE]).update(unshown_since=now)
        # Saving a draft renews no edition.
        doomed = images.filter(key__in=set(due[:AT_ONCE]) - _in_drafts(campaign))
        files = list(doomed.values_list("file", flat=True))
        doomed.delete()
        renew_edition(campaign)
    for name in files:
        default_storage.delete(name)


def _is_loose() -> Q:
    """The filter of images that no post, passage, earlier version, tab, portrait, banner or cover points to."""
    pointers = (
        Post.images.through.objects.filter(image=OuterRef("pk")),
        Passage.images.through.objects.filter(image=OuterRef("pk")),
        Revision.images.through.objects.filter(image=OuterRef("pk")),
        UnpublishedPost.images.through.objects.filter(image=OuterRef("pk")),
        Illustration.objects.filter(image=OuterRef("pk")),
        Character.objects.filter(portrait=OuterRef("key")),
        Scene.objects.filter(banner=OuterRef("key")),
        Campaign.objects.filter(pk=OuterRef("campaign"), cover=OuterRef("key")),
    )
    return Q(*(~Exists(rows) for rows in pointers))


def _in_drafts(campaign: Campaign) -> set[str]:
    return _named_in(SavedDraft.objects.filter(member__campaign=campaign), ["values"])


def _in_the_game(campaign: Campaign) -> set[str]:
    """The keys of the images in any markup or stored JSON. No row points to those in a plan's words, for instance."""
    keys: set[str] = set()
    for table in all_tables():
        rows = table.model._default_manager.filter(**{table.campaign: campaign.pk})
        keys |= _named_in(rows, [*table.markup.split(), *table.stored])
    return keys


def _named_in(rows: QuerySet[Any], fields: Iterable[str]) -> set[str]:
    return {
        key
        for field in fields
        for value in rows.filter(**{f"{field}__icontains": "/images/"}).values_list(field).iterator(100)
        for key in _ADDRESS.findall(str(value))
    }


def _measured(images: Iterable[Image]) -> list[Image]:
    """These images with their sizes, which release 0.1.0 did not record. A migration should not reach the bucket."""
    found = []
    for image in images:
        with suppress(FileNotFoundError):
            image.size = image.file.size
            found.append(image)
    return found
