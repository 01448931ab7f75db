"""Taking in an image. Decoding and storing are slow, so they happen before the campaign is locked."""

from io import BytesIO
from typing import IO

from django.conf import settings
from django.core.cache import cache
from django.utils import timezone
from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Membership
from rolnegro.campaigns.write_path import Act, Submission, action
from rolnegro.common.refusals import Refused
from rolnegro.images.models import Image
from rolnegro.images.pictures import Picture, picture_from
from rolnegro.images.quotas import require_disk
from rolnegro.images.storing import store_files


def upload(sent: Submission, file: IO[bytes], *, square: bool = False) -> str:
    """Decode and store an image, and give its key. Call it outside any transaction."""
    check_upload_rate(sent.member)
    return store(sent, picture_from(file, square=square))


def store(sent: Submission, picture: Picture) -> str:
    """Store a picture that needs no decoding, and give its key."""
    return store_files(
        {"images/{key}.webp": BytesIO(picture.content)}, lambda key, name: _record(sent, key, name, picture)
    )


@action("image.upload")
def _record(act: Act, key: str, name: str, picture: Picture) -> str:
    assert act.actor.user_id
    require_disk(act.actor.user_id, len(picture.content))
    size = {"width": picture.width, "height": picture.height, "size": len(picture.content)}
    return Image.objects.create(key=key, campaign=act.campaign, uploader=act.actor, file=name, **size).key


def check_upload_rate(member: Membership) -> None:
    """Limit an account's attempts a minute: a file that is refused may have cost as much as one that is kept."""
    name, now, limit = f"uploads:{member.user_id}", timezone.now().timestamp(), settings.UPLOADS_PER_MINUTE
    recent = [at for at in cache.get(name, []) if at > now - 60]
    if len(recent) >= limit:
        message = _("The limit is %(limit)d images a minute. Wait a moment and send it again.")
        raise Refused(message % {"limit": limit})
    cache.set(name, [*recent, now], 60)
