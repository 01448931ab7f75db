from django.db.models import QuerySet

from rolnegro.campaigns.models import Membership
from rolnegro.common.prepared import prepared
from rolnegro.drafts.models import SavedDraft


def unsent(member: Membership | int) -> QuerySet[SavedDraft]:
    """A member's drafts that still hold words, newest first."""
    return SavedDraft.objects.filter(member=member, values__isnull=False).order_by("-at")


@prepared
def unsent_stamps(member_id: int) -> QuerySet[SavedDraft, tuple[str, str, int]]:
    """The form, key and moment of each of those, without its words."""
    return unsent(member_id).values_list("form", "key", "at")
