"""Each seat opens with a few posts to read, and not with the whole story."""

from rolnegro.campaigns.models import Membership

LEFT_UNREAD = 4


def catch_up(member: Membership) -> None:
    latest = list(member.unread.order_by("-post_id").values_list("pk", flat=True)[:LEFT_UNREAD])
    member.unread.exclude(pk__in=latest).delete()
