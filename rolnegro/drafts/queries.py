from django.db.models import QuerySet

from rolnegro.campaigns.models import Membership
from rolnegro.drafts.models import SavedDraft


def unsent(member: Membership) -> QuerySet[SavedDraft]:
    """A member's drafts that still hold words, newest first."""
    return SavedDraft.objects.filter(member=member, values__isnull=False).order_by("-at")
