"""A new campaign, ready to play."""

from collections.abc import Collection, Mapping

from django.db import transaction

from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Action, Campaign, Membership, Role
from rolnegro.campaigns.pace import Pace
from rolnegro.campaigns.queries import action_sent
from rolnegro.campaigns.rule_systems import chosen, first_settings, on_at_first, stock
from rolnegro.campaigns.write_path import Submission, a_minute_ago, begin, check_write_rate
from rolnegro.images.quotas import require_another_campaign
from rolnegro.scenes.actions.setting_up import open_table_scenes


@transaction.atomic
def found_campaign(
    user: User,
    form_key: str,
    title: str,
    synopsis: str,
    rule_systems: Collection[str] | None = None,
    time_zone: str = Pace.zone,
    presets: Mapping[str, str] | None = None,
) -> Membership:
    """Make a campaign with the table's two scenes and whatever each rule system stocks. Gives its GM's seat."""
    # There is no campaign to lock yet, so two copies of one form queue on the account.
    User.objects.select_for_update().get(pk=user.pk)
    if earlier := action_sent(user.pk, form_key):
        return earlier.actor
    check_write_rate(Action.objects.filter(actor__user=user, at__gt=a_minute_ago()).count())
    require_another_campaign(user.pk)
    campaign = Campaign.objects.create(
        title=title,
        synopsis=synopsis,
        time_zone=time_zone,
        rule_systems=chosen(on_at_first() if rule_systems is None else rule_systems),
        stored_settings=first_settings(presets or {}),
    )
    gm = campaign.memberships.create(user=user, name=user.username, role=Role.GM)
    act = begin(campaign, gm, "campaign.found", Submission(gm, form_key))
    open_table_scenes(act)
    stock(act)
    return gm
