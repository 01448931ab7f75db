"""Deleting the pictures that no map has, as when their scene was deleted. A map that was removed keeps its own."""

from django.core.files.storage import default_storage
from django.db.models import Min

from rolnegro.campaigns.write_path import locked_batch
from rolnegro.jobs.models import Job
from rolnegro.maps.models import StoredLayout
from rolnegro.maps.pictures.models import MapPicture


def sweep() -> None:
    """Spares a campaign that is being imported, or that may have an export under way.

    A map gets its picture from an upload or from another map, so one that is unused can never be used again.
    """
    working = Job.objects.filter(state__in=[Job.State.QUEUED, Job.State.RUNNING], member__isnull=False)
    pictures = MapPicture.unfiltered.filter(campaign__arriving="")
    for picture in pictures.exclude(campaign__in=working.values("member__campaign")):
        layouts = StoredLayout.objects.filter(map__scene__campaign=picture.campaign_id)
        naming = layouts.filter(stored__icontains=picture.key)
        firsts = layouts.values("map").annotate(first=Min("pk")).values("first")
        # A map's first layout nearly always settles it, and spares reading the walls of all the others.
        if not (naming.filter(pk__in=firsts).exists() or naming.exists()):
            with locked_batch(picture.campaign_id):
                picture.delete()
            default_storage.delete(picture.file.name)
            default_storage.delete(picture.small_file.name)
