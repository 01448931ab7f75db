"""Deleting a campaign: it is put out of everyone's reach at once, and its rows then go in short transactions."""

from itertools import chain

from django.core.files.storage import default_storage
from django.db.models import FileField, QuerySet
from django.utils import timezone

from rolnegro.campaigns.models import Application, Campaign
from rolnegro.common.keys import new_key
from rolnegro.common.outages.batches import each_batch
from rolnegro.notifications.models import Delivery, Webhook
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.batch_weight import POST_LETTERS
from rolnegro.transfer.archive.tables import all_tables, tables_with_files
from rolnegro.transfer.threads import staging

_DOOMED = "-"
"""Begins the `arriving` of a campaign that is on its way out."""


def mark_for_deletion(campaign: Campaign) -> None:
    """Makes a locked campaign like one that never finished arriving: paused, and with no account in a seat."""
    Campaign.objects.filter(pk=campaign.pk).update(
        arriving=_DOOMED, paused_at=timezone.now(), edition=new_key()
    )
    campaign.memberships.update(user=None)
    campaign.invitations.all().delete()
    Application.objects.filter(seat__campaign=campaign).delete()
    for model in (Delivery, Webhook):
        model.objects.filter(campaign=campaign).delete()


def discard(mark: str) -> None:
    """Removes the unpublished campaign that has this mark."""
    Campaign.objects.filter(arriving=mark).exclude(arriving="").update(arriving=_DOOMED + mark)
    _remove(Campaign.objects.filter(arriving=_DOOMED + mark))


def sweep() -> None:
    """Deletes the campaigns that are marked for it, which also finishes whatever was cut short. The clock calls it."""
    _remove(Campaign.objects.filter(arriving__startswith=_DOOMED))


def _remove(campaigns: QuerySet[Campaign]) -> None:
    """Deletes campaigns from the last table back, and from the last row back: records protect what they point to."""
    for campaign in campaigns:
        for table in tables_with_files():
            files = [field.name for field in table.model._meta.get_fields() if isinstance(field, FileField)]
            for name in chain.from_iterable(table.rows(campaign.pk).values_list(*files)):
                default_storage.delete(name)
        for scene in campaign.scenes.exclude(staged_by=""):
            staging.remove(scene.staged_by)
        for table in reversed(all_tables()):
            letters = POST_LETTERS if table.model is Post else None
            for batch in each_batch(table.rows(campaign.pk).reverse(), letters):
                batch.delete()
