from django.db.models import QuerySet

from rolnegro.campaigns.models import Membership
from rolnegro.drafts.models import SavedDraft


def unsent(member: Membership) -> QuerySet[SavedDraft]:
    """Newest first."""
    return SavedDraft.objects.filter(member=member, values__isnull=False).order_by("-at")
