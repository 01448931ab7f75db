"""What one account may keep on this server. A quota only refuses something new: nothing is taken from anyone."""

from dataclasses import dataclass
from math import ceil

from django.conf import settings
from django.db.models import Model, Q, QuerySet, Sum
from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Campaign, Membership, Role
from rolnegro.common.refusals import Refused
from rolnegro.common.upload_limits import MEGABYTE
from rolnegro.images.models import Image

UPLOADS: list[type[Model]] = [Image]
"""The models whose files count, each with an `uploader` and a `size` in bytes."""


@dataclass(frozen=True)
class Quota:
    used: int
    limit: int


def campaigns(user_id: int) -> Quota:
    return Quota(_directed(user_id).count(), settings.CAMPAIGNS_PER_ACCOUNT)


def megabytes(user_id: int) -> Quota:
    return Quota(ceil(_bytes_used(user_id) / MEGABYTE), settings.MEGABYTES_PER_ACCOUNT)


def require_another_campaign(user_id: int) -> None:
    """Refuse a campaign beyond the quota. Being made GM is never refused, so that one can always be handed on."""
    quota = campaigns(user_id)
    if quota.used >= quota.limit:
        message = _(
            "Your account has reached this server’s limit of campaigns as GM, which is %(limit)d. "
            "Make someone else GM of one and leave it, or ask whoever runs the server to raise the limit."
        )
        raise Refused(message % {"limit": quota.limit})


def require_disk(user_id: int, more_bytes: int) -> None:
    used, limit = _bytes_used(user_id), settings.MEGABYTES_PER_ACCOUNT
    if used + more_bytes > limit * MEGABYTE:
        message = _(
            "An account has %(limit)d MB here for images, PDFs and imports. Yours uses %(used)d MB, "
            "and this needs %(needed)d MB more. Ask whoever runs the server to raise the limit."
        )
        figures = {"used": ceil(used / MEGABYTE), "needed": ceil(more_bytes / MEGABYTE)}
        raise Refused(message % {"limit": limit, **figures})


def _directed(user_id: int) -> QuerySet[Campaign]:
    seats = Membership.objects.filter(user=user_id, role=Role.GM, active=True)
    return Campaign.objects.filter(pk__in=seats.values("campaign"))


def _bytes_used(user_id: int) -> int:
    """The size of an account's uploads, and for a GM of imported text and the uploads of seats with no account."""
    directed = _directed(user_id)
    seats = Membership.objects.filter(Q(user=user_id) | Q(user=None, campaign__in=directed))
    uploads = (model._default_manager.filter(uploader__in=seats) for model in UPLOADS)
    files = sum(rows.aggregate(total=Sum("size", default=0))["total"] for rows in uploads)
    text = directed.aggregate(total=Sum("imported_size", default=0))
    return int(files + text["total"])
